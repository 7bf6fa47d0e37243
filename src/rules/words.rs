//! A list of words, laid on a game's plain squares.

use super::Game;
use crate::message::message;
use crate::printable::counted;
use crate::{Error, ErrorKind, Hint, board};

impl Game {
    /// The game with these labels in place of its own. The list has one a line, and blank lines
    /// are passed over. They go on the plain squares in order: not the first or the last, and with
    /// no action and no jump's start.
    ///
    /// # Errors
    /// There are more labels than plain squares, or one has more than 60 characters.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(9, [(3, 7)])?, Rules::default())?.with_labels("cat\ndog")?;
    /// assert!(game.board().labels().eq([(2, "cat"), (4, "dog")]));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn with_labels(self, list: &str) -> Result<Self, Error> {
        self.check_list(list, 0)?;
        let mut board = self.board().clone().without_labels();
        for ((_, text), square) in lines(list).zip(self.plain_squares()) {
            board = board.with_label(square, text)?;
        }
        Self::new(board, self.rules().clone())
    }

    /// Fails unless the list would fit after this many more jumps.
    pub(crate) fn check_list(&self, list: &str, more_jumps: usize) -> Result<(), Error> {
        let invalid = |fault: String| {
            Error::new(ErrorKind::InvalidRequest, message![Hint::set("labels"), fault])
        };
        for (line, text) in lines(list) {
            board::check_label(text).map_err(|error| invalid(format!(", line {line}: {error}")))?;
        }
        let count = lines(list).count();
        let room = self.plain_squares().take(count + more_jumps).count().saturating_sub(more_jumps);
        if count <= room {
            return Ok(());
        }
        Err(invalid(format!(
            " lists {count}, but the board has {}; drop {}, or use a larger board",
            counted(room as u64, "plain square"),
            count - room
        )))
    }

    fn plain_squares(&self) -> impl Iterator<Item = u64> {
        (2..self.last()).filter(|&square| {
            self.board().jump(square).is_none() && self.rules().action_on(square).is_none()
        })
    }
}

/// The lines that are not blank, each with its number.
fn lines(list: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let texts = list.lines().flat_map(|line| line.split('\r'));
    (1..).zip(texts.map(move |text| text.trim_matches(is_blank))).filter(|line| !line.1.is_empty())
}

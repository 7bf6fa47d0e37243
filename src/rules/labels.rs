//! Labels, laid on a game's plain squares.

use super::Game;
use crate::message::message;
use crate::printable::counted;
use crate::{Error, ErrorKind, Hint, LabelList, limits};

impl Game {
    /// The game with these labels in place of its own: a [`LabelList`], or text with one a line.
    /// They go on the plain squares in order: not the first or the last, and with no action and no
    /// jump's start.
    ///
    /// # Errors
    /// There are more labels than plain squares, or one has more than 60 characters, or an answer
    /// more than 200. A list that fills is empty, or the board has more than 2,500 squares.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(9, [(3, 7)])?, Rules::default())?.with_labels("cat\ndog")?;
    /// assert!(game.board().labels().eq([(2, "cat"), (4, "dog")]));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn with_labels(self, list: impl Into<LabelList>) -> Result<Self, Error> {
        let list = list.into();
        self.check_list(&list, 0)?;
        let count = if list.fills() { self.squares_for(&list).count() } else { list.iter().len() };
        // Each group's board gets an order of its own.
        let stir = |seed: u64, (from, to)| seed.wrapping_mul(1_000_003) ^ (from << 20) ^ to;
        let seed = if list.fills() { self.board().jumps().fold(self.last(), stir) } else { 0 };
        let own = self.board().clone();
        let mut board = if list.spares_own() { own } else { own.without_labels() };
        for (label, square) in list.dealt(count, seed).into_iter().zip(self.squares_for(&list)) {
            board = board.with_whole_label(square, label.clone())?;
        }
        Self::new(board, self.rules().clone())
    }

    /// The game with the own rule and the labels of an earlier state of it, on the same squares.
    ///
    /// No token rests where a jump starts. So a label that a new jump covers moves to the nearest
    /// plain square that is free. If there is none, it goes if it also stands elsewhere. Otherwise
    /// it takes the place of a label that does, or failing that it stays.
    pub(crate) fn with_labels_of(self, old: &Self) -> Result<Self, Error> {
        let is_covered =
            |square| self.board().jump(square).is_some() && old.board().jump(square).is_none();
        let labels = old.board().whole_labels().filter(|&(square, _)| square <= self.last());
        let (covered, kept): (Vec<_>, Vec<_>) = labels.partition(|&(square, _)| is_covered(square));
        let own_rule = old.board().own_rule().unwrap_or_default();
        let mut board = self.board().clone().without_labels().with_own_rule(own_rule);
        for (square, label) in kept {
            board = board.with_whole_label(square, label.clone())?;
        }
        for (square, label) in covered {
            let around = (1..self.last())
                .flat_map(|gap| [square.saturating_add(gap), square.saturating_sub(gap)]);
            let mut plain = around.filter(|&near| self.is_plain(near));
            let uses = |text: &str| board.labels().filter(|&(_, other)| other == text).count();
            let free = plain.clone().find(|&near| board.label(near).is_none());
            let is_repeat = board.whole_labels().any(|(_, other)| other == label);
            let place = free.or_else(|| {
                let is_spare = |&near: &u64| board.label(near).is_some_and(|text| uses(text) > 1);
                (!is_repeat).then(|| plain.find(is_spare).unwrap_or(square))
            });
            if let Some(place) = place {
                board = board.with_whole_label(place, label.clone())?;
            }
        }
        Self::new(board, self.rules().clone())
    }

    /// Fails unless the list would fit after this many more jumps.
    pub(crate) fn check_list(&self, list: &LabelList, more_jumps: usize) -> Result<(), Error> {
        list.check()?;
        let (count, last, limit) = (list.iter().len(), self.last(), limits::FILLED_SQUARES);
        if list.fills() && count == 0 {
            let cure = message![Hint::set("labels"), " or ", Hint::set("times")];
            let fault = message![Hint::set("fill"), " has nothing to repeat; give ", cure];
            return Err(Error::new(ErrorKind::InvalidRequest, fault));
        }
        if list.fills() && last > limit {
            let fault = format!("{last} squares are past the limit of {limit} for ");
            return Err(Error::new(ErrorKind::TooLarge, message![fault, Hint::set("fill")]));
        }
        let room =
            self.squares_for(list).take(count + more_jumps).count().saturating_sub(more_jumps);
        if count <= room {
            return Ok(());
        }
        Err(list.fault(format!(
            " lists {count}, but the board has {}; drop {}, or use a larger board",
            counted(room as u64, "plain square"),
            count - room
        )))
    }

    fn is_plain(&self, square: u64) -> bool {
        (2..self.last()).contains(&square)
            && self.board().jump(square).is_none()
            && self.rules().action_on(square).is_none()
    }

    pub(crate) fn plain_squares(&self) -> impl Iterator<Item = u64> {
        (2..self.last()).filter(|&square| self.is_plain(square))
    }

    fn squares_for(&self, list: &LabelList) -> impl Iterator<Item = u64> {
        let is_spared = |square| list.spares_own() && self.board().label(square).is_some();
        self.plain_squares().filter(move |&square| !is_spared(square))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::{Board, Game, LabelList, Rules};

    fn game(squares: u64, jumps: &[(u64, u64)]) -> Game {
        let board = Board::new(squares, jumps.iter().copied()).unwrap();
        Game::new(board, Rules::default().with_miss_squares([4])).unwrap()
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(50))]

        #[test]
        fn a_list_that_fills_is_spread_evenly(squares in 20..100u64, words in 2..16usize) {
            let list = LabelList::of_pairs((0..words).map(|n| (format!("q{n}"), format!("a{n}"))));
            let filled = game(squares, &[(7, 15)]).with_labels(list.clone().with_fill(true)).unwrap();
            let board = filled.board();
            let plain = (2..squares).filter(|square| ![4, 7].contains(square));
            prop_assert!(board.labels().map(|(square, _)| square).eq(plain));
            let texts: Vec<&str> = board.labels().map(|(_, text)| text).collect();
            prop_assert!(texts.windows(2).all(|two| two[0] != two[1]));
            for (word, _) in list.iter() {
                let uses = texts.iter().filter(|&&text| text == word).count();
                prop_assert!((texts.len() / words..=texts.len().div_ceil(words)).contains(&uses));
            }
            for (square, text) in board.labels() {
                prop_assert_eq!(board.answer(square), Some(&*text.replace('q', "a")));
            }
        }
    }

    #[test]
    fn each_board_has_its_own_shuffle() {
        let order = |jump| {
            let sevens = LabelList::times(&[7, 7]).unwrap().with_fill(true);
            let filled = game(30, &[jump]).with_labels(sevens).unwrap();
            let answers = filled.board().answers().take(12);
            answers.map(|(_, answer)| answer.parse().unwrap()).collect::<Vec<u64>>()
        };
        let mut one = order((20, 3));
        assert!(!one.is_sorted() && one == order((20, 3)) && one != order((20, 5)));
        one.sort_unstable();
        assert!(one.into_iter().eq((7..=84).step_by(7)));
    }

    #[test]
    fn a_label_that_a_new_jump_covers_moves_aside() {
        let after = |list: &str| {
            let old = game(8, &[]).with_labels(list).unwrap();
            let new = game(8, &[(3, 6)]).with_labels_of(&old).unwrap();
            new.board().labels().map(|(square, text)| format!("{square}{text}")).collect::<Vec<_>>()
        };
        assert_eq!(after("a\nb\nc"), ["2a", "5c", "6b"]);
        assert_eq!(after("a\nb\nc\nd\nb"), ["2a", "5c", "6d", "7b"]);
        assert_eq!(after("a\nb\nc\nd\nc"), ["2a", "5b", "6d", "7c"]);
        assert_eq!(after("a\nb\nc\nd\ne"), ["2a", "3b", "5c", "6d", "7e"]);
    }
}

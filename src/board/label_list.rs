//! Words or questions that have no squares yet.

use std::collections::BTreeSet;

use super::{Board, Label};
use crate::message::message;
use crate::{Error, ErrorKind, Hint};

/// A times table runs from 1 to this.
const TIMES: u64 = 12;
const LARGEST_TABLE: u64 = 1_000;

/// Labels and their answers, for [`Game::with_labels`](crate::Game::with_labels) to lay on a board.
///
/// Text converts to a list of one label a line. `text::read_labels` reads one as people save it.
///
/// ```
/// use ladders::{Board, Game, LabelList, Rules};
///
/// let sevens = LabelList::times(&[7])?.with_fill(true);
/// let game = Game::new(Board::new(30, [(3, 22)])?, Rules::default())?.with_labels(sevens)?;
/// assert_eq!(game.board().answers().count(), 27);
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[must_use]
pub struct LabelList {
    /// Each with the line that it stood on, for messages.
    labels: Vec<(usize, Label)>,
    /// The setting that gave it, for messages.
    setting: &'static str,
    fill: bool,
    spares_own: bool,
}

impl LabelList {
    /// The size of the largest file that `text::read_labels` takes. One byte more shows that a file
    /// is past it.
    pub const MOST_BYTES: usize = 1 << 20;

    /// The list that these settings ask for on a board, if any. `labels` come before `times`, and
    /// `fill` alone takes the board's own.
    ///
    /// # Errors
    /// The same as [`times`](Self::times).
    pub fn asked_for(
        labels: Option<Self>,
        times: Option<&[u64]>,
        fill: bool,
        board: &Board,
    ) -> Result<Option<Self>, Error> {
        let list = match (labels, times) {
            (Some(list), _) => list,
            (_, Some(tables)) => Self::times(tables)?,
            _ if fill => Self::of_board(board),
            _ => return Ok(None),
        };
        Ok(Some(list.with_fill(fill)))
    }

    /// Labels with their answers. A blank answer is none, and a blank label is passed over.
    pub fn of_pairs(pairs: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>) -> Self {
        let labels = pairs.into_iter().map(|pair| Label::new(pair.0.as_ref(), pair.1.as_ref()));
        Self::of_lines((1..).zip(labels))
    }

    pub(crate) fn of_lines(lines: impl Iterator<Item = (usize, Label)>) -> Self {
        let labels = lines.filter(|(_, label)| !label.text.is_empty()).collect();
        Self { labels, setting: "labels", fill: false, spares_own: false }
    }

    /// The labels that a board has, each once, in the order of its squares.
    pub fn of_board(board: &Board) -> Self {
        let mut seen = BTreeSet::new();
        let labels = board.whole_labels().map(|(_, label)| label);
        Self::of_lines((1..).zip(labels.filter(|&label| seen.insert(label)).cloned()))
    }

    /// These times tables, with their answers. That of 3 runs from `1 × 3` to `12 × 3`.
    ///
    /// # Errors
    /// There is no table, or one is not from 1 to 1,000.
    pub fn times(tables: &[u64]) -> Result<Self, Error> {
        if tables.is_empty() || tables.iter().any(|table| !(1..=LARGEST_TABLE).contains(table)) {
            let range = format!(" lists tables from 1 to {LARGEST_TABLE}, such as 3,8");
            return Err(Error::new(ErrorKind::InvalidRequest, message![Hint::set("times"), range]));
        }
        let mut seen = BTreeSet::new();
        let sums = tables.iter().filter(|&table| seen.insert(table)).flat_map(|table| {
            (1..=TIMES).map(move |by| (format!("{by} × {table}"), (by * table).to_string()))
        });
        Ok(Self { setting: "times", ..Self::of_pairs(sums) })
    }

    /// Sets whether the list is shuffled and repeated over every plain square. No label then comes
    /// up twice more than another. One board always gets the same order.
    pub fn with_fill(self, fill: bool) -> Self {
        Self { fill, ..self }
    }

    /// The board's own labels stay, and the list goes round them. A design starts no jump on them.
    pub(crate) fn around_own(self) -> Self {
        Self { spares_own: true, ..self }
    }

    pub(crate) fn spares_own(&self) -> bool {
        self.spares_own
    }

    /// Each label, with its answer if it has one.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        self.labels.iter().map(|(_, label)| (&*label.text, label.answer.as_deref()))
    }

    pub(crate) fn fills(&self) -> bool {
        self.fill
    }

    /// An error that begins with the name of the setting that gave the list.
    pub(crate) fn fault(&self, fault: String) -> Error {
        Error::new(ErrorKind::InvalidRequest, message![Hint::set(self.setting), fault])
    }

    /// Fails if a label or an answer is too long.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.labels.iter().try_for_each(|(line, label)| {
            label.check().map_err(|error| self.fault(format!(", line {line}: {error}")))
        })
    }

    /// The labels for this many squares in a row. `seed` chooses among the shuffles.
    pub(crate) fn dealt(&self, squares: usize, seed: u64) -> Vec<&Label> {
        let mut deck: Vec<&Label> = self.labels.iter().map(|(_, label)| label).collect();
        if !self.fill || deck.is_empty() {
            return deck;
        }
        let (mut dealt, mut state) = (Vec::new(), seed);
        while dealt.len() < squares {
            for index in 1..deck.len() {
                state = scrambled(state);
                deck.swap(index, (state % (index as u64 + 1)) as usize);
            }
            // No label stands beside itself.
            if dealt.last() == deck.first() {
                deck.rotate_left(1);
            }
            dealt.extend_from_slice(&deck);
        }
        dealt
    }
}

/// One step of SplitMix64, so that the core needs no crate for its one shuffle.
fn scrambled(state: u64) -> u64 {
    let mut bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// One label a line, exactly as it is written. Blank lines are passed over.
impl<T: AsRef<str> + ?Sized> From<&T> for LabelList {
    fn from(text: &T) -> Self {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let lines = text.as_ref().lines().flat_map(|line| line.split('\r'));
        Self::of_pairs(lines.map(|line| (line.trim_matches(is_blank), "")))
    }
}

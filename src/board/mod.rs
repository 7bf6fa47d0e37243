//! Squares and jumps, valid by construction.

pub(crate) mod bits;
pub(crate) mod chain;
mod dense;
pub(crate) mod grid;
mod label_list;
mod labels;
mod zigzag;

use std::borrow::Cow;

pub(crate) use dense::Dense;
pub use label_list::LabelList;
pub(crate) use labels::Label;
use labels::Texts;
pub(crate) use zigzag::{GridText, Zigzag};

use crate::{Error, ErrorKind, limits};

/// Squares from 1 to [`last`](Board::last), with ladders and snakes between them.
///
/// A jump from a square to itself is no jump.
///
/// ```
/// use ladders::Board;
///
/// let grid = Board::from_grid(&[[-1, -1], [-1, 3]])?;
/// assert_eq!(grid, Board::new(4, [(2, 3)])?);
/// assert_eq!(grid.jump(2), Some(3));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Board {
    last: u64,
    columns: u64,
    jumps: Jumps,
    texts: Texts,
}

/// A ladder or a snake.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Jump {
    pub from: u64,
    pub to: u64,
}

impl Jump {
    pub(crate) fn is_ladder(self) -> bool {
        self.to > self.from
    }
}

#[derive(Debug, Clone)]
enum Jumps {
    Dense(Dense),
    /// Ascending by start.
    Listed(Vec<(u64, u64)>),
}

impl Board {
    /// A board of up to 10<sup>18</sup> squares with up to 10<sup>7</sup> `(from, to)` jumps.
    ///
    /// # Errors
    /// No squares, a size past those limits, a jump off the board, or two different jumps from
    /// one square.
    pub fn new(squares: u64, jumps: impl IntoIterator<Item = (u64, u64)>) -> Result<Self, Error> {
        Self::starting_on(1, squares, jumps)
    }

    /// An empty board of another size, with this one's columns if those were chosen.
    pub(crate) fn empty_of_size(&self, squares: u64) -> Result<Self, Error> {
        let board = Self::new(squares, [])?;
        let has_usual_columns = self.columns == zigzag::default_columns(self.last);
        if has_usual_columns { Ok(board) } else { board.with_columns(self.columns) }
    }

    /// Like [`new`](Self::new), for a game with this start. Where that is 0, a snake may end there.
    ///
    /// # Errors
    /// The same as `new`.
    pub fn starting_on(
        start: u64,
        squares: u64,
        jumps: impl IntoIterator<Item = (u64, u64)>,
    ) -> Result<Self, Error> {
        check_size(squares)?;
        let mut list = Vec::new();
        for (from, to) in jumps {
            check_jump(start.min(1), squares, Jump { from, to })?;
            if list.len() == limits::LISTED_JUMPS {
                let message = format!("a list holds at most {} jumps", limits::LISTED_JUMPS);
                return Err(Error::new(ErrorKind::TooLarge, message).on_square(from));
            }
            if from != to {
                list.push((from, to));
            }
        }
        list.sort_unstable();
        list.dedup();
        if let Some(&[(from, one), (_, other)]) = list.windows(2).find(|two| two[0].0 == two[1].0) {
            let message = format!("square {from} jumps to both {one} and {other}; keep one");
            return Err(Error::new(ErrorKind::ConflictingJumps, message).on_square(from));
        }
        let columns = zigzag::default_columns(squares);
        Ok(Self { last: squares, columns, jumps: Jumps::Listed(list), texts: Texts::default() })
    }

    /// A board from a square grid, top row first, whose cells are -1 or a jump's destination.
    ///
    /// # Errors
    /// The same as [`min_moves`](crate::min_moves).
    pub fn from_grid(rows: &[impl AsRef<[i32]>]) -> Result<Self, Error> {
        Dense::from_grid(rows).map(Self::from_dense)
    }

    pub(crate) fn from_dense(dense: Dense) -> Self {
        let (last, columns) = (dense.last() as u64, dense.shape().columns);
        Self { last, columns, jumps: Jumps::Dense(dense), texts: Texts::default() }
    }

    /// The last square, which is also the number of squares.
    pub fn last(&self) -> u64 {
        self.last
    }

    /// Where the jump on `square` leads, if it has one.
    pub fn jump(&self, square: u64) -> Option<u64> {
        self.written_jump(square).filter(|&to| to != square)
    }

    /// Like `jump`, but a grid's cell that names its own square counts.
    pub(crate) fn written_jump(&self, square: u64) -> Option<u64> {
        match &self.jumps {
            Jumps::Dense(dense) => dense.jump(square),
            Jumps::Listed(list) => find(list, square).map(|index| list[index].1),
        }
    }

    /// Every jump as `(from, to)`, ascending by `from`.
    pub fn jumps(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        let (dense, list) = match &self.jumps {
            Jumps::Dense(dense) => (Some(dense), &[][..]),
            Jumps::Listed(list) => (None, &list[..]),
        };
        let all = dense.into_iter().flat_map(Dense::jumps).chain(list.iter().copied());
        all.filter(|(from, to)| from != to)
    }

    /// Like `jumps`, with names for the two ends.
    pub(crate) fn each_jump(&self) -> impl Iterator<Item = Jump> + '_ {
        self.jumps().map(|(from, to)| Jump { from, to })
    }

    pub(crate) fn ladders(&self) -> impl Iterator<Item = Jump> + '_ {
        self.each_jump().filter(|jump| jump.is_ladder())
    }

    pub(crate) fn snakes(&self) -> impl Iterator<Item = Jump> + '_ {
        self.each_jump().filter(|jump| !jump.is_ladder())
    }

    /// At least the number of jumps, found without counting.
    pub(crate) fn jump_bound(&self) -> usize {
        match &self.jumps {
            Jumps::Dense(dense) => dense.jump_count(),
            Jumps::Listed(list) => list.len(),
        }
    }

    pub(crate) fn is_dense(&self) -> bool {
        matches!(self.jumps, Jumps::Dense(_))
    }

    /// The jumps as bits. The board must be within the limit for any die.
    pub(crate) fn dense(&self) -> Cow<'_, Dense> {
        match &self.jumps {
            Jumps::Dense(dense) => Cow::Borrowed(dense),
            Jumps::Listed(list) => Cow::Owned(Dense::from_sorted(self.last, list)),
        }
    }

    /// Changes where an existing jump ends.
    fn redirect(&mut self, from: u64, to: u64) {
        match &mut self.jumps {
            Jumps::Dense(dense) => dense.set_end(from as usize, to as u32),
            Jumps::Listed(list) => {
                if let Some(index) = find(list, from) {
                    list[index].1 = to;
                }
            }
        }
    }

    /// The board with a jump added on `from`, or put in the place of the one there.
    ///
    /// # Errors
    /// Either end is off the board.
    pub fn with_jump(self, from: u64, to: u64) -> Result<Self, Error> {
        self.with_jump_for(1, Jump { from, to })
    }

    /// Like `with_jump`, for a game with this start.
    pub(crate) fn with_jump_for(mut self, start: u64, jump: Jump) -> Result<Self, Error> {
        check_jump(start, self.last, jump)?;
        self.set_jump(jump.from, jump.to);
        Ok(self)
    }

    /// The head of a snake that ends on square 0, which only a game that starts there may have.
    pub(crate) fn snake_to_zero(&self) -> Option<u64> {
        if matches!(&self.jumps, Jumps::Dense(dense) if !dense.has_end(0)) {
            return None;
        }
        self.snakes().find(|snake| snake.to == 0).map(|snake| snake.from)
    }

    /// The board with no jump on `from`.
    #[must_use]
    pub fn without_jump(mut self, from: u64) -> Self {
        if self.jump(from).is_some() {
            self.set_jump(from, from);
        }
        self
    }

    fn set_jump(&mut self, from: u64, to: u64) {
        match &mut self.jumps {
            Jumps::Dense(dense) => dense.set_jump(from as usize, (from != to).then_some(to as u32)),
            Jumps::Listed(list) => {
                let index = list.partition_point(|jump| jump.0 < from);
                let old = index..index + usize::from(find(list, from).is_some());
                list.splice(old, (from != to).then_some((from, to)));
            }
        }
    }
}

impl Board {
    /// The number of squares in a row. It matters only when the board is written or drawn.
    pub fn columns(&self) -> u64 {
        self.columns
    }

    pub(crate) fn shape(&self) -> Zigzag {
        Zigzag { rows: self.last.div_ceil(self.columns), columns: self.columns }
    }

    /// The same squares and jumps, in rows of this length.
    ///
    /// # Errors
    /// No columns, or more than there are squares.
    pub fn with_columns(self, columns: u64) -> Result<Self, Error> {
        if (1..=self.last).contains(&columns) {
            return Ok(Self { columns, ..self });
        }
        let last = self.last;
        let message = format!("a board of {last} squares has 1 to {last} columns, not {columns}");
        Err(Error::new(ErrorKind::OffBoard, message))
    }
}

/// Boards are equal when their squares, width, texts and jumps are.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.last, self.columns, &self.texts) == (other.last, other.columns, &other.texts)
            && self.jumps().eq(other.jumps())
    }
}

impl Eq for Board {}

fn find(list: &[(u64, u64)], from: u64) -> Option<usize> {
    list.binary_search_by_key(&from, |jump| jump.0).ok()
}

pub(crate) fn check_size(squares: u64) -> Result<(), Error> {
    if squares == 0 {
        return Err(Error::new(ErrorKind::Empty, "a board needs at least 1 square"));
    }
    if squares > limits::SQUARES {
        let message = format!("{squares} squares are past the limit of {}", limits::SQUARES);
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    Ok(())
}

pub(crate) fn check_jump(start: u64, last: u64, Jump { from, to }: Jump) -> Result<(), Error> {
    if (1..=last).contains(&from) && (start..=last).contains(&to) {
        return Ok(());
    }
    let message =
        format!("the jump {from} -> {to} leaves the board, whose squares run from 1 to {last}");
    Err(Error::new(ErrorKind::OffBoard, message).on_square(from))
}

//! A board under the standard rules as one array, which is how solutions and their models see it.

use std::fmt;

use crate::board::{GridText, Zigzag};
use crate::{Board, Game, Rules};

pub(crate) const PLAIN: i32 = -1;
/// The sides that LeetCode allows.
pub(crate) const JUDGED_SIDES: std::ops::RangeInclusive<usize> = 2..=20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    /// 0 if the board is not a square grid.
    pub side: usize,
    /// By square; the first is unused.
    pub cells: Vec<i32>,
}

/// Boards are ordered by side, then by their number of jumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    pub side: usize,
    pub jumps: usize,
}

impl Grid {
    pub(crate) fn plain(side: usize) -> Self {
        Self { side, cells: vec![PLAIN; side * side + 1] }
    }

    /// Every board of this side that has one jump.
    pub(crate) fn single_jumps(side: usize) -> impl Iterator<Item = Self> {
        let jumps =
            (2..side * side).flat_map(move |from| (1..=side * side).map(move |to| (from, to)));
        jumps.map(move |(from, to)| {
            let mut board = Self::plain(side);
            board.cells[from] = to as i32;
            board
        })
    }

    /// A board with no jumps, which is a square grid if it can be.
    pub(crate) fn of_squares(last: usize) -> Self {
        let side = Some(last.isqrt()).filter(|side| side * side == last);
        Self { side: side.unwrap_or(0), cells: vec![PLAIN; last + 1] }
    }

    pub(crate) fn of(board: &Board) -> Self {
        let shape = board.shape();
        let is_square = shape.columns.checked_pow(2) == Some(board.last());
        let cell = |square| board.written_jump(square).map_or(PLAIN, |to| to as i32);
        Self {
            side: if is_square { shape.columns as usize } else { 0 },
            cells: (0..=board.last()).map(cell).collect(),
        }
    }

    pub(crate) fn last(&self) -> usize {
        self.cells.len() - 1
    }

    pub(crate) fn jump(&self, square: usize) -> Option<usize> {
        usize::try_from(self.cells[square]).ok()
    }

    /// Where a token that lands on `square` comes to rest.
    pub(crate) fn end(&self, square: usize) -> usize {
        self.jump(square).unwrap_or(square)
    }

    pub(crate) fn starts(&self) -> impl Iterator<Item = usize> {
        (1..=self.last()).filter(|&square| self.cells[square] != PLAIN)
    }

    /// Where each jump starts and ends.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = [usize; 2]> {
        self.starts().map(|from| [from, self.end(from)])
    }

    pub(crate) fn ladders(&self) -> impl Iterator<Item = [usize; 2]> {
        self.jumps().filter(|[from, to]| to > from)
    }

    pub(crate) fn snakes(&self) -> impl Iterator<Item = [usize; 2]> {
        self.jumps().filter(|[from, to]| to < from)
    }

    pub(crate) fn size(&self) -> Size {
        Size { side: self.side, jumps: self.starts().count() }
    }

    /// Whether following jumps can go on for ever. A jump to its own square counts.
    pub(crate) fn has_cycle(&self) -> bool {
        let count = self.size().jumps;
        self.starts().any(|start| {
            std::iter::successors(Some(start), |&at| self.jump(at)).nth(count + 1).is_some()
        })
    }

    pub(crate) fn shape(&self) -> Zigzag {
        match self.side {
            0 => self.game().board().shape(),
            side => Zigzag::square_grid(side),
        }
    }

    pub(crate) fn rows(&self) -> Vec<Vec<i32>> {
        let shape = self.shape();
        let cell = |row, column| self.cells[shape.square(row, column) as usize];
        let row = |row| (0..shape.columns).map(|column| cell(row, column)).collect();
        (0..shape.rows).map(row).collect()
    }

    /// The right answer, as the judge writes it.
    pub(crate) fn answer(&self) -> i64 {
        let moves = match self.side {
            0 => self.game().min_moves(),
            _ => crate::min_moves(&self.rows()).expect("the cells are valid"),
        };
        moves.map_or(-1, |moves| moves as i64)
    }

    pub(crate) fn game(&self) -> Game {
        let jumps = self.jumps().map(|[from, to]| (from as u64, to as u64));
        let board = match self.side {
            0 => Board::new(self.last() as u64, jumps),
            _ => Board::from_grid(&self.rows()),
        };
        let board = board.expect("the cells are valid");
        Game::new(board, Rules::default()).expect("the standard rules fit any grid")
    }
}

/// The grid on one line, with no line end.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let jump = |square| self.jump(square as usize).map(|to| to as u64);
        GridText { shape: self.shape(), jump }.fmt(f)
    }
}

//! A board under the standard rules as one array, which is how solutions and their models see it.

use std::fmt;

use crate::board::{GridText, Zigzag};
use crate::{Board, Error, ErrorKind, Game, Rules};

pub const PLAIN: i32 = -1;
/// The sides that the judge allows.
pub const JUDGED_SIDES: std::ops::RangeInclusive<usize> = 2..=20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    /// 0 if the board is not a square grid.
    pub side: usize,
    /// By square; the first is unused.
    pub cells: Vec<i32>,
}

/// Boards are ordered by side, then by their number of jumps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub side: usize,
    pub jumps: usize,
}

impl Grid {
    pub fn plain(side: usize) -> Self {
        Self { side, cells: vec![PLAIN; side * side + 1] }
    }

    pub fn of(board: &Board) -> Self {
        let shape = board.shape();
        let is_square = shape.columns.checked_pow(2) == Some(board.last());
        let cell = |square| board.written_jump(square).map_or(PLAIN, |to| to as i32);
        Self {
            side: if is_square { shape.columns as usize } else { 0 },
            cells: (0..=board.last()).map(cell).collect(),
        }
    }

    /// The grid of a game that the judge allows.
    pub fn judged(game: &Game) -> Result<Self, Error> {
        if game.last() <= JUDGED_SIDES.end().pow(2) as u64 && *game.rules() == Rules::default() {
            let grid = Self::of(game.board());
            let has_free_ends = grid.jump(1).is_none() && grid.jump(grid.last()).is_none();
            if JUDGED_SIDES.contains(&grid.side) && has_free_ends {
                return Ok(grid);
            }
        }
        let message = "the judge allows only square grids of side 2 to 20, under the standard rules, \
                       with no jump on the first or last square; \
                       a right solution may fail on any other";
        Err(Error::new(ErrorKind::InvalidRequest, message))
    }

    pub fn last(&self) -> usize {
        self.cells.len() - 1
    }

    pub fn jump(&self, square: usize) -> Option<usize> {
        usize::try_from(self.cells[square]).ok()
    }

    /// Where a token that lands on `square` comes to rest.
    pub fn end(&self, square: usize) -> usize {
        self.jump(square).unwrap_or(square)
    }

    pub fn starts(&self) -> impl Iterator<Item = usize> {
        (1..=self.last()).filter(|&square| self.cells[square] != PLAIN)
    }

    pub fn size(&self) -> Size {
        Size { side: self.side, jumps: self.starts().count() }
    }

    /// Whether following jumps can go on for ever. A jump to its own square counts.
    pub fn has_cycle(&self) -> bool {
        let count = self.size().jumps;
        self.starts().any(|start| {
            std::iter::successors(Some(start), |&at| self.jump(at)).nth(count + 1).is_some()
        })
    }

    pub fn shape(&self) -> Zigzag {
        Zigzag::square_grid(self.side)
    }

    pub fn rows(&self) -> Vec<Vec<i32>> {
        let (shape, side) = (self.shape(), self.side as u64);
        let row =
            |row| (0..side).map(|column| self.cells[shape.square(row, column) as usize]).collect();
        (0..side).map(row).collect()
    }

    /// The right answer, as the judge writes it.
    pub fn answer(&self) -> i64 {
        let moves = crate::min_moves(&self.rows()).expect("the cells are valid");
        moves.map_or(-1, |moves| moves as i64)
    }

    pub fn game(&self) -> Game {
        let board = Board::from_grid(&self.rows()).expect("the cells are valid");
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

//! A board under the standard rules as one array, which is how solutions and their models see it.

use crate::board::Zigzag;
use crate::{Board, Game, Rules, write};

pub const PLAIN: i32 = -1;
/// The sides that the judge allows.
pub const JUDGED_SIDES: std::ops::RangeInclusive<usize> = 2..=20;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Cells {
    /// 0 if the board is no square grid.
    pub side: usize,
    /// By square; the first is unused.
    pub cells: Vec<i32>,
}

impl Cells {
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

    /// Boards are ordered by side, then by their number of jumps.
    pub fn size(&self) -> (usize, usize) {
        (self.side, self.starts().count())
    }

    /// Whether following jumps can go on for ever. A jump to its own square counts.
    pub fn has_cycle(&self) -> bool {
        let count = self.size().1;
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

    /// The grid on one line, with no line end.
    pub fn write(&self, out: &mut impl std::io::Write) -> std::io::Result<()> {
        write::grid(self.shape(), |square| self.jump(square as usize).map(|to| to as u64), out)
    }
}

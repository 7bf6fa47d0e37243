//! Where each square lies in a picture.

use super::point::{Point, point};
use crate::Game;
use crate::board::Zigzag;

pub(super) const CELL: f64 = 64.;
/// The height of square 0, which hangs below square 1 in a game that starts off the board.
pub(super) const PAD: f64 = 44.;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub shape: Zigzag,
    has_pad: bool,
}

impl Layout {
    pub(super) fn of(game: &Game) -> Self {
        Self { shape: game.board().shape(), has_pad: game.rules().start() == 0 }
    }

    /// The size of the rows and columns.
    pub(super) fn grid(self) -> Point {
        point(self.shape.columns as f64, self.shape.rows as f64) * CELL
    }

    /// The same with square 0.
    pub(super) fn size(self) -> Point {
        self.grid() + point(0., if self.has_pad { PAD } else { 0. })
    }

    /// The top left corner.
    pub(super) fn corner(self, square: u64) -> Point {
        if square == 0 {
            return point(0., self.grid().y);
        }
        let (row, column) = self.shape.cell(square);
        point(column as f64, row as f64) * CELL
    }

    /// Where jumps and routes meet a square: clear of its number at the top left.
    pub(super) fn anchor(self, square: u64) -> Point {
        let down = if square == 0 { 13. } else { CELL / 2. + 4. };
        self.corner(square) + point(CELL / 2. + 3., down)
    }
}

//! Where each square lies: rows alternate direction, starting rightward at the bottom left.

use std::fmt;

/// A board's rows and columns. The top row may be partly filled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct Zigzag {
    pub rows: u64,
    pub columns: u64,
}

impl Zigzag {
    pub(crate) fn square_grid(side: usize) -> Self {
        Self { rows: side as u64, columns: side as u64 }
    }

    /// Whether `row`, counted from the top, is numbered from left to right.
    #[inline]
    pub(crate) fn runs_right(self, row: u64) -> bool {
        (self.rows - 1 - row).is_multiple_of(2)
    }

    /// The square in `board[row][column]`.
    #[inline]
    pub(crate) fn square(self, row: u64, column: u64) -> u64 {
        let along = if self.runs_right(row) { column } else { self.columns - 1 - column };
        (self.rows - 1 - row) * self.columns + along + 1
    }

    /// The `(row, column)` of a square.
    pub(crate) fn cell(self, square: u64) -> (u64, u64) {
        let row = self.rows - 1 - (square - 1) / self.columns;
        let along = (square - 1) % self.columns;
        (row, if self.runs_right(row) { along } else { self.columns - 1 - along })
    }
}

/// A board as a grid on one line, such as `[[-1,-1],[-1,3]]`.
pub(crate) struct GridText<F> {
    pub shape: Zigzag,
    /// Where the jump on a square ends.
    pub jump: F,
}

impl<F: Fn(u64) -> Option<u64>> fmt::Display for GridText<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.shape.rows {
            f.write_str(if row == 0 { "[[" } else { ",[" })?;
            for column in 0..self.shape.columns {
                if column > 0 {
                    f.write_str(",")?;
                }
                match (self.jump)(self.shape.square(row, column)) {
                    Some(to) => to.fmt(f)?,
                    None => f.write_str("-1")?,
                }
            }
            f.write_str("]")?;
        }
        f.write_str("]")
    }
}

/// A width for a board that names none: nearly square, with full rows where that is possible.
pub(super) fn default_columns(last: u64) -> u64 {
    let side = (last - 1).isqrt() + 1;
    (side..side + side.min(64) / 2 + 1).find(|&width| last.is_multiple_of(width)).unwrap_or(side)
}

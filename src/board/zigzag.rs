//! Where each square lies: rows alternate direction, starting rightward at the bottom left.

/// A board's rows and columns. The top row may be partly filled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Zigzag {
    pub rows: u64,
    pub columns: u64,
}

impl Zigzag {
    pub fn square_grid(side: usize) -> Self {
        Self { rows: side as u64, columns: side as u64 }
    }

    /// Whether `row`, counted from the top, is numbered from left to right.
    #[inline]
    pub fn runs_right(self, row: u64) -> bool {
        (self.rows - 1 - row).is_multiple_of(2)
    }

    /// The square in `board[row][column]`.
    #[inline]
    pub fn square(self, row: u64, column: u64) -> u64 {
        let along = if self.runs_right(row) { column } else { self.columns - 1 - column };
        (self.rows - 1 - row) * self.columns + along + 1
    }

    /// The `(row, column)` of a square.
    #[cfg(feature = "cli")]
    pub fn cell(self, square: u64) -> (u64, u64) {
        let row = self.rows - 1 - (square - 1) / self.columns;
        let along = (square - 1) % self.columns;
        (row, if self.runs_right(row) { along } else { self.columns - 1 - along })
    }
}

/// A width for a board that names none: nearly square, with full rows where that is possible.
pub fn default_columns(last: u64) -> u64 {
    let side = (last - 1).isqrt() + 1;
    (side..side + side.min(64) / 2 + 1).find(|&width| last.is_multiple_of(width)).unwrap_or(side)
}

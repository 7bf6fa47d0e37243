//! How much is drawn on each patch of a board, so that a snake can wind where there is least.

use super::point::Point;

const PATCH: f64 = 8.;
/// What a point off the board counts as.
const OFF_THE_BOARD: u32 = 8;

pub(super) struct Clutter {
    columns: usize,
    rows: usize,
    weights: Vec<u32>,
}

impl Clutter {
    pub(super) fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / PATCH) as usize, (size.y / PATCH) as usize);
        Self { columns, rows, weights: vec![0; columns * rows] }
    }

    /// Adds `weight` to the patches within `reach` of `centre`, across and up.
    pub(super) fn add(&mut self, centre: Point, reach: f64, weight: u32) {
        let patches = |middle: f64, count: usize| {
            let first = ((middle - reach) / PATCH).round() as usize;
            first..count.min(((middle + reach) / PATCH).round() as usize)
        };
        for row in patches(centre.y, self.rows) {
            for column in patches(centre.x, self.columns) {
                self.weights[row * self.columns + column] += weight;
            }
        }
    }

    pub(super) fn at(&self, spot: Point) -> u32 {
        let (column, row) = ((spot.x / PATCH) as usize, (spot.y / PATCH) as usize);
        // A body is as wide as a patch, so the outermost patches count as off the board.
        if (1..self.columns - 1).contains(&column) && (1..self.rows - 1).contains(&row) {
            self.weights[row * self.columns + column]
        } else {
            OFF_THE_BOARD
        }
    }
}

//! Rows in, a board out: the checks that every spelling of a grid shares.

use crate::Hint;
use crate::board::{Board, Dense, Zigzag};
use crate::limits::SQUARES_WITH_ANY_DIE as MOST_CELLS;
use crate::message::message;
use crate::printable::counted;
use crate::text::error::{Place, ReadError};
use crate::text::number::Number;
use crate::text::source::{Span, Text};

pub const CELL_HELP: &str = "a cell is -1, or the square on which its ladder or snake ends";

/// The row that is being read.
#[derive(Default)]
pub struct Row {
    pub width: usize,
    pub jumps: Vec<(u32, u32)>,
    pub minus_one: bool,
    zero: Option<Span>,
    /// The largest destination, or the first cell that no board could have.
    worst: Option<(u64, Span)>,
}

impl Row {
    pub fn clear(&mut self) {
        self.jumps.clear();
        (self.width, self.minus_one, self.zero, self.worst) = (0, false, None, None);
    }

    pub fn push(&mut self, cell: Number, span: Span) {
        let value = match cell {
            Number::Whole(-1) => {
                self.minus_one = true;
                0
            }
            Number::Whole(0) => {
                self.zero.get_or_insert(span);
                0
            }
            Number::Whole(to @ 1..) => to as u64,
            _ => u64::MAX,
        };
        if value > self.worst.map_or(0, |worst| worst.0) {
            self.worst = Some((value, span));
        }
        if value > 0 && self.width as u64 <= MOST_CELLS {
            self.jumps.push((self.width as u32, value as u32));
        }
        self.width += 1;
    }

    /// Completes a row whose jumps the tuned scanner has filled in and checked.
    pub fn set_scanned(&mut self, width: usize) {
        self.width = width;
        self.minus_one = self.jumps.len() < width;
    }
}

#[derive(Default)]
pub struct Table {
    /// Whether a grid that is not square is welcome.
    any_shape: bool,
    width: usize,
    rows: usize,
    dense: Dense,
    /// With `any_shape` the numbering is not known until the last row, so rows wait here.
    held: Vec<Vec<(u32, u32)>>,
    minus_one: bool,
    zero: Option<Place>,
    /// A cell that may be past the last square.
    worst: Option<(u64, Place)>,
    misshapen: Option<ReadError>,
}

impl Table {
    pub fn new(any_shape: bool) -> Self {
        Self { any_shape, ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn any_shape(&self) -> bool {
        self.any_shape
    }

    /// Whether it has a -1, which little but a grid does.
    pub fn has_minus_one(&self) -> bool {
        self.minus_one
    }

    /// The largest destination that is sure to be on the board, given the next row's width.
    pub fn safe_end(&self, width: usize) -> u64 {
        width as u64 * if self.any_shape { self.rows + 1 } else { width } as u64
    }

    /// Whether rows can be added without the checks of `push`.
    pub fn is_sound(&self) -> bool {
        self.misshapen.is_none() && self.zero.is_none()
    }

    /// Adds a row. A fault is held back while the rows may still turn out to be no grid at all.
    pub fn push(&mut self, row: &Row, span: Span, text: &mut Text) -> Result<(), ReadError> {
        self.minus_one |= row.minus_one;
        if self.rows == 0 {
            self.width = row.width;
        }
        if self.safe_end(self.width) > MOST_CELLS {
            let message = format!(
                "with rows of {} cells the grid is past the limit of {MOST_CELLS} squares",
                self.width
            );
            return Err(text
                .error(span, message)
                .help("give a larger board as a list of its jumps"));
        }
        if row.width != self.width && self.misshapen.is_none() {
            let (number, cells) = (self.rows + 1, counted(row.width as u64, "cell"));
            let message = format!("row {number} has {cells}, but row 1 has {}", self.width);
            self.misshapen =
                Some(text.error(span, message).help("every row needs the same number of cells"));
        }
        if let Some(error) = &self.misshapen {
            self.rows += 1;
            return if self.minus_one { Err(error.clone()) } else { Ok(()) };
        }
        if let Some(zero) = row.zero.filter(|_| self.zero.is_none()) {
            self.zero = Some(text.place(zero));
        }
        let known = self.worst.as_ref().map_or(0, |worst| worst.0).max(self.safe_end(self.width));
        if let Some((value, cell)) = row.worst.filter(|worst| worst.0 > known) {
            self.worst = Some((value, text.place(cell)));
        }
        self.store(&row.jumps);
        Ok(())
    }

    /// Adds a row of the right width whose cells are all -1 or on the board.
    pub fn push_checked(&mut self, jumps: &[(u32, u32)]) {
        self.minus_one |= jumps.len() < self.width;
        self.store(jumps);
    }

    fn store(&mut self, jumps: &[(u32, u32)]) {
        if self.any_shape {
            self.held.push(jumps.to_vec());
        } else if self.rows < self.width {
            if self.rows == 0 {
                self.dense.reset(Zigzag::square_grid(self.width));
            }
            self.dense.push_row(jumps);
        }
        self.rows += 1;
    }

    /// Ends the grid at `end`, and leaves the table empty.
    pub fn finish(&mut self, end: Span, text: &mut Text) -> Result<Board, ReadError> {
        let Self { width, rows, mut dense, held, minus_one, zero, worst, misshapen, any_shape } =
            std::mem::replace(self, Self::new(self.any_shape));
        if let Some(error) = misshapen {
            return Err(error);
        }
        if rows != width && !any_shape {
            let (rows_of, cells) = (counted(rows as u64, "row"), counted(width as u64, "cell"));
            let cure = if rows < width {
                "if rows are missing, paste them"
            } else {
                "if these are several boards, leave an empty line between them"
            };
            return Err(text
                .error(end, format!("the grid is not square: it ends after {rows_of} of {cells}"))
                .help(message![
                    cure,
                    "; if the board has this shape, pass ",
                    Hint::set_to("format", "grid")
                ]));
        }
        let last = (rows * width) as u64;
        if let Some((_, place)) = worst.filter(|worst| worst.0 > last) {
            let message =
                format!("{} is not a square of this {rows}x{width} board", place.marked());
            return Err(text
                .error_in(place, message)
                .help(format!("{CELL_HELP}, from 1 to {last}")));
        }
        if let Some(place) = zero.filter(|_| minus_one) {
            return Err(text.error_in(place, "0 is not a square, and other cells use -1 for no jump").help(
                format!("squares run from 1 to {last}; mark plain cells with -1 throughout, or with 0 throughout"),
            ));
        }
        if any_shape {
            dense.reset(Zigzag { rows: rows as u64, columns: width as u64 });
            held.into_iter().for_each(|jumps| dense.push_row(&jumps));
        }
        Ok(Board::from_dense(dense))
    }
}

pub fn not_a_cell(span: Span, text: &mut Text) -> ReadError {
    let message = format!("`{}` is not a cell", text.quote(span));
    text.error(span, message).help(CELL_HELP)
}

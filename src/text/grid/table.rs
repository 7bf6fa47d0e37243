//! Rows in, a board out: the checks that every spelling of a grid shares.

use super::tidy::{Run, Style};
use crate::Hint;
use crate::board::{Board, Dense, Zigzag};
use crate::limits::SQUARES_WITH_ANY_DIE as MOST_CELLS;
use crate::message::message;
use crate::printable::counted;
use crate::text::draft::{Placed, WRITE_ARROWS};
use crate::text::error::Fault;
use crate::text::number::Number;
use crate::text::source::{Span, Text};

const CELL_HELP: &str = "a cell is -1, or the square on which its ladder or snake ends";
/// Stands for a cell that no board could have.
const IMPOSSIBLE: u64 = u64::MAX;

#[derive(Default, Clone)]
pub(crate) struct Row {
    pub width: usize,
    pub span: Span,
    /// Each as a column and a destination.
    jumps: Vec<(u32, u32)>,
    pub has_minus_one: bool,
    zero: Option<Span>,
    largest: Option<Placed>,
}

impl Row {
    pub(crate) fn new(span: Span) -> Self {
        Self { span, ..Self::default() }
    }

    /// Reads the tidy cells that `bytes` begin with, at the offset `start`. A cell that may be off
    /// the board is left to the tokens, which know its place.
    pub(crate) fn scan(bytes: &[u8], start: u64, any_shape: bool) -> Option<Self> {
        let mut jumps = Vec::new();
        let Run { width, largest, end } = Style::of(bytes).cells(bytes, 0, &mut jumps)?;
        #[cfg(test)]
        crate::testing::ran("scanned row");
        let span = Span { start, end: start + end as u64 };
        let has_minus_one = jumps.len() < width;
        let largest = Placed { value: largest.into(), span };
        let row = Self { width, span, jumps, has_minus_one, zero: None, largest: Some(largest) };
        (any_shape || largest.value <= (width as u64).pow(2)).then_some(row)
    }

    pub(crate) fn push(&mut self, cell: Number, span: Span) {
        match cell {
            Number::Whole(-1) => self.has_minus_one = true,
            Number::Whole(0) => self.zero = self.zero.or(Some(span)),
            Number::Whole(to @ 1..) => self.push_jump(Placed { value: to as u64, span }),
            _ => self.push_jump(Placed { value: IMPOSSIBLE, span }),
        }
        self.width += 1;
    }

    fn push_jump(&mut self, to: Placed) {
        if self.largest.is_none_or(|largest| to.value > largest.value) {
            self.largest = Some(to);
        }
        self.jumps.push((self.width as u32, to.value as u32));
    }
}

#[derive(Default)]
pub(crate) struct Table {
    /// Whether a grid that is not square is welcome.
    any_shape: bool,
    width: usize,
    rows: usize,
    last_row: Span,
    /// How many cells hold a square.
    filled: usize,
    dense: Dense,
    /// With `any_shape` the numbering is not known until the last row, so rows wait here.
    held: Vec<Vec<(u32, u32)>>,
    has_minus_one: bool,
    zero: Option<Span>,
    /// The largest cell that may be past the last square.
    suspect: Option<Placed>,
    fault: Option<Fault>,
}

impl Table {
    pub(crate) fn new(any_shape: bool) -> Self {
        Self { any_shape, ..Self::default() }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    pub(crate) fn has_minus_one(&self) -> bool {
        self.has_minus_one
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether no fault will be found in the rows before the last, so that their text can go.
    pub(crate) fn is_sound(&self) -> bool {
        self.fault.is_none()
            && self.suspect.is_none()
            && !(self.has_minus_one && self.zero.is_some())
    }

    /// Whether rows may be added with `push_checked`.
    pub(crate) fn takes_checked_rows(&self) -> bool {
        self.is_sound() && !self.any_shape && self.zero.is_none() && self.rows < self.width
    }

    /// Keeps the first fault for `finish`.
    pub(crate) fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    pub(crate) fn push(&mut self, row: &Row) {
        if self.rows == 0 {
            self.width = row.width;
        }
        let width = self.width;
        let sure_squares = width as u64 * if self.any_shape { self.rows + 1 } else { width } as u64;
        if sure_squares > MOST_CELLS {
            let message = format!(
                "with rows of {width} cells the grid is past the limit of {MOST_CELLS} squares"
            );
            let help = "give a larger board as a list of its jumps";
            self.refuse(Fault::at(row.span, message).help(help));
        }
        if row.width != width {
            let cells = counted(row.width as u64, "cell");
            let message = format!("row {} has {cells}, but row 1 has {width}", self.rows + 1);
            let help = "every row needs the same number of cells";
            self.refuse(Fault::at(row.span, message).help(help));
        }
        if !self.has_minus_one || self.zero.is_none() {
            self.zero = row.zero.or(self.zero);
        }
        let known = self.suspect.map_or(0, |cell| cell.value).max(sure_squares);
        self.suspect = row.largest.filter(|cell| cell.value > known).or(self.suspect);
        self.has_minus_one |= row.has_minus_one;
        self.last_row = row.span;
        self.filled += row.jumps.len();
        self.store(&row.jumps);
    }

    /// Adds a row of the right width whose cells are all -1 or on the board.
    pub(crate) fn push_checked(&mut self, jumps: &[(u32, u32)]) {
        #[cfg(test)]
        crate::testing::ran("rows in bulk");
        self.has_minus_one |= jumps.len() < self.width;
        self.store(jumps);
    }

    /// Says where the last row that was added ends.
    pub(crate) fn mark_end(&mut self, end: Span) {
        self.last_row = end;
    }

    fn store(&mut self, jumps: &[(u32, u32)]) {
        if self.fault.is_none() && self.any_shape {
            self.held.push(jumps.to_vec());
        } else if self.fault.is_none() && self.rows < self.width {
            if self.rows == 0 {
                self.dense.reset(Zigzag::square_grid(self.width));
            }
            self.dense.push_row(jumps);
        }
        self.rows += 1;
    }

    pub(crate) fn finish(mut self, text: &Text) -> Result<Board, Fault> {
        let Self { width, rows, .. } = self;
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if rows == 0 || width == 0 {
            let fault = Fault::at(self.last_row, "these brackets are empty");
            return Err(fault.help("the smallest grid is [[-1]]"));
        }
        if rows != width && !self.any_shape {
            return Err(self.not_square());
        }
        let last = (rows * width) as u64;
        if let Some(Placed { value, span }) = self.suspect.filter(|cell| cell.value > last) {
            let cell = if value == IMPOSSIBLE { text.quote(span) } else { value.to_string() };
            let message = format!("{cell} is not a square of this {rows}x{width} board");
            return Err(Fault::at(span, message).help(format!("{CELL_HELP}, from 1 to {last}")));
        }
        if let Some(zero) = self.zero.filter(|_| self.has_minus_one) {
            let message = "0 is not a square, and other cells use -1 for no jump";
            return Err(Fault::at(zero, message).help(format!(
                "squares run from 1 to {last}; \
                 mark plain cells with -1 throughout, or with 0 throughout"
            )));
        }
        if self.any_shape {
            self.dense.reset(Zigzag { rows: rows as u64, columns: width as u64 });
            for jumps in &self.held {
                self.dense.push_row(jumps);
            }
        }
        Ok(Board::from_dense(self.dense))
    }

    fn not_square(&self) -> Fault {
        let rows = counted(self.rows as u64, "row");
        let cells = counted(self.width as u64, "cell");
        let cure = if self.rows < self.width {
            "if rows are missing, paste them"
        } else {
            "if these are several boards, leave an empty line between them"
        };
        let message = format!("the grid is not square: it ends after {rows} of {cells}");
        // One row may count its squares from 0, and a full table may hold each square's end.
        let cells = self.rows * self.width;
        let is_off = self.suspect.is_some_and(|cell| cell.value > cells as u64);
        if self.rows == 1 || !self.has_minus_one && (is_off || 2 * self.filled > cells) {
            return Fault::at(self.last_row, message).help(format!("{cure}; or {WRITE_ARROWS}"));
        }
        let format = Hint::set_to("format", "grid");
        Fault::at(self.last_row, message).help(message![
            cure,
            "; if the board has this shape, pass ",
            format
        ])
    }
}

pub(crate) fn not_a_cell(span: Span, text: &Text) -> Fault {
    Fault::at(span, format!("`{}` is not a cell", text.quote(span))).help(CELL_HELP)
}

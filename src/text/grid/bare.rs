//! Grids as bare rows, one a line, as a spreadsheet or a contest gives them.

use super::Found;
use super::clean::{OVERHANG, Style};
use super::line::{self, Cell, Cells, Line, value};
use super::sheet::Layout;
use super::table::{Row, Table};
use crate::board::Board;
use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

/// After this many cells the layout is taken as known, and rows are no longer held.
const HELD_CELLS: usize = 50_000;

#[derive(Default)]
pub struct Bare {
    pub table: Table,
    row: Row,
    tokens: Vec<Token>,
    /// A line that ended the last block.
    pending: Option<Line>,
}

impl Bare {
    pub fn new(any_shape: bool) -> Self {
        Self { table: Table::new(any_shape), ..Self::default() }
    }

    pub fn has_pending(&self) -> bool {
        self.pending.is_some()
    }

    fn line(&mut self, lexer: &mut Lexer) -> Result<Line, ReadError> {
        loop {
            match self.pending.take().map_or_else(|| line::read(lexer, &mut self.tokens), Ok)? {
                Line::Rule => {}
                line => return Ok(line),
            }
        }
    }

    /// Reads one line, or one block of rows.
    pub fn step(&mut self, lexer: &mut Lexer) -> Result<Found, ReadError> {
        let mut declared: Cell = None;
        loop {
            if self.pending.is_none() && declared.is_none() {
                lexer.text.release();
            }
            let line = match self.line(lexer)? {
                Line::Cells(line) => line,
                Line::Bracketed => return Ok(Found::Brackets),
                Line::End => return Ok(Found::End),
                _ => return Ok(Found::Nothing),
            };
            let [lone] = line.cells[..] else { return self.block(line, declared, lexer) };
            let is_whole_text = line.span.start == 0 && lexer.peek()?.kind == Kind::End;
            if value(&lone) == Some(-1) && (value(&declared) == Some(1) || is_whole_text) {
                return Ok(Found::Board(Board::from_grid(&[[-1]]).expect("this grid is valid")));
            }
            declared = lone;
        }
    }

    fn block(
        &mut self,
        first: Cells,
        declared: Cell,
        lexer: &mut Lexer,
    ) -> Result<Found, ReadError> {
        let mut held = first.cells.len();
        let mut lines = vec![first];
        // The lines since the last blank one.
        let (mut filled, mut whole) = (0, false);
        while !whole && (held < HELD_CELLS || lines.len() < 4) {
            let previous = &lines[lines.len() - 1];
            filled = if previous.trimmed().is_empty() { 0 } else { filled + 1 };
            let rows = if previous.is_explicit() { filled } else { lines.len() };
            match self.continuation(previous, rows, lexer)? {
                Some(line) => {
                    held += line.cells.len();
                    lines.push(line);
                }
                None => whole = true,
            }
        }
        let layout = Layout::of(&lines, whole, self.table.any_shape());
        let mut end = lines[lines.len() - 1].span;
        let is_aside = lines.len() == 1
            && !lines[0].is_explicit()
            && (lines[0].labelled
                || lines[0].trimmed().len() <= 2
                || lines[0].trimmed().len() < lines[0].cells.len());
        let is_padding = lines.iter().all(|line| line.trimmed().is_empty())
            && lines.len() != lines[0].cells.len();
        if is_aside
            || is_padding && (lines.len() == 1 || !self.table.any_shape() && lines.len() < 3)
        {
            return Ok(Found::Nothing);
        }
        for line in &lines[layout.above..lines.len() - layout.below] {
            self.push(layout, line, lexer)?;
        }
        let declared = value(&declared).zip(declared.map(|cell| lexer.text.place(cell.1)));
        if let Some(last) = lines.pop().filter(|_| !whole) {
            end = self.stream(layout, last, lexer)?;
        }
        let (rows, width) = (self.table.rows(), self.table.width());
        let board = self.table.finish(end, &mut lexer.text)?;
        match declared.filter(|(size, _)| ![rows, width, rows * width].contains(&(*size as usize)))
        {
            None => Ok(Found::Board(board)),
            Some((size, place)) => Err(lexer
                .text
                .error_in(
                    place,
                    format!("this line gives the size {size}, but the grid is {rows}x{width}"),
                )
                .help("correct the size, or drop the line")),
        }
    }

    /// The next line, if it belongs with the `rows` lines so far.
    fn continuation(
        &mut self,
        previous: &Cells,
        rows: usize,
        lexer: &mut Lexer,
    ) -> Result<Option<Cells>, ReadError> {
        let explicit = previous.is_explicit() && previous.trimmed().iter().all(Option::is_some);
        let width = if explicit { previous.trimmed().len() } else { previous.cells.len() };
        let mut gap = false;
        loop {
            match self.line(lexer)? {
                // Some editors space every line out.
                Line::Empty if rows < width => gap = true,
                Line::Cells(line) => {
                    let alike =
                        line.cells.len() == previous.cells.len() || line.trimmed().len() == width;
                    let is_divider = explicit && rows >= width && line.trimmed().is_empty();
                    if is_divider || line.cells.len() == 1 || !alike && (gap || rows == width) {
                        self.pending = Some(Line::Cells(line));
                        return Ok(None);
                    }
                    return Ok(Some(line));
                }
                line => {
                    self.pending = Some(line);
                    return Ok(None);
                }
            }
        }
    }

    fn push(&mut self, layout: Layout, line: &Cells, lexer: &mut Lexer) -> Result<(), ReadError> {
        let Some(cells) = layout.row(line) else { return Ok(()) };
        self.row.clear();
        for cell in cells {
            match *cell {
                Some((number, span)) => self.row.push(number, span),
                None => self.row.width += 1,
            }
        }
        self.table.push(&self.row, line.span, &mut lexer.text)
    }

    /// Reads the rest of a large grid, and gives the span of its last row.
    fn stream(
        &mut self,
        layout: Layout,
        mut previous: Cells,
        lexer: &mut Lexer,
    ) -> Result<Span, ReadError> {
        loop {
            lexer.text.release_unless(true, previous.span);
            if let Some(span) = self.scan_tidy(lexer).filter(|_| !layout.is_indexed()) {
                lexer.text.advance((span.end - span.start) as usize);
                lexer.next()?;
                self.table.push(&self.row, span, &mut lexer.text)?;
                previous.span = span;
            } else if let Some(line) = self.continuation(&previous, self.table.rows(), lexer)? {
                self.push(layout, &line, lexer)?;
                previous = line;
            } else {
                return Ok(previous.span);
            }
        }
    }

    fn scan_tidy(&mut self, lexer: &mut Lexer) -> Option<Span> {
        let (start, width) = (lexer.text.offset(), self.table.width());
        let bytes = lexer.text.ahead(width * 11 + OVERHANG);
        self.row.clear();
        let cells = Style::of(bytes).cells(bytes, 0, &mut self.row.jumps)?;
        self.row.set_scanned(cells.width);
        let fits = cells.width == width && u64::from(cells.largest) <= self.table.safe_end(width);
        (fits && b"\r\n".contains(&bytes[cells.end]))
            .then_some(Span { start, end: start + cells.end as u64 })
    }
}

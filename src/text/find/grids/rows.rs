//! A block of lines that are numbers alone: a grid, or else two columns of jumps.

use super::cells::{self, Line, value};
use super::sheet::{Layout, counts};
use crate::text::draft::JumpLabel;
use crate::text::error::Fault;
use crate::text::find::finding::{Grid, What};
use crate::text::find::{Finder, Input};
use crate::text::grid::table::{Row, Table};
use crate::text::name::Name;
use crate::text::number::Number;
use crate::text::parse::parser::{LONGEST_ROW, Statement};
use crate::text::parse::token::{Lexer, TokenKind};
use crate::text::source::{Span, Text};

/// After this many cells the layout is taken as known, and rows are no longer held.
const HELD_CELLS: usize = 50_000;
/// The lines that `Layout` needs to tell a header from a row.
const LEAST_HELD_LINES: usize = 4;

#[derive(Default)]
struct Block {
    lines: Vec<Line>,
    statements: Vec<Statement>,
    is_whole: bool,
}

impl Finder {
    pub(crate) fn block(
        &mut self,
        first: Line,
        statement: Statement,
        lexer: &mut Lexer,
    ) -> Result<(), Fault> {
        let Block { mut lines, statements, is_whole } = self.gather(first, statement, lexer)?;
        let any_shape = self.any_shape();
        let span = lines[0].span.through(lines[lines.len() - 1].span);
        let layout = Layout::of(&lines, is_whole, any_shape);
        let mut table = Table::new(any_shape);
        for line in &lines[layout.above..lines.len() - layout.below] {
            push(layout, line, &mut table);
        }
        let is_marked =
            lines.iter().flat_map(|line| &line.cells).any(|cell| value(cell) == Some(-1));
        let widest = lines.iter().map(|line| line.trimmed().len()).max().unwrap_or(0);
        let pairs = lines
            .iter()
            .filter(|line| line.trimmed().len() == 2 && line.trimmed().iter().all(Option::is_some))
            .count();
        let filled = lines.iter().filter(|line| !line.trimmed().is_empty()).count();
        let is_padding =
            widest == 0 && lines.len() != lines[0].cells.len() && (lines.len() == 1 || !any_shape);
        // One line is a faulty grid only if it has two signs of being a row.
        let is_aside = lines.len() == 1
            && [is_marked, !lines[0].is_labelled, widest > 2]
                .into_iter()
                .filter(|&sign| sign)
                .count()
                < 2;
        let is_numbered =
            widest == 3 && lines.len() > 1 && counts(lines.iter().map(|line| &line.cells[0]));
        let is_columns = !is_marked
            && !any_shape
            && filled > 0
            && (2 * pairs >= filled && pairs > 0 || filled == 1 && widest == 1 || is_numbered);
        let may_be_grid = is_whole
            && table.rows() == table.width()
            && table.is_sound()
            && self.owner(false, false).label.is_none_or(|label| label == JumpLabel::Either);
        if is_padding || is_aside || is_columns && !may_be_grid {
            for statement in statements {
                self.statement(statement, &lexer.text);
            }
            return Ok(());
        }
        if let Some(last) = lines.pop().filter(|_| !is_whole) {
            self.stream(layout, last, &mut table, lexer)?;
        }
        if let Err(fault) = self.check_declared_size(span, &table, &lexer.text) {
            table.refuse(fault);
        }
        let board = table.finish(&lexer.text);
        let name = if lines.first().is_some_and(|line| line.is_labelled) && !is_marked {
            Name::of("row")
        } else {
            Name::default()
        };
        self.push(span, name, What::Grid(Grid { board, is_marked }), &lexer.text);
        Ok(())
    }

    fn gather(
        &mut self,
        first: Line,
        statement: Statement,
        lexer: &mut Lexer,
    ) -> Result<Block, Fault> {
        let mut held = first.cells.len();
        let mut block = Block { lines: vec![first], statements: vec![statement], is_whole: false };
        let mut since_blank = 0;
        while !block.is_whole && (held < HELD_CELLS || block.lines.len() < LEAST_HELD_LINES) {
            let previous = &block.lines[block.lines.len() - 1];
            since_blank = if previous.trimmed().is_empty() { 0 } else { since_blank + 1 };
            let rows = if previous.is_explicit() { since_blank } else { block.lines.len() };
            match self.continuation(previous, rows, lexer)? {
                Some((line, statement)) => {
                    held += line.cells.len();
                    block.lines.push(line);
                    block.statements.push(statement);
                }
                None => block.is_whole = true,
            }
        }
        Ok(block)
    }

    /// The next line, if it belongs with the `rows` lines so far.
    fn continuation(
        &mut self,
        previous: &Line,
        rows: usize,
        lexer: &mut Lexer,
    ) -> Result<Option<(Line, Statement)>, Fault> {
        let is_full = previous.is_explicit() && previous.trimmed().iter().all(Option::is_some);
        let width = if is_full { previous.trimmed().len() } else { previous.cells.len() };
        let mut follows_gap = false;
        loop {
            let input = self.input(lexer)?;
            if let Input::Statement(statement) = &input {
                // Some editors space every line out.
                if statement.nodes.is_empty() && rows < width {
                    follows_gap = true;
                    continue;
                }
                if cells::is_rule(&statement.nodes) {
                    continue;
                }
                if let Some(line) = Line::of(&statement.nodes, &lexer.text)? {
                    let is_alike =
                        line.cells.len() == previous.cells.len() || line.trimmed().len() == width;
                    let is_divider = is_full && rows >= width && line.trimmed().is_empty();
                    let follows_variables = previous.is_labelled && !line.is_labelled && !is_alike;
                    let ends_block = is_divider
                        || follows_variables
                        || line.cells.len() == 1
                        || !is_alike && (follows_gap || rows == width);
                    if !ends_block && let Input::Statement(statement) = input {
                        return Ok(Some((line, statement)));
                    }
                }
            }
            self.pending = Some(input);
            return Ok(None);
        }
    }

    /// Reads the rest of a large grid, and keeps none of its text.
    fn stream(
        &mut self,
        layout: Layout,
        mut previous: Line,
        table: &mut Table,
        lexer: &mut Lexer,
    ) -> Result<(), Fault> {
        while !table.has_fault() {
            if table.is_sound() {
                lexer.text.release(previous.span.start);
            }
            if let Some(row) = self.tidy_line(table.width(), lexer).filter(|_| !layout.is_indexed())
            {
                lexer.text.advance((row.span.end - row.span.start) as usize);
                lexer.passed(TokenKind::Word);
                lexer.next()?;
                table.push(&row);
                previous.span = row.span;
            } else if let Some((line, _)) = self.continuation(&previous, table.rows(), lexer)? {
                push(layout, &line, table);
                previous = line;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn tidy_line(&self, width: usize, lexer: &mut Lexer) -> Option<Row> {
        let start = lexer.text.offset();
        let bytes = lexer.text.ahead(LONGEST_ROW.max(width * "100000000, ".len()));
        let row = Row::scan(bytes, start, self.any_shape())?;
        (row.width == width && b"\r\n".contains(&bytes[(row.span.end - start) as usize]))
            .then_some(row)
    }

    /// A number on the line above a grid is its side, or its number of squares.
    fn check_declared_size(&mut self, grid: Span, table: &Table, text: &Text) -> Result<(), Fault> {
        let Some(finding) = self.findings.last().filter(|_| text.holds(grid.start)) else {
            return Ok(());
        };
        let What::Lone(Number::Whole(size)) = finding.what else { return Ok(()) };
        let between = text.bytes(Span { start: finding.span.end, end: grid.start });
        let (rows, width) = (table.rows(), table.width());
        if !matches!(between, b"\n" | b"\r\n" | b"\r")
            || [rows, width, rows * width].contains(&(size as usize))
        {
            return Ok(());
        }
        let message = format!("this line gives the size {size}, but the grid is {rows}x{width}");
        Err(Fault::at(finding.span, message).help("correct the size, or drop the line"))
    }
}

fn push(layout: Layout, line: &Line, table: &mut Table) {
    let Some(cells) = layout.row(line) else { return };
    let mut row = Row::new(line.span);
    for cell in cells {
        match cell {
            Some(cell) => row.push(cell.number, cell.span),
            None => row.width += 1,
        }
    }
    table.push(&row);
}

//! Grids in any language's brackets, amid whatever surrounds them.
//!
//! A row is a pair of brackets with only numbers inside. Rows at one depth that follow each other
//! form a table, which ends with the brackets around it. Code and prose have such brackets too,
//! as in `board[8][8]` or `(5, 0)`, so a table that is no valid grid is passed over only when it
//! shows no sign of being meant as one.

use super::blocks::BLOCK;
use super::context::{self, Statement};
use super::table::{Row, Table, not_a_cell};
use super::{Found, bulk, leaf};
use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

pub const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Brackets {
    open: Vec<u8>,
    pub table: Table,
    row: Row,
    last_row: Span,
    /// The depth of the table's rows, and of the brackets that they share.
    row_depth: usize,
    shared_depth: usize,
    /// Whether the first row's bracket followed a word, and whether another bracket was round it.
    called: bool,
    nested: bool,
    statement: Statement,
    /// The fault in the last brackets read, if they held a cell too.
    spoiled: Option<Span>,
    /// Text before this offset is read on one thread.
    bulk_from: u64,
}

impl Brackets {
    pub fn new(any_shape: bool) -> Self {
        Self { table: Table::new(any_shape), ..Self::default() }
    }

    /// Whether no bracket is open and no table begun.
    pub fn is_idle(&self) -> bool {
        self.open.is_empty() && self.table.rows() == 0
    }

    /// Reads one token, or one row.
    pub fn step(&mut self, lexer: &mut Lexer) -> Result<Found, ReadError> {
        lexer.text.release_unless(self.table.rows() > 0 || self.spoiled.is_some(), self.last_row);
        let token = lexer.next()?;
        if self.table.rows() > 0 && self.ends_table(token, lexer)? {
            lexer.unread(token);
            return self.finish(lexer);
        }
        if !matches!(token.kind, Kind::Open(_) | Kind::Separator(_) | Kind::Newline) {
            self.spoiled = None;
        }
        self.statement.note(token, lexer);
        match token.kind {
            Kind::Open(_) if self.statement.is_aside => context::skip_brackets(lexer)?,
            Kind::Open(bracket) => return self.enter(bracket, token, lexer),
            Kind::Close(bracket) => return self.leave(bracket, token, lexer),
            Kind::End => return Ok(Found::End),
            Kind::Newline if self.open.is_empty() => {
                self.spoiled = None;
                self.statement.wordy = false;
            }
            _ => {}
        }
        Ok(Found::Nothing)
    }

    /// Whether a token between rows shows that the table is over.
    fn ends_table(&self, token: Token, lexer: &mut Lexer) -> Result<bool, ReadError> {
        let (table, span) = (&self.table, token.span);
        let enclosed = self.shared_depth > 0
            && (table.rows() > 1
                || self.nested && (table.has_minus_one() || !self.statement.wordy));
        match token.kind {
            Kind::End if enclosed => Err(cut_off(self.last_row, lexer)),
            Kind::Other(b'*' | b'+')
                if enclosed || self.nested && matches!(token.previous, Kind::Close(_)) =>
            {
                Err(computed(span, lexer))
            }
            Kind::Number(_) | Kind::Equals if enclosed => {
                let message = format!("`{}` stands between the rows", lexer.text.quote(span));
                Err(lexer.text.error(span, message).help("each row needs brackets of its own"))
            }
            // Rows on lines of their own may each have a label, as in `Row 1: [...]`.
            Kind::Number(_) | Kind::Equals if self.row_depth == 1 && table.has_minus_one() => {
                Ok(table.rows() >= table.width())
            }
            Kind::End | Kind::Number(_) | Kind::Equals => Ok(true),
            Kind::Word if !enclosed && token.previous == Kind::Separator(b';') => Ok(true),
            Kind::Word | Kind::Newline
                if !enclosed && !self.nested && token.previous == Kind::Newline =>
            {
                Ok(table.rows() >= table.width() || table.width() <= 2 && !table.has_minus_one())
            }
            _ => Ok(false),
        }
    }

    fn enter(&mut self, bracket: u8, opener: Token, lexer: &mut Lexer) -> Result<Found, ReadError> {
        if self.open.len() == DEEPEST {
            let message = format!("brackets are nested past the limit of {DEEPEST} deep");
            return Err(lexer
                .text
                .error(opener.span, message)
                .help("a grid needs two: [[-1,-1],[-1,3]]"));
        }
        self.open.push(bracket);
        let mut start = opener.span;
        let (mut split, wordy) = (false, self.statement.wordy);
        loop {
            let leaf = leaf::read(
                lexer,
                &mut self.row,
                &self.table,
                self.open == *b"[",
                &mut self.statement,
            )?;
            let span = start.through(leaf.stop.span);
            let meant = self.row.minus_one && self.row.width >= 2;
            let in_grid = split
                || self.table.rows() > 0
                    && self.row_depth == self.open.len()
                    && self.table.has_minus_one()
                || opener.previous == Kind::Open(bracket) && bracket != b'(' && (meant || !wordy);
            match (leaf.stop.kind, leaf.junk) {
                (Kind::End, _) if in_grid || meant || !wordy => {
                    return Err(cut_off(span, lexer));
                }
                (Kind::Open(_), None) if meant => {
                    let error = lexer.text.error(leaf.stop.span, "a bracket opens inside a row");
                    return Err(error.help("close the row before the next one begins"));
                }
                (Kind::Open(_) | Kind::End, _) => return Ok(Found::Nothing),
                (Kind::Close(closed), _) if closed != bracket && (in_grid || meant) => {
                    return Err(mismatched(leaf.stop.span, bracket, lexer));
                }
                (_, Some(junk))
                    if in_grid && self.row.width > 0
                        || opener.previous == Kind::Open(bracket)
                            && context::is_placeholder(&lexer.text.quote(junk)) =>
                {
                    return Err(not_a_cell(junk, &mut lexer.text));
                }
                (_, None) if leaf.repeats && (in_grid || meant) => {
                    return Err(computed(span, lexer));
                }
                (Kind::Close(_), junk) => {
                    lexer.next()?;
                    let depth = self.open.len();
                    self.open.pop();
                    if junk.is_some() || !split && self.is_aside(opener, lexer)? {
                        if self.row.width == 0 && !wordy && bracket == b'[' {
                            refuse_if_meant(opener, junk, in_grid, span, lexer)?;
                        }
                        self.spoiled =
                            junk.filter(|_| self.row.width > 1 && !opener.glued || meant);
                        return Ok(Found::Nothing);
                    }
                    let found = self.add_row(opener, depth, span, lexer)?;
                    if split {
                        return self.finish(lexer);
                    }
                    if let Some(style) = leaf.tidy.filter(|_| self.is_worth_threads(lexer)) {
                        bulk::read_rows(&mut lexer.text, style, &mut self.table);
                        let end = lexer.text.offset();
                        self.last_row = Span { start: end - 1, end };
                        self.bulk_from = end + 4 * BLOCK as u64;
                        lexer.passed(Kind::Close(bracket));
                    }
                    return Ok(found);
                }
                _ => {
                    if let found @ Found::Board(_) =
                        self.add_row(opener, self.open.len(), span, lexer)?
                    {
                        return Ok(found);
                    }
                    (split, start) = (true, Span { start: span.end, end: span.end });
                }
            }
        }
    }

    /// Whether the brackets just closed hold an index, a bound, a footnote or nothing.
    fn is_aside(&self, opener: Token, lexer: &mut Lexer) -> Result<bool, ReadError> {
        if self.row.width != 1 {
            return Ok(self.row.width == 0);
        }
        let next = lexer.peek()?;
        let among_rows = self.table.rows() > 0 && self.row_depth == self.open.len() + 1;
        Ok(match opener.previous {
            _ if next.glued && next.kind == Kind::Word => true,
            Kind::Word | Kind::Close(_) if opener.kind == Kind::Open(b'[') => true,
            Kind::Open(outer) if opener.kind == Kind::Open(outer) && outer != b'(' => false,
            _ => self.open.is_empty() || !(among_rows || self.row.minus_one),
        })
    }

    fn is_worth_threads(&self, lexer: &Lexer) -> bool {
        let table = &self.table;
        (2..table.width()).contains(&table.rows())
            && table.width() >= bulk::WIDE
            && table.is_sound()
            && !table.any_shape()
            && self.shared_depth == self.open.len()
            && lexer.text.offset() >= self.bulk_from
    }

    fn add_row(
        &mut self,
        opener: Token,
        depth: usize,
        span: Span,
        lexer: &mut Lexer,
    ) -> Result<Found, ReadError> {
        if self.row.width == 0 {
            return Ok(Found::Nothing);
        }
        let mut found = Found::Nothing;
        if self.table.rows() > 0 && depth != self.row_depth {
            if self.table.rows() > 1 && self.shared_depth > 0 {
                let error =
                    lexer.text.error(span, "this row is not nested like the rows before it");
                return Err(error.help("look for a missing or doubled bracket"));
            }
            found = self.finish(lexer)?;
        }
        if let Some(junk) = self.spoiled.take() {
            return Err(not_a_cell(junk, &mut lexer.text));
        }
        if self.table.rows() == 0 {
            (self.row_depth, self.shared_depth) = (depth, depth - 1);
            self.called = opener.previous == Kind::Word && opener.kind == Kind::Open(b'(');
            self.nested = depth > 1
                && matches!(opener.previous, Kind::Open(_) | Kind::Newline | Kind::Other(b'!'));
        }
        self.last_row = span;
        self.table.push(&self.row, span, &mut lexer.text)?;
        Ok(found)
    }

    fn leave(&mut self, bracket: u8, token: Token, lexer: &mut Lexer) -> Result<Found, ReadError> {
        let Some(opened) = self.open.pop() else { return Ok(Found::Nothing) };
        let rows = self.table.rows();
        if rows == 0 || self.open.len() >= self.shared_depth {
            return Ok(Found::Nothing);
        }
        if opened != bracket && self.table.has_minus_one() {
            return Err(mismatched(token.span, opened, lexer));
        }
        // One row may only be wrapped, as in `{{{1, 2}}, {{3, 4}}}`.
        if rows == 1 && self.table.width() > 1 && !self.open.is_empty() {
            self.shared_depth = self.open.len();
            return Ok(Found::Nothing);
        }
        self.finish(lexer)
    }

    fn finish(&mut self, lexer: &mut Lexer) -> Result<Found, ReadError> {
        let table = &self.table;
        let lone = table.rows() == 1;
        let meant = if lone {
            !self.called
                && (table.has_minus_one()
                    || !self.statement.wordy && (self.nested || table.width() > 2))
        } else {
            table.has_minus_one() || table.width() > 2 || !self.statement.wordy
        };
        // Two pairs in a sentence may happen to form a grid; brackets round them are needed too.
        let chance = !meant && (lone && !self.nested || self.shared_depth == 0);
        match self.table.finish(self.last_row, &mut lexer.text) {
            Ok(board) if !chance => {
                match self.statement.wordy.then(|| context::assignment_ahead(lexer)).flatten() {
                    Some(span) => Err(computed(span, lexer)),
                    None => Ok(Found::Board(board)),
                }
            }
            Err(error) if meant => Err(error),
            _ => Ok(Found::Nothing),
        }
    }
}

/// Brackets with no number are most likely a spoiled board if they stand alone or begin a list.
fn refuse_if_meant(
    opener: Token,
    junk: Option<Span>,
    in_grid: bool,
    span: Span,
    lexer: &mut Lexer,
) -> Result<(), ReadError> {
    let next = lexer.peek()?.kind;
    let alone = opener.previous == Kind::Newline && matches!(next, Kind::Newline | Kind::End);
    match junk {
        None if in_grid || alone => Err(lexer
            .text
            .error(span, "these brackets are empty")
            .help("the smallest grid is [[-1]]")),
        Some(junk) if in_grid && next == Kind::Separator(b',') => {
            Err(not_a_cell(junk, &mut lexer.text))
        }
        _ => Ok(()),
    }
}

fn cut_off(span: Span, lexer: &mut Lexer) -> ReadError {
    let last = Span { start: span.end.saturating_sub(1).max(span.start), end: span.end };
    let error = lexer.text.error(last, "the text ends before the grid does");
    error.help("the paste looks cut off; copy the board up to its last bracket")
}

fn computed(span: Span, lexer: &mut Lexer) -> ReadError {
    let error = lexer
        .text
        .error(span, "this grid is computed, and only cells that are written out can be read");
    error.help("print the board from your program, and paste that")
}

fn mismatched(span: Span, opened: u8, lexer: &mut Lexer) -> ReadError {
    let message = format!("`{}` does not close `{}`", lexer.text.quote(span), char::from(opened));
    lexer.text.error(span, message).help("look for a missing or mistyped bracket")
}

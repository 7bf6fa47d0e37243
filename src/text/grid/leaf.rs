//! What follows an opening bracket: a row, more brackets, or something that is no part of a grid.

use super::clean::{OVERHANG, Style};
use super::context::Statement;
use super::table::{Row, Table};
use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

/// The tokens up to the next bracket. Their cells are left in the `Row`.
pub struct Leaf {
    /// The bracket or the end of the text, which is not yet read; or the row break, which is.
    pub stop: Token,
    /// The first token that has no place in a row.
    pub junk: Option<Span>,
    /// The style of a row that the tuned scanner read.
    pub tidy: Option<Style>,
    /// Whether it is `[x; n]`, which in Rust repeats x.
    pub repeats: bool,
}

/// `lines_are_rows` is for a lone pair of brackets, in which a line end may end a row.
pub fn read(
    lexer: &mut Lexer,
    row: &mut Row,
    table: &Table,
    lines_are_rows: bool,
    statement: &mut Statement,
) -> Result<Leaf, ReadError> {
    row.clear();
    if let Some(style) = scan_tidy(lexer, row, table) {
        return Ok(Leaf { stop: lexer.peek()?, junk: None, tidy: Some(style), repeats: false });
    }
    row.clear();
    let (mut junk, mut semicolons, mut barred, mut expects_cell) = (None, 0, false, true);
    loop {
        let token = lexer.next()?;
        statement.note(token, lexer);
        let row_is_open = junk.is_none() && row.width >= 2 && !expects_cell;
        let ends_row = match token.kind {
            Kind::Open(_) | Kind::Close(_) | Kind::End => {
                lexer.unread(token);
                true
            }
            // MATLAB and Julia write `[-1 -1; -1 3]`; OCaml and F# put `;` between cells.
            Kind::Separator(b';') if row_is_open && semicolons == 0 => true,
            Kind::Newline => row_is_open && lines_are_rows,
            Kind::Number(cell) => {
                row.push(cell, token.span);
                expects_cell = false;
                false
            }
            Kind::Separator(separator @ (b'|' | b'\t')) => {
                barred |= separator == b'|';
                false
            }
            Kind::Separator(separator) if !expects_cell => {
                semicolons += usize::from(separator == b';');
                expects_cell = true;
                false
            }
            _ => {
                junk.get_or_insert(token.span);
                false
            }
        };
        if ends_row {
            let repeats = row.width == 2 && semicolons == 1 && !barred;
            return Ok(Leaf { stop: token, junk, tidy: None, repeats });
        }
    }
}

fn scan_tidy(lexer: &mut Lexer, row: &mut Row, table: &Table) -> Option<Style> {
    const LONGEST_CELL: usize = 11;
    let bytes = lexer.text.ahead(table.width().clamp(64, 10_000) * LONGEST_CELL + OVERHANG);
    let style = Style::of(bytes);
    let cells = style.cells(bytes, 0, &mut row.jumps)?;
    let fits = u64::from(cells.largest) <= table.safe_end(cells.width) && cells.width > 2;
    (fits && b"]})".contains(&bytes[cells.end])).then(|| {
        lexer.text.advance(cells.end);
        row.set_scanned(cells.width);
        style
    })
}

//! One line outside brackets: a row of cells, or something around a grid.

use super::table::not_a_cell;
use crate::text::error::ReadError;
use crate::text::number::Number;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

/// No line of a grid within the limits has more tokens, unless it is one long strip.
const MOST_TOKENS: usize = 1 << 21;

/// `None` is a blank cell.
pub type Cell = Option<(Number, Span)>;

#[derive(Clone)]
pub struct Cells {
    pub cells: Vec<Cell>,
    pub span: Span,
    /// Whether a label such as `Row 1:` came first.
    pub labelled: bool,
}

pub enum Line {
    Cells(Cells),
    Empty,
    /// A line such as `|---|---|`.
    Rule,
    Prose,
    /// The line has a bracket, and is left unread.
    Bracketed,
    End,
}

impl Cells {
    /// The cells without the blank ones at each end.
    pub fn trimmed(&self) -> &[Cell] {
        let first = self.cells.iter().position(Option::is_some).unwrap_or(0);
        &self.cells[first..self.cells.iter().rposition(Option::is_some).map_or(0, |at| at + 1)]
    }

    /// Whether it writes plain cells out, as -1 or 0.
    pub fn is_explicit(&self) -> bool {
        self.cells.iter().any(|cell| matches!(value(cell), Some(-1 | 0)))
    }
}

pub fn value(cell: &Cell) -> Option<i64> {
    match cell {
        Some((Number::Whole(value), _)) => Some(*value),
        _ => None,
    }
}

fn is_number(token: &Token) -> bool {
    matches!(token.kind, Kind::Number(_))
}

fn is_separator(token: &Token) -> bool {
    matches!(token.kind, Kind::Separator(_))
}

pub fn read(lexer: &mut Lexer, tokens: &mut Vec<Token>) -> Result<Line, ReadError> {
    tokens.clear();
    let mut prose = false;
    let stop = loop {
        let token = lexer.next()?;
        match token.kind {
            Kind::Newline | Kind::End | Kind::Open(_) => break token,
            _ if tokens.len() < MOST_TOKENS => tokens.push(token),
            _ if prose || tokens.iter().any(|token| token.kind == Kind::Word) => prose = true,
            _ => {
                let error = lexer
                    .text
                    .error(token.span, "a row without brackets is past the limit of 1000000 cells");
                return Err(error.help("put each row on a line of its own"));
            }
        }
    };
    let label = tokens.iter().rposition(|token| matches!(token.kind, Kind::Colon | Kind::Equals));
    let body = &tokens[label.map_or(0, |at| at + 1)..];
    let numbers = body.iter().filter(|token| is_number(token)).count();
    let is_junk = |token: &&Token| !is_number(token) && !is_separator(token);
    let looks_like_row = numbers >= 2
        && numbers
            > body
                .chunk_by(|a, b| b.glued && is_junk(&a) && is_junk(&b))
                .filter(|run| is_junk(&&run[0]))
                .count()
        && body.iter().any(|token| token.kind == Kind::Number(Number::Whole(-1)));
    let fault =
        body.iter().find(is_junk).or(Some(&stop).filter(|stop| matches!(stop.kind, Kind::Open(_))));
    match (fault, stop.kind) {
        (Some(token), _) if looks_like_row => Err(not_a_cell(token.span, &mut lexer.text)),
        (_, Kind::Open(_)) => {
            lexer.unread(tokens.first().copied().filter(|_| !prose).unwrap_or(stop));
            Ok(Line::Bracketed)
        }
        (_, Kind::End) if tokens.is_empty() => Ok(Line::End),
        _ if tokens.is_empty() => Ok(Line::Empty),
        _ if tokens.len() <= 2
            && lexer.text.bytes(tokens[0].span).eq_ignore_ascii_case(b"stdout") =>
        {
            skip_prints(lexer)
        }
        _ if tokens.iter().all(|token| !is_number(token) && token.kind != Kind::Word)
            && tokens.iter().any(|token| token.kind == Kind::Dash) =>
        {
            Ok(Line::Rule)
        }
        (None, _) if label.is_none() || numbers >= 2 => {
            let span = body[0].span.through(body[body.len() - 1].span);
            match split(body) {
                Ok(cells) => Ok(Line::Cells(Cells { cells, span, labelled: label.is_some() })),
                Err(stray) if looks_like_row => Err(lexer
                    .text
                    .error(stray, "this row mixes its separators")
                    .help("put the same sign between all cells, and write whole numbers with none inside")),
                Err(_) => Ok(Line::Prose),
            }
        }
        _ => Ok(Line::Prose),
    }
}

/// Passes what a solution printed, which a failed-test panel shows under `Stdout`.
fn skip_prints(lexer: &mut Lexer) -> Result<Line, ReadError> {
    loop {
        let token = lexer.next()?;
        let is_heading = token.kind == Kind::Word
            && token.previous == Kind::Newline
            && matches!(&*lexer.word(token), "output" | "expected" | "input" | "example" | "case");
        if is_heading || token.kind == Kind::End {
            lexer.unread(token);
            return Ok(Line::Prose);
        }
    }
}

/// Splits numbers and separators into cells, or gives the token that does not fit.
fn split(tokens: &[Token]) -> Result<Vec<Cell>, Span> {
    let count =
        |separator| tokens.iter().filter(|token| token.kind == Kind::Separator(separator)).count();
    let spaced = tokens.windows(2).any(|two| is_number(&two[0]) && is_number(&two[1]));
    let visible = [b',', b'|', b';']
        .into_iter()
        .filter(|&sign| count(sign) > 0)
        .min_by_key(|&sign| usize::MAX - count(sign));
    let delimiter = visible.unwrap_or(b'\t');
    let (first, last) = (tokens.iter().position(is_number), tokens.iter().rposition(is_number));
    let mut cells = vec![None];
    for (at, token) in tokens.iter().enumerate() {
        let inside = first.is_some_and(|first| first < at) && last.is_some_and(|last| at < last);
        match token.kind {
            Kind::Number(number) => {
                cells.pop_if(|cell| cell.is_none());
                cells.push(Some((number, token.span)));
            }
            Kind::Separator(sign) if sign == delimiter && !spaced => cells.push(None),
            Kind::Separator(sign) if sign != b'\t' && inside => return Err(token.span),
            _ => {}
        }
    }
    // A Markdown table has a bar at each edge, and a space beside it.
    let edged = delimiter == b'|'
        && cells.len() > 2
        && cells[0].is_none()
        && cells[cells.len() - 1].is_none();
    if edged && tokens[1..].iter().any(|token| !token.glued) {
        cells.pop();
        cells.remove(0);
    }
    Ok(cells)
}

//! One line of a grid that has no brackets, as a spreadsheet or a contest gives it.

use crate::text::error::Fault;
use crate::text::grid::table::not_a_cell;
use crate::text::name::Name;
use crate::text::number::Number;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Node, span_of};
use crate::text::source::{Span, Text};

/// With fewer nodes, a word and some numbers are a statement such as `return -1, 2`.
const SHORTEST_LABELLED_ROW: usize = 6;

#[derive(Clone, Copy)]
pub(crate) struct Filled {
    pub number: Number,
    pub span: Span,
}

/// `None` is a blank cell.
pub(crate) type Cell = Option<Filled>;

pub(crate) struct Line {
    pub cells: Vec<Cell>,
    pub span: Span,
    /// Whether a label such as `Row 1:` came first.
    pub is_labelled: bool,
}

pub(crate) fn value(cell: &Cell) -> Option<i64> {
    match cell.as_ref()?.number {
        Number::Whole(value) => Some(value),
        _ => None,
    }
}

impl Line {
    /// The line, if it is numbers and separators. Fails if it is a row of a grid but for a slip.
    pub(crate) fn of(nodes: &[Node], text: &Text) -> Result<Option<Self>, Fault> {
        let sign = nodes
            .iter()
            .rposition(|node| matches!(node.kind, TokenKind::Colon | TokenKind::Equals));
        let (label, body) = nodes.split_at(sign.map_or(0, |at| at + 1));
        let numbers = body.iter().filter(|node| node.is_number()).count();
        let is_junk = |node: &Node| !node.is_number() && !node.is_separator();
        let junk_runs = body
            .chunk_by(|a, b| b.glued && is_junk(a) && is_junk(b))
            .filter(|run| is_junk(&run[0]));
        let looks_like_row =
            numbers >= 2 && body.iter().any(Node::is_minus_one) && numbers > junk_runs.count();
        if let Some(junk) = body.iter().find(|node| is_junk(node)) {
            let is_statement = body.len() < SHORTEST_LABELLED_ROW
                && matches!(body, [word, next, ..] if word.kind == TokenKind::Word && next.is_number());
            let is_code = is_statement || sign.is_some() && body.iter().any(Node::is_group);
            return if looks_like_row && !is_code {
                Err(not_a_cell(junk.span, text))
            } else {
                Ok(None)
            };
        }
        let names_jumps = || {
            let name = Name::at(span_of(label), text);
            name.label.is_some() || name.end().is_some()
        };
        if body.is_empty()
            || sign.is_some()
                && (numbers < 2
                    || label.iter().any(Node::is_number) && label.len() > 3
                    || names_jumps())
        {
            return Ok(None);
        }
        match split(body) {
            Ok(cells) => Ok(Some(Self { cells, span: span_of(body), is_labelled: sign.is_some() })),
            Err(stray) if looks_like_row => Err(Fault::at(stray, "this row mixes its separators")
                .help(
                    "put the same sign between all cells, and write whole numbers with none inside",
                )),
            Err(_) => Ok(None),
        }
    }

    /// The cells without the blank ones at each end.
    pub(crate) fn trimmed(&self) -> &[Cell] {
        let first = self.cells.iter().position(Option::is_some).unwrap_or(0);
        &self.cells[first..self.cells.iter().rposition(Option::is_some).map_or(0, |at| at + 1)]
    }

    /// Whether it writes plain cells out, as -1 or 0.
    pub(crate) fn is_explicit(&self) -> bool {
        self.cells.iter().any(|cell| matches!(value(cell), Some(-1 | 0)))
    }
}

/// Whether the line is one such as `|---|---|`.
pub(crate) fn is_rule(nodes: &[Node]) -> bool {
    nodes.iter().all(|node| !node.is_number() && !node.is_name() && !node.is_group())
        && nodes.iter().any(|node| node.kind == TokenKind::Dash)
}

/// Splits numbers and separators into cells, or gives the separator that does not fit.
fn split(nodes: &[Node]) -> Result<Vec<Cell>, Span> {
    let count = |sign| nodes.iter().filter(|node| node.kind == TokenKind::Separator(sign)).count();
    let is_spaced = nodes.windows(2).any(|two| two[0].is_number() && two[1].is_number());
    let visible = [b';', b'|', b','].into_iter().filter(|&sign| count(sign) > 0);
    let delimiter = visible.max_by_key(|&sign| count(sign)).unwrap_or(b'\t');
    let first = nodes.iter().position(Node::is_number).unwrap_or(0);
    let last = nodes.iter().rposition(Node::is_number).unwrap_or(0);
    let mut cells = vec![None];
    for (at, node) in nodes.iter().enumerate() {
        match node.kind {
            TokenKind::Number(number) => {
                cells.pop_if(|cell| cell.is_none());
                cells.push(Some(Filled { number, span: node.span }));
            }
            TokenKind::Separator(sign) if sign == delimiter && !is_spaced => cells.push(None),
            TokenKind::Separator(sign) if sign != b'\t' && (first..last).contains(&at) => {
                return Err(node.span);
            }
            _ => {}
        }
    }
    // A Markdown table has a bar at each edge, and a space beside it.
    let is_edged = delimiter == b'|' && matches!(cells[..], [None, _, .., None]);
    if is_edged && nodes[1..].iter().any(|node| !node.glued) {
        cells.pop();
        cells.remove(0);
    }
    Ok(cells)
}

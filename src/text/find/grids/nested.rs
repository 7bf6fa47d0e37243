//! Grids in any language's brackets.

use std::borrow::Cow;

use crate::Board;
use crate::text::error::Fault;
use crate::text::grid::table::{Row, Table, not_a_cell};
use crate::text::number::Number;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Body, Ending, Node, is_subscript, span_of};
use crate::text::source::{Span, Text};

/// Brackets that hold rows, read as a grid.
pub(crate) struct NestedGrid {
    pub board: Result<Board, Fault>,
    pub width: usize,
    /// Whether it has cells of -1, as little but a grid does.
    pub is_marked: bool,
}

impl NestedGrid {
    pub(crate) fn of(table: Table, text: &Text) -> Self {
        let (width, is_marked) = (table.width(), table.has_minus_one());
        Self { board: table.finish(text), width, is_marked }
    }
}

/// `None` if the brackets do not hold rows.
pub(crate) fn read(group: &Node, any_shape: bool, text: &Text) -> Option<NestedGrid> {
    if let Body::Grid(board) = &group.body {
        return Some(NestedGrid { board: (**board).clone(), width: usize::MAX, is_marked: true });
    }
    let nodes = group.nodes();
    let mut table = Table::new(any_shape);
    if let Some(lines) = matrix_rows(group) {
        for line in lines {
            push(cells(line, span_of(line), text).map(Cow::Owned), &mut table);
        }
    } else if let Some(span) = computation(nodes) {
        return Some(NestedGrid {
            board: Err(computed(span)),
            width: usize::MAX,
            is_marked: false,
        });
    } else if is_table(nodes) && (rows(nodes).count() > 1 || is_doubled(group)) {
        push_rows(nodes, &mut table, text);
    } else {
        return None;
    }
    if let Err(fault) = check_closed(group, text) {
        table.refuse(fault);
    }
    // Steps to a cell's neighbours have -1s too.
    let is_steps = table.width() == 2 && rows(nodes).count() > 2 && rows(nodes).any(has_zero);
    let is_marked = !is_steps && (table.has_minus_one() || rows(nodes).any(has_minus_one));
    Some(NestedGrid { is_marked, ..NestedGrid::of(table, text) })
}

/// Whether it is rows with a -1 among them.
pub(crate) fn is_plain_grid(group: &Node) -> bool {
    let nodes = group.nodes();
    matches!(group.body, Body::Grid(_))
        || rows(nodes).nth(1).is_some() && rows(nodes).any(has_minus_one) && is_table(nodes)
}

/// The row inside brackets that only wrap it, as in `vector<int>({-1, 3})` and `{{-1, 3}}`.
pub(crate) fn unwrapped(node: &Node) -> &Node {
    let is_wrapping = |node: &Node| !node.is_number() && !node.is_separator();
    match node.nodes() {
        [before @ .., inner]
            if matches!(node.kind, TokenKind::Open(b'(' | b'{'))
                && inner.is_group()
                && before.iter().all(|node| is_wrapping(node) && node.count_numbers() == 0) =>
        {
            unwrapped(inner)
        }
        _ => node,
    }
}

fn rows(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let is_row = |&index: &usize| nodes[index].is_group() && !is_subscript(nodes, index);
    (0..nodes.len()).filter(is_row).map(|index| unwrapped(&nodes[index]))
}

pub(crate) fn has_minus_one(row: &Node) -> bool {
    matches!(row.body, Body::Row(_)) || row.nodes().iter().any(Node::is_minus_one)
}

fn has_zero(row: &Node) -> bool {
    row.nodes().iter().any(|node| node.kind == TokenKind::Number(Number::Whole(0)))
}

/// Whether it begins as `[[` or `{{` does.
fn is_doubled(group: &Node) -> bool {
    group.kind != TokenKind::Open(b'(') && rows(group.nodes()).all(|row| row.kind == group.kind)
}

/// Whether the nodes are rows, however faulty, and not statements, keys or several grids.
pub(crate) fn is_table(nodes: &[Node]) -> bool {
    let has = |wanted: TokenKind| nodes.iter().any(|node| node.kind == wanted);
    let is_flat = |row: &Node| {
        let is_nested = |node: &Node| {
            node.is_group() || matches!(node.kind, TokenKind::Colon | TokenKind::Equals)
        };
        !matches!(row.body, Body::Grid(_)) && !row.nodes().iter().any(is_nested)
    };
    let Some(first) = rows(nodes).next() else { return false };
    if [TokenKind::Colon, TokenKind::Equals, TokenKind::Arrow, TokenKind::String]
        .into_iter()
        .any(has)
        || has(TokenKind::Separator(b';')) && has(TokenKind::Word)
    {
        return false;
    }
    let cells = first.nodes().iter().filter(|node| !node.is_separator());
    let begins_as_grid = first.kind != TokenKind::Open(b'(')
        && has_minus_one(first)
        && (is_flat(first) || cells.take(2).all(Node::is_number));
    let is_cells = |row: &Node| {
        row.kind != TokenKind::Open(b'(') || row.nodes().first().is_some_and(Node::is_number)
    };
    let stands_first = nodes.iter().find(|node| node.is_number() || node.is_group());
    begins_as_grid && stands_first.is_some_and(Node::is_group)
        || !nodes.iter().any(Node::is_number) && is_cells(first) && rows(nodes).all(is_flat)
}

/// The rows of `[-1 -1; -1 3]`, as MATLAB and Julia write it, or of the same on several lines.
pub(crate) fn matrix_rows(group: &Node) -> Option<Vec<&[Node]>> {
    let nodes = group.nodes();
    if group.kind != TokenKind::Open(b'[') || nodes.iter().any(Node::is_group) {
        return None;
    }
    let continues = |before: &Node, node: &Node| match node.kind {
        TokenKind::Separator(b';') => false,
        TokenKind::Newline => !before.is_number(),
        _ => true,
    };
    let lines = nodes
        .chunk_by(continues)
        .filter_map(|line| Some(&line[line.iter().position(|node| !node.is_separator())?..]));
    let lines: Vec<_> = lines.collect();
    let first = lines.first()?;
    let is_cells = first.iter().all(|node| node.is_number() || node.is_separator());
    (lines.len() > 1 && is_cells && first.iter().filter(|node| node.is_number()).count() > 1)
        .then_some(lines)
}

/// Where rows are made by `[-1] * 6` or `vec![-1; 6]`.
fn computation(nodes: &[Node]) -> Option<Span> {
    let is_plain = |node: &Node| matches!(node.kind, TokenKind::Number(Number::Whole(-1 | 0)));
    let index = nodes.iter().position(|node| node.kind == TokenKind::Open(b'['))?;
    let next = nodes.get(index + 1);
    match nodes[index].nodes() {
        [cell] if is_plain(cell) => {
            next.filter(|next| next.kind == TokenKind::Other(b'*')).map(|sign| sign.span)
        }
        [cell, sign, _] if is_plain(cell) && sign.kind == TokenKind::Separator(b';') => {
            Some(nodes[index].span)
        }
        _ => None,
    }
}

pub(crate) fn push_rows(nodes: &[Node], table: &mut Table, text: &Text) {
    for (index, node) in nodes.iter().enumerate() {
        match node.kind {
            TokenKind::Open(_) if !is_subscript(nodes, index) => {
                push(row(unwrapped(node), text), table)
            }
            TokenKind::Other(b'*' | b'+') => table.refuse(computed(node.span)),
            TokenKind::Number(_) => {
                let message = format!("`{}` stands between the rows", text.quote(node.span));
                table.refuse(
                    Fault::at(node.span, message).help("each row needs brackets of its own"),
                );
            }
            _ => {}
        }
    }
}

fn push(row: Result<Cow<Row>, Fault>, table: &mut Table) {
    match row {
        Ok(row) => table.push(&row),
        Err(fault) => table.refuse(fault),
    }
}

pub(crate) fn row<'a>(group: &'a Node, text: &Text) -> Result<Cow<'a, Row>, Fault> {
    match &group.body {
        Body::Row(row) => Ok(Cow::Borrowed(row)),
        Body::Nodes(nodes) => {
            if !nodes.iter().any(Node::is_group) {
                check_closed(group, text)?;
            }
            cells(nodes, group.span, text).map(Cow::Owned)
        }
        _ => Err(opens_inside(group.span)),
    }
}

fn cells(nodes: &[Node], span: Span, text: &Text) -> Result<Row, Fault> {
    let mut row = Row::new(span);
    let mut expects_cell = true;
    for node in nodes {
        match node.kind {
            TokenKind::Number(cell) => {
                row.push(cell, node.span);
                expects_cell = false;
            }
            TokenKind::Newline | TokenKind::Separator(b'|') => {}
            TokenKind::Separator(_) if !expects_cell => expects_cell = true,
            TokenKind::Open(_) => return Err(opens_inside(node.span)),
            _ => return Err(not_a_cell(node.span, text)),
        }
    }
    Ok(row)
}

fn check_closed(group: &Node, text: &Text) -> Result<(), Fault> {
    let end = Span::at(group.span.end - 1);
    match group.ending {
        Ending::Closed => Ok(()),
        Ending::Missing | Ending::Deferred => Err(cut_off(end)),
        Ending::Mismatched => {
            let (opener, closer) = (text.quote(Span::at(group.span.start)), text.quote(end));
            Err(Fault::at(end, format!("`{closer}` does not close `{opener}`"))
                .help("look for a missing or mistyped bracket"))
        }
    }
}

fn opens_inside(group: Span) -> Fault {
    Fault::at(Span::at(group.start), "a bracket opens inside a row")
        .help("close the row before the next one begins")
}

pub(crate) fn cut_off(end: Span) -> Fault {
    Fault::at(end, "the text ends before the grid does")
        .help("the paste looks cut off; copy the board up to its last bracket")
}

pub(crate) fn computed(span: Span) -> Fault {
    Fault::at(span, "this board is computed, and only what is written out can be read")
        .help("print the board from your program, and paste that")
}

/// Whether there is a -1 in the node, at any depth.
pub(crate) fn holds_minus_one(node: &Node) -> bool {
    matches!(node.body, Body::Grid(_))
        || has_minus_one(node)
        || node.nodes().iter().any(holds_minus_one)
}

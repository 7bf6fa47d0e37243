//! A statement as a tree of brackets, and ways to look at it.

use super::token::{Token, TokenKind};
use crate::Board;
use crate::text::draft::Pair;
use crate::text::error::Fault;
use crate::text::grid::table::Row;
use crate::text::number::Number;
use crate::text::source::Span;

/// What the numbers of a folded node count for: more than any one jump has.
const FOLDED_NUMBERS: usize = 1 << 12;

/// A token, or a pair of brackets with what is between them. Then its kind is `Open`.
pub(crate) struct Node {
    pub kind: TokenKind,
    pub span: Span,
    /// Whether nothing stands between it and the node before.
    pub glued: bool,
    pub ending: Ending,
    pub body: Body,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Closed,
    /// By a bracket of another kind.
    Mismatched,
    /// The text ended first.
    Missing,
    /// The statement was cut short, and the next holds the rest.
    Deferred,
}

pub(crate) enum Body {
    Nodes(Vec<Node>),
    /// Tidy cells, with a -1 among them.
    Row(Box<Row>),
    Grid(Box<Result<Board, Fault>>),
    /// Entries of the list that this node is in.
    Pairs(Vec<Pair>),
}

impl Node {
    pub(crate) fn of(token: Token) -> Self {
        let Token { kind, span, glued, .. } = token;
        Self { kind, span, glued, ending: Ending::Closed, body: Body::Nodes(Vec::new()) }
    }

    pub(crate) fn nodes(&self) -> &[Self] {
        match &self.body {
            Body::Nodes(nodes) => nodes,
            _ => &[],
        }
    }

    pub(crate) fn is_group(&self) -> bool {
        matches!(self.kind, TokenKind::Open(_))
    }

    pub(crate) fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Number(_))
    }

    pub(crate) fn is_minus_one(&self) -> bool {
        self.kind == TokenKind::Number(Number::Whole(-1))
    }

    pub(crate) fn is_name(&self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::String)
    }

    pub(crate) fn is_separator(&self) -> bool {
        matches!(self.kind, TokenKind::Separator(_) | TokenKind::Newline)
    }

    /// The numbers in it at any depth. Folded ones count as many.
    pub(crate) fn count_numbers(&self) -> usize {
        match &self.body {
            Body::Nodes(nodes) => {
                usize::from(self.is_number()) + nodes.iter().map(Self::count_numbers).sum::<usize>()
            }
            _ => FOLDED_NUMBERS,
        }
    }
}

/// From the first node through the last. There must be one.
pub(crate) fn span_of(nodes: &[Node]) -> Span {
    nodes[0].span.through(nodes[nodes.len() - 1].span)
}

/// Splits at commas, semicolons and line ends, but not inside `Map<K, V>` or before a value.
pub(crate) fn clauses(mut nodes: &[Node]) -> impl Iterator<Item = &[Node]> {
    std::iter::from_fn(move || {
        nodes = &nodes[nodes.iter().position(|node| !node.is_separator())?..];
        let mut angles = 0;
        let mut ends_clause = |index: usize| {
            let (before, node) = (&nodes[index - 1], &nodes[index]);
            match node.kind {
                TokenKind::Other(b'<') if node.glued && before.kind == TokenKind::Word => {
                    angles += 1
                }
                // Dart's `= <int, int>{4: 14}`.
                TokenKind::Other(b'<') if !node.glued && before.kind == TokenKind::Equals => {
                    angles += 1
                }
                TokenKind::Other(b'>') | TokenKind::Arrow if angles > 0 => angles -= 1,
                TokenKind::Separator(b',') => return angles == 0,
                TokenKind::Separator(b';') => return true,
                TokenKind::Newline => {
                    let next = nodes.get(index + 1).map(|next| next.kind);
                    let awaits_value = matches!(
                        before.kind,
                        TokenKind::Equals | TokenKind::Colon | TokenKind::Arrow
                    );
                    let awaits_body = !before.is_number() && before.nodes().is_empty();
                    return !(awaits_value || awaits_body && next == Some(TokenKind::Open(b'{')));
                }
                _ => {}
            }
            false
        };
        let length = (1..nodes.len()).find(|&index| ends_clause(index)).unwrap_or(nodes.len());
        nodes.split_off(..length)
    })
}

/// Whether the node is an index or part of a type, as in `board[2]`, `int[3][3]` and `[]int`.
pub(crate) fn is_subscript(nodes: &[Node], index: usize) -> bool {
    let node = &nodes[index];
    let is_flat =
        |nodes: &[Node]| !nodes.iter().any(|node| node.is_group() && node.count_numbers() > 0);
    if node.kind != TokenKind::Open(b'[')
        || node.ending == Ending::Missing
        || !matches!(&node.body, Body::Nodes(nodes) if is_flat(nodes))
    {
        return false;
    }
    let is_short = |node: &Node| node.kind == TokenKind::Open(b'[') && node.count_numbers() <= 1;
    let follows =
        |wanted: &dyn Fn(&Node) -> bool| node.glued && index > 0 && wanted(&nodes[index - 1]);
    let next = nodes.get(index + 1).filter(|next| next.glued);
    follows(&|before| before.kind == TokenKind::Word)
        || is_short(node)
            && (follows(&is_short)
                || next.is_some_and(|next| next.kind == TokenKind::Word || is_short(next)))
}

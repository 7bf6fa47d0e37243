//! Questions about a few nodes that have the same answer in most languages.

use std::sync::Arc;

use super::numeral::{Break, Gap};
use super::walk::Cursor;
use crate::text::draft::{End, JumpLabel};
use crate::text::name::{self, Name, Role};
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Body, Node};
use crate::text::source::{Span, Text};

const MOST_NODES_IN_ITEM: usize = 40;
const REORDERING_WORDS: [&str; 9] =
    ["reverse", "reversed", "flip", "flipud", "fliplr", "rot", "transpose", "rev", "t"];

pub(super) fn count_numbers(nodes: &[Node]) -> usize {
    nodes.iter().map(Node::count_numbers).sum()
}

/// Whether the statement assigns, calls or computes.
pub(super) fn is_code(nodes: &[Node]) -> bool {
    nodes.windows(2).any(|two| match two[1].kind {
        TokenKind::Equals => !two[0].is_number(),
        TokenKind::Open(_) => two[1].glued && two[0].kind == TokenKind::Word,
        TokenKind::Other(b'<' | b'>' | b'&') => {
            two[0].kind == TokenKind::Word
                && nodes.iter().any(|node| node.kind == TokenKind::Colon || node.is_group())
        }
        _ => false,
    })
}

/// What the separators before a clause amount to.
pub(super) fn parting(separators: &[Node], next: &Node) -> Break {
    match separators.first().map(|first| first.kind) {
        None => Break::Nothing,
        Some(TokenKind::Separator(b';')) if separators.len() == 1 => Break::Semicolon,
        Some(TokenKind::Newline | TokenKind::Separator(b';')) => Break::Line,
        Some(_) if separators.len() == 1 && next.glued && next.is_number() => Break::TightComma,
        Some(_) => Break::Comma,
    }
}

/// Whether the node is a sign that gives a value, and no part of `==` or `<=`.
pub(super) fn binds(nodes: &[Node], index: usize) -> bool {
    let compares =
        |node: &Node| matches!(node.kind, TokenKind::Equals | TokenKind::Other(b'!' | b'<' | b'>'));
    match (nodes[..index].last(), &nodes[index..]) {
        (Some(before), [sign, rest @ ..]) if sign.kind == TokenKind::Equals => {
            !(sign.glued && compares(before))
                && rest.first().is_none_or(|next| next.kind != TokenKind::Equals)
        }
        (Some(before), [sign, ..]) => {
            sign.kind == TokenKind::Colon || sign.kind == TokenKind::Arrow && before.is_name()
        }
        _ => false,
    }
}

pub(super) fn is_link(node: &Node, text: &Text) -> bool {
    matches!(node.kind, TokenKind::Colon | TokenKind::Equals | TokenKind::Arrow)
        || text.bytes(node.span) == b"to"
}

/// The name of a few bare values that speaks of jumps and yet makes none, as in `ladders(101, 0)`,
/// `drawSnake(80, 20)` and `snake_pos = (70, 50)`.
pub(super) fn name_of_mere_tuple(at: &Cursor) -> Option<Arc<Name>> {
    let is_bare = |node: &Node| {
        matches!(&node.body, Body::Nodes(_)) && !node.is_group() && !is_link(node, at.text)
    };
    let name = at.word.as_ref().or(at.is_bound.then_some(&at.scope.name))?;
    let makes_none = name.role == Role::Jumps && (name.is_plural() || !name.builds);
    (makes_none && at.scope.owner.is_code && at.node().nodes().iter().all(is_bare))
        .then(|| name.clone())
}

/// Whether the brackets are those of a call such as `ladders.put(4, 14)` or `Snake(17, 7)`.
pub(super) fn adds_a_jump(at: &Cursor) -> bool {
    let adds =
        |callee: &Arc<Name>| callee.role == Role::Jumps && callee.builds && !callee.is_plural();
    at.node().kind == TokenKind::Open(b'(') && at.word.as_ref().is_some_and(adds)
}

/// Whether the braces begin a list with no `=`, as in `snakes{{17, 7}}`.
pub(super) fn is_initializer(at: &Cursor) -> bool {
    let is_item = at.before().last().is_some_and(|bullet| bullet.kind == TokenKind::Dash);
    at.node().kind == TokenKind::Open(b'{')
        && !at.is_bound
        && at.outer.container.is_none()
        && !is_item
}

/// Whether the number is one that a branch looks for.
pub(super) fn is_tested(at: &Cursor) -> bool {
    match at.before() {
        [.., one, other] if one.kind == TokenKind::Equals && other.kind == TokenKind::Equals => {
            true
        }
        [.., word] if word.kind == TokenKind::Word => {
            matches!(&*at.text.bytes(word.span).to_ascii_lowercase(), b"case" | b"when")
        }
        _ => false,
    }
}

/// Whether the number is a term of a sum, or a bound in a comparison.
pub(super) fn is_term(at: &Cursor) -> bool {
    // In `snakes = 17-7, 54-34` a dash joins the ends of a jump, as it does in prose.
    let is_listing = at.outer.depth == 0 && at.scope.name.role == Role::Jumps;
    let computes = |sign: &Node| match sign.kind {
        TokenKind::Other(sign) => b"+*/%^".contains(&sign),
        kind => kind == TokenKind::Dash && !at.is_prose() && !is_listing,
    };
    let compares = |sign: &Node| matches!(sign.kind, TokenKind::Other(b'<' | b'>' | b'!'));
    let is_operand = |node: &Node| {
        node.is_number() || !at.is_prose() && (node.kind == TokenKind::Word || node.is_group())
    };
    let before = match at.before() {
        [before @ .., equals] if equals.kind == TokenKind::Equals && equals.glued => before,
        before => before,
    };
    matches!(before, [.., operand, sign] if is_operand(operand) && (computes(sign) || compares(sign)))
        || matches!(at.after(), [sign, operand, ..] if computes(sign) && is_operand(operand))
}

/// Whether the number only numbers a jump, as in `1. 4 -> 14` and `Snake 1: 17 -> 7`.
pub(super) fn numbers_a_jump(at: &Cursor, gap: Gap) -> bool {
    let Some(next) = at.after().first().filter(|_| gap.strongest >= Break::Comma) else {
        return false;
    };
    match next.kind {
        _ if at.text.bytes(at.node().span).ends_with(b".") => at.index == 0,
        TokenKind::Close(b'(') => true,
        TokenKind::Colon => {
            at.scope.owner.label.is_some() && at.index > 0 && count_numbers(at.after()) == 2
        }
        _ => false,
    }
}

/// Whether the node begins an arrow such as that of `14 <- 4`.
pub(super) fn points_back(at: &Cursor) -> bool {
    let ahead = at.text.bytes(Span { end: at.node().span.start + 3, ..at.node().span });
    at.before().last().is_some_and(Node::is_number)
        && (ahead.starts_with(b"<-") || ahead == "←".as_bytes())
}

/// Whether the index may be a jump's start, as in `ladders[4] = 14` or `cells[4].lead(14)`, and is
/// no array's length or lookup.
pub(super) fn is_square_index(at: &Cursor) -> bool {
    let after = at.after();
    let sign = after.iter().position(|node| node.kind == TokenKind::Equals);
    match sign.map(|sign| (binds(at.nodes, at.index + 1 + sign), &after[sign + 1..])) {
        // Braces may as well fill a whole array.
        Some((true, [value])) if value.kind == TokenKind::Open(b'{') => {
            value.nodes().len() > 1 && value.count_numbers() == 1
        }
        Some((assigns, _)) => assigns,
        None => {
            after.first().is_some_and(|dot| dot.kind == TokenKind::Other(b'.'))
                && count_numbers(after) > 0
        }
    }
}

/// Whether the braces hold statements, and not data.
pub(super) fn is_block(at: &Cursor) -> bool {
    let group = at.node();
    let mut before = at.before().iter().rev().filter(|node| node.kind != TokenKind::Newline);
    let is_body = match before.next().map(|node| node.kind) {
        Some(TokenKind::Arrow) => before.next().is_some_and(Node::is_group),
        Some(TokenKind::Open(b'(')) => !at.is_bound,
        Some(TokenKind::Dash) => false,
        _ if group.nodes().first().is_some_and(|row| row.kind == group.kind) => false,
        Some(_) => !at.is_bound && at.scope.container.is_none() && !group.glued,
        None => false,
    };
    group.kind == TokenKind::Open(b'{')
        && (is_body || group.nodes().iter().any(|node| node.kind == TokenKind::Separator(b';')))
}

/// The kind that a word gives to the one jump beside it, as in `(17, 7, "snake")` or `S 17 7`.
pub(super) fn tag(nodes: &[Node], text: &Text) -> JumpLabel {
    let kind = |index: usize| {
        let word = match nodes[index].nodes() {
            [word] => word,
            _ => &nodes[index],
        };
        let name =
            (word.is_name() && !binds(nodes, index + 1)).then(|| Name::at(word.span, text))?;
        let initial = name::initial(&text.string(word.span));
        name.label.filter(|_| !name.key.contains('_') && !name.is_plural()).or(initial)
    };
    let is_item = nodes.len() <= MOST_NODES_IN_ITEM && nodes.iter().any(Node::is_number);
    (0..nodes.len()).filter(|_| is_item).filter_map(kind).reduce(JumpLabel::and).unwrap_or_default()
}

/// The ends that the first few of the nodes name.
pub(super) fn ends(nodes: &[Node], text: &Text) -> impl Iterator<Item = End> {
    let names = nodes.iter().take(MOST_NODES_IN_ITEM).filter(|node| node.is_name());
    names.filter_map(|node| Name::at(node.span, text).end())
}

/// Code before or after a value that changes it.
pub(super) fn alteration(callee: Option<&Name>, after: &[Node], text: &Text) -> Option<Span> {
    let reorders = |name: &Name| name.has_word(&REORDERING_WORDS);
    let is_cut = |node: &Node| node.nodes().iter().any(|node| node.kind == TokenKind::Colon);
    match after {
        [slice, ..] if slice.kind == TokenKind::Open(b'[') && slice.glued && is_cut(slice) => {
            Some(slice.span)
        }
        [sign, number, ..]
            if matches!(sign.kind, TokenKind::Other(b'+' | b'*')) && number.is_number() =>
        {
            Some(sign.span)
        }
        // After bare brackets, `- 1` may be a remark or an answer.
        [sign, number]
            if sign.kind == TokenKind::Dash && number.is_number() && callee.is_some() =>
        {
            Some(sign.span)
        }
        [dot, method, ..]
            if dot.kind == TokenKind::Other(b'.')
                && method.glued
                && reorders(&Name::at(method.span, text)) =>
        {
            Some(method.span)
        }
        _ => callee.filter(|callee| reorders(callee)).map(|callee| callee.span),
    }
}

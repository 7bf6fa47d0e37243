//! Numbers that make no finding: which of them are left over, and which do not count.

use super::syntax::{binds, count_numbers, is_square_index};
use super::walk::Cursor;
use crate::text::draft::JumpLabel;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Node, is_subscript, span_of};
use crate::text::source::{Span, Text};

/// Whether the node stands for a number without being one.
pub(super) fn is_left_over(at: &Cursor) -> bool {
    match at.node().kind {
        TokenKind::Word | TokenKind::String => hides_a_number(at),
        TokenKind::Dash | TokenKind::Other(b'+') => is_sum(at),
        _ => false,
    }
}

/// Whether the word or string holds a number that may bear on the board, as `2nd` and `"d8"` do.
/// A name does not: one in code, one of a jump, or one beside a jump's two squares.
fn hides_a_number(at: &Cursor) -> bool {
    let written = at.text.bytes(at.node().span);
    let is_labelled =
        |node: &Node| node.is_name() && Name::at(node.span, at.text).role == Role::Jumps;
    let mut neighbors = at.before().last().into_iter().chain(at.after().first());
    match written.iter().position(u8::is_ascii_digit) {
        None => false,
        Some(0) => !at.after().first().is_some_and(is_labelled),
        _ if at.node().kind == TokenKind::Word
            && (at.outer.owner.is_code || is_labelled(at.node())) =>
        {
            false
        }
        _ if at.is_field && ["name", "title", "id"].contains(&&*at.scope.name.key) => false,
        _ => !at.is_among_numbers || neighbors.any(|node| node.kind == TokenKind::Arrow),
    }
}

/// Whether the sign adds or subtracts in code, which makes a number that is not written out.
fn is_sum(at: &Cursor) -> bool {
    let is_operand =
        |node: &Node| node.kind == TokenKind::Word || node.is_group() && node.count_numbers() == 0;
    let (Some(left), Some(right)) = (at.before().last(), at.after().first()) else { return false };
    // As in `data-from="4"` and `declare -A`.
    let begins_word = !at.node().glued || binds(at.nodes, at.index + 2);
    let is_hyphen = at.node().kind == TokenKind::Dash && right.glued && begins_word;
    at.outer.owner.is_code
        && is_operand(left)
        && (right.kind == TokenKind::Equals || is_operand(right) && !is_hyphen)
}

/// Whether the node is the part of a type that only counts the values after it, as in
/// `int ladders[4][2] =`, `ladders: [Jump; 4] =` and `array<Jump, 4> ladders =`.
pub(super) fn is_length(at: &Cursor) -> bool {
    let is_type = match (at.before(), at.after()) {
        _ if is_subscript(at.nodes, at.index) => !is_square_index(at),
        ([.., colon], [sign, ..]) if at.node().is_group() => {
            colon.kind == TokenKind::Colon && sign.kind == TokenKind::Equals
        }
        (_, [angle, ..]) => {
            at.outer.owner.is_code && angle.glued && at.text.bytes(angle.span) == b">"
        }
        _ => false,
    };
    fn fits(node: &Node, most: usize) -> bool {
        match node.kind {
            TokenKind::Number(number) => {
                matches!(number, Number::Whole(length @ 1..) if length as u64 <= most as u64)
            }
            _ => node.nodes().iter().all(|node| fits(node, most)),
        }
    }
    is_type
        && at.node().count_numbers() > 0
        && at.after().last().is_some_and(|values| fits(at.node(), values.count_numbers()))
}

/// Whether a line of prose is words and numbers that do not read as data, as `Year 4, week 12` is.
pub(super) fn may_be_title(nodes: &[Node], text: &Text) -> bool {
    let (name, numbers) = (Name::at(span_of(nodes), text), count_numbers(nodes));
    let begins_with_digit = text.bytes(nodes[0].span).first().is_some_and(u8::is_ascii_digit);
    let has_sign = nodes.iter().any(|node| {
        matches!(
            node.kind,
            TokenKind::Arrow | TokenKind::Open(b'[' | b'{') | TokenKind::Other(b'<' | b'>' | b'%')
        )
    });
    // As in `faces: 8` and `NaN,14`. A date has more numbers.
    let gives_a_value = numbers <= 2
        && nodes.windows(2).any(|two| {
            two[1].is_number()
                && (two[0].kind == TokenKind::Colon || two[0].is_separator() && two[1].glued)
        });
    let is_word_and_pair = numbers == 2 && !name.key.contains('_');
    let names_a_part = name.has_word(&["die", "dice", "jump"])
        || name.is_size()
        || matches!(name.label, Some(JumpLabel::Ladders | JumpLabel::Snakes));
    let is_data =
        begins_with_digit || has_sign || gives_a_value || is_word_and_pair || names_a_part;
    !name.key.is_empty() && !is_data
}

/// Whether a line begins with `'`, `;` or `REM`, as comments do in BASIC, Lisp and files of settings.
pub(super) fn may_be_comment(nodes: &[Node], text: &Text) -> bool {
    let Some(first) = nodes.first() else { return false };
    let mark =
        text.bytes(Span { start: first.span.start.saturating_sub(2), end: first.span.start });
    let is_semicolon = |node: &Node| node.kind == TokenKind::Separator(b';');
    let is_quoted =
        || text.bytes(Span { end: span_of(nodes).end + 1, ..first.span }).contains(&b'\'');
    is_semicolon(first) && !nodes.iter().skip_while(|node| is_semicolon(node)).any(is_semicolon)
        || text.bytes(first.span).eq_ignore_ascii_case(b"rem")
        || matches!(mark, [.., b'\''] | b"' ") && !is_quoted()
}

//! Rules, counts, shapes such as `6x6`, and statements that change a board after it is written.

use super::finding::{Size, What};
use super::numeral::{Break, Numeral, Owner};
use super::walk::{Cursor, Scope};
use super::{Finder, syntax};
use crate::Rule;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Node, span_of};
use crate::text::source::Text;

const REMOVING_WORDS: [&str; 7] = ["clear", "pop", "remove", "erase", "delete", "del", "reverse"];

impl Finder {
    /// Takes `die = 2`. True if that is all of the rest of the clause.
    pub(super) fn rule(&mut self, name: &Name, at: &Cursor) -> bool {
        let (Role::Rule(key), value @ [.., last]) = (name.role, at.after()) else { return false };
        let written = at.text.quote(span_of(value));
        let rule = Rule::parse(key, written.trim_matches(['"', '\'', '[', ']'])).ok();
        let is_whole = rule.is_some();
        if is_whole || name.key == "die" && !at.scope.owner.is_code {
            self.insert(name.span.through(last.span), name.clone(), What::Rule(rule));
        }
        is_whole
    }

    /// Whether the number is a count such as `3 ladders`, which is then taken as `ladders: 3`.
    pub(super) fn count(&mut self, number: Number, at: &Cursor) -> bool {
        let next = at
            .after()
            .first()
            .filter(|next| next.kind == TokenKind::Word && self.gap.strongest >= Break::Comma);
        let Some(name) = next.map(|next| Name::at(next.span, at.text)).filter(Name::is_plural)
        else {
            return false;
        };
        let (span, owner) = (at.node().span, Owner { label: name.label, ..Owner::default() });
        let count = Numeral { number, span, owner, is_field: true, ..Numeral::default() };
        self.insert(span, Name::default(), What::Stray(count.into()));
        true
    }

    /// Whether the node is part of a shape such as `6x6`, `6 x 6` or `6×6`, which is then taken.
    pub(super) fn shape(&mut self, at: &Cursor) -> bool {
        let start = at.node().span.start;
        if self
            .findings
            .last()
            .is_some_and(|last| matches!(last.what, What::Size(_)) && last.span.end > start)
        {
            return true;
        }
        let side =
            |side: &str| side.trim().parse::<u64>().ok().filter(|side| (2..=100).contains(side));
        let shape = |length| {
            let span = span_of(at.nodes[at.index..].get(..length)?);
            let written = (span.end - start < 16).then(|| at.text.string(span))?;
            let (rows, columns) = written.split_once(['x', 'X', '×'])?;
            let (rows, columns) = (side(rows)?, side(columns)?);
            Some((span, Size { value: rows * columns, columns: Some(columns), is_trusted: true }))
        };
        let Some((span, size)) = (1..=3).find_map(shape) else { return false };
        self.insert(span, Name { role: Role::Size, ..Name::default() }, What::Size(size));
        true
    }

    /// Takes `board[2][1] = 9`, `board = board[::-1]`, `ladders.pop(4)` and `del ladders[4]`.
    pub(super) fn edit(&mut self, clause: &[Node], scope: &Scope, text: &Text) {
        let is_outermost = scope.depth == 0 && self.indent == 0;
        let is_literal =
            |group: &Node| group.nodes().iter().all(|node| node.is_number() || node.is_separator());
        let Some(at) = (1..clause.len()).find(|&at| clause[at].is_group() && clause[at].glued)
        else {
            return;
        };
        let (word, groups) =
            (&clause[at - 1], clause[at..].iter().take_while(|node| node.is_group()));
        let name = Name::at(word.span, text);
        let is_removal = clause[..at]
            .iter()
            .take(2)
            .any(|node| Name::at(node.span, text).has_word(&REMOVING_WORDS));
        let removes = is_removal
            && is_literal(&clause[at])
            && (is_outermost || clause[at].count_numbers() > 0);
        let is_reversal = clause[at].nodes().iter().any(Node::is_minus_one)
            && syntax::alteration(None, &clause[at..], text).is_some();
        let sets_cell = matches!(&clause[at + groups.clone().count()..], [sign, value] if sign.kind == TokenKind::Equals && value.is_number())
            && (is_outermost || groups.clone().all(is_literal));
        if word.kind == TokenKind::Word
            && (removes || self.has_grid && (sets_cell || is_outermost && is_reversal))
        {
            self.insert(span_of(clause), name, What::Edit);
        }
    }
}

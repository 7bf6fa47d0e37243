//! Rules, shapes such as `6x6`, and statements that change a board after it is written.

use super::finding::{Size, What};
use super::walk::{Cursor, Scope};
use super::{Finder, syntax};
use crate::Rule;
use crate::text::name::{Name, Role};
use crate::text::source::Text;
use crate::text::token::Kind;
use crate::text::tree::{Node, span_of};

const REMOVING_WORDS: [&str; 7] = ["clear", "pop", "remove", "erase", "delete", "del", "reverse"];

impl Finder {
    /// Takes `die = 2`.
    pub(super) fn rule(&mut self, name: &Name, at: &Cursor) {
        let (Role::Rule(key), value @ [.., last]) = (name.role, at.after()) else { return };
        let written = at.text.quote(span_of(value));
        let rule = Rule::parse(key, written.trim_matches(['"', '\'', '[', ']'])).ok();
        if rule.is_some() || name.key == "die" && !at.scope.owner.is_code {
            self.insert(name.span.through(last.span), name.clone(), What::Rule(rule));
        }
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
        let sets_cell = matches!(&clause[at + groups.clone().count()..], [sign, value] if sign.kind == Kind::Equals && value.is_number())
            && (is_outermost || groups.clone().all(is_literal));
        if word.kind == Kind::Word
            && (removes || self.has_grid && (sets_cell || is_outermost && is_reversal))
        {
            self.insert(span_of(clause), name, What::Edit { removes });
        }
    }
}

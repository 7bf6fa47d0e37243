//! Numbers in a row, where no gap shows the pairs: starts and ends apart, or `Map.of(4, 14, 9, 31)`.

use super::Finder;
use super::finding::{List, Pairs, What};
use super::grids::nested;
use super::numeral::Numeral;
use super::walk::{Cursor, Scope};
use crate::text::Format;
use crate::text::draft::{self, End, JumpLabel, Pair, Placed};
use crate::text::error::Fault;
use crate::text::name::{Name, Role};
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Node, clauses, span_of};
use crate::text::source::{Span, Text};

/// Ladders' and snakes' starts and ends may come in any order, so a few findings are searched.
const FINDINGS_BETWEEN_HALVES: usize = 16;

impl Finder {
    /// False if the brackets at this index hold anything else.
    pub(super) fn take_flat(&mut self, at: &mut Cursor, scope: &Scope) -> bool {
        let (group, text) = (nested::unwrapped(at.node()), at.text);
        let calls = |words: &[&str]| at.word.as_ref().is_some_and(|word| word.has_word(words));
        // `board([4 9]) = [14 31]` gives the starts, and then the ends.
        if let (Some(sign), Some(index)) = (at.after().first(), at.node().nodes().last())
            && sign.kind == TokenKind::Equals
            && let Some(starts) = squares(index.nodes(), text).filter(|starts| starts.len() > 1)
        {
            if at.word.as_ref().is_some_and(|word| word.role == Role::Board) {
                (at.scope.owner.label, at.scope.owner.other_word) = (Some(JumpLabel::Either), None);
            }
            self.half(&Name::of("from"), starts, &at.scope, text);
            (at.scope.key, at.word) = (Some(Name::of("to").into()), None);
            return true;
        }
        let matrix = nested::matrix_rows(group);
        let is_matrix = matrix.is_some() && text.bytes(group.span).contains(&b';');
        let rows = || clauses(group.nodes()).take(3).map(|row| Some(row.last()?.nodes())).collect();
        if let Some([starts, ends]) = matrix.or_else(rows).as_deref()
            && let (Some(starts), Some(ends)) = (squares(starts, text), squares(ends, text))
            // Two rows of three might be two records, unless the language is one of matrices.
            && starts.len() >= if is_matrix || calls(&["zip", "cbind"]) { 2 } else { 4 }
        {
            let mut pairs = zip(&starts, &ends, [None, None]);
            if is_matrix && starts.len() == 2 {
                let fault =
                    Fault::at(group.span, "these two rows may be two jumps, or starts and ends");
                pairs = Err(fault.help(draft::WRITE_ARROWS));
            }
            self.add_list(group.span, pairs, scope, text);
            return true;
        }
        let Some(numbers) = squares(group.nodes(), text) else { return false };
        let is_list = scope.name.role == Role::Board && at.is_bound
            || scope.owner.is_sure()
                && (scope.name.role == Role::Jumps || at.nodes.len() == 1 && scope.depth == 1);
        let is_in_twos = calls(&["map"]) && calls(&["of"]) || is_list && numbers.is_empty();
        if is_in_twos {
            self.add_list(group.span, draft::in_twos(&numbers), scope, text);
        }
        is_in_twos || self.take_row(numbers, scope, text)
    }

    /// Takes a line such as `from,4,9,17`. False for any other.
    pub(super) fn take_flat_line(&mut self, nodes: &[Node], scope: &Scope, text: &Text) -> bool {
        let (head, tail) = nodes.split_at(nodes.iter().position(Node::is_number).unwrap_or(0));
        let key = (!head.is_empty()).then(|| Name::at(span_of(head), text).into());
        let scope = Scope { key, ..scope.clone() };
        let numbers = squares(tail, text).filter(|numbers| numbers.len() > 1 && head.len() < 4);
        numbers.is_some_and(|numbers| self.take_row(numbers, &scope, text))
    }

    fn take_row(&mut self, numbers: Vec<Placed>, scope: &Scope, text: &Text) -> bool {
        let is_half = |key: &&Name| {
            key.end().is_some() && numbers.len() > usize::from(!key.key.ends_with('s'))
        };
        if let Some(key) = scope.key.as_deref().filter(is_half) {
            self.half(key, numbers, scope, text);
        } else if let (Some(Format::Jumps), [first, _, _, .., last]) = (self.format, &numbers[..]) {
            self.add_list(first.span.through(last.span), draft::in_twos(&numbers), scope, text);
        } else {
            return false;
        }
        true
    }

    fn half(&mut self, key: &Name, squares: Vec<Placed>, scope: &Scope, text: &Text) {
        let span = squares[0].span.through(squares[squares.len() - 1].span);
        let name = Name { label: key.label.or(scope.owner.label), ..key.clone() };
        let recent =
            self.findings.len().saturating_sub(FINDINGS_BETWEEN_HALVES)..self.findings.len();
        for index in recent.rev() {
            let other = &self.findings[index];
            if let What::Half(first) = &other.what
                && other.name.label == name.label
                && other.name.end() != name.end()
            {
                let pairs = zip(first, &squares, [other.name.end(), name.end()]);
                let mut scope = scope.clone();
                scope.owner.tag = name.kind().or(other.name.kind());
                scope.owner.label =
                    name.label.or(Some(scope.owner.tag).filter(|&kind| kind != JumpLabel::Either));
                let span = self.findings.remove(index).span.through(span);
                return self.add_list(span, pairs, &scope, text);
            }
        }
        self.insert(span, name, What::Half(squares));
    }

    pub(super) fn add_list(&mut self, span: Span, mut pairs: Pairs, scope: &Scope, text: &Text) {
        let label = scope.owner.tag.or(scope.owner.label.unwrap_or(JumpLabel::Either));
        for pair in pairs.iter_mut().flatten() {
            *pair = pair.labelled(label);
        }
        let first =
            Numeral { span, depth: scope.depth, owner: scope.owner.clone(), ..Numeral::default() };
        let mut list = List::whole(pairs, first);
        list.container = scope.container.or(list.container);
        self.push(span, Name::default(), What::List(Box::new(list)), text);
    }
}

/// `None` unless the nodes are squares and separators alone.
fn squares(nodes: &[Node], text: &Text) -> Option<Vec<Placed>> {
    let square = |node: &Node| match node.kind {
        TokenKind::Number(number) => Placed::of(number, node.span, text).ok(),
        _ => None,
    };
    nodes.iter().filter(|node| !node.is_separator()).map(square).collect()
}

fn zip(first: &[Placed], second: &[Placed], ends: [Option<End>; 2]) -> Pairs {
    let shorter = first.len().min(second.len());
    if let Some(extra) = first.get(shorter).or(second.get(shorter)) {
        let message =
            format!("one list has {} squares, and the other {}", first.len(), second.len());
        return Err(Fault::at(extra.span, message).help("give each start an end"));
    }
    Ok(first.iter().zip(second).map(|(&one, &other)| Pair::with_ends([one, other], ends)).collect())
}

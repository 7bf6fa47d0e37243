//! Jumps as R, MATLAB and numpy write them, a whole vector at a time.

use super::finding::{Form, List, What};
use super::list::{self, Pairs};
use super::{Finder, grid};
use crate::text::draft::Placed;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::source::Text;
use crate::text::token::Kind;
use crate::text::tree::{Node, clauses, span_of};

impl Finder {
    /// Takes `board([4 9]) = [14 31]` and `board[c(4, 9)] <- c(14, 31)`. False for any other statement.
    pub(super) fn take_indexed(&mut self, nodes: &[Node], text: &Text) -> bool {
        let nodes = match nodes {
            [rest @ .., last] if last.is_separator() => rest,
            _ => nodes,
        };
        let [array, index, sign, values @ ..] = nodes else { return false };
        if array.kind != Kind::Word || !index.glued || sign.kind != Kind::Equals {
            return false;
        }
        let name = Name::at(array.span, text);
        let (Role::Board | Role::List, Some(starts), Some(ends)) =
            (name.role, vector(index.nodes(), text), vector(values, text))
        else {
            return false;
        };
        let list = List::new(list::zip(&starts, &ends, [None, None]), Form::Entries);
        self.push(span_of(nodes), name, What::List(list));
        true
    }
}

/// The arguments of R's `matrix(c(4, 14, 9, 31), ncol = 2, byrow = TRUE)`.
pub(super) fn filled_matrix(arguments: &Node, text: &Text) -> Option<Pairs> {
    let mut arguments = clauses(arguments.nodes());
    let numbers = vector(arguments.next()?, text)?;
    let (mut has_two_columns, mut has_two_rows, mut is_by_row) = (false, false, false);
    for argument in arguments {
        let [name, _, value] = argument else { return None };
        let is_two = value.kind == Kind::Number(Number::Whole(2));
        match text.bytes(name.span) {
            b"ncol" => has_two_columns = is_two,
            b"nrow" => has_two_rows = is_two,
            b"byrow" => is_by_row = text.bytes(value.span).starts_with(b"T"),
            _ => return None,
        }
    }
    if !has_two_columns && !has_two_rows {
        return None;
    }
    // R fills a matrix a column at a time, unless it is told otherwise.
    if has_two_columns == is_by_row {
        return Some(list::run(&numbers));
    }
    let (starts, ends) = numbers.split_at(numbers.len() / 2);
    Some(list::zip(starts, ends, [None, None]))
}

/// Two or more squares, as `[4 9]` or `c(4, 9)`.
fn vector(nodes: &[Node], text: &Text) -> Option<Vec<Placed>> {
    let group = match nodes {
        [group] => group,
        [word, group] if text.bytes(word.span) == b"c" => group,
        _ => return None,
    };
    let numbers = list::numbers(grid::unwrapped(group).nodes(), text)?.ok()?;
    (numbers.len() > 1).then_some(numbers)
}

//! Brackets that hold a grid, or one row of a grid.

use super::nested;
use crate::text::Format;
use crate::text::error::Fault;
use crate::text::find::Finder;
use crate::text::find::finding::{Grid, What};
use crate::text::find::walk::{Cursor, Scope};
use crate::text::grid::table::Table;
use crate::text::name::{Name, Role};
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Body, Ending, Node};
use crate::text::source::{Span, Text};

/// After this many words of a line, a grid with no name only illustrates them.
const WORDS_OF_A_SENTENCE: usize = 3;

/// Rows that have no brackets round them all, as when each is added to the board on its own line.
pub(crate) struct LooseRows {
    pub table: Table,
    name: Name,
    span: Span,
}

impl Finder {
    /// False if the numbers in the brackets at this index may be something else.
    pub(in crate::text::find) fn take_grid(&mut self, at: &Cursor, scope: &Scope) -> bool {
        let is_taken = self.format != Some(Format::Jumps)
            && match nested::read(at.node(), self.any_shape(), at.text) {
                Some(reading) => self.offer_grid(reading, at, scope),
                None => self.offer_row(at, scope),
            };
        if !is_taken && let Some(fault) = unclosed(at.node()) {
            self.push(at.node().span, Name::default(), What::Unbalanced(fault), at.text);
        }
        is_taken
    }

    fn offer_grid(&mut self, reading: nested::NestedGrid, at: &Cursor, scope: &Scope) -> bool {
        let (group, text, mut name) = (at.node(), at.text, (*scope.name).clone());
        let words = at.before().iter().rev().take_while(|node| node.kind == TokenKind::Word);
        if scope.depth == 1 && !at.is_bound && words.count() > WORDS_OF_A_SENTENCE {
            name.role = Role::Helper;
        }
        let nested::NestedGrid { mut board, width, is_marked } = reading;
        let makes_things = group.nodes().iter().any(|node| {
            node.kind == TokenKind::Word && Name::at(node.span, text).role != Role::Neutral
        });
        let is_list = width <= 2 && (scope.owner.label.is_some() || makes_things);
        let lacks_pairs =
            group.count_numbers() < group.nodes().iter().filter(|row| row.is_group()).count();
        let is_taken = is_marked || self.any_shape() || !is_list && (board.is_ok() || lacks_pairs);
        let is_transposed =
            nested::matrix_rows(group).is_some() && text.bytes(Span::at(group.span.end)) == b"'";
        if let Some(span) = scope.alteration.or(is_transposed.then_some(group.span)) {
            board = board.and(Err(nested::computed(span)));
        }
        // Rows that make no grid may yet be jumps.
        if is_taken || !is_list && (width > 2 || matches!(name.role, Role::Nameless | Role::Board))
        {
            self.push(group.span, name, What::Grid(Grid { board, is_marked }), text);
        }
        is_taken
    }

    /// Takes brackets that hold one row of a grid.
    fn offer_row(&mut self, at: &Cursor, scope: &Scope) -> bool {
        let (group, name, is_outermost) = (at.node(), &scope.name, scope.depth == 1);
        let is_marked = nested::has_minus_one(group);
        let width = match &group.body {
            Body::Row(row) => row.width,
            _ => group.nodes().iter().filter(|node| node.is_number()).count(),
        };
        let continues = self.loose.as_ref().is_some_and(|loose| loose.table.width() == width);
        let may_be_board =
            name.role == Role::Nameless && scope.owner.is_sure() && scope.owner.label.is_none()
                || name.role == Role::Board
                || name.has_word(&["board", "grid"])
                || is_marked && !at.is_bound && at.word.is_none() && is_outermost
                || is_marked && width > 2 && name.key.len() == 1;
        let is_cell = |node: &Node| {
            node.is_number() || node.is_separator() || matches!(node.kind, TokenKind::Other(_))
        };
        let is_row = (width > 2 || width == 2 && is_marked || continues)
            && group.nodes().iter().all(is_cell)
            && (is_marked || is_outermost || continues);
        let is_call = group.kind == TokenKind::Open(b'(')
            && at.word.as_ref().is_some_and(|callee| !callee.builds);
        if !is_row || !may_be_board || is_call {
            return false;
        }
        let table = Table::new(self.any_shape());
        let loose = self.loose.get_or_insert_with(|| LooseRows {
            table,
            name: (**name).clone(),
            span: group.span,
        });
        loose.span.end = group.span.end;
        match nested::row(group, at.text) {
            Ok(row) => loose.table.push(&row),
            Err(fault) => loose.table.refuse(fault),
        }
        true
    }

    pub(crate) fn finish_loose_rows(&mut self, text: &Text) {
        let Some(LooseRows { table, name, span }) = self.loose.take() else { return };
        let is_alone = table.rows() <= 1 && name.role != Role::Nameless;
        let nested::NestedGrid { board, is_marked, .. } = nested::NestedGrid::of(table, text);
        self.push(span, name, What::Grid(Grid { board, is_marked: is_marked && !is_alone }), text);
    }
}

/// Brackets that the text never closes, or that plainly hold a board that was cut off.
fn unclosed(group: &Node) -> Option<Fault> {
    let nodes = group.nodes();
    let count = |wanted: &dyn Fn(&Node) -> bool| nodes.iter().filter(|node| wanted(node)).count();
    let lacks_commas =
        || count(&|node| node.kind == TokenKind::Separator(b',')) + 1 < count(&Node::is_group);
    let is_unclosed = match group.ending {
        Ending::Missing => true,
        Ending::Deferred => group.kind == TokenKind::Open(b'[') && lacks_commas(),
        Ending::Closed | Ending::Mismatched => false,
    };
    is_unclosed.then(|| {
        Fault::at(Span::at(group.span.start), "this bracket is never closed")
            .help("the paste looks cut off; copy the board up to its last bracket")
    })
}

//! What one pair of brackets holds: a grid, a list, one jump, one row, or more code.

use super::code::{Scope, Value};
use super::finding::{Form, Grid, List, What};
use super::list::{self, Pairs};
use super::{Finder, grid, vectors};
use crate::text::Format;
use crate::text::error::Fault;
use crate::text::grid::table::Table;
use crate::text::name::{Name, Role};
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Body, Ending, Node, clauses};

/// `addSnakes(17, 7)` and `jumps VALUES (17, 7)` give a jump, while `createSnakes(17, 7)` counts.
const ADDING: [&str; 2] = ["add", "values"];

/// Rows that have no brackets round them all, as when each is added to the board on its own line.
pub(super) struct LooseRows {
    pub table: Table,
    name: Name,
    span: Span,
}

impl Value<'_> {
    /// Whether the brackets hold the arguments of a function that does more than keep them.
    fn is_call(&self) -> bool {
        self.group.kind == Kind::Open(b'(')
            && self.callee.as_ref().is_some_and(|callee| !callee.builds)
    }

    fn has_callee(&self, among: &[&str]) -> bool {
        self.callee.as_ref().is_some_and(|callee| callee.has_word(among))
    }

    fn names_jumps(&self) -> bool {
        self.name.role == Role::List || self.name.end().is_some()
    }
}

impl Finder {
    pub(super) fn value(&mut self, value: &Value, text: &Text) {
        let group = value.group;
        let reading = (self.format != Some(Format::Jumps))
            .then(|| grid::read(group, self.any_shape(), text))
            .flatten();
        if let Some(reading) = reading {
            if self.offer_grid(value, reading, text) {
                return;
            }
        } else if self.offer_row(value, text) {
            return;
        }
        if let Some(fault) = unclosed(group) {
            self.push(group.span, value.name.clone(), What::Unbalanced(fault));
        }
        if let Some(list) = self.list(value, text) {
            return self.push(group.span, value.name.clone(), What::List(list));
        }
        // As in `snake_pos = (70, 50)`.
        let is_point =
            value.name.role == Role::List && value.name.is_qualified && group.count_numbers() == 2;
        if value.names_jumps()
            && (value.is_bound || group.kind != Kind::Open(b'('))
            && let Some(squares) = list::numbers(group.nodes(), text)
            && !value.is_call()
            && group.count_numbers() > 0
            && !is_point
        {
            return self.push(group.span, value.name.clone(), What::Squares(squares));
        }
        let is_record = group.kind == Kind::Open(b'{')
            && matches!(list::record(group.nodes(), None, text), Some(Ok(_)));
        if is_record {
            self.push(group.span, value.name.clone(), What::Remark { is_near_miss: false });
        }
        self.look_inside(value, text);
    }

    fn look_inside(&mut self, value: &Value, text: &Text) {
        let group = value.group;
        let count = self.push_count;
        // In `scale(image, (30, 90))` the pair is the function's own business.
        let hides_name =
            value.is_call() && (!value.is_bound || clauses(group.nodes()).nth(1).is_some());
        let hidden = Name { role: Role::Other, ..Name::default() };
        let name = if hides_name { &hidden } else { &value.name };
        self.clues.fills_array |= grid::has_minus_one(group);
        self.walk(
            group.nodes(),
            Scope { name, group: Some(group), alteration: value.alteration },
            text,
        );
        if self.push_count > count || self.loose.is_some() || group.count_numbers() == 0 {
            return;
        }
        if matches!(value.name.role, Role::Nameless | Role::Board)
            && value.scope.group.is_none()
            && group.kind == Kind::Open(b'[')
            && !text.bytes(group.span).iter().any(u8::is_ascii_alphabetic)
        {
            let fault = Fault::at(group.span, "these brackets hold neither a grid nor jumps")
                .help("a grid looks like [[-1,-1],[-1,3]], and jumps like [[4,14],[17,7]]");
            let grid = Grid { board: Err(fault), is_marked: false, as_list: None };
            self.push(group.span, value.name.clone(), What::Grid(grid));
        } else if value.is_bound && value.name.role == Role::List && group.count_numbers() > 1 {
            let message = format!("`{}` is not written as a list of jumps", text.quote(group.span));
            let fault = Fault::at(group.span, message).help(
                "write each jump as a pair such as (4, 14), or a record with `from` and `to`; \
                 if a program makes the list, print it and paste that",
            );
            self.push(
                group.span,
                value.name.clone(),
                What::List(List::new(Err(fault), Form::Opaque)),
            );
        }
    }

    /// False if the rows are better taken for something else.
    fn offer_grid(&mut self, value: &Value, reading: grid::Reading, text: &Text) -> bool {
        let grid::Reading { mut board, width, is_marked } = reading;
        let mut as_list = None;
        if !is_marked && !self.any_shape() {
            as_list = self.list(value, text);
            let is_valid_list = as_list.as_ref().is_some_and(|list| list.pairs.is_ok());
            let is_list = match board {
                Ok(_) => width <= 2 && value.names_jumps(),
                Err(_) => is_valid_list || value.names_jumps() || width == 2 && as_list.is_some(),
            };
            let makes_things = value.group.nodes().iter().any(|node| {
                node.kind == Kind::Word && Name::at(node.span, text).role != Role::Neutral
            });
            if is_list || width <= 2 && makes_things {
                return false;
            }
        }
        let is_transposed = grid::matrix_rows(value.group).is_some()
            && text.bytes(Span::at(value.group.span.end)) == b"'";
        if let Some(span) = value.alteration.or(is_transposed.then_some(value.group.span)) {
            board = board.and(Err(grid::computed(span)));
        }
        self.clues.fills_array |= board.is_err();
        self.push(
            value.group.span,
            value.name.clone(),
            What::Grid(Grid { board, is_marked, as_list }),
        );
        true
    }

    /// Takes brackets that hold one row of a grid.
    fn offer_row(&mut self, value: &Value, text: &Text) -> bool {
        let group = value.group;
        let is_marked = grid::has_minus_one(group);
        let width = match &group.body {
            Body::Row(row) => row.width,
            _ => group.nodes().iter().filter(|node| node.is_number()).count(),
        };
        let continues = self.loose.as_ref().is_some_and(|loose| loose.table.width() == width);
        let may_be_board = matches!(value.name.role, Role::Nameless | Role::Board)
            || value.name.has_word(&["board", "grid"])
            || is_marked
                && !value.is_bound
                && value.callee.is_none()
                && value.scope.group.is_none()
            || is_marked
                && width > 2
                && value.name.role != Role::Helper
                && value.name.key.len() == 1;
        let is_row = (width > 2 || width == 2 && is_marked || continues)
            && group.nodes().first().is_none_or(|first| !first.is_group() && !first.is_name())
            && !group.nodes().iter().any(|node| {
                matches!(
                    node.kind,
                    Kind::Colon | Kind::Arrow | Kind::Equals | Kind::Dash | Kind::Word
                )
            })
            && (is_marked || value.scope.group.is_none() || continues);
        let is_sizing = group.kind == Kind::Open(b'(')
            && value.callee.as_ref().is_some_and(|callee| callee.role == Role::Board);
        if !is_row
            || !may_be_board
            || value.is_call()
            || is_sizing
            || self.format == Some(Format::Jumps)
        {
            return false;
        }
        let any_shape = self.any_shape();
        let loose = self.loose.get_or_insert_with(|| LooseRows {
            table: Table::new(any_shape),
            name: value.name.clone(),
            span: group.span,
        });
        loose.span.end = group.span.end;
        match grid::row(group, text) {
            Ok(row) => loose.table.push(&row),
            Err(fault) => loose.table.refuse(fault),
        }
        true
    }

    pub(super) fn finish_loose_rows(&mut self, text: &Text) {
        let Some(LooseRows { table, name, span }) = self.loose.take() else { return };
        let is_alone = table.rows() <= 1 && name.role != Role::Nameless;
        let grid::Reading { board, is_marked, .. } = grid::Reading::of(table, text);
        self.clues.fills_array |= is_marked;
        let grid = Grid { board, is_marked: is_marked && !is_alone, as_list: None };
        self.insert(span, name, What::Grid(grid));
    }

    /// The brackets as a list of jumps, or as one jump.
    fn list(&mut self, value: &Value, text: &Text) -> Option<List> {
        let (pairs, form) = match self.whole_list(value, text) {
            Some(pairs) => (pairs, if value.name.adds { Form::Entries } else { Form::Literal }),
            None => (one_jump(value, text)?, Form::Entries),
        };
        let alteration = value.alteration.filter(|_| !value.has_callee(&["cbind"]));
        let pairs = alteration.map_or(pairs, |span| Err(grid::computed(span)));
        let is_keyed = value.is_bound && value.scope.name.role != Role::List;
        let object = value.scope.group.filter(|group| is_keyed && group.kind == Kind::Open(b'{'));
        Some(List { pairs, form, object: object.map(|object| object.span.start) })
    }

    fn whole_list(&mut self, value: &Value, text: &Text) -> Option<Pairs> {
        let Value { group, name, .. } = value;
        let is_list = name.role == Role::List;
        let is_unbound = name.role == Role::Nameless && value.scope.group.is_none();
        let matrix = grid::matrix_rows(group);
        let is_matrix = matrix.is_some() || value.has_callee(&["rbind"]);
        // Two rows of three might be two records, unless the language is one of matrices.
        let least_width = if is_matrix {
            3
        } else if is_list {
            4
        } else {
            usize::MAX
        };
        if (value.has_callee(&["zip", "cbind", "containers"])
            || group.count_numbers() / 2 >= least_width)
            && let Some(pairs) = list::two_rows(group, text)
        {
            return Some(pairs);
        }
        if is_list
            && value.has_callee(&["matrix"])
            && let Some(pairs) = vectors::filled_matrix(group, text)
        {
            return Some(pairs);
        }
        if let Some(rows) = matrix {
            if rows.len() == 2 && text.bytes(group.span).contains(&b';') {
                let matrix = text.quote(group.span);
                self.clues.assumptions.push(format!("each row of `{matrix}` is taken for a jump"));
            }
            let row = |row: &[Node]| match list::numbers(row, text)? {
                Ok(numbers) if numbers.len() != 2 => None,
                numbers => Some(numbers.and_then(|numbers| Ok(list::run(&numbers)?[0]))),
            };
            return rows.into_iter().map(row).collect();
        }
        if matches!(&group.body, Body::Nodes(nodes) if nodes.iter().all(Node::is_separator)) {
            let is_board = name.role == Role::Board && self.is_outermost(value.scope);
            let is_empty_list =
                ((is_list || is_board) && value.is_bound || is_unbound) && !value.is_call();
            return is_empty_list.then(|| Ok(Vec::new()));
        }
        if let Some(numbers) =
            list::numbers(group.nodes(), text).filter(|_| !group.nodes().is_empty())
        {
            let is_map = value.has_callee(&["map"]) && value.has_callee(&["of"]);
            let is_asked_for =
                self.format == Some(Format::Jumps) && name.end().is_none() && !value.is_call();
            let runs = is_map || name.is_gfg_list() || is_asked_for && group.count_numbers() > 2;
            return runs.then(|| list::run(&numbers?));
        }
        if value.is_call() && !value.has_callee(&["mapof", "rbind"]) {
            return None;
        }
        list::entries(group.nodes(), is_list, text)
    }
}

/// `(4, 14)` and the like, where the words around say that it is a jump.
fn one_jump(value: &Value, text: &Text) -> Option<Pairs> {
    let name = &value.name;
    // `vector<int> ladders(101, 0)` and `SnakesAndLadders(2, 100)` make no jump.
    let makes_many = value.group.kind == Kind::Open(b'(')
        && value.group.glued
        && value.callee.as_ref().is_some_and(|callee| {
            let names_many = callee.is_plural || callee.has_word(&["and", "vector"]);
            names_many && (!callee.adds || callee.key.ends_with('s') && !callee.has_word(&ADDING))
        });
    let is_under_heading = !value.is_bound
        && value.callee.is_none()
        && value.scope.group.is_none()
        && !name.key.is_empty();
    let names_several = name.key.ends_with('s') && !name.has_word(&["pos"]);
    let is_named = match name.role {
        Role::List => !name.is_qualified || names_several || name.adds,
        Role::Nameless => value.scope.group.is_none(),
        Role::End(_) => false,
        _ => name.adds || is_under_heading,
    };
    if !is_named || value.is_call() || makes_many {
        return None;
    }
    if name.role == Role::List && value.callee.is_some() && has_named_end(value.group, text) {
        return Some(Err(list::named_end(value.group.span)));
    }
    let pair = list::single(value.group, text)?;
    // A nameless object with a `start` may be a whole game.
    (pair.is_ok() || name.role != Role::Nameless || value.group.count_numbers() <= 2)
        .then(|| Ok(vec![pair?]))
}

/// Whether the brackets hold a square and a constant, as `(80, LAST)` and `(SIZE - 1, 7)` do.
fn has_named_end(group: &Node, text: &Text) -> bool {
    let is_square = |nodes: &[Node]| match nodes {
        [node] => matches!(list::number(node, text), Some(Ok(square)) if square.value > 0),
        _ => false,
    };
    match clauses(group.nodes()).take(3).collect::<Vec<_>>()[..] {
        [one, other] => {
            is_square(one) && list::is_named_square(other, text)
                || list::is_named_square(one, text) && is_square(other)
        }
        _ => false,
    }
}

/// Brackets that the text never closes, or that plainly hold a board that was cut off.
fn unclosed(group: &Node) -> Option<Fault> {
    let nodes = group.nodes();
    let count = |wanted: &dyn Fn(&Node) -> bool| nodes.iter().filter(|node| wanted(node)).count();
    let lacks_commas =
        || count(&|node| node.kind == Kind::Separator(b',')) + 1 < count(&Node::is_group);
    let is_unclosed = match group.ending {
        Ending::Missing => true,
        Ending::Deferred => group.kind == Kind::Open(b'[') && lacks_commas(),
        Ending::Closed | Ending::Mismatched => false,
    };
    is_unclosed.then(|| {
        Fault::at(Span::at(group.span.start), "this bracket is never closed")
            .help("the paste looks cut off; copy the board up to its last bracket")
    })
}

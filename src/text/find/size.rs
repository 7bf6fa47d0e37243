//! Sizes that a program gives otherwise than as `name = number`.

use super::code::{Scope, Value};
use super::finding::{Size, UnsureSize, What};
use super::{Finder, list};
use crate::text::name::{Name, Role};
use crate::text::source::Text;
use crate::text::token::Kind;
use crate::text::tree::{Node, clauses, span_of};

const MOST_UNSURE_SIZES: usize = 16;
/// No more of an object is searched for its lists, so that time stays linear.
const MOST_NODES: usize = 256;
const OWNERS_OF_BOARDS: [&str; 8] =
    ["board", "grid", "game", "level", "settings", "options", "rules", "general"];

impl Finder {
    /// Takes `rows, cols = 8, 8`. False if the statement is another.
    pub(super) fn take_shape(&mut self, nodes: &[Node], text: &Text) -> bool {
        let [one, _, other, sign, first, _, second] = nodes else { return false };
        if sign.kind != Kind::Equals {
            return false;
        }
        let names = [one, other].map(|node| Name::at(node.span, text));
        let roles = [names[0].role, names[1].role];
        let (Some(Ok(first)), Some(Ok(second))) =
            (list::number(first, text), list::number(second, text))
        else {
            return false;
        };
        if !(roles.contains(&Role::Rows) && roles.contains(&Role::Columns)) {
            return false;
        }
        for (name, side) in names.into_iter().zip([first, second]) {
            let size = Size::of(side.value);
            self.push(span_of(nodes), name, What::Size(size));
        }
        true
    }

    /// Looks for `#define SIZE 64` on the line that `bytes` begin with.
    pub(super) fn size_in_macro(&mut self, bytes: &[u8]) {
        if !bytes.starts_with(b"#define") {
            return;
        }
        let length = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let line = String::from_utf8_lossy(&bytes[..length]);
        if let [define, name, number, ..] = line.split_whitespace().collect::<Vec<_>>()[..]
            && is_size(&Name::of(name))
            && let Ok(value) = number.parse()
        {
            self.unsure_size(value, || format!("{define} {name} {number}"));
        }
    }

    /// Looks for `new Board(64)` and `Game(size=64)`.
    pub(super) fn size_in_call(&mut self, value: &Value, text: &Text) {
        let makes_board =
            |callee: &&Name| ["board", "game"].iter().any(|end| callee.key.ends_with(end));
        let Some(callee) = value.callee.as_ref().filter(makes_board) else { return };
        if value.group.kind != Kind::Open(b'(') {
            return;
        }
        for (index, argument) in clauses(value.group.nodes()).enumerate() {
            let number = match argument {
                [number] if index == 0 => number,
                [name, _, number] if is_size(&Name::at(name.span, text)) => number,
                _ => continue,
            };
            if let Some(Ok(size)) = list::number(number, text) {
                self.unsure_size(size.value, || text.quote(callee.span.through(value.group.span)));
            }
        }
    }

    /// Takes `board_size = (8, 8)`.
    pub(super) fn shape_in_brackets(&mut self, value: &Value, text: &Text) {
        if value.is_bound
            && value.name.role == Role::Size
            && value.name.has_word(&["board", "grid"])
            && let Some(Ok(sides)) = list::numbers(value.group.nodes(), text)
            && let [rows, columns] = sides[..]
        {
            let squares = rows.value.saturating_mul(columns.value);
            let size = Size { columns: Some(columns.value), ..Size::of(squares) };
            self.push(value.group.span, value.name.clone(), What::Size(size));
        }
    }

    /// Takes `<board size="64">` and `<size>64</size>`.
    pub(super) fn size_in_markup(&mut self, nodes: &[Node], text: &Text) {
        if nodes[0].kind != Kind::Other(b'<') {
            return;
        }
        for four in nodes.windows(4) {
            let [before, word, _, number] = four else { continue };
            let Some(Ok(size)) = list::number(number, text) else { continue };
            let name = Name::at(word.span, text);
            let is_of_board = before.kind != Kind::Word
                || Name::at(before.span, text).has_word(&OWNERS_OF_BOARDS);
            if is_size(&name) && is_of_board {
                self.push(word.span.through(number.span), name, What::Size(Size::of(size.value)));
            }
        }
    }

    /// See [`Size::depth`].
    pub(super) fn depth(&self, is_data: bool, scope: Scope, text: &Text) -> u64 {
        let owner = scope.name;
        let is_in_section = scope.group.is_none() && self.heading_indent.is_none();
        let names_list =
            |node: &Node| node.is_name() && Name::at(node.span, text).role == Role::List;
        let is_beside_list = || {
            scope.group.is_some_and(|group| group.nodes().iter().take(MOST_NODES).any(names_list))
        };
        let has_other_owner = (is_data || is_in_section)
            && owner.role == Role::Other
            && !owner.key.is_empty()
            && !owner.has_word(&OWNERS_OF_BOARDS)
            && !is_beside_list();
        match (has_other_owner, scope.group.is_some() || is_in_section) {
            (false, _) => 0,
            (true, false) => self.indent,
            (true, true) => u64::MAX,
        }
    }

    fn unsure_size(&mut self, value: u64, quote: impl FnOnce() -> String) {
        if self.clues.unsure_sizes.len() < MOST_UNSURE_SIZES {
            self.clues.unsure_sizes.push(UnsureSize { value, quote: quote() });
        }
    }
}

fn is_size(name: &Name) -> bool {
    matches!(name.role, Role::Squares | Role::Size | Role::Rows | Role::Columns)
}

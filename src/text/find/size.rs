//! Sizes that a program gives otherwise than as `name = number`.

use super::code::Value;
use super::finding::{Size, UnsureSize, What};
use super::{Finder, list};
use crate::text::name::{Name, Role};
use crate::text::source::Text;
use crate::text::token::Kind;
use crate::text::tree::{Node, clauses, span_of};

const MOST_UNSURE_SIZES: usize = 16;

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
            let size = Size { value: side.value, columns: None, is_stated: false };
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
        let makes_board = |callee: &&Name| callee.has_word(&["board", "game"]);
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

    fn unsure_size(&mut self, value: u64, quote: impl FnOnce() -> String) {
        if self.clues.unsure_sizes.len() < MOST_UNSURE_SIZES {
            self.clues.unsure_sizes.push(UnsureSize { value, quote: quote() });
        }
    }
}

fn is_size(name: &Name) -> bool {
    matches!(name.role, Role::Squares | Role::Size | Role::Rows | Role::Columns)
}

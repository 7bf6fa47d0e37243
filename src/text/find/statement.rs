//! One statement: its values in brackets, then what stands outside them, under the heading above.

use super::code::Scope;
use super::finding::{Form, Grid, List, What};
use super::line::{self, Sentence};
use super::{Finder, list};
use crate::Board;
use crate::text::Format;
use crate::text::error::Fault;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::parser::Statement;
use crate::text::source::{Span, Text};
use crate::text::token::Kind;
use crate::text::tree::{Node, span_of};

/// A statement with more is data or code, and has no jumps outside its brackets.
const MOST_SETTINGS_IN_A_LINE: usize = 100;

impl Finder {
    pub(super) fn statement(&mut self, statement: Statement, text: &Text) {
        let Statement { mut nodes, indent } = statement;
        if nodes.iter().any(|node| {
            matches!(node.kind, Kind::Colon | Kind::Equals | Kind::Arrow) || node.is_group()
        }) {
            nodes.retain(|node| node.kind != Kind::Separator(b'\t'));
        }
        if nodes.iter().all(Node::is_separator) {
            return;
        }
        self.span = span_of(&nodes);
        self.indent = indent;
        self.is_code = is_code(&nodes) || text.bytes(nodes[0].span) == b"return";
        self.has_one_number = nodes.iter().map(Node::count_numbers).sum::<usize>() == 1;
        if let Some((span, number)) = line::lone_number(&nodes) {
            return self.lone(span, number, text);
        }
        if let Some(closer) = nodes.iter().find(|node| node.kind == Kind::Close(b'[')) {
            let fault = Fault::at(closer.span, "this bracket closes nothing")
                .help("the paste looks cut off; copy the board from its first bracket");
            self.push(closer.span, Name::default(), What::Unbalanced(fault));
        }
        if let [key, _, record] = &nodes[..]
            && key.is_number()
            && record.kind == Kind::Open(b'{')
            && let Some(pairs) = list::entries(&nodes, false, text)
        {
            return self.push(
                self.span,
                self.heading.clone(),
                What::List(List::new(pairs, Form::Arrows)),
            );
        }
        if let Some(name) = section(&nodes, text) {
            return self.set_heading(name, None);
        }
        let is_key =
            matches!(&nodes[..], [name, sign, ..] if name.is_name() && sign.kind == Kind::Colon);
        if is_key && Name::at(nodes[0].span, text).role == Role::List {
            self.clues.list_indent.get_or_insert(indent);
        }
        let leaves_heading = is_key
            && self.heading_indent.is_some_and(|outer| indent <= outer)
            && !["from", "to"].contains(&&*Name::at(nodes[0].span, text).key);
        if leaves_heading {
            self.heading = Name::default();
        }
        let has_words = nodes
            .iter()
            .any(|node| node.kind == Kind::Word && Name::at(node.span, text).role != Role::Neutral);
        let outer = match self.heading.role {
            Role::Nameless if has_words => Name { role: Role::Other, ..Name::default() },
            _ => self.heading.clone(),
        };
        let first_new = self.findings.len();
        let count = self.push_count;
        self.size_in_markup(&nodes, text);
        self.walk(&nodes, Scope { name: &outer, group: None, alteration: None }, text);
        let used: Vec<Span> = self.findings[first_new..]
            .iter()
            .filter(|found| {
                matches!(found.what, What::Size(_) | What::Rule(_) | What::Squares(_) | What::Edit)
            })
            .map(|found| found.span)
            .collect();
        let is_used = |node: &&Node| {
            used.iter().any(|span| (span.start..span.end).contains(&node.span.start))
        };
        let has_value = self.push_count > count || self.loose.is_some();
        if used.len() <= MOST_SETTINGS_IN_A_LINE && !(self.is_code && compares(&nodes)) {
            self.line(
                line::pieces(nodes.iter().filter(|node| !is_used(node)), text),
                has_value,
                text,
            );
        }
    }

    fn lone(&mut self, span: Span, number: Number, text: &Text) {
        let follows_one = self.findings.last().is_some_and(|last| {
            let between =
                text.bytes(Span { start: last.span.end.min(span.start), end: span.start });
            matches!(last.what, What::Lone(Number::Whole(1))) && between.trim_ascii().is_empty()
        });
        if number == Number::Whole(-1) && (follows_one || span.start == 0) {
            let board = Board::from_grid(&[[-1]]).map_err(Fault::of_text);
            return self.push(
                span,
                Name::default(),
                What::Grid(Grid { board, is_marked: true, as_list: None }),
            );
        }
        self.push(span, self.heading.clone(), What::Lone(number));
    }

    /// Reads what stands outside brackets. `has_value` if something was found inside them.
    fn line(&mut self, mut pieces: Vec<line::Piece>, has_value: bool, text: &Text) {
        let is_code = self.is_code;
        if !is_code && line::numbers_a_board(&pieces) {
            let title = line::span(&pieces);
            self.clues.first_title.get_or_insert(title);
            self.clues.last_title = Some(title);
        }
        for (span, size) in line::take_sizes(&mut pieces, text) {
            self.push(span, Name { role: Role::Size, ..Name::default() }, What::Size(size));
        }
        line::drop_counts(&mut pieces, text);
        if let Some(name) = line::heading(&pieces).filter(|_| !has_value && !is_code) {
            return self.set_heading(name, Some(self.indent));
        }
        // After `Snakes` and its jumps, the numbers under `Scores` are not more snakes.
        let heading_has_jumps = self.heading.role == Role::List
            && self.findings.last().is_some_and(|last| last.name.span == self.heading.span);
        if heading_has_jumps && line::is_title(&pieces) {
            self.heading = Name { role: Role::Other, ..Name::default() };
        }
        for sentence in line::sentences(&pieces, text) {
            let span = line::span(sentence);
            match line::read(sentence, self.format == Some(Format::Jumps), text) {
                None => {}
                Some(Sentence::Jumps { pairs, form, label, has_own_words }) => {
                    if pairs.is_err()
                        && (has_value
                            || is_code && form != Form::Arrows
                            || is_code && self.has_one_number)
                        || is_code && has_own_words && label.is_none()
                    {
                        continue;
                    }
                    let other = || Name { role: Role::Other, ..Name::default() };
                    let name = label
                        .or_else(|| has_own_words.then(other))
                        .unwrap_or_else(|| self.heading.clone());
                    self.push(span, name, What::List(List::new(pairs, form)));
                }
                Some(Sentence::Squares(name)) => {
                    let name = Name { label: name.label.or(self.heading.label), ..name };
                    self.push(span, name, What::Squares(line::numbers(sentence, text)));
                }
                Some(Sentence::Remark { .. }) if is_code || has_value => {}
                Some(Sentence::Remark { is_near_miss }) => {
                    self.push(span, Name::default(), What::Remark { is_near_miss });
                }
            }
        }
    }

    /// Whether `from: 4` on a line of its own is one end of a jump, and not a program's variable.
    pub(super) fn holds_an_end(&self, name: &Name, value: &[Node]) -> bool {
        let is_under_list = self.heading.role == Role::List
            && self.heading_indent.is_none_or(|outer| self.indent > outer);
        self.has_one_number
            && matches!(value, [value] if value.is_number())
            && name.end().is_some()
            && (is_under_list
                || name.has_word(&["from", "to"])
                || name.has_word(&["ladder", "snake"]))
    }

    pub(super) fn follows_grid(&self) -> bool {
        self.last_grid_end.is_some_and(|end| end > self.span.start)
    }
}

/// The name in a line such as `[ladders]` or `[[ladders]]`.
fn section(nodes: &[Node], text: &Text) -> Option<Name> {
    match nodes {
        [group] if group.kind == Kind::Open(b'[') => match group.nodes() {
            [word] if word.kind == Kind::Word => Some(Name::at(word.span, text)),
            inner => section(inner, text),
        },
        _ => None,
    }
}

/// Whether the statement tests a lookup, as `assert snakes[17] == 7` does.
fn compares(nodes: &[Node]) -> bool {
    nodes.windows(3).any(|three| {
        three[0].is_group() && three[1].kind == Kind::Equals && three[2].kind == Kind::Equals
    })
}

/// Whether the statement assigns, calls or computes.
fn is_code(nodes: &[Node]) -> bool {
    nodes.windows(2).any(|two| match two[1].kind {
        Kind::Equals => !two[0].is_number(),
        Kind::Open(_) => two[1].glued && two[0].kind == Kind::Word,
        Kind::Other(b'<' | b'>' | b'&') => {
            two[0].kind == Kind::Word
                && nodes.iter().any(|node| node.kind == Kind::Colon || node.is_group())
        }
        _ => false,
    })
}

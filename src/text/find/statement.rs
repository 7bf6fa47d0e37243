//! One statement, under the headings and indented blocks above it.

use super::finding::{Grid, What};
use super::grids::nested;
use super::numeral::{Break, Owner};
use super::walk::Scope;
use super::{Finder, syntax, unread};
use crate::Board;
use crate::text::draft::JumpLabel;
use crate::text::error::Fault;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::parse::parser::Statement;
use crate::text::parse::token::TokenKind;
use crate::text::parse::tree::{Node, span_of};
use crate::text::source::{Span, Text};

/// A line of more words is a sentence, unless it ends with a colon.
const MOST_WORDS_IN_TITLE: usize = 4;

/// A line such as `Ladders:` or `def play():`, which holds for those under it.
pub(super) struct Heading {
    indent: u64,
    owner: Owner,
}

impl Finder {
    pub(super) fn statement(&mut self, Statement { mut nodes, indent }: Statement, text: &Text) {
        if nodes.iter().any(|node| syntax::is_link(node, text) || node.is_group()) {
            nodes.retain(|node| node.kind != TokenKind::Separator(b'\t'));
        }
        let mut filled = nodes.iter().filter(|node| !node.is_separator());
        let (Some(first), last) = (filled.next(), filled.next_back()) else { return };
        if let (TokenKind::Number(number), None) = (first.kind, last) {
            return self.lone(first.span, number, text);
        }
        if let Some(closer) = nodes.iter().find(|node| node.kind == TokenKind::Close(b'[')) {
            let fault = Fault::at(closer.span, "this bracket closes nothing")
                .help("the paste looks cut off; copy the board from its first bracket");
            self.push(
                first.span.through(closer.span),
                Name::default(),
                What::Unbalanced(fault),
                text,
            );
        }
        let is_code = syntax::is_code(&nodes) || text.bytes(first.span) == b"return";
        let is_first = self.preamble == Some(0);
        let line = span_of(&nodes);
        self.preamble = self
            .preamble
            .filter(|_| !is_code && unread::may_be_title(&nodes, text))
            .map(|_| line.end);
        if is_first && self.preamble.is_some() {
            self.clues.title = line;
            if syntax::count_numbers(&nodes) == 2 {
                self.clues.titled_range = line;
            }
        }
        if unread::may_be_comment(&nodes, text)
            && !nodes.iter().any(nested::holds_minus_one)
            && !first.is_group()
        {
            return self.leave(&nodes);
        }
        let top = Scope::default();
        if indent <= std::mem::replace(&mut self.indent, indent) {
            self.part(&top, Break::Line);
        }
        self.is_markup = first.kind == TokenKind::Other(b'<');
        let has_colon = last.is_some_and(|last| last.kind == TokenKind::Colon);
        if !is_code && let Some(name) = title(&nodes, has_colon, text) {
            self.check_header(&nodes, text);
            return self.heading(name, has_colon, text);
        }
        let is_key = first.is_name()
            && syntax::binds(&nodes, 1)
            && Name::at(first.span, text).role == Role::Other;
        let mut owner = self.owner(is_code, has_colon || is_key && !is_code);
        owner.tag = if is_code { JumpLabel::Either } else { syntax::tag(&nodes, text) };
        let scope = Scope { owner, ..top.clone() };
        if first.kind == TokenKind::Dash {
            self.part(&top, Break::Bullet);
        }
        let count = self.findings.len();
        if is_code || !self.take_flat_line(&nodes, &scope, text) {
            self.walk(&nodes, &scope, text);
        }
        let is_bare = last.is_none()
            && first.kind == TokenKind::Open(b'[')
            && !text.bytes(first.span).iter().any(u8::is_ascii_alphabetic);
        if is_bare && self.findings.len() == count && self.loose.is_none() {
            let fault = Fault::at(first.span, "these brackets hold neither a grid nor jumps")
                .help("a grid looks like [[-1,-1],[-1,3]], and jumps like [[4,14],[17,7]]");
            self.insert(
                first.span,
                Name::default(),
                What::Grid(Grid { board: Err(fault), is_marked: false }),
            );
        }
        self.part(&top, if has_colon { Break::Comma } else { Break::Line });
        if has_colon && scope.owner.is_code {
            let owner = Owner { list: first.span.end, is_code: true, ..Owner::default() };
            self.headings.push(Heading { indent, owner });
        }
    }

    /// What the headings above say of the line at hand. `is_sibling` if it ends one at its own
    /// indent. Code takes no name from a heading.
    pub(super) fn owner(&mut self, is_code: bool, is_sibling: bool) -> Owner {
        let indent = self.indent;
        self.headings.retain(|heading| {
            heading.indent < indent
                || heading.indent == indent && !heading.owner.is_code && !is_sibling
        });
        match self.headings.iter().rfind(|heading| !is_code || heading.indent < indent) {
            Some(heading) if is_code => {
                Owner { is_code, list: heading.owner.list, ..Owner::default() }
            }
            Some(heading) => heading.owner.clone(),
            None => Owner { is_code, list: self.branch, ..Owner::default() },
        }
    }

    pub(super) fn heading(&mut self, name: Name, has_colon: bool, text: &Text) {
        let above = self.owner(false, false);
        let is_numbered = is_numbered(&text.string(name.span));
        // `Ladders (2):` only counts or numbers its jumps, and a first `Board 1` names them.
        let has_digit = text.bytes(name.span).iter().any(u8::is_ascii_digit);
        let is_first = is_numbered && self.numerals.is_empty() && self.findings.is_empty();
        if has_digit && name.role != Role::Jumps && !is_first {
            self.clues.unread.push(name.span);
        }
        // A line such as `from to` or `ladder1:` goes on with the list above.
        let goes_on = matches!(name.role, Role::End(_) | Role::Neutral)
            && name.label.is_none()
            && above.label.is_some();
        let mut owner = if goes_on { above.clone() } else { self.owner(false, true) };
        if !goes_on && (name.role != Role::Jumps || name.is_plural()) {
            owner.list = name.span.start;
        }
        // A key of YAML names its numbers. So does `Scores`, after `Snakes` and their jumps.
        let is_key = has_colon && !text.string(name.span).trim().contains(' ');
        let follows_jumps =
            name.label.is_none() && above.label.is_some_and(|label| label != JumpLabel::Either);
        owner.label = name.label.or(owner.label);
        owner.other_word.take_if(|_| name.label.is_some());
        if name.role == Role::Measure
            || name.role == Role::Other && !is_numbered && (is_key || follows_jumps)
        {
            owner.other_word = Some(name.into());
        }
        self.headings.retain(|heading| heading.indent < self.indent);
        self.headings.push(Heading { indent: self.indent, owner });
    }

    pub(super) fn is_under_label(&self) -> bool {
        self.headings.last().is_some_and(|heading| heading.owner.label.is_some())
    }

    fn lone(&mut self, span: Span, number: Number, text: &Text) {
        let follows_one = self.findings.last().is_some_and(|last| {
            let between =
                text.bytes(Span { start: last.span.end.min(span.start), end: span.start });
            matches!(last.what, What::Lone(Number::Whole(1))) && between.trim_ascii().is_empty()
        });
        let what = if number == Number::Whole(-1) && (follows_one || span.start == 0) {
            What::Grid(Grid {
                board: Board::from_grid(&[[-1]]).map_err(Fault::of_text),
                is_marked: true,
            })
        } else {
            What::Lone(number)
        };
        self.part(&Scope::default(), Break::Line);
        self.preamble = None;
        self.push(span, Name::default(), what, text);
    }
}

/// The words of a line that only says what follows, such as `Ladders (2):` or `Board 2`.
fn title(nodes: &[Node], has_colon: bool, text: &Text) -> Option<Name> {
    let span = span_of(nodes);
    let words = &nodes[..nodes.len() - usize::from(has_colon)];
    let is_wording = |node: &Node| match node.kind {
        TokenKind::Number(_) | TokenKind::Arrow | TokenKind::Colon | TokenKind::String => false,
        TokenKind::Word => !text.bytes(node.span).first().is_some_and(u8::is_ascii_digit),
        _ => node.nodes().len() <= 1 && node.count_numbers() <= 1,
    };
    let count = words
        .iter()
        .filter(|node| node.is_name() || node.nodes().iter().any(Node::is_name))
        .count();
    let is_title =
        count > 0 && (has_colon || count <= MOST_WORDS_IN_TITLE) && words.iter().all(is_wording);
    (is_title || words.len() == 2 && is_numbered(&text.string(span))).then(|| Name::at(span, text))
}

/// Whether a title is one such as `Board 2` or `Level B:`.
pub(super) fn is_numbered(title: &str) -> bool {
    let title = title.trim_matches(['#', ':', ' ']).to_lowercase();
    title.split_once(' ').is_some_and(|(word, serial)| {
        ["board", "game", "level"].contains(&word)
            && (serial.len() == 1 || serial.parse::<u8>().is_ok())
    })
}

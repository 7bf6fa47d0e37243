//! The forms that have a reader of their own: board files, and a judge's input.
//!
//! A judge's input is refused unless it is named, since only the name settles its size and rules.

use std::ops::Range;

use super::error::Fault;
use super::find::Finder;
use super::find::finding::{Spelling, What};
use super::name::{Name, Role};
use super::parse::parser::Parser;
use super::parse::token::{Lexer, TokenKind};
use super::parse::tree::{Node, clauses};
use super::source::{Span, Text};
use super::{Format, judges};
use crate::message::message;
use crate::{Hint, Message};

/// The form is judged by this many bytes.
const HEAD: usize = 1 << 16;
const LONGEST_VALUE: usize = 1 << 8;
/// Keys that a board file has, and a bare list of jumps does not.
const FILE_KEYS: [&str; 4] = ["squares", "version", "columns", "rules"];

/// The start of a text.
struct Head {
    bytes: Vec<u8>,
    is_whole: bool,
}

/// The format of the text, given the one that the user named. `None` is for the tolerant reader.
pub(super) fn format(text: &mut Text, named: Option<Format>) -> Result<Option<Format>, Fault> {
    if named.is_some() {
        return Ok(named);
    }
    let start = text.offset();
    let ahead = text.ahead(HEAD + 1);
    let head =
        Head { bytes: ahead[..ahead.len().min(HEAD)].to_vec(), is_whole: ahead.len() <= HEAD };
    if memchr::memmem::find_iter(&head.bytes, b"lad[]")
        .any(|at| head.bytes.get(at + 5) != Some(&b'['))
    {
        return Ok(Some(Format::Gfg));
    }
    if head.bytes.starts_with(b"[[-1,") {
        return Ok(None);
    }
    if let Some(format) = head.board_file() {
        return Ok(Some(format));
    }
    let judges = judges::guess(&head.bytes, head.is_whole);
    if judges.is_empty() || head.is_plainly_a_board() {
        return Ok(None);
    }
    let first_line = memchr::memchr2(b'\n', b'\r', &head.bytes).unwrap_or(head.bytes.len());
    Err(unnamed_judge(&judges, Span { start, end: start + first_line as u64 }, &head))
}

fn unnamed_judge(judges: &[Format], span: Span, head: &Head) -> Fault {
    let names = crate::printable::joined(judges, " or ");
    let message =
        format!("this looks like input in the {names} layout, which has its own size and rules");
    let mut help = Message::from("pass ");
    for (index, judge) in judges.iter().enumerate() {
        help = help.and(if index == 0 { "" } else { " or " }).and(Hint::set_to("format", judge));
    }
    let as_list = super::Options { format: Some(Format::Jumps), ..Default::default() };
    let is_also_a_list =
        super::Reader::of_utf8("", &head.bytes[..], &as_list).is_ok_and(|list| list.only().is_ok());
    if is_also_a_list || !head.is_whole {
        help = help.and(message![
            "; or ",
            Hint::set_to("format", Format::Jumps),
            " if it is a plain list of jumps"
        ]);
    }
    Fault::at(span, message).help(help)
}

impl Head {
    fn lexer(&self) -> Lexer<'_> {
        Lexer::new(Text::new("", &self.bytes[..]))
    }

    fn finder(&self) -> Finder {
        let (mut finder, mut lexer) = (Finder::new(None), self.lexer());
        while finder.step(&mut lexer) {}
        finder
    }

    /// Whether it has labels, arrows, bracketed pairs or valid grids, as no judge's input does.
    fn is_plainly_a_board(&self) -> bool {
        let findings = self.finder().findings;
        let is_listed = findings.iter().filter_map(|finding| finding.list()).any(|list| {
            list.label().is_some()
                || list.doubt.is_some() && list.pairs().len() > 2
                || list.pairs.is_ok()
                    && (list.first.depth > 0 || list.spelling == Spelling::Explicit)
        });
        let mut parts = findings
            .iter()
            .filter(|finding| !matches!(finding.what, What::Lone(_) | What::Stray(_)))
            .peekable();
        let begins_with_grid = parts.peek().is_some_and(|first| first.board().is_some());
        is_listed
            || begins_with_grid
                && (!self.is_whole || parts.all(|finding| finding.board().is_some()))
    }

    fn board_file(&self) -> Option<Format> {
        let (mut parser, mut lexer) = (Parser::new(false), self.lexer());
        let statements = std::iter::from_fn(|| parser.statement(&mut lexer).ok().flatten());
        let statements: Vec<Vec<Node>> =
            statements.map(|statement| statement.nodes).filter(|nodes| !nodes.is_empty()).collect();
        let mut object = statements.first()?.iter().find(|node| !node.is_separator())?;
        if object.kind == TokenKind::Open(b'[') {
            object = object.nodes().iter().find(|node| !node.is_separator()).unwrap_or(object);
        }
        let text = &lexer.text;
        if object.kind == TokenKind::Open(b'{') {
            let is_quoted = |clause: &&[Node]| text.bytes(clause[0].span).starts_with(b"\"");
            let keys = clauses(object.nodes())
                .filter(is_quoted)
                .filter_map(|clause| Key::of(clause, TokenKind::Colon, text));
            let keys: Vec<Key> = keys.collect();
            // Two objects with lists are two boards, whose sizes are missing.
            let is_batch = statements.get(1).is_some_and(|next| next[0].kind == object.kind)
                && keys.iter().any(|key| key.name.role == Role::Jumps);
            return (is_batch || self.is_file(&keys)).then_some(Format::Json);
        }
        let keys: Vec<Key> = statements
            .iter()
            .filter_map(|nodes| match &nodes[..] {
                [section]
                    if section.kind == TokenKind::Open(b'[')
                        && text.bytes(section.span).trim_ascii() == b"[rules]" =>
                {
                    Some(Key { written: "rules".into(), name: Name::default(), is_grid: false })
                }
                _ => Key::of(nodes, TokenKind::Equals, text),
            })
            .collect();
        let has = |wanted: &str| keys.iter().any(|key| key.written == wanted);
        // Code may say `squares = 36` too, above a list that is not TOML.
        let is_toml = || {
            let document = String::from_utf8_lossy(&self.bytes);
            let document = super::file::without_fence(&document);
            // The start of a long file is sound up to where it is cut off.
            let is_at_cut =
                |fault: Range<usize>| !self.is_whole && fault.end + LONGEST_VALUE > document.len();
            let (_, errors) = toml::de::DeTable::parse_recoverable(document);
            errors.iter().all(|error| error.span().is_some_and(is_at_cut))
        };
        (self.is_file(&keys) && (has("rules") || is_toml())).then_some(Format::Toml)
    }

    fn is_file(&self, keys: &[Key]) -> bool {
        let has = |wanted: &str| keys.iter().any(|key| key.written == wanted);
        let is_known = |key: &Key| super::file::keys::KEYS.contains(&&*key.written);
        let has_list = keys.iter().any(|key| key.name.role == Role::Jumps);
        let lists_ends =
            keys.iter().any(|key| key.name.end().is_some() && key.name.key.ends_with('s'));
        if keys.iter().any(|key| key.is_grid) || lists_ends {
            return false;
        }
        // In a long file `squares` may come after the jumps.
        has("squares")
            || keys.iter().all(is_known)
                && (FILE_KEYS.into_iter().any(has)
                    || has_list && !self.is_whole && self.bytes.contains(&b'"'))
            || has("rules") && has("version")
    }
}

struct Key {
    written: String,
    name: Name,
    is_grid: bool,
}

impl Key {
    fn of(nodes: &[Node], sign: TokenKind, text: &Text) -> Option<Self> {
        let mut nodes = nodes.iter().filter(|node| !node.is_separator());
        let key = nodes.next().filter(|key| key.is_name())?;
        nodes.next().filter(|node| node.kind == sign)?;
        let written = text.string(key.span);
        let unquoted = serde_json::from_str(&written)
            .unwrap_or_else(|_| written.trim_matches('\'').to_owned());
        let written = unquoted.split('.').next().unwrap_or_default().to_owned();
        let name = Name::at(key.span, text);
        let is_grid = nodes
            .any(|value| value.is_group() && (name.role == Role::Board || written == "squares"));
        Some(Self { written, name, is_grid })
    }
}

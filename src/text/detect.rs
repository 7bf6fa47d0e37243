//! The forms that have a reader of their own: board files, and a judge's input.
//!
//! A judge's input is refused unless it is named, since only the name settles its size and rules.

use super::error::Fault;
use super::find::Finder;
use super::find::finding::What;
use super::name::{Name, Role};
use super::parser::Parser;
use super::source::{Span, Text};
use super::token::{Kind, Lexer};
use super::tree::{Node, clauses};
use super::{Format, judges};
use crate::message::message;
use crate::{Hint, Message};

/// The form is judged by this many bytes.
const HEAD: usize = 1 << 16;
/// Keys that a board file has, and a bare list of jumps does not.
const FILE_KEYS: [&str; 4] = ["squares", "version", "columns", "rules"];

/// The start of a text.
struct Head {
    bytes: Vec<u8>,
    is_whole: bool,
}

/// The format of the text, given the one that the user named. `None` is for the tolerant reader.
pub(super) fn format(text: &mut Text, named: Option<Format>) -> Result<Option<Format>, Fault> {
    if named.is_some_and(|format| format != Format::Gfg) {
        return Ok(named);
    }
    let start = text.offset();
    let ahead = text.ahead(HEAD + 1);
    let head =
        Head { bytes: ahead[..ahead.len().min(HEAD)].to_vec(), is_whole: ahead.len() <= HEAD };
    if named.is_some() {
        return Ok(named.filter(|_| !head.has_gfg_lists()));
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
        super::Reader::new("", &head.bytes[..], &as_list).is_ok_and(|list| list.only().is_ok());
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
        Lexer::new(Text::of("", &self.bytes))
    }

    fn finder(&self) -> Finder {
        let (mut finder, mut lexer) = (Finder::new(None), self.lexer());
        while finder.step(&mut lexer) {}
        finder
    }

    fn has_gfg_lists(&self) -> bool {
        self.finder().findings.iter().any(|finding| finding.name.is_gfg_list())
    }

    /// Whether it has labels, arrows, bracketed pairs or valid grids, as no judge's input does.
    fn is_plainly_a_board(&self) -> bool {
        use super::find::finding::Form::Lines;
        let findings = self.finder().findings;
        let is_listed = findings.iter().any(|finding| match &finding.what {
            What::List(list) => list.pairs.is_ok() && list.form != Lines,
            _ => finding.name.label.is_some() || finding.name.end().is_some(),
        });
        let mut parts = findings
            .iter()
            .filter(|finding| !matches!(finding.what, What::Lone(_) | What::Remark { .. }))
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
        if object.kind == Kind::Open(b'[') {
            object = object.nodes().iter().find(|node| !node.is_separator()).unwrap_or(object);
        }
        let text = &lexer.text;
        if object.kind == Kind::Open(b'{') {
            let is_quoted = |clause: &&[Node]| text.bytes(clause[0].span).starts_with(b"\"");
            let keys = clauses(object.nodes())
                .filter(is_quoted)
                .filter_map(|clause| Key::of(clause, Kind::Colon, text));
            return self.is_file(&keys.collect::<Vec<_>>()).then_some(Format::Json);
        }
        let keys: Vec<Key> = statements
            .iter()
            .filter_map(|nodes| match &nodes[..] {
                [section]
                    if section.kind == Kind::Open(b'[')
                        && text.bytes(section.span).trim_ascii() == b"[rules]" =>
                {
                    Some(Key { written: "rules".into(), name: Name::default(), is_grid: false })
                }
                _ => Key::of(nodes, Kind::Equals, text),
            })
            .collect();
        let has = |wanted: &str| keys.iter().any(|key| key.written == wanted);
        // Code may say `squares = 36` too, above a list that is not TOML.
        let is_toml = || {
            let document = String::from_utf8_lossy(&self.bytes);
            if self.is_whole {
                toml::de::DeTable::parse(super::file::without_fence(&document)).is_ok()
            } else {
                !document.contains([':', '(', '>', ';']) || has("version")
            }
        };
        (self.is_file(&keys) && (has("rules") || is_toml())).then_some(Format::Toml)
    }

    fn is_file(&self, keys: &[Key]) -> bool {
        let has = |wanted: &str| keys.iter().any(|key| key.written == wanted);
        let is_known = |key: &Key| super::file::keys::KEYS.contains(&&*key.written);
        let has_list = keys.iter().any(|key| key.name.role == Role::List);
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
    fn of(nodes: &[Node], sign: Kind, text: &Text) -> Option<Self> {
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

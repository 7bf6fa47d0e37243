//! Statements to findings: all that looks like a grid, a jump, a size or a rule.
//!
//! This module goes by shapes and names. What a text as a whole means is for `policy` to say.

mod cells;
mod code;
mod csv;
pub mod finding;
pub mod grid;
mod line;
pub mod list;
mod rows;
mod sheet;
mod value;

use super::Format;
use super::draft::{self, Label};
use super::error::Fault;
use super::name::{Name, Role};
use super::number::Number;
use super::source::{Span, Text};
use super::token::{Kind, Lexer};
use super::tree::{LINE_LOOKAHEAD, Node, Parser, Statement, span_of};
use crate::Board;
use code::Scope;
use finding::{Clues, Finding, Form, Grid, List, What};
use line::Sentence;

/// A text with more than this beside one board is no paste of a board.
const MOST_FINDINGS: usize = 1 << 20;

/// A statement with more is data or code, and has no jumps outside its brackets.
const MOST_SETTINGS_IN_A_LINE: usize = 100;

/// What begins a line.
enum Input {
    Statement(Statement),
    Table(csv::Header),
    /// A heading in Markdown, which the tokens take for a comment.
    Heading(Name),
    End,
}

/// A part of a problem page or a failed-test panel that speaks of a board, and is none.
#[derive(Clone, Copy, PartialEq)]
enum Aside {
    Explanation,
    Stdout,
}

#[derive(Default)]
pub struct Finder {
    format: Option<Format>,
    pub parser: Parser,
    pub findings: Vec<Finding>,
    pub clues: Clues,
    /// An input that was read to see whether a block of rows goes on.
    pending: Option<Input>,
    loose: Option<value::LooseRows>,
    /// The name of the lines that follow, as `Ladders:` gives it.
    heading: Name,
    /// `None` for a heading such as `## Ladders`, which holds however the lines are indented.
    heading_indent: Option<u64>,
    aside: Option<Aside>,
    /// Of the statement at hand: its span, its indent, and whether it is one key with its value.
    span: Span,
    indent: u64,
    has_one_number: bool,
    is_code: bool,
    /// How many things were found, whether or not they were merged into one finding.
    push_count: u64,
    last_grid_end: Option<u64>,
}

impl Finder {
    pub fn new(format: Option<Format>) -> Self {
        Self { format, parser: Parser::new(format == Some(Format::Grid)), ..Self::default() }
    }

    fn any_shape(&self) -> bool {
        self.format == Some(Format::Grid)
    }

    /// Reads a statement, a table or a block of rows. False once there is no more to find.
    pub fn step(&mut self, lexer: &mut Lexer) -> bool {
        let outcome = self.try_step(lexer);
        if !matches!(outcome, Ok(true)) {
            self.finish_loose_rows(&lexer.text);
        }
        outcome.unwrap_or_else(|fault| {
            self.insert(fault.span.unwrap_or_default(), Name::default(), What::Fatal(fault));
            false
        })
    }

    /// Whether it has read nothing that is not yet among the findings.
    pub fn is_settled(&self) -> bool {
        self.pending.is_none() && self.loose.is_none()
    }

    fn try_step(&mut self, lexer: &mut Lexer) -> Result<bool, Fault> {
        if self.findings.len() > MOST_FINDINGS {
            return Err(
                Fault::of_text("this text is too tangled to read").help("paste the board alone")
            );
        }
        let rows_before = self.loose.as_ref().map(|loose| loose.table.rows());
        let mut is_blank = false;
        match self.input(lexer)? {
            Input::End => return Ok(false),
            Input::Heading(name) => self.set_heading(name, None),
            Input::Table(header) => {
                let (span, pairs) = header.read(self.heading.kind(), &mut lexer.text)?;
                lexer.passed(Kind::Newline);
                let name = Name { label: Some(Label::Either), role: Role::List, ..Name::default() };
                self.push(span, name, What::List(List::new(Ok(pairs?), Form::Arrows)));
            }
            Input::Statement(statement) if self.is_aside(&statement.nodes, &lexer.text) => {}
            Input::Statement(statement) => {
                is_blank = statement.nodes.is_empty();
                let may_be_row = self.format != Some(Format::Jumps);
                let line = may_be_row.then(|| cells::Line::of(&statement.nodes, &lexer.text));
                match line.transpose()?.flatten().filter(|line| line.cells.len() > 1) {
                    Some(line) => {
                        self.finish_loose_rows(&lexer.text);
                        self.block(line, statement, lexer)?;
                    }
                    None => self.statement(statement, &lexer.text),
                }
            }
        }
        if let Some(loose) = &self.loose
            && rows_before == Some(loose.table.rows())
            && !(is_blank && loose.table.rows() < loose.table.width())
        {
            self.finish_loose_rows(&lexer.text);
        }
        Ok(true)
    }

    fn input(&mut self, lexer: &mut Lexer) -> Result<Input, Fault> {
        if let Some(input) = self.pending.take() {
            return Ok(input);
        }
        let start = lexer.text.offset();
        let at_line_start = lexer.at_line_start();
        let bytes = lexer.text.ahead(LINE_LOOKAHEAD);
        if at_line_start && self.format != Some(Format::Grid) {
            if let Some(header) = csv::header(bytes) {
                return Ok(Input::Table(header));
            }
            if let Some(length) = markdown_heading(bytes) {
                let span = Span { start, end: start + length as u64 };
                let name = Name::at(span, &lexer.text);
                if name.role == Role::List
                    || self.heading.role == Role::List && self.heading_indent.is_none()
                {
                    lexer.text.advance(length);
                    lexer.saw_comment = true;
                    return Ok(Input::Heading(if name.role == Role::List {
                        name
                    } else {
                        Name::default()
                    }));
                }
            }
        }
        Ok(self.parser.statement(lexer)?.map_or(Input::End, Input::Statement))
    }

    fn set_heading(&mut self, name: Name, indent: Option<u64>) {
        self.heading = name;
        self.heading_indent = indent;
    }

    /// Whether the statement is in the explanation of a grid, or among a solution's prints.
    fn is_aside(&mut self, nodes: &[Node], text: &Text) -> bool {
        let first = nodes.iter().take(3).find(|node| node.kind == Kind::Word);
        let word = first.map(|word| text.string(word.span).to_lowercase()).unwrap_or_default();
        match &*word {
            "stdout" if nodes.len() <= 2 => self.aside = Some(Aside::Stdout),
            "explanation" if self.last_grid_end.is_some() => self.aside = Some(Aside::Explanation),
            "input" | "output" | "expected" | "example" | "case" => self.aside = None,
            _ => {}
        }
        let has_grid =
            || nodes.iter().any(|node| node.is_minus_one() || grid::holds_minus_one(node));
        if self.aside == Some(Aside::Explanation) && first.is_none() && has_grid() {
            self.aside = None;
        }
        self.aside == Some(Aside::Stdout) || self.aside.is_some() && !has_grid()
    }

    fn statement(&mut self, statement: Statement, text: &Text) {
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
        self.is_code = is_code(&nodes);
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
        if used.len() <= MOST_SETTINGS_IN_A_LINE {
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
        for (span, size) in line::take_sizes(&mut pieces, text) {
            self.push(span, Name { role: Role::Size, ..Name::default() }, What::Size(size));
        }
        line::drop_counts(&mut pieces, text);
        if let Some(name) = line::heading(&pieces).filter(|_| !has_value && !is_code) {
            return self.set_heading(name, Some(self.indent));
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
    fn holds_an_end(&self, name: &Name, value: &[Node]) -> bool {
        let is_under_list = self.heading.role == Role::List
            && self.heading_indent.is_none_or(|outer| self.indent > outer);
        self.has_one_number
            && matches!(value, [value] if value.is_number())
            && name.end().is_some()
            && (is_under_list
                || name.has_word(&["from", "to"])
                || name.has_word(&["ladder", "snake"]))
    }

    fn follows_grid(&self) -> bool {
        self.last_grid_end.is_some_and(|end| end > self.span.start)
    }

    fn push(&mut self, span: Span, name: Name, mut what: What) {
        self.push_count += 1;
        // A long list may have a line for each jump, and is still one finding.
        if let What::List(List { pairs: Ok(more), form, .. }) = &mut what
            && let Some(Finding { span: so_far, name: last_name, what: What::List(last) }) =
                self.findings.last_mut()
            && let Ok(pairs) = &mut last.pairs
            && (*form, name.role) == (last.form, last_name.role)
            && *form != Form::Literal
            && (name.span == last_name.span
                || name.role == Role::List && !name.is_plural && !last_name.is_plural
                || name.key == last_name.key && *form == Form::Entries)
            && draft::check_length(pairs).is_ok()
        {
            if name.label != last_name.label && last_name.kind() != Label::Either {
                for pair in pairs.iter_mut() {
                    *pair = pair.labelled(last_name.kind());
                }
                last_name.label = Some(Label::Either);
            }
            pairs.extend(more.iter().map(|pair| pair.labelled(name.kind())));
            so_far.end = span.end;
            return;
        }
        self.insert(span, name, what);
    }

    /// Keeps the findings in the order of the text, though loose rows are found late.
    fn insert(&mut self, span: Span, name: Name, what: What) {
        let is_grid = matches!(what, What::Grid(_));
        let later = self
            .findings
            .iter()
            .rev()
            .take_while(|found| is_grid && found.span.start >= span.end)
            .count();
        if matches!(&what, What::Grid(grid) if grid.is_marked) {
            self.last_grid_end = Some(span.end);
        }
        self.findings.insert(self.findings.len() - later, Finding { span, name, what });
    }
}

/// The length of a short line that begins with `#`.
fn markdown_heading(bytes: &[u8]) -> Option<usize> {
    const MOST_WORDS: usize = 3;
    let length = bytes.iter().take(LINE_LOOKAHEAD).position(|byte| b"\r\n".contains(byte))?;
    let line = bytes[..length].trim_ascii_start().strip_prefix(b"#")?;
    let words =
        line.split(|&byte| byte == b' ').filter(|word| word.iter().any(u8::is_ascii_alphabetic));
    (words.count() <= MOST_WORDS || line.starts_with(b"#")).then_some(length)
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

//! Statements to findings: all that looks like a grid, a jump, a size or a rule.
//!
//! This module goes by shapes and names. What a text as a whole means is for `policy` to say.

mod cells;
mod code;
mod csv;
pub(super) mod finding;
pub(super) mod grid;
mod line;
pub(super) mod list;
mod rows;
mod sheet;
mod size;
mod statement;
mod switch;
mod value;
mod vectors;

use super::Format;
use super::draft::{self, Label};
use super::error::Fault;
use super::name::{Name, Role};
use super::parser::{LINE_LOOKAHEAD, Parser, Statement};
use super::source::{Span, Text};
use super::token::{Kind, Lexer};
use super::tree::Node;
use finding::{Clues, Finding, Form, List, What};

/// A text with more than this beside one board is no paste of a board.
const MOST_FINDINGS: usize = 1 << 20;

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
pub(super) struct Finder {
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
    switch: switch::Switch,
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
    pub(super) fn new(format: Option<Format>) -> Self {
        Self { format, parser: Parser::new(format == Some(Format::Grid)), ..Self::default() }
    }

    fn any_shape(&self) -> bool {
        self.format == Some(Format::Grid)
    }

    /// Reads a statement, a table or a block of rows. False once there is no more to find.
    pub(super) fn step(&mut self, lexer: &mut Lexer) -> bool {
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
    pub(super) fn is_settled(&self) -> bool {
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
            Input::Statement(statement) if self.take_shape(&statement.nodes, &lexer.text) => {}
            Input::Statement(statement) if self.take_indexed(&statement.nodes, &lexer.text) => {}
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
            self.size_in_macro(bytes);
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

//! Statements to findings: all that looks like a grid, a jump, a size or a rule.
//!
//! Start at `Finder::step`. This module goes by shapes and names. What a text as a whole
//! means is for `policy` to say.

mod csv;
pub(super) mod finding;
mod flat;
pub(super) mod grids;
pub(super) mod numeral;
mod runs;
mod settings;
mod statement;
mod syntax;
mod unread;
mod walk;

use super::Format;
use super::draft::JumpLabel;
use super::error::Fault;
use super::name::{Name, Role};
use super::parse::parser::{LINE_LOOKAHEAD, Parser, Statement};
use super::parse::token::{Lexer, TokenKind};
use super::parse::tree::Node;
use super::source::{Span, Text};
use finding::{Clues, Finding, What};
use grids::{brackets, cells, nested};
use numeral::{Gap, Numeral, Owner};
use walk::Scope;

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
    loose: Option<brackets::LooseRows>,
    headings: Vec<statement::Heading>,
    aside: Option<Aside>,
    /// The numbers in which runs have yet to be looked for, and the gap since the last.
    numerals: Vec<Numeral>,
    gap: Gap,
    /// Where the last line such as `#else` begins.
    branch: u64,
    /// Of the statement at hand.
    indent: u64,
    is_markup: bool,
    /// Where the lines end that could all be a title, until another comes.
    preamble: Option<u64>,
    has_grid: bool,
}

impl Finder {
    pub(super) fn new(format: Option<Format>) -> Self {
        let gap = Gap { strongest: numeral::Break::Line, ..Gap::default() };
        let parser = Parser::new(format == Some(Format::Grid));
        Self { format, gap, parser, preamble: Some(0), ..Self::default() }
    }

    fn any_shape(&self) -> bool {
        self.format == Some(Format::Grid)
    }

    /// Reads a statement, a table or a block of rows. False once there is no more to find.
    pub(super) fn step(&mut self, lexer: &mut Lexer) -> bool {
        let outcome = self.try_step(lexer);
        if !matches!(outcome, Ok(true)) {
            self.finish_loose_rows(&lexer.text);
            self.find_runs(&lexer.text);
        }
        outcome.unwrap_or_else(|fault| {
            self.insert(fault.span.unwrap_or_default(), Name::default(), What::Fatal(fault));
            false
        })
    }

    /// Whether no grid is partly read.
    pub(super) fn is_settled(&self) -> bool {
        self.loose.is_none()
    }

    /// Forgets all that was read, since another scanner has gone over it.
    pub(super) fn clear(&mut self) {
        self.findings.clear();
        self.pending = None;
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
            Input::Heading(name) => self.heading(name, false, &lexer.text),
            Input::Table(header) => {
                self.clues.title.end = self.preamble.take().unwrap_or(self.clues.title.end);
                let owner = self.owner(false, false);
                let (span, pairs) =
                    header.read(owner.label.unwrap_or_default(), &mut lexer.text)?;
                lexer.passed(TokenKind::Newline);
                let owner =
                    Owner { label: Some(JumpLabel::Either), list: span.start, ..Owner::default() };
                self.add_list(span, Ok(pairs?), &Scope { owner, ..Scope::default() }, &lexer.text);
            }
            Input::Statement(statement) if self.is_aside(&statement.nodes, &lexer.text) => {
                self.leave(&statement.nodes)
            }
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
                let name = Name::at(Span { start, end: start + length as u64 }, &lexer.text);
                let is_numbered = statement::is_numbered(&lexer.text.string(name.span));
                if name.role == Role::Jumps
                    || self.is_under_label() && lexer.text.bytes(name.span).starts_with(b"##")
                    || is_numbered
                {
                    lexer.text.advance(length);
                    lexer.saw_comment = true;
                    return Ok(Input::Heading(name));
                }
            }
        }
        Ok(self.parser.statement(lexer)?.map_or(Input::End, Input::Statement))
    }

    /// Whether the statement is in the explanation of a grid, or among a solution's prints.
    fn is_aside(&mut self, nodes: &[Node], text: &Text) -> bool {
        let first = nodes.iter().take(3).find(|node| node.kind == TokenKind::Word);
        let word = first.map(|word| text.string(word.span).to_lowercase()).unwrap_or_default();
        match &*word {
            "stdout" if nodes.len() <= 2 => self.aside = Some(Aside::Stdout),
            "explanation" if self.has_grid => self.aside = Some(Aside::Explanation),
            "input" | "output" | "expected" | "example" | "case" => self.aside = None,
            _ => {}
        }
        let has_grid =
            || nodes.iter().any(|node| node.is_minus_one() || nested::holds_minus_one(node));
        if self.aside == Some(Aside::Explanation) && first.is_none() && has_grid() {
            self.aside = None;
        }
        self.aside == Some(Aside::Stdout) || self.aside.is_some() && !has_grid()
    }

    /// Leaves the numbers in these nodes unread.
    fn leave(&mut self, nodes: &[Node]) {
        self.clues
            .unread
            .extend(nodes.iter().find(|node| node.count_numbers() > 0).map(|node| node.span));
    }

    /// Adds a finding that no run of items can cross.
    fn push(&mut self, span: Span, name: Name, what: What, text: &Text) {
        self.find_runs(text);
        self.insert(span, name, what);
    }

    /// Keeps the findings in the order of the text, though some are found late.
    fn insert(&mut self, span: Span, name: Name, what: What) {
        self.has_grid |= matches!(&what, What::Grid(grid) if grid.is_marked || grid.board.is_ok());
        let place = self.findings.partition_point(|found| found.span.start <= span.start);
        self.findings.insert(place, Finding { span, name, what });
    }
}

/// The length of a short line that begins with `#`.
fn markdown_heading(bytes: &[u8]) -> Option<usize> {
    const MOST_WORDS: usize = 3;
    let length = bytes.iter().take(LINE_LOOKAHEAD).position(|byte| b"\r\n".contains(byte))?;
    let line = bytes[..length]
        .trim_ascii_start()
        .strip_prefix(b"#")
        .filter(|line| !line.starts_with(b"define "))?;
    let words =
        line.split(|&byte| byte == b' ').filter(|word| word.iter().any(u8::is_ascii_alphabetic));
    (words.count() <= MOST_WORDS || line.starts_with(b"#")).then_some(length)
}

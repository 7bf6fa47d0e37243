//! Jump lists: dictionaries, pairs, arrows or two columns, perhaps under labels.
//!
//! Each line is surveyed, and then read as a heading, a row of a table, or a statement that runs
//! until its brackets close. A number that is no part of a jump is refused, or named in a note.

mod pairing;
mod size;
mod statement;
mod survey;
pub mod words;

use super::draft::{Label, Placed};
use super::error::ReadError;
use super::source::Span;
use super::token::{Kind, Lexer, Token};
use super::{Options, Setup};
use crate::Hint;
use crate::Rules;
use crate::message::message;
use pairing::{Pairing, pair_help};
use size::Size;
use survey::{Field, Survey};
use words::Meaning;

struct List<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    pairs: Pairing,
    size: Size,
    notes: Vec<crate::Message>,
    /// Whether the text labels its lists, so that numbers under other names are no jumps.
    is_labelled: bool,
    /// Otherwise, the name under which the first jump stood.
    own_name: Option<String>,
    /// The two columns that a header names, and how many it has.
    header: Option<[usize; 3]>,
    count: Option<Placed>,
}

pub fn read(lexer: &mut Lexer, options: &Options) -> Result<Setup, ReadError> {
    lexer.text.rest()?;
    let (is_labelled, mut pairs) = (survey::labels_a_list(lexer)?, Pairing::default());
    pairs.allows_runs = options.format.is_some();
    let mut list = List {
        lexer,
        pairs,
        size: Size::default(),
        notes: Vec::new(),
        is_labelled,
        own_name: None,
        header: None,
        count: None,
    };
    let mut bracketed = false;
    while !list.lexer.text.ahead(1).is_empty() {
        bracketed |= list.line()?;
    }
    let List { lexer, pairs: Pairing { draft, .. }, mut notes, size, count, .. } = list;
    let text = &mut lexer.text;
    let may_be_empty = size.squares.is_some()
        || bracketed && (options.format.is_some() || options.squares.is_some());
    if draft.len() == 0 && !may_be_empty {
        return Err(super::reader::no_board(text));
    }
    if let Some(count) = count.filter(|count| count.value != draft.len() as u64) {
        let message = format!("this count is {}, but the list has {}", count.value, draft.len());
        return Err(text.error(count.span, message).help(pair_help()));
    }
    let board = options.shape(draft, size.squares, size.columns, &mut notes, text)?;
    Ok(Setup { name: None, board, rules: Rules::default(), notes })
}

impl List<'_, '_> {
    /// Reads a line, and on until its brackets close. True if it had any.
    fn line(&mut self) -> Result<bool, ReadError> {
        if let Some(label) = survey::markdown_heading(self.lexer.text.ahead(64)) {
            self.pairs.label = label;
        }
        let survey = survey::line(self.lexer)?;
        if let Some((Meaning::Shape(rows, columns), span)) = survey.shape {
            self.size.set_shape(rows, columns, span);
        }
        if survey.has_bracket || survey.has_setting || !self.plain_line(&survey)? {
            self.statement(&survey)?;
        }
        Ok(survey.has_bracket)
    }

    /// Reads a heading, a title, a count or a row under a header. False for any other line.
    fn plain_line(&mut self, survey: &Survey) -> Result<bool, ReadError> {
        let has_begun = self.pairs.draft.len() > 0 || self.header.is_some();
        let text = &mut self.lexer.text;
        if survey.numbers == 0 {
            self.pairs.label = survey.label.unwrap_or(self.pairs.label);
            if let [(first, end), (second, _)] = survey.ends().collect::<Vec<_>>()[..] {
                (self.pairs.first_column, self.header) =
                    (Some(end), Some([first, second, survey.fields.len()]));
            }
        } else if let Some([first, second, _]) =
            self.header.filter(|header| header[2] == survey.fields.len())
            && let (Field::Number(first), Field::Number(second)) =
                (survey.fields[first], survey.fields[second])
            && survey.cells() < 4
        {
            let label = self.pairs.label;
            self.pairs.label = survey.label.unwrap_or(label);
            self.pairs.number(first, text).and_then(|()| self.pairs.number(second, text))?;
            self.pairs.label = label;
            self.pairs.line_break();
        } else if let [Field::End(_), Field::Number(first), Field::Number(_), ..] =
            survey.fields[..]
        {
            return Err(text
                .error(first.span, "starts and ends in separate rows cannot be read")
                .help(pair_help()));
        } else if survey.is_title(has_begun)
            && !(self.is_labelled && has_begun && survey.label.is_none())
        {
            let span = self.skip_line()?;
            let names_kind = survey.label.is_some_and(|label| label != Label::Either);
            if if names_kind { survey.numbers >= 2 } else { has_begun } {
                return Err(self
                    .lexer
                    .text
                    .error(span, "this line is neither a jump nor a title")
                    .help(pair_help()));
            }
            self.pairs.label = survey.label.unwrap_or(self.pairs.label);
            self.note(span, "is taken for a title, not for a jump or a size");
            return Ok(true);
        } else if let [Field::Number(count)] = survey.fields[..]
            && self.pairs.allows_runs
            && !has_begun
            && self.count.is_none()
        {
            self.count = Some(Placed::of(count, text)?);
        } else {
            return Ok(false);
        }
        self.skip_line().map(|_| true)
    }

    fn skip_line(&mut self) -> Result<Span, ReadError> {
        let mut span = self.lexer.peek()?.span;
        loop {
            match self.lexer.next()? {
                Token { kind: Kind::Newline | Kind::End, .. } => return Ok(span),
                token => span = span.through(token.span),
            }
        }
    }

    fn note(&mut self, span: Span, remark: &str) {
        const MOST: usize = 3;
        if self.notes.len() <= MOST {
            let note = format!("`{}` {remark}", self.lexer.text.quote(span));
            self.notes.push(if self.notes.len() < MOST {
                note.into()
            } else {
                message!["more numbers are passed over; ", Hint::WriteFile, " shows what was read"]
            });
        }
    }
}

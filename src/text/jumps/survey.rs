//! A first look at a line outside brackets, to tell jumps from titles and headings.

use super::words::{self, End, Meaning};
use crate::text::draft::Label;
use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

#[derive(Default)]
pub struct Survey {
    pub numbers: usize,
    /// Arrows, and the word `to`, between two numbers.
    pub arrows: usize,
    pub has_arrow: bool,
    pub has_bracket: bool,
    /// A word such as `6x6`.
    pub shape: Option<(Meaning, Span)>,
    pub has_sign: bool,
    pub assigns: bool,
    /// Whether a word or sign has no place in a list.
    pub has_unknown: bool,
    /// Whether it sets the size or a rule.
    pub has_setting: bool,
    pub label: Option<Label>,
    /// Whether all labels follow the numbers, as in a column of kinds.
    pub label_trails: bool,
    /// The first cells of the line, as a table would split it.
    pub fields: Vec<Field>,
}

#[derive(Clone, Copy)]
pub enum Field {
    Blank,
    Number(Token),
    /// A column's name, such as `from` or `Start square`.
    End(End),
    Text,
}

impl Survey {
    /// The columns that name an end of a jump.
    pub fn ends(&self) -> impl Iterator<Item = (usize, End)> {
        self.fields.iter().enumerate().filter_map(|(column, field)| match field {
            Field::End(end) => Some((column, *end)),
            _ => None,
        })
    }

    /// Whether it has words and numbers, and nothing that joins the numbers into a jump.
    pub fn is_title(&self, has_begun: bool) -> bool {
        let may_be_pair = self.has_sign && (has_begun || self.numbers == 2);
        self.has_unknown && self.arrows == 0 && !self.assigns && self.cells() == 0 && !may_be_pair
    }

    /// The numbers that have a cell to themselves.
    pub fn cells(&self) -> usize {
        self.fields.iter().filter(|field| matches!(field, Field::Number(_))).count()
    }

    fn add_to_field(&mut self, token: Token, meaning: Meaning) {
        const MOST_FIELDS: usize = 64;
        let full = self.fields.len() == MOST_FIELDS;
        let Some(field) = self.fields.last_mut().filter(|_| !full) else { return };
        match (token.kind, meaning, *field) {
            (Kind::Separator(_), ..) => self.fields.push(Field::Blank),
            (Kind::Word, Meaning::End(end), Field::End(_)) => self.fields.push(Field::End(end)),
            (Kind::Word, Meaning::End(end), _) => *field = Field::End(end),
            (Kind::Number(_), _, Field::Blank) => *field = Field::Number(token),
            (_, _, Field::End(_)) => {}
            _ => *field = Field::Text,
        }
    }
}

/// Looks as far as the line's end or its first bracket, and reads nothing.
pub fn line(lexer: &mut Lexer) -> Result<Survey, ReadError> {
    let first = lexer.peek()?;
    let mut survey = Survey { label_trails: true, fields: vec![Field::Blank], ..Survey::default() };
    let mut last_meaning = Meaning::Unknown;
    loop {
        let token = lexer.next()?;
        let after_number = matches!(token.previous, Kind::Number(_));
        match token.kind {
            Kind::Newline | Kind::End => break,
            Kind::Open(_) => {
                survey.has_bracket = true;
                break;
            }
            Kind::Number(_) => survey.numbers += 1,
            Kind::Arrow => (survey.arrows, survey.has_arrow) = (survey.arrows + 1, true),
            Kind::Colon | Kind::Equals => {
                survey.has_sign = true;
                survey.assigns |= token.kind == Kind::Equals;
                survey.has_setting |= token.previous == Kind::Word
                    && matches!(last_meaning, Meaning::Squares | Meaning::Columns | Meaning::Rule);
            }
            Kind::Other(b'/') => survey.has_unknown = true,
            Kind::Word => {
                last_meaning = words::meaning_at(&lexer.word(token), token);
                match last_meaning {
                    Meaning::List(label) => {
                        survey.label = words::merge(survey.label, label);
                        survey.label_trails &= survey.numbers > 0;
                    }
                    Meaning::End(End::To) if after_number => survey.arrows += 1,
                    Meaning::End(_) | Meaning::Filler => {}
                    Meaning::Shape(..) => survey.shape = Some((last_meaning, token.span)),
                    _ => survey.has_unknown = true,
                }
            }
            _ => {}
        }
        survey.add_to_field(token, last_meaning);
    }
    lexer.unread(first);
    Ok(survey)
}

/// The label of a line such as `## Snakes`, which the tokens take for a comment.
pub fn markdown_heading(bytes: &[u8]) -> Option<Label> {
    let line = bytes[..bytes.len().min(64)]
        .trim_ascii_start()
        .strip_prefix(b"#")?
        .split(|byte| b"\r\n".contains(byte))
        .next()?;
    let words = String::from_utf8_lossy(line).to_lowercase();
    match words::meaning(words.trim_matches(|c: char| !c.is_alphabetic())) {
        Meaning::List(label) if words.split_whitespace().count() <= 3 => Some(label),
        _ => Some(Label::Either),
    }
}

/// Whether a label stands before the first jump of some list. Reads nothing.
pub fn labels_a_list(lexer: &mut Lexer) -> Result<bool, ReadError> {
    let start = lexer.text.offset();
    let mut is_fresh = false;
    let found = loop {
        let token = lexer.next()?;
        match token.kind {
            Kind::End => break false,
            Kind::Word => {
                is_fresh |= matches!(words::meaning(&lexer.word(token)), Meaning::List(_))
            }
            Kind::Colon | Kind::Equals | Kind::Other(b'.' | b'<')
                if is_fresh && token.previous == Kind::Word =>
            {
                break true;
            }
            Kind::Equals if is_fresh => break true,
            Kind::Newline => is_fresh = false,
            _ => {}
        }
    };
    lexer.text.rewind(start);
    lexer.passed(Kind::Newline);
    Ok(found)
}

//! A first look at a line outside brackets, to tell jumps from titles and headings.

use super::words::{self, End, Meaning};
use crate::read::draft::Label;
use crate::read::error::ReadError;
use crate::read::token::{Kind, Lexer, Token};

#[derive(Default)]
pub struct Survey {
    pub numbers: usize,
    /// Arrows, and the word `to`, between two numbers.
    pub arrows: usize,
    pub has_bracket: bool,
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
            Kind::Arrow => survey.arrows += 1,
            Kind::Colon | Kind::Equals => {
                survey.has_sign = true;
                survey.assigns |= token.kind == Kind::Equals;
                survey.has_setting |= token.previous == Kind::Word
                    && matches!(last_meaning, Meaning::Squares | Meaning::Columns | Meaning::Rule);
            }
            Kind::Other(b'/') => survey.has_unknown = true,
            Kind::Word => {
                last_meaning = words::meaning(&lexer.word(token));
                match last_meaning {
                    Meaning::List(label) => {
                        survey.label = words::merge(survey.label, label);
                        survey.label_trails &= survey.numbers > 0;
                    }
                    Meaning::End(End::To) if after_number => survey.arrows += 1,
                    Meaning::End(_) | Meaning::Filler => {}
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

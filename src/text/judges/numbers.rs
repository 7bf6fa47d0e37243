//! A judge's input as a stream of whole numbers, without the titles of a problem page.

use std::collections::VecDeque;

use crate::text::draft::Placed;
use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer};

/// The numbers of a text, each with whether it begins a line.
#[derive(Default)]
pub struct Numbers {
    ahead: VecDeque<(Placed, bool)>,
    pub last: Option<Span>,
    /// Whether the first line holds more than its counts, so that lines mean nothing.
    pub flat: Option<bool>,
    ended: bool,
}

impl Numbers {
    pub fn peek(
        &mut self,
        index: usize,
        lexer: &mut Lexer,
    ) -> Result<Option<(Placed, bool)>, ReadError> {
        let mut begins_line = self.last.is_none() && self.ahead.is_empty();
        while self.ahead.len() <= index && !self.ended {
            let token = lexer.next()?;
            match token.kind {
                Kind::Number(_) => {
                    self.ahead.push_back((Placed::of(token, &mut lexer.text)?, begins_line));
                    begins_line = false;
                }
                Kind::Newline => begins_line = true,
                Kind::End => self.ended = true,
                Kind::Word if begins_line => {
                    self.pass_words(lexer.word(token), token.span, lexer)?
                }
                Kind::Word if lexer.word(token) == "arr" => {}
                Kind::Separator(_)
                | Kind::Open(_)
                | Kind::Close(_)
                | Kind::Equals
                | Kind::Arrow => {}
                _ => {
                    let message =
                        format!("expected a number, not `{}`", lexer.text.quote(token.span));
                    return Err(lexer
                        .text
                        .error(token.span, message)
                        .help("a judge's input holds whole numbers alone"));
                }
            }
        }
        Ok(self.ahead.get(index).copied())
    }

    /// Passes a title such as `Sample Input 0` or a label such as `N =`. `Output` ends the input.
    fn pass_words(
        &mut self,
        first: String,
        span: Span,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        let ends_input = |word: &str| matches!(word, "output" | "explanation");
        self.ended = ends_input(&first);
        loop {
            let token = lexer.next()?;
            match token.kind {
                Kind::Word => self.ended |= ends_input(&lexer.word(token)),
                Kind::Equals => return Ok(()),
                Kind::Newline | Kind::End => {
                    lexer.unread(token);
                    break;
                }
                _ => {}
            }
        }
        if self.ended || self.last.is_none() && self.ahead.is_empty() {
            return Ok(());
        }
        Err(lexer
            .text
            .error(span, "expected a number here")
            .help("a judge's input holds whole numbers alone"))
    }

    pub fn take(&mut self, lexer: &mut Lexer) -> Result<Option<(Placed, bool)>, ReadError> {
        let next = self.peek(0, lexer)?;
        self.ahead.pop_front();
        self.last = next.map(|next| next.0.span).or(self.last);
        Ok(next)
    }

    /// How many numbers are left on the line at hand, counting to five at most.
    pub fn line_width(&mut self, lexer: &mut Lexer) -> Result<usize, ReadError> {
        let mut width = 0;
        while width < 5 && self.peek(width, lexer)?.is_some_and(|next| width == 0 || !next.1) {
            width += 1;
        }
        Ok(width)
    }

    /// Whether the next two numbers each have a line to themselves, and the next line has several.
    pub fn has_two_lone_lines(&mut self, lexer: &mut Lexer) -> Result<bool, ReadError> {
        self.peek(3, lexer)?;
        Ok(self.ahead.iter().map(|number| number.1).take(4).eq([true, true, true, false]))
    }

    /// Whether a comma alone joins the next two numbers.
    pub fn has_comma(&mut self, lexer: &mut Lexer) -> Result<bool, ReadError> {
        let (Some(first), Some(second)) = (self.peek(0, lexer)?, self.peek(1, lexer)?) else {
            return Ok(false);
        };
        Ok(lexer.text.bytes(Span { start: first.0.span.end, end: second.0.span.start }) == b",")
    }
}

//! A judge's input as a stream of whole numbers, without the titles of a problem page.

use std::collections::VecDeque;

use crate::text::draft::Placed;
use crate::text::error::Fault;
use crate::text::number::Number;
use crate::text::parse::token::{Lexer, TokenKind};
use crate::text::source::Span;

/// More numbers than any line of counts has.
pub(super) const WIDEST_LINE: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Item {
    pub number: Placed,
    pub begins_line: bool,
}

#[derive(Default)]
pub(super) struct Numbers {
    ahead: VecDeque<Item>,
    pub last: Option<Span>,
    /// Whether the first line holds more than its counts, so that lines mean nothing.
    pub flat: Option<bool>,
    pub allows_fractions: bool,
    ended: bool,
}

impl Numbers {
    pub(super) fn peek(&mut self, index: usize, lexer: &mut Lexer) -> Result<Option<Item>, Fault> {
        let mut begins_line = self.last.is_none() && self.ahead.is_empty();
        while self.ahead.len() <= index && !self.ended {
            let token = lexer.next()?;
            match token.kind {
                // A die's chances are read by `take_line`. Here they only mark where a line begins.
                TokenKind::Number(Number::Fraction) if self.allows_fractions => {
                    let number = Placed { value: u64::MAX, span: token.span };
                    self.ahead.push_back(Item { number, begins_line });
                    begins_line = false;
                }
                TokenKind::Number(number) => {
                    let number = Placed::of(number, token.span, &lexer.text)?;
                    self.ahead.push_back(Item { number, begins_line });
                    begins_line = false;
                }
                TokenKind::Newline => begins_line = true,
                TokenKind::End => self.ended = true,
                TokenKind::Word if begins_line => {
                    self.pass_words(lexer.word(token), token.span, lexer)?
                }
                TokenKind::Word if lexer.word(token) == "arr" => {}
                TokenKind::Separator(_)
                | TokenKind::Open(_)
                | TokenKind::Close(_)
                | TokenKind::Equals
                | TokenKind::Arrow => {}
                _ => {
                    let message =
                        format!("expected a number, not `{}`", lexer.text.quote(token.span));
                    return Err(Fault::at(token.span, message)
                        .help("a judge's input holds whole numbers alone"));
                }
            }
        }
        Ok(self.ahead.get(index).copied())
    }

    /// Passes a title such as `Sample Input 0` or a label such as `N =`. `Output` ends the input.
    fn pass_words(&mut self, first: String, span: Span, lexer: &mut Lexer) -> Result<(), Fault> {
        let ends_input = |word: &str| matches!(word, "output" | "explanation" | "출력");
        self.ended = ends_input(&first);
        loop {
            let token = lexer.next()?;
            match token.kind {
                TokenKind::Word => self.ended |= ends_input(&lexer.word(token)),
                TokenKind::Equals => return Ok(()),
                TokenKind::Newline | TokenKind::End => {
                    lexer.unread(token);
                    break;
                }
                _ => {}
            }
        }
        if self.ended || self.last.is_none() && self.ahead.is_empty() {
            return Ok(());
        }
        Err(Fault::at(span, "expected a number here")
            .help("a judge's input holds whole numbers alone"))
    }

    pub(super) fn take(&mut self, lexer: &mut Lexer) -> Result<Option<Item>, Fault> {
        let next = self.peek(0, lexer)?;
        self.ahead.pop_front();
        self.last = next.map(|next| next.number.span).or(self.last);
        Ok(next)
    }

    /// The span of the next line, which may hold fractions.
    pub(super) fn take_line(&mut self, lexer: &mut Lexer) -> Result<Span, Fault> {
        if let Some(first) = self.ahead.front() {
            lexer.text.rewind(first.number.span.start);
            self.ahead.clear();
            self.ended = false;
        }
        let mut token = lexer.next()?;
        while token.kind == TokenKind::Newline {
            token = lexer.next()?;
        }
        let mut line = token.span;
        while !matches!(lexer.peek()?.kind, TokenKind::Newline | TokenKind::End) {
            line = line.through(lexer.next()?.span);
        }
        self.last = Some(line);
        Ok(line)
    }

    /// How many numbers are left on the line at hand, counting to `WIDEST_LINE` at most.
    pub(super) fn line_width(&mut self, lexer: &mut Lexer) -> Result<usize, Fault> {
        let mut width = 0;
        while width < WIDEST_LINE
            && self.peek(width, lexer)?.is_some_and(|next| width == 0 || !next.begins_line)
        {
            width += 1;
        }
        Ok(width)
    }

    /// Whether the next two numbers each have a line to themselves, and the next line has several.
    pub(super) fn has_two_lone_lines(&mut self, lexer: &mut Lexer) -> Result<bool, Fault> {
        self.peek(3, lexer)?;
        Ok(self.ahead.iter().map(|item| item.begins_line).take(4).eq([true, true, true, false]))
    }

    /// Whether a comma alone joins the next two numbers.
    pub(super) fn has_comma(&mut self, lexer: &mut Lexer) -> Result<bool, Fault> {
        let (Some(first), Some(second)) = (self.peek(0, lexer)?, self.peek(1, lexer)?) else {
            return Ok(false);
        };
        Ok(lexer.text.bytes(Span { start: first.number.span.end, end: second.number.span.start })
            == b",")
    }
}

//! Jumps with their places in the text, until the board's size is known and they can be checked.

use super::error::ReadError;
use super::number::Number;
use super::source::{Span, Text};
use super::token::{Kind, Token};
use crate::Hint;
use crate::board::{self, Board};
use crate::limits;
use crate::message::message;

/// What a list says that its jumps are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Label {
    Ladders,
    Snakes,
    #[default]
    Either,
}

/// A whole number, and where it stands.
#[derive(Debug, Clone, Copy)]
pub struct Placed {
    pub value: u64,
    pub span: Span,
}

impl Placed {
    pub fn of(token: Token, text: &mut Text) -> Result<Self, ReadError> {
        let (fault, help) = match token.kind {
            Kind::Number(Number::Whole(value @ 0..)) => {
                return Ok(Self { value: value as u64, span: token.span });
            }
            Kind::Number(Number::Huge) => {
                ("is too large", format!("the limit is {} squares", limits::SQUARES))
            }
            _ => ("is not a square or a count", "write a whole number with no sign".to_owned()),
        };
        let message = format!("`{}` {fault}", text.quote(token.span));
        Err(text.error(token.span, message).help(help))
    }
}

#[derive(Default)]
pub struct Draft {
    jumps: Vec<(u64, u64, Span)>,
}

impl Draft {
    pub fn len(&self) -> usize {
        self.jumps.len()
    }

    pub fn push(
        &mut self,
        from: Placed,
        to: Placed,
        label: Label,
        text: &mut Text,
    ) -> Result<(), ReadError> {
        let span =
            Span { start: from.span.start.min(to.span.start), end: from.span.end.max(to.span.end) };
        let (from, to) = (from.value, to.value);
        let wrong_way = match label {
            Label::Ladders if to < from => Some(("ladder", "down", "foot", "snakes")),
            Label::Snakes if to > from => Some(("snake", "up", "head", "ladders")),
            _ => None,
        };
        if let Some((name, way, end, others)) = wrong_way {
            return Err(text.error(span, format!("the {name} {from} -> {to} goes {way}")).help(
                format!("write its {end} first, as {to} -> {from}, or list it with the {others}"),
            ));
        }
        if self.jumps.len() == limits::LISTED_JUMPS {
            return Err(text.error(
                span,
                format!("the list is past the limit of {} jumps", limits::LISTED_JUMPS),
            ));
        }
        self.jumps.push((from, to, span));
        Ok(())
    }

    pub fn build(self, start: u64, squares: u64, text: &mut Text) -> Result<Board, ReadError> {
        board::check_size(squares).map_err(|error| text.fault(error))?;
        for &(from, to, span) in &self.jumps {
            board::check_jump(start, squares, board::Jump { from, to }).map_err(|error| {
                text.error(span, error).help(if from.min(to) == 0 {
                    message!["number the squares from 1"]
                } else {
                    message![
                        "correct the jump, or give the board's size with ",
                        Hint::set("squares")
                    ]
                })
            })?;
        }
        Board::starting_on(start, squares, self.jumps.iter().map(|&(from, to, _)| (from, to)))
            .map_err(|error| match self.jumps.iter().rfind(|jump| Some(jump.0) == error.square()) {
                Some(&(_, _, span)) => text.error(span, error),
                None => text.fault(error),
            })
    }
}

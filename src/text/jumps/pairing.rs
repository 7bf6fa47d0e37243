//! Pairing numbers into jumps. One that is left without a partner is an error.

use super::words::End;
use crate::message::message;
use crate::text::draft::{Draft, Label, Placed};
use crate::text::error::ReadError;
use crate::text::source::{Span, Text};
use crate::text::token::{Kind, Token};
use crate::{Hint, Message};

pub fn pair_help() -> Message {
    message![
        "write each jump as two squares, such as 4 -> 14; give the board's size with ",
        Hint::set("squares"),
        ", and name a judge's layout with ",
        Hint::set("format"),
    ]
}

#[derive(Default)]
pub struct Pairing {
    pub draft: Draft,
    pub label: Label,
    /// Whether a flat run of numbers is taken as pairs.
    pub allows_runs: bool,
    /// What the first column holds, if a header says so, and what the next number is.
    pub first_column: Option<End>,
    pub next_is: Option<End>,
    pending: Option<(Placed, Option<End>)>,
    /// The sign since the pending number.
    joint: Option<Kind>,
    /// The sign and the start of the pair before, if more numbers could make it part of a run.
    loose_pair: Option<(Option<Kind>, Span)>,
}

impl Pairing {
    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Notes a sign that can only join two numbers.
    pub fn join(&mut self) {
        self.joint = Some(Kind::Arrow);
    }

    pub fn separator(&mut self, token: Token, text: &mut Text) -> Result<(), ReadError> {
        if self.pending.is_none() {
            // Pairs that are joined by one sign and split by another are no flat run.
            self.loose_pair = self.loose_pair.filter(|pair| pair.0 == Some(token.kind));
        } else if matches!(token.previous, Kind::Arrow | Kind::Colon)
            && token.kind != Kind::Separator(b'\t')
        {
            return self.boundary(text);
        } else {
            self.joint.get_or_insert(token.kind);
        }
        Ok(())
    }

    pub fn line_break(&mut self) {
        self.loose_pair = None;
    }

    pub fn number(&mut self, token: Token, text: &mut Text) -> Result<(), ReadError> {
        let (number, role) = (Placed::of(token, text)?, self.next_is.take());
        if text.bytes(token.span).starts_with(b"+") {
            return Err(not_a_distance(token.span, text));
        }
        let Some((first, first_role)) = self.pending.take() else {
            (self.pending, self.joint) = (Some((number, role)), None);
            return Ok(());
        };
        let is_clear = self.joint == Some(Kind::Arrow) || role.is_some();
        // `4,14 9,31` has pairs that are joined by a sign and split by a space.
        let before =
            text.bytes(Span { start: first.span.start.saturating_sub(2), end: first.span.start });
        let is_spaced = self.joint.is_some() && matches!(before, [b'0'..=b'9' | b' ', b' ']);
        if let Some((joint, start)) = self.loose_pair
            && !(is_clear || is_spaced || self.allows_runs)
            && (joint.is_none() || joint == self.joint)
        {
            let error =
                text.error(start.through(number.span), "it is not clear how these numbers pair up");
            return Err(error.help(message![
                "if they run from, to, from, to, pass ",
                Hint::set_to("format", "jumps"),
                ", or ",
                Hint::set_to("format", "gfg"),
                " for that judge's 30 squares"
            ]));
        }
        self.loose_pair = (!is_clear).then_some((self.joint, first.span));
        let (from, to) = match (first_role.or(self.first_column), self.label) {
            (Some(End::To), _)
            | (Some(End::High), Label::Ladders)
            | (Some(End::Low), Label::Snakes) => (number, first),
            (Some(End::High | End::Low), Label::Either) => {
                let error =
                    text.error(first.span, "a top and a bottom do not say which way a jump goes");
                return Err(error.help(
                    "label the list `ladders` or `snakes`, or name the ends `from` and `to`",
                ));
            }
            _ => (first, number),
        };
        self.draft.push(from, to, self.label, text)
    }

    /// Ends a run of numbers, which must have paired up.
    pub fn boundary(&mut self, text: &mut Text) -> Result<(), ReadError> {
        self.loose_pair = None;
        let Some((stray, _)) = self.pending else { return Ok(()) };
        Err(text
            .error(stray.span, format!("{} is not part of a jump", stray.value))
            .help(pair_help()))
    }
}

pub fn not_a_distance(span: Span, text: &mut Text) -> ReadError {
    text.error(span, "this looks like a distance, not a square")
        .help("write the square on which the jump ends, as in 4 -> 14")
}

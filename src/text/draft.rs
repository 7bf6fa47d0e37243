//! Jumps with their places in the text, until the board's size is known and they can be checked.

use super::error::Fault;
use super::number::Number;
use super::source::{Span, Text};
use crate::board::{self, Board, Jump};
use crate::message::message;
use crate::{Hint, limits};

/// What a text says that its jumps are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Label {
    Ladders,
    Snakes,
    #[default]
    Either,
}

impl Label {
    /// This label, unless it does not say which kind.
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::Either { other } else { self }
    }
}

/// What a name says that a number is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    From,
    To,
    /// A ladder's end or a snake's start.
    High,
    Low,
}

/// A whole number, and where it stands.
#[derive(Debug, Clone, Copy)]
pub(super) struct Placed {
    pub value: u64,
    pub span: Span,
}

impl Placed {
    pub(super) fn of(number: Number, span: Span, text: &Text) -> Result<Self, Fault> {
        let (fault, help) = match number {
            _ if text.bytes(span).starts_with(b"+") => return Err(not_a_distance(span)),
            Number::Whole(value @ 0..) => return Ok(Self { value: value as u64, span }),
            Number::Huge => ("is too large", format!("the limit is {} squares", limits::SQUARES)),
            _ => ("is not a square or a count", "write a whole number with no sign".to_owned()),
        };
        Err(Fault::at(span, format!("`{}` {fault}", text.quote(span))).help(help))
    }
}

pub(super) fn not_a_distance(span: Span) -> Fault {
    Fault::at(span, "this looks like a distance, not a square")
        .help("write the square on which the jump ends, as in 4 -> 14")
}

/// Two numbers that a text gives as a jump.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pair {
    jump: Jump,
    pub span: Span,
    pub label: Label,
    /// Whether the ends are a bottom and a top, so that only a label gives the direction.
    is_upright: bool,
}

impl Pair {
    pub(super) fn new(from: Placed, to: Placed) -> Self {
        let span =
            Span { start: from.span.start.min(to.span.start), end: from.span.end.max(to.span.end) };
        let jump = Jump { from: from.value, to: to.value };
        Self { jump, span, label: Label::Either, is_upright: false }
    }

    /// The pair whose numbers are these ends. Where neither has a name, the first is the start.
    pub(super) fn with_ends([first, second]: [Placed; 2], ends: [Option<End>; 2]) -> Self {
        match ends {
            [Some(End::From), _] | [_, Some(End::To)] | [None, None] => Self::new(first, second),
            [Some(End::To), _] | [_, Some(End::From)] => Self::new(second, first),
            [Some(End::Low), _] | [None, Some(End::High)] => {
                Self { is_upright: true, ..Self::new(first, second) }
            }
            _ => Self { is_upright: true, ..Self::new(second, first) },
        }
    }

    /// Gives it a label, unless it has its own.
    pub(super) fn labelled(self, label: Label) -> Self {
        Self { label: self.label.or(label), ..self }
    }

    pub(super) fn jump(&self) -> Jump {
        let Jump { from, to } = self.jump;
        let is_reversed = self.is_upright && self.label == Label::Snakes;
        if is_reversed { Jump { from: to, to: from } } else { self.jump }
    }

    /// Fails if the jump does not go the way that its label says.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let Jump { from, to } = self.jump();
        let [name, way, end, others] = match self.label {
            Label::Ladders if to < from => ["ladder", "down", "foot", "snakes"],
            Label::Snakes if to > from => ["snake", "up", "head", "ladders"],
            Label::Either if self.is_upright => {
                let message = "a top and a bottom do not say which way a jump goes";
                let help = "label the list `ladders` or `snakes`, or name the ends `from` and `to`";
                return Err(Fault::at(self.span, message).help(help));
            }
            _ => return Ok(()),
        };
        let help =
            format!("write its {end} first, as {to} -> {from}, or list it with the {others}");
        Err(Fault::at(self.span, format!("the {name} {from} -> {to} goes {way}")).help(help))
    }
}

/// Fails if a list has grown too long.
pub(super) fn check_length(pairs: &[Pair]) -> Result<(), Fault> {
    let limit = limits::LISTED_JUMPS;
    let message = || format!("the list is past the limit of {limit} jumps");
    pairs.get(limit).map_or(Ok(()), |pair| Err(Fault::at(pair.span, message())))
}

/// Joins two lists, without copying a first one.
pub(super) fn append(pairs: &mut Vec<Pair>, more: Vec<Pair>) -> Result<(), Fault> {
    if pairs.is_empty() {
        *pairs = more;
    } else {
        pairs.extend(more);
    }
    check_length(pairs)
}

/// The board with these jumps, for a game that starts on `start`.
pub(super) fn build(pairs: &[Pair], start: u64, squares: u64) -> Result<Board, Fault> {
    check_length(pairs)?;
    board::check_size(squares).map_err(Fault::of_text)?;
    for pair in pairs {
        pair.check()?;
        let help = || match pair.jump() {
            Jump { from: 0, .. } => message!["number the squares from 1"],
            Jump { from, to: 0 } if from <= squares => {
                message!["a snake may end on 0 only with ", Hint::set_to("start", 0)]
            }
            _ => message!["correct the jump, or give the board's size with ", Hint::set("squares")],
        };
        board::check_jump(start, squares, pair.jump())
            .map_err(|error| Fault::at(pair.span, error).help(help()))?;
    }
    let jumps = pairs.iter().map(Pair::jump).map(|Jump { from, to }| (from, to));
    Board::starting_on(start, squares, jumps).map_err(|error| {
        let pair = pairs.iter().rfind(|pair| Some(pair.jump().from) == error.square());
        Fault { span: pair.map(|pair| pair.span), ..Fault::of_text(error) }
    })
}

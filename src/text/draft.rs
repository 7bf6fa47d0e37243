//! Jumps with their places in the text, until the board's size is known and they can be checked.

use super::error::Fault;
use super::number::Number;
use super::source::{Span, Text};
use crate::board::{self, Board, Jump};
use crate::message::message;
use crate::{Hint, limits};

/// The one cure that always works.
pub(super) const WRITE_ARROWS: &str = "paste the jumps alone, each as its two squares: 4 -> 14";

/// What a text says that its jumps are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum JumpLabel {
    Ladders,
    Snakes,
    #[default]
    Either,
}

impl JumpLabel {
    /// This label, unless it does not say which kind.
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::Either { other } else { self }
    }

    /// The label that two in one name make.
    pub(super) fn and(self, other: Self) -> Self {
        if self == other { self } else { Self::Either }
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
            Number::Whole(value) if value < 0 || text.bytes(span).starts_with(b"+") => {
                return Err(not_a_distance(
                    span,
                    "a number with a sign is a distance, not a square",
                ));
            }
            Number::Whole(value) => return Ok(Self { value: value as u64, span }),
            Number::Huge => ("is too large", format!("the limit is {} squares", limits::SQUARES)),
            Number::Fraction => ("is not a square or a count", "write a whole number".to_owned()),
        };
        Err(Fault::at(span, format!("`{}` {fault}", text.quote(span))).help(help))
    }
}

pub(super) fn not_a_distance(span: Span, fault: &str) -> Fault {
    Fault::at(span, fault)
        .help("write the squares on which each jump starts and ends, as in 4 -> 14")
}

pub(super) fn unpaired(span: Span, what: &str) -> Fault {
    Fault::at(span, format!("`{what}` is not part of a jump")).help(WRITE_ARROWS)
}

pub(super) fn no_ends(span: Span, text: &Text) -> Fault {
    Fault::at(span, format!("`{}` does not name both ends of a jump", text.quote(span)))
        .help("name the two squares `from` and `to`, `start` and `end`, or `head` and `tail`")
}

pub(super) fn second_board(span: Span) -> Fault {
    Fault::at(span, "this looks like a second board, or like something other than jumps")
        .help("paste one board's jumps alone, each as its two squares: 4 -> 14")
}

/// Numbers that run from, to, from, to.
pub(super) fn in_twos(numbers: &[Placed]) -> Result<Vec<Pair>, Fault> {
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[from, to]| Pair::new(from, to)).collect()),
        (_, [last, ..]) => Err(unpaired(last.span, &last.value.to_string())),
    }
}

/// Two numbers that a text gives as a jump.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pair {
    jump: Jump,
    pub span: Span,
    pub label: JumpLabel,
    /// Whether the ends are a bottom and a top, so that only a label gives the direction.
    pub is_upright: bool,
}

impl Pair {
    pub(super) fn new(from: Placed, to: Placed) -> Self {
        let span = from.span.cover(to.span);
        let jump = Jump { from: from.value, to: to.value };
        Self { jump, span, label: JumpLabel::Either, is_upright: false }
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
    pub(super) fn labelled(self, label: JumpLabel) -> Self {
        Self { label: self.label.or(label), ..self }
    }

    pub(super) fn jump(&self) -> Jump {
        let Jump { from, to } = self.jump;
        let is_reversed = self.is_upright && self.label == JumpLabel::Snakes;
        if is_reversed { Jump { from: to, to: from } } else { self.jump }
    }

    /// The way that it goes, whatever its label.
    pub(super) fn kind(&self) -> JumpLabel {
        if self.jump().is_ladder() { JumpLabel::Ladders } else { JumpLabel::Snakes }
    }

    /// Fails if the jump does not go the way that its label says.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let Jump { from, to } = self.jump();
        let [name, way, end, others] = match self.label {
            JumpLabel::Ladders if to < from => ["ladder", "down", "foot", "snakes"],
            JumpLabel::Snakes if to > from => ["snake", "up", "head", "ladders"],
            JumpLabel::Either if self.is_upright => {
                let message = "a top and a bottom do not say which way a jump goes";
                let help = "label the list `ladders` or `snakes`, or name the ends `from` and `to`";
                return Err(Fault::at(self.span, message).help(help));
            }
            _ => return Ok(()),
        };
        let help = format!(
            "list it with the {others}; or if it is a {name}, write its {end} first, as {to} -> {from}; \
             if {to} is its length, write the square where each jump ends"
        );
        Err(Fault::at(self.span, format!("the {name} {from} -> {to} goes {way}")).help(help))
    }
}

/// The highest square that the jumps touch, or 0.
pub(super) fn highest(pairs: &[Pair]) -> u64 {
    pairs.iter().map(|pair| pair.jump.from.max(pair.jump.to)).max().unwrap_or(0)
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
            Jump { from: 0, .. } => message!["if these squares count from 0, add 1 to each"],
            Jump { to: 0, .. } if pairs.iter().filter(|pair| pair.jump().to == 0).count() > 1 => {
                message!["if 0 stands for no jump, leave those squares out"]
            }
            Jump { from, to: 0 } if from <= squares => message![
                "if the squares count from 0, add 1 to each; if 0 stands for no jump, leave this \
                 square out; only if the snake leads off the board, pass ",
                Hint::set_to("start", 0)
            ],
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

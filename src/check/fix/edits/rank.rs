//! Which edit a teacher would think of first, in general and once the mistake has a name.
//!
//! The first edit that passes is the one shown, so this order is also the defence against nonsense.
//! Removing a statement comes before every edit that could merely make it harmless, such as
//! marking the count of moves as visited.

use std::ops::Add;

use crate::check::code::{Code, Shape};
use crate::check::diagnose::mistakes::Known;
use crate::check::{Idea, Mistake};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EditKind {
    /// `<` for `<=`, and the like.
    Bound,
    /// Returning -1 where there is no way.
    NoWay,
    /// The other end of the queue.
    QueueEnd,
    /// Code that the language takes in another way than it reads, such as `n ^ 2`.
    Pitfall,
    /// Marking a square as visited.
    Mark,
    /// A number, one more or less.
    Number,
    /// Dropping a `+ 1` or a `- 1`.
    DropOne,
    /// The opposite test or truth value.
    Negation,
    /// `if` for `while`, `break` for `continue`, `min` for `max`, and the like.
    Keyword,
    /// Dropping a clause of a condition.
    Clause,
    /// A row's direction, counted from the other end.
    Parity,
    /// Testing a cell against -1.
    JumpTest,
    Removal,
    /// Stopping at the last square.
    Guard,
    /// Adding a `+ 1` or a `- 1`.
    AddOne,
    /// Exchanging two indexes, arguments or operands.
    Exchange,
    Operator,
    /// Counting a row or a column from the other end.
    Mirror,
    /// One variable for another.
    Variable,
    /// Moving a statement.
    Move,
    /// Keeping a body, and dropping its test.
    Unwrap,
    /// Adding a statement that is missing.
    Addition,
    /// A number for a variable, or the reverse.
    Constant,
}

use EditKind::*;

impl EditKind {
    fn cost(self) -> u32 {
        match self {
            // These are seldom offered, and then nearly always right.
            Pitfall => 0,
            Bound | NoWay | QueueEnd => 10,
            Mark => 12,
            Number | DropOne => 14,
            Negation | Keyword | Clause | Parity => 17,
            JumpTest | Removal => 19,
            Guard => 22,
            AddOne | Exchange => 26,
            Operator | Mirror | Variable => 28,
            Move | Unwrap => 32,
            Addition => 36,
            Constant => 40,
        }
    }

    /// Whether it only takes something away.
    pub(crate) fn removes(self) -> bool {
        matches!(self, Clause | Removal | Unwrap)
    }

    /// Whether it is the kind of slip that is often made twice, so that pairs are worth a try.
    pub(crate) fn is_slip(self) -> bool {
        self.cost() <= Removal.cost()
    }
}

/// How much less likely an edit is than the first of its kind, in the units of a kind's cost.
#[derive(Clone, Copy)]
pub(crate) struct Rank(u32);

impl Rank {
    pub(crate) const FIRST: Self = Self(0);
    pub(crate) const LIKELY: Self = Self(1);
    pub(crate) const POSSIBLE: Self = Self(2);
    pub(crate) const DOUBTFUL: Self = Self(3);
    pub(crate) const UNLIKELY: Self = Self(4);
    /// For the same change in two places, and in more.
    pub(crate) const TWICE: Self = Self(6);
    pub(crate) const THROUGHOUT: Self = Self(7);
    /// For an edit that is seldom right in this part of a function.
    pub(crate) const MISPLACED: Self = Self(12);
    /// Behind the first edit of nearly every other kind.
    pub(crate) const LAST_RESORT: Self = Self(30);

    /// For one of several guesses that come in order, counted from 0.
    pub(crate) fn nth(guess: usize) -> Self {
        Self(guess as u32)
    }

    pub(super) fn cost(self) -> u32 {
        self.0
    }
}

impl Add for Rank {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// What a statement seems to be about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Layout,
    Rolls,
    Jumps,
    Visited,
    Answer,
}

pub(super) fn topics(code: &Code, id: usize) -> Vec<Topic> {
    const DIVISIONS: [&str; 4] = ["%", "/", "//", "divmod"];
    let statement = &code.statements[id];
    let is_test = |id: usize| matches!(code.statements[id].shape, Shape::If | Shape::Else);
    let own = if is_test(id) { statement.all.clone() } else { statement.head.clone() };
    let guard = statement.parent.filter(|&parent| is_test(parent));
    let tokens: Vec<usize> =
        guard.map_or(0..0, |guard| code.statements[guard].head.clone()).chain(own).collect();
    let has = |texts: &[&str]| tokens.iter().any(|&at| texts.contains(&code.text(at)));
    let has_part = |parts: &[&str]| {
        let mut words = tokens.iter().map(|&at| code.text(at).to_lowercase());
        words.any(|word| parts.iter().any(|part| word.contains(part)))
    };
    let is_row_or_column = |&at: &usize| {
        let definition = code.origin(at).and_then(|origin| code.holder(origin));
        definition.is_some_and(|id| code.mentions(code.statements[id].head.clone(), &DIVISIONS))
    };
    let signs = [
        (
            Topic::Layout,
            has(&DIVISIONS) || tokens.iter().any(is_row_or_column) || has_part(&["revers", "row"]),
        ),
        (Topic::Rolls, has(&["5", "6", "7", "for", "break", "continue"])),
        (Topic::Jumps, tokens.iter().any(|&at| code.reads(at, &["-", "1"])) || has(&["board"])),
        (Topic::Visited, has_part(&["vis", "seen", "dist", "used", "mark"])),
        (Topic::Answer, has(&["return", "while"]) || has_part(&["move", "step", "level"])),
    ];
    signs.into_iter().filter(|(_, is_there)| *is_there).map(|(topic, _)| topic).collect()
}

/// Where a fault usually lies, and what usually fixes it.
#[derive(Default)]
pub(crate) struct Focus {
    topic: Option<Topic>,
    kinds: &'static [EditKind],
}

impl Focus {
    /// `idea` is the first step that fails.
    pub(crate) fn of(idea: Idea, mistake: Option<&Mistake>) -> Self {
        let Some(mistake) = mistake else {
            let topic = match idea {
                Idea::Cells => Some(Topic::Layout),
                Idea::NoWay => Some(Topic::Answer),
                Idea::MeetingJumps => Some(Topic::Visited),
                Idea::Rolls | Idea::Ladders | Idea::Snakes | Idea::Large => None,
            };
            return Self { topic, kinds: &[] };
        };
        let (topic, kinds): (Topic, &[EditKind]) = match mistake.id {
            Known::NoZigzag => (Topic::Layout, &[Parity, Mirror, Addition]),
            Known::ZigzagFromTop | Known::Mirrored => (Topic::Layout, &[Parity, Negation]),
            Known::UpsideDown => (Topic::Layout, &[Mirror]),
            Known::WrongDie => (Topic::Rolls, &[Bound, Number, Constant]),
            Known::StopsShort => (Topic::Rolls, &[Bound, AddOne]),
            Known::ChainedJumps => (Topic::Jumps, &[Keyword, Removal]),
            Known::IgnoresSnakes | Known::AvoidsSnakes => {
                (Topic::Jumps, &[JumpTest, Clause, Removal])
            }
            Known::DestinationOffByOne => (Topic::Jumps, &[DropOne, AddOne]),
            Known::OptionalJumps
            | Known::SecondJumpNextMove
            | Known::JumpCostsAMove
            | Known::WrongLastCell => (Topic::Jumps, &[Removal, Keyword]),
            Known::MixedVisited | Known::JumpSkippedWhenVisited => {
                (Topic::Visited, &[Removal, Clause, Variable])
            }
            Known::NoVisited | Known::MarkedOnDequeue => (Topic::Visited, &[Mark]),
            Known::StackNotQueue => (Topic::Answer, &[QueueEnd]),
            Known::NeverUnreachable => (Topic::Answer, &[NoWay]),
            Known::DepthCap => (Topic::Answer, &[Clause, Removal]),
            Known::CountsSquaresTaken | Known::GoalTestedBeforeJump => {
                (Topic::Answer, &[Move, Variable])
            }
            Known::AnswerOffByOne
            | Known::StartsOffBoard
            | Known::MemoisedDfs
            | Known::OnePassDp
            | Known::Greedy => (Topic::Answer, &[Number, DropOne]),
        };
        Self { topic: Some(topic), kinds }
    }

    pub(super) fn cost(&self, kind: EditKind, topics: &[Topic]) -> u32 {
        const OFF_TOPIC: u32 = 8;
        const UNUSUAL: u32 = 6;
        let is_off_topic = self.topic.is_some_and(|topic| !topics.contains(&topic));
        let is_unusual = !self.kinds.contains(&kind);
        kind.cost() + u32::from(is_off_topic) * OFF_TOPIC + u32::from(is_unusual) * UNUSUAL
    }
}

//! Which edit a teacher would think of first, in general and once the mistake has a name.
//!
//! The first edit that passes is the one shown, so this order is also the defence against nonsense.
//! Removing a statement comes before every edit that could merely make it harmless, such as
//! marking the count of moves as visited.

use crate::check::Mistake;
use crate::check::fix::code::{Code, Shape};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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

use Kind::*;

impl Kind {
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
    pub fn removes(self) -> bool {
        matches!(self, Clause | Removal | Unwrap)
    }

    /// Whether it is the kind of slip that is often made twice, so that pairs are worth a try.
    pub fn is_slip(self) -> bool {
        self.cost() <= Removal.cost()
    }
}

/// What a statement seems to be about.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Layout,
    Rolls,
    Jumps,
    Visited,
    Answer,
}

pub fn topics(code: &Code, id: usize) -> Vec<Topic> {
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

/// Where a named mistake usually lies, and what usually mends it.
pub struct Focus {
    topic: Option<Topic>,
    kinds: &'static [Kind],
}

impl Focus {
    pub fn of(mistake: Option<&Mistake>) -> Self {
        let Some(mistake) = mistake else { return Self { topic: None, kinds: &[] } };
        let (topic, kinds): (Topic, &[Kind]) = match mistake.name {
            "no-zigzag" => (Topic::Layout, &[Parity, Mirror, Addition]),
            "zigzag-from-top" | "mirrored" => (Topic::Layout, &[Parity, Negation]),
            "upside-down" => (Topic::Layout, &[Mirror]),
            "wrong-die" => (Topic::Rolls, &[Bound, Number, Constant]),
            "stops-short" => (Topic::Rolls, &[Bound, AddOne]),
            "chained-jumps" => (Topic::Jumps, &[Keyword, Removal]),
            "ignores-snakes" | "avoids-snakes" => (Topic::Jumps, &[JumpTest, Clause, Removal]),
            "destination-off-by-one" => (Topic::Jumps, &[DropOne, AddOne]),
            "optional-jumps"
            | "second-jump-next-move"
            | "jump-costs-a-move"
            | "wrong-last-cell" => (Topic::Jumps, &[Removal, Keyword]),
            "mixed-visited" | "jump-skipped-when-visited" => {
                (Topic::Visited, &[Removal, Clause, Variable])
            }
            "no-visited" | "marked-on-dequeue" => (Topic::Visited, &[Mark]),
            "stack-not-queue" => (Topic::Answer, &[QueueEnd]),
            "never-unreachable" => (Topic::Answer, &[NoWay]),
            "depth-cap" => (Topic::Answer, &[Clause, Removal]),
            "counts-squares-taken" | "goal-tested-before-jump" => {
                (Topic::Answer, &[Move, Variable])
            }
            _ => (Topic::Answer, &[Number, DropOne]),
        };
        Self { topic: Some(topic), kinds }
    }

    pub fn cost(&self, kind: Kind, topics: &[Topic]) -> u32 {
        const OFF_TOPIC: u32 = 8;
        const UNUSUAL: u32 = 6;
        let is_off_topic = self.topic.is_some_and(|topic| !topics.contains(&topic));
        let is_unusual = !self.kinds.contains(&kind);
        kind.cost() + u32::from(is_off_topic) * OFF_TOPIC + u32::from(is_unusual) * UNUSUAL
    }
}

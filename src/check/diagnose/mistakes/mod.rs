//! The known mistakes, each with models of the ways in which it is made.

mod catalog;
mod layout;
mod moves;
mod queues;
mod strategies;
mod visited;

use std::fmt;
use std::sync::LazyLock;

use crate::check::Response;
use crate::check::boards::grid::Grid;
pub(crate) use catalog::{Known, MISTAKES};

/// A mistake that people are known to make. In JSON it is its name.
#[derive(Debug)]
pub struct Mistake {
    pub(crate) id: Known,
    /// Its name for programs, such as `chained-jumps`.
    pub name: &'static str,
    /// What the solution does wrong, in a sentence.
    pub cause: &'static str,
    /// What to do instead, in a sentence.
    pub cure: &'static str,
    /// Whether some board of this side, among those that the judge allows, shows it.
    pub(crate) shows_on: fn(usize) -> bool,
    models: fn() -> Vec<Model>,
}

impl serde::Serialize for Mistake {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

type Model = Box<dyn Fn(&Grid) -> Run + Send + Sync>;

/// One way to make a mistake.
pub(crate) struct Variant {
    pub mistake: &'static Mistake,
    model: Model,
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a variant of {}", self.mistake.name)
    }
}

pub(crate) static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let variants = |mistake: &'static Mistake| {
        (mistake.models)().into_iter().map(move |model| Variant { mistake, model })
    };
    MISTAKES.iter().flat_map(variants).collect()
});

/// What a mistaken solution does on one board.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Run {
    /// The squares on which it believes the token rests, move by move, from the start.
    Route(Vec<usize>),
    /// An answer with no route behind it, such as -1.
    Says(i64),
    /// Anything but -1: another number, no number, or a crash.
    AnyCount,
    /// Its queue never runs empty.
    Endless,
    /// It hangs or crashes, or solutions with this mistake differ.
    Undefined,
}

const NO_WAY: Run = Run::Says(-1);

impl Run {
    pub(crate) fn answer(&self) -> Option<i64> {
        match self {
            Self::Route(squares) => Some(squares.len() as i64 - 1),
            Self::Says(answer) => Some(*answer),
            Self::AnyCount | Self::Endless | Self::Undefined => None,
        }
    }

    pub(crate) fn allows(&self, answer: i64) -> bool {
        self.answer() == Some(answer) || *self == Self::AnyCount && answer != -1
    }

    /// Whether it is sure to be wrong, where the right answer is `truth`.
    pub(crate) fn is_wrong(&self, truth: i64) -> bool {
        !self.may_hang() && !self.allows(truth)
    }

    pub(crate) fn may_hang(&self) -> bool {
        matches!(self, Self::Endless | Self::Undefined)
    }

    /// Whether a solution that makes the mistake could respond so.
    pub(crate) fn fits(&self, response: &Response) -> bool {
        match (self, response) {
            (Self::Undefined, _) => true,
            (Self::Endless, _) => response.hit_limit(),
            (_, Response::Answer(answer)) => self.allows(*answer),
            _ => *self == Self::AnyCount && !response.hit_limit(),
        }
    }
}

impl Variant {
    pub(crate) fn run(&self, board: &Grid) -> Run {
        (self.model)(board)
    }

    pub(crate) fn is_exposed_by(&self, board: &Grid) -> bool {
        self.run(board).is_wrong(board.answer())
    }
}

impl Mistake {
    /// The commonest comes first.
    pub(crate) fn variants(&self) -> impl Iterator<Item = &'static Variant> {
        VARIANTS.iter().filter(|variant| variant.mistake.id == self.id)
    }
}

fn model(run: impl Fn(&Grid) -> Run + Send + Sync + 'static) -> Model {
    Box::new(run)
}

/// The squares that the rolls 1 to `sides` land on.
fn landings(board: &Grid, from: usize, sides: usize) -> std::ops::RangeInclusive<usize> {
    from + 1..=board.last().min(from + sides)
}

/// A sound breadth-first search over the states `0..states`, with the moves that `next` gives.
fn search<Next: IntoIterator<Item = usize>>(
    states: usize,
    start: usize,
    goal: usize,
    next: impl Fn(usize) -> Next,
) -> Run {
    const UNSEEN: usize = usize::MAX;
    let mut parents = vec![UNSEEN; states];
    parents[start] = start;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        if from == goal {
            let mut route: Vec<usize> =
                std::iter::successors(Some(goal), |&at| (at != start).then(|| parents[at]))
                    .collect();
            route.reverse();
            return Run::Route(route);
        }
        for to in next(from) {
            if parents[to] == UNSEEN {
                parents[to] = from;
                queue.push_back(to);
            }
        }
    }
    NO_WAY
}

/// A search from square 1 to the last, in which `ends` says where a landing may come to rest.
fn search_landings<Ends: IntoIterator<Item = usize>>(
    board: &Grid,
    ends: impl Fn(usize) -> Ends,
) -> Run {
    search(board.last() + 1, 1, board.last(), |from| landings(board, from, 6).flat_map(&ends))
}

fn right(board: &Grid) -> Run {
    search_landings(board, |landed| [board.end(landed)])
}

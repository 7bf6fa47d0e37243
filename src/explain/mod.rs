//! Explanations as data: the search by levels, what blocks a board, the queue, and a replay.

mod levels;
mod replay;
mod trace;

pub(crate) use levels::{Level, distances};
pub use replay::History;
pub(crate) use replay::Replay;
pub(crate) use trace::Trace;

use crate::message::message;
use crate::note::Note;
use crate::{Error, Game, Hint, Route};

/// The answer, and the route or the blockage that proves it.
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Answer {
    pub moves: Option<u64>,
    pub route: Option<Route>,
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub blockage: Option<Blockage>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Blockage {
    pub furthest: u64,
    /// The jumps that one roll from there lands on, ascending.
    pub blocked_by: Vec<u64>,
}

/// What an explanation is to hold besides the answer.
#[derive(Default)]
pub(crate) struct Request<'a> {
    pub levels: bool,
    pub trace: bool,
    pub rolls: Option<&'a [u64]>,
    /// How many share the rolls, if not one.
    pub players: Option<usize>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Explanation {
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub answer: Answer,
    /// Up to the level that holds the last square.
    pub levels: Option<Vec<Level>>,
    /// `Some(None)` if it was asked for and is past its limit.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub trace: Option<Option<Trace>>,
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub replay: Option<Replay>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub notes: Vec<Note>,
}

impl Answer {
    pub(crate) fn of(game: &Game) -> Self {
        let route = game.route();
        let blockage = route.is_none().then(|| Blockage::of(game));
        Self { moves: route.as_ref().map(Route::moves), route, blockage }
    }

    /// As the judge writes it.
    pub(crate) fn number(&self) -> i64 {
        self.moves.map_or(-1, |moves| moves as i64)
    }
}

impl Blockage {
    fn of(game: &Game) -> Self {
        let furthest = game.furthest();
        let jumps = game.steps_from(furthest).filter(|step| game.takes_jump(step));
        let mut blocked_by: Vec<u64> = jumps.map(|step| step.landed).collect();
        blocked_by.sort_unstable();
        blocked_by.dedup();
        Self { furthest, blocked_by }
    }
}

impl Explanation {
    /// Fails if the rolls are not a game, or if the queue is asked for under a rule that it lacks.
    pub(crate) fn of(game: &Game, request: &Request) -> Result<Self, Error> {
        if request.trace {
            game.rules().refuse_third(Hint::set("trace"))?;
        }
        let of_rolls = |error: Error| {
            Error::new(error.kind(), message![Hint::set("rolls"), ": ", error.message().clone()])
        };
        let replay = |rolls| Replay::of(game, rolls, request.players.unwrap_or(1));
        let replay = request.rolls.map(replay).transpose().map_err(of_rolls)?;
        let mut notes = Vec::new();
        let trace = request.trace.then(|| noted(Trace::of(game), &mut notes));
        // The levels stand in for a queue that is too long to give.
        let wants_levels = request.levels || matches!(trace, Some(None));
        let levels = if wants_levels { noted(levels::of(game), &mut notes) } else { None };
        Ok(Self { answer: Answer::of(game), levels, trace, replay, notes })
    }
}

fn noted<T>(part: Result<T, Note>, notes: &mut Vec<Note>) -> Option<T> {
    part.map_err(|note| notes.push(note)).ok()
}

//! The problem's ideas, in the order in which a solution meets them.
//!
//! Each board needs some of the ideas, and belongs to the last of those. So the first step with a
//! board that fails says which idea is wrong, in any language, with no model of the mistake, and
//! however many mistakes follow it. A judge that demands a ladder and a snake has the steps too, since
//! a board does not need the jumps that are idle.

pub(crate) mod boards;
pub(crate) mod cells;

use serde::Serialize;

use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::hunt::runs::Runs;
use crate::check::{Response, Trial};
pub use cells::{Cells, Misplaced};

/// A wider grid is a large one.
const SMALL_SIDE: usize = 8;
/// For a judge that gives lists, a game is long if it is longer than on 100 plain squares.
const LONG_GAME: i64 = 17;
/// Even a search of every route ends on this few squares, or within this few moves.
const TINY_SQUARES: usize = 16;
const TINY_MOVES: i64 = 2;
/// How many boards a step gets, where each needs a new process.
const BOARDS_IF_COSTLY: usize = 40;
const PROBES_IF_COSTLY: usize = 12;
/// The share of the time limit that may go on boards that are too slow to say anything.
const TIMEOUT_SHARE: f64 = 0.2;

/// One of the seven steps of a check. In JSON it is its name, such as `no-way`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// Rolling 1 to 6, counting moves, and stopping at the last square.
    Rolls,
    /// Which square each cell of the grid is.
    Cells,
    /// Taking ladders, and finding the fewest moves.
    Ladders,
    /// That snakes must be taken, and can help.
    Snakes,
    /// Returning -1.
    NoWay,
    /// One jump a move, and that landing on a square is not resting on it.
    MeetingJumps,
    /// Limits and speed.
    Large,
}

/// How a solution did at one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StepResult {
    /// The step.
    pub name: Idea,
    /// `None` after the first that fails, for one that the judge has no boards for, and for
    /// [`Idea::Cells`] where the answers show neither a right reading nor a wrong one.
    pub passed: Option<bool>,
}

impl Idea {
    pub(crate) const ALL: [Self; 7] = [
        Self::Rolls,
        Self::Cells,
        Self::Ladders,
        Self::Snakes,
        Self::NoWay,
        Self::MeetingJumps,
        Self::Large,
    ];

    /// The step to which a board belongs. Only probes tell `Cells` from `Ladders`.
    pub(crate) fn of(board: &Grid, judge: Judge) -> Self {
        let (answer, board) = (board.answer(), judge.essential(board));
        let is_large = match judge {
            Judge::LeetCode => board.side > SMALL_SIDE || answer > board.side as i64,
            _ => answer > LONG_GAME,
        };
        if is_large {
            Self::Large
        } else if board.jumps().any(|[_, to]| board.jump(to).is_some()) {
            Self::MeetingJumps
        } else if answer == -1 {
            Self::NoWay
        } else if board.snakes().next().is_some() {
            Self::Snakes
        } else if board.ladders().next().is_some() {
            Self::Ladders
        } else {
            Self::Rolls
        }
    }

    /// The step that fails with this response. To run out of time is a matter of speed, unless the
    /// board is so small that any method ends on it.
    pub(crate) fn of_failure(board: &Grid, response: &Response, judge: Judge) -> Self {
        let is_tiny = || match (judge, board.answer()) {
            (Judge::LeetCode, _) => board.last() <= TINY_SQUARES,
            (_, -1) => board.game().furthest() <= TINY_SQUARES as u64,
            (_, moves) => moves <= TINY_MOVES,
        };
        if response.hit_limit() && !is_tiny() { Self::Large } else { Self::of(board, judge) }
    }

    /// Whether the judge allows any board of this step.
    fn is_tried_by(self, judge: Judge) -> bool {
        match self {
            Self::MeetingJumps => judge == Judge::LeetCode,
            Self::NoWay => judge != Judge::Baekjoon,
            _ => true,
        }
    }

    /// Every step's result, given the first that fails. `reads_cells` matters if that is `Ladders`.
    pub(crate) fn results(
        failed: Option<Self>,
        reads_cells: bool,
        judge: Judge,
    ) -> Vec<StepResult> {
        let result = |name: Self| {
            let is_reached = name.is_tried_by(judge) && failed.is_none_or(|failed| name <= failed);
            let is_unknown = name == Self::Cells && failed == Some(Self::Ladders) && !reads_cells;
            StepResult { name, passed: (is_reached && !is_unknown).then_some(Some(name) != failed) }
        };
        Self::ALL.map(result).into()
    }
}

/// Whether a ladder is found from each square, on boards that have no other. To show no wrong
/// numbering is not enough, since a solution may read no cell at all.
pub(crate) async fn reads_cells(runs: &mut Runs, first: &Trial) -> bool {
    let probes = boards::single_ladders(runs.judge);
    // An odd stride meets squares of every kind.
    let stride = if runs.are_cheap() { 1 } else { probes.len().div_ceil(PROBES_IF_COSTLY) | 1 };
    for probe in probes.iter().step_by(stride) {
        if runs.briefly(probe, first).await != Response::Answer(probe.answer()) {
            return false;
        }
    }
    true
}

/// A board that fails at an earlier step than `before`, at the first such step, and its trial.
/// `first` is the first trial that failed.
pub(crate) async fn earlier_failure(
    runs: &mut Runs,
    before: Idea,
    first: &Trial,
) -> Option<(Grid, Trial)> {
    let judge = runs.judge;
    runs.stage = "looking for the first step that fails".into();
    runs.renew_timeout_budget(TIMEOUT_SHARE);
    let is_due = |idea: &Idea| *idea < before && *idea != Idea::Cells;
    for idea in Idea::ALL.into_iter().filter(is_due) {
        let boards = boards::of(idea, judge);
        for (index, board) in boards.iter().enumerate() {
            let stride = if runs.are_cheap() { 1 } else { boards.len().div_ceil(BOARDS_IF_COSTLY) };
            // Once slow runs have had their time, only boards on which a hang would count are tried.
            let may_hang = Idea::of_failure(board, &Response::TimeLimit, judge) != idea;
            if index % stride != 0 || may_hang && !runs.may_time_out() {
                continue;
            }
            let response = runs.briefly(board, first).await;
            if response == Response::Answer(board.answer()) || response.hit_limit() && may_hang {
                continue;
            }
            runs.restart();
            let trial = runs.at_first(board).await;
            if trial.response != Response::Answer(board.answer()) {
                return Some((board.clone(), trial));
            }
            // It was an earlier board that spoiled this one.
            runs.is_isolated |= !response.hit_limit();
        }
    }
    None
}

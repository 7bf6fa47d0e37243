//! One run of a solution: what is asked, and what came of it.

use std::time::Duration;

use crate::check::Verdict;
use crate::check::boards::grid::Grid;
use crate::check::report::crash::{Cause, Crash};

/// A board to run the solution on.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Task {
    /// The grid, top row first.
    pub board: Vec<Vec<i32>>,
    /// When to cut the run short.
    pub time_limit: Duration,
    /// Whether to forget earlier runs first, by starting a new process or making a new object.
    pub is_fresh: bool,
    /// Whether the user may be shown this run's output, so that a full stack trace is worth having.
    pub in_detail: bool,
    /// What the hunt is doing, in words for a user, such as `board 7 of 3000`.
    pub stage: String,
    /// The same board, by square.
    pub(crate) grid: Grid,
    /// The boards that are asked for from this one on, while each is answered rightly. They are given
    /// once, and only for a solution that is started anew for each.
    pub(crate) upcoming: Vec<Grid>,
}

impl Task {
    /// A run in a new process.
    pub(crate) fn alone(board: &Grid, time_limit: Duration) -> Self {
        Self {
            board: board.rows(),
            time_limit,
            is_fresh: true,
            in_detail: false,
            stage: String::new(),
            grid: board.clone(),
            upcoming: Vec::new(),
        }
    }
}

/// What a solution did with one board.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// It returned this number, where -1 stands for no way.
    Answer(i64),
    /// It returned this, which is not an integer.
    NotInteger(String),
    /// It was cut short.
    TimeLimit,
    /// It ran out of memory.
    MemoryLimit,
    /// It crashed or exited. The words say how, as in `it threw an error`.
    Crash(String),
}

impl Response {
    /// The verdict, if it is not the right answer.
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::Answer(_) | Self::NotInteger(_) => Verdict::WrongAnswer,
            Self::TimeLimit => Verdict::TimeLimit,
            Self::MemoryLimit => Verdict::MemoryLimit,
            Self::Crash(_) => Verdict::RuntimeError,
        }
    }

    pub(crate) fn hit_limit(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// What came of a [`Task`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Trial {
    /// What the solution did.
    pub response: Response,
    /// What it printed, a stack trace included.
    pub printed: String,
    /// How long it ran.
    pub took: Duration,
    /// The error behind a [`Response::Crash`], if it is known.
    pub(crate) crash: Option<Crash>,
}

impl Trial {
    /// A run that printed nothing and was not timed.
    pub fn new(response: Response) -> Self {
        Self { response, printed: String::new(), took: Duration::ZERO, crash: None }
    }

    /// A run that printed something and then threw `error`, such as `KeyError: 3`, with this stack trace.
    #[doc(hidden)]
    pub fn thrown(error: &str, printed: &str, trace: &str) -> Self {
        let crash = Crash::thrown(error, printed, trace);
        let response = Response::Crash(format!("it threw an error: {}", crash.quote()));
        let printed = format!("{}\n{trace}", crash.printed_before).trim_start_matches('\n').into();
        Self { printed, crash: Some(crash), ..Self::new(response) }
    }

    pub(crate) fn cause(&self) -> Option<Cause> {
        self.crash.as_ref()?.cause
    }
}

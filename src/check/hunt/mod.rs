//! Finding a board that fails, and making it as small as it can be. The hunt asks, and the caller runs.
//!
//! Start with `first_failure`, which goes through the suite. `smallest` takes over from there, with
//! the moves in `shrink`. Each asks for a run through `runs`, and `trial` is that question and its answer.

mod first_failure;
pub(super) mod runs;
pub(super) mod shrink;
mod smallest;
#[cfg(test)]
mod tests;
pub(super) mod trial;

use std::ops::{ControlFlow, RangeInclusive};
use std::time::Duration;

use super::boards::grid::Grid;
use super::boards::judge::Judge;
use super::boards::suite::Suite;
use super::mailbox::Coroutine;
use super::{Report, Task, Trial};
use crate::message::message;
use crate::{Error, ErrorKind, Game, Hint};
use runs::Runs;

/// What a hunt is to try.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Plan {
    /// Boards to try first. Each must be one that the judge allows.
    pub boards: Vec<Game>,
    /// How many others to try, up to a million. The default is 3,000 for a persistent solution, and
    /// 400 for another.
    pub count: Option<usize>,
    /// The seed of the random boards. The default is 1.
    pub seed: u64,
    /// The time for one board, from 10 milliseconds to an hour. The default is 2 seconds.
    pub time_limit: Duration,
    /// Whether the solution stays loaded between boards, so that a run is cheap and can leave
    /// state behind. That is the default.
    pub is_resident: bool,
    /// Whose boards are tried.
    pub(crate) judge: Judge,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            boards: Vec::new(),
            count: None,
            seed: 1,
            time_limit: Duration::from_secs(2),
            is_resident: true,
            judge: Judge::default(),
        }
    }
}

impl Plan {
    pub(crate) const MOST_BOARDS: usize = 1_000_000;
    pub(crate) const SECONDS: RangeInclusive<f64> = 0.01..=3600.;

    pub(crate) fn check(&self) -> Result<(), Error> {
        let count = Hint::set("count");
        let fault = if self.count > Some(Self::MOST_BOARDS) {
            message![count, format!(" is at most {}", Self::MOST_BOARDS)]
        } else if self.count == Some(0) && self.boards.is_empty() {
            let none = Hint::set_to("count", 0);
            message![none, " leaves nothing to try; raise it, or give a ", Hint::set("board")]
        } else if !Self::SECONDS.contains(&self.time_limit.as_secs_f64()) {
            let (least, most) = Self::SECONDS.into_inner();
            message![Hint::set("time_limit"), format!(" is from {least} to {most} seconds")]
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::InvalidRequest, fault))
    }

    /// Its own boards, if it is in order and the judge allows them.
    pub(super) fn admitted(&self) -> Result<Vec<Grid>, Error> {
        self.check()?;
        self.boards.iter().map(|game| self.judge.admit(game)).collect()
    }
}

/// What a [`Hunt`] needs next.
#[derive(Debug, Clone)]
pub enum Next {
    /// Run the solution on this, and [`tell`](Hunt::tell) what came of it.
    Run(Task),
    /// The hunt is over.
    Done(Box<Report>),
}

/// A search for a smallest board that a solution gets wrong. To stop it, drop it.
///
/// ```
/// use ladders::check::{Hunt, Next, Plan, Response, Trial, Verdict};
///
/// let mut hunt = Hunt::new(&Plan::default())?;
/// let report = loop {
///     match hunt.next() {
///         Next::Run(task) => {
///             let moves = ladders::min_moves(&task.board)?.map_or(-1, |moves| moves as i64);
///             hunt.tell(Trial::new(Response::Answer(moves)));
///         }
///         Next::Done(report) => break report,
///     }
/// };
/// assert_eq!((report.verdict, report.boards_tried), (Verdict::Accepted, 3_000));
/// # Ok::<(), ladders::Error>(())
/// ```
pub struct Hunt(Coroutine<Task, Trial, Report>);

impl Hunt {
    /// # Errors
    /// A figure of the plan is out of its range, or the judge does not allow one of its boards.
    pub fn new(plan: &Plan) -> Result<Self, Error> {
        let count = plan.count.unwrap_or(Suite::usual_count(plan.is_resident));
        let suite = Suite::new(plan.admitted()?, count, plan.seed, plan.judge);
        Ok(Self(Coroutine::new(|mailbox| first_failure::find(Runs::new(mailbox, plan), suite))))
    }

    /// The board to run, or the report. It is the same until [`tell`](Self::tell) is called.
    #[expect(clippy::should_implement_trait, reason = "an iterator could not be told the outcome")]
    pub fn next(&mut self) -> Next {
        match self.0.next() {
            ControlFlow::Continue(task) => Next::Run(task),
            ControlFlow::Break(report) => Next::Done(Box::new(report)),
        }
    }

    /// Takes the outcome of the task that [`next`](Self::next) gave. To call it with none open is a
    /// mistake, which a debug build asserts.
    pub fn tell(&mut self, trial: Trial) {
        self.0.tell(trial);
    }
}

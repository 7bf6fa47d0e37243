//! Looking for a small edit that makes a wrong solution right.
//!
//! Like a [`Hunt`](super::Hunt), a [`Search`] asks and the caller runs. Each [`Attempt`] is an
//! edited source and a board. Candidates are first screened, with their steps counted. The first to
//! survive is then run as it stands, on the whole suite and on a larger fresh one.
//!
//! ```
//! use ladders::check::fix::{Language, Next, Search};
//! use ladders::check::{self, Plan, Response, Trial};
//!
//! let source = "def snakesAndLadders(board):\n    moves = fewest(board)\n    return moves + 1\n";
//! // This stands in for a Python interpreter.
//! let run = |source: &str, board: &[Vec<i32>]| {
//!     let moves = ladders::min_moves(board).unwrap().map_or(-1, |moves| moves as i64);
//!     if source.ends_with("return moves\n") { moves } else { moves + 1 }
//! };
//!
//! let plan = Plan::default();
//! let report = check::closure(|board| run(source, board), &plan)?;
//! let mut search = Search::new(source, Language::Python, &plan, &report)?;
//! let outcome = loop {
//!     match search.next() {
//!         Next::Run(attempt) => {
//!             let answer = run(attempt.source(), &attempt.task.board);
//!             search.tell(Trial::new(Response::Answer(answer)));
//!         }
//!         Next::Done(outcome) => break outcome,
//!     }
//! };
//! assert!(outcome.to_string().contains("3 +     return moves\n"));
//! assert_eq!(outcome.fix.expect("one edit is enough").lines, [3]);
//! # Ok::<(), ladders::Error>(())
//! ```

mod edits;
mod idioms;
mod outcome;
mod rounds;
mod screening;
#[cfg(test)]
mod tests;
mod trials;

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

pub use super::Language;
use super::mailbox::Coroutine;
use super::{Idea, Mistake, Plan, Report, Response, Task, Trial};
use crate::{Error, ErrorKind};
pub(crate) use outcome::FixSections;
pub use outcome::{Change, Fix, Outcome};
use trials::{Progress, Trials};

/// The longest source that is searched, in bytes. Solutions are a fiftieth of it.
const LONGEST_SOURCE: usize = 100_000;

/// What a [`Search`] needs next.
#[derive(Debug, Clone)]
pub enum Next {
    /// Run this, and [`tell`](Search::tell) what came of it.
    Run(Attempt),
    /// The search is over.
    Done(Box<Outcome>),
}

/// An edited source, and a board to run it on.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Attempt {
    /// The board and its time limit. Where `is_fresh` is set, the source is to be loaded anew. If
    /// it does not load, the response is a crash.
    pub task: Task,
    /// While candidates are screened, how often the source may call `ladders_step()` on this board.
    /// The caller supplies that function. It must throw at the next call, and the response is then
    /// a time limit. Candidates that are screened may share a process.
    ///
    /// With `None` the source has no such calls, and is to be run just as the original was.
    pub steps: Option<u64>,
    /// Whether this is the final check of an edit that has survived screening.
    pub is_final: bool,
    /// How many edits have been tried, this one included.
    pub edits_tried: u64,
    /// The sources that are screened together, so that they can share a build.
    pub(crate) batch: Rc<[String]>,
    pub(crate) index: usize,
}

impl Attempt {
    /// The text to run.
    pub fn source(&self) -> &str {
        &self.batch[self.index]
    }
}

/// A search for one or two small edits that fix a solution. To stop it, drop it.
pub struct Search {
    rounds: Coroutine<Attempt, Response, Option<Fix>>,
    progress: Rc<RefCell<Progress>>,
    fault: Fault,
}

/// What the hunt found to be wrong first.
#[derive(Debug, Clone, Copy)]
struct Fault {
    idea: Idea,
    mistake: Option<&'static Mistake>,
    is_of_method: bool,
    keeps_state: bool,
}

impl Search {
    /// `report` is what a hunt with this plan found of this source.
    ///
    /// # Errors
    /// The report has no counterexample, the source is past 100 kB, or the plan is one that
    /// [`Hunt::new`](super::Hunt::new) refuses.
    pub fn new(
        source: &str,
        language: Language,
        plan: &Plan,
        report: &Report,
    ) -> Result<Self, Error> {
        Self::with_screening(source, language, plan, report, language.counts_steps())
    }

    /// Without `counts_steps`, each candidate is screened as it stands, under a clock.
    pub(crate) fn with_screening(
        source: &str,
        language: Language,
        plan: &Plan,
        report: &Report,
        counts_steps: bool,
    ) -> Result<Self, Error> {
        let refusal = |words: &str| Error::new(ErrorKind::InvalidRequest, words.to_owned());
        let found = report.counterexample.as_ref();
        let found = found
            .ok_or_else(|| refusal("the solution was accepted, so there is nothing to fix"))?;
        if source.len() > LONGEST_SOURCE {
            return Err(refusal("a source of more than 100 kB is too long to search for an edit"));
        }
        let given = plan.admitted()?;
        let fault = Fault {
            idea: found.finding.idea(plan.judge),
            mistake: found.mistake.or(found.likely),
            is_of_method: found.has_wrong_method(),
            keeps_state: found.keeps_state,
        };
        let progress = Rc::<RefCell<Progress>>::default();
        let rounds = Coroutine::new(|mailbox| {
            let (progress, finding) = (progress.clone(), &found.finding);
            let trials =
                Trials::new(mailbox, progress, language, plan, given, finding, counts_steps);
            rounds::run(trials, source.to_owned(), fault)
        });
        Ok(Self { rounds, progress, fault })
    }

    /// What to run, or the outcome. It is the same until [`tell`](Self::tell) is called.
    #[expect(clippy::should_implement_trait, reason = "an iterator could not be told the outcome")]
    pub fn next(&mut self) -> Next {
        match self.rounds.next() {
            ControlFlow::Continue(attempt) => Next::Run(attempt),
            ControlFlow::Break(fix) => Next::Done(Box::new(Outcome::new(
                fix,
                self.progress.borrow().edits_tried,
                self.fault,
                true,
            ))),
        }
    }

    /// Takes the result of the attempt that [`next`](Self::next) gave. To call it with none open
    /// is a mistake, which a debug build asserts.
    pub fn tell(&mut self, trial: Trial) {
        self.rounds.tell(trial.response);
    }

    /// Ends the search early, as when its time is up, and says how far it got.
    pub fn give_up(mut self) -> Outcome {
        let Progress { fix, edits_tried } = self.progress.borrow().clone();
        match self.next() {
            Next::Done(outcome) => *outcome,
            Next::Run(_) => Outcome::new(fix, edits_tried, self.fault, false),
        }
    }
}

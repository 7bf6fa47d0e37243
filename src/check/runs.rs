//! The ways in which the search asks for a run, and the time that it may spend on hangs.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use super::grid::Grid;
use super::{Plan, Response, Task, Trial};

/// A brief run may take this many times as long as a board usually does.
const BRIEF_FACTOR: u32 = 4;
/// A board that hangs says nothing of what is usual, so then at most this part of the limit is.
const USUAL_PART_OF_LIMIT: u32 = 16;
/// The least time for a brief run, which a busy machine may need: in a process that is already
/// running, and in a new one.
const BRIEF_RESIDENT: Duration = Duration::from_millis(80);
const BRIEF_STARTED: Duration = Duration::from_millis(300);
/// How many time limits may go, in all, on brief runs that hang.
const RUNAWAY_LIMITS: u32 = 2;

/// Where the search leaves a task, and the caller its trial.
#[derive(Default)]
pub struct Mailbox {
    pub task: Option<Task>,
    pub trial: Option<Trial>,
}

pub struct Runs {
    mailbox: Rc<RefCell<Mailbox>>,
    pub time_limit: Duration,
    pub is_resident: bool,
    /// Whether each board gets a process of its own.
    pub is_isolated: bool,
    pub stage: String,
    next_is_fresh: bool,
    in_detail: bool,
    /// The longest that a board took which was answered.
    slowest: Duration,
    /// Time that may still go on runs that hang or run out of memory.
    runaway_budget: Duration,
}

impl Runs {
    pub fn new(mailbox: Rc<RefCell<Mailbox>>, plan: &Plan) -> Self {
        Self {
            mailbox,
            time_limit: plan.time_limit,
            is_resident: plan.is_resident,
            is_isolated: false,
            stage: String::new(),
            next_is_fresh: true,
            in_detail: false,
            slowest: Duration::ZERO,
            runaway_budget: RUNAWAY_LIMITS * plan.time_limit,
        }
    }

    /// Whether a run costs little, so that thousands can be afforded.
    pub fn are_cheap(&self) -> bool {
        self.is_resident && !self.is_isolated
    }

    pub fn may_run_away(&self) -> bool {
        !self.runaway_budget.is_zero()
    }

    /// Makes the next board the first of a new process.
    pub fn restart(&mut self) {
        self.next_is_fresh = true;
    }

    async fn ask(&mut self, board: &Grid, time_limit: Duration) -> Trial {
        self.mailbox.borrow_mut().task = Some(Task {
            board: board.rows(),
            time_limit,
            is_fresh: std::mem::take(&mut self.next_is_fresh),
            in_detail: self.in_detail,
            stage: self.stage.clone(),
        });
        poll_fn(|_| self.mailbox.borrow_mut().trial.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    async fn within(&mut self, board: &Grid, time_limit: Duration) -> Trial {
        self.next_is_fresh |= self.is_isolated;
        let trial = self.ask(board, time_limit).await;
        if matches!(trial.response, Response::Answer(_)) {
            self.slowest = self.slowest.max(trial.took);
        }
        trial
    }

    pub async fn in_full(&mut self, board: &Grid) -> Trial {
        self.within(board, self.time_limit).await
    }

    /// A run that is cut short as soon as it looks like a hang. `first` is the first that failed.
    pub async fn briefly(&mut self, board: &Grid, first: &Trial) -> Response {
        let usual = if first.response == Response::TimeLimit {
            self.slowest.min(self.time_limit / USUAL_PART_OF_LIMIT)
        } else {
            self.slowest.max(first.took)
        };
        let least = if self.is_resident { BRIEF_RESIDENT } else { BRIEF_STARTED };
        let time_limit = usual.saturating_mul(BRIEF_FACTOR).max(least).min(self.time_limit);
        let trial = self.within(board, time_limit).await;
        if trial.response.ran_away() {
            self.runaway_budget = self.runaway_budget.saturating_sub(trial.took);
        }
        trial.response
    }

    /// Whether a brief run fails in the way that `first` did.
    pub async fn fails_alike(&mut self, board: &Grid, first: &Trial) -> bool {
        if !self.may_run_away() && first.response.ran_away() {
            return false;
        }
        let response = self.briefly(board, first).await;
        let is_alike = response.verdict() == first.response.verdict()
            || response.ran_away() && first.response.ran_away();
        is_alike && response != Response::Answer(board.answer())
    }

    /// The trial in a new process, after the given boards, if it fails.
    pub async fn afresh(&mut self, before: &[&Grid], board: &Grid) -> Option<Trial> {
        self.restart();
        self.in_detail = true;
        for earlier in before {
            self.ask(earlier, self.time_limit).await;
        }
        let trial = self.ask(board, self.time_limit).await;
        self.restart();
        self.in_detail = false;
        (trial.response != Response::Answer(board.answer())).then_some(trial)
    }
}

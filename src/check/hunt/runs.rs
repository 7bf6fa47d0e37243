//! The ways in which the search asks for a run, and the time that it may spend on hangs.

use std::time::Duration;

use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::mailbox::Mailbox;
use crate::check::{Plan, Response, Task, Trial};

/// A brief run may take this many times as long as a board usually does.
const BRIEF_FACTOR: u32 = 4;
/// A board that hangs says nothing of what is usual, so then at most this part of the limit is.
const USUAL_PART_OF_LIMIT: u32 = 64;
/// The least time for a brief run, which a busy machine may need: in a process that is already
/// running, and in a new one.
const BRIEF_PERSISTENT: Duration = Duration::from_millis(80);
const BRIEF_STARTED: Duration = Duration::from_millis(300);
/// A board is at first given this part of the limit. Only the board that is reported needs the
/// whole of it, so that a hang is found, shrunk and confirmed in two to four times the limit.
const FIRST_PART_OF_LIMIT: u32 = 8;
/// The least time for runs that hang, which is enough for a few under a short limit.
const LEAST_TIMEOUT_BUDGET: Duration = Duration::from_millis(500);
/// About what it costs to start the solution again after a run that was cut short.
const RESTART: Duration = Duration::from_millis(50);

pub(crate) struct Runs {
    mailbox: Mailbox<Task, Trial>,
    pub time_limit: Duration,
    pub is_persistent: bool,
    pub judge: Judge,
    /// Whether every board gets the whole limit, as the solution has proved slow but not stuck.
    pub is_patient: bool,
    /// Whether each board gets a process of its own.
    pub is_isolated: bool,
    pub stage: String,
    /// What the next task is to announce.
    pub upcoming: Vec<Grid>,
    next_is_fresh: bool,
    in_detail: bool,
    /// The longest that a board took which was answered.
    slowest: Duration,
    /// Time that may still go on runs that hang or run out of memory.
    timeout_budget: Duration,
}

impl Runs {
    pub(crate) fn new(mailbox: Mailbox<Task, Trial>, plan: &Plan) -> Self {
        Self {
            mailbox,
            time_limit: plan.time_limit,
            is_persistent: plan.is_resident,
            judge: plan.judge,
            is_patient: false,
            is_isolated: false,
            stage: String::new(),
            upcoming: Vec::new(),
            next_is_fresh: true,
            in_detail: false,
            slowest: Duration::ZERO,
            timeout_budget: Duration::ZERO,
        }
    }

    /// Whether a run costs little, so that thousands can be afforded.
    pub(crate) fn are_cheap(&self) -> bool {
        self.is_persistent && !self.is_isolated
    }

    /// Whether a run can be spoiled by what an earlier one left behind.
    pub(crate) fn share_state(&self) -> bool {
        (self.is_persistent || self.judge.has_several_cases()) && !self.is_isolated
    }

    /// Lets this share of the limit go, in all, on runs that hang or nearly do.
    pub(crate) fn renew_timeout_budget(&mut self, share: f64) {
        self.timeout_budget = self.time_limit.mul_f64(share).max(LEAST_TIMEOUT_BUDGET);
    }

    pub(crate) fn may_time_out(&self) -> bool {
        !self.timeout_budget.is_zero()
    }

    /// Makes the next board the first of a new process.
    pub(crate) fn restart(&mut self) {
        self.next_is_fresh = true;
    }

    async fn ask(&mut self, board: &Grid, time_limit: Duration) -> Trial {
        let task = Task {
            is_fresh: std::mem::take(&mut self.next_is_fresh),
            in_detail: self.in_detail,
            stage: self.stage.clone(),
            upcoming: std::mem::take(&mut self.upcoming),
            ..Task::alone(board, time_limit)
        };
        self.mailbox.ask(task).await
    }

    async fn within(&mut self, board: &Grid, time_limit: Duration) -> Trial {
        self.next_is_fresh |= self.is_isolated;
        let trial = self.ask(board, time_limit).await;
        if matches!(trial.response, Response::Answer(_)) {
            self.slowest = self.slowest.max(trial.took);
        }
        trial
    }

    pub(crate) async fn in_full(&mut self, board: &Grid) -> Trial {
        self.within(board, self.time_limit).await
    }

    /// A board's first run. If it is cut short, that is a suspicion which is still to be confirmed.
    pub(crate) async fn at_first(&mut self, board: &Grid) -> Trial {
        if self.is_patient {
            return self.in_full(board).await;
        }
        self.within(board, self.bounded(self.time_limit / FIRST_PART_OF_LIMIT)).await
    }

    fn bounded(&self, time: Duration) -> Duration {
        let least = if self.is_persistent { BRIEF_PERSISTENT } else { BRIEF_STARTED };
        time.max(least).min(self.time_limit)
    }

    /// A run that is cut short as soon as it looks like a hang. `first` is the first that failed.
    pub(crate) async fn briefly(&mut self, board: &Grid, first: &Trial) -> Response {
        let usual = if first.response == Response::TimeLimit {
            self.slowest.min(self.time_limit / USUAL_PART_OF_LIMIT)
        } else {
            self.slowest.max(first.took)
        };
        let trial = self.within(board, self.bounded(usual.saturating_mul(BRIEF_FACTOR))).await;
        // Near a queue that explodes, the boards that pass are slow too.
        let is_charged = self.is_persistent && first.response.hit_limit();
        let cost = match trial.response.hit_limit() {
            true => trial.took.saturating_add(RESTART),
            false if is_charged => trial.took,
            false => Duration::ZERO,
        };
        self.timeout_budget = self.timeout_budget.saturating_sub(cost);
        trial.response
    }

    /// Whether a brief run fails in the way that `first` did.
    pub(crate) async fn fails_alike(&mut self, board: &Grid, first: &Trial) -> bool {
        if !self.may_time_out() && first.response.hit_limit() {
            return false;
        }
        let response = self.briefly(board, first).await;
        let is_alike = response.verdict() == first.response.verdict()
            || response.hit_limit() && first.response.hit_limit();
        is_alike && response != Response::Answer(board.answer())
    }

    /// Whether a board that gave the trial `first` fails in a new process too.
    pub(crate) async fn fails_alone(&mut self, board: &Grid, first: &Trial) -> bool {
        self.restart();
        self.fails_alike(board, first).await || self.afresh(&[], board).await.is_some()
    }

    /// The trial in a new process, after the given boards, if it fails.
    pub(crate) async fn afresh(&mut self, before: &[&Grid], board: &Grid) -> Option<Trial> {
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

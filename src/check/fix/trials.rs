//! Running candidates on boards: a quick screening, a score, and the final check.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::{Attempt, Fix, Language, screening};
use crate::check::boards::grid::{Grid, JUDGED_SIDES};
use crate::check::boards::suite::{Origin, Suite};
use crate::check::diagnose::steps::boards;
use crate::check::mailbox::Mailbox;
use crate::check::report::Finding;
use crate::check::{Idea, Plan, Response, Task};

/// How many of the suite's boards a candidate meets in screening. Those built for known mistakes
/// come first. A program that is started for each board meets fewer.
const SIEVE_IF_PERSISTENT: usize = 600;
const SIEVE_IF_STARTED: usize = 60;
/// How many boards of each step a candidate is scored on.
const PANEL_IF_PERSISTENT: usize = 12;
const PANEL_IF_STARTED: usize = 3;
/// A search takes about 7 steps a square. These allow for tables of a fixed size, for copying, and
/// for a sweep of the board for each move.
const STEPS_TO_START: u64 = 3_000;
const STEPS_A_SQUARE: u64 = 60;
const STEPS_A_SQUARE_AND_MOVE: u64 = 8;
const MOVES_IF_NO_WAY: u64 = 20;
/// A solution that needs more, and is not stuck, gets this many times as many.
const LENIENCY: u64 = 30;
/// Without a count of steps, a screening run is cut short after this long.
const UNCOUNTED_LIMIT: Duration = Duration::from_millis(400);
/// The fresh suite has this many boards for each 3 of the first.
const FRESH_FOR_THREE: usize = 4;

/// How far the search has got.
#[derive(Default, Clone)]
pub(super) struct Progress {
    pub edits_tried: u64,
    /// The latest edit to pass, which stands if the search is ended while a plainer one is sought.
    pub fix: Option<Fix>,
}

struct Case {
    board: Grid,
    answer: i64,
}

impl Case {
    fn new(board: Grid) -> Rc<Self> {
        Rc::new(Self { answer: board.answer(), board })
    }
}

/// How near to right a candidate is. To get past a step counts for more than all else.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// The first step that it fails.
    pub failing: Idea,
    closeness: u32,
}

/// What screening showed of a candidate.
#[derive(PartialEq)]
pub(super) enum Screening {
    Survived,
    /// It fails, but it answers the first board, and not as the original does.
    Changed,
    Died,
}

pub(super) struct Trials {
    mailbox: Mailbox<Attempt, Response>,
    progress: Rc<RefCell<Progress>>,
    pub language: Language,
    plan: Plan,
    given: Vec<Grid>,
    /// The counterexample, after any boards that must come first.
    failure: Vec<Grid>,
    original_hit_limit: bool,
    /// The board that every candidate meets first, and what the original does with it.
    first: Rc<Case>,
    original_response: Option<Response>,
    /// The rest. One that kills a candidate moves to the front.
    sieve: Vec<Rc<Case>>,
    panel: Vec<(Idea, Rc<Case>)>,
    leniency: u64,
    batch: Rc<[String]>,
    index: usize,
    is_fresh: bool,
    is_final: bool,
    /// Whether screening counts steps.
    counts_steps: bool,
    stage: String,
}

impl Trials {
    pub(super) fn new(
        mailbox: Mailbox<Attempt, Response>,
        progress: Rc<RefCell<Progress>>,
        language: Language,
        plan: &Plan,
        given: Vec<Grid>,
        finding: &Finding,
        counts_steps: bool,
    ) -> Self {
        let count = if plan.is_resident { SIEVE_IF_PERSISTENT } else { SIEVE_IF_STARTED };
        let entries = Suite::new(given.clone(), count, plan.seed, plan.judge).next_batch();
        let mut sieve: Vec<_> = entries.into_iter().map(|entry| Case::new(entry.board)).collect();
        let first = Case::new(finding.board.clone());
        let each = if plan.is_resident { PANEL_IF_PERSISTENT } else { PANEL_IF_STARTED };
        let mut panel = vec![(finding.idea(plan.judge), first.clone())];
        for idea in Idea::ALL.into_iter().filter(|&idea| idea < Idea::Large) {
            let boards = boards::of(idea, plan.judge);
            let sample = boards.iter().step_by(boards.len().div_ceil(each).max(1));
            panel.extend(sample.map(|board| (idea, Case::new(board.clone()))));
        }
        panel.sort_by_key(|&(idea, _)| idea);
        sieve.insert(0, first.clone());
        Self {
            mailbox,
            progress,
            language,
            plan: plan.clone(),
            given,
            failure: finding.after.iter().chain([&finding.board]).cloned().collect(),
            original_hit_limit: finding.trial.response.hit_limit(),
            first,
            original_response: None,
            sieve,
            panel,
            leniency: 1,
            batch: Rc::default(),
            index: 0,
            is_fresh: true,
            is_final: false,
            counts_steps: counts_steps && plan.is_resident,
            stage: String::new(),
        }
    }

    /// Makes these the sources that are screened and scored, each known by its place.
    pub(super) fn load<'a>(&self, sources: impl Iterator<Item = &'a str>) -> Rc<[String]> {
        let prepare = |source: &str| match self.counts_steps {
            true => screening::for_screening(source, self.language),
            false => source.into(),
        };
        sources.map(prepare).collect()
    }

    /// Makes one source of a batch the one that is run.
    pub(super) fn select(&mut self, batch: &Rc<[String]>, index: usize) {
        self.batch = batch.clone();
        self.index = index;
        self.is_fresh = true;
        self.is_final = false;
    }

    async fn ask(&mut self, case: &Case, time_limit: Duration, leniency: u64) -> Response {
        let squares = case.board.last() as u64;
        let moves = u64::try_from(case.answer).unwrap_or(MOVES_IF_NO_WAY);
        let steps = STEPS_TO_START + squares * (STEPS_A_SQUARE + STEPS_A_SQUARE_AND_MOVE * moves);
        let (is_fresh, stage) = (std::mem::take(&mut self.is_fresh), self.stage.clone());
        let task = Task { is_fresh, stage, ..Task::alone(&case.board, time_limit) };
        let edits_tried = self.progress.borrow().edits_tried;
        let attempt = Attempt {
            task,
            steps: (self.counts_steps && !self.is_final).then_some(steps * leniency),
            is_final: self.is_final,
            edits_tried,
            batch: self.batch.clone(),
            index: self.index,
        };
        self.mailbox.ask(attempt).await
    }

    async fn ask_briefly(&mut self, case: &Case) -> Response {
        let limit = self.plan.time_limit;
        let limit = if self.counts_steps { limit } else { limit.min(UNCOUNTED_LIMIT) };
        self.ask(case, limit, self.leniency).await
    }

    /// A slow method, such as a depth-first search that revisits squares, may need more steps on
    /// a few boards only. So a candidate that shows promise gets a second try.
    async fn ask_leniently(&mut self, case: &Case) -> Response {
        let response = self.ask_briefly(case).await;
        if response != Response::TimeLimit || !self.counts_steps || self.leniency == LENIENCY {
            return response;
        }
        self.ask_with_more_steps(case).await
    }

    async fn ask_with_more_steps(&mut self, case: &Case) -> Response {
        self.ask(case, self.plan.time_limit, LENIENCY).await
    }

    /// Runs the original, which must be selected, to learn how many steps it needs and which small
    /// board it fails. Gives its score.
    pub(super) async fn calibrate(&mut self) -> Score {
        self.stage = "looking for an edit".into();
        let largest =
            Some(Grid::plain(*JUDGED_SIDES.end())).filter(|board| self.plan.judge.allows(board));
        if self.counts_steps && !self.original_hit_limit {
            for case in [self.first.clone()].into_iter().chain(largest.map(Case::new)) {
                if self.ask_briefly(&case).await == Response::TimeLimit
                    && self.ask_with_more_steps(&case).await != Response::TimeLimit
                {
                    self.leniency = LENIENCY;
                    break;
                }
            }
        }
        if self.counts_steps && self.original_hit_limit {
            // A queue that explodes runs out of steps on a far smaller board than it does of time.
            let mut cases = self.sieve.clone();
            cases.sort_by_key(|case| case.board.size());
            for case in cases {
                if self.ask_briefly(&case).await == Response::TimeLimit {
                    self.first = case;
                    break;
                }
            }
        }
        self.original_response = Some(self.ask_briefly(&self.first.clone()).await);
        self.score().await
    }

    pub(super) async fn screen(&mut self) -> Screening {
        self.progress.borrow_mut().edits_tried += 1;
        self.stage = format!("trying edit {}", self.progress.borrow().edits_tried);
        let response = self.ask_briefly(&self.first.clone()).await;
        if response != Response::Answer(self.first.answer) {
            let is_new =
                matches!(response, Response::Answer(_)) && Some(response) != self.original_response;
            return if is_new { Screening::Changed } else { Screening::Died };
        }
        for place in 0..self.sieve.len() {
            let case = self.sieve[place].clone();
            if self.ask_leniently(&case).await != Response::Answer(case.answer) {
                self.sieve[..=place].rotate_right(1);
                return Screening::Changed;
            }
        }
        Screening::Survived
    }

    /// Scores the selected source. Any answer is better than a crash or a hang.
    pub(super) async fn score(&mut self) -> Score {
        const MOST_TIMEOUTS: usize = 4;
        let (mut score, mut timeouts) = (Score { failing: Idea::Large, closeness: 0 }, 0);
        for (idea, case) in self.panel.clone() {
            let response = self.ask_briefly(&case).await;
            if response != Response::Answer(case.answer) {
                score.failing = score.failing.min(idea);
            }
            match response {
                Response::Answer(answer) if answer == case.answer => score.closeness += 4,
                Response::Answer(answer) if answer.abs_diff(case.answer) == 1 => {
                    score.closeness += 2
                }
                Response::Answer(_) => score.closeness += 1,
                response => timeouts += usize::from(response.hit_limit()),
            }
            if timeouts == MOST_TIMEOUTS {
                break;
            }
        }
        score
    }

    /// Runs a source as it stands, in a new process, on the whole suite and on a larger fresh one.
    pub(super) async fn verify(&mut self, original: &str, source: &str) -> Option<Fix> {
        self.select(&Rc::from([source.to_owned()]), 0);
        self.is_final = true;
        let Plan { seed, judge, is_resident, .. } = self.plan;
        let count = self.plan.count.unwrap_or(0).max(Suite::usual_count(is_resident));
        let fresh_count = count / 3 * FRESH_FOR_THREE;
        let boards = |mut suite: Suite| {
            std::iter::repeat_with(move || suite.next_batch())
                .take_while(|batch| !batch.is_empty())
                .flatten()
        };
        let whole = boards(Suite::new(self.given.clone(), count, seed, judge));
        // The other kinds are the same whatever the seed.
        let fresh = boards(Suite::new(Vec::new(), usize::MAX / 2, !seed, judge))
            .filter(|entry| matches!(entry.kind, Origin::Random | Origin::Unsolvable))
            .take(fresh_count);
        let total = self.failure.len() + self.given.len() + count + fresh_count;
        let all =
            self.failure.clone().into_iter().chain(whole.chain(fresh).map(|entry| entry.board));
        for (number, case) in (1..).zip(all.map(Case::new)) {
            self.stage = format!("checking an edit on board {number} of {total}");
            let response = self.ask(&case, self.plan.time_limit, self.leniency).await;
            if response != Response::Answer(case.answer) {
                self.sieve.insert(0, case);
                return None;
            }
        }
        let fix = Fix::new(original, source.into(), total);
        self.progress.borrow_mut().fix = Some(fix.clone());
        Some(fix)
    }
}

//! Going through the suite until a board fails, and telling a fault from state or from chance.

use std::time::Duration;

use super::runs::Runs;
use super::smallest::Shrinker;
use crate::check::boards::grid::Grid;
use crate::check::boards::suite::{Origin, Suite, SuiteBoard, Tally};
use crate::check::diagnose::steps::{self, Idea};
use crate::check::diagnose::timeouts;
use crate::check::report::Finding;
use crate::check::{Given, Report, Response, Trial};

/// Right answers that take more than this part of the limit, in all, hint at a queue that explodes.
const SLOW_PART_OF_LIMIT: u32 = 10;
/// A timeout whose next run takes more than this part of its time was near the limit by nature.
const BORDERLINE_PART: u32 = 10;
/// How many of the boards just before a failure are tried, each alone, as its cause.
const RECENT_SUSPECTS: usize = 3;

struct Hunter {
    runs: Runs,
    suite: Suite,
    tally: Tally,
    given: Vec<Given>,
    /// The time that right answers may still take before the largest board is tried out of turn.
    /// It is `None` once that is done.
    until_looking_ahead: Option<Duration>,
}

pub(super) async fn find(runs: Runs, suite: Suite) -> Report {
    let until_looking_ahead = Some(runs.time_limit / SLOW_PART_OF_LIMIT);
    let mut search =
        Hunter { runs, suite, tally: Tally::default(), given: Vec::new(), until_looking_ahead };
    let mut finding = None;
    while finding.is_none() {
        let batch = search.suite.next_batch();
        if batch.is_empty() {
            break;
        }
        finding = search.go_through(&batch).await;
        search.finish_given(&batch).await;
    }
    Report::new(finding, search.tally.by_name(), search.given, &search.runs)
}

impl Hunter {
    async fn go_through(&mut self, batch: &[SuiteBoard]) -> Option<Finding> {
        self.runs.restart();
        let mut process_began = 0;
        let first_of_ours = batch.iter().position(|entry| entry.kind != Origin::Given);
        for (index, SuiteBoard { kind, board }) in batch.iter().enumerate() {
            if Some(index) == first_of_ours && !self.runs.is_persistent {
                self.runs.upcoming = batch[index..].iter().map(|it| it.board.clone()).collect();
            }
            self.tally.add(*kind);
            self.runs.stage = format!("board {} of {}", self.tally.total(), self.suite.count);
            let trial = self.first_run(*kind, board).await;
            let is_right = trial.response == Response::Answer(board.answer());
            let mut finding = None;
            if is_right || trial.response.hit_limit() && *kind != Origin::Given {
                finding = self.look_ahead(trial.took).await;
            }
            if !is_right && finding.is_none() {
                finding = self.smallest(board, &trial, &batch[index + 1..]).await;
                if finding.is_none() {
                    let history = batch[process_began..index].iter().map(|entry| &entry.board);
                    finding = after_others(&mut self.runs, history.collect(), board, trial).await;
                }
                self.runs.restart();
                process_began = index + 1;
            }
            if finding.is_some() {
                return finding;
            }
        }
        None
    }

    async fn first_run(&mut self, kind: Origin, board: &Grid) -> Trial {
        if kind != Origin::Given {
            return self.runs.at_first(board).await;
        }
        // The report says how each of the user's boards went, so none is cut short on suspicion.
        let trial = self.runs.in_full(board).await;
        self.given.push(Given::new(board, trial.response.clone()));
        trial
    }

    /// Runs the user's boards that come after one which failed.
    async fn finish_given(&mut self, batch: &[SuiteBoard]) {
        for entry in batch.iter().filter(|entry| entry.kind == Origin::Given).skip(self.given.len())
        {
            self.runs.stage = format!("your board {}", self.given.len() + 1);
            self.runs.restart();
            self.first_run(entry.kind, &entry.board).await;
        }
    }

    /// A queue that explodes would cost nearly the limit on many boards before it passed it. So
    /// once boards have taken a while, a wide one is tried for a hang.
    async fn look_ahead(&mut self, took: Duration) -> Option<Finding> {
        self.until_looking_ahead = self.until_looking_ahead?.checked_sub(took);
        if self.until_looking_ahead.is_some() {
            return None;
        }
        let board = timeouts::wide(self.runs.judge)?;
        let trial = self.runs.at_first(&board).await;
        if !trial.response.hit_limit() {
            return None;
        }
        self.smallest(&board, &trial, &[]).await
    }

    async fn smallest(
        &mut self,
        board: &Grid,
        first: &Trial,
        untried: &[SuiteBoard],
    ) -> Option<Finding> {
        let judge = self.runs.judge;
        let own = Idea::of_failure(board, &first.response, judge);
        // A timeout is confirmed once, at the end, since that takes the whole limit.
        if !first.response.hit_limit() && !self.runs.fails_alone(board, first).await {
            return None;
        }
        if let Some((board, trial)) = steps::earlier_failure(&mut self.runs, own, first).await
            && let Some(found) = self.shrunk(&board, &trial, untried).await
        {
            return Some(found);
        }
        self.shrunk(board, first, untried).await
    }

    async fn shrunk(
        &mut self,
        board: &Grid,
        first: &Trial,
        untried: &[SuiteBoard],
    ) -> Option<Finding> {
        let seed = self.suite.seed;
        let found = Shrinker::new(&mut self.runs, board, first).smallest(untried, seed).await?;
        if !first.response.hit_limit() || found.trial.response.hit_limit() {
            return Some(found);
        }
        // It was cut short on its way to another failure, which is the one to shrink and name.
        let shrinker = Shrinker::new(&mut self.runs, &found.board, &found.trial);
        shrinker.smallest(untried, seed).await.or(Some(found))
    }
}

/// For a board that passes on its own: the fewest earlier boards that make it fail.
async fn after_others(
    runs: &mut Runs,
    history: Vec<&Grid>,
    board: &Grid,
    first: Trial,
) -> Option<Finding> {
    let mut is_borderline = false;
    if first.response.hit_limit() {
        // A board that takes about the limit fails or passes by chance, whatever came before.
        is_borderline = runs.in_full(board).await.took > first.took / BORDERLINE_PART;
        runs.is_patient |= is_borderline;
    }
    let may_keep_state = runs.is_persistent || runs.judge.has_several_cases();
    if may_keep_state && !is_borderline {
        let singles = history.iter().rev().take(RECENT_SUSPECTS).chain(history.first());
        for before in singles.map(std::slice::from_ref).chain([&history[..]]) {
            if let Some(trial) = runs.afresh(before, board).await {
                let after = before.iter().copied().cloned().collect();
                return Some(Finding { after, ..Finding::new(board.clone(), trial) });
            }
        }
    }
    // A stall that does not come back was the machine's. A wrong answer is the solution's.
    if first.response.hit_limit() {
        return None;
    }
    Some(Finding { repeats: false, ..Finding::new(board.clone(), first) })
}

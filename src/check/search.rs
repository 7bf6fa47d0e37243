//! Going through the suite until a board fails, and telling a fault from state or from chance.

use super::grid::{Grid, JUDGED_SIDES};
use super::report::Finding;
use super::runs::Runs;
use super::smallest::Shrinker;
use super::suite::Suite;
use super::{Report, Response, Trial};

/// A right answer that takes more than this part of the limit hints at a queue that explodes.
const SLOW_PART_OF_LIMIT: u32 = 20;
/// A runaway whose next run takes more than this part of its time was near the limit by nature.
const BORDERLINE_PART: u32 = 10;
/// How many of the boards just before a failure are tried, each alone, as its cause.
const RECENT_SUSPECTS: usize = 3;

pub async fn run(mut runs: Runs, suite: Suite) -> Report {
    let mut process_began = 0;
    let mut has_looked_ahead = false;
    for (index, entry) in suite.boards.iter().enumerate() {
        let (board, tried) = (&entry.board, index + 1);
        runs.stage = format!("board {tried} of {}", suite.boards.len());
        let trial = runs.in_full(board).await;
        let mut finding = None;
        if trial.response != Response::Answer(board.answer()) {
            let history = suite.boards[process_began..index].iter().map(|earlier| &earlier.board);
            finding = Shrinker::new(&mut runs, board, &trial).smallest(&suite, tried).await;
            if finding.is_none() {
                finding = after_others(&mut runs, history.collect(), board, trial).await;
            }
            runs.restart();
            process_began = tried;
        } else if trial.took > runs.time_limit / SLOW_PART_OF_LIMIT && !has_looked_ahead {
            // Such a queue would cost nearly the limit on many boards before it passed it.
            has_looked_ahead = true;
            finding = runaway_on_the_largest(&mut runs, &suite).await;
        }
        if finding.is_some() {
            return Report::new(finding, suite.tally(tried), runs.time_limit);
        }
    }
    Report::new(None, suite.tally(suite.boards.len()), runs.time_limit)
}

/// A hang, or a lack of memory, on the largest board with no jumps.
async fn runaway_on_the_largest(runs: &mut Runs, suite: &Suite) -> Option<Finding> {
    let board = Grid::plain(*JUDGED_SIDES.end());
    let trial = runs.in_full(&board).await;
    if !trial.response.ran_away() {
        return None;
    }
    Shrinker::new(runs, &board, &trial).smallest(suite, suite.boards.len()).await
}

/// For a board that passes on its own: the fewest earlier boards that make it fail.
async fn after_others(
    runs: &mut Runs,
    history: Vec<&Grid>,
    board: &Grid,
    first: Trial,
) -> Option<Finding> {
    // A board that takes about the limit fails or passes by chance, whatever came before.
    let is_borderline =
        first.response.ran_away() && runs.in_full(board).await.took > first.took / BORDERLINE_PART;
    if runs.is_resident && !is_borderline {
        let singles = history.iter().rev().take(RECENT_SUSPECTS).chain(history.first());
        for before in singles.map(std::slice::from_ref).chain([&history[..]]) {
            if let Some(trial) = runs.afresh(before, board).await {
                let after = before.iter().copied().cloned().collect();
                return Some(Finding { after, ..Finding::new(board.clone(), trial) });
            }
        }
    }
    // A stall that does not come back was the machine's. A wrong answer is the solution's.
    if first.response.ran_away() {
        return None;
    }
    Some(Finding { repeats: false, ..Finding::new(board.clone(), first) })
}

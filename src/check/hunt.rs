//! The hunt: find a failing board, shrink it, name the mistake, and confirm it in a new process.

use std::convert::Infallible;
use std::time::Duration;

use super::naming::{self, Diagnosis};
use super::shrink::{drop_jumps, narrowed, shrink};
use super::suite::{GIVEN, Suite};
use super::{Response, Solution, Stop, Trial};
use crate::cells::{Cells, JUDGED_SIDES};
use crate::generate::Generator;
use crate::mistakes::{Mistake, Variant};

pub struct Report {
    /// How many of the suite's boards were tried.
    pub tried: usize,
    pub counterexample: Option<Counterexample>,
}

pub struct Counterexample {
    pub board: Cells,
    pub trial: Trial,
    pub mistake: Option<&'static Mistake>,
    /// Boards that must be run first, because the solution keeps state between calls.
    pub after: Vec<Cells>,
    /// Whether it failed again in a new process.
    pub repeats: bool,
}

struct Hunt<'a, S> {
    solution: &'a mut S,
    time_limit: Duration,
    /// The longest that a board took which was answered.
    slowest: Duration,
    /// Time that may still go on runs that hang or run out of memory.
    runaway_budget: Duration,
    /// Whether each board gets a process of its own.
    isolated: bool,
}

/// `progress` hears what is being done.
pub fn hunt(
    solution: &mut impl Solution,
    suite: &Suite,
    time_limit: Duration,
    progress: impl Fn(&dyn Fn() -> String),
) -> Result<Report, Stop> {
    let mut hunt = Hunt {
        solution,
        time_limit,
        slowest: Duration::ZERO,
        runaway_budget: 2 * time_limit,
        isolated: false,
    };
    let (mut process_began, mut has_looked_ahead) = (0, false);
    for (index, (_, board)) in suite.boards.iter().enumerate() {
        progress(&|| format!("board {} of {}", index + 1, suite.boards.len()));
        let trial = hunt.run(board, time_limit)?;
        if trial.response == Response::Answer(board.answer()) {
            // A queue that explodes would cost nearly the limit on many boards before it passed it.
            if trial.took > time_limit / 20
                && !std::mem::replace(&mut has_looked_ahead, true)
                && let found @ Some(_) = hunt.on_the_largest(suite)?
            {
                return Ok(Report { tried: index + 1, counterexample: found });
            }
            continue;
        }
        progress(&|| "shrinking a board that fails".into());
        let history: Vec<&Cells> =
            suite.boards[process_began..index].iter().map(|earlier| &earlier.1).collect();
        let found = match hunt.smallest(suite, index + 1, board, &trial)? {
            None => hunt.after_others(&history, board, trial)?,
            found => found,
        };
        if found.is_some() {
            return Ok(Report { tried: index + 1, counterexample: found });
        }
        hunt.solution.restart(false);
        process_began = index + 1;
    }
    Ok(Report { tried: suite.boards.len(), counterexample: None })
}

impl<S: Solution> Hunt<'_, S> {
    fn run(&mut self, board: &Cells, time_limit: Duration) -> Result<Trial, Stop> {
        if self.isolated {
            self.solution.restart(false);
        }
        let trial = self.solution.run(board, time_limit)?;
        if matches!(trial.response, Response::Answer(_)) {
            self.slowest = self.slowest.max(trial.took);
        }
        Ok(trial)
    }

    /// A run that is cut short as soon as it looks like a hang.
    fn run_briefly(&mut self, board: &Cells, first: &Trial) -> Result<Response, Stop> {
        let usual = if first.response == Response::TimeLimit {
            self.slowest.min(self.time_limit / 16)
        } else {
            self.slowest.max(first.took)
        };
        let floor = Duration::from_millis(if self.solution.is_resident() { 80 } else { 300 });
        let trial = self.run(board, (4 * usual).max(floor).min(self.time_limit))?;
        if trial.response.ran_away() {
            self.runaway_budget = self.runaway_budget.saturating_sub(trial.took);
        }
        Ok(trial.response)
    }

    /// The trial in a new process, after the given boards, if it fails.
    fn afresh(&mut self, before: &[&Cells], board: &Cells) -> Result<Option<Trial>, Stop> {
        self.solution.restart(true);
        for earlier in before {
            self.solution.run(earlier, self.time_limit)?;
        }
        let trial = self.solution.run(board, self.time_limit)?;
        self.solution.restart(false);
        Ok(Some(trial).filter(|trial| trial.response != Response::Answer(board.answer())))
    }

    /// A hang or a runaway on the largest board with no jumps.
    fn on_the_largest(&mut self, suite: &Suite) -> Result<Option<Counterexample>, Stop> {
        let board = Cells::plain(*JUDGED_SIDES.end());
        let trial = self.solution.run(&board, self.time_limit)?;
        if trial.response.ran_away() {
            self.smallest(suite, suite.boards.len(), &board, &trial)
        } else {
            Ok(None)
        }
    }

    /// `None` if the board does not fail on its own. `tried` counts the suite's boards so far.
    fn smallest(
        &mut self,
        suite: &Suite,
        tried: usize,
        board: &Cells,
        first: &Trial,
    ) -> Result<Option<Counterexample>, Stop> {
        self.solution.restart(false);
        if !self.fails_alike(board, first)? && self.afresh(&[], board)?.is_none() {
            return Ok(None);
        }
        // Each board here fails, and is smaller than the one before.
        let mut trail = vec![board.clone()];
        self.shrink(&mut trail, first)?;
        let untried = suite.boards[tried..]
            .iter()
            .filter(|other| other.0 != GIVEN)
            .map(|other| other.1.clone());
        let mut generator = Generator::new(suite.seed);
        let (sides, each) = (
            3..trail[trail.len() - 1].side.min(8),
            if self.solution.is_resident() { 400 } else { 10 },
        );
        let others: Vec<Cells> =
            sides.flat_map(|side| vec![side; each]).map(|side| generator.varied(side)).collect();
        self.try_smaller(
            untried.chain(others).filter(|other| board.has_cycle() || !other.has_cycle()),
            &mut trail,
            first,
        )?;

        let diagnosis = self.diagnose(&trail[trail.len() - 1], first)?;
        if let Some(variant) = diagnosis.as_ref().and_then(|diagnosis| diagnosis.variant) {
            self.try_smaller(
                smallest_by_model(variant, trail[trail.len() - 1].side).into_iter(),
                &mut trail,
                first,
            )?;
        }
        // Brief runs and a shared process can both mislead, so larger boards stand ready.
        let shrunk = trail[trail.len() - 1].clone();
        let wider =
            [1, 2, 4].into_iter().map(|more| shrunk.side + more).filter(|&side| side < board.side);
        let mut fallbacks: Vec<Cells> =
            wider.map(|side| narrowed(board, side).swap_remove(0)).collect();
        fallbacks.insert(0, shrunk);
        fallbacks.extend([trail[trail.len() / 2].clone(), board.clone()]);
        fallbacks.dedup();
        for smaller in fallbacks {
            if let Some(trial) = self.afresh(&[], &smaller)? {
                let mistake = diagnosis.map(|diagnosis| diagnosis.mistake);
                return Ok(Some(Counterexample {
                    board: smaller,
                    trial,
                    mistake,
                    after: Vec::new(),
                    repeats: true,
                }));
            }
            if !self.isolated && !first.response.ran_away() && self.solution.is_resident() {
                self.isolated = true;
                return self.smallest(suite, tried, board, first);
            }
        }
        Ok(None)
    }

    fn fails_alike(&mut self, board: &Cells, first: &Trial) -> Result<bool, Stop> {
        if self.runaway_budget.is_zero() && first.response.ran_away() {
            return Ok(false);
        }
        let response = self.run_briefly(board, first)?;
        let is_alike = response.verdict() == first.response.verdict()
            || response.ran_away() && first.response.ran_away();
        Ok(is_alike && response != Response::Answer(board.answer()))
    }

    fn shrink(&mut self, trail: &mut Vec<Cells>, first: &Trial) -> Result<(), Stop> {
        let board = trail[trail.len() - 1].clone();
        let may_cycle = board.has_cycle();
        let mut fails = |smaller: &Cells| {
            let fails = (may_cycle || !smaller.has_cycle()) && self.fails_alike(smaller, first)?;
            trail.extend(fails.then(|| smaller.clone()));
            Ok(fails)
        };
        shrink(board, &mut fails).map(drop)
    }

    /// Goes on from the first of these boards that is smaller and fails too.
    fn try_smaller(
        &mut self,
        boards: impl Iterator<Item = Cells>,
        trail: &mut Vec<Cells>,
        first: &Trial,
    ) -> Result<(), Stop> {
        let size = trail[trail.len() - 1].size();
        let most = if self.solution.is_resident() && !self.isolated { 4_000 } else { 100 };
        for board in boards.filter(|board| board.size() < size).take(most) {
            if self.runaway_budget.is_zero() {
                break;
            }
            if self.fails_alike(&board, first)? {
                trail.push(board);
                return self.shrink(trail, first);
            }
        }
        Ok(())
    }

    fn diagnose(&mut self, board: &Cells, first: &Trial) -> Result<Option<Diagnosis>, Stop> {
        let response = if first.response.ran_away() {
            first.response.clone()
        } else {
            self.run_briefly(board, first)?
        };
        let extra = if self.solution.is_resident() && !self.isolated { 400 } else { 0 };
        naming::diagnose(board, &response, extra, |probe| self.run_briefly(probe, first))
    }

    /// For a board that passes on its own: the fewest earlier boards that make it fail.
    fn after_others(
        &mut self,
        history: &[&Cells],
        board: &Cells,
        first: Trial,
    ) -> Result<Option<Counterexample>, Stop> {
        let found = |trial, after: &[&Cells], repeats| {
            let after = after.iter().copied().cloned().collect();
            Ok(Some(Counterexample { board: board.clone(), trial, mistake: None, after, repeats }))
        };
        // A board that takes about the limit fails or passes by chance, whatever came before.
        let is_borderline =
            first.response.ran_away() && self.run(board, self.time_limit)?.took > first.took / 10;
        if self.solution.is_resident() && !is_borderline {
            let singles =
                history.iter().rev().take(3).chain(history.first()).map(std::slice::from_ref);
            for before in singles.chain([history]) {
                if let Some(trial) = self.afresh(before, board)? {
                    return found(trial, before, true);
                }
            }
        }
        // A stall that does not come back was the machine's. A wrong answer is the solution's.
        if first.response.ran_away() { Ok(None) } else { found(first, &[], false) }
    }
}

/// The smallest boards that a quick search finds for a model, smallest first.
fn smallest_by_model(variant: &Variant, largest_side: usize) -> Vec<Cells> {
    let mut generator = Generator::new(2);
    let mut exposes =
        |board: &Cells| Ok::<_, Infallible>(!board.has_cycle() && variant.is_exposed_by(board));
    let mut found = Vec::new();
    for side in (2..=largest_side.min(8)).filter(|&side| (variant.mistake.shows_on)(side)) {
        for board in std::iter::repeat_with(|| generator.varied(side)).take(15_000) {
            if found.len() < 200 && exposes(&board) == Ok(true) {
                found.extend(drop_jumps(board, &mut exposes));
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found.sort_by_key(Cells::size);
    found.truncate(5);
    found
}

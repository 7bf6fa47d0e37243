//! From a board that fails to a smallest one: shrink it, try others, name the mistake, confirm.

use super::runs::Runs;
use super::shrink::{at_once, drop_jumps, narrowed, shrink};
use crate::check::Trial;
use crate::check::boards::generate::Generator;
use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::boards::suite::{Origin, SuiteBoard};
use crate::check::diagnose::mistakes::Variant;
use crate::check::diagnose::naming::{self, Diagnosis, Failure};
use crate::check::diagnose::steps::{self, Cells, Idea, cells};
use crate::check::report::Finding;

/// Nearly every mistake shows on a board of this side or less, so searches for one stop there.
const SMALL_SIDE: usize = 8;
/// Random boards of each small side that are tried: for a persistent solution, and for another.
const RANDOM_IF_PERSISTENT: usize = 400;
const RANDOM_IF_STARTED: usize = 10;
/// The most smaller boards tried from one supply: where runs are cheap, and where they are not.
const TRIES_IF_CHEAP: usize = 4_000;
const TRIES_IF_COSTLY: usize = 100;
/// Random boards that are added to the evidence for a name, where runs are cheap.
const EXTRA_PROBES: usize = 400;
/// The share of the time limit that may go on shrinking a hang.
const TIMEOUT_SHARE: f64 = 0.6;
/// By how much the side grows, in turn, if the smallest board does not fail in a new process.
const WIDENINGS: [usize; 3] = [1, 2, 4];

pub(super) struct Shrinker<'a> {
    runs: &'a mut Runs,
    /// The first trial that failed.
    first: &'a Trial,
    /// Each board here fails, and is smaller than the one before.
    trail: Vec<Grid>,
    /// Whether one mistake is known to cause every failure, on boards of any step.
    has_one_cause: bool,
    /// Once a mistake is named, its model must be wrong on any smaller board too.
    model: Option<&'static Variant>,
}

impl<'a> Shrinker<'a> {
    pub(super) fn new(runs: &'a mut Runs, board: &Grid, first: &'a Trial) -> Self {
        runs.stage = "shrinking a board that fails".into();
        runs.renew_timeout_budget(TIMEOUT_SHARE);
        Self { runs, first, trail: vec![board.clone()], has_one_cause: false, model: None }
    }

    /// `None` if it does not fail in a new process after all. `untried` are the suite's next boards.
    pub(super) async fn smallest(mut self, untried: &[SuiteBoard], seed: u64) -> Option<Finding> {
        loop {
            self.trail.truncate(1);
            (self.has_one_cause, self.model) = (false, None);
            self.shrink().await;
            self.try_others(untried, seed).await;
            let cells = self.numbering().await;
            let reads_cells = self.idea() == Idea::Ladders
                && cells.is_none()
                && steps::reads_cells(self.runs, self.first).await;
            let earlier_step = self.first_step().await;
            let diagnosis = self.diagnose(cells.is_some()).await;
            if let Some(diagnosis) = &diagnosis {
                self.shrink_for(diagnosis, untried, seed).await;
            }
            // State that earlier runs left behind may have made a small board seem to fail.
            let may_be_misled = self.runs.share_state() && !self.first.response.hit_limit();
            let candidates =
                if may_be_misled { vec![self.best().clone()] } else { self.fallbacks() };
            for board in candidates {
                if let Some(trial) = self.runs.afresh(&[], &board).await {
                    let diagnosis =
                        diagnosis.filter(|named| named.explains(&board, &trial.response));
                    let earlier_step = (board == *self.best()).then_some(earlier_step);
                    let finding = Finding::new(board, trial);
                    return Some(Finding {
                        diagnosis,
                        cells,
                        reads_cells,
                        earlier_step,
                        ..finding
                    });
                }
            }
            if !may_be_misled || !self.runs.fails_alone(&self.trail[0], self.first).await {
                return None;
            }
            self.runs.is_isolated = true;
        }
    }

    /// Goes on to the smallest board that shows the mistake which has been named.
    async fn shrink_for(&mut self, diagnosis: &Diagnosis, untried: &[SuiteBoard], seed: u64) {
        let is_wrong_answer = !self.first.response.hit_limit();
        self.has_one_cause = is_wrong_answer && diagnosis.is_whole;
        if self.has_one_cause {
            self.shrink().await;
            self.try_others(untried, seed).await;
        } else if is_wrong_answer && let Some(witness) = &diagnosis.witness {
            // The board that was found may show another mistake, of the same step.
            let best = self.best().clone();
            let is_explained =
                diagnosis.explains(&best, &self.runs.briefly(&best, self.first).await);
            if !is_explained {
                if !self.may_replace(&best)(witness)
                    || !self.runs.fails_alike(witness, self.first).await
                {
                    return;
                }
                self.trail.push(witness.clone());
            }
            self.model = diagnosis.variant;
            self.shrink().await;
        }
        if let Some(variant) = diagnosis.variant.filter(|_| self.runs.judge == Judge::LeetCode) {
            let is_fair = self.may_replace(self.best());
            self.try_smaller(smallest_by_model(variant, self.best().side, is_fair)).await;
        }
    }

    /// Whether a board may stand in for one that fails: the judge allows it, and no mistake of a
    /// later step can be what it shows.
    fn may_replace(&self, failing: &Grid) -> impl Fn(&Grid) -> bool + use<> {
        let (response, judge) = (self.first.response.clone(), self.runs.judge);
        let own = Idea::of_failure(failing, &response, judge);
        // A smaller board is no simpler if its jumps meet, and the step is not about that.
        let latest = if self.has_one_cause { own.max(Idea::NoWay) } else { own };
        let model = self.model;
        move |board| {
            judge.allows(board)
                && Idea::of_failure(board, &response, judge) <= latest
                && model.is_none_or(|model| model.is_exposed_by(board))
        }
    }

    fn best(&self) -> &Grid {
        &self.trail[self.trail.len() - 1]
    }

    async fn shrink(&mut self) {
        let board = self.best().clone();
        let may_cycle = board.has_cycle();
        let may_replace = self.may_replace(&board);
        let judge = self.runs.judge;
        let mut fails = async |smaller: &Grid| {
            let smaller = &judge.completed(smaller.clone());
            let is_fair = (may_cycle || !smaller.has_cycle()) && may_replace(smaller);
            let fails = is_fair && self.runs.fails_alike(smaller, self.first).await;
            if fails {
                self.trail.push(smaller.clone());
            }
            fails
        };
        shrink(judge.essential(&board), &mut fails).await;
    }

    /// Shrinking keeps to one board's shape, and another may fail on a smaller side.
    async fn try_others(&mut self, untried: &[SuiteBoard], seed: u64) {
        // A queue that explodes is slow on many smaller boards that it gets through in the end.
        let is_plain = self.runs.judge.essential(self.best()).size().jumps == 0;
        if self.first.response.hit_limit() && is_plain {
            return;
        }
        let untried = untried.iter().filter(|entry| entry.kind != Origin::Given);
        let mut generator = Generator::new(seed);
        let each = if self.runs.is_persistent { RANDOM_IF_PERSISTENT } else { RANDOM_IF_STARTED };
        let sides = (3..self.best().side.min(SMALL_SIDE)).flat_map(|side| vec![side; each]);
        let random = sides.map(|side| generator.varied(side));
        let may_cycle = self.trail[0].has_cycle();
        let others = untried.map(|entry| entry.board.clone()).chain(random);
        self.try_smaller(others.filter(|other| may_cycle || !other.has_cycle())).await;
    }

    /// Goes on from the first of these boards that is smaller and fails too.
    async fn try_smaller(&mut self, boards: impl IntoIterator<Item = Grid>) {
        let size = self.best().size();
        let most = if self.runs.are_cheap() { TRIES_IF_CHEAP } else { TRIES_IF_COSTLY };
        let may_replace = self.may_replace(self.best());
        let is_candidate = |board: &Grid| board.size() < size && may_replace(board);
        for board in boards.into_iter().filter(is_candidate).take(most) {
            if !self.runs.may_time_out() {
                return;
            }
            if self.runs.fails_alike(&board, self.first).await {
                self.trail.push(board);
                return self.shrink().await;
            }
        }
    }

    fn idea(&self) -> Idea {
        Idea::of_failure(self.best(), &self.first.response, self.runs.judge)
    }

    /// Where every board is large, a hang counts only on one that a ladder makes short. The ladder is
    /// not to blame if the solution hangs without it too.
    async fn first_step(&mut self) -> Idea {
        let (idea, judge) = (self.idea(), self.runs.judge);
        if idea == Idea::Ladders && judge != Judge::LeetCode && self.first.response.hit_limit() {
            let plain = &steps::boards::of(Idea::Rolls, judge)[0];
            if self.runs.briefly(plain, self.first).await.hit_limit() {
                return Idea::Rolls;
            }
        }
        idea
    }

    /// A wrong numbering shows first as ladders that seem to be in the wrong places.
    async fn numbering(&mut self) -> Option<Cells> {
        if self.idea() != Idea::Ladders || self.runs.judge != Judge::LeetCode {
            return None;
        }
        cells::find(&mut async |probe: &Grid| self.runs.briefly(probe, self.first).await).await
    }

    async fn diagnose(&mut self, is_misnumbered: bool) -> Option<Diagnosis> {
        let idea = if is_misnumbered { Idea::Cells } else { self.idea() };
        let (board, first) = (self.best().clone(), self.first);
        let response = if first.response.hit_limit() {
            first.response.clone()
        } else {
            self.runs.briefly(&board, first).await
        };
        let extra = if self.runs.are_cheap() { EXTRA_PROBES } else { 0 };
        let judge = self.runs.judge;
        let ask = async |probe: &Grid| self.runs.briefly(probe, first).await;
        let failure = Failure { board: &board, response: &response, judge, idea };
        naming::diagnose(failure, extra, ask).await
    }

    /// The smallest board, then ever larger ones, since brief runs can mislead.
    fn fallbacks(&self) -> Vec<Grid> {
        let original = &self.trail[0];
        let mut boards = vec![self.best().clone()];
        for side in WIDENINGS.map(|more| self.best().side + more) {
            if side < original.side {
                boards.push(narrowed(original, side).swap_remove(0));
            }
        }
        boards.extend([self.trail[self.trail.len() / 2].clone(), original.clone()]);
        boards.retain(self.may_replace(original));
        boards.dedup();
        boards
    }
}

/// The smallest boards that a quick search finds for a model, smallest first.
fn smallest_by_model(
    variant: &Variant,
    largest_side: usize,
    is_fair: impl Fn(&Grid) -> bool,
) -> Vec<Grid> {
    // The rarest variants show on about one board in several thousand.
    const TRIED_A_SIDE: usize = 15_000;
    const MOST_SHRUNK: usize = 200;
    const KEPT: usize = 5;
    let mut generator = Generator::new(2);
    let exposes =
        |board: &Grid| !board.has_cycle() && variant.is_exposed_by(board) && is_fair(board);
    for side in 2..=largest_side.min(SMALL_SIDE) {
        if !(variant.mistake.shows_on)(side) {
            continue;
        }
        let boards = std::iter::repeat_with(|| generator.varied(side)).take(TRIED_A_SIDE);
        let shrunk = |board| at_once(drop_jumps(board, &mut async |fewer: &Grid| exposes(fewer)));
        let mut found: Vec<Grid> = boards.filter(exposes).take(MOST_SHRUNK).map(shrunk).collect();
        if !found.is_empty() {
            found.sort_by_key(Grid::size);
            found.truncate(KEPT);
            return found;
        }
    }
    Vec::new()
}

//! The last word on a board belongs to the odds, and not to the search's own prices.

use std::cell::Cell;
use std::ops::ControlFlow;

use dashu_ratio::RBig;

use super::Target;
use super::layout::space::Placement;
use super::prices::Prices;
use super::rolls::Rolls;
use super::spec::Spec;
use crate::odds::{Analysis, DISTRIBUTION_STAGE, USUAL_PACE};
use crate::{Error, Game, Watch};

/// Below this tolerance, one player's mean is checked in exact fractions.
const FINE_TOLERANCE: f64 = 1e-5;
/// A relative gain smaller than this is rounding, which differs between machines.
const TIE: f64 = 1e-12;
/// The relative error of a mean in doubles.
const ROUNDING: f64 = 1e-15;

/// The same for the turns behind a target in minutes.
pub(super) const ROUGH: f64 = 1e-3;

/// It also keeps the nearest board that it has seen, and the count of the work done.
pub(super) struct Appraiser<'a, 'w> {
    spec: &'a Spec<'a>,
    watch: &'a Watch<'w>,
    pub nearest: Option<Appraisal>,
    /// About how many operations the search has made.
    pub work: u64,
    /// How many boards have been priced or solved.
    pub candidates: u64,
    /// The part of `work` that went on boards whose games were far longer than foreseen.
    pub overrun: u64,
    /// How often the odds of the latest board reported while playing out its turns.
    distribution_reports: Cell<u64>,
}

#[derive(Clone)]
pub(super) struct Appraisal {
    pub jumps: Vec<Placement>,
    pub mean: f64,
}

impl<'a, 'w> Appraiser<'a, 'w> {
    pub(super) fn new(spec: &'a Spec<'a>, watch: &'a Watch<'w>) -> Self {
        let distribution_reports = Cell::new(0);
        Self {
            spec,
            watch,
            nearest: None,
            work: 0,
            candidates: 0,
            overrun: 0,
            distribution_reports,
        }
    }

    pub(super) fn spend(&mut self, work: u64) -> Result<(), Error> {
        self.work += work;
        self.watch.spend(work)
    }

    /// Solves a board for its prices, and counts that work.
    pub(super) fn prices(&mut self, rolls: &Rolls, jumps: &[Placement]) -> Result<Prices, Error> {
        Prices::new(rolls, jumps, |work| self.spend(work))
    }

    pub(super) fn begin(&self, stage: &'static str) -> Result<(), Error> {
        self.watch.begin(stage)
    }

    /// A request for odds that stops when the search is stopped.
    pub(super) fn analysis<'g>(&'g self, game: &'g Game) -> Analysis<'g> {
        /// Every analysis reports as it begins, and most are too brief to pass that on.
        const WORK_PER_REPORT: u64 = 500_000;
        let relay = Watch::new(|progress| {
            if progress.stage == DISTRIBUTION_STAGE {
                self.distribution_reports.set(self.distribution_reports.get() + 1);
            }
            match self.watch.spend(WORK_PER_REPORT) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            }
        });
        let pace = self.spec.pace.unwrap_or(USUAL_PACE);
        game.analysis().with_players(self.spec.players).with_pace(pace).with_watch(relay)
    }

    /// Rounds, or for a target in minutes, which is far coarser, all players' turns.
    fn length(&self, game: &Game) -> Result<f64, Error> {
        match self.spec.pace {
            Some(_) => Ok(self.analysis(game).race(ROUGH)?.turns),
            None => self.analysis(game).mean_rounds(),
        }
    }

    /// About how many operations it takes to solve one board whose mean is near this.
    pub(super) fn work_per_board(&self, mean: f64) -> u64 {
        const PER_ROLL: f64 = 50.;
        /// Several players need the distribution, whose tail settles after about this many turns.
        const MOST_TURNS: f64 = 500.;
        /// A rule about the third roll has the odds follow each way that a turn can go.
        const WHOLE_TURNS: f64 = 3.;
        let game = self.spec.game;
        let rolls = (game.last() * game.rules().die().faces().count() as u64) as f64;
        let turns = if self.spec.players > 1 { (10. * mean).min(MOST_TURNS) } else { 0. };
        let factor = if game.rules().third().is_some() { WHOLE_TURNS } else { 1. };
        (rolls * (PER_ROLL + turns) * factor) as u64
    }

    /// The figure that the target speaks of. It is infinite if a game might never end, or if the
    /// odds cannot give it.
    pub(super) fn mean(&mut self, jumps: &[Placement]) -> Result<f64, Error> {
        self.distribution_reports.set(0);
        let mean = self.spec.game_with(jumps).and_then(|game| self.length(&game));
        self.watch.check()?;
        let mean = mean.unwrap_or(f64::INFINITY);
        let foreseen = self.work_per_board(mean);
        self.spend(foreseen)?;
        self.count_overrun(foreseen);
        if self.is_record(mean) {
            self.nearest = Some(Appraisal { jumps: jumps.to_vec(), mean });
        }
        Ok(mean)
    }

    /// A tail that is slow to settle takes thousands of times the work foreseen. Left uncounted,
    /// that would stretch a phase from a second to hours.
    fn count_overrun(&mut self, foreseen: u64) {
        /// About the operations between two reports. The first comes as the stage begins.
        const WORK_BETWEEN_REPORTS: u64 = 5_000_000;
        /// The limits of the phases allow for a forecast that is out by this factor.
        const LEEWAY: u64 = 20;
        let done = self.distribution_reports.get().saturating_sub(1) * WORK_BETWEEN_REPORTS;
        if done > LEEWAY * foreseen {
            self.work += done;
            self.overrun += done;
        }
    }

    pub(super) fn nearest_miss(&self) -> f64 {
        self.nearest.as_ref().map_or(f64::INFINITY, |nearest| self.spec.miss(nearest.mean))
    }

    /// Whether this is nearer than any mean so far.
    pub(super) fn is_record(&self, mean: f64) -> bool {
        let Some(nearest) = &self.nearest else { return mean.is_finite() };
        let is_tie = (mean - nearest.mean).abs() <= (TIE * mean).min(self.spec.tolerance / 2.);
        self.spec.miss(mean) < self.spec.miss(nearest.mean) && !is_tie
    }

    /// Whether the board with these jumps is within the tolerance of a target number.
    pub(super) fn accepts(&mut self, jumps: &[Placement]) -> Result<bool, Error> {
        let Target::Mean(wanted) = self.spec.target else { return Ok(false) };
        let mean = self.mean(jumps)?;
        if !self.spec.may_hit(mean) {
            return Ok(false);
        }
        let tolerance = self.spec.tolerance;
        let Some(exact) = self.exact_mean(&self.spec.game_with(jumps)?)? else {
            return Ok((mean - wanted).abs() <= tolerance);
        };
        // The margin lets the mean in doubles, which is what people will see, pass as well.
        let allowed = tolerance - (ROUNDING * wanted).min(tolerance / 2.);
        let [wanted, allowed] = [wanted, allowed].map(|n| RBig::try_from(n).unwrap_or_default());
        Ok(&wanted - &allowed <= exact && exact <= wanted + allowed)
    }

    /// The mean as a fraction, where the tolerance calls for it and the odds can give it.
    pub(super) fn exact_mean(&self, game: &Game) -> Result<Option<RBig>, Error> {
        let spec = self.spec;
        let is_fine = matches!(spec.target, Target::Mean(_)) && spec.tolerance < FINE_TOLERANCE;
        if !is_fine || spec.players > 1 {
            return Ok(None);
        }
        let odds = self.analysis(game).with_exact(true).odds();
        self.watch.check()?;
        Ok(odds.ok().and_then(|odds| odds.exact_mean?.ok()?.parse().ok()))
    }

    /// What a search that has run its course gives: the best board for `least` or `most`, and for a
    /// number the nearest, if that will do.
    pub(super) fn settle(&mut self) -> Result<Option<Vec<Placement>>, Error> {
        let Some(Appraisal { jumps, .. }) = self.nearest.clone() else { return Ok(None) };
        let is_extreme = !matches!(self.spec.target, Target::Mean(_));
        Ok((is_extreme || self.accepts(&jumps)?).then_some(jumps))
    }
}

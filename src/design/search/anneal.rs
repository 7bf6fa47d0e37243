//! A kind board: move one jump at a time, and keep the move unless it costs more than chance allows.
//!
//! The cost is the looks, plus the miss of the mean and the excess of long games. As the search goes
//! on, chance allows less and the lengths weigh more. A forecast takes a hundred times as long as the
//! looks, so it is made only for a place whose looks alone do not rule it out.

use super::forecast::{Forecast, Length};
use super::sketch::{Sketch, sketch};
use crate::Error;
use crate::design::Design;
use crate::design::appraiser::Appraiser;
use crate::design::layout::looks::Looks;
use crate::design::layout::space::{JumpKind, Placement};
use crate::design::minutes::kindness::{LATEST, RUN};
use crate::design::random::Random;
use crate::design::rolls::Rolls;
use crate::design::spec::Spec;

/// The shares of the mean by which a miss is free, and by which a board may miss.
const FREE_MISS: f64 = 0.02;
const MOST_MISS: f64 = 0.048;
/// The shares of games that may be late for free, and at all.
const FREE_LATE: f64 = 0.09;
const MOST_LATE: f64 = 0.1;
/// In crossings. No gain in length makes up for it.
const FLAW: f64 = 1e5;
/// A cooling ends after this many visits to each jump, or this many operations on forecasts.
const VISITS: usize = 120;
const WORK_PER_COOLING: u64 = 200_000_000;
const PLACES_PER_VISIT: usize = 60;
/// The first cooling cares for the looks. If it comes near, others follow that care less.
const GENTLE: Cooling = Cooling { first_weight: 20., last_weight: 800., leeway: 4. };
const FIRM: Cooling = Cooling { first_weight: 400., last_weight: 6_000., leeway: 60. };
const FIRM_COOLINGS: usize = 16;
/// None is begun after this many operations, or twice as many if the penalty is below `ALMOST`.
const MOST_WORK: u64 = 300_000_000;
const ALMOST: f64 = 0.02;
/// The penalties above which a cooling is given up halfway, and no other is begun.
const HOPELESS: f64 = 0.3;
const NEAR: f64 = 0.15;
/// How often the forecast is set by the odds, and how many boards they judge at the end.
const CALIBRATIONS: f64 = 5.;
const JUDGED: usize = 8;

/// In crossings: what missing by the whole mean costs at first and at last, and what chance allows
/// at first.
struct Cooling {
    first_weight: f64,
    last_weight: f64,
    leeway: f64,
}

/// How much it matters that few games last far longer than is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::design) enum LongGames {
    Barred,
    Discouraged,
}

struct Annealer<'a> {
    spec: &'a Spec<'a>,
    rolls: &'a Rolls,
    sketch: Sketch<'a>,
    forecast: Forecast<'a>,
    long_games: LongGames,
    /// The squares that the first ladder must gain.
    long_ladder: usize,
    /// The turns that are wanted, as the forecast counts them.
    wanted: f64,
    length: Length,
    least_penalty: f64,
    /// The cost of the looks, less that of the first sketch.
    ugliness: f64,
    /// Boards that the forecast passes, each better looking than the one before.
    records: Vec<(f64, Vec<Placement>)>,
}

/// The target must be a number of turns. The first ladder gains at least `long_ladder` squares.
pub(in crate::design) fn run(
    spec: &Spec,
    long_games: LongGames,
    long_ladder: usize,
    appraiser: &mut Appraiser,
) -> Result<Option<Design>, Error> {
    let (rolls, mut random) = (Rolls::new(spec.game), Random::new(spec.seed));
    let mut looks = Looks::new(spec, &mut random);
    let first = sketch(spec, &rolls, &mut looks, &mut random, appraiser)?;
    let (Some(first), Some(turns)) = (first, spec.aim()) else { return Ok(None) };
    let mut forecast = Forecast::new(&rolls, spec.players);
    let mut annealer = Annealer {
        spec,
        rolls: &rolls,
        length: forecast.length(&first.jumps, turns),
        sketch: Sketch::of(spec, &mut random, &mut looks, &first.jumps),
        forecast,
        long_games,
        long_ladder,
        wanted: turns,
        least_penalty: f64::INFINITY,
        ugliness: 0.,
        records: Vec::new(),
    };
    for cooling in std::iter::once(GENTLE).chain([FIRM; FIRM_COOLINGS]) {
        annealer.cool(&cooling, turns, appraiser)?;
        if let Some(design) = annealer.judged(turns, appraiser)? {
            return Ok(Some(design));
        }
        let most_work = if annealer.least_penalty < ALMOST { 2 * MOST_WORK } else { MOST_WORK };
        if annealer.least_penalty > NEAR || annealer.forecast.work > most_work {
            break;
        }
    }
    Ok(None)
}

impl Annealer<'_> {
    /// The best looking of the records that the odds pass too.
    fn judged(&mut self, turns: f64, appraiser: &mut Appraiser) -> Result<Option<Design>, Error> {
        let latest = LATEST * turns * self.spec.pace.unwrap_or_default() / 60.;
        for (_, jumps) in self.records.drain(..).rev().take(JUDGED) {
            if (appraiser.mean(&jumps)? / turns - 1.).abs() > MOST_MISS {
                continue;
            }
            let design = Design::new(self.spec, &jumps, appraiser)?;
            let is_in_time = design.minutes_90.is_ok_and(|most| most <= latest);
            if is_in_time || self.long_games == LongGames::Discouraged {
                return Ok(Some(design));
            }
        }
        Ok(None)
    }

    fn cool(
        &mut self,
        cooling: &Cooling,
        turns: f64,
        appraiser: &mut Appraiser,
    ) -> Result<(), Error> {
        let Cooling { first_weight, last_weight, leeway } = *cooling;
        let (slots, began) = (self.spec.kinds.len(), self.forecast.work);
        let mut calibrations = 0.;
        for visit in 0.. {
            let work = self.forecast.work;
            let spent = (work - began) as f64 / WORK_PER_COOLING as f64;
            let progress = (visit as f64 / (VISITS * slots) as f64).max(spent);
            let is_hopeless = progress > 0.5 && self.least_penalty > HOPELESS;
            if progress >= 1. || is_hopeless {
                break;
            }
            if progress * CALIBRATIONS >= calibrations {
                self.calibrate(turns, appraiser)?;
                calibrations += 1.;
            }
            let weight = first_weight + (last_weight - first_weight) * progress * progress;
            let leeway = leeway * (1. - progress) * (1. - progress);
            appraiser.candidates += self.visit(visit % slots, weight, leeway);
            self.least_penalty = self.least_penalty.min(self.penalty(self.length));
            appraiser.spend(self.forecast.work - work + (PLACES_PER_VISIT * 10 * slots) as u64)?;
        }
        Ok(())
    }

    /// Sets the turns wanted by how far the forecast of this board is from its odds.
    fn calibrate(&mut self, turns: f64, appraiser: &mut Appraiser) -> Result<(), Error> {
        /// A smaller difference comes from the end of the forecast, and not from the rules.
        const NOISE: f64 = 0.01;
        let factor = (self.length.mean / appraiser.mean(&self.sketch.jumps)?).clamp(0.25, 4.);
        let wanted = if (factor - 1.).abs() < NOISE { turns } else { turns * factor };
        if (wanted / self.wanted - 1.).abs() > NOISE {
            self.records.clear();
        }
        self.wanted = wanted;
        self.length = self.forecast.length(&self.sketch.jumps, wanted);
        Ok(())
    }

    /// Tries some places for one jump, and gives the number of forecasts made.
    fn visit(&mut self, slot: usize, weight: f64, leeway: f64) -> u64 {
        let columns = self.spec.game.board().columns() as usize;
        let longest = (self.sketch.looks.ideal_length(slot) as usize + 3) * columns;
        let mut kept = self.sketch.jumps[slot];
        let mut kept_cost = self.cost(slot, kept, f64::INFINITY);
        let mut forecasts = 0;
        self.sketch.space.release(kept);
        for _ in 0..PLACES_PER_VISIT {
            let jump = self.sketch.propose(slot, longest);
            let is_allowed = self.sketch.space.allows(jump, self.spec.kinds[slot]);
            if !is_allowed || jump == kept || jump.from == self.spec.last() {
                continue;
            }
            let luck = leeway * self.sketch.random.fraction();
            let bar = kept_cost + weight * self.penalty(self.length) + luck;
            let cost = self.cost(slot, jump, bar);
            if cost >= bar {
                continue;
            }
            self.sketch.jumps[slot] = jump;
            let length = self.forecast.length(&self.sketch.jumps, self.wanted);
            forecasts += 1;
            if cost + weight * self.penalty(length) < bar
                && self.rolls.trap_size(&self.sketch.jumps) == 0
            {
                self.ugliness += cost - kept_cost;
                (kept, kept_cost, self.length) = (jump, cost, length);
            }
            self.sketch.jumps[slot] = kept;
        }
        self.sketch.place(slot, kept);
        if self.records.last().is_none_or(|record| self.ugliness < record.0) && self.is_passable() {
            self.records.push((self.ugliness, self.sketch.jumps.clone()));
        }
        forecasts
    }

    /// What the jump would cost in this slot, whatever the length. The count stops at `enough`.
    fn cost(&self, slot: usize, jump: Placement, enough: f64) -> f64 {
        let flaw = if self.is_flawed(slot, jump) { FLAW } else { 0. };
        flaw + self.sketch.looks.cost(slot, jump, enough - flaw)
    }

    fn is_flawed(&self, slot: usize, jump: Placement) -> bool {
        let is_first_ladder =
            || self.spec.kinds.iter().position(|&it| it == JumpKind::Ladder) == Some(slot);
        jump.to.abs_diff(jump.from) < self.long_ladder && is_first_ladder()
            || self.crowds_heads(slot, jump)
            || self.sketch.looks.is_unsightly(slot, jump)
    }

    /// Whether the jump is a snake whose head would be the third in a run of squares.
    fn crowds_heads(&self, slot: usize, jump: Placement) -> bool {
        let board = self.spec.game.board();
        let is_head = |square: usize| {
            let mut others = self.sketch.jumps.iter().enumerate().filter(|other| other.0 != slot);
            others.any(|(_, other)| other.from == square && other.to < square)
                || board.jump(square as u64).is_some_and(|to| to < square as u64)
        };
        let near = jump.from.saturating_sub(RUN - 1)..(jump.from + RUN).min(self.spec.last() + 1);
        let mut heads = near.filter(|&square| is_head(square));
        let Some(mut before) = (jump.to < jump.from).then(|| heads.next()).flatten() else {
            return false;
        };
        heads.any(|head| head - std::mem::replace(&mut before, head) < RUN)
    }

    fn miss(&self, length: Length) -> f64 {
        (length.mean / self.wanted - 1.).abs()
    }

    fn penalty(&self, length: Length) -> f64 {
        let per_late = if self.long_games == LongGames::Barred { 3. } else { 0.3 };
        (self.miss(length) - FREE_MISS).max(0.) + per_late * (length.late - FREE_LATE).max(0.)
    }

    fn is_passable(&self) -> bool {
        /// It leaves room for the forecast's error.
        const MARGIN: f64 = 0.015;
        self.miss(self.length) <= MOST_MISS - MARGIN
            && (self.length.late <= MOST_LATE || self.long_games == LongGames::Discouraged)
            && !self.sketch.jumps.iter().enumerate().any(|(slot, &jump)| self.is_flawed(slot, jump))
    }
}

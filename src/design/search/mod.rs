//! Several jumps to add: lift one, price every place for it, put it in the best, and repeat.
//!
//! The phases differ only in what "best" means. Each ends after a count of steps or operations,
//! and never after a time, so that a seed gives one board on every machine.

pub(super) mod anneal;
mod draft;
pub(super) mod forecast;
mod halves;
pub(super) mod single;
mod sketch;
mod step;

use draft::Draft;
use step::Taste;

use super::appraiser::{Appraisal, Appraiser};
use super::layout::space::Placement;
use super::rolls::Rolls;
use super::spec::Spec;
use crate::Error;

/// The jumps that meet the spec, if they have been found.
type Found = Result<Option<Vec<Placement>>, Error>;

pub(super) fn run(spec: &Spec, appraiser: &mut Appraiser) -> Found {
    let rolls = Rolls::new(spec.game);
    let Some(mut draft) = Draft::new(spec, &rolls, appraiser)? else { return Ok(None) };
    let Some(wanted) = spec.aim() else {
        climb(&mut draft, 0.)?;
        return draft.appraiser.settle();
    };
    if !spec.loose {
        choose_handsomest(&mut draft, wanted)?;
    }
    if let Some(jumps) = halves::meet(&mut draft, wanted)? {
        return Ok(Some(jumps));
    }
    climb(&mut draft, spec.tolerance.max(NEAR_ENOUGH * wanted))?;
    if draft.is_accepted()? {
        return Ok(Some(draft.jumps));
    }
    match wander(&mut draft, wanted)? {
        Some(jumps) => Ok(Some(jumps)),
        None => draft.appraiser.settle(),
    }
}

/// The mean of a board that is laid out for its looks alone, if every game on it can finish.
pub(super) fn natural_mean(spec: &Spec, appraiser: &mut Appraiser) -> Result<Option<f64>, Error> {
    let rolls = Rolls::new(spec.game);
    Ok(Draft::new(spec, &rolls, appraiser)?.map(|draft| draft.mean))
}

/// The best looking board near a number, however near that is. No looks are given up to get nearer.
pub(super) fn approach(
    spec: &Spec,
    wanted: f64,
    appraiser: &mut Appraiser,
) -> Result<Option<Appraisal>, Error> {
    let rolls = Rolls::new(spec.game);
    let Some(mut draft) = Draft::new(spec, &rolls, appraiser)? else { return Ok(None) };
    choose_handsomest(&mut draft, wanted)?;
    Ok(Some(draft.snapshot()))
}

/// A miss by this share of the target is left to `wander`, which has more care for the looks.
const NEAR_ENOUGH: f64 = 5e-3;
/// The share of the target within which steering counts a miss as none.
const CLOSE: f64 = 3e-4;

/// Steers a few sketches to the target, and keeps the one that looks best there.
fn choose_handsomest(draft: &mut Draft, wanted: f64) -> Result<(), Error> {
    const SKETCHES: usize = 8;
    /// No sketch is begun after this many operations.
    const MOST_WORK: u64 = 400_000_000;
    /// What missing by the whole mean costs, in crossings. Fixing a miss spoils the looks.
    const WEIGHT: f64 = 2_000.;

    let mut best = draft.snapshot();
    let mut least_cost = f64::INFINITY;
    for sketches in 1..=SKETCHES {
        steer(draft, wanted)?;
        let miss = (draft.spec.miss(draft.mean) - draft.spec.tolerance).max(0.);
        let cost = draft.looks.of_whole(&draft.jumps) + WEIGHT * miss / wanted;
        if cost < least_cost {
            (best, least_cost) = (draft.snapshot(), cost);
        }
        if sketches == SKETCHES || draft.appraiser.work > MOST_WORK {
            break;
        }
        draft.start_again()?;
    }
    draft.restore(&best)
}

/// Trades looks against the miss, with the miss counting for more at each step. So the change in
/// the mean is shared among many jumps, and none has to be ugly.
fn steer(draft: &mut Draft, wanted: f64) -> Result<(), Error> {
    /// What missing by the whole mean costs at first, in crossings.
    const FIRST_WEIGHT: f64 = 8.;
    /// The natural logarithm of the factor by which that grows in all.
    const GROWTH: f64 = 8.5;
    const STEPS_PER_JUMP: usize = 12;
    const FEWEST_STEPS: usize = 60;
    /// A large board takes fewer steps, since each prices more candidates.
    const MOST_CANDIDATES: usize = 100_000_000;
    const NOISE: f64 = 0.3;
    /// Steering ends once very long games have taken this many operations.
    const MOST_OVERRUN: u64 = 2_000_000_000;

    let affordable = MOST_CANDIDATES / draft.spec.last().pow(2);
    let steps = (STEPS_PER_JUMP * draft.jumps.len()).min(affordable).max(FEWEST_STEPS);
    let slack = draft.spec.tolerance.max(CLOSE * wanted);
    let mut weight = FIRST_WEIGHT;
    for _ in 0..steps {
        if draft.appraiser.overrun > MOST_OVERRUN {
            break;
        }
        let per_turn = weight / wanted.min(draft.mean);
        let taste = Taste { per_turn, slack, looks: true, noise: NOISE, ..Taste::NEAREST };
        let slot = draft.next_slot();
        draft.step(slot, &taste)?;
        weight *= 1. + GROWTH / steps as f64;
    }
    Ok(())
}

/// Makes for the target whatever the looks, until the miss is `enough` or stops shrinking. Where no
/// one move helps, it throws a few jumps elsewhere and goes on from there.
fn climb(draft: &mut Draft, enough: f64) -> Result<(), Error> {
    /// The operations without a gain after which it ends, and the most in all.
    const PATIENCE: u64 = 400_000_000;
    const MOST_WORK: u64 = 20_000_000_000;
    /// The shares of the mean that count as any change at all, and as a gain.
    const TIE: f64 = 1e-9;
    const GAIN: f64 = 5e-3;
    const MOST_THROWN: usize = 3;

    let began = draft.appraiser.work;
    let mut last_gain = began;
    let mut best = draft.snapshot();
    let mut idle_steps = 0;
    while draft.spec.miss(draft.mean) > enough {
        let work = draft.appraiser.work;
        if work - last_gain > PATIENCE || work - began > MOST_WORK {
            return draft.restore(&best);
        }
        let (slot, before) = (draft.next_slot(), draft.mean);
        draft.step(slot, &Taste::NEAREST)?;
        let now = draft.mean;
        let differs = |other: f64, share: f64| (now / other - 1.).abs() > share;
        idle_steps = if differs(before, TIE) { 0 } else { idle_steps + 1 };
        if draft.spec.miss(draft.mean) < draft.spec.miss(best.mean) && differs(best.mean, TIE) {
            if differs(best.mean, GAIN) {
                last_gain = draft.appraiser.work;
            }
            best = draft.snapshot();
        }
        if idle_steps >= draft.jumps.len() {
            draft.restore(&best)?;
            for _ in 0..=draft.random.below(MOST_THROWN) {
                let slot = draft.next_slot();
                draft.step(slot, &Taste::ANYWHERE)?;
            }
            idle_steps = 0;
        }
    }
    Ok(())
}

/// Moves from board to board near the target, until one of the candidates that it prices on the
/// way is within the tolerance.
fn wander(draft: &mut Draft, wanted: f64) -> Found {
    /// What missing by the whole mean costs, in crossings.
    const WEIGHT: f64 = 1_000.;
    /// How much worse than the best move a hit may look: at first, and more with each step.
    const FIRST_BONUS: f64 = 2.;
    const BONUS_PER_STEP: f64 = 0.01;
    const MOST_NOISE: f64 = 400.;
    /// If this many steps stay on one side of the target, it is out of reach.
    const ONE_SIDED_STEPS: u64 = 200;

    // A few jumps have few good layouts, so they must stray further to find new ones.
    let most_noise = (MOST_NOISE / draft.jumps.len().pow(2) as f64).max(1.);
    draft.appraiser.begin("looking for a board within the tolerance")?;
    let end = draft.appraiser.work + wandering_work(draft.spec, wanted);
    let mut has_been_below = false;
    let mut has_been_above = false;
    for steps in 0.. {
        let is_one_sided = steps > ONE_SIDED_STEPS && !(has_been_below && has_been_above);
        if is_one_sided || draft.appraiser.work > end {
            break;
        }
        let hit_bonus = FIRST_BONUS + BONUS_PER_STEP * steps as f64;
        let taste = Taste {
            per_turn: WEIGHT / wanted,
            slack: 0.,
            looks: true,
            noise: (hit_bonus / 2.).min(most_noise),
            hit_bonus,
            must_move: true,
        };
        let slot = draft.next_slot();
        draft.step(slot, &taste)?;
        if draft.is_accepted()? {
            return Ok(Some(draft.jumps.clone()));
        }
        has_been_below |= draft.mean < wanted;
        has_been_above |= draft.mean > wanted;
    }
    Ok(None)
}

/// The operations after which a hit is unlikely to come: many times what the tolerance should take,
/// or what pricing every board there is would.
fn wandering_work(spec: &Spec, wanted: f64) -> u64 {
    const LEAST: f64 = 5e8;
    const MOST: f64 = 5e10;
    const MARGIN: f64 = 1_000.;
    let placements = spec.last().pow(2) as f64;
    let boards: f64 = spec.kinds.iter().map(|_| placements).product();
    let per_hit = wanted / spec.tolerance * if spec.has_exact_prices() { 1. } else { MARGIN };
    (MARGIN * per_hit).min(10. * boards).clamp(LEAST, MOST) as u64
}

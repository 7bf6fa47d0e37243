//! A very fine tolerance on a loose board, by meeting in the middle.
//!
//! Twelve decimals take some 10^12 candidates, which is an hour of pricing. But a long stretch of
//! plain squares makes a token forget where it came from: with one die, to about 1 part in 10^8
//! over 60 squares. So with some jumps at the foot of the board and the rest at its head, the two
//! groups' effects on the mean very nearly add. A few million layouts of each, matched by sorting,
//! then stand for their 10^13 pairs, and only the best matches need be solved.

use std::ops::{Range, RangeInclusive};

use super::draft::{Draft, Lifted};
use super::{CLOSE, Found, climb};
use crate::Error;
use crate::design::appraiser::Appraisal;
use crate::design::layout::space::{Placement, Space};

/// A coarser tolerance than this share of the target is soon met without all this.
const FINE: f64 = 3e-11;
/// With fewer jumps, a group has too few layouts.
const FEWEST_JUMPS: usize = 8;
/// The shares of the board that the foot takes, and that the head takes at each try.
const FOOT: f64 = 0.15;
const HEADS: [f64; 8] = [0.28, 0.3, 0.28, 0.3, 0.33, 0.3, 0.33, 0.36];
const MOST_TRIES: usize = 16;
/// The layouts kept are those that change the mean by this share of it at most.
const BAND: f64 = 0.01;
const MOST_FOOT_LAYOUTS: usize = 2_000_000;
/// Solving a pair takes as long as looking this many up, so only so few of the matches are solved.
const LOOKUPS_PER_SOLVE: f64 = 100.;
/// The operations that each try may take, and those in one look-up.
const MOST_WORK: u64 = 2_000_000_000;
const LOOKUP_WORK: u64 = 100;

/// A layout of the foot: one that the walk stood on, with one jump moved.
struct Foot {
    mean: f64,
    /// An index into `Feet::walked`.
    base: u32,
    from: u16,
    to: u16,
}

struct Feet {
    /// Ascending by mean.
    layouts: Vec<Foot>,
    walked: Vec<Visit>,
}

/// One step of the walk among the layouts of the foot.
struct Visit {
    jumps: Vec<Placement>,
    lifted_slot: usize,
}

/// If it finds nothing, it leaves the draft as it was.
pub(super) fn meet(draft: &mut Draft, wanted: f64) -> Found {
    let spec = draft.spec;
    let is_suited = spec.loose
        && spec.has_exact_prices()
        && spec.tolerance < FINE * wanted
        && spec.kinds.len() >= FEWEST_JUMPS
        && spec.game.board().jumps().next().is_none();
    if !is_suited {
        return Ok(None);
    }
    draft.appraiser.begin("matching the two ends of the board")?;
    let (before, zones) = (draft.snapshot(), draft.zones.clone());
    for head in HEADS.into_iter().cycle().take(MOST_TRIES) {
        if let Some(jumps) = try_split(draft, wanted, head)? {
            return Ok(Some(jumps));
        }
    }
    draft.zones = zones;
    draft.restore(&before)?;
    Ok(None)
}

fn try_split(draft: &mut Draft, wanted: f64, head_share: f64) -> Found {
    let last = draft.spec.last();
    let foot = 1..(last as f64 * FOOT) as usize + 1;
    let head = (last as f64 * (1. - head_share)) as usize + 1..last + 1;
    // Two slots in each five, so that both groups get jumps of both kinds.
    let (foot_slots, head_slots): (Vec<usize>, Vec<usize>) =
        (0..draft.jumps.len()).partition(|slot| slot % 5 % 2 == 1);
    for slot in 0..draft.jumps.len() {
        draft.zones[slot] = if foot_slots.contains(&slot) { foot.clone() } else { head.clone() };
    }
    let end = draft.appraiser.work + MOST_WORK;
    if !scatter(draft)? {
        return Ok(None);
    }
    // The head alone makes for the target, so the foot stays a typical one, with many like it.
    let zones = draft.zones.clone();
    for &slot in &foot_slots {
        draft.zones[slot] = 0..0;
    }
    climb(draft, CLOSE * wanted)?;
    draft.zones = zones;
    if draft.spec.miss(draft.mean) > BAND * wanted / 2. {
        return Ok(None);
    }
    let origin = draft.snapshot();
    let band = wanted * (1. - BAND)..=wanted * (1. + BAND);
    let feet = list_feet(draft, &foot_slots, &band, end - MOST_WORK / 2)?;
    draft.restore(&origin)?;

    let spacing = (band.end() - band.start()) / feet.layouts.len() as f64;
    let window = draft.spec.tolerance.max(spacing / LOOKUPS_PER_SOLVE);
    while draft.appraiser.work < end {
        let slot = draft.random.pick(&head_slots).expect("the head has jumps");
        let lifted = draft.lift(slot);
        let heads = places_within(draft, lifted, &band)?;
        draft.appraiser.spend(LOOKUP_WORK * heads.len() as u64)?;
        for head in &heads {
            let needed = wanted - (head.mean - origin.mean);
            let Some(foot) = feet.matching(needed - window..needed + window) else { continue };
            let mut jumps = draft.jumps_with(lifted, head.jump);
            feet.lay(foot, &foot_slots, &mut jumps);
            if draft.appraiser.accepts(&jumps)? {
                return Ok(Some(jumps));
            }
        }
        move_to_any(draft, lifted, &heads)?;
    }
    Ok(None)
}

/// Puts each jump somewhere in its zone. False if they do not fit, or make a trap.
fn scatter(draft: &mut Draft) -> Result<bool, Error> {
    const TRIES: usize = 200;
    for _ in 0..TRIES {
        let mut space = Space::new(draft.spec.game, true);
        let mut jumps = Vec::new();
        for (&kind, zone) in draft.spec.kinds.iter().zip(&draft.zones) {
            let Some(jump) = space.draw_loose(kind, zone.clone(), &mut draft.random) else { break };
            space.take(jump);
            jumps.push(jump);
        }
        if jumps.len() == draft.jumps.len() && draft.rolls.trap_size(&jumps) == 0 {
            let mean = draft.appraiser.mean(&jumps)?;
            draft.restore(&Appraisal { jumps, mean })?;
            return Ok(true);
        }
    }
    Ok(false)
}

/// Walks among the layouts of the foot, until there are enough or the work has reached `end`.
fn list_feet(
    draft: &mut Draft,
    slots: &[usize],
    band: &RangeInclusive<f64>,
    end: u64,
) -> Result<Feet, Error> {
    // Both lists grow as the square root of the pairs that a hit takes.
    let pairs = (band.end() - band.start()) / draft.spec.tolerance;
    let enough = (pairs.sqrt() as usize).min(MOST_FOOT_LAYOUTS);
    let mut feet = Feet { layouts: Vec::new(), walked: Vec::new() };
    while feet.layouts.len() < enough && draft.appraiser.work < end {
        let slot = draft.random.pick(slots).expect("the foot has jumps");
        let lifted = draft.lift(slot);
        let places = places_within(draft, lifted, band)?;
        let base = feet.walked.len() as u32;
        let jumps = slots.iter().map(|&slot| draft.jumps[slot]).collect();
        feet.walked.push(Visit { jumps, lifted_slot: slot });
        for &Place { jump, mean } in &places {
            feet.layouts.push(Foot { mean, base, from: jump.from as u16, to: jump.to as u16 });
        }
        move_to_any(draft, lifted, &places)?;
    }
    feet.layouts.sort_by(|a, b| a.mean.total_cmp(&b.mean));
    feet.layouts.dedup_by_key(|foot| foot.mean);
    Ok(feet)
}

impl Feet {
    fn matching(&self, means: Range<f64>) -> Option<&Foot> {
        let first = self.layouts.partition_point(|foot| foot.mean < means.start);
        self.layouts.get(first).filter(|foot| foot.mean < means.end)
    }

    fn lay(&self, foot: &Foot, slots: &[usize], jumps: &mut [Placement]) {
        let visit = &self.walked[foot.base as usize];
        for (&slot, &jump) in slots.iter().zip(&visit.jumps) {
            jumps[slot] = jump;
        }
        jumps[visit.lifted_slot] = Placement { from: foot.from.into(), to: foot.to.into() };
    }
}

#[derive(Clone, Copy)]
struct Place {
    jump: Placement,
    mean: f64,
}

/// Every other place for the lifted jump that keeps the mean in the band.
fn places_within(
    draft: &mut Draft,
    lifted: Lifted,
    band: &RangeInclusive<f64>,
) -> Result<Vec<Place>, Error> {
    let mut jumps = Vec::new();
    let mut priced = 0;
    for from in draft.space.free_starts(draft.starts(lifted)) {
        for ends in draft.ends(lifted.slot, from) {
            priced += ends.len() as u64;
            draft.prices.sift(from, ends, band, &mut jumps);
        }
    }
    draft.appraiser.candidates += priced;
    draft.appraiser.spend(priced)?;
    let place = |jump| Some(Place { jump, mean: draft.prices.price(jump)? });
    Ok(jumps.into_iter().filter(|&jump| jump != lifted.was).filter_map(place).collect())
}

fn move_to_any(draft: &mut Draft, lifted: Lifted, places: &[Place]) -> Result<(), Error> {
    let next = draft.random.pick(places).unwrap_or(Place { jump: lifted.was, mean: draft.mean });
    draft.place(lifted, next.jump, next.mean)
}

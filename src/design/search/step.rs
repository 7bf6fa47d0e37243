//! One step of the search: the best place for one jump, with the others left as they are.

use super::draft::{Draft, Lifted};
use crate::Error;
use crate::design::layout::space::Placement;

/// Where prices only point the way, this many of the best places are solved.
const SHORTLIST: usize = 4;
/// The operations that weighing one place takes, without its looks and with them.
const WEIGHING_WORK: u64 = 10;
const LOOKS_WORK: u64 = 85;

/// What a step counts against a place. The lowest total wins.
pub(super) struct Taste {
    /// The cost of each turn by which the mean misses, beyond the `slack`.
    pub per_turn: f64,
    pub slack: f64,
    pub looks: bool,
    /// Up to this much is added at random.
    pub noise: f64,
    /// This is taken off if the mean is within the tolerance.
    pub hit_bonus: f64,
    pub must_move: bool,
}

impl Taste {
    pub(super) const NEAREST: Self =
        Self { per_turn: 1., slack: 0., looks: false, noise: 0., hit_bonus: 0., must_move: false };
    pub(super) const ANYWHERE: Self =
        Self { per_turn: 0., noise: 1., must_move: true, ..Self::NEAREST };
}

#[derive(Clone, Copy)]
struct Candidate {
    jump: Placement,
    mean: f64,
    /// The part of its cost that does not depend on the mean.
    fixed_cost: f64,
    cost: f64,
}

/// The cheapest candidates so far, cheapest first.
struct Shortlist {
    candidates: Vec<Candidate>,
    length: usize,
    /// What a candidate must cost less than to get on it.
    bar: f64,
}

impl Shortlist {
    fn offer(&mut self, candidate: Candidate) {
        if candidate.cost < self.bar {
            let rank = self.candidates.partition_point(|other| other.cost <= candidate.cost);
            self.candidates.insert(rank, candidate);
            self.candidates.truncate(self.length);
            if let Some(worst) = self.candidates.get(self.length - 1) {
                self.bar = worst.cost;
            }
        }
    }
}

impl Draft<'_, '_, '_> {
    pub(super) fn step(&mut self, slot: usize, taste: &Taste) -> Result<(), Error> {
        // The figure asked about is taken to stay in proportion to the price.
        let scale = if self.spec.has_exact_prices() { 1. } else { self.mean / self.prices.mean() };
        let lifted = self.lift(slot);
        let mut best = self.weigh(slot, lifted.was, self.mean, taste, f64::INFINITY);
        if taste.must_move {
            best.cost = f64::INFINITY;
        }
        for mut candidate in self.shortlist(lifted, scale, taste, best.cost)? {
            if !self.spec.has_exact_prices() {
                candidate.mean = self.appraiser.mean(&self.jumps_with(lifted, candidate.jump))?;
                candidate.cost = candidate.fixed_cost + self.cost_of_mean(candidate.mean, taste);
            }
            if candidate.mean.is_finite() && candidate.cost < best.cost {
                best = candidate;
            }
        }
        self.place(lifted, best.jump, best.mean)
    }

    /// Prices every other place for the lifted jump, and gives the best that cost less than `bar`.
    fn shortlist(
        &mut self,
        lifted: Lifted,
        scale: f64,
        taste: &Taste,
        bar: f64,
    ) -> Result<Vec<Candidate>, Error> {
        let spec = self.spec;
        let length = if spec.has_exact_prices() { 1 } else { SHORTLIST };
        let mut shortlist = Shortlist { candidates: Vec::new(), length, bar };
        let mut nearest = None;
        let mut nearest_miss = self.appraiser.nearest_miss();
        let free_below = self.space.free_ends_below();
        let mut sifted = Vec::new();
        let mut priced = 0;
        let mut weighed = 0;
        for from in self.starts(lifted) {
            if !self.space.can_start(from) {
                continue;
            }
            // A place that misses by more than this cannot win, however it looks.
            let affordable = taste.slack + shortlist.bar.max(0.) / taste.per_turn;
            let hit = if taste.hit_bonus > 0. { spec.tolerance } else { 0. };
            let means = spec.means_within(affordable.max(hit));
            let prices = means.start() / scale..=means.end() / scale;
            for ends in self.ends(lifted.slot, from) {
                priced += free_below[ends.end] - free_below[ends.start];
                self.prices.sift(from, ends, &prices, &mut sifted);
            }
            for jump in sifted.drain(..) {
                if !self.space.can_end(jump.to) || jump == lifted.was {
                    continue;
                }
                let Some(mean) = self.prices.price(jump).map(|price| price * scale) else {
                    continue;
                };
                if spec.miss(mean) < nearest_miss {
                    nearest = Some(jump);
                    nearest_miss = spec.miss(mean);
                }
                shortlist.offer(self.weigh(lifted.slot, jump, mean, taste, shortlist.bar));
                weighed += 1;
            }
        }
        self.appraiser.candidates += priced;
        let each = if taste.looks && !spec.loose { LOOKS_WORK } else { WEIGHING_WORK };
        self.appraiser.spend(priced + weighed * each)?;
        if let Some(jump) = nearest.filter(|_| spec.has_exact_prices()) {
            self.appraiser.mean(&self.jumps_with(lifted, jump))?;
        }
        Ok(shortlist.candidates)
    }

    /// Once the cost has reached `bar`, it is not counted to the end.
    fn weigh(
        &mut self,
        slot: usize,
        jump: Placement,
        mean: f64,
        taste: &Taste,
        bar: f64,
    ) -> Candidate {
        let cost_of_mean = self.cost_of_mean(mean, taste);
        let mut fixed_cost = taste.noise * self.random.fraction();
        if taste.looks {
            fixed_cost += self.looks.cost(slot, jump, bar - cost_of_mean - fixed_cost);
        }
        Candidate { jump, mean, fixed_cost, cost: fixed_cost + cost_of_mean }
    }

    fn cost_of_mean(&self, mean: f64, taste: &Taste) -> f64 {
        if taste.hit_bonus > 0. && self.spec.may_hit(mean) {
            return -taste.hit_bonus;
        }
        taste.per_turn * (self.spec.miss(mean) - taste.slack).max(0.)
    }
}

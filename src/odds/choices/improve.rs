//! One pass down the board that holds each choice against the means.
//!
//! A mean is lowered as soon as it can be, so the squares below build on it. It stays an upper
//! bound, and the policy stays sure to finish. A pass that changes no choice has used the policy's
//! own means throughout, and so proves it the best.

use super::Solver;
use super::arithmetic::Arithmetic;
use super::process::{Policy, Target};
use crate::Error;

pub(super) struct Pass {
    pub has_changed: bool,
    /// The policy in which each tie goes to the earlier die, and to taking the ladder.
    pub preferred: Policy,
    /// The largest cost at which two choices were too close to tell apart.
    pub largest_tie: f64,
}

/// A die or a stop, and the turns that are to be expected with it.
type Offer<N> = (usize, N);

/// The turns to be expected from landing on each square: with a face that earns no other roll, and
/// with one that does.
type LandingCosts<N> = [Vec<N>; 2];

impl<A: Arithmetic> Solver<'_, '_, A> {
    pub(super) fn improve(
        &self,
        policy: &mut Policy,
        means: &mut [A::Number],
    ) -> Result<Pass, Error> {
        let process = self.process;
        self.spend(process.last * process.face_count())?;
        let mut pass = Pass { has_changed: false, preferred: policy.clone(), largest_tie: 0. };
        let mut landings = [false, true].map(|again| {
            Vec::from_iter(policy.ends.iter().map(|&end| self.cost_of_stop(end, again, means)))
        });
        let mut offers = Vec::new();
        for square in (process.first..=process.last).rev() {
            if square < process.last && process.is_sure(square) {
                offers.clear();
                let cost = |die| self.cost_of_die(square, die, &landings, means);
                offers.extend(process.dice(square).map(|die| (die, cost(die))));
                pass.preferred.dice[square] =
                    self.choose(&offers, &mut policy.dice[square], &mut pass);
                let chosen = cost_of(&offers, policy.dice[square]);
                if self.arithmetic.is_clearly_less(chosen, &means[square]) {
                    means[square] = chosen.clone();
                }
            }
            if process.has_fork(square) && process.is_sure(policy.ends[square]) {
                offers.clear();
                let offer = |stop| (stop, self.cost_of_stop(stop, false, means));
                offers.extend(process.stops(square).map(offer));
                pass.preferred.ends[square] =
                    self.choose(&offers, &mut policy.ends[square], &mut pass);
            }
            for (costs, again) in landings.iter_mut().zip([false, true]) {
                costs[square] = self.cost_of_stop(policy.ends[square], again, means);
            }
        }
        Ok(pass)
    }

    /// Changes `choice` if an offer is clearly better. Gives the first of those that tie for best.
    #[inline]
    fn choose(&self, offers: &[Offer<A::Number>], choice: &mut usize, pass: &mut Pass) -> usize {
        let arithmetic = &self.arithmetic;
        let lesser = |a, b| if PartialOrd::lt(b, a) { b } else { a };
        let least = offers.iter().map(|(_, cost)| cost).fold(&offers[0].1, lesser);
        let mut best = offers.iter().filter(|(_, cost)| !arithmetic.is_clearly_less(least, cost));
        let &(first, _) = best.next().expect("the least is among them");
        if best.next().is_some() {
            pass.largest_tie = pass.largest_tie.max(arithmetic.to_f64(least));
        }
        if *choice != first && arithmetic.is_clearly_less(least, cost_of(offers, *choice)) {
            let (cheapest, _) = offers.iter().find(|(_, cost)| cost == least).expect("it is there");
            (*choice, pass.has_changed) = (*cheapest, true);
        }
        first
    }

    #[inline]
    fn cost_of_stop(&self, stop: usize, earns_another: bool, means: &[A::Number]) -> A::Number {
        self.plus(&means[stop], self.process.turns_on_arriving(stop, earns_another))
    }

    #[inline]
    fn cost_of_die(
        &self,
        square: usize,
        die: usize,
        landings: &LandingCosts<A::Number>,
        means: &[A::Number],
    ) -> A::Number {
        let (process, arithmetic) = (self.process, &self.arithmetic);
        let [ending, again] = &self.by_roll[die];
        // From nearly every square, each roll lands as many squares on as it shows.
        if square > 0 && square + ending.len().max(again.len()) <= process.last {
            let mut cost = arithmetic.dot(ending, &landings[0][square + 1..]);
            if !again.is_empty() {
                cost += &arithmetic.dot(again, &landings[1][square + 1..]);
            }
            return cost;
        }
        let mut cost = A::Number::default();
        for (face, chance) in process.faces[die].iter().zip(&self.chances[die]) {
            cost += &match process.target(square, face) {
                Target::Lands(landed) => {
                    arithmetic.product(chance, &landings[usize::from(face.again)][landed])
                }
                Target::Rests(to) => arithmetic.product(
                    chance,
                    &self.plus(&means[to], process.turns_on_resting(to, face.again)),
                ),
            };
        }
        cost
    }

    #[inline]
    fn plus(&self, mean: &A::Number, turns: usize) -> A::Number {
        let mut sum = mean.clone();
        sum += &self.turns[turns];
        sum
    }
}

#[inline]
fn cost_of<N>(offers: &[Offer<N>], choice: usize) -> &N {
    let (_, cost) = offers.iter().find(|&&(offer, _)| offer == choice).expect("a choice is safe");
    cost
}

//! A roll from a plain square, where every face ends as many squares on as it shows.
//!
//! Nearly all of a large board is plain, and there each square's value waits for the one just
//! above it. So the time goes in the length of that wait, and these sums keep it short: they
//! divide nothing, and take the nearest square last.

use super::markov::Face;
use crate::odds::linear::vectors::weigh;

/// The faces of the usual die, which gets a loop of its own.
const USUAL: usize = 6;

pub(crate) struct PlainRoll {
    /// The chance of each roll from 1 to the largest, which is 0 if the die lacks it.
    pub chances: Vec<f64>,
    /// What rounding took from the chances' sum of 1. Left out, it would compound at every square.
    shortfall: f64,
    /// The index of the greatest chance, which takes the shortfall: it would swamp a tiny one.
    likeliest: usize,
    /// The rolls that the die has, if it lacks any. A sum then leaves the others out, since their
    /// squares may hold infinity.
    gapped: Option<Vec<usize>>,
}

impl PlainRoll {
    /// The faces are ascending, and `total` is the sum of their weights.
    pub(crate) fn new(faces: &[Face], total: f64) -> Self {
        let reach = faces.last().map_or(0, |face| face.roll);
        let mut chances = vec![0.; reach];
        let mut shortfall = 0.;
        for face in faces {
            let chance = face.weight / total;
            chances[face.roll - 1] = chance;
            shortfall += chance.mul_add(-total, face.weight) / total;
        }
        let gapped = (faces.len() < reach).then(|| faces.iter().map(|face| face.roll).collect());
        let likeliest = (0..reach).max_by(|&a, &b| chances[a].total_cmp(&chances[b])).unwrap_or(0);
        Self { chances, shortfall, likeliest, gapped }
    }

    /// The mean of `term` of the value where the roll ends. `ahead` begins one square on.
    #[inline]
    pub(crate) fn mean_of(&self, ahead: &[f64], term: impl Fn(f64) -> f64) -> f64 {
        match self.usual() {
            Some(chances) => weigh(0., chances, ahead, term),
            None => self.sum(0., ahead, term),
        }
    }

    /// The chances, if the rolls are those of the usual die.
    #[inline]
    fn usual(&self) -> Option<&[f64; USUAL]> {
        self.chances[..].try_into().ok().filter(|_| self.gapped.is_none())
    }

    #[inline]
    fn sum(&self, first: f64, ahead: &[f64], term: impl Fn(f64) -> f64) -> f64 {
        let Some(rolls) = &self.gapped else { return weigh(first, &self.chances, ahead, term) };
        let share = |roll: &usize| self.chances[roll - 1] * term(ahead[roll - 1]);
        rolls.iter().rev().map(share).fold(first, |sum, share| sum + share)
    }

    /// From the top down, adds to each value that `is_open` the mean of those a roll ahead. The
    /// topmost, one for each pip of the largest roll, are given.
    #[inline]
    pub(crate) fn fill_down(&self, values: &mut [f64], is_open: impl Fn(usize) -> bool) {
        match self.usual() {
            Some(&chances) => self.fill_down_usual(chances, values, is_open),
            None => self.fill_down_any(values, is_open),
        }
    }

    /// The same sums in the same order, with the squares ahead kept in registers.
    #[inline]
    fn fill_down_usual(
        &self,
        chances: [f64; USUAL],
        values: &mut [f64],
        is_open: impl Fn(usize) -> bool,
    ) {
        let mut ahead = *values.last_chunk::<USUAL>().expect("the topmost values are given");
        for index in (0..values.len() - USUAL).rev() {
            let mut value = values[index];
            if is_open(index) {
                value += self.rounding(values[index + 1 + self.likeliest]);
                for face in (0..USUAL).rev() {
                    value += chances[face] * ahead[face];
                }
                values[index] = value;
            }
            ahead = [value, ahead[0], ahead[1], ahead[2], ahead[3], ahead[4]];
        }
    }

    /// The shortfall's share. The cap keeps an overflow infinite, whichever sign that has.
    #[inline]
    fn rounding(&self, likeliest_value: f64) -> f64 {
        self.shortfall * likeliest_value.min(f64::MAX)
    }

    #[inline]
    fn fill_down_any(&self, values: &mut [f64], is_open: impl Fn(usize) -> bool) {
        let reach = self.chances.len();
        let mut nearest = values[values.len() - reach];
        for index in (0..values.len() - reach).rev() {
            let (value, ahead) =
                values[index..=index + reach].split_first_mut().expect("the range is not empty");
            if is_open(index) {
                let small = *value + self.rounding(ahead[self.likeliest]);
                *value = if self.gapped.is_some() {
                    self.sum(small, ahead, |value| value)
                } else {
                    let farther = weigh(small, &self.chances[1..], &ahead[1..], |value| value);
                    farther + self.chances[0] * nearest
                };
            }
            nearest = *value;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn the_usual_loop_agrees_with_the_general_one(
            weights in prop::array::uniform6(0.01..9f64),
            given in prop::collection::vec(0.0..1e6f64, USUAL..40),
            open in prop::collection::vec(prop::bool::weighted(0.9), 40),
        ) {
            let face = |(roll, weight)| Face { roll, weight, again: false };
            let faces: Vec<Face> = (1..).zip(weights).map(face).collect();
            let roll = PlainRoll::new(&faces, weights.iter().sum());
            let (mut usual, mut general) = (given.clone(), given);
            roll.fill_down_usual(*roll.usual().unwrap(), &mut usual, |index| open[index]);
            roll.fill_down_any(&mut general, |index| open[index]);
            prop_assert_eq!(usual, general);
        }
    }
}

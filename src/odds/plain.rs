//! A roll from a plain square, where every face ends as many squares on as it shows.
//!
//! Nearly all of a large board is plain, and there each square's value waits for the one just
//! above it. So the time goes in the length of that wait, and these sums keep it short: they
//! divide nothing, and take the nearest square last.

use super::markov::Face;
use super::vectors::weigh;

pub struct PlainRoll {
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
    pub fn new(faces: &[Face], total: f64) -> Self {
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
    pub fn mean_of(&self, ahead: &[f64], term: impl Fn(f64) -> f64) -> f64 {
        self.sum(0., ahead, term)
    }

    #[inline]
    fn sum(&self, first: f64, ahead: &[f64], term: impl Fn(f64) -> f64) -> f64 {
        let Some(rolls) = &self.gapped else { return weigh(first, &self.chances, ahead, term) };
        let share = |roll: &usize| self.chances[roll - 1] * term(ahead[roll - 1]);
        rolls.iter().rev().map(share).fold(first, |sum, share| sum + share)
    }

    /// From the top down, sets each value to its `reward` plus the mean of those a roll ahead. The
    /// topmost, one for each pip of the largest roll, are given; so is any that has no reward.
    #[inline]
    pub fn fill_down(&self, values: &mut [f64], reward: impl Fn(usize) -> Option<f64>) {
        let reach = self.chances.len();
        let mut nearest = values[values.len() - reach];
        for index in (0..values.len() - reach).rev() {
            let (value, ahead) =
                values[index..=index + reach].split_first_mut().expect("the range is not empty");
            if let Some(reward) = reward(index) {
                // The cap keeps an overflow infinite, whichever sign the shortfall has.
                let small = reward + self.shortfall * ahead[self.likeliest].min(f64::MAX);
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

//! One pass down the board that gives each square a whole vector of expectations.
//!
//! A square's vector is the weighted mean of those that its forward rolls reach, plus what the
//! caller adds. Only the vectors within one roll, and those at ladders' tops, are kept. A plain
//! stretch is crossed in one step: its squares are fixed mixtures of those just past it.

use std::collections::HashMap;

use super::fates::Fate;
use super::markov::{Markov, Roll};
use crate::{Error, Watch};

pub struct Sweep<'a> {
    markov: &'a Markov<'a>,
    /// The chance that a token on a plain board ever rests exactly k squares on.
    renewal: Vec<f64>,
}

/// What a sweep is to find.
pub trait Quantity {
    fn width(&self) -> usize;
    /// The entry that is 1 on a final square, if any.
    fn final_entry(&self) -> Option<usize>;
    /// The entry to which a roll that jumps or goes back adds its probability, if any.
    fn entry(&self, from: usize, roll: Roll) -> Option<usize>;
}

impl<'a> Sweep<'a> {
    pub fn new(markov: &'a Markov<'a>) -> Self {
        let longest = markov.plain_run.iter().copied().max().unwrap_or(0) as usize;
        let mut renewal = vec![1.];
        for distance in 1..longest {
            let faces = markov.faces.iter().take_while(|face| face.roll <= distance);
            renewal.push(
                faces.map(|face| face.weight * renewal[distance - face.roll]).sum::<f64>()
                    / markov.total,
            );
        }
        Self { markov, renewal }
    }

    /// The squares from `top` downward that are best crossed in one step, or 0.
    fn stretch(&self, top: usize, width: usize) -> usize {
        let length = self.markov.plain_run[top] as usize;
        let one_by_one = length as u64 * self.square_work(width);
        if length > self.markov.reach && self.crossing_work(width) < one_by_one {
            length
        } else {
            0
        }
    }

    fn square_work(&self, width: usize) -> u64 {
        self.markov.faces.len() as u64 * width as u64
    }

    fn crossing_work(&self, width: usize) -> u64 {
        (self.markov.reach as u64).pow(2) * (width + self.markov.faces.len()) as u64
    }

    /// About how many multiplications `run` makes.
    pub fn work(&self, width: usize) -> f64 {
        let mut work = 0;
        let mut top = self.markov.last;
        while top > 0 {
            let stretch = self.stretch(top, width);
            work += if stretch > 0 { self.crossing_work(width) } else { self.square_work(width) };
            top -= stretch.max(1);
        }
        work as f64
    }

    /// Calls `found` with the vector of each `wanted` square. Those must be ascending.
    pub fn run(
        &self,
        fates: &[Fate],
        quantity: &impl Quantity,
        wanted: &[usize],
        watch: &Watch,
        mut found: impl FnMut(usize, &[f64]),
    ) -> Result<(), Error> {
        let markov = self.markov;
        let width = quantity.width();
        let ladders = markov.game.resolved().ladders();
        let mut tops: HashMap<usize, Vec<f64>> =
            ladders.map(|ladder| (ladder.to as usize, Vec::new())).collect();
        let mut notable: Vec<usize> = tops.keys().chain(wanted).copied().collect();
        notable.sort_unstable();
        notable.dedup();
        let mut report = |square: usize, vector: &[f64], tops: &mut HashMap<usize, Vec<f64>>| {
            if let Some(top) = tops.get_mut(&square) {
                *top = vector.to_vec();
            }
            if wanted.binary_search(&square).is_ok() {
                found(square, vector);
            }
        };
        // Square s has the slot s % reach.
        let mut window = vec![vec![0.; width]; markov.reach];
        let (mut spare, mut vector) = (window.clone(), vec![0.; width]);
        let mut above = markov.last + 1;
        while above > markov.start {
            let stretch = self.stretch(above - 1, width);
            if stretch == 0 {
                watch.spend(self.square_work(width))?;
                above -= 1;
                vector.fill(0.);
                if fates[above].is_transient() {
                    self.evaluate(above, quantity, &window, &tops, &mut vector);
                } else if let Some(entry) = quantity.final_entry() {
                    vector[entry] = 1.;
                }
                if notable.pop_if(|square| *square == above).is_some() {
                    report(above, &vector, &mut tops);
                }
                std::mem::swap(&mut window[above % markov.reach], &mut vector);
                continue;
            }
            watch.spend(self.crossing_work(width))?;
            let lowest = above - stretch;
            while let Some(square) = notable.pop_if(|square| *square >= lowest) {
                self.mix(square, above, &window, &mut vector);
                report(square, &vector, &mut tops);
            }
            for square in lowest..lowest + markov.reach {
                self.mix(square, above, &window, &mut spare[square % markov.reach]);
            }
            std::mem::swap(&mut window, &mut spare);
            above = lowest;
        }
        Ok(())
    }

    fn evaluate(
        &self,
        square: usize,
        quantity: &impl Quantity,
        window: &[Vec<f64>],
        tops: &HashMap<usize, Vec<f64>>,
        vector: &mut [f64],
    ) {
        let markov = self.markov;
        let outflow: f64 = markov
            .rolls(square)
            .filter(|roll| roll.to != square)
            .map(|roll| roll.face.weight)
            .sum();
        for roll in markov.rolls(square) {
            let share = roll.face.weight / outflow;
            if let Some(entry) = quantity.entry(square, roll) {
                vector[entry] += share;
            }
            if roll.to > square + markov.reach {
                add(vector, share, &tops[&roll.to]);
            } else if roll.to > square {
                add(vector, share, &window[roll.to % markov.reach]);
            }
        }
    }

    /// The vector of a square in the plain stretch that ends below `past`.
    fn mix(&self, square: usize, past: usize, window: &[Vec<f64>], vector: &mut [f64]) {
        let markov = self.markov;
        vector.fill(0.);
        for beyond in 0..markov.reach {
            let distance = past + beyond - square;
            let entering =
                markov.faces.iter().filter(|face| beyond < face.roll && face.roll <= distance);
            let weight: f64 =
                entering.map(|face| face.weight * self.renewal[distance - face.roll]).sum();
            if weight > 0. {
                add(vector, weight / markov.total, &window[(past + beyond) % markov.reach]);
            }
        }
    }
}

#[inline]
pub fn add(sum: &mut [f64], factor: f64, vector: &[f64]) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += factor * value;
    }
}

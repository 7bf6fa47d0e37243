//! One pass down the board that gives each square a whole vector of expectations.
//!
//! A square's vector is the weighted mean of those that its forward rolls reach, plus what the
//! caller adds. Only the vectors within one roll, and those at ladders' tops, are kept. A plain
//! stretch is crossed in one step: its squares are fixed mixtures of those just past it.

use std::collections::HashMap;

use super::chain::{Chain, Roll};
use super::fates::Fate;

pub struct Sweep<'a> {
    chain: &'a Chain<'a>,
    /// For each square, how many from it downward have only plain squares in reach.
    plain_run: Vec<u32>,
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
    pub fn new(chain: &'a Chain<'a>) -> Self {
        let mut plain_run = vec![0u32; chain.last + 1];
        let mut latest_jump = (1..chain.reach.min(chain.last) + 1)
            .rfind(|&at| chain.ends[at] as usize != at)
            .unwrap_or(0);
        for square in (1..=chain.last).take_while(|&square| chain.is_ordinary(square)) {
            if chain.ends[square + chain.reach] as usize != square + chain.reach {
                latest_jump = square + chain.reach;
            }
            plain_run[square] = if latest_jump > square { 0 } else { plain_run[square - 1] + 1 };
        }
        let longest = plain_run.iter().copied().max().unwrap_or(0) as usize;
        let mut renewal = vec![1.];
        for distance in 1..longest {
            let faces = chain.faces.iter().take_while(|face| face.roll <= distance);
            renewal.push(
                faces.map(|face| face.weight * renewal[distance - face.roll]).sum::<f64>()
                    / chain.total,
            );
        }
        Self { chain, plain_run, renewal }
    }

    /// The squares from `top` downward that are best crossed in one step, or 0.
    fn stretch(&self, top: usize, width: usize) -> usize {
        let (length, chain) = (self.plain_run[top] as usize, self.chain);
        let is_quicker =
            length > chain.reach && self.crossing_work(width) < length * chain.faces.len() * width;
        if is_quicker { length } else { 0 }
    }

    fn crossing_work(&self, width: usize) -> usize {
        self.chain.reach.pow(2) * (width + self.chain.faces.len())
    }

    /// About how many multiplications `run` makes.
    pub fn work(&self, width: usize) -> f64 {
        let (mut work, mut top) = (0., self.chain.last);
        while top > 0 {
            let stretch = self.stretch(top, width);
            work += if stretch > 0 {
                self.crossing_work(width)
            } else {
                self.chain.faces.len() * width
            } as f64;
            top -= stretch.max(1);
        }
        work
    }

    /// Calls `found` with the vector of each `wanted` square. Those must be ascending.
    pub fn run(
        &self,
        fates: &[Fate],
        quantity: &impl Quantity,
        wanted: &[usize],
        mut found: impl FnMut(usize, &[f64]),
    ) {
        let (chain, width) = (self.chain, quantity.width());
        let mut tops: HashMap<usize, Vec<f64>> = HashMap::new();
        tops.extend(
            chain
                .game
                .resolved()
                .jumps()
                .map(|(from, to)| (from as usize, to as usize))
                .filter(|&(from, to)| to > from)
                .map(|(_, to)| (to, Vec::new())),
        );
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
        let mut window = vec![vec![0.; width]; chain.reach];
        let (mut spare, mut vector) = (window.clone(), vec![0.; width]);
        let mut above = chain.last + 1;
        while above > chain.start {
            let stretch = self.stretch(above - 1, width);
            if stretch == 0 {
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
                std::mem::swap(&mut window[above % chain.reach], &mut vector);
                continue;
            }
            let lowest = above - stretch;
            while let Some(square) = notable.pop_if(|square| *square >= lowest) {
                self.mix(square, above, &window, &mut vector);
                report(square, &vector, &mut tops);
            }
            for square in lowest..lowest + chain.reach {
                self.mix(square, above, &window, &mut spare[square % chain.reach]);
            }
            std::mem::swap(&mut window, &mut spare);
            above = lowest;
        }
    }

    fn evaluate(
        &self,
        square: usize,
        quantity: &impl Quantity,
        window: &[Vec<f64>],
        tops: &HashMap<usize, Vec<f64>>,
        vector: &mut [f64],
    ) {
        let chain = self.chain;

        let outflow: f64 =
            chain.rolls(square).filter(|roll| roll.to != square).map(|roll| roll.face.weight).sum();
        for roll in chain.rolls(square) {
            let share = roll.face.weight / outflow;
            if let Some(entry) = quantity.entry(square, roll) {
                vector[entry] += share;
            }
            if roll.to > square + chain.reach {
                add(vector, share, &tops[&roll.to]);
            } else if roll.to > square {
                add(vector, share, &window[roll.to % chain.reach]);
            }
        }
    }

    /// The vector of a square in the plain stretch that ends below `past`.
    fn mix(&self, square: usize, past: usize, window: &[Vec<f64>], vector: &mut [f64]) {
        let chain = self.chain;
        vector.fill(0.);
        for beyond in 0..chain.reach {
            let distance = past + beyond - square;
            let entering =
                chain.faces.iter().filter(|face| beyond < face.roll && face.roll <= distance);
            let weight: f64 =
                entering.map(|face| face.weight * self.renewal[distance - face.roll]).sum();
            if weight > 0. {
                add(vector, weight / chain.total, &window[(past + beyond) % chain.reach]);
            }
        }
    }
}

#[inline]
pub fn add(sum: &mut [f64], factor: f64, vector: &[f64]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += factor * value);
}

//! One pass down the board that gives each square a whole vector of expectations.
//!
//! A square's vector is the weighted mean of those that its forward rolls reach, plus what the
//! caller adds. Only the vectors within one roll, and those at ladders' tops, are kept. A plain
//! stretch is crossed in one step: its squares are fixed mixtures of those just past it.

use std::cell::OnceCell;

use ndarray::ArrayView1;

use super::mixtures::{Mixture, Mixtures};
use super::vectors::dot;
use crate::odds::chain::fates::Fate;
use crate::odds::chain::markov::{Markov, Roll};
use crate::{Error, Watch};

/// Looking up one roll takes about as long as this many entries of a vector.
const LOOKUP_WORK: usize = 20;

pub(crate) struct Sweep<'a> {
    markov: &'a Markov<'a>,
    /// The chance that a token on a plain board ever rests exactly k squares on. It is held
    /// backwards, and k = 0 is followed by a roll's worth of zeros.
    renewal: OnceCell<Vec<f64>>,
}

/// What a sweep is to find.
pub(crate) trait Quantity {
    fn width(&self) -> usize;
    /// The entry that is 1 on a final square, if any.
    fn final_entry(&self) -> Option<usize>;
    /// The entry to which a roll that jumps or goes back adds its probability, if any.
    fn entry(&self, from: usize, roll: Roll) -> Option<usize>;
}

impl<'a> Sweep<'a> {
    pub(crate) fn new(markov: &'a Markov<'a>) -> Self {
        Self { markov, renewal: OnceCell::new() }
    }

    fn renewal(&self, watch: &Watch) -> Result<&[f64], Error> {
        if let Some(renewal) = self.renewal.get() {
            return Ok(renewal);
        }
        let markov = self.markov;
        let longest = markov.plain_run.iter().copied().max().unwrap_or(0) as usize;
        let mut renewal = vec![0.; longest + markov.reach];
        let mut known = longest - 1;
        renewal[known] = 1.;
        while known > 0 {
            let squares = known.saturating_sub(markov.squares_at_once())..known;
            watch.spend(squares.len() as u64 * markov.square_work())?;
            markov.plain.fill_down(&mut renewal[squares.start..known + markov.reach], |_| true);
            known = squares.start;
        }
        Ok(self.renewal.get_or_init(|| renewal))
    }

    /// The squares from `top` downward that are best crossed in one step, or 0.
    fn stretch(&self, top: usize, width: usize) -> usize {
        let length = self.markov.plain_run[top] as usize;
        let one_by_one = length as u64 * self.square_work(width + LOOKUP_WORK);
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

    /// About the most multiplications that `run` makes.
    pub(crate) fn work(&self, width: usize) -> f64 {
        let mut work = 0;
        let mut top = self.markov.last;
        while top > 0 {
            let stretch = self.stretch(top, width);
            work += if stretch > 0 { self.crossing_work(width) } else { self.square_work(width) };
            top -= stretch.max(1);
        }
        work as f64
    }

    /// Calls `found` with the vector of each `wanted` square, from the highest down. They must be
    /// ascending.
    pub(crate) fn run(
        &self,
        fates: &[Fate],
        quantity: &impl Quantity,
        wanted: &[usize],
        watch: &Watch,
        mut found: impl FnMut(usize, ArrayView1<f64>),
    ) -> Result<(), Error> {
        let markov = self.markov;
        let width = quantity.width();
        let far = markov.far_ends();
        let mut notable: Vec<usize> = far.keys().chain(wanted).copied().collect();
        notable.sort_unstable();
        notable.dedup();
        let mut report = |square: usize, vector: ArrayView1<f64>| {
            if wanted.binary_search(&square).is_ok() {
                found(square, vector);
            }
        };
        let mut mixtures = Mixtures::new(markov.reach, width);
        let mut spare = mixtures.window.clone();
        let mut mixture = Mixture::new();
        let mut above = markov.last + 1;
        while !notable.is_empty() {
            let stretch = self.stretch(above - 1, width);
            let lowest = above - stretch.max(1);
            if stretch == 0 {
                watch.spend(self.square_work(width))?;
                self.evaluate(lowest, fates[lowest], quantity, &mut mixtures, &mut mixture);
                if notable.pop_if(|square| *square == lowest).is_some() {
                    mixtures.note(lowest, &mixture, far.get(&lowest).copied());
                }
                std::mem::swap(&mut mixtures.window[lowest % markov.reach], &mut mixture);
            } else {
                #[cfg(test)]
                crate::testing::ran("stretch");
                while let Some(square) = notable.pop_if(|square| *square >= lowest) {
                    self.mix(square, above, &mixtures, &mut mixture, watch)?;
                    mixtures.note(square, &mixture, far.get(&square).copied());
                }
                for square in lowest..lowest + markov.reach {
                    self.mix(square, above, &mixtures, &mut spare[square % markov.reach], watch)?;
                }
                std::mem::swap(&mut mixtures.window, &mut spare);
            }
            above = lowest;
            if mixtures.is_full() || notable.is_empty() {
                mixtures.work_out(above, &mut report);
            }
        }
        Ok(())
    }

    /// The vector of one square, from its rolls.
    fn evaluate(
        &self,
        square: usize,
        fate: Fate,
        quantity: &impl Quantity,
        mixtures: &mut Mixtures,
        mixture: &mut Mixture,
    ) {
        let markov = self.markov;
        mixture.clear();
        if !fate.is_transient() {
            if let Some(entry) = quantity.final_entry() {
                mixtures.add_entry(mixture, 1., entry);
            }
            return;
        }
        let mut outflow = 0.;
        for roll in markov.rolls(square) {
            let weight = roll.face.weight;
            if let Some(entry) = quantity.entry(square, roll) {
                mixtures.add_entry(mixture, weight, entry);
            }
            if roll.to > square + markov.reach {
                mixtures.add_far(mixture, weight, roll.to);
            } else if roll.to > square {
                mixtures.add_near(mixture, weight, roll.to);
            }
            if roll.to != square {
                outflow += weight;
            }
        }
        for share in mixture {
            *share /= outflow;
        }
    }

    /// The vector of a square in the plain stretch that ends below `past`.
    fn mix(
        &self,
        square: usize,
        past: usize,
        mixtures: &Mixtures,
        mixture: &mut Mixture,
        watch: &Watch,
    ) -> Result<(), Error> {
        let markov = self.markov;
        let renewal = self.renewal(watch)?;
        // The chance of resting on each of the stretch's last squares, from the highest down.
        let resting = &renewal[renewal.len() - markov.reach - (past - square)..];
        mixture.clear();
        for beyond in 0..markov.reach {
            let chance = dot(&markov.plain.chances[beyond..], resting);
            if chance > 0. {
                mixtures.add_near(mixture, chance, past + beyond);
            }
        }
        watch.spend((markov.reach * (markov.reach + mixture.len())) as u64)
    }
}

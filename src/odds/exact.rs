//! The mean as a fraction.
//!
//! Going down the board, each square's mean is written in terms of lower squares alone, by putting
//! in what is known of the higher ones. The lowest square then has a plain number.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use super::linear::model::Model;
use super::{Figure, Missing, limits};
use crate::{Error, Watch};

/// Adding two small fractions takes as long as if they had this many words.
const OVERHEAD_WORDS: u64 = 20;

/// A constant, plus a multiple of the mean on each of some squares.
#[derive(Default, Clone)]
struct Sum {
    constant: RBig,
    terms: BTreeMap<usize, RBig>,
}

/// The work done so far.
struct Meter<'a, 'w> {
    work: f64,
    watch: &'a Watch<'w>,
}

pub(super) fn mean(model: &Model) -> Result<Figure<String>, Error> {
    let watch = model.context.watch;
    watch.begin("finding the exact mean")?;
    let fraction = fraction(model, &mut Meter { work: 0., watch });
    watch.check().map(|()| fraction)
}

/// If the watch stops it, it ends as it does at the limit.
fn fraction(model: &Model, meter: &mut Meter) -> Figure<String> {
    let markov = model.markov;
    if model.start_fate().can_be_trapped {
        return Err(Missing::Infinite);
    }
    if markov.last as u64 > limits::EXACT_SQUARES {
        return Err(Missing::Limit);
    }
    let weights = markov.exact_weights();
    let total = RBig::from(weights.iter().sum::<UBig>());
    let mut sums = vec![Sum::default(); markov.last + 1];
    let squares = || (0..markov.last).filter(|&square| model.fates[square].reachable);
    for square in squares().rev() {
        let mut sum = Sum::default();
        for (roll, weight) in markov.rolls(square).zip(&weights) {
            sum.constant += RBig::from(weight * markov.turns(roll) as u8);
            *sum.terms.entry(roll.to).or_default() += RBig::from(weight.clone());
        }
        while let Some(highest) = sum.terms.last_entry().filter(|entry| *entry.key() > square) {
            let (higher, factor) = highest.remove_entry();
            sum.add(&factor, &sums[higher], meter)?;
        }
        let outflow = &total - sum.terms.remove(&square).unwrap_or_default();
        sums[square].add(&(RBig::ONE / outflow), &sum, meter)?;
    }
    // Going up again, each sum's terms are plain numbers by now.
    for square in squares().take_while(|&square| square <= markov.start) {
        let mut sum = std::mem::take(&mut sums[square]);
        for (lower, factor) in std::mem::take(&mut sum.terms) {
            sum.add(&factor, &sums[lower], meter)?;
        }
        sums[square] = sum;
    }
    Ok(sums[markov.start].constant.to_string())
}

impl Sum {
    fn add(&mut self, factor: &RBig, other: &Self, meter: &mut Meter) -> Figure<()> {
        let mut add = |sum: &mut RBig, value: &RBig| {
            *sum += factor * value;
            let words = [&*sum, factor, value].map(|each| each.denominator().bit_len() / 64 + 1);
            let work = (words.iter().sum::<usize>() as u64 + OVERHEAD_WORDS).pow(2);
            meter.work += work as f64;
            if meter.work > limits::EXACT_WORK || meter.watch.spend(work).is_err() {
                return Err(Missing::Limit);
            }
            Ok(())
        };
        add(&mut self.constant, &other.constant)?;
        other
            .terms
            .iter()
            .try_for_each(|(&square, value)| add(self.terms.entry(square).or_default(), value))
    }
}

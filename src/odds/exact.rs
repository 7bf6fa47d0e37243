//! The mean as a fraction.
//!
//! Going down the board, each square's mean is written in terms of lower squares alone, by putting
//! in what is known of the higher ones. The lowest square then has a plain number.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use super::chain::weights;
use super::model::Model;
use super::{Figure, Missing, limits};

/// A constant, plus a multiple of the mean on each of some squares.
#[derive(Default, Clone)]
struct Sum {
    constant: RBig,
    terms: BTreeMap<usize, RBig>,
}

pub fn mean(model: &Model) -> Figure<String> {
    let chain = model.chain;
    if model.start_fate().can_be_trapped {
        return Err(Missing::Infinite);
    }
    if chain.last as u64 > limits::EXACT_SQUARES {
        return Err(Missing::Limit);
    }
    let weights = weights(&chain.game.rules().die);
    let total = RBig::from(weights.iter().map(|face| &face.1).sum::<UBig>());
    let mut work = 0.;
    let mut sums = vec![Sum::default(); chain.last + 1];
    let squares = || (0..chain.last).filter(|&square| model.fates[square].reachable);
    for square in squares().rev() {
        let mut sum = Sum::default();
        for (roll, (_, weight)) in chain.rolls(square).zip(&weights) {
            sum.constant += RBig::from(weight * chain.turns(roll) as u8);
            *sum.terms.entry(roll.to).or_default() += RBig::from(weight.clone());
        }
        while let Some(highest) = sum.terms.last_entry().filter(|entry| *entry.key() > square) {
            let (higher, factor) = highest.remove_entry();
            sum.add(&factor, &sums[higher], &mut work)?;
        }
        let outflow = &total - sum.terms.remove(&square).unwrap_or_default();
        sums[square].add(&(RBig::ONE / outflow), &sum, &mut work)?;
    }
    // No square below the start can be rested on, so the start's sum has no terms.
    Ok(sums[chain.start].constant.to_string())
}

impl Sum {
    fn add(&mut self, factor: &RBig, other: &Self, work: &mut f64) -> Figure<()> {
        let mut add = |sum: &mut RBig, value: &RBig| {
            *sum += factor * value;
            let words = [&*sum, factor, value].map(|each| each.denominator().bit_len() / 64 + 1);
            *work += (words.iter().sum::<usize>() as f64 + 20.).powi(2);
            if *work > limits::EXACT_WORK { Err(Missing::Limit) } else { Ok(()) }
        };
        add(&mut self.constant, &other.constant)?;
        other
            .terms
            .iter()
            .try_for_each(|(&square, value)| add(self.terms.entry(square).or_default(), value))
    }
}

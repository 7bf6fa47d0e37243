//! Doubles, and numbers of as many digits as a huge mean needs.
//!
//! In a game of 10^17 turns, a choice that is worth one turn on a square near the start can halve
//! the mean, since the token comes back there so often. A double cannot see that one turn. So two
//! choices count as tied only where the difference, over every roll of a game, could not matter.

use std::ops::AddAssign;

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;

use crate::odds::linear::vectors;

/// No number is negative, and nothing is subtracted.
pub(super) trait Arithmetic {
    type Number: Clone + Default + PartialOrd + for<'a> AddAssign<&'a Self::Number>;

    fn whole(&self, value: u8) -> Self::Number;
    /// Each weight's share of them all.
    fn shares(&self, weights: &[UBig]) -> Vec<Self::Number>;
    fn product(&self, a: &Self::Number, b: &Self::Number) -> Self::Number;
    /// `None` if the value is too small to have any digits.
    fn reciprocal(&self, value: &Self::Number) -> Option<Self::Number>;
    fn to_f64(&self, value: &Self::Number) -> f64;
    /// Whether it is less by more than rounding could explain.
    fn is_clearly_less(&self, a: &Self::Number, b: &Self::Number) -> bool;
    /// Whether a mean of this size is worked out well enough for that.
    fn holds(&self, mean: &Self::Number) -> bool;
    /// Whether a tie is harmless on a square from which a game takes this many rolls.
    fn trusts_ties(&self, rolls: f64) -> bool;
    /// About the operations in a product.
    fn work(&self) -> u64;

    /// The sum of each chance times its value. There may be more values than chances.
    fn dot(&self, chances: &[Self::Number], values: &[Self::Number]) -> Self::Number {
        let mut sum = Self::Number::default();
        chances.iter().zip(values).for_each(|(chance, value)| sum += &self.product(chance, value));
        sum
    }

    /// Adds a share of each term to its sum.
    #[inline]
    fn add_share(&self, sums: &mut [Self::Number], share: &Self::Number, terms: &[Self::Number]) {
        for (sum, term) in sums.iter_mut().zip(terms) {
            *sum += &self.product(share, term);
        }
    }
}

pub(super) struct Doubles;

impl Doubles {
    /// The relative difference below which two costs tie.
    const TIE: f64 = 2e-13;
    /// The share of a mean that ties may cost at worst.
    const ACCURACY: f64 = 1e-10;
    /// Past this, chances that underflow could matter.
    const LARGEST: f64 = 1e280;
}

impl Arithmetic for Doubles {
    type Number = f64;

    fn whole(&self, value: u8) -> f64 {
        value.into()
    }

    fn shares(&self, weights: &[UBig]) -> Vec<f64> {
        let total = weights.iter().sum::<UBig>().to_f64().value();
        weights.iter().map(|weight| weight.to_f64().value() / total).collect()
    }

    #[inline]
    fn product(&self, a: &f64, b: &f64) -> f64 {
        a * b
    }

    #[inline]
    fn dot(&self, chances: &[f64], values: &[f64]) -> f64 {
        vectors::dot(chances, values)
    }

    fn reciprocal(&self, value: &f64) -> Option<f64> {
        (*value >= f64::MIN_POSITIVE).then(|| value.recip())
    }

    fn to_f64(&self, value: &f64) -> f64 {
        *value
    }

    #[inline]
    fn is_clearly_less(&self, a: &f64, b: &f64) -> bool {
        *a < b * (1. - Self::TIE)
    }

    fn holds(&self, mean: &f64) -> bool {
        *mean < Self::LARGEST
    }

    fn trusts_ties(&self, rolls: f64) -> bool {
        rolls * Self::TIE <= Self::ACCURACY
    }

    fn work(&self) -> u64 {
        1
    }
}

/// Whole numbers of units, each 2^-`bits`.
pub(super) struct FixedPoint {
    bits: usize,
    /// Costs within 2^-`tie_bits` of a turn tie.
    tie_bits: usize,
    tie: UBig,
}

impl FixedPoint {
    const TIE_BITS: usize = 50;
    /// For the roundings of a whole elimination to add up in.
    const GUARD_BITS: usize = 40;

    pub(super) fn new(bits: usize, rolls_a_turn: f64) -> Self {
        let tie_bits = Self::TIE_BITS + rolls_a_turn.log2().ceil() as usize;
        Self { bits, tie_bits, tie: UBig::ONE << bits.saturating_sub(tie_bits) }
    }
}

impl Arithmetic for FixedPoint {
    type Number = UBig;

    fn whole(&self, value: u8) -> UBig {
        UBig::from(value) << self.bits
    }

    fn shares(&self, weights: &[UBig]) -> Vec<UBig> {
        let total: UBig = weights.iter().sum();
        weights.iter().map(|weight| (weight << self.bits) / &total).collect()
    }

    fn product(&self, a: &UBig, b: &UBig) -> UBig {
        (a * b) >> self.bits
    }

    fn reciprocal(&self, value: &UBig) -> Option<UBig> {
        (!value.is_zero()).then(|| (UBig::ONE << (2 * self.bits)) / value)
    }

    fn to_f64(&self, value: &UBig) -> f64 {
        let kept = self.bits.min(128);
        RBig::from_parts((value >> (self.bits - kept)).into(), UBig::ONE << kept).to_f64().value()
    }

    fn is_clearly_less(&self, a: &UBig, b: &UBig) -> bool {
        a + &self.tie < *b
    }

    /// An error of one unit in a chance moves a mean by up to that mean times its rolls.
    fn holds(&self, mean: &UBig) -> bool {
        let size = mean.bit_len().saturating_sub(self.bits);
        2 * (size + self.tie_bits) - Self::TIE_BITS + Self::GUARD_BITS <= self.bits
    }

    fn trusts_ties(&self, _: f64) -> bool {
        true
    }

    fn work(&self) -> u64 {
        const ALLOCATING: u64 = 50;
        ALLOCATING + (self.bits as u64 / 64).pow(2)
    }
}

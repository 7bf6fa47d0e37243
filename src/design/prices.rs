//! The mean after any one more jump, at a few operations each.
//!
//! Solving each candidate board afresh costs thousands of operations. But sending the tokens that
//! land on `s` to `d` instead of `e` changes the chain by rank one. With x(p) the mean turns left
//! from p, and L(p) the expected landings on `s` from p, every x(p) grows by
//!
//! ```text
//! L(p) (x(d) - x(e)) / (1 + L(e) - L(d))
//! ```
//!
//! So a table of the landings on each square from each square prices every jump, and the same
//! formula keeps that table up to date when a jump is placed or lifted.
//!
//! Nothing here uses a fused or a library operation, so every machine rounds alike.

use std::ops::{Range, RangeInclusive};

use wide::f64x4;

use super::layout::space::Placement;
use super::rolls::Rolls;
use crate::Error;
use crate::rules::Landing;

/// A divisor this small beside its terms means a trap, or a price that rounding has spoiled.
const LEAST_DIVISOR: f64 = 1e-9;
/// The rounding errors, in units of the last place, after which the table is worked out afresh.
const MOST_WEAR: f64 = 1_000.;
/// Over a row of the table, besides those that substitute: to make it, scale it and turn it.
const PASSES_PER_SQUARE: usize = 5;
const LANES: usize = 4;

pub(super) struct Prices {
    start: usize,
    /// Where a token that lands on each square rests.
    ends: Vec<usize>,
    /// The mean turns left from each square. It is NaN where a token might never finish.
    turns: Vec<f64>,
    /// A row for each square: the expected landings on it from each square.
    landings: Vec<Vec<f64>>,
    wear: f64,
}

/// A square's expectations, in terms of those of other squares.
#[derive(Clone, Default)]
struct Equation {
    /// The chance of going on from each square.
    onward: Vec<f64>,
    finishing: f64,
    turns: f64,
    landings: Vec<f64>,
}

impl Equation {
    /// Puts in what is known of `square`, whose equation refers only to squares below it. Gives
    /// the operations that this took.
    fn substitute(&mut self, square: usize, known: &Self) -> u64 {
        let chance = self.onward[square];
        if chance == 0. {
            return 1;
        }
        add_multiple(&mut self.onward, chance, &known.onward);
        add_multiple(&mut self.landings, chance, &known.landings);
        self.finishing += chance * known.finishing;
        self.turns += chance * known.turns;
        self.landings.len() as u64 / 2
    }

    /// Drops the square's reference to itself. Dividing by the sum of the outflows, and not by 1
    /// less the chance of staying, loses no digits.
    fn isolate(&mut self, square: usize) {
        self.onward.truncate(square);
        let scale = 1. / (self.finishing + self.onward.iter().sum::<f64>());
        let scalars = [&mut self.finishing, &mut self.turns];
        for value in self.onward.iter_mut().chain(&mut self.landings).chain(scalars) {
            *value *= scale;
        }
    }
}

fn add_multiple(sum: &mut [f64], factor: f64, terms: &[f64]) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

impl Prices {
    /// Solves the board with these jumps added. It tells `spend` of its work, and stops if that fails.
    pub(super) fn new(
        rolls: &Rolls,
        jumps: &[Placement],
        mut spend: impl FnMut(u64) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (ends, last) = (rolls.ends(jumps), rolls.last);
        let is_risky = rolls.risky(&ends);
        let safe: Vec<usize> = (0..last).filter(|&square| !is_risky[square]).collect();

        // Going down, each square comes to depend on lower ones alone; going up, on none.
        let mut equations = vec![Equation::default(); last];
        for &square in safe.iter().rev() {
            let mut equation = Self::one_roll(rolls, square, &ends);
            let mut work = (PASSES_PER_SQUARE * last) as u64;
            for higher in (square + 1..last).rev() {
                work += equation.substitute(higher, &equations[higher]);
            }
            spend(work)?;
            equation.isolate(square);
            equations[square] = equation;
        }
        for &square in &safe {
            let (lower, rest) = equations.split_at_mut(square);
            let mut work = 0;
            for (below, known) in lower.iter().enumerate() {
                work += rest[0].substitute(below, known);
            }
            spend(work)?;
            rest[0].onward = Vec::new();
        }

        let mut turns = vec![f64::NAN; last + 1];
        turns[last] = 0.;
        let mut landings = vec![vec![0.; last + 1]; last + 1];
        for &square in &safe {
            turns[square] = equations[square].turns;
            for (row, &count) in landings.iter_mut().zip(&equations[square].landings) {
                row[square] = count;
            }
        }
        Ok(Self { start: rolls.start, ends, turns, landings, wear: 0. })
    }

    fn one_roll(rolls: &Rolls, square: usize, ends: &[usize]) -> Equation {
        let last = rolls.last;
        let (onward, landings) = (vec![0.; last], vec![0.; last + 1]);
        let mut equation = Equation { onward, landings, ..Equation::default() };
        for roll in &rolls.by_square[square] {
            let rest = rolls.rest(square, roll, ends);
            *equation.onward.get_mut(rest).unwrap_or(&mut equation.finishing) += roll.chance;
            equation.turns += roll.chance * rolls.turns(roll, rest);
            if let Landing::On(landed) = roll.landing {
                equation.landings[landed as usize] += roll.chance;
            }
        }
        equation
    }

    /// The mean turns of a game as the jumps stand, or NaN if it might never end.
    pub(super) fn mean(&self) -> f64 {
        self.turns[self.start]
    }

    /// Whether rounding errors have piled up.
    pub(super) fn is_worn(&self) -> bool {
        self.wear > MOST_WEAR
    }

    fn divisor(&self, Placement { from, to }: Placement) -> Option<f64> {
        let landings = &self.landings[from];
        let returns = 1. + landings[self.ends[from]];
        Some(returns - landings[to]).filter(|&divisor| divisor > LEAST_DIVISOR * returns)
    }

    /// The mean if the tokens that land on `jump.from` went to `jump.to`. It is `None` where they
    /// might be trapped, or the figure could not be trusted.
    pub(super) fn price(&self, jump: Placement) -> Option<f64> {
        let gain = self.turns[jump.to] - self.turns[self.ends[jump.from]];
        let change = self.landings[jump.from][self.start] * gain / self.divisor(jump)?;
        Some(self.mean() + change).filter(|mean| mean.is_finite())
    }

    /// Makes that change, if it has a price. A jump to its own square lifts the jump that is there.
    pub(super) fn redirect(&mut self, jump: Placement) -> bool {
        let (Some(divisor), Some(_)) = (self.divisor(jump), self.price(jump)) else { return false };
        let arrivals = self.landings[jump.from].clone();
        let old_end = std::mem::replace(&mut self.ends[jump.from], jump.to);
        for row in self.landings.iter_mut().chain([&mut self.turns]) {
            let factor = (row[jump.to] - row[old_end]) / divisor;
            add_multiple(row, factor, &arrivals);
        }
        self.wear += (1. + arrivals[old_end]) * (1. + 1. / divisor);
        true
    }

    /// Lists the jumps from `from` to one of `ends` whose price may be among `means`.
    ///
    /// This is the search's inner loop. It multiplies through by the divisor, and so never divides.
    pub(super) fn sift(
        &self,
        from: usize,
        ends: Range<usize>,
        means: &RangeInclusive<f64>,
        found: &mut Vec<Placement>,
    ) {
        let (landings, old_end) = (&self.landings[from], self.ends[from]);
        let arrivals = f64x4::splat(landings[self.start]);
        let returns = f64x4::splat(1. + landings[old_end]);
        let old_turns = f64x4::splat(self.turns[old_end]);
        let least = f64x4::splat(means.start() - self.mean());
        let most = f64x4::splat(means.end() - self.mean());

        let (turns, left_over) = self.turns[ends.clone()].as_chunks::<LANES>();
        let (landings, _) = landings[ends.clone()].as_chunks::<LANES>();
        for (chunk, (&turns, &landings)) in turns.iter().zip(landings).enumerate() {
            let change = arrivals * (f64x4::from(turns) - old_turns);
            let divisor = returns - f64x4::from(landings);
            let is_among = change.simd_ge(least * divisor) & change.simd_le(most * divisor);
            let mut lanes = is_among.to_bitmask();
            while lanes != 0 {
                let to = ends.start + chunk * LANES + lanes.trailing_zeros() as usize;
                found.push(Placement { from, to });
                lanes &= lanes - 1;
            }
        }
        for to in ends.end - left_over.len()..ends.end {
            if self.price(Placement { from, to }).is_some_and(|mean| means.contains(&mean)) {
                found.push(Placement { from, to });
            }
        }
    }
}

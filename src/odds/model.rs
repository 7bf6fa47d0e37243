//! The chain, factored once, so that any expectation costs two passes over the board.
//!
//! Forward rolls need no solving: a square's value follows from those above it. Only the squares
//! that a roll can go back to, the hubs, are unknowns. There is at most one for each snake, so the
//! hard part grows with the jumps and not with the squares.

use ndarray::{Array2, ArrayView1, ArrayViewMut1, Axis};

use super::chain::{Chain, Roll};
use super::dense::Factors;
use super::fates::{self, Fate, Scope};
use super::sweep::{Quantity, Sweep};
use super::{Refusal, limits};
use crate::Finish;

pub struct Model<'a> {
    pub chain: &'a Chain<'a>,
    pub sweep: Sweep<'a>,
    pub fates: Vec<Fate>,
    pub hubs: Hubs,
    pub factors: Factors,
    /// About how many multiplications it took to build.
    pub work: f64,
}

/// As a quantity: the chance that each hub is the next that the token goes back to, and last the
/// chance that it reaches a final square first.
pub struct Hubs {
    /// Ascending.
    pub squares: Vec<usize>,
}

impl Quantity for Hubs {
    fn width(&self) -> usize {
        self.squares.len() + 1
    }

    fn final_entry(&self) -> Option<usize> {
        Some(self.squares.len())
    }

    fn entry(&self, from: usize, roll: Roll) -> Option<usize> {
        (roll.to < from).then(|| self.squares.binary_search(&roll.to).unwrap_or(self.squares.len()))
    }
}

impl<'a> Model<'a> {
    pub fn new(chain: &'a Chain<'a>, scope: Scope) -> Result<Self, Refusal> {
        let sweep = Sweep::new(chain);
        let snakes = chain.game.resolved().jumps().filter(|(from, to)| to < from).count();
        let bounces = if chain.game.rules().finish == Finish::Bounce { chain.reach } else { 0 };
        if sweep.work(snakes + bounces) > limits::SWEEP_WORK {
            return Err(Refusal::Work);
        }
        let fates = fates::settle(chain, scope);
        let mut is_hub = vec![false; chain.last + 1];
        for square in (0..=chain.last).filter(|&square| fates[square].is_transient()) {
            chain
                .rolls(square)
                .filter(|roll| roll.to < square)
                .for_each(|roll| is_hub[roll.to] = true);
        }
        let squares =
            (0..=chain.last).filter(|&square| is_hub[square] && fates[square].is_transient());
        let hubs = Hubs { squares: squares.collect() };
        let count = hubs.squares.len();
        let mut flows = Array2::zeros((count, count + 1));
        let mut work = (chain.last * chain.faces.len()) as f64 * 20. + (count as f64).powi(3) / 20.;
        if count > 0 {
            work += sweep.work(hubs.width());
            let mut rows = flows.rows_mut().into_iter();
            sweep.run(&fates, &hubs, &hubs.squares, |_, vector| {
                rows.next_back().expect("each hub is found once").assign(&ArrayView1::from(vector));
            });
        }
        Ok(Self { chain, sweep, fates, hubs, factors: Factors::new(flows), work })
    }

    /// From each square, the expected sum of `reward` over the rolls before a final square.
    pub fn expect(&self, reward: impl Fn(usize, Roll) -> f64) -> Vec<f64> {
        let mut values = vec![0.; self.chain.last + 1];
        self.pass_down(&reward, &mut values);
        if !self.hubs.squares.is_empty() {
            let mut at_hubs: Vec<f64> = self.hubs.squares.iter().map(|&hub| values[hub]).collect();
            self.factors.solve(ArrayViewMut1::from(&mut at_hubs).insert_axis(Axis(1)));
            self.hubs.squares.iter().zip(at_hubs).for_each(|(&hub, value)| values[hub] = value);
            self.pass_down(&reward, &mut values);
        }
        values
    }

    /// A roll that goes back finds whatever `values` held for its hub.
    fn pass_down(&self, reward: &impl Fn(usize, Roll) -> f64, values: &mut [f64]) {
        for square in (0..values.len()).rev().filter(|&square| self.fates[square].is_transient()) {
            let (mut sum, mut outflow) = (0., 0.);
            // The nearest square comes last, since its value was the last to be found.
            for &face in self.chain.faces.iter().rev() {
                let roll = self.chain.roll(square, face);
                let (weight, onward) =
                    if roll.to == square { (0., 0.) } else { (face.weight, values[roll.to]) };
                sum += face.weight * (reward(square, roll) + onward);
                outflow += weight;
            }
            values[square] = sum / outflow;
        }
    }

    /// How often a game rests on each square, on average. In a trap that is for ever.
    pub fn visits(&self) -> Vec<f64> {
        let mut returns = vec![0.; self.hubs.squares.len()];
        let mut visits = self.pass_up(&mut returns);
        if !returns.is_empty() {
            self.factors.solve_transposed(ArrayViewMut1::from(&mut returns).insert_axis(Axis(1)));
            visits = self.pass_up(&mut returns);
        }
        for (visits, fate) in visits.iter_mut().zip(&self.fates) {
            if !fate.reachable {
                *visits = 0.;
            } else if fate.is_final && !fate.can_finish {
                *visits = f64::INFINITY;
            }
        }
        visits
    }

    /// Sends a token up from the start, and `returns` more from the hubs. Leaves in `returns` how
    /// many go back to each hub.
    fn pass_up(&self, returns: &mut [f64]) -> Vec<f64> {
        let chain = self.chain;
        let mut visits = vec![0.; chain.last + 1];
        visits[chain.start] = 1.;
        self.hubs
            .squares
            .iter()
            .zip(&mut *returns)
            .for_each(|(&hub, count)| visits[hub] += std::mem::take(count));
        for square in (0..=chain.last).filter(|&square| self.fates[square].is_transient()) {
            let moving = || chain.rolls(square).filter(|roll| roll.to != square);
            let each = visits[square] / moving().map(|roll| roll.face.weight).sum::<f64>();
            visits[square] = each * chain.total;
            for roll in moving() {
                match self.hubs.entry(square, roll) {
                    None => visits[roll.to] += each * roll.face.weight,
                    Some(hub) if hub < returns.len() => returns[hub] += each * roll.face.weight,
                    Some(_) => {}
                }
            }
        }
        visits
    }

    pub fn start_fate(&self) -> Fate {
        self.fates[self.chain.start]
    }

    /// From each square, the expected turns before a final square.
    pub fn turns(&self) -> Vec<f64> {
        self.expect(|_, roll| self.chain.turns(roll))
    }

    /// The standard deviation of the turns from the start, given their means and the mean rolls.
    pub fn deviation(&self, turns: &[f64], rolls: f64) -> f64 {
        let (chain, mean) = (self.chain, turns[self.chain.start]);
        // Summing each roll's squared surprise is right even if the spread is tiny beside the
        // mean, but in a very long game rounding swamps the surprises.
        if rolls < 1e9 {
            let surprise = |from: usize, roll: Roll| {
                (chain.turns(roll) + turns[roll.to] - turns[from]).powi(2)
            };
            return self.expect(surprise)[chain.start].sqrt();
        }
        // The second moment, divided by the mean so that it cannot overflow.
        let moment =
            self.expect(|_, roll| chain.turns(roll) * (1. / mean + 2. * (turns[roll.to] / mean)));
        mean.sqrt() * (moment[chain.start] - mean).abs().sqrt()
    }
}

//! How often a game rests on each square: the factored chain, used the other way round.

use ndarray::{ArrayViewMut1, Axis};

use super::model::Model;
use super::sweep::Quantity;
use crate::Error;

/// How often the token starts or rests on each square, within a whole turn too.
pub(crate) struct Rests {
    /// On average, by square.
    pub counts: Vec<f64>,
    /// Where a token can come, and then comes back for ever.
    pub is_trap: Vec<bool>,
}

impl Model<'_, '_> {
    /// Adds to the chain's `visits` those in the middle of a whole turn.
    pub(crate) fn rests(&self, visits: Vec<f64>) -> Result<Rests, Error> {
        let markov = self.markov;
        let mut is_trap: Vec<bool> = self.fates.iter().map(|fate| fate.is_trap()).collect();
        let Some(turns) = &markov.whole_turns else { return Ok(Rests { counts: visits, is_trap }) };
        let mut counts = visits.clone();
        for from in (0..markov.last).filter(|&from| self.fates[from].reachable) {
            self.context.watch.spend(markov.square_work())?;
            for face in &markov.faces {
                for step in turns.steps(markov.game, from, face.roll).skip(1) {
                    counts[step.from as usize] += visits[from] * face.weight / markov.total;
                    is_trap[step.from as usize] |= self.fates[from].is_trap();
                }
            }
        }
        Ok(Rests { counts, is_trap })
    }

    /// How often the chain is on each square, on average. In a trap that is for ever.
    pub(crate) fn visits(&self) -> Result<Vec<f64>, Error> {
        let mut returns = vec![0.; self.hubs.squares.len()];
        let mut visits = self.pass_up(&mut returns)?;
        if !returns.is_empty() {
            let column = ArrayViewMut1::from(&mut returns).insert_axis(Axis(1));
            self.factors.solve_transposed(column, self.context)?;
            visits = self.pass_up(&mut returns)?;
        }
        for (visits, fate) in visits.iter_mut().zip(&self.fates) {
            if !fate.reachable {
                *visits = 0.;
            } else if fate.is_trap() {
                *visits = f64::INFINITY;
            }
        }
        Ok(visits)
    }

    /// Sends a token up from the start, and `returns` more from the hubs. Leaves in `returns` how
    /// many go back to each hub.
    fn pass_up(&self, returns: &mut [f64]) -> Result<Vec<f64>, Error> {
        let markov = self.markov;
        let mut visits = vec![0.; markov.last + 1];
        visits[markov.start] = 1.;
        for (&hub, count) in self.hubs.squares.iter().zip(&mut *returns) {
            visits[hub] += std::mem::take(count);
        }
        for square in 0..=markov.last {
            if !self.fates[square].is_transient() {
                continue;
            }
            self.context.watch.spend(markov.square_work())?;
            if markov.is_plain(square) {
                let each = visits[square] / markov.total;
                for face in &markov.faces {
                    visits[square + face.roll] += each * face.weight;
                }
                continue;
            }
            let moving = || markov.rolls(square).filter(|roll| roll.to != square);
            let each = visits[square] / moving().map(|roll| roll.face.weight).sum::<f64>();
            visits[square] = each * markov.total;
            for roll in moving() {
                match self.hubs.entry(square, roll) {
                    None => visits[roll.to] += each * roll.face.weight,
                    Some(hub) if hub < returns.len() => returns[hub] += each * roll.face.weight,
                    Some(_) => {}
                }
            }
        }
        Ok(visits)
    }
}

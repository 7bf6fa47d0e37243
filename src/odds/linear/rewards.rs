//! What can be summed over the rolls of a game.

use crate::odds::chain::markov::{Face, Markov, Roll};

pub(super) trait Reward {
    fn of(&self, from: usize, roll: Roll) -> f64;

    /// For a plain square, the mean reward of a roll.
    fn on_plain(&self, markov: &Markov, from: usize) -> f64 {
        let roll = |&face: &Face| Roll { face, jump: None, to: from + face.roll, arrives: true };
        let weighted =
            markov.faces.iter().map(roll).map(|roll| roll.face.weight * self.of(from, roll));
        weighted.sum::<f64>() / markov.total
    }
}

impl<F: Fn(usize, Roll) -> f64> Reward for F {
    fn of(&self, from: usize, roll: Roll) -> f64 {
        self(from, roll)
    }
}

/// The turns that a roll ends or loses.
pub(super) struct Turns<'a> {
    markov: &'a Markov<'a>,
    /// The chance of a face that earns no other roll.
    ending: f64,
}

impl<'a> Turns<'a> {
    pub(super) fn new(markov: &'a Markov) -> Self {
        let ending = markov.faces.iter().filter(|face| !face.again);
        Self { markov, ending: ending.map(|face| face.weight).sum::<f64>() / markov.total }
    }
}

impl Reward for Turns<'_> {
    fn of(&self, _: usize, roll: Roll) -> f64 {
        self.markov.turns(roll)
    }

    fn on_plain(&self, _: &Markov, _: usize) -> f64 {
        self.ending
    }
}

/// The square of what a roll changes in the expected length of the game. Its sum is the variance.
pub(super) struct Surprise<'a> {
    markov: &'a Markov<'a>,
    /// The expected turns from each square.
    turns: &'a [f64],
}

impl<'a> Surprise<'a> {
    pub(super) fn new(markov: &'a Markov, turns: &'a [f64]) -> Self {
        Self { markov, turns }
    }
}

impl Reward for Surprise<'_> {
    fn of(&self, from: usize, roll: Roll) -> f64 {
        (self.markov.turns(roll) + self.turns[roll.to] - self.turns[from]).powi(2)
    }

    #[inline]
    fn on_plain(&self, markov: &Markov, from: usize) -> f64 {
        if markov.has_again() {
            return (|from, roll| self.of(from, roll)).on_plain(markov, from);
        }
        let before = self.turns[from] - 1.;
        markov.plain.mean_of(&self.turns[from + 1..], |after| (after - before).powi(2))
    }
}

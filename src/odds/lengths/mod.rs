//! The distribution of a game's length: turn by turn at first, and then as a geometric tail.
//!
//! Start with [`Lengths`], here. `spread` plays the turns, `tail` tells when the rest follows in
//! closed form, and `table` combines the distributions of several players.

pub(super) mod spread;
pub(super) mod table;
mod tail;

use crate::message::message;
use crate::odds::linear::model::Model;
use crate::odds::{Figure, Missing, distribution_limit, limits};
use crate::{Error, ErrorKind, Hint};
use spread::{Shares, Spread};
use tail::{Lookout, Tail};

/// A share of the games that finish, below which the tail is taken as over.
pub(crate) const NEGLIGIBLE: f64 = 1e-16;
/// Probabilities closer than this, relatively, are taken as a tie.
pub(crate) const TIE: f64 = 1e-12;
/// The share of the mean that may be owed to games past the end of the list.
const MEAN_LEFT_OUT: f64 = 1e-9;
/// A tail is over once its logarithm has fallen by this much, even for the last of many players.
const TAIL_DEPTH: f64 = 45.;

#[derive(Debug, Clone)]
pub(crate) struct Lengths {
    /// For each number of turns from 0 that was played out.
    played: Vec<Chances>,
    /// The chance of being, after the last of those, where the game can still be finished.
    open: f64,
    /// The chance of being where it cannot.
    doomed: f64,
    /// What every later turn does, if that has settled.
    tail: Option<Tail>,
    /// Whether later turns are known, or count for nothing even in a mean.
    is_complete: bool,
    pub finish_probability: f64,
    pub mean: Figure,
}

/// The chances for one number of turns. Each is found apart, so that a tiny one keeps its digits.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chances {
    pub exactly: f64,
    pub within: f64,
    pub unfinished: f64,
}

impl Chances {
    pub(crate) const BEFORE_THE_GAME: Self = Self { exactly: 0., within: 0., unfinished: 1. };
}

/// How far a distribution may be followed.
pub(crate) struct Budget {
    pub turns: u64,
    pub work: f64,
}

impl Lengths {
    /// Plays turns until the rest is negligible or has settled, and takes its work out of what is
    /// allowed.
    pub(crate) fn new(
        model: &Model,
        finish_probability: f64,
        mean: Figure,
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let mut lengths = Self {
            played: Vec::new(),
            open: 1.,
            doomed: 0.,
            tail: None,
            is_complete: false,
            finish_probability,
            mean,
        };
        let mut spread = Spread::new(model, budget.work);
        let mut lookout = Lookout::default();
        let mut mean_so_far = 0.;
        for turn in 0.. {
            let outcome = spread.collect();
            lengths.push(outcome);
            mean_so_far += outcome.open;
            // A rare game may be so long that it makes most of the mean.
            let has_mean = mean_so_far >= mean.unwrap_or(0.) * (1. - MEAN_LEFT_OUT);
            lengths.is_complete = lengths.is_whole() && (has_mean || outcome.open == 0.);
            if !lengths.is_complete {
                lengths.tail = lookout.observe(turn, outcome, &spread, model)?;
                lengths.is_complete = lengths.tail.is_some();
            }
            if lengths.is_complete
                || turn as u64 >= budget.turns.min(limits::TURNS)
                || !spread.turn(model.context.watch)?
            {
                break;
            }
        }
        budget.work = spread.budget;
        Ok(lengths)
    }

    fn push(&mut self, Shares { finished, doomed, open }: Shares) {
        let earlier = self.played.last().map_or(0., |chances| chances.within);
        self.open = open;
        self.doomed += doomed;
        self.played.push(Chances {
            exactly: finished,
            within: f64::min(earlier + finished, 1.),
            unfinished: f64::min(open + self.doomed, 1.),
        });
    }

    /// The same for a token that must first sit out a turn.
    pub(crate) fn delayed(mut self) -> Self {
        self.played.insert(0, Chances::BEFORE_THE_GAME);
        Self { mean: self.mean.map(|turns| turns + 1.), ..self }
    }

    /// Whether the chance of every number of turns is known.
    pub(crate) fn is_whole(&self) -> bool {
        self.tail.is_some() || self.open <= NEGLIGIBLE * self.finish_probability
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether no game finishes after the turns that were played out.
    pub(crate) fn is_bounded(&self) -> bool {
        self.open == 0.
    }

    /// The turns that were played out.
    pub(crate) fn played(&self) -> u64 {
        self.played.len() as u64 - 1
    }

    /// The turns after which nothing changes.
    pub(crate) fn end(&self) -> f64 {
        self.played() as f64 + self.tail.map_or(0., |tail| TAIL_DEPTH / tail.decay())
    }

    /// Past the turns that were played out, `turns` may have a fraction. If the distribution is not
    /// whole, the chances there are as if no more games finished.
    pub(crate) fn at(&self, turns: f64) -> Chances {
        let later = turns - self.played() as f64;
        if later <= 0. {
            return self.played[turns as usize];
        }
        let latest = self.played[self.played.len() - 1];
        let Some(tail) = self.tail else {
            let unfinished = if self.is_whole() { self.doomed } else { latest.unfinished };
            return Chances { exactly: 0., within: latest.within, unfinished };
        };
        let shares = tail.after(later);
        Chances {
            exactly: self.open * tail.finishing_after(later - 1.),
            within: f64::min(latest.within + self.open * shares.finished, 1.),
            unfinished: self.doomed + self.open * (shares.open + shares.doomed),
        }
    }

    /// The chances from turn 0, until what remains is negligible.
    pub(crate) fn listed(&self) -> Result<impl Iterator<Item = Chances>, Error> {
        let excess = self.open / (NEGLIGIBLE * self.finish_probability);
        let in_tail = self.tail.map_or(0., |tail| (excess.ln() / tail.decay()).ceil().max(0.));
        let last = self.played() as f64 + in_tail;
        if self.is_whole() && last <= limits::TURNS as f64 {
            return Ok((0..=last as u32).map(|turns| self.at(turns.into())));
        }
        let message =
            message![distribution_limit(), "; ", Hint::set("within"), " gives one point of it"];
        Err(Error::new(ErrorKind::TooLarge, message))
    }

    pub(crate) fn within(&self, turns: u64) -> Figure {
        let is_known = turns <= self.played() || self.is_whole();
        is_known.then(|| self.at(turns as f64).within).ok_or(Missing::Limit)
    }

    /// The likeliest length; of several, the shortest. A geometric tail only falls.
    pub(crate) fn mode(&self) -> Figure<u64> {
        let exactly = || self.played.iter().map(|chances| chances.exactly);
        let highest = exactly().fold(0., f64::max);
        let first = exactly().position(|chance| chance >= highest * (1. - TIE));
        match first.filter(|_| highest > self.open || self.tail.is_some()) {
            Some(turns) => Ok(turns as u64),
            None => Err(if self.is_bounded() { Missing::Infinite } else { Missing::Limit }),
        }
    }
}

/// The fewest turns, up to `most`, that are enough. More turns must never be less so.
pub(crate) fn fewest_turns(most: u64, are_enough: impl Fn(f64) -> bool) -> Option<u64> {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = low.midpoint(high);
        if are_enough(middle as f64) { high = middle } else { low = middle + 1 }
    }
    are_enough(high as f64).then_some(high)
}

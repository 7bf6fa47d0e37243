//! What each jump does: how often a game takes it, and how long a game is without it.

use super::chain::fates::Scope;
use super::chain::markov::{Markov, Roll};
use super::figures::unless_infinite;
use super::linear::model::{Context, Model};
use super::linear::sweep::Quantity;
use super::{Figure, JumpOdds, Missing, limits, update};
use crate::board::Jump;
use crate::{Error, ErrorKind};

/// Up to this much work in all, solving afresh for each jump is over in a moment, and is the more
/// accurate way.
const CHEAP_WORK: f64 = limits::REWORK / 100.;

pub(super) fn figures(
    model: &Model,
    turns: &[f64],
    visits: &[f64],
) -> Result<Vec<JumpOdds>, Error> {
    let jumps = Jumps(model.markov.game.board().each_jump().collect());
    let tallies = tally(model, &jumps, visits)?;
    let is_allowed = jumps.0.len() <= limits::JUMPS_WEIGHED;
    let is_cheap = model.work * jumps.0.len() as f64 <= CHEAP_WORK;
    let updates = if is_allowed && !is_cheap && model.markov.whole_turns.is_none() {
        update::means_without(model, &jumps, turns)?
    } else {
        vec![None; jumps.0.len()]
    };
    let mut budget = if is_allowed { limits::REWORK } else { 0. };
    let mut figures = Vec::new();
    for ((&Jump { from, to }, tally), update) in jumps.0.iter().zip(tallies).zip(updates) {
        let mean_without = if !tally.is_met {
            model.mean(turns)
        } else if let Some(mean) = update {
            Ok(mean)
        } else if budget < model.work {
            Err(Missing::Limit)
        } else {
            budget -= model.work;
            mean_without(model.markov, from, model.context)?
        };
        let uses = unless_infinite(tally.is_endless, tally.count);
        figures.push(JumpOdds { from, to, uses, mean_without });
    }
    Ok(figures)
}

/// A board's jumps, ascending. As a quantity: how often a roll lands on each, before the token
/// goes back to a hub.
pub(super) struct Jumps(pub Vec<Jump>);

impl Jumps {
    fn starting_on(&self, square: u64) -> Option<usize> {
        self.0.binary_search_by_key(&square, |jump| jump.from).ok()
    }
}

impl Quantity for Jumps {
    fn width(&self) -> usize {
        self.0.len()
    }

    fn final_entry(&self) -> Option<usize> {
        None
    }

    fn entry(&self, _: usize, roll: Roll) -> Option<usize> {
        self.starting_on(roll.jump? as u64)
    }
}

/// How often a game takes one jump.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: f64,
    /// Whether any game can, even if the count is too small for a double.
    is_met: bool,
    /// Whether a trapped token takes it.
    is_endless: bool,
}

impl Tally {
    fn add(&mut self, more: Self) {
        self.count += more.count;
        self.is_met |= more.is_met;
        self.is_endless |= more.is_endless;
    }
}

fn tally(model: &Model, jumps: &Jumps, visits: &[f64]) -> Result<Vec<Tally>, Error> {
    let markov = model.markov;
    let mut tallies = vec![Tally::default(); jumps.0.len()];
    for (square, fate) in model.fates[..markov.last].iter().enumerate() {
        if !fate.reachable || markov.is_plain(square) {
            continue;
        }
        model.context.watch.spend(markov.square_work())?;
        for roll in markov.rolls(square) {
            for index in markov.jumps_taken(square, roll).filter_map(|foot| jumps.starting_on(foot))
            {
                let count = visits[square] * roll.face.weight / markov.total;
                tallies[index].add(Tally { count, is_met: true, is_endless: fate.is_final });
            }
        }
    }
    if markov.game.rules().chain {
        pass_along_chains(jumps, &mut tallies);
    }
    Ok(tallies)
}

/// Adds each jump's uses to the one that starts where it ends, once its own are all known.
fn pass_along_chains(jumps: &Jumps, tallies: &mut [Tally]) {
    let next = |index: usize| jumps.starting_on(jumps.0[index].to);
    let mut feeders = vec![0; tallies.len()];
    for fed in (0..tallies.len()).filter_map(next) {
        feeders[fed] += 1;
    }
    let mut ready: Vec<usize> = (0..tallies.len()).filter(|&index| feeders[index] == 0).collect();
    while let Some(index) = ready.pop() {
        let Some(fed) = next(index) else { continue };
        let feed = tallies[index];
        tallies[fed].add(feed);
        feeders[fed] -= 1;
        if feeders[fed] == 0 {
            ready.push(fed);
        }
    }
}

/// Solves the board afresh without the jump on `from`.
pub(super) fn mean_without(markov: &Markov, from: u64, context: Context) -> Result<Figure, Error> {
    let game = markov.game.without_jump(from)?;
    let markov = Markov::of_token(&game, markov.start as u64, context.watch)?;
    match Model::new(&markov, Scope::Reachable, context) {
        Ok(model) => Ok(model.mean(&model.turns()?)),
        Err(error) if error.kind() == ErrorKind::TooLarge => Ok(Err(Missing::Limit)),
        Err(error) => Err(error),
    }
}

//! Best play, where the player picks a die before each roll, or may stay at a ladder's foot.
//!
//! It is Howard's policy iteration. A policy is solved, each choice is held against its means, and
//! any that would do better is changed. A policy that no choice improves is the best of all.
//!
//! Start here. `process` has the choices, and finds a first policy that is sure to finish.
//! `evaluate` solves a policy and `improve` changes it, in either kind of `arithmetic`.

mod arithmetic;
mod evaluate;
mod improve;
mod process;

use std::cell::Cell;

use super::figures::unless_infinite;
use super::{BestPlay, limits};
use crate::message::message;
use crate::{Die, Error, ErrorKind, Game, Hint, Watch};
use arithmetic::{Arithmetic, Doubles, FixedPoint};
use process::{Policy, Process};

/// Doubles settle nearly every board in a few rounds. The bound keeps rounding from making a cycle.
const ROUNDS_IN_DOUBLES: usize = 50;
/// Looking over the choices again is far cheaper than solving, and saves most of the rounds.
const PASSES_A_ROUND: usize = 8;
const FEWEST_BITS: usize = 256;

/// What the player may choose.
#[derive(Debug, Default)]
pub(super) struct Choices {
    /// Besides the game's own.
    pub dice: Vec<Die>,
    pub optional_ladders: bool,
}

impl Choices {
    pub(super) fn is_empty(&self) -> bool {
        self.dice.is_empty() && !self.optional_ladders
    }

    /// The best play, with its mean for a token that begins a turn on `start`.
    pub(super) fn best_play(
        &self,
        game: &Game,
        start: u64,
        watch: &Watch,
    ) -> Result<BestPlay, Error> {
        let dice = self.distinct_dice(game);
        self.check_size(game, &dice)?;
        self.check_rules(game, &dice)?;
        watch.begin("finding the best play")?;
        let (process, first) = Process::new(game, &dice, self.optional_ladders, watch)?;
        let (policy, means) = optimise(&process, first, &Budget { watch, spent: Cell::new(0.) })?;
        let start = start as usize;
        let mean = unless_infinite(!process.is_sure(start), means[start]);
        Ok(process.describe(&policy, dice, start, mean))
    }

    /// The game's own die comes first, since a tie goes to the earlier.
    fn distinct_dice(&self, game: &Game) -> Vec<Die> {
        let mut dice = vec![game.rules().die.clone()];
        for die in &self.dice {
            if dice.len() <= limits::CHOICE_DICE && !dice.contains(die) {
                dice.push(die.clone());
            }
        }
        dice
    }

    /// The setting that a refusal names.
    fn hint(&self) -> Hint {
        Hint::set(if self.dice.is_empty() { "optional_ladders" } else { "or_die" })
    }

    fn check_size(&self, game: &Game, dice: &[Die]) -> Result<(), Error> {
        let limit = if game.last() > limits::CHOICE_SQUARES {
            format!("{} squares", limits::CHOICE_SQUARES)
        } else if game.board().jumps().nth(limits::CHOICE_JUMPS).is_some() {
            format!("{} jumps", limits::CHOICE_JUMPS)
        } else if dice.len() > limits::CHOICE_DICE {
            format!("{} dice in all", limits::CHOICE_DICE)
        } else if dice.iter().any(|die| die.largest() > limits::CHOICE_ROLL) {
            format!("{} for a die's largest roll", limits::CHOICE_ROLL)
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::TooLarge, message![self.hint(), " has a limit of ", limit]))
    }

    /// Refuses the rules under which the best choice would depend on more than the square.
    fn check_rules(&self, game: &Game, dice: &[Die]) -> Result<(), Error> {
        let invalid = |message| Err(Error::new(ErrorKind::InvalidRequest, message));
        let rules = game.rules();
        rules.refuse_third(self.hint())?;
        if let Some(die) =
            dice.iter().find(|die| die.faces().all(|face| rules.again.contains(&face)))
        {
            return invalid(message![
                Hint::set("again"),
                format!(
                    " holds every face of the die {die}, so a turn would never end; drop it from "
                ),
                Hint::set("or_die"),
            ]);
        }
        if !self.optional_ladders || rules.again.is_empty() {
            return Ok(());
        }
        for ladder in game.board().ladders() {
            let end = game.resolved().jump(ladder.from).unwrap_or(ladder.from);
            if let Some(action) = rules.action_on(end) {
                return invalid(message![
                    Hint::set("optional_ladders"),
                    " cannot go with both ",
                    Hint::set("again"),
                    " and ",
                    action.hint(),
                    format!(" on {end}, since whether to take the ladder on {} ", ladder.from),
                    "would depend on the roll; drop one",
                ]);
            }
        }
        Ok(())
    }
}

/// The work done so far.
struct Budget<'a, 'w> {
    watch: &'a Watch<'w>,
    spent: Cell<f64>,
}

impl Budget<'_, '_> {
    fn spend(&self, work: u64) -> Result<(), Error> {
        self.spent.set(self.spent.get() + work as f64);
        if self.spent.get() <= limits::CHOICE_WORK {
            return self.watch.spend(work);
        }
        let message = format!(
            "proving the best play is past its limit of {:e} operations; use fewer snakes",
            limits::CHOICE_WORK
        );
        Err(Error::new(ErrorKind::TooLarge, message))
    }
}

/// The best policy, and its mean from each square.
fn optimise(process: &Process, mut policy: Policy, budget: &Budget) -> Result<Best, Error> {
    let doubles = Solver::new(process, Doubles, budget);
    loop {
        for _ in 0..ROUNDS_IN_DOUBLES {
            match doubles.round(&policy)? {
                Round::Best(best) => return Ok(best),
                Round::Better(better) => policy = better,
                Round::Unclear => break,
            }
        }
        // A better policy may have far smaller means, so doubles get another try after one round.
        let mut bits = FEWEST_BITS;
        policy = loop {
            #[cfg(test)]
            crate::testing::ran("fixed point");
            let arithmetic = FixedPoint::new(bits, process.rolls_a_turn);
            match Solver::new(process, arithmetic, budget).round(&policy)? {
                Round::Best(best) => return Ok(best),
                Round::Better(better) => break better,
                Round::Unclear => bits *= 2,
            }
        };
    }
}

type Best = (Policy, Vec<f64>);

enum Round {
    Best(Best),
    Better(Policy),
    /// The arithmetic has too few digits to tell.
    Unclear,
}

/// The process in one kind of arithmetic.
struct Solver<'a, 'w, A: Arithmetic> {
    process: &'a Process<'a>,
    arithmetic: A,
    budget: &'a Budget<'a, 'w>,
    /// Of each face of each die.
    chances: Vec<Vec<A::Number>>,
    /// The same by roll from 1: of the faces that earn no other roll, and of those that do.
    by_roll: Vec<[Vec<A::Number>; 2]>,
    /// 0, 1 and 2, which are the turns that a roll can add.
    turns: [A::Number; 3],
}

impl<'a, 'w, A: Arithmetic> Solver<'a, 'w, A> {
    fn new(process: &'a Process, arithmetic: A, budget: &'a Budget<'a, 'w>) -> Self {
        let chances: Vec<_> =
            process.weights.iter().map(|weights| arithmetic.shares(weights)).collect();
        let by_roll = process.faces.iter().zip(&chances).map(|(faces, chances)| {
            let mut by_roll = [Vec::new(), Vec::new()];
            for (face, chance) in faces.iter().zip(chances) {
                let list = &mut by_roll[usize::from(face.again)];
                list.resize(face.roll - 1, A::Number::default());
                list.push(chance.clone());
            }
            by_roll
        });
        let (by_roll, turns) = (by_roll.collect(), [0, 1, 2].map(|turns| arithmetic.whole(turns)));
        Self { process, arithmetic, budget, chances, by_roll, turns }
    }

    /// Counts this many multiplications.
    fn spend(&self, products: usize) -> Result<(), Error> {
        self.budget.spend((products as u64).saturating_mul(self.arithmetic.work()))
    }

    fn round(&self, policy: &Policy) -> Result<Round, Error> {
        let Some(mut means) = self.evaluate(policy)? else { return Ok(Round::Unclear) };
        let doubles = |means: &[A::Number]| -> Vec<f64> {
            means.iter().map(|mean| self.arithmetic.to_f64(mean)).collect()
        };
        let own_means = doubles(&means);
        let mut better = policy.clone();
        let pass = self.improve(&mut better, &mut means)?;
        if pass.has_changed {
            for _ in 1..PASSES_A_ROUND {
                if !self.improve(&mut better, &mut means)?.has_changed {
                    break;
                }
            }
            return Ok(Round::Better(better));
        }
        if !self.arithmetic.trusts_ties(pass.largest_tie * self.process.rolls_a_turn) {
            return Ok(Round::Unclear);
        }
        if pass.preferred == *policy {
            return Ok(Round::Best((better, own_means)));
        }
        // Between squares that give another roll, going round for ever ties with going on.
        Ok(Round::Best(match self.evaluate(&pass.preferred)? {
            Some(means) => (pass.preferred, doubles(&means)),
            None => (better, own_means),
        }))
    }
}

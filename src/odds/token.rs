//! One token's game, solved: what every request for odds begins with.

use super::chain::fates::Scope;
use super::chain::markov::Markov;
use super::figures::unless_infinite;
use super::lengths::Budget;
use super::lengths::spread::{self, Spread};
use super::linear::model::{Context, Model};
use super::{Figure, Lengths, limits};
use crate::Error;

/// The stage that a watch is told of while turns are played out.
pub(crate) const DISTRIBUTION_STAGE: &str = "finding the distribution";

/// Few boards have a tail that ends within fewer standard deviations past the mean than this.
const TAIL_DEVIATIONS: f64 = 15.;
/// A tail seldom settles in fewer turns than there are squares, or than there are squares for this
/// many snakes.
const SNAKES_TO_SETTLE: f64 = 100.;

/// The most rounds that are summed without finding the whole distribution.
const QUICK_ROUNDS: u32 = 2_000;

pub(super) struct Solved<'a, 'w> {
    pub model: Model<'a, 'w>,
    /// The expected turns from each square.
    pub turns: Vec<f64>,
}

/// The means until the first of several players finishes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Race {
    pub rounds: f64,
    /// Of all the players together.
    pub turns: f64,
}

pub(super) struct Moments {
    pub finish_probability: Figure,
    pub mean: Figure,
    pub std_dev: Figure,
    pub mean_rolls: Figure,
    /// About how many turns pass before nearly every token has finished or is trapped.
    tail_end: f64,
}

impl<'a, 'w> Solved<'a, 'w> {
    pub(super) fn new(markov: &'a Markov, context: Context<'a, 'w>) -> Result<Self, Error> {
        let mut model = Model::new(markov, Scope::Everywhere, context)?;
        let mut turns = model.turns()?;
        // A hub that no game reaches must not spoil the figures by overflowing.
        let has_idle_hub = model.hubs.squares.iter().any(|&hub| !model.fates[hub].reachable);
        if has_idle_hub && !turns.iter().all(|turns| turns.is_finite()) {
            drop(model);
            model = Model::new(markov, Scope::Reachable, context)?;
            turns = model.turns()?;
        }
        Ok(Self { model, turns })
    }

    pub(super) fn mean(&self) -> Figure {
        self.model.mean(&self.turns)
    }

    /// The game until the first of several such tokens finishes, if that is soon. It is over long
    /// before one token's distribution is. The tokens must be sure to finish. `left_out` is the
    /// relative error at which the sums are cut short.
    pub(super) fn quick_race(&self, players: usize, left_out: f64) -> Result<Option<Race>, Error> {
        /// Bounding the rest costs about as much as playing a round.
        const ROUNDS_BETWEEN_BOUNDS: u32 = 8;
        let mut spread = Spread::new(&self.model, limits::DISTRIBUTION_WORK / 100.);
        let mut race = Race { rounds: 0., turns: 0. };
        let mut open_before = 0.;
        for round in 0..QUICK_ROUNDS {
            let open = spread.collect().open;
            // A seat rolls if earlier ones have failed in this round, and the rest in the last.
            race.turns += (0..players as i32)
                .map(|seat| open.powi(seat) * f64::powi(open_before, players as i32 - seat))
                .sum::<f64>();
            open_before = open;
            let others_open = open.powi(players as i32 - 1);
            // The rest of the sum is at most one token's remaining turns, in the games that are on.
            if round % ROUNDS_BETWEEN_BOUNDS == 0
                && others_open * spread.weigh(&self.turns, 1.) <= left_out * race.rounds
            {
                #[cfg(test)]
                crate::testing::ran("quick race");
                return Ok(Some(race));
            }
            race.rounds += others_open * open;
            if !spread.turn(self.model.context.watch)? {
                break;
            }
        }
        Ok(None)
    }

    pub(super) fn moments(&self) -> Result<Moments, Error> {
        let Self { model, turns } = self;
        let start = model.markov.start;
        let is_infinite = model.start_fate().can_be_trapped;
        let rules = model.markov.game.rules();
        let is_a_roll_a_turn = rules.again.is_empty() && !rules.has_actions();
        let rolls = if is_a_roll_a_turn { turns[start] } else { model.rolls()?[start] };
        let deviation = model.deviation(turns, rolls)?;
        Ok(Moments {
            finish_probability: model.finish_probability()?,
            mean: self.mean(),
            std_dev: unless_infinite(is_infinite, deviation),
            mean_rolls: unless_infinite(is_infinite, rolls),
            tail_end: turns[start] + TAIL_DEVIATIONS * deviation,
        })
    }

    /// The distribution, whose work comes out of `budget`. If it has no hope of either ending or
    /// settling within that, it is followed only for the turns that `within` asks about.
    pub(super) fn lengths(
        &self,
        moments: &Moments,
        within: Option<u64>,
        budget: &mut f64,
    ) -> Result<Lengths, Error> {
        let markov = self.model.markov;
        self.model.context.watch.begin(DISTRIBUTION_STAGE)?;
        let affordable = (*budget / spread::turn_work(markov)).min(limits::TURNS as f64);
        let snakes = markov.game.resolved().snakes().count() as f64;
        let to_settle = markov.last as f64 * (SNAKES_TO_SETTLE / snakes).min(1.);
        let has_hope =
            moments.tail_end.is_finite() && moments.tail_end.min(to_settle) <= affordable;
        let turns = match within {
            _ if has_hope => u64::MAX,
            Some(turns) if turns as f64 <= affordable => turns,
            _ => 0,
        };
        let mut left = Budget { turns, work: *budget };
        let finishing = moments.finish_probability.unwrap_or(0.);
        let lengths = Lengths::new(&self.model, finishing, moments.mean, &mut left);
        *budget = left.work;
        lengths
    }
}

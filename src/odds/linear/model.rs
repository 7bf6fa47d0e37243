//! The chain, factored once, so that any expectation costs two passes over the board.
//!
//! Forward rolls need no solving: a square's value follows from those above it. Only the squares
//! that a roll can go back to, the hubs, are unknowns. There is at most one for each snake, so the
//! hard part grows with the jumps and not with the squares.

use std::ops::Range;

use ndarray::{Array2, ArrayViewMut1, Axis};

use super::dense::Factors;
use super::mixtures::Mixtures;
use super::rewards::{Reward, Surprise, Turns};
use super::sweep::{Quantity, Sweep};
use crate::message::message;
use crate::odds::chain::fates::{self, Fate, Scope};
use crate::odds::chain::markov::{Markov, Roll};
use crate::odds::figures::unless_infinite;
use crate::odds::{Figure, Missing, limits};
use crate::workers::Workers;
use crate::{Error, ErrorKind, Finish, Hint, Watch};

/// In a game of more rolls than this, rounding swamps what one roll changes in the mean.
const VERY_LONG: f64 = 1e9;

/// Who watches the work, and on which threads it is done.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a, 'w> {
    pub watch: &'a Watch<'w>,
    pub workers: Workers,
}

pub(crate) struct Model<'a, 'w> {
    pub context: Context<'a, 'w>,
    pub markov: &'a Markov<'a>,
    pub sweep: Sweep<'a>,
    pub fates: Vec<Fate>,
    pub hubs: Hubs,
    pub factors: Factors,
    /// About how many multiplications it took to build.
    pub work: f64,
}

/// As a quantity: the chance that each hub is the next that the token goes back to, and last the
/// chance that it reaches a final square first.
pub(crate) struct Hubs {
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

impl Hubs {
    fn find(markov: &Markov, fates: &[Fate], watch: &Watch) -> Result<Self, Error> {
        let mut squares = Vec::new();
        for (square, fate) in fates.iter().enumerate() {
            if markov.is_plain(square) || !fate.is_transient() {
                continue;
            }
            watch.spend(markov.square_work())?;
            for Roll { to, .. } in markov.rolls(square) {
                if to < square && fates[to].is_transient() {
                    squares.push(to);
                }
            }
        }
        squares.sort_unstable();
        squares.dedup();
        Ok(Self { squares })
    }
}

fn check_work(sweep: &Sweep, hubs: usize) -> Result<(), Error> {
    if sweep.work(hubs) <= limits::SWEEP_WORK {
        return Ok(());
    }
    let message = format!(
        "this die on this many squares and snakes is past the limit of {:e} operations; \
         use fewer of one of them",
        limits::SWEEP_WORK
    );
    Err(Error::new(ErrorKind::TooLarge, message))
}

fn check_hubs(hubs: usize) -> Result<(), Error> {
    if hubs <= limits::HUBS {
        return Ok(());
    }
    let fault =
        format!(" a turn can go back to {hubs} squares, past the limit of {}", limits::HUBS);
    let message = message!["under ", Hint::set("third"), fault, "; use fewer snakes"];
    Err(Error::new(ErrorKind::TooLarge, message))
}

impl<'a, 'w> Model<'a, 'w> {
    pub(crate) fn new(
        markov: &'a Markov<'a>,
        scope: Scope,
        context: Context<'a, 'w>,
    ) -> Result<Self, Error> {
        let sweep = Sweep::new(markov);
        let snakes = markov.game.resolved().snakes().count();
        let bounces = if markov.game.rules().finish == Finish::Bounce { markov.reach } else { 0 };
        check_work(&sweep, snakes + bounces)?;
        let fates = fates::settle(markov, scope, context.watch)?;
        let hubs = Hubs::find(markov, &fates, context.watch)?;
        let count = hubs.squares.len();
        if markov.whole_turns.is_some() {
            check_hubs(count)?;
            check_work(&sweep, count)?;
        }
        let mut flows = Array2::zeros((count, count + 1));
        // Two passes over the board, and an elimination whose products are several times quicker.
        let mut work = 2. * markov.last as f64 * markov.square_work() as f64;
        work += (count as f64).powi(3) / 20.;
        if count > 0 {
            work += sweep.work(hubs.width().min(Mixtures::most_sources(markov.reach)));
            let mut rows = flows.rows_mut().into_iter();
            sweep.run(&fates, &hubs, &hubs.squares, context.watch, |_, vector| {
                rows.next_back().expect("each hub is found once").assign(&vector);
            })?;
        }
        let factors = Factors::new(flows, context)?;
        Ok(Self { context, markov, sweep, fates, hubs, factors, work })
    }

    /// From each square, the expected sum of `reward` over the rolls before a final square.
    fn expect(&self, reward: impl Reward) -> Result<Vec<f64>, Error> {
        // Memory that the system zeroes is mapped twice if it is read before it is written.
        let mut values = Vec::new();
        values.resize(self.markov.last + 1, 0.);
        self.pass_down(&reward, &mut values)?;
        if !self.hubs.squares.is_empty() {
            let mut at_hubs: Vec<f64> = self.hubs.squares.iter().map(|&hub| values[hub]).collect();
            self.factors
                .solve(ArrayViewMut1::from(&mut at_hubs).insert_axis(Axis(1)), self.context)?;
            for (&hub, value) in self.hubs.squares.iter().zip(at_hubs) {
                values[hub] = value;
            }
            self.pass_down(&reward, &mut values)?;
        }
        Ok(values)
    }

    /// A roll that goes back finds whatever `values` held for its hub.
    fn pass_down(&self, reward: &impl Reward, values: &mut [f64]) -> Result<(), Error> {
        let markov = self.markov;
        let longest_run = markov.squares_at_once();
        let mut above = values.len();
        while above > 0 {
            let run = longest_run.min(markov.plain_run[above - 1] as usize);
            let squares = above - run.max(1)..above;
            above = squares.start;
            self.context.watch.spend(squares.len() as u64 * markov.square_work())?;
            if run > 0 {
                self.pass_down_plain(reward, squares, values);
            } else if self.fates[above].is_transient() {
                values[above] = self.value(reward, above, values);
            }
        }
        Ok(())
    }

    fn pass_down_plain(&self, reward: &impl Reward, squares: Range<usize>, values: &mut [f64]) {
        let markov = self.markov;
        #[cfg(test)]
        crate::testing::ran("plain run");
        let fates = &self.fates[squares.clone()];
        // Each value waits for the last, so the rewards are worked out beforehand, in its place.
        for (square, fate) in squares.clone().zip(fates) {
            if fate.is_transient() {
                values[square] = reward.on_plain(markov, square);
            }
        }
        let values = &mut values[squares.start..squares.end + markov.reach];
        markov.plain.fill_down(values, |index| fates[index].is_transient());
    }

    /// The value of any square, from its rolls.
    fn value(&self, reward: &impl Reward, square: usize, values: &[f64]) -> f64 {
        let mut sum = 0.;
        let mut outflow = 0.;
        // The nearest square comes last, since its value was the last to be found.
        for &face in self.markov.faces.iter().rev() {
            let roll = self.markov.roll(square, face);
            let (weight, onward) =
                if roll.to == square { (0., 0.) } else { (face.weight, values[roll.to]) };
            sum += face.weight * (reward.of(square, roll) + onward);
            outflow += weight;
        }
        sum / outflow
    }

    pub(crate) fn start_fate(&self) -> Fate {
        self.fates[self.markov.start]
    }

    /// From each square, the expected turns before a final square.
    pub(crate) fn turns(&self) -> Result<Vec<f64>, Error> {
        self.expect(Turns::new(self.markov))
    }

    /// The same for rolls.
    pub(crate) fn rolls(&self) -> Result<Vec<f64>, Error> {
        self.expect(|from, roll| self.markov.throws(from, roll) as f64)
    }

    /// From each square, the expected turns that begin while the game can still be finished.
    pub(crate) fn open_turns(&self) -> Result<Vec<f64>, Error> {
        let is_open = |square: usize| self.fates[square].can_finish;
        self.expect(|from, roll: Roll| {
            if is_open(roll.to) { self.markov.turns(roll) } else { f64::from(is_open(from)) }
        })
    }

    /// From each square below the last, the chance of finishing.
    pub(crate) fn finish_chances(&self) -> Result<Vec<f64>, Error> {
        self.count(|_, roll| roll.to == self.markov.last)
    }

    /// From each square, the expected number of such rolls.
    pub(crate) fn count(&self, is_such: impl Fn(usize, Roll) -> bool) -> Result<Vec<f64>, Error> {
        self.expect(|from, roll| f64::from(is_such(from, roll)))
    }

    /// The mean length of a game, given the expected turns from each square.
    pub(crate) fn mean(&self, turns: &[f64]) -> Figure {
        unless_infinite(self.start_fate().can_be_trapped, turns[self.markov.start])
    }

    pub(crate) fn finish_probability(&self) -> Result<Figure, Error> {
        let Fate { can_finish, can_be_trapped, .. } = self.start_fate();
        if !(can_finish && can_be_trapped) {
            return Ok(Ok(f64::from(can_finish)));
        }
        let chance = self.finish_chances()?[self.markov.start];
        Ok(if chance >= f64::MIN_POSITIVE { Ok(chance.min(1.)) } else { Err(Missing::Range) })
    }

    /// The standard deviation of the turns from the start, given their means and the mean rolls.
    pub(crate) fn deviation(&self, turns: &[f64], rolls: f64) -> Result<f64, Error> {
        let markov = self.markov;
        // Summing each roll's squared surprise is right even if the spread is tiny beside the mean.
        if rolls < VERY_LONG {
            return Ok(self.expect(Surprise::new(markov, turns))?[markov.start].sqrt());
        }
        // The second moment, divided by the mean so that it cannot overflow.
        let mean = turns[markov.start];
        let moment = self.expect(|_, roll: Roll| {
            let added = markov.turns(roll);
            added * (added / mean + 2. * (turns[roll.to] / mean))
        })?;
        Ok(mean.sqrt() * (moment[markov.start] - mean).abs().sqrt())
    }
}

//! A shortest way through a game, built backwards from the last square.

use crate::{Game, Step};

/// A route of up to this many moves lists each one.
const LISTED_IN_FULL: u64 = 10_000;

/// A shortest sequence of rolls from the start to the last square.
///
/// Where several are equally short, which one is given may change between releases.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Route {
    moves: u64,
    steps: Vec<Step>,
}

impl Route {
    /// One step for each roll.
    pub(crate) fn of_rolls(steps: Vec<Step>) -> Self {
        Self { moves: steps.len() as u64, steps }
    }

    /// The number of rolls.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The rolls in order. In a route of more than 10,000 moves, one step may stand for a run of
    /// equal rolls: see [`Step::times`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// As the list of its steps.
#[cfg(feature = "serde")]
impl serde::Serialize for Route {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.steps.serialize(serializer)
    }
}

pub(super) struct RouteBuilder<'a> {
    game: &'a Game,
    moves: u64,
    /// The last step comes first.
    steps: Vec<Step>,
}

impl<'a> RouteBuilder<'a> {
    pub(super) fn new(game: &'a Game, moves: u64) -> Self {
        Self { game, moves, steps: Vec::new() }
    }

    fn front(&self) -> u64 {
        self.steps.last().map_or(self.game.last(), |step| step.from)
    }

    /// The square that the steps so far begin on, unless it is the start.
    pub(super) fn gap(&self) -> Option<u64> {
        Some(self.front()).filter(|&square| square != self.game.origin())
    }

    pub(super) fn prepend(&mut self, step: Step) {
        let is_plain = |step: &Step| {
            step.from != 0
                && step.landed == step.to
                && step.to == step.from + step.roll * step.times
        };
        match self.steps.last_mut() {
            Some(run)
                if self.moves > LISTED_IN_FULL
                    && run.roll == step.roll
                    && is_plain(run)
                    && is_plain(&step) =>
            {
                run.from = step.from;
                run.times += step.times;
            }
            _ => self.steps.push(step),
        }
    }

    /// Adds a roll from `from`, which must have one that ends where the steps so far begin.
    pub(super) fn prepend_roll(&mut self, from: u64) {
        let (game, to) = (self.game, self.front());
        let walked = to.checked_sub(from).filter(|&roll| game.rules().die.has(roll));
        let mut steps =
            walked.map(|roll| game.step(from, roll)).into_iter().chain(game.steps_from(from));
        self.prepend(steps.find(|step| step.to == to).expect("the search made this move"));
    }

    /// Adds equal rolls over plain squares, from `from` to where the steps so far begin.
    pub(super) fn prepend_run(&mut self, from: u64, roll: u64) {
        while self.front() > from {
            let to = self.front();
            let times = if self.moves > LISTED_IN_FULL { (to - from) / roll } else { 1 };
            self.prepend(Step {
                from: to - roll * times,
                roll,
                landed: to,
                to,
                times,
                forfeited: false,
            });
        }
    }

    pub(super) fn finish(mut self) -> Route {
        self.steps.reverse();
        Route { moves: self.moves, steps: self.steps }
    }
}

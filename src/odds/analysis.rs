//! A request for odds, and the steps that each kind of answer needs.

use super::fates::Scope;
use super::figures::unless_infinite;
use super::markov::Markov;
use super::model::{Model, Site};
use super::{Brief, Figure, Lengths, Missing, Odds, SquareOdds};
use super::{distribution_limit, exact, jumps, lengths, limits, notes};
use crate::message::message;
use crate::workers::Workers;
use crate::{Error, ErrorKind, Game, Hint, Watch};

/// Few boards have a tail that ends within fewer standard deviations past the mean than this, so a
/// distribution that cannot afford as many is not begun.
const TAIL_DEVIATIONS: f64 = 15.;

/// A request for a game's odds. Each way to finish it does only the work that it needs.
///
/// Each fails on a board of more than 10<sup>6</sup> squares or 10<sup>4</sup> jumps, with a die so
/// wide that the work is past its limit, or if the watch stops it.
#[derive(Debug)]
#[must_use]
pub struct Analysis<'a> {
    game: &'a Game,
    players: usize,
    within: Option<u64>,
    exact: bool,
    watch: Watch<'a>,
    workers: Workers,
}

impl Game {
    /// The mean number of turns in a game, which is infinite if a token can be trapped.
    ///
    /// # Errors
    /// See [`Analysis::mean`].
    pub fn mean(&self) -> Result<f64, Error> {
        self.analysis().mean()
    }

    /// All the odds, for two players.
    ///
    /// # Errors
    /// See [`Analysis`].
    pub fn odds(&self) -> Result<Odds, Error> {
        self.analysis().odds()
    }

    /// Begins a request for odds.
    pub fn analysis(&self) -> Analysis<'_> {
        Analysis {
            game: self,
            players: 2,
            within: None,
            exact: false,
            watch: Watch::default(),
            workers: Workers::default(),
        }
    }
}

impl<'a> Analysis<'a> {
    /// Sets the number of players, from 1 to 1,000. The default is 2.
    pub fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Asks for the chance of finishing within this many turns.
    pub fn with_within(self, turns: u64) -> Self {
        Self { within: Some(turns), ..self }
    }

    /// Sets whether the mean is also given as a fraction.
    pub fn with_exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Reports progress to this watch, which may stop the work.
    pub fn with_watch(self, watch: Watch<'a>) -> Self {
        Self { watch, ..self }
    }

    pub(crate) fn with_workers(self, workers: Workers) -> Self {
        Self { workers, ..self }
    }

    /// The mean number of turns, which is infinite if a token can be trapped.
    ///
    /// # Errors
    /// Also if the mean is finite, but too large for a double.
    pub fn mean(&self) -> Result<f64, Error> {
        let markov = self.markov()?;
        let (model, turns) = self.solve(&markov)?;
        match model.mean(&turns) {
            Ok(mean) => Ok(mean),
            Err(Missing::Infinite) => Ok(f64::INFINITY),
            Err(_) => Err(too_large("the mean is finite, but past a double's limit of 1e308")),
        }
    }

    /// The chance of finishing, the mean and the standard deviation.
    ///
    /// # Errors
    /// See [`Analysis`].
    pub fn brief(&self) -> Result<Brief, Error> {
        let markov = self.markov()?;
        let (model, turns) = self.solve(&markov)?;
        let mut brief = Moments::of(&model, &turns)?.brief;
        brief.notes = notes::of_brief(&brief);
        Ok(brief)
    }

    /// The chance of finishing in exactly 0, 1, 2, ... turns, until what remains is under 1e-16 of
    /// the games that finish.
    ///
    /// # Errors
    /// Also if games are so long that the list is past its limit.
    pub fn distribution(&self) -> Result<Vec<f64>, Error> {
        let markov = self.markov()?;
        let (model, turns) = self.solve(&markov)?;
        let lengths = self.lengths(&model, &Moments::of(&model, &turns)?)?;
        lengths.check_whole()?;
        Ok(lengths.exactly)
    }

    /// All the odds.
    ///
    /// # Errors
    /// Also if the number of players is out of range.
    pub fn odds(&self) -> Result<Odds, Error> {
        if !(1..=limits::PLAYERS).contains(&self.players) {
            let range = format!(" is from 1 to {}, not {}", limits::PLAYERS, self.players);
            return Err(Error::new(
                ErrorKind::InvalidRequest,
                message![Hint::set("players"), range],
            ));
        }
        let markov = self.markov()?;
        let (model, turns) = self.solve(&markov)?;
        let moments = Moments::of(&model, &turns)?;
        let Brief { finish_probability, mean, std_dev, .. } = moments.brief;
        let visits = model.visits()?;
        let lengths = self.lengths(&model, &moments)?;

        self.watch.begin("weighing each jump")?;
        let jumps = jumps::figures(&model, &turns, &visits)?;
        let exact_mean = self.exact.then(|| exact::mean(&model)).transpose()?;
        let win_by_seat = finish_probability.and_then(|chance| match self.players {
            1 => Ok(vec![chance]),
            players => lengths.win_by_seat(players),
        });
        let trap = (0..markov.last).filter(|&square| model.fates[square].is_trap());
        let mut odds = Odds {
            fewest_rolls: self.game.min_moves().ok_or(Missing::Infinite),
            finish_probability,
            mean,
            std_dev,
            median: finish_probability.and(lengths.median()),
            mode: finish_probability.and(lengths.mode()),
            mean_rolls: moments.mean_rolls,
            win_by_seat,
            jumps,
            trap: trap.map(|square| square as u64).collect(),
            notes: Vec::new(),
            within: self.within.map(|turns| lengths.within(turns)),
            exact_mean,
            players: self.players,
            within_turns: self.within,
            lengths,
            visits,
        };
        odds.notes = notes::of_odds(&odds);
        Ok(odds)
    }

    /// Every square from the start on.
    pub(crate) fn per_square(&self) -> Result<Vec<SquareOdds>, Error> {
        let markov = self.markov()?;
        let (model, turns) = self.solve(&markov)?;
        let visits = model.visits()?;
        let figures = |square: usize| {
            let fate = model.fates[square];
            SquareOdds {
                square: square as u64,
                visits: unless_infinite(fate.is_trap(), visits[square]),
                mean_remaining: if fate.in_scope {
                    unless_infinite(fate.can_be_trapped, turns[square])
                } else {
                    Err(Missing::Range)
                },
            }
        };
        Ok((markov.start..=markov.last).map(figures).collect())
    }

    /// How often a game rests on each square, by its number. A count past a double's range is
    /// given as an endless one is.
    pub(crate) fn visits(&self) -> Result<Vec<f64>, Error> {
        let markov = self.markov()?;
        let visits = self.solve(&markov)?.0.visits()?;
        Ok(visits
            .into_iter()
            .map(|count| if count.is_nan() { f64::INFINITY } else { count })
            .collect())
    }

    pub(crate) fn markov(&self) -> Result<Markov<'a>, Error> {
        if self.game.last() > limits::SQUARES {
            return Err(too_large(&format!(
                "the odds have a limit of {} squares",
                limits::SQUARES
            )));
        }
        if self.game.board().jumps().nth(limits::JUMPS).is_some() {
            return Err(too_large(&format!("the odds have a limit of {} jumps", limits::JUMPS)));
        }
        self.watch.begin("solving the chain")?;
        Ok(Markov::new(self.game))
    }

    /// Factors the chain, and gives the expected turns from each square.
    fn solve<'m>(&'m self, markov: &'m Markov) -> Result<(Model<'m, 'a>, Vec<f64>), Error> {
        let site = Site { watch: &self.watch, workers: self.workers };
        let mut model = Model::new(markov, Scope::Everywhere, site)?;
        let mut turns = model.turns()?;
        // A hub that no game reaches must not spoil the figures by overflowing.
        let has_idle_hub = model.hubs.squares.iter().any(|&hub| !model.fates[hub].reachable);
        if has_idle_hub && !turns.iter().all(|turns| turns.is_finite()) {
            drop(model);
            model = Model::new(markov, Scope::Reachable, site)?;
            turns = model.turns()?;
        }
        Ok((model, turns))
    }

    fn lengths(&self, model: &Model, moments: &Moments) -> Result<Lengths, Error> {
        self.watch.begin("finding the distribution")?;
        let affordable = limits::DISTRIBUTION_WORK / lengths::turn_work(model.markov);
        let affordable = affordable.min(limits::TURNS as f64);
        let horizon = match self.within {
            _ if moments.tail_end <= affordable => u64::MAX,
            Some(turns) if turns as f64 <= affordable => turns,
            _ => 0,
        };
        Lengths::new(model, moments.brief.finish_probability.unwrap_or(0.), horizon)
    }
}

struct Moments {
    brief: Brief,
    mean_rolls: Figure,
    /// About how many turns pass before nearly every token has finished or is trapped.
    tail_end: f64,
}

impl Moments {
    fn of(model: &Model, turns: &[f64]) -> Result<Self, Error> {
        let start = model.markov.start;
        let is_infinite = model.start_fate().can_be_trapped;
        let has_again = !model.markov.game.rules().again.is_empty();
        let rolls = if has_again { model.rolls()?[start] } else { turns[start] };
        let deviation = model.deviation(turns, rolls)?;
        Ok(Self {
            brief: Brief {
                finish_probability: model.finish_probability()?,
                mean: model.mean(turns),
                std_dev: unless_infinite(is_infinite, deviation),
                notes: Vec::new(),
            },
            mean_rolls: unless_infinite(is_infinite, rolls),
            tail_end: turns[start] + TAIL_DEVIATIONS * deviation,
        })
    }
}

impl Lengths {
    pub fn check_whole(&self) -> Result<(), Error> {
        if self.is_whole() {
            return Ok(());
        }
        let message =
            message![distribution_limit(), "; ", Hint::set("within"), " gives one point of it"];
        Err(Error::new(ErrorKind::TooLarge, message))
    }
}

fn too_large(message: &str) -> Error {
    Error::new(ErrorKind::TooLarge, message)
}

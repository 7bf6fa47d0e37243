//! A list of rolls, played out.

use crate::{Error, Game, Move, Play, Step};

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Replay {
    pub played: Vec<Step>,
    pub finished: bool,
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub table: History,
}

/// The moves of a game so far, and where they leave it. Seats count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct History {
    /// One for each roll.
    pub history: Vec<Move>,
    /// The square of each seat's token.
    pub tokens: Vec<u64>,
    /// The seats whose next turn is lost.
    pub waiting: Vec<usize>,
    /// The seat that rolls next, unless the game is over.
    pub turn: Option<usize>,
    /// The seat that has won.
    pub winner: Option<usize>,
}

impl Play<'_> {
    /// Plays each of these rolls.
    ///
    /// # Errors
    /// The die lacks one of them, or one comes after the game has ended.
    pub fn roll_all(&mut self, rolls: &[u64]) -> Result<History, Error> {
        let history = rolls.iter().map(|&roll| self.roll(roll)).collect::<Result<_, _>>()?;
        let (tokens, waiting) = (self.tokens(), self.waiting());
        Ok(History { history, tokens, waiting, turn: self.turn(), winner: self.winner() })
    }
}

impl Game {
    /// Plays these rolls from the start, turn by turn, and gives a step for each. [`Play`] takes
    /// several players.
    ///
    /// # Errors
    /// The die lacks one of them, or one comes after the game has ended.
    pub fn replay(&self, rolls: &[u64]) -> Result<Vec<Step>, Error> {
        Ok(Replay::of(self, rolls, 1)?.played)
    }
}

impl Replay {
    pub(crate) fn of(game: &Game, rolls: &[u64], players: usize) -> Result<Self, Error> {
        let table = Play::new(game, players)?.roll_all(rolls)?;
        let played = table.history.iter().map(|each| each.step).collect();
        Ok(Self { played, finished: table.winner.is_some(), table })
    }
}

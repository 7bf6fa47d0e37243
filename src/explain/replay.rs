//! A list of rolls, played out.

use crate::message::message;
use crate::rules::Token;
use crate::{Error, ErrorKind, Game, Hint, Step};

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Replay {
    pub played: Vec<Step>,
    pub finished: bool,
    /// Where the token rests at the end.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub square: u64,
}

impl Game {
    /// Plays these rolls from the start, turn by turn, and gives a step for each.
    ///
    /// # Errors
    /// The die lacks one of them, or one comes after the game has ended.
    pub fn replay(&self, rolls: &[u64]) -> Result<Vec<Step>, Error> {
        Ok(Replay::of(self, rolls)?.played)
    }
}

impl Replay {
    pub(crate) fn of(game: &Game, rolls: &[u64]) -> Result<Self, Error> {
        let die = &game.rules().die;
        let mut token = Token::on(game.rules().start);
        let mut played = Vec::new();
        for (number, &roll) in (1..).zip(rolls) {
            if !die.has(roll) {
                let fault = format!("roll {number} is {roll}, which the die {die} lacks");
                let message = message![fault, "; correct it, or set ", Hint::set("die")];
                return Err(Error::new(ErrorKind::InvalidRoll, message));
            }
            if token.square == game.last() {
                let message = format!(
                    "roll {number}, a {roll}, comes after the game has ended; keep the first {}",
                    played.len()
                );
                return Err(Error::new(ErrorKind::InvalidRoll, message));
            }
            played.push(game.advance(&mut token, roll));
        }
        let square = token.square;
        Ok(Self { played, finished: square == game.last(), square })
    }
}

//! A list of rolls, played out.

use crate::message::message;
use crate::{Error, ErrorKind, Game, Hint, Step};

#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Replay {
    pub played: Vec<Step>,
    pub finished: bool,
    /// Where the token rests at the end.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub square: u64,
}

impl Replay {
    pub fn of(game: &Game, rolls: &[u64]) -> Result<Self, Error> {
        let die = &game.rules().die;
        let mut square = game.rules().start;
        let mut played = Vec::new();
        for (number, &roll) in (1..).zip(rolls) {
            if !die.has(roll) {
                let fault = format!("roll {number} is {roll}, which the die {die} lacks");
                let message = message![fault, "; correct it, or set ", Hint::set("die")];
                return Err(Error::new(ErrorKind::InvalidRoll, message));
            }
            if square == game.last() {
                let message = format!(
                    "roll {number}, a {roll}, comes after the game has ended; keep the first {}",
                    played.len()
                );
                return Err(Error::new(ErrorKind::InvalidRoll, message));
            }
            let step = game.step(square, roll);
            square = step.to;
            played.push(step);
        }
        Ok(Self { played, finished: square == game.last(), square })
    }
}

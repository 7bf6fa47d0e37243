//! The chain itself, for those who study it: its matrices, and where a token is after some turns.

use super::chain::markov::Markov;
use super::lengths::spread::{Spread, turn_work};
use super::{Analysis, distribution_limit, limits};
use crate::message::message;
use crate::{Error, ErrorKind, Hint};

impl Analysis<'_> {
    /// For each square from 0, the chance that one turn from there ends on each square. The last
    /// square leads to itself.
    ///
    /// # Errors
    /// The board has more than 2,500 squares, or a square costs a turn: then the square alone does
    /// not settle what follows.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(4, [(2, 4)])?, Rules::default().with_die("2".parse()?))?;
    /// assert_eq!(game.analysis().turn_matrix()?[1], [0., 0., 0., 0.5, 0.5]);
    /// assert_eq!(game.analysis().positions(2)?, [0., 0., 0., 0.25, 0.75]);
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn turn_matrix(&self) -> Result<Vec<Vec<f64>>, Error> {
        if !self.game.rules().miss_squares.is_empty() {
            let message = message![
                "a matrix of turns cannot honour ",
                Hint::set("miss_squares"),
                ", since the square alone does not say whether a token must wait; ",
                Hint::set_to("per", "roll"),
                " gives that of one roll",
            ];
            return Err(Error::new(ErrorKind::InvalidRequest, message));
        }
        self.check_matrix_size()?;
        let markov = self.markov()?;
        let mut spread = affordable(&markov, markov.last as u64)?;
        let row = |from| {
            spread.put_on(from);
            self.after(&mut spread, 1)
        };
        (0..=markov.last).map(row).collect()
    }

    /// The same for one roll.
    ///
    /// # Errors
    /// The board has more than 2,500 squares, or there is a [`Third`](crate::Third) rule.
    pub fn roll_matrix(&self) -> Result<Vec<Vec<f64>>, Error> {
        self.check_matrix_size()?;
        let markov = self.rolls("a matrix of rolls")?;
        let row = |from| {
            let mut row = vec![0.; markov.last + 1];
            for (to, chance) in markov.row(from) {
                row[to] = chance;
            }
            row
        };
        Ok((0..=markov.last).map(row).collect())
    }

    /// For each square from 0, the chance that the token rests there after this many turns. One
    /// that has finished stays on the last square.
    ///
    /// # Errors
    /// Also if that many turns are past the distribution's limit.
    pub fn positions(&self, turns: u64) -> Result<Vec<f64>, Error> {
        let markov = self.markov()?;
        self.after(&mut affordable(&markov, turns)?, turns)
    }

    fn after(&self, spread: &mut Spread, turns: u64) -> Result<Vec<f64>, Error> {
        let mut finished = spread.collect().finished;
        for _ in 0..turns {
            if !spread.turn(&self.watch)? {
                return Err(past_limit());
            }
            finished += spread.collect().finished;
        }
        let mut chances = spread.by_square();
        chances[self.game.last() as usize] = finished.min(1.);
        Ok(chances)
    }

    fn check_matrix_size(&self) -> Result<(), Error> {
        let (last, limit) = (self.game.last(), limits::MATRIX_SQUARES);
        if last <= limit {
            return Ok(());
        }
        let fault = format!(
            "{last} squares are past the limit of {limit} for a whole matrix; \
             `ladders analyze --matrix` lists the entries that are not 0"
        );
        Err(Error::new(ErrorKind::TooLarge, fault))
    }
}

/// A token on its square, unless it is plain that this many turns are too many.
fn affordable<'m>(markov: &'m Markov, turns: u64) -> Result<Spread<'m>, Error> {
    if turns > limits::TURNS || turns as f64 * turn_work(markov) > limits::DISTRIBUTION_WORK {
        return Err(past_limit());
    }
    Ok(Spread::of_every_token(markov, limits::DISTRIBUTION_WORK))
}

fn past_limit() -> Error {
    Error::new(ErrorKind::TooLarge, distribution_limit())
}

//! A game under way: the rolls go round the table.

use super::{Action, Game, Step, Token};
use crate::message::message;
use crate::{Error, ErrorKind, Hint, limits};

/// Where every token stands, and whose turn it is. Seats count from 1, in the order of play.
///
/// The rolls so far settle all of it, so to undo one, or to resume a game, play them again.
///
/// ```
/// use ladders::{Board, Game, Play, Rules};
///
/// let game = Game::new(Board::new(9, [(2, 8)])?, Rules::default().with_miss_squares([4]))?;
/// let mut play = Play::new(&game, 2)?;
/// play.roll(3)?;
/// assert_eq!(play.roll(1)?.skipped, [1]);
/// assert_eq!((play.tokens(), play.turn()), (vec![4, 8], Some(2)));
/// play.roll(1)?;
/// assert_eq!(play.winner(), Some(2));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Play<'a> {
    pub(crate) game: &'a Game,
    pub(crate) tokens: Vec<Token>,
    /// By seat, whether its next turn is lost.
    pub(crate) waits: Vec<bool>,
    /// The index of the seat that rolls next, or that has won.
    pub(crate) rolling: usize,
    rolls: usize,
}

/// One roll at a table. [`Game::walk`] and [`Game::jumps_taken`] give the token's way.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Move {
    /// The seat that rolled.
    pub seat: usize,
    /// What the roll did to its token.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub step: Step,
    /// The action that the token met.
    pub action: Option<Action>,
    /// Whether the turn goes on with another roll.
    pub again: bool,
    /// The seats that then sit out a turn, in order.
    pub skipped: Vec<usize>,
}

impl<'a> Play<'a> {
    /// Puts every token on the start.
    ///
    /// # Errors
    /// The number of players is not from 1 to 1,000.
    pub fn new(game: &'a Game, players: usize) -> Result<Self, Error> {
        check_players(players)?;
        let tokens = vec![Token::on(game.rules().start); players];
        Ok(Self { game, tokens, waits: vec![false; players], rolling: 0, rolls: 0 })
    }

    /// The square of each seat's token.
    pub fn tokens(&self) -> Vec<u64> {
        self.tokens.iter().map(|token| token.square).collect()
    }

    /// The seat that rolls next, unless the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.winner().is_none().then_some(self.rolling + 1)
    }

    /// The seat that has won.
    pub fn winner(&self) -> Option<usize> {
        (self.tokens[self.rolling].square == self.game.last()).then_some(self.rolling + 1)
    }

    /// The seats whose next turn is lost.
    pub fn waiting(&self) -> Vec<usize> {
        (1..).zip(&self.waits).filter(|(_, waits)| **waits).map(|(seat, _)| seat).collect()
    }

    /// Plays a roll for the seat whose turn it is.
    ///
    /// # Errors
    /// The die has no such face, or the game is over. Then nothing has changed.
    pub fn roll(&mut self, roll: u64) -> Result<Move, Error> {
        self.check(roll)?;
        self.rolls += 1;
        let seat = self.rolling + 1;
        let step = self.game.advance(&mut self.tokens[self.rolling], roll);
        let action = self.game.action(&step);
        let again = !step.forfeited && self.game.rolls_on(&step);
        self.waits[self.rolling] = action == Some(Action::Miss);
        let skipped = if again || self.winner().is_some() { Vec::new() } else { self.pass_die() };
        Ok(Move { seat, step, action, again, skipped })
    }

    fn check(&self, roll: u64) -> Result<(), Error> {
        let (die, number) = (&self.game.rules().die, self.rolls + 1);
        let message = if !die.has(roll) {
            let fault = format!("roll {number} is {roll}, which the die {die} lacks");
            message![fault, "; correct it, or set ", Hint::set("die")]
        } else if self.winner().is_some() {
            let fault = format!("roll {number}, a {roll}, comes after the game has ended");
            message![fault, format!("; keep the first {}", self.rolls)]
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::InvalidRoll, message))
    }

    /// Gives the seats that the die passes over.
    fn pass_die(&mut self) -> Vec<usize> {
        let mut skipped = Vec::new();
        loop {
            self.rolling = (self.rolling + 1) % self.tokens.len();
            if !std::mem::take(&mut self.waits[self.rolling]) {
                return skipped;
            }
            skipped.push(self.rolling + 1);
        }
    }
}

pub(crate) fn check_players(players: usize) -> Result<(), Error> {
    if (1..=limits::PLAYERS).contains(&players) {
        return Ok(());
    }
    let range = format!(" is from 1 to {}, not {players}", limits::PLAYERS);
    Err(Error::new(ErrorKind::InvalidRequest, message![Hint::set("players"), range]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Finish, Rules};

    fn game(rules: Rules) -> Game {
        Game::new(Board::new(10, [(2, 5), (5, 7)]).unwrap(), rules).unwrap()
    }

    #[test]
    fn a_lost_turn_ends_a_run_of_sixes_and_is_not_lost_again_by_staying_put() {
        let game = game(Rules::default().with_again([6]).with_miss_squares([7]));
        let mut play = Play::new(&game, 2).unwrap();
        assert!(!play.roll(6).unwrap().again);
        assert_eq!(play.waiting(), [1]);
        assert_eq!(play.roll(6).unwrap().skipped, [1, 2]);
        let overshoot = play.roll(6).unwrap();
        assert_eq!((overshoot.seat, overshoot.action, overshoot.again), (1, None, true));
        assert_eq!(game.walk(&overshoot.step).count(), 0);
        play.roll(3).unwrap();
        assert_eq!((play.turn(), play.winner()), (None, Some(1)));
        assert!(play.roll(1).unwrap_err().to_string().contains("keep the first 4"));
    }

    #[test]
    fn a_token_walks_to_the_end_and_back_and_then_jumps() {
        let game = game(Rules::default().with_finish(Finish::Bounce).with_chain(true));
        assert!(game.walk(&game.play(8, 4).unwrap()).eq([9, 10, 9, 8]));
        assert!(game.jumps_taken(&game.play(1, 1).unwrap()).eq([(2, 5), (5, 7)]));
    }
}

//! The rule of three sixes, under which a roll depends on the turn so far.

use std::fmt;
use std::str::FromStr;

use super::{Game, Rules, Step};
use crate::message::message;
use crate::printable::brief;
use crate::{Error, ErrorKind, Hint, Message};

/// The most rolls in a turn under the rule.
pub(crate) const LONGEST_TURN: usize = 3;

/// What becomes of a token whose third roll in a turn would earn yet another. That roll counts as
/// a roll, is not played, and ends the turn.
///
/// ```
/// use ladders::{Board, Game, Rules, Third};
///
/// let game = Game::new(Board::new(61, [])?, Rules::default().with_third(Some(Third::Undo)))?;
/// assert_eq!(game.min_moves(), Some(11));
/// let steps = game.replay(&[4, 6, 6, 6])?;
/// assert_eq!((steps[3].from, steps[3].to, steps[3].forfeited), (17, 5, true));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Third {
    /// It stays where it is.
    Skip,
    /// It goes back to where the turn began.
    Undo,
    /// It goes back to the start.
    Restart,
}

impl Third {
    pub(crate) const ALL: [Self; 3] = [Self::Skip, Self::Undo, Self::Restart];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Skip => "skip",
            Self::Undo => "undo",
            Self::Restart => "restart",
        }
    }
}

impl fmt::Display for Third {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads `skip`, `undo` or `restart`, in either case.
impl FromStr for Third {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|third| third.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| {
            let message = format!("`{}` is not skip, undo or restart", brief(text));
            Error::new(ErrorKind::InvalidRules, message)
        })
    }
}

/// A token, with what the rule remembers of its turn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub square: u64,
    /// The further rolls that this turn has earned. They are counted only under the rule.
    pub earned: usize,
    turn_began_on: u64,
}

impl Token {
    /// A token that is about to begin a turn.
    pub(crate) fn on(square: u64) -> Self {
        Self { square, earned: 0, turn_began_on: square }
    }
}

impl Game {
    /// Plays a roll under all the rules, and moves the token.
    pub(crate) fn advance(&self, token: &mut Token, roll: u64) -> Step {
        let (from, rules) = (token.square, self.rules());
        let Some(third) = rules.third.filter(|_| rules.again.binary_search(&roll).is_ok()) else {
            let step = self.step(from, roll);
            *token = Token::on(step.to);
            return step;
        };
        if token.earned + 1 < LONGEST_TURN {
            let step = self.step(from, roll);
            token.square = step.to;
            token.earned += 1;
            return step;
        }
        let to = match third {
            Third::Skip => from,
            Third::Undo => token.turn_began_on,
            Third::Restart => rules.start,
        };
        *token = Token::on(to);
        Step { from, roll, landed: from, to, times: 1, forfeited: true }
    }
}

impl Rules {
    /// Fails under the rule, for an output that cannot honour it.
    pub(crate) fn refuse_third(&self, output: impl Into<Message>) -> Result<(), Error> {
        if self.third.is_none() {
            return Ok(());
        }
        let message = message![
            output,
            " cannot honour ",
            Hint::set("third"),
            ", under which a roll depends on the turn so far; ",
            Hint::set_to("third", "none"),
            " drops the rule",
        ];
        Err(Error::new(ErrorKind::InvalidRequest, message))
    }
}

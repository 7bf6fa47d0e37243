//! A board and rules that fit each other, and the one definition of where a roll ends.

use super::{Landing, Rules};
use crate::board::chain;
use crate::message::message;
use crate::{Board, Error, ErrorKind, Hint, limits};

/// A board and its rules, checked against each other once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    board: Board,
    rules: Rules,
    /// Under `chain`, the board with each jump going straight to its chain's end.
    chained: Option<Board>,
    /// Where a search begins. It differs from the start only in a copy that `resumed_on` makes.
    origin: u64,
}

/// One roll, or in a long [`Route`](crate::Route) a run of equal rolls that meet no jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Step {
    /// The square before the roll; 0 is off the board.
    pub from: u64,
    /// The roll.
    pub roll: u64,
    /// The square reached before any jump. After an overshoot it is past the last square, or
    /// under [`Finish::Bounce`](crate::Finish::Bounce) the square walked back to.
    pub landed: u64,
    /// The square on which the token rests.
    pub to: u64,
    /// How often the roll is made. Above 1, `landed` and `to` are both the end of the run.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "is_once"))]
    pub times: u64,
    /// Whether the roll was not played, under a [`Third`](crate::Third) rule. Then `landed` is
    /// `from`, and `to` is where the rule puts the token.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub forfeited: bool,
}

fn is_once(times: &u64) -> bool {
    *times == 1
}

impl Game {
    /// Checks the board and the rules against each other.
    ///
    /// # Errors
    /// Rules that contradict each other or the die, a cycle of chained jumps, a snake to square 0
    /// in a game that starts on 1, more than 10<sup>8</sup> squares with a die whose faces are not
    /// 1 to m, or more than 10<sup>6</sup> under a [`Third`](crate::Third) rule. An
    /// [`Action`](crate::Action) on the first or last square, on a jump's start, of both kinds, with
    /// a `Third` rule, or such that a turn could never end.
    pub fn new(board: Board, rules: Rules) -> Result<Self, Error> {
        rules.check()?;
        if board.last() > limits::SQUARES_WITH_ANY_DIE && !rules.die.is_gapless() {
            let message = format!(
                "{} squares are past the limit of {} for the die {}; \
                 a larger board needs a die whose faces are 1 to m",
                board.last(),
                limits::SQUARES_WITH_ANY_DIE,
                rules.die
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        if board.last() > limits::SQUARES_WITH_THIRD && rules.third.is_some() {
            let (last, limit) = (board.last(), limits::SQUARES_WITH_THIRD);
            let fault = format!("{last} squares are past the limit of {limit} for ");
            return Err(Error::new(ErrorKind::TooLarge, message![fault, Hint::set("third")]));
        }
        if let Some(head) = board.snake_to_zero().filter(|_| rules.start != 0) {
            let fault = format!("the snake on {head} ends on square 0, which is off the board; ");
            let message = message![fault, Hint::set_to("start", 0), " starts there"];
            return Err(Error::new(ErrorKind::OffBoard, message).on_square(head));
        }
        let chained = rules.chain.then(|| chain::resolve(&board)).transpose()?;
        let game = Self { origin: rules.start, board, rules, chained };
        game.check_actions()?;
        Ok(game)
    }

    /// The game with one jump fewer, for its mean alone: a turn may now be endless.
    pub(crate) fn without_jump(&self, from: u64) -> Result<Self, Error> {
        let board = self.board.clone().without_jump(from);
        let chained = self.rules.chain.then(|| chain::resolve(&board)).transpose()?;
        Ok(Self { board, chained, rules: self.rules.clone(), origin: self.origin })
    }

    /// The board, as it was given.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules, as they were given.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Plays one roll for a token that rests on `from`, as the first of its turn.
    /// [`replay`](Self::replay) follows whole turns, as a [`Third`](crate::Third) rule needs.
    ///
    /// # Errors
    /// The die has no such face, or `from` is not between the start and the last square. On the
    /// last square the game is over.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(36, [(2, 15)])?, Rules::default())?;
    /// let step = game.play(game.rules().start(), 1)?;
    /// assert_eq!((step.landed, step.to), (2, 15));
    /// assert_eq!(game.play(35, 6)?.to, 35);
    /// assert!(game.play(15, 7).is_err());
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn play(&self, from: u64, roll: u64) -> Result<Step, Error> {
        let last = self.last();
        self.check_resting(from)?;
        if !self.rules.die.has(roll) {
            let message = format!("the die {} cannot roll {roll}", self.rules.die);
            return Err(Error::new(ErrorKind::InvalidRoll, message));
        }
        if from == last {
            let message = format!("the token is on the last square, {last}, so the game is over");
            return Err(Error::new(ErrorKind::InvalidRoll, message));
        }
        Ok(self.step(from, roll))
    }

    pub(crate) fn check_resting(&self, square: u64) -> Result<(), Error> {
        let (start, last) = (self.rules.start, self.last());
        if (start..=last).contains(&square) {
            return Ok(());
        }
        let message = format!("a token rests on a square from {start} to {last}, not {square}");
        Err(Error::new(ErrorKind::OffBoard, message))
    }

    /// The same game, for a search that begins a turn on this square.
    pub(crate) fn resumed_on(&self, square: u64) -> Result<Self, Error> {
        self.check_resting(square)?;
        Ok(Self { origin: square, ..self.clone() })
    }

    pub(crate) fn origin(&self) -> u64 {
        self.origin
    }

    /// The board on which one jump a move plays this game.
    pub(crate) fn resolved(&self) -> &Board {
        self.chained.as_ref().unwrap_or(&self.board)
    }

    pub(crate) fn last(&self) -> u64 {
        self.board.last()
    }

    pub(crate) fn landing(&self, from: u64, roll: u64) -> Landing {
        self.rules.landing(self.last(), from, roll)
    }

    pub(crate) fn step(&self, from: u64, roll: u64) -> Step {
        let (landed, to) = match self.landing(from, roll) {
            Landing::Waits => (from, from),
            Landing::Overshoots => (from + roll, from),
            Landing::Passes => (from + roll, self.last()),
            Landing::On(square) => (square, self.resolved().jump(square).unwrap_or(square)),
        };
        Step { from, roll, landed, to, times: 1, forfeited: false }
    }

    /// Whether a snake or a ladder moved the token, and not some other rule.
    pub(crate) fn takes_jump(&self, step: &Step) -> bool {
        step.landed != step.to
            && !step.forfeited
            && matches!(self.landing(step.from, step.roll), Landing::On(_))
    }

    /// The squares that one roll walks over before any jump, from the one after `step.from`. Under
    /// [`Finish::Bounce`](crate::Finish::Bounce) they go to the last square and back.
    pub fn walk(&self, step: &Step) -> impl Iterator<Item = u64> + use<> {
        let (last, reach) = (self.last(), step.from + step.roll);
        let (furthest, end) = match self.landing(step.from, step.roll) {
            Landing::On(square) if !step.forfeited => (last.min(reach), square),
            Landing::Passes if !step.forfeited => (last, last),
            _ => (step.from, step.from),
        };
        (step.from + 1..=furthest).chain((end..furthest).rev())
    }

    /// The jumps that a step then takes, as `(from, to)`. Only a chain has more than one.
    pub fn jumps_taken(&self, step: &Step) -> impl Iterator<Item = (u64, u64)> + use<'_> {
        let from = |square| Some((square, self.board.jump(square)?));
        let first = from(step.landed).filter(|_| self.takes_jump(step));
        std::iter::successors(first, move |&(_, to)| from(to).filter(|_| self.rules.chain))
    }

    /// The step for each face, lowest roll first.
    pub(crate) fn steps_from(&self, from: u64) -> impl Iterator<Item = Step> {
        self.rules.die.faces().map(move |roll| self.step(from, roll))
    }

    /// Whether every roll from `from` lands on `from + roll`. Fast searches take their short cuts
    /// only from such squares, and ask `step` about the others.
    pub(crate) fn is_ordinary(&self, from: u64) -> bool {
        from != 0 && from + self.rules.die.largest() <= self.last()
    }
}

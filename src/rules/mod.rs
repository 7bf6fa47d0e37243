//! House rules, and the one definition of where a roll lands.

mod action;
pub(crate) mod die;
mod game;
mod labels;
mod play;
mod rule;
mod third;
mod weight;

pub use action::Action;
pub use die::Die;
pub use game::{Game, Step};
pub(crate) use play::check_players;
pub use play::{Move, Play};
pub use rule::Rule;
pub(crate) use rule::parse_rolls;
pub use third::Third;
pub(crate) use third::{LONGEST_TURN, Token};

use crate::message::message;
use crate::{Error, ErrorKind, Hint};

/// The roll that earns another, where a rule about the third such roll names none.
const USUAL_AGAIN: u64 = 6;

/// What a roll past the last square does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Finish {
    /// The token stays where it is.
    #[default]
    Exact,
    /// The game ends.
    Any,
    /// The token walks back the excess, to square 1 at most, and lands there.
    Bounce,
}

/// How a game is played. The default is one six-sided die, a start on square 1, an exact finish
/// and at most one jump a move.
///
/// [`Game::new`] checks the rules against each other and against the board.
///
/// ```
/// use ladders::{Board, Finish, Game, Rules};
///
/// let rules = Rules::default().with_die("2d6".parse()?).with_start(0).with_finish(Finish::Bounce);
/// assert_eq!(Game::new(Board::new(100, [(4, 56)])?, rules)?.min_moves(), Some(5));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rules {
    pub(crate) die: Die,
    pub(crate) start: u64,
    pub(crate) finish: Finish,
    pub(crate) chain: bool,
    /// Ascending; empty if any roll enters.
    pub(crate) enter: Vec<u64>,
    /// Ascending.
    pub(crate) again: Vec<u64>,
    pub(crate) third: Option<Third>,
    /// Both ascending.
    pub(crate) miss_squares: Vec<u64>,
    pub(crate) again_squares: Vec<u64>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            die: Die::default(),
            start: 1,
            finish: Finish::default(),
            chain: false,
            enter: Vec::new(),
            again: Vec::new(),
            third: None,
            miss_squares: Vec::new(),
            again_squares: Vec::new(),
        }
    }
}

/// Where a roll puts the token before any jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Landing {
    /// Off the board still: the roll does not enter.
    Waits,
    /// Past the last square, so the token stays.
    Overshoots,
    /// Past the last square, which ends the game.
    Passes,
    On(u64),
}

impl Rules {
    /// Plays with this die.
    #[must_use]
    pub fn with_die(self, die: Die) -> Self {
        Self { die, ..self }
    }

    /// Starts on square 1, or on 0 for off the board.
    #[must_use]
    pub fn with_start(self, start: u64) -> Self {
        Self { start, ..self }
    }

    /// Sets what a roll past the last square does.
    #[must_use]
    pub fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// Sets whether a jump that ends on another jump goes on.
    #[must_use]
    pub fn with_chain(self, chain: bool) -> Self {
        Self { chain, ..self }
    }

    /// Starts off the board, which only these rolls leave. With no rolls, any roll enters and the
    /// start stays as it was.
    #[must_use]
    pub fn with_enter(self, rolls: impl IntoIterator<Item = u64>) -> Self {
        let enter = ascending(rolls);
        Self { start: if enter.is_empty() { self.start } else { 0 }, enter, ..self }
    }

    /// Lets these rolls earn another roll in the same turn. The fewest moves count rolls, so they
    /// change only under [`with_third`](Self::with_third).
    #[must_use]
    pub fn with_again(self, rolls: impl IntoIterator<Item = u64>) -> Self {
        Self { again: ascending(rolls), ..self }
    }

    /// Sets what a third such roll in one turn does; with `None` it is like any other. If no roll
    /// earns another yet, a 6 now does.
    #[must_use]
    pub fn with_third(mut self, third: Option<Third>) -> Self {
        if third.is_some() && self.again.is_empty() {
            self.again.push(USUAL_AGAIN);
        }
        Self { third, ..self }
    }

    /// Makes these squares cost a turn: see [`Action::Miss`].
    #[must_use]
    pub fn with_miss_squares(self, squares: impl IntoIterator<Item = u64>) -> Self {
        Self { miss_squares: ascending(squares), ..self }
    }

    /// Makes these squares give another roll: see [`Action::Again`].
    #[must_use]
    pub fn with_again_squares(self, squares: impl IntoIterator<Item = u64>) -> Self {
        Self { again_squares: ascending(squares), ..self }
    }

    /// The die.
    pub fn die(&self) -> &Die {
        &self.die
    }

    /// The square on which the token starts: 1, or 0 for off the board.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// What a roll past the last square does.
    pub fn finish(&self) -> Finish {
        self.finish
    }

    /// Whether a jump that ends on another jump goes on.
    pub fn chain(&self) -> bool {
        self.chain
    }

    /// The rolls that leave square 0, ascending. It is empty if any roll does.
    pub fn enter(&self) -> &[u64] {
        &self.enter
    }

    /// The rolls that earn another roll in the same turn, ascending.
    pub fn again(&self) -> &[u64] {
        &self.again
    }

    /// What the third roll in a turn does if it would earn another.
    pub fn third(&self) -> Option<Third> {
        self.third
    }

    /// The squares that cost a turn, ascending.
    pub fn miss_squares(&self) -> &[u64] {
        &self.miss_squares
    }

    /// The squares that give another roll, ascending.
    pub fn again_squares(&self) -> &[u64] {
        &self.again_squares
    }

    pub(crate) fn landing(&self, last: u64, from: u64, roll: u64) -> Landing {
        if from == 0 && !self.enter.is_empty() && self.enter.binary_search(&roll).is_err() {
            return Landing::Waits;
        }
        match (from + roll, self.finish) {
            (square, _) if square <= last => Landing::On(square),
            (_, Finish::Exact) => Landing::Overshoots,
            (_, Finish::Any) => Landing::Passes,
            (past, Finish::Bounce) => Landing::On(last.saturating_sub(past - last).max(1)),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let invalid = |message| Err(Error::new(ErrorKind::InvalidRules, message));
        let die = &self.die;
        if self.start > 1 {
            return invalid(format!("`start` is 1, or 0 for off the board, not {}", self.start));
        }
        if self.start == 1 && !self.enter.is_empty() {
            return invalid(
                "`enter` lists the rolls that leave square 0, so `start` must be 0".into(),
            );
        }
        if self.third.is_some() && !self.again.iter().any(|&roll| die.has(roll)) {
            let message = message![
                Hint::set("third"),
                format!(" needs a face of the die {die} that earns another roll; name it with "),
                Hint::set("again"),
            ];
            return Err(Error::new(ErrorKind::InvalidRules, message));
        }
        for (rule, rolls) in [("enter", &self.enter), ("again", &self.again)] {
            if let Some(roll) = rolls.iter().find(|&&roll| !die.has(roll)) {
                return invalid(format!(
                    "`{rule}` holds {roll}, which the die {die} cannot roll; list only its faces"
                ));
            }
        }
        if !self.again.is_empty() && self.again.len() == die.faces().count() {
            return invalid(format!(
                "`again` holds every face of the die {die}, so a turn would never end; \
                 leave one out"
            ));
        }
        Ok(())
    }
}

fn ascending(rolls: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut rolls: Vec<u64> = rolls.into_iter().collect();
    rolls.sort_unstable();
    rolls.dedup();
    rolls
}

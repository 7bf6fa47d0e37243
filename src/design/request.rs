//! What the user asks for, unchecked.

use std::str::FromStr;

use super::appraiser::Appraiser;
use super::outcome::{Design, DesignError};
use super::spec::Spec;
use super::{minutes, search};
use crate::odds::{USUAL_PACE, USUAL_PLAYERS};
use crate::printable::brief;
use crate::{Error, ErrorKind, Game, LabelList, Watch};

/// How long a game should last. It is parsed from a number, `least` or `most`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// This many turns on average, or rounds if there are several players.
    Mean(f64),
    /// As few as can be found. With one jump to add, no allowed jump gives fewer.
    Least,
    /// As many as can be found. With one jump to add, no allowed jump gives more.
    Most,
    /// This many minutes on average until someone wins, to within 5%. Unless the numbers of ladders
    /// and snakes are set, they are chosen to suit.
    ///
    /// The board is *kind* if it can be: it has at most one more snake than ladders, and at most two
    /// snakes' heads in any six squares running, and nine games in ten end within one and a half
    /// times these minutes. If not, [`Design::note`] says so.
    Minutes(f64),
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "least" => Ok(Self::Least),
            "most" => Ok(Self::Most),
            number => number.parse().map(Self::Mean).map_err(|_| {
                let fault = format!("`{}` is not a number such as 30, least or most", brief(text));
                Error::new(ErrorKind::InvalidRequest, fault)
            }),
        }
    }
}

/// A request to add jumps to a game. Its own jumps, labels and rules are kept.
#[derive(Debug)]
#[must_use]
pub struct Request<'a> {
    pub(super) game: &'a Game,
    pub(super) target: Target,
    pub(super) is_new_board: bool,
    pub(super) ladders: Option<usize>,
    pub(super) snakes: Option<usize>,
    pub(super) jumps: Option<usize>,
    players: Option<usize>,
    pub(super) tolerance: Option<f64>,
    pub(super) pace: f64,
    pub(super) labels: Option<LabelList>,
    pub(super) seed: u64,
    pub(super) loose: bool,
    pub(super) any_size: bool,
    pub(super) watch: Watch<'a>,
}

impl<'a> Request<'a> {
    /// The size to give a game whose own is [left open](Self::with_any_size). It is the largest that
    /// can be designed, so it suits any action square or label that the chosen size could.
    pub const OPEN_SIZE: u64 = super::limits::SQUARES;

    /// Fills an empty board. By default it adds a fifth as many jumps as there are squares, half
    /// of them ladders and half snakes.
    pub fn new_board(game: &'a Game, target: Target) -> Self {
        Self { is_new_board: true, ..Self::adding_to(game, target) }
    }

    /// Changes a board that people own. By default it adds one jump of either kind.
    pub fn adding_to(game: &'a Game, target: Target) -> Self {
        Self {
            game,
            target,
            is_new_board: false,
            ladders: None,
            snakes: None,
            jumps: None,
            players: None,
            tolerance: None,
            pace: USUAL_PACE,
            labels: None,
            seed: 0,
            loose: false,
            any_size: false,
            watch: Watch::default(),
        }
    }

    /// Adds this many ladders. Unless snakes are set too, a new board gets its usual number of
    /// them, and any other gets none.
    pub fn with_ladders(self, count: usize) -> Self {
        Self { ladders: Some(count), ..self }
    }

    /// The same for snakes.
    pub fn with_snakes(self, count: usize) -> Self {
        Self { snakes: Some(count), ..self }
    }

    /// Adds this many jumps of either kind, in place of a number of each.
    pub fn with_jumps(self, count: usize) -> Self {
        Self { jumps: Some(count), ..self }
    }

    /// Counts rounds until the first of this many players finishes, from 1 to 1,000. The default
    /// is 1, or for [`Target::Minutes`] 2.
    pub fn with_players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    pub(super) fn players(&self) -> usize {
        let usual = if matches!(self.target, Target::Minutes(_)) { USUAL_PLAYERS } else { 1 };
        self.players.unwrap_or(usual)
    }

    /// Sets the seconds that one player's turn takes, for [`Target::Minutes`]. The default is 10.
    pub fn with_pace(self, pace: f64) -> Self {
        Self { pace, ..self }
    }

    /// Leaves room for this list, and lays it on the new board as [`Game::with_labels`] does.
    pub fn with_labels(self, list: impl Into<LabelList>) -> Self {
        Self { labels: Some(list.into()), ..self }
    }

    /// Sets whether [`Target::Minutes`] also chooses the size, in place of the game's own. It takes
    /// the smallest usual one, up to 144 squares, on which the board can be kind and hold the labels.
    pub fn with_any_size(self, any_size: bool) -> Self {
        Self { any_size, ..self }
    }

    /// The same request for another game and target, with nobody watching.
    pub(super) fn varied<'b>(&'b self, game: &'b Game, target: Target) -> Request<'b> {
        Request { game, target, labels: self.labels.clone(), watch: Watch::default(), ..*self }
    }

    /// Sets how near to [`Target::Mean`] the mean must be, at least 1e-13. The default is 0.01.
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// The same request and seed give the same board on any machine. The default is 0.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets whether jumps may go anywhere. If not, an added jump shares no square with another,
    /// leaves its row, and touches neither square 1 nor the last, and the jumps are laid out to
    /// look well. Either way, every game on the board can finish.
    pub fn with_loose(self, loose: bool) -> Self {
        Self { loose, ..self }
    }

    /// Reports progress to this watch, which may stop the work.
    pub fn with_watch(self, watch: Watch<'a>) -> Self {
        Self { watch, ..self }
    }

    /// Searches for the board.
    ///
    /// # Errors
    /// [`DesignError::Unreached`] if the search ends without one. [`DesignError::Refused`] if a
    /// setting is out of range, the jumps do not fit, the board has more than 2,500 squares, or the
    /// watch stops the work.
    pub fn design(&self) -> Result<Design, DesignError> {
        if let Target::Minutes(wanted) = self.target {
            return minutes::design(self, wanted);
        }
        let spec = Spec::new(self)?;
        self.watch.begin("placing the jumps")?;
        let mut appraiser = Appraiser::new(&spec, &self.watch);
        let found = match spec.kinds[..] {
            [kind] => search::single::try_each(&spec, kind, &mut appraiser)?,
            _ => search::run(&spec, &mut appraiser)?,
        };
        match found {
            Some(jumps) => Ok(Design::new(&spec, &jumps, &appraiser)?),
            None => Err(DesignError::unreached(&spec, &appraiser)),
        }
    }
}

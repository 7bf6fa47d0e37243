//! A request that has been checked, with its defaults filled in.

use std::ops::RangeInclusive;

use super::layout::space::{JumpKind, Placement, Space};
use super::{Request, Target, limits};
use crate::message::message;
use crate::printable::counted;
use crate::rules::check_players;
use crate::{Board, Error, ErrorKind, Game, Hint, LabelList, Message};

/// A new board has one jump for this many squares, as the classic one nearly does.
pub(super) const SQUARES_PER_JUMP: usize = 5;
/// The search aims no higher, since beside a vaster target all misses would round alike.
const FURTHEST_AIM: f64 = 1e13;

/// How near a mean must be, unless the request says.
const USUAL_TOLERANCE: f64 = 0.01;

pub(super) struct Spec<'a> {
    pub game: &'a Game,
    /// Minutes are a `Mean` here, of all players' turns.
    pub target: Target,
    /// For a target in minutes, the seconds that a turn takes.
    pub pace: Option<f64>,
    /// A list to lay on the finished board.
    pub labels: Option<&'a LabelList>,
    /// One for each jump to add.
    pub kinds: Vec<JumpKind>,
    pub players: usize,
    pub tolerance: f64,
    pub seed: u64,
    pub loose: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Counts {
    pub ladders: usize,
    pub snakes: usize,
    pub either: usize,
}

impl<'a> Spec<'a> {
    pub(super) fn new(request: &'a Request) -> Result<Self, Error> {
        check_ranges(request)?;
        Self::with_counts(request, Counts::of(request)?)
    }

    /// The request's ranges must have been checked.
    pub(super) fn with_counts(request: &'a Request, counts: Counts) -> Result<Self, Error> {
        let &Request { game, target, seed, loose, .. } = request;
        let labels = request.labels.as_ref();
        counts.check_fit(request)?;
        let mut kinds = vec![JumpKind::Ladder; counts.ladders];
        kinds.extend(vec![JumpKind::Snake; counts.snakes]);
        kinds.extend(vec![JumpKind::Either; counts.either]);
        let (players, tolerance) =
            (request.players(), request.tolerance.unwrap_or(USUAL_TOLERANCE));
        Ok(Self { game, target, pace: None, labels, kinds, players, tolerance, seed, loose })
    }

    /// Where a first jump may go.
    pub(super) fn space(&self) -> Space {
        Space::new(self.game, self.loose).sparing(self.game, self.labels)
    }

    pub(super) fn last(&self) -> usize {
        self.game.last() as usize
    }

    /// Whether a price is the very figure asked about. If not, it only points the way.
    ///
    /// A loose jump may start a chain, end on an action, or end on the last square and so forfeit
    /// another roll.
    pub(super) fn has_exact_prices(&self) -> bool {
        let rules = self.game.rules();
        let has_side_effects =
            self.loose && (rules.chain() || rules.has_actions() || !rules.again().is_empty());
        self.players == 1 && rules.third().is_none() && !has_side_effects
    }

    /// The number that the search makes for, if the target is one.
    pub(super) fn aim(&self) -> Option<f64> {
        let Target::Mean(wanted) = self.target else { return None };
        Some(wanted.min(FURTHEST_AIM))
    }

    /// How far a mean is from what is wanted. Less is better.
    pub(super) fn miss(&self, mean: f64) -> f64 {
        match self.target {
            _ if !mean.is_finite() => f64::INFINITY,
            Target::Mean(wanted) | Target::Minutes(wanted) => {
                (mean - wanted.min(FURTHEST_AIM)).abs()
            }
            Target::Least => mean,
            Target::Most => 1. / mean,
        }
    }

    /// The means that miss by this much at most.
    pub(super) fn means_within(&self, miss: f64) -> RangeInclusive<f64> {
        match self.target {
            Target::Mean(wanted) | Target::Minutes(wanted) => {
                let aim = wanted.min(FURTHEST_AIM);
                aim - miss..=aim + miss
            }
            Target::Least => 0.0..=miss,
            Target::Most => 1. / miss..=f64::INFINITY,
        }
    }

    /// Whether a mean, give or take its rounding, is within the tolerance of a target number.
    pub(super) fn may_hit(&self, mean: f64) -> bool {
        const ROUNDING: f64 = 1e-13;
        let Target::Mean(wanted) = self.target else { return false };
        mean.is_finite() && (mean - wanted).abs() <= self.tolerance + ROUNDING * mean
    }

    /// The game with these jumps added, unless they chain in a circle.
    pub(super) fn game_with(&self, jumps: &[Placement]) -> Result<Game, Error> {
        let given = self.game.board();
        let added = jumps.iter().map(|jump| (jump.from as u64, jump.to as u64));
        let board = Board::starting_on(
            self.game.rules().start(),
            given.last(),
            given.jumps().chain(added),
        )?;
        Game::new(board.with_columns(given.columns())?, self.game.rules().clone())
    }

    /// The same, with the list of labels laid on it, or else those of the given board.
    pub(super) fn labelled_game_with(&self, jumps: &[Placement]) -> Result<Game, Error> {
        let game = self.game_with(jumps)?;
        let game = game.with_labels_of(self.game)?;
        match self.labels {
            Some(list) => game.with_labels(list.clone()),
            None => Ok(game),
        }
    }
}

pub(super) fn invalid(message: Message) -> Error {
    Error::new(ErrorKind::InvalidRequest, message)
}

pub(super) fn check_ranges(request: &Request) -> Result<(), Error> {
    let &Request { game, target, .. } = request;
    let tolerance = request.tolerance.unwrap_or(USUAL_TOLERANCE);
    if let Target::Mean(mean) = target
        && !(mean.is_finite() && mean > 0.)
    {
        let range = format!(" is a number above 0, least or most, not {mean}");
        return Err(invalid(message![Hint::set("mean"), range]));
    }
    if !(tolerance.is_finite() && tolerance >= limits::FINEST_TOLERANCE) {
        let range = format!(" is at least {:e}, not {tolerance:?}", limits::FINEST_TOLERANCE);
        return Err(invalid(message![Hint::set("tolerance"), range]));
    }
    check_players(request.players())?;
    crate::odds::check_pace(request.pace)?;
    if game.last() > limits::SQUARES {
        let (last, limit) = (game.last(), limits::SQUARES);
        let fault = format!("{last} squares are past the limit of {limit} for a design");
        return Err(Error::new(ErrorKind::TooLarge, fault));
    }
    Ok(())
}

impl Counts {
    pub(super) fn of(request: &Request) -> Result<Self, Error> {
        let usual = match request.is_new_board {
            true => (request.game.last() as usize / SQUARES_PER_JUMP).max(1),
            false => 0,
        };
        match (request.ladders, request.snakes, request.jumps) {
            (None, None, Some(either)) => Ok(Self { ladders: 0, snakes: 0, either }),
            (None, None, None) if usual == 0 => Ok(Self { ladders: 0, snakes: 0, either: 1 }),
            (ladders, snakes, None) => Ok(Self {
                ladders: ladders.unwrap_or(usual.div_ceil(2)),
                snakes: snakes.unwrap_or(usual / 2),
                either: 0,
            }),
            _ => Err(invalid(message![
                "give either ",
                Hint::set("jumps"),
                ", or ",
                Hint::set("ladders"),
                " and ",
                Hint::set("snakes"),
            ])),
        }
    }

    pub(super) fn check_fit(&self, request: &Request) -> Result<(), Error> {
        let total = self.ladders.saturating_add(self.snakes).saturating_add(self.either);
        if total == 0 {
            let cure = message![Hint::set("ladders"), " or ", Hint::set("snakes")];
            return Err(invalid(message!["there are no jumps to add; set ", cure, " above 0"]));
        }
        let kind = match total {
            _ if total == self.ladders => JumpKind::Ladder,
            _ if total == self.snakes => JumpKind::Snake,
            _ => JumpKind::Either,
        };
        let room = Space::new(request.game, request.loose)
            .sparing(request.game, request.labels.as_ref())
            .room(kind);
        if total <= room {
            return request
                .labels
                .as_ref()
                .map_or(Ok(()), |list| request.game.check_list(list, total));
        }
        let fault = format!(
            "there is room on this board for {}, not {total}",
            counted(room as u64, "more jump")
        );
        let fewer = "; ask for fewer jumps or a larger board";
        Err(invalid(if request.loose {
            message![fault, ", since a square starts one at most", fewer]
        } else {
            let why = ", since added jumps take two free squares in different rows";
            message![fault, why, fewer, ", or drop that rule with ", Hint::set("loose")]
        }))
    }
}

//! The geometric tail of a long game.
//!
//! After enough turns, the tokens still in play lie spread over the board in a shape that no longer
//! changes. Each turn then ends the same share of the games that are left, and all later turns
//! follow in closed form. A share that holds still is not proof of that, since a slow part of the
//! board may be yet to show. So the share must also give the mean that the solved chain gives.

use super::spread::{Shares, Spread};
use crate::Error;
use crate::odds::linear::model::Model;

/// Two figures agree if they are this close, relatively.
const AGREEMENT: f64 = 1e-10;
/// No tail is looked for sooner, so an ordinary game is followed to its end.
const FIRST_LOOK: usize = 1_000;
/// The shares must have held for this last part of the turns so far.
const STEADY_PART: usize = 4;

/// The shares of the open games that each turn finishes, and dooms.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Tail {
    finishing: f64,
    dooming: f64,
}

impl Tail {
    fn closing(self) -> f64 {
        self.finishing + self.dooming
    }

    /// Minus the logarithm of the share that stays open.
    pub(super) fn decay(self) -> f64 {
        -(-self.closing()).ln_1p()
    }

    /// What has become of the games that were open so many turns ago, as shares of them.
    pub(super) fn after(self, turns: f64) -> Shares {
        let exponent = -self.decay() * turns;
        let closed = -exponent.exp_m1();
        Shares {
            finished: closed * (self.finishing / self.closing()),
            doomed: closed * (self.dooming / self.closing()),
            open: exponent.exp(),
        }
    }

    /// The share of those games that finish in the turn after.
    pub(super) fn finishing_after(self, turns: f64) -> f64 {
        self.finishing * (-self.decay() * turns).exp()
    }
}

/// Follows the turns of a distribution until its tail has settled.
#[derive(Default)]
pub(super) struct Lookout {
    candidate: Tail,
    /// The turn since which it has held.
    since: usize,
    open_before: f64,
}

impl Lookout {
    /// Takes in a turn, which left the open tokens as in `spread`, and gives the tail once it is sure.
    pub(super) fn observe(
        &mut self,
        turn: usize,
        outcome: Shares,
        spread: &Spread,
        model: &Model,
    ) -> Result<Option<Tail>, Error> {
        let before = std::mem::replace(&mut self.open_before, outcome.open);
        let tail = Tail { finishing: outcome.finished / before, dooming: outcome.doomed / before };
        let holds = tail.finishing > 0.
            && agree(tail.finishing, self.candidate.finishing)
            && agree(tail.dooming, self.candidate.dooming);
        if holds && (turn < FIRST_LOOK || turn - self.since < turn / STEADY_PART) {
            return Ok(None);
        }
        self.candidate = tail;
        self.since = turn;
        if !holds {
            return Ok(None);
        }
        let turns_left = spread.weigh(&model.open_turns()?, 1.) / outcome.open;
        let finishing = spread.weigh(&model.finish_chances()?, 0.) / outcome.open;
        let is_borne_out = agree(turns_left, 1. / tail.closing())
            && agree(finishing, tail.finishing / tail.closing());
        Ok(is_borne_out.then_some(tail))
    }
}

fn agree(one: f64, other: f64) -> bool {
    (one - other).abs() <= AGREEMENT * one.min(other)
}

//! Fewest moves: which search suits which game.

mod grid;
mod masked;
pub mod plain;
mod route;
mod sparse;
#[cfg(test)]
mod tests;
pub mod window;

pub use grid::min_moves;
pub use route::Route;

use crate::{Finish, Game, Rules, limits};

/// Up to this many squares a route comes from the plain search, so it is the one that a
/// walkthrough and a picture show.
pub const PLAIN_ROUTE_SQUARES: u64 = 10_000;

/// A list with fewer jumps than one in this many squares is not worth turning into bits.
const SQUARES_PER_JUMP: u64 = 128;

impl Game {
    /// The fewest rolls from the start to the last square, or `None` if there is no way.
    ///
    /// With a die whose faces are 1 to m, a board from [`Board::new`](crate::Board::new) takes
    /// time and memory that depend on its jumps and not on its size.
    pub fn min_moves(&self) -> Option<u64> {
        let (board, rules) = (self.resolved(), self.rules());
        let crowded = board.last() <= limits::SQUARES_WITH_ANY_DIE
            && board.last() / SQUARES_PER_JUMP <= board.jump_bound() as u64;
        if rules.suit_window() && (board.is_dense() || crowded) {
            window::Scratch::default().search_dense(
                &board.dense(),
                rules.start,
                rules.die.largest(),
            )
        } else if self.suits_sparse() {
            sparse::min_moves(self)
        } else {
            masked::min_moves(self)
        }
    }

    /// A route with the fewest rolls, or `None` if there is no way.
    pub fn route(&self) -> Option<Route> {
        if self.last() <= PLAIN_ROUTE_SQUARES {
            plain::Search::run(self).route(self)
        } else if self.suits_sparse() {
            sparse::route(self)
        } else {
            masked::route(self)
        }
    }

    /// The highest square that can be rested on.
    #[cfg(feature = "cli")]
    pub(crate) fn furthest(&self) -> u64 {
        if self.suits_sparse() { sparse::furthest(self) } else { masked::furthest(self) }
    }

    fn suits_sparse(&self) -> bool {
        // A crowded grid takes less memory as bits than as a list.
        let board = self.resolved();
        self.rules().die.is_gapless()
            && !(board.is_dense() && board.jump_bound() as u64 > board.last() / 16)
    }
}

impl Rules {
    /// Whether the window search plays by these rules, chains aside.
    pub(crate) fn suit_window(&self) -> bool {
        self.finish == Finish::Exact
            && self.enter.is_empty()
            && self.die.is_gapless()
            && self.die.largest() <= window::WIDEST
    }
}

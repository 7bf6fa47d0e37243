//! Fewest moves: which search suits which game.

mod grid;
mod masked;
pub(crate) mod plain;
mod route;
mod sparse;
#[cfg(test)]
mod tests;
pub(crate) mod turns;
pub(crate) mod window;

pub use grid::min_moves;
pub use route::Route;

use crate::{Error, Finish, Game, Rules, Watch, limits};

/// Up to this many squares a route comes from the plain search, so it is the one that a
/// walkthrough and a picture show.
pub(crate) const PLAIN_ROUTE_SQUARES: u64 = 10_000;

/// A list with fewer jumps than one in this many squares is not worth turning into bits.
const SQUARES_PER_JUMP: u64 = 128;

const STAGE: &str = "searching";
/// About what one token costs a search, in operations. Most of it is a missed cache.
const TOKEN_WORK: u64 = 100;

impl Game {
    /// The fewest rolls from the start to the last square, or `None` if there is no way.
    ///
    /// With a die whose faces are 1 to m, a board from [`Board::new`](crate::Board::new) takes
    /// time and memory that depend on its jumps and not on its size.
    pub fn min_moves(&self) -> Option<u64> {
        self.search_moves(&Watch::default())
    }

    /// Like [`min_moves`](Self::min_moves), for a board so large that it may have to be stopped.
    ///
    /// # Errors
    /// The watch stopped it.
    pub fn min_moves_watched(&self, watch: &Watch) -> Result<Option<u64>, Error> {
        watch.begin(STAGE)?;
        let moves = self.search_moves(watch);
        watch.check().map(|()| moves)
    }

    /// A route with the fewest rolls, or `None` if there is no way.
    pub fn route(&self) -> Option<Route> {
        self.search_route(&Watch::default())
    }

    /// Like [`route`](Self::route), for a board so large that it may have to be stopped.
    ///
    /// # Errors
    /// The watch stopped it.
    pub fn route_watched(&self, watch: &Watch) -> Result<Option<Route>, Error> {
        watch.begin(STAGE)?;
        let route = self.search_route(watch);
        watch.check().map(|()| route)
    }

    /// Like [`min_moves_watched`](Self::min_moves_watched), for a token that begins a turn on
    /// `square`. It rests there, so a jump on that square is not taken.
    ///
    /// # Errors
    /// The square is not between the start and the last, or the watch stopped the search.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules, Watch};
    ///
    /// let game = Game::new(Board::new(36, [(2, 15), (14, 35)])?, Rules::default())?;
    /// assert_eq!(game.min_moves_from(9, &Watch::default())?, Some(2));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn min_moves_from(&self, square: u64, watch: &Watch) -> Result<Option<u64>, Error> {
        self.resumed_on(square)?.min_moves_watched(watch)
    }

    /// A route with that many rolls.
    ///
    /// # Errors
    /// The same as [`min_moves_from`](Self::min_moves_from).
    pub fn route_from(&self, square: u64, watch: &Watch) -> Result<Option<Route>, Error> {
        self.resumed_on(square)?.route_watched(watch)
    }

    /// Every search gives `None` if it is stopped.
    fn search_moves(&self, watch: &Watch) -> Option<u64> {
        let (board, rules) = (self.resolved(), self.rules());
        let crowded = board.last() <= limits::SQUARES_WITH_ANY_DIE
            && board.last() / SQUARES_PER_JUMP <= board.jump_bound() as u64;
        if rules.third.is_some() {
            #[cfg(test)]
            crate::testing::ran("turns");
            turns::TurnSearch::run(self, watch).moves()
        } else if rules.suit_window() && (board.is_dense() || crowded) {
            #[cfg(test)]
            crate::testing::ran("window");
            let sides = rules.die.largest();
            window::Scratch::default().search_watched(&board.dense(), self.origin(), sides, watch)
        } else if self.suits_sparse() {
            #[cfg(test)]
            crate::testing::ran("sparse");
            sparse::min_moves(self, watch)
        } else {
            #[cfg(test)]
            crate::testing::ran("masked");
            masked::min_moves(self, watch)
        }
    }

    fn search_route(&self, watch: &Watch) -> Option<Route> {
        if self.rules().third.is_some() {
            turns::TurnSearch::run(self, watch).route(self)
        } else if self.last() <= PLAIN_ROUTE_SQUARES {
            plain::PlainSearch::run(self).route(self)
        } else if self.suits_sparse() {
            sparse::route(self, watch)
        } else {
            masked::route(self, watch)
        }
    }

    /// The highest square that can be rested on.
    pub(crate) fn furthest(&self) -> u64 {
        if self.rules().third.is_some() {
            turns::TurnSearch::run(self, &Watch::default()).furthest()
        } else if self.suits_sparse() {
            sparse::furthest(self)
        } else {
            masked::furthest(self)
        }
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
        // Every field is named, so that a new rule has to be thought about here.
        let Self {
            die,
            finish,
            enter,
            third,
            start: _,
            chain: _,
            again: _,
            miss_squares: _,
            again_squares: _,
        } = self;
        *finish == Finish::Exact
            && enter.is_empty()
            && third.is_none()
            && die.is_gapless()
            && die.largest() <= window::WIDEST
    }
}

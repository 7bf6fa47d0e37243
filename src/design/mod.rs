//! Boards made to order: jumps placed so that a game lasts as long as you ask.
//!
//! Start at `request.rs`. A checked request is a `Spec`. `search/` moves the jumps, guided by
//! `layout/` and by `prices.rs`, and `appraiser.rs` has the odds judge each result. For a game of so
//! many minutes, `minutes/` also chooses the size and the numbers of jumps.
//!
//! ```
//! use ladders::design::{DesignError, Request, Target};
//! use ladders::{Board, Game, Rules};
//!
//! let empty = Game::new(Board::new(100, [])?, Rules::default())?;
//! let design = Request::new_board(&empty, Target::Mean(30.)).with_seed(1).design()?;
//! assert_eq!(design.game.board().jumps().count(), 20);
//! assert!((design.game.mean()? - 30.).abs() <= 0.01);
//!
//! // The one jump that shortens this game most.
//! let shorter = Request::adding_to(&design.game, Target::Least).design()?;
//! assert!(shorter.mean < design.mean);
//!
//! match Request::adding_to(&design.game, Target::Mean(2.)).design() {
//!     Err(DesignError::Unreached(unreached)) => assert_eq!(unreached.nearest, Some(shorter.mean)),
//!     other => panic!("one jump cannot do that: {other:?}"),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod appraiser;
mod layout;
mod minutes;
mod outcome;
mod prices;
mod random;
mod request;
mod rolls;
mod search;
mod spec;
#[cfg(test)]
mod tests;

pub use outcome::{Design, DesignError, Unreached};
pub use request::{Request, Target};

mod limits {
    /// The prices take a double for each pair of squares. It is also the most that can be drawn.
    pub(super) const SQUARES: u64 = 2_500;
    /// A few times the gap between two doubles near 100.
    pub(super) const FINEST_TOLERANCE: f64 = 1e-13;
    /// The operations that trying every single jump may take, where each must be solved afresh.
    pub(super) const SINGLE_WORK: f64 = 1e11;
}

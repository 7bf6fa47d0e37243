//! How long a game takes with real dice, computed from its Markov chain.
//!
//! A *turn* is one roll, with any further rolls that it earns. A lost turn counts as one.
//!
//! ```
//! use ladders::{Board, Game, Rules};
//!
//! let game = Game::new(Board::new(36, [(2, 15), (14, 35), (17, 13)])?, Rules::default())?;
//! assert!((game.mean()? - 13.0617).abs() < 1e-4);
//!
//! let odds = game.analysis().with_players(3).odds()?;
//! assert_eq!(odds.median, Ok(12));
//! assert_eq!(odds.win_by_seat.map(|chances| chances.len()), Ok(3));
//! # Ok::<(), ladders::Error>(())
//! ```

// Start with `analysis`, which takes a request through the folders in this order:
//
// chain/     where each roll leads, and which squares can finish
// linear/    the chain solved, for any mean
// lengths/   the chain played out, for a distribution and for several players
//
// `choices/` finds the best play. Each other file answers one question from those,
// or holds the answers: `figures` and `notes`.

mod analysis;
mod chain;
mod chances;
mod choices;
mod exact;
mod figures;
mod jumps;
mod lengths;
mod linear;
mod matrices;
mod meets;
mod notes;
#[cfg(test)]
mod tests;
mod token;
mod update;

pub use analysis::Analysis;
pub(crate) use analysis::{USUAL_PACE, USUAL_PLAYERS, check_pace};
pub(crate) use chain::markov::Markov;
pub use figures::{BestPlay, Brief, Figure, JumpOdds, Odds, Percentiles, SquareOdds, Table};
pub(crate) use lengths::{Chances, Lengths, fewest_turns};
pub use meets::Meets;
pub(crate) use notes::distribution_limit;
pub(crate) use token::DISTRIBUTION_STAGE;

pub use crate::note::{Missing, Note};

/// Work is counted in multiplications and not in seconds, so every machine gives the same figures.
pub(crate) mod limits {
    pub(crate) const SQUARES: u64 = 1_000_000;
    pub(crate) const JUMPS: usize = 10_000;
    /// Under a rule about the third roll: the ways that a turn can go, that times the squares, and
    /// the squares that a turn can go back to. Without the rule, the jumps bound the last.
    pub(crate) const WAYS_OF_A_TURN: u64 = 100_000;
    pub(crate) const WHOLE_TURNS: u64 = 50_000_000;
    pub(crate) const HUBS: usize = 11_000;
    pub(crate) use crate::limits::PLAYERS;
    /// The seconds in a turn: a day.
    pub(crate) const PACE: f64 = 86_400.;
    /// Only a wide die on a large board with many snakes comes near it.
    pub(crate) const SWEEP_WORK: f64 = 3e11;
    pub(crate) const DISTRIBUTION_WORK: f64 = 1e10;
    pub(crate) const TURNS: u64 = 2_000_000;
    /// The most jumps for which the mean without each is found, and the work that this may take.
    pub(crate) const JUMPS_WEIGHED: usize = 2_000;
    pub(crate) const REWORK: f64 = 1e10;
    /// A whole matrix has an entry for each pair of squares.
    pub(crate) const MATRIX_SQUARES: u64 = 2_500;
    pub(crate) const EXACT_SQUARES: u64 = 10_000;
    pub(crate) const EXACT_WORK: f64 = 5e9;
    /// For best play. The dice are counted with the game's own.
    pub(crate) const CHOICE_SQUARES: u64 = 10_000;
    pub(crate) const CHOICE_JUMPS: usize = 2_500;
    pub(crate) const CHOICE_DICE: usize = 32;
    pub(crate) const CHOICE_ROLL: u64 = 100;
    pub(crate) const CHOICE_WORK: f64 = 1e11;
}

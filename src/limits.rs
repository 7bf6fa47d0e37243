//! The sizes that the core accepts, each stated once.

/// Squares on a grid, or on any board whose die has a gap in its faces.
pub(crate) const SQUARES_WITH_ANY_DIE: u64 = 100_000_000;
/// Squares on a board whose die has the faces 1 to m.
pub(crate) const SQUARES: u64 = 1_000_000_000_000_000_000;
/// Squares under a rule about the third roll, which only the plain search plays by.
pub(crate) const SQUARES_WITH_THIRD: u64 = 1_000_000;
/// Jumps given as a list.
pub(crate) const LISTED_JUMPS: usize = 10_000_000;
/// The largest roll.
pub(crate) const ROLL: u64 = 1_000;
/// Squares that cost a turn or give another roll.
pub(crate) const ACTIONS: usize = 10_000;
/// Characters on one square. More could not be read on a printed sheet.
pub(crate) const LABEL: usize = 60;
/// Characters in the answer to one label.
pub(crate) const ANSWER: usize = 200;
/// Squares that a list is repeated over. No larger board can be drawn.
pub(crate) const FILLED_SQUARES: u64 = 2_500;
/// Players at one board.
pub(crate) const PLAYERS: usize = 1_000;

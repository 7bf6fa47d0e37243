//! The chain's linear equations, whose solutions are the means.
//!
//! Start with `model`. It uses a `sweep` to reduce the board to the squares that a roll can go back
//! to, and `dense` to solve for those. `rewards` are what it can sum, and `visits` is the same
//! system transposed. `mixtures` and `vectors` are arithmetic.

mod dense;
mod mixtures;
pub(super) mod model;
mod rewards;
pub(super) mod sweep;
pub(super) mod vectors;
mod visits;

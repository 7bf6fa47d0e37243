//! What a solution is tried on.
//!
//! Start with `judge`, which says which boards each site allows. `suite` is the order in which they
//! are tried, `generate` makes them, and `grid` is the form that they all have.

pub(crate) mod generate;
pub(crate) mod grid;
pub(crate) mod judge;
pub(super) mod suite;

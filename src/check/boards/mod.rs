//! What a solution is tried on.
//!
//! Start with `judge`, which says which boards each site allows. `suite` is the order in which they
//! are tried, `generate` makes them, and `grid` is the form that they all have. `idle` gets a simple
//! board past a judge that demands jumps.

pub(crate) mod generate;
pub(crate) mod grid;
mod idle;
pub(crate) mod judge;
pub(super) mod suite;

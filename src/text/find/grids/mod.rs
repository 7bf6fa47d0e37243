//! Grids among the statements. Start at `brackets.rs` for one in brackets, whose rows `nested.rs`
//! reads, or at `rows.rs` for bare rows, with their `cells.rs` and what a `sheet.rs` puts round them.

pub(super) mod brackets;
pub(super) mod cells;
pub(crate) mod nested;
mod rows;
mod sheet;

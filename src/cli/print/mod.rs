//! Results laid out for a terminal, and as CSV.

pub mod board;
pub mod claim;
pub mod csv;
pub mod odds;
pub mod search;

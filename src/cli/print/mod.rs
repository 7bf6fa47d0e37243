//! Results laid out for a terminal, and as CSV.

pub(super) mod board;
pub(super) mod claim;
pub(super) mod csv;
pub(super) mod odds;
pub(super) mod search;

//! Results laid out for a terminal, and as CSV.

pub(super) mod claim;
pub(super) mod csv;
pub(super) mod odds;

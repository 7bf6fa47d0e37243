//! A file or a folder for each command: its flags, and what it does with them. `solve` is the simplest.

pub(super) mod analyze;
pub(super) mod check;
pub(super) mod convert;
pub(super) mod design;
pub(super) mod explain;
pub(super) mod generate;
pub(super) mod learn;
pub(super) mod show;
pub(super) mod solve;

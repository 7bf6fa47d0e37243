//! The Check tab: the page as the host of an examination.
//!
//! Start with `checking`, for one solution, or `grading`, for a class. `host` turns their builds and runs
//! into orders for workers, with `long` for C++ and `neighbours` for a student's other files.

pub(super) mod checking;
pub(super) mod grading;
pub(super) mod host;
pub(super) mod long;
pub(super) mod neighbours;

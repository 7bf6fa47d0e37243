//! The Design tab.
//!
//! Start with `ordering`, which makes a board. `editing` and `labelling` change one, `drawing` and `odds`
//! show it, and `printing` gives the pack.

pub(super) mod drawing;
pub(super) mod editing;
pub(super) mod labelling;
pub(super) mod odds;
pub(super) mod ordering;
pub(super) mod printing;

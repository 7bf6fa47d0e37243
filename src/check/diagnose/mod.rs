//! Why a solution fails, told from its answers alone.
//!
//! Start with `steps`, which finds the first idea that goes wrong. `mistakes` holds a model of each
//! known mistake, and `naming` compares the solution with those. `timeouts` names the two that give
//! no wrong answer, and `claim` asks which would give an answer that somebody claims.

pub(crate) mod claim;
pub(crate) mod mistakes;
pub(super) mod naming;
pub(super) mod steps;
pub(super) mod timeouts;

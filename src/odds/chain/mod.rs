//! A game as a Markov chain, before anything is solved.
//!
//! Start with `markov`, which says where each roll leads. `plain` and `turns` are its two special
//! kinds of roll, and `fates` finds the squares that can finish or be trapped.

pub(super) mod fates;
pub(super) mod markov;
mod plain;
pub(super) mod turns;

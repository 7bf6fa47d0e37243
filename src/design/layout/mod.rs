//! Jumps as they lie on the paper: `space.rs` says where one may go, and `looks.rs` how well it
//! looks there. Neither knows how long a game lasts.

pub(super) mod looks;
pub(super) mod space;

//! From a user's file to the text that a host builds, and from a compiler's errors back to that file.
//!
//! Start with `recipe`, which leaves out what would not build here. `adapt` fits the rest to its
//! language's harness, `batch` builds many edited copies at once, and `compiler` reads the errors.

mod adapt;
pub(crate) mod batch;
pub(crate) mod compiler;
pub(crate) mod recipe;

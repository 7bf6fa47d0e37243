//! From text to statements, in no particular language. Start at `parser.rs`, which makes trees of
//! brackets from the tokens of `token.rs`.

mod comment;
pub(super) mod parser;
mod quote;
pub(super) mod token;
pub(super) mod tree;

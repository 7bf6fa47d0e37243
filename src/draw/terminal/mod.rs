//! Boards, searches and reports laid out in characters, for a terminal or a file of text.

pub(crate) mod board;
pub(crate) mod report;
pub(crate) mod search;

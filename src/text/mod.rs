//! Reading boards as people paste them, and writing board files.
//!
//! The way in is [`Reader`]. It hands a board file or a judge's input to a reader of their own. Any
//! other text is parsed into statements, in which grids and lists are found and then weighed.
//!
//! ```
//! use ladders::text::{self, Options};
//!
//! let entry = text::read("Input: board = [[-1,-1],[-1,3]]", &Options::default())?;
//! assert_eq!(entry.game.min_moves(), Some(1));
//!
//! let entry = text::read("ladders = {4: 14}; snakes = {97: 7}", &Options::default())?;
//! assert!(entry.notes[0].to_string().contains("100 squares are assumed"));
//! assert!(text::to_toml(&entry.game, None)?.contains("snakes = [[97, 7]]"));
//!
//! let error = text::read("[[-1,-1],\n [-1, 7]]", &Options::default()).unwrap_err();
//! assert_eq!((error.line(), error.column()), (Some(2), Some(7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod builtin;
mod detect;
mod draft;
mod error;
mod file;
mod find;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod grid;
mod judges;
mod labels;
mod name;
pub(crate) mod notebook;
mod number;
mod options;
mod parse;
mod paste;
mod policy;
mod reader;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod write;

pub use error::ReadError;
pub use labels::{ListFormat, ListRead, read_labels};
pub use options::{Format, Options};
use reader::Setup;
pub use reader::{Entry, Reader};
pub(crate) use source::BOARD_TEXT;
pub use write::to_toml;

/// The one board of a paste, or the built-in board of this name: `example`, `classic` or
/// `classic-48`. [`Reader`] reads several, and from a stream.
///
/// # Errors
/// The text holds no board, more than one, or a faulty one.
pub fn read(text: &str, options: &Options) -> Result<Entry, ReadError> {
    Reader::of_text(text, options)?.only()
}

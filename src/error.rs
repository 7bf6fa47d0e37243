//! The library's one error type.

use std::fmt;

use crate::Message;

/// Why a board, a die, a game or a request was refused.
///
/// Its text says what is wrong and what would be right. Programs should match on [`Error::kind`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: Message,
    cell: Option<(usize, usize)>,
    square: Option<u64>,
}

/// The sort of fault that an [`Error`] reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The board has no squares or no columns.
    Empty,
    /// A row's length differs from the number of rows.
    NotSquare,
    /// A cell, or an end of a jump, is not a square of the board.
    OffBoard,
    /// One square has two different jumps.
    ConflictingJumps,
    /// Jumps are chained, and some lead round in a circle.
    Cycle,
    /// The die cannot be rolled.
    InvalidDie,
    /// The rules contradict each other or the die.
    InvalidRules,
    /// The board, the die or the work is past a limit.
    TooLarge,
    /// The die has no such face, or the game is over.
    InvalidRoll,
    /// What was asked cannot be done, whatever the limits.
    InvalidRequest,
    /// A [`Watch`](crate::Watch) stopped the work.
    Stopped,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        let message = message.into();
        Self(Box::new(Details { kind, message, cell: None, square: None }))
    }

    pub(crate) fn in_cell(mut self, row: usize, column: usize) -> Self {
        self.0.cell = Some((row, column));
        self
    }

    pub(crate) fn on_square(mut self, square: u64) -> Self {
        self.0.square = Some(square);
        self
    }

    /// The sort of fault.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The error's text, with its advice as data.
    pub fn message(&self) -> &Message {
        &self.0.message
    }

    /// The grid cell at fault as `(row, column)`, counted from 0 at the top left.
    ///
    /// In a row of the wrong length it is the first cell that is missing or in excess.
    pub fn cell(&self) -> Option<(usize, usize)> {
        self.0.cell
    }

    /// The square on which the jump at fault starts.
    pub fn square(&self) -> Option<u64> {
        self.0.square
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.message.fmt(f)
    }
}

impl std::error::Error for Error {}

//! The ways in which a command ends badly, and their exit statuses.

use std::io;

use super::flags::worded;
use crate::Error;
use crate::design::DesignError;
use crate::text::ReadError;

pub(super) enum Failure {
    /// Status 1: the solution or the claim is wrong, and the output has said so.
    Wrong,
    /// Status 2: bad input or usage.
    Input(String),
    /// Status 3: the tool could not do its work.
    Tool(String),
    /// Status 0: whoever read the output has gone.
    PipeClosed,
}

pub(super) type Fallible<T = ()> = Result<T, Failure>;

impl Failure {
    pub(super) fn input(message: impl ToString) -> Self {
        Self::Input(message.to_string())
    }

    pub(super) fn status(&self) -> u8 {
        match self {
            Self::PipeClosed => 0,
            Self::Wrong => 1,
            Self::Input(_) => 2,
            Self::Tool(_) => 3,
        }
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Input(worded(&error.message()))
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(worded(error.message()))
    }
}

impl From<DesignError> for Failure {
    fn from(error: DesignError) -> Self {
        match error {
            DesignError::Refused(error) => error.into(),
            DesignError::Unreached(_) => Self::Tool(worded(error.message())),
        }
    }
}

/// An error in writing to standard output.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Tool(format!("cannot write the output: {error}")),
        }
    }
}

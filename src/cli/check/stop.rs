//! Why a solution gets no verdict on any board.

use std::io;

use crate::check::Response;
use crate::check::reply::{Refusal, Uncallable};

#[derive(Debug)]
pub enum Stop {
    /// The solution does not compile. Holds the compiler's words.
    Broken(String),
    /// It passed a limit while it was loaded, before any board.
    Stuck(Response),
    Uncallable(Uncallable),
    /// The user's input is at fault.
    Input(String),
    /// A tool is missing, or failed.
    Tool(String),
    Interrupted,
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Broken(words) => Self::Broken(words),
            Refusal::Uncallable(reason) => Self::Uncallable(reason),
        }
    }
}

impl From<Uncallable> for Stop {
    fn from(reason: Uncallable) -> Self {
        Self::Uncallable(reason)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Tool(format!("cannot run the solution: {error}"))
    }
}

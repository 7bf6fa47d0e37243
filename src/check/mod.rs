//! Finding a smallest board that somebody's solution gets wrong.

mod child;
mod family;
mod hunt;
pub mod language;
mod naming;
mod runner;
mod shrink;
mod suite;
#[cfg(test)]
mod tests;
mod transcript;

use std::time::Duration;

use crate::cells::Cells;
pub use child::Interrupts;
pub use hunt::{Counterexample, Report, hunt};
pub use runner::{Limits, Runner};
pub use suite::Suite;

/// What a solution did with one board.
#[derive(Debug, Clone, PartialEq)]
pub enum Response {
    Answer(i64),
    /// It returned something that is no integer.
    NotInteger(String),
    TimeLimit,
    MemoryLimit,
    /// It crashed or exited, in this way.
    Crash(String),
}

impl Response {
    /// The verdict, if it is not the right answer.
    pub fn verdict(&self) -> &'static str {
        match self {
            Self::Answer(_) | Self::NotInteger(_) => "wrong_answer",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::Crash(_) => "runtime_error",
        }
    }

    fn ran_away(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

#[derive(Debug, Clone)]
pub struct Trial {
    pub response: Response,
    /// What it printed, a stack trace included.
    pub printed: String,
    pub took: Duration,
}

/// Why checking cannot go on.
#[derive(Debug)]
pub enum Stop {
    /// The solution does not compile or has no function to call. Holds the compiler's words.
    Broken(String),
    /// The user's input is at fault.
    Input(String),
    /// A tool is missing, or failed.
    Tool(String),
    Interrupted,
}

impl From<std::io::Error> for Stop {
    fn from(error: std::io::Error) -> Self {
        Self::Tool(format!("cannot run the solution: {error}"))
    }
}

/// Something that answers boards: a process, or in the tests a model.
pub trait Solution {
    fn run(&mut self, board: &Cells, time_limit: Duration) -> Result<Trial, Stop>;

    /// Makes the next board the first of a new process. `in_detail` asks for a full stack trace.
    fn restart(&mut self, in_detail: bool);

    /// Whether one process serves many boards, so that a run is cheap and can leave state behind.
    fn is_resident(&self) -> bool;
}

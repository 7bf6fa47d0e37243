//! Why one toolchain did not work. Another may yet.

use std::io;

use crate::check::examination::Stop;
use crate::check::examination::building::compiler;

pub(super) enum ToolchainError {
    NotInstalled(&'static str),
    /// A tool failed, for this reason.
    Failed(String),
    Refused {
        tool: &'static str,
        stderr: String,
    },
    Stop(Stop),
}

impl<T: Into<Stop>> From<T> for ToolchainError {
    fn from(stop: T) -> Self {
        Self::Stop(stop.into())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Tool(format!("cannot run the solution: {error}"))
    }
}

impl ToolchainError {
    pub(super) fn failed(tool: &str, printed: &str) -> Self {
        Self::Failed(format!("`{tool}` does not work here: {}", compiler::gist(printed)))
    }
}

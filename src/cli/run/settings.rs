//! What the user has chosen for a build, and what follows from that.

use std::path::{Path, PathBuf};

use super::error::ToolchainError;
use super::toolchain::{self, Options, Runtime};
use crate::check::boards::judge::Judge;
use crate::check::examination::{Job, Stop};
use crate::class::neighbours::Beside;

#[derive(Clone)]
pub(crate) struct Settings {
    pub(crate) megabytes: u64,
    pub(crate) is_confined: bool,
    /// How many runs of a whole program may go on at once.
    pub(crate) workers: usize,
    /// The folder that the solution came from.
    pub(crate) home: PathBuf,
    /// The files that are within its reach.
    pub(crate) beside: Beside,
    /// Where it finds copies of those, unless it is to use them where they lie.
    pub(crate) copies: Option<PathBuf>,
    /// The names and texts of other files that are compiled with it.
    pub(crate) companions: Vec<(String, String)>,
}

impl Settings {
    /// The copy of a solution's own folder, as its compiler and its process see it.
    pub(crate) fn copy_of(beside: &Beside) -> PathBuf {
        format!("../beside/{}", beside.folder).trim_end_matches('/').into()
    }

    /// Where a solution's own imports are, as its compiler and its process see it.
    pub(super) fn imports(&self) -> &Path {
        self.copies.as_ref().unwrap_or(&self.home)
    }

    pub(super) fn runtime(&self, job: &Job) -> Runtime {
        let (is_program, is_for_leetcode) = (job.entry.is_none(), job.judge == Judge::LeetCode);
        let options = Options {
            is_program,
            is_for_leetcode,
            is_in_older_dialect: job.is_in_older_dialect,
            megabytes: self.megabytes,
            home: self.imports(),
        };
        toolchain::runtime(job.language, options)
    }

    /// The end of a job, with advice on the tools that its language needs.
    pub(super) fn stop_for(&self, error: ToolchainError, job: &Job) -> Stop {
        let (name, needs) = (&job.name, self.runtime(job).needs);
        let or_else =
            if self.is_confined { "; if that is installed, try --no-sandbox" } else { "" };
        match error {
            ToolchainError::Stop(stop) => stop,
            ToolchainError::Refused { stderr, .. } => Stop::CompileError(stderr),
            ToolchainError::NotInstalled(tool) => {
                Stop::Tool(format!("checking {name} needs `{tool}` on the PATH; install {needs}"))
            }
            ToolchainError::Failed(why) => Stop::Tool(format!(
                "{name} was not checked, since {why}\nhelp: checking it needs {needs}{or_else}"
            )),
        }
    }
}

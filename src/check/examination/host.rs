//! What an examination asks of whoever builds and runs code: the command, or the page.

use std::time::Duration;

use super::Stop;
use super::building::batch::Batch;
use crate::check::boards::judge::Judge;
use crate::check::code::EntryPoint;
use crate::check::{Language, Response};

/// A text that is to be built.
#[derive(Clone)]
pub(crate) struct Job {
    pub(crate) language: Language,
    /// The user's name for the file.
    pub(crate) name: String,
    pub(crate) judge: Judge,
    /// The function to call. A whole program has none.
    pub(crate) entry: Option<EntryPoint>,
    /// The user's text, less what is left out. Its lines have kept their numbers.
    pub(crate) text: String,
    /// Whether it is built as C++17, or in Rust's edition 2021.
    pub(crate) is_in_older_dialect: bool,
    /// Whether it logs its run, so that far more of what it prints must be kept.
    pub(crate) is_recorded: bool,
}

impl Job {
    /// The function as a harness is told it, such as `Solution.snakesAndLadders`. It is empty for a
    /// whole program.
    pub(crate) fn function(&self) -> String {
        let Some(entry) = &self.entry else { return String::new() };
        let name = if entry.name.is_empty() { "default" } else { &entry.name };
        entry.owners.iter().map(|owner| format!("{owner}.")).collect::<String>() + name
    }
}

pub(crate) enum Build<'a> {
    /// With the first toolchain that works. The others use that one again.
    First(&'a Job),
    Again(&'a Job),
    /// With every check that the compiler has, however slow.
    InDetail(&'a Job),
    /// Edited copies that count their steps, to be run in one process. A compile error holds the
    /// compiler's own words.
    Batch {
        batch: &'a Batch,
        keeps_sanitizer: bool,
    },
}

pub(crate) enum Request {
    /// Start anew, and load the solution. With `in_detail`, its output may be shown.
    Load { in_detail: bool },
    /// Call what is loaded. The line is the number of arguments, and for each its depth, its rows
    /// and columns, and its numbers.
    Call { line: String, candidate: Option<Candidate> },
    /// Run a whole program on this input. With `may_use_files` it may read `input.txt` and write
    /// `output.txt` instead, as no judge allows.
    Program { input: String, in_detail: bool, may_use_files: bool },
}

/// Which copy of a batch is called.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) index: usize,
    pub(crate) steps: u64,
    /// Whether it is to be loaded anew.
    pub(crate) is_fresh: bool,
}

/// What came of a request.
pub(crate) struct Ran {
    pub(crate) ending: Ending,
    pub(crate) printed: String,
    /// All that a judge would be given of a whole program that has ended well.
    pub(crate) output: String,
    /// The time that counts against a limit.
    pub(crate) took: Duration,
}

impl Ran {
    pub(crate) fn new(ending: Ending, printed: String, took: Duration) -> Self {
        Self { ending, printed, output: String::new(), took }
    }

    /// A reply that needs no run.
    pub(crate) fn reply(reply: &str) -> Self {
        Self::new(Ending::Reply(reply.into()), String::new(), Duration::ZERO)
    }

    pub(crate) fn is_ready(&self) -> bool {
        matches!(&self.ending, Ending::Reply(reply) if reply == "ready")
    }
}

pub(crate) enum Ending {
    /// A [reply](super::reply) of the harness.
    Reply(String),
    /// It has gone without one. The words say how.
    Exit(String),
    Limit(Response),
}

pub(crate) trait Host {
    /// What has been built.
    type Program;

    async fn build(&mut self, build: Build<'_>) -> Result<Self::Program, Stop>;

    async fn run(
        &mut self,
        program: &mut Self::Program,
        request: Request,
        time_limit: Duration,
    ) -> Result<Ran, Stop>;

    /// It is told which inputs a whole program will get for as long as its answers are right, and may
    /// run those early.
    fn expect(&mut self, _program: &mut Self::Program, _inputs: Vec<String>) {}

    /// It is told what is being done.
    fn progress(&mut self, stage: &str);

    /// The time since some fixed moment.
    fn clock(&self) -> Duration;
}

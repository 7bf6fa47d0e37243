//! The command as the host of an examination: it builds and runs with this machine's tools.

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use super::batch;
use super::build::{self, ANSWERS, Built, Input, Process, Purpose};
use super::error::ToolchainError;
use super::process::temporary_folder;
use super::process::{Child, Event, Launch, Waited};
use super::program::{Lookahead, answer_of};
use super::settings::Settings;
use crate::check::examination::{self, Build, Ending, Host, Job, Ran, Request, Stop};
use crate::printable::printable;

/// The library's debug mode is too slow for a whole suite, so it is kept for one board.
const IN_DETAIL: &str = "-O0 -D_GLIBCXX_DEBUG";

pub(crate) struct Machine<'a> {
    settings: Settings,
    progress: &'a (dyn Fn(&str) + Sync),
    /// The place of the toolchain that last worked.
    toolchain: usize,
    began: Instant,
}

pub(crate) enum Program {
    Built(Box<Running>),
    /// The user's own command, which runs with the user's own rights.
    Command(Vec<OsString>),
}

/// A build, and what is under way in it. The process ends before the build's folder is removed.
pub(crate) struct Running {
    /// The one whose function is called.
    process: Option<Process>,
    lookahead: Lookahead,
    built: Built,
}

impl From<Built> for Program {
    fn from(built: Built) -> Self {
        Self::Built(Box::new(Running { process: None, lookahead: Lookahead::default(), built }))
    }
}

impl<'a> Machine<'a> {
    pub(crate) fn new(settings: Settings, progress: &'a (dyn Fn(&str) + Sync)) -> Self {
        Self { settings, progress, toolchain: 0, began: Instant::now() }
    }

    /// A solution that does not build alone is tried with the files beside it.
    fn build_first(&mut self, job: &Job) -> Result<Program, Stop> {
        self.settings.companions.clear();
        let mut outcome = build::first(job, &self.settings);
        if let Err(Stop::CompileError(_) | Stop::Uncallable(_)) = outcome {
            self.settings.companions = self.settings.beside.companions(job);
        }
        if !self.settings.companions.is_empty() {
            outcome = match build::first(job, &self.settings) {
                // The fault is in one of those, which the solution may have nothing to do with.
                Err(Stop::Tool(_)) => outcome,
                second => second,
            };
        }
        let (built, place) = outcome?;
        self.toolchain = place;
        Ok(built.into())
    }

    fn run_built(
        &self,
        Running { process, lookahead, built }: &mut Running,
        request: Request,
        time_limit: Duration,
    ) -> Result<Ran, ToolchainError> {
        let line = match request {
            Request::Program { input, in_detail, may_use_files } => {
                let input = Input { text: &input, may_use_files };
                return lookahead.run(built, input, in_detail, time_limit, self.settings.workers);
            }
            Request::Load { in_detail } => {
                *process = None;
                *process = Some(match in_detail {
                    true => built.start(Purpose::Function, true)?,
                    false => built.spare_or_new(Purpose::Function)?,
                });
                String::new()
            }
            Request::Call { line, candidate: None } => line + "\n",
            Request::Call { line, candidate: Some(copy) } => {
                examination::building::batch::call(copy, &line) + "\n"
            }
        };
        let child = &mut process.as_mut().expect("a call comes after a load").child;
        child.send(&line);
        Ok(child.wait(time_limit)?.into())
    }

    fn run_command(
        &self,
        words: &[OsString],
        input: Input,
        time_limit: Duration,
    ) -> Result<Ran, Stop> {
        let folder = temporary_folder()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env("OUTPUT_PATH", folder.path().join(ANSWERS));
        let launch = Launch {
            input: Some(input.save(&folder)?),
            keeps_errors_apart: true,
            memory_limit: Some(self.settings.megabytes << 20),
            ..Launch::default()
        };
        let child = Child::spawn(command, launch).map_err(|error| {
            let name = printable(&words[0].to_string_lossy());
            Stop::Tool(format!(
                "cannot run {name}: {error}; install it, or give its path, such as ./{name}"
            ))
        })?;
        answer_of(&mut Process { child, folder }, input, time_limit)
    }
}

impl Host for Machine<'_> {
    type Program = Program;

    async fn build(&mut self, build: Build<'_>) -> Result<Program, Stop> {
        let settings = &self.settings;
        let last = |job| settings.runtime(job).toolchains.swap_remove(self.toolchain);
        let (job, built) = match build {
            Build::First(job) => return self.build_first(job),
            Build::Again(job) => (job, Built::new(job, &last(job), settings)),
            Build::InDetail(job) => {
                let mut toolchain = last(job);
                toolchain.compile =
                    toolchain.compile.into_iter().map(|line| line.then(IN_DETAIL)).collect();
                (job, Built::new(job, &toolchain, settings))
            }
            Build::Batch { batch, keeps_sanitizer } => {
                (&batch.first, batch::build(batch, &last(&batch.first), keeps_sanitizer, settings))
            }
        };
        Ok(built.map_err(|error| settings.stop_for(error, job))?.into())
    }

    async fn run(
        &mut self,
        program: &mut Program,
        request: Request,
        time_limit: Duration,
    ) -> Result<Ran, Stop> {
        match (program, request) {
            (Program::Built(running), request) => {
                let ran = self.run_built(running, request, time_limit);
                let built = &running.built;
                let ran = ran.map_err(|error| self.settings.stop_for(error, &built.job))?;
                Ok(Ran { printed: built.workspace.relative(ran.printed), ..ran })
            }
            (Program::Command(words), Request::Program { input, may_use_files, .. }) => {
                self.run_command(words, Input { text: &input, may_use_files }, time_limit)
            }
            (Program::Command(_), _) => unreachable!("a command has no function to load or call"),
        }
    }

    /// The user's own command works in the user's folder, where two runs might meet.
    fn expect(&mut self, program: &mut Program, inputs: Vec<String>) {
        if let Program::Built(running) = program {
            running.lookahead.expect(inputs);
        }
    }

    fn progress(&mut self, stage: &str) {
        (self.progress)(stage);
    }

    fn clock(&self) -> Duration {
        self.began.elapsed()
    }
}

impl From<Waited> for Ran {
    fn from(Waited { event, printed, took }: Waited) -> Self {
        let ending = match event {
            Event::Reply(reply) => Ending::Reply(reply),
            Event::Limit(response) => Ending::Limit(response),
            Event::Exit(status) => Ending::Exit(match status.code() {
                Some(0) => "it exited without returning an answer".into(),
                Some(code) => format!("it ended with status {code}"),
                None => format!("it crashed with {status}"),
            }),
        };
        Self::new(ending, printed, took)
    }
}

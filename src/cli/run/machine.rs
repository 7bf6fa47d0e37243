//! The command as the host of an examination: it builds and runs with this machine's tools.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::build::{self, ANSWERS, Built, Input, Process};
use super::process::temporary_folder;
use super::process::{Child, Event, Launch, Waited};
use super::settings::Settings;
use super::{answer, batch};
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
    Built(Box<Built>),
    /// The user's own command, which runs with the user's own rights.
    Command(Vec<OsString>),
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
        Ok(Program::Built(Box::new(built)))
    }

    fn start(&self, built: &Built, input: Option<Input>, in_detail: bool) -> Result<Process, Stop> {
        built.start(input, in_detail).map_err(|error| self.settings.stop_for(error, &built.job))
    }

    fn run_built(
        &self,
        built: &mut Built,
        request: Request,
        time_limit: Duration,
    ) -> Result<Ran, Stop> {
        let line = match request {
            Request::Program { input, in_detail, may_use_files } => {
                let input = Input { text: &input, may_use_files };
                return answer_of(self.start(built, Some(input), in_detail)?, input, time_limit);
            }
            Request::Load { in_detail } => {
                built.process = built.spare.take().filter(|_| !in_detail);
                if built.process.is_none() {
                    built.process = Some(self.start(built, None, in_detail)?);
                }
                String::new()
            }
            Request::Call { line, candidate: None } => line + "\n",
            Request::Call { line, candidate: Some(copy) } => {
                examination::building::batch::call(copy, &line) + "\n"
            }
        };
        let child = &mut built.process.as_mut().expect("a call comes after a load").child;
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
            input: Some(build::input_file(&folder, input)?),
            memory_limit: Some(self.settings.megabytes << 20),
            ..Launch::default()
        };
        let child = Child::spawn(command, launch).map_err(|error| {
            let name = printable(&words[0].to_string_lossy());
            Stop::Tool(format!(
                "cannot run {name}: {error}; install it, or give its path, such as ./{name}"
            ))
        })?;
        answer_of(Process { child, folder }, input, time_limit)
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
        Ok(Program::Built(Box::new(built.map_err(|error| settings.stop_for(error, job))?)))
    }

    async fn run(
        &mut self,
        program: &mut Program,
        request: Request,
        time_limit: Duration,
    ) -> Result<Ran, Stop> {
        match (program, request) {
            (Program::Built(built), request) => {
                let ran = self.run_built(built, request, time_limit)?;
                Ok(Ran { printed: built.workspace.relative(ran.printed), ..ran })
            }
            (Program::Command(words), Request::Program { input, may_use_files, .. }) => {
                self.run_command(words, Input { text: &input, may_use_files }, time_limit)
            }
            (Program::Command(_), _) => unreachable!("a command has no function to load or call"),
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

/// A whole program's answer is in the file that it was told of, or else is printed. One that prints
/// nothing may have sent its output to `output.txt`.
fn answer_of(mut process: Process, input: Input, time_limit: Duration) -> Result<Ran, Stop> {
    let Waited { mut event, mut printed, took } = process.child.wait(time_limit)?;
    process.child.end();
    let errors = process.child.errors();
    let mut output = String::new();
    if matches!(event, Event::Exit(status) if status.success()) {
        let written = |name| written(&process.folder.path().join(name));
        let in_file = written(ANSWERS).or_else(|| {
            written("output.txt").filter(|_| printed.is_empty() && input.may_use_files)
        });
        output = in_file.clone().unwrap_or_else(|| printed.clone());
        let found = answer::read(&output);
        if in_file.is_none() {
            printed = found.rest;
        }
        event = Event::Reply(format!("answer {}", found.answer));
    }
    // An error comes last. A harness tells of one on standard output, and a runtime on standard error.
    let has_thrown = output.is_empty() && matches!(event, Event::Reply(_));
    let streams = if has_thrown { [errors, printed] } else { [printed, errors] };
    let printed = streams.join("\n").trim().to_owned();
    Ok(Ran { output, ..Waited { event, printed, took }.into() })
}

/// We read it with our own rights, so it must be a small plain file, and no link or pipe.
fn written(path: &Path) -> Option<String> {
    const LARGEST: u64 = 1 << 24;
    fs::symlink_metadata(path).ok().filter(|file| file.is_file() && file.len() < LARGEST)?;
    fs::read_to_string(path).ok().filter(|text| !text.trim().is_empty())
}

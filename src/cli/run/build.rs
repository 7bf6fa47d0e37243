//! Building a solution with the first toolchain that works. No fault is laid on the code until the
//! toolchain has passed a smoke test.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempDir;

use super::error::ToolchainError;
use super::process::{Child, Event, Launch};
use super::settings::Settings;
use super::toolchain::{BUILT, Toolchain};
use super::workspace::Workspace;
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::Code;
use crate::check::examination::building::compiler;
use crate::check::examination::{Job, Stop};
use crate::check::replay::LONGEST_RECORD;

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The time that a runtime may take to start.
const START_UP: Duration = Duration::from_secs(20);
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=4:print_legend=0:print_stacktrace=1";
/// A whole program's input, under the name that many read when they are away from the judge.
const INPUT: &str = "input.txt";
/// The file that HackerRank's programs are told to write their answers to.
pub(super) const ANSWERS: &str = "ladders-answers.txt";

/// The toolchains that have passed their smoke test, by language and place.
static SOUND: Mutex<Vec<(Language, usize)>> = Mutex::new(Vec::new());

/// A solution that is ready to run. Its processes end before its folder is removed.
pub(crate) struct Built {
    /// The one that is called.
    pub(super) process: Option<Process>,
    /// The one that proved the toolchain, kept for the first board.
    pub(super) spare: Option<Process>,
    pub(super) workspace: Workspace,
    pub(super) job: Job,
    memory_limit: u64,
    home: std::path::PathBuf,
    pub(super) is_batch: bool,
}

/// What a whole program is given.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) may_use_files: bool,
}

pub(super) struct Process {
    pub(super) child: Child,
    pub(super) folder: TempDir,
}

/// The build, and the place of the toolchain that made it.
pub(super) fn first(job: &Job, settings: &Settings) -> Result<(Built, usize), Stop> {
    let toolchains = settings.runtime(job).toolchains;
    let mut errors = Vec::new();
    for (place, toolchain) in toolchains.iter().enumerate() {
        match Built::new(job, toolchain, settings) {
            Ok(built) => return Ok((built, place)),
            Err(ToolchainError::Stop(stop)) => return Err(stop),
            Err(ToolchainError::Refused { tool, stderr }) => match compiler::fault(&stderr, job) {
                Some(fault) if is_sound(job, place, settings)? => return Err(fault),
                _ => errors.push(ToolchainError::failed(tool, &stderr)),
            },
            Err(error) => errors.push(error),
        }
    }
    // A tool that fails says more than one that is missing.
    let first =
        errors.into_iter().min_by_key(|error| matches!(error, ToolchainError::NotInstalled(_)));
    Err(settings.stop_for(first.unwrap_or(ToolchainError::NotInstalled("dotnet")), job))
}

/// Whether the toolchain at this place builds and starts the language's own right solution.
fn is_sound(job: &Job, place: usize, settings: &Settings) -> Result<bool, Stop> {
    let language = job.language;
    if SOUND.lock().is_ok_and(|sound| sound.contains(&(language, place))) {
        return Ok(true);
    }
    let text = language.facts().solution;
    let entry = Code::read(text, language).entry(Judge::LeetCode);
    let test = Job { text: text.into(), entry, ..job.clone() };
    let toolchain = &settings.runtime(&test).toolchains[place];
    match Built::new(&Job { judge: Default::default(), ..test }, toolchain, settings) {
        Err(ToolchainError::Stop(stop)) => Err(stop),
        Err(_) => Ok(false),
        Ok(_) => {
            SOUND.lock().iter_mut().for_each(|sound| sound.push((language, place)));
            Ok(true)
        }
    }
}

impl Built {
    pub(super) fn new(
        job: &Job,
        toolchain: &Toolchain,
        settings: &Settings,
    ) -> Result<Self, ToolchainError> {
        let mut built = Self::unfinished(job, toolchain, settings)?;
        built.workspace.write(job.language.facts().file, &job.source())?;
        built.compile()?;
        if job.entry.is_some() {
            built.spare = Some(built.start(None, false)?);
        } else if toolchain.run.tool != BUILT {
            built.start(Some(Input { text: "", may_use_files: false }), false)?;
        }
        Ok(built)
    }

    /// The harness in a new folder, with nothing compiled.
    pub(super) fn unfinished(
        job: &Job,
        toolchain: &Toolchain,
        settings: &Settings,
    ) -> Result<Self, ToolchainError> {
        let runtime = settings.runtime(job);
        let workspace = Workspace::new(job, toolchain, settings)?;
        for (name, text) in runtime.harness {
            workspace.write(name, text)?;
        }
        let memory_limit = (settings.megabytes + runtime.megabytes) << 20;
        let home = settings.imports().into();
        Ok(Self {
            process: None,
            spare: None,
            workspace,
            job: job.clone(),
            memory_limit,
            home,
            is_batch: false,
        })
    }

    pub(super) fn compile(&self) -> Result<(), ToolchainError> {
        for line in &self.workspace.toolchain.compile {
            let (command, launch) = self.workspace.command(line, &self.workspace.folder("build"));
            let tool = line.tool;
            let mut compiler = Child::spawn(command, launch)
                .map_err(|error| ToolchainError::failed(tool, &error.to_string()))?;
            compiler.close_input();
            let waited = compiler.wait(COMPILE_TIME)?;
            return Err(match waited.event {
                Event::Exit(status) if status.success() => continue,
                Event::Exit(_) if waited.printed.contains("No space left") => {
                    ToolchainError::Failed("the disk is full".into())
                }
                Event::Exit(_) => ToolchainError::Refused {
                    tool,
                    stderr: self.workspace.relative(waited.printed),
                },
                _ => {
                    Stop::Tool(format!("{tool} took more than {} seconds", COMPILE_TIME.as_secs()))
                        .into()
                }
            });
        }
        Ok(())
    }

    /// A process in which none of the user's code has run yet, unless it is a native program.
    pub(super) fn start(
        &self,
        input: Option<Input>,
        in_detail: bool,
    ) -> Result<Process, ToolchainError> {
        let line = &self.workspace.toolchain.run;
        let folder = self.workspace.working_folder()?;
        let marker = format!("ladders-{:016x}:", RandomState::new().hash_one(0));
        let (mut command, launch) = self.workspace.command(line, folder.path());
        command.env("LADDERS_MARKER", &marker).env("LADDERS_HOME", &self.home);
        command.env("LADDERS_FUNCTION", self.job.function());
        command.envs(self.is_batch.then_some(("LADDERS_BATCH", "1")));
        command.env("OUTPUT_PATH", folder.path().join(ANSWERS));
        let options = format!("{SANITIZER_OPTIONS}:symbolize={}", u8::from(in_detail));
        command.env("ASAN_OPTIONS", &options).env("UBSAN_OPTIONS", &options);
        let input = input.map(|input| input_file(&folder, input)).transpose()?;
        let kept_whole = if self.job.is_recorded { LONGEST_RECORD } else { 0 };
        let launch = Launch {
            marker: Some(marker),
            input,
            kept_whole,
            memory_limit: Some(self.memory_limit),
            ..launch
        };
        let mut child = Child::spawn(command, launch)
            .map_err(|error| ToolchainError::failed(line.tool, &error.to_string()))?;
        if self.job.entry.is_some() || line.tool != BUILT {
            let waited = child.wait(START_UP)?;
            if !matches!(waited.event, Event::Reply(reply) if reply == "started") {
                return Err(ToolchainError::failed(line.tool, &(waited.printed + &child.errors())));
            }
        }
        Ok(Process { child, folder })
    }
}

/// Input comes from a file, as on a judge, since a program may ask for its size.
pub(super) fn input_file(folder: &TempDir, input: Input) -> io::Result<File> {
    let path = folder.path().join(if input.may_use_files { INPUT } else { "ladders-input" });
    std::fs::write(&path, input.text)?;
    File::open(path)
}

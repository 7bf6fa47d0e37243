//! Building a solution with the first toolchain that works. No fault is laid on the code until the
//! toolchain has passed a smoke test.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Mutex;
use std::time::Duration;

use tempfile::TempDir;

use super::error::ToolchainError;
use super::header;
use super::process::{Child, Event, Launch};
use super::settings::Settings;
use super::toolchain::{BUILT, Toolchain};
use super::workspace::{Access, Workspace};
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::Code;
use crate::check::examination::building::compiler;
use crate::check::examination::{Job, Stop};
use crate::check::replay::LONGEST_RECORD;

/// The time that a runtime may take to start.
const START_UP: Duration = Duration::from_secs(20);
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=4:print_legend=0:print_stacktrace=1";
/// The file that HackerRank's programs are told to write their answers to.
pub(super) const ANSWERS: &str = "ladders-answers.txt";

/// The toolchains that have passed their smoke test, by language and place.
static SOUND: Mutex<Vec<(Language, usize)>> = Mutex::new(Vec::new());

/// A solution that is ready to run. Its processes end before its folder is removed.
pub(crate) struct Built {
    /// Processes in which none of the solution has run: the one that proved the toolchain, and forkers.
    spares: Mutex<Vec<Process>>,
    pub(super) workspace: Workspace,
    pub(super) job: Job,
    memory_limit: u64,
    home: std::path::PathBuf,
    pub(super) is_batch: bool,
    pub(super) can_fork: bool,
}

/// What a process is started for.
#[derive(Clone, Copy)]
pub(super) enum Purpose<'a> {
    /// Its function is called on one board after another.
    Function,
    Program(Input<'a>),
    /// It runs none of the solution itself, but a copy of it runs the whole program on each input.
    Forker,
}

/// What a whole program is given.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub(super) text: &'a str,
    pub(super) may_use_files: bool,
}

impl Input<'_> {
    /// Many programs read `input.txt` when they are away from the judge.
    pub(super) fn file_name(self) -> &'static str {
        if self.may_use_files { "input.txt" } else { "ladders-input" }
    }

    /// Input comes from a file, as on a judge, since a program may ask for its size.
    pub(super) fn save(self, folder: &TempDir) -> io::Result<File> {
        let path = folder.path().join(self.file_name());
        std::fs::write(&path, self.text)?;
        File::open(path)
    }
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
    Err(settings.stop_for(first.expect("each language has a toolchain"), job))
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
        let built = Self::unfinished(job, toolchain, settings)?;
        built.workspace.write(job.language.facts().file, &job.source())?;
        built.compile()?;
        if job.entry.is_some() {
            built.keep(built.start(Purpose::Function, false)?);
        } else if built.can_fork {
            built.keep(built.start(Purpose::Forker, false)?);
        } else if toolchain.run.tool != BUILT {
            built.start(Purpose::Program(Input { text: "", may_use_files: false }), false)?;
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
            spares: Mutex::default(),
            workspace,
            job: job.clone(),
            memory_limit,
            home,
            is_batch: false,
            can_fork: runtime.can_fork,
        })
    }

    pub(super) fn compile(&self) -> Result<(), ToolchainError> {
        let workspace = &self.workspace;
        workspace.toolchain.compile.iter().try_for_each(|line| {
            match header::is_of_use_to(&self.job) {
                true => header::compile_with(line, workspace),
                false => workspace.compile(line, Access::None),
            }
        })
    }

    pub(super) fn keep(&self, spare: Process) {
        if let Ok(mut spares) = self.spares.lock() {
            spares.push(spare);
        }
    }

    pub(super) fn spare_or_new(&self, purpose: Purpose) -> Result<Process, ToolchainError> {
        let spare = self.spares.lock().ok().and_then(|mut spares| spares.pop());
        spare.map_or_else(|| self.start(purpose, false), Ok)
    }

    /// A process in which none of the user's code has run yet, unless it is a native program.
    pub(super) fn start(
        &self,
        purpose: Purpose,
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
        command.envs(matches!(purpose, Purpose::Forker).then_some(("LADDERS_FORKS", "1")));
        let input = match purpose {
            Purpose::Program(input) => Some(input.save(&folder)?),
            Purpose::Function | Purpose::Forker => None,
        };
        let kept_whole = if self.job.is_recorded { LONGEST_RECORD } else { 0 };
        let launch = Launch {
            marker: Some(marker),
            input,
            keeps_errors_apart: self.job.entry.is_none(),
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

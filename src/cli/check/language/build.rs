//! Building a solution in the first way that works. No fault is laid on the code until the
//! toolchain has shown that it is sound.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::ways::{Line, Way};
use super::{Form, Job, faults};
use crate::check::source::{Entry, Source, Syntax};
use crate::cli::check::process::{Child, Event};
use crate::cli::check::stop::Stop;

const COMPILE_TIME: Duration = Duration::from_secs(120);
/// The time that a runtime may take to start.
const START_UP: Duration = Duration::from_secs(20);
/// A compiler may stop at the first import that it cannot find, so each takes a build.
const MOST_RETRIES: usize = 8;
const SANITIZER_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=4:print_legend=0";

/// Where interpreters have said that they are, by the names that they were started under.
static FOUND_AT: LazyLock<Mutex<HashMap<OsString, PathBuf>>> = LazyLock::new(Mutex::default);

/// A solution that is ready to run. Dropping it removes all that was built.
pub struct Built<'a> {
    /// The process that proved the toolchain, kept for the first board. It ends before the folder.
    spare: Option<Child>,
    pub job: Job<'a>,
    pub(super) way: Way,
    folder: TempDir,
}

/// Why one way did not work.
pub(super) enum Setback {
    NotInstalled(String),
    /// A tool failed, for this reason.
    Failed(String),
    /// The compiler refused the code, in these words.
    Refused {
        tool: String,
        words: String,
    },
    Stop(Stop),
}

impl<T: Into<Stop>> From<T> for Setback {
    fn from(stop: T) -> Self {
        Self::Stop(stop.into())
    }
}

pub fn build<'a>(original: &str, job: &Job<'a>) -> Result<Built<'a>, Stop> {
    let language = job.language;
    let text = without_own_tests(original, job);
    let source = Source::new(&text, language.lexicon.syntax);
    let ways = (language.ways)(job);
    let mut missing = Vec::new();
    let mut reason = None;
    for (place, way) in ways.iter().enumerate() {
        match Built::new(&source, job, way) {
            Ok(built) => return Ok(built),
            Err(Setback::Stop(stop)) => return Err(stop),
            Err(Setback::NotInstalled(tool)) => missing.push(tool),
            Err(Setback::Failed(why)) => reason = reason.or(Some(why)),
            Err(Setback::Refused { tool, words }) => {
                match faults::in_source(&words, &source, job) {
                    Some(fault) if is_sound(job, place)? => {
                        let helps =
                            |way: &&Way| way.rescues.iter().any(|word| words.contains(word));
                        let older = ways[place + 1..].iter().find(helps);
                        return with_allowances(original, job, way, words.clone())
                            .or_else(|| Built::new(&source, job, older?).ok())
                            .ok_or(fault);
                    }
                    _ => reason = reason.or(Some(failed(&tool, &words))),
                }
            }
        }
    }
    let (name, needs) = (job.name, language.needs);
    Err(Stop::Tool(match (reason, missing.first()) {
        (Some(why), _) => {
            format!("{name} was not checked, since {why}\nhelp: checking it needs {needs}")
        }
        (None, Some(tool)) => {
            format!("checking {name} needs `{tool}` on the PATH; install {needs}")
        }
        (None, None) => format!("checking {name} needs {needs} on the PATH; install it"),
    }))
}

/// Builds again, for as long as the compiler's words suggest a further allowance.
fn with_allowances<'a>(
    original: &str,
    job: &Job<'a>,
    way: &Way,
    mut words: String,
) -> Option<Built<'a>> {
    let syntax = job.language.lexicon.syntax;
    let mut job = job.clone();
    let mut text = without_own_tests(original, &job);
    for _ in 0..MOST_RETRIES {
        let wider = job.allowances.widened(&words, &Source::new(&text, syntax), &job);
        if wider == job.allowances {
            break;
        }
        job.allowances = wider;
        text = without_own_tests(original, &job);
        match Built::new(&Source::new(&text, syntax), &job, way) {
            Err(Setback::Refused { words: later, .. }) => words = later,
            outcome => return outcome.ok(),
        }
    }
    None
}

/// The job's allowances are made too.
pub(super) fn without_own_tests(text: &str, job: &Job) -> String {
    let syntax = job.language.lexicon.syntax;
    match syntax {
        Syntax::C => {
            let source = Source::new(text, syntax);
            // An edit may have moved the entry's token.
            let entry = job.entry().and_then(|_| Entry::find(&source, job.judge));
            job.allowances.applied(&source.without_own_tests(entry.as_ref()), job)
        }
        // Their harnesses leave the tests out as they load the file.
        Syntax::JavaScript | Syntax::Script => text.into(),
    }
}

/// Whether the way at this place builds and starts code that is known to be good.
fn is_sound(job: &Job, place: usize) -> Result<bool, Stop> {
    let language = job.language;
    let source = Source::new(language.specimen, language.lexicon.syntax);
    let form = Form::Function { entry: None, is_second_reading: false };
    let job = Job { form, ..job.clone() };
    match (language.ways)(&job).get(place).map(|way| Built::new(&source, &job, way)) {
        Some(Err(Setback::Stop(stop))) => Err(stop),
        outcome => Ok(matches!(outcome, Some(Ok(_)))),
    }
}

fn failed(tool: &str, words: &str) -> String {
    format!("`{tool}` does not work here: {}", faults::gist(words))
}

impl<'a> Built<'a> {
    /// The harness and the copy in a new folder, with nothing compiled.
    pub(super) fn unfinished(job: &Job<'a>, way: &Way, copy: &str) -> io::Result<Self> {
        let language = job.language;
        let folder = tempfile::Builder::new().prefix("ladders-").tempdir()?;
        for (name, text) in language.files.iter().chain([&(language.copy, copy)]) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
        Ok(Self { spare: None, job: job.clone(), way: way.clone(), folder })
    }

    /// Another text, built in the way that worked for this one, with more options for the compiler.
    pub fn rebuilt(&self, text: &str, options: &str) -> Result<Self, Stop> {
        let text = without_own_tests(text, &self.job);
        let compile = self.way.compile.iter().map(|line| line.clone().then(options)).collect();
        let way = Way { compile, ..self.way.clone() };
        match Self::new(&Source::new(&text, self.job.language.lexicon.syntax), &self.job, &way) {
            Err(Setback::Refused { words, .. }) => Err(Stop::Broken(words)),
            outcome => outcome.map_err(|setback| self.stop(setback)),
        }
    }

    fn new(source: &Source, job: &Job<'a>, way: &Way) -> Result<Self, Setback> {
        let language = job.language;
        let mut built = Self::unfinished(job, way, &(language.adapt)(source, job))?;
        for line in &way.compile {
            built.compile(line)?;
        }
        if !job.is_program() {
            built.spare = Some(built.spawn(false)?);
        } else if language.hosts_programs {
            built.spawn(false)?;
        }
        Ok(built)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A command whose every stray file lands in the temporary folder.
    fn command(&self, line: &Line) -> Command {
        let local = |word: &OsStr| match word.to_str().and_then(|word| word.strip_prefix("./")) {
            Some(name) => self.folder().join(name).into(),
            None => word.to_owned(),
        };
        let settings = line.settings();
        let program = line.program();
        let found_at = FOUND_AT.lock().ok().and_then(|found| found.get(program).cloned());
        let mut command = Command::new(found_at.map_or_else(|| local(program), OsString::from));
        command.args(&line.0[settings.len() + 1..]).current_dir(self.folder());
        command.envs(settings.iter().map(|(name, value)| (name, local(value.as_ref()))));
        command.env("TMPDIR", self.folder()).env("NO_COLOR", "1").env("RUST_BACKTRACE", "0");
        command
    }

    pub(super) fn compile(&self, line: &Line) -> Result<(), Setback> {
        let tool = line.tool();
        let mut command = self.command(line);
        // Its words are read here, so they must not be translated.
        command.env("LANGUAGE", "en").env("LC_MESSAGES", "C");
        let mut compiler = Child::spawn(command, None, false, u64::MAX)
            .map_err(|error| cannot_start(line, &error))?;
        compiler.close_input();
        let waited = compiler.wait(COMPILE_TIME)?;
        match waited.event {
            Event::Exit(status) if status.success() => Ok(()),
            Event::Exit(_) if waited.printed.contains("No space left") => {
                Err(Setback::Failed("the disk is full".into()))
            }
            Event::Exit(_) => Err(Setback::Refused { tool, words: self.relative(&waited.printed) }),
            _ => {
                let seconds = COMPILE_TIME.as_secs();
                Err(Stop::Tool(format!("{tool} took more than {seconds} seconds")).into())
            }
        }
    }

    /// A process in which none of the user's code has run yet, unless it is a native program.
    pub fn start(&mut self, in_detail: bool) -> Result<Child, Stop> {
        if let Some(child) = self.spare.take().filter(|_| !in_detail) {
            return Ok(child);
        }
        self.spawn(in_detail).map_err(|setback| self.stop(setback))
    }

    /// Why a way that has worked no longer does.
    pub(super) fn stop(&self, setback: Setback) -> Stop {
        match setback {
            Setback::Stop(stop) => stop,
            Setback::Failed(why) => {
                Stop::Tool(format!("{} was not checked, since {why}", self.job.name))
            }
            Setback::NotInstalled(tool) | Setback::Refused { tool, .. } => {
                Stop::Tool(format!("`{tool}` has gone since {} was built", self.job.name))
            }
        }
    }

    fn spawn(&self, in_detail: bool) -> Result<Child, Setback> {
        let Self { job, way, .. } = self;
        let marker = format!("ladders-{:016x}:", RandomState::new().hash_one(0));
        let mut command = self.command(&way.run);
        command.env("LADDERS_MARKER", &marker).env("LADDERS_HOME", job.home);
        command.env("LADDERS_FUNCTION", self.function());
        if matches!(job.form, Form::Function { is_second_reading: true, .. }) {
            command.env("LADDERS_SECOND_READING", "1");
        }
        command.env("OUTPUT_PATH", self.folder().join("output.txt"));
        let symbolize = u8::from(in_detail);
        command.env("ASAN_OPTIONS", format!("{SANITIZER_OPTIONS}:symbolize={symbolize}"));
        let memory_limit = (job.megabytes + job.language.runtime_megabytes) << 20;
        let mut child = Child::spawn(command, Some(marker), job.is_program(), memory_limit)
            .map_err(|error| cannot_start(&way.run, &error))?;
        if job.is_program() && !job.language.hosts_programs {
            return Ok(child);
        }
        let waited = child.wait(START_UP)?;
        match waited.event {
            Event::Reply(reply) if reply.starts_with("started") => {
                let path = reply.strip_prefix("started ").filter(|_| way.run.tool() != "py");
                if let (Some(path), Ok(mut found)) = (path, FOUND_AT.lock()) {
                    found.insert(way.run.program().into(), path.into());
                }
                Ok(child)
            }
            _ => Err(Setback::Failed(failed(&way.run.tool(), &(waited.printed + &child.errors())))),
        }
    }

    fn function(&self) -> &str {
        match &self.job.form {
            Form::Function { entry: Some(entry), .. } => &entry.name,
            Form::Function { entry: None, .. } => {
                Entry::names(self.job.judge).first().unwrap_or(&"solve")
            }
            Form::Program => "",
        }
    }

    fn relative(&self, words: &str) -> String {
        words.replace(&*self.folder().join("").to_string_lossy(), "")
    }

    /// What the solution printed, about the user's file and without our scaffolding.
    pub fn tidy(&self, words: &str) -> String {
        if words.is_empty() {
            return String::new();
        }
        faults::tidy(&self.relative(words), self.job.language, self.job.name)
    }
}

fn cannot_start(line: &Line, error: &io::Error) -> Setback {
    match error.kind() {
        io::ErrorKind::NotFound => Setback::NotInstalled(line.tool()),
        _ => Setback::Failed(format!("`{}` cannot be started: {error}", line.tool())),
    }
}

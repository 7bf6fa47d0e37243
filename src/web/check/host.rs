//! The page as the host of an examination: each build, load and call becomes an order for a worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::long;
use super::neighbours::{Files, Neighbours};
use crate::check::examination::building::batch::Batch;
use crate::check::examination::building::{batch, compiler};
use crate::check::examination::{Build, Candidate, Ending, Host, Job, Ran, Request, Stop};
use crate::check::mailbox::Mailbox;
use crate::check::replay::LONGEST_RECORD;
use crate::check::{Language, Response};
use crate::class::neighbours::Beside;

/// The browser's stack is smaller than the judge's, on which the code may be right.
const TOO_DEEP: &str = "your code went hundreds of calls deep, which is more than this browser allows \
    (if it should not, its recursion never ends)";
const ONE_LONG: &str = "the page's `long` is the same type as `long long`";
const GCC_ONLY: &str = "your code uses a part of GCC's library that the page's compiler lacks";
/// Clang's words for what the judge has and the page has not.
const LACKING: [(&str, &str); 5] = [
    ("with exceptions disabled", "the page's compiler has no `try` or `throw`"),
    ("error: 'ext/", GCC_ONLY),
    ("error: 'bits/", GCC_ONLY),
    ("undeclared identifier '__gnu_", GCC_ONLY),
    ("no member named '_Find_", GCC_ONLY),
];
const COMPILE_TIME: Duration = Duration::from_secs(300);

#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Order {
    action: Action,
    milliseconds: u128,
    /// While edits are screened, how often a script may call `ladders_step()`.
    steps: Option<u64>,
    /// How many characters of what it prints must be kept, if more than a screenful.
    kept_whole: usize,
    stage: String,
}

#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Action {
    Compile(Compile),
    Start { program: usize, in_detail: bool },
    Load(Load),
    Call(String),
}

/// C++ that is to be compiled, and kept under the number `program`.
#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Compile {
    program: usize,
    files: Files,
    dialect: &'static str,
    is_batch: bool,
    /// Whether it is built with AddressSanitizer's checks.
    checks_addresses: bool,
    /// Whether its `long` has been made [wide](long).
    is_widened: bool,
}

impl Compile {
    /// It gets its number when it is ordered.
    fn as_written(job: &Job, files: Files) -> Self {
        let dialect = if job.is_in_older_dialect { "gnu++17" } else { "gnu++2b" };
        let (is_batch, checks_addresses, is_widened) = (false, false, false);
        Self { program: 0, files, dialect, is_batch, checks_addresses, is_widened }
    }

    fn widened(self) -> Self {
        let wide = |(name, text): (&String, &String)| (name.clone(), long::widened(text));
        let files: Files = self.files.iter().map(wide).collect();
        Self { is_widened: files != self.files, files, ..self }
    }
}

#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Load {
    language: &'static str,
    source: String,
    /// The function to call, with the classes around it.
    function: String,
    /// Whether the visitor may be shown what it prints.
    in_detail: bool,
    neighbours: Neighbours,
}

/// What came of an order.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Receipt {
    outcome: Outcome,
    printed: String,
    milliseconds: f64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Reply(String),
    Exited,
    /// The worker was ended for taking too long.
    Hung,
    TooDeep,
}

pub(crate) struct Page {
    mailbox: Mailbox<Order, Receipt>,
    /// That of the latest build.
    kept_whole: usize,
    stage: String,
    /// The time that the workers have taken. WebAssembly has no clock of its own.
    clock: Duration,
    /// How many programs have been compiled, and so the number of the last.
    programs: usize,
    /// The last that was compiled from one solution, to be run.
    usual: usize,
    /// The one that the page has started.
    started: Option<usize>,
    beside: Beside,
    /// Those of them that the last job names.
    neighbours: Neighbours,
    /// Those that C++ has to be compiled with.
    companions: Vec<(String, String)>,
}

pub(crate) enum Program {
    /// Nothing is built: a worker is given the text.
    Script(Job),
    Scripts(Batch),
    /// It is known by its number.
    Compiled(usize),
}

impl Page {
    pub(crate) fn new(mailbox: Mailbox<Order, Receipt>, beside: Beside) -> Self {
        let (stage, clock) = (String::new(), Duration::ZERO);
        let (neighbours, companions) = (Neighbours::default(), Vec::new());
        Self {
            mailbox,
            kept_whole: 0,
            stage,
            clock,
            programs: 0,
            usual: 0,
            started: None,
            beside,
            neighbours,
            companions,
        }
    }

    async fn order(
        &mut self,
        action: Action,
        limit: Duration,
        steps: Option<u64>,
    ) -> Result<Ran, Stop> {
        let (stage, kept_whole) = (self.stage.clone(), self.kept_whole);
        let order = Order { action, milliseconds: limit.as_millis(), steps, kept_whole, stage };
        let Receipt { outcome, printed, milliseconds } = self.mailbox.ask(order).await;
        let took = Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default();
        self.clock += took;
        let ending = match outcome {
            Outcome::Reply(reply) => Ending::Reply(reply),
            Outcome::Exited => Ending::Exit("it exited without returning an answer".into()),
            Outcome::Hung => Ending::Limit(Response::TimeLimit),
            // An edit that is being screened has merely failed.
            Outcome::TooDeep if steps.is_some() => Ending::Exit(TOO_DEEP.into()),
            Outcome::TooDeep => return Err(beyond_the_page(TOO_DEEP)),
        };
        Ok(Ran::new(ending, printed, took))
    }

    /// Gives the program's number. A compile error holds the compiler's own words.
    async fn compile(&mut self, order: Compile) -> Result<usize, Stop> {
        self.programs += 1;
        let order = Compile { program: self.programs, ..order };
        let ran = self.order(Action::Compile(order), COMPILE_TIME, None).await?;
        match &ran.ending {
            _ if ran.is_ready() => Ok(self.programs),
            Ending::Reply(reply) if reply == "broken" => Err(Stop::CompileError(ran.printed)),
            _ => Err(beyond_the_page("the compiler ran out of time or memory in this browser")),
        }
    }

    /// What runs has a wide `long`, but a compile error must be one of the text as it was written.
    /// A recorded copy is of a text that has passed that test, and its errors are never shown.
    async fn compile_one(&mut self, job: &Job) -> Result<Program, Stop> {
        let files = Files::from([(job.language.facts().file.into(), job.source())]);
        let files = self.neighbours.joined(files, &self.companions);
        let written = Compile::as_written(job, files);
        let wide = Compile { checks_addresses: true, ..written.clone().widened() };
        let may_differ = wide.is_widened && !job.is_recorded;
        let mut outcome = self.compile(wide).await;
        let has_error = matches!(outcome, Err(Stop::CompileError(_)));
        if may_differ && (has_error || long::merges_types(&job.text)) {
            outcome = match self.compile(written).await {
                Ok(_) if has_error => Err(beyond_the_page(ONE_LONG)),
                Ok(_) => outcome,
                error => error,
            };
        }
        self.usual = outcome.map_err(|stop| match &stop {
            Stop::CompileError(stderr) => {
                lacking(stderr).or_else(|| compiler::fault(stderr, job)).unwrap_or(stop)
            }
            _ => stop,
        })?;
        Ok(Program::Compiled(self.usual))
    }

    /// A solution that does not link alone is tried with the files beside it.
    async fn compile_first(&mut self, job: &Job) -> Result<Program, Stop> {
        self.companions.clear();
        let alone = self.compile_one(job).await;
        if matches!(&alone, Err(Stop::CompileError(stderr)) if stderr.contains("undefined symbol"))
        {
            self.companions = self.beside.companions(job);
        }
        if self.companions.is_empty() {
            return alone;
        }
        let why = "the page compiles a solution and its other files as one, and that fails";
        self.compile_one(job).await.map_err(|_| beyond_the_page(why))
    }

    fn load(&self, job: &Job, in_detail: bool) -> Action {
        let (language, neighbours) = (job.language.name(), self.neighbours.clone());
        let (source, function) = (job.source(), job.function());
        Action::Load(Load { language, source, function, in_detail, neighbours })
    }

    async fn start(
        &mut self,
        program: usize,
        in_detail: bool,
        limit: Duration,
    ) -> Result<Ran, Stop> {
        self.started = Some(program);
        self.order(Action::Start { program, in_detail }, limit, None).await
    }

    async fn call_compiled(
        &mut self,
        program: usize,
        line: String,
        limit: Duration,
    ) -> Result<Ran, Stop> {
        if self.started != Some(program) {
            let ran = self.start(program, false, limit).await?;
            if !ran.is_ready() {
                return Ok(ran);
            }
        }
        self.order(Action::Call(line), limit, None).await
    }
}

/// A limit of the browser is no verdict.
fn beyond_the_page(why: &str) -> Stop {
    Stop::Tool(format!(
        "there is no verdict, since {why}; the command has no such limit: `ladders check FILE`"
    ))
}

/// An error that is the page's, and not the solution's. Later errors may follow from the first.
fn lacking(stderr: &str) -> Option<Stop> {
    let first = stderr.lines().find(|line| line.contains("error: "))?;
    let (_, why) = LACKING.iter().find(|(words, _)| first.contains(words))?;
    Some(beyond_the_page(why))
}

/// What the command or the judge may yet find in a solution that the page accepts.
pub(crate) fn unseen(language: Language) -> Option<&'static str> {
    (language == Language::Cpp).then_some(
        "The page cannot see a fault that needs the judge's own library, a `size_t` of 64 bits, \
         or `long` to differ from `long long`, nor the use of a local variable after its function \
         has returned. `ladders check FILE` is closer to the judge.",
    )
}

impl Host for Page {
    type Program = Program;

    async fn build(&mut self, build: Build<'_>) -> Result<Program, Stop> {
        let is_recorded = matches!(build, Build::Again(job) if job.is_recorded);
        self.kept_whole = if is_recorded { LONGEST_RECORD } else { 0 };
        let is_compiled = |job: &Job| job.language == Language::Cpp;
        if let Build::First(job) = &build {
            self.neighbours = Neighbours::of(job, &self.beside);
        }
        match build {
            // The usual build has every check that the page's compiler has.
            Build::InDetail(_) => Ok(Program::Compiled(self.usual)),
            Build::First(job) if is_compiled(job) => self.compile_first(job).await,
            Build::Again(job) if is_compiled(job) => self.compile_one(job).await,
            Build::First(job) | Build::Again(job) => Ok(Program::Script(job.clone())),
            Build::Batch { batch, keeps_sanitizer } if is_compiled(&batch.first) => {
                let wide = Compile::as_written(
                    &batch.first,
                    self.neighbours.joined(batch.files(), &self.companions),
                )
                .widened();
                let order = Compile { is_batch: true, checks_addresses: keeps_sanitizer, ..wide };
                self.compile(order).await.map(Program::Compiled)
            }
            Build::Batch { batch, .. } => Ok(Program::Scripts(batch.clone())),
        }
    }

    async fn run(
        &mut self,
        program: &mut Program,
        request: Request,
        limit: Duration,
    ) -> Result<Ran, Stop> {
        match (program, request) {
            (Program::Script(job), Request::Load { in_detail }) => {
                self.order(self.load(job, in_detail), limit, None).await
            }
            (Program::Scripts(_), Request::Load { .. }) => Ok(Ran::reply("ready")),
            (Program::Compiled(number), Request::Load { in_detail }) => {
                self.start(*number, in_detail, limit).await
            }
            (Program::Scripts(batch), Request::Call { line, candidate: Some(candidate) }) => {
                let Candidate { index, steps, is_fresh } = candidate;
                if is_fresh {
                    let ran = self
                        .order(self.load(&batch.copies[&index], false), limit, Some(steps))
                        .await?;
                    if !ran.is_ready() {
                        return Ok(ran);
                    }
                }
                self.order(Action::Call(line), limit, Some(steps)).await
            }
            (Program::Compiled(number), Request::Call { line, candidate }) => {
                let line = candidate.map(|copy| batch::call(copy, &line)).unwrap_or(line);
                self.call_compiled(*number, line, limit).await
            }
            (_, Request::Call { line, .. }) => self.order(Action::Call(line), limit, None).await,
            (_, Request::Program { .. }) => unreachable!("LeetCode has no whole programs"),
        }
    }

    fn progress(&mut self, stage: &str) {
        self.stage = stage.into();
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

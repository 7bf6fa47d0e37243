//! The page as the host of an examination: each build, load and call becomes an order for a worker.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::check::examination::building::batch::Batch;
use crate::check::examination::building::{batch, compiler};
use crate::check::examination::{Build, Candidate, Ending, Host, Job, Ran, Request, Stop};
use crate::check::mailbox::Mailbox;
use crate::check::replay::LONGEST_RECORD;
use crate::check::{Language, Response};

/// The browser's stack is smaller than the judge's, on which the code may be right.
const TOO_DEEP: &str = "your code went hundreds of calls deep, which is more than this browser allows \
    (if it should not, its recursion never ends)";
const COMPILE_TIME: Duration = Duration::from_secs(300);

#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Order {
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
}

/// Texts by their names.
type Files = BTreeMap<String, String>;

/// What came of an order.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Receipt {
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

pub(super) struct Page {
    mailbox: Mailbox<Order, Receipt>,
    /// That of the latest build.
    kept_whole: usize,
    stage: String,
    /// The time that the workers have taken. WebAssembly has no clock of its own.
    clock: Duration,
    /// How many programs have been compiled, and so the number of the last.
    programs: usize,
    /// The one that the page has started.
    started: Option<usize>,
}

pub(super) enum Program {
    /// Nothing is built: a worker is given the text.
    Script(Job),
    Scripts(Batch),
    /// It is known by its number.
    Compiled(usize),
}

impl Page {
    pub(super) fn new(mailbox: Mailbox<Order, Receipt>) -> Self {
        let (stage, clock) = (String::new(), Duration::ZERO);
        Self { mailbox, kept_whole: 0, stage, clock, programs: 0, started: None }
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

    /// A compile error holds the compiler's own words.
    async fn compile(&mut self, job: &Job, files: Files, is_batch: bool) -> Result<Program, Stop> {
        self.programs += 1;
        let dialect = if job.is_in_older_dialect { "gnu++17" } else { "gnu++2b" };
        let action = Action::Compile(Compile { program: self.programs, files, dialect, is_batch });
        let ran = self.order(action, COMPILE_TIME, None).await?;
        match &ran.ending {
            _ if ran.is_ready() => Ok(Program::Compiled(self.programs)),
            Ending::Reply(reply) if reply == "broken" => Err(Stop::CompileError(ran.printed)),
            _ => Err(beyond_the_page("the compiler ran out of time or memory in this browser")),
        }
    }

    async fn compile_one(&mut self, job: &Job) -> Result<Program, Stop> {
        let files = Files::from([(job.language.facts().file.into(), job.source())]);
        self.compile(job, files, false).await.map_err(|stop| match &stop {
            Stop::CompileError(stderr) if stderr.contains("with exceptions disabled") => {
                beyond_the_page("the page's compiler has no `try` or `throw`")
            }
            Stop::CompileError(stderr) => compiler::fault(stderr, job).unwrap_or(stop),
            _ => stop,
        })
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

fn load(job: &Job, in_detail: bool) -> Action {
    let language = job.language.name();
    Action::Load(Load { language, source: job.source(), function: job.function(), in_detail })
}

impl Host for Page {
    type Program = Program;

    async fn build(&mut self, build: Build<'_>) -> Result<Program, Stop> {
        let is_recorded = matches!(build, Build::Again(job) if job.is_recorded);
        self.kept_whole = if is_recorded { LONGEST_RECORD } else { 0 };
        let is_compiled = |job: &Job| job.language == Language::Cpp;
        match build {
            // The usual build has every check that the page's compiler has.
            Build::InDetail(_) => Ok(Program::Compiled(self.programs)),
            Build::First(job) | Build::Again(job) if is_compiled(job) => {
                self.compile_one(job).await
            }
            Build::First(job) | Build::Again(job) => Ok(Program::Script(job.clone())),
            Build::Batch { batch, .. } if is_compiled(&batch.first) => {
                self.compile(&batch.first, batch.files(), true).await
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
                self.order(load(job, in_detail), limit, None).await
            }
            (Program::Scripts(_), Request::Load { .. }) => Ok(Ran::reply("ready")),
            (Program::Compiled(number), Request::Load { in_detail }) => {
                self.start(*number, in_detail, limit).await
            }
            (Program::Scripts(batch), Request::Call { line, candidate: Some(candidate) }) => {
                let Candidate { index, steps, is_fresh } = candidate;
                if is_fresh {
                    let ran =
                        self.order(load(&batch.copies[&index], false), limit, Some(steps)).await?;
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

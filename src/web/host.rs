//! The page as the host of an examination: each load and call becomes an order for a worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::check::Response;
use crate::check::examination::{Build, Candidate, Ending, Host, Job, Ran, Request, Stop};
use crate::check::mailbox::Mailbox;

#[derive(Serialize, Clone)]
pub(super) struct Order {
    action: Action,
    milliseconds: u128,
    /// While edits are screened, how often the code may call `ladders_step()`.
    steps: Option<u64>,
    stage: String,
}

#[derive(Serialize, Clone)]
#[serde(rename_all = "snake_case")]
enum Action {
    Load { language: &'static str, source: String, function: String, in_detail: bool },
    Call(String),
}

/// What came of an order.
#[derive(Deserialize)]
pub(super) struct Receipt {
    /// There is none if the worker was ended for taking too long.
    reply: Option<String>,
    printed: String,
    milliseconds: f64,
}

pub(super) struct Page {
    mailbox: Mailbox<Order, Receipt>,
    stage: String,
    /// The time that the workers have taken. WebAssembly has no clock of its own.
    clock: Duration,
}

/// Nothing is built: a worker is given the text.
pub(super) enum Script {
    One(Job),
    Batch(Vec<Job>),
}

impl Page {
    pub(super) fn new(mailbox: Mailbox<Order, Receipt>) -> Self {
        Self { mailbox, stage: String::new(), clock: Duration::ZERO }
    }

    async fn order(&mut self, action: Action, limit: Duration, steps: Option<u64>) -> Ran {
        let stage = self.stage.clone();
        let order = Order { action, milliseconds: limit.as_millis(), steps, stage };
        let Receipt { reply, printed, milliseconds } = self.mailbox.ask(order).await;
        let took = Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default();
        self.clock += took;
        let ending = reply.map_or(Ending::Limit(Response::TimeLimit), Ending::Reply);
        Ran { ending, printed, took }
    }
}

fn load(job: &Job, in_detail: bool) -> Action {
    let language = job.language.name();
    Action::Load { language, source: job.source(), function: job.function(), in_detail }
}

impl Host for Page {
    type Program = Script;

    async fn build(&mut self, build: Build<'_>) -> Result<Script, Stop> {
        Ok(match build {
            Build::First(job) | Build::Again(job) | Build::InDetail(job) => {
                Script::One(job.clone())
            }
            Build::Batch { jobs, .. } => Script::Batch(jobs.into()),
        })
    }

    async fn run(
        &mut self,
        script: &mut Script,
        request: Request,
        limit: Duration,
    ) -> Result<Ran, Stop> {
        Ok(match (script, request) {
            (Script::One(job), Request::Load { in_detail }) => {
                self.order(load(job, in_detail), limit, None).await
            }
            (Script::Batch(_), Request::Load { .. }) => Ran::reply("ready"),
            (Script::Batch(jobs), Request::Call { line, candidate: Some(candidate) }) => {
                let Candidate { index, steps, is_fresh } = candidate;
                if is_fresh {
                    let ran = self.order(load(&jobs[index], false), limit, Some(steps)).await;
                    if !ran.is_ready() {
                        return Ok(ran);
                    }
                }
                self.order(Action::Call(line), limit, Some(steps)).await
            }
            (_, Request::Call { line, .. }) => self.order(Action::Call(line), limit, None).await,
            (_, Request::Program { .. }) => unreachable!("LeetCode has no whole programs"),
        })
    }

    fn progress(&mut self, stage: &str) {
        self.stage = stage.into();
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

//! Running a solution on one board: a call in a process that stays, or a whole program.

use std::time::Duration;

use super::building::compiler;
use super::host::{Candidate, Ending, Host, Job, Ran, Request};
use super::{Stop, Uncallable, reply};
use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::{Response, Task, Trial};
use crate::printable::joined;

pub(super) struct Runner<H: Host> {
    program: H::Program,
    /// A program that the user starts by a command of their own has none.
    pub(super) job: Option<Job>,
    /// Whose input or arguments a board becomes.
    pub(super) judge: Judge,
    loading_limit: Duration,
    state: State,
    /// The last case. Where an input holds several, it comes again before the next.
    previous: Option<Grid>,
    /// The first line that a whole program printed besides its answers, and its number in the output.
    pub(super) passed_over: Option<(usize, String)>,
    pub(super) may_use_files: bool,
}

#[derive(PartialEq)]
enum State {
    Unloaded,
    Loaded,
    Called,
}

/// How long a file may take to load, where a board may take `time_limit`.
pub(crate) fn loading_limit(time_limit: Duration) -> Duration {
    time_limit.mul_f64(1.5).max(Duration::from_secs(1))
}

impl<H: Host> Runner<H> {
    pub(super) fn new(
        program: H::Program,
        job: Option<Job>,
        judge: Judge,
        time_limit: Duration,
    ) -> Self {
        let loading_limit = loading_limit(time_limit);
        Self {
            program,
            job,
            judge,
            loading_limit,
            state: State::Unloaded,
            previous: None,
            passed_over: None,
            may_use_files: true,
        }
    }

    pub(super) fn is_persistent(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.entry.is_some())
    }

    /// If the solution does not load, no board is to blame.
    pub(super) async fn load(&mut self, host: &mut H, in_detail: bool) -> Result<(), Stop> {
        self.state = State::Unloaded;
        let request = Request::Load { in_detail };
        let ran = host.run(&mut self.program, request, self.loading_limit).await?;
        if ran.is_ready() {
            self.state = State::Loaded;
            return Ok(());
        }
        Err(match self.trial(ran)?.response {
            Response::Crash(how) => Uncallable::Load(how).into(),
            limit => Stop::Loading(limit),
        })
    }

    pub(super) async fn run(&mut self, host: &mut H, task: &Task) -> Result<Trial, Stop> {
        let Task { is_fresh, in_detail, .. } = *task;
        if is_fresh {
            self.previous = None;
        }
        let cases = 1 + usize::from(self.previous.is_some() && self.judge.has_several_cases());
        let request = if self.is_persistent() {
            let is_stale = is_fresh && (in_detail || self.state == State::Called);
            if is_stale || self.state == State::Unloaded {
                self.load(host, in_detail).await?;
            }
            Request::Call { line: call(self.judge, task), candidate: None }
        } else {
            self.announce(host, &task.upcoming);
            Request::Program {
                input: self.input(&task.grid),
                in_detail,
                may_use_files: self.may_use_files,
            }
        };
        let ran = host.run(&mut self.program, request, task.time_limit).await?;
        let surplus = surplus(&ran.output, cases, self.judge);
        let trial = self.trial(ran)?;
        self.state = State::Called;
        if matches!(trial.response, Response::Answer(_)) {
            self.passed_over = self.passed_over.take().or(surplus);
        }
        if !matches!(trial.response, Response::Answer(_) | Response::NotInteger(_)) {
            (self.state, self.previous) = (State::Unloaded, None);
        }
        Ok(trial)
    }

    /// Calls a copy in a batch. Its process outlives any failure that the harness can reply to.
    pub(super) async fn screen(
        &mut self,
        host: &mut H,
        task: &Task,
        mut candidate: Candidate,
    ) -> Result<Trial, Stop> {
        if self.state == State::Unloaded {
            self.load(host, false).await?;
            candidate.is_fresh = true;
        }
        let request = Request::Call { line: call(self.judge, task), candidate: Some(candidate) };
        let ran = host.run(&mut self.program, request, task.time_limit).await?;
        if !matches!(ran.ending, Ending::Reply(_)) {
            self.state = State::Unloaded;
        }
        self.trial(ran)
    }

    fn trial(&self, Ran { ending, mut printed, took, .. }: Ran) -> Result<Trial, Stop> {
        if let Some(job) = self.job.as_ref().filter(|_| !printed.is_empty()) {
            printed = compiler::tidy(&printed, job);
        }
        let name = self.job.as_ref().map_or("", |job| &job.name);
        match (reply::read(ending, &printed, name), &self.job) {
            (Err(Stop::CompileError(words)), Some(job)) => Err(compiler::syntax_error(words, job)),
            (trial, _) => Ok(Trial { took, ..trial? }),
        }
    }

    fn announce(&mut self, host: &mut H, upcoming: &[Grid]) {
        if !upcoming.is_empty() {
            let previous = self.previous.clone();
            let inputs = upcoming.iter().map(|board| self.input(board)).collect();
            self.previous = previous;
            host.expect(&mut self.program, inputs);
        }
    }

    /// A whole program's input.
    fn input(&mut self, board: &Grid) -> String {
        if self.judge == Judge::LeetCode {
            let rows = joined(board.rows().iter().map(|row| joined(row, " ")), "\n");
            return format!("{}\n{rows}\n", board.side);
        }
        let previous = self.previous.replace(board.clone());
        let earlier = previous.iter().filter(|_| self.judge.has_several_cases());
        self.judge.input(&earlier.chain([board]).collect::<Vec<_>>()) + "\n"
    }
}

/// The first line of a program's output that the judge does not expect, and its number. LeetCode takes no
/// programs, and the driver of GeeksforGeeks prints a `~` after each case.
fn surplus(output: &str, cases: usize, judge: Judge) -> Option<(usize, String)> {
    let is_blank = |line: &str| line.is_empty() || line == "~" && judge.name() == Judge::Gfg.name();
    let lines: Vec<_> =
        (1..).zip(output.lines().map(str::trim)).filter(|(_, line)| !is_blank(line)).collect();
    let words = lines.iter().find(|(_, line)| line.parse::<i64>().is_err());
    let found = words.or(lines.first().filter(|_| lines.len() > cases));
    found.filter(|_| judge != Judge::LeetCode).map(|&(number, line)| (number, line.into()))
}

/// The line of a [`Request::Call`].
fn call(judge: Judge, task: &Task) -> String {
    let number = |number: usize| format!("0 1 1 {number}");
    let list = |jumps: &[[usize; 2]]| {
        format!("1 1 {} {}", 2 * jumps.len(), joined(jumps.as_flattened(), " "))
    };
    let pairs =
        |jumps: &[[usize; 2]]| format!("2 {} 2 {}", jumps.len(), joined(jumps.as_flattened(), " "));
    let board = &task.grid;
    let ladders: Vec<_> = board.ladders().collect();
    let snakes: Vec<_> = board.snakes().collect();
    let arguments = match judge {
        Judge::LeetCode => {
            vec![format!("2 {0} {0} {1}", board.side, joined(task.board.iter().flatten(), " "))]
        }
        Judge::Gfg | Judge::OldGfg => {
            vec![number(ladders.len() + snakes.len()), list(&[ladders, snakes].concat())]
        }
        Judge::GfgSquare => vec![number(board.side), list(&ladders), list(&snakes)],
        Judge::HackerRank | Judge::OldHackerRank | Judge::Baekjoon => {
            vec![pairs(&ladders), pairs(&snakes)]
        }
    };
    format!("{} {}", arguments.len(), arguments.join(" "))
}

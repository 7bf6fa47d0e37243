//! Running a solution on one board, and reading what came of it.
//!
//! A board is sent as n and then n rows. A harness answers with a line that begins with a marker
//! which the solution cannot guess, so nothing that the solution prints is taken for an answer.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::Stop;
use super::child::{Child, Event};
use super::language::Built;
use crate::check::{Response, Task, Trial};
use crate::printable::{brief, joined, printable};

/// The time that a runtime may take to start, on top of the limit for a board.
const START_UP: Duration = Duration::from_secs(10);
/// What runtimes say when they run out of memory.
const OUT_OF_MEMORY: [&str; 8] = [
    "MemoryError",
    "bad_alloc",
    "heap out of memory",
    "Invalid array length",
    "invalid size error",
    "memory allocation of",
    "allocation-size-too-big",
    "out-of-memory",
];

pub struct Runner {
    /// First, so that it ends before its folder is removed.
    child: Option<Child>,
    target: Target,
    megabytes: u64,
}

enum Target {
    File(Built),
    Program(Vec<OsString>),
}

impl Runner {
    pub fn of_file(built: Built, megabytes: u64) -> Self {
        Self { child: None, target: Target::File(built), megabytes }
    }

    /// `words` are a program and its arguments.
    pub fn of_program(words: Vec<OsString>, megabytes: u64) -> Self {
        Self { child: None, target: Target::Program(words), megabytes }
    }

    pub fn run(&mut self, task: &Task) -> Result<Trial, Stop> {
        let Task { board: rows, time_limit, is_fresh, in_detail, .. } = task;
        let time_limit = *time_limit;
        if *is_fresh {
            self.child = None;
        }
        let text =
            format!("{}\n{}\n", rows.len(), joined(rows.iter().map(|row| joined(row, " ")), "\n"));
        let built = match &self.target {
            Target::Program(words) => return run_program(words, &text, time_limit, self.megabytes),
            Target::File(built) => built,
        };
        let mut began = Instant::now();
        let mut child = match self.child.take() {
            Some(child) => child,
            None => {
                let marker = format!("ladders-{:016x}:", RandomState::new().hash_one(0));
                let mut command = built.command(self.megabytes, *in_detail);
                command.arg(&marker);
                let memory_limit = (self.megabytes + built.runtime_megabytes()) << 20;
                let mut child = Child::spawn(command, Some(marker), false, memory_limit)
                    .map_err(|error| built.cannot_start(&error))?;
                match child.wait(START_UP + time_limit)? {
                    (Event::Reply(reply), _) if reply == "ready" => {}
                    (Event::Reply(reply), printed) if reply == "broken" => {
                        return Err(Stop::Broken(built.tidy(&printed)));
                    }
                    (event, printed) => return Ok(trial(event, built.tidy(&printed), began)),
                }
                began = Instant::now();
                child
            }
        };
        child.send(&text);
        let (event, printed) = child.wait(time_limit)?;
        let trial = trial(event, built.tidy(&printed), began);
        self.child = matches!(trial.response, Response::Answer(_) | Response::NotInteger(_))
            .then_some(child);
        Ok(trial)
    }
}

/// The answer is the last line of standard output.
fn run_program(
    words: &[OsString],
    board: &str,
    time_limit: Duration,
    megabytes: u64,
) -> Result<Trial, Stop> {
    let (mut command, began) = (Command::new(&words[0]), Instant::now());
    command.args(&words[1..]);
    let mut child = Child::spawn(command, None, true, megabytes << 20).map_err(|error| {
        let name = printable(&words[0].to_string_lossy());
        Stop::Tool(format!(
            "cannot run {name}: {error}; install it, or give its path, such as ./{name}"
        ))
    })?;
    child.send(board);
    child.close_input();
    let (event, printed) = match child.wait(time_limit)? {
        (Event::Exit(status), output) if status.success() => {
            let (before, last) = output.rsplit_once('\n').unwrap_or(("", &output));
            let last = if last.is_empty() { "nothing" } else { last.trim() };
            (Event::Reply(format!("answer {last}")), before.to_owned())
        }
        other => other,
    };
    Ok(trial(event, format!("{printed}\n{}", child.errors()).trim().to_owned(), began))
}

fn trial(event: Event, printed: String, began: Instant) -> Trial {
    let crash = |how: String| {
        let is_memory = OUT_OF_MEMORY.iter().any(|words| printed.contains(words));
        let names_error = |line: &&str| {
            ["Error", "Exception", "panicked at", "SUMMARY:", "overflowed"]
                .iter()
                .any(|word| line.contains(word))
        };
        match printed.lines().rfind(names_error) {
            _ if is_memory => Response::MemoryLimit,
            Some(line) => Response::Crash(format!(
                "{how}: {}",
                printable(&line.trim().chars().take(160).collect::<String>())
            )),
            None => Response::Crash(how),
        }
    };
    let response = match event {
        Event::Limit(response) => response,
        Event::Exit(status) => crash(ending(status)),
        Event::Reply(reply) => match reply.strip_prefix("answer ") {
            Some(answer) => answer
                .parse()
                .map_or_else(|_| Response::NotInteger(brief(answer)), Response::Answer),
            None => crash("it threw an error".into()),
        },
    };
    Trial { response, printed, took: began.elapsed() }
}

fn ending(status: ExitStatus) -> String {
    match status.code() {
        Some(0) => "it exited without returning an answer".into(),
        Some(code) => format!("it ended with status {code}"),
        None => format!("it crashed with {status}"),
    }
}

//! Running a solution on one board: a call in a process that stays, or a whole program.
//!
//! A harness answers with a line that begins with a marker which the solution cannot guess, so
//! nothing that the solution prints is taken for an answer.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::language::Built;
use super::process::{Child, Event, Waited};
use super::stop::Stop;
use super::{answer, ending};
use crate::check::grid::Grid;
use crate::check::judge::Judge;
use crate::check::{Response, Task, Trial};
use crate::printable::{joined, printable};

/// Loading may take this many times the limit for a board, and at least this long.
const LOADING_LIMITS: f64 = 1.5;
const LEAST_LOADING: Duration = Duration::from_secs(1);

pub struct Runner<'a> {
    /// First, so that it ends before its folder is removed.
    child: Option<Child>,
    target: Target<'a>,
    /// Whose input or arguments a board becomes.
    pub judge: Judge,
    loading_limit: Duration,
    /// The last case. Where an input holds several, it comes again before the next.
    previous: Option<Grid>,
}

pub enum Target<'a> {
    File(Box<Built<'a>>),
    /// A program and its arguments, with a folder for the file that it may write its answer to.
    Command {
        words: &'a [OsString],
        megabytes: u64,
        folder: TempDir,
    },
}

impl<'a> Runner<'a> {
    pub fn new(target: Target<'a>, judge: Judge, time_limit: Duration) -> Self {
        let loading_limit = time_limit.mul_f64(LOADING_LIMITS).max(LEAST_LOADING);
        Self { child: None, target, judge, loading_limit, previous: None }
    }

    pub fn is_resident(&self) -> bool {
        matches!(&self.target, Target::File(built) if !built.job.is_program())
    }

    pub fn built(&self) -> Option<&Built<'a>> {
        match &self.target {
            Target::File(built) => Some(built),
            Target::Command { .. } => None,
        }
    }

    pub fn run(&mut self, task: &Task) -> Result<Trial, Stop> {
        if task.is_fresh {
            self.child = None;
            self.previous = None;
        }
        let input = (!self.is_resident()).then(|| self.input(&task.grid));
        let mut waited = match (&mut self.target, input) {
            (Target::File(built), None) => {
                let mut child = match self.child.take() {
                    Some(child) => child,
                    None => load(built, task.in_detail, self.loading_limit)?,
                };
                child.send(&call(arguments(self.judge, task)));
                let waited = child.wait(task.time_limit)?;
                self.child = Some(child);
                waited
            }
            (Target::File(built), Some(input)) => {
                // Many programs read this file when they are away from the judge.
                fs::write(built.folder().join("input.txt"), &input)?;
                let output = fresh_output(built.folder());
                run_program(built.start(task.in_detail)?, &input, &output, task.time_limit)?
            }
            (Target::Command { words, megabytes, folder }, input) => {
                let output = fresh_output(folder.path());
                let child = spawn(words, &output, *megabytes)?;
                run_program(child, &input.unwrap_or_default(), &output, task.time_limit)?
            }
        };
        if let Target::File(built) = &self.target {
            waited.printed = built.tidy(&waited.printed);
        }
        let trial = ending::trial(waited)?;
        if !matches!(trial.response, Response::Answer(_) | Response::NotInteger(_)) {
            self.child = None;
            self.previous = None;
        }
        Ok(trial)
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

pub fn load(built: &mut Built, in_detail: bool, time_limit: Duration) -> Result<Child, Stop> {
    let mut child = built.start(in_detail)?;
    let waited = child.wait(time_limit)?;
    ending::loaded(Waited { printed: built.tidy(&waited.printed), ..waited })?;
    Ok(child)
}

/// The line that asks a harness for a call.
pub fn call(arguments: Vec<String>) -> String {
    format!("{} {}\n", arguments.len(), arguments.join(" "))
}

/// For each argument its depth, its rows and columns, and its numbers.
pub fn arguments(judge: Judge, task: &Task) -> Vec<String> {
    let number = |number: usize| format!("0 1 1 {number}");
    let list = |jumps: &[[usize; 2]]| {
        format!("1 1 {} {}", 2 * jumps.len(), joined(jumps.as_flattened(), " "))
    };
    let pairs =
        |jumps: &[[usize; 2]]| format!("2 {} 2 {}", jumps.len(), joined(jumps.as_flattened(), " "));
    let board = &task.grid;
    let ladders: Vec<_> = board.ladders().collect();
    let snakes: Vec<_> = board.snakes().collect();
    match judge {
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
    }
}

/// The file that HackerRank's programs write their answers to, with no earlier answer in it.
fn fresh_output(folder: &Path) -> std::path::PathBuf {
    let path = folder.join("output.txt");
    let _ = fs::remove_file(&path);
    path
}

fn spawn(words: &[OsString], output: &Path, megabytes: u64) -> Result<Child, Stop> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env("OUTPUT_PATH", output);
    Child::spawn(command, None, true, megabytes << 20).map_err(|error| {
        let name = printable(&words[0].to_string_lossy());
        Stop::Tool(format!(
            "cannot run {name}: {error}; install it, or give its path, such as ./{name}"
        ))
    })
}

/// The answer is in the output file, if there is one, or else on standard output.
fn run_program(
    mut child: Child,
    input: &str,
    output: &Path,
    time_limit: Duration,
) -> Result<Waited, Stop> {
    child.send(input);
    child.close_input();
    let Waited { mut event, mut printed, took } = child.wait(time_limit)?;
    if matches!(event, Event::Exit(status) if status.success()) {
        let written = fs::read_to_string(output).unwrap_or_default();
        let is_written = !written.trim().is_empty();
        let output = answer::read(if is_written { &written } else { &printed });
        if !is_written {
            printed = output.rest;
        }
        event = Event::Reply(format!("answer {}", output.answer));
    }
    child.end();
    let printed = format!("{printed}\n{}", child.errors()).trim().to_owned();
    Ok(Waited { event, printed, took })
}

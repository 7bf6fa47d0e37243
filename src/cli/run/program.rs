//! Whole programs: a fresh process for each input, on every core.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::answer;
use super::build::{ANSWERS, Built, Input, Process, Purpose};
use super::error::ToolchainError;
use super::process::{Event, Waited};
use crate::check::examination::{Ran, Stop};
use crate::cli::threads;

/// No run is begun ahead of its turn once this long has passed, so that a failure is soon followed up.
const STRETCH: Duration = Duration::from_millis(400);
/// A run or two may come between those that are expected.
const MOST_SKIPPED: usize = 2;
/// A forker's reply when its copy has exited with status 0. After any other end it ends alike itself.
const ENDED: &str = "ended";

/// Runs a program on the inputs that it is expected to get, before they are asked for.
#[derive(Default)]
pub(super) struct Lookahead {
    expected: VecDeque<Expected>,
}

struct Expected {
    input: String,
    /// What came of it, under which limit.
    ran: Option<(Duration, Result<Ran, ToolchainError>)>,
}

impl Lookahead {
    pub(super) fn expect(&mut self, inputs: Vec<String>) {
        self.expected = inputs.into_iter().map(|input| Expected { input, ran: None }).collect();
    }

    pub(super) fn run(
        &mut self,
        built: &Built,
        input: Input,
        in_detail: bool,
        time_limit: Duration,
        workers: usize,
    ) -> Result<Ran, ToolchainError> {
        let mut next = self.expected.iter().take(MOST_SKIPPED + 1);
        let place = next.position(|expected| expected.input == input.text);
        if let Some(place) = place.filter(|_| !in_detail && input.may_use_files) {
            self.expected.drain(..place);
            if self.expected[0].ran.as_ref().is_none_or(|(limit, _)| *limit != time_limit) {
                self.run_ahead(built, time_limit, workers);
            }
            let (_, ran) =
                self.expected.pop_front().and_then(|it| it.ran).expect("the first has run");
            return ran;
        }
        run_once(built, input, in_detail, time_limit)
    }

    /// Runs the first that is expected, and those after it until one gives no answer or time is up.
    fn run_ahead(&mut self, built: &Built, time_limit: Duration, workers: usize) {
        let began = Instant::now();
        let queue = Mutex::new(Some(self.expected.iter_mut()));
        let next = || queue.lock().ok()?.as_mut()?.next();
        let work = || {
            while let Some(expected) = next() {
                let input = Input { text: &expected.input, may_use_files: true };
                let ran = run_once(built, input, false, time_limit);
                let has_answered = ran.as_ref().is_ok_and(|ran| !ran.output.is_empty());
                expected.ran = Some((time_limit, ran));
                if !has_answered || began.elapsed() > STRETCH {
                    queue.lock().iter_mut().for_each(|queue| **queue = None);
                }
            }
        };
        threads::run_on(workers, &work);
    }
}

fn run_once(
    built: &Built,
    input: Input,
    in_detail: bool,
    time_limit: Duration,
) -> Result<Ran, ToolchainError> {
    // A run that may be shown is made whole, with any warnings that Python gives as it compiles.
    if !built.can_fork || in_detail {
        let mut process = built.start(Purpose::Program(input), in_detail)?;
        return Ok(answer_of(&mut process, input, time_limit)?);
    }
    let mut forker = built.spare_or_new(Purpose::Forker)?;
    input.save(&forker.folder)?;
    forker.child.send(&format!("{}\n", input.file_name()));
    let ran = answer_of(&mut forker, input, time_limit)?;
    if is_as_new(&forker, input) {
        built.keep(forker);
    }
    Ok(ran)
}

/// Whether a run has left nothing that the next could find.
fn is_as_new(forker: &Process, input: Input) -> bool {
    for name in [input.file_name(), ANSWERS] {
        let _ = fs::remove_file(forker.folder.path().join(name));
    }
    let is_empty = fs::read_dir(&forker.folder).is_ok_and(|mut files| files.next().is_none());
    is_empty && forker.child.is_alone()
}

/// A whole program's answer is in the file that it was told of, or else is printed. One that prints
/// nothing may have sent its output to `output.txt`.
pub(super) fn answer_of(
    process: &mut Process,
    input: Input,
    time_limit: Duration,
) -> Result<Ran, Stop> {
    let Waited { mut event, mut printed, took } = process.child.wait(time_limit)?;
    let has_ended_well = match &event {
        Event::Reply(reply) if reply == ENDED => true,
        event => {
            process.child.end();
            matches!(event, Event::Exit(status) if status.success())
        }
    };
    let errors = process.child.errors();
    let mut output = String::new();
    if has_ended_well {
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

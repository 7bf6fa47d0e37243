//! A report in words, a section at a time. The command, the page and `Display` only lay it out.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::examination::{Stop, loading_limit};
use super::judge::Judge;
use super::report::Finding;
use super::{Counterexample, Mistake, Report, Response, crash};
use crate::printable::counted;

/// What a function gives if it returns nothing.
const NO_VALUES: [&str; 3] = ["None", "undefined", "nil"];
/// The most earlier boards that are listed with one which fails only after them.
const MOST_LISTED: usize = 3;

#[derive(Serialize, Default, Clone)]
pub(crate) struct Sections {
    /// The verdict in a sentence.
    pub(crate) headline: String,
    /// The line on which it crashed, with its number.
    pub(crate) crash_site: Option<String>,
    /// How it did on the user's own boards, and what else bears on the verdict.
    pub(crate) notes: Vec<String>,
    /// For a solution that was accepted, how many boards were of each kind.
    pub(crate) kinds: Vec<(&'static str, usize)>,
    pub(crate) test_case: Option<TestCase>,
    /// What is known of the cause, or else what to try.
    pub(crate) remark: String,
    /// What the solution or its compiler printed, less a stack trace whose cause is told already.
    pub(crate) output: String,
}

/// The boards to paste into the judge's editor.
#[derive(Serialize, Clone)]
pub(crate) struct TestCase {
    pub(crate) heading: &'static str,
    pub(crate) input: String,
}

impl Sections {
    /// The verdict on code that never got as far as a board. Any other stop is no verdict.
    pub(crate) fn of_stop(
        stop: &Stop,
        time_limit: Duration,
        megabytes: Option<u64>,
    ) -> Option<Self> {
        let (headline, remark, output) = match stop {
            Stop::CompileError(stderr) => ("Compile error.", String::new(), stderr.clone()),
            Stop::Loading(limit) => {
                let seconds = loading_limit(time_limit).as_secs_f64();
                let (headline, how) = match limit {
                    Response::MemoryLimit => ("Memory limit.", short_of_memory(megabytes)),
                    _ => ("Time limit.", format!("was still loading after {seconds} s")),
                };
                let advice = "before any board; look at the code outside the function";
                (headline, format!("The file {how}, {advice}."), String::new())
            }
            _ => return None,
        };
        Some(Self { headline: headline.into(), remark, output, ..Self::default() })
    }
}

fn short_of_memory(megabytes: Option<u64>) -> String {
    megabytes.map_or("ran out of memory".into(), |limit| format!("needed more than {limit} MB"))
}

impl Report {
    /// `megabytes` is the limit on memory, if there was one.
    pub(crate) fn sections(&self, megabytes: Option<u64>) -> Sections {
        let given = (1..).zip(&self.given).map(|(number, given)| match self.given.len() {
            1 => format!("Your board {given}."),
            _ => format!("Your board {number} {given}."),
        });
        let notes = given.chain(self.notes.clone()).collect();
        let Some(found) = &self.counterexample else {
            let boards = counted(self.boards_tried as u64, "board");
            return Sections {
                headline: format!("Accepted: right on all {boards} tried."),
                notes,
                kinds: self.kinds.clone(),
                remark: "That is evidence, not proof.".into(),
                ..Sections::default()
            };
        };
        let site = found.line.zip(found.crash_site.as_ref());
        Sections {
            headline: found.headline(megabytes),
            crash_site: site.map(|(line, site)| format!("line {line}: {}", site.text)),
            notes,
            kinds: Vec::new(),
            test_case: Some(found.test_case()),
            remark: found.remark(),
            output: site.map_or(&found.printed, |(_, site)| &site.printed_before).clone(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sections { headline, crash_site, notes, test_case, remark, .. } = self.sections(None);
        match &test_case {
            Some(_) => f.write_str(&headline)?,
            None => write!(f, "{headline} {remark}")?,
        }
        for line in crash_site.map(|site| format!("  {site}")).into_iter().chain(notes) {
            write!(f, "\n{line}")?;
        }
        test_case
            .map_or(Ok(()), |case| write!(f, "\n\n{}:\n{}\n\n{remark}", case.heading, case.input))
    }
}

impl Counterexample {
    fn headline(&self, megabytes: Option<u64>) -> String {
        let (verdict, got) = match &self.finding.trial.response {
            Response::Answer(answer) => ("Wrong answer", format!("got {answer}")),
            Response::NotInteger(text) => {
                ("Wrong answer", format!("got {text}, which is not an integer"))
            }
            Response::TimeLimit => {
                let seconds = self.time_limit.as_secs_f64();
                let waiting = if self.reads_input { ", or waiting for input," } else { "" };
                ("Time limit", format!("but it was still running{waiting} after {seconds} s"))
            }
            Response::MemoryLimit => {
                ("Memory limit", format!("but it {}", short_of_memory(megabytes)))
            }
            Response::Crash(how) => {
                ("Runtime error", format!("but {}", self.message.as_ref().unwrap_or(how)))
            }
        };
        let size = self.finding.board.size();
        let jumps = counted(size.jumps as u64, "jump");
        let board = match self.judge {
            Judge::LeetCode | Judge::GfgSquare => {
                format!("a {0}x{0} board with {jumps}", size.side)
            }
            _ => format!("a board with {jumps}"),
        };
        format!("{verdict} on {board}: expected {}, {got}.", self.expected)
    }

    fn test_case(&self) -> TestCase {
        let Finding { board, after, .. } = &self.finding;
        if (1..=MOST_LISTED).contains(&after.len()) {
            let heading = "To paste as test cases, in this order; the last one fails";
            return TestCase { heading, input: self.input.clone() };
        }
        TestCase { heading: "To paste as a test case", input: self.judge.input(&[board]) }
    }

    fn remark(&self) -> String {
        if let Some(Mistake { name, cause, cure, .. }) = self.mistake {
            format!("It behaves like `{name}`. {cause} {cure}")
        } else if let (Some(Mistake { name, cause, cure, .. }), Some(evidence)) =
            (self.likely, &self.evidence)
        {
            format!("The mistake is probably `{name}`: {evidence}. {cause} {cure}")
        } else if self.keeps_state {
            format!(
                "State is kept between calls: this board is right on its own, and fails after {} \
                 in the same process. Reset each global, static or class-level variable and cache \
                 when a call begins.",
                counted(self.after.len() as u64, "other board")
            )
        } else if !self.repeats {
            "It did not fail again in a new process, so its answer depends on chance, on time or \
             on memory that was never set."
                .into()
        } else {
            format!("No known mistake fits. {}", self.next_step())
        }
    }

    fn next_step(&self) -> &'static str {
        match &self.finding.trial.response {
            Response::Crash(_) if self.message.as_deref().is_some_and(crash::is_endless) => {
                "Check that the recursion stops when there is nothing left to try."
            }
            Response::Crash(_) => {
                "Try this board, and print the values that the failing line uses."
            }
            Response::NotInteger(text) if NO_VALUES.contains(&text.as_str()) => {
                "Check that every way out of the function has a `return`, a recursive call too."
            }
            Response::TimeLimit | Response::MemoryLimit if self.expected == -1 => {
                "This board has no way to the end. Check that no square is queued twice, and that \
                 the loop stops when the queue is empty."
            }
            Response::TimeLimit | Response::MemoryLimit => {
                "Try printing each square that it takes on this board: none should come twice."
            }
            _ => {
                "Try printing each square that it takes on this board, with its count of moves, and \
                 look for a square that is wrong or missing."
            }
        }
    }
}

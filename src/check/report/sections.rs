//! A report in words, a section at a time. The command, the page and `Display` only lay it out.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::crash::Cause;
use super::{Finding, allowance};
use crate::check::boards::judge::Judge;
use crate::check::diagnose::naming::Diagnosis;
use crate::check::examination::{Stop, loading_limit};
use crate::check::replay::Replay;
use crate::check::{Cells, Counterexample, Idea, Mistake, Report, Response};
use crate::lesson::Part;
use crate::printable::{counted, joined, listed};

/// What a function gives if it returns nothing.
const NO_VALUES: [&str; 3] = ["None", "undefined", "nil"];
/// The most earlier boards that are listed with one which fails only after them.
const MOST_LISTED: usize = 3;

#[derive(Serialize, Default, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sections {
    /// The verdict in a sentence.
    pub(crate) headline: String,
    /// The line on which it crashed or hung, with its number.
    pub(crate) crash_site: Option<String>,
    /// The boards that it answers rightly, and the first idea that it gets wrong.
    pub(crate) progress: Option<String>,
    /// The part of the lesson that teaches that idea.
    pub(crate) lesson: Option<Part>,
    /// Its numbering beside the true one, in columns of characters.
    pub(crate) numbering: Option<String>,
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
#[cfg_attr(test, derive(ts_rs::TS))]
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
                headline: allowance::accepted(&self.allowances, &boards),
                notes,
                kinds: self.kinds.clone(),
                remark: "That is evidence, not proof.".into(),
                ..Sections::default()
            };
        };
        let shows_a_roll = self.run.as_ref().is_some_and(Replay::shows_a_roll);
        let site = found.line.zip(found.crash_site.as_ref());
        Sections {
            headline: found.headline(megabytes),
            crash_site: site.map(|(line, site)| format!("line {line}: {}", site.text)),
            progress: self.progress(found),
            lesson: self.lesson(found),
            // A roll that reads the wrong cell says more than a table of guesses.
            numbering: self.cells.as_ref().filter(|_| !shows_a_roll).map(Cells::drawn),
            notes,
            kinds: Vec::new(),
            test_case: Some(found.test_case()),
            remark: found.remark(self.step, self.run.is_some()),
            output: site.map_or(&found.printed, |(_, site)| &site.printed_before).clone(),
        }
    }
}

impl Sections {
    /// The lines that come before the board. `lay_out` is given each paragraph of prose.
    pub(crate) fn opening(&self, lay_out: impl Fn(&str) -> String) -> String {
        let mut lines = vec![lay_out(&self.headline)];
        lines.extend(self.crash_site.iter().map(|site| format!("  {site}")));
        lines.extend(self.notes.iter().map(|words| lay_out(words)));
        lines.join("\n")
    }

    /// What follows the board and the run: the step, the mistake and the numbering.
    pub(crate) fn diagnosis(&self, lay_out: impl Fn(&str) -> String) -> String {
        let step = joined(self.progress.iter().cloned().chain(self.lesson.map(Part::pointer)), " ");
        let prose = [&step, &self.remark].into_iter().filter(|words| !words.is_empty());
        joined(prose.map(|words| lay_out(words)).chain(self.numbering.clone()), "\n\n")
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sections = self.sections(None);
        let Some(TestCase { heading, input }) = &sections.test_case else {
            sections.headline = format!("{} {}", sections.headline, sections.remark);
            return f.write_str(&sections.opening(str::to_owned));
        };
        let (opening, diagnosis) =
            (sections.opening(str::to_owned), sections.diagnosis(str::to_owned));
        let run = self.run.iter().map(|run| format!("{}\n{}\n\n", run.sentence, run.events()));
        write!(f, "{opening}\n\n{}{diagnosis}\n\n{heading}:\n{input}", run.collect::<String>())
    }
}

impl Counterexample {
    fn headline(&self, megabytes: Option<u64>) -> String {
        let (verdict, got) = match &self.finding.trial.response {
            Response::Answer(answer) => ("Wrong answer", format!("got {answer}")),
            Response::NotInteger(text) => {
                ("Wrong answer", format!("got {text}, which is not an integer"))
            }
            Response::TimeLimit | Response::MemoryLimit if self.line.is_some() => {
                let is_time = self.finding.trial.response == Response::TimeLimit;
                (
                    if is_time { "Time limit" } else { "Memory limit" },
                    "but this loop never ends".into(),
                )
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

    pub(crate) fn has_wrong_method(&self) -> bool {
        self.mistake.is_some_and(|mistake| mistake.id.is_of_method())
    }

    /// With `has_run`, the run is shown, so nobody is told to print anything.
    fn remark(&self, idea: Option<Idea>, has_run: bool) -> String {
        if let Some(Mistake { name, cause, cure, .. }) = self.mistake {
            let is_partial = |named: &Diagnosis| !named.is_whole;
            match self.finding.diagnosis.as_ref().is_some_and(is_partial) {
                false => format!("It behaves like `{name}`. {cause} {cure}"),
                true => format!(
                    "On boards like this one it behaves like `{name}`. {cause} {cure} Other \
                     boards may show a second mistake, or that the cause is another."
                ),
            }
        } else if let (Some(Mistake { name, cause, cure, .. }), Some(evidence)) =
            (self.likely, &self.evidence)
        {
            format!("The mistake is probably `{name}`: {evidence}. {cause} {cure}")
        } else if !self.one_of.is_empty() {
            let names =
                listed(self.one_of.iter().map(|mistake| format!("`{}`", mistake.name)), "or");
            let each = self
                .one_of
                .iter()
                .map(|Mistake { name, cause, cure, .. }| format!(" `{name}`: {cause} {cure}"));
            format!(
                "It behaves like {names}, which these boards do not tell apart.{}",
                each.collect::<String>()
            )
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
            self.advice(idea, has_run).into()
        }
    }

    fn advice(&self, idea: Option<Idea>, has_run: bool) -> &'static str {
        match &self.finding.trial.response {
            Response::Crash(_) if self.finding.trial.cause() == Some(Cause::EndlessRecursion) => {
                "Check that the recursion stops when there is nothing left to try."
            }
            Response::Crash(_) if has_run => "",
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
            Response::TimeLimit | Response::MemoryLimit if self.line.is_some() => {
                "Check that each round of that loop changes what its test looks at."
            }
            _ if has_run => "",
            Response::TimeLimit | Response::MemoryLimit => {
                "Try printing each square that it takes on this board: none should come twice."
            }
            _ if idea == Some(Idea::Cells) => {
                "Print the row and the column that your code works out for each square, and hold them against the left-hand table."
            }
            _ => {
                "Try printing each square that it takes on this board, with its count of moves, and \
                 look for a square that is wrong or missing."
            }
        }
    }
}

//! What came of a hunt, as data and in words.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::grid::Grid;
use super::judge::Judge;
use super::naming::Diagnosis;
use super::runs::Runs;
use super::{Mistake, Response, Trial, crash};
use crate::Route;
use crate::printable::{counted, printable};

/// How a solution did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It was right on every board tried.
    Accepted,
    /// It gave a wrong number, or something that is not an integer.
    WrongAnswer,
    /// It ran for too long.
    TimeLimit,
    /// It ran out of memory.
    MemoryLimit,
    /// It crashed.
    RuntimeError,
}

/// What came of a hunt. `Display` puts it in a few sentences. In JSON the counterexample's fields
/// stand beside the verdict.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How the solution did.
    pub verdict: Verdict,
    /// Unless it was accepted, a smallest board on which it fails.
    #[serde(flatten, serialize_with = "fields_or_nulls")]
    pub counterexample: Option<Counterexample>,
    /// How many boards were tried, up to the first that failed.
    pub boards_tried: usize,
    /// How many of those were of each kind, such as `random`.
    #[serde(serialize_with = "as_object")]
    pub kinds: Vec<(&'static str, usize)>,
    /// How it did on each of the plan's own boards, in order.
    pub given: Vec<Given>,
}

/// How a solution did on a board that the user gave.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Given {
    /// The right answer, or -1 if there is no way.
    pub expected: i64,
    /// The solution's answer, if it gave an integer.
    pub got: Option<i64>,
    /// Whether the two agree.
    pub passed: bool,
    #[serde(skip)]
    response: Response,
}

impl Given {
    pub(super) fn new(board: &Grid, response: Response) -> Self {
        let expected = board.answer();
        let got = match response {
            Response::Answer(answer) => Some(answer),
            _ => None,
        };
        Self { expected, got, passed: got == Some(expected), response }
    }
}

/// As in `passed: expected 2, got 2`.
impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = if self.passed { "passed" } else { "failed" };
        write!(f, "{outcome}: expected {}, ", self.expected)?;
        match &self.response {
            Response::Answer(answer) => write!(f, "got {answer}"),
            Response::NotInteger(text) => write!(f, "got {text}"),
            Response::TimeLimit => f.write_str("but it ran out of time"),
            Response::MemoryLimit => f.write_str("but it ran out of memory"),
            Response::Crash(_) => f.write_str("but it crashed"),
        }
    }
}

/// A board on which a solution fails.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Counterexample {
    /// The grid, top row first.
    pub board: Vec<Vec<i32>>,
    /// The failing case as the judge writes it, after any boards that must come first.
    pub input: String,
    /// The right answer, or -1 if there is no way.
    pub expected: i64,
    /// The solution's answer, if it gave an integer.
    pub got: Option<i64>,
    /// The known mistake that it behaves like.
    pub mistake: Option<&'static Mistake>,
    /// Where there is no `mistake`, one that fits nearly every board.
    pub likely: Option<&'static Mistake>,
    /// What speaks for the `likely` mistake, in words.
    pub evidence: Option<String>,
    /// A shortest route, if there is a way.
    pub route: Option<Route>,
    /// How it crashed, or what it gave in place of an integer.
    pub message: Option<String>,
    /// The line on which it crashed, once [`Report::locate`] has found that.
    pub line: Option<usize>,
    #[serde(skip)]
    line_text: String,
    /// What it printed on this board.
    pub printed: String,
    /// Whether the board fails only after others.
    pub keeps_state: bool,
    /// Those other boards, in order.
    pub after: Vec<Vec<Vec<i32>>>,
    /// Whether it failed again in a fresh run.
    pub repeats: bool,
    #[serde(skip)]
    pub(crate) finding: Finding,
    #[serde(skip)]
    time_limit: Duration,
    /// Whether it is a whole program, and not a function.
    #[serde(skip)]
    reads_input: bool,
    #[serde(skip)]
    judge: Judge,
}

/// A counterexample as the search holds it.
#[derive(Debug, Clone)]
pub struct Finding {
    pub board: Grid,
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
    pub after: Vec<Grid>,
    pub repeats: bool,
}

impl Finding {
    pub fn new(board: Grid, trial: Trial) -> Self {
        Self { board, trial, diagnosis: None, after: Vec::new(), repeats: true }
    }
}

impl Report {
    pub(super) fn new(
        finding: Option<Finding>,
        kinds: Vec<(&'static str, usize)>,
        given: Vec<Given>,
        runs: &Runs,
    ) -> Self {
        let failure = finding.as_ref().map(|finding| finding.trial.response.verdict());
        Self {
            verdict: failure.unwrap_or(Verdict::Accepted),
            counterexample: finding.map(|finding| Counterexample::new(finding, runs)),
            boards_tried: kinds.iter().map(|(_, count)| count).sum(),
            kinds,
            given,
        }
    }

    /// Finds the line of `source` on which it crashed. `file` is what stack traces call the source.
    pub fn locate(&mut self, file: &str, source: &str) {
        let crashed = self.verdict == Verdict::RuntimeError;
        let Some(found) = self.counterexample.as_mut().filter(|_| crashed) else { return };
        let line = crash::own_line(&found.printed, file);
        if let Some(text) = line.and_then(|line| source.lines().nth(line.checked_sub(1)?)) {
            found.line = line;
            found.line_text = printable(text.trim());
        }
    }

    /// A line for each board that the user gave.
    pub(crate) fn given_lines(&self) -> Vec<String> {
        let line = |(number, given): (usize, &Given)| match self.given.len() {
            1 => format!("Your board {given}."),
            _ => format!("Your board {number} {given}."),
        };
        (1..).zip(&self.given).map(line).collect()
    }

    /// The verdict in a sentence. `megabytes` is the limit on memory, if there was one.
    pub(crate) fn headline(&self, megabytes: Option<u64>) -> String {
        let Some(found) = &self.counterexample else {
            let boards = counted(self.boards_tried as u64, "board");
            return format!("Accepted: right on all {boards} tried.");
        };
        let (verdict, got) = match &found.finding.trial.response {
            Response::Answer(answer) => ("Wrong answer", format!("got {answer}")),
            Response::NotInteger(text) => {
                ("Wrong answer", format!("got {text}, which is not an integer"))
            }
            Response::TimeLimit => {
                let seconds = found.time_limit.as_secs_f64();
                let waiting = if found.reads_input { ", or waiting for input," } else { "" };
                ("Time limit", format!("but it was still running{waiting} after {seconds} s"))
            }
            Response::MemoryLimit => match megabytes {
                Some(limit) => ("Memory limit", format!("but it needed more than {limit} MB")),
                None => ("Memory limit", "but it ran out of memory".into()),
            },
            Response::Crash(how) => {
                ("Runtime error", format!("but {}", found.message.as_ref().unwrap_or(how)))
            }
        };
        let size = found.finding.board.size();
        let jumps = counted(size.jumps as u64, "jump");
        let board = match found.judge {
            Judge::LeetCode | Judge::GfgSquare => {
                format!("a {0}x{0} board with {jumps}", size.side)
            }
            _ => format!("a board with {jumps}"),
        };
        format!("{verdict} on {board}: expected {}, {got}.", found.expected)
    }
}

/// What a function gives if it returns nothing.
const NO_VALUES: [&str; 3] = ["None", "undefined", "nil"];

impl Counterexample {
    fn new(finding: Finding, runs: &Runs) -> Self {
        let (got, message) = match &finding.trial.response {
            Response::Answer(answer) => (Some(*answer), None),
            Response::NotInteger(text) => {
                (None, Some(format!("it gave {text}, which is not an integer")))
            }
            Response::Crash(how) => (None, Some(crash::explained(how, &finding.trial.printed))),
            Response::TimeLimit | Response::MemoryLimit => (None, None),
        };
        let boards: Vec<&Grid> = finding.after.iter().chain([&finding.board]).collect();
        let named = finding.diagnosis.as_ref().map(|diagnosis| diagnosis.mistake);
        let doubt = finding.diagnosis.as_ref().and_then(|diagnosis| diagnosis.doubt.clone());
        Self {
            board: finding.board.rows(),
            input: runs.judge.input(&boards),
            expected: finding.board.answer(),
            got,
            mistake: named.filter(|_| doubt.is_none()),
            likely: named.filter(|_| doubt.is_some()),
            evidence: doubt,
            line: None,
            line_text: String::new(),
            route: finding.board.game().route(),
            message,
            printed: finding.trial.printed.clone(),
            keeps_state: !finding.after.is_empty(),
            after: finding.after.iter().map(Grid::rows).collect(),
            repeats: finding.repeats,
            finding,
            time_limit: runs.time_limit,
            reads_input: !runs.is_resident,
            judge: runs.judge,
        }
    }

    /// A heading, and the boards to paste into the judge's editor.
    pub(crate) fn test_cases(&self) -> String {
        const MOST_LISTED: usize = 3;
        let Finding { board, after, .. } = &self.finding;
        if !(1..=MOST_LISTED).contains(&after.len()) {
            return format!("To paste as a test case:\n{}", self.judge.input(&[board]));
        }
        format!("To paste as test cases, in this order; the last one fails:\n{}", self.input)
    }

    /// Takes a fuller account of the same crash.
    #[cfg(feature = "cli")]
    pub(crate) fn explain_crash(&mut self, how: &str, printed: &str) {
        self.message = Some(crash::explained(how, printed));
        self.printed = printed.into();
    }

    /// The line on which it crashed, with its number.
    pub(crate) fn crash_site(&self) -> Option<String> {
        self.line.map(|line| format!("  line {line}: {}", self.line_text))
    }

    /// What it printed, less a stack trace whose cause and line are told already.
    #[cfg(feature = "cli")]
    pub(crate) fn own_output(&self, file: &str) -> String {
        match self.line {
            Some(_) => crash::before_the_trace(&self.printed, file).join("\n").trim_end().into(),
            None => self.printed.clone(),
        }
    }

    /// What is known of the cause, or else what to try.
    pub(crate) fn remark(&self) -> String {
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
                 look for the first that no roll leads to, or one that is missing."
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline(None))?;
        if self.counterexample.is_none() {
            f.write_str(" That is evidence, not proof.")?;
        }
        let site = self.counterexample.as_ref().and_then(Counterexample::crash_site);
        for line in site.into_iter().chain(self.given_lines()) {
            write!(f, "\n{line}")?;
        }
        match &self.counterexample {
            Some(found) => write!(f, "\n\n{}\n\n{}", found.test_cases(), found.remark()),
            None => Ok(()),
        }
    }
}

/// The keys that every report has, where there is no board to speak of.
#[derive(Serialize, Default)]
pub struct NoBoard {
    board: (),
    input: (),
    expected: (),
    got: (),
    mistake: (),
    likely: (),
}

fn fields_or_nulls<S: Serializer>(
    found: &Option<Counterexample>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match found {
        Some(found) => found.serialize(serializer),
        None => NoBoard::default().serialize(serializer),
    }
}

fn as_object<S: Serializer>(pairs: &[(&str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

//! What came of a hunt, as data.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::grid::Grid;
use super::judge::Judge;
use super::naming::Diagnosis;
use super::runs::Runs;
use super::{Mistake, Response, Trial, crash};
use crate::Route;
use crate::printable::printable;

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
    /// What else bears on the verdict, such as which of several attempts in a file was run.
    pub notes: Vec<String>,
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
    /// The line on which it crashed, if the source is known.
    pub line: Option<usize>,
    #[serde(skip)]
    pub(super) crash_site: Option<CrashSite>,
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
    pub(super) time_limit: Duration,
    /// Whether it is a whole program, and not a function.
    #[serde(skip)]
    pub(super) reads_input: bool,
    #[serde(skip)]
    pub(super) judge: Judge,
}

#[derive(Debug, Clone)]
pub(super) struct CrashSite {
    /// The line's own text.
    pub(super) text: String,
    /// What was printed before the stack trace.
    pub(super) printed_before: String,
}

/// A counterexample as the search holds it.
#[derive(Debug, Clone)]
pub(crate) struct Finding {
    pub board: Grid,
    pub trial: Trial,
    pub diagnosis: Option<Diagnosis>,
    pub after: Vec<Grid>,
    pub repeats: bool,
}

impl Finding {
    pub(crate) fn new(board: Grid, trial: Trial) -> Self {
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
            notes: Vec::new(),
        }
    }

    /// Finds the line of `source` on which it crashed. `file` is what stack traces call the source.
    #[doc(hidden)]
    pub fn locate(&mut self, file: &str, source: &str) {
        let crashed = self.verdict == Verdict::RuntimeError;
        let Some(found) = self.counterexample.as_mut().filter(|_| crashed) else { return };
        let line = crash::own_line(&found.printed, file);
        if let Some(text) = line.and_then(|line| source.lines().nth(line.checked_sub(1)?)) {
            found.line = line;
            let printed_before = crash::before_the_trace(&found.printed, file);
            found.crash_site = Some(CrashSite { text: printable(text.trim()), printed_before });
        }
    }
}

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
            crash_site: None,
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

    /// Takes a fuller account of the same crash, if the trial is one.
    pub(super) fn explain_crash(&mut self, trial: &Trial) {
        if let Response::Crash(how) = &trial.response {
            self.message = Some(crash::explained(how, &trial.printed));
            self.printed = trial.printed.clone();
        }
    }
}

/// The keys that every report has, where there is no board to speak of.
#[derive(Serialize, Default)]
pub(crate) struct NoBoard {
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

//! What came of a hunt, as data and in words.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::grid::Grid;
use super::judge::Judge;
use super::runs::Runs;
use super::{Mistake, Response, Trial};
use crate::Route;
use crate::printable::counted;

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
    /// A shortest route, if there is a way.
    pub route: Option<Route>,
    /// How it crashed, or what it gave in place of an integer.
    pub message: Option<String>,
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
    #[serde(skip)]
    judge: Judge,
}

/// A counterexample as the search holds it.
#[derive(Debug, Clone)]
pub struct Finding {
    pub board: Grid,
    pub trial: Trial,
    pub mistake: Option<&'static Mistake>,
    pub after: Vec<Grid>,
    pub repeats: bool,
}

impl Finding {
    pub fn new(board: Grid, trial: Trial) -> Self {
        Self { board, trial, mistake: None, after: Vec::new(), repeats: true }
    }
}

impl Report {
    pub(super) fn new(
        finding: Option<Finding>,
        kinds: Vec<(&'static str, usize)>,
        runs: &Runs,
    ) -> Self {
        let failure = finding.as_ref().map(|finding| finding.trial.response.verdict());
        Self {
            verdict: failure.unwrap_or(Verdict::Accepted),
            counterexample: finding.map(|finding| Counterexample::new(finding, runs)),
            boards_tried: kinds.iter().map(|(_, count)| count).sum(),
            kinds,
        }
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
                let got =
                    format!("but it was still running, or waiting for input, after {seconds} s");
                ("Time limit", got)
            }
            Response::MemoryLimit => match megabytes {
                Some(limit) => ("Memory limit", format!("but it needed more than {limit} MB")),
                None => ("Memory limit", "but it ran out of memory".into()),
            },
            Response::Crash(how) => ("Runtime error", format!("but {how}")),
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

impl Counterexample {
    fn new(finding: Finding, runs: &Runs) -> Self {
        let (got, message) = match &finding.trial.response {
            Response::Answer(answer) => (Some(*answer), None),
            Response::NotInteger(text) => {
                (None, Some(format!("it gave {text}, which is not an integer")))
            }
            Response::Crash(how) => (None, Some(how.clone())),
            Response::TimeLimit | Response::MemoryLimit => (None, None),
        };
        let boards: Vec<&Grid> = finding.after.iter().chain([&finding.board]).collect();
        Self {
            board: finding.board.rows(),
            input: runs.judge.input(&boards),
            expected: finding.board.answer(),
            got,
            mistake: finding.mistake,
            route: finding.board.game().route(),
            message,
            printed: finding.trial.printed.clone(),
            keeps_state: !finding.after.is_empty(),
            after: finding.after.iter().map(Grid::rows).collect(),
            repeats: finding.repeats,
            finding,
            time_limit: runs.time_limit,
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

    /// What is known of the cause.
    pub(crate) fn remark(&self) -> Option<String> {
        if let Some(Mistake { name, cause, cure, .. }) = self.mistake {
            Some(format!("It behaves like `{name}`. {cause} {cure}"))
        } else if self.keeps_state {
            Some(format!(
                "State is kept between calls: this board is right on its own, and fails after {} \
                 in the same process. Reset each global, static or class-level variable and cache \
                 when a call begins.",
                counted(self.after.len() as u64, "other board")
            ))
        } else if !self.repeats {
            let remark = "It did not fail again in a new process, so its answer depends on chance, \
                          on time or on memory that was never set.";
            Some(remark.into())
        } else {
            None
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.headline(None))?;
        let Some(found) = &self.counterexample else {
            return f.write_str(" That is evidence, not proof.");
        };
        write!(f, "\n\n{}", found.test_cases())?;
        found.remark().map_or(Ok(()), |remark| write!(f, "\n\n{remark}"))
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

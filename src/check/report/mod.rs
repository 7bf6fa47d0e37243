//! What came of a hunt. This file holds it as data, `sections` puts it in words, with `progress` for
//! the steps. `crash` explains an error, `allowance` is what was forgiven, and `score` is the mark.

mod allowance;
pub(crate) mod crash;
mod progress;
mod score;
pub(crate) mod sections;

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::boards::grid::Grid;
use super::boards::judge::Judge;
use super::diagnose::naming::Diagnosis;
use super::hunt::runs::Runs;
use super::{Cells, Idea, Mistake, Response, StepResult, Trial};
use crate::Route;
use crate::check::replay::Replay;
use crate::printable::printable;
pub(crate) use allowance::Allowance;
use crash::Crash;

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
    /// The first step that fails.
    pub step: Option<Idea>,
    /// How it did at each step, in order.
    pub steps: Vec<StepResult>,
    /// If that step is [`Idea::Cells`], the numbering that the solution goes by, where it was traced.
    pub cells: Option<Cells>,
    /// Unless it was accepted, a smallest board on which it fails at that step.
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
    /// Its own run on that board, where its source is known and its language has a recorder.
    pub(crate) run: Option<Replay>,
    /// It is false if the file was checked only after something was forgiven that a judge would refuse,
    /// such as an import that cannot be found, or a prompt. The notes then say what.
    pub as_written: bool,
    #[serde(skip)]
    allowances: Vec<Allowance>,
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
    /// Where there is no `mistake`, two or three that the judge's boards do not tell apart.
    pub one_of: Vec<&'static Mistake>,
    /// What speaks for the `likely` mistake, in words.
    pub evidence: Option<String>,
    /// A shortest route, if there is a way.
    pub route: Option<Route>,
    /// How it crashed, or what it gave in place of an integer.
    pub message: Option<String>,
    /// The line on which it crashed, or that of a loop which never ends, if the source is known.
    pub line: Option<usize>,
    /// The fullest account of a crash.
    #[serde(skip)]
    crash: Option<Crash>,
    #[serde(skip)]
    pub(super) crash_site: Option<SourceLine>,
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
pub(super) struct SourceLine {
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
    pub cells: Option<Cells>,
    /// Whether probes have shown that it finds the jump on each square.
    pub reads_cells: bool,
    /// The step that fails first, where the board is a smaller one of a later step.
    pub earlier_step: Option<Idea>,
    pub after: Vec<Grid>,
    pub repeats: bool,
}

impl Finding {
    pub(crate) fn new(board: Grid, trial: Trial) -> Self {
        Self {
            board,
            trial,
            diagnosis: None,
            cells: None,
            reads_cells: false,
            earlier_step: None,
            after: Vec::new(),
            repeats: true,
        }
    }

    fn idea_of_board(&self, judge: Judge) -> Idea {
        let own = Idea::of_failure(&self.board, &self.trial.response, judge);
        self.earlier_step.map_or(own, |step| step.min(own))
    }

    /// The step that fails. A mistake may show only on the boards of a later step than its own.
    pub(super) fn idea(&self, judge: Judge) -> Idea {
        let named = self
            .diagnosis
            .iter()
            .flat_map(Diagnosis::mistakes)
            .map(|mistake| mistake.id.step())
            .max();
        let traced = self.cells.as_ref().map(|_| Idea::Cells);
        named.into_iter().chain(traced).fold(self.idea_of_board(judge), Idea::min)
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
        let step = finding.as_ref().map(|finding| finding.idea(runs.judge));
        let cells = finding.as_ref().and_then(|finding| finding.cells.clone());
        let reads_cells = finding.as_ref().is_some_and(|finding| finding.reads_cells);
        Self {
            verdict: failure.unwrap_or(Verdict::Accepted),
            step,
            steps: Idea::results(step, reads_cells, runs.judge),
            cells: cells.filter(|_| step == Some(Idea::Cells)),
            counterexample: finding.map(|finding| Counterexample::new(finding, runs)),
            boards_tried: kinds.iter().map(|(_, count)| count).sum(),
            kinds,
            given,
            notes: Vec::new(),
            run: None,
            as_written: true,
            allowances: Vec::new(),
        }
    }

    /// Finds the line of `source` on which it crashed. `file` is what stack traces call the source.
    #[doc(hidden)]
    pub fn locate(&mut self, file: &str, source: &str) {
        let Some(found) = &mut self.counterexample else { return };
        if let Some(crash) = found.crash.clone() {
            found.point_at(crash.line(file), source, crash.printed_before);
        }
    }

    /// Records something that was forgiven.
    pub(super) fn allow(&mut self, allowance: Allowance) {
        self.as_written = false;
        self.notes.push(allowance.note());
        self.allowances.push(allowance);
    }
}

/// The cause of a crash, or else `how` it ended.
fn account(how: &str, trial: &Trial) -> String {
    trial.crash.as_ref().and_then(Crash::explained).unwrap_or_else(|| how.into())
}

impl Counterexample {
    fn new(finding: Finding, runs: &Runs) -> Self {
        let (got, message) = match &finding.trial.response {
            Response::Answer(answer) => (Some(*answer), None),
            Response::NotInteger(text) => {
                (None, Some(format!("it gave {text}, which is not an integer")))
            }
            Response::Crash(how) => (None, Some(account(how, &finding.trial))),
            Response::TimeLimit | Response::MemoryLimit => (None, None),
        };
        let boards: Vec<&Grid> = finding.after.iter().chain([&finding.board]).collect();
        let diagnosis = finding.diagnosis.as_ref();
        let doubt = diagnosis.and_then(|diagnosis| diagnosis.doubt.clone());
        let tie = diagnosis.filter(|diagnosis| !diagnosis.rivals.is_empty());
        Self {
            board: finding.board.rows(),
            input: runs.judge.input(&boards),
            expected: finding.board.answer(),
            got,
            mistake: diagnosis.filter(|named| named.is_sure()).map(|named| named.mistake),
            likely: diagnosis.filter(|_| doubt.is_some()).map(|named| named.mistake),
            one_of: tie.into_iter().flat_map(Diagnosis::mistakes).collect(),
            evidence: doubt,
            line: None,
            crash: finding.trial.crash.clone(),
            crash_site: None,
            route: finding.board.game().route(),
            message,
            printed: finding.trial.printed.clone(),
            keeps_state: !finding.after.is_empty(),
            after: finding.after.iter().map(Grid::rows).collect(),
            repeats: finding.repeats,
            finding,
            time_limit: runs.time_limit,
            reads_input: !runs.is_persistent,
            judge: runs.judge,
        }
    }

    pub(super) fn point_at(&mut self, line: Option<usize>, source: &str, printed_before: String) {
        if let Some(text) = line.and_then(|line| source.lines().nth(line.checked_sub(1)?)) {
            self.line = line;
            self.crash_site = Some(SourceLine { text: printable(text.trim()), printed_before });
        }
    }

    /// Takes a fuller account of the same crash, if the trial is one.
    pub(super) fn explain_crash(&mut self, trial: &Trial) {
        if let Response::Crash(how) = &trial.response {
            self.message = Some(account(how, trial));
            self.printed = trial.printed.clone();
            self.crash = trial.crash.clone();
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

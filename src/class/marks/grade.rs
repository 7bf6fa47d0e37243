//! What came of one file or student. It is serialized as the object that `--json` prints.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::check::examination::Stop;
use crate::check::examination::building::compiler::gist;
use crate::check::fix::{Fix, Outcome};
use crate::check::report::sections::Sections;
use crate::check::{Idea, Mistake, NoBoard, Report, Response, StepResult, Verdict};
use crate::class::download::identity::Identity;
use crate::printable::{joined, printable};

/// A report with what came of `--fix`, or why there is none.
pub(crate) type Findings = Result<(Report, Option<Outcome>), Stop>;

pub(crate) struct Grade {
    pub student: Option<Identity>,
    /// A program after `--` has none.
    pub file: Option<String>,
    pub result: Result<Report, Untried>,
    /// What came of `--fix`.
    pub search: Option<Outcome>,
    /// The limit on memory that it ran under.
    pub megabytes: Option<u64>,
}

/// What a full score is worth on the course's site.
#[derive(Clone, Copy)]
pub(crate) struct Points(f64);

impl Points {
    const ALLOWED: RangeInclusive<f64> = 0.01..=1e6;

    /// To two decimal places.
    pub(super) fn of(self, score: usize) -> f64 {
        (self.0 * score as f64 / Report::FULL_SCORE as f64 * 100.0).round() / 100.0
    }
}

impl Default for Points {
    fn default() -> Self {
        Self(Report::FULL_SCORE as f64)
    }
}

impl FromStr for Points {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let points = text.trim().parse().ok().filter(|points| Self::ALLOWED.contains(points));
        points.map(Self).ok_or("write a number from 0.01 to a million, such as 10 or 2.5")
    }
}

/// A verdict that no board had a part in.
#[derive(Serialize)]
pub(crate) struct Untried {
    pub verdict: Obstacle,
    step: (),
    steps: Vec<StepResult>,
    cells: (),
    as_written: (),
    run: (),
    #[serde(flatten)]
    no_board: NoBoard,
    pub message: String,
    /// Where it is a verdict, and not an error.
    #[serde(skip)]
    pub sections: Option<Sections>,
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Obstacle {
    CompileError,
    TimeLimit,
    MemoryLimit,
    /// The code cannot be called, or the file cannot be read.
    NotRun,
    #[serde(rename = "not_run")]
    NoTool,
}

impl Untried {
    fn new(stop: Stop, time_limit: Duration, megabytes: Option<u64>) -> Self {
        let sections = Sections::of_stop(&stop, time_limit, megabytes);
        let remark = sections.as_ref().map(|sections| sections.remark.clone()).unwrap_or_default();
        let (verdict, message) = match stop {
            Stop::CompileError(stderr) => (Obstacle::CompileError, stderr),
            Stop::Loading(Response::MemoryLimit) => (Obstacle::MemoryLimit, remark),
            Stop::Loading(_) => (Obstacle::TimeLimit, remark),
            Stop::Uncallable(_) => (Obstacle::NotRun, "it cannot be called".into()),
            Stop::Refused(message) => (Obstacle::NotRun, message),
            Stop::Tool(message) => (Obstacle::NoTool, message),
            Stop::Interrupted => (Obstacle::NoTool, "interrupted".into()),
        };
        let steps = Idea::ALL.map(|name| StepResult { name, passed: None }).into();
        Self {
            verdict,
            step: (),
            steps,
            cells: (),
            as_written: (),
            run: (),
            no_board: NoBoard::default(),
            message,
            sections,
        }
    }
}

#[derive(Serialize)]
struct Keys<'a> {
    #[serde(flatten)]
    student: Option<&'a Identity>,
    file: Option<&'a str>,
    score: Option<usize>,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(flatten)]
    untried: Option<&'a Untried>,
    fix: Option<&'a Fix>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edits_tried: Option<u64>,
}

impl Serialize for Grade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let keys = Keys {
            student: self.student.as_ref(),
            file: self.file.as_deref(),
            score: self.score(),
            report: self.result.as_ref().ok(),
            untried: self.result.as_ref().err(),
            fix: self.search.as_ref().and_then(|outcome| outcome.fix.as_ref()),
            edits_tried: self.search.as_ref().map(|outcome| outcome.edits_tried),
        };
        keys.serialize(serializer)
    }
}

impl Grade {
    pub(crate) fn new(
        file: Option<String>,
        findings: Findings,
        time_limit: Duration,
        megabytes: Option<u64>,
    ) -> Self {
        let (result, search) = match findings {
            Ok((report, search)) => (Ok(report), search),
            Err(stop) => (Err(Untried::new(stop, time_limit, megabytes)), None),
        };
        Self { student: None, file, result, search, megabytes }
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.result.as_ref().is_ok_and(|report| report.verdict == Verdict::Accepted)
    }

    /// What its row is known by.
    pub(crate) fn label(&self) -> &str {
        let student = self.student.as_ref().map(|student| &student.label);
        student.or(self.file.as_ref()).map_or("program", String::as_str)
    }

    /// Whose it is, as in `Ann Lee (294)`.
    pub(crate) fn person(&self) -> String {
        self.student.as_ref().map_or(self.label().into(), Identity::to_string)
    }

    /// Code that was not run has none.
    pub(crate) fn score(&self) -> Option<usize> {
        match &self.result {
            Ok(report) => {
                Some(report.score(self.search.as_ref().and_then(|outcome| outcome.fix.as_ref())))
            }
            Err(untried) => untried.sections.as_ref().map(|_| 0),
        }
    }

    pub(crate) fn verdict(&self) -> String {
        match &self.result {
            Ok(report) => as_in_json(report.verdict),
            Err(untried) => as_in_json(untried.verdict),
        }
    }

    pub(crate) fn step(&self) -> Option<Idea> {
        self.result.as_ref().ok()?.step
    }

    pub(crate) fn mistake(&self) -> Option<&'static Mistake> {
        self.result.as_ref().ok()?.counterexample.as_ref()?.mistake
    }

    /// In one line, the smallest board that fails, or why there is none.
    pub(crate) fn gist(&self) -> String {
        match &self.result {
            Err(untried) if untried.verdict == Obstacle::CompileError => gist(&untried.message),
            Err(untried) => {
                let file = self.file.as_deref().unwrap_or_default();
                one_line(untried.message.trim_start_matches(file))
            }
            Ok(report) => {
                let board = report.counterexample.iter().map(|it| it.input.replace('\n', " / "));
                joined(board.chain(report.notes.clone()), "  ")
            }
        }
    }

    /// What went wrong, in words.
    pub(crate) fn message(&self) -> String {
        match &self.result {
            Ok(report) => {
                let Sections { headline, progress, remark, .. } = report.sections(None);
                let fault =
                    report.counterexample.as_ref().map(|_| [headline, progress.unwrap_or(remark)]);
                joined(fault.into_iter().flatten().chain(report.notes.clone()), " ")
            }
            Err(untried) => untried.message.clone(),
        }
    }
}

pub(super) fn as_in_json(name: impl Serialize) -> String {
    serde_json::json!(name).as_str().unwrap_or_default().into()
}

pub(super) fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

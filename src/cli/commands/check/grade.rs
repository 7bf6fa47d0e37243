//! What came of one file, as JSON, as a line of a table and as a row of CSV.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::check::examination::Stop;
use crate::check::examination::building::compiler::gist;
use crate::check::fix::{Fix, Outcome};
use crate::check::report::sections::Sections;
use crate::check::{Idea, NoBoard, Report, Response, StepResult, Verdict};
use crate::cli::json::{self, Both};
use crate::printable::{counted, joined, printable};

const COLUMNS: [&str; 13] = [
    "student",
    "file",
    "verdict",
    "mistake",
    "squares",
    "jumps",
    "expected",
    "got",
    "input",
    "boards_tried",
    "message",
    "step",
    "score",
];
const VERDICT_WIDTH: usize = "runtime_error".len();
const MISTAKE_WIDTH: usize = "jump-skipped-when-visited".len();

pub(super) struct Grade {
    pub student: Option<String>,
    /// A program after `--` has none.
    pub file: Option<String>,
    pub result: Result<Report, Untried>,
    /// What came of `--fix`.
    pub search: Option<Outcome>,
}

/// A verdict that no board had a part in.
#[derive(Serialize)]
pub(super) struct Untried {
    pub verdict: Obstacle,
    step: (),
    steps: Vec<StepResult>,
    cells: (),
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
pub(super) enum Obstacle {
    CompileError,
    TimeLimit,
    MemoryLimit,
    /// The code cannot be called, or the file cannot be read.
    NotRun,
    #[serde(rename = "not_run")]
    NoTool,
}

impl Untried {
    pub(super) fn new(stop: Stop, time_limit: Duration, megabytes: u64) -> Self {
        let sections = Sections::of_stop(&stop, time_limit, Some(megabytes));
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
            run: (),
            no_board: NoBoard::default(),
            message,
            sections,
        }
    }
}

#[derive(Serialize)]
struct Heading<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    file: Option<&'a str>,
    score: Option<usize>,
}

#[derive(Serialize)]
struct FixKeys<'a> {
    fix: Option<&'a Fix>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edits_tried: Option<u64>,
}

impl Grade {
    pub(super) fn is_accepted(&self) -> bool {
        self.result.as_ref().is_ok_and(|report| report.verdict == Verdict::Accepted)
    }

    /// What its row is known by.
    pub(super) fn label(&self) -> &str {
        self.student.as_deref().or(self.file.as_deref()).unwrap_or("program")
    }

    /// The steps passed before the first that fails. Code that was not run has none.
    pub(super) fn score(&self) -> Option<usize> {
        match &self.result {
            Ok(report) => Some(report.score()),
            Err(untried) => untried.sections.as_ref().map(|_| 0),
        }
    }

    fn verdict(&self) -> String {
        match &self.result {
            Ok(report) => as_in_json(report.verdict),
            Err(untried) => as_in_json(untried.verdict),
        }
    }

    pub(super) fn json(&self, out: &mut impl Write) -> io::Result<()> {
        let first = Heading {
            student: self.student.as_deref(),
            file: self.file.as_deref(),
            score: self.score(),
        };
        let second = FixKeys {
            fix: self.search.as_ref().and_then(|outcome| outcome.fix.as_ref()),
            edits_tried: self.search.as_ref().map(|outcome| outcome.edits_tried),
        };
        match &self.result {
            Ok(report) => json::line(&Both { first: Both { first, second: report }, second }, out),
            Err(untried) => {
                json::line(&Both { first: Both { first, second: untried }, second }, out)
            }
        }
    }

    /// `width` is that of the longest label.
    pub(super) fn line(&self, width: usize) -> String {
        let file = self.file.as_deref().unwrap_or_default();
        let found = self.result.as_ref().ok().and_then(|report| report.counterexample.as_ref());
        let mistake = found.and_then(|found| found.mistake).map_or("", |mistake| mistake.name);
        let rest = match (&self.result, found) {
            (Err(untried), _) if untried.verdict == Obstacle::CompileError => {
                gist(&untried.message)
            }
            (Err(untried), _) => one_line(untried.message.trim_start_matches(file).trim_start()),
            (Ok(report), _) => {
                let board = found.map(|found| found.input.replace('\n', " / "));
                joined(board.iter().chain(&report.notes), "  ")
            }
        };
        line([self.label(), &or_blank(self.score()), &self.verdict(), mistake, &rest], width)
    }

    fn fields(&self) -> [String; COLUMNS.len()] {
        let report = self.result.as_ref().ok();
        let found = report.and_then(|report| report.counterexample.as_ref());
        let board = found.map(|found| &found.finding.board);
        let message = match &self.result {
            Ok(report) => {
                let Sections { headline, progress, remark, .. } = report.sections(None);
                let fault = found.map(|_| [headline, progress.unwrap_or(remark)]);
                joined(fault.into_iter().flatten().chain(report.notes.clone()), " ")
            }
            Err(untried) => untried.message.clone(),
        };
        [
            as_text(self.student.as_deref().unwrap_or_default()),
            as_text(self.file.as_deref().unwrap_or_default()),
            self.verdict(),
            or_blank(found.and_then(|found| found.mistake).map(|mistake| mistake.name)),
            or_blank(board.map(|board| board.last())),
            or_blank(board.map(|board| board.size().jumps)),
            or_blank(found.map(|found| found.expected)),
            or_blank(found.and_then(|found| found.got)),
            or_blank(found.map(|found| &found.input)),
            or_blank(report.map(|report| report.boards_tried)),
            as_text(&message),
            report.and_then(|report| report.step).map(as_in_json).unwrap_or_default(),
            or_blank(self.score()),
        ]
    }
}

/// `row` is what a row stands for: a file, or a student.
pub(super) fn heading(row: &str, width: usize) -> String {
    line([row, "score", "verdict", "mistake", "smallest board, or why there is none"], width)
}

fn line([label, score, verdict, mistake, rest]: [&str; 5], width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(label.width()));
    let line = format!(
        "{label}{padding}  {score:>5}  {verdict:VERDICT_WIDTH$}  {mistake:MISTAKE_WIDTH$}  {rest}"
    );
    line.trim_end().into()
}

pub(super) fn summary(grades: &[Grade], row: &str) -> String {
    let accepted = grades.iter().filter(|grade| grade.is_accepted()).count();
    format!("{accepted} of {} accepted.", counted(grades.len() as u64, row))
}

pub(super) fn csv(grades: &[Grade]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let first = usize::from(grades.iter().all(|grade| grade.student.is_none()));
    writer.write_record(&COLUMNS[first..])?;
    for grade in grades {
        writer.write_record(&grade.fields()[first..])?;
    }
    let bytes = writer.into_inner().map_err(|error| error.into_error())?;
    // Without this mark Excel reads the file in the system's old code page.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    Ok(format!("{mark}{}", String::from_utf8_lossy(&bytes)))
}

fn as_in_json(name: impl Serialize) -> String {
    serde_json::json!(name).as_str().unwrap_or_default().into()
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Users' text as a cell that no spreadsheet takes for a formula. Some split a line at semicolons,
/// and there a new cell would begin.
fn as_text(text: &str) -> String {
    const LONGEST: usize = 1_000;
    let mut cell = String::new();
    let mut may_begin_cell = true;
    for c in one_line(text).chars().take(LONGEST) {
        if may_begin_cell && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        cell.push(c);
        may_begin_cell = ",;".contains(c) || may_begin_cell && " \"".contains(c);
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula() {
        for (text, cell) in [
            ("=1+1.py", "'=1+1.py"),
            ("\t\r\n @SUM(A1)", "'@SUM(A1)"),
            ("a;=B1,\"-2", "a;'=B1,\"'-2"),
            ("a-b=c.py", "a-b=c.py"),
        ] {
            assert_eq!(as_text(text), cell);
        }
    }
}

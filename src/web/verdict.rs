//! A check's report, and the edit that mends the code, as the page shows them.

use serde::Serialize;

use super::Reply;
use super::solving::Proof;
use crate::check::{Counterexample, Report, fix};
use crate::draw::{Picture, svg};
use crate::explain::Answer;

#[derive(Serialize)]
pub struct ReportView {
    headline: String,
    kinds: Vec<(&'static str, usize)>,
    /// A sentence for each board that the visitor gave.
    given: Vec<String>,
    failure: Option<Failure>,
}

#[derive(Serialize)]
struct Failure {
    svg: String,
    paste_heading: String,
    test_cases: String,
    proof: Proof,
    /// The line on which it crashed.
    line: Option<usize>,
    crash_site: Option<String>,
    remark: String,
    printed: String,
}

impl ReportView {
    pub fn of(report: &Report) -> Reply<Self> {
        Ok(Self {
            headline: report.headline(None),
            kinds: report.kinds.clone(),
            given: report.given_lines(),
            failure: report.counterexample.as_ref().map(Failure::of).transpose()?,
        })
    }
}

impl Failure {
    fn of(found: &Counterexample) -> Reply<Self> {
        let game = found.finding.board.game();
        let answer = Answer::of(&game);
        let cases = found.test_cases();
        let (heading, cases) = cases.split_once(":\n").unwrap_or(("", &cases));
        Ok(Self {
            svg: svg::embedded(&Picture { route: answer.route.as_ref(), ..Picture::of(&game)? }),
            paste_heading: heading.into(),
            test_cases: cases.into(),
            proof: Proof::of(&game, &answer),
            line: found.line,
            crash_site: found.crash_site(),
            remark: found.remark(),
            printed: found.printed.clone(),
        })
    }
}

#[derive(Serialize)]
pub struct Mended {
    /// The words before the diff, and those after it.
    sentence: String,
    diff: Vec<String>,
    source: Option<String>,
    lines: Vec<usize>,
}

impl Mended {
    pub fn of(outcome: &fix::Outcome) -> Self {
        let words = outcome.to_string();
        let Some(fix) = &outcome.fix else {
            return Self { sentence: words, diff: Vec::new(), source: None, lines: Vec::new() };
        };
        let diff = fix.to_string();
        Self {
            sentence: words.replace(&format!(":\n\n{diff}\n"), ". "),
            diff: diff.lines().map(String::from).collect(),
            source: Some(fix.source.clone()),
            lines: fix.lines.clone(),
        }
    }
}

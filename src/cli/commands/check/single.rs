//! One solution, and its whole report.

use std::io::{self, Write};

use super::grader::{Entry, Grader};
use super::options::Check;
use crate::Game;
use crate::check::{Plan, Report};
use crate::class::Grade;
use crate::class::marks::grade::{Obstacle, Untried};
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::{self, Out};
use crate::cli::{console, json};
use crate::draw::Picture;
use crate::draw::terminal::report;

pub(super) fn grade(check: &Check, plan: &Plan, entry: Entry, out: &mut Out) -> Fallible<Grade> {
    let progress = |stage: &str| console::progress(|| stage.into());
    // The verdict can be read while the search goes on, and outlives a Ctrl-C.
    let report_early = |report: &Report| {
        if !check.json {
            // Output that fails will fail again when the search is reported.
            let _ =
                console::above_progress(|| print(check, report, out).and_then(|()| out.flush()));
        }
    };
    let grade = Grader { check, plan, progress: &progress }.grade(entry, report_early);
    grade.ok_or_else(|| Failure::Tool("interrupted".into()))
}

pub(super) fn conclude(check: &Check, grade: &Grade, out: &mut Out) -> Fallible {
    if check.json {
        json::line(grade, out)?;
    }
    match (&grade.result, &grade.search) {
        (Err(Untried { verdict: Obstacle::NotRun, message, .. }), _) => {
            return Err(Failure::input(message));
        }
        (Err(Untried { verdict: Obstacle::NoTool, message, .. }), _) => {
            return Err(Failure::Tool(message.clone()));
        }
        _ if check.json => {}
        (Err(untried), _) => untried.sections.iter().try_for_each(|it| report::untried(it, out))?,
        (Ok(_), Some(search)) => report::search(search, out)?,
        (Ok(report), None) => {
            print(check, report, out)?;
            if report.counterexample.is_some() && grade.file.is_some() {
                let offer = "When you want the answer, --fix looks for a small edit that fixes it.";
                writeln!(out, "\n{offer}")?;
            }
        }
    }
    Ok(())
}

fn print(check: &Check, report: &Report, out: &mut Out) -> io::Result<()> {
    let draw = |game: &Game| output::drawn(game, Picture::of(game));
    report::whole(report, Some(check.memory_limit), draw, out)?;
    if check.trace { report::trace(report, out) } else { Ok(()) }
}

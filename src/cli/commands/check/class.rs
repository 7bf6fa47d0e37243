//! Many files, or many students: a table with a row for each, and what they got wrong.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use unicode_width::UnicodeWidthStr;

use super::grader::{Entry, Grader};
use super::options::Check;
use super::parallel;
use crate::check::Plan;
use crate::class::Grade;
use crate::class::marks::tally::{self, Tally};
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::Out;
use crate::cli::{console, json};

const VERDICT_WIDTH: usize = "runtime_error".len();
const MISTAKE_WIDTH: usize = "jump-skipped-when-visited".len();

/// What a row stands for.
fn row(check: &Check) -> &'static str {
    if check.has_students() { "student" } else { "file" }
}

/// Each is printed as soon as all before it are.
pub(super) fn grade(
    check: &Check,
    plan: &Plan,
    entries: Vec<Entry>,
    out: &mut Out,
) -> Fallible<Vec<Grade>> {
    let (done, count, row) = (AtomicUsize::new(0), entries.len(), row(check));
    let progress = |_: &str| {
        console::progress(|| format!("{} of {count} {row}s checked", done.load(Ordering::Relaxed)));
    };
    let width = entries.iter().map(|entry| entry.heading().width()).fold(row.len(), usize::max);
    if !check.json {
        let headings = [row, "score", "verdict", "mistake", "smallest board, or why there is none"];
        writeln!(out, "{}", line(headings, width))?;
    }
    let grader = Grader { check, plan, progress: &progress };
    let work = |entry| {
        let grade = grader.grade(entry, |_| {});
        done.fetch_add(1, Ordering::Relaxed);
        grade
    };
    let mut grades = Vec::new();
    parallel::in_order(entries, work, |grade| {
        let grade = grade.ok_or_else(|| Failure::Tool("interrupted".into()))?;
        let printed = match check.json {
            true => json::line(&grade, out),
            false => writeln!(out, "{}", line_of(&grade, width)),
        };
        grades.push(grade);
        match printed.and_then(|()| out.flush()).map_err(Failure::from) {
            // The files are wanted even if nobody reads the table.
            Err(Failure::PipeClosed) if check.output.is_some() || check.feedback.is_some() => {
                Ok(())
            }
            outcome => outcome,
        }
    })?;
    Ok(grades)
}

pub(super) fn conclude(check: &Check, grades: &[Grade], out: &mut Out) -> Fallible {
    if check.json {
        return Ok(());
    }
    let is_told = check.feedback.is_some() || grades.iter().all(Grade::is_accepted);
    let advice = if is_told { "" } else { " --feedback DIR writes each whole report." };
    writeln!(out, "\n{}{advice}", tally::summary(grades, row(check)))?;
    for Tally { heading, counts } in tally::tallies(grades) {
        writeln!(out, "\n{heading}:")?;
        counts.iter().try_for_each(|(name, count)| writeln!(out, "{count:5}  {name}"))?;
    }
    Ok(())
}

fn line_of(grade: &Grade, width: usize) -> String {
    let score = grade.score().map(|score| score.to_string()).unwrap_or_default();
    let mistake = grade.mistake().map_or("", |mistake| mistake.name);
    let edit = grade.search.iter().filter(|it| it.fix.is_some()).map(|it| it.sections().headline);
    let edit: String =
        edit.map(|headline| format!("  {}.", headline.trim_end_matches(':'))).collect();
    line([&grade.person(), &score, &grade.verdict(), mistake, &(grade.gist() + &edit)], width)
}

/// `width` is that of the longest label.
fn line([label, score, verdict, mistake, rest]: [&str; 5], width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(label.width()));
    let line = format!(
        "{label}{padding}  {score:>5}  {verdict:VERDICT_WIDTH$}  {mistake:MISTAKE_WIDTH$}  {rest}"
    );
    line.trim_end().into()
}

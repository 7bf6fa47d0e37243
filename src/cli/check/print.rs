//! What came of checking a solution, for a terminal.

use std::io::{self, Write};

use super::grade::{Obstacle, Untried};
use crate::check::fix::Outcome;
use crate::check::{Counterexample, Report, Verdict};
use crate::cli::output::{self, Out};
use crate::cli::print;
use crate::draw::Picture;
use crate::draw::words::wrap;
use crate::explain::Answer;
use crate::printable::{joined, printable};

/// `file` is the user's name for the solution.
pub fn report(report: &Report, file: &str, megabytes: u64, out: &mut Out) -> io::Result<()> {
    writeln!(out, "{}", wrap(&report.headline(Some(megabytes)), 0))?;
    let site = report.counterexample.as_ref().and_then(Counterexample::crash_site);
    for line in site.into_iter().chain(report.given_lines()) {
        writeln!(out, "{line}")?;
    }
    let Some(found) = &report.counterexample else {
        for (kind, count) in &report.kinds {
            writeln!(out, "  {count:5} {kind}")?;
        }
        return writeln!(out, "That is evidence, not proof. --count and --seed try more.");
    };
    let game = found.finding.board.game();
    writeln!(out)?;
    output::board(&game, Picture::of(&game), out)?;
    writeln!(out, "\n{}\n", found.test_cases())?;
    // Only a wrong answer can be compared with the route.
    if report.verdict == Verdict::WrongAnswer {
        print::search::outcome(&game, &Answer::of(&game), out)?;
        writeln!(out)?;
    }
    writeln!(out, "{}", wrap(&found.remark(), 0))?;
    let printed = found.own_output(file);
    if !printed.is_empty() {
        writeln!(out, "\nIts output on this board:\n{}", quoted(&printed))?;
    }
    Ok(())
}

/// What came of `--fix`, or that there is such a flag.
pub fn search(outcome: Option<&Outcome>, out: &mut Out) -> io::Result<()> {
    match outcome {
        Some(outcome) if outcome.fix.is_some() => {
            writeln!(out, "\n{outcome}\nThe file was not changed.")
        }
        Some(outcome) => writeln!(out, "\n{}", wrap(&outcome.to_string(), 0)),
        None => {
            writeln!(out, "\nWhen you want the answer, --fix looks for a small edit that mends it.")
        }
    }
}

pub fn untried(untried: &Untried, out: &mut Out) -> io::Result<()> {
    let message = &untried.message;
    match untried.verdict {
        Obstacle::CompileError => writeln!(out, "Compile error.\n\n{}", quoted(message)),
        Obstacle::TimeLimit => writeln!(out, "{}", wrap(&format!("Time limit. {message}"), 0)),
        Obstacle::MemoryLimit => writeln!(out, "{}", wrap(&format!("Memory limit. {message}"), 0)),
        // It is an error, not a report.
        Obstacle::NotRun | Obstacle::NoTool => Ok(()),
    }
}

/// Another program's words, set apart, made safe to print, and cut to a screenful.
fn quoted(words: &str) -> String {
    const AT_EACH_END: usize = 14;
    let shown = |line: &str| {
        format!("  | {}", printable(&line.chars().take(240).collect::<String>()))
            .trim_end()
            .to_owned()
    };
    let mut lines: Vec<String> = words.lines().map(shown).collect();
    lines.dedup_by(|a, b| a == b && words.len() > 2_000);
    if lines.len() > 2 * AT_EACH_END + 1 {
        lines.splice(AT_EACH_END..lines.len() - AT_EACH_END, ["  ...".to_owned()]);
    }
    joined(lines, "\n")
}

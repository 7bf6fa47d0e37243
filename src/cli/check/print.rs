//! What came of checking a solution, for a terminal.

use std::io::{self, Write};

use super::grade::{Obstacle, Untried};
use crate::check::Report;
use crate::cli::output::{self, Out};
use crate::cli::print;
use crate::draw::Picture;
use crate::draw::words::wrap;
use crate::explain::Answer;
use crate::printable::{joined, printable};

pub fn report(report: &Report, megabytes: u64, out: &mut Out) -> io::Result<()> {
    writeln!(out, "{}", wrap(&report.headline(Some(megabytes)), 0))?;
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
    print::search::outcome(&game, &Answer::of(&game), out)?;
    if let Some(remark) = found.remark() {
        writeln!(out, "\n{}", wrap(&remark, 0))?;
    }
    if !found.printed.is_empty() {
        writeln!(out, "\nIts output on this board:\n{}", quoted(&found.printed))?;
    }
    Ok(())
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

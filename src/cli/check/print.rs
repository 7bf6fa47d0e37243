//! What came of checking a solution, for a terminal.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::{NoBoard, Report};
use crate::cli::output::{self, Out};
use crate::cli::{json, print};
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

#[derive(Serialize)]
struct CompileError<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    no_board: NoBoard,
    message: &'a str,
}

pub fn compile_error(message: &str, as_json: bool, out: &mut Out) -> io::Result<()> {
    if as_json {
        let no_board = NoBoard::default();
        json::line(&CompileError { verdict: "compile_error", no_board, message }, out)
    } else {
        writeln!(out, "Compile error.\n\n{}", quoted(message))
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

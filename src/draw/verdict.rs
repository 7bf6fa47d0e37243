//! What came of checking a solution, in words.

use std::io::{self, Write};

use super::walkthrough;
use super::words::wrap;
use crate::Game;
use crate::check::{Counterexample, Limits, Response};
use crate::explain::Walkthrough;
use crate::printable::{counted, joined, printable};

pub fn accepted(tally: &[(&str, usize)], out: &mut impl Write) -> io::Result<()> {
    let total = tally.iter().map(|kind| kind.1 as u64).sum();
    writeln!(out, "Accepted: right on all {} tried.", counted(total, "board"))?;
    tally.iter().try_for_each(|(kind, count)| writeln!(out, "  {count:5} {kind}"))?;
    writeln!(out, "That is evidence, not proof. --count and --seed try more.")
}

pub fn headline(found: &Counterexample, limits: Limits) -> String {
    let (side, jumps) = found.board.size();
    let (verdict, got) = match &found.trial.response {
        Response::Answer(answer) => ("Wrong answer", format!("got {answer}")),
        Response::NotInteger(text) => ("Wrong answer", format!("got {text}, which is no integer")),
        Response::TimeLimit => (
            "Time limit",
            format!(
                "but it was still running, or waiting for input, after {} s",
                limits.time.as_secs_f64()
            ),
        ),
        Response::MemoryLimit => {
            ("Memory limit", format!("but it needed more than {} MB", limits.megabytes))
        }
        Response::Crash(how) => ("Runtime error", format!("but {how}")),
    };
    let board = format!("a {side}x{side} board with {}", counted(jumps as u64, "jump"));
    wrap(&format!("{verdict} on {board}: expected {}, {got}.", found.board.answer()), 0)
}

pub fn details(found: &Counterexample, game: &Game, out: &mut impl Write) -> io::Result<()> {
    const MOST_LISTED: usize = 3;
    let paste = if (1..=MOST_LISTED).contains(&found.after.len()) {
        "as test cases, in this order; the last one fails"
    } else {
        "as a test case"
    };
    writeln!(out, "\nTo paste {paste}:")?;
    for board in
        found.after.iter().filter(|_| found.after.len() <= MOST_LISTED).chain([&found.board])
    {
        board.write(out)?;
        writeln!(out)?;
    }
    writeln!(out)?;
    walkthrough::outcome(game, &Walkthrough::of(game), out)?;
    let remark = match found.mistake {
        Some(mistake) => Some(format!("It behaves like `{}`. {} {}", mistake.name, mistake.cause, mistake.cure)),
        None if !found.after.is_empty() => Some(format!(
            "State is kept between calls: this board is right on its own, and fails after {} in the same process. \
             Reset each global, static or class-level variable and cache when a call begins.",
            counted(found.after.len() as u64, "other board")
        )),
        None if !found.repeats => Some("It did not fail again in a new process, so its answer depends on chance, on time or on memory that was never set.".into()),
        None => None,
    };
    remark.iter().try_for_each(|remark| writeln!(out, "\n{}", wrap(remark, 0)))?;
    if !found.trial.printed.is_empty() {
        writeln!(out, "\nIts output on this board:\n{}", quoted(&found.trial.printed))?;
    }
    Ok(())
}

/// Another program's words, set apart, made safe to print, and cut to a screenful.
pub fn quoted(words: &str) -> String {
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

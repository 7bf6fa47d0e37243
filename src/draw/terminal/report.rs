//! What came of checking a solution.

use std::io::{self, Write};

use super::search;
use crate::Game;
use crate::check::fix::Outcome;
use crate::check::replay::{Frames, Replay};
use crate::check::report::sections::Sections;
use crate::check::{Report, Verdict};
use crate::draw::words::wrap;
use crate::explain::Answer;
use crate::printable::{joined, printable};

/// `megabytes` is the limit on memory, and `draw` gives the board that fails.
pub(crate) fn whole(
    report: &Report,
    megabytes: Option<u64>,
    draw: impl FnOnce(&Game) -> String,
    out: &mut impl Write,
) -> io::Result<()> {
    let sections = report.sections(megabytes);
    writeln!(out, "{}", sections.opening(|words| wrap(words, 0)))?;
    let diagnosis = sections.diagnosis(|words| wrap(words, 0));
    let Sections { kinds, test_case, remark, output, .. } = sections;
    let (Some(found), Some(case)) = (&report.counterexample, test_case) else {
        kinds.iter().try_for_each(|(kind, count)| writeln!(out, "  {count:5} {kind}"))?;
        return writeln!(out, "{remark} --count and --seed try more.");
    };
    let game = found.finding.board.game();
    write!(out, "\n{}", draw(&game))?;
    if let Some(run) = &report.run {
        writeln!(out, "\n{}\n{}", wrap(&run.sentence, 0), run.events())?;
    }
    writeln!(out, "\n{diagnosis}")?;
    // Only a wrong answer can be compared with the route, and a roll that is wrong says more.
    if report.verdict == Verdict::WrongAnswer
        && !report.run.as_ref().is_some_and(Replay::shows_a_roll)
    {
        writeln!(out)?;
        search::outcome(&game, &Answer::of(&game), out)?;
    }
    writeln!(out, "\n{}:\n{}", case.heading, case.input)?;
    if !output.is_empty() {
        writeln!(out, "\nIts output on this board:\n{}", quoted(&output))?;
    }
    Ok(())
}

/// The whole record, for `--trace`.
pub(crate) fn trace(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let Some(Replay { frames: Frames { frames, opens_at, skipped, goes_on }, .. }) = &report.run
    else {
        let why = match report.counterexample {
            None => "no board fails",
            Some(_) => {
                "it could not be recorded; runs in Python, C++, Java, JavaScript and TypeScript usually can"
            }
        };
        return writeln!(out, "\n{}", wrap(&format!("There is no run to trace, since {why}."), 0));
    };
    writeln!(out, "\nIts whole run on this board, with > at the place shown above:")?;
    if *skipped > 0 {
        writeln!(out, "  ... {skipped} earlier steps")?;
    }
    for (at, frame) in frames.iter().enumerate() {
        writeln!(
            out,
            "{} line {}: {}",
            if at == *opens_at { '>' } else { ' ' },
            frame.line,
            frame.text
        )?;
    }
    if *goes_on {
        writeln!(out, "  ... and more, past the limit of the record")?;
    }
    Ok(())
}

/// What came of the search for an edit.
pub(crate) fn search(outcome: &Outcome, out: &mut impl Write) -> io::Result<()> {
    match outcome.fix {
        Some(_) => writeln!(out, "\n{outcome}\nThe file was not changed."),
        None => writeln!(out, "\n{}", wrap(&outcome.to_string(), 0)),
    }
}

/// A verdict that no board had a part in.
pub(crate) fn untried(
    Sections { headline, remark, output, .. }: &Sections,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}", wrap(format!("{headline} {remark}").trim_end(), 0))?;
    if !output.is_empty() {
        writeln!(out, "\n{}", quoted(output))?;
    }
    Ok(())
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

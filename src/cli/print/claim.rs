//! A claimed answer, for a terminal.

use std::io::{self, Write};

use crate::Game;
use crate::check::diagnose::claim::Claim;
use crate::draw::claim;
use crate::draw::terminal::search;
use crate::draw::words::wrap;
use crate::explain::Answer;

pub(crate) fn write(
    game: &Game,
    judged: &Claim,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}\n", claim::verdict(judged, answer))?;
    search::outcome(game, answer, out)?;
    if let Some(remark) = claim::unexplained(judged) {
        writeln!(out, "\n{remark}")?;
    }
    let suspects = judged.mistakes.as_deref().unwrap_or_default();
    if !suspects.is_empty() {
        writeln!(out, "\nOne board proves little; `ladders check` tries a solution on thousands.")?;
    }
    for suspect in suspects {
        let paragraphs = claim::suspect(game, suspect);
        writeln!(out, "\n{}", wrap(&paragraphs[0], 0))?;
        for detail in &paragraphs[1..] {
            writeln!(out, "{}", wrap(&format!("  {detail}"), 4))?;
        }
    }
    Ok(())
}

//! A claimed answer, in words: who might give it, and where they go wrong.

use std::io::{self, Write};

use super::search;
use crate::Game;
use crate::check::claim::{Claim, FalseRoute, Suspect};
use crate::draw::words::{self, wrap};
use crate::explain::Answer;
use crate::printable::joined;

/// The most squares of a route, or of a chain of jumps, that are looked at or shown.
const MOST_SHOWN: usize = 40;
const LONGEST_CHAIN: usize = 100;

pub fn write(game: &Game, judged: &Claim, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    let claim = judged.claim;
    let suspects = judged.mistakes.as_deref();
    let truth = answer.number();
    let verdict = match truth {
        _ if claim == truth => "is right.".into(),
        0.. if claim < 0 || claim > truth => {
            format!("is wrong: the answer is {truth}, by a route that the claim misses.")
        }
        _ => format!("is wrong: the answer is {truth}."),
    };
    writeln!(out, "The claim of {claim} {verdict}\n")?;
    search::outcome(game, answer, out)?;
    match suspects.filter(|_| claim != truth) {
        None => {}
        Some([]) => writeln!(out, "\nNo known mistake gives {claim} on this board.")?,
        Some(_) => writeln!(
            out,
            "\nOne board proves little; `ladders check` tries a solution on thousands."
        )?,
    }
    for Suspect { mistake, false_route } in suspects.unwrap_or_default() {
        let paragraph =
            format!("It could be `{}`. {} {}", mistake.name, mistake.cause, mistake.cure);
        writeln!(out, "\n{}", wrap(&paragraph, 0))?;
        if let Some(FalseRoute { squares, false_move }) = false_route {
            writeln!(
                out,
                "{}",
                wrap(
                    &format!("  Its route: {}", words::some_of(squares.iter(), MOST_SHOWN, " -> ")),
                    4
                )
            )?;
            writeln!(
                out,
                "{}",
                wrap(&format!("  {}", broken_rule(game, squares, *false_move)), 4)
            )?;
        }
    }
    Ok(())
}

fn broken_rule(game: &Game, route: &[usize], number: usize) -> String {
    let from = route[number - 1] as u64;
    let Some(to) = route.get(number).map(|&to| to as u64) else {
        return format!("It stops on {from}, but the last square is {}.", game.last());
    };
    if from == 0 {
        return "Move 1 breaks the rules: the token starts on 1, not on 0.".into();
    }
    let mut ends: Vec<u64> = game.steps_from(from).map(|step| step.to).collect();
    ends.sort_unstable();
    ends.dedup();
    let chain = |landed| {
        std::iter::successors(Some(landed), |&at| game.board().jump(at)).take(LONGEST_CHAIN)
    };
    let misplayed = game
        .steps_from(from)
        .find(|step| step.landed != step.to && chain(step.landed).any(|at| at == to));
    let truth = match misplayed {
        Some(step) => format!("In truth, {}, and there the move ends.", words::step(game, &step)),
        None => format!("It can end on {}.", joined(ends, ", ")),
    };
    format!("Move {number} breaks the rules: no move from {from} ends on {to}. {truth}")
}

//! A claimed answer, in words: who might give it, and where they go wrong.

use super::words;
use crate::Game;
use crate::check::diagnose::claim::{Claim, FalseRoute, Suspect};
use crate::explain::Answer;
use crate::printable::joined;

/// The most squares of a route that are shown, and of a chain of jumps that are followed.
const MOST_SHOWN: usize = 40;
const LONGEST_CHAIN: usize = 100;

pub(crate) fn verdict(judged: &Claim, answer: &Answer) -> String {
    let (claim, truth) = (judged.claim, answer.number());
    if judged.is_right {
        format!("The claim of {claim} is right.")
    } else if truth >= 0 && (claim < 0 || claim > truth) {
        format!(
            "The claim of {claim} is wrong: the answer is {truth}, by a route that the claim misses."
        )
    } else {
        format!("The claim of {claim} is wrong: the answer is {truth}.")
    }
}

/// For a wrong claim that the models cover, and that none of them gives.
pub(crate) fn unexplained(judged: &Claim) -> Option<String> {
    let has_no_suspect = judged.mistakes.as_ref().is_some_and(Vec::is_empty) && !judged.is_right;
    has_no_suspect.then(|| format!("No known mistake gives {} on this board.", judged.claim))
}

/// A paragraph on the mistake. If it takes a false route, two more give that and its fault.
pub(crate) fn suspect(game: &Game, suspect: &Suspect) -> Vec<String> {
    let mistake = suspect.mistake;
    let mut paragraphs =
        vec![format!("It could be `{}`. {} {}", mistake.name, mistake.cause, mistake.cure)];
    if let Some(FalseRoute { squares, false_move }) = &suspect.false_route {
        paragraphs
            .push(format!("Its route: {}", words::some_of(squares.iter(), MOST_SHOWN, " -> ")));
        paragraphs.push(broken_rule(game, squares, *false_move));
    }
    paragraphs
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

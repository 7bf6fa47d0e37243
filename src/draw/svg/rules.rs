//! How to play, for a printed sheet: every rule that bears on this game, in a child's words.

use crate::printable::joined;
use crate::rules::die::DieKind;
use crate::{Action, Die, Finish, Game, Third};

/// A sentence or two, and the action whose sign stands before them.
pub(super) type Instruction = (Option<Action>, String);

pub(super) fn instructions(game: &Game) -> Vec<Instruction> {
    let rules = game.rules();
    let task = game.board().labels().next().map(|_| "Read out, or answer, what is on your square.");
    let general = [
        moving(game),
        jumping(game),
        task.unwrap_or_default().into(),
        rolling_again(game),
        winning(game),
    ];
    let mut all: Vec<Instruction> =
        general.into_iter().filter(|text| !text.is_empty()).map(|text| (None, text)).collect();
    if !rules.miss_squares.is_empty() {
        all.push((Some(Action::Miss), "Land here and you miss your next turn.".into()));
    }
    if !rules.again_squares.is_empty() {
        all.push((Some(Action::Again), "Land here and you roll again.".into()));
    }
    all
}

fn moving(game: &Game) -> String {
    let rules = game.rules();
    let roll = rolling(&rules.die);
    let mut text = format!("Begin on START. Take turns to {roll}, and move that many squares.");
    if !rules.enter.is_empty() {
        text += &format!(" You must roll {} to leave START.", joined(&rules.enter, " or "));
    }
    text
}

fn rolling(die: &Die) -> String {
    match die.0 {
        DieKind::Sum { dice: 1, sides: 6 } => "roll the die".into(),
        DieKind::Sum { dice: 1, sides } => format!("roll a die with {sides} sides"),
        DieKind::Sum { dice, sides: 6 } => format!("roll {dice} dice and add them"),
        DieKind::Sum { dice, sides } => format!("roll {dice} dice with {sides} sides and add them"),
        DieKind::Weighted(_) => format!("roll the die ({})", die.to_string().replace(',', ", ")),
    }
}

fn jumping(game: &Game) -> String {
    let board = game.board();
    let jumps_meet = board.jumps().any(|(_, to)| board.jump(to).is_some());
    let sentences = [
        board.ladders().next().map(|_| "At the foot of a ladder, climb up."),
        board.snakes().next().map(|_| "On a snake's head, slide down."),
        jumps_meet.then_some(match game.rules().chain {
            true => "If that leads to another, take it too.",
            false => "Take only one in a move.",
        }),
    ];
    joined(sentences.into_iter().flatten(), " ")
}

fn rolling_again(game: &Game) -> String {
    let rules = game.rules();
    if rules.again.is_empty() {
        return String::new();
    }
    let third = rules.third.map(|third| match third {
        Third::Skip => "stay where you are",
        Third::Undo => "go back to where your turn began",
        Third::Restart => "go back to START",
    });
    let third =
        third.map(|then| format!(" The third time in one turn, {then}, and your turn ends."));
    format!(
        "If you roll {}, roll again.{}",
        joined(&rules.again, " or "),
        third.unwrap_or_default()
    )
}

fn winning(game: &Game) -> String {
    let finish = match game.rules().finish {
        Finish::Exact => "You need the exact number: if you roll too many, stay where you are.",
        Finish::Any => "You do not need the exact number.",
        Finish::Bounce => {
            "You need the exact number: if you roll too many, bounce back by the rest."
        }
    };
    format!("The first to reach {} wins. {finish}", game.last())
}

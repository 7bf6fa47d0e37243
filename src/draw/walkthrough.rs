//! A search and its steps, in words.

use super::words::{self, jump_name, some_of};
use crate::explain::{Blockage, Level};
use crate::printable::{joined, printable};
use crate::rules::Landing;
use crate::{Action, Game, Move, Step};

/// How squares map to rows and columns, with this board's own corners as examples.
pub(crate) fn numbering(game: &Game) -> String {
    let (shape, last) = (game.board().shape(), game.last());
    let at = |square: u64| {
        let (row, column) = shape.cell(square);
        format!("board[{row}][{column}]")
    };
    let mut text = format!("Square 1 is at the bottom left, {}.", at(1));
    if shape.rows > 1 && shape.columns > 1 {
        let (turn, next) = (shape.columns, shape.columns + 1);
        text += &format!(
            " The row runs right to {turn}, {}; {next} is just above, {}, and that row runs left. \
             Rows go on alternating.",
            at(turn),
            at(next)
        );
    }
    if last > 1 {
        let side = match shape.cell(last).1 {
            0 => "at the top left",
            column if column + 1 == shape.columns => "at the top right",
            _ => "in the top row",
        };
        text += &format!(" The last square, {last}, is {side}, {}.", at(last));
    }
    text
}

/// The squares of a level, and the jumps that reach some of them.
pub(crate) fn level(level: &Level) -> String {
    let jump = |step: &Step| {
        format!("{} by the {} on {}", step.to, jump_name(step.landed, step.to), step.landed)
    };
    match level.squares[..] {
        [] => "none".into(),
        [0] => "off the board".into(),
        _ if level.jumps.is_empty() => words::ranges(&level.squares),
        _ => format!(
            "{} ({})",
            words::ranges(&level.squares),
            some_of(level.jumps.iter().map(jump), 4, ", ")
        ),
    }
}

pub(crate) fn blockage(game: &Game, blockage: &Blockage) -> String {
    let (last, obstacle) = (game.last(), obstacle(game, blockage));
    format!("There is no way to square {last}, so the answer is -1. {obstacle}")
}

/// How far a token gets, and what stops it there.
pub(crate) fn obstacle(game: &Game, blockage: &Blockage) -> String {
    let Blockage { furthest, blocked_by } = blockage;
    let place = if *furthest == 0 {
        "The token never gets onto the board".into()
    } else {
        format!("The furthest square that the token can rest on is {furthest}")
    };
    let jump = |&from: &u64| format!("{from} -> {}", game.resolved().jump(from).unwrap_or(from));
    let all_jump = game.steps_from(*furthest).all(|step| game.takes_jump(&step));
    let is_forbidden = game.steps_from(*furthest).any(|step| step.to > *furthest);
    let cause = match (blocked_by.is_empty(), all_jump) {
        _ if is_forbidden => {
            "A roll that would get further is always the third in its turn.".into()
        }
        (true, _) => format!("No roll of the die {} gets further from there.", game.rules().die),
        (_, true) => format!(
            "Every roll from there lands on a jump that gets no further: {}.",
            some_of(blocked_by.iter().map(jump), 12, ", ")
        ),
        (_, false) => format!(
            "A roll from there overshoots, or lands on a jump that gets no further: {}.",
            some_of(blocked_by.iter().map(jump), 12, ", ")
        ),
    };
    format!("{place}. {cause}")
}

/// The rules that a step shows, and that people often do not expect.
pub(crate) fn surprises(game: &Game, step: &Step) -> Vec<String> {
    let &Step { from, roll, landed, to, .. } = step;
    if step.forfeited {
        let again = joined(&game.rules().again, " or ");
        return vec![format!("A third {again} in a turn is not played, and ends the turn.")];
    }
    let mut said = Vec::new();
    match game.landing(from, roll) {
        Landing::Waits => said.push(format!(
            "Only a roll of {} enters the board.",
            joined(&game.rules().enter, " or ")
        )),
        Landing::Overshoots => said.push(format!(
            "An overshoot stays put: the last square takes an exact roll, here {}.",
            game.last() - from
        )),
        Landing::On(_) if landed != from + roll => {
            said.push("An overshoot bounces: the token walks back the excess.".into())
        }
        _ => {}
    }
    if game.takes_jump(step) {
        said.push(format!("A jump is forced: the token cannot stay on {landed}."));
        if let Some(further) = game.board().jump(to) {
            said.push(format!(
                "A second jump is not taken: the {} {to} -> {further} works only for a roll \
                 that lands on {to}.",
                jump_name(to, further)
            ));
        }
    }
    said
}

/// The label of the square to which a roll has moved a token.
pub(crate) fn label_met<'a>(game: &'a Game, played: &Move) -> Option<&'a str> {
    game.board().label(played.step.to).filter(|_| game.walk(&played.step).next().is_some())
}

/// What follows a roll at a table: the label that it meets, its action, and who sits out.
pub(crate) fn sequel(game: &Game, played: &Move, name: impl Fn(usize) -> String) -> Vec<String> {
    let to = played.step.to;
    let label =
        label_met(game, played).map(|text| format!("Square {to} says: {}", printable(text)));
    let action = played.action.map(|action| match action {
        Action::Miss => format!("Square {to} ends the turn, and costs the next."),
        Action::Again => format!("Square {to} gives another roll."),
    });
    let skipped = played.skipped.iter().map(|&seat| format!("{} misses a turn.", name(seat)));
    label.into_iter().chain(action).chain(skipped).collect()
}

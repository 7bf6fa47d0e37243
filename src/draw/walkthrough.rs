//! A search, a trace and a replay, in words.

use std::io::{self, Write};

use super::words::{self, jump_name, some_of, wrap};
use crate::explain::{self, Blockage, Level, Trace, Walkthrough};
use crate::printable::{counted, joined};
use crate::rules::Landing;
use crate::{Game, Step};

/// How squares map to rows and columns, with this board's own corners as examples.
pub fn numbering(game: &Game) -> String {
    let (shape, last) = (game.board().shape(), game.last());
    let at = |square: u64| {
        let (row, column) = shape.cell(square);
        format!("board[{row}][{column}]")
    };
    let mut text = format!("Square 1 is at the bottom left, {}.", at(1));
    if shape.rows > 1 && shape.columns > 1 {
        let (turn, next) = (shape.columns, shape.columns + 1);
        text += &format!(
            " The row runs right to {turn}, {}; {next} is just above, {}, and that row runs left. Rows go on alternating.",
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
pub fn level(level: &Level) -> String {
    let jump = |step: &Step| {
        format!("{} by the {} on {}", step.to, jump_name(step.landed, step.to), step.landed)
    };
    match level.squares[..] {
        [0] => "off the board".into(),
        _ if level.jumps.is_empty() => words::ranges(&level.squares),
        _ => format!(
            "{} ({})",
            words::ranges(&level.squares),
            some_of(level.jumps.iter().map(jump), 4, ", ")
        ),
    }
}

/// Writes the first and last items of a long list, and how many lie between.
fn abridged(
    count: usize,
    noun: &str,
    out: &mut impl Write,
    mut line: impl FnMut(usize) -> String,
) -> io::Result<()> {
    const AT_EACH_END: usize = 15;
    const IN_FULL: usize = 70;
    let skipped = if count > IN_FULL { AT_EACH_END..count - AT_EACH_END } else { count..count };
    (0..skipped.start).try_for_each(|index| writeln!(out, "{}", line(index)))?;
    if !skipped.is_empty() {
        writeln!(out, "  ... {} more {noun}; --json lists them all ...", skipped.len())?;
    }
    (skipped.end..count).try_for_each(|index| writeln!(out, "{}", line(index)))
}

pub fn levels(levels: &[Level], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Squares first reached, move by move:")?;
    let width = (levels.len() - 1).to_string().len();
    abridged(levels.len(), "moves", out, |moves| {
        let label = if moves == 0 {
            format!("{:1$}", "start", width + 5)
        } else {
            format!("move {moves:width$}")
        };
        wrap(&format!("  {label}  {}", level(&levels[moves])), width + 9)
    })
}

/// The route, or what blocks the way.
pub fn outcome(game: &Game, story: &Walkthrough, out: &mut impl Write) -> io::Result<()> {
    let route = match &story.outcome {
        Ok(route) => route,
        Err(blocked) => return writeln!(out, "{}", wrap(&blockage(game, blocked), 0)),
    };
    writeln!(out, "{}", words::route_heading(route))?;
    let lines: Vec<_> = words::numbered(route.steps()).collect();
    abridged(lines.len(), "steps", out, |index| {
        words::numbered_step(game, route.moves(), lines[index])
    })
}

pub fn blockage(game: &Game, blockage: &Blockage) -> String {
    let Blockage { furthest, blocked_by } = blockage;
    let place = if *furthest == 0 {
        "The token never gets onto the board".into()
    } else {
        format!("The furthest square that the token can rest on is {furthest}")
    };
    let jump = |&from: &u64| format!("{from} -> {}", game.resolved().jump(from).unwrap_or(from));
    let all_jump = game.steps_from(*furthest).all(|step| game.takes_jump(&step));
    let cause = match (blocked_by.is_empty(), all_jump) {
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
    format!("There is no way to square {}, so the answer is -1. {place}. {cause}", game.last())
}

pub fn trace(game: &Game, trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    const MOST_QUEUED: usize = 400;
    let width = game.last().to_string().len();
    let list = |squares: &[u64]| format!("[{}]", some_of(squares.iter(), MOST_QUEUED, ", "));
    for line in trace.lines() {
        write!(out, "take {:width$}  moves {}  ", line.square, line.moves)?;
        if line.square == game.last() {
            return writeln!(out, "the last square: the answer is {}", line.moves);
        }
        writeln!(out, "adds {}  queue {}", list(line.adds), list(line.queue))?;
    }
    writeln!(out, "the queue is empty: the answer is -1")
}

/// The rules that a step shows, and that people often do not expect.
pub fn surprises(game: &Game, step: &Step) -> Vec<String> {
    let &Step { from, roll, landed, to, .. } = step;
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
            said.push(format!("A second jump is not taken: the {} {to} -> {further} works only for a roll that lands on {to}.", jump_name(to, further)));
        }
    }
    said
}

pub fn replay(game: &Game, played: &[Step], out: &mut impl Write) -> io::Result<()> {
    let count = played.len() as u64;
    if let Some(to) = game.board().jump(game.rules().start) {
        writeln!(out, "The token starts on 1 without landing there, so it does not jump to {to}.")?;
    }
    let indent = count.to_string().len() + 4;
    for numbered in words::numbered(played) {
        writeln!(out, "{}", words::numbered_step(game, count, numbered))?;
        for surprise in surprises(game, numbered.1) {
            writeln!(out, "{}", wrap(&format!("{:indent$}{surprise}", ""), indent))?;
        }
    }
    let (end, last, rolls) = (explain::end_of(game, played), game.last(), counted(count, "roll"));
    let verdict = match end {
        _ if end == last => format!("The game is won in {rolls}."),
        0 => format!("After {rolls} the token is still off the board."),
        _ => {
            format!("After {rolls} the token is on {end}, not on {last}, so the game is not over.")
        }
    };
    let best = match game.min_moves() {
        Some(fewest) if end == last && fewest == count => "No game is shorter.".into(),
        Some(fewest) => format!("The shortest game takes {fewest}."),
        None => "No game on this board can be won.".into(),
    };
    writeln!(out, "{}", wrap(&format!("{verdict} {best}"), 0))
}

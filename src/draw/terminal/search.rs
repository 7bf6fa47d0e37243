//! Routes, levels, a trace and a replay, laid out for a terminal.

use std::io::{self, Write};

use crate::draw::walkthrough::{blockage, level, sequel, surprises};
use crate::draw::words::{self, some_of, wrap};
use crate::explain::{Answer, Level, Replay, Trace};
use crate::printable::{counted, joined};
use crate::{Game, History, Route};

/// A route's steps, one a line.
pub(crate) fn steps(game: &Game, route: &Route, out: &mut impl Write) -> io::Result<()> {
    words::numbered(route.steps())
        .try_for_each(|step| writeln!(out, "{}", words::numbered_step(game, route.moves(), step)))
}

/// A route under its heading, or that there is none.
pub(crate) fn route(game: &Game, route: Option<&Route>, out: &mut impl Write) -> io::Result<()> {
    let Some(route) = route else {
        return writeln!(out, "No route reaches square {}.", game.last());
    };
    writeln!(out, "{}", words::route_heading(route))?;
    steps(game, route, out)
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

pub(crate) fn levels(levels: &[Level], out: &mut impl Write) -> io::Result<()> {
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
pub(crate) fn outcome(game: &Game, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    if let Some(blocked) = &answer.blockage {
        writeln!(out, "{}", wrap(&blockage(game, blocked), 0))?;
    }
    let Some(route) = &answer.route else { return Ok(()) };
    writeln!(out, "{}", words::route_heading(route))?;
    let lines: Vec<_> = words::numbered(route.steps()).collect();
    abridged(lines.len(), "steps", out, |index| {
        words::numbered_step(game, route.moves(), lines[index])
    })
}

pub(crate) fn trace(game: &Game, trace: &Trace, out: &mut impl Write) -> io::Result<()> {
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

pub(crate) fn replay(
    game: &Game,
    replay: &Replay,
    answer: &Answer,
    out: &mut impl Write,
) -> io::Result<()> {
    let count = replay.played.len() as u64;
    if let Some(to) = game.board().jump(game.rules().start) {
        writeln!(out, "The token starts on 1 without landing there, so it does not jump to {to}.")?;
    }
    let indent = count.to_string().len() + 4;
    let History { history, tokens, turn, winner, .. } = &replay.table;
    for (number, each) in (1..).zip(history) {
        let seat = if tokens.len() > 1 { format!("player {}, ", each.seat) } else { String::new() };
        writeln!(out, "  {number:0$}. {seat}{1}", indent - 4, words::step(game, &each.step))?;
        let sequel = sequel(game, each, |seat| format!("Player {seat}"));
        for remark in surprises(game, &each.step).into_iter().chain(sequel) {
            writeln!(out, "{}", wrap(&format!("{:indent$}{remark}", ""), indent))?;
        }
    }
    if tokens.len() > 1 {
        let verdict = match winner {
            Some(seat) => format!("Player {seat} wins."),
            None => format!("Player {} rolls next.", turn.unwrap_or(1)),
        };
        let standing = format!("The tokens are on {}. {verdict}", joined(tokens, ", "));
        return writeln!(out, "{}", wrap(&standing, 0));
    }
    let rolls = counted(count, "roll");
    let last = game.last();
    let verdict = match tokens[0] {
        _ if replay.finished => format!("The game is won in {rolls}."),
        0 => format!("After {rolls} the token is still off the board."),
        end => {
            format!("After {rolls} the token is on {end}, not on {last}, so the game is not over.")
        }
    };
    let best = match answer.moves {
        Some(fewest) if replay.finished && fewest == count => "No game is shorter.".into(),
        Some(fewest) => format!("The shortest game takes {fewest}."),
        None => "No game on this board can be won.".into(),
    };
    writeln!(out, "{}", wrap(&format!("{verdict} {best}"), 0))
}

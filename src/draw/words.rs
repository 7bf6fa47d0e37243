//! Rolls and routes in words.

use std::io::{self, Write};

use crate::printable::counted;
use crate::rules::Landing;
use crate::{Game, Route, Step};

pub fn jump_name(from: u64, to: u64) -> &'static str {
    if to > from { "ladder" } else { "snake" }
}

/// One step, such as `roll 1: 1 -> 2, ladder to 15`.
pub fn step(game: &Game, step: &Step) -> String {
    let &Step { from, roll, landed, to, times } = step;
    if times > 1 {
        return format!("roll {roll}, {times} times: {from} -> {to}");
    }
    let mut text = match game.landing(from, roll) {
        Landing::Waits => return format!("roll {roll}: stays off the board"),
        Landing::Overshoots => {
            return format!("roll {roll}: {landed} is past the end, so stays on {from}");
        }
        Landing::Passes => return format!("roll {roll}: {from} -> past {to}, which ends the game"),
        Landing::On(_) if landed != from + roll => {
            format!("roll {roll}: {from} -> {}, bounces back to {landed}", game.last())
        }
        Landing::On(_) => format!("roll {roll}: {from} -> {landed}"),
    };
    const MOST_NAMED: usize = 8;
    let mut at = landed;
    for taken in 0.. {
        match game.board().jump(at).filter(|_| at != to) {
            Some(_) if taken == MOST_NAMED => {
                return format!("{text}, and on by more jumps to {to}");
            }
            Some(next) => {
                text += &format!(", {} to {next}", jump_name(at, next));
                at = next;
            }
            None => break,
        }
    }
    text
}

/// Numbered steps, one a line.
pub fn steps(game: &Game, steps: &[Step], out: &mut impl Write) -> io::Result<()> {
    let width = steps.iter().map(|step| step.times).sum::<u64>().to_string().len();
    let mut number = 1;
    for each in steps {
        writeln!(out, "  {number:width$}. {}", step(game, each))?;
        number += each.times;
    }
    Ok(())
}

/// A route under a heading, or that there is none.
pub fn route(game: &Game, route: Option<&Route>, out: &mut impl Write) -> io::Result<()> {
    match route {
        Some(route) => {
            writeln!(
                out,
                "Best route, {}{}",
                counted(route.moves(), "move"),
                if route.moves() == 0 { ": the start is the last square." } else { ":" }
            )?;
            steps(game, route.steps(), out)
        }
        None => writeln!(out, "No route reaches square {}.", game.last()),
    }
}

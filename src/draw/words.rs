//! Rolls and routes in words.

use std::io::{self, Write};

use crate::printable::{counted, joined};
use crate::rules::Landing;
use crate::{Die, Finish, Game, Route, Step};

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
            format!("roll {roll}: {} is past the end, so bounces back to {landed}", from + roll)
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

/// Each step with the number of its first move.
pub fn numbered(steps: &[Step]) -> impl Iterator<Item = (u64, &Step)> {
    steps.iter().scan(1, |next, step| Some((std::mem::replace(next, *next + step.times), step)))
}

pub fn numbered_step(game: &Game, moves: u64, (number, each): (u64, &Step)) -> String {
    format!("  {number:0$}. {1}", moves.max(1).ilog10() as usize + 1, step(game, each))
}

/// A route's steps, one a line.
pub fn steps(game: &Game, route: &Route, out: &mut impl Write) -> io::Result<()> {
    numbered(route.steps())
        .try_for_each(|step| writeln!(out, "{}", numbered_step(game, route.moves(), step)))
}

pub fn route_heading(route: &Route) -> String {
    match route.moves() {
        0 => "The start is the last square, so the answer is 0.".into(),
        moves => format!("A shortest route, {}:", counted(moves, "move")),
    }
}

/// A route under its heading, or that there is none.
pub fn route(game: &Game, route: Option<&Route>, out: &mut impl Write) -> io::Result<()> {
    let Some(route) = route else {
        return writeln!(out, "No route reaches square {}.", game.last());
    };
    writeln!(out, "{}", route_heading(route))?;
    steps(game, route, out)
}

/// The board and its house rules in a line, such as `36 squares, 2 ladders, 1 snake; die 2d6`.
pub fn summary(game: &Game) -> String {
    let (ladders, snakes) =
        game.board().jumps().fold(
            (0, 0),
            |(up, down), (from, to)| if to > from { (up + 1, down) } else { (up, down + 1) },
        );
    let rules = game.rules();
    let house = [
        (rules.die != Die::default(), format!("die {}", rules.die)),
        (rules.start == 0, "start off the board".into()),
        (!rules.enter.is_empty(), format!("enter on {}", joined(&rules.enter, " or "))),
        (rules.finish == Finish::Any, "any roll past the end wins".into()),
        (rules.finish == Finish::Bounce, "bounce back from the end".into()),
        (rules.chain, "jumps chain".into()),
        (!rules.again.is_empty(), format!("roll again on {}", joined(&rules.again, " or "))),
    ];
    let house: String =
        house.into_iter().filter(|rule| rule.0).map(|rule| format!("; {}", rule.1)).collect();
    format!(
        "{}, {}, {}{house}",
        counted(game.last(), "square"),
        counted(ladders, "ladder"),
        counted(snakes, "snake")
    )
}

/// The summary, after the title if there is one.
pub fn heading(title: Option<&str>, game: &Game) -> String {
    title.map_or(String::new(), |title| format!("{title}: ")) + &summary(game)
}

/// At most `most` of the items, then how many are left out.
pub fn some_of(
    mut items: impl Iterator<Item = impl ToString>,
    most: usize,
    separator: &str,
) -> String {
    let shown = joined(items.by_ref().take(most), separator);
    match items.count() {
        0 => shown,
        more => format!("{shown}{separator}and {more} more"),
    }
}

/// Ascending squares, such as `3-7, 15`.
pub fn ranges(squares: &[u64]) -> String {
    const MOST: usize = 12;
    let runs: Vec<&[u64]> = squares.chunk_by(|a, b| a + 1 == *b).collect();
    let range = |run: &&[u64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    match runs.split_at_checked(MOST).filter(|(_, rest)| !rest.is_empty()) {
        None => joined(runs.iter().map(range), ", "),
        Some((shown, rest)) => format!(
            "{}, and {} more up to {}",
            joined(shown.iter().map(range), ", "),
            rest.iter().map(|run| run.len()).sum::<usize>(),
            squares[squares.len() - 1]
        ),
    }
}

/// A figure in at most `width` characters, for a square of a heat map.
pub fn compact(value: f64, width: usize) -> String {
    match value {
        _ if !value.is_finite() => "∞".into(),
        0. => "0".into(),
        ..0.005 => "<.01".into(),
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ if value.round() < 10f64.powi(width as i32) => format!("{value:.0}"),
        _ => format!("{value:.0e}"),
    }
}

/// Breaks a paragraph into lines for a terminal. Those after the first get `indent`.
pub fn wrap(text: &str, indent: usize) -> String {
    wrap_at(text, 79, indent)
}

pub fn wrap_at(text: &str, width: usize, indent: usize) -> String {
    let (mut wrapped, mut column) = (String::new(), 0);
    for word in text.split_inclusive(' ') {
        if column + word.trim_end().chars().count() > width && column > indent {
            wrapped.truncate(wrapped.trim_end().len());
            wrapped += &format!("\n{:indent$}", "");
            column = indent;
        }
        wrapped += word;
        column += word.chars().count();
    }
    wrapped
}

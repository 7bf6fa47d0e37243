//! Rolls and routes in words.

use crate::printable::{counted, joined};
use crate::rules::Landing;
use crate::{Game, Route, Step};

pub(crate) fn jump_name(from: u64, to: u64) -> &'static str {
    if to > from { "ladder" } else { "snake" }
}

/// One step, such as `roll 1: 1 -> 2, ladder to 15`.
pub(crate) fn step(game: &Game, step: &Step) -> String {
    let &Step { from, roll, landed, to, times, forfeited } = step;
    if times > 1 {
        return format!("roll {roll}, {times} times: {from} -> {to}");
    }
    if forfeited {
        let outcome = match to {
            0 if from == 0 => "stays off the board".into(),
            0 => format!("goes from {from} back off the board"),
            _ if to == from => format!("stays on {from}"),
            _ => format!("goes from {from} back to {to}"),
        };
        return format!("roll {roll}: the third in this turn, so {outcome}");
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

/// What to tell someone who puts a token on a square that has a jump.
pub(crate) fn jump_not_taken(game: &Game, square: u64) -> Option<String> {
    let to = game.board().jump(square)?;
    let name = jump_name(square, to);
    Some(format!("a token that rests on {square} does not take the {name} from there to {to}"))
}

/// Each step with the number of its first move.
pub(crate) fn numbered(steps: &[Step]) -> impl Iterator<Item = (u64, &Step)> {
    steps.iter().scan(1, |next, step| Some((std::mem::replace(next, *next + step.times), step)))
}

pub(crate) fn numbered_step(game: &Game, moves: u64, (number, each): (u64, &Step)) -> String {
    format!("  {number:0$}. {1}", moves.max(1).ilog10() as usize + 1, step(game, each))
}

pub(crate) fn route_heading(route: &Route) -> String {
    match route.moves() {
        0 => "The start is the last square, so the answer is 0.".into(),
        moves => format!("A shortest route, {}:", counted(moves, "move")),
    }
}

/// The board and its house rules in a line, such as `36 squares, 2 ladders, 1 snake; die 2d6`.
pub(crate) fn summary(game: &Game) -> String {
    let board = game.board();
    let counts = [
        counted(board.last(), "square"),
        counted(board.ladders().count() as u64, "ladder"),
        counted(board.snakes().count() as u64, "snake"),
    ];
    let house_rules = game.rules().unusual().map(|rule| rule.phrase());
    joined(std::iter::once(joined(counts, ", ")).chain(house_rules), "; ")
}

/// The summary, after the title if there is one.
pub(crate) fn heading(title: Option<&str>, game: &Game) -> String {
    title.map_or(String::new(), |title| format!("{title}: ")) + &summary(game)
}

/// At most `most` of the items, then how many are left out.
pub(crate) fn some_of(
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
pub(crate) fn ranges(squares: &[u64]) -> String {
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
pub(crate) fn compact(value: f64, width: usize) -> String {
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
pub(crate) fn wrap(text: &str, indent: usize) -> String {
    wrap_at(text, 79, indent)
}

pub(crate) fn wrap_at(text: &str, width: usize, indent: usize) -> String {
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

//! A board in characters. Arrows and marks carry the meaning; colour only adds to them.

use std::collections::HashMap;

use anstyle::{AnsiColor, Color, RgbColor, Style};

use crate::board::Jump;
use crate::draw::markup::put;
use crate::draw::{Picture, words};
use crate::printable::{joined, printable};
use crate::{Action, Board, Game};

type Line = (String, Style);

/// The width that a file is taken to have.
pub(crate) const COLUMNS_OF_A_FILE: usize = 200;

/// The board, or else its jumps in words.
pub(crate) fn for_a_file(game: &Game) -> String {
    let picture = Picture::of(game).ok();
    let text = picture.and_then(|picture| drawn(&picture, COLUMNS_OF_A_FILE, false).ok());
    text.unwrap_or_else(|| jump_list(game.board()))
}

/// The board within `room` columns, or the number of columns that it needs.
pub(crate) fn drawn(picture: &Picture, room: usize, colored: bool) -> Result<String, usize> {
    let (last, shape) = (picture.game.last(), picture.game.board().shape());
    let marks = route_marks(picture);
    let cells: Vec<Vec<Line>> = (1..=last).map(|square| cell(picture, &marks, square)).collect();
    let widest =
        |line: usize| cells.iter().map(|cell| cell[line].0.chars().count()).max().unwrap_or(0);
    let height = cells[0].len();
    // Without rules between the cells, an arrow or a mark is enough to part two of them.
    let snug = (0..height)
        .map(|line| {
            widest(line) + usize::from(line == 0 || picture.heat.is_some() && line == height - 1)
        })
        .max()
        .unwrap_or(0);
    let (content, columns) = ((0..height).map(widest).max().unwrap_or(0), shape.columns as usize);
    let (width, ruled) = [(content + 2, true), (content + 1, true), (content, true), (snug, false)]
        .into_iter()
        .find(|&(width, ruled)| if ruled { (width + 1) * columns + 3 } else { width * columns } <= room)
        .ok_or(snug * columns)?;

    let rule = |left: &str, middle: &str, right: &str| {
        format!("  {left}{}{right}", joined(vec!["─".repeat(width); columns], middle))
    };
    let (pad, bar) =
        (if ruled && width > content { " " } else { "" }, if ruled { "│" } else { "" });
    let mut text = String::new();
    for row in 0..shape.rows {
        if ruled {
            put!(text, "{}", if row == 0 { rule("┌", "┬", "┐") } else { rule("├", "┼", "┤") });
        }
        for line in 0..height {
            let direction = if !ruled {
                ""
            } else if line > 0 {
                "  "
            } else if shape.runs_right(row) {
                "→ "
            } else {
                "← "
            };
            let mut printed = format!("{direction}{bar}");
            for column in 0..shape.columns {
                let blank = Line::default();
                let (content, style) = cells
                    .get(shape.square(row, column) as usize - 1)
                    .map_or(&blank, |cell| &cell[line]);
                let style = if colored { *style } else { Style::new() };
                printed += &format!("{style}{:>width$}{style:#}{bar}", format!("{content}{pad}"));
            }
            put!(text, "{}", printed.trim_end());
        }
    }
    if ruled {
        put!(text, "{}", rule("└", "┴", "┘"));
    }
    Ok(text + &legend(picture))
}

fn cell(picture: &Picture, marks: &HashMap<u64, String>, square: u64) -> Vec<Line> {
    let tinted = |color: AnsiColor| Style::new().fg_color(Some(color.into()));
    let mut lines = vec![(square.to_string(), Style::new())];
    lines.push(match picture.game.board().jump(square) {
        Some(to) if to > square => (format!("↑{to}"), tinted(AnsiColor::Green)),
        Some(to) => (format!("↓{to}"), tinted(AnsiColor::Red)),
        None => match picture.game.rules().action_on(square) {
            Some(Action::Miss) => ("×".into(), tinted(AnsiColor::Red)),
            Some(Action::Again) => ("+".into(), tinted(AnsiColor::Blue)),
            None => Line::default(),
        },
    });
    if picture.route.is_some() {
        lines.push((
            marks.get(&square).cloned().unwrap_or_default(),
            tinted(AnsiColor::Cyan).bold(),
        ));
    }
    if let Some(heat) = picture.heat {
        let [red, green, blue] = heat.color(square);
        let style = tinted(AnsiColor::Black).bg_color(Some(Color::Rgb(RgbColor(red, green, blue))));
        lines.push((
            heat.on(square).map_or(String::new(), |visits| words::compact(visits, 4)),
            style,
        ));
    }
    lines
}

/// `#2` where move 2 ends, and `>2` where it lands on a jump.
fn route_marks(picture: &Picture) -> HashMap<u64, String> {
    let numbered = || words::numbered(picture.route.map_or(&[], |route| route.steps()));
    let landings = numbered().filter(|(_, step)| picture.game.takes_jump(step));
    let landings = landings.map(|(number, step)| (step.landed, format!(">{number}")));
    landings.chain(numbered().map(|(number, step)| (step.to, format!("#{number}")))).collect()
}

fn legend(picture: &Picture) -> String {
    let mut text = String::new();
    if picture.game.board().jumps().next().is_some() {
        put!(text, "↑n a ladder up to n   ↓n a snake down to n");
    }
    if picture.game.rules().has_actions() {
        put!(text, "× miss a turn   + roll again");
    }
    if picture.route.is_some() {
        put!(text, "#k move k ends here   >k move k lands here and jumps");
    }
    if picture.heat.is_some() {
        put!(text, "The last figure in a square is how often a game rests there, on average.");
    }
    let width = picture.game.last().to_string().len();
    for (square, label) in picture.game.board().labels() {
        put!(text, "  {square:width$}  {}", printable(label));
    }
    text
}

/// The jumps in words, for a board that is not drawn.
pub(crate) fn jump_list(board: &Board) -> String {
    listed("Ladders", board.ladders()) + &listed("Snakes", board.snakes())
}

fn listed(label: &str, jumps: impl Iterator<Item = Jump>) -> String {
    const MOST: usize = 40;
    let list = words::some_of(jumps.map(|Jump { from, to }| format!("{from}->{to}")), MOST, ", ");
    if list.is_empty() { list } else { words::wrap(&format!("{label}: {list}"), 2) + "\n" }
}

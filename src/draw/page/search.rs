//! The page that steps through a search. Every frame is made here; its script only shows them.

use serde::Serialize;

use super::arrows;
use crate::draw::markup::{escape, fill};
use crate::draw::{Picture, svg, walkthrough, words};
use crate::explain::{Blockage, Explanation, Level};
use crate::printable::counted;
use crate::{Game, Route, Step};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Frame {
    caption: String,
    /// The moves searched so far.
    level: usize,
    lit: Vec<u64>,
    /// The squares on which the highlighted jumps start.
    jumps: Vec<u64>,
    /// The moves of the route to show.
    moves: u64,
}

#[derive(Serialize)]
struct Data<'a> {
    frames: Vec<Frame>,
    distances: &'a [Option<u64>],
}

/// `distances` has the fewest moves to each square.
pub(crate) fn page(
    picture: &Picture,
    explanation: &Explanation,
    distances: &[Option<u64>],
) -> String {
    let game = picture.game;
    let answer = &explanation.answer;
    let mut proof = String::new();
    if let Some(route) = &answer.route {
        let item = |step| format!("<li>{}</li>", escape(&arrows(&words::step(game, step))));
        proof = format!("<ol>{}</ol>", route.steps().iter().map(item).collect::<String>());
    } else if let Some(blockage) = &answer.blockage {
        proof = format!("<p>{}</p>", escape(&arrows(&walkthrough::blockage(game, blockage))));
    }
    let data = Data { frames: frames(game, explanation), distances };
    let data = serde_json::to_string(&data).expect("it is plain data");
    let moves = answer.moves.map_or("-1".into(), |moves| counted(moves, "move"));
    let values = [
        ("board", &*svg::embedded(&Picture { route: answer.route.as_ref(), ..*picture })),
        ("answer", &format!("The answer is {moves}")),
        ("route", &proof),
        ("numbering", &escape(&walkthrough::numbering(game))),
        ("frames", &data.replace('<', "\\u003c")),
        ("script", concat!("<script type=\"module\">\n", include_str!("search.js"), "</script>")),
    ];
    let body = fill(include_str!("search.html"), &values);
    super::page(game, picture.title, "the fewest moves", include_str!("search.css"), &body)
}

/// One for each level of the search, then one for each move of the route, or for the blockage.
pub(crate) fn frames(game: &Game, explanation: &Explanation) -> Vec<Frame> {
    let levels = explanation.levels.iter().flatten().enumerate();
    let mut frames: Vec<Frame> =
        levels.map(|(moves, level)| search_frame(game, moves, level)).collect();
    let level = frames.len().saturating_sub(1);
    if let Some(route) = &explanation.answer.route {
        frames.extend(route_frames(game, route, level));
    } else if let Some(blockage) = &explanation.answer.blockage {
        frames.push(blocked_frame(game, blockage, level));
    }
    for frame in &mut frames {
        frame.caption = arrows(&frame.caption);
    }
    frames
}

fn route_frames(game: &Game, route: &Route, level: usize) -> impl Iterator<Item = Frame> {
    words::numbered(route.steps()).map(move |(moves, step)| {
        let rules = walkthrough::surprises(game, step).join(" ");
        let roll = words::step(game, step);
        let caption = format!("Route, move {moves} of {}: {roll}. {rules}", route.moves());
        Frame { caption, level, lit: vec![step.to], jumps: jumps_taken(game, step), moves }
    })
}

fn blocked_frame(game: &Game, blockage: &Blockage, level: usize) -> Frame {
    Frame {
        caption: walkthrough::blockage(game, blockage),
        level,
        lit: vec![blockage.furthest],
        jumps: blockage.blocked_by.clone(),
        moves: 0,
    }
}

fn search_frame(game: &Game, moves: usize, level: &Level) -> Frame {
    let squares = walkthrough::level(level);
    let caption = match moves {
        0 if level.squares == [0] => {
            "The token starts off the board. Step on to see where each move can take it.".into()
        }
        0 => "The token starts on square 1. Step on to see where each move can take it.".into(),
        _ if level.squares.contains(&game.last()) => format!(
            "Move {moves} first reaches {squares}. \
             That includes the last square, so the answer is {moves}."
        ),
        _ => format!("Move {moves} first reaches {squares}."),
    };
    let jumps = level.jumps.iter().flat_map(|step| jumps_taken(game, step)).collect();
    Frame { caption, level: moves, lit: level.squares.clone(), jumps, moves: 0 }
}

/// The squares on which a step's jumps start.
fn jumps_taken(game: &Game, step: &Step) -> Vec<u64> {
    let first = game.takes_jump(step).then_some(step.landed);
    std::iter::successors(first, |&at| game.board().jump(at).filter(|&next| next != step.to))
        .collect()
}

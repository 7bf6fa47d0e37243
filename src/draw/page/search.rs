//! The page that steps through a search. Every frame is made here; its script only shows them.

use serde::Serialize;
use serde_json::json;

use super::arrows;
use crate::draw::markup::{escape, fill};
use crate::draw::{Scene, svg, walkthrough, words};
use crate::explain::{Level, Walkthrough};
use crate::printable::counted;
use crate::solve::plain::Search;
use crate::{Game, Step};

#[derive(Serialize)]
struct Frame {
    caption: String,
    level: usize,
    lit: Vec<u64>,
    jumps: Vec<u64>,
    moves: u64,
}

/// The board must be drawable.
pub fn page(scene: &Scene, story: &Walkthrough) -> String {
    let (game, levels) = (scene.game, story.levels.as_deref().unwrap_or_default());
    let mut frames: Vec<Frame> =
        levels.iter().enumerate().map(|(moves, level)| search_frame(game, moves, level)).collect();
    let level = frames.len().saturating_sub(1);
    let (answer, route) = match &story.outcome {
        Ok(route) => {
            for (moves, step) in words::numbered(route.steps()) {
                let rules = walkthrough::surprises(game, step).join(" ");
                let caption = format!(
                    "Route, move {moves} of {}: {}. {rules}",
                    route.moves(),
                    words::step(game, step)
                );
                frames.push(Frame {
                    caption,
                    level,
                    lit: vec![step.to],
                    jumps: jumps_taken(game, step),
                    moves,
                });
            }
            let item = |step| format!("<li>{}</li>", escape(&arrows(&words::step(game, step))));
            (
                format!("The answer is {}", counted(route.moves(), "move")),
                format!("<ol>{}</ol>", route.steps().iter().map(item).collect::<String>()),
            )
        }
        Err(blockage) => {
            let caption = arrows(&walkthrough::blockage(game, blockage));
            let text = format!("<p>{}</p>", escape(&caption));
            frames.push(Frame {
                caption,
                level,
                lit: vec![blockage.furthest],
                jumps: blockage.blocked_by.clone(),
                moves: 0,
            });
            ("The answer is -1".into(), text)
        }
    };
    frames.iter_mut().for_each(|frame| frame.caption = arrows(&frame.caption));
    let mut distances = vec![None; game.last() as usize + 1];
    for visit in Search::exhaust(game).visits {
        distances[visit.square as usize] = Some(visit.moves);
    }
    let data = json!({ "frames": frames, "distances": distances });
    let values = [
        ("board", &*svg::embedded(&Scene { route: story.outcome.as_ref().ok(), ..*scene })),
        ("answer", &answer),
        ("route", &route),
        ("numbering", &escape(&walkthrough::numbering(game))),
        ("frames", &data.to_string().replace('<', "\\u003c")),
        ("script", concat!("<script type=\"module\">\n", include_str!("search.js"), "</script>")),
    ];
    super::page(
        scene,
        "the fewest moves",
        include_str!("search.css"),
        &fill(include_str!("search.html"), &values),
    )
}

fn search_frame(game: &Game, moves: usize, level: &Level) -> Frame {
    let squares = walkthrough::level(level);
    let caption = match moves {
        0 if level.squares == [0] => {
            "The token starts off the board. Step on to see where each move can take it.".into()
        }
        0 => "The token starts on square 1. Step on to see where each move can take it.".into(),
        _ if level.squares.contains(&game.last()) => format!(
            "Move {moves} first reaches {squares}. That includes the last square, so the answer is {moves}."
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

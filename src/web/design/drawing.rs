//! A board as the Design tab shows it, without its figures.

use serde::Serialize;

use super::editing::own_title;
use super::labelling::as_text;
use crate::board::Jump;
use crate::draw::{Picture, page, svg, words};
use crate::explain::Answer;
use crate::odds::Odds;
use crate::text::Entry;
use crate::web::Reply;
use crate::web::selection::Heading;
use crate::{Game, LabelList};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Drawn {
    #[serde(flatten)]
    heading: Heading,
    svg: Reply<String>,
    /// Given if the picture is a heat map.
    heat_key: Option<String>,
    jumps: Vec<NamedJump>,
    title: String,
    own_rule: String,
    /// Each square that has a word, with the word and its answer.
    labels: Vec<(u64, String, String)>,
    /// Each word once, as the box of words shows them.
    list: String,
    /// If no game can end, the squares whose jumps block the way.
    blocked_by: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Jump"))]
struct NamedJump {
    from: u64,
    to: u64,
    kind: &'static str,
}

pub(crate) fn draw(entry: &Entry, heat: Option<&Odds>) -> Drawn {
    let picture = Picture::of(&entry.game).and_then(|picture| match heat {
        Some(odds) => picture.with_heat(odds),
        None => Ok(picture),
    });
    let blockage = picture.is_ok().then(|| Answer::of(&entry.game).blockage).flatten();
    let board = entry.game.board();
    let with_answer = |(square, text): (u64, &str)| {
        (square, text.into(), board.answer(square).unwrap_or_default().into())
    };
    Drawn {
        blocked_by: blockage.map(|blockage| blockage.blocked_by).unwrap_or_default(),
        heading: Heading::of(entry),
        title: own_title(entry.name.as_deref()).unwrap_or_default().into(),
        own_rule: board.own_rule().unwrap_or_default().into(),
        labels: board.labels().map(with_answer).collect(),
        list: as_text(&LabelList::of_board(board)),
        jumps: jumps_in_sight(&entry.game),
        heat_key: heat.and(picture.as_ref().ok()).map(page::odds::heat_key),
        svg: picture.map(|picture| svg::embedded(&picture)).map_err(Into::into),
    }
}

/// None on a board that is too large to draw.
fn jumps_in_sight(game: &Game) -> Vec<NamedJump> {
    if Picture::of(game).is_err() {
        return Vec::new();
    }
    let named = |Jump { from, to }| NamedJump { from, to, kind: words::jump_name(from, to) };
    game.board().each_jump().map(named).collect()
}

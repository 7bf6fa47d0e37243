//! A board made to order.

use serde::Deserialize;

use super::editing::{Changed, emptied, own_title};
use super::selection::{Selection, field, whole_number};
use super::{Notice, Reply};
use crate::design::{Request, Target};
use crate::text::Entry;
use crate::{Game, Watch};

/// What the fields say. Those that are empty are left to the engine.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct DesignForm {
    minutes: String,
    /// It stands in for the minutes.
    mean: String,
    players: String,
    pace: String,
    /// Another size than the board's.
    squares: String,
    /// One a line.
    labels: String,
    ladders: String,
    snakes: String,
    tolerance: String,
    loose: bool,
    /// Whether the board's own jumps stay.
    keep: bool,
    seed: u64,
}

pub(super) fn design(
    text: &[u8],
    source: &Selection,
    order: &DesignForm,
    watch: Watch,
) -> Reply<Changed> {
    let Entry { game, name, .. } = source.entry(text)?;
    let board = match &*order.squares {
        "" => emptied(&game)?,
        squares => game.board().empty_of_size(whole_number("squares", squares)?)?,
    };
    let empty = Game::new(board, game.rules().clone())?;
    let game = game.with_labels("")?;
    let target = match &*order.mean {
        "" => Target::Minutes(field("minutes", &order.minutes, "a number such as 15")?),
        mean => field("mean", mean, "a number such as 30, least or most")?,
    };
    let mut request = if order.keep {
        Request::adding_to(&game, target)
    } else {
        Request::new_board(&empty, target)
    };
    if !order.labels.trim().is_empty() {
        request = request.with_labels(&order.labels);
    }
    if !order.ladders.is_empty() {
        request = request.with_ladders(whole_number("ladders", &order.ladders)?);
    }
    if !order.snakes.is_empty() {
        request = request.with_snakes(whole_number("snakes", &order.snakes)?);
    }
    if !order.tolerance.is_empty() {
        request = request.with_tolerance(field("tolerance", &order.tolerance, "a number")?);
    }
    let request = request.with_players(whole_number("players", &order.players)?);
    let request = request.with_pace(field("pace", &order.pace, "a number of seconds")?);
    let request = request.with_loose(order.loose).with_seed(order.seed).with_watch(watch);
    let design = request.design().map_err(|error| Notice::of(error.message()))?;
    Ok(Changed {
        source: source.rewrite(text, &design.game, own_title(name.as_deref()))?,
        remark: Some(design.summary()),
    })
}

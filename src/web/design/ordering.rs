//! A board made to order.

use serde::{Deserialize, Serialize};

use super::editing::{emptied, own_title};
use super::labelling::{Labelled, Words};
use crate::design::{Request, Target};
use crate::text::Entry;
use crate::web::selection::{Rewritten, Selection, field, whole_number};
use crate::web::{Notice, Reply};
use crate::{Game, Watch};

/// What the fields say. Those that are empty are left to the engine.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DesignForm {
    minutes: String,
    /// It stands in for the minutes.
    mean: String,
    players: String,
    pace: String,
    /// Another size than the board's.
    squares: String,
    /// Whether the size may be chosen to suit the minutes.
    any_size: bool,
    ladders: String,
    snakes: String,
    tolerance: String,
    loose: bool,
    /// Whether the board's own jumps stay.
    keep: bool,
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Made {
    source: Rewritten,
    summary: String,
    /// The notes on reading the box of words.
    list_remark: Option<String>,
    /// Why the board is not kind.
    note: Option<Notice>,
}

pub(crate) fn design(
    text: &[u8],
    source: &Selection,
    order: &DesignForm,
    words: &Words,
    watch: Watch,
) -> Reply<Made> {
    let Entry { game, name, .. } = source.entry_to_edit(text)?;
    let deal = Labelled::new(game.clone(), words).deal_typed(words)?;
    let target = match &*order.mean {
        "" => Target::Minutes(field("minutes", &order.minutes, "a number such as 15")?),
        mean => field("mean", mean, "a number such as 30, least or most")?,
    };
    let any_size =
        order.any_size && !order.keep && order.squares.is_empty() && order.mean.is_empty();
    let board = match &*order.squares {
        _ if order.keep => game.board().clone(),
        _ if any_size => game.board().empty_of_size(Request::OPEN_SIZE)?,
        "" => emptied(&game)?,
        squares => game.board().empty_of_size(whole_number("squares", squares)?)?,
    };
    let rules = game.rules().clone().with_all(&source.actions()?);
    let (base, list) = deal.begun(&Game::new(board, rules)?)?;
    let mut request = if order.keep {
        Request::adding_to(&base, target)
    } else {
        Request::new_board(&base, target)
    };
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
    let request = request.with_labels(list).with_any_size(any_size);
    let design = request.design().map_err(|error| Notice::of(error.message()))?;
    let (summary, note) = (design.summary(), design.note.as_ref().map(Notice::of));
    let new = deal.finished(&base, design.game).to_save()?;
    let source = source.rewrite(text, &new, own_title(name.as_deref()))?;
    Ok(Made { source, summary, list_remark: deal.remark, note })
}

//! Changing a board by hand or to order, and the files to take away.

use serde::{Deserialize, Serialize};

use super::drawing::{NamedJump, jumps_in_sight};
use super::selection::{Selection, field, whole_number};
use super::{Notice, Reply};
use crate::design::{Request, Target};
use crate::draw::{Picture, words};
use crate::printable::counted;
use crate::text::{Entry, builtin, to_toml};
use crate::{Board, Game, Watch};

/// What the fields say. To move a jump is to remove it and add another.
#[derive(Deserialize, Default)]
#[serde(default)]
pub(super) struct Edit {
    remove: Option<String>,
    add: Option<[String; 2]>,
    /// Whether every jump goes.
    clear: bool,
    squares: Option<String>,
    columns: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Changed {
    /// A board file.
    text: String,
    remark: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Edited {
    #[serde(flatten)]
    changed: Changed,
    /// For the next edit, which may come before the new board is drawn.
    jumps: Vec<NamedJump>,
}

pub(super) fn edit(text: &[u8], source: &Selection, edit: &Edit) -> Reply<Edited> {
    let Entry { game, name, .. } = source.entry(text)?;
    let mut board = if edit.clear { emptied(&game)? } else { game.board().clone() };
    let mut remark = None;
    if let Some(squares) = &edit.squares {
        let last = whole_number("squares", squares)?;
        // A snake on the new last square would keep every game from ending.
        let (kept, dropped): (Vec<_>, Vec<_>) =
            board.jumps().partition(|&(from, to)| from < last && to <= last);
        board = Board::new(last, kept)?;
        if !dropped.is_empty() {
            remark = Some(format!(
                "{} did not fit; Undo brings back all",
                counted(dropped.len() as u64, "jump")
            ));
        }
    }
    if let Some(columns) = &edit.columns {
        board = board.with_columns(whole_number("columns", columns)?)?;
    }
    if let Some(square) = &edit.remove {
        board = board.without_jump(whole_number("from", square)?);
    }
    if let Some([from, to]) = &edit.add {
        board = with_new_jump(board, whole_number("from", from)?, whole_number("to", to)?)?;
    }
    // A built-in board that has been changed is no longer that board.
    let name = name.filter(|name| builtin::file(name).is_none());
    let game = Game::new(board, game.rules().clone())?;
    let text = to_toml(&game, name.as_deref())?;
    Ok(Edited { changed: Changed { text, remark }, jumps: jumps_in_sight(&game) })
}

fn emptied(game: &Game) -> Reply<Board> {
    Ok(Board::new(game.board().last(), [])?.with_columns(game.board().columns())?)
}

fn with_new_jump(board: Board, from: u64, to: u64) -> Reply<Board> {
    if from == to {
        return Err(Notice::plain("a snake or a ladder needs two different squares"));
    }
    if let Some(end) = board.jump(from) {
        let kind = words::jump_name(from, end);
        return Err(Notice::plain(format!("square {from} has a {kind} to {end}; remove it first")));
    }
    Ok(board.with_jump(from, to)?)
}

/// The fields of a request for a board. Those that are empty are left to the engine.
#[derive(Deserialize)]
pub(super) struct Order {
    mean: String,
    players: String,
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
    order: &Order,
    watch: Watch,
) -> Reply<Changed> {
    let game = source.entry(text)?.game;
    let empty = Game::new(emptied(&game)?, game.rules().clone())?;
    let target: Target = field("mean", &order.mean, "a number such as 30, least or most")?;
    let mut request = if order.keep {
        Request::adding_to(&game, target)
    } else {
        Request::new_board(&empty, target)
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
    let request = request.with_loose(order.loose).with_seed(order.seed).with_watch(watch);
    let design = request.design().map_err(|error| Notice::of(error.message()))?;
    Ok(Changed { text: to_toml(&design.game, None)?, remark: Some(design.summary()) })
}

#[derive(Serialize)]
pub(super) struct Files {
    toml: String,
    svg: Reply<String>,
}

pub(super) fn export(text: &[u8], source: &Selection, paper: &str) -> Reply<Files> {
    let Entry { game, name, .. } = source.entry(text)?;
    let paper = paper.parse()?;
    let svg = Picture::of(&game)
        .map(|picture| Picture { title: name.as_deref(), ..picture }.with_paper(paper).svg());
    Ok(Files { toml: to_toml(&game, name.as_deref())?, svg: svg.map_err(Into::into) })
}

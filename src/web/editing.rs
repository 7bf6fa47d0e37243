//! Changing a board by hand or to order, and the files to take away.

use serde::{Deserialize, Serialize};

use super::selection::{Rewritten, Selection, field, whole_number};
use super::{Notice, Reply};
use crate::design::{Request, Target};
use crate::draw::{Picture, words};
use crate::printable::counted;
use crate::text::{Entry, builtin, to_toml};
use crate::{Board, Game, Watch};

/// The texts are what the fields say.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Edit {
    Add(String, String),
    /// Moves the end of a jump that is on the first square to the second, or else joins the two.
    Join(u64, u64),
    Remove(String),
    /// Every jump goes.
    Clear,
    Squares(String),
    Columns(String),
}

#[derive(Serialize)]
pub(super) struct Changed {
    source: Rewritten,
    remark: Option<String>,
}

pub(super) fn edit(text: &[u8], source: &Selection, edit: &Edit) -> Reply<Changed> {
    let Entry { game, name, .. } = source.entry(text)?;
    let board = game.board().clone();
    let mut remark = None;
    let board = match edit {
        Edit::Add(from, to) => {
            with_new_jump(board, whole_number("from", from)?, whole_number("to", to)?)?
        }
        Edit::Join(first, second) => joined(board, *first, *second)?,
        Edit::Remove(square) => board.without_jump(whole_number("from", square)?),
        Edit::Clear => emptied(&game)?,
        Edit::Columns(columns) => board.with_columns(whole_number("columns", columns)?)?,
        Edit::Squares(squares) => {
            let last = whole_number("squares", squares)?;
            // A snake on the new last square would keep every game from ending.
            let (kept, dropped): (Vec<_>, Vec<_>) =
                board.jumps().partition(|&(from, to)| from < last && to <= last);
            if !dropped.is_empty() {
                let count = counted(dropped.len() as u64, "jump");
                remark = Some(format!("{count} did not fit; Undo brings back all"));
            }
            Board::new(last, kept)?
        }
    };
    // A built-in board that has been changed is no longer that board.
    let name = name.filter(|name| builtin::file(name).is_none());
    let game = Game::new(board, game.rules().clone())?;
    Ok(Changed { source: source.rewrite(text, &game, name.as_deref())?, remark })
}

fn joined(board: Board, first: u64, second: u64) -> Reply<Board> {
    if let Some(to) = board.jump(first) {
        return with_new_jump(board.without_jump(first), second, to);
    }
    let ending_here = board.jumps().find(|&(_, to)| to == first);
    match ending_here {
        Some((from, _)) => with_new_jump(board.without_jump(from), from, second),
        None => with_new_jump(board, first, second),
    }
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
    Ok(Changed {
        source: source.rewrite(text, &design.game, None)?,
        remark: Some(design.summary()),
    })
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

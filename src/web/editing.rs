//! Changing a board by hand, and the files to take away.

use serde::{Deserialize, Serialize};

use super::selection::{Rewritten, Selection, whole_number};
use super::{Notice, Reply};
use crate::draw::{Picture, words};
use crate::printable::{counted, listed};
use crate::text::{Entry, builtin, to_toml};
use crate::{Action, Board, Game};

/// The texts are what the fields say.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    Title(String),
    /// One a line, in place of all that are there.
    Labels(String),
    Label(u64, String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Changed {
    pub(super) source: Rewritten,
    pub(super) remark: Option<String>,
}

pub(super) fn edit(text: &[u8], source: &Selection, edit: &Edit) -> Reply<Changed> {
    let Entry { game, name, .. } = source.entry(text)?;
    let board = game.board().clone();
    let mut title = own_title(name.as_deref());
    let board = match edit {
        Edit::Add(from, to) => {
            with_new_jump(board, whole_number("from", from)?, whole_number("to", to)?)?
        }
        Edit::Join(first, second) => joined(board, *first, *second)?,
        Edit::Remove(square) => board.without_jump(whole_number("from", square)?),
        Edit::Clear => labelled_as(game.board(), emptied(&game)?)?,
        Edit::Columns(columns) => board.with_columns(whole_number("columns", columns)?)?,
        Edit::Squares(squares) => {
            return resize(text, source, &game, title, whole_number("squares", squares)?);
        }
        Edit::Title(new) => {
            title = Some(new.trim()).filter(|new| !new.is_empty());
            board
        }
        Edit::Labels(list) => game.clone().with_labels(list)?.board().clone(),
        Edit::Label(square, label) => board.with_label(*square, label)?,
    };
    let game = Game::new(board, game.rules().clone())?;
    Ok(Changed { source: source.rewrite(text, &game, title)?, remark: None })
}

/// A built-in board that has been changed is no longer that board.
pub(super) fn own_title(name: Option<&str>) -> Option<&str> {
    name.filter(|name| builtin::file(name).is_none())
}

/// What no longer fits is dropped, and so is a snake on the new last square, since it would keep
/// every game from ending.
fn resize(
    text: &[u8],
    source: &Selection,
    old: &Game,
    title: Option<&str>,
    last: u64,
) -> Reply<Changed> {
    let jumps = old.board().jumps().filter(|&(from, to)| from < last && to <= last);
    let board = labelled_as(old.board(), Board::new(last, jumps)?)?;
    let kept = |kind| {
        let actions =
            old.rules().actions().filter(move |&(square, action)| action == kind && square < last);
        actions.map(|(square, _)| square)
    };
    let rules = old.rules().clone().with_miss_squares(kept(Action::Miss));
    let new = Game::new(board, rules.with_again_squares(kept(Action::Again)))?;
    let counts = |game: &Game| {
        [
            game.board().jumps().count(),
            game.board().labels().count(),
            game.rules().actions().count(),
        ]
    };
    let losses = counts(old).into_iter().zip(counts(&new)).zip(["jump", "word", "action square"]);
    let lost = losses.filter(|((before, after), _)| before > after);
    let lost: Vec<_> =
        lost.map(|((before, after), noun)| counted((before - after) as u64, noun)).collect();
    let remark = format!("{} did not fit; Undo brings back all", listed(&lost, "and"));
    // The fields would bring back an action that was dropped.
    let source = match new.rules() == old.rules() {
        true => source.rewrite(text, &new, title)?,
        false => Rewritten::whole(&new, title)?,
    };
    Ok(Changed { source, remark: (!lost.is_empty()).then_some(remark) })
}

/// The new board, with those of the old one's labels that are on it.
fn labelled_as(old: &Board, new: Board) -> Reply<Board> {
    let last = new.last();
    let mut labels = old.labels().filter(|&(square, _)| square <= last);
    Ok(labels.try_fold(new, |board, (square, label)| board.with_label(square, label))?)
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

pub(super) fn emptied(game: &Game) -> Reply<Board> {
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Files {
    toml: String,
    svg: Reply<String>,
}

pub(super) fn export(text: &[u8], source: &Selection, paper: &str, outline: bool) -> Reply<Files> {
    let Entry { game, name, .. } = source.entry(text)?;
    let paper = paper.parse()?;
    let svg = Picture::of(&game).map(|picture| {
        Picture { title: name.as_deref(), ..picture }.with_paper(paper).with_outline(outline).svg()
    });
    Ok(Files { toml: to_toml(&game, name.as_deref())?, svg: svg.map_err(Into::into) })
}

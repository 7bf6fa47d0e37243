//! Changing a board by hand.

use serde::{Deserialize, Serialize};

use super::labelling::{Labelled, Words};
use crate::draw::words;
use crate::printable::{counted, listed};
use crate::text::{Entry, builtin};
use crate::web::selection::{Rewritten, Selection, whole_number};
use crate::web::{Notice, Reply};
use crate::{Action, Board, Game, LabelList};

/// The texts are what the fields say.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Add(String, String),
    /// Moves the end of a jump that is on the first square to the second, or else joins the two.
    Join(u64, u64),
    Remove(String),
    /// Every jump goes.
    Clear,
    Squares(String),
    Columns(String),
    Title(String),
    OwnRule(String),
    /// The box of words is dealt, in place of all that are there.
    List,
    /// A square, its word and the answer.
    Label(u64, String, String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Changed {
    source: Rewritten,
    /// What the box of words is to say, if a word has come or gone.
    list: Option<String>,
    remark: Option<String>,
}

pub(crate) fn edit(text: &[u8], source: &Selection, edit: &Edit, words: &Words) -> Reply<Changed> {
    let Entry { game, name, .. } = source.entry_to_edit(text)?;
    let board = game.board().clone();
    let old = Labelled::new(game, words);
    let mut title = own_title(name.as_deref());
    let mut remark = None;
    let new = match edit {
        Edit::Add(from, to) => {
            let (from, to) = (whole_number("from", from)?, whole_number("to", to)?);
            old.carried_to(with_new_jump(board, from, to)?)?
        }
        Edit::Join(first, second) => old.carried_to(joined(board, *first, *second)?)?,
        Edit::Remove(square) => {
            old.carried_to(board.without_jump(whole_number("from", square)?))?
        }
        Edit::Clear => old.carried_to(emptied(&old.game)?)?,
        Edit::Columns(columns) => {
            old.carried_to(board.with_columns(whole_number("columns", columns)?)?)?
        }
        Edit::Squares(squares) => {
            return resize(text, source, words, &old, title, whole_number("squares", squares)?);
        }
        Edit::Title(new) => {
            title = Some(new.trim()).filter(|new| !new.is_empty());
            old.clone()
        }
        Edit::OwnRule(rule) => old.clone().with_own_rule(rule),
        Edit::List => {
            let deal = old.deal_typed(words)?;
            remark.clone_from(&deal.remark);
            deal.on(&old.game)?
        }
        Edit::Label(square, word, answer) => old.clone().with_word(*square, word, answer)?,
    };
    let source = source.rewrite(text, &new.to_save()?, title)?;
    Ok(Changed { source, list: new.relisted(&old.game, words), remark })
}

/// A built-in board that has been changed is no longer that board.
pub(crate) fn own_title(name: Option<&str>) -> Option<&str> {
    name.filter(|name| builtin::file(name).is_none())
}

/// What no longer fits is dropped, and so is a snake on the new last square, since it would keep
/// every game from ending.
fn resize(
    text: &[u8],
    source: &Selection,
    words: &Words,
    before: &Labelled,
    title: Option<&str>,
    last: u64,
) -> Reply<Changed> {
    let old = &before.game;
    let jumps = old.board().jumps().filter(|&(from, to)| from < last && to <= last);
    let board = Board::new(last, jumps)?;
    let kept = |kind| {
        let actions =
            old.rules().actions().filter(move |&(square, action)| action == kind && square < last);
        actions.map(|(square, _)| square)
    };
    let rules = old.rules().clone().with_miss_squares(kept(Action::Miss));
    let after =
        before.resized_to(Game::new(board, rules.with_again_squares(kept(Action::Again)))?)?;
    let new = &after.to_save()?;
    let counts = |game: &Game| {
        [
            game.board().jumps().count(),
            LabelList::of_board(game.board()).iter().len(),
            game.rules().actions().count(),
        ]
    };
    let losses = counts(old).into_iter().zip(counts(new)).zip(["jump", "word", "action square"]);
    let lost = losses.filter(|((before, after), _)| before > after);
    let lost: Vec<_> =
        lost.map(|((before, after), noun)| counted((before - after) as u64, noun)).collect();
    let remark = format!("{} did not fit; Undo brings back all", listed(&lost, "and"));
    // The fields would bring back an action that was dropped.
    let source = match new.rules() == old.rules() {
        true => source.rewrite(text, new, title)?,
        false => Rewritten::whole(new, title)?,
    };
    let remark = (!lost.is_empty()).then_some(remark);
    Ok(Changed { source, list: after.relisted(old, words), remark })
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

pub(crate) fn emptied(game: &Game) -> Reply<Board> {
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

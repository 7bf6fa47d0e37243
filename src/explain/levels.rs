//! The search as levels: the squares that each number of moves first reaches.

use crate::note::Note;
use crate::solve::plain::{PlainSearch, Visit};
use crate::solve::turns;
use crate::{Game, Step, Watch};

/// The most squares whose levels are listed, and the most rolls that may be tried to find them.
const LISTED_SQUARES: u64 = 1_000_000;
const LISTED_ROLLS: u64 = 100_000_000;

/// The squares first rested on after one number of moves.
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub(crate) struct Level {
    /// Ascending. It is empty if the move is spent on ending a turn.
    pub squares: Vec<u64>,
    /// The steps that reach one of them by a jump.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub jumps: Vec<Step>,
}

pub(super) fn of(game: &Game) -> Result<Vec<Level>, Note> {
    let faces = game.rules().die.faces().count() as u64;
    if game.last() > LISTED_SQUARES || game.last() * faces > LISTED_ROLLS {
        let message = format!(
            "the search is listed for at most {LISTED_SQUARES} squares, \
             and for fewer if the die has over {} faces",
            LISTED_ROLLS / LISTED_SQUARES
        );
        return Err(Note::past_limit("levels", message));
    }
    let visits = visits(game);
    let mut is_listed = vec![false; game.last() as usize + 1];
    let mut levels = Vec::new();
    for same in visits.chunk_by(|a, b| a.moves == b.moves) {
        let mut level = Level { squares: Vec::new(), jumps: Vec::new() };
        for visit in same {
            if std::mem::replace(&mut is_listed[visit.square as usize], true) {
                continue;
            }
            level.squares.push(visit.square);
            if visit.moves > 0 {
                let step = game.step(visits[visit.parent].square, visit.roll);
                level.jumps.extend(Some(step).filter(|step| game.takes_jump(step)));
            }
        }
        level.squares.sort_unstable();
        level.jumps.sort_by_key(|step| step.landed);
        levels.push(level);
        if is_listed[game.last() as usize] {
            break;
        }
    }
    while levels.pop_if(|level| level.squares.is_empty()).is_some() {}
    Ok(levels)
}

/// The search's record. Under a rule about the third roll, it may come to a square again.
fn visits(game: &Game) -> Vec<Visit> {
    match game.rules().third {
        Some(_) => turns::TurnSearch::run(game, &Watch::default()).visits,
        None => PlainSearch::exhaust(game).visits,
    }
}

/// The fewest moves to each square, by its number. The board must be small enough to draw.
pub(crate) fn distances(game: &Game) -> Vec<Option<u64>> {
    let mut distances = vec![None; game.last() as usize + 1];
    for visit in visits(game) {
        distances[visit.square as usize].get_or_insert(visit.moves);
    }
    distances
}

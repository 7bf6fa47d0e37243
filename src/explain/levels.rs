//! The search as levels: the squares that each number of moves first reaches.

use crate::note::Note;
use crate::solve::plain::{Search, Visit};
use crate::{Game, Step};

/// The most squares whose levels are listed, and the most rolls that may be tried to find them.
const LISTED_SQUARES: u64 = 1_000_000;
const LISTED_ROLLS: u64 = 100_000_000;

/// The squares first rested on after one number of moves.
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Level {
    /// Ascending.
    pub squares: Vec<u64>,
    /// The steps that reach one of them by a jump.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub jumps: Vec<Step>,
}

pub fn of(game: &Game) -> Result<Vec<Level>, Note> {
    let faces = game.rules().die.faces().count() as u64;
    if game.last() > LISTED_SQUARES || game.last() * faces > LISTED_ROLLS {
        let message = format!(
            "the search is listed for at most {LISTED_SQUARES} squares, \
             and for fewer if the die has over {} faces",
            LISTED_ROLLS / LISTED_SQUARES
        );
        return Err(Note::past_limit("levels", message));
    }
    let Search { visits, goal } = Search::run(game);
    let level = |same: &[Visit]| {
        let mut squares: Vec<u64> = same.iter().map(|visit| visit.square).collect();
        squares.sort_unstable();
        let steps = same.iter().filter(|visit| visit.moves > 0);
        let steps = steps.map(|visit| game.step(visits[visit.parent].square, visit.roll));
        let mut jumps: Vec<Step> = steps.filter(|step| game.takes_jump(step)).collect();
        jumps.sort_by_key(|step| step.landed);
        Level { squares, jumps }
    };
    let count = goal.map_or(usize::MAX, |goal| visits[goal].moves as usize + 1);
    Ok(visits.chunk_by(|a, b| a.moves == b.moves).take(count).map(level).collect())
}

/// The fewest moves to each square, by its number. The board must be small enough to draw.
pub fn distances(game: &Game) -> Vec<Option<u64>> {
    let mut distances = vec![None; game.last() as usize + 1];
    for visit in Search::exhaust(game).visits {
        distances[visit.square as usize] = Some(visit.moves);
    }
    distances
}

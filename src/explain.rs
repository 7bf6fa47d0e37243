//! Explanations as data: the search by levels, what blocks a board, the queue, and a replay.

use serde::Serialize;

use crate::solve::plain::{Search, Visit};
use crate::{Game, Route, Step};

/// The most squares whose levels are listed, and the most rolls that may be tried to find them.
pub const LISTED_SQUARES: u64 = 1_000_000;
pub const LISTED_ROLLS: u64 = 100_000_000;
/// The most squares whose queue is printed.
pub const TRACED_SQUARES: u64 = 10_000;

pub struct Walkthrough {
    /// Up to the level that holds the last square. `None` past the limits.
    pub levels: Option<Vec<Level>>,
    pub outcome: Result<Route, Blockage>,
}

/// The squares first rested on after one number of moves.
pub struct Level {
    /// Ascending.
    pub squares: Vec<u64>,
    /// The steps that reach one of them by a jump.
    pub jumps: Vec<Step>,
}

#[derive(Serialize)]
pub struct Blockage {
    pub furthest: u64,
    /// The jumps that one roll from there lands on, ascending.
    pub blocked_by: Vec<u64>,
}

impl Walkthrough {
    pub fn lists_levels(game: &Game) -> bool {
        game.last() <= LISTED_SQUARES
            && game.last() * game.rules().die.faces().count() as u64 <= LISTED_ROLLS
    }

    /// As the judge writes it.
    pub fn answer(&self) -> i64 {
        self.outcome.as_ref().map_or(-1, |route| route.moves() as i64)
    }

    pub fn of(game: &Game) -> Self {
        Self {
            levels: Self::lists_levels(game).then(|| levels(game)),
            outcome: game.route().ok_or_else(|| Blockage::of(game)),
        }
    }
}

fn levels(game: &Game) -> Vec<Level> {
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
    visits.chunk_by(|a, b| a.moves == b.moves).take(count).map(level).collect()
}

impl Blockage {
    fn of(game: &Game) -> Self {
        let furthest = game.furthest();
        let jumps = game.steps_from(furthest).filter(|step| game.takes_jump(step));
        let mut blocked_by: Vec<u64> = jumps.map(|step| step.landed).collect();
        blocked_by.sort_unstable();
        blocked_by.dedup();
        Self { furthest, blocked_by }
    }
}

/// One square taken from the textbook search's queue.
#[derive(Serialize)]
pub struct Dequeued<'a> {
    pub square: u64,
    pub moves: u64,
    pub adds: &'a [u64],
    pub queue: &'a [u64],
}

pub struct Trace {
    search: Search,
    order: Vec<u64>,
}

impl Trace {
    /// `None` past the limit.
    pub fn of(game: &Game) -> Option<Self> {
        let search = (game.last() <= TRACED_SQUARES).then(|| Search::run(game))?;
        Some(Self { order: search.visits.iter().map(|visit| visit.square).collect(), search })
    }

    pub fn lines(&self) -> impl Iterator<Item = Dequeued<'_>> {
        let visits = &self.search.visits;
        let added_before =
            |head: usize| 1 + visits[1..].partition_point(|visit| visit.parent < head);
        (0..=self.search.goal.unwrap_or(visits.len() - 1)).map(move |head| {
            let (Visit { square, moves, .. }, end) = (visits[head], added_before(head + 1));
            Dequeued {
                square,
                moves,
                adds: &self.order[added_before(head)..end],
                queue: &self.order[head + 1..end],
            }
        })
    }
}

/// Why a list of rolls is no game.
pub enum BadRoll {
    NotOnDie { index: usize },
    AfterTheEnd { index: usize },
}

pub fn replay(game: &Game, rolls: &[u64]) -> Result<Vec<Step>, BadRoll> {
    let mut square = game.rules().start;
    let play = |(index, &roll): (usize, &u64)| {
        if !game.rules().die.has(roll) {
            return Err(BadRoll::NotOnDie { index });
        }
        if square == game.last() {
            return Err(BadRoll::AfterTheEnd { index });
        }
        let step = game.step(square, roll);
        square = step.to;
        Ok(step)
    };
    rolls.iter().enumerate().map(play).collect()
}

/// Where the token rests after these steps.
pub fn end_of(game: &Game, steps: &[Step]) -> u64 {
    steps.last().map_or(game.rules().start, |step| step.to)
}

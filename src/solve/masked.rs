//! The search for any die and any rules, on up to 10^8 squares.
//!
//! The die's faces form a bit mask. Laid over the squares not yet landed on, it gives all the new
//! landings 32 at a time, so time is O(squares * largest roll / 32).

use super::TOKEN_WORK;
use super::route::RouteBuilder;
use crate::board::{Dense, bits};
use crate::{Game, Route, Watch};

struct MaskedSearch<'a> {
    game: &'a Game,
    board: &'a Dense,
    /// Bit `r - 1` is set for each roll `r`.
    faces: Vec<u32>,
    landed: Vec<u32>,
    rested: Vec<u32>,
}

impl<'a> MaskedSearch<'a> {
    fn new(game: &'a Game, board: &'a Dense) -> Self {
        let die = &game.rules().die;
        let mut faces = vec![0; die.largest().div_ceil(32) as usize];
        die.faces().for_each(|roll| bits::set(&mut faces, roll as usize - 1));
        let mut rested = vec![0; board.starts().len()];
        bits::set(&mut rested, game.origin() as usize);
        Self { game, board, faces, landed: vec![0; rested.len()], rested }
    }

    /// Calls `found` with each square that is first rested on by a roll from `from`.
    #[inline]
    fn expand(&mut self, from: u32, mut found: impl FnMut(u32)) {
        let mut rest = |to: u32| {
            if !bits::get(&self.rested, to as usize) {
                bits::set(&mut self.rested, to as usize);
                found(to);
            }
        };
        if !self.game.is_ordinary(from.into()) {
            for step in self.game.steps_from(from.into()) {
                rest(step.to as u32);
            }
            return;
        }
        let first = from as usize + 1;
        for (word, &faces) in (first / 32..).zip(&self.faces) {
            let fresh = u64::from(faces) << (first % 32) & !bits::pair(&self.landed, word);
            if fresh == 0 {
                continue;
            }
            bits::set_pair(&mut self.landed, word, fresh);
            for square in bits::ones(fresh).map(|bit| word * 32 + bit) {
                let jumps = bits::get(self.board.starts(), square);
                rest(if jumps { self.board.end(square) } else { square as u32 });
            }
        }
    }

    /// The fewest moves. `reached` is given each new square and the one that it came from.
    fn run(mut self, watch: &Watch, mut reached: impl FnMut(u32, u32)) -> Option<u64> {
        let (mut level, mut next) = (vec![self.game.origin() as u32], Vec::new());
        let mut moves = 0;
        while !bits::get(&self.rested, self.board.last()) {
            if level.is_empty() {
                return None;
            }
            for from in level.drain(..) {
                watch.spend(TOKEN_WORK).ok()?;
                self.expand(from, |to| {
                    reached(to, from);
                    next.push(to);
                });
            }
            std::mem::swap(&mut level, &mut next);
            moves += 1;
        }
        Some(moves)
    }
}

pub(super) fn min_moves(game: &Game, watch: &Watch) -> Option<u64> {
    MaskedSearch::new(game, &game.resolved().dense()).run(watch, |_, _| {})
}

pub(super) fn furthest(game: &Game) -> u64 {
    let mut furthest = game.origin();
    MaskedSearch::new(game, &game.resolved().dense())
        .run(&Watch::default(), |to, _| furthest = furthest.max(to.into()));
    furthest
}

pub(super) fn route(game: &Game, watch: &Watch) -> Option<Route> {
    let board = game.resolved().dense();
    let mut came_from = vec![0u32; board.last() + 1];
    let moves =
        MaskedSearch::new(game, &board).run(watch, |to, from| came_from[to as usize] = from)?;
    let mut route = RouteBuilder::new(game, moves);
    while let Some(to) = route.gap() {
        watch.spend(TOKEN_WORK).ok()?;
        route.prepend_roll(came_from[to as usize].into());
    }
    Some(route.finish())
}

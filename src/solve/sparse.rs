//! The search for a die with faces 1 to m, in time that depends on the jumps alone.
//!
//! With no jump in reach, rolling m is never worse than another roll. So a plain stretch is
//! crossed in one division, and Dijkstra's algorithm visits only squares that have a jump in
//! reach. Each jump is landed on once: O(jumps * (m + log jumps)).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::route::RouteBuilder;
use crate::{Game, Route};

/// A token at rest, with something other than plain squares in its reach.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Runner {
    moves: Reverse<u64>,
    /// Of two runners with equal moves the one ahead goes first, and often spares the other.
    square: u64,
    /// The index of the first jump past `square`.
    ahead: u32,
    /// The index of the `Stop` that it rolled from.
    stop: u32,
    /// Where that roll ended. From there to `square` it rolled m each time.
    entry: u64,
}

/// What a route needs to know of a runner that was expanded.
struct Stop {
    square: u64,
    entry: u64,
    previous: u32,
}

struct Search<'a> {
    game: &'a Game,
    jumps: &'a [(u64, u64)],
    directory: Directory,
    sides: u64,
    queue: BinaryHeap<Runner>,
    landed: Vec<bool>,
    /// For each gap between jumps, how near its end a runner has been expanded.
    nearest: Vec<u16>,
}

impl Search<'_> {
    /// Where the plain stretch before jump `ahead` ends.
    fn gap_end(&self, ahead: usize) -> u64 {
        self.jumps.get(ahead).map_or(self.game.last(), |jump| jump.0)
    }

    fn push(&mut self, entry: u64, ahead: usize, moves: u64, stop: u32) {
        let plain = self.gap_end(ahead).saturating_sub(entry + 1);
        // Off the board the rolls may be restricted, so the first is never skipped.
        let skipped = if entry == 0 { 0 } else { plain / self.sides };
        let square = entry + skipped * self.sides;
        if !self.is_outrun(square, ahead) {
            let (moves, ahead) = (Reverse(moves + skipped), ahead as u32);
            self.queue.push(Runner { moves, square, ahead, stop, entry });
        }
    }

    fn push_far(&mut self, entry: u64, moves: u64, stop: u32) {
        self.push(entry, self.directory.first_past(self.jumps, entry), moves, stop);
    }

    fn is_outrun(&self, square: u64, ahead: usize) -> bool {
        square != 0 && self.gap_end(ahead) - square >= u64::from(self.nearest[ahead])
    }

    fn expand(&mut self, from: u64, ahead: usize, moves: u64, stop: u32) {
        let game = self.game;
        if from != 0 {
            self.nearest[ahead] = (self.gap_end(ahead) - from) as u16;
        }
        if !game.is_ordinary(from) {
            return game.steps_from(from).filter(|step| step.to != from).for_each(|step| {
                self.push_far(step.to, moves, stop);
            });
        }
        let mut farthest = from + self.sides;
        let mut past = ahead;
        while let Some(&(_, to)) = self.jumps.get(past).filter(|jump| jump.0 <= farthest) {
            if !std::mem::replace(&mut self.landed[past], true) {
                self.push_far(to, moves, stop);
            }
            past += 1;
        }
        while past > ahead && self.jumps[past - 1].0 == farthest {
            (past, farthest) = (past - 1, farthest - 1);
        }
        if farthest > from {
            self.push(farthest, past, moves, stop);
        }
    }
}

/// The fewest moves. `expanded` hears each stop in turn; the last one is on the last square.
fn search(game: &Game, mut expanded: impl FnMut(Stop)) -> Option<u64> {
    let jumps = game.resolved().listed();
    let mut search = Search {
        game,
        jumps: &jumps,
        directory: Directory::new(&jumps, game.last()),
        sides: game.rules().die.largest(),
        queue: BinaryHeap::new(),
        landed: vec![false; jumps.len()],
        nearest: vec![u16::MAX; jumps.len() + 1],
    };
    search.push_far(game.rules().start, 0, 0);
    let mut stops = 0;
    while let Some(Runner { moves: Reverse(moves), square, ahead, stop, entry }) =
        search.queue.pop()
    {
        if search.is_outrun(square, ahead as usize) {
            continue;
        }
        expanded(Stop { square, entry, previous: stop });
        if square == game.last() {
            return Some(moves);
        }
        search.expand(square, ahead as usize, moves + 1, stops);
        stops += 1;
    }
    None
}

pub fn min_moves(game: &Game) -> Option<u64> {
    search(game, |_| {})
}

pub fn route(game: &Game) -> Option<Route> {
    let mut stops = Vec::new();
    let mut route = RouteBuilder::new(game, search(game, |stop| stops.push(stop))?);
    let mut index = stops.len() - 1;
    loop {
        route.prepend_run(stops[index].entry, game.rules().die.largest());
        if index == 0 {
            return Some(route.finish());
        }
        index = stops[index].previous as usize;
        route.prepend_roll(stops[index].square);
    }
}

/// Jumps indexed by the high bits of their squares, which spares a binary search most of its
/// cache misses.
struct Directory {
    shift: u32,
    firsts: Vec<u32>,
}

impl Directory {
    fn new(jumps: &[(u64, u64)], last: u64) -> Self {
        let shift = (last / (jumps.len() as u64 / 4 + 1) + 1).ilog2();
        let mut firsts = vec![0u32; (last >> shift) as usize + 2];
        for &(from, _) in jumps {
            firsts[(from >> shift) as usize + 1] += 1;
        }
        for index in 1..firsts.len() {
            firsts[index] += firsts[index - 1];
        }
        Self { shift, firsts }
    }

    fn first_past(&self, jumps: &[(u64, u64)], square: u64) -> usize {
        let bucket = (square >> self.shift) as usize;
        let (low, high) = (self.firsts[bucket] as usize, self.firsts[bucket + 1] as usize);
        low + jumps[low..high].partition_point(|jump| jump.0 <= square)
    }
}

//! The search for a die with faces 1 to m, in time that depends on the jumps alone.
//!
//! With no jump in reach, rolling m is never worse than another roll. So a plain stretch is
//! crossed in one division, and Dijkstra's algorithm visits only squares that have a jump in
//! reach. Each jump is landed on once: O(jumps * (m + log jumps)).

use std::cmp::Reverse;

use radix_heap::RadixHeapMap;

use super::TOKEN_WORK;
use super::route::RouteBuilder;
use crate::{Game, Route, Watch};

/// A token at rest, with something other than plain squares in its reach.
struct Runner {
    /// The index of the first jump past it.
    ahead: u32,
    /// The index of the `Stop` that it rolled from.
    stop: u32,
    /// Where that roll ended. From there on it rolled m each time.
    entry: u64,
}

/// What a route needs to know of a runner that was expanded.
struct Stop {
    square: u64,
    entry: u64,
    previous: u32,
}

/// A plain stretch and the jump that ends it, together so that one cache line serves both.
struct Gap {
    end: u64,
    jump_to: u64,
    /// How near the end a runner has been expanded.
    nearest: u16,
    landed: bool,
}

struct SparseSearch<'a> {
    game: &'a Game,
    /// One for each jump, and one that ends on the last square.
    gaps: Vec<Gap>,
    directory: Directory,
    sides: u64,
    /// By moves. They never fall, so a radix heap serves, and it walks memory in order.
    queue: RadixHeapMap<Reverse<u64>, Runner>,
}

impl SparseSearch<'_> {
    fn jumps(&self) -> &[Gap] {
        &self.gaps[..self.gaps.len() - 1]
    }

    /// How often a token on `entry` can roll m with only plain squares in reach.
    fn free_rolls(&self, entry: u64, ahead: usize) -> u64 {
        // Off the board the rolls may be restricted, so the first is never free.
        if entry == 0 { 0 } else { self.gaps[ahead].end.saturating_sub(entry + 1) / self.sides }
    }

    fn push(&mut self, entry: u64, ahead: usize, moves: u64, stop: u32) {
        let free = self.free_rolls(entry, ahead);
        if !self.is_outrun(entry + free * self.sides, ahead) {
            self.queue.push(Reverse(moves + free), Runner { ahead: ahead as u32, stop, entry });
        }
    }

    fn push_far(&mut self, entry: u64, moves: u64, stop: u32) {
        self.push(entry, self.directory.first_past(self.jumps(), entry), moves, stop);
    }

    fn is_outrun(&self, square: u64, ahead: usize) -> bool {
        square != 0 && self.gaps[ahead].end - square >= u64::from(self.gaps[ahead].nearest)
    }

    fn expand(&mut self, from: u64, ahead: usize, moves: u64, stop: u32) {
        let game = self.game;
        if from != 0 {
            self.gaps[ahead].nearest = (self.gaps[ahead].end - from) as u16;
        }
        if !game.is_ordinary(from) {
            for step in game.steps_from(from) {
                if step.to != from {
                    self.push_far(step.to, moves, stop);
                }
            }
            return;
        }
        let mut farthest = from + self.sides;
        let mut past = ahead;
        while self.jumps().get(past).is_some_and(|jump| jump.end <= farthest) {
            if !std::mem::replace(&mut self.gaps[past].landed, true) {
                self.push_far(self.gaps[past].jump_to, moves, stop);
            }
            past += 1;
        }
        while past > ahead && self.gaps[past - 1].end == farthest {
            (past, farthest) = (past - 1, farthest - 1);
        }
        if farthest > from {
            self.push(farthest, past, moves, stop);
        }
    }
}

/// The fewest moves. `expanded` is given each stop in turn; the last one is on the last square.
fn search(game: &Game, watch: &Watch, mut expanded: impl FnMut(Stop)) -> Option<u64> {
    let mut gaps = Vec::with_capacity(game.resolved().jump_bound() + 1);
    let gap = |(end, jump_to)| Gap { end, jump_to, nearest: u16::MAX, landed: false };
    gaps.extend(game.resolved().jumps().map(gap));
    let directory = Directory::new(&gaps, game.last());
    gaps.push(gap((game.last(), game.last())));
    let sides = game.rules().die.largest();
    let mut search = SparseSearch { game, gaps, directory, sides, queue: RadixHeapMap::new() };
    search.push_far(game.origin(), 0, 0);
    let mut stops = 0;
    while let Some((Reverse(moves), Runner { ahead, stop, entry })) = search.queue.pop() {
        watch.spend(TOKEN_WORK).ok()?;
        let square = entry + search.free_rolls(entry, ahead as usize) * search.sides;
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

pub(super) fn min_moves(game: &Game, watch: &Watch) -> Option<u64> {
    search(game, watch, |_| {})
}

pub(super) fn furthest(game: &Game) -> u64 {
    let mut furthest = 0;
    search(game, &Watch::default(), |stop| furthest = furthest.max(stop.square));
    furthest
}

pub(super) fn route(game: &Game, watch: &Watch) -> Option<Route> {
    let mut stops = Vec::new();
    let mut route = RouteBuilder::new(game, search(game, watch, |stop| stops.push(stop))?);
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
    fn new(jumps: &[Gap], last: u64) -> Self {
        let shift = (last / (jumps.len() as u64 / 2 + 1) + 1).ilog2();
        let mut firsts = vec![0u32; (last >> shift) as usize + 2];
        for jump in jumps {
            firsts[(jump.end >> shift) as usize + 1] += 1;
        }
        for index in 1..firsts.len() {
            firsts[index] += firsts[index - 1];
        }
        Self { shift, firsts }
    }

    fn first_past(&self, jumps: &[Gap], square: u64) -> usize {
        let bucket = (square >> self.shift) as usize;
        let (low, high) = (self.firsts[bucket] as usize, self.firsts[bucket + 1] as usize);
        low + jumps[low..high].partition_point(|jump| jump.end <= square)
    }
}

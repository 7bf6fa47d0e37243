//! Holding a search against the rules. It knows no language, and no list of mistakes.
//!
//! Right solutions differ: they count from 0 or 1, take a jump on entering the queue or on leaving
//! it, skip squares that cannot matter, and queue an overshoot only to drop it. None of that may be
//! accused. So a move is *missing* only if no shortest route survives without it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::reading::{Expansion, Search, Sighting};
use crate::check::boards::grid::Grid;

const FACES: i64 = 6;

/// How a solution's numbers stand for squares.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Convention {
    /// 1 if it counts from 0.
    pub offset: i64,
    pub jumps_on_leaving: bool,
}

/// What the referee finds. An expansion is known by its place in the search.
#[derive(Debug, Clone, Copy)]
pub(super) enum Ruling {
    /// No move from `from` ends on `square`, which is queued.
    Illegal { expansion: usize, put: Sighting, from: i64, square: i64 },
    /// A shortest route needs this move, which is not queued.
    Missing { expansion: usize, from: i64, landing: i64, square: i64 },
    /// The first square taken is this one, and not 1.
    Start(i64),
    /// Every move is legal, and they come to the last square in order and by a shortest route, or
    /// there is no way.
    Sound,
    /// The last square is one roll from where the search ends, by a shortest route. A solution need
    /// not queue it to have seen it.
    InSight { expansion: usize, from: i64, landing: i64 },
    /// No move is illegal, and no more can be said.
    Unfinished,
}

/// A search, on its board.
pub(super) struct Played<'a> {
    pub board: &'a Grid,
    pub search: &'a Search,
}

impl Convention {
    /// The first run is the one in question, and the rest are the samples'. `None` if the search
    /// takes a jump as a step of its own, which can be right.
    pub(super) fn find(runs: &[Played]) -> Option<Self> {
        let start = runs.iter().find_map(|run| run.search.expansions.first())?.taken.number;
        // A search that starts on the wrong square seems at first to count in the other way.
        let explains_all = |other: &Self| {
            let takes_a_jump = |run: &Played| other.jumps_taken(run) > 0;
            runs.iter().any(takes_a_jump)
                && runs.iter().all(|run| other.illegal_moves(run).next().is_none())
        };
        let [from_1, from_elsewhere] =
            [1 - start, start].map(|offset| Self::with_offset(offset, runs));
        from_1.filter(explains_all).or(from_elsewhere.filter(explains_all)).or(from_1)
    }

    /// How many squares are queued that only a jump explains.
    fn jumps_taken(self, &Played { board, search }: &Played) -> usize {
        let in_expansion = |Expansion { taken, queued }: &Expansion| {
            let (at, from) = (self.square(taken.number), self.rest(board, taken.number));
            let is_explained = |square: i64| match self.jumps_on_leaving {
                true => is_a_roll(from, square),
                false => moves(board, from).any(|(_, end)| end == square),
            };
            let squares = queued.iter().map(|put| self.square(put.number));
            squares.filter(|&square| !is_a_roll(at, square) && is_explained(square)).count()
        };
        search.expansions.iter().map(in_expansion).sum()
    }

    /// The samples are asked first, since on a crowded board one jump can pass for another.
    fn with_offset(offset: i64, runs: &[Played]) -> Option<Self> {
        let [entering, leaving] =
            [false, true].map(|jumps_on_leaving| Self { offset, jumps_on_leaving });
        let by_its_jumps = |runs: &[Played]| {
            let takes_jumps = |one: &Self| runs.iter().any(|run| one.jumps_taken(run) > 0);
            let illegal = |one: &Self| runs.iter().flat_map(|run| one.illegal_moves(run)).count();
            [entering, leaving].into_iter().filter(takes_jumps).min_by_key(illegal)
        };
        let any_expansion = |runs: &[Played], has: &dyn Fn(&Grid, i64, &[i64]) -> bool| {
            runs.iter().any(|Played { board, search }| {
                search.expansions.iter().any(|Expansion { taken, queued }| {
                    let squares: Vec<i64> =
                        queued.iter().map(|put| entering.square(put.number)).collect();
                    has(board, entering.square(taken.number), &squares)
                })
            })
        };
        // Whichever cell it has read, it rolls on from a place that it did not queue.
        let rolls_from_afar = |_: &Grid, at: i64, squares: &[i64]| {
            let begins_a_row =
                |first: &i64| (1..3).all(|more| squares.contains(&first.saturating_add(more)));
            squares.iter().any(begins_a_row) && !squares.iter().any(|&square| is_a_roll(at, square))
        };
        let only_jumps = |board: &Grid, at: i64, squares: &[i64]| {
            squares == [end_of(board, at)] && squares[0] != at && !is_a_roll(at, squares[0])
        };
        let samples = &runs[1..];
        if any_expansion(samples, &only_jumps) {
            return None;
        }
        by_its_jumps(samples)
            .or_else(|| by_its_jumps(runs))
            .or_else(|| any_expansion(runs, &rolls_from_afar).then_some(leaving))
            .or_else(|| (!any_expansion(runs, &only_jumps)).then_some(entering))
    }

    pub(super) fn square(self, number: i64) -> i64 {
        number.saturating_add(self.offset)
    }

    /// Where the token stands for a number that is taken or queued.
    pub(super) fn rest(self, board: &Grid, number: i64) -> i64 {
        let square = self.square(number);
        if self.jumps_on_leaving { end_of(board, square) } else { square }
    }

    /// Whether all but a few of a run's moves are legal.
    pub(super) fn holds_on(self, run: &Played) -> bool {
        let queued: usize =
            run.search.expansions.iter().map(|expansion| expansion.queued.len()).sum();
        3 * self.illegal_moves(run).count() <= queued
    }

    fn illegal_moves(self, run: &Played) -> impl Iterator<Item = Ruling> {
        let Played { board, search } = *run;
        let last = board.last() as i64;
        let rolled_on = search.expansions.iter().filter(|expansion| !expansion.queued.is_empty());
        let rolled_from: BTreeSet<i64> =
            rolled_on.map(|expansion| self.rest(board, expansion.taken.number)).collect();
        let mut reached = BTreeSet::new();
        search.expansions.iter().enumerate().flat_map(
            move |(expansion, Expansion { taken, queued })| {
                let from = self.rest(board, taken.number);
                reached.extend(queued.iter().map(|put| self.rest(board, put.number)));
                let is_harmless = |square: i64| {
                    let is_dropped_foot =
                        reached.contains(&end_of(board, square)) && !rolled_from.contains(&square);
                    let is_overshoot = square > last;
                    square == from
                        || is_a_roll(from, square)
                            && (is_overshoot || is_dropped_foot && end_of(board, square) != square)
                };
                let illegal = |&put: &Sighting| {
                    let square = self.rest(board, put.number);
                    let is_legal =
                        moves(board, from).any(|(_, end)| end == square) || is_harmless(square);
                    ((1..=last).contains(&from) && !is_legal).then_some(Ruling::Illegal {
                        expansion,
                        put,
                        from,
                        square,
                    })
                };
                queued.iter().filter_map(illegal).collect::<Vec<_>>()
            },
        )
    }

    pub(super) fn referee(self, run: &Played) -> Ruling {
        let Some(first) = run.search.expansions.first() else { return Ruling::Unfinished };
        match self.square(first.taken.number) {
            1 => {}
            start => return Ruling::Start(start),
        }
        match self.illegal_moves(run).next() {
            Some(illegal) => illegal,
            None if run.search.cut.is_some() => Ruling::Unfinished,
            None => self.follow_shortest_routes(run),
        }
    }

    /// For a search whose every move is legal.
    fn follow_shortest_routes(self, &Played { board, search }: &Played) -> Ruling {
        let last = board.last() as i64;
        let to_go = |square: i64| distances(board, square).get(&last).copied();
        let Some(total) = to_go(1) else { return Ruling::Sound };

        // The fewest moves in which the solution's own search has reached each square.
        let mut depths = BTreeMap::from([(1, 0)]);
        let (mut is_in_order, mut level) = (true, 0);
        // The furthest square of a shortest route that it takes in time: its depth, its expansion, and itself.
        let mut furthest: Option<(usize, usize, i64)> = None;
        for (expansion, Expansion { taken, queued }) in search.expansions.iter().enumerate() {
            let from = self.rest(board, taken.number);
            let Some(&depth) = depths.get(&from) else { continue };
            is_in_order &= depth >= level || queued.is_empty();
            level = level.max(depth);
            let is_on_a_route = to_go(from).is_some_and(|left| depth + left == total);
            // Of two that are as far, the one on which the search ends may have seen the last square.
            let is_final = expansion + 1 == search.expansions.len();
            if is_on_a_route
                && furthest.is_none_or(|(known, ..)| depth > known || depth == known && is_final)
            {
                furthest = Some((depth, expansion, from));
            }
            for put in queued {
                let known = depths.entry(self.rest(board, put.number)).or_insert(depth + 1);
                *known = (depth + 1).min(*known);
            }
        }
        if depths.get(&last) == Some(&total) {
            return if is_in_order { Ruling::Sound } else { Ruling::Unfinished };
        }
        let Some((depth, expansion, from)) = furthest else { return Ruling::Unfinished };
        let is_next = |square: i64| to_go(square) == Some(total - depth - 1);
        if depths.iter().any(|(&square, &known)| known == depth + 1 && is_next(square)) {
            // It was queued, and the search ended before its turn.
            return Ruling::Unfinished;
        }
        let Some((landing, square)) = moves(board, from).find(|&(_, square)| is_next(square))
        else {
            return Ruling::Unfinished;
        };
        match square == last && expansion + 1 == search.expansions.len() {
            true if is_in_order => Ruling::InSight { expansion, from, landing },
            true => Ruling::Unfinished,
            false => Ruling::Missing { expansion, from, landing, square },
        }
    }

    /// The first time that a square is queued again, by its expansion.
    pub(super) fn first_repeat(self, run: &Played) -> Option<(usize, Sighting)> {
        let mut queued = BTreeSet::new();
        let puts = run.search.expansions.iter().enumerate();
        let mut puts = puts
            .flat_map(|(place, expansion)| expansion.queued.iter().map(move |&put| (place, put)));
        puts.find(|(_, put)| !queued.insert(put.number))
    }
}

fn is_a_roll(from: i64, landing: i64) -> bool {
    (1..=FACES).contains(&landing.saturating_sub(from))
}

/// A number that is no square stays as it is.
pub(super) fn end_of(board: &Grid, square: i64) -> i64 {
    if (1..=board.last() as i64).contains(&square) {
        board.end(square as usize) as i64
    } else {
        square
    }
}

/// Where each roll lands, and where it ends.
pub(super) fn moves(board: &Grid, from: i64) -> impl Iterator<Item = (i64, i64)> {
    let landings =
        from.saturating_add(1).max(1)..=from.saturating_add(FACES).min(board.last() as i64);
    landings.map(|landing| (landing, end_of(board, landing)))
}

/// The fewest moves from a square to each that can be reached.
fn distances(board: &Grid, start: i64) -> BTreeMap<i64, usize> {
    let mut found = BTreeMap::from([(start, 0)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((from, depth)) = queue.pop_front() {
        for (_, end) in moves(board, from) {
            found.entry(end).or_insert_with(|| {
                queue.push_back((end, depth + 1));
                depth + 1
            });
        }
    }
    found
}

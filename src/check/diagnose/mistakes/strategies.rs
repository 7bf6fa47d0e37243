//! The right rules, and a method that does not find the shortest way.

use super::{Model, NO_WAY, Run, landings, model};
use crate::check::boards::grid::Grid;

const FAR: i64 = i64::MAX / 2;

fn says(moves: i64) -> Run {
    if moves >= FAR { NO_WAY } else { Run::Says(moves) }
}

pub(super) fn one_pass_dp() -> Vec<Model> {
    vec![model(|board| {
        let mut best = vec![FAR; board.last() + 1];
        best[1] = 0;
        for from in 1..board.last() {
            for to in landings(board, from, 6).map(|landed| board.end(landed)) {
                best[to] = best[to].min(best[from] + 1);
            }
        }
        says(best[board.last()])
    })]
}

#[derive(Clone, Copy)]
enum WhenStuck {
    /// It gives up when the best roll leads to a square that it has been on.
    Repeats,
    /// It gives up when the best roll gains nothing.
    Stalls,
    /// It takes the best roll to a new square.
    Detours,
}

pub(super) fn greedy() -> Vec<Model> {
    let variant = |stuck: WhenStuck| {
        model(move |board| {
            let (mut route, mut seen) = (vec![1], vec![false; board.last() + 1]);
            while let Some(&from) = route.last().filter(|&&from| from != board.last()) {
                seen[from] = true;
                let ends = landings(board, from, 6).map(|landed| board.end(landed));
                route.push(
                    match stuck {
                        WhenStuck::Repeats => ends.max().filter(|&to| !seen[to]),
                        WhenStuck::Stalls => ends.max().filter(|&to| to > from),
                        WhenStuck::Detours => ends.filter(|&to| !seen[to]).max(),
                    }
                    .unwrap_or(0),
                );
                if route.ends_with(&[0]) {
                    return NO_WAY;
                }
            }
            Run::Route(route)
        })
    };
    [WhenStuck::Repeats, WhenStuck::Stalls, WhenStuck::Detours].map(variant).into()
}

struct Memoised<'a> {
    board: &'a Grid,
    high_first: bool,
    /// Whether squares are cached as they are landed on, before their jump.
    by_landing: bool,
    cache: Vec<Option<i64>>,
}

impl Memoised<'_> {
    fn moves(&mut self, key: usize) -> i64 {
        let from = if self.by_landing && key > 1 { self.board.end(key) } else { key };
        if from == self.board.last() {
            return 0;
        }
        if let Some(moves) = self.cache[key] {
            return moves;
        }
        // This is the cycle guard: while a square is being worked out, it looks like a dead end.
        self.cache[key] = Some(FAR);
        let (mut best, mut rolls) = (FAR, landings(self.board, from, 6));
        while let Some(landed) = if self.high_first { rolls.next_back() } else { rolls.next() } {
            best = best
                .min(1 + self.moves(if self.by_landing { landed } else { self.board.end(landed) }));
        }
        self.cache[key] = Some(best);
        best
    }
}

pub(super) fn memoised_dfs() -> Vec<Model> {
    let variant = |(high_first, by_landing)| {
        model(move |board| {
            says(
                Memoised { board, high_first, by_landing, cache: vec![None; board.last() + 1] }
                    .moves(1),
            )
        })
    };
    [(false, false), (true, false), (false, true), (true, true)].map(variant).into()
}

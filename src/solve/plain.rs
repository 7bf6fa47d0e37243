//! The textbook breadth-first search. It explains, and every faster search is held to it.

use super::route::RouteBuilder;
use crate::{Game, Route, Step};

/// The record of a search, which runs until the last square is taken from the queue.
pub(crate) struct PlainSearch {
    /// Each square in the order in which it joined the queue; the start comes first.
    pub visits: Vec<Visit>,
    /// The index in `visits` of the last square.
    pub goal: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Visit {
    pub square: u64,
    pub moves: u64,
    /// The index of the visit that added this one, and the roll that did. 0 for the start.
    pub parent: usize,
    pub roll: u64,
}

impl PlainSearch {
    /// Takes O(squares * faces) time and O(squares) memory.
    pub(crate) fn run(game: &Game) -> Self {
        Self::explore(game, true)
    }

    /// Goes on past the last square, to find every square that a game can rest on.
    pub(crate) fn exhaust(game: &Game) -> Self {
        Self::explore(game, false)
    }

    fn explore(game: &Game, stops_at_goal: bool) -> Self {
        let start = game.origin();
        let mut seen = vec![false; game.last() as usize + 1];
        seen[start as usize] = true;
        let mut visits = vec![Visit { square: start, moves: 0, parent: 0, roll: 0 }];

        let (mut head, mut goal) = (0, None);
        while let Some(&Visit { square, moves, .. }) = visits.get(head) {
            if square == game.last() {
                goal = Some(head);
                if stops_at_goal {
                    break;
                }
            } else {
                for Step { roll, to, .. } in game.steps_from(square) {
                    if !seen[to as usize] {
                        seen[to as usize] = true;
                        visits.push(Visit { square: to, moves: moves + 1, parent: head, roll });
                    }
                }
            }
            head += 1;
        }
        Self { visits, goal }
    }

    pub(crate) fn route(&self, game: &Game) -> Option<Route> {
        let mut visit = self.visits[self.goal?];
        let mut route = RouteBuilder::new(game, visit.moves);
        while visit.moves > 0 {
            let parent = self.visits[visit.parent];
            route.prepend(game.step(parent.square, visit.roll));
            visit = parent;
        }
        Some(route.finish())
    }
}

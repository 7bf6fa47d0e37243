//! The textbook breadth-first search. It explains, and every faster search is held to it.

use super::route::RouteBuilder;
use crate::{Game, Route, Step};

/// The record of a search, which runs to the end of the move that reaches the last square.
pub struct Search {
    /// Each square in the order in which it joined the queue; the start comes first.
    pub visits: Vec<Visit>,
    /// The index in `visits` of the last square.
    pub goal: Option<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Visit {
    pub square: u64,
    pub moves: u64,
    /// The index of the visit that added this one, and the roll that did. 0 for the start.
    pub parent: usize,
    pub roll: u64,
}

impl Search {
    /// Takes O(squares * faces) time and O(squares) memory.
    pub fn run(game: &Game) -> Self {
        let start = game.rules().start;
        let mut seen = vec![false; game.last() as usize + 1];
        seen[start as usize] = true;
        let mut visits = vec![Visit { square: start, moves: 0, parent: 0, roll: 0 }];
        let mut goal = (start == game.last()).then_some(0);
        let mut head = 0;
        while let Some(&Visit { square, moves, .. }) = visits.get(head) {
            if goal.is_some_and(|goal| visits[goal].moves == moves) {
                break;
            }
            for Step { roll, to, .. } in game.steps_from(square) {
                if !std::mem::replace(&mut seen[to as usize], true) {
                    if to == game.last() {
                        goal = Some(visits.len());
                    }
                    visits.push(Visit { square: to, moves: moves + 1, parent: head, roll });
                }
            }
            head += 1;
        }
        Self { visits, goal }
    }

    pub fn route(&self, game: &Game) -> Option<Route> {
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

//! The search under a rule about the third roll, where a state is a square and the further rolls
//! that the turn has earned.
//!
//! Where the turn began need not be part of it: a roll that undoes a turn leads back to a state
//! that has been seen, whichever that was.

use super::TOKEN_WORK;
use super::plain::Visit;
use crate::rules::{LONGEST_TURN, Token};
use crate::{Game, Route, Watch};

pub(crate) struct TurnSearch {
    /// As in the plain search, but a square is there once for each state on it.
    pub visits: Vec<Visit>,
    goal: Option<usize>,
}

impl TurnSearch {
    /// Finds every state that a game can reach, unless the watch stops it.
    pub(crate) fn run(game: &Game, watch: &Watch) -> Self {
        let mut seen = vec![[false; LONGEST_TURN]; game.last() as usize + 1];
        seen[game.origin() as usize][0] = true;
        let mut tokens = vec![Token::on(game.origin())];
        let mut visits = vec![Visit { square: game.origin(), moves: 0, parent: 0, roll: 0 }];
        let mut goal = None;
        let faces: Vec<u64> = game.rules().die.faces().collect();
        for parent in 0.. {
            let Some(&Visit { square, moves, .. }) = visits.get(parent) else { break };
            if square == game.last() {
                goal = goal.or(Some(parent));
                continue;
            }
            if watch.spend(TOKEN_WORK * faces.len() as u64).is_err() {
                break;
            }
            for &roll in &faces {
                let mut token = tokens[parent];
                game.advance(&mut token, roll);
                if !std::mem::replace(&mut seen[token.square as usize][token.earned], true) {
                    tokens.push(token);
                    visits.push(Visit { square: token.square, moves: moves + 1, parent, roll });
                }
            }
        }
        Self { visits, goal }
    }

    pub(crate) fn moves(&self) -> Option<u64> {
        self.goal.map(|goal| self.visits[goal].moves)
    }

    pub(crate) fn route(&self, game: &Game) -> Option<Route> {
        let mut visit = self.visits[self.goal?];
        let mut rolls = Vec::new();
        while visit.moves > 0 {
            rolls.push(visit.roll);
            visit = self.visits[visit.parent];
        }
        let mut token = Token::on(game.origin());
        Some(Route::of_rolls(
            rolls.iter().rev().map(|&roll| game.advance(&mut token, roll)).collect(),
        ))
    }

    pub(crate) fn furthest(&self) -> u64 {
        self.visits.iter().map(|visit| visit.square).max().unwrap_or(0)
    }
}

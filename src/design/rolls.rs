//! Where each roll lands, whatever jumps are added, and where a token can be trapped.

use super::layout::space::Placement;
use crate::odds::Markov;
use crate::rules::Landing;
use crate::{Action, Game};

/// Every roll from every square, before any jump.
pub(super) struct Rolls {
    pub start: usize,
    pub last: usize,
    pub by_square: Vec<Vec<Roll>>,
    /// Where a token that lands on each square rests, on the given board.
    given_ends: Vec<usize>,
    actions: Vec<Option<Action>>,
}

#[derive(Clone, Copy)]
pub(super) struct Roll {
    pub landing: Landing,
    pub chance: f64,
    pub earns_another: bool,
}

impl Rolls {
    pub(super) fn new(game: &Game) -> Self {
        let (markov, last) = (Markov::new(game), game.last());
        let rolls_from = |square| {
            let rolls = markov.faces.iter().map(|face| Roll {
                landing: game.landing(square, face.roll as u64),
                chance: face.weight / markov.total,
                earns_another: face.again,
            });
            rolls.collect()
        };
        let end = |square| game.resolved().jump(square).unwrap_or(square) as usize;
        Self {
            start: game.rules().start() as usize,
            last: last as usize,
            by_square: (0..last).map(rolls_from).collect(),
            given_ends: (0..=last).map(end).collect(),
            actions: (0..=last).map(|square| game.rules().action_on(square)).collect(),
        }
    }

    /// Where a token that lands on each square rests, with these jumps added.
    pub(super) fn ends(&self, jumps: &[Placement]) -> Vec<usize> {
        let mut ends = self.given_ends.clone();
        for jump in jumps {
            ends[jump.from] = jump.to;
        }
        ends
    }

    pub(super) fn rest(&self, from: usize, roll: &Roll, ends: &[usize]) -> usize {
        match roll.landing {
            Landing::On(square) => ends[square as usize],
            Landing::Passes => self.last,
            Landing::Waits | Landing::Overshoots => from,
        }
    }

    /// The turns that a roll ends or loses, if its token rests on `rest`.
    pub(super) fn turns(&self, roll: &Roll, rest: usize) -> f64 {
        let action = self.actions[rest].filter(|_| matches!(roll.landing, Landing::On(_)));
        Action::turns(action, roll.earns_another, rest == self.last)
    }

    /// Marks every square from which a roll leads to a marked one, until there are no more.
    fn spread_back(&self, marked: &mut [bool], ends: &[usize]) {
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (square, rolls) in self.by_square.iter().enumerate().rev() {
                if !marked[square] && rolls.iter().any(|roll| marked[self.rest(square, roll, ends)])
                {
                    marked[square] = true;
                    has_grown = true;
                }
            }
        }
    }

    /// By square, whether no rolls lead from it to the last.
    fn hopeless(&self, ends: &[usize]) -> Vec<bool> {
        let mut can_finish = vec![false; self.last + 1];
        can_finish[self.last] = true;
        self.spread_back(&mut can_finish, ends);
        can_finish.into_iter().map(|can| !can).collect()
    }

    /// By square, whether a token that rests there might never finish.
    pub(super) fn risky(&self, ends: &[usize]) -> Vec<bool> {
        let mut is_risky = self.hopeless(ends);
        self.spread_back(&mut is_risky, ends);
        is_risky
    }

    /// On how many squares a token can rest and never finish.
    pub(super) fn trap_size(&self, jumps: &[Placement]) -> usize {
        let ends = self.ends(jumps);
        let hopeless = self.hopeless(&ends);
        let mut is_reached = vec![false; self.last + 1];
        let mut waiting = vec![self.start];
        let mut size = 0;
        while let Some(square) = waiting.pop() {
            if square != self.last && !std::mem::replace(&mut is_reached[square], true) {
                size += usize::from(hopeless[square]);
                let rolls = self.by_square[square].iter();
                waiting.extend(rolls.map(|roll| self.rest(square, roll, &ends)));
            }
        }
        size
    }

    /// About how many operations it takes to look at every roll.
    pub(super) fn count(&self) -> u64 {
        self.by_square.iter().map(|rolls| rolls.len() as u64).sum()
    }
}

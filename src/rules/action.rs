//! Squares that cost a turn, and squares that give another roll.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Landing, Rules, Step};
use crate::message::message;
use crate::{Error, ErrorKind, Hint, Message, limits};

/// What a square does to a token that comes to rest there, after any jump.
///
/// ```
/// use ladders::{Action, Board, Game, Rules};
///
/// let game = Game::new(Board::new(30, [(3, 19)])?, Rules::default().with_miss_squares([19]))?;
/// assert_eq!(game.action(&game.play(1, 2)?), Some(Action::Miss));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Action {
    /// The turn ends, whatever the face, and the next is lost. That counts as a turn with no roll.
    Miss,
    /// The token rolls again in the same turn.
    Again,
}

impl Action {
    /// The rule that lists such squares.
    pub(crate) fn hint(self) -> Hint {
        Hint::set(match self {
            Self::Miss => "miss_squares",
            Self::Again => "again_squares",
        })
    }

    /// Whether a roll is followed by another in its turn, if the game goes on.
    #[inline]
    pub(crate) fn rolls_on(action: Option<Self>, face_earns_another: bool) -> bool {
        action.map_or(face_earns_another, |action| action == Self::Again)
    }

    /// The turns that a roll adds to a game: its own if it ends that, and any that it loses.
    #[inline]
    pub(crate) fn turns(action: Option<Self>, face_earns_another: bool, wins: bool) -> f64 {
        let ends_turn = wins || !Self::rolls_on(action, face_earns_another);
        f64::from(u8::from(ends_turn) + u8::from(action == Some(Self::Miss)))
    }
}

impl Rules {
    /// What this square does to a token that comes to rest there.
    pub fn action_on(&self, square: u64) -> Option<Action> {
        if self.miss_squares.binary_search(&square).is_ok() {
            return Some(Action::Miss);
        }
        self.again_squares.binary_search(&square).is_ok().then_some(Action::Again)
    }

    /// Each square that has an action: those that cost a turn, and then the others.
    pub(crate) fn actions(&self) -> impl Iterator<Item = (u64, Action)> {
        let misses = self.miss_squares.iter().map(|&square| (square, Action::Miss));
        misses.chain(self.again_squares.iter().map(|&square| (square, Action::Again)))
    }

    pub(crate) fn has_actions(&self) -> bool {
        self.actions().next().is_some()
    }
}

impl Game {
    /// The action that a step meets. A token that stays put, after an overshoot or while it waits
    /// to enter, meets none.
    pub fn action(&self, step: &Step) -> Option<Action> {
        let action = self.rules().action_on(step.to)?;
        matches!(self.landing(step.from, step.roll), Landing::On(_)).then_some(action)
    }

    /// Whether the same player rolls again after this step, unless a third roll was forfeited.
    pub(crate) fn rolls_on(&self, step: &Step) -> bool {
        let earns_another = self.rules().again.binary_search(&step.roll).is_ok();
        step.to != self.last() && Action::rolls_on(self.action(step), earns_another)
    }

    pub(super) fn check_actions(&self) -> Result<(), Error> {
        let invalid = |message| Err(Error::new(ErrorKind::InvalidRules, message));
        if self.rules().actions().nth(limits::ACTIONS).is_some() {
            let fault = format!("at most {} squares may have an action", limits::ACTIONS);
            return Err(Error::new(ErrorKind::TooLarge, fault));
        }
        for (square, action) in self.rules().actions() {
            if let Some(fault) = self.misplaced(square, action) {
                return invalid(message![action.hint(), format!(" holds {square}, "), fault]);
            }
            if self.rules().third.is_some() {
                let third = Hint::set("third");
                return invalid(message![action.hint(), " cannot go with ", third, "; drop one"]);
            }
        }
        match self.endless_turn() {
            None => Ok(()),
            Some(square) => invalid(message![
                format!("from square {square} every roll earns another, so a turn would never "),
                "end; take that square out of ",
                Action::Again.hint(),
            ]),
        }
    }

    /// Why this square cannot have this action.
    fn misplaced(&self, square: u64, action: Action) -> Option<Message> {
        let last = self.last();
        if !(2..last).contains(&square) {
            return Some(format!("but an action goes on a square between 1 and {last}").into());
        }
        if let Some(to) = self.board().jump(square) {
            return Some(format!("where the jump to {to} starts; choose another square").into());
        }
        let is_on_both = self.rules().action_on(square) != Some(action);
        is_on_both.then(|| message!["and so does ", Action::Miss.hint(), "; keep one"])
    }

    /// A square from which no rolls end the turn. Some face earns no roll of its own, so such a
    /// turn must pass a square that gives one, and only those need be asked.
    fn endless_turn(&self) -> Option<u64> {
        let again_squares = &self.rules().again_squares;
        let mut seen: BTreeSet<u64> = again_squares.iter().copied().collect();
        let mut pending = again_squares.clone();
        let mut sources: BTreeMap<u64, Vec<u64>> = BTreeMap::new();
        let mut can_end = Vec::new();
        while let Some(square) = pending.pop() {
            if !self.steps_from(square).all(|step| self.rolls_on(&step)) {
                can_end.push(square);
                continue;
            }
            for step in self.steps_from(square) {
                sources.entry(step.to).or_default().push(square);
                if seen.insert(step.to) {
                    pending.push(step.to);
                }
            }
        }
        while let Some(square) = can_end.pop() {
            seen.remove(&square);
            can_end.extend(sources.remove(&square).unwrap_or_default());
        }
        again_squares.iter().copied().find(|square| seen.contains(square))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Board, Game, Rules, Third};

    fn fault(rules: Rules) -> String {
        Game::new(Board::new(12, [(6, 4)]).unwrap(), rules).unwrap_err().to_string()
    }

    #[test]
    fn an_action_that_cannot_be_played_is_refused_by_name() {
        let usual = Rules::default;
        for square in [0, 1, 12, 13, u64::MAX] {
            assert!(fault(usual().with_miss_squares([square])).contains("between 1 and 12"));
        }
        assert!(fault(usual().with_again_squares([6])).contains("holds 6, where the jump to 4"));
        assert!(fault(usual().with_miss_squares([3]).with_again_squares([3])).contains("keep one"));
        let third = usual().with_third(Some(Third::Skip)).with_miss_squares([3]);
        assert!(fault(third).contains("`miss_squares` cannot go with `third`"));
    }

    #[test]
    fn a_turn_must_be_able_to_end() {
        let ones = Rules::default().with_die("1".parse().unwrap());
        assert!(fault(ones.clone().with_again_squares([2, 4, 5])).contains("from square 4 every"));
        let board = Board::new(12, [(6, 4)]).unwrap();
        assert!(Game::new(board, ones.with_again_squares([2, 3, 4])).is_ok());
    }
}

//! Boards for the judges that give lists of jumps, no two of which share a square.

use std::sync::OnceLock;

use super::Generator;
use super::distinguishing::Choice;
use crate::check::boards::grid::Grid;
use crate::check::boards::judge::{EACH_KIND, GFG_JUMPS, GFG_SQUARES, HUNDRED_SQUARES, Judge};

/// A board that is being filled, and the squares that its jumps have taken.
struct Draft {
    board: Grid,
    is_used: Vec<bool>,
}

impl Draft {
    /// Does nothing if the jump would share a square, or start on the first or last.
    fn add(&mut self, from: usize, to: usize) {
        let is_inside = (2..self.board.last()).contains(&from) && from != to;
        if is_inside && !self.is_used[from] && !self.is_used[to] {
            self.board.cells[from] = to as i32;
            self.is_used[from] = true;
            self.is_used[to] = true;
        }
    }
}

impl Generator {
    /// A board that the judge allows, in one of many styles.
    pub(crate) fn listed(&mut self, judge: Judge) -> Grid {
        loop {
            let board = self.attempt(judge);
            if judge.allows(&board) {
                return board;
            }
        }
    }

    fn attempt(&mut self, judge: Judge) -> Grid {
        let (last, most_jumps) = match judge {
            Judge::Gfg | Judge::OldGfg => (GFG_SQUARES, *GFG_JUMPS.end()),
            Judge::HackerRank | Judge::OldHackerRank | Judge::Baekjoon => {
                (HUNDRED_SQUARES, 2 * EACH_KIND.end())
            }
            Judge::LeetCode | Judge::GfgSquare => {
                let side = self.usual_side();
                (side * side, 3 * side)
            }
        };
        let mut draft = Draft { board: Grid::of_squares(last), is_used: vec![false; last + 1] };
        if last >= GFG_SQUARES {
            match self.between(0, 5) {
                0 | 1 => self.add_row_of_snakes(&mut draft),
                2 => self.add_shortcut_through_a_snake(&mut draft),
                _ => {}
            }
        }
        if self.percent(15) {
            draft.add(self.between(2, last - 1), last);
        }
        let reach = if self.percent(30) { 12 } else { last };
        let most_jumps = if self.percent(40) { 4 } else { most_jumps };
        for _ in 0..self.between(1, most_jumps) {
            let from = self.between(2, last - 1);
            draft
                .add(from, self.between(from.saturating_sub(reach).max(1), last.min(from + reach)));
        }
        draft.board
    }

    /// Five leave one way through, and six leave none but by a ladder.
    fn add_row_of_snakes(&mut self, draft: &mut Draft) {
        let last = draft.board.last();
        let first = if self.percent(30) { last - 6 } else { self.between(9, last - 6) };
        let lowest = self.between(2, first - 6);
        for step in 0..self.between(5, 6) {
            draft.add(first + step, lowest + step);
        }
    }

    /// A ladder leaps over a better one, and a snake leads back to it.
    fn add_shortcut_through_a_snake(&mut self, draft: &mut Draft) {
        let last = draft.board.last();
        let foot = self.between(last / 3, last / 2);
        let ledge = self.between(foot + 1, last * 2 / 3);
        draft.add(self.between(2, 7), ledge);
        draft.add(ledge + self.between(1, 6), foot - self.between(1, 6));
        draft.add(foot, last - self.between(1, 3));
    }
}

/// Boards of this judge on which each variant of a mistake shows several times, if it can.
pub(crate) fn distinguishing(judge: Judge) -> &'static [Grid] {
    const TRIED: usize = 2_000;
    const CHOICE: Choice = Choice { first: 0, showings: 10, patience: TRIED };
    static FOUND: [OnceLock<Vec<Grid>>; Judge::COUNT] = [const { OnceLock::new() }; Judge::COUNT];
    FOUND[judge as usize].get_or_init(|| {
        let mut generator = Generator::new(0);
        CHOICE.among(std::iter::repeat_with(|| generator.listed(judge)).take(TRIED))
    })
}

//! Jumps that change nothing, with which a simple board gets past a judge that demands some.
//!
//! A jump is idle if both of its ends are within one roll of the last square. Whoever lands on it is
//! one move from the end, with the jump or without.

use super::grid::{Grid, PLAIN};
use super::judge::Judge;

/// Those squares, by how far they are from the last. A ladder takes the first two that are free, and
/// a snake the last two, so that neither is on the route of a token that rolls only sixes.
const NEAR_THE_END: [usize; 6] = [5, 4, 3, 6, 2, 1];

impl Judge {
    /// The board without its idle jumps. LeetCode demands none, so there every jump counts.
    pub(crate) fn essential(self, board: &Grid) -> Grid {
        let is_near = |&square: &usize| NEAR_THE_END.contains(&(board.last() - square));
        let mut essential = board.clone();
        for [from, _] in
            board.jumps().filter(|ends| self != Self::LeetCode && ends.iter().all(is_near))
        {
            essential.cells[from] = PLAIN;
        }
        essential
    }

    /// The board with an idle ladder or snake in place of each that is demanded, if there is room.
    pub(crate) fn completed(self, mut board: Grid) -> Grid {
        let (lacks_ladder, lacks_snake) = match self {
            Self::LeetCode => return board,
            Self::Gfg | Self::OldGfg => (board.size().jumps == 0, false),
            _ => (board.ladders().next().is_none(), board.snakes().next().is_none()),
        };
        let is_free =
            |&square: &usize| square > 1 && board.jumps().flatten().all(|end| end != square);
        let squares = NEAR_THE_END.map(|distance| board.last().saturating_sub(distance));
        let mut free: Vec<usize> = squares.into_iter().filter(is_free).collect();
        if lacks_snake && let [.., one, other] = free[..] {
            board.cells[one.max(other)] = one.min(other) as i32;
            free.truncate(free.len() - 2);
        }
        if lacks_ladder && let [one, other, ..] = free[..] {
            board.cells[one.min(other)] = one.max(other) as i32;
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::boards::generate::Generator;

    #[test]
    fn idle_jumps_change_no_answer_and_satisfy_the_judge() {
        let mut generator = Generator::new(1);
        for judge in [Judge::HackerRank, Judge::Baekjoon, Judge::Gfg, Judge::GfgSquare] {
            let plain = Grid::of_squares(generator.listed(judge).last());
            let completed = judge.completed(plain.clone());
            assert!(judge.allows(&completed) && judge.essential(&completed) == plain, "{judge:?}");
            for _ in 0..200 {
                let board = generator.listed(judge);
                let essential = judge.essential(&board);
                assert_eq!(essential.answer(), board.answer());
                assert_eq!(judge.completed(essential).answer(), board.answer());
            }
        }
    }
}

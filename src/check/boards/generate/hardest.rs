//! The hardest boards for the judges that give lists of jumps. Random ones never come near them.

use crate::check::boards::grid::{Grid, JUDGED_SIDES};
use crate::check::boards::judge::{EACH_KIND, GFG_JUMPS, GFG_SQUARES, HUNDRED_SQUARES, Judge};

const FACES: usize = 6;

pub(crate) fn all(judge: Judge) -> Vec<Grid> {
    let largest = JUDGED_SIDES.end().pow(2);
    // The number of squares, and the most jumps of one kind.
    let sizes: &[(usize, usize)] = match judge {
        Judge::Gfg | Judge::OldGfg => &[(GFG_SQUARES, *GFG_JUMPS.end())],
        Judge::GfgSquare => &[(HUNDRED_SQUARES, HUNDRED_SQUARES), (largest, largest)],
        _ => &[(HUNDRED_SQUARES, *EACH_KIND.end())],
    };
    let of_size = |&(last, most): &(usize, usize)| {
        [
            knotted(last, most),
            crowded(last, most),
            if last == GFG_SQUARES { detour(last) } else { staircase(last) },
        ]
    };
    sizes.iter().flat_map(of_size).map(|board| judge.completed(board)).collect()
}

/// Rows of five snakes that lead to the five squares before them. Each row costs five squares of a
/// roll, which makes a long game. A search that queues a jump's end again has four times as many
/// copies after each move.
fn knotted(last: usize, most_snakes: usize) -> Grid {
    let mut board = Grid::of_squares(last);
    let first_heads = (FACES + 3..last - FACES).step_by(2 * FACES + 1);
    for first in first_heads.take(most_snakes / (FACES - 1)) {
        for step in 0..FACES - 1 {
            board.cells[first + step] = (first - 1 - step) as i32;
        }
    }
    board
}

/// Two rolls of each move end on its farthest square, so a search that marks late queues it twice.
pub(crate) fn crowded(last: usize, most_ladders: usize) -> Grid {
    let mut board = Grid::of_squares(last);
    for nearest in (2..last - 2 * FACES).step_by(FACES).take(most_ladders) {
        board.cells[nearest] = (nearest + FACES - 1) as i32;
    }
    board
}

/// A ladder leaps over a better one, and one snake after another leads back to it. A method that
/// sweeps the board needs a sweep for each snake.
fn staircase(last: usize) -> Grid {
    let (foot, snakes) = (last / 2 - 2, last / 25);
    let mut board = Grid::of_squares(last);
    board.cells[foot] = (last - 3) as i32;
    for stair in 1..=snakes {
        board.cells[foot + 2 * stair] = (foot + 2 * stair - 3) as i32;
    }
    board.cells[2] = (foot + 2 * snakes - 1) as i32;
    board
}

/// Where there is no room for that, every first roll leaps over the ladder, and one snake leads back.
fn detour(last: usize) -> Grid {
    let (mut board, foot) = (Grid::of_squares(last), FACES + 3);
    for roll in 1..=FACES {
        board.cells[1 + roll] = (foot + roll) as i32;
    }
    board.cells[foot + FACES + 1] = foot as i32 - 1;
    board.cells[foot] = last as i32;
    board
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    /// Whether a search takes a million squares from its queue. It marks them as it takes them, or
    /// else as it queues them but for the ends of jumps.
    fn explodes(board: &Grid, marks_late: bool) -> bool {
        let (mut seen, mut queue) = (vec![false; board.last() + 1], VecDeque::from([1]));
        for _ in 0..1_000_000 {
            let Some(from) = queue.pop_front().filter(|&from| from != board.last()) else {
                return false;
            };
            seen[from] = true;
            for landed in from + 1..=board.last().min(from + FACES) {
                let end = board.end(landed);
                if !seen[end] || !marks_late && end != landed {
                    seen[end] |= !marks_late;
                    queue.push_back(end);
                }
            }
        }
        true
    }

    #[test]
    fn each_is_allowed_and_is_hard_in_its_way() {
        for judge in [Judge::HackerRank, Judge::Baekjoon, Judge::Gfg, Judge::GfgSquare] {
            assert!(all(judge).iter().all(|board| judge.allows(board)), "{judge:?}");
        }
        let [knotted, crowded, staircase] = &all(Judge::Baekjoon)[..] else { panic!() };
        assert_eq!((knotted.answer(), all(Judge::Gfg)[0].answer()), (19, 7));
        assert!(explodes(knotted, false) && explodes(crowded, true) && !explodes(crowded, false));
        for board in [staircase, &all(Judge::Gfg)[2]] {
            for [head, _] in Judge::Baekjoon.essential(board).snakes() {
                let mut fewer = board.clone();
                fewer.cells[head] = crate::check::boards::grid::PLAIN;
                assert!(fewer.answer() > board.answer(), "{head}");
            }
        }
    }
}

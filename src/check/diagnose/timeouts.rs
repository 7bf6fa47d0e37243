//! Naming the two mistakes that give no wrong answer, by the boards on which they time out.
//!
//! | Board | `no-visited` | `marked-on-dequeue` |
//! |---|---|---|
//! | Won in a few moves | right | right |
//! | Wide: many squares are reached in many ways | times out | times out |
//! | Small with no way to the end, or else of middling length | times out | right |
//! | Long, with one new square a move | | right |
//! | Large, with a shortcut that a depth-first search passes by | | right |

use super::mistakes::Known;
use crate::check::Response;
use crate::check::boards::generate::distinguishing::DISTINGUISHING;
use crate::check::boards::generate::{Generator, hardest, listed};
use crate::check::boards::grid::{Grid, JUDGED_SIDES};
use crate::check::boards::judge::{EACH_KIND, HUNDRED_SQUARES, Judge};

/// A longest game on this side has 138 moves, and is still over well within a brief run.
const LONG_GAME_SIDE: usize = 12;
/// A game of at most this many moves is won before a queue can explode.
const FEW_MOVES: i64 = 4;

/// A board on which a queue explodes, if the judge has one. It needs no snake.
pub(crate) fn wide(judge: Judge) -> Option<Grid> {
    let board = match judge {
        Judge::LeetCode => Grid::plain(*JUDGED_SIDES.end()),
        _ => judge.completed(hardest::crowded(HUNDRED_SQUARES, *EACH_KIND.end())),
    };
    judge.allows(&board).then_some(board)
}

pub(super) async fn diagnose(
    judge: Judge,
    ask: &mut impl AsyncFnMut(&Grid) -> Response,
) -> Option<Known> {
    let wide = wide(judge)?;
    let (others, telling, mut narrow) = match judge {
        Judge::LeetCode => {
            (&DISTINGUISHING[..], closed(), vec![Generator::new(0).longest(LONG_GAME_SIDE)])
        }
        _ => (listed::distinguishing(judge), judge.completed(middling()), Vec::new()),
    };
    narrow.push(judge.completed(shortcut(wide.last())));
    // These show the other mistakes, some of which time out on the same boards.
    for board in others.iter().filter(|board| (1..=FEW_MOVES).contains(&board.answer())) {
        if ask(board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    let on_telling = ask(&telling).await;
    // A search that drops copies within each level does not explode. It gets no name, since it
    // cannot be told from one that has a visited set, and goes on when its queue is empty.
    if !ask(&wide).await.hit_limit() {
        return None;
    }
    if on_telling.hit_limit() {
        return Some(Known::NoVisited);
    }
    if on_telling != Response::Answer(telling.answer()) {
        return None;
    }
    for board in narrow {
        if ask(&board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    Some(Known::MarkedOnDequeue)
}

/// Six snakes lead back to square 2, which any visited set holds, however it is kept.
fn closed() -> Grid {
    let mut board = Grid::plain(4);
    board.cells[3..=8].fill(2);
    board
}

/// It takes 11 moves: 6^11 routes, but only thousands of copies for a search that marks late.
fn middling() -> Grid {
    let mut board = Grid::of_squares(HUNDRED_SQUARES);
    board.cells[2] = 40;
    board
}

/// A few moves win, but the lowest roll and the highest both lead to a wide and empty field.
fn shortcut(last: usize) -> Grid {
    let mut board = Grid::of_squares(last);
    board.cells[2] = last as i32 / 4;
    board.cells[7] = last as i32 / 4 + 10;
    board.cells[4] = last as i32 / 8;
    board.cells[last / 8 + 3] = last as i32 - 3;
    board
}

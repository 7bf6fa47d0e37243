//! Naming the two mistakes that give no wrong answer, by the boards on which they time out.
//!
//! | Board | `no-visited` | `marked-on-dequeue` |
//! |---|---|---|
//! | Won in a few moves | right | right |
//! | Small, with no way to the end | times out | right |
//! | Large and empty | times out | times out |
//! | Long, with one new square a move | | right |
//! | Large, with a shortcut that a depth-first search passes by | | right |

use super::mistakes::Known;
use super::naming::Diagnosis;
use crate::check::Response;
use crate::check::boards::generate::Generator;
use crate::check::boards::generate::distinguishing::DISTINGUISHING;
use crate::check::boards::grid::{Grid, JUDGED_SIDES};

const LARGEST: usize = *JUDGED_SIDES.end();
/// A longest game on this side has 138 moves, and is still over well within a brief run.
const LONG_GAME_SIDE: usize = 12;
/// A game of at most this many moves is won before a queue can explode.
const FEW_MOVES: i64 = 4;

pub(super) async fn diagnose(ask: &mut impl AsyncFnMut(&Grid) -> Response) -> Option<Diagnosis> {
    // These show the other mistakes, some of which time out on the same boards.
    let short = DISTINGUISHING.iter().filter(|board| (1..=FEW_MOVES).contains(&board.answer()));
    for board in short {
        if ask(board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    let on_closed = ask(&closed()).await;
    let explodes = ask(&Grid::plain(LARGEST)).await.hit_limit();
    // A search that drops copies within each level does not explode. It gets no name, since it
    // cannot be told from one that has a visited set, and goes on when its queue is empty.
    if !explodes {
        return None;
    }
    if on_closed.hit_limit() {
        return Some(Diagnosis::of(Known::NoVisited));
    }
    if on_closed != Response::Answer(-1) {
        return None;
    }
    for board in [Generator::new(0).longest(LONG_GAME_SIDE), shortcut()] {
        if ask(&board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    Some(Diagnosis::of(Known::MarkedOnDequeue))
}

/// Six snakes lead back to square 2, which any visited set holds, however it is kept.
fn closed() -> Grid {
    let mut board = Grid::plain(4);
    board.cells[3..=8].fill(2);
    board
}

/// Two moves win, but the lowest roll and the highest both lead to a wide and empty field.
fn shortcut() -> Grid {
    let mut board = Grid::plain(LARGEST);
    board.cells[2] = 100;
    board.cells[7] = 110;
    board.cells[4] = 50;
    board.cells[53] = board.last() as i32;
    board
}

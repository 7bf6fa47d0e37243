//! Naming the two mistakes that give no wrong answer, by the boards on which they run away.
//!
//! | Board | `no-visited` | `marked-on-dequeue` |
//! |---|---|---|
//! | Won in a few moves | right | right |
//! | Small, with no way to the end | runs away | right |
//! | Large and empty | runs away | runs away |
//! | Large, with one new square a move | | right |
//! | Large, with a shortcut that a depth-first search passes by | | right |

use super::Response;
use super::generate::Generator;
use super::generate::telling::TELLING;
use super::grid::{Grid, JUDGED_SIDES};
use super::mistakes::{MARKED_ON_DEQUEUE, Mistake, NO_VISITED};
use super::naming::Diagnosis;

const LARGEST: usize = *JUDGED_SIDES.end();
/// A game of at most this many moves is won before a queue can explode.
const FEW_MOVES: i64 = 4;

pub async fn diagnose(ask: &mut impl AsyncFnMut(&Grid) -> Response) -> Option<Diagnosis> {
    // These show the other mistakes, some of which run away on the same boards.
    let short = TELLING.iter().filter(|board| (1..=FEW_MOVES).contains(&board.answer()));
    for board in short.clone() {
        if ask(board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    let on_closed = ask(&closed()).await;
    let explodes = ask(&Grid::plain(LARGEST)).await.ran_away();
    if on_closed.ran_away() {
        let mistake = Mistake::named(NO_VISITED)?;
        // A search that drops copies within each level does not explode, but nor does any other
        // loop that never ends when there is no way.
        let doubt = format!(
            "it is right on {} short games, and never ends on a small board with no way through",
            short.count()
        );
        return Some(Diagnosis { mistake, variant: None, doubt: (!explodes).then_some(doubt) });
    }
    if !explodes || on_closed != Response::Answer(-1) {
        return None;
    }
    for board in [Generator::new(0).longest(LARGEST), shortcut()] {
        if ask(&board).await != Response::Answer(board.answer()) {
            return None;
        }
    }
    Some(Diagnosis { mistake: Mistake::named(MARKED_ON_DEQUEUE)?, variant: None, doubt: None })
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

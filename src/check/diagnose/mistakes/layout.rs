//! Reading the grid in the wrong order.

use super::{Model, NO_WAY, Run, landings, model, right, search};
use crate::check::boards::grid::{Grid, PLAIN};

/// `place` takes the side and a row's number from the first square's. It gives the index of the
/// row that is read, and whether it is read rightward.
fn misread(place: fn(usize, usize) -> (usize, bool)) -> Model {
    model(move |board| {
        let side = board.side;
        if side == 0 {
            return Run::Undefined;
        }
        let mut cells = vec![PLAIN];
        for (row, rightward) in (0..side).map(|number| place(side, number)) {
            let columns = (0..side).map(|along| if rightward { along } else { side - 1 - along });
            cells.extend(columns.map(|column| {
                board.cells[board.shape().square(row as u64, column as u64) as usize]
            }));
        }
        right(&Grid { side, cells })
    })
}

pub(super) fn no_zigzag() -> Vec<Model> {
    vec![misread(|side, number| (side - 1 - number, true))]
}

pub(super) fn zigzag_from_top() -> Vec<Model> {
    vec![
        misread(|side, number| (side - 1 - number, (side - 1 - number) % 2 == 0)),
        misread(|side, number| (side - 1 - number, (side - 1 - number) % 2 == 1)),
    ]
}

pub(super) fn mirrored() -> Vec<Model> {
    vec![misread(|side, number| (side - 1 - number, number % 2 == 1))]
}

pub(super) fn upside_down() -> Vec<Model> {
    vec![
        misread(|_, number| (number, number % 2 == 0)),
        misread(|side, number| (number, (side - 1 - number) % 2 == 0)),
    ]
}

pub(super) fn wrong_last_cell() -> Vec<Model> {
    // Whether the true last square ends the game too, and whether a landing counts before its jump.
    let variant = |(either, on_landing): (bool, bool)| {
        model(move |board| {
            if board.side == 0 {
                return Run::Undefined;
            }
            let (last, goal) = (board.last(), board.shape().square(0, 0) as usize);
            let rest = |landed| match board.end(landed) {
                end if on_landing && landed == goal || either && end == last => goal,
                end => end,
            };
            search(last + 1, 1, goal, |from| landings(board, from, 6).map(rest))
        })
    };
    let gives_up = model(|board| match board.side {
        0 => Run::Undefined,
        _ if board.jump(board.shape().square(0, 0) as usize).is_some() => NO_WAY,
        _ => right(board),
    });
    let searches = [(false, false), (true, false), (false, true)].map(variant);
    searches.into_iter().chain([gives_up]).collect()
}

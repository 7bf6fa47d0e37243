//! Grids: the checks that every spelling shares, and the tuned scanners for tidy text.

pub(super) mod blocks;
pub(super) mod bulk;
pub(super) mod gap;
pub(super) mod table;
pub(super) mod tidy;

use crate::Board;

/// Whether the cells are the numbers of the squares, in rows that run either way.
pub(super) fn is_numbering(board: &Board) -> bool {
    let columns = board.columns();
    let cell = |square| board.written_jump(square);
    let follows_its_neighbor = |square: u64| match (cell(square - 1), cell(square)) {
        (Some(before), Some(here)) => before.abs_diff(here) == 1,
        _ => false,
    };
    let cells = || (1..=board.last()).filter_map(cell);
    (2..=board.last()).filter(|square| square % columns != 1).all(follows_its_neighbor)
        && cells().min() == Some(1)
        && cells().max() == Some(board.last())
}

//! Grids: the checks that every spelling shares, and the tuned scanners for tidy text.

pub(super) mod blocks;
pub(super) mod bulk;
pub(super) mod gap;
pub(super) mod table;
pub(super) mod tidy;

use crate::Board;

/// Whether the cells are the squares' own numbers, from 0 or 1, in rows that run either way and
/// stand in any order. Such a table is never a board.
pub(super) fn is_numbering(board: &Board) -> bool {
    let (columns, last) = (board.columns(), board.last());
    let cell = |square| board.written_jump(square).unwrap_or(0);
    let follows_its_neighbor = |square: u64| cell(square - 1).abs_diff(cell(square)) == 1;
    let cells = || (1..=last).map(cell);
    columns > 2
        && (2..=last).filter(|square| square % columns != 1).all(follows_its_neighbor)
        && cells().min().zip(cells().max()).is_some_and(|(least, most)| most - least == last - 1)
}

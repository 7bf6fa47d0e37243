//! The front door. A small grid is searched where it lies, with no allocation. A large one has its
//! jumps packed first, since reading them from its rows would miss the cache each time.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::window::Scratch;
use crate::Error;
use crate::board::{Dense, Zigzag, bits, grid};

/// Up to this side, allocating would cost as much as searching, so memory is kept between calls.
const SMALL_SIDE: usize = 32;

thread_local!(static SPARE: Cell<Scratch> = Cell::default());

/// The fewest rolls of a six-sided die from square 1 to the last, or `None` if there is no way.
///
/// `board` is a square grid, top row first. Square 1 is at the bottom left and rows alternate
/// direction. A cell is -1, or the square to which its ladder or snake leads. A move takes at
/// most one jump, and a roll past the last square goes nowhere.
///
/// Time is linear in the number of cells.
///
/// # Errors
/// The grid is empty, not square or wider than 10,000, or a cell is neither -1 nor a square.
///
/// ```
/// assert_eq!(ladders::min_moves(&[[-1, -1], [-1, 3]]), Ok(Some(1)));
/// assert_eq!(ladders::min_moves(&[[1, -1], [-1, -1]]), Ok(None));
///
/// let error = ladders::min_moves(&[[-1, -1], [-1, 7]]).unwrap_err();
/// assert_eq!(error.cell(), Some((1, 1)));
/// ```
pub fn min_moves(board: &[impl AsRef<[i32]>]) -> Result<Option<u64>, Error> {
    let side = grid::side(board)?;
    if side > SMALL_SIDE {
        #[cfg(test)]
        crate::testing::ran("packed grid");
        return Ok(Scratch::default().search_dense(&Dense::from_grid(board)?, 1, 6));
    }
    #[cfg(test)]
    crate::testing::ran("grid in place");
    let (shape, last) = (Zigzag::square_grid(side), side * side);
    let starts = &mut [0; bits::words_for(SMALL_SIDE * SMALL_SIDE)][..bits::words_for(last)];
    for (index, row) in board.iter().enumerate() {
        grid::mark_row(starts, shape, index, row.as_ref(), |_, _| {})?;
    }
    // A multiplication in place of a division. It is exact, as squares * side <= 2^16.
    let reciprocal = (1usize << 16).div_ceil(side);
    let end = move |square: u32| {
        let above = ((square as usize - 1) * reciprocal) >> 16;
        let along = square as usize - 1 - above * side;
        let column = select_unpredictable(above.is_multiple_of(2), along, side - 1 - along);
        board[side - 1 - above].as_ref()[column] as u32
    };
    let mut scratch = SPARE.try_with(Cell::take).unwrap_or_default();
    let moves = scratch.search(last, starts, end, 1, 6, || false);
    let _ = SPARE.try_with(|spare| spare.set(scratch));
    Ok(moves)
}

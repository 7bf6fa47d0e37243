//! The front door: one vector pass checks a grid and marks its jumps, and the search reads
//! destinations from the caller's own rows, so nothing is copied.

use wide::i32x4;

use super::window::Scratch;
use crate::Error;
use crate::board::{Zigzag, bits, grid};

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
    let (shape, last) = (Zigzag::square_grid(side), side * side);
    let mut starts = vec![0; bits::words_for(last)];
    for (index, row) in board.iter().enumerate() {
        if !mark_row(&mut starts, shape, index as u64, row.as_ref()) {
            grid::check_row(index, row.as_ref())?;
        }
    }
    let end = |square| {
        let (row, column) = shape.cell(square as u64);
        board[row as usize].as_ref()[column as usize] as u32
    };
    Ok(Scratch::default().search(last, &starts, end, 1, 6))
}

/// Sets a bit for each of the row's jumps. False if a cell is neither -1 nor a square.
#[inline]
fn mark_row(starts: &mut [u32], shape: Zigzag, row: u64, cells: &[i32]) -> bool {
    let mut valid = true;
    let last = (cells.len() * cells.len()) as i32;
    let leftmost = shape.square(row, 0) as usize;
    for (index, piece) in cells.chunks(32).enumerate() {
        let (jumps, good) = scan(piece, last);
        valid &= good;
        let (lowest, jumps) = if shape.runs_right(row) {
            (leftmost + index * 32, jumps)
        } else {
            (leftmost + 1 - index * 32 - piece.len(), jumps.reverse_bits() >> (32 - piece.len()))
        };
        bits::set_pair(starts, lowest / 32, u64::from(jumps) << (lowest % 32));
    }
    valid
}

/// For 1 to 32 cells: a bit for each positive one, and whether all are -1 or in `1..=last`.
#[inline]
fn scan(cells: &[i32], last: i32) -> (u32, bool) {
    let (mut negative, mut bad) = (0, i32x4::ZERO);
    let mut take = |four: [i32; 4], at: usize| {
        let four = i32x4::from_array(four);
        negative |= four.to_bitmask() << at;
        bad |= four.simd_gt(i32x4::splat(last))
            | four.simd_lt(i32x4::splat(-1))
            | four.simd_eq(i32x4::ZERO);
    };
    match cells.last_chunk::<4>() {
        Some(&tail) => {
            for (index, &four) in cells.as_chunks::<4>().0.iter().enumerate() {
                take(four, index * 4);
            }
            // Overlapping what went before is cheaper than a loop over the remainder.
            take(tail, cells.len() - 4);
        }
        None => take(std::array::from_fn(|at| cells.get(at).copied().unwrap_or(-1)), 0),
    }
    (!negative & u32::MAX >> (32 - cells.len()), !bad.any())
}

//! A square grid in memory: one vector pass checks its cells and marks its jumps.

use wide::bytemuck::cast;
use wide::{i8x16, i16x8, i32x4, i32x8};

use super::{Zigzag, bits};
use crate::{Error, ErrorKind, limits};

/// The grid's side, if it is square and within the limit. Cells are not looked at.
#[inline]
pub(crate) fn side(rows: &[impl AsRef<[i32]>]) -> Result<usize, Error> {
    let side = rows.len();
    if side == 0 {
        return Err(Error::new(ErrorKind::Empty, "the grid has no rows; the smallest is [[-1]]"));
    }
    if side as u64 > limits::SQUARES_WITH_ANY_DIE.isqrt() {
        let limit = limits::SQUARES_WITH_ANY_DIE;
        let message = format!("a grid of {side} rows is past the limit of {limit} squares");
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    match rows.iter().position(|row| row.as_ref().len() != side) {
        None => Ok(side),
        Some(row) => {
            let length = rows[row].as_ref().len();
            let message = format!(
                "board[{row}] has length {length}, but a square grid of {side} rows needs {side}"
            );
            Err(Error::new(ErrorKind::NotSquare, message).in_cell(row, length.min(side)))
        }
    }
}

/// Checks a row, and sets a bit in `starts` for each of its jumps. `on_piece` is given the row 32
/// cells at a time, with a bit for each jump among them.
#[inline]
pub(crate) fn mark_row(
    starts: &mut [u32],
    shape: Zigzag,
    row: usize,
    cells: &[i32],
    mut on_piece: impl FnMut(&[i32], u32),
) -> Result<(), Error> {
    let last = (cells.len() * cells.len()) as i32;
    let leftmost = shape.square(row as u64, 0) as usize;
    for (index, piece) in cells.chunks(32).enumerate() {
        let (jumps, valid) = match piece.try_into() {
            Ok(full) => scan_full(full, last),
            Err(_) => scan(piece, last),
        };
        if !valid {
            return Err(bad_cell(row, cells));
        }
        on_piece(piece, jumps);
        let (lowest, jumps) = if shape.runs_right(row as u64) {
            (leftmost + index * 32, jumps)
        } else {
            (leftmost + 1 - index * 32 - piece.len(), jumps.reverse_bits() >> (32 - piece.len()))
        };
        bits::set_pair(starts, lowest / 32, u64::from(jumps) << (lowest % 32));
    }
    Ok(())
}

#[cold]
fn bad_cell(row: usize, cells: &[i32]) -> Error {
    let last = (cells.len() * cells.len()) as i32;
    let column = cells.iter().take_while(|&&cell| cell == -1 || (1..=last).contains(&cell)).count();
    let cell = cells[column];
    let message =
        format!("board[{row}][{column}] is {cell}, but a cell is -1 or a square from 1 to {last}");
    Error::new(ErrorKind::OffBoard, message).in_cell(row, column)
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

/// The same for 32 cells. Squeezed into bytes they keep their signs, and -1 and 0 their values,
/// so all but one of the tests are made on 16 at once.
#[inline]
fn scan_full(cells: &[i32; 32], last: i32) -> (u32, bool) {
    let (mut negative, mut too_high, mut bad) = (0, i32x8::ZERO, i8x16::ZERO);
    for (half, cells) in cells.as_chunks::<16>().0.iter().enumerate() {
        let eights: [i32x8; 2] = cast(*cells);
        too_high |= eights[0].simd_gt(i32x8::splat(last)) | eights[1].simd_gt(i32x8::splat(last));
        let bytes = i8x16::from_i16x16_saturate(cast(eights.map(i16x8::from_i32x8_saturate)));
        negative |= bytes.to_bitmask() << (half * 16);
        bad |= bytes.simd_lt(i8x16::splat(-1)) | bytes.simd_eq(i8x16::ZERO);
    }
    (!negative, !(too_high.any() | bad.any()))
}

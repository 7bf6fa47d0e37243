//! The checks on a square grid in memory, shared by `Board::from_grid` and `min_moves`.

use crate::{Error, ErrorKind, limits};

/// The grid's side, if it is square and within the limit. Cells are not looked at.
#[inline]
pub fn side(rows: &[impl AsRef<[i32]>]) -> Result<usize, Error> {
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

/// Checks that each cell of a row is -1 or a square.
pub fn check_row(row: usize, cells: &[i32]) -> Result<(), Error> {
    let last = (cells.len() * cells.len()) as i32;
    match cells.iter().position(|&cell| cell != -1 && !(1..=last).contains(&cell)) {
        None => Ok(()),
        Some(column) => {
            let cell = cells[column];
            let message = format!(
                "board[{row}][{column}] is {cell}, but a cell is -1 or a square from 1 to {last}"
            );
            Err(Error::new(ErrorKind::OffBoard, message).in_cell(row, column))
        }
    }
}

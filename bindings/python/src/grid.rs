//! A grid from Python: lists, any other sequences, or an array.
//!
//! On a small board, taking the cells out of Python costs more than the search. Most are -1, which
//! Python keeps as one object, so those are told by their address alone.

use ladders::{Board, Game, Rules};
use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyByteArray, PyBytes, PyFloat, PyInt, PyList, PySequence, PyString};

use crate::error::{BoardError, board_error};
use crate::interrupt::detached;

/// Up to this side the work is over sooner than another thread could take the GIL.
const QUICK_SIDE: usize = 200;
/// The engine's limit. A sequence that makes its items as it goes may claim any length.
const WIDEST: usize = 10_000;

/// The fewest rolls of a six-sided die from square 1 to the last, or None if there is no way.
///
/// `board` is a square grid, top row first, as a list of lists or an array. Square 1 is at the
/// bottom left, and rows alternate direction. A cell is -1, or the square to which its ladder or
/// snake leads.
///
/// >>> min_moves([[-1, -1], [-1, 3]])
/// 1
#[pyfunction]
pub(crate) fn min_moves(board: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    let grid = Grid::of(board)?;
    if grid.side <= QUICK_SIDE {
        return ladders::min_moves(&grid.rows()).map_err(board_error);
    }
    detached(board.py(), |interrupt| {
        let game = Game::new(grid.board()?, Rules::default()).map_err(board_error)?;
        game.min_moves_watched(&interrupt.watch()).map_err(board_error)
    })
}

/// Square, but its cells are not yet checked against its size.
pub(crate) struct Grid {
    side: usize,
    cells: Vec<i32>,
}

impl Grid {
    pub(crate) fn of(board: &Bound<'_, PyAny>) -> PyResult<Self> {
        match board.cast_exact::<PyList>() {
            Ok(rows) => Self::of_rows(rows),
            Err(_) => Self::of_rows(&other_rows(board)?),
        }
    }

    fn of_rows(rows: &Bound<'_, PyList>) -> PyResult<Self> {
        let side = rows.len();
        check_length(side)?;
        let plain = PyInt::new(rows.py(), -1);
        let mut cells = Vec::with_capacity(side.min(QUICK_SIDE).pow(2));
        for (row, items) in rows.iter().enumerate() {
            let items = match items.cast_into_exact::<PyList>() {
                Ok(items) => items,
                Err(other) => other_row(&other.into_inner(), row)?,
            };
            for (column, item) in items.iter().enumerate() {
                cells.push(if item.is(&plain) { -1 } else { cell(&item, row, column, side)? });
            }
            if cells.len() != (row + 1) * side {
                let length = cells.len() - row * side;
                return Err(BoardError::new_err(format!(
                    "board[{row}] has length {length}, but a square grid of {side} rows needs {side}"
                )));
            }
            if side > QUICK_SIDE {
                rows.py().check_signals()?;
            }
        }
        Ok(Self { side, cells })
    }

    fn rows(&self) -> Vec<&[i32]> {
        self.cells.chunks(self.side.max(1)).collect()
    }

    pub(crate) fn board(&self) -> PyResult<Board> {
        Board::from_grid(&self.rows()).map_err(board_error)
    }
}

fn check_length(length: usize) -> PyResult<()> {
    if length <= WIDEST {
        return Ok(());
    }
    Err(BoardError::new_err(format!("a grid's side is at most {WIDEST}, not {length}")))
}

#[cold]
fn other_rows<'py>(board: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    if board.is_instance_of::<PyString>() {
        let message = "board must be a list of rows, not str; ladders.read(text) reads a paste";
        return Err(PyTypeError::new_err(message));
    }
    // A data frame would otherwise give its column names, and a matrix rows that are matrices.
    let array = board
        .getattr_opt(intern!(board.py(), "__array__"))?
        .map(|make| make.call0())
        .transpose()?;
    match array {
        Some(array) if array.getattr(intern!(board.py(), "ndim"))?.eq(2)? => items_of(&array),
        Some(_) => Err(PyTypeError::new_err("board must be an array of 2 dimensions")),
        None if is_sequence(board) => items_of(board),
        None => Err(wrong_type("board", "a list of rows", board)),
    }
}

fn other_row<'py>(items: &Bound<'py, PyAny>, row: usize) -> PyResult<Bound<'py, PyList>> {
    let listed = match items.getattr_opt(intern!(items.py(), "tolist"))? {
        Some(to_list) => to_list.call0()?,
        None => items.clone(),
    };
    if !is_sequence(&listed) {
        return Err(wrong_type(&format!("board[{row}]"), "a list of cells", items));
    }
    listed.cast_into_exact().or_else(|other| items_of(&other.into_inner()))
}

fn is_sequence(value: &Bound<'_, PyAny>) -> bool {
    let is_text = value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.is_instance_of::<PyByteArray>();
    !is_text && value.cast::<PySequence>().is_ok()
}

fn items_of<'py>(sequence: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    let length = sequence.len()?;
    check_length(length)?;
    PyList::new(sequence.py(), sequence.try_iter()?.take(length).collect::<PyResult<Vec<_>>>()?)
}

#[inline]
fn cell(item: &Bound<'_, PyAny>, row: usize, column: usize, side: usize) -> PyResult<i32> {
    if !item.is_exact_instance_of::<PyBool>()
        && let Ok(value) = item.extract()
    {
        return Ok(value);
    }
    odd_cell(item, &format!("board[{row}][{column}]"), side)
}

/// An array that was loaded from a text file holds floats, so whole ones are taken.
#[cold]
fn odd_cell(item: &Bound<'_, PyAny>, place: &str, side: usize) -> PyResult<i32> {
    let is_integer =
        item.hasattr(intern!(item.py(), "__index__"))? && !item.is_instance_of::<PyBool>();
    let shown = match item.cast::<PyFloat>().map(|float| float.value()) {
        Ok(value) if f64::from(value as i32) == value => return Ok(value as i32),
        Ok(value) => format!("{value:?}"),
        Err(_) if is_integer => "too large".into(),
        Err(_) => return Err(wrong_type(place, "an int", item)),
    };
    let last = side * side;
    Err(BoardError::new_err(format!(
        "{place} is {shown}, but a cell is -1 or a square from 1 to {last}"
    )))
}

fn wrong_type(place: &str, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{place} must be {expected}, not {name}")),
        Err(error) => error,
    }
}

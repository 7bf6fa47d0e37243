//! Boards made to order.

use ladders::design::{Request, Target};
use pyo3::prelude::*;

use crate::error::{BoardError, board_error, worded};
use crate::game::{Game, count};
use crate::interrupt::detached;
use crate::labels::Listing;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct DesignArguments {
    is_new_board: bool,
    mean: String,
    minutes: Option<f64>,
    pace: Option<f64>,
    any_size: bool,
    labels: Listing,
    ladders: Option<u64>,
    snakes: Option<u64>,
    jumps: Option<u64>,
    players: Option<u64>,
    tolerance: Option<f64>,
    seed: u64,
    loose: bool,
}

/// The board, and the note on it if there is one.
#[pyfunction]
pub(crate) fn design(
    py: Python<'_>,
    game: &Game,
    arguments: DesignArguments,
) -> PyResult<(Game, Option<String>)> {
    let target = match arguments.minutes {
        Some(minutes) => Target::Minutes(minutes),
        None => arguments.mean.parse().map_err(board_error)?,
    };
    detached(py, |interrupt| {
        let start = if arguments.is_new_board { Request::new_board } else { Request::adding_to };
        let mut request = start(&game.0, target);
        if let Some(players) = arguments.players {
            request = request.with_players(count(players));
        }
        if let Some(pace) = arguments.pace {
            request = request.with_pace(pace);
        }
        if let Some(list) = arguments.labels.list(&game.0)? {
            request = request.with_labels(list);
        }
        if let Some(ladders) = arguments.ladders {
            request = request.with_ladders(count(ladders));
        }
        if let Some(snakes) = arguments.snakes {
            request = request.with_snakes(count(snakes));
        }
        if let Some(jumps) = arguments.jumps {
            request = request.with_jumps(count(jumps));
        }
        if let Some(tolerance) = arguments.tolerance {
            request = request.with_tolerance(tolerance);
        }
        let request = request.with_seed(arguments.seed).with_loose(arguments.loose);
        let request = request.with_any_size(arguments.any_size);
        match request.with_watch(interrupt.watch()).design() {
            Ok(design) => Ok((Game(design.game), design.note.as_ref().map(worded))),
            Err(error) => Err(BoardError::new_err(worded(error.message()))),
        }
    })
}

//! Following jumps to their ends once, so that no search has to.

use super::Board;
use crate::{Error, ErrorKind};

/// The same board with each jump going straight to where its chain ends.
pub(crate) fn resolve(board: &Board) -> Result<Board, Error> {
    let mut resolved = board.clone();
    let mut path = Vec::new();
    for (from, _) in board.jumps() {
        let mut square = from;
        // Brent's method: a cycle shows when the walk meets the square it left at a power of two.
        let mut landmark = from;
        while let Some(next) = resolved.jump(square) {
            path.push(square);
            square = next;
            if square == landmark {
                return Err(cycle_through(board, square));
            }
            if path.len().is_power_of_two() {
                landmark = square;
            }
        }
        for start in path.drain(..) {
            resolved.redirect(start, square);
        }
    }
    Ok(resolved)
}

fn cycle_through(board: &Board, square: u64) -> Error {
    const SHOWN: usize = 40;
    let next = |&at: &u64| board.jump(at).filter(|&to| to != square);
    let mut cycle: Vec<u64> = std::iter::successors(Some(square), next).collect();
    let lowest = (0..cycle.len()).min_by_key(|&index| cycle[index]).unwrap_or(0);
    cycle.rotate_left(lowest);
    let mut listed: String = cycle.iter().take(SHOWN).map(|at| format!("{at} -> ")).collect();
    if cycle.len() > SHOWN {
        listed += &format!("({} more) -> ", cycle.len() - SHOWN);
    }
    let first = cycle[0];
    let message = format!(
        "the jumps {listed}{first} form a cycle, so a chain never ends; \
         drop one of them or play without chaining"
    );
    Error::new(ErrorKind::Cycle, message).on_square(first)
}

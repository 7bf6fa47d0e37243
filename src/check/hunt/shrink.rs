//! Making a board smaller for as long as it still fails: first its side, then its jumps.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use crate::check::boards::grid::{Grid, PLAIN};

/// `fails` is asked about smaller boards only. No single jump of the result can be removed.
pub(crate) async fn shrink(mut board: Grid, fails: &mut impl AsyncFnMut(&Grid) -> bool) -> Grid {
    loop {
        let size = board.size();
        'sides: for side in 2..board.side {
            for smaller in narrowed(&board, side) {
                if fails(&smaller).await {
                    board = smaller;
                    break 'sides;
                }
            }
        }
        board = drop_jumps(board, fails).await;
        if board.size() == size {
            return board;
        }
    }
}

/// Drops jumps in runs that halve in length, down to single ones.
pub(crate) async fn drop_jumps(
    mut board: Grid,
    fails: &mut impl AsyncFnMut(&Grid) -> bool,
) -> Grid {
    let mut run = board.size().jumps;
    while run > 0 {
        let starts: Vec<usize> = board.starts().collect();
        for dropped in starts.chunks(run) {
            let mut fewer = board.clone();
            for &start in dropped {
                fewer.cells[start] = PLAIN;
            }
            if fails(&fewer).await {
                board = fewer;
            }
        }
        // Dropping one jump may free another that was tried before it.
        run = if run == 1 && board.size().jumps < starts.len() { 1 } else { run / 2 };
    }
    board
}

/// The result of shrinking with a test that never waits, such as a model.
pub(crate) fn at_once(shrinking: impl Future<Output = Grid>) -> Grid {
    match pin!(shrinking).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(board) => board,
        Poll::Pending => unreachable!("the test does not wait"),
    }
}

/// The board with enough squares cut out, in several ways, to have this side.
pub(crate) fn narrowed(board: &Grid, side: usize) -> Vec<Grid> {
    let (last, kept) = (board.last(), side * side);
    let excess = last - kept;
    let cut = |first: usize| without(board, side, &(first..first + excess).collect::<Vec<_>>());
    let mut boards: Vec<Grid> =
        [4, 0, 2, 1, 3].map(|quarter| cut(2 + (kept - 2) * quarter / 4)).into();
    let mut is_used = vec![false; last + 1];
    for start in board.starts() {
        is_used[start] = true;
        is_used[board.end(start)] = true;
    }
    let idle: Vec<usize> = (2..last).filter(|&square| !is_used[square]).collect();
    if let Some(spare) = idle.len().checked_sub(excess) {
        let spread: Vec<usize> =
            (0..excess).map(|index| idle[index * idle.len() / excess]).collect();
        boards.extend(
            [&idle[spare..], &idle[..excess], &spread].map(|squares| without(board, side, squares)),
        );
    }
    let mut seen = std::collections::HashSet::new();
    boards.retain(|board| seen.insert(board.clone()));
    boards
}

/// A jump that ended on a cut square ends on the one before it.
fn without(board: &Grid, side: usize, cut: &[usize]) -> Grid {
    let renumbered = |square: usize| square - cut.partition_point(|&gone| gone <= square);
    let mut smaller = Grid::plain(side);
    for start in board.starts().filter(|start| cut.binary_search(start).is_err()) {
        smaller.cells[renumbered(start)] = renumbered(board.end(start)) as i32;
    }
    smaller
}

//! Making a board smaller for as long as it still fails: first its side, then its jumps.

use crate::cells::{Cells, PLAIN};

/// `fails` is asked about smaller boards only. No single jump of the result can be removed.
pub fn shrink<E>(
    mut board: Cells,
    fails: &mut impl FnMut(&Cells) -> Result<bool, E>,
) -> Result<Cells, E> {
    loop {
        let size = board.size();
        'sides: for side in 2..board.side {
            for smaller in narrowed(&board, side) {
                if fails(&smaller)? {
                    board = smaller;
                    break 'sides;
                }
            }
        }
        board = drop_jumps(board, fails)?;
        if board.size() == size {
            return Ok(board);
        }
    }
}

/// Drops jumps in runs that halve in length, down to single ones.
pub fn drop_jumps<E>(
    mut board: Cells,
    fails: &mut impl FnMut(&Cells) -> Result<bool, E>,
) -> Result<Cells, E> {
    let mut run = board.size().1;
    while run > 0 {
        let starts: Vec<usize> = board.starts().collect();
        for dropped in starts.chunks(run) {
            let mut fewer = board.clone();
            dropped.iter().for_each(|&start| fewer.cells[start] = PLAIN);
            if fails(&fewer)? {
                board = fewer;
            }
        }
        // Dropping one jump may free another that was tried before it.
        run = if run == 1 && board.size().1 < starts.len() { 1 } else { run / 2 };
    }
    Ok(board)
}

/// The board with enough squares cut out, in several ways, to have this side.
pub fn narrowed(board: &Cells, side: usize) -> Vec<Cells> {
    let (last, kept) = (board.last(), side * side);
    let excess = last - kept;
    let cut = |first: usize| without(board, side, &(first..first + excess).collect::<Vec<_>>());
    let mut boards: Vec<Cells> =
        [4, 0, 2, 1, 3].map(|quarter| cut(2 + (kept - 2) * quarter / 4)).into();
    let mut is_used = vec![false; last + 1];
    board.starts().for_each(|start| (is_used[start], is_used[board.end(start)]) = (true, true));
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
fn without(board: &Cells, side: usize, cut: &[usize]) -> Cells {
    let renumbered = |square: usize| square - cut.partition_point(|&gone| gone <= square);
    let mut smaller = Cells::plain(side);
    for start in board.starts().filter(|start| cut.binary_search(start).is_err()) {
        smaller.cells[renumbered(start)] = renumbered(board.end(start)) as i32;
    }
    smaller
}

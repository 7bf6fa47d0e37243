//! The boards of each step: some at random, and some on which each known mistake shows.

use std::sync::OnceLock;

use super::{Idea, SMALL_SIDE};
use crate::check::boards::generate::Generator;
use crate::check::boards::generate::distinguishing::Choice;
use crate::check::boards::grid::{Grid, PLAIN};
use crate::check::boards::judge::{GFG_SQUARES, HUNDRED_SQUARES, Judge};

const TRIED: usize = 2_000;
const CHOICE: Choice = Choice { first: 150, showings: 8, patience: 400 };
/// Every board of one jump is tried on this side, where a single lost roll costs a move.
const EXHAUSTED_SIDE: usize = 5;

/// The smallest comes first.
pub(crate) fn of(idea: Idea, judge: Judge) -> &'static [Grid] {
    type Steps = [OnceLock<Vec<Grid>>; Idea::ALL.len()];
    static FOUND: [Steps; Judge::COUNT] = [const { [const { OnceLock::new() }; 7] }; Judge::COUNT];
    FOUND[judge as usize][idea as usize].get_or_init(|| {
        let belongs = |board: &Grid| {
            // A solution that follows jumps on would never leave a cycle of them.
            let own = if idea == Idea::Cells { Idea::Ladders } else { idea };
            judge.allows(board) && Idea::of(board, judge) == own && !board.has_cycle()
        };
        let mut boards = match idea {
            _ if !idea.is_tried_by(judge) => Vec::new(),
            Idea::Rolls => plain(judge).into_iter().map(|board| judge.completed(board)).collect(),
            Idea::Cells => chosen(idea, judge, belongs),
            _ => [chosen(idea, judge, belongs), single_jumps(judge)].concat(),
        };
        boards.retain(belongs);
        boards.sort_by_cached_key(|board| (board.size(), board.cells.clone()));
        boards.dedup();
        boards
    })
}

/// The judge's small boards, with no jumps.
fn plain(judge: Judge) -> Vec<Grid> {
    match judge {
        Judge::LeetCode | Judge::GfgSquare => (2..=SMALL_SIDE).map(Grid::plain).collect(),
        Judge::Gfg | Judge::OldGfg => vec![Grid::of_squares(GFG_SQUARES)],
        _ => vec![Grid::of_squares(HUNDRED_SQUARES)],
    }
}

fn with_jump(judge: Judge, plain: &Grid, from: usize, to: usize) -> Grid {
    let mut board = plain.clone();
    board.cells[from] = to as i32;
    judge.completed(board)
}

fn single_jumps(judge: Judge) -> Vec<Grid> {
    if judge == Judge::LeetCode {
        return Grid::single_jumps(EXHAUSTED_SIDE).collect();
    }
    // A larger board has too many, so these start near either end, where rolls are cut short.
    let plain = plain(judge).pop().expect("each judge has a size");
    let last = plain.last();
    let starts = (2..=13).chain(last - 8..last);
    let jumps = starts.flat_map(|from| [1, last / 2, last - 6, last].map(|to| (from, to)));
    jumps.map(|(from, to)| with_jump(judge, &plain, from, to)).collect()
}

/// A board for each square from which a ladder saves a move. It ends a little short of the last
/// square, so that no slip about a ladder's end or about the goal shows.
pub(super) fn single_ladders(judge: Judge) -> Vec<Grid> {
    let sizes =
        if judge == Judge::LeetCode { vec![Grid::plain(5), Grid::plain(6)] } else { plain(judge) };
    let ladders = |plain: &Grid| {
        let ladder = |from| with_jump(judge, plain, from, plain.last() - 3);
        let helps = |board: &Grid| board.answer() < plain.answer();
        (2..plain.last() - 3).map(ladder).filter(helps).collect::<Vec<_>>()
    };
    sizes.iter().rev().take(2).flat_map(ladders).collect()
}

fn chosen(idea: Idea, judge: Judge, belongs: impl Fn(&Grid) -> bool) -> Vec<Grid> {
    let mut generator = Generator::new(idea as u64);
    let draw = |side| match idea {
        _ if judge != Judge::LeetCode => generator.listed(judge),
        Idea::Snakes if side == SMALL_SIDE => generator.listed(judge),
        Idea::NoWay if side > 2 => generator.unsolvable(side),
        _ => generator.varied(side),
    };
    let boards = (2..=SMALL_SIDE).cycle().take(TRIED).map(draw);
    CHOICE.among(boards.map(|board| judge.completed(simplified(board, idea))).filter(belongs))
}

/// The board without what belongs to later steps.
fn simplified(mut board: Grid, idea: Idea) -> Grid {
    let (side, last) = (board.side, board.last());
    for [from, to] in board.jumps().collect::<Vec<_>>() {
        // A wrong numbering takes some corner for the last square, and much else goes wrong there.
        let is_at_goal = to == last || [side, last + 1 - side].contains(&from);
        if to == from || to < from && idea < Idea::Snakes || idea == Idea::Cells && is_at_goal {
            board.cells[from] = PLAIN;
        }
    }
    for [from, mut to] in board.jumps().filter(|_| idea < Idea::MeetingJumps).collect::<Vec<_>>() {
        // The first and the last square are always plain.
        while board.jump(to).is_some() {
            to = if to > from { to + 1 } else { to - 1 };
        }
        board.cells[from] = to as i32;
    }
    board
}

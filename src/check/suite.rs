//! The boards that a solution is tried on, smallest first.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::cells::{Cells, JUDGED_SIDES, PLAIN};
use crate::generate::Generator;
use crate::generate::telling::TELLING;

pub const GIVEN: &str = "given";
const KINDS: [&str; 6] =
    [GIVEN, "built for known mistakes", "long", "unsolvable", "small and exhaustive", "random"];

pub struct Suite {
    /// Each board with its kind.
    pub boards: Vec<(&'static str, Cells)>,
    pub seed: u64,
}

/// Boards that take many moves: the longest of each side, and a range of lengths on some.
pub static LONG: LazyLock<Vec<Cells>> = LazyLock::new(|| {
    let mut generator = Generator::new(0);
    let longest = (3..=20).map(|side| (side, side * side));
    let graded = [7, 12, 20]
        .into_iter()
        .flat_map(|side| (0..7).map(move |step| (side, side * side * step / 7)));
    let nearly = (1..=8).map(|less| (20, 400 - less * 4));
    longest.chain(graded).chain(nearly).map(|(side, until)| generator.slow(side, until)).collect()
});

impl Suite {
    /// A program that is started anew for each board gets fewer.
    pub fn usual_count(is_resident: bool) -> usize {
        if is_resident { 3_000 } else { 400 }
    }

    /// The given boards, then `count` others.
    pub fn new(given: Vec<Cells>, count: usize, seed: u64) -> Self {
        let mut generator = Generator::new(seed);
        let unsolvable: Vec<Cells> = (3..=20).map(|side| generator.unsolvable(side)).collect();
        // Three of four are small, where most mistakes show and a slow solution is still quick.
        let mut random = std::iter::repeat_with(move || {
            let side = if generator.between(0, 3) > 0 {
                generator.between(3, 9)
            } else {
                generator.between(10, 20)
            };
            generator.varied(side)
        });
        let some_random: Vec<Cells> = random.by_ref().take(100).collect();
        let by_need: [(usize, Box<dyn Iterator<Item = Cells>>); 7] = [
            (1, Box::new(TELLING.iter().cloned())),
            (2, Box::new(LONG.iter().cloned())),
            (3, Box::new(unsolvable.into_iter())),
            (4, Box::new(JUDGED_SIDES.map(Cells::plain).chain(two_by_two()))),
            (5, Box::new(some_random.into_iter())),
            (4, Box::new([3, 4].into_iter().flat_map(single_jumps))),
            (5, Box::new(random)),
        ];
        let mut seen = HashSet::new();
        let labelled = by_need
            .into_iter()
            .flat_map(|(kind, boards)| boards.map(move |board| (KINDS[kind], board)));
        let mut boards: Vec<_> =
            labelled.filter(|(_, board)| seen.insert(board.clone())).take(count).collect();
        // A wrong answer says more than a hang, so the boards that invite one come last.
        boards.sort_by_cached_key(|(_, board)| (board.has_cycle(), board.size()));
        Self { boards: given.into_iter().map(|board| (GIVEN, board)).chain(boards).collect(), seed }
    }

    /// How many boards of each kind there are among the first `tried`.
    pub fn tally(&self, tried: usize) -> Vec<(&'static str, usize)> {
        let count =
            |kind| (kind, self.boards[..tried].iter().filter(|board| board.0 == kind).count());
        KINDS.into_iter().map(count).filter(|tally| tally.1 > 0).collect()
    }
}

fn two_by_two() -> impl Iterator<Item = Cells> {
    const CELLS: [i32; 5] = [PLAIN, 1, 2, 3, 4];
    CELLS.into_iter().flat_map(|second| {
        CELLS.map(|third| Cells { side: 2, cells: vec![PLAIN, PLAIN, second, third, PLAIN] })
    })
}

fn single_jumps(side: usize) -> impl Iterator<Item = Cells> {
    let jumps = (2..side * side).flat_map(move |from| (1..=side * side).map(move |to| (from, to)));
    jumps.map(move |(from, to)| {
        let mut board = Cells::plain(side);
        board.cells[from] = to as i32;
        board
    })
}

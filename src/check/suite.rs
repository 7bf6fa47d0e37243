//! The boards that a solution is tried on, smallest first.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::check::generate::Generator;
use crate::check::generate::telling::TELLING;
use crate::check::grid::{Grid, JUDGED_SIDES, PLAIN};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Given,
    Telling,
    Long,
    Unsolvable,
    Exhaustive,
    Random,
}

/// Each kind with its name in a report.
const KINDS: [(Kind, &str); 6] = [
    (Kind::Given, "given"),
    (Kind::Telling, "built for known mistakes"),
    (Kind::Long, "long"),
    (Kind::Unsolvable, "unsolvable"),
    (Kind::Exhaustive, "small and exhaustive"),
    (Kind::Random, "random"),
];

pub struct Entry {
    pub kind: Kind,
    pub board: Grid,
}

pub struct Suite {
    pub boards: Vec<Entry>,
    pub seed: u64,
}

/// Boards that take many moves: the longest of each side, and a range of lengths on some.
pub static LONG: LazyLock<Vec<Grid>> = LazyLock::new(|| {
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
    pub fn new(given: Vec<Grid>, count: usize, seed: u64) -> Self {
        let mut generator = Generator::new(seed);
        let unsolvable: Vec<Grid> = (3..=20).map(|side| generator.unsolvable(side)).collect();
        // Three of four are small, where most mistakes show and a slow solution is still quick.
        let mut random = std::iter::repeat_with(move || {
            let side = if generator.between(0, 3) > 0 {
                generator.between(3, 9)
            } else {
                generator.between(10, 20)
            };
            generator.varied(side)
        });
        let some_random: Vec<Grid> = random.by_ref().take(100).collect();
        let by_need: [(Kind, Box<dyn Iterator<Item = Grid>>); 7] = [
            (Kind::Telling, Box::new(TELLING.iter().cloned())),
            (Kind::Long, Box::new(LONG.iter().cloned())),
            (Kind::Unsolvable, Box::new(unsolvable.into_iter())),
            (Kind::Exhaustive, Box::new(JUDGED_SIDES.map(Grid::plain).chain(two_by_two()))),
            (Kind::Random, Box::new(some_random.into_iter())),
            (Kind::Exhaustive, Box::new([3, 4].into_iter().flat_map(single_jumps))),
            (Kind::Random, Box::new(random)),
        ];
        let mut seen = HashSet::new();
        let labelled = by_need
            .into_iter()
            .flat_map(|(kind, boards)| boards.map(move |board| Entry { kind, board }));
        let mut boards: Vec<_> =
            labelled.filter(|entry| seen.insert(entry.board.clone())).take(count).collect();
        // A wrong answer says more than a hang, so the boards that invite one come last.
        boards.sort_by_cached_key(|entry| (entry.board.has_cycle(), entry.board.size()));
        let given = given.into_iter().map(|board| Entry { kind: Kind::Given, board });
        Self { boards: given.chain(boards).collect(), seed }
    }

    /// How many boards of each kind there are among the first `tried`.
    pub fn tally(&self, tried: usize) -> Vec<(&'static str, usize)> {
        let count = |(kind, name)| {
            (name, self.boards[..tried].iter().filter(|entry| entry.kind == kind).count())
        };
        KINDS.into_iter().map(count).filter(|&(_, count)| count > 0).collect()
    }
}

fn two_by_two() -> impl Iterator<Item = Grid> {
    const CELLS: [i32; 5] = [PLAIN, 1, 2, 3, 4];
    CELLS.into_iter().flat_map(|second| {
        CELLS.map(|third| Grid { side: 2, cells: vec![PLAIN, PLAIN, second, third, PLAIN] })
    })
}

fn single_jumps(side: usize) -> impl Iterator<Item = Grid> {
    let jumps = (2..side * side).flat_map(move |from| (1..=side * side).map(move |to| (from, to)));
    jumps.map(move |(from, to)| {
        let mut board = Grid::plain(side);
        board.cells[from] = to as i32;
        board
    })
}

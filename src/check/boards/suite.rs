//! The boards that a solution is tried on. They are made a batch at a time, smallest first.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use super::generate::distinguishing::DISTINGUISHING;
use super::generate::{Generator, hardest, listed};
use super::grid::{Grid, JUDGED_SIDES, PLAIN};
use super::judge::Judge;

/// The most boards that are held at once, and the usual count where runs are cheap.
const BATCH: usize = 3_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    Given,
    Distinguishing,
    Long,
    Unsolvable,
    Exhaustive,
    Random,
}

/// Each kind with its name in a report.
const ORIGINS: [(Origin, &str); 6] = [
    (Origin::Given, "given"),
    (Origin::Distinguishing, "built for known mistakes"),
    (Origin::Long, "long"),
    (Origin::Unsolvable, "unsolvable"),
    (Origin::Exhaustive, "small and exhaustive"),
    (Origin::Random, "random"),
];

pub(crate) struct SuiteBoard {
    pub kind: Origin,
    pub board: Grid,
}

pub(crate) struct Suite {
    given: Vec<Grid>,
    others: Box<dyn Iterator<Item = SuiteBoard>>,
    /// How many boards there are in all.
    pub count: usize,
    pub seed: u64,
}

/// Boards that take many moves: the longest of each side, and a range of lengths on some.
pub(crate) static LONG: LazyLock<Vec<Grid>> = LazyLock::new(|| {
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
    pub(crate) fn usual_count(is_persistent: bool) -> usize {
        if is_persistent { BATCH } else { 400 }
    }

    /// The given boards, then `count` others.
    pub(crate) fn new(given: Vec<Grid>, count: usize, seed: u64, judge: Judge) -> Self {
        let supplies = match judge {
            Judge::LeetCode => grids(seed),
            _ => lists(seed, judge),
        };
        let labelled = supplies
            .into_iter()
            .flat_map(|(kind, boards)| boards.map(move |board| SuiteBoard { kind, board }));
        let mut seen = HashSet::new();
        let others = labelled.filter(move |entry| seen.insert(digest(&entry.board))).take(count);
        Self { count: given.len() + count, given, others: Box::new(others), seed }
    }

    /// It is empty once all have been handed out.
    pub(crate) fn next_batch(&mut self) -> Vec<SuiteBoard> {
        let mut others: Vec<SuiteBoard> = self.others.by_ref().take(BATCH).collect();
        // A wrong answer says more than a hang, so the boards that invite one come last.
        others.sort_by_cached_key(|entry| (entry.board.has_cycle(), entry.board.size()));
        let given = self.given.drain(..).map(|board| SuiteBoard { kind: Origin::Given, board });
        given.chain(others).collect()
    }
}

/// How many boards of each kind have been tried.
#[derive(Default)]
pub(crate) struct Tally([usize; ORIGINS.len()]);

impl Tally {
    pub(crate) fn add(&mut self, kind: Origin) {
        self.0[kind as usize] += 1;
    }

    pub(crate) fn total(&self) -> usize {
        self.0.iter().sum()
    }

    pub(crate) fn by_name(&self) -> Vec<(&'static str, usize)> {
        let counts = ORIGINS.into_iter().map(|(kind, name)| (name, self.0[kind as usize]));
        counts.filter(|&(_, count)| count > 0).collect()
    }
}

/// Kinds of board, the most needed first. The last never ends.
type Supplies = Vec<(Origin, Box<dyn Iterator<Item = Grid>>)>;

fn grids(seed: u64) -> Supplies {
    let mut generator = Generator::new(seed);
    let unsolvable: Vec<Grid> = (3..=20).map(|side| generator.unsolvable(side)).collect();
    let mut random = std::iter::repeat_with(move || {
        let side = generator.usual_side();
        generator.varied(side)
    });
    let some_random: Vec<Grid> = random.by_ref().take(100).collect();
    vec![
        (Origin::Distinguishing, Box::new(DISTINGUISHING.iter().cloned())),
        (Origin::Long, Box::new(LONG.iter().cloned())),
        (Origin::Unsolvable, Box::new(unsolvable.into_iter())),
        (Origin::Exhaustive, Box::new(JUDGED_SIDES.map(Grid::plain).chain(two_by_two()))),
        (Origin::Random, Box::new(some_random.into_iter())),
        (Origin::Exhaustive, Box::new([3, 4].into_iter().flat_map(Grid::single_jumps))),
        (Origin::Random, Box::new(random)),
    ]
}

fn lists(seed: u64, judge: Judge) -> Supplies {
    let mut generator = Generator::new(seed);
    vec![
        (Origin::Long, Box::new(hardest::all(judge).into_iter())),
        (Origin::Distinguishing, Box::new(listed::distinguishing(judge).iter().cloned())),
        (Origin::Random, Box::new(std::iter::repeat_with(move || generator.listed(judge)))),
    ]
}

/// It stands for a board in the set of those seen, which would otherwise hold them all.
fn digest(board: &Grid) -> u64 {
    let mut hasher = DefaultHasher::new();
    board.hash(&mut hasher);
    hasher.finish()
}

fn two_by_two() -> impl Iterator<Item = Grid> {
    const CELLS: [i32; 5] = [PLAIN, 1, 2, 3, 4];
    CELLS.into_iter().flat_map(|second| {
        CELLS.map(|third| Grid { side: 2, cells: vec![PLAIN, PLAIN, second, third, PLAIN] })
    })
}

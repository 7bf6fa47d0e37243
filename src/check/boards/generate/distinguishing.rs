//! Boards on which a mistake shows, searched out with its models.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Generator;
use crate::check::boards::grid::{Grid, PLAIN};
use crate::check::diagnose::mistakes::{Known, Mistake, VARIANTS};

impl Generator {
    fn mutated(&mut self, board: &Grid) -> Grid {
        let mut changed = board.clone();
        let square = self.between(2, board.last() - 1);
        changed.cells[square] =
            board.jump(square).map_or_else(|| self.between(1, board.last()) as i32, |_| PLAIN);
        changed
    }

    /// A board that shows the mistake in as many of its variants as a short search finds.
    /// `None` if a long one finds no board at all.
    pub(crate) fn exposing(&mut self, mistake: &Mistake, side: usize) -> Option<Grid> {
        const CHOICES: usize = 8;
        const MOST_TRIED: usize = 1_000_000;
        match mistake.id {
            Known::DepthCap => return Some(self.longest(side)),
            Known::NoVisited => return Some(self.unsolvable(side)),
            Known::MarkedOnDequeue => return Some(Grid::plain(side)),
            _ => {}
        }
        let exposed = |board: &Grid| {
            let truth = board.answer();
            mistake.variants().filter(|variant| variant.run(board).is_wrong(truth)).count()
        };
        let boards = std::iter::repeat_with(|| self.varied(side)).take(MOST_TRIED);
        let found = boards.map(|board| (exposed(&board), board)).filter(|&(count, _)| count > 0);
        found.take(CHOICES).max_by_key(|&(count, _)| count).map(|(_, board)| board)
    }
}

/// Which boards of a supply to keep.
pub(crate) struct Choice {
    /// So many of the first, whatever they show.
    pub(crate) first: usize,
    /// Each later one that shows a variant which has not yet shown so often.
    pub(crate) showings: usize,
    /// Most variants cannot show on a given kind of board. One that has not on so many is given up.
    pub(crate) patience: usize,
}

impl Choice {
    pub(crate) fn among(&self, boards: impl Iterator<Item = Grid>) -> Vec<Grid> {
        let mut shown = vec![0; VARIANTS.len()];
        let mut kept = Vec::new();
        for (place, board) in boards.enumerate() {
            let (truth, mut is_wanted) = (board.answer(), place < self.first);
            for (variant, shown) in VARIANTS.iter().zip(&mut shown) {
                let is_sought = *shown < self.showings && (*shown > 0 || place < self.patience);
                if is_sought && variant.run(&board).is_wrong(truth) {
                    *shown += 1;
                    is_wanted = true;
                }
            }
            kept.extend(is_wanted.then_some(board));
        }
        kept
    }
}

/// Boards that show every variant of every mistake several times, small ones among them, and that
/// tell the mistakes apart. None has a cycle of jumps, on which a solution might hang.
pub(crate) static DISTINGUISHING: LazyLock<Vec<Grid>> = LazyLock::new(|| {
    // Each side, the boards tried, and how often each variant is to have shown by then.
    const ROUNDS: [(usize, usize, usize); 9] = [
        (2, 60, 1),
        (3, 1500, 2),
        (4, 2500, 4),
        (5, 2000, 6),
        (6, 1500, 8),
        (7, 1500, 10),
        (8, 1000, 11),
        (11, 600, 12),
        (14, 300, 13),
    ];
    let mut generator = Generator::new(0);
    let mut shown = vec![0; VARIANTS.len()];
    // Variants in one class have agreed on every board kept so far.
    let mut alike = vec![(0..VARIANTS.len()).collect::<Vec<_>>()];
    let mut boards = Vec::new();
    for (side, tries, wanted) in ROUNDS {
        for board in std::iter::repeat_with(|| generator.varied(side))
            .take(tries)
            .filter(|board| !board.has_cycle())
        {
            let truth = board.answer();
            let is_wrong = |index: usize| VARIANTS[index].run(&board).is_wrong(truth);
            let classes = split(&alike, &board);
            let tells_apart = mixed_pairs(&classes) < mixed_pairs(&alike);
            if tells_apart
                || (0..VARIANTS.len()).any(|index| shown[index] < wanted && is_wrong(index))
            {
                (0..VARIANTS.len()).for_each(|index| shown[index] += usize::from(is_wrong(index)));
                alike = classes;
                boards.push(board);
            }
        }
    }
    // The rarest variants get more boards by changing one cell of those that they have.
    for (variant, shown) in VARIANTS.iter().zip(shown).filter(|&(_, shown)| shown < 13) {
        let parents: Vec<Grid> =
            boards.iter().filter(|board| variant.is_exposed_by(board)).cloned().collect();
        let children = parents.iter().cycle().take(300).map(|parent| generator.mutated(parent));
        let fresh = children.filter(|child| {
            !child.has_cycle() && variant.is_exposed_by(child) && !parents.contains(child)
        });
        boards.extend(fresh.take(13usize.saturating_sub(shown.max(parents.len()))));
    }
    boards
});

/// Splits each class by its answers on a board, and keeps the parts that still mix mistakes.
fn split(classes: &[Vec<usize>], board: &Grid) -> Vec<Vec<usize>> {
    let mut parts: HashMap<_, Vec<usize>> = HashMap::new();
    for (class, members) in classes.iter().enumerate() {
        for &index in members {
            parts.entry((class, VARIANTS[index].run(board).answer())).or_default().push(index);
        }
    }
    parts.into_values().filter(|part| mixed_pairs(std::slice::from_ref(part)) > 0).collect()
}

fn mixed_pairs(classes: &[Vec<usize>]) -> usize {
    let id = |index: &usize| VARIANTS[*index].mistake.id;
    let in_class = |class: &Vec<usize>| {
        class.iter().map(|a| class.iter().filter(|b| id(a) != id(b)).count()).sum::<usize>()
    };
    classes.iter().map(in_class).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::boards::grid::JUDGED_SIDES;
    use crate::check::boards::judge::Judge;
    use crate::check::diagnose::mistakes::MISTAKES;

    #[test]
    fn every_mistake_has_a_board_at_every_side_that_is_offered() {
        for mistake in &MISTAKES {
            for side in JUDGED_SIDES.filter(|&side| (mistake.shows_on)(side)) {
                let board = Generator::new(1).exposing(mistake, side);
                let board = board.unwrap_or_else(|| panic!("no {} on side {side}", mistake.name));
                assert!(Judge::LeetCode.allows(&board) && board.side == side);
                let only_runs_away =
                    [Known::NoVisited, Known::MarkedOnDequeue].contains(&mistake.id);
                assert!(
                    only_runs_away
                        || mistake.variants().any(|variant| variant.is_exposed_by(&board))
                );
            }
        }
    }

    #[test]
    fn the_search_ends_on_a_side_with_no_such_board() {
        let mistake = Known::ChainedJumps.mistake();
        assert_eq!(Generator::new(1).exposing(mistake, 2), None);
    }

    /// Sides 2 and 3 are tried in full.
    #[test]
    #[ignore = "tries ten million boards"]
    fn no_small_side_is_refused_wrongly() {
        let mut shown = HashMap::new();
        for side in [2, 3] {
            let variants: Vec<_> =
                VARIANTS.iter().filter(|variant| !(variant.mistake.shows_on)(side)).collect();
            let (mut board, choices) = (Grid::plain(side), side * side + 1);
            for code in 0..choices.pow((side * side - 2) as u32) {
                let digits = std::iter::successors(Some(code), |rest| Some(rest / choices));
                for (cell, digit) in board.cells[2..side * side].iter_mut().zip(digits) {
                    *cell = if digit % choices == 0 { PLAIN } else { (digit % choices) as i32 };
                }
                let truth = board.answer();
                for variant in variants.iter().filter(|variant| variant.run(&board).is_wrong(truth))
                {
                    shown.entry((variant.mistake.name, side)).or_insert_with(|| board.rows());
                }
            }
        }
        assert!(shown.is_empty(), "{shown:?}");
    }
}

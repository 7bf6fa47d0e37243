//! Boards that the judge allows, from a seed.
//!
//! `random`, `unsolvable` and `longest` give the same boards for a seed in every release, and a
//! test pins them. So they use the generator's raw words, and must not be changed.

pub(crate) mod distinguishing;
pub(crate) mod hardest;
mod kind;
pub(crate) mod listed;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

use super::grid::{Grid, PLAIN};

pub(crate) use kind::{BoardKind, Supply};

pub(crate) struct Generator(Pcg64);

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), 0x1add_e125))
    }

    pub(crate) fn between(&mut self, low: usize, high: usize) -> usize {
        low + ((u128::from(self.0.next_u64()) * (high - low + 1) as u128) >> 64) as usize
    }

    fn percent(&mut self, chance: usize) -> bool {
        self.between(0, 99) < chance
    }

    /// Three of four are small, where most mistakes show and a slow solution is still quick.
    pub(crate) fn usual_side(&mut self) -> usize {
        if self.between(0, 3) > 0 { self.between(3, 9) } else { self.between(10, 20) }
    }

    /// Each square but the first and last gets a jump with this chance in a hundred.
    fn scatter(
        &mut self,
        side: usize,
        chance: usize,
        mut end: impl FnMut(&mut Self, usize) -> usize,
    ) -> Grid {
        let mut board = Grid::plain(side);
        for square in 2..side * side {
            if self.percent(chance) {
                board.cells[square] = Some(end(self, square))
                    .filter(|&to| to != square)
                    .map_or(PLAIN, |to| to as i32);
            }
        }
        board
    }

    pub(crate) fn random(&mut self, side: usize) -> Grid {
        self.scatter(side, 15, |random, _| random.between(1, side * side))
    }

    /// Six snakes in a row, and no jump that gets onto or over them.
    pub(crate) fn unsolvable(&mut self, side: usize) -> Grid {
        let furthest = self.between(1, side * side - 7);
        let mut board = self.scatter(side, 15, |random, square| {
            random.between(1, if square <= furthest { furthest } else { side * side })
        });
        for square in furthest + 1..=furthest + 6 {
            board.cells[square] = self.between(1, furthest) as i32;
        }
        board
    }

    /// It takes 6 moves fewer than it has squares, which no board can better.
    pub(crate) fn longest(&mut self, side: usize) -> Grid {
        self.slow(side, side * side)
    }

    /// Up to square `until`, the best roll lands 6 on and falls back 5, so a move gains 1 square.
    pub(crate) fn slow(&mut self, side: usize, until: usize) -> Grid {
        let mut board = Grid::plain(side);
        for square in 2..until.min(side * side) {
            board.cells[square] = match square {
                2 => 1,
                3..7 => self.between(1, 2),
                _ => square - 5,
            } as i32;
        }
        board
    }

    /// A board in one of many styles, for mistakes that uniform boards seldom show.
    pub(crate) fn varied(&mut self, side: usize) -> Grid {
        let last = side * side;
        let chance = [300 / last + 1, 500 / last + 2, 10, 25, 50, 75, 95][self.between(0, 6)];
        let (style, near) = (self.between(0, 5), self.between(4, 4 * side));
        let mut board = self.scatter(side, chance, |random, square| match style {
            0 | 1 => random.between(1, last),
            2 => random.between(square.saturating_sub(near).max(1), last.min(square + near)),
            3 => random.between(square.saturating_sub(near).max(1), square),
            _ if random.percent(85) => random.between(1, square),
            _ => random.between(square, last),
        });
        if last > 8 {
            for _ in 0..self.between(0, 4).saturating_sub(2) {
                self.add_wall(&mut board);
            }
        }
        // Many mistakes need a jump that ends on another, or on the last square.
        let starts: Vec<usize> = board.starts().collect();
        let links = self.between(0, if style == 1 { starts.len() } else { starts.len().min(4) });
        for link in 0..links {
            let [from, to] = [(); 2].map(|()| starts[self.between(0, starts.len() - 1)]);
            board.cells[from] = if link == 2 {
                last
            } else if style == 1 {
                to.max(from + 1)
            } else {
                to
            } as i32;
        }
        if last >= 16 && self.percent(4) {
            self.add_detour(&mut board);
        }
        board
    }

    /// The first move must leap over a ladder to the end, and only a snake leads back to it.
    fn add_detour(&mut self, board: &mut Grid) {
        let ledge = self.between(9, board.last() - 7);
        for roll in 1..=6 {
            board.cells[1 + roll] = if self.percent(50) { 1 } else { ledge as i32 };
            board.cells[ledge + roll] = self.between(1, 7) as i32;
        }
        board.cells[8] = board.last() as i32;
    }

    fn add_wall(&mut self, board: &mut Grid) {
        let first = self.between(2, board.last() - 6);
        for square in first..first + self.between(5, 6) {
            board.cells[square] = self.between(square.saturating_sub(12).max(1), square - 1) as i32;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_is_what_it_says() {
        let mut generator = Generator::new(3);
        for side in (3..=30).cycle().take(300) {
            assert_eq!(generator.unsolvable(side).answer(), -1);
            assert_eq!(generator.longest(side).answer(), (side * side - 6) as i64);
            for board in [
                generator.random(side),
                generator.varied(side),
                generator.varied(2),
                generator.longest(2),
            ] {
                assert_eq!((board.cells[1], board.cells[board.last()]), (PLAIN, PLAIN));
                assert!(board.starts().all(|start| (1..=board.last()).contains(&board.end(start))));
            }
        }
    }

    #[test]
    fn a_seed_gives_the_same_boards_for_good() {
        let digest = |kind: fn(&mut Generator, usize) -> Grid| {
            let mut generator = Generator::new(7);
            let cells = (3..=20).flat_map(|side| kind(&mut generator, side).cells);
            cells
                .fold(0u64, |digest, cell| digest.wrapping_mul(1_000_003).wrapping_add(cell as u64))
        };
        assert_eq!(
            [Generator::random, Generator::unsolvable, Generator::longest].map(digest),
            [3300338104597549603, 7184445590953287330, 18110336286184503158]
        );
    }
}

//! The online judges: which boards each allows, and how it writes a test case.

use std::ops::RangeInclusive;

use super::grid::{Grid, JUDGED_SIDES};
use crate::check::diagnose::mistakes::Mistake;
use crate::printable::joined;
use crate::{Error, ErrorKind, Game, Rules};

/// The number of ladders, and of snakes, on HackerRank and Baekjoon.
pub(crate) const EACH_KIND: RangeInclusive<usize> = 1..=15;
pub(crate) const HUNDRED_SQUARES: usize = 100;
pub(crate) const GFG_JUMPS: RangeInclusive<usize> = 1..=10;
pub(crate) const GFG_SQUARES: usize = 30;

/// A judge, in one of the forms that its input has had.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) enum Judge {
    #[default]
    LeetCode,
    HackerRank,
    /// The same boards, in an older input with commas.
    OldHackerRank,
    Baekjoon,
    /// GeeksforGeeks' `minThrow(N, arr)`.
    Gfg,
    /// The same boards, in an older input that begins with the number of cases.
    OldGfg,
    /// Its newer form, with `n`, `lad` and `sn`.
    GfgSquare,
}

/// What all forms of one judge share.
pub(crate) struct Facts {
    /// For `--format`, in `check` and wherever a board is read.
    pub(crate) name: &'static str,
    /// The likeliest for a whole program first.
    pub(crate) forms: &'static [Judge],
    /// Each function that it has had: its name, and its parameters.
    pub(crate) functions: &'static [(&'static str, &'static str)],
}

impl Judge {
    pub(crate) const COUNT: usize = Self::GfgSquare as usize + 1;
    /// Each judge once, in today's form.
    pub(crate) const ALL: [Self; 4] = [Self::LeetCode, Self::HackerRank, Self::Baekjoon, Self::Gfg];

    pub(crate) fn facts(self) -> &'static Facts {
        match self {
            Self::LeetCode => &Facts {
                name: "leetcode",
                forms: &[Self::LeetCode],
                functions: &[("snakesAndLadders", "board")],
            },
            Self::HackerRank | Self::OldHackerRank => &Facts {
                name: "hackerrank",
                forms: &[Self::HackerRank, Self::OldHackerRank],
                functions: &[("quickestWayUp", "ladders, snakes")],
            },
            Self::Baekjoon => &Facts { name: "baekjoon", forms: &[Self::Baekjoon], functions: &[] },
            Self::Gfg | Self::OldGfg | Self::GfgSquare => &Facts {
                name: "gfg",
                forms: &[Self::OldGfg, Self::Gfg, Self::GfgSquare],
                functions: &[("minThrow", "N, arr"), ("minThrows", "n, lad, sn")],
            },
        }
    }

    pub(crate) fn name(self) -> &'static str {
        self.facts().name
    }

    pub(crate) fn forms(self) -> &'static [Self] {
        self.facts().forms
    }

    /// The form in which a function with this many parameters is called.
    pub(crate) fn form_for(self, parameters: usize) -> Self {
        if self == Self::Gfg && parameters > 2 { Self::GfgSquare } else { self }
    }

    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |other| other.name() != self.name())
    }

    pub(crate) fn allows(self, board: &Grid) -> bool {
        let last = board.last();
        if board.jump(1).is_some() || board.jump(last).is_some() {
            return false;
        }
        let counts = || [board.ladders().count(), board.snakes().count()];
        let is_hundred = || {
            last == HUNDRED_SQUARES
                && counts().iter().all(|count| EACH_KIND.contains(count))
                && has_separate_ends(board)
        };
        match self {
            Self::LeetCode => JUDGED_SIDES.contains(&board.side),
            Self::HackerRank | Self::OldHackerRank => is_hundred(),
            Self::Baekjoon => {
                let keeps_off_ends = board.jumps().all(|[_, to]| to != 1 && to != last);
                is_hundred() && keeps_off_ends && board.answer() != -1
            }
            Self::Gfg | Self::OldGfg => {
                last == GFG_SQUARES
                    && GFG_JUMPS.contains(&board.size().jumps)
                    && has_separate_ends(board)
            }
            Self::GfgSquare => {
                JUDGED_SIDES.contains(&board.side)
                    && !counts().contains(&0)
                    && has_separate_ends(board)
            }
        }
    }

    /// The grid of a game that it allows.
    pub(crate) fn admit(self, game: &Game) -> Result<Grid, Error> {
        if game.last() <= JUDGED_SIDES.end().pow(2) as u64 && *game.rules() == Rules::default() {
            let mut grid = Grid::of(game.board());
            if self != Self::LeetCode {
                // These judges give lists of jumps, so the columns that were drawn do not matter.
                grid.side = Grid::of_squares(grid.last()).side;
            }
            if self.allows(&grid) {
                return Ok(grid);
            }
        }
        let message = format!(
            "the judge allows only {}, under the standard rules, with {}; \
             a right solution may fail on any other",
            self.sizes(),
            self.ends()
        );
        Err(Error::new(ErrorKind::InvalidRequest, message))
    }

    fn sizes(self) -> &'static str {
        match self {
            Self::LeetCode => "square grids of side 2 to 20",
            Self::HackerRank | Self::OldHackerRank => {
                "100 squares with 1 to 15 ladders and 1 to 15 snakes"
            }
            Self::Baekjoon => "100 squares with 1 to 15 ladders, 1 to 15 snakes and a way through",
            Self::Gfg | Self::OldGfg => "30 squares with 1 to 10 jumps",
            Self::GfgSquare => "square boards of side up to 20 that have a ladder and a snake",
        }
    }

    fn ends(self) -> &'static str {
        match self {
            Self::LeetCode => "no jump on the first or last square",
            Self::Baekjoon => "no square in two jumps and no jump to or from the first or last",
            _ => "no square in two jumps and no jump from the first or last",
        }
    }

    /// Whether one input holds several cases, so that one may leave state behind for the next.
    pub(crate) fn has_several_cases(self) -> bool {
        matches!(self, Self::HackerRank | Self::OldHackerRank | Self::OldGfg)
    }

    pub(crate) fn lets_happen(self, mistake: &Mistake) -> bool {
        self == Self::LeetCode || !mistake.id.is_of_numbering()
    }

    /// The boards as they are pasted into the judge's page, with no line end after the last.
    pub(crate) fn input(self, boards: &[&Grid]) -> String {
        let cases = joined(boards.iter().map(|board| self.case(board)), "\n");
        if self.has_several_cases() { format!("{}\n{cases}", boards.len()) } else { cases }
    }

    fn case(self, board: &Grid) -> String {
        let lines = |jumps: &[[usize; 2]]| joined(jumps.iter().map(|jump| joined(jump, " ")), "\n");
        let flat = |jumps: &[[usize; 2]]| joined(jumps.as_flattened(), " ");
        let ladders: Vec<_> = board.ladders().collect();
        let snakes: Vec<_> = board.snakes().collect();
        match self {
            Self::LeetCode => board.to_string(),
            Self::HackerRank => {
                let counted = |jumps: &[_]| format!("{}\n{}", jumps.len(), lines(jumps));
                format!("{}\n{}", counted(&ladders), counted(&snakes))
            }
            Self::OldHackerRank => {
                let line = |jumps: &[_]| joined(jumps.iter().map(|jump| joined(jump, ",")), " ");
                let counts = format!("{},{}", ladders.len(), snakes.len());
                format!("{counts}\n{}\n{}", line(&ladders), line(&snakes))
            }
            Self::Baekjoon => {
                let counts = format!("{} {}", ladders.len(), snakes.len());
                format!("{counts}\n{}\n{}", lines(&ladders), lines(&snakes))
            }
            Self::Gfg | Self::OldGfg => {
                let jumps = [ladders, snakes].concat();
                format!("{}\n{}", jumps.len(), flat(&jumps))
            }
            Self::GfgSquare => format!("{}\n{}\n{}", board.side, flat(&ladders), flat(&snakes)),
        }
    }
}

/// Whether no square is an end of two jumps, or both ends of one.
fn has_separate_ends(board: &Grid) -> bool {
    let mut is_used = vec![false; board.last() + 1];
    board.jumps().flatten().all(|square| !std::mem::replace(&mut is_used[square], true))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn board(squares: usize, jumps: &[[usize; 2]]) -> Grid {
        let mut board = Grid::of_squares(squares);
        for &[from, to] in jumps {
            board.cells[from] = to as i32;
        }
        board
    }

    #[test]
    fn each_judge_has_its_own_limits() {
        let wall: Vec<_> = (1..=6).map(|step| [50 + step, 10 + step]).chain([[2, 9]]).collect();
        let many: Vec<_> = (2..18).map(|from| [from, from + 40]).chain([[99, 30]]).collect();
        for (jumps, on_hackerrank, on_baekjoon) in [
            (&[[2, 9], [20, 3]][..], true, true),
            (&[[2, 100], [20, 3]], true, false),
            (&[[2, 9], [20, 1]], true, false),
            (&wall, true, false),
            (&many, false, false),
            (&[[2, 9]], false, false),
            (&[[2, 9], [20, 9]], false, false),
            (&[[2, 9], [9, 3]], false, false),
            (&[[1, 9], [20, 3]], false, false),
        ] {
            let board = board(100, jumps);
            assert_eq!(Judge::HackerRank.allows(&board), on_hackerrank, "{jumps:?}");
            assert_eq!(Judge::Baekjoon.allows(&board), on_baekjoon, "{jumps:?}");
            assert!(!Judge::Gfg.allows(&board));
        }
        assert!(Judge::Gfg.allows(&board(30, &[[27, 1]])) && !Judge::Gfg.allows(&board(30, &[])));
    }

    #[test]
    fn each_judge_has_its_own_input() {
        let board = board(100, &[[20, 3], [2, 9], [30, 70]]);
        assert_eq!(Judge::HackerRank.input(&[&board]), "1\n2\n2 9\n30 70\n1\n20 3");
        assert_eq!(Judge::Baekjoon.input(&[&board]), "2 1\n2 9\n30 70\n20 3");
        assert_eq!(Judge::OldHackerRank.input(&[&board]), "1\n2,1\n2,9 30,70\n20,3");
        assert_eq!(Judge::Gfg.input(&[&board]), "3\n2 9 30 70 20 3");
        assert_eq!(Judge::GfgSquare.input(&[&board]), "10\n2 9 30 70\n20 3");
    }
}

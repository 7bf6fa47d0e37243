//! Which square a solution takes each cell for, found from its answers alone.
//!
//! A probe gives every cell of the first roll a ladder to one square, and the cell under test a
//! ladder to the goal. The answer then says how many rolls lie between that square and the cell. Other
//! mistakes bend those answers too, so a numbering is believed only if it predicts fresh boards.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::check::Response;
use crate::check::boards::generate::Generator;
use crate::check::boards::grid::Grid;
use crate::printable::joined;

const FIRST_ROLL: RangeInclusive<usize> = 2..=7;
/// Some numberings are wrong on odd sides only, and some on even. A solution may miss a ladder to
/// the last square, so each side has a second whose goal falls one square short.
const SIDES: [[usize; 2]; 2] = [[5, 7], [6, 6]];
const FRESH_BOARDS: usize = 80;
/// How many of those a second mistake may spoil.
const MOST_SPOILED: usize = 4;
/// A cell whose probe hangs or crashes is given up, and after this many the whole side is.
const MOST_GIVEN_UP: usize = 2;
/// With fewer cells traced, it is more likely that ladders are not taken at all.
const LEAST_TRACED: usize = 6;

/// A numbering that is not the true one.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Cells {
    /// The side of the grid that was probed.
    pub side: usize,
    /// The cells that are not taken for their own square alone.
    pub misplaced: Vec<Misplaced>,
    /// What each square's cell is taken for, as it is drawn.
    #[serde(skip)]
    labels: Vec<String>,
}

/// A cell that is taken for another square.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Misplaced {
    /// The square that it truly is.
    pub square: usize,
    /// Its row, from 0 at the top.
    pub row: usize,
    /// Its column, from 0.
    pub column: usize,
    /// `None` if it is never read, or if the probes cannot tell.
    pub taken_for: Option<usize>,
}

/// The sets of squares that a cell may be taken for, by its answers.
type Readings = Vec<Vec<usize>>;

/// Which answers a numbering must explain.
#[derive(Clone, Copy)]
enum Heed {
    EveryAnswer,
    /// Only whether the cell is within one roll, which leaves a second mistake little room to show.
    ShortGames,
}

struct Survey {
    side: usize,
    goal: usize,
    /// The answer if the first roll finds the ladder to the goal.
    at_once: i64,
    /// Cells are known here by their true squares.
    first_roll: Vec<usize>,
    /// For each cell, the squares to which the first roll led, with the answers. 1 is for none.
    answers: Vec<Vec<(usize, i64)>>,
}

/// `None` unless a wrong numbering explains the solution's answers.
pub(crate) async fn find(ask: &mut impl AsyncFnMut(&Grid) -> Response) -> Option<Cells> {
    let mut answer = async |board: &Grid| match ask(board).await {
        Response::Answer(answer) => Some(answer),
        _ => None,
    };
    for sides in SIDES {
        for (short, side) in sides.into_iter().enumerate() {
            let Some(survey) = Survey::take(side, side * side - short, &mut answer).await else {
                continue;
            };
            let mut explanations = survey.explanations(Heed::EveryAnswer);
            if explanations.is_empty() {
                explanations = survey.explanations(Heed::ShortGames);
                explanations.retain(|(_, readings)| moves_far_cells(readings));
            }
            if explanations.is_empty() {
                continue;
            }
            // Only what every explanation agrees on is told.
            let of_cell = |cell: usize| {
                let mut all: Readings =
                    explanations.iter().flat_map(|(_, readings)| readings[cell].clone()).collect();
                all.sort();
                all.dedup();
                all
            };
            let cells = Cells::of(side, &(0..=side * side).map(of_cell).collect::<Vec<_>>());
            if cells.misplaced.is_empty() {
                break;
            }
            // A cell whose ladder is merely lost may be read rightly, and dropped by a later line.
            if cells.misplaced.iter().all(|cell| cell.taken_for.is_none()) {
                continue;
            }
            for (first_squares, readings) in &explanations {
                if survey.predicts(first_squares, readings, &mut answer).await {
                    return Some(cells);
                }
            }
        }
    }
    None
}

/// A wrong start or die seems to move the cells about the first roll, and one or two beyond. So
/// allowance is made for a second mistake only if more are not taken for their own squares.
fn moves_far_cells(readings: &[Readings]) -> bool {
    let far = readings.iter().enumerate().skip(FIRST_ROLL.end() + 2);
    far.filter(|(cell, readings)| readings.iter().all(|squares| !squares.contains(cell))).count()
        > 2
}

impl Survey {
    fn probe(&self, first_roll: &[usize], ledge: usize, tested: &[usize]) -> Grid {
        let mut board = Grid::plain(self.side);
        for &square in first_roll.iter().filter(|_| ledge > 1) {
            board.cells[square] = ledge as i32;
        }
        for &square in tested {
            board.cells[square] = self.goal as i32;
        }
        board
    }

    async fn take(
        side: usize,
        goal: usize,
        answer: &mut impl AsyncFnMut(&Grid) -> Option<i64>,
    ) -> Option<Self> {
        let last = side * side;
        let answers = vec![Vec::new(); last + 1];
        let mut survey = Self { side, goal, at_once: 0, first_roll: Vec::new(), answers };
        survey.at_once = survey.probe(&[], 1, &[2]).answer();
        let mut given_up = Vec::new();
        for ledge in [1].into_iter().chain(FIRST_ROLL.end() + 1..last - 6) {
            for cell in 2..last {
                if survey.first_roll.contains(&cell) || given_up.contains(&cell) {
                    continue;
                }
                let moves = answer(&survey.probe(&survey.first_roll, ledge, &[cell])).await;
                match moves {
                    Some(moves) => survey.answers[cell].push((ledge, moves)),
                    None if given_up.len() < MOST_GIVEN_UP => given_up.push(cell),
                    None => return None,
                }
                if ledge == 1 && moves == Some(survey.at_once) {
                    survey.first_roll.push(cell);
                }
            }
            if !(1..=FIRST_ROLL.count()).contains(&survey.first_roll.len()) {
                return None;
            }
        }
        Some(survey)
    }

    /// Whether a cell that is taken for these squares would get this answer from this ledge.
    fn fits(
        &self,
        first_squares: &[usize],
        squares: &[usize],
        (ledge, moves): (usize, i64),
        heed: Heed,
    ) -> bool {
        let expected = self.probe(first_squares, ledge, squares).answer();
        let is_long = |moves: i64| !(1..=self.at_once + 1).contains(&moves);
        // On the ledge itself two jumps meet, which is for a later step.
        let jumps_meet = ledge > 1 && squares.contains(&ledge);
        match heed {
            Heed::EveryAnswer => moves == expected,
            Heed::ShortGames => {
                moves == expected || is_long(moves) && is_long(expected) || jumps_meet
            }
        }
    }

    /// The squares that the first roll's cells are taken for, and each cell's readings. One of
    /// those squares may read a cell that no probe can fill: the first, or the last.
    fn explanations(&self, heed: Heed) -> Vec<(Vec<usize>, Vec<Readings>)> {
        let last = self.side * self.side;
        let explanation = |empty| {
            let first_squares: Vec<usize> = FIRST_ROLL.filter(|&square| square != empty).collect();
            let readings = |answers: &Vec<(usize, i64)>| {
                let fits = |squares: &Vec<usize>| {
                    answers.iter().all(|&answer| self.fits(&first_squares, squares, answer, heed))
                };
                let pairs =
                    (2..last).flat_map(|one| (one + 1..=last).map(move |other| vec![one, other]));
                let mut readings: Readings =
                    (1..=last).map(|square| vec![square]).filter(fits).collect();
                if readings.is_empty() {
                    readings.extend(pairs.filter(fits));
                }
                Some(readings).filter(|readings| !readings.is_empty())
            };
            let all = self.answers.iter().map(readings).collect::<Option<_>>()?;
            Some((first_squares, all))
        };
        (1..=*FIRST_ROLL.end()).filter_map(explanation).collect()
    }

    /// Whether fresh ladders on the cells that were traced give the answers that they should.
    async fn predicts(
        &self,
        first_squares: &[usize],
        readings: &[Readings],
        answer: &mut impl AsyncFnMut(&Grid) -> Option<i64>,
    ) -> bool {
        let last = self.side * self.side;
        let traced: Vec<usize> = (2..last).filter(|&cell| readings[cell].len() == 1).collect();
        if traced.len() < LEAST_TRACED {
            return false;
        }
        let mut generator = Generator::new(3);
        let most_spoiled = if moves_far_cells(readings) { MOST_SPOILED } else { 0 };
        let mut spoiled = 0;
        for _ in 0..FRESH_BOARDS {
            let ledge =
                [1, generator.between(FIRST_ROLL.end() + 1, last / 2)][generator.between(0, 1)];
            let mut board = self.probe(&self.first_roll, ledge, &[]);
            let mut believed = self.probe(first_squares, ledge, &[]);
            for _ in 0..3 {
                let cell = traced[generator.between(0, traced.len() - 1)];
                let (squares, to) = (&readings[cell][0], generator.between(2, last - 1));
                // Snakes, and jumps that meet, are for later steps.
                let is_free = |&square: &usize| {
                    square < to && believed.jumps().flatten().all(|end| end != square)
                };
                if squares.iter().all(is_free) && believed.jump(to).is_none() {
                    board.cells[cell] = to as i32;
                    squares.iter().for_each(|&square| believed.cells[square] = to as i32);
                }
            }
            spoiled += usize::from(answer(&board).await != Some(believed.answer()));
            if spoiled > most_spoiled {
                return false;
            }
        }
        true
    }
}

impl Cells {
    fn of(side: usize, readings: &[Readings]) -> Self {
        let shape = Grid::plain(side).shape();
        let (mut misplaced, mut labels) = (Vec::new(), Vec::new());
        for (square, readings) in readings.iter().enumerate() {
            let mut sure = readings[0].clone();
            sure.retain(|taken| readings.iter().all(|reading| reading.contains(taken)));
            let taken_for = sure.iter().copied().find(|&taken| taken != square);
            let all = || readings.iter().flatten();
            let is_misplaced = square > 0 && !readings.contains(&vec![square]);
            let label = match (all().min(), all().max()) {
                _ if !sure.is_empty() => joined(sure, "&"),
                (Some(low), Some(high)) if is_misplaced && high - low < FIRST_ROLL.count() => {
                    format!("{low}-{high}")
                }
                _ => "?".into(),
            };
            labels.push(label + if is_misplaced { "*" } else { " " });
            if is_misplaced {
                let (row, column) = shape.cell(square as u64);
                misplaced.push(Misplaced {
                    square,
                    row: row as usize,
                    column: column as usize,
                    taken_for,
                });
            }
        }
        Self { side, misplaced, labels }
    }

    /// As in "On a 5x5 board it takes `board[3][4]` for square 10; that is square 6."
    pub(crate) fn sentence(&self) -> String {
        let traced = self.misplaced.iter().find(|cell| cell.taken_for.is_some());
        let Misplaced { square, row, column, taken_for } = traced.unwrap_or(&self.misplaced[0]);
        let taken = taken_for
            .map_or("another square, or for none".into(), |taken| format!("square {taken}"));
        format!(
            "On a {0}x{0} board it takes `board[{row}][{column}]` for {taken}; that is square {square}.",
            self.side
        )
    }

    /// The true numbering and the solution's, side by side.
    pub(crate) fn drawn(&self) -> String {
        let shape = Grid::plain(self.side).shape();
        let width = 1 + self.labels.iter().map(String::len).max().unwrap_or(0).max(2);
        let left = 3 * self.side + 6;
        let row = |row: u64| {
            let squares = || (0..shape.columns).map(|column| shape.square(row, column) as usize);
            let truth: String = squares().map(|square| format!("{square:3}")).collect();
            let taken: String =
                squares().map(|square| format!("{:>width$}", self.labels[square])).collect();
            format!("{truth:left$}{}", taken.trim_end())
        };
        let rows = joined((0..shape.rows).map(row), "\n");
        format!(
            "{:left$} What your code takes them for\n{rows}\n* marks a cell that it gets wrong.\nA range means one of those squares.\n? means that its answers do not tell which square.",
            " The squares"
        )
    }
}

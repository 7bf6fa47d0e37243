//! The lesson, as data. Every figure in it is worked out from the board that it is given.

pub(crate) mod stages;

use std::cmp::Ordering;

use serde::Serialize;

use crate::check::Language;
use crate::check::boards::generate::Generator;
use crate::check::boards::grid::Grid;
use crate::check::diagnose::mistakes::{Known, Run};
use crate::printable::{counted, joined, listed};
use crate::{Error, ErrorKind, Game, Rules, Step};

/// A wider board would not fit a page, and its search would not be followed.
const WIDEST: usize = 12;

/// A part of the lesson. In JSON it is its name.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    Rules,
    Graph,
    Failures,
    Numbering,
    Search,
    Cost,
    Pitfalls,
    Code,
}

pub(crate) enum Block {
    /// Code within it stands between backticks.
    Paragraph(String),
    Bullets(Vec<String>),
    /// Lines that keep their layout, and are short enough for a phone.
    Formula(String),
    /// A board of its own that shows a point, or with `None` the lesson's.
    Board(Option<Box<Game>>),
    /// The search on the lesson's board, level by level, and its route.
    Walkthrough,
    /// The model solution.
    Solution,
}

impl Part {
    pub(crate) const ALL: [Self; 8] = [
        Self::Rules,
        Self::Graph,
        Self::Failures,
        Self::Numbering,
        Self::Search,
        Self::Cost,
        Self::Pitfalls,
        Self::Code,
    ];

    pub(crate) fn number(self) -> usize {
        self as usize + 1
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Rules => "The rules",
            Self::Graph => "The board is a graph",
            Self::Failures => "Three ideas that fail",
            Self::Numbering => "From a square to its cell",
            Self::Search => "Breadth-first search",
            Self::Cost => "What it costs",
            Self::Pitfalls => "Pitfalls",
            Self::Code => "The code",
        }
    }

    /// A sentence that sends a reader here.
    pub(crate) fn pointer(self) -> String {
        format!("See part {} of `ladders learn`, \"{}\".", self.number(), self.title())
    }
}

/// The lesson on one board.
pub(crate) struct Lesson {
    board: Grid,
}

impl Lesson {
    /// Fails unless the game is one that the problem could set, and small enough to follow.
    pub(crate) fn on(game: &Game) -> Result<Self, Error> {
        let is_small = game.last() <= (WIDEST * WIDEST) as u64;
        let board = is_small.then(|| Grid::of(game.board())).filter(|board| board.side > 1);
        let fault = match board {
            _ if *game.rules() != Rules::default() => {
                "the lesson is about the standard rules: one die of six sides, a start on square 1, \
                 and no house rule"
                    .into()
            }
            Some(board) => return Ok(Self { board }),
            None => format!("the lesson needs a square board, from 2x2 to {WIDEST}x{WIDEST}"),
        };
        Err(Error::new(ErrorKind::InvalidRequest, fault))
    }

    pub(crate) fn blocks(&self, part: Part) -> Vec<Block> {
        match part {
            Part::Rules => self.rules(),
            Part::Graph => self.graph(),
            Part::Failures => failures(),
            Part::Numbering => self.numbering(),
            Part::Search => search(),
            Part::Cost => self.cost(),
            Part::Pitfalls => pitfalls(),
            Part::Code => vec![Block::Solution],
        }
    }

    fn rules(&self) -> Vec<Block> {
        let (side, last) = (self.board.side, self.board.last());
        vec![
            say(format!(
                "The board has n rows of n squares; here n is {side}. You start on square 1. In a move you \
                 choose a roll from 1 to 6 and go forward that far, but not past square {last}. If you land on \
                 a ladder or a snake you must take it, and there the move ends. If another one starts there, you do not take it."
            )),
            Block::Board(None),
            say(format!(
                "What is the fewest moves that reach square {last}? If nothing does, the answer is -1."
            )),
        ]
    }

    fn graph(&self) -> Vec<Block> {
        // The best example is a square from which a roll lands on a jump.
        let first_jump = self.board.starts().find(|&start| start > 1);
        let from = first_jump.map_or(1, |start| start.saturating_sub(6).max(1));
        let game = self.board.game();
        let rolls: Vec<Step> =
            game.steps_from(from as u64).filter(|step| step.landed <= game.last()).collect();
        let way = |step: &Step| match step.to.cmp(&step.landed) {
            Ordering::Greater => format!("by the ladder on {}", step.landed),
            Ordering::Less => format!("by the snake on {}", step.landed),
            Ordering::Equal => "directly".to_owned(),
        };
        // Rolls that end on the same square make one arrow.
        let ends = rolls.iter().filter_map(|step| {
            let alike: Vec<&Step> = rolls.iter().filter(|other| other.to == step.to).collect();
            (alike[0] == step).then(|| match alike[..] {
                [only] if only.to == only.landed => step.to.to_string(),
                _ => format!("{} ({})", step.to, listed(alike.into_iter().map(way), "or")),
            })
        });
        vec![say(format!(
            "Draw an arrow from each square to every square on which one move can end. From {from} the arrows \
             go to {}. Squares and arrows like these are called a graph. Every arrow costs one move, so the \
             question is: which path from 1 to {} has the fewest arrows?",
            listed(ends, "and"),
            self.board.last()
        ))]
    }

    fn numbering(&self) -> Vec<Block> {
        let side = self.board.side;
        // The second row from the bottom is the first that runs backwards.
        let square = side + 1;
        vec![
            say(
                "Your code is given `board[row][column]`, top row first. A cell holds -1, or the square to which \
                 its ladder or snake leads. The squares are numbered from the bottom left, and every second row \
                 runs backwards. To find a square's cell, count from 0 and divide by n: `up` is the number of full rows below it, \
                 and `along` the steps along its own row. To round down, Python has `//` and JavaScript `Math.floor`. `%` gives the remainder.",
            ),
            Block::Formula(
                "up     = (square - 1) / n,\n         rounded down\n\
                 along  = (square - 1) % n\n\
                 row    = n - 1 - up\n\
                 column = along if up is even,\n         else n - 1 - along"
                    .into(),
            ),
            say(working(square, side)),
        ]
    }

    fn cost(&self) -> Vec<Block> {
        let last = self.board.last();
        vec![say(format!(
            "A square joins the queue once at most, and six rolls are tried from it. With n² squares that is \
             O(n²) time. The queue and the visited squares take O(n²) space. On this board it comes to no \
             more than {} rolls. Without the visited squares, the queue would grow about sixfold with each move.",
            6 * last
        ))]
    }
}

/// The sum that gives a square's row and column.
pub(crate) fn working(square: usize, side: usize) -> String {
    let (up, along) = ((square - 1) / side, (square - 1) % side);
    let (row, column) = Grid::plain(side).shape().cell(square as u64);
    let turn = match up % 2 {
        0 => format!("up is even, so the column is {column}"),
        _ => format!("up is odd, so the column is {side} - 1 - {along} = {column}"),
    };
    format!(
        "For square {square}, up is {0} / {side} = {up}, rounded down, and along is {0} % {side} = {along}. \
         The row is {side} - 1 - {up} = {row}; {turn}. So it is `board[{row}][{column}]`.",
        square - 1
    )
}

fn say(text: impl Into<String>) -> Block {
    Block::Paragraph(text.into())
}

fn failures() -> Vec<Block> {
    let greed = board_of(5, &[[2, 8], [13, 25], [7, 14]]);
    let sweep = board_of(6, &[[2, 22], [24, 19], [20, 36]]);
    let route = |board: &Grid| {
        let route = board.game().route().expect("both boards can be won");
        let step = |step: &Step| match step.to.cmp(&step.landed) {
            Ordering::Greater => format!("{} up to {}", step.landed, step.to),
            Ordering::Less => format!("{} down to {}", step.landed, step.to),
            Ordering::Equal => step.to.to_string(),
        };
        joined(route.steps().iter().map(step), ", then ")
    };
    let [greedy, swept] =
        [(Known::Greedy, &greed), (Known::OnePassDp, &sweep)].map(|(known, board)| {
            known.mistake().variants().next().map_or(Run::Undefined, |variant| variant.run(board))
        });
    let moves = |answer: Option<i64>| counted(answer.unwrap_or(0) as u64, "move");
    vec![
        say(format!(
            "Try every route, by recursion or with a stack: depth-first search. Each move multiplies the routes by up to six. An empty 6x6 board has {} of \
             them, and with a snake a route can go round for ever. Remembering each square's answer does not help: on \
                 such a round, a square's answer is needed before it is known.",
            with_commas(routes(36))
        )),
        say(format!(
            "Be greedy: always take the roll that ends highest. On this board that takes {}. But a lower \
             square leads to a better ladder: {} takes {}.",
            moves(greedy.answer()),
            route(&greed),
            moves(Some(greed.answer()))
        )),
        Block::Board(Some(greed.game().into())),
        say(format!(
            "Sweep once from square 1 to the last, noting the best count for each, as in dynamic programming. On this board that \
             gives {}, but {} takes {}. It uses the snake to get back to a ladder, and by then the sweep has passed.",
            moves(swept.answer()),
            route(&sweep),
            moves(Some(sweep.answer()))
        )),
        Block::Board(Some(sweep.game().into())),
    ]
}

fn search() -> Vec<Block> {
    vec![
        say(
            "Find every square that one move reaches, then every new square that two moves reach, and so \
             on. The first time that you meet a square is then by a shortest route, so you never need it \
             again: keep a set of the squares that you have visited. This is breadth-first search.",
        ),
        say(
            "A queue keeps that order: squares join at the back, and leave from the front. Start with square \
             1, at 0 moves. Take a square out. If it is the last, its count is the answer. If not, try each \
             roll, take any ladder or snake, and add the square where the move ends, with one move more, \
             unless it has been visited. If the queue runs empty, the answer is -1.",
        ),
        Block::Walkthrough,
    ]
}

fn pitfalls() -> Vec<Block> {
    let longest = Generator::new(0).longest(20).answer();
    let pitfalls = [
        "Take one jump in a move: use `if`, not `while`. The jump is forced, and costs no extra move.",
        "Test and mark the square where the move ends, after the jump. Mark it as it joins the queue.",
        "Look for the last square after the jump, since a ladder may end there.",
        "Count rows from the bottom. Try your code with n odd and with n even.",
        "Cells hold squares from 1, while rows and columns count from 0.",
        &format!("Set no limit on the moves. A 20x20 board can need {longest}."),
    ];
    vec![
        Block::Bullets(pitfalls.map(String::from).into()),
        say(
            "Now write it yourself, and have it checked. You will be told the first idea that your code gets wrong.",
        ),
    ]
}

fn board_of(side: usize, jumps: &[[usize; 2]]) -> Grid {
    let mut board = Grid::plain(side);
    for &[from, to] in jumps {
        board.cells[from] = to as i32;
    }
    board
}

/// How many sequences of rolls cross an empty board.
fn routes(last: usize) -> u64 {
    let mut routes = vec![1u64];
    while routes.len() < last {
        routes.push(routes.iter().rev().take(6).sum());
    }
    routes[last - 1]
}

fn with_commas(number: u64) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1_000), number % 1_000),
    }
}

impl Language {
    /// The lesson's code, as it stands in the judge's editor.
    pub(crate) fn model_solution(self) -> Result<&'static str, Error> {
        let fault = "the lesson's Python is Python 3; ask for `python`";
        match self {
            Self::Python2 => Err(Error::new(ErrorKind::InvalidRequest, fault)),
            _ => Ok(self.facts().solution),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::code::language::LANGUAGES;

    #[test]
    fn the_ideas_that_fail_do_fail_on_their_boards() {
        let paragraphs = failures().into_iter().filter_map(|block| match block {
            Block::Paragraph(text) => Some(text),
            _ => None,
        });
        let text = joined(paragraphs, " ");
        assert!(text.contains("that takes 3 moves") && text.contains("25 takes 2 moves"), "{text}");
        assert!(
            text.contains(
                "gives 4 moves, but 2 up to 22, then 24 down to 19, then 20 up to 36 takes 3 moves"
            ),
            "{text}"
        );
    }

    #[test]
    fn routes_are_counted_as_by_trying_them_all() {
        fn by_trying(left: usize) -> u64 {
            if left == 0 { 1 } else { (1..=left.min(6)).map(|roll| by_trying(left - roll)).sum() }
        }
        assert!((1..20).all(|last| routes(last) == by_trying(last - 1)));
    }

    #[test]
    fn every_model_solution_has_the_same_numbered_comments() {
        let comments = |solution: &'static str| -> Vec<&str> {
            let comment = |line: &'static str| {
                line.trim().strip_prefix("# ").or(line.trim().strip_prefix("// "))
            };
            solution.lines().filter_map(comment).collect()
        };
        let python = comments(Language::Python.facts().solution);
        assert!(
            (1..).zip(&python).all(|(number, comment)| comment.starts_with(&format!("{number}. ")))
        );
        assert_eq!(python.len(), 8);
        for facts in &LANGUAGES {
            assert_eq!(comments(facts.solution), python, "{}", facts.title);
        }
    }
}

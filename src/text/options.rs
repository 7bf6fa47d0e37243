//! What the user says of a text, which overrides what the text says.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::draft::{self, Pair, Placed};
use super::error::Fault;
use crate::message::message;
use crate::printable::{brief, joined};
use crate::{Board, Error, ErrorKind, Game, Hint, Message, Rule, Rules, board};

/// The size of a board whose list gives none.
pub(super) const USUAL_SQUARES: u64 = 100;
/// Nearly every board of that size has a jump that touches these squares, and hardly any other.
pub(super) const USUAL_TOP_ROW: RangeInclusive<u64> = 91..=100;

/// The size that a text gives its board.
#[derive(Default, Clone, Copy)]
pub(super) struct Shape {
    pub squares: Option<Placed>,
    pub columns: Option<Placed>,
}

/// A form that a text may have. `Display` and `FromStr` use its name in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of cells, which need not make a square.
    Grid,
    /// A list of snakes and ladders.
    Jumps,
    /// A board file.
    Toml,
    /// Board files.
    Json,
    /// The input of HackerRank's "The Quickest Way Up".
    Hackerrank,
    /// The input of Baekjoon 16928.
    Baekjoon,
    /// The input of LightOJ 1151.
    Lightoj,
    /// The input of GeeksforGeeks' "Snake and Ladder Problem".
    Gfg,
    /// The input of SPOJ's problem.
    Spoj,
    /// The input of HackerRank's "Markov's Snakes And Ladders", which gives each case its die.
    HackerrankMarkov,
    /// Any text that is detected, and also a program, whose board is otherwise only proposed.
    /// See [`ReadError::is_proposal`](super::ReadError::is_proposal).
    Program,
}

impl Format {
    pub(crate) const NAMES: [(&str, Self); 11] = [
        ("grid", Self::Grid),
        ("jumps", Self::Jumps),
        ("program", Self::Program),
        ("toml", Self::Toml),
        ("json", Self::Json),
        ("hackerrank", Self::Hackerrank),
        ("hackerrank-markov", Self::HackerrankMarkov),
        ("baekjoon", Self::Baekjoon),
        ("lightoj", Self::Lightoj),
        ("gfg", Self::Gfg),
        ("spoj", Self::Spoj),
    ];
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = Self::NAMES.into_iter().find(|(_, format)| format == self);
        f.write_str(named.ok_or(fmt::Error)?.0)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::NAMES.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|(_, format)| format).ok_or_else(|| {
            let names = joined(Self::NAMES.map(|(name, _)| name), ", ");
            let message = format!("no format is named `{}`; there are {names}", brief(text));
            Error::new(ErrorKind::InvalidRequest, message)
        })
    }
}

/// What the user says of a text, which overrides what the text says. The default says nothing.
///
/// ```
/// use ladders::{Rule, text};
///
/// let mut options = text::Options::default();
/// options.rules.push(Rule::Again(vec![6]));
/// options.no_jump.push(80);
/// let game = text::read("classic", &options)?.game;
/// assert_eq!((game.rules().again(), game.board().jump(80)), (&[6][..], None));
/// # Ok::<(), text::ReadError>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The text's form, which is otherwise detected.
    pub format: Option<Format>,
    /// The number of squares, for a list of jumps.
    pub squares: Option<u64>,
    /// The number of columns, for a list of jumps.
    pub columns: Option<u64>,
    /// Jumps to add or replace, as `(from, to)`.
    pub jump: Vec<(u64, u64)>,
    /// Squares whose jumps are dropped.
    pub no_jump: Vec<u64>,
    /// House rules.
    pub rules: Vec<Rule>,
}

impl Options {
    pub(crate) fn edits_board(&self) -> bool {
        !(self.jump.is_empty() && self.no_jump.is_empty())
    }

    /// The game on a board that was read, with the user's changes to its jumps and rules.
    pub(crate) fn game(&self, mut board: Board, rules: Rules) -> Result<Game, Message> {
        if let Some(square) = self.no_jump.iter().find(|&&square| board.jump(square).is_none()) {
            return Err(message![
                Hint::set("no_jump"),
                format!(" {square}: no jump starts on that square; "),
                "name a ladder's foot or a snake's head",
            ]);
        }
        board = self.no_jump.iter().copied().fold(board, Board::without_jump);
        let rules = rules.with_all(&self.rules);
        for &(from, to) in &self.jump {
            let rival = self.jump.iter().find(|&&(start, end)| start == from && end != to);
            if let Some((_, other)) = rival {
                let fault = format!(" sends square {from} to both {to} and {other}; keep one");
                return Err(message![Hint::set("jump"), fault]);
            }
            board = board
                .with_jump_for(rules.start, board::Jump { from, to })
                .map_err(|error| message![Hint::set("jump"), format!(" {from}:{to}: {error}")])?;
        }
        Game::new(board, rules).map_err(|error| error.message().clone())
    }

    /// Makes a board of a list, with the size that the user gave, or else the text.
    pub(super) fn board(
        &self,
        pairs: &[Pair],
        shape: Shape,
        rules: &Rules,
        notes: &mut Vec<Message>,
    ) -> Result<Board, Fault> {
        let squares = match (self.squares, shape.squares) {
            (Some(squares), _) => squares,
            (None, Some(Placed { value, span })) => {
                board::check_size(value).map_err(|error| Fault::at(span, error))?;
                value
            }
            (None, None) => {
                let assumed =
                    format!("no size was found, so {USUAL_SQUARES} squares are assumed; ");
                notes.push(message![assumed, Hint::set("squares"), " sets it"]);
                USUAL_SQUARES
            }
        };
        let board = draft::build(pairs, rules.clone().with_all(&self.rules).start, squares)?;
        let highest = draft::highest(pairs);
        if self.squares.is_none() && shape.squares.is_none() && !USUAL_TOP_ROW.contains(&highest) {
            let fault = format!("no size was found, and no jump goes past square {highest}");
            let help = message!["give the number of squares with ", Hint::set("squares")];
            return Err(Fault::of_text(fault).help(help));
        }
        match (self.columns, shape.columns) {
            (Some(columns), _) => board.with_columns(columns).map_err(Fault::of_text),
            (None, Some(Placed { value, span })) => {
                board.with_columns(value).map_err(|error| Fault::at(span, error))
            }
            (None, None) => Ok(board),
        }
    }

    /// A grid has its own size, which the user must not contradict.
    pub(super) fn check_grid(&self, board: &Board) -> Result<(), Fault> {
        let (last, columns) = (board.last(), board.columns());
        if self.squares.unwrap_or(last) == last && self.columns.unwrap_or(columns) == columns {
            return Ok(());
        }
        let fault = format!(
            "this is a grid of {last} squares in {columns} columns, \
             which the size given contradicts"
        );
        Err(Fault::of_text(fault).help(message![
            "drop ",
            Hint::set("squares"),
            " and ",
            Hint::set("columns"),
            ", or pass ",
            Hint::set_to("format", Format::Jumps),
            " if it is a list of jumps",
        ]))
    }
}

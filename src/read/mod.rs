//! From bytes to boards: text, then tokens with places, then a draft, then a checked board.

pub mod builtin;
mod detect;
mod draft;
mod error;
mod file;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grid;
mod judges;
mod jumps;
mod number;
mod position;
#[cfg(test)]
mod tests;
mod text;
mod token;

use std::fmt;
use std::io::{self, Write};

use clap::ValueEnum;

use crate::board::{self, Dense};
use crate::{Board, Rules};
use draft::{Draft, Placed};
pub use error::ReadError;
pub use file::keys::VERSION;
pub use text::{BOARD_TEXT, Source, Text};
use token::Lexer;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Grid,
    Jumps,
    Toml,
    Json,
    Hackerrank,
    Baekjoon,
    Lightoj,
    Gfg,
    Spoj,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What the user says of a text, which overrides what the text says.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub format: Option<Format>,
    pub squares: Option<u64>,
    pub columns: Option<u64>,
}

/// All that a text says of one board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub name: Option<String>,
    pub board: Board,
    pub rules: Rules,
    /// What was assumed.
    pub notes: Vec<String>,
}

enum Form {
    Grids(Box<grid::Grids>),
    Jumps,
    Toml,
    Json,
    Judge(judges::Judge),
}

/// The boards of one text, in order.
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    options: Options,
    form: Form,
    count: u64,
}

impl<'a> Reader<'a> {
    pub fn new(mut text: Text<'a>, options: Options) -> Result<Self, ReadError> {
        skip_fence(&mut text);
        let form = match options.format.map_or_else(|| detect::form(&mut text), Ok)? {
            Format::Grid => Form::Grids(Box::new(grid::Grids::new(options.format.is_some()))),
            Format::Jumps => Form::Jumps,
            Format::Toml => Form::Toml,
            Format::Json => Form::Json,
            judge => Form::Judge(judges::Judge::new(judge)),
        };
        Ok(Self { lexer: Lexer::new(text), options, form, count: 0 })
    }

    /// How many boards have been read.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Whether the text is one board, which is held in memory whole.
    pub fn is_whole_text(&self) -> bool {
        matches!(self.form, Form::Jumps | Form::Toml)
    }

    /// The next board. A text with none is an error.
    pub fn next(&mut self) -> Result<Option<Setup>, ReadError> {
        let (lexer, options) = (&mut self.lexer, &self.options);
        lexer.text.begin_board();
        let setup = match &mut self.form {
            Form::Jumps | Form::Toml if self.count > 0 => Ok(None),
            Form::Jumps => jumps::read(lexer, options).map(Some),
            Form::Toml => file::read_toml(&mut lexer.text, options).map(Some),
            Form::Json => file::read_json(&mut lexer.text, options),
            Form::Judge(judge) => judge.next(lexer, options),
            Form::Grids(grids) => grids
                .next(lexer)
                .and_then(|board| board.map(|board| options.grid(board, &lexer.text)).transpose()),
        };
        lexer.text.check()?;
        match setup? {
            None if self.count == 0 => Err(no_board(&lexer.text)),
            setup => {
                self.count += u64::from(setup.is_some());
                Ok(setup)
            }
        }
    }

    /// If a long batch of tidy grids is next, answers them on several cores, in order.
    ///
    /// `answerer` makes a function that appends one board's answer. Where that says false, the
    /// board is left for `next`.
    pub fn answer_batch<A: FnMut(&Dense, &mut Vec<u8>) -> bool>(
        &mut self,
        answerer: impl Fn() -> A + Sync,
        out: &mut (impl Write + Send),
    ) -> io::Result<()> {
        if let (Form::Grids(grids), None, None) =
            (&mut self.form, self.options.squares, self.options.columns)
        {
            self.count += grids.answer_batch(&mut self.lexer, answerer, out)?;
        }
        Ok(())
    }
}

impl Options {
    const USUAL_SQUARES: u64 = 100;

    /// Makes a board of a list, with the size that the user gave, or else the text.
    fn shape(
        &self,
        draft: Draft,
        squares: Option<Placed>,
        columns: Option<Placed>,
        notes: &mut Vec<String>,
        text: &mut Text,
    ) -> Result<Board, ReadError> {
        let squares = match (self.squares, squares) {
            (Some(squares), _) => squares,
            (None, Some(Placed { value, span })) => {
                board::check_size(value).map_err(|error| text.error(span, error))?;
                value
            }
            (None, None) => {
                notes.push(format!(
                    "no size is given, so {} squares are assumed; --squares sets it",
                    Self::USUAL_SQUARES
                ));
                Self::USUAL_SQUARES
            }
        };
        let board = draft.build(squares, text)?;
        match (self.columns, columns) {
            (Some(columns), _) => board.with_columns(columns).map_err(|error| text.fault(error)),
            (None, Some(Placed { value, span })) => {
                board.with_columns(value).map_err(|error| text.error(span, error))
            }
            (None, None) => Ok(board),
        }
    }

    fn grid(&self, board: Board, text: &Text) -> Result<Setup, ReadError> {
        let (last, columns) = (board.last(), board.shape().columns);
        if self.squares.is_some_and(|squares| squares != last)
            || self.columns.is_some_and(|given| given != columns)
        {
            return Err(text
                .fault(format!("this is a grid of {last} squares in {columns} columns, which the flags contradict"))
                .help("drop --squares and --columns, or pass --format jumps if it is a list of jumps"));
        }
        Ok(Setup { name: None, board, rules: Rules::default(), notes: Vec::new() })
    }
}

/// The note for a list whose ladder on square 1 could never be taken.
pub const FIRST_SQUARE_NOTE: &str = "the token starts on square 1 and does not take the ladder there; --start 0 starts off the board";

fn first_square_note(board: &Board) -> Option<String> {
    board.jump(1).map(|_| FIRST_SQUARE_NOTE.to_owned())
}

/// Passes the line that opens a block of code in Markdown.
fn skip_fence(text: &mut Text) {
    let bytes = text.ahead(64);
    if let Some(rest) = bytes.trim_ascii_start().strip_prefix(b"```") {
        let language = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let length = bytes.len() - rest.len() + language;
        if let Some(b'\n' | b'\r') = bytes.get(length) {
            text.advance(length);
        }
    }
}

fn no_board(text: &Text) -> ReadError {
    text.fault("no board was found outside comments")
        .help("give a grid such as [[-1,-1],[-1,3]], jumps such as `4 -> 14`, a board file, or a name such as `classic`")
}

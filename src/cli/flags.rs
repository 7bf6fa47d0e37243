//! The flags that say how to read a board and how to play on it.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::read::{Format, Options};
use crate::{Board, Die, Error, Finish, Game, Rules};

#[derive(Args, Default)]
pub struct GameFlags {
    /// The form of the input [default: detected]
    #[arg(long, value_enum, ignore_case = true, help_heading = "Board")]
    format: Option<Format>,
    /// The number of squares, for a list of jumps [default: 100]
    #[arg(long, value_name = "N", help_heading = "Board")]
    squares: Option<u64>,
    /// The number of columns, for a list of jumps
    #[arg(long, value_name = "N", help_heading = "Board")]
    columns: Option<u64>,
    /// Add or replace a jump; repeatable
    #[arg(long, value_name = "FROM:TO", value_parser = jump, value_delimiter = ',', help_heading = "Board")]
    jump: Vec<(u64, u64)>,
    /// Drop the jump on a square; repeatable
    #[arg(long, value_name = "SQUARE", value_delimiter = ',', help_heading = "Board")]
    no_jump: Vec<u64>,

    /// 6 or d6; 2d6; faces 1,2,5; weights 1:0.32,2:0.68 [default: 6]
    #[arg(long, help_heading = "Rules")]
    die: Option<Die>,
    /// 1, or 0 for off the board [default: 1]
    #[arg(long, value_name = "SQUARE", value_parser = clap::value_parser!(u64).range(0..=1), help_heading = "Rules")]
    start: Option<u64>,
    /// What a roll past the last square does [default: exact]
    #[arg(long, value_parser = finish(), ignore_case = true, help_heading = "Rules")]
    finish: Option<Finish>,
    /// Follow a jump that ends on another jump
    #[arg(long, overrides_with = "no_chain", help_heading = "Rules")]
    chain: bool,
    /// Take one jump a move, whatever the board file says
    #[arg(long, help_heading = "Rules")]
    no_chain: bool,
    /// The rolls that leave square 0, such as 1,6, or `any`; implies --start 0
    #[arg(long, value_name = "ROLLS", value_parser = rolls, help_heading = "Rules")]
    enter: Option<Rolls>,
    /// The rolls that earn another roll in the same turn, such as 6, or `none`
    #[arg(long, value_name = "ROLLS", value_parser = rolls, help_heading = "Rules")]
    again: Option<Rolls>,
}

#[derive(Clone)]
pub struct Rolls(pub Vec<u64>);

pub fn rolls(text: &str) -> Result<Rolls, String> {
    if matches!(text, "any" | "none") {
        return Ok(Rolls(Vec::new()));
    }
    let rolls = text.split([',', ' ']).filter(|roll| !roll.is_empty()).map(str::parse);
    let rolls = rolls.collect::<Result<Vec<_>, _>>().ok().filter(|rolls| !rolls.is_empty());
    rolls.map(Rolls).ok_or_else(|| "write whole numbers with commas between, such as 1,6".into())
}

fn jump(text: &str) -> Result<(u64, u64), String> {
    let (from, to) = text.split_once("->").or(text.split_once([':', '='])).unwrap_or_default();
    let ends = from.trim().parse().ok().zip(to.trim().parse().ok());
    ends.ok_or_else(|| "write the two squares with a colon between, such as 79:81".into())
}

fn finish() -> impl TypedValueParser<Value = Finish> {
    PossibleValuesParser::new([Finish::Exact, Finish::Any, Finish::Bounce].map(Finish::name))
        .map(|name| Finish::named(&name.to_lowercase()).unwrap_or_default())
}

impl GameFlags {
    pub fn options(&self) -> Options {
        Options { format: self.format, squares: self.squares, columns: self.columns }
    }

    pub fn edits_board(&self) -> bool {
        !(self.jump.is_empty() && self.no_jump.is_empty())
    }

    /// The rules of a board file, overridden by the flags.
    pub fn rules(&self, mut rules: Rules) -> Rules {
        rules.die = self.die.clone().unwrap_or(rules.die);
        rules.finish = self.finish.unwrap_or(rules.finish);
        rules.chain = (rules.chain || self.chain) && !self.no_chain;
        if let Some(Rolls(again)) = self.again.clone() {
            rules = rules.with_again(again);
        }
        match self.enter.clone() {
            Some(Rolls(enter)) => rules = rules.with_start(0).with_enter(enter),
            None if self.start == Some(1) => rules.enter.clear(),
            None => {}
        }
        rules.start = self.start.unwrap_or(rules.start);
        rules
    }

    pub fn game(&self, mut board: Board, rules: Rules) -> Result<Game, String> {
        for &square in &self.no_jump {
            if board.jump(square).is_none() {
                return Err(format!(
                    "--no-jump {square}: no jump starts on that square; name a ladder's foot or a snake's head"
                ));
            }
        }
        board = self.no_jump.iter().copied().fold(board, Board::without_jump);
        for &(from, to) in &self.jump {
            if let Some((_, other)) =
                self.jump.iter().find(|other| other.0 == from && other.1 != to)
            {
                return Err(format!(
                    "--jump sends square {from} to both {to} and {other}; keep one"
                ));
            }
            board = board
                .with_jump(from, to)
                .map_err(|error| format!("--jump {from}:{to}: {error}"))?;
        }
        Game::new(board, self.rules(rules)).map_err(|error: Error| error.to_string())
    }
}

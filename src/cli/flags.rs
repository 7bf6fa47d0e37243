//! The flags that say how to read a board and how to play on it, and hints as flags.

use std::ffi::OsString;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::input;
use super::labels::LabelFlags;
use crate::rules::parse_rolls;
use crate::text::{Format, Options};
use crate::{Die, Finish, Hint, Message, Rule, Rules, Third};

#[derive(Args, Default)]
pub(super) struct GameFlags {
    /// The form of the input; `program` takes the board proposed for a program [default: detected]
    #[arg(long, value_parser = formats(), ignore_case = true, help_heading = "Board")]
    format: Option<Format>,
    /// The number of squares, for a list of jumps [default: from the text, or 100 if a jump reaches 91]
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
    #[command(flatten)]
    pub labels: LabelFlags,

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
    /// What the third such roll in a turn does instead of moving; implies --again 6
    #[arg(long, value_parser = third(), ignore_case = true, help_heading = "Rules")]
    third: Option<Rule>,
    /// The squares that cost a turn, such as 7,19, or `none`
    #[arg(long, value_name = "SQUARES", value_parser = rolls, help_heading = "Rules")]
    miss_squares: Option<Rolls>,
    /// The squares that give another roll, such as 4,12, or `none`
    #[arg(long, value_name = "SQUARES", value_parser = rolls, help_heading = "Rules")]
    again_squares: Option<Rolls>,
}

#[derive(Clone)]
pub(super) struct Rolls(pub Vec<u64>);

pub(super) fn rolls(text: &str) -> Result<Rolls, String> {
    let cure = "write whole numbers with commas between, such as 1,6";
    parse_rolls(text).map(Rolls).ok_or_else(|| cure.into())
}

fn jump(text: &str) -> Result<(u64, u64), String> {
    let (from, to) = text.split_once("->").or(text.split_once([':', '='])).unwrap_or_default();
    let ends = from.trim().parse().ok().zip(to.trim().parse().ok());
    ends.ok_or_else(|| "write the two squares with a colon between, such as 79:81".into())
}

fn finish() -> impl TypedValueParser<Value = Finish> {
    PossibleValuesParser::new(Finish::ALL.map(Finish::name)).try_map(|name| name.parse())
}

fn third() -> impl TypedValueParser<Value = Rule> {
    let names = Third::ALL.map(Third::name).into_iter().chain(["none"]);
    PossibleValuesParser::new(names).try_map(|name| Rule::parse("third", &name))
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::NAMES.map(|(name, _)| name)).try_map(|name| name.parse())
}

impl GameFlags {
    pub(super) fn options(&self) -> Options {
        Options {
            format: self.format,
            squares: self.squares,
            columns: self.columns,
            jump: self.jump.clone(),
            no_jump: self.no_jump.clone(),
            rules: Rules::default().each().filter_map(|usual| self.rule(&usual)).collect(),
        }
    }

    /// All that a command with these boards reads, which `-o` must spare.
    pub(super) fn inputs(&self, boards: &[OsString]) -> Vec<OsString> {
        let labels = self.labels.path().map(Path::as_os_str);
        input::arguments(boards).chain(labels).map(OsString::from).collect()
    }

    /// What the flags say of the rule of this kind.
    fn rule(&self, kind: &Rule) -> Option<Rule> {
        match kind {
            // Even `--enter any` speaks of leaving square 0.
            Rule::Start(_) => self.start.or(self.enter.as_ref().map(|_| 0)).map(Rule::Start),
            Rule::Die(_) => self.die.clone().map(Rule::Die),
            Rule::Finish(_) => self.finish.map(Rule::Finish),
            Rule::Chain(_) => (self.chain || self.no_chain).then_some(Rule::Chain(!self.no_chain)),
            Rule::Enter(_) => self.enter.clone().map(|Rolls(rolls)| Rule::Enter(rolls)),
            Rule::Again(_) => self.again.clone().map(|Rolls(rolls)| Rule::Again(rolls)),
            Rule::Third(_) => self.third.clone(),
            Rule::MissSquares(_) => {
                self.miss_squares.clone().map(|Rolls(list)| Rule::MissSquares(list))
            }
            Rule::AgainSquares(_) => {
                self.again_squares.clone().map(|Rolls(list)| Rule::AgainSquares(list))
            }
        }
    }
}

pub(super) fn as_flag(hint: &Hint) -> String {
    match hint {
        Hint::Set { name, value: None } => format!("--{}", name.replace('_', "-")),
        Hint::Set { name, value: Some(value) } => format!("--{} {value}", name.replace('_', "-")),
        Hint::WriteFile => "`ladders convert --to toml`".into(),
    }
}

/// The message, with flags for its hints.
pub(super) fn worded(message: &Message) -> String {
    message.worded(as_flag)
}

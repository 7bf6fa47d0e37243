//! One house rule at a time: its name, its text and its words.
//!
//! Files, flags, keywords and headings all go through [`Rule`]. A field added to [`Rules`] does not
//! compile until [`Rules::each`] lists it, and then every `match` on a rule asks for its arm.

use std::fmt;
use std::str::FromStr;

use super::{Die, Finish, Rules, Third, ascending};
use crate::printable::{brief, joined};
use crate::{Error, ErrorKind};

/// One house rule with its value, as a user gives it. [`Rules::with_all`] applies some.
///
/// ```
/// use ladders::{Rule, Rules};
///
/// let given = [Rule::parse("die", "2d6")?, Rule::parse("again", "2,12")?];
/// let rules = Rules::default().with_all(&given);
/// assert_eq!(rules.again(), [2, 12]);
/// assert!(rules.unusual().eq(given));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// See [`Rules::with_start`].
    Start(u64),
    /// See [`Rules::with_die`].
    Die(Die),
    /// See [`Rules::with_finish`].
    Finish(Finish),
    /// See [`Rules::with_chain`].
    Chain(bool),
    /// See [`Rules::with_enter`].
    Enter(Vec<u64>),
    /// See [`Rules::with_again`].
    Again(Vec<u64>),
    /// See [`Rules::with_third`].
    Third(Option<Third>),
    /// See [`Rules::with_miss_squares`].
    MissSquares(Vec<u64>),
    /// See [`Rules::with_again_squares`].
    AgainSquares(Vec<u64>),
}

impl Rules {
    /// Every rule, in the order of a board file.
    pub(crate) fn each(&self) -> impl Iterator<Item = Rule> + use<> {
        let Self { start, die, finish, chain, enter, again, third, miss_squares, again_squares } =
            self.clone();
        [
            Rule::Start(start),
            Rule::Die(die),
            Rule::Finish(finish),
            Rule::Chain(chain),
            Rule::Enter(enter),
            Rule::Again(again),
            Rule::Third(third),
            Rule::MissSquares(miss_squares),
            Rule::AgainSquares(again_squares),
        ]
        .into_iter()
    }

    /// The rules that differ from the default. Applied to the default, they give these rules.
    pub fn unusual(&self) -> impl Iterator<Item = Rule> + use<> {
        let pairs = self.each().zip(Self::default().each());
        pairs.filter(|(rule, usual)| rule != usual).map(|(rule, _)| rule)
    }

    /// These rules, overridden by some that were given together, in any order.
    ///
    /// Rolls to enter imply a start off the board, and a start on square 1 drops the earlier
    /// rolls to enter. If both are given, [`Game::new`](crate::Game::new) refuses them. So it is
    /// with a rule about the third roll, and no rolls that earn another.
    #[must_use]
    pub fn with_all(mut self, given: &[Rule]) -> Self {
        let gives_start = given.iter().any(|rule| matches!(rule, Rule::Start(_)));
        if given.contains(&Rule::Start(1)) {
            self.enter.clear();
        }
        let gives_again = given.iter().any(|rule| matches!(rule, Rule::Again(_)));
        if given.contains(&Rule::Again(Vec::new())) {
            self.third = None;
        }
        for rule in given.iter().cloned() {
            match rule {
                Rule::Start(start) => self.start = start,
                Rule::Die(die) => self.die = die,
                Rule::Finish(finish) => self.finish = finish,
                Rule::Chain(chain) => self.chain = chain,
                Rule::Enter(rolls) if gives_start => self.enter = ascending(rolls),
                Rule::Enter(rolls) => self = self.with_enter(rolls),
                Rule::Again(rolls) => self = self.with_again(rolls),
                Rule::Third(third) if gives_again => self.third = third,
                Rule::Third(third) => self = self.with_third(third),
                Rule::MissSquares(squares) => self = self.with_miss_squares(squares),
                Rule::AgainSquares(squares) => self = self.with_again_squares(squares),
            }
        }
        self
    }
}

impl Rule {
    /// The rule of this name, with a value as `Display` writes it.
    ///
    /// # Errors
    /// No rule has the name, or the value does not suit it.
    pub fn parse(name: &str, value: &str) -> Result<Self, Error> {
        let Some(usual) = Rules::default().each().find(|rule| rule.name() == name) else {
            let names = joined(Self::names(), ", ");
            return Err(invalid(format!("no rule is named `{}`; there are {names}", brief(name))));
        };
        let value = value.trim().to_lowercase();
        let rule = match usual {
            Self::Start(_) => value.parse().ok().filter(|&square| square <= 1).map(Self::Start),
            Self::Die(_) => Some(Self::Die(value.parse()?)),
            Self::Finish(_) => value.parse().ok().map(Self::Finish),
            Self::Chain(_) => value.parse().ok().map(Self::Chain),
            Self::Enter(_) => parse_rolls(&value).map(Self::Enter),
            Self::Again(_) => parse_rolls(&value).map(Self::Again),
            Self::Third(_) if value == "none" => Some(Self::Third(None)),
            Self::Third(_) => value.parse().ok().map(Some).map(Self::Third),
            Self::MissSquares(_) => parse_rolls(&value).map(Self::MissSquares),
            Self::AgainSquares(_) => parse_rolls(&value).map(Self::AgainSquares),
        };
        rule.ok_or_else(|| {
            invalid(format!("`{name}` is {}, not `{}`", usual.expects(), brief(&value)))
        })
    }

    /// The name of every rule.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Rules::default().each().map(|rule| rule.name())
    }

    /// Its key in a board file.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Start(_) => "start",
            Self::Die(_) => "die",
            Self::Finish(_) => "finish",
            Self::Chain(_) => "chain",
            Self::Enter(_) => "enter",
            Self::Again(_) => "again",
            Self::Third(_) => "third",
            Self::MissSquares(_) => "miss_squares",
            Self::AgainSquares(_) => "again_squares",
        }
    }

    /// The values that a rule of this kind takes.
    pub(crate) fn expects(&self) -> &'static str {
        match self {
            Self::Start(_) => "1, or 0 for off the board",
            Self::Die(_) => r#"a die such as "d6", "2d6" or "1,2,5""#,
            Self::Finish(_) => r#""exact", "any" or "bounce""#,
            Self::Chain(_) => "true or false",
            Self::Enter(_) | Self::Again(_) => "a list of rolls, such as 1,6",
            Self::Third(_) => r#""skip", "undo", "restart" or "none""#,
            Self::MissSquares(_) | Self::AgainSquares(_) => "a list of squares, such as 7,19",
        }
    }

    /// Its value as both TOML and JSON spell it.
    pub fn literal(&self) -> String {
        match self {
            Self::Start(_) | Self::Chain(_) => self.to_string(),
            Self::Die(_) | Self::Finish(_) | Self::Third(_) => format!("\"{self}\""),
            Self::Enter(list)
            | Self::Again(list)
            | Self::MissSquares(list)
            | Self::AgainSquares(list) => format!("[{}]", joined(list, ",")),
        }
    }

    /// Words for a heading, such as `roll again on 6`.
    pub(crate) fn phrase(&self) -> String {
        match self {
            Self::Start(0) => "start off the board".into(),
            Self::Start(square) => format!("start on {square}"),
            Self::Die(die) => format!("die {die}"),
            Self::Finish(Finish::Exact) => "the last square takes an exact roll".into(),
            Self::Finish(Finish::Any) => "any roll past the end wins".into(),
            Self::Finish(Finish::Bounce) => "bounce back from the end".into(),
            Self::Chain(true) => "jumps chain".into(),
            Self::Chain(false) => "one jump a move".into(),
            Self::Enter(rolls) => format!("enter on {}", joined(rolls, " or ")),
            Self::Again(rolls) => format!("roll again on {}", joined(rolls, " or ")),
            Self::Third(None) => "no limit to the rolls in a turn".into(),
            Self::Third(Some(Third::Skip)) => "the third in a turn is skipped".into(),
            Self::Third(Some(Third::Undo)) => "the third in a turn undoes it".into(),
            Self::Third(Some(Third::Restart)) => {
                "the third in a turn goes back to the start".into()
            }
            Self::MissSquares(squares) => format!("miss a turn on {}", squares_named(squares)),
            Self::AgainSquares(squares) => format!("roll again on {}", squares_named(squares)),
        }
    }
}

/// The value alone, such as `2d6` or `1,6`.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(square) => square.fmt(f),
            Self::Die(die) => die.fmt(f),
            Self::Finish(finish) => f.write_str(finish.name()),
            Self::Chain(chain) => chain.fmt(f),
            Self::Enter(rolls) if rolls.is_empty() => f.write_str("any"),
            Self::Again(list) | Self::MissSquares(list) | Self::AgainSquares(list)
                if list.is_empty() =>
            {
                f.write_str("none")
            }
            Self::Enter(list)
            | Self::Again(list)
            | Self::MissSquares(list)
            | Self::AgainSquares(list) => f.write_str(&joined(list, ",")),
            Self::Third(third) => f.write_str(third.map_or("none", Third::name)),
        }
    }
}

fn squares_named(squares: &[u64]) -> String {
    const MOST_NAMED: usize = 12;
    match squares {
        [only] => format!("square {only}"),
        _ if squares.len() > MOST_NAMED => format!("{} squares", squares.len()),
        _ => format!("squares {}", joined(squares, ", ")),
    }
}

/// Reads `1,6` or `1 6`. The words `any` and `none` stand for an empty list.
pub(crate) fn parse_rolls(text: &str) -> Option<Vec<u64>> {
    if matches!(text, "any" | "none") {
        return Some(Vec::new());
    }
    let rolls = text.split([',', ' ']).filter(|roll| !roll.is_empty());
    let rolls: Vec<u64> = rolls.map(|roll| roll.parse().ok()).collect::<Option<_>>()?;
    (!rolls.is_empty()).then_some(rolls)
}

impl Finish {
    pub(crate) const ALL: [Self; 3] = [Self::Exact, Self::Any, Self::Bounce];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Any => "any",
            Self::Bounce => "bounce",
        }
    }
}

/// Reads `exact`, `any` or `bounce`, in either case.
impl FromStr for Finish {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::ALL.into_iter().find(|finish| finish.name().eq_ignore_ascii_case(text));
        found.ok_or_else(|| invalid(format!("`{}` is not exact, any or bounce", brief(text))))
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidRules, message)
}

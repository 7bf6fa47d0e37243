//! What the keys of a board file mean. TOML and JSON have the same ones.

use std::ops::Range;

use super::node::{Node, Value};
use crate::message::message;
use crate::printable::{brief, joined};
use crate::text::draft::{Label, Placed};
use crate::text::number::{self, Number};
use crate::text::source::Span;
use crate::{Hint, Message, Rule, Rules, limits};

/// The format's version. A file that omits it has this one.
pub const VERSION: u64 = 1;
const KEYS: [&str; 8] =
    ["version", "name", "squares", "columns", "ladders", "snakes", "jumps", "rules"];

/// A fault's place within the file's text, its message and its cure.
pub struct Fault(pub Range<usize>, pub String, pub Message);

#[derive(Default)]
pub struct Contents {
    /// The offset of the file's text, which the spans here include.
    pub base: u64,
    pub name: Option<String>,
    pub squares: Option<Placed>,
    pub columns: Option<Placed>,
    pub jumps: Vec<(Placed, Placed, Label)>,
    pub rules: Rules,
}

type Entries<'a, N> = Vec<(std::borrow::Cow<'a, str>, Range<usize>, N)>;

impl Contents {
    pub fn read<'a>(root: impl Node<'a>, base: u64) -> Result<Self, Fault> {
        let mut contents = Self { base, ..Self::default() };
        let entries = table(root)?;
        // A later version may have keys that this one lacks, so it is looked at first.
        if let Some(&(_, _, node)) = entries.iter().find(|entry| entry.0 == "version") {
            let version = contents.number(node)?.value;
            if version != VERSION {
                let message = format!(
                    "this file has version {version}, and this release reads version {VERSION}"
                );
                return Err(Fault(
                    node.range(),
                    message,
                    "a later version needs a later release of ladders".into(),
                ));
            }
        }
        for (key, range, node) in entries {
            match &*key {
                "version" => {}
                _ if KEYS.contains(&&*key) && node.is_null() => {}
                "name" => contents.name = Some(scalar(node, "a name in quotes")?),
                "squares" => contents.squares = Some(contents.number(node)?),
                "columns" => contents.columns = Some(contents.number(node)?),
                "ladders" => contents.list(node, Label::Ladders)?,
                "snakes" => contents.list(node, Label::Snakes)?,
                "jumps" => contents.list(node, Label::Either)?,
                "rules" => contents.rules = contents.rules(node)?,
                _ => return Err(unknown(&key, range, &KEYS)),
            }
        }
        Ok(contents)
    }

    fn number<'a>(&self, node: impl Node<'a>) -> Result<Placed, Fault> {
        match node.value() {
            Value::Scalar(text) => self.parse(&text, node.range()),
            _ => Err(expected(node.range(), "a whole number")),
        }
    }

    fn parse(&self, text: &str, range: Range<usize>) -> Result<Placed, Fault> {
        let digits = text.trim().trim_start_matches('+').as_bytes();
        let starts_well = digits.first().is_some_and(u8::is_ascii_digit);
        match starts_well.then(|| number::parse(digits)).flatten() {
            Some((Number::Whole(value), length)) if length == digits.len() => {
                let span = Span {
                    start: self.base + range.start as u64,
                    end: self.base + range.end as u64,
                };
                Ok(Placed { value: value as u64, span })
            }
            Some((Number::Huge, _)) => Err(Fault(
                range,
                format!("{} is too large", brief(text)),
                format!("the limit is {} squares", limits::SQUARES).into(),
            )),
            _ => Err(expected(range, "a whole number with no sign")),
        }
    }

    fn list<'a>(&mut self, node: impl Node<'a>, label: Label) -> Result<(), Fault> {
        match node.value() {
            Value::Table(entries) => {
                for (key, range, to) in entries {
                    self.jumps.push((self.parse(&key, range)?, self.number(to)?, label));
                }
            }
            Value::List(pairs) => {
                for pair in pairs {
                    let ends = match pair.value() {
                        Value::List(ends) => ends,
                        Value::Table(mut ends) => {
                            ends.sort_by(|a, b| a.0.cmp(&b.0));
                            let named = ends.iter().map(|end| &end.0).eq(["from", "to"]);
                            ends.into_iter().filter(|_| named).map(|end| end.2).collect()
                        }
                        _ => Vec::new(),
                    };
                    let [from, to] = ends[..] else {
                        return Err(expected(pair.range(), "a pair such as [4, 14]"));
                    };
                    self.jumps.push((self.number(from)?, self.number(to)?, label));
                }
            }
            _ => {
                return Err(expected(
                    node.range(),
                    "pairs such as [[4, 14], [9, 31]], or a table of them",
                ));
            }
        }
        Ok(())
    }

    fn rules<'a>(&self, node: impl Node<'a>) -> Result<Rules, Fault> {
        let mut given = Vec::new();
        for (key, range, node) in table(node)? {
            let Some(usual) = Rules::default().each().find(|rule| rule.name() == key) else {
                return Err(unknown(&key, range, &Rule::names().collect::<Vec<_>>()));
            };
            if !node.is_null() {
                given.push(self.rule(&usual, node)?);
            }
        }
        Ok(Rules::default().with_all(&given))
    }

    /// The rule of the same kind as `usual`, with this value.
    fn rule<'a>(&self, usual: &Rule, node: impl Node<'a>) -> Result<Rule, Fault> {
        let text = match usual {
            Rule::Enter(_) => return Ok(Rule::Enter(self.rolls(node)?)),
            Rule::Again(_) => return Ok(Rule::Again(self.rolls(node)?)),
            Rule::Start(_) => self.number(node)?.value.to_string(),
            _ => scalar(node, usual.expects())?,
        };
        Rule::parse(usual.name(), &text).map_err(|error| match usual {
            Rule::Die(_) => Fault(node.range(), error.to_string(), Message::default()),
            _ => expected(node.range(), usual.expects()),
        })
    }

    fn rolls<'a>(&self, node: impl Node<'a>) -> Result<Vec<u64>, Fault> {
        let rolls = match node.value() {
            Value::List(rolls) => rolls,
            _ => vec![node],
        };
        rolls.into_iter().map(|roll| Ok(self.number(roll)?.value)).collect()
    }
}

fn table<'a, N: Node<'a>>(node: N) -> Result<Entries<'a, N>, Fault> {
    let Value::Table(entries) = node.value() else {
        return Err(expected(node.range(), "keys and values"));
    };
    let mut seen = std::collections::HashSet::new();
    match entries.iter().find(|entry| !seen.insert(&entry.0)) {
        Some((key, range, _)) => Err(Fault(
            range.clone(),
            format!("the key `{}` is repeated", brief(key)),
            "keep one".into(),
        )),
        None => Ok(entries),
    }
}

fn scalar<'a>(node: impl Node<'a>, what: &str) -> Result<String, Fault> {
    match node.value() {
        Value::Scalar(text) => Ok(text.into_owned()),
        _ => Err(expected(node.range(), what)),
    }
}

fn expected(range: Range<usize>, what: &str) -> Fault {
    Fault(range, format!("expected {what}"), Message::default())
}

fn unknown(key: &str, range: Range<usize>, known: &[&str]) -> Fault {
    let lower = brief(key).to_lowercase();
    let distance = |known: &&&str| strsim::damerau_levenshtein(&lower, known);
    let nearest = match &*lower {
        "chutes" => "snakes",
        "size" | "n" => "squares",
        "width" => "columns",
        _ => known.iter().min_by_key(distance).unwrap_or(&known[0]),
    };
    let help = if key == "board" {
        message![
            "a grid cannot carry rules; give them as settings, such as ",
            Hint::set("die"),
            ", or make a board file with ",
            Hint::WriteFile,
        ]
    } else if known == KEYS && Rule::names().any(|name| name == key) {
        format!("`{key}` belongs under `rules`").into()
    } else if known != KEYS && KEYS.contains(&key) {
        format!("`{key}` is not a rule; move it above `rules`").into()
    } else {
        format!("did you mean `{nearest}`? The keys here are {}", joined(known, ", ")).into()
    };
    Fault(range, format!("unknown key `{}`", brief(key)), help)
}

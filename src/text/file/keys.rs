//! What the keys of a board file mean. TOML and JSON have the same ones.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::node::{Entry, Node, Value};
use crate::message::message;
use crate::printable::{brief, joined};
use crate::text::draft::{self, JumpLabel, Pair, Placed};
use crate::text::error::Fault;
use crate::text::name::{self, Name};
use crate::text::number::{self, Number};
use crate::text::options::Shape;
use crate::text::source::Span;
use crate::{Hint, Rule, Rules, limits};

/// The format's version. A file that omits it has this one.
pub(crate) const VERSION: u64 = 1;
pub(crate) const KEYS: [&str; 12] = [
    "version", "name", "squares", "columns", "ladders", "snakes", "jumps", "labels", "answers",
    "by_hand", "own_rule", "rules",
];

#[derive(Default)]
pub(crate) struct Contents {
    /// The offset of the file's text.
    base: u64,
    /// Lists that were read before the rest, by the index of their opening bracket.
    lifted: BTreeMap<usize, Vec<Pair>>,
    pub name: Option<String>,
    pub shape: Shape,
    pub pairs: Vec<Pair>,
    pub labels: Vec<(Placed, String)>,
    pub answers: Vec<(Placed, String)>,
    pub by_hand: Option<Vec<u64>>,
    pub own_rule: String,
    pub rules: Rules,
}

impl Contents {
    pub(crate) fn new(base: u64, lifted: BTreeMap<usize, Vec<Pair>>) -> Self {
        Self { base, lifted, ..Self::default() }
    }

    pub(crate) fn span(&self, range: Range<usize>) -> Span {
        Span { start: self.base + range.start as u64, end: self.base + range.end as u64 }
    }

    pub(crate) fn read<'a>(&mut self, root: impl Node<'a>) -> Result<(), Fault> {
        let entries = self.table(root)?;
        // A later version may have keys that this one lacks, so it is looked at first.
        if let Some(entry) = entries.iter().find(|entry| entry.key == "version") {
            let Placed { value, span } = self.number(entry.node)?;
            if value != VERSION {
                let message = format!(
                    "this file has version {value}, and this release reads version {VERSION}"
                );
                let help = "a later version needs a later release of ladders";
                return Err(Fault::at(span, message).help(help));
            }
        }
        for Entry { key, key_range, node } in entries {
            match &*key {
                "version" => {}
                _ if KEYS.contains(&&*key) && node.is_null() => {}
                "name" => self.name = Some(self.scalar(node, "a name in quotes")?),
                "squares" => self.shape.squares = Some(self.number(node)?),
                "columns" => self.shape.columns = Some(self.number(node)?),
                "ladders" => self.list(node, JumpLabel::Ladders)?,
                "snakes" => self.list(node, JumpLabel::Snakes)?,
                "jumps" => self.list(node, JumpLabel::Either)?,
                "labels" => self.labels = self.texts(node, "a label in quotes")?,
                "answers" => self.answers = self.texts(node, "an answer in quotes")?,
                "by_hand" => self.by_hand = Some(self.numbers(node)?),
                "own_rule" => self.own_rule = self.scalar(node, "a rule in quotes")?,
                "rules" => self.rules = self.rules(node)?,
                _ => return Err(unknown(&key, self.span(key_range), &KEYS)),
            }
        }
        match self.lifted.keys().next() {
            Some(&stray) => Err(self.expected(stray..stray + 1, "no list of pairs here")),
            None => Ok(()),
        }
    }

    fn number<'a>(&self, node: impl Node<'a>) -> Result<Placed, Fault> {
        match node.value() {
            Value::Scalar(text) => self.parse(&text, node.range()),
            _ => Err(self.expected(node.range(), "a whole number")),
        }
    }

    fn parse(&self, text: &str, range: Range<usize>) -> Result<Placed, Fault> {
        let digits = text.trim().trim_start_matches('+').as_bytes();
        let starts_well = digits.first().is_some_and(u8::is_ascii_digit);
        match starts_well.then(|| number::parse(digits)).flatten() {
            Some((Number::Whole(value), length)) if length == digits.len() => {
                Ok(Placed { value: value as u64, span: self.span(range) })
            }
            Some((Number::Huge, _)) => {
                Err(Fault::at(self.span(range), format!("{} is too large", brief(text)))
                    .help(format!("the limit is {} squares", limits::SQUARES)))
            }
            _ => Err(self.expected(range, "a whole number with no sign")),
        }
    }

    fn list<'a>(&mut self, node: impl Node<'a>, label: JumpLabel) -> Result<(), Fault> {
        let mut pairs = match (self.lifted.remove(&node.range().start), node.value()) {
            (Some(pairs), _) => pairs,
            (_, Value::Table(entries)) => {
                entries.into_iter().map(|entry| self.keyed_pair(entry)).collect::<Result<_, _>>()?
            }
            (_, Value::List(items)) => {
                items.into_iter().map(|item| self.pair(item)).collect::<Result<_, _>>()?
            }
            _ => {
                let what = "pairs such as [[4, 14], [9, 31]], or a table of them";
                return Err(self.expected(node.range(), what));
            }
        };
        for pair in &mut pairs {
            *pair = pair.labelled(label);
        }
        draft::append(&mut self.pairs, pairs)
    }

    /// `4 = 14`, or `4 = { end = 14 }`.
    fn keyed_pair<'a>(&self, entry: Entry<'a, impl Node<'a>>) -> Result<Pair, Fault> {
        let from = self.parse(&entry.key, entry.key_range)?;
        let Value::Table(fields) = entry.node.value() else {
            return Ok(Pair::new(from, self.number(entry.node)?));
        };
        match fields.iter().filter(|field| Name::of(&field.key).end().is_some()).collect::<Vec<_>>()
            [..]
        {
            [to] => Ok(Pair::new(from, self.number(to.node)?)),
            _ => self.pair(entry.node),
        }
    }

    /// `[4, 14]`, or a record with keys such as `from` and `to`.
    fn pair<'a>(&self, node: impl Node<'a>) -> Result<Pair, Fault> {
        match node.value() {
            Value::List(ends) if ends.len() == 2 => {
                return Ok(Pair::new(self.number(ends[0])?, self.number(ends[1])?));
            }
            Value::Table(fields) => {
                let names: Vec<Name> = fields.iter().map(|field| Name::of(&field.key)).collect();
                if let Some(places) = name::ends(&names.iter().collect::<Vec<_>>()) {
                    let [first, second] = places.map(|place| self.number(fields[place].node));
                    let ends = places.map(|place| names[place].end());
                    return Ok(Pair::with_ends([first?, second?], ends));
                }
            }
            _ => {}
        }
        Err(self.expected(node.range(), "a pair such as [4, 14], or a record with `from` and `to`"))
    }

    /// A table from square to text.
    fn texts<'a>(&self, node: impl Node<'a>, what: &str) -> Result<Vec<(Placed, String)>, Fault> {
        let text = |Entry { key, key_range, node }| {
            Ok((self.parse(&key, key_range)?, self.scalar(node, what)?))
        };
        self.table(node)?.into_iter().map(text).collect()
    }

    fn rules<'a>(&self, node: impl Node<'a>) -> Result<Rules, Fault> {
        let mut given = Vec::new();
        for Entry { key, key_range, node } in self.table(node)? {
            let Some(usual) = Rules::default().each().find(|rule| rule.name() == key) else {
                return Err(unknown(
                    &key,
                    self.span(key_range),
                    &Rule::names().collect::<Vec<_>>(),
                ));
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
            Rule::Enter(_) => return Ok(Rule::Enter(self.numbers(node)?)),
            Rule::Again(_) => return Ok(Rule::Again(self.numbers(node)?)),
            Rule::MissSquares(_) => return Ok(Rule::MissSquares(self.numbers(node)?)),
            Rule::AgainSquares(_) => return Ok(Rule::AgainSquares(self.numbers(node)?)),
            Rule::Start(_) => self.number(node)?.value.to_string(),
            _ => self.scalar(node, usual.expects())?,
        };
        Rule::parse(usual.name(), &text).map_err(|error| match usual {
            Rule::Die(_) => Fault::at(self.span(node.range()), error),
            _ => self.expected(node.range(), usual.expects()),
        })
    }

    fn numbers<'a>(&self, node: impl Node<'a>) -> Result<Vec<u64>, Fault> {
        let items = match node.value() {
            Value::List(items) => items,
            _ => vec![node],
        };
        items.into_iter().map(|item| Ok(self.number(item)?.value)).collect()
    }

    fn table<'a, N: Node<'a>>(&self, node: N) -> Result<Vec<Entry<'a, N>>, Fault> {
        let Value::Table(entries) = node.value() else {
            return Err(self.expected(node.range(), "keys and values"));
        };
        let mut seen = HashSet::new();
        if let Some(entry) = entries.iter().find(|entry| !seen.insert(&entry.key)) {
            let message = format!("the key `{}` is repeated", brief(&entry.key));
            return Err(Fault::at(self.span(entry.key_range.clone()), message).help("keep one"));
        }
        Ok(entries)
    }

    fn scalar<'a>(&self, node: impl Node<'a>, what: &str) -> Result<String, Fault> {
        match node.value() {
            Value::Scalar(text) => Ok(text.into_owned()),
            _ => Err(self.expected(node.range(), what)),
        }
    }

    fn expected(&self, range: Range<usize>, what: &str) -> Fault {
        Fault::at(self.span(range), format!("expected {what}"))
    }
}

fn unknown(key: &str, span: Span, known: &[&str]) -> Fault {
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
        message![
            format!("did you mean `{nearest}`? The keys here are {}. ", joined(known, ", ")),
            "If this is another program's file, pass ",
            Hint::set_to("format", "jumps"),
        ]
    };
    Fault::at(span, format!("unknown key `{}`", brief(key))).help(help)
}

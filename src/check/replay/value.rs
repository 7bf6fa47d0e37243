//! A value as a recorder logs it: a number or a word, `[a,b]` for a list, `(a,b)` for a tuple, `<a,b>`
//! for a set, `{a:b}` for a map or an object, and `?` for anything else.

use std::fmt;

use crate::printable::{joined, printable};

/// The recorders go less deep, but a solution may print what it likes.
const DEEPEST: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Number(i64),
    /// Such as `True`, `null` or `2.5`.
    Word(String),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Set(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Unknown,
}

impl Value {
    pub(super) fn read(mut text: &str) -> Self {
        Self::take(&mut text, 0).unwrap_or(Self::Unknown)
    }

    fn take(text: &mut &str, depth: usize) -> Option<Self> {
        let Some(inside) = text.strip_prefix(['[', '(', '<', '{']) else {
            let (word, rest) =
                text.split_at(text.find([',', ':', ']', ')', '>', '}']).unwrap_or(text.len()));
            *text = rest;
            return Some(match word {
                "?" => Self::Unknown,
                _ => word.parse().map_or_else(|_| Self::Word(printable(word)), Self::Number),
            });
        };
        let opening = text.chars().next().filter(|_| depth < DEEPEST)?;
        *text = inside;
        let mut items = Vec::new();
        while !text.starts_with([']', ')', '>', '}']) {
            items.push(Self::take(text, depth + 1).filter(|_| !text.is_empty())?);
            *text = text.strip_prefix([',', ':']).unwrap_or(text);
        }
        *text = &text[1..];
        Some(match opening {
            '[' => Self::List(items),
            '(' => Self::Tuple(items),
            '<' => Self::Set(items),
            _ => Self::Map(
                items.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone())).collect(),
            ),
        })
    }

    pub(super) fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// The numbers that it may stand for as an item of a queue, each with its place: itself, or the
    /// parts of a short list, tuple or object.
    pub(super) fn numbers(&self) -> Vec<(usize, i64)> {
        const MOST_PARTS: usize = 5;
        let parts: Vec<&Self> = match self {
            Self::List(parts) | Self::Tuple(parts) if parts.len() <= MOST_PARTS => {
                parts.iter().collect()
            }
            Self::Map(fields) if fields.len() <= MOST_PARTS => {
                fields.iter().map(|(_, part)| part).collect()
            }
            _ => vec![self],
        };
        parts.iter().enumerate().filter_map(|(place, part)| Some((place, part.number()?))).collect()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(word) => f.write_str(word),
            Self::List(items) => write!(f, "[{}]", joined(items, ", ")),
            Self::Tuple(items) => write!(f, "({})", joined(items, ", ")),
            Self::Set(items) => write!(f, "{{{}}}", joined(items, ", ")),
            Self::Map(entries) => {
                let entries = entries.iter().map(|(key, item)| format!("{key}: {item}"));
                write!(f, "{{{}}}", joined(entries, ", "))
            }
            Self::Unknown => f.write_str("?"),
        }
    }
}

/// At most this many characters of a text, on one line.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let text = printable(&joined(text.split_whitespace(), " "));
    if text.chars().count() <= most {
        return text;
    }
    let kept: String = text.chars().take(most - " ...".len()).collect();
    format!("{} ...", kept.rsplit_once(' ').map_or(&*kept, |(whole_words, _)| whole_words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_read_and_anything_else_is_unknown() {
        for (text, shown) in [
            ("-7", "-7"),
            ("[(1,True),(2,2.5)]", "[(1, True), (2, 2.5)]"),
            ("{at:<1,2>,9:[]}", "{at: {1, 2}, 9: []}"),
            ("[1,", "?"),
            ("[[[[[[[[[[1]]]]]]]]]]", "?"),
        ] {
            assert_eq!(Value::read(text).to_string(), shown);
        }
    }
}

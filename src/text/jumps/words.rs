//! The words that people put around a list of jumps.

use crate::text::draft::Label;
use crate::text::token::{Kind, Token};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    From,
    To,
    /// A ladder's end and a snake's start, or the other way about.
    High,
    Low,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// `ladders`, `chutes`, `snakes_and_ladders`.
    List(Label),
    /// `from`, `top`, `ladder_starts`.
    End(End),
    Squares,
    Columns,
    /// `6x6`.
    Shape(u64, u64),
    /// Nearly `squares`.
    Misspelt,
    /// A key of a board file's rules, which a list cannot set.
    Rule,
    /// A word that adds nothing, such as `square` in `from square 4`.
    Filler,
    Unknown,
}

/// What a lower-case word means.
pub fn meaning(word: &str) -> Meaning {
    let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
    let is = |words: &str| words.split(' ').any(|known| known == word);
    let (ladders, snakes) = (has(&["ladder"]), has(&["snake", "chute", "slide"]));
    let end = |word: &str| match word.strip_suffix('s').unwrap_or(word) {
        "from" | "start" | "source" | "src" | "origin" | "begin" => Some(End::From),
        "to" | "end" | "dest" | "destination" | "dst" | "target" => Some(End::To),
        "top" | "head" | "mouth" => Some(End::High),
        "bottom" | "foot" | "base" | "tail" => Some(End::Low),
        _ => None,
    };
    let side = |text: &str| text.parse().ok().filter(|side| (2..=100).contains(side));
    let shape =
        word.split_once(['x', '×']).and_then(|(rows, columns)| side(rows).zip(side(columns)));
    if let Some((rows, columns)) = shape {
        Meaning::Shape(rows, columns)
    } else if is("size n cells last goal")
        || has(&["squares", "board_size", "boardsize", "winning", "max_val", "max_pos"])
    {
        Meaning::Squares
    } else if is("columns cols width") {
        Meaning::Columns
    } else if is("rules dice") || word != "start" && crate::Rule::names().any(|name| name == word) {
        Meaning::Rule
    } else if let Some(end) = word.split('_').find_map(end).filter(|_| !word.contains("_to_")) {
        Meaning::End(end)
    } else if ladders != snakes {
        Meaning::List(if ladders { Label::Ladders } else { Label::Snakes })
    } else if ladders || has(&["jump", "portal"]) {
        Meaning::List(Label::Either)
    } else if is(
        "a an and at the square cell up down goes leads takes you on is type kind put insert",
    ) {
        Meaning::Filler
    } else if strsim::damerau_levenshtein(word, "squares") == 1 {
        Meaning::Misspelt
    } else {
        Meaning::Unknown
    }
}

/// The label that two labels in one heading make.
pub fn merge(so_far: Option<Label>, label: Label) -> Option<Label> {
    Some(if so_far.is_none_or(|other| other == label) { label } else { Label::Either })
}

/// Like `meaning`, but a line may begin with a label's initial, as in `L 4 14`.
pub fn meaning_at(word: &str, token: Token) -> Meaning {
    match (word, token.previous) {
        ("l", Kind::Newline) => Meaning::List(Label::Ladders),
        ("s", Kind::Newline) => Meaning::List(Label::Snakes),
        _ => meaning(word),
    }
}

/// Whether a lower-case word or number is a value that a rule could have.
pub fn is_setting(value: &str) -> bool {
    let is_die = value.trim_start_matches('d').starts_with(|c: char| ('1'..='9').contains(&c));
    is_die || matches!(value, "true" | "yes" | "any" | "bounce" | "[")
}

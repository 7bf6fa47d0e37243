//! The words that people put around a list of jumps.

use crate::read::draft::Label;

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
    if is("squares size board_size boardsize n cells last goal") {
        Meaning::Squares
    } else if is("columns cols width") {
        Meaning::Columns
    } else if is("rules die dice finish chain enter again") {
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
    } else {
        Meaning::Unknown
    }
}

/// The label that two labels in one heading make.
pub fn merge(so_far: Option<Label>, label: Label) -> Option<Label> {
    Some(if so_far.is_none_or(|other| other == label) { label } else { Label::Either })
}

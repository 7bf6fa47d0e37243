//! What a name means. Names match by whole words, and the last word that matters decides:
//! `easy_ladders` and `ladderMap` are lists of ladders, while `ladder_pixels` is one of pixels.

use super::draft::{End, JumpLabel};
use super::source::{Span, Text};
use crate::Rule;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Role {
    /// There is no name at all.
    #[default]
    Nameless,
    /// It says nothing of its own, as `new`, `Map.of` and `data` do.
    Neutral,
    Jumps,
    End(End),
    /// A length or a coordinate, which is never a square.
    Measure,
    Board,
    /// An array that a solution keeps for itself, such as `visited`.
    Helper,
    Squares,
    /// `size` and `n`, which may be the number of squares, the side, or something else.
    Size,
    Rows,
    Columns,
    Rule(&'static str),
    Other,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Name {
    pub role: Role,
    /// The kind of jump that one of its words names, whatever its role.
    pub label: Option<JumpLabel>,
    /// Whether a call of it only keeps its arguments, as `Snake`, `Map.of` and `ladders.put` do.
    pub builds: bool,
    /// Its words in lower case, joined by `_`.
    pub key: String,
    pub span: Span,
}

/// What one word means.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Label(JumpLabel),
    End(End),
    Measure,
    /// A noun that leaves the meaning to the word before it.
    Noun,
    /// A word of a programming language, or a container.
    Syntax,
    Adds,
    Other,
}

fn meaning(word: &str) -> Word {
    match word.strip_suffix('s').unwrap_or(word) {
        _ if ["this", "as", "entries", "values"].contains(&word) => Word::Syntax,
        _ if word == "pos" => Word::Noun,
        "ladder" | "🪜" => Word::Label(JumpLabel::Ladders),
        "snake" | "chute" | "slide" | "🐍" => Word::Label(JumpLabel::Snakes),
        "jump" | "portal" | "teleport" | "transition" => Word::Label(JumpLabel::Either),
        "from" | "start" | "starting" | "source" | "src" | "origin" | "begin" => {
            Word::End(End::From)
        }
        "to" | "end" | "ending" | "dest" | "destination" | "dst" | "target" => Word::End(End::To),
        "top" | "head" | "mouth" | "high" | "upper" => Word::End(End::High),
        "bottom" | "foot" | "feet" | "base" | "tail" | "low" | "lower" => Word::End(End::Low),
        "length" | "step" | "offset" | "distance" | "delta" | "change" | "up" | "down" | "by"
        | "x" | "y" | "pixel" | "coord" | "coordinate" => Word::Measure,
        "position" | "square" | "cell" | "tile" | "space" | "field" | "location" | "point"
        | "value" | "at" => Word::Noun,
        "map" | "mapping" | "list" | "dict" | "dictionary" | "table" | "array" | "arr" | "pair"
        | "data" | "config" | "entry" | "item" | "vec" | "vector" | "hash" | "tuple" | "new"
        | "of" | "make" | "int" | "integer" | "c" | "np" | "std" | "self" | "const" | "mutable"
        | "rbind" | "frame" | "and" | "the" | "my" | "if" | "elif" | "elsif" | "else"
        | "elseif" => Word::Syntax,
        "add" | "put" | "insert" | "append" | "push" | "back" | "emplace" | "set" | "create"
        | "place" | "update" | "extend" | "merge" | "concat" => Word::Adds,
        _ => Word::Other,
    }
}

/// Splits at signs, digits and humps, and where a known word is run on, as in `snakelist`.
fn words(text: &str) -> Vec<String> {
    const STEMS: [&str; 7] = ["ladders", "ladder", "snakes", "snake", "and", "add", "board"];
    let mut spaced = String::new();
    let mut before = ' ';
    for c in text.chars() {
        if c.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        let is_letter = c.is_alphabetic() || matches!(c, '🐍' | '🪜');
        spaced.extend(if is_letter { c } else { ' ' }.to_lowercase());
        before = c;
    }
    let mut words = Vec::new();
    for mut word in spaced.split_whitespace() {
        while let Some(stem) = STEMS.iter().find(|stem| word.starts_with(**stem))
            && word.len() > stem.len() + 2
        {
            words.push((*stem).to_owned());
            word = &word[stem.len()..];
        }
        words.push(word.to_owned());
    }
    words
}

impl Name {
    pub(super) fn at(span: Span, text: &Text) -> Self {
        /// More than this is a sentence in quotes.
        const LONGEST: u64 = 80;
        let written = text.string(Span { end: span.end.min(span.start + LONGEST), ..span });
        Self { span, ..Self::of(&written) }
    }

    pub(super) fn of(text: &str) -> Self {
        let all = words(text);
        let mut name = Self { role: Role::Neutral, key: all.join("_"), ..Self::default() };
        for word in &all {
            name.role = match (meaning(word), name.role) {
                (Word::Label(label), _) => {
                    name.label = Some(name.label.map_or(label, |other| other.and(label)));
                    Role::Jumps
                }
                // `start_to_end` and `sendTo.put` name no end.
                (Word::End(_) | Word::Adds, Role::End(_)) | (Word::Other, _) => Role::Other,
                (Word::End(end), _) => Role::End(end),
                (Word::Measure, _) => Role::Measure,
                (Word::Noun, Role::Neutral) => Role::Other,
                (Word::Noun | Word::Syntax | Word::Adds, role) => role,
            };
        }
        // Calls, boards, sizes and rules are known by what follows a name's last dot.
        let own = words(text.rsplit(['.', '>', ':']).next().unwrap_or(text));
        let keeps =
            |word: &String| matches!(meaning(word), Word::Label(_) | Word::Syntax | Word::Adds);
        name.builds = own.iter().all(keeps);
        if name.label.is_none() || name.key.ends_with("board") {
            name.role = setting(&own.join("_")).unwrap_or(name.role);
        }
        name
    }

    /// Whether it names several jumps, as `ladders` does and `ladders.put` does not.
    pub(super) fn is_plural(&self) -> bool {
        self.role == Role::Jumps && self.key.ends_with('s')
    }

    pub(super) fn end(&self) -> Option<End> {
        if let Role::End(end) = self.role { Some(end) } else { None }
    }

    pub(super) fn is_size(&self) -> bool {
        matches!(self.role, Role::Squares | Role::Size | Role::Rows | Role::Columns)
    }

    /// The kind of jump that it names, or that has such an end: only a snake has a head.
    pub(super) fn kind(&self) -> JumpLabel {
        match self.label {
            Some(label) => label,
            None if self.has_word(&["head", "heads", "mouth"]) => JumpLabel::Snakes,
            None if self.has_word(&["foot", "feet"]) => JumpLabel::Ladders,
            None => JumpLabel::Either,
        }
    }

    pub(super) fn has_word(&self, among: &[&str]) -> bool {
        self.key.split('_').any(|word| among.contains(&word))
    }
}

fn setting(key: &str) -> Option<Role> {
    const HELPERS: &str = "seen vis visit visited dist distances dp memo cache dir dirs directions \
                           deltas offsets queue stack frontier parent prev path route levels expected";
    let (first, last) = (key.split('_').next()?, key.rsplit('_').next()?);
    let counts =
        first == last || matches!(first, "num" | "number" | "total" | "max" | "board" | "grid");
    Some(match (first, last) {
        (_, "squares" | "cells" | "tiles" | "spaces") if counts => Role::Squares,
        ("winning" | "win" | "last" | "final" | "max", _) if meaning(last) == Word::Noun => {
            Role::Size
        }
        (_, "size" | "n" | "last" | "goal" | "val") if counts => Role::Size,
        (_, "rows" | "height") if counts => Role::Rows,
        (_, "columns" | "cols" | "width") if counts => Role::Columns,
        ("back" | "forward" | "ahead", _) if first == last => Role::Measure,
        ("dice" | "die", "dice" | "sides" | "faces") => Role::Rule("die"),
        (_, "board" | "boards" | "grid" | "row" | "matrix") | ("input", "input") => Role::Board,
        _ if HELPERS.split(' ').any(|helper| helper == key) => Role::Helper,
        _ => Role::Rule(Rule::names().find(|name| *name == key && key != "start")?),
    })
}

/// Which two of a record's keys, or of a table's columns, are the ends of its jump.
pub(super) fn ends(names: &[&Name]) -> Option<[usize; 2]> {
    let only = |wanted: &dyn Fn(&Name) -> bool| {
        let mut places = (0..names.len()).filter(|&place| wanted(names[place]));
        places.next().filter(|_| places.next().is_none())
    };
    let [from, to, low, high] =
        [End::From, End::To, End::Low, End::High].map(|end| only(&|name| name.end() == Some(end)));
    // `square` and `destination` are a pair too.
    let square = only(&|name| meaning(&name.key) == Word::Noun);
    let choices = [(from, to), (low, high), (from, low.or(high)), (low.or(high), to), (square, to)];
    choices.into_iter().find_map(|(first, second)| Some([first?, second?]))
}

/// The kind that a capital letter stands for beside one jump, as in `S 17 7`.
pub(super) fn initial(word: &str) -> Option<JumpLabel> {
    match word.trim_matches(['"', '\'']) {
        "L" => Some(JumpLabel::Ladders),
        "S" | "C" => Some(JumpLabel::Snakes),
        _ => None,
    }
}

//! What a name means. Names match by whole words, and the last word that matters decides:
//! `easy_ladders` and `ladderMap` are lists of ladders, while `ladder_pixels` is one of pixels.

use super::draft::{End, Label};
use super::source::{Span, Text};
use crate::Rule;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) enum Role {
    /// There is no name at all.
    #[default]
    Nameless,
    /// It says nothing of its own, as `new`, `Map.of` and `data` do.
    Neutral,
    Board,
    /// An array that a solution keeps for itself, such as `visited`.
    Helper,
    List,
    End(End),
    /// `squares`, `last_cell`.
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
    pub label: Option<Label>,
    /// Whether that word is a plural.
    pub is_plural: bool,
    /// Whether a noun follows that word, as in `snake_pos`.
    pub is_qualified: bool,
    /// Whether a call of it makes a value of its arguments, as `Snake` and `Map.of` do.
    pub builds: bool,
    /// Whether a call of it adds to a list, as `ladders.put` and `addSnake` do.
    pub adds: bool,
    /// Its words in lower case, joined by `_`.
    pub key: String,
    pub span: Span,
}

/// What one word means.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    Kind {
        label: Label,
        is_plural: bool,
    },
    End(End),
    /// A noun that leaves the meaning to the word before it.
    Noun,
    /// A word of a programming language, or a container.
    Syntax,
    Adds,
    Other,
}

fn meaning(word: &str) -> Word {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let kind = |label| Word::Kind { label, is_plural: singular != word };
    match singular {
        _ if word == "values" => Word::Adds,
        _ if ["this", "as", "entries"].contains(&word) => Word::Syntax,
        _ if word == "pos" => Word::Noun,
        "ladder" | "🪜" => kind(Label::Ladders),
        "snake" | "chute" | "slide" | "🐍" => kind(Label::Snakes),
        "jump" | "portal" | "teleport" | "transition" => kind(Label::Either),
        "from" | "start" | "starting" | "source" | "src" | "origin" | "begin" => {
            Word::End(End::From)
        }
        "to" | "end" | "ending" | "dest" | "destination" | "dst" | "target" => Word::End(End::To),
        "top" | "head" | "mouth" | "high" | "upper" => Word::End(End::High),
        "bottom" | "foot" | "feet" | "base" | "tail" | "low" | "lower" => Word::End(End::Low),
        "position" | "square" | "cell" | "tile" | "space" | "field" | "location" | "point"
        | "number" | "no" | "value" | "at" => Word::Noun,
        "map" | "mapping" | "list" | "dict" | "dictionary" | "table" | "array" | "arr" | "pair"
        | "data" | "config" | "entry" | "item" | "vec" | "vector" | "hash" | "tuple" | "new"
        | "of" | "a" | "make" | "int" | "integer" | "c" | "np" | "numpy" | "std" | "self"
        | "mutable" | "immutable" | "frame" | "object" | "freeze" | "collection" | "and" | "or"
        | "the" | "my" | "all" | "tree" | "linked" | "unordered" | "lookup" => Word::Syntax,
        "add" | "put" | "insert" | "append" | "push" | "back" | "emplace" | "set" | "update"
        | "extend" | "create" | "place" => Word::Adds,
        _ => Word::Other,
    }
}

/// Splits at signs, digits and humps, and where a known word is run on, as in `snakelist`.
fn words(text: &str) -> Vec<String> {
    const STEMS: [&str; 9] =
        ["ladders", "ladder", "snakes", "snake", "chutes", "and", "add", "board", "num"];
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
            && meaning(word) == Word::Other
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
        let unescaped = written.contains('\\').then(|| serde_json::from_str::<String>(&written));
        Self { span, ..Self::of(unescaped.and_then(Result::ok).as_deref().unwrap_or(&written)) }
    }

    pub(super) fn of(text: &str) -> Self {
        let words = words(text);
        let mut name = Self { role: Role::Neutral, key: words.join("_"), ..Self::default() };
        for (index, word) in words.iter().enumerate() {
            let meaning = meaning(word);
            match meaning {
                Word::Kind { label, is_plural } => {
                    name.label = Some(merge(name.label, label));
                    name.role = Role::List;
                    name.is_plural = is_plural;
                    name.is_qualified = false;
                }
                // `start_to_end` and `Map.from` name no end.
                Word::End(_) if matches!(name.role, Role::End(_)) => {
                    name.role = if name.label.is_some() { Role::List } else { Role::Other };
                }
                Word::End(end) => name.role = Role::End(end),
                Word::Noun => name.is_qualified = true,
                Word::Other if word == "n" && index > 0 && name.role == Role::List => {}
                Word::Other => name.role = Role::Other,
                Word::Syntax | Word::Adds => {}
            }
        }
        if name.role == Role::Neutral && name.is_qualified {
            name.role = Role::Other;
        }
        // `num_snakes` and `max_jump` measure jumps, and list none.
        let measures = |two: &[String]| {
            ["num", "min", "max"].contains(&&*two[0])
                && matches!(meaning(&two[1]), Word::Kind { .. })
        };
        if name.role == Role::List && words.windows(2).any(measures) {
            name.role = Role::Other;
        }
        name.read_last_part(text.rsplit(['.', '>', ':']).next().unwrap_or(text));
        name
    }

    /// Calls, boards, sizes and rules are known by what follows a name's last dot.
    fn read_last_part(&mut self, part: &str) {
        let words = words(part);
        self.builds = words
            .iter()
            .all(|word| matches!(meaning(word), Word::Kind { .. } | Word::Syntax | Word::Adds));
        self.adds = self.builds && words.iter().any(|word| meaning(word) == Word::Adds);
        let own = words.join("_");
        let own = own.trim_start_matches("default_");
        if let Some(label) = gfg_label(own) {
            self.role = Role::List;
            self.label = Some(label);
            self.key = own.into();
        } else if self.label.is_none() || own.ends_with("board") || own.ends_with("grid") {
            self.role = special_role(own).unwrap_or(self.role);
        }
    }

    /// The label that it gives to the jumps under it.
    pub(super) fn kind(&self) -> Label {
        self.label.unwrap_or_default()
    }

    /// Whether it says what its value is, and so beats a type or a keyword beside it.
    pub(super) fn is_telling(&self) -> bool {
        self.label.is_some() || !matches!(self.role, Role::Nameless | Role::Neutral | Role::Other)
    }

    pub(super) fn end(&self) -> Option<End> {
        if let Role::End(end) = self.role { Some(end) } else { None }
    }

    /// The kind of jump that has such an end: only a snake has a head.
    pub(super) fn implied_kind(&self) -> Label {
        match self.key.split('_').find(|word| matches!(meaning(word), Word::End(_))) {
            _ if self.label.is_some() => self.kind(),
            Some("head" | "heads" | "mouth") => Label::Snakes,
            Some("foot" | "feet") => Label::Ladders,
            _ => Label::Either,
        }
    }

    /// Whether it is one of the two flat lists of GeeksforGeeks' newer form.
    pub(super) fn is_gfg_list(&self) -> bool {
        gfg_label(&self.key).is_some()
    }

    pub(super) fn has_word(&self, among: &[&str]) -> bool {
        self.key.split('_').any(|word| among.contains(&word))
    }
}

fn gfg_label(key: &str) -> Option<Label> {
    match key {
        "lad" => Some(Label::Ladders),
        "sn" => Some(Label::Snakes),
        _ => None,
    }
}

fn special_role(key: &str) -> Option<Role> {
    let (first, last) = (key.split('_').next()?, key.rsplit('_').next()?);
    let counts = matches!(first, "num" | "number" | "n" | "total" | "max" | "board" | "grid");
    let is_counted = counts || first == last;
    let is_a_square = matches!(meaning(last), Word::Noun) || last == "val";
    Some(match (first, last) {
        _ if key.ends_with("per_row") => Role::Columns,
        (_, "squares" | "cells" | "tiles" | "spaces") if is_counted => Role::Squares,
        ("square" | "cell" | "tile", "count") => Role::Squares,
        ("winning" | "win" | "last" | "final" | "goal" | "finish" | "max", _) if is_a_square => {
            if first == "winning" || last == "square" {
                Role::Squares
            } else {
                Role::Size
            }
        }
        (_, "size" | "length" | "end") if counts => Role::Size,
        ("size" | "n" | "last" | "goal" | "max" | "win" | "side", _) if first == last => Role::Size,
        (_, "rows" | "height") if is_counted => Role::Rows,
        (_, "columns" | "cols" | "width") if is_counted => Role::Columns,
        ("dice" | "die" | "num", "dice" | "sides" | "faces" | "face" | "max") => Role::Rule("die"),
        (_, "board" | "boards" | "grid" | "row" | "matrix") | ("board" | "input", "input") => {
            Role::Board
        }
        _ if is_helper(key) => Role::Helper,
        _ => Role::Rule(Rule::names().find(|name| *name == key && key != "start")?),
    })
}

fn is_helper(key: &str) -> bool {
    const HELPERS: &str = "seen vis visit visited dist distance distances dp memo cache dir dirs \
                           directions deltas offsets queue stack frontier parent prev path route \
                           levels expected suppose";
    HELPERS.split(' ').any(|helper| helper == key)
}

/// The label that two labels in one name or heading make.
pub(super) fn merge(so_far: Option<Label>, label: Label) -> Label {
    if so_far.is_none_or(|other| other == label) { label } else { Label::Either }
}

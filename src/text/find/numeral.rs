//! A number in code or prose, with all that the text around it says.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::text::draft::{self, End, JumpLabel, Placed, not_a_distance};
use crate::text::error::Fault;
use crate::text::name::Name;
use crate::text::number::Number;
use crate::text::source::{Span, Text};

#[derive(Clone, Default)]
pub(crate) struct Numeral {
    pub number: Number,
    pub span: Span,
    /// How many brackets it stands in.
    pub depth: u8,
    /// What parts it from the number before.
    pub gap: Gap,
    /// The word just before it.
    pub key: Option<Arc<Name>>,
    /// Whether `=` or `:` binds it to that word.
    pub is_field: bool,
    pub is_index: bool,
    /// Whether it is in brackets of data or of arguments.
    pub is_enclosed: bool,
    /// Whether it is a term of a sum or of a comparison.
    pub is_computed: bool,
    pub owner: Owner,
}

/// What the words and brackets before a number say that it belongs to.
#[derive(Clone, Default)]
pub(crate) struct Owner {
    pub label: Option<JumpLabel>,
    /// The kind that a word in the same record or line gives, as in `(17, 7, "snake")`.
    pub tag: JumpLabel,
    /// The last word that does not speak of jumps, and so may give the number another meaning.
    pub other_word: Option<Arc<Name>>,
    /// Where the assignment, block or heading begins that it stands under.
    pub list: u64,
    /// Whether it is in brackets of data, as in `ladders = {4: 14}`.
    pub is_literal: bool,
    /// Whether it is in an addition, such as `ladders.put(4, 14)` or `ladders[4] = 14`.
    pub is_entry: bool,
    pub is_code: bool,
}

/// The text between two numbers, as seen in the outermost brackets that it touches.
#[derive(Clone, Copy, Default)]
pub(crate) struct Gap {
    pub depth: u8,
    /// Where those brackets open, if they hold data.
    pub container: Option<u64>,
    pub strongest: Break,
}

/// From what joins two numbers most closely to what parts them most surely.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Break {
    #[default]
    Nothing,
    Arrow,
    /// A dash, or `to`.
    Link,
    /// A colon, or `=`.
    Sign,
    /// A comma with no space after it.
    TightComma,
    Space,
    Comma,
    Semicolon,
    Line,
    Bullet,
    /// `case`, or `==`.
    Case,
}

impl Gap {
    pub(crate) fn strength(self) -> impl Ord + Copy {
        (Reverse(self.depth), self.strongest)
    }
}

impl Owner {
    pub(crate) fn other_key(&self) -> Option<&str> {
        self.other_word.as_ref().map(|word| &*word.key)
    }

    /// Whether its words name jumps, or it has no words at all.
    pub(crate) fn is_sure(&self) -> bool {
        self.other_word.is_none() && (self.label.is_some() || !self.is_code)
    }
}

impl Numeral {
    pub(crate) fn end(&self) -> Option<End> {
        self.key.as_ref()?.end()
    }

    pub(crate) fn is_case(&self) -> bool {
        self.gap.strongest == Break::Case
    }

    pub(crate) fn value(&self) -> Option<u64> {
        if let Number::Whole(value) = self.number { value.try_into().ok() } else { None }
    }

    /// The fault of a number that should be in a jump.
    pub(crate) fn unpaired(&self, text: &Text) -> Fault {
        self.square(text)
            .err()
            .unwrap_or_else(|| draft::unpaired(self.span, &text.quote(self.span)))
    }

    pub(crate) fn square(&self, text: &Text) -> Result<Placed, Fault> {
        if self.is_computed {
            return Err(not_a_distance(self.span, "this number is part of a calculation"));
        }
        Placed::of(self.number, self.span, text)
    }
}

//! How each language writes the little that an edit adds, and where it surprises a learner.
//!
//! No edit asks which language it is in: it reads a column of this table.

use super::Language;
use super::edits::Rank;

/// A way in which a language differs from most, and for which there are edits of their own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Quirk {
    /// A variable that is declared `const` must become `let` before it is set again.
    ConstOrLet,
    /// `/` on whole numbers gives a fraction, and there is no `//`.
    DivisionNeedsFloor,
    /// A function may open with a string that describes it.
    Docstrings,
    EmptyListIsTrue,
    /// `for (x in list)` gives the indexes.
    ForInGivesKeys,
    /// A queue's `front()` does not take the item.
    FrontOnlyLooks,
    /// `in` asks a list or a dictionary as it does a set.
    InAsksAnyCollection,
    /// `list[-1]` is the last item.
    NegativeIndexes,
    /// `row % 2` is commonly written as a test by itself.
    NumbersAsTests,
    /// `[0] * length` makes a list.
    RepeatedLists,
    /// `set[x]` and `x in set` compile, but look for a property.
    SetsHaveProperties,
    /// `list[::-1]` and `reversed(..)` turn a sequence round.
    Slices,
}

use Quirk::*;

/// A piece of code, made of smaller ones.
type Template<const PIECES: usize> = fn([&str; PIECES]) -> String;

pub(super) struct Idioms {
    /// Whether candidates count their own steps, so that many can be run in one process.
    counts_steps: bool,
    pub truth: &'static str,
    pub falsehood: &'static str,
    pub not: &'static str,
    pub and: &'static str,
    pub equals: &'static str,
    pub differs: &'static str,
    pub else_if: &'static str,
    /// The operator that divides whole numbers.
    pub quotient: &'static str,
    /// What follows a name, to add one to it.
    pub increment: &'static str,
    /// The word that declares a whole number.
    pub declarer: &'static str,
    /// The method that puts an item in a set.
    pub add: &'static str,
    /// The call that takes the first item of a list whose `pop()` takes the last.
    pub take_first: Option<(&'static str, Rank)>,
    /// Those of [`RARE_TOKENS`] that it has.
    rare_tokens: &'static [&'static str],
    quirks: &'static [Quirk],
    /// A statement under a condition, on one line.
    pub when: Template<2>,
    /// The head of a branch that follows another.
    pub else_when: Template<1>,
    /// An expression that is one of two values.
    choice: Option<Template<3>>,
    /// Whether a set holds an item.
    pub contains: Template<2>,
    /// The declaration of an empty set of squares.
    pub new_set: Option<Template<1>>,
    /// The call that reverses a list in place.
    pub reverse: Option<Template<1>>,
}

/// Tokens that an edit may write, and that most languages lack.
const RARE_TOKENS: [&str; 11] =
    ["popleft", "extend", "//", "**", "shift", "poll", "pollLast", "offer", "..=", "...", ".."];

/// What C and its relatives share. Each other row says only how it differs.
const C_FAMILY: Idioms = Idioms {
    counts_steps: false,
    truth: "true",
    falsehood: "false",
    not: "!",
    and: "&&",
    equals: "==",
    differs: "!=",
    else_if: "else if",
    quotient: "/",
    increment: "++",
    declarer: "int",
    add: "add",
    take_first: None,
    rare_tokens: &[],
    quirks: &[],
    when: |[test, action]| format!("if ({test}) {action}"),
    else_when: |[test]| format!("else if ({test})"),
    choice: Some(|[test, then, otherwise]| format!("{test} ? {then} : {otherwise}")),
    contains: |[set, item]| format!("{set}.contains({item})"),
    new_set: None,
    reverse: None,
};

const PYTHON: Idioms = Idioms {
    counts_steps: true,
    truth: "True",
    falsehood: "False",
    not: "not ",
    and: "and",
    else_if: "elif",
    quotient: "//",
    increment: " += 1",
    take_first: Some(("pop(0)", Rank::LIKELY)),
    rare_tokens: &["popleft", "extend", "//", "**"],
    quirks: &[
        Docstrings,
        InAsksAnyCollection,
        NegativeIndexes,
        NumbersAsTests,
        RepeatedLists,
        Slices,
    ],
    when: |[test, action]| format!("if {test}: {action}"),
    else_when: |[test]| format!("elif {test}"),
    choice: Some(|[test, then, otherwise]| format!("{then} if {test} else {otherwise}")),
    contains: |[set, item]| format!("{item} in {set}"),
    new_set: Some(|[set]| format!("{set} = set()")),
    reverse: Some(|[list]| format!("{list}.reverse()")),
    ..C_FAMILY
};

const JAVASCRIPT: Idioms = Idioms {
    counts_steps: true,
    equals: "===",
    differs: "!==",
    declarer: "const",
    rare_tokens: &["shift"],
    quirks: &[ConstOrLet, DivisionNeedsFloor, EmptyListIsTrue, ForInGivesKeys, SetsHaveProperties],
    contains: |[set, item]| format!("{set}.has({item})"),
    new_set: Some(|[set]| format!("const {set} = new Set()")),
    reverse: PYTHON.reverse,
    ..C_FAMILY
};

const CPP: Idioms = Idioms {
    counts_steps: true,
    add: "insert",
    quirks: &[FrontOnlyLooks],
    contains: |[set, item]| format!("{set}.count({item})"),
    new_set: Some(|[set]| format!("set<int> {set}")),
    reverse: Some(|[list]| format!("reverse({list}.begin(), {list}.end())")),
    ..C_FAMILY
};

const JAVA: Idioms = Idioms {
    counts_steps: true,
    take_first: Some(("remove(0)", Rank::POSSIBLE)),
    rare_tokens: &["poll", "pollLast", "offer"],
    new_set: Some(|[set]| format!("Set<Integer> {set} = new HashSet<>()")),
    ..C_FAMILY
};

const KOTLIN: Idioms = Idioms {
    rare_tokens: JAVA.rare_tokens,
    choice: Some(|[test, then, otherwise]| format!("if ({test}) {then} else {otherwise}")),
    ..C_FAMILY
};

const GO: Idioms =
    Idioms { when: |[test, action]| format!("if {test} {{ {action} }}"), choice: None, ..C_FAMILY };

const RUST: Idioms = Idioms {
    add: "insert",
    rare_tokens: &["..=", "...", ".."],
    when: GO.when,
    choice: Some(|[test, then, otherwise]| {
        format!("if {test} {{ {then} }} else {{ {otherwise} }}")
    }),
    ..C_FAMILY
};

const RUBY: Idioms = Idioms {
    increment: " += 1",
    rare_tokens: &["shift", "...", ".."],
    quirks: &[EmptyListIsTrue, RepeatedLists],
    when: |[test, action]| format!("{action} if {test}"),
    ..C_FAMILY
};

impl Language {
    pub(super) fn idioms(self) -> &'static Idioms {
        match self {
            Self::Python | Self::Python2 => &PYTHON,
            Self::JavaScript | Self::TypeScript => &JAVASCRIPT,
            Self::Cpp => &CPP,
            Self::Java => &JAVA,
            Self::Kotlin => &KOTLIN,
            Self::Go => &GO,
            Self::Rust => &RUST,
            Self::Ruby => &RUBY,
            Self::C | Self::CSharp => &C_FAMILY,
        }
    }

    pub(crate) fn counts_steps(self) -> bool {
        self.idioms().counts_steps
    }
}

impl Idioms {
    pub(super) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// Whether the language has such a token, so that a build is not spoiled for nothing.
    pub(super) fn has_token(&self, text: &str) -> bool {
        !RARE_TOKENS.contains(&text) || self.rare_tokens.contains(&text)
    }

    pub(super) fn choice(&self, test: &str, then: &str, otherwise: &str) -> Option<String> {
        self.choice.map(|choice| choice([test, then, otherwise]))
    }
}

//! The little that the search needs to know of each language.

/// The language of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    Python,
    JavaScript,
    TypeScript,
    Cpp,
    Java,
    C,
    CSharp,
    Go,
    Kotlin,
    Rust,
    Ruby,
}

use Language::{C, CSharp, Cpp, Go, Java, JavaScript, Kotlin, Python, Ruby, Rust, TypeScript};

impl Language {
    pub(super) fn is_javascript(self) -> bool {
        matches!(self, JavaScript | TypeScript)
    }

    /// Whether blocks are read from indentation. Ruby's are in practice indented too.
    pub(super) fn is_indented(self) -> bool {
        matches!(self, Python | Ruby)
    }

    pub(super) fn needs_semicolons(self) -> bool {
        matches!(self, Cpp | Java | C | CSharp | Rust)
    }

    /// Whether a condition stands in brackets, as in `if (x)`.
    pub(super) fn brackets_conditions(self) -> bool {
        !matches!(self, Python | Ruby | Go | Rust)
    }

    /// Whether candidates count their own steps, so that many can be run in one process.
    pub(crate) fn counts_steps(self) -> bool {
        matches!(self, Python | JavaScript | TypeScript | Cpp | Java)
    }

    /// The words that are never a variable's name.
    pub(super) fn keywords(self) -> impl Iterator<Item = &'static str> {
        const SHARED: &str =
            "if else for while do in not and or return break continue class true false";
        let own = match self {
            Python => {
                "elif is pass def lambda as True False None int bool yield del nonlocal global"
            }
            Ruby => "elsif unless until end def nil then",
            JavaScript | TypeScript => "of function new let const var as null undefined typeof",
            Go => "func var range int bool nil",
            Kotlin => "fun val var until downTo private null",
            Rust => "fn let mut as loop usize i32 pub",
            Cpp | Java | C | CSharp => {
                "new const var auto final static public private void null int long bool boolean \
                 size_t unsigned foreach"
            }
        };
        SHARED.split(' ').chain(own.split(' '))
    }

    pub(super) fn truth(self) -> &'static str {
        if self == Python { "True" } else { "true" }
    }

    pub(super) fn not(self) -> &'static str {
        if self == Python { "not " } else { "!" }
    }

    pub(super) fn equals(self) -> &'static str {
        if self.is_javascript() { "===" } else { "==" }
    }

    pub(super) fn differs(self) -> &'static str {
        if self.is_javascript() { "!==" } else { "!=" }
    }

    /// `action`, which is a whole statement, under a condition and on one line.
    pub(super) fn when(self, condition: &str, action: &str) -> String {
        match self {
            Python => format!("if {condition}: {action}"),
            Ruby => format!("{action} if {condition}"),
            Go | Rust => format!("if {condition} {{ {action} }}"),
            _ => format!("if ({condition}) {action}"),
        }
    }

    /// An expression that is one of two values. Go has none.
    pub(super) fn choice(self, condition: &str, then: &str, otherwise: &str) -> Option<String> {
        match self {
            Python => Some(format!("{then} if {condition} else {otherwise}")),
            Kotlin => Some(format!("if ({condition}) {then} else {otherwise}")),
            Rust => Some(format!("if {condition} {{ {then} }} else {{ {otherwise} }}")),
            Go => None,
            _ => Some(format!("{condition} ? {then} : {otherwise}")),
        }
    }
}

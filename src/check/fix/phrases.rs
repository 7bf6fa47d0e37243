//! How each language writes the little that an edit adds.

use crate::check::Language::{self, Cpp, Go, Java, Kotlin, Python, Ruby, Rust};

impl Language {
    /// Whether candidates count their own steps, so that many can be run in one process.
    pub(crate) fn counts_steps(self) -> bool {
        self.is_python() || self.is_javascript() || matches!(self, Cpp | Java)
    }

    pub(super) fn truth(self) -> &'static str {
        if self == Python { "True" } else { "true" }
    }

    pub(super) fn falsehood(self) -> &'static str {
        if self == Python { "False" } else { "false" }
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

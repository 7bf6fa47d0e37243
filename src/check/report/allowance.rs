//! What was forgiven so that a file could be checked, and that a judge would hold against it.

use crate::printable::{brief, listed};

#[derive(Debug, Clone)]
pub(crate) enum Allowance {
    /// An import that cannot be found was left out.
    Import { library: String, line: usize },
    /// A name that a supplied header declares too was changed.
    Name { name: String, line: usize },
    /// It compiles only under an earlier standard than the judge's.
    OlderDialect,
    /// A whole program uses a file in place of its standard input or output.
    File { name: String, line: usize },
    /// A whole program prints this besides its answer. `source_line` holds those words, if any does.
    Output { text: String, output_line: usize, source_line: Option<usize> },
}

impl Allowance {
    /// What was done, and where. It is short, so that it fits on a report's first line.
    fn clause(&self) -> String {
        match self {
            Self::Import { library, line } => {
                format!("line {line}'s import of `{}` was left out", brief(library))
            }
            Self::Name { name, line } => {
                format!("line {line}'s name `{}` was changed", brief(name))
            }
            Self::OlderDialect => "it was built under an earlier standard".into(),
            Self::File { name, line } => {
                format!("line {line} was allowed its file `{}`", brief(name))
            }
            Self::Output { source_line: Some(line), .. } => {
                format!("what line {line} prints was passed over")
            }
            Self::Output { output_line, .. } => {
                format!("line {output_line} of its output was passed over")
            }
        }
    }

    /// Why it matters.
    pub(super) fn note(&self) -> String {
        match self {
            Self::Import { library, line } => format!(
                "Line {line} imports `{}`, which cannot be found. A judge that lacks it too refuses the file.",
                brief(library)
            ),
            Self::Name { name, line } => format!(
                "Line {line} declares `{}`, as a header of the judge's does. Give it another name.",
                brief(name)
            ),
            Self::OlderDialect => "It compiles as C++17, or in Rust's edition 2021, but not under \
                the newer standard that the judge uses."
                .into(),
            Self::File { name, line } => format!(
                "Line {line} opens `{}`. The judge has no such file, so use standard input and output.",
                brief(name)
            ),
            Self::Output { text, .. } => format!(
                "It prints `{}`. The judge compares all of the output, so print the number alone.",
                brief(text)
            ),
        }
    }
}

/// The headline of a solution that was right on this many `boards`.
pub(super) fn accepted(allowances: &[Allowance], boards: &str) -> String {
    if allowances.is_empty() {
        return format!("Accepted: right on all {boards} tried.");
    }
    let clauses = listed(allowances.iter().map(Allowance::clause), "and");
    format!("Accepted only after {clauses}. It was then right on all {boards} tried.")
}

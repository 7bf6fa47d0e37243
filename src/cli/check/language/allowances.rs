//! What a compiler may refuse although the solution is right, and how the text then gets round it.

use std::collections::BTreeSet;

use super::{Job, faults};
use crate::check::source::{Source, Syntax};

/// What compilers of C say of a name that a header has declared before.
const CLASHES: [&str; 4] = [
    "conflicting types for",
    "redefinition of",
    "follows non-static declaration",
    "as different kind of symbol",
];

#[derive(Clone, Default, PartialEq)]
pub struct Allowances {
    /// The lines of imports that cannot be found, and are left out.
    absent_imports: Vec<String>,
    /// The file's own names that a supplied header has too, and that are changed.
    clashing_names: BTreeSet<String>,
}

impl Allowances {
    /// These, and any that may answer what the compiler said of `source`.
    pub(super) fn widened(&self, words: &str, source: &Source, job: &Job) -> Self {
        let mut wider = self.clone();
        let imports = faults::absent_imports(words, source, job);
        wider.absent_imports.extend(imports.into_iter().map(String::from));
        if job.language.lexicon.title == "C" && !job.is_program() {
            let names = clashing_names(words).chain(own_booleans(source));
            wider.clashing_names.extend(names.map(String::from));
        }
        wider
    }

    /// Lines keep their numbers.
    pub(super) fn applied(&self, text: &str, job: &Job) -> String {
        let source = Source::new(text, Syntax::C);
        let clashes = source.tokens.iter().filter(|token| self.clashing_names.contains(token.text));
        let text = source.edited(clashes.map(|token| (token.end()..token.end(), "_")));
        if self.absent_imports.is_empty() {
            return text;
        }
        Source::new(&text, Syntax::C).without_imports(&self.absent_imports, !job.is_program())
    }
}

/// Which of the names of `stdbool.h` the file declares itself. They are macros, so a compiler's
/// words do not name them.
fn own_booleans(source: &Source) -> Vec<&'static str> {
    let is_in_enum = |token: usize| {
        let open = (0..token).rfind(|&index| ["{", "}"].contains(&source.at(index)));
        open.is_some_and(|open| {
            source.at(open) == "{"
                && (source.before(open) == "enum" || source.before(open.wrapping_sub(1)) == "enum")
        })
    };
    let is_declared = |name: &str| {
        let follows_a_type = |token: usize| ["int", "char", "enum"].contains(&source.before(token));
        source.places(name).any(|token| follows_a_type(token) || is_in_enum(token))
            || name == "bool" && source.has("bool ;")
    };
    ["bool", "false", "true"].into_iter().filter(|name| is_declared(name)).collect()
}

fn clashing_names(words: &str) -> impl Iterator<Item = &str> {
    let is_clash = |line: &&str| CLASHES.iter().any(|phrase| line.contains(phrase));
    words.lines().filter(is_clash).filter_map(|line| line.split(['\'', '‘', '’']).nth(1))
}

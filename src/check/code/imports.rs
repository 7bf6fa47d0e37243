//! A file's imports, each of which can be left out by itself.

use std::ops::{Range, RangeInclusive};

use super::{Class, Code, Shape, Span, Splice};
use crate::check::Language;

pub(crate) struct Import<'a> {
    pub(crate) text: &'a str,
    pub(crate) lines: RangeInclusive<usize>,
    /// The names that it may bind.
    pub(crate) names: Vec<&'a str>,
    /// What leaves it out.
    pub(crate) removal: Splice,
}

impl Import<'_> {
    /// `itertools::Itertools`, of `use itertools::Itertools;`.
    pub(crate) fn library(&self) -> &str {
        if let Some(quoted) = self.text.split(['"', '\'']).nth(1) {
            return quoted;
        }
        let path = self.text.split([';', '{']).next().unwrap_or_default();
        let path = path
            .split(" import ")
            .next()
            .and_then(|path| path.split(" as ").next())
            .unwrap_or(path);
        let last = path.rsplit([' ', '<']).find(|word| !word.is_empty()).unwrap_or(path);
        last.trim_matches(['>', ':', '.', '*'])
    }
}

impl<'a> Code<'a> {
    pub(super) fn is_import(&self, id: usize) -> bool {
        let statement = &self.statements[id];
        let importers = self.language.facts().importers;
        let mut words = statement.all.clone().filter(|&at| self.text(at) != "pub");
        let is_importer = |at: usize| importers.contains(&self.text(at));
        match self.language.is_javascript() {
            _ if statement.shape != Shape::Simple => false,
            true => words.any(is_importer),
            false => words.next().is_some_and(is_importer),
        }
    }

    /// Those of the standard library are not listed, since a fault in one is the file's own.
    pub(crate) fn imports(&self) -> Vec<Import<'a>> {
        let mut imports = self.includes();
        for id in (0..self.statements.len()).filter(|&id| self.is_import(id)) {
            let all = self.statements[id].all.clone();
            let rest = all.start + 1..all.end;
            let (items, stand_in) = match self.language {
                _ if self.reads_any(rest.start, &["std", "java", "System"]) => continue,
                Language::Go if self.text(rest.start) == "(" => (self.listed_packages(rest), ""),
                Language::Python if self.keyword(id) == "import" => (self.separated(rest), "sys"),
                Language::Python => (vec![all], "pass"),
                _ => (vec![all], ""),
            };
            for item in items {
                let mut names = self.names_in(item.clone());
                names.retain(|name| !["import", "from", "require"].contains(name));
                imports.push(self.import(self.bytes(item), names, stand_in));
            }
        }
        imports
    }

    fn reads_any(&self, at: usize, texts: &[&str]) -> bool {
        self.mentions(at..at + 1, texts)
    }

    /// Each path in Go's block of imports, with any name before it.
    fn listed_packages(&self, block: Span) -> Vec<Span> {
        let is_named = |at: usize| !self.is(at, Class::Quoted) && !self.reads_any(at, &["(", ";"]);
        let paths = block.filter(|&at| self.is(at, Class::Quoted));
        paths.map(|at| at - usize::from(is_named(at - 1))..at + 1).collect()
    }

    /// The `#include` lines of C and C++.
    pub(crate) fn includes(&self) -> Vec<Import<'a>> {
        let lines = self.tokens.directives.chunk_by(|_, next| !next.starts_line);
        let include = |line: &[super::Token]| match line {
            [hash, word, .., last] if word.text == "include" => Some(hash.start..last.end()),
            _ => None,
        };
        lines.filter_map(include).map(|bytes| self.import(bytes, Vec::new(), "")).collect()
    }

    fn import(&self, bytes: Range<usize>, names: Vec<&'a str>, stand_in: &str) -> Import<'a> {
        let text = &self.source[bytes.clone()];
        let lines = self.line_at(bytes.start)..=self.line_at(bytes.end);
        let removal = Splice { bytes, text: stand_in.to_owned() + &super::line_ends(text) };
        Import { text, lines, names, removal }
    }
}

#[cfg(test)]
mod tests {
    use Language::*;

    use super::*;

    #[test]
    fn imports_are_told_by_their_tokens() {
        for (language, text, expected) in [
            (
                Cpp,
                "using ll = long; // catch\n#include <a/b.h> // c\n#define X 1",
                "#include <a/b.h>",
            ),
            (
                Python,
                "import a.b as c, d\nfrom e import *\nimported = 1",
                "a.b as c|d|from e import *",
            ),
            (Go, "import (\n\"a\"\n. \"b/c\"\n)\nimport \"d\"", "\"a\"|. \"b/c\"|import \"d\""),
            (Kotlin, "import java.util.*\nimport a.*\nclass A", "import a.*"),
            (
                Rust,
                "use std::mem;\npub use a::{\nb};\nmod c;\nmod d {}",
                "pub use a::{\nb};|mod c;",
            ),
            (JavaScript, "const a = require('a')\nconst required = 1", "const a = require('a')"),
        ] {
            let imports = Code::read(text, language).imports();
            assert_eq!(
                imports.iter().map(|each| each.text).collect::<Vec<_>>().join("|"),
                expected
            );
        }
    }
}

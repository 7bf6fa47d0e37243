//! Blanking a compiled file's own tests, whose library is seldom installed.

use std::ops::Range;

use super::{Entry, Source};

const IMPORTS: [&str; 3] = ["import", "using", "#include"];
/// Parts of the names of test libraries, in lower case.
const LIBRARIES: [&str; 16] = [
    "junit",
    "testng",
    "hamcrest",
    "assertj",
    "kotlin.test",
    "kotest",
    "nunit",
    "xunit",
    "testtools",
    "fluentassertions",
    "shouldly",
    "gtest",
    "gmock",
    "catch",
    "doctest",
    "testify",
];
/// Words by which a test is known, whichever of its library's names the file imports.
const WORDS: &str = "Test Before After BeforeEach AfterEach BeforeAll AfterAll ParameterizedTest \
    Assert Assertions Fact Theory SetUp TestCase TestClass TestFixture TestMethod Should ShouldBe \
    TEST TEST_F TEST_P TEST_CASE SCENARIO RUN_ALL_TESTS testing \
    DisplayName Nested RunWith Disabled Ignore";

impl Source<'_> {
    /// If the file imports a test library: the text without that, and without each declaration
    /// that uses it.
    pub fn without_own_tests(&self, entry: Option<&Entry>) -> String {
        let mut blanked = self.test_imports();
        let (Some(entry), false) = (entry, blanked.is_empty()) else { return self.text.into() };
        let imported = blanked.iter().filter_map(|line| {
            self.text[line.clone()].trim_end().trim_end_matches(';').rsplit_once('.')
        });
        let imported = imported.map(|(_, name)| name).filter(|&name| name != "*");
        let words: Vec<&str> = WORDS.split_whitespace().chain(imported).collect();
        let is_test = |index: usize| {
            let token = self.tokens[index];
            let is_assertion =
                token.text.strip_prefix("assert").is_some_and(|rest| !rest.is_empty());
            (is_assertion || words.contains(&token.text))
                && !blanked.iter().any(|line| line.contains(&token.start))
        };
        let mut tests = Vec::new();
        let mut scope = Some(0..self.tokens.len());
        // Only the blocks around the solution are entered. Any other stays or goes as a whole.
        while let Some(tokens) = scope.take() {
            for declaration in self.declarations(tokens) {
                if !declaration.contains(&entry.token) {
                    if declaration.clone().any(is_test) {
                        tests.push(self.span(declaration.start, declaration.end - 1));
                    }
                } else if let Some(open) =
                    (declaration.start..entry.token).find(|&at| self.at(at) == "{")
                {
                    let marks = (declaration.start..open).filter(|&index| is_test(index));
                    tests.extend(marks.filter_map(|index| self.mark_at(index)));
                    scope = Some(open + 1..declaration.end - 1);
                }
            }
        }
        blanked.extend(tests);
        self.edited(blanked.into_iter().map(|span| (span, "")))
    }

    /// The annotation, attribute or base class whose name is this token.
    fn mark_at(&self, name: usize) -> Option<Range<usize>> {
        let last = match self.before(name) {
            "[" => self.closing(name - 1)?,
            "@" if self.at(name + 1) == "(" => self.closing(name + 1)?,
            "@" | "extends" => name,
            _ => return None,
        };
        Some(self.span(name - 1, last))
    }

    fn test_imports(&self) -> Vec<Range<usize>> {
        let mut imports = Vec::new();
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            let lower = line.trim_start().to_lowercase();
            // Go lists its imports in a block, one a line.
            let is_import = IMPORTS.iter().any(|word| lower.starts_with(word))
                || lower.starts_with("\"github.com/");
            if is_import && LIBRARIES.iter().any(|library| lower.contains(library)) {
                imports.push(start..start + line.len());
            }
            start += line.len();
        }
        imports
    }

    /// Each ends at a semicolon or with its block. An import or a directive ends with its line.
    fn declarations(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let mut declarations = Vec::new();
        let mut first = tokens.start;
        let mut index = first;
        while index < tokens.end {
            if ["(", "[", "{"].contains(&self.at(index)) {
                index = self.closing(index).unwrap_or(tokens.end).min(tokens.end - 1);
            }
            let next = self.tokens.get(index + 1).map_or(self.text.len(), |next| next.start);
            let ends_line = self.text[self.tokens[index].end()..next].contains('\n');
            let is_one_line = ["import", "package", "#"].contains(&self.at(first));
            let ends_block = self.at(index) == "}" && self.at(index + 1) != ";";
            index += 1;
            if ends_block
                || self.before(index) == ";"
                || is_one_line && ends_line
                || index == tokens.end
            {
                declarations.push(first..index);
                first = index;
            }
        }
        declarations
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::judge::Judge;
    use crate::check::source::Syntax;

    fn kept(text: &str) -> String {
        let source = Source::new(text, Syntax::C);
        let kept = source.without_own_tests(Entry::find(&source, Judge::LeetCode).as_ref());
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn tests_go_and_helpers_stay() {
        let java = "import org.junit.Rule;\nimport java.util.*;\n@RunWith(B.class) class A { @Rule Timer timer;\n\
            @Test(timeout = 1) void t() { assertEquals(1, 1); } int help() { assert true; }\n\
            int snakesAndLadders(int[][] b) { return help(); } }\nclass T { @Test void t() {} }";
        let rest = "import java.util.*; class A { int help() { assert true; } \
            int snakesAndLadders(int[][] b) { return help(); } }";
        assert_eq!(kept(java), rest);
        let cpp =
            "#include <gtest/gtest.h>\nint snakesAndLadders(V b) {}\n#include <map>\nTEST(a, b) {}";
        assert_eq!(kept(cpp), "int snakesAndLadders(V b) {} #include <map>");
        let plain = "class Test {} int snakesAndLadders(V b) {}";
        assert_eq!(kept(plain), plain);
    }
}

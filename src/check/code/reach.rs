//! What a solution can reach by name, and what can reach it.
//!
//! One rule tells a file's own tests in every language, whatever their library: they name the
//! solution, and the solution does not name them.

use std::collections::{HashMap, HashSet};

use super::callee::Callee;
use super::{Code, EntryPoint, Shape, Span, Splice};
use crate::check::Language;

/// What a language calls without its being named.
pub(super) const IMPLICIT: [&str; 5] =
    ["__init__", "constructor", "initialize", "init", "operator"];

/// A statement, with the decorators before it and the branches after it.
struct Part {
    tokens: Span,
    id: usize,
}

/// Follows links from some words: a link is taken once any of its first words is known, and makes
/// its second words known. Gives whether each was taken, and all the words.
pub(super) fn follow<'a>(
    mut unvisited: Vec<&'a str>,
    links: &[(Vec<&'a str>, Vec<&'a str>)],
) -> (Vec<bool>, HashSet<&'a str>) {
    let mut by_word: HashMap<&str, Vec<usize>> = HashMap::new();
    for (link, (words, _)) in links.iter().enumerate() {
        words.iter().for_each(|word| by_word.entry(word).or_default().push(link));
    }
    let mut is_taken = vec![false; links.len()];
    let mut known = HashSet::new();
    while let Some(word) = unvisited.pop() {
        known.insert(word);
        for link in by_word.remove(word).unwrap_or_default() {
            if !std::mem::replace(&mut is_taken[link], true) {
                unvisited.extend(&links[link].1);
            }
        }
    }
    (is_taken, known)
}

impl<'a> Code<'a> {
    pub(super) fn names_in(&self, tokens: impl Iterator<Item = usize>) -> Vec<&'a str> {
        tokens.filter(|&at| self.is_name(at)).map(|at| self.text(at)).collect()
    }

    /// What stands beside the solution, and beside each block around it.
    fn parts_beside(&self, entry: &EntryPoint) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for around in self.statements_around(entry.token) {
            let parent = self.statements[around].parent;
            let block =
                (0..self.statements.len()).filter(|&id| self.statements[id].parent == parent);
            let mut previous = None;
            for id in block {
                let tokens = self.statements[id].all.clone();
                let goes_on =
                    previous.replace(id).is_some_and(|before| self.go_together(before, id));
                match parts.last_mut().filter(|_| goes_on) {
                    Some(part) => *part = Part { tokens: part.tokens.start..tokens.end, id },
                    None => parts.push(Part { tokens, id }),
                }
            }
        }
        parts.retain(|part| !part.tokens.contains(&entry.token));
        parts
    }

    fn go_together(&self, first: usize, second: usize) -> bool {
        let is_decorator = self.keyword(first) == "@"
            && self.statements[first].shape == Shape::Simple
            && !self.language.needs_semicolons();
        is_decorator
            || self.keyword(first) == "do"
            || self.statements[second].shape == Shape::Else
            || matches!(self.keyword(second), "except" | "catch" | "finally" | "rescue" | "ensure")
    }

    fn name_of(&self, part: &Part) -> Option<&'a str> {
        self.defined_name(part.id).map(|at| self.text(at))
    }

    /// Leaves out the statements of a script that call the solution, however indirectly. As the
    /// file is loaded they might fail, hang or leave state behind.
    pub(crate) fn without_callers(&self, entry: &EntryPoint) -> Vec<Splice> {
        let parts = self.parts_beside(entry);
        let link = |part: &Part| {
            (self.names_in(part.tokens.clone()), self.name_of(part).into_iter().collect())
        };
        let links: Vec<_> = parts.iter().map(link).collect();
        let (calls_it, _) = follow(vec![self.text(entry.token)], &links);
        let callers = parts.iter().zip(calls_it).filter(|(part, calls_it)| {
            *calls_it && !entry.name.is_empty() && self.name_of(part).is_none()
        });
        callers.map(|(part, _)| self.blank(part.tokens.clone())).collect()
    }

    /// Leaves out each class of another problem that has the name of the solution's own.
    pub(crate) fn without_namesakes(&self, entry: &EntryPoint, callee: Callee) -> Vec<Splice> {
        let definitions = self.definitions(callee);
        let is_namesake = |part: &&Part| {
            let head = self.statements[part.id].head.clone();
            let is_whole = self.mentions(head.clone(), &["class"])
                && !self.mentions(head, &["partial"])
                && self.language != Language::Ruby;
            let holds_attempt = || definitions.iter().any(|each| part.tokens.contains(&each.token));
            let is_named = self.name_of(part).zip(entry.owners.last()).is_some_and(|(a, b)| a == b);
            is_whole && is_named && !holds_attempt()
        };
        let parts = self.parts_beside(entry);
        let namesakes = parts.iter().filter(is_namesake);
        // A method that is defined outside its class needs that class.
        let is_inside = self.text_before(entry.token) != "::";
        namesakes.filter(|_| is_inside).map(|part| self.blank(part.tokens.clone())).collect()
    }

    /// Leaves out all that the solution cannot reach, and gives the names that it can.
    pub(crate) fn without_unreached(&self, entry: &EntryPoint) -> (Vec<Splice>, HashSet<&'a str>) {
        let mut parts = self.parts_beside(entry);
        parts.retain(|part| !self.is_import(part.id));
        let link = |part: &Part| (self.handles(part), self.names_in(part.tokens.clone()));
        let links: Vec<_> = parts.iter().map(link).collect();
        let (is_reached, names) = follow(self.first_names(entry), &links);
        let unreached = parts.iter().zip(is_reached).filter(|(_, is_reached)| !is_reached);
        let spans = unreached.map(|(part, _)| part.tokens.clone()).chain(self.annotations(entry));
        (spans.map(|span| self.blank(span)).collect(), names)
    }

    /// The names that the solution itself uses, less its parameters, and those of its classes.
    fn first_names(&self, entry: &EntryPoint) -> Vec<&'a str> {
        let mut around = self.statements_around(entry.token).map(|id| &self.statements[id]);
        let Some(function) = around.next() else { return Vec::new() };
        let list = (entry.token..function.head.end).filter(|_| self.language.is_script());
        let parameters =
            self.names_in(list.filter(|&at| matches!(self.text_before(at), "(" | ",")));
        let mut names = self.names_in(function.all.clone());
        names.retain(|name| !parameters.contains(name));
        names.extend(self.names_in(around.flat_map(|outer| outer.head.clone())));
        names.extend(self.tokens.directives.iter().map(|token| token.text));
        [names, IMPLICIT.into(), vec![self.text(entry.token), ""]].concat()
    }

    /// The names by any of which a part is reached. The empty name always is.
    fn handles(&self, part: &Part) -> Vec<&'a str> {
        let is_go_method = self.reads(part.tokens.start, &["func", "("]);
        match (self.statements[part.id].shape, self.name_of(part)) {
            (Shape::Class, _) => self.names_in(self.own_tokens(part.id)),
            (Shape::Function, Some(name)) if !is_go_method => vec![name],
            (Shape::Function, _) if !self.language.is_script() => vec![""],
            _ => self.names_in(part.tokens.clone()),
        }
    }

    /// What marks the solution's classes as tests: annotations, attributes and a base class.
    fn annotations(&self, entry: &EntryPoint) -> Vec<Span> {
        let heads = self.statements_around(entry.token).map(|id| self.statements[id].head.clone());
        let before_name = heads.flatten().filter(|&at| at < entry.token);
        let is_defined = |name: &str| self.places(&format!("class {name}")).next().is_some();
        let annotation = |at: usize| match self.text(at) {
            "@" if self.text(at + 2) == "(" => Some(at..self.partner(at + 2) + 1),
            "@" => Some(at..at + 2),
            "[" if self.is_name(at + 1) => Some(at..self.partner(at) + 1),
            "extends" if !is_defined(self.text(at + 1)) => Some(at..at + 2),
            _ => None,
        };
        let has_them = self.language.is_on_a_virtual_machine();
        before_name.filter(|_| has_them).filter_map(annotation).collect()
    }
}

#[cfg(test)]
mod tests {
    use Language::*;

    use super::*;
    use crate::check::code::spliced;

    fn kept(text: &str, language: Language, cut: fn(&Code, &EntryPoint) -> Vec<Splice>) -> String {
        let code = Code::read(text, language);
        let kept = spliced(
            text,
            &cut(&code, &code.entry(crate::check::boards::judge::Judge::LeetCode).unwrap()),
        );
        assert_eq!(kept.matches('\n').count(), text.matches('\n').count());
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn what_is_not_reached_goes_and_helpers_stay() {
        for (language, text, rest) in [
            (
                Java,
                "import org.junit.*;\n@RunWith(B.class) class A extends TestCase { @Rule Timer timer;\n\
                 @Test(timeout = 1) void t() { assertEquals(1, 1); } static { fill(); }\n\
                 @Pure(1) int help() { return 1; } int snakesAndLadders(int[][] b) { return help(); } }\n\
                 class T { @Test void t() {} }",
                "import org.junit.*; class A { static { fill(); } \
                 @Pure(1) int help() { return 1; } int snakesAndLadders(int[][] b) { return help(); } }",
            ),
            (
                C,
                "#define GO far()\ntypedef struct { int a; } Node;\nint far() { return 1; }\n\
                 int snakesAndLadders(V b) { Node n; GO; }\nTEST(a, b) {}",
                "#define GO far() typedef struct { int a; } Node; int far() { return 1; } \
                 int snakesAndLadders(V b) { Node n; GO; }",
            ),
            (
                Python,
                "@cache\ndef far(): pass\n@fixture\ndef one(): pass\nT = []\nfill(T)\nboard = parse()\n\
                 def snakesAndLadders(board): return far(T)",
                "@cache def far(): pass T = [] fill(T) def snakesAndLadders(board): return far(T)",
            ),
        ] {
            assert_eq!(kept(text, language, |code, entry| code.without_unreached(entry).0), rest);
        }
    }

    #[test]
    fn a_script_s_calls_of_the_solution_go() {
        for (language, text, rest) in [
            (
                Python,
                "def snakesAndLadders(b): pass\ndef go(): snakesAndLadders(1)\nDIE = 6\n\
                 try:\n  go()\nexcept E:\n  pass",
                "def snakesAndLadders(b): pass def go(): snakesAndLadders(1) DIE = 6",
            ),
            (
                JavaScript,
                "function snakesAndLadders(b) {}\ndescribe('it', () => { snakesAndLadders(1); });\n\
                 do { snakesAndLadders(1); } while (1);\nconst DIE = 6",
                "function snakesAndLadders(b) {} const DIE = 6",
            ),
        ] {
            assert_eq!(kept(text, language, |code, entry| code.without_callers(entry)), rest);
        }
    }
}

//! The function that a judge calls, wherever and however the file defines it.

use super::callee::Callee;
use super::{Class, Code, Shape};
use crate::check::Language;
use crate::check::boards::judge::Judge;

const INTRODUCERS: [&str; 5] = ["def", "fn", "func", "fun", "function"];
/// What may follow the parameters of a definition that no word introduces.
const AFTER_PARAMETERS: [&str; 9] =
    ["{", ":", "->", "=>", "const", "noexcept", "override", "final", "throws"];

#[derive(Debug, Clone)]
pub(crate) struct EntryPoint {
    /// As the file spells it. A JavaScript module's export may have none.
    pub(crate) name: String,
    /// How many parameters it has, besides `self`.
    pub(crate) parameters: usize,
    pub(crate) takes_self: bool,
    /// The modules and types around it, outermost first.
    pub(crate) owners: Vec<String>,
    pub(crate) is_method: bool,
    /// The token that is its name.
    pub(crate) token: usize,
    pub(crate) line: usize,
}

impl Code<'_> {
    /// Of several, it is the class Solution's, and the one with the fewest parameters, since a
    /// helper of the same name has more. Of equals it is the last, as in an interpreter.
    pub(crate) fn entry(&self, callee: impl Into<Callee>) -> Option<EntryPoint> {
        let callee = callee.into();
        let named = self.definitions(callee).into_iter().rev().min_by_key(|entry| {
            let is_usual = entry.owners.last().is_some_and(|owner| owner == "Solution");
            (entry.parameters == 0, !is_usual, entry.parameters, self.depth_in_functions(entry))
        });
        named.or_else(|| self.export(callee.judge))
    }

    /// Each definition that could stand in the place of this one, itself included.
    pub(crate) fn attempts(&self, entry: &EntryPoint, callee: Callee) -> Vec<EntryPoint> {
        let likeness = |entry: &EntryPoint| (entry.parameters, self.depth_in_functions(entry));
        let mut all = self.definitions(callee);
        all.retain(|other| likeness(other) == likeness(entry));
        all
    }

    pub(super) fn definitions(&self, callee: Callee) -> Vec<EntryPoint> {
        let is_named = |at: usize| callee.is_called(self.text(at));
        let names = (0..self.tokens.len()).filter(|&at| is_named(at) && self.is_definition(at));
        names.filter(|&at| !self.is_forwarder(at)).map(|at| self.entry_at(at)).collect()
    }

    /// A JavaScript module's one export, if it takes what LeetCode gives.
    fn export(&self, judge: Judge) -> Option<EntryPoint> {
        let mut exports = self.places("module . exports =").map(|at| at + 4);
        let value = exports.next().or(self.places("export default").next().map(|at| at + 2))?;
        let is_same = |&at: &usize| self.text(at) == self.text(value) && self.is_definition(at);
        let entry = match (0..self.tokens.len()).find(is_same) {
            Some(name) => self.entry_at(name),
            None if self.is_name(value) && self.text(value + 1) != "=>" => return None,
            None if self.text(value) == "{" || self.text(value) == "class" => return None,
            None => EntryPoint { name: String::new(), ..self.entry_at(value - 1) },
        };
        let fits = self.language.is_javascript() && judge == Judge::LeetCode;
        (fits && entry.parameters == 1).then_some(entry)
    }

    fn is_definition(&self, at: usize) -> bool {
        let before = self.text_before(at);
        if INTRODUCERS.contains(&before) || self.reads(at.wrapping_sub(3), &["def", "self", "."]) {
            return true;
        }
        let is_javascript = self.language.is_javascript();
        match self.text(at + 1) {
            // The name may also be that of a table of jumps.
            "=" => self.is(at + 2, Class::Word) || self.text(at + 2) == "(",
            ":" => is_javascript,
            "(" if is_javascript || self.language.needs_semicolons() => {
                let after = self.text(self.partner(at + 1) + 1);
                let is_called = ["=", ".", "(", "?", "return", "assert"].contains(&before);
                before == "int" && after != ";" || AFTER_PARAMETERS.contains(&after) && !is_called
            }
            _ => false,
        }
    }

    /// Some crates have a trait called Solution, which only forwards to the solution.
    fn is_forwarder(&self, at: usize) -> bool {
        let starts = self.statements_around(at).map(|id| self.statements[id].all.start);
        starts.into_iter().any(|start| self.reads(start, &Self::FORWARDER))
    }

    pub(crate) const FORWARDER: [&'static str; 5] = ["impl", "super", "::", "Solution", "for"];

    fn depth_in_functions(&self, entry: &EntryPoint) -> usize {
        let outer = self.statements_around(entry.token).skip(1);
        outer.filter(|&id| self.statements[id].shape == Shape::Function).count()
    }

    fn entry_at(&self, token: usize) -> EntryPoint {
        let (parameters, takes_self) = self.parameters(token);
        let classes = self.statements_around(token).filter_map(|id| self.type_keyword(id));
        let mut owners: Vec<usize> = classes.collect();
        let is_module = |&at: &usize| ["namespace", "mod"].contains(&self.text(at));
        let is_qualified = self.language == Language::Cpp && self.text_before(token) == "::";
        let is_method = is_qualified || owners.first().is_some_and(|at| !is_module(at));
        owners.reverse();
        let names = owners.into_iter().filter_map(|at| self.defined_name(self.holder(at)?));
        let names = names.chain(is_qualified.then(|| token.wrapping_sub(2)));
        EntryPoint {
            name: self.text(token).into(),
            parameters: parameters - usize::from(takes_self),
            takes_self,
            owners: names.map(|at| self.text(at).into()).collect(),
            is_method,
            token,
            line: self.line_of(token),
        }
    }

    /// How many the function of this name has, and whether the first is `self`.
    fn parameters(&self, name: usize) -> (usize, bool) {
        let end = self.holder(name).map_or(name, |id| self.statements[id].head.end);
        match (name..end).find(|&at| matches!(self.text(at), "(" | "=>")) {
            Some(open) if self.text(open) == "(" => {
                let list = self.separated(open + 1..self.partner(open));
                let first = list.first().cloned().unwrap_or_default();
                (list.len(), self.mentions(first, &["self"]))
            }
            arrow => (usize::from(arrow.is_some()), false),
        }
    }
}

#[cfg(test)]
mod tests {
    use Language::*;

    use super::*;

    #[test]
    fn the_definition_is_told_from_calls_comments_and_helpers() {
        for (language, text, expected) in [
            (Cpp, "int snakesAndLadders(map<int, int>& b) { return 1; }", "snakesAndLadders 1"),
            (Cpp, "// int snakesAndLadders(V b) {}\nint f() { return snakesAndLadders(b); }", ""),
            (
                Cpp,
                "class Old { int snakesAndLadders(V b) {} }; using namespace std; namespace n { \
                 struct Solution { int snakesAndLadders(V b, int at) {} \
                 int snakesAndLadders(V b) const {} }; }",
                "n Solution snakesAndLadders 1",
            ),
            (Cpp, "int Solution::snakesAndLadders(V b) {}", "Solution snakesAndLadders 1"),
            (
                Cpp,
                "int a = 1'000;\nclass S { int snakesAndLadders(V b) {} };",
                "S snakesAndLadders 1",
            ),
            (
                Java,
                "public class A { void f() {} }\nclass B { int snakesAndLadders(V b) x; }",
                "B snakesAndLadders 1",
            ),
            (Rust, "impl S { fn snakes_and_ladders(&self, b: V,) {} }", "S snakes_and_ladders 1"),
            (Rust, "impl super::S { fn snakes_and_ladders(b: V) {} }", "S snakes_and_ladders 1"),
            (Rust, "#[a] pub mod m { fn snakes_and_ladders(b: V) {} }", "m snakes_and_ladders 1"),
            (JavaScript, "const SnakesAndLadders = (a, [b, c]) => 1", "SnakesAndLadders 2"),
            (JavaScript, "function solve(b) {}\nmodule.exports = solve;", "solve 1"),
            (JavaScript, "export default board => 1", "1"),
            (JavaScript, "module.exports = { plugins: load(1) };", ""),
            (Python, "cur=begin\ndef snakes_and_ladders(b): pass", "snakes_and_ladders 1"),
            (Python, "snakes_and_ladders = {4: 14}\nif snakesAndLadders(b): pass", ""),
            (Ruby, "=begin\ndef snakes_and_ladders(b)\n=end\n", ""),
        ] {
            let found = Code::read(text, language).entry(Judge::LeetCode).map(|entry| {
                format!("{} {} {}", entry.owners.join(" "), entry.name, entry.parameters)
            });
            assert_eq!(found.unwrap_or_default().trim(), expected, "{text}");
        }
    }
}

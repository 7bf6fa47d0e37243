//! The function that a judge calls, wherever and however the file defines it.

use super::{Source, nesting};
use crate::check::judge::Judge;

const INTRODUCERS: [&str; 5] = ["def", "fn", "func", "fun", "function"];
const TYPES: [&str; 5] = ["class", "struct", "impl", "object", "interface"];
const MODULES: [&str; 2] = ["namespace", "mod"];

#[derive(Debug, Clone)]
pub struct Entry {
    /// As the file spells it.
    pub name: String,
    /// How many parameters it has, besides `self`.
    pub parameters: usize,
    pub takes_self: bool,
    /// The modules and types around it, outermost first.
    pub owners: Vec<String>,
    pub is_method: bool,
    /// The token that is its name.
    pub token: usize,
}

impl Entry {
    /// The names that a judge's function has had. Capitals and underscores make no difference.
    pub fn names(judge: Judge) -> &'static [&'static str] {
        match judge {
            Judge::LeetCode => &["snakesAndLadders"],
            Judge::HackerRank | Judge::OldHackerRank => &["quickestWayUp"],
            Judge::Baekjoon => &[],
            Judge::Gfg | Judge::OldGfg | Judge::GfgSquare => &["minThrow", "minThrows"],
        }
    }

    /// Of several, it is the class Solution's, and the one with the fewest parameters: a helper of
    /// the same name has more.
    pub fn find(source: &Source, judge: Judge) -> Option<Self> {
        Self::all(source, judge).into_iter().min_by_key(|entry| {
            let is_usual = entry.owners.last().is_some_and(|owner| owner == "Solution");
            let is_introduced = INTRODUCERS.contains(&source.before(entry.token));
            (!is_introduced, !is_usual, entry.parameters == 0, entry.parameters)
        })
    }

    /// Each definition that has this one's name, place and number of parameters, itself included.
    pub fn attempts(&self, source: &Source, judge: Judge) -> Vec<Self> {
        let mut all = Self::all(source, judge);
        all.retain(|other| {
            other.name == self.name
                && other.owners == self.owners
                && other.parameters == self.parameters
        });
        all
    }

    fn all(source: &Source, judge: Judge) -> Vec<Self> {
        let is_named = |text: &str| {
            let plain = text.replace('_', "");
            Self::names(judge).iter().any(|name| name.eq_ignore_ascii_case(&plain))
        };
        let definitions = (0..source.tokens.len())
            .filter(|&token| is_named(source.at(token)) && is_definition(source, token));
        definitions.map(|token| Self::at(source, token)).collect()
    }

    fn at(source: &Source, token: usize) -> Self {
        let open = (token..source.tokens.len()).find(|&index| source.at(index) == "(");
        let open = open.unwrap_or(token);
        let inside = open + 1..source.closing(open).unwrap_or(open);
        let mut depth = 0;
        let mut parameters = usize::from(!inside.is_empty());
        for index in inside.clone() {
            depth += nesting(source.at(index));
            let separates = depth == 0 && source.at(index) == "," && index + 1 < inside.end;
            parameters += usize::from(separates);
        }
        let takes_self = inside.take(3).any(|index| source.at(index) == "self");
        let mut scopes = scopes(source, token);
        if source.before(token) == ":" && source.before(token - 1) == ":" {
            scopes.push(Scope { name: source.before(token - 2), is_type: true });
        }
        Self {
            name: source.at(token).into(),
            parameters: parameters - usize::from(takes_self),
            takes_self,
            owners: scopes.iter().map(|scope| scope.name.into()).collect(),
            is_method: scopes.last().is_some_and(|scope| scope.is_type),
            token,
        }
    }
}

fn is_definition(source: &Source, token: usize) -> bool {
    let before = source.before(token);
    if INTRODUCERS.contains(&before) || before == "." && source.before(token - 1) == "self" {
        return true;
    }
    match source.at(token + 1) {
        "=" => source.at(token + 2) != "=",
        ":" => source.at(token + 2) != ":",
        "(" if !["=", ".", "(", ",", "return", "assert"].contains(&before) => {
            let after = source.closing(token + 1).map_or("", |close| source.at(close + 1));
            ["{", ":", "-", "=", "const", "noexcept", "override", "final", "throws"]
                .contains(&after)
        }
        _ => false,
    }
}

struct Scope<'a> {
    name: &'a str,
    is_type: bool,
}

/// The named blocks that are open at a token.
fn scopes<'a>(source: &Source<'a>, token: usize) -> Vec<Scope<'a>> {
    let mut open = Vec::new();
    let mut announced = None;
    for index in 0..token {
        let text = source.at(index);
        let is_type = TYPES.contains(&text);
        match text {
            "{" => open.push(announced.take()),
            "}" => drop(open.pop()),
            ";" => announced = None,
            _ if (is_type || MODULES.contains(&text)) && source.tokens[index + 1].is_word() => {
                // Of a path, such as `super::Solution`, the name is the last part.
                let mut last = index + 1;
                while text == "impl" && source.at(last + 1) == ":" && source.at(last + 2) == ":" {
                    last += 3;
                }
                announced = Some(Scope { name: source.at(last), is_type });
            }
            _ => {}
        }
    }
    open.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Syntax;

    #[test]
    fn the_definition_is_told_from_calls_comments_and_helpers() {
        for (text, expected) in [
            ("int snakesAndLadders(V& b) { return 1; }", "snakesAndLadders 1"),
            ("// int snakesAndLadders(V b) {}\nint f() { return snakesAndLadders(b); }", ""),
            (
                "class Old { int snakesAndLadders(V b) {} }; using namespace std; namespace n { \
                 struct Solution { int snakesAndLadders(V b, int at) {} \
                 int snakesAndLadders(V b) const {} }; }",
                "n Solution snakesAndLadders 1",
            ),
            ("int Solution::snakesAndLadders(V b) {}", "Solution snakesAndLadders 1"),
            ("impl S { fn snakes_and_ladders(&self, b: V,) {} }", "S snakes_and_ladders 1"),
            ("impl super::S { fn snakes_and_ladders(b: V) {} }", "S snakes_and_ladders 1"),
            ("const SnakesAndLadders = (a, [b, c]) => 1", "SnakesAndLadders 2"),
        ] {
            let found = Entry::find(&Source::new(text, Syntax::C), Judge::LeetCode).map(|entry| {
                format!("{} {} {}", entry.owners.join(" "), entry.name, entry.parameters)
            });
            assert_eq!(found.unwrap_or_default().trim(), expected, "{text}");
        }
    }
}

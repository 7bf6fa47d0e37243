//! Which words are variables, where each can be used, and which hold the board's size.

use super::{Class, Code, Shape, Span};
use crate::check::Language;

/// Names by which a helper's parameter is taken for the board's side.
const USUAL_SIDES: [&str; 8] = ["n", "N", "size", "side", "len", "length", "m", "rows"];
const LENGTHS: [&str; 5] = ["len", "length", "size", "Length", "boardSize"];

/// One mention of a variable.
#[derive(Clone, Copy)]
struct Occurrence {
    at: usize,
    /// The statement within which it is known. `None` is the whole file.
    scope: Option<usize>,
    /// The token that first names this variable.
    origin: usize,
}

pub(super) struct Names {
    /// By token.
    mentions: Vec<Option<Occurrence>>,
    /// The first mention of each variable.
    origins: Vec<Occurrence>,
    /// By origin: whether it is indexed, walked through or has members.
    is_collection: Vec<bool>,
}

impl Names {
    fn of(code: &Code) -> Self {
        let count = code.tokens.len();
        let mut names = Self {
            mentions: vec![None; count],
            origins: Vec::new(),
            is_collection: vec![false; count],
        };
        // Python's inner functions may use what the outer one assigns further down.
        let depth = |at: usize| {
            let scope = code.scope(at).filter(|_| code.language.is_indented());
            scope.map_or(0, |scope| code.lineage(scope).count())
        };
        let mut places: Vec<usize> = (0..count).filter(|&at| code.may_be_variable(at)).collect();
        places.sort_by_cached_key(|&at| depth(at));
        for at in places {
            let scope = code.scope(at);
            let is_same = |first: &&Occurrence| {
                code.text(first.at) == code.text(at) && code.is_within(at, first.scope)
            };
            let known = names.origins.iter().rfind(is_same).map(|first| first.at);
            let origin = match known {
                Some(origin) if !code.declares(at) => origin,
                _ if code.may_introduce(at) => {
                    names.origins.push(Occurrence { at, scope, origin: at });
                    at
                }
                _ => continue,
            };
            names.mentions[at] = Some(Occurrence { at, scope, origin });
            names.is_collection[origin] |= code.is_used_as_collection(at);
        }
        names
    }
}

impl<'a> Code<'a> {
    fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::of(self))
    }

    fn may_be_variable(&self, at: usize) -> bool {
        let is_relevant =
            |id: usize| self.is_own(id) || self.enclosing(id, Shape::Function).is_none();
        let is_type = self.is(at + 1, Class::Type)
            || self.is_name(at + 1) && self.holder(at + 1) == self.holder(at);
        self.is_name(at)
            && self.holder(at).is_some_and(is_relevant)
            && !is_type
            && !matches!(self.text_before(at), "." | "::" | "->" | "import" | "namespace")
            && !matches!(self.text(at), "self" | "this" | "_")
    }

    /// Whether a type or a word such as `let` stands before it, or it is a parameter.
    fn declares(&self, at: usize) -> bool {
        const DECLARERS: [&str; 10] =
            ["int", "let", "const", "var", "val", "auto", "bool", "boolean", "long", "mut"];
        let is_parameter = self.holder(at).is_some_and(|id| {
            self.keyword(id) == "def" && matches!(self.text_before(at), "(" | ",")
        });
        is_parameter || DECLARERS.contains(&self.text_before(at))
    }

    /// Whether a word that is not yet known may be a new variable, and not a type or a function.
    fn may_introduce(&self, at: usize) -> bool {
        let Some(id) = self.holder(at) else { return false };
        let is_constructed = self.language == Language::Cpp
            && self.statements[id].shape == Shape::Simple
            && self.text_before(at).ends_with('>');
        let is_annotation = self.text_before(at) == ":" && self.holder(at - 1) == Some(id);
        let is_applied = matches!(self.text(at + 1), "." | "::")
            || self.text(at + 1) == "(" && !is_constructed
            || self.text(at + 1) == "[" && self.language.is_indented();
        !is_applied && !is_annotation && self.defined_name(id) != Some(at)
    }

    fn is_used_as_collection(&self, at: usize) -> bool {
        let is_walked = matches!(self.text_before(at), "in" | "of") && self.text(at + 1) != "..";
        let is_filled = self
            .first_value(at)
            .is_some_and(|value| matches!(self.text(value.start), "[" | "{" | "new"));
        let is_measured = at >= 2 && matches!(self.text(at - 2), "len" | "reversed" | "enumerate");
        matches!(self.text(at + 1), "[" | "." | "(") || is_walked || is_filled || is_measured
    }

    /// The statement within which a variable that is first named here is known.
    fn scope(&self, at: usize) -> Option<usize> {
        let id = self.holder(at)?;
        let is_scope = |&outer: &usize| match self.statements[outer].shape {
            Shape::Function | Shape::Class => true,
            _ if self.language.is_indented() || self.text_before(at) == "var" => false,
            Shape::Loop => true,
            _ => outer != id,
        };
        self.lineage(id).find(is_scope)
    }

    fn is_within(&self, at: usize, scope: Option<usize>) -> bool {
        scope.is_none_or(|scope| self.statements[scope].all.contains(&at))
    }

    /// The token that first names the variable at `at`, if it is one.
    pub(crate) fn origin(&self, at: usize) -> Option<usize> {
        Some((*self.names().mentions.get(at)?)?.origin)
    }

    /// Whether it is a variable that was named before.
    pub(crate) fn is_use(&self, at: usize) -> bool {
        self.origin(at).is_some_and(|origin| origin != at)
    }

    pub(crate) fn is_collection(&self, at: usize) -> bool {
        self.origin(at).is_some_and(|origin| self.names().is_collection[origin])
    }

    pub(crate) fn is_scalar(&self, at: usize) -> bool {
        self.origin(at).is_some() && !self.is_collection(at)
    }

    /// Every mention of the variable at `at`.
    pub(crate) fn mentions_of(&self, at: usize) -> impl Iterator<Item = usize> {
        let origin = self.origin(at);
        let all = self.names().mentions.iter().flatten();
        all.filter(move |mention| Some(mention.origin) == origin).map(|mention| mention.at)
    }

    /// The origins of the variables that can be used at `at`, the nearest first.
    pub(crate) fn variables_at(&self, at: usize) -> Vec<usize> {
        let function = |at| self.holder(at).and_then(|id| self.enclosing(id, Shape::Function));
        let is_known = |first: &&Occurrence| {
            let is_outer = self.language.is_indented() && function(first.at) != function(at);
            let is_being_set = self.holder(first.at) == self.holder(at)
                && (self.language.is_indented() || !self.mentions(first.at..at, &[",", ";"]));
            (first.at < at || is_outer) && !is_being_set && self.is_within(at, first.scope)
        };
        let mut found: Vec<usize> =
            self.names().origins.iter().filter(is_known).map(|first| first.at).collect();
        found.sort_by_key(|origin| origin.abs_diff(at));
        found
    }

    /// Whether a variable is known to a neighbour of the statement `id` that stands at `at`.
    pub(crate) fn is_known_beside(&self, origin: usize, id: usize, at: usize) -> bool {
        let scope = self.scope(origin);
        origin < at
            && scope.is_none_or(|scope| self.lineage(id).skip(1).any(|outer| outer == scope))
    }

    pub(crate) fn scalars_at(&self, at: usize) -> Vec<usize> {
        self.variables_at(at).into_iter().filter(|&origin| self.is_scalar(origin)).collect()
    }

    /// What a variable is first set to, also in Python's `a, b = 0, 1`.
    pub(crate) fn first_value(&self, origin: usize) -> Option<Span> {
        let id = self.holder(origin)?;
        let start = self.statements[id].all.start;
        let is_unpacked = |&equals: &usize| {
            self.language.is_indented() && origin < equals && self.mentions(start..equals, &[","])
        };
        let Some(equals) = self.assignment(id).filter(is_unpacked) else {
            return self.value_from(origin + 2).filter(|_| self.text(origin + 1) == "=");
        };
        let mut value = self.value_from(equals + 1)?;
        for _ in (start..origin).filter(|&at| self.text(at) == ",") {
            value = self.value_from(value.end + 1).filter(|_| self.text(value.end) == ",")?;
        }
        Some(value)
    }

    /// The tokens from `start` to the next comma, or to the end of the statement.
    fn value_from(&self, start: usize) -> Option<Span> {
        let limit = self.statements[self.holder(start)?].all.end;
        let mut end = start;
        while end < limit && !matches!(self.text(end), "," | ";") {
            end = self.partner(end).max(end) + 1;
        }
        Some(start..end).filter(|value| !value.is_empty())
    }

    /// Whether a variable of the same name is known around the one that is declared here.
    pub(crate) fn hides_another(&self, origin: usize) -> bool {
        self.names().origins.iter().any(|other| {
            other.at != origin
                && self.text(other.at) == self.text(origin)
                && self.is_within(origin, other.scope)
        })
    }

    /// The first of these names that the source does not hold.
    pub(crate) fn unused_name(&self, names: &[&'static str]) -> Option<&'static str> {
        names.iter().copied().find(|name| !self.mentions(0..self.tokens.len(), &[name]))
    }

    /// Whether the variable is first set to a length, with no arithmetic.
    fn is_side(&self, origin: usize) -> bool {
        let Some(id) = self.holder(origin) else { return false };
        let Some(equals) = self.statements[id]
            .head
            .clone()
            .find(|&at| at > origin && self.text(at).ends_with('='))
        else {
            return false;
        };
        self.sum_from(equals + 1).is_some_and(|value| {
            self.mentions(value.clone(), &LENGTHS)
                && !value.into_iter().any(|at| self.is_arithmetic(at))
        })
    }

    /// How the code says the board's side at `at`.
    pub(crate) fn side_at(&self, at: usize) -> Option<&'a str> {
        let mut scalars = self.scalars_at(at);
        scalars.sort_unstable();
        let measured = scalars.iter().find(|&&origin| self.is_side(origin));
        let usual = || scalars.iter().find(|&&origin| USUAL_SIDES.contains(&self.text(origin)));
        if let Some(&origin) = measured.or_else(usual) {
            return Some(self.text(origin));
        }
        let forms: [&[&str]; 4] = [
            &["self", ".", "n"],
            &["len", "(", "board", ")"],
            &["board", ".", "length"],
            &["board", ".", "size", "(", ")"],
        ];
        forms.into_iter().find_map(|form| {
            let start = (0..self.tokens.len()).find(|&start| self.reads(start, form))?;
            Some(self.quote(start..start + form.len()))
        })
    }

    /// How the code says the last square's number at `at`.
    pub(crate) fn last_square_at(&self, at: usize) -> Option<String> {
        let side = self.side_at(at)?;
        let is_square = |&origin: &usize| {
            let value = self
                .sum_from(origin + 2)
                .map_or(String::new(), |value| self.quote(value).split_whitespace().collect());
            value == format!("{side}*{side}") || value == format!("{side}**2")
        };
        let named = self.scalars_at(at).into_iter().find(is_square);
        Some(named.map_or(format!("{side} * {side}"), |origin| self.text(origin).into()))
    }
}

//! Which variables a piece of code may change, told from its tokens.
//!
//! To name a variable too many costs a line of the record. In C++ and Java, to name something that is
//! no variable costs the build, so whatever is in doubt is left out.

use crate::check::Language;
use crate::check::code::{Class, Code, Span};

const ASSIGNMENTS: [&str; 10] = ["=", "+=", "-=", "*=", "/=", "//=", "%=", "^=", "**=", ":="];
const MEMBER_OF: [&str; 2] = [".", "->"];
const SELVES: [&str; 2] = ["self", "this"];

/// How a variable is changed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Write {
    /// It is made here. In Python any assignment does so.
    Declared,
    Assigned,
    /// One of its elements or fields is assigned.
    Element,
    /// It may be changed in place, as by a method or by `+=`.
    Touched,
}

pub(super) struct Target {
    /// A name, or a field such as `self.queue`.
    pub name: Span,
    pub write: Write,
}

impl Code<'_> {
    /// The tokens of a span that are in no bracket. An opening bracket stands for its pair.
    pub(super) fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.partner(at).max(at) + 1);
        std::iter::successors(Some(span.start), next).take_while(move |&at| at < span.end)
    }

    /// The variable whose name begins here, unless it is a member of another.
    pub(super) fn variable_from(&self, at: usize) -> Option<Span> {
        if !self.is_name(at) || [".", "->", "::"].contains(&self.text_before(at)) {
            return None;
        }
        let is_field = SELVES.contains(&self.text(at)) && MEMBER_OF.contains(&self.text(at + 1));
        Some(at..at + if is_field { 3 } else { 1 }).filter(|name| name.end <= self.tokens.len())
    }

    /// What the assignments and declarations of a statement, or of a part of a `for`, write.
    pub(super) fn assigned_in(&self, span: Span) -> Vec<Target> {
        let is_python = self.language.is_python();
        let parts = if is_python { vec![span] } else { self.separated(span) };
        let declares =
            is_python || parts.first().is_some_and(|first| self.is_declaration(first.clone()));
        let mut targets = Vec::new();
        for part in parts {
            let mut start = part.start;
            for sign in self.outermost(part.clone()).take_while(|&at| !self.begins_lambda(at)) {
                if ASSIGNMENTS.contains(&self.text(sign)) {
                    let write = match self.text(sign) {
                        "=" if declares => Write::Declared,
                        "=" => Write::Assigned,
                        _ => Write::Touched,
                    };
                    targets.extend(self.pattern(start..sign, write));
                    start = sign + 1;
                }
            }
            if start == part.start && declares && self.language == Language::Cpp {
                targets.extend(self.pattern(part, Write::Declared));
            }
        }
        targets
    }

    /// Whether a type, or a word such as `let`, stands before the first name that it writes.
    pub(super) fn is_declaration(&self, span: Span) -> bool {
        let is_of_a_type = |at: usize| {
            self.is(at, Class::Word)
                || self.is(at, Class::Type)
                || ["::", ".", "&", "*"].contains(&self.text(at))
                || self.reads(at, &["[", "]"])
        };
        let head: Vec<usize> = self.outermost(span).take_while(|&at| is_of_a_type(at)).collect();
        let is_own_word = |&&at: &&usize| {
            self.is(at, Class::Word) && !["::", "."].contains(&self.text_before(at))
        };
        let words = head.iter().filter(is_own_word).count();
        let first = head.first().map_or("", |&at| self.text(at));
        ["const", "let", "var", "auto"].contains(&first)
            || words > 1 && !["delete", "new", "await"].contains(&first)
    }

    /// The variables in what stands before an `=` or an `in`, or in a list of parameters.
    pub(super) fn pattern(&self, span: Span, write: Write) -> Vec<Target> {
        let in_item = |item: Span| -> Vec<Target> {
            let is_rest =
                |at: usize| self.is(at, Class::Mark) && [":", "="].contains(&self.text(at));
            let tokens: Vec<usize> = self.outermost(item).take_while(|&at| !is_rest(at)).collect();
            let is_variable = |&at: &usize| self.text(at) != "tie" && !self.is(at + 1, Class::Type);
            let names =
                tokens.iter().copied().filter(is_variable).filter_map(|at| self.variable_from(at));
            let last = tokens.last().copied();
            let Some(name) = names.last() else {
                let brackets = last.filter(|&at| self.partner(at) > at);
                return brackets
                    .map_or(Vec::new(), |at| self.pattern(at + 1..self.partner(at), write));
            };
            let is_whole = last == Some(name.end - 1)
                || write == Write::Declared && !self.language.is_script();
            if !is_whole && self.text(name.end) == "(" {
                return Vec::new();
            }
            vec![Target { name, write: if is_whole { write } else { Write::Element } }]
        };
        self.separated(span).into_iter().flat_map(in_item).collect()
    }

    /// What calls, `++` and `cin` may change. Not all of these need be variables.
    pub(super) fn touched_in(&self, span: Span) -> Vec<Target> {
        let end = span.clone().find(|&at| self.begins_lambda(at)).unwrap_or(span.end);
        let reads_input = self.mentions(span.clone(), &["cin"]);
        let is_bare_call =
            !self.outermost(span.clone()).any(|at| ASSIGNMENTS.contains(&self.text(at)));
        let is_touched = |name: &Span| {
            let (before, after) = (self.text_before(name.start), self.text(name.end));
            let Some(whole) = self.operand_from(name.start) else { return false };
            let has_method = self
                .outermost(name.end..whole.end)
                .any(|at| self.text(at) == "." && self.text(at + 2) == "(");
            let is_argument = ["(", ",", "&"].contains(&before) && [",", ")"].contains(&after);
            after != "("
                && (has_method
                    || [before, self.text(whole.end)]
                        .iter()
                        .any(|sign| ["++", "--"].contains(sign))
                    || reads_input && before == ">>"
                    || is_argument
                        && (is_bare_call || self.text(name.start.wrapping_sub(2)) == "heappop"))
        };
        let names = (span.start..end).filter_map(|at| self.variable_from(at)).filter(is_touched);
        names.map(|name| Target { name, write: Write::Touched }).collect()
    }

    /// What follows has names of its own.
    fn begins_lambda(&self, at: usize) -> bool {
        matches!(self.text(at), "=>" | "lambda")
            || self.text(at) == "->" && self.language == Language::Java
    }
}

//! Adding calls of our own to a solution, to count its steps or to record its run.
//!
//! Nobody reads the result, so unlike an edit it need not keep its author's layout. It must stay
//! whole however many additions meet at one place, so each has a layer that says which comes first.

use std::collections::BTreeSet;

use super::{Code, Shape, Span, Splice, spliced};

/// In the order in which additions at one byte are written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    EndOfExpression,
    AfterStatement,
    ClosingBrace,
    OpeningBrace,
    StartOfBody,
    BeforeStatement,
    StartOfExpression,
    Replacement,
}

/// A text that is added is one or more statements, with no semicolon after the last.
pub(crate) struct Instrumenter<'a> {
    code: &'a Code<'a>,
    additions: Vec<(Layer, Splice)>,
    /// The statements whose bodies have been given braces.
    braced: BTreeSet<usize>,
}

impl<'a> Instrumenter<'a> {
    pub(crate) fn new(code: &'a Code<'a>) -> Self {
        Self { code, additions: Vec::new(), braced: BTreeSet::new() }
    }

    pub(crate) fn before(&mut self, id: usize, text: &str) {
        self.lead(id, Layer::BeforeStatement, text);
    }

    /// For a simple statement.
    pub(crate) fn after(&mut self, id: usize, text: &str) {
        let statement = &self.code.statements[id];
        let opening = if self.code.text_before(statement.all.end) == ";" { " " } else { "; " };
        let end = self.code.bytes(statement.all.clone()).end;
        self.insert(end, Layer::AfterStatement, format!("{opening}{text};"));
        self.brace_body_of(statement.parent);
    }

    /// It runs each time that the body of a loop or a function does.
    pub(crate) fn at_start_of_body(&mut self, id: usize, text: &str) {
        let statement = &self.code.statements[id];
        let opening = statement.head.end;
        if self.code.text(opening) == "{" && !self.code.language.is_indented() {
            let inside = self.code.bytes(opening..opening + 1).end;
            self.insert(inside, Layer::StartOfBody, format!("{text};"));
        } else if let Some(&first) = statement.body.first() {
            self.lead(first, Layer::StartOfBody, text);
        }
    }

    pub(crate) fn around(&mut self, expression: Span, opening: &str, closing: &str) {
        let bytes = self.code.bytes(expression);
        self.insert(bytes.start, Layer::StartOfExpression, opening.into());
        self.insert(bytes.end, Layer::EndOfExpression, closing.into());
    }

    /// Puts a statement that does nothing in its place.
    pub(crate) fn leave_out(&mut self, id: usize) {
        let nothing = if self.code.language.is_indented() { "pass" } else { "{}" };
        let all = self.code.statements[id].all.clone();
        self.additions.push((Layer::Replacement, self.code.replace(all, nothing)));
    }

    pub(crate) fn finish(mut self) -> String {
        self.additions.sort_by_key(|(layer, _)| *layer);
        let splices: Vec<Splice> = self.additions.into_iter().map(|(_, splice)| splice).collect();
        spliced(self.code.source, &splices)
    }

    fn lead(&mut self, id: usize, layer: Layer, text: &str) {
        let statement = &self.code.statements[id];
        let needs_own_line = self.code.language.is_indented() && self.code.starts_line(id);
        let separator = if needs_own_line { self.code.separator(id) } else { "; ".into() };
        let start = self.code.bytes(statement.all.clone()).start;
        self.insert(start, layer, format!("{text}{separator}"));
        self.brace_body_of(statement.parent);
    }

    fn brace_body_of(&mut self, id: Option<usize>) {
        let lacks_braces = |&id: &usize| self.code.statements[id].lacks_braces;
        if let Some(id) = id.filter(lacks_braces).filter(|&id| self.braced.insert(id)) {
            let statement = &self.code.statements[id];
            let body = self.code.bytes(statement.head.end..statement.all.end);
            self.insert(body.start, Layer::OpeningBrace, "{".into());
            self.insert(body.end, Layer::ClosingBrace, "}".into());
        }
    }

    fn insert(&mut self, byte: usize, layer: Layer, text: String) {
        self.additions.push((layer, Splice { bytes: byte..byte, text }));
    }
}

impl Code<'_> {
    /// Whether it is a loop, and not the `while` with which a `do` ends.
    pub(crate) fn is_loop(&self, id: usize) -> bool {
        let previous = self.siblings(id).iter().rfind(|&&other| other < id);
        let ends_a_do = previous.is_some_and(|&previous| self.keyword(previous) == "do");
        self.statements[id].shape == Shape::Loop && !ends_a_do
    }

    /// The first statement of Python that another may come before.
    pub(crate) fn after_future_imports(&self) -> Option<usize> {
        let last = self.places("from __future__").last();
        self.statements.iter().position(|each| last.is_none_or(|last| each.all.start > last))
    }

    pub(crate) fn is_recursive(&self, id: usize) -> bool {
        let statement = &self.statements[id];
        let body = statement.head.end..statement.all.end;
        let calls_itself = |name| self.mentions(body, &[self.text(name)]);
        statement.shape == Shape::Function && self.defined_name(id).is_some_and(calls_itself)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::Language;

    /// With `R` at the start of each round, and `A` after each simple statement.
    fn instrumented(source: &str, language: Language) -> String {
        let code = Code::read(source, language);
        let mut copy = Instrumenter::new(&code);
        for (id, statement) in code.statements.iter().enumerate() {
            if code.is_loop(id) {
                copy.at_start_of_body(id, "R");
            } else if statement.shape == Shape::Simple && code.keyword(id) != ";" {
                copy.after(id, "A");
            }
        }
        copy.finish()
    }

    #[test]
    fn additions_that_meet_stay_in_their_bodies() {
        for (language, source, expected) in [
            (Language::Cpp, "for(;;)if(a)b;else c;d;", "for(;;){R; if(a){b; A;}else {c; A;}}d; A;"),
            (Language::Cpp, "if(a)for(;;)b;else c;", "if(a)for(;;){R; b; A;}else {c; A;}"),
            (Language::Java, "{do{}while(a);while(b);}", "{do{R;}while(a);while(b){R; ;}}"),
            (Language::JavaScript, "while(a){\n[b]=c\n}", "while(a){R;\n[b]=c; A;\n}"),
            (Language::Python, "for a in b: c;d", "for a in b: R; c; A;d; A;"),
            (Language::Python, "while a:\n\tif b: c # d", "while a:\n\tR\n\tif b: c; A; # d"),
        ] {
            assert_eq!(instrumented(source, language), expected);
        }
    }
}

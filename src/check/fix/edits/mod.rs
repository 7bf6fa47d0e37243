//! The small edits of a source, the likeliest first.

mod additions;
mod operators;
mod pitfalls;
mod rank;
mod rows;
mod statements;
mod values;
mod visited;

use crate::check::code::{Code, Span, Splice};
pub(super) use rank::{EditKind, Focus};

pub(super) struct Edit {
    pub kind: EditKind,
    /// The lower it is, the sooner a teacher would think of this edit.
    pub cost: u32,
    pub splices: Vec<Splice>,
}

/// Past this many edits, the rest of a long program is left alone.
const MOST_EDITS: usize = 50_000;

pub(super) fn ranked(code: &Code, focus: &Focus) -> Vec<Edit> {
    let mut found = Vec::new();
    for id in code.own().filter(|&id| code.is_editable(id)) {
        let mut context = Context { code, id, edits: Vec::new() };
        context.edit_operators();
        context.edit_values();
        context.edit_statement();
        context.add_statements();
        context.add_turns();
        context.fix_visited();
        context.fix_pitfalls();
        let topics = rank::topics(code, id);
        for mut edit in context.edits {
            edit.cost += focus.cost(edit.kind, &topics);
            found.push(edit);
        }
        if found.len() > MOST_EDITS {
            break;
        }
    }
    found.sort_by_key(|edit| edit.cost);
    found
}

/// One statement, and the edits found for it.
struct Context<'a> {
    code: &'a Code<'a>,
    id: usize,
    edits: Vec<Edit>,
}

impl Context<'_> {
    fn offer(&mut self, kind: EditKind, splices: impl Into<Vec<Splice>>) {
        self.offer_after(0, kind, splices);
    }

    /// An edit that is less likely, by `place`, than the first of its kind.
    fn offer_after(&mut self, place: usize, kind: EditKind, splices: impl Into<Vec<Splice>>) {
        self.edits.push(Edit { kind, cost: place as u32, splices: splices.into() });
    }

    fn rewrite(&mut self, kind: EditKind, span: Span, text: impl Into<String>) {
        self.offer(kind, [self.code.replace(span, text)]);
    }

    /// The tokens that may change: those outside its body, but not a function's signature.
    fn tokens(&self) -> Vec<usize> {
        match self.code.defined_name(self.id) {
            Some(_) => Vec::new(),
            None => self.code.own_tokens(self.id).collect(),
        }
    }
}

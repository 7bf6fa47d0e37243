//! The small edits of a source, the likeliest first.
//!
//! Start with [`ranked`], here, and `rank`, which orders the edits. Each other file offers the edits
//! of one part of a statement, or for one family of faults.

mod additions;
mod directions;
mod numbers;
mod operators;
mod pitfalls;
mod rank;
mod rows;
mod statements;
mod sums;
mod variables;
mod visited;

use super::idioms::{Idioms, Quirk};
use crate::check::code::{Class, Code, Span, Splice};
pub(super) use rank::{EditKind, Focus, Rank};

pub(super) struct Edit {
    pub kind: EditKind,
    /// The lower it is, the sooner a teacher would think of this edit.
    pub cost: u32,
    pub splices: Vec<Splice>,
}

/// Past this many edits, the rest of a long program is left alone.
const MOST_EDITS: usize = 50_000;
/// The most other variables that are tried in one place, the nearest first.
const MOST_RIVALS: usize = 14;

pub(super) fn ranked(code: &Code, focus: &Focus) -> Vec<Edit> {
    let mut found = Vec::new();
    for id in code.own().filter(|&id| code.is_editable(id)) {
        let mut context = Context { code, idioms: code.language.idioms(), id, edits: Vec::new() };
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
    idioms: &'static Idioms,
    id: usize,
    edits: Vec<Edit>,
}

impl Context<'_> {
    fn edit_values(&mut self) {
        let code = self.code;
        for at in self.tokens() {
            if code.is(at, Class::Number) {
                self.edit_number(at);
            } else if code.is_use(at) {
                self.edit_variable(at);
            }
            if let Some(sum) = code.whole_sum_from(at) {
                self.exchange_with_next(sum.clone());
                self.name_the_sum(&sum);
                self.edit_sum(sum);
            }
            self.edit_parity(at);
            self.edit_order(at);
            self.edit_length(at);
            self.edit_first_direction(at);
            self.edit_faces(at);
        }
    }

    fn offer(&mut self, kind: EditKind, splices: impl Into<Vec<Splice>>) {
        self.offer_at(Rank::FIRST, kind, splices);
    }

    fn offer_at(&mut self, rank: Rank, kind: EditKind, splices: impl Into<Vec<Splice>>) {
        self.edits.push(Edit { kind, cost: rank.cost(), splices: splices.into() });
    }

    fn rewrite_at(&mut self, rank: Rank, kind: EditKind, span: Span, text: impl Into<String>) {
        self.offer_at(rank, kind, [self.code.replace(span, text)]);
    }

    fn rewrite(&mut self, kind: EditKind, span: Span, text: impl Into<String>) {
        self.rewrite_at(Rank::FIRST, kind, span, text);
    }

    /// The tokens that may change: those outside its body, but not a function's signature.
    fn tokens(&self) -> Vec<usize> {
        match self.code.defined_name(self.id) {
            Some(_) => Vec::new(),
            None => self.code.own_tokens(self.id).collect(),
        }
    }
}

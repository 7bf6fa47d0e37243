//! Statements that are dropped, moved, or put under another's `else`.

use super::{Context, EditKind, Rank};
use crate::check::code::Shape;

/// A statement is moved past at most this many others.
const FURTHEST_MOVE: usize = 5;

impl Context<'_> {
    pub(super) fn edit_statement(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let last = code.last_branch(self.id);
        let touches_outside = (self.id..=last).any(|id| code.holds_outside_call(id));
        if matches!(statement.shape, Shape::Function | Shape::Class) || touches_outside {
            return;
        }
        let has_company =
            code.siblings(self.id).iter().any(|&other| other < self.id || other > last);
        if has_company && !self.declares_for_others() {
            self.remove(last);
            if matches!(statement.shape, Shape::Simple | Shape::If) {
                self.shift(last);
            }
        }
        if statement.shape == Shape::If {
            self.unwrap(last);
            self.exclude_what_follows();
            self.narrow_the_alternative();
        }
    }

    /// Whether it brings in a variable that is used outside it.
    fn declares_for_others(&self) -> bool {
        let code = self.code;
        let all = &code.statements[self.id].all;
        let mut origins = all.clone().filter(|&at| code.origin(at) == Some(at));
        origins.any(|origin| code.mentions_of(origin).any(|at| !all.contains(&at)))
    }

    fn remove(&mut self, last: usize) {
        let code = self.code;
        let statement = &code.statements[self.id];
        // An `else` may share its line with the brace before it.
        let removal = match statement.shape == Shape::Else && !code.starts_line(self.id) {
            true => code.cut_trailing(statement.all.start..code.statements[last].all.end),
            false => code.remove(self.id, last),
        };
        self.offer(EditKind::Removal, [removal]);
    }

    /// Keeps one branch of an `if`, with no test.
    fn unwrap(&mut self, last: usize) {
        let code = self.code;
        let whole = code.statements[self.id].all.start..code.statements[last].all.end;
        for branch in [self.id, last] {
            if let [first, ..] = code.statements[branch].body[..] {
                let end = code.statements[branch].body.last().copied().unwrap_or(first);
                self.rewrite(EditKind::Unwrap, whole.clone(), code.reindented(first, end, self.id));
            }
        }
    }

    /// Moves it past its neighbours, out of its block, or into a neighbour's.
    fn shift(&mut self, last: usize) {
        let code = self.code;
        let siblings = code.siblings(self.id);
        let is_whole = move |&other: &usize| code.alternative(other).is_none();
        let is_start = move |&other: &usize| code.statements[other].shape != Shape::Else;
        let id = self.id;
        let earlier = siblings.iter().rev().copied().filter(|&other| other < id);
        let later = siblings.iter().copied().filter(|&other| other > last);
        for (place, other) in earlier.clone().filter(is_start).take(FURTHEST_MOVE).enumerate() {
            self.move_beside(last, other, Side::Before, Rank::nth(place));
        }
        for (place, other) in later.clone().filter(is_whole).take(FURTHEST_MOVE).enumerate() {
            self.move_beside(last, other, Side::After, Rank::nth(place));
        }
        if let Some(parent) = code.statements[self.id].parent.filter(|&parent| self.is_flow(parent))
        {
            self.move_beside(last, code.last_branch(parent), Side::After, Rank::FIRST);
            if is_start(&parent) {
                self.move_beside(last, parent, Side::Before, Rank::LIKELY);
            }
        }
        for neighbour in earlier
            .take(1)
            .chain(later.take(1))
            .filter(|&other| self.is_flow(other))
            .collect::<Vec<_>>()
        {
            if let [first, ..] = code.statements[neighbour].body[..] {
                let end = code.statements[neighbour].body.last().copied().unwrap_or(first);
                self.move_beside(last, end, Side::After, Rank::LIKELY);
                self.move_beside(last, first, Side::Before, Rank::POSSIBLE);
            }
        }
    }

    fn is_flow(&self, id: usize) -> bool {
        let is_flow =
            matches!(self.code.statements[id].shape, Shape::If | Shape::Else | Shape::Loop);
        is_flow && self.code.is_editable(id)
    }

    fn move_beside(&mut self, last: usize, other: usize, side: Side, rank: Rank) {
        let code = self.code;
        let target = &code.statements[other];
        let moved = code.statements[self.id].all.start..code.statements[last].all.end;
        let arrival = if side == Side::Before { target.all.start } else { target.all.end - 1 };
        let is_known_there = |at: usize| {
            code.origin(at).is_none_or(|origin| {
                moved.contains(&origin) || code.is_known_beside(origin, other, arrival)
            })
        };
        let leaves = matches!(code.keyword(self.id), "return" | "break" | "continue");
        let follows_leaving =
            side == Side::After && matches!(code.keyword(other), "return" | "break" | "continue");
        if !moved.clone().all(is_known_there) || leaves && side == Side::Before || follows_leaving {
            return;
        }
        let text = code.reindented(self.id, last, other);
        let mut splices = match side {
            Side::Before => code.insert_before(other, &text),
            Side::After => code.insert_after(other, &text),
        };
        splices.push(code.remove(self.id, last));
        self.offer_at(rank, EditKind::Move, splices);
    }

    /// After `if it jumps and is new`, the `else` must be for squares that do not jump.
    fn narrow_the_alternative(&mut self) {
        let code = self.code;
        let (Some(condition), Some(other)) = (code.condition(self.id), code.alternative(self.id))
        else {
            return;
        };
        let Some(cell) = code.operand_from(condition.start) else { return };
        if !matches!(code.text(cell.end), "!=" | "!==" | ">")
            || !code.mentions(condition, &["and", "&&"])
        {
            return;
        }
        let is_plain = format!("{} {} -1", code.quote(cell), self.idioms.equals);
        let start = code.statements[other].all.start;
        let (at, text) = match code.condition(other) {
            Some(test) => {
                let and = self.idioms.and;
                (test.start, format!("{is_plain} {and} {}", code.text(test.start)))
            }
            None => (start, (self.idioms.else_when)([&is_plain])),
        };
        self.rewrite(EditKind::JumpTest, at..at + 1, text);
    }

    /// After a roll's jump is dealt with, the plain case must not run as well.
    fn exclude_what_follows(&mut self) {
        let code = self.code;
        let Some(next) = code.next_sibling(self.id) else { return };
        let start = code.statements[next].all.start;
        if code.statements[next].shape == Shape::If {
            self.rewrite(EditKind::Keyword, start..start + 1, self.idioms.else_if);
        }
        let is_in_loop = code.enclosing(self.id, Shape::Loop).is_some();
        let Some(&end) = code.statements[self.id].body.last() else { return };
        if is_in_loop && !matches!(code.keyword(end), "return" | "break" | "continue") {
            self.offer(EditKind::Move, code.insert_after(end, &code.as_statement("continue")));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Before,
    After,
}

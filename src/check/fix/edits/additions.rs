//! Lines that are often left out: the answer -1, the stop at the last square, a count, a flag.

use super::{Context, EditKind, Quirk, Rank};
use crate::check::code::{Class, Shape};

/// Words of which a stand-in for infinity is made.
const INFINITIES: [&str; 9] = [
    "inf",
    "INF",
    "Infinity",
    "INT_MAX",
    "MAX_VALUE",
    "maxsize",
    "float",
    "MAX_SAFE_INTEGER",
    "1e9",
];

impl Context<'_> {
    pub(super) fn add_statements(&mut self) {
        let code = self.code;
        match code.statements[self.id].shape {
            Shape::Function => self.return_at_the_end(),
            Shape::Loop => {
                self.count_rounds();
                self.go_to_the_next_level();
                self.stop_in_loop();
            }
            Shape::Simple if code.keyword(self.id) == "return" => self.return_no_way(),
            Shape::Simple => {
                self.stop_after_roll();
                self.take_from_queue();
            }
            Shape::If => self.raise_flag(),
            _ => {}
        }
    }

    fn return_at_the_end(&mut self) {
        let code = self.code;
        let Some(&last) = code.statements[self.id].body.last() else { return };
        if code.keyword(last) != "return" {
            self.offer(EditKind::NoWay, code.insert_after(last, &code.as_statement("return -1")));
        }
    }

    fn return_no_way(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let value = code.rest_of(self.id, start);
        let is_last = code.next_sibling(self.id).is_none()
            && code.statements[self.id].parent == code.enclosing(self.id, Shape::Function);
        let rank = if is_last { Rank::FIRST } else { Rank::MISPLACED };
        self.rewrite_at(rank, EditKind::NoWay, start..value.end, "return -1");
        if code.enclosing(self.id, Shape::Loop).is_some() {
            for word in ["continue", "break"] {
                self.rewrite(EditKind::Keyword, start..value.end, word);
            }
        }
        if !is_last
            || code.sum_from(value.start) != Some(value.clone())
            || code.text(value.start) == "-"
        {
            return;
        }
        let answer = code.quote(value.clone());
        let is_infinite = |&at: &usize| {
            INFINITIES.contains(&code.text(at))
                || code.is(at, Class::Number) && code.text(at).len() > 2
        };
        let places = code.own().flat_map(|id| code.own_tokens(id)).filter(is_infinite);
        let infinities = places.filter_map(|at| {
            let start = if code.text_before(at) == "." { at.checked_sub(2)? } else { at };
            Some(format!("{answer} < {}", code.quote(code.sum_from(start)?)))
        });
        let others = [format!("{answer} > 0")]
            .into_iter()
            .chain(code.last_square_at(start).map(|last| format!("{answer} < {last}")));
        for test in infinities.take(4).chain(others) {
            if let Some(choice) = self.idioms.choice(&test, answer, "-1") {
                self.rewrite_at(Rank::LIKELY, EditKind::NoWay, value.clone(), choice);
            }
        }
    }

    /// The variable that a simple statement sets.
    fn assigned(&self) -> Option<usize> {
        let equals = self.code.assignment(self.id)?;
        Some(equals - 1).filter(|&at| self.code.is_scalar(at))
    }

    /// The tests that stop a roll past the end, for squares that count from 1 and from 0.
    fn guards(&self, square: &str, at: usize) -> Vec<String> {
        let (code, when) = (self.code, self.idioms.when);
        let Some(last) = code.last_square_at(at) else { return Vec::new() };
        let forms = [[">", "break"], [">=", "break"], [">", "continue"], [">=", "continue"]];
        let guard = |[sign, word]: [&str; 2]| {
            when([&format!("{square} {sign} {last}"), &code.as_statement(word)])
        };
        forms.map(guard).into()
    }

    fn stop_after_roll(&mut self) {
        let code = self.code;
        let Some(square) = self.assigned() else { return };
        let is_roll = code.mentions(code.rest_of(self.id, square), &["+"]);
        if is_roll && code.enclosing(self.id, Shape::Loop).is_some() {
            for guard in self.guards(code.text(square), square) {
                self.offer(EditKind::Guard, code.insert_after(self.id, &guard));
            }
        }
    }

    fn stop_in_loop(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let Some(&first) = statement.body.first() else { return };
        let Some(counter) = statement.head.clone().find(|&at| code.origin(at) == Some(at)) else {
            return;
        };
        if !code.mentions(statement.head.clone(), &["6", "7"]) {
            return;
        }
        let mut squares = vec![code.text(counter).to_owned()];
        let sums = code
            .mentions_of(counter)
            .filter(|&at| at > statement.head.end && code.text(at - 1) == "+");
        squares.extend(
            sums.take(1).filter_map(|at| {
                Some(code.quote(code.operand_until(at - 1)?.start..at + 1).into())
            }),
        );
        for square in squares {
            for guard in self.guards(&square, counter) {
                self.offer_at(Rank::LIKELY, EditKind::Guard, code.insert_before(first, &guard));
            }
        }
        self.test_for_the_goal();
    }

    /// Before the rolls, a test for the last square that was left out.
    fn test_for_the_goal(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let Some(last) = code.last_square_at(start) else { return };
        let Some(function) = code.enclosing(self.id, Shape::Function) else { return };
        let returns = code.statements[function].all.clone().filter(|&at| code.text(at) == "return");
        let in_loop = |at: usize| code.holder(at).and_then(|id| code.enclosing(id, Shape::Loop));
        if returns.into_iter().any(|at| in_loop(at).is_some()) {
            return;
        }
        let near: Vec<&str> =
            code.scalars_at(start).into_iter().take(4).map(|at| code.text(at)).collect();
        for (square, moves) in
            near.iter().flat_map(|square| near.iter().map(move |moves| (square, moves)))
        {
            for goal in [last.clone(), format!("{last} - 1")] {
                let test = format!("{square} {} {goal}", self.idioms.equals);
                let line =
                    (self.idioms.when)([&test, &code.as_statement(&format!("return {moves}"))]);
                self.offer(EditKind::Addition, code.insert_before(self.id, &line));
            }
        }
    }

    /// A loop that repeats while something changes, and a change that does not say so.
    fn raise_flag(&mut self) {
        let code = self.code;
        let Some(&last) = code.statements[self.id].body.last() else { return };
        let truth = self.idioms.truth;
        let loops = code.lineage(self.id).filter(|&id| code.statements[id].shape == Shape::Loop);
        for condition in loops.filter_map(|id| code.condition(id)) {
            let flag = condition.start;
            if condition.len() == 1 && code.is_scalar(flag) {
                let line = code.as_statement(&format!("{} = {truth}", code.text(flag)));
                self.offer(EditKind::Addition, code.insert_after(last, &line));
            }
        }
    }

    /// A count or a direction that is set before a loop, and never changes.
    fn count_rounds(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let (Some(&first), Some(&last)) = (statement.body.first(), statement.body.last()) else {
            return;
        };
        for origin in code.scalars_at(statement.all.start) {
            let changes = |at: usize| {
                at != origin && matches!(code.text(at + 1), "=" | "+=" | "-=" | "++" | "--" | "^=")
                    || matches!(code.text_before(at), "++" | "--")
            };
            let Some(value) = code.first_value(origin) else { continue };
            if code.mentions_of(origin).any(changes) {
                continue;
            }
            let name = code.text(origin);
            let change = match code.text(value.start) {
                "0" | "1" => format!("{name}{}", self.idioms.increment),
                "true" | "false" | "True" | "False" => {
                    format!("{name} = {}{name}", self.idioms.not)
                }
                _ => continue,
            };
            let change = code.as_statement(&change);
            self.offer(EditKind::Addition, code.insert_after(last, &change));
            self.offer_at(Rank::LIKELY, EditKind::Addition, code.insert_before(first, &change));
        }
    }

    /// A loop that gathers the next level's squares, and goes round with the old ones again.
    fn go_to_the_next_level(&mut self) {
        let code = self.code;
        let body = &code.statements[self.id].body;
        let level =
            code.condition(self.id).and_then(|mut it| it.find(|&at| code.is_collection(at)));
        let (Some(level), Some(&last)) = (level, body.last()) else { return };
        let is_new = |&at: &usize| code.origin(at) == Some(at) && code.is_collection(at);
        let simple = body.iter().filter(|&&id| code.statements[id].shape == Shape::Simple);
        for next in simple.flat_map(|&id| code.own_tokens(id)).filter(is_new) {
            let line = code.as_statement(&format!("{} = {}", code.text(level), code.text(next)));
            self.offer(EditKind::Addition, code.insert_after(last, &line));
        }
    }

    /// In C++, looking at the front of a queue does not take it.
    fn take_from_queue(&mut self) {
        let code = self.code;
        let looks = |&at: &usize| {
            self.idioms.has(Quirk::FrontOnlyLooks) && code.reads(at + 1, &[".", "front"])
        };
        if let Some(queue) = code.own_tokens(self.id).find(looks) {
            for method in ["pop", "pop_front"] {
                let line = format!("{}.{method}();", code.text(queue));
                self.offer(EditKind::Addition, code.insert_after(self.id, &line));
            }
        }
    }
}

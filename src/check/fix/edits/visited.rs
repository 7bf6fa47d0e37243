//! A visited set that is tested and not marked, marked and not tested, or not there at all.

use super::{Context, EditKind, Idioms, Quirk, Rank};
use crate::check::code::{COMPARISONS, Shape, Span};

const MEMBERSHIP: [&str; 6] = ["has", "contains", "count", "find", "Contains", "includes"];
const PUSHES: [&str; 9] = [
    "append",
    "push",
    "offer",
    "add",
    "push_back",
    "emplace",
    "emplace_back",
    "addLast",
    "enqueue",
];
/// The most variables that are tried as the square, or as the count of moves.
const MOST_GUESSES: usize = 5;
/// The ranks from one way to mark a square to the next, so that other edits come between them.
const BETWEEN_MARKS: usize = 3;

impl Context<'_> {
    pub(super) fn fix_visited(&mut self) {
        match self.code.statements[self.id].shape {
            Shape::If | Shape::Else => self.mark_what_is_tested(),
            Shape::Simple => {
                self.mark_only_one();
                self.test_what_is_marked();
                self.test_before_queueing();
            }
            _ => {}
        }
    }

    /// Python's `seen.update([landed, rested])` marks two squares, where one is right.
    fn mark_only_one(&mut self) {
        let code = self.code;
        let Some(update) = code.own_tokens(self.id).find(|&at| code.reads(at, &["update", "("]))
        else {
            return;
        };
        let call = update..code.partner(update + 1) + 1;
        for square in call.clone().rev().filter(|&at| code.is_scalar(at)) {
            self.rewrite(EditKind::Clause, call.clone(), format!("add({})", code.text(square)));
        }
    }

    /// A set that is filled, and never asked.
    fn test_what_is_marked(&mut self) {
        let code = self.code;
        let set = code.statements[self.id].all.start;
        let is_asked = |at: usize| {
            let condition = code.holder(at).and_then(|id| code.condition(id));
            condition.is_some_and(|condition| condition.contains(&at))
        };
        if !code.is_collection(set) || code.mentions_of(set).any(is_asked) {
            return;
        }
        let test = match code.assignment(self.id) {
            Some(equals) if matches!(code.text(equals + 1), "true" | "True" | "1") => {
                code.quote(set..equals).to_owned()
            }
            None if matches!(code.text(set + 2), "add" | "insert") => {
                let square = code.quote(set + 4..code.partner(set + 3));
                (self.idioms.contains)([code.text(set), square])
            }
            _ => return,
        };
        if code.enclosing(self.id, Shape::Loop).is_some() {
            let skip = (self.idioms.when)([&test, &code.as_statement("continue")]);
            self.offer(EditKind::Mark, code.insert_before(self.id, &skip));
        }
    }

    fn mark_what_is_tested(&mut self) {
        let code = self.code;
        let Some(condition) = code.condition(self.id) else { return };
        let Some(&first) = code.statements[self.id].body.first() else { return };
        let marks: Vec<String> = condition.flat_map(|at| self.marks(at)).collect();
        for (place, mark) in marks.iter().enumerate() {
            let mark = code.as_statement(mark);
            let splices = match code.keyword(first) {
                "continue" | "return" if code.alternative(self.id).is_none() => {
                    code.insert_after(self.id, &mark)
                }
                "continue" | "break" | "return" => continue,
                _ => code.insert_before(first, &mark),
            };
            // Unless a square is queued here, this is probably no test of the visited set.
            let queues = code.keyword(first) == "continue"
                || code.mentions(code.statements[self.id].all.clone(), &PUSHES);
            let rank = if queues { Rank::FIRST } else { Rank::LAST_RESORT };
            self.offer_at(rank + Rank::nth(BETWEEN_MARKS * place), EditKind::Mark, splices);
        }
    }

    /// If the collection at `at` is asked about a square, the ways to record that square in it.
    fn marks(&self, at: usize) -> Vec<String> {
        let code = self.code;
        if !code.is_collection(at) || code.text(at) == "board" {
            return Vec::new();
        }
        let set = code.text(at);
        let square = if code.text_before(at) == "in" {
            code.operand_until(at - 1 - usize::from(code.text(at - 2) == "not"))
        } else if code.text(at + 1) == "." && MEMBERSHIP.contains(&code.text(at + 2)) {
            Some(at + 4..code.partner(at + 3))
        } else if code.text(at + 1) == "["
            && let Some(entry) = code.operand_from(at)
        {
            return self.entries(code.quote(entry.clone()), Some(entry));
        } else {
            None
        };
        let Some(square) =
            square.filter(|square| !square.is_empty()).map(|square| code.quote(square))
        else {
            return Vec::new();
        };
        let mut marks = vec![format!("{set}.{}({square})", self.idioms.add)];
        if self.idioms.has(Quirk::InAsksAnyCollection) {
            marks.push(format!("{set}.append({square})"));
            marks.extend(self.entries(&format!("{set}[{square}]"), None));
        }
        marks
    }

    /// The values that an entry of a table of flags, or of distances, may be given.
    fn entries(&self, entry: &str, tested: Option<Span>) -> Vec<String> {
        let code = self.code;
        let is_distance = tested.is_none_or(|tested| {
            [code.text_before(tested.start), code.text(tested.end)]
                .iter()
                .any(|text| COMPARISONS.contains(text))
        });
        let mut values = vec![self.idioms.truth.to_owned(), "1".into()];
        if is_distance {
            let table = entry.split('[').next().unwrap_or(entry);
            let near = code.scalars_at(code.statements[self.id].all.start);
            for name in near.into_iter().take(2 * MOST_GUESSES).map(|origin| code.text(origin)) {
                values.extend([format!("{table}[{name}] + 1"), format!("{name} + 1")]);
            }
            // A recursive search compares the entry with its own count of moves.
            let condition = code.condition(self.id).unwrap_or_default();
            let compared = condition.filter(|&at| code.is_scalar(at)).map(|at| code.text(at));
            values.extend(compared.filter(|name| !entry.contains(name)).map(String::from));
            values.rotate_left(2);
        }
        values.iter().map(|value| format!("{entry} = {value}")).collect()
    }

    /// Where a square is queued with no test, skips those in a set: one that exists, or a new one.
    fn test_before_queueing(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let start = statement.all.start;
        let is_queued = code.text(start + 1) == "." && PUSHES.contains(&code.text(start + 2));
        let loops =
            code.lineage(self.id).take_while(|&id| code.statements[id].shape != Shape::Function);
        let outermost = loops.filter(|&id| code.statements[id].shape == Shape::Loop).last();
        let Some(outermost) = outermost.filter(|_| is_queued) else { return };
        let Some(square) = statement.all.clone().skip(3).find(|&at| code.is_scalar(at)) else {
            return;
        };
        let square = code.text(square);
        let &Idioms { when, contains, add, new_set, .. } = self.idioms;
        let skip = |test: &str| when([test, &code.as_statement("continue")]);
        // The line before may be the mark, which has to follow the test.
        let previous = code.siblings(self.id).iter().copied().rfind(|&other| other < self.id);
        for set in code
            .variables_at(start)
            .into_iter()
            .filter(|&set| code.is_collection(set))
            .take(MOST_GUESSES)
        {
            let set = code.text(set);
            let marking = previous.filter(|&previous| code.keyword(previous) == set);
            let is_marked = code
                .siblings(self.id)
                .iter()
                .any(|&other| other != self.id && code.keyword(other) == set);
            for test in
                [format!("{set}[{square}]"), contains([set, square])].iter().filter(|_| is_marked)
            {
                self.offer(
                    EditKind::Addition,
                    code.insert_before(marking.unwrap_or(self.id), &skip(test)),
                );
            }
        }
        let Some(set) = code.unused_name(&["visited", "seen", "queued"]) else { return };
        let Some(declaration) = new_set.map(|new_set| new_set([set])) else { return };
        let mark = code.as_statement(&format!("{set}.{add}({square})"));
        let lines = [skip(&contains([set, square])), mark].join(&code.separator(self.id));
        let mut splices = code.insert_before(outermost, &code.as_statement(&declaration));
        splices.extend(code.insert_before(self.id, &lines));
        // It is a last resort: where a set exists, that is the one to fix.
        self.offer_at(Rank::LAST_RESORT, EditKind::Addition, splices);
    }
}

//! One operator, keyword or method for another.

use super::{Context, EditKind, Quirk, Rank};
use crate::check::code::{COMPARISONS, Class, Shape};

/// A token, what may take its place, and the kind of that edit.
const SUBSTITUTES: [(&str, &str, EditKind); 47] = [
    ("<", "<=", EditKind::Bound),
    ("<=", "<", EditKind::Bound),
    (">", ">=", EditKind::Bound),
    (">=", ">", EditKind::Bound),
    ("..", "..= ...", EditKind::Bound),
    ("..=", "..", EditKind::Bound),
    ("...", "..", EditKind::Bound),
    ("==", "!=", EditKind::Negation),
    ("!=", "==", EditKind::Negation),
    ("===", "!==", EditKind::Negation),
    ("!==", "===", EditKind::Negation),
    ("true", "false", EditKind::Negation),
    ("false", "true", EditKind::Negation),
    ("True", "False", EditKind::Negation),
    ("False", "True", EditKind::Negation),
    ("&&", "||", EditKind::Keyword),
    ("||", "&&", EditKind::Keyword),
    ("and", "or", EditKind::Keyword),
    ("or", "and", EditKind::Keyword),
    ("break", "continue", EditKind::Keyword),
    ("continue", "break", EditKind::Keyword),
    ("min", "max", EditKind::Keyword),
    ("max", "min", EditKind::Keyword),
    ("floor", "ceil", EditKind::Keyword),
    ("ceil", "floor", EditKind::Keyword),
    ("round", "floor", EditKind::Keyword),
    ("append", "extend", EditKind::Operator),
    ("extend", "append", EditKind::Operator),
    ("++", "--", EditKind::Operator),
    ("--", "++", EditKind::Operator),
    ("+=", "-= =", EditKind::Operator),
    ("-=", "+=", EditKind::Operator),
    ("pop", "popleft shift poll pollLast", EditKind::QueueEnd),
    ("pollLast", "pollFirst", EditKind::QueueEnd),
    ("pollFirst", "pollLast", EditKind::QueueEnd),
    ("removeLast", "removeFirst", EditKind::QueueEnd),
    ("popBack", "popFront", EditKind::QueueEnd),
    ("pop_back", "pop_front", EditKind::QueueEnd),
    ("back", "front", EditKind::QueueEnd),
    ("appendleft", "append", EditKind::QueueEnd),
    ("unshift", "push", EditKind::QueueEnd),
    ("push", "offer", EditKind::QueueEnd),
    ("addFirst", "addLast", EditKind::QueueEnd),
    ("offerFirst", "offerLast", EditKind::QueueEnd),
    ("push_front", "push_back", EditKind::QueueEnd),
    ("pushFront", "pushBack", EditKind::QueueEnd),
    ("peek", "poll", EditKind::QueueEnd),
];

/// Words that must change together, throughout, to turn a stack into a queue.
const STACK_TO_QUEUE: [&[[&str; 2]]; 4] = [
    &[["stack", "queue"], ["top", "front"]],
    &[["back", "front"], ["pop_back", "pop_front"]],
    &[["Stack", "LinkedList"], ["push", "offer"], ["pop", "poll"]],
    &[["priority_queue", "queue"], ["top", "front"]],
];

impl Context<'_> {
    pub(super) fn edit_operators(&mut self) {
        let code = self.code;
        for at in self.tokens().into_iter().filter(|&at| !code.is(at, Class::Type)) {
            let text = code.text(at);
            for (_, others, kind) in SUBSTITUTES.iter().filter(|(known, ..)| *known == text) {
                // `% 2 == 0` is a better opposite of `% 2 == 1` than `% 2 != 1` is.
                let is_parity = code.reads(at.saturating_sub(2), &["%", "2"])
                    && matches!(code.text(at + 1), "0" | "1");
                self.substitute(at, others, if is_parity { EditKind::Operator } else { *kind });
            }
            if COMPARISONS.contains(&text) {
                self.edit_comparison(at);
            } else if code.is_arithmetic(at) {
                self.edit_arithmetic(at);
            } else if code.is_connective(at) {
                self.offer(EditKind::Clause, [code.cut_trailing(at..code.clause_after(at).end)]);
                self.offer(
                    EditKind::Clause,
                    [code.cut_leading(code.clause_before(at).start..at + 1)],
                );
            } else if matches!(text, "!" | "not") {
                self.offer(EditKind::Negation, [code.cut_leading(at..at + 1)]);
            } else if text == "in"
                && code.text_before(at) != "not"
                && code.keyword(self.id) != "for"
            {
                self.rewrite(EditKind::Negation, at..at + 1, "not in");
            } else if text == "=" && code.is_scalar(at.wrapping_sub(1)) && code.is_use(at - 1) {
                self.substitute(at, "+=", EditKind::Operator);
                self.toggle(at);
            }
            self.edit_queue(at);
        }
        self.edit_test();
    }

    fn substitute(&mut self, at: usize, others: &str, kind: EditKind) {
        for other in others.split(' ').filter(|other| self.idioms.has_token(other)) {
            self.rewrite(kind, at..at + 1, other);
        }
    }

    /// A row's direction is set, where it should be turned.
    fn toggle(&mut self, equals: usize) {
        let code = self.code;
        let (flag, value) = (code.text_before(equals), code.rest_of(self.id, equals));
        if [flag, "true", "false", "True", "False"].contains(&code.quote(value.clone())) {
            self.rewrite(EditKind::Negation, value, format!("{}{flag}", self.idioms.not));
        }
    }

    fn edit_comparison(&mut self, at: usize) {
        let code = self.code;
        let [equals, differs] = [self.idioms.equals, self.idioms.differs];
        let others = match code.text(at) {
            "<" | "<=" => format!("> >= {equals} {differs}"),
            ">" | ">=" => format!("< <= {equals} {differs}"),
            "==" | "===" => ">= > <= <".into(),
            _ => "> < <=".into(),
        };
        self.substitute(at, &others, EditKind::Operator);
        // A cell is compared with its own square, where it should be with -1.
        let Some(right) = code.sum_from(at + 1) else { return };
        let Some(left) = code.operand_until(at) else { return };
        if matches!(code.text(at), ">" | ">=" | "<" | "<=")
            && code.statements[self.id].shape != Shape::Loop
        {
            self.rewrite(EditKind::JumpTest, at..right.end, format!("{differs} -1"));
            self.rewrite_at(
                Rank::LIKELY,
                EditKind::JumpTest,
                at..right.end,
                format!("{equals} -1"),
            );
            if code.text_before(right.end) == "]" {
                let test = format!("{} {differs} -1", code.quote(right.clone()));
                self.rewrite(EditKind::JumpTest, left.start..right.end, test);
            }
        }
    }

    fn edit_arithmetic(&mut self, at: usize) {
        let code = self.code;
        let others = match code.text(at) {
            "+" => "- *",
            "-" => "+",
            "*" => "+ **",
            "%" => self.idioms.quotient,
            "/" => "// %",
            "//" => "%",
            _ => "*",
        };
        self.substitute(at, others, EditKind::Operator);
        let (Some(left), Some(right)) = (code.operand_until(at), code.operand_from(at + 1)) else {
            return;
        };
        let kind =
            if code.quote(right.clone()) == "1" { EditKind::DropOne } else { EditKind::Constant };
        self.offer(
            kind,
            self.without_idle_brackets(left.start..right.end, code.quote(left.clone())),
        );
        if code.quote(left.clone()) == "1" && code.text(at) == "+" {
            self.offer(EditKind::DropOne, [code.cut_leading(left.start..at + 1)]);
        }
        if code.text(at) == "/" && self.idioms.has(Quirk::DivisionNeedsFloor) {
            let both = left.start..right.end;
            self.rewrite(
                EditKind::Operator,
                both.clone(),
                format!("Math.floor({})", code.quote(both)),
            );
        }
        if matches!(code.text(at), "-" | "/" | "//" | "%") {
            self.exchange(left, right);
        }
    }

    fn edit_queue(&mut self, at: usize) {
        let code = self.code;
        if code.reads(at, &["pop", "(", ")"])
            && let Some((call, rank)) = self.idioms.take_first
        {
            self.rewrite_at(rank, EditKind::QueueEnd, at..at + 3, call);
        } else if code.reads(at, &["pop", "(", "-", "1", ")"]) {
            self.rewrite(EditKind::QueueEnd, at + 2..at + 4, "0");
        } else if code.reads(at, &["insert", "(", "0", ","]) {
            self.offer(
                EditKind::QueueEnd,
                [code.replace_token(at, "append"), code.cut_leading(at + 2..at + 4)],
            );
        }
        let Some(function) = code.enclosing(self.id, Shape::Function) else { return };
        for renames in STACK_TO_QUEUE.iter().filter(|renames| renames[0][0] == code.text(at)) {
            let renamed = |token: usize| {
                let [_, new] = renames.iter().find(|[old, _]| *old == code.text(token))?;
                code.origin(token).is_none().then(|| code.replace_token(token, *new))
            };
            let splices: Vec<_> =
                code.statements[function].all.clone().filter_map(renamed).collect();
            self.offer_at(Rank::LIKELY, EditKind::QueueEnd, splices);
        }
    }

    /// A loop for a test, and the opposite of a test that has no operator.
    fn edit_test(&mut self) {
        let code = self.code;
        let Some(condition) = code.condition(self.id) else { return };
        let start = code.statements[self.id].all.start;
        match code.keyword(self.id) {
            "while" => self.rewrite(EditKind::Keyword, start..start + 1, "if"),
            "if" if code.alternative(self.id).is_none() => {
                self.substitute(start, "while", EditKind::Operator)
            }
            "elif" => self.rewrite(EditKind::Keyword, start..start + 1, "if"),
            "else" => self.offer(EditKind::Keyword, [code.cut_leading(start..start + 1)]),
            _ => {}
        }
        let clauses =
            condition.clone().filter(|&at| at == condition.start || code.is_connective(at - 1));
        for operand in clauses.filter_map(|at| code.operand_from(at)) {
            if operand.end == condition.end || code.is_connective(operand.end) {
                let negated = format!("{}{}", self.idioms.not, code.quote(operand.clone()));
                self.rewrite(EditKind::Negation, operand, negated);
            }
        }
    }
}

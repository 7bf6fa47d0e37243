//! Where operands, sums and conditions begin and end.

use super::{Class, Code, Shape, Span};

pub(crate) const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const ARITHMETIC: [&str; 7] = ["+", "-", "*", "/", "//", "%", "**"];
const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
/// What ends a clause of a condition, besides a bracket.
const CLAUSE_ENDS: [&str; 14] =
    ["if", "elif", "else", "while", "return", "for", "=", "?", ":", ";", ",", "=>", "{", "}"];

impl Code<'_> {
    pub(crate) fn is_name(&self, at: usize) -> bool {
        let is_annotation = self.text(at) == "number" && self.text_before(at) == ":";
        self.is(at, Class::Word) && !self.keywords.contains(self.text(at)) && !is_annotation
    }

    /// Whether a value ends here, so that a `-` after it subtracts.
    pub(crate) fn ends_value(&self, at: usize) -> bool {
        let closes_head = || {
            self.holder(at).is_some_and(|id| {
                self.statements[id].shape != Shape::Simple && self.statements[id].head.end == at + 1
            })
        };
        self.is_name(at)
            || self.is(at, Class::Number)
            || matches!(self.text(at), ")" | "]") && !closes_head()
    }

    pub(crate) fn is_arithmetic(&self, at: usize) -> bool {
        ARITHMETIC.contains(&self.text(at)) && self.ends_value(at.wrapping_sub(1))
    }

    /// The operand that starts here, with its sign, calls, indexes and members.
    pub(crate) fn operand_from(&self, start: usize) -> Option<Span> {
        let first = start + usize::from(matches!(self.text(start), "-" | "~"));
        if !self.is_name(first) && !self.is(first, Class::Number) && self.text(first) != "(" {
            return None;
        }
        let mut end = self.partner(first) + 1;
        while self.holder(end).is_some() && self.holder(end) == self.holder(start) {
            match self.text(end) {
                "(" | "[" => end = self.partner(end) + 1,
                "." | "::" => end = self.tokens.len().min(end + 2),
                _ => break,
            }
        }
        Some(start..end)
    }

    /// The operand that ends just before `end`.
    pub(crate) fn operand_until(&self, end: usize) -> Option<Span> {
        let mut start = end.checked_sub(1).filter(|&last| self.ends_value(last))?;
        loop {
            start = self.partner(start).min(start);
            let is_applied = matches!(self.text(start), "(" | "[");
            if is_applied && self.ends_value(start.wrapping_sub(1)) {
                start -= 1;
            } else if matches!(self.text_before(start), "." | "::") && start >= 2 {
                start -= 2;
            } else {
                return Some(start..end);
            }
        }
    }

    /// The arithmetic that starts here, to its end.
    pub(crate) fn sum_from(&self, start: usize) -> Option<Span> {
        let mut end = self.operand_from(start)?.end;
        while self.is_arithmetic(end) {
            end = self.operand_from(end + 1)?.end;
        }
        Some(start..end)
    }

    /// The arithmetic that starts here, unless it is the tail of a longer expression.
    pub(crate) fn whole_sum_from(&self, start: usize) -> Option<Span> {
        let before = start.checked_sub(1)?;
        let is_tail = self.ends_value(before)
            || ARITHMETIC.contains(&self.text(before))
            || matches!(self.text(before), "." | "::" | "~" | "!" | "++" | "--" | "new");
        self.sum_from(start).filter(|_| !is_tail)
    }

    pub(crate) fn is_connective(&self, at: usize) -> bool {
        CONNECTIVES.contains(&self.text(at))
    }

    fn ends_clause(&self, at: usize, holder: Option<usize>) -> bool {
        self.holder(at) != holder || self.is_connective(at) || CLAUSE_ENDS.contains(&self.text(at))
    }

    /// The clause after the connective at `at`.
    pub(crate) fn clause_after(&self, at: usize) -> Span {
        let mut end = at + 1;
        while end < self.tokens.len()
            && !self.ends_clause(end, self.holder(at))
            && self.partner(end) >= end
        {
            end = self.partner(end) + 1;
        }
        at + 1..end
    }

    /// The clause before the connective at `at`.
    pub(crate) fn clause_before(&self, at: usize) -> Span {
        let mut start = at;
        while start > 0
            && !self.ends_clause(start - 1, self.holder(at))
            && self.partner(start - 1) < start
        {
            start = self.partner(start - 1);
        }
        start..at
    }

    /// What an `if` or a `while` tests.
    pub(crate) fn condition(&self, id: usize) -> Option<Span> {
        let head = &self.statements[id].head;
        let keyword =
            head.clone().take(2).find(|&at| self.mentions(at..at + 1, &["if", "elif", "while"]))?;
        let span = match self.language.brackets_conditions() {
            true => keyword + 2..head.end - 1,
            false => keyword + 1..head.end - usize::from(self.text_before(head.end) == ":"),
        };
        Some(span).filter(|span| !span.is_empty() && self.statements[id].shape != Shape::Simple)
    }

    /// What a simple statement holds after `at`, less its semicolon.
    pub(crate) fn rest_of(&self, id: usize, at: usize) -> Span {
        let end = self.statements[id].all.end;
        at + 1..end - usize::from(self.text_before(end) == ";")
    }

    /// The `=` of a simple statement that assigns.
    pub(crate) fn assignment(&self, id: usize) -> Option<usize> {
        let statement = &self.statements[id];
        let mut at = statement.head.start;
        while at < statement.head.end && !matches!(self.text(at), "=" | ":=") {
            at = self.partner(at).max(at) + 1;
        }
        (at < statement.head.end && at > statement.head.start).then_some(at)
    }
}

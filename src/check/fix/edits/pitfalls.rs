//! Code that reads as its author meant it, and that the language takes in another way.

use super::{Kind, Site};
use crate::check::fix::Language;
use crate::check::fix::code::{Shape, Span};

impl Site<'_> {
    pub(super) fn mend_pitfalls(&mut self) {
        let code = self.code;
        for at in self.tokens() {
            self.square_for_xor(at);
        }
        match code.statements[self.id].shape {
            Shape::Simple => {
                self.keep_the_result();
                self.set_the_outer_variable();
            }
            Shape::Loop => self.measure_the_level_first(),
            _ => {}
        }
        if let Some(condition) = code.condition(self.id) {
            self.compare_for_assign(condition.clone());
            self.test_the_length(condition);
        }
    }

    /// `n ^ 2` is not a power.
    fn square_for_xor(&mut self, at: usize) {
        let code = self.code;
        if code.reads(at, &["^", "2"])
            && let Some(base) = code.operand_until(at)
        {
            let square = format!("{0} * {0}", code.quote(base.clone()));
            self.rewrite(Kind::Pitfall, base.start..at + 2, square);
        }
    }

    /// A statement such as `reversed(row)` or `moves + 1` works out a value, and drops it.
    fn keep_the_result(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let whole = start..code.rest_of(self.id, start).end;
        let Some(first) = code.operand_from(start) else { return };
        let name = code.text(start);
        let mended = match code.text(first.end) {
            _ if code.reads(start, &["reversed", "("]) && first.len() > 3 => {
                format!("{}.reverse()", code.quote(start + 2..first.end - 1))
            }
            _ if first == whole && code.reads(start + 1, &["[", "::", "-", "1", "]"]) => {
                format!("{name}.reverse()")
            }
            _ if first.end >= whole.end => return,
            "!=" if code.text(first.end + 1) == name => {
                format!("{name} = {}{name}", code.language.not())
            }
            "==" | "===" => return self.rewrite(Kind::Pitfall, first.end..first.end + 1, "="),
            "+" => return self.rewrite(Kind::Pitfall, first.end..first.end + 1, "+="),
            _ => return,
        };
        self.rewrite(Kind::Pitfall, whole, mended);
    }

    /// `int n = ..` in a method makes a second `n`, and leaves the class's own unset.
    fn set_the_outer_variable(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let name = start + 1;
        let is_declared = code.origin(name) == Some(name) && code.text(name + 1) == "=";
        if is_declared && code.hides_another(name) {
            self.offer(Kind::Pitfall, [code.cut_leading(start..name)]);
        }
    }

    /// `i < queue.size()` is asked anew in each round, while the queue changes.
    fn measure_the_level_first(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let Some(less) = statement.head.clone().find(|&at| code.text(at) == "<") else { return };
        let Some(bound) = code.operand_from(less + 1) else { return };
        let body = statement.head.end..statement.all.end;
        let is_measured = code.mentions(bound.clone(), &["size", "length", "Count"]);
        if bound.len() == 1 || !is_measured || !code.mentions(body, &[code.text(bound.start)]) {
            return;
        }
        let length = code.quote(bound.clone());
        for origin in code.scalars_at(statement.all.start) {
            if code.first_value(origin).is_some_and(|value| code.quote(value) == length) {
                self.rewrite(Kind::Pitfall, bound.clone(), code.text(origin));
            }
        }
        let Some(name) = code.unused_name(&["levelSize", "squaresInLevel"]) else { return };
        let declarer = if code.language.is_javascript() { "const" } else { "int" };
        let declaration = code.as_statement(&format!("{declarer} {name} = {length}"));
        let mut splices = code.insert_before(self.id, &declaration);
        splices.push(code.replace(bound, name));
        self.offer_after(1, Kind::Pitfall, splices);
    }

    /// `if (a = b)` assigns.
    fn compare_for_assign(&mut self, condition: Span) {
        let code = self.code;
        for at in condition.filter(|&at| code.text(at) == "=") {
            self.rewrite(Kind::Pitfall, at..at + 1, code.language.equals());
        }
    }

    /// In JavaScript and Ruby an empty array is true.
    fn test_the_length(&mut self, condition: Span) {
        let code = self.code;
        let is_always_true = code.language.is_javascript() || code.language == Language::Ruby;
        if is_always_true && condition.len() == 1 && code.is_collection(condition.start) {
            let test = format!("{}.length > 0", code.text(condition.start));
            self.rewrite(Kind::Pitfall, condition, test);
        }
    }
}

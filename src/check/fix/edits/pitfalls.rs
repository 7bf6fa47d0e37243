//! Code that reads as its author meant it, and that the language takes in another way.

use super::{Context, EditKind, Quirk, Rank};
use crate::check::code::{Shape, Span};

impl Context<'_> {
    pub(super) fn fix_pitfalls(&mut self) {
        let code = self.code;
        for at in self.tokens() {
            self.square_for_xor(at);
            self.sum_for_increment(at);
            self.wrap_the_first_item(at);
            self.ask_the_set(at);
            self.compare_boxed_values(at);
            self.count_from_the_other_end(at);
        }
        match code.statements[self.id].shape {
            Shape::Simple => {
                self.keep_the_result();
                self.finish_the_call();
                self.set_the_outer_variable();
            }
            Shape::Loop => {
                self.measure_the_level_first();
                self.walk_the_values();
            }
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
            self.rewrite(EditKind::Pitfall, base.start..at + 2, square);
        }
    }

    /// `moves++` as an argument gives the old value, and changes the variable.
    fn sum_for_increment(&mut self, at: usize) {
        let code = self.code;
        let is_argument = code.statements[self.id].shape == Shape::Simple
            && matches!(code.text(at + 1), "," | ")" | "}" | "]");
        if code.text(at) == "++" && is_argument {
            self.rewrite(EditKind::Number, at..at + 1, " + 1");
        }
    }

    /// `deque(1)` and `deque((1, 0))` take their argument for the list of items.
    fn wrap_the_first_item(&mut self, at: usize) {
        let code = self.code;
        if !matches!(code.text(at), "deque" | "set" | "Set") || code.text(at + 1) != "(" {
            return;
        }
        let item = at + 2..code.partner(at + 1);
        // `[1, 0]` may be meant as one item.
        let is_listed = code.text(item.start) == "["
            && (!code.mentions(item.clone(), &[","])
                || matches!(code.text(item.start + 1), "(" | "["));
        if !item.is_empty() && !is_listed {
            self.rewrite(EditKind::Pitfall, item.clone(), format!("[{}]", code.quote(item)));
        }
    }

    /// On a JavaScript `Set` or `Map`, `seen[square]` and `square in seen` look for a property.
    fn ask_the_set(&mut self, at: usize) {
        let code = self.code;
        let is_tested = code.condition(self.id).is_some_and(|condition| condition.contains(&at));
        let value = code.origin(at).and_then(|origin| code.first_value(origin));
        let is_set = value.is_some_and(|value| code.mentions(value, &["Set", "Map"]));
        if !self.idioms.has(Quirk::SetsHaveProperties) || !is_tested || !is_set {
            return;
        }
        let (test, square) = match code.operand_until(at - 1) {
            Some(square) if code.text_before(at) == "in" => (square.start..at + 1, square),
            _ if code.text(at + 1) == "[" => {
                (at..code.partner(at + 1) + 1, at + 2..code.partner(at + 1))
            }
            _ => return,
        };
        if !square.is_empty() {
            let asked = format!("{}.has({})", code.text(at), code.quote(square));
            self.rewrite(EditKind::Pitfall, test, asked);
        }
    }

    /// Java's `==` on two `Integer`s compares the objects, which are shared only up to 127.
    fn compare_boxed_values(&mut self, at: usize) {
        let code = self.code;
        let is_boxed = |name| code.origin(name).is_some_and(|at| code.text_before(at) == "Integer");
        let not = match code.text(at + 1) {
            "==" => "",
            "!=" => "!",
            _ => return,
        };
        if is_boxed(at) && is_boxed(at + 2) {
            let test = format!("{not}{}.equals({})", code.text(at), code.text(at + 2));
            self.rewrite(EditKind::Pitfall, at..at + 3, test);
        }
    }

    /// Python's index `-column` is one short of the mirror image, since `-0` is the first.
    fn count_from_the_other_end(&mut self, at: usize) {
        let code = self.code;
        let is_negated = code.text(at) == "-" && !code.is_arithmetic(at) && code.is_scalar(at + 1);
        if is_negated && self.idioms.has(Quirk::NegativeIndexes) {
            self.rewrite(EditKind::Pitfall, at..at + 2, format!("-1 - {}", code.text(at + 1)));
        }
    }

    /// JavaScript's `for (x in list)` gives the indexes, as strings.
    fn walk_the_values(&mut self) {
        let code = self.code;
        let word = code.statements[self.id].head.clone().find(|&at| code.text(at) == "in");
        if let Some(at) = word.filter(|_| self.idioms.has(Quirk::ForInGivesKeys)) {
            self.rewrite(EditKind::Pitfall, at..at + 1, "of");
        }
    }

    /// `board.reverse` calls nothing, and a helper's answer is lost without `return`.
    fn finish_the_call(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let whole = start..code.rest_of(self.id, start).end;
        if code.operand_from(start) != Some(whole.clone()) {
            return;
        }
        let is_own_function = |at: usize| {
            let mut names = code.own().filter_map(|id| code.defined_name(id));
            code.text(at + 1) == "(" && names.any(|name| code.text(name) == code.text(at))
        };
        let call = code.quote(whole.clone());
        if code.text_before(whole.end - 1) == "." {
            self.rewrite(EditKind::Pitfall, whole, format!("{call}()"));
        } else if code.next_sibling(self.id).is_none() && whole.clone().any(is_own_function) {
            self.rewrite(EditKind::Pitfall, whole, format!("return {call}"));
        }
    }

    /// A statement such as `reversed(row)` or `moves + 1` works out a value, and drops it.
    fn keep_the_result(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let whole = start..code.rest_of(self.id, start).end;
        let Some(first) = code.operand_from(start) else { return };
        let name = code.text(start);
        let fixed = match code.text(first.end) {
            _ if code.reads(start, &["reversed", "("]) && first.len() > 3 => {
                format!("{}.reverse()", code.quote(start + 2..first.end - 1))
            }
            _ if first == whole && code.reads(start + 1, &["[", "::", "-", "1", "]"]) => {
                format!("{name}.reverse()")
            }
            _ if first.end >= whole.end => return,
            "!=" if code.text(first.end + 1) == name => {
                format!("{name} = {}{name}", self.idioms.not)
            }
            "==" | "===" => return self.rewrite(EditKind::Pitfall, first.end..first.end + 1, "="),
            "+" => return self.rewrite(EditKind::Pitfall, first.end..first.end + 1, "+="),
            _ => return,
        };
        self.rewrite(EditKind::Pitfall, whole, fixed);
    }

    /// `int n = ..` in a method makes a second `n`, and leaves the class's own unset.
    fn set_the_outer_variable(&mut self) {
        let code = self.code;
        let start = code.statements[self.id].all.start;
        let name = start + 1;
        let is_declared = code.origin(name) == Some(name) && code.text(name + 1) == "=";
        if is_declared && code.hides_another(name) {
            self.offer(EditKind::Pitfall, [code.cut_leading(start..name)]);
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
                self.rewrite(EditKind::Pitfall, bound.clone(), code.text(origin));
            }
        }
        let Some(name) = code.unused_name(&["levelSize", "squaresInLevel"]) else { return };
        let declarer = self.idioms.declarer;
        let declaration = code.as_statement(&format!("{declarer} {name} = {length}"));
        let mut splices = code.insert_before(self.id, &declaration);
        splices.push(code.replace(bound, name));
        self.offer_at(Rank::LIKELY, EditKind::Pitfall, splices);
    }

    /// `if (a = b)` assigns.
    fn compare_for_assign(&mut self, condition: Span) {
        let code = self.code;
        for at in condition.filter(|&at| code.text(at) == "=") {
            self.rewrite(EditKind::Pitfall, at..at + 1, self.idioms.equals);
        }
    }

    /// In JavaScript and Ruby an empty array is true.
    fn test_the_length(&mut self, condition: Span) {
        let code = self.code;
        let is_always_true = self.idioms.has(Quirk::EmptyListIsTrue);
        if is_always_true && condition.len() == 1 && code.is_collection(condition.start) {
            let test = format!("{}.length > 0", code.text(condition.start));
            self.rewrite(EditKind::Pitfall, condition, test);
        }
    }
}

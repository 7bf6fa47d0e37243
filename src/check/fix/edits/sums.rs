//! Whole sums: one off, counted from the other end, or in each other's places.

use super::{Context, EditKind, Rank};
use crate::check::code::{COMPARISONS, Class, Span, Splice};

const DIVISIONS: [&str; 3] = ["/", "//", "%"];

impl<'a> Context<'a> {
    pub(super) fn edit_sum(&mut self, sum: Span) {
        let code = self.code;
        if !self.is_number(&sum) {
            return;
        }
        self.add_one(&sum);
        for at in sum.clone().filter(|&at| DIVISIONS.contains(&code.text(at))) {
            self.shift_dividend(at);
        }
        if let Some(side) = code.side_at(sum.start) {
            self.mirror(sum, side);
        }
    }

    /// Adds a `+ 1` or a `- 1`, unless the sum ends in such a term, which is edited as a number.
    fn add_one(&mut self, sum: &Span) {
        let code = self.code;
        let last = sum.end - 1;
        if code.is(last, Class::Number) && matches!(code.text_before(last), "+" | "-") {
            return;
        }
        // Beside a comparison, the operator is the better thing to change.
        let rank = if self.is_compared(sum) { Rank::POSSIBLE } else { Rank::FIRST };
        for sign in ["+", "-"] {
            let shifted = format!("{} {sign} 1", code.quote(sum.clone()));
            self.rewrite_at(rank, EditKind::AddOne, sum.clone(), shifted);
        }
    }

    /// `side - 1 - x` for `x`, or the reverse.
    fn mirror(&mut self, sum: Span, side: &str) {
        let code = self.code;
        let (text, before) = (code.quote(sum.clone()), code.text_before(sum.start));
        if let Some(plain) = self.unmirrored(&sum, side) {
            self.offer(EditKind::Mirror, self.without_idle_brackets(sum, plain));
        } else if before != "+=" && !self.is_compared(&sum) && text != side {
            let is_additive =
                sum.clone().any(|at| code.is_arithmetic(at) && matches!(code.text(at), "+" | "-"));
            let term = if is_additive { format!("({text})") } else { text.into() };
            let is_row_or_column = code.mentions(sum.clone(), &DIVISIONS) || before == "[";
            let rank = if is_row_or_column { Rank::FIRST } else { Rank::UNLIKELY };
            self.rewrite_at(rank, EditKind::Mirror, sum, format!("{side} - 1 - {term}"));
        }
    }

    fn is_compared(&self, span: &Span) -> bool {
        [self.code.text_before(span.start), self.code.text(span.end)]
            .iter()
            .any(|text| COMPARISONS.contains(text))
    }

    /// Whether a sum may well be a number that is read, and not a call, a list or a target.
    fn is_number(&self, sum: &Span) -> bool {
        let code = self.code;
        let is_target = matches!(code.text(sum.end), "=" | "+=" | "-=" | "++" | "--" | "in")
            || code.assignment(self.id).is_some_and(|equals| {
                sum.end <= equals
                    && !code.mentions(code.statements[self.id].all.start..sum.start, &["["])
            });
        let is_statement = code.statements[self.id].all.start == sum.start;
        let is_value = match sum.len() {
            1 => code.is_scalar(sum.start) && code.is_use(sum.start),
            _ if code.operand_from(sum.start) != Some(sum.clone()) => true,
            _ => {
                code.text_before(sum.end) == "]"
                    || code.mentions(sum.clone(), &["len", "length", "size", "min", "get"])
                    || code.text_before(sum.start) == "=" && !code.mentions(sum.clone(), &["."])
            }
        };
        is_value && !is_target && !is_statement
    }

    /// Squares count from 1 and rows from 0, so `square / n` may need to be `(square - 1) / n`.
    fn shift_dividend(&mut self, at: usize) {
        let code = self.code;
        if !code.is_use(at - 1) {
            return;
        }
        let shifted = |at: usize| code.replace_token(at, format!("({} - 1)", code.text(at)));
        self.offer(EditKind::AddOne, [shifted(at - 1)]);
        let is_dividend = |&other: &usize| {
            DIVISIONS.contains(&code.text(other + 1)) && code.text(other + 2) == code.text(at + 1)
        };
        let all: Vec<Splice> = code.mentions_of(at - 1).filter(is_dividend).map(shifted).collect();
        self.offer_at(Rank::LIKELY, EditKind::AddOne, all);
    }

    /// The `x` of `n - 1 - x` or `n - x - 1`.
    pub(super) fn unmirrored(&self, sum: &Span, side: &str) -> Option<&'a str> {
        let code = self.code;
        let first = code.operand_from(sum.start)?;
        if code.quote(first.clone()) != side
            || code.text(first.end) != "-"
            || first.end + 3 >= sum.end
        {
            None
        } else if code.reads(first.end, &["-", "1", "-"]) {
            Some(code.quote(first.end + 3..sum.end))
        } else {
            code.reads(sum.end - 2, &["-", "1"]).then(|| code.quote(first.end + 1..sum.end - 2))
        }
    }

    /// Replaces a sum, and drops the brackets around it if only a name is left in them.
    pub(super) fn without_idle_brackets(&self, sum: Span, text: &str) -> [Splice; 1] {
        let code = self.code;
        let is_name = text.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        let is_grouped = code.text_before(sum.start) == "("
            && code.text(sum.end) == ")"
            && code.is_arithmetic(sum.end + 1)
            && !code.is(sum.start.wrapping_sub(2), Class::Word);
        [code.replace(if is_name && is_grouped { sum.start - 1..sum.end + 1 } else { sum }, text)]
    }

    pub(super) fn exchange(&mut self, one: Span, other: Span) {
        let code = self.code;
        let (first, second) = (code.quote(one.clone()), code.quote(other.clone()));
        self.offer(EditKind::Exchange, [code.replace(one, second), code.replace(other, first)]);
    }

    /// Two arguments, two indexes, or the two values of a choice.
    pub(super) fn exchange_with_next(&mut self, sum: Span) {
        let code = self.code;
        let gap = match code.text(sum.end) {
            "," => 1,
            ":" if code.text_before(sum.start) == "?" => 1,
            "]" if code.text(sum.end + 1) == "[" => 2,
            _ => return,
        };
        let is_declared = code.language.needs_semicolons()
            && code.origin(sum.end + gap) == Some(sum.end + gap)
            && code.text(sum.end + gap + 1) == "=";
        if let Some(next) = code.sum_from(sum.end + gap).filter(|_| !is_declared) {
            self.exchange(sum, next);
        }
    }
}

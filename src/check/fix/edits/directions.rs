//! Which way a row runs: its parity, the first row's direction, and lists that are turned round.

use super::{Context, EditKind, MOST_RIVALS, Quirk, Rank};
use crate::check::code::COMPARISONS;

impl Context<'_> {
    /// `at` is the `%` of `row % 2`. Any number in reach may be the row, from either end.
    pub(super) fn edit_parity(&mut self, at: usize) {
        let code = self.code;
        let (divisor, comparison, remainder) = (at + 1, at + 2, at + 3);
        if !matches!([code.text(at), code.text(divisor)], ["%", "2"] | ["&", "1"]) {
            return;
        }
        let Some(row) = code.operand_until(at) else { return };
        let side = code.side_at(at);
        let is_compared = COMPARISONS.contains(&code.text(comparison));
        let opposite = match code.text(remainder) {
            "0" if is_compared => Some(code.replace_token(remainder, "1")),
            "1" if is_compared => Some(code.replace_token(remainder, "0")),
            _ => None,
        };
        if let Some(opposite) = opposite.clone() {
            self.offer(EditKind::Negation, [opposite]);
        }
        let inner =
            if code.text(row.start) == "(" { row.start + 1..row.end - 1 } else { row.clone() };
        let mut rows: Vec<String> = Vec::new();
        rows.extend(
            side.and_then(|side| self.unmirrored(&inner, side))
                .map(|plain| if plain.contains(' ') { format!("({plain})") } else { plain.into() }),
        );
        rows.extend(
            code.scalars_at(at)
                .into_iter()
                .take(MOST_RIVALS)
                .map(|origin| code.text(origin).into()),
        );
        if let Some(side) = side {
            let text = code.quote(row.clone());
            rows.extend([format!("({side} - 1 - {text})"), format!("({side} - {text})")]);
        }
        for other in rows {
            let changed = code.replace(row.clone(), other);
            self.offer(EditKind::Parity, [changed.clone()]);
            if let Some(opposite) = opposite.clone() {
                self.offer_at(Rank::LIKELY, EditKind::Parity, [changed, opposite]);
            }
        }
        if !is_compared && self.idioms.has(Quirk::NumbersAsTests) {
            self.rewrite(
                EditKind::Parity,
                divisor..comparison,
                format!("{} == 0", code.text(divisor)),
            );
        }
    }

    /// Where rows are read from the top, the first one's direction depends on the side.
    pub(super) fn edit_first_direction(&mut self, at: usize) {
        let code = self.code;
        let is_flag = matches!(code.text(at), "true" | "false" | "True" | "False")
            && code.text_before(at) == "="
            && code.origin(at.wrapping_sub(2)) == Some(at.wrapping_sub(2));
        if is_flag && let Some(side) = code.side_at(at) {
            for remainder in [0, 1] {
                let test = format!("{side} % 2 {} {remainder}", self.idioms.equals);
                self.offer_at(Rank::UNLIKELY, EditKind::Parity, [code.replace_token(at, test)]);
            }
        }
    }

    /// Rows that are walked in the wrong order, and a jump that is taken only if it gains.
    pub(super) fn edit_order(&mut self, at: usize) {
        let code = self.code;
        let close = code.partner(at + 1);
        if code.reads(at, &["[", "::", "-", "1", "]"]) {
            self.rewrite(EditKind::Mirror, at..at + 5, "");
        } else if code.reads(at, &[".", "reverse", "(", ")"]) {
            self.rewrite(EditKind::Mirror, at..at + 4, "");
        } else if code.reads(at, &["reversed", "("]) && close > at + 2 {
            self.rewrite(EditKind::Mirror, at..close + 1, code.quote(at + 2..close));
        } else if code.reads(at, &["max", "("]) {
            self.take_any_jump(at);
        } else if self.idioms.has(Quirk::Slices) && code.text_before(at) != "[" {
            let is_walked = code.text_before(at) == "in" && code.text(at) == "range";
            let is_list = code.is_use(at) && !matches!(code.text(at + 1), "." | "[" | "=" | "+=");
            let is_taken = matches!(code.text_before(at), "in" | "(" | "+=" | "else");
            if is_walked && close > at {
                self.rewrite(
                    EditKind::Mirror,
                    at..close + 1,
                    format!("reversed({})", code.quote(at..close + 1)),
                );
            } else if is_list && is_taken {
                self.offer_at(
                    Rank::UNLIKELY,
                    EditKind::Mirror,
                    [code.replace_token(at, format!("{}[::-1]", code.text(at)))],
                );
            }
        }
    }

    /// `max(square, cell)` takes ladders alone.
    fn take_any_jump(&mut self, at: usize) {
        let code = self.code;
        let Some(call) = code.operand_until(code.partner(at + 1) + 1) else { return };
        let Some(one) = code.sum_from(at + 2) else { return };
        let Some(other) = code.sum_from(one.end + 1).filter(|other| other.end + 1 == call.end)
        else {
            return;
        };
        let [one, other] = [one, other].map(|span| code.quote(span));
        for [cell, square] in [[one, other], [other, one]] {
            let test = format!("{cell} {} -1", self.idioms.differs);
            if let Some(choice) = self.idioms.choice(&test, cell, square) {
                self.rewrite(EditKind::JumpTest, call.clone(), choice);
            }
        }
    }
}

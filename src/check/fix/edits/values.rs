//! Numbers, variables and sums: one off, one for another, or counted from the other end.

use super::{Context, EditKind};
use crate::check::code::{COMPARISONS, Class, Shape, Span, Splice};
use crate::check::fix::Language;

/// From here up, a number is a cap, a size or a stand-in for infinity, and not a count.
const LARGE: u64 = 10;
/// The most other variables that are tried in one place, the nearest first.
const MOST_RIVALS: usize = 14;
/// One more than the squares of the largest board.
const ROOM_FOR_ANY_BOARD: &str = "401";

impl<'a> Context<'a> {
    pub(super) fn edit_values(&mut self) {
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
                if self.is_number(&sum) {
                    self.edit_sum(sum);
                }
            }
            if code.reads(at, &["%", "2"]) || code.reads(at, &["&", "1"]) {
                self.edit_parity(at);
            }
            self.edit_order(at);
            self.edit_length(at);
            self.edit_first_direction(at);
            self.edit_faces(at);
        }
    }

    fn is_compared(&self, span: &Span) -> bool {
        [self.code.text_before(span.start), self.code.text(span.end)]
            .iter()
            .any(|text| COMPARISONS.contains(text))
    }

    fn edit_number(&mut self, at: usize) {
        let code = self.code;
        let Ok(value) = code.text(at).parse::<u64>() else { return };
        if code.text_before(at) == "-" && !code.is_arithmetic(at - 1) {
            for other in ["0", "1"] {
                self.offer_after(2, EditKind::Number, [code.replace(at - 1..at + 1, other)]);
            }
            return;
        }
        // A cube makes a table long enough, but nobody would call that the cure.
        // Nor is `% 1`, which only disarms a test of parity.
        if value == 2 && matches!(code.text_before(at), "**" | "%") {
            return;
        }
        let is_term =
            code.is_arithmetic(at.wrapping_sub(1)) || code.text_before(at).ends_with("+=");
        // A die has six faces, so a 5 or a 7 is the likelier slip.
        let place = usize::from(!(5..=7).contains(&value));
        self.offer_after(
            place,
            EditKind::Number,
            [code.replace_token(at, value.saturating_add(1).to_string())],
        );
        if value > u64::from(is_term) {
            self.offer_after(
                place,
                EditKind::Number,
                [code.replace_token(at, (value - 1).to_string())],
            );
        } else if value == 0 && !(code.text_before(at) == "[" && code.ends_value(at - 2)) {
            self.offer_after(3, EditKind::Number, [code.replace_token(at, "-1")]);
        }
        if is_term {
            // A loop's variable that its body never uses may be what was meant.
            let is_idle = |&origin: &usize| {
                let Some(statement) = code.holder(origin).map(|id| &code.statements[id]) else {
                    return false;
                };
                statement.shape == Shape::Loop
                    && code.mentions_of(origin).all(|mention| statement.head.contains(&mention))
            };
            for idle in code.variables_at(at).into_iter().filter(is_idle) {
                self.rewrite(EditKind::Variable, at..at + 1, code.text(idle));
            }
        }
        if value >= LARGE {
            let last = code.last_square_at(at);
            let sizes = last.iter().flat_map(|last| [last.clone(), format!("{last} + 1")]);
            // A stand-in for infinity must agree with the one that it is compared with.
            let numbers = code.own().flat_map(|id| code.own_tokens(id)).map(|at| code.text(at));
            let larger = numbers.filter(|text| text.parse().is_ok_and(|other: u64| other > value));
            let larger = larger.take(MOST_RIVALS).map(String::from);
            for size in larger.chain(sizes).chain([ROOM_FOR_ANY_BOARD.into()]) {
                self.rewrite(EditKind::Variable, at..at + 1, size);
            }
        }
        if value > 2 {
            self.rewrite(EditKind::Constant, at..at + 1, "6");
            self.rewrite(EditKind::Constant, at..at + 1, "7");
        }
        if value > 1
            && let Some(side) = code.side_at(at)
        {
            self.rewrite(EditKind::Constant, at..at + 1, side);
        }
    }

    fn edit_variable(&mut self, at: usize) {
        let code = self.code;
        let is_rival = |&origin: &usize| {
            code.text(origin) != code.text(at)
                && code.is_collection(origin) == code.is_collection(at)
        };
        let statement = &code.statements[self.id];
        let everywhere: Vec<usize> =
            code.mentions_of(at).filter(|other| statement.all.contains(other)).collect();
        let is_first_of_several = everywhere.len() > 1
            && everywhere[0] == at
            && matches!(statement.shape, Shape::If | Shape::Simple)
            && !code.holds_outside_call(self.id);
        let rivals = code.variables_at(at).into_iter().filter(is_rival).take(MOST_RIVALS);
        for (place, rival) in rivals.enumerate() {
            let name = code.text(rival);
            // Nobody means `[a, a]`.
            if code.reads(at + 1, &[",", name]) || at >= 2 && code.reads(at - 2, &[name, ","]) {
                continue;
            }
            let place = place + if code.is_collection(at) { MOST_RIVALS } else { 0 };
            self.offer_after(place, EditKind::Variable, [code.replace_token(at, name)]);
            // A square is tested and marked under the same wrong name.
            if is_first_of_several && code.is_scalar(at) {
                let renamed = |places: &[usize]| -> Vec<Splice> {
                    places.iter().map(|&other| code.replace_token(other, name)).collect()
                };
                self.offer_after(place + 6, EditKind::Variable, renamed(&everywhere[..2]));
                self.offer_after(place + 7, EditKind::Variable, renamed(&everywhere));
            }
        }
        if code.side_at(at) == Some(code.text(at)) {
            if statement.shape == Shape::Loop {
                self.rewrite(EditKind::Constant, at..at + 1, "6");
                self.rewrite(EditKind::Constant, at..at + 1, "7");
            }
            self.rewrite(EditKind::Constant, at..at + 1, format!("{0} * {0}", code.text(at)));
        } else if code.is_scalar(at) && code.text_before(at) == "+" {
            self.rewrite(EditKind::Constant, at..at + 1, "1");
        }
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

    fn edit_sum(&mut self, sum: Span) {
        let code = self.code;
        let text = code.quote(sum.clone());
        let ends_in_number =
            code.is(sum.end - 1, Class::Number) && matches!(code.text(sum.end - 2), "+" | "-");
        for sign in ["+", "-"] {
            if !ends_in_number {
                // Beside a comparison, the operator is the better thing to change.
                let place = 2 * usize::from(self.is_compared(&sum));
                self.offer_after(
                    place,
                    EditKind::AddOne,
                    [code.replace(sum.clone(), format!("{text} {sign} 1"))],
                );
            }
        }
        for at in sum.clone().filter(|&at| matches!(code.text(at), "/" | "//" | "%")) {
            self.shift_dividend(at);
        }
        let Some(side) = code.side_at(sum.start) else { return };
        if let Some(plain) = self.unmirrored(&sum, side) {
            self.offer(EditKind::Mirror, self.without_idle_brackets(sum, plain));
        } else if code.text_before(sum.start) != "+=" && !self.is_compared(&sum) && text != side {
            let is_additive =
                sum.clone().any(|at| code.is_arithmetic(at) && matches!(code.text(at), "+" | "-"));
            let term = if is_additive { format!("({text})") } else { text.into() };
            let place = if code.mentions(sum.clone(), &["/", "//", "%"])
                || code.text_before(sum.start) == "["
            {
                0
            } else {
                4
            };
            self.offer_after(
                place,
                EditKind::Mirror,
                [code.replace(sum, format!("{side} - 1 - {term}"))],
            );
        }
    }

    /// Where rows are read from the top, the first one's direction depends on the side.
    fn edit_first_direction(&mut self, at: usize) {
        let code = self.code;
        let is_flag = matches!(code.text(at), "true" | "false" | "True" | "False")
            && code.text_before(at) == "="
            && code.origin(at.wrapping_sub(2)) == Some(at.wrapping_sub(2));
        if is_flag && let Some(side) = code.side_at(at) {
            for remainder in [0, 1] {
                let test = format!("{side} % 2 {} {remainder}", code.language.equals());
                self.offer_after(4, EditKind::Parity, [code.replace_token(at, test)]);
            }
        }
    }

    /// `range(6)` and `range(1, n + 1)` are not the faces of a die.
    fn edit_faces(&mut self, at: usize) {
        let code = self.code;
        let faces = at + 3..code.partner(at + 2);
        if code.reads(at, &["in", "range", "("])
            && (code.quote(faces.clone()) == "6" || code.reads(faces.start, &["1", ","]))
        {
            self.offer_after(2, EditKind::Number, [code.replace(faces, "1, 7")]);
        }
    }

    /// `[0] * last` has no room for square `last`.
    fn edit_length(&mut self, at: usize) {
        let code = self.code;
        let is_repeated = code.language.is_indented() && code.reads(at, &["]", "*"]);
        let is_bare =
            |length: &Span| code.partner(length.start) + 1 != length.end || length.len() == 1;
        if let Some(length) = code.sum_from(at + 2).filter(|length| is_repeated && is_bare(length))
        {
            self.rewrite(EditKind::AddOne, length.clone(), format!("({} + 1)", code.quote(length)));
        }
    }

    /// The square after the jump, where the code says `square + roll` or `node.square`.
    fn name_the_sum(&mut self, sum: &Span) {
        const NEAREST: usize = 4;
        let code = self.code;
        let is_argument = matches!(code.text_before(sum.start), "(" | "[" | "{" | "if");
        let is_member = sum.len() == 3 && code.text(sum.start + 1) == ".";
        if is_argument && (is_member || code.mentions(sum.clone(), &["+"])) {
            for (place, origin) in code.scalars_at(sum.start).into_iter().take(NEAREST).enumerate()
            {
                self.offer_after(
                    place,
                    EditKind::Variable,
                    [code.replace(sum.clone(), code.text(origin))],
                );
            }
        }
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
            matches!(code.text(other + 1), "/" | "//" | "%")
                && code.text(other + 2) == code.text(at + 1)
        };
        let all: Vec<Splice> = code.mentions_of(at - 1).filter(is_dividend).map(shifted).collect();
        self.offer_after(1, EditKind::AddOne, all);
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

    /// `at` is the `%` of `row % 2`. Any number in reach may be the row, from either end.
    fn edit_parity(&mut self, at: usize) {
        let code = self.code;
        let Some(row) = code.operand_until(at) else { return };
        let side = code.side_at(at);
        let is_compared = COMPARISONS.contains(&code.text(at + 2));
        let opposite = match code.text(at + 3) {
            "0" if is_compared => Some(code.replace_token(at + 3, "1")),
            "1" if is_compared => Some(code.replace_token(at + 3, "0")),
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
                self.offer_after(1, EditKind::Parity, [changed, opposite]);
            }
        }
        if !is_compared && code.language == Language::Python {
            self.rewrite(EditKind::Parity, at + 1..at + 2, format!("{} == 0", code.text(at + 1)));
        }
    }

    pub(super) fn exchange(&mut self, one: Span, other: Span) {
        let code = self.code;
        let (first, second) = (code.quote(one.clone()), code.quote(other.clone()));
        self.offer(EditKind::Exchange, [code.replace(one, second), code.replace(other, first)]);
    }

    /// Two arguments, two indexes, or the two values of a choice.
    fn exchange_with_next(&mut self, sum: Span) {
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

    /// Rows that are walked in the wrong order, and a jump that is taken only if it gains.
    fn edit_order(&mut self, at: usize) {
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
        } else if code.language == Language::Python && code.text_before(at) != "[" {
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
                self.offer_after(
                    4,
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
            let test = format!("{cell} {} -1", code.language.differs());
            if let Some(choice) = code.language.choice(&test, cell, square) {
                self.rewrite(EditKind::JumpTest, call.clone(), choice);
            }
        }
    }
}

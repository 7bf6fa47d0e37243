//! Turns that are left out: of the whole board, so that square 1 comes first, or of every second row.

use super::{Context, EditKind, Quirk, Rank};
use crate::check::code::{Shape, Span};

/// The most variables that are tried as a row's number.
const MOST_ROWS: usize = 3;

impl Context<'_> {
    pub(super) fn add_turns(&mut self) {
        match self.code.statements[self.id].shape {
            Shape::Function => {
                self.turn_board();
                self.turn_walked_row();
            }
            Shape::Loop => self.turn_walked_row(),
            Shape::Simple => self.turn_column(),
            _ => {}
        }
        for at in self.tokens() {
            self.turn_index(at);
        }
    }

    fn turn_board(&mut self) {
        let code = self.code;
        let Some(&first) = code.statements[self.id].body.first() else { return };
        let is_given = code.mentions(code.statements[self.id].head.clone(), &["board"]);
        if is_given
            && code.enclosing(self.id, Shape::Function).is_none()
            && let Some(reverse) = self.idioms.reverse
        {
            let turn = code.as_statement(&reverse(["board"]));
            let splices = match code.is_name(code.statements[first].all.start) {
                false if self.idioms.has(Quirk::Docstrings) => code.insert_after(first, &turn),
                _ => code.insert_before(first, &turn),
            };
            self.offer_at(Rank::POSSIBLE, EditKind::Mirror, splices);
        }
    }

    /// A loop or a callback that is given each row, or each row's number.
    fn turn_walked_row(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let Some(&first) = statement.body.first() else { return };
        let Some(reverse) = self.idioms.reverse else { return };
        let is_callback = code.mentions(statement.head.clone(), &["forEach", "map", "flatMap"]);
        if statement.shape != Shape::Loop && !is_callback {
            return;
        }
        let given: Vec<usize> =
            statement.head.clone().filter(|&at| code.origin(at) == Some(at)).collect();
        for &number in given.iter().filter(|&&at| code.is_scalar(at)) {
            let number = code.text(number);
            let mut rows: Vec<String> = given.iter().map(|&at| code.text(at).to_owned()).collect();
            rows.retain(|row| row != number);
            if statement.all.clone().any(|at| code.reads(at, &["board", "[", number, "]"])) {
                rows.push(format!("board[{number}]"));
            }
            for turn in rows.iter().map(|row| reverse([row])) {
                let side = code.side_at(code.statements[first].all.start);
                for line in self.on_odd_rows(number, side, &turn) {
                    self.offer(EditKind::Addition, code.insert_before(first, &line));
                }
            }
        }
    }

    /// After a column is worked out, every second row must be turned.
    fn turn_column(&mut self) {
        let code = self.code;
        let statement = &code.statements[self.id];
        let Some(equals) = code.assignment(self.id) else { return };
        let Some(side) = code.side_at(equals) else { return };
        let Some(next) = code.next_sibling(self.id) else { return };
        if !code.mentions(equals..statement.all.end, &["%", "divmod"]) {
            return;
        }
        let is_set = |&at: &usize| code.origin(at) == Some(at) || at + 1 == equals;
        let Some(column) = statement.all.clone().rfind(is_set).map(|at| code.text(at)) else {
            return;
        };
        let turn = format!("{column} = {side} - 1 - {column}");
        let is_constant = self.idioms.has(Quirk::ConstOrLet) && code.keyword(self.id) == "const";
        let made_variable = is_constant.then(|| code.replace_token(statement.all.start, "let"));
        let near =
            code.scalars_at(code.statements[next].all.start).into_iter().map(|at| code.text(at));
        for row in near.filter(|&row| row != column && row != side).take(MOST_ROWS) {
            for line in self.on_odd_rows(row, Some(side), &turn) {
                let mut splices = code.insert_after(self.id, &line);
                splices.extend(made_variable.clone());
                self.offer(EditKind::Addition, splices);
            }
        }
    }

    /// The column of `board[row][column]`, wherever that cell is read.
    fn turn_index(&mut self, at: usize) {
        let code = self.code;
        let row = at + 2..code.partner(at + 1);
        if !code.reads(at, &["board", "["]) || !code.reads(row.end, &["]", "["]) {
            return;
        }
        let column = row.end + 2..code.partner(row.end + 1);
        let Some(side) = code.side_at(at).filter(|_| !row.is_empty() && !column.is_empty()) else {
            return;
        };
        let term = |span: Span| match span.len() {
            1 => code.quote(span).to_owned(),
            _ => format!("({})", code.quote(span)),
        };
        // The row's index counts from the top, unless the board has been turned.
        let from_bottom = match self.unmirrored(&row, side) {
            Some(plain) if plain.contains(' ') => format!("({plain})"),
            Some(plain) => plain.to_owned(),
            None => format!("({side} - 1 - {})", term(row.clone())),
        };
        let cell: Vec<&str> = (at..=column.end).map(|token| code.text(token)).collect();
        let turned = format!("{side} - 1 - {}", term(column.clone()));
        for number in [from_bottom, term(row)] {
            let test = format!("{number} % 2 {} 0", self.idioms.equals);
            let Some(choice) = self.idioms.choice(&test, code.quote(column.clone()), &turned)
            else {
                return;
            };
            let turn = |other: usize| {
                code.replace(other + (column.start - at)..other + (column.end - at), &choice)
            };
            let is_editable =
                |other: usize| code.holder(other).is_some_and(|id| code.is_editable(id));
            let readings = code
                .mentions_of(at)
                .filter(|&other| code.reads(other, &cell) && is_editable(other));
            self.offer_at(
                Rank::POSSIBLE,
                EditKind::Addition,
                readings.map(turn).collect::<Vec<_>>(),
            );
        }
    }

    /// `turn` under a test of the row's parity, with rows counted from either end.
    fn on_odd_rows(&self, row: &str, side: Option<&str>, turn: &str) -> Vec<String> {
        let line = |from_bottom: String| {
            let test = format!("{from_bottom} % 2 {} 1", self.idioms.equals);
            (self.idioms.when)([&test, &self.code.as_statement(turn)])
        };
        let mirrored = side.map(|side| format!("({side} - 1 - {row})"));
        [row.to_owned()].into_iter().chain(mirrored).map(line).collect()
    }
}

//! Numbers as they are written: one off, or in the place of a variable or a size.

use super::{Context, EditKind, MOST_RIVALS, Quirk, Rank};
use crate::check::code::{Shape, Span};

/// From here up, a number is a cap, a size or a stand-in for infinity, and not a count.
const LARGE: u64 = 10;
/// One more than the squares of the largest board.
const ROOM_FOR_ANY_BOARD: &str = "401";

impl Context<'_> {
    pub(super) fn edit_number(&mut self, at: usize) {
        let code = self.code;
        let Ok(value) = code.text(at).parse::<u64>() else { return };
        let previous = at.wrapping_sub(1);
        let is_operand = code.is_arithmetic(previous);
        match (code.text_before(at), value) {
            ("-", _) if !is_operand => {
                for other in ["0", "1"] {
                    self.rewrite_at(Rank::POSSIBLE, EditKind::Number, previous..at + 1, other);
                }
            }
            // A cube makes a table long enough, but nobody would call that the cure.
            // Nor is `% 1`, which only disarms a test of parity.
            ("**" | "%", 2) => {}
            (before, _) => {
                let is_term = is_operand || before.ends_with("+=");
                self.nudge(at, value, is_term);
                if is_term {
                    self.use_an_idle_counter(at);
                }
                if value >= LARGE {
                    self.make_room(at, value);
                }
                self.use_a_usual_constant(at, value);
            }
        }
    }

    /// One more, and one less unless that would leave `+ 0`.
    fn nudge(&mut self, at: usize, value: u64, is_term: bool) {
        let code = self.code;
        let is_index = code.text_before(at) == "[" && code.ends_value(at - 2);
        // A die has six faces, so a 5 or a 7 is the likelier slip.
        let rank = if matches!(value, 5..=7) { Rank::FIRST } else { Rank::LIKELY };
        let mut write = |rank, text| self.rewrite_at(rank, EditKind::Number, at..at + 1, text);
        write(rank, value.saturating_add(1).to_string());
        match value {
            0 if is_index => {}
            0 => write(Rank::DOUBTFUL, "-1".into()),
            1 if is_term => {}
            _ => write(rank, (value - 1).to_string()),
        }
    }

    /// A loop's variable that its body never uses may be what was meant.
    fn use_an_idle_counter(&mut self, at: usize) {
        let code = self.code;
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

    /// A cap or a size that is too small for some board.
    fn make_room(&mut self, at: usize, value: u64) {
        let code = self.code;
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

    /// The die's faces, or the board's side.
    fn use_a_usual_constant(&mut self, at: usize, value: u64) {
        if value > 2 {
            self.use_the_faces(at);
        }
        if value > 1
            && let Some(side) = self.code.side_at(at)
        {
            self.rewrite(EditKind::Constant, at..at + 1, side);
        }
    }

    /// The bound of a loop over a die, with or without its end.
    pub(super) fn use_the_faces(&mut self, at: usize) {
        for bound in ["6", "7"] {
            self.rewrite(EditKind::Constant, at..at + 1, bound);
        }
    }

    /// `range(6)` and `range(1, n + 1)` are not the faces of a die.
    pub(super) fn edit_faces(&mut self, at: usize) {
        let code = self.code;
        let faces = at + 3..code.partner(at + 2);
        if code.reads(at, &["in", "range", "("])
            && (code.quote(faces.clone()) == "6" || code.reads(faces.start, &["1", ","]))
        {
            self.rewrite_at(Rank::POSSIBLE, EditKind::Number, faces, "1, 7");
        }
    }

    /// `[0] * last` has no room for square `last`.
    pub(super) fn edit_length(&mut self, at: usize) {
        let code = self.code;
        let is_repeated = self.idioms.has(Quirk::RepeatedLists) && code.reads(at, &["]", "*"]);
        let is_bare =
            |length: &Span| code.partner(length.start) + 1 != length.end || length.len() == 1;
        if let Some(length) = code.sum_from(at + 2).filter(|length| is_repeated && is_bare(length))
        {
            self.rewrite(EditKind::AddOne, length.clone(), format!("({} + 1)", code.quote(length)));
        }
    }
}

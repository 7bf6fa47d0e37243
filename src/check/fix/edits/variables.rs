//! One variable for another, for a sum, or for a constant.

use super::{Context, EditKind, MOST_RIVALS, Rank};
use crate::check::code::{Shape, Span, Splice};

impl Context<'_> {
    pub(super) fn edit_variable(&mut self, at: usize) {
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
            // The wrong list is a rarer slip than any wrong number.
            let rank = Rank::nth(place + if code.is_collection(at) { MOST_RIVALS } else { 0 });
            self.offer_at(rank, EditKind::Variable, [code.replace_token(at, name)]);
            // A square is tested and marked under the same wrong name.
            if is_first_of_several && code.is_scalar(at) {
                let renamed = |places: &[usize]| -> Vec<Splice> {
                    places.iter().map(|&other| code.replace_token(other, name)).collect()
                };
                self.offer_at(rank + Rank::TWICE, EditKind::Variable, renamed(&everywhere[..2]));
                self.offer_at(rank + Rank::THROUGHOUT, EditKind::Variable, renamed(&everywhere));
            }
        }
        if code.side_at(at) == Some(code.text(at)) {
            if statement.shape == Shape::Loop {
                self.use_the_faces(at);
            }
            self.rewrite(EditKind::Constant, at..at + 1, format!("{0} * {0}", code.text(at)));
        } else if code.is_scalar(at) && code.text_before(at) == "+" {
            self.rewrite(EditKind::Constant, at..at + 1, "1");
        }
    }

    /// The square after the jump, where the code says `square + roll` or `node.square`.
    pub(super) fn name_the_sum(&mut self, sum: &Span) {
        const NEAREST: usize = 4;
        let code = self.code;
        let is_argument = matches!(code.text_before(sum.start), "(" | "[" | "{" | "if");
        let is_member = sum.len() == 3 && code.text(sum.start + 1) == ".";
        if is_argument && (is_member || code.mentions(sum.clone(), &["+"])) {
            for (place, origin) in code.scalars_at(sum.start).into_iter().take(NEAREST).enumerate()
            {
                self.rewrite_at(
                    Rank::nth(place),
                    EditKind::Variable,
                    sum.clone(),
                    code.text(origin),
                );
            }
        }
    }
}

//! Sizes and rules beside a board. A flag beats them all.

use std::ops::RangeInclusive;

use super::{Notes, Policy};
use crate::message::message;
use crate::text::draft::{Pair, Placed};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Setting, Size, What};
use crate::text::name::Role;
use crate::text::options::{Shape, USUAL_SQUARES};
use crate::{Hint, Rules};

/// A number up to this is as likely to be a board's side as its number of squares.
const LONGEST_USUAL_SIDE: u64 = 20;

/// The lengths that programs give to an array for the usual board, with room to spare.
const PADDED_LENGTHS: RangeInclusive<u64> = 101..=110;

/// Words that tie a program's variable to its board.
const BOARD_WORDS: [&str; 7] = ["board", "grid", "last", "final", "win", "goal", "rows"];

/// A number that may be the board's squares.
struct Claim<'a> {
    finding: &'a Finding,
    squares: Placed,
    columns: Option<u64>,
    is_stated: bool,
}

impl Policy<'_> {
    /// The refusal that a rule in the text calls for, unless the game has that rule anyway.
    pub(super) fn unheeded_rule(&self, finding: &Finding, setting: &Setting) -> Option<Fault> {
        let Role::Rule(name) = finding.name.role else { return None };
        let is_usual = Rules::default().each().any(|usual| Some(&usual) == setting.rule.as_ref());
        if is_usual || self.options.rules.iter().any(|given| given.name() == name) {
            return None;
        }
        let hint = match &setting.rule {
            // `dice = 2` may count the dice.
            Some(rule) if finding.name.key == name && rule.literal() != "true" => {
                Hint::set_to(name, rule)
            }
            _ => Hint::set(name),
        };
        let fault = Fault::at(finding.span, "a grid or a list of jumps cannot carry rules");
        Some(fault.help(message![
            "set the rule with ",
            hint,
            ", or in a board file; ",
            Hint::WriteFile,
            " writes one"
        ]))
    }

    /// The size that the text gives to a list of jumps. `lone` is a number on its first line.
    pub(super) fn shape(
        &self,
        findings: &[Finding],
        lone: Option<Placed>,
        pairs: &[Pair],
        notes: &mut Notes,
    ) -> Result<Shape, Fault> {
        let is_foreign = |size: Size| size.depth > self.clues.list_indent.unwrap_or(0);
        for finding in findings.iter().filter(|_| self.options.squares.is_none()) {
            if matches!(finding.what, What::Size(size) if is_foreign(size)) {
                notes.pass_over(&self.quote(finding), "seems to be the size of something else");
            }
        }
        let sizes = |role: Role| {
            findings.iter().filter_map(move |finding| match finding.what {
                What::Size(size) if finding.name.role == role && !is_foreign(size) => {
                    Some((finding, size))
                }
                _ => None,
            })
        };
        let claim = |(finding, size): (_, Size)| {
            let finding: &Finding = finding;
            let squares = Placed { value: size.value, span: finding.span };
            Claim { finding, squares, columns: size.columns, is_stated: size.is_stated }
        };
        let is_side = |(_, size): &(&Finding, Size)| (2..=USUAL_SQUARES).contains(&size.value);
        let columns = sizes(Role::Columns).find(is_side);
        let mut vague: Vec<Claim> = sizes(Role::Size).map(claim).collect();
        if let Some(((finding, rows), (_, columns))) = sizes(Role::Rows).find(is_side).zip(columns)
        {
            let size =
                Size { value: rows.value * columns.value, columns: Some(columns.value), ..rows };
            vague.push(claim((finding, size)));
        }
        let mut named = sizes(Role::Squares).map(claim);
        let mut shape = Shape::default();
        if let Some(squares) = self.options.squares {
            shape.squares = Some(Placed { value: squares, span: Default::default() })
                .filter(|_| named.next().is_some());
        } else if let Some(first) = lone.or_else(|| Some(named.next()?.squares)) {
            if let Some(other) = named.find(|other| other.squares.value != first.value) {
                return Err(unclear_size(&other));
            }
            shape.squares = Some(first);
        } else {
            shape.squares = self.likely_size(&vague, pairs, notes)?;
        }
        let squares = self.options.squares.or(shape.squares.map(|squares| squares.value));
        for claim in vague.iter().filter(|_| self.options.squares.is_none()) {
            let value = claim.squares.value;
            if ![value, value.saturating_mul(value)].contains(&squares.unwrap_or(USUAL_SQUARES))
                && value > 1
            {
                notes.pass_over(&self.quote(claim.finding), "does not fit as the board's size");
            }
        }
        if squares.is_none() {
            self.note_unsure_size(highest_square(pairs), notes);
        }
        let of_shape = vague
            .iter()
            .filter(|claim| Some(claim.squares.value) == squares)
            .find_map(|claim| claim.columns);
        let of_key = columns.filter(|(finding, size)| {
            finding.name.key == "columns"
                || squares.unwrap_or(USUAL_SQUARES).is_multiple_of(size.value)
                    && size.value <= LONGEST_USUAL_SIDE
        });
        shape.columns = of_shape.or(of_key.map(|(_, size)| size.value)).map(|value| Placed {
            value,
            span: of_key.map(|(finding, _)| finding.span).unwrap_or_default(),
        });
        Ok(shape)
    }

    /// Names a number that would give the jumps another board than the usual one.
    fn note_unsure_size(&self, highest: u64, notes: &mut Notes) {
        let squares = |value: u64| if value <= LONGEST_USUAL_SIDE { value * value } else { value };
        let is_other_board = |squares: u64| squares >= highest && squares != USUAL_SQUARES;
        let sizes = &self.clues.unsure_sizes;
        if let Some(size) = sizes.iter().find(|size| is_other_board(squares(size.value))) {
            notes.pass_over(&size.quote, "is not surely the board's size");
        }
    }

    /// `size = 600` may be a window's and `n = 10` a side, so such a number must suit the jumps.
    fn likely_size(
        &self,
        claims: &[Claim],
        pairs: &[Pair],
        notes: &mut Notes,
    ) -> Result<Option<Placed>, Fault> {
        let highest = highest_square(pairs);
        let suits = |claim: &&Claim| {
            let value = claim.squares.value;
            // A program has many a `size`, so its jumps must reach the last quarter of this one.
            let is_near = if self.clues.is_program && !claim.finding.name.has_word(&BOARD_WORDS) {
                value == USUAL_SQUARES || value - value / 4 <= highest
            } else {
                value <= USUAL_SQUARES || value / 2 <= highest
            };
            let may_be_array = self.clues.is_program
                && PADDED_LENGTHS.contains(&value)
                && highest <= USUAL_SQUARES;
            value >= highest
                && (claim.is_stated || is_near && !may_be_array)
                && (value > LONGEST_USUAL_SIDE || claim.columns.is_some())
        };
        let mut suitable = claims.iter().filter(suits);
        if let Some(first) = suitable.next() {
            if let Some(other) = suitable.find(|other| other.squares.value != first.squares.value) {
                return Err(unclear_size(other));
            }
            if first.squares.value != USUAL_SQUARES
                && (self.clues.is_program || first.squares.value > USUAL_SQUARES.max(2 * highest))
            {
                notes.messages.push(message![
                    format!("`{}` is taken for the board's size; ", self.quote(first.finding)),
                    Hint::set("squares"),
                    " sets another"
                ]);
            }
            return Ok(Some(first.squares));
        }
        let usual_side = USUAL_SQUARES.isqrt();
        let has_usual_side = claims.iter().any(|claim| claim.squares.value == usual_side)
            && highest > (usual_side - 1).pow(2);
        let is_doubtful = |claim: &&Claim| {
            let value = claim.squares.value;
            let may_be_side = value <= LONGEST_USUAL_SIDE && value * value >= highest;
            let is_window = !claim.is_stated
                && claim.finding.name.key == "height"
                && claim.columns > Some(LONGEST_USUAL_SIDE);
            value > 1 && !is_window && (value >= highest || may_be_side || claim.is_stated)
        };
        match claims.iter().find(is_doubtful) {
            Some(claim) if !has_usual_side && !pairs.is_empty() => Err(unclear_size(claim)),
            _ => Ok(None),
        }
    }
}

fn highest_square(pairs: &[Pair]) -> u64 {
    pairs.iter().map(|pair| pair.jump().from.max(pair.jump().to)).max().unwrap_or(0)
}

fn unclear_size(claim: &Claim) -> Fault {
    Fault::at(claim.squares.span, "it is not clear that this is the board's number of squares")
        .help(message!["give that number with ", Hint::set("squares")])
}

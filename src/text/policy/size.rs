//! The size of a board that is given as a list. A flag beats the text.

use std::ops::RangeInclusive;

use super::{Notes, Policy};
use crate::Hint;
use crate::message::message;
use crate::text::draft::{self, Pair, Placed, WRITE_ARROWS};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, List, Size, What};
use crate::text::name::Role;
use crate::text::number::Number;
use crate::text::options::{Shape, USUAL_SQUARES, USUAL_TOP_ROW};
use crate::text::source::Span;

/// A number up to this is as likely to be a board's side as its number of squares.
const LONGEST_USUAL_SIDE: u64 = 20;
/// The lengths that programs give to an array for the usual board, with room to spare.
const PADDED_LENGTHS: RangeInclusive<u64> = 101..=110;

impl Policy<'_> {
    pub(super) fn shape(
        &self,
        findings: &[Finding],
        pairs: &[Pair],
        chosen: &[List],
        notes: &mut Notes,
    ) -> Result<Shape, Fault> {
        let sizes = |role: Role| {
            findings.iter().filter_map(move |finding| match finding.what {
                What::Size(size) if finding.name.role == role => Some((finding, size)),
                _ => None,
            })
        };
        let is_side = |(_, size): &(&Finding, Size)| (2..=USUAL_SQUARES).contains(&size.value);
        let columns = sizes(Role::Columns).find(is_side);
        let mut claims: Vec<_> = sizes(Role::Squares).chain(sizes(Role::Size)).collect();
        if let Some(((finding, rows), (_, columns))) = sizes(Role::Rows).find(is_side).zip(columns)
        {
            claims.push((
                finding,
                Size { value: rows.value * columns.value, columns: Some(columns.value), ..rows },
            ));
        }
        let highest = pairs.iter().map(Pair::highest).max().unwrap_or(0);
        let mut squares = self.first_line(findings, pairs, chosen, notes)?;
        if self.options.squares.is_none() {
            for &(finding, size) in
                claims.iter().filter(|(finding, size)| self.suits(finding, *size, highest))
            {
                let claim = Placed { value: size.value, span: finding.span };
                if squares.get_or_insert(claim).value != size.value {
                    return Err(unclear_size(finding));
                }
            }
            let last = squares.map_or(USUAL_SQUARES, |squares| squares.value);
            for &(finding, size) in &claims {
                let area = area(size.value);
                if area == last
                    || size.value == last
                    || area < highest
                    || self.is_array(area, highest)
                {
                    continue;
                }
                // A program has many a `size` and an `n`.
                let is_claimed = finding.name.has_word(&["board", "rows"])
                    || size.is_trusted && !self.clues.is_program;
                let is_of_board = finding.name.role == Role::Squares
                    || is_claimed && area <= LONGEST_USUAL_SIDE.pow(2);
                if squares.is_none() && is_of_board {
                    return Err(unclear_size(finding));
                }
                notes
                    .pass_over(&self.text.quote(finding.span), "is not taken for the board's size");
            }
            if let Some(rival) = rival_of_usual_size(findings).filter(|_| squares.is_none()) {
                return Err(unclear_size(rival));
            }
        }
        let last =
            self.options.squares.or(squares.map(|squares| squares.value)).unwrap_or(USUAL_SQUARES);
        let of_shape = claims
            .iter()
            .filter(|(_, size)| size.value == last)
            .find_map(|&(finding, size)| Some((finding, size.columns?)));
        let columns = columns.filter(|(_, size)| size.is_trusted && !self.clues.is_program);
        let of_key = columns.map(|(finding, size)| (finding, size.value));
        let columns =
            of_shape.or(of_key).map(|(finding, value)| Placed { value, span: finding.span });
        Ok(Shape { squares, columns })
    }

    /// `size = 600` may be a window's and `n = 10` a side, so such a number must suit the jumps.
    fn suits(&self, finding: &Finding, size: Size, highest: u64) -> bool {
        let value = size.value;
        let is_near = match self.clues.is_program {
            true if USUAL_TOP_ROW.contains(&highest) => value == USUAL_SQUARES,
            true => value - value / 4 <= highest,
            false => value <= USUAL_SQUARES || value / 2 <= highest,
        };
        let fits = value >= highest
            && (size.columns.is_some() && !self.clues.is_program
                || is_near && (value > LONGEST_USUAL_SIDE || size.columns.is_some()));
        size.is_trusted
            && (finding.name.role == Role::Squares || fits && !self.is_array(value, highest))
    }

    /// Fails if the code looks for the square before the last, and never for the last.
    pub(super) fn check_finish(
        &self,
        passed: &[List],
        others: &[Finding],
        last: u64,
    ) -> Result<(), Fault> {
        let test = |square: u64, signs: &[&str]| {
            let mut numbers = others
                .iter()
                .filter_map(Finding::stray)
                .chain(passed.iter().map(|list| &list.first));
            numbers.find(|number| {
                let end = number.span.start;
                let before = self.text.string(Span { start: end.saturating_sub(3), end });
                number.value() == Some(square)
                    && signs.iter().any(|sign| before.trim_end().ends_with(sign))
            })
        };
        let short = test(last.wrapping_sub(1), &["==", ">=", "<"]);
        match short.filter(|_| test(last, &["==", ">=", "<=", "!=", ">"]).is_none()) {
            Some(short) => Err(draft::may_count_from_zero(
                short.span,
                "the game seems to end one square short",
            )),
            None => Ok(()),
        }
    }

    fn is_array(&self, length: u64, highest: u64) -> bool {
        PADDED_LENGTHS.contains(&length) && USUAL_TOP_ROW.contains(&highest)
    }

    /// A number alone on a line counts the jumps after it. Before all jumps, it may be the size.
    fn first_line(
        &self,
        findings: &[Finding],
        pairs: &[Pair],
        chosen: &[List],
        notes: &mut Notes,
    ) -> Result<Option<Placed>, Fault> {
        let lone = |finding: &Finding| {
            if let What::Lone(number) = finding.what { Some((number, finding.span)) } else { None }
        };
        let mut lones = findings.iter().filter_map(lone).peekable();
        let pairs_before = |offset| pairs.partition_point(|pair| pair.span.start < offset);
        let has_lines =
            chosen.iter().any(|list| list.first.depth == 0 && !list.first.owner.is_code);
        let mut size = None;
        while let Some((number, span)) = lones.next() {
            let before = pairs_before(span.start);
            let count = pairs_before(lones.peek().map_or(u64::MAX, |next| next.1.start)) - before;
            let is_first = before == 0 && size.is_none();
            // A common layout lists snakes, ladders and players, each after their count.
            let counts_players = before == pairs.len()
                && self
                    .text
                    .bytes(Span { start: span.end, end: span.end + 4 })
                    .iter()
                    .any(u8::is_ascii_alphabetic);
            match number {
                Number::Whole(value) if value == count as i64 => {}
                Number::Whole(value)
                    if is_first
                        && self.options.squares.is_none()
                        && pairs.iter().any(|pair| pair.highest() as i64 > value) =>
                {
                    let message = format!(
                        "this count is {value}, but the list has {count}; nor can it be the size"
                    );
                    return Err(Fault::at(span, message).help(WRITE_ARROWS));
                }
                _ if is_first => size = Some(Placed::of(number, span, self.text)?),
                _ if !has_lines || counts_players => {
                    notes.pass_over(&self.text.quote(span), "is not part of a jump")
                }
                _ => return Err(draft::unpaired(span, &self.text.quote(span))),
            }
        }
        Ok(size)
    }
}

/// A size or a bound a little above 100, in a text that never speaks of 100.
fn rival_of_usual_size(findings: &[Finding]) -> Option<&Finding> {
    let bound = |finding: &Finding| match &finding.what {
        What::Size(size) => Some(size.value),
        What::Stray(number) if number.key.as_ref().is_some_and(|key| key.role == Role::Board) => {
            number.value().map(area)
        }
        What::Stray(number) if number.is_case() || number.is_computed => number.value(),
        _ => None,
    };
    let is_in = |range: RangeInclusive<u64>| {
        move |finding: &&Finding| bound(finding).is_some_and(|value| range.contains(&value))
    };
    let is_usual = findings.iter().find(is_in(USUAL_SQUARES - 1..=*PADDED_LENGTHS.end())).is_some();
    findings.iter().find(is_in(PADDED_LENGTHS.end() + 1..=2 * USUAL_SQUARES)).filter(|_| !is_usual)
}

/// The number of squares that a size stands for, if a small one is a side.
fn area(size: u64) -> u64 {
    if size <= LONGEST_USUAL_SIDE { size.pow(2) } else { size }
}

fn unclear_size(claim: &Finding) -> Fault {
    Fault::at(claim.span, "it is not clear that this is the board's number of squares")
        .help(message!["give that number with ", Hint::set("squares")])
}

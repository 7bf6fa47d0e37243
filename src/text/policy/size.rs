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
                let is_of_board = finding.name.role == Role::Squares
                    || finding.name.has_word(&["board", "rows"])
                        && area <= LONGEST_USUAL_SIDE.pow(2);
                if squares.is_none()
                    && (is_of_board
                        || size.is_trusted
                            && !self.clues.is_program
                            && area <= 2 * LONGEST_USUAL_SIDE.pow(2))
                {
                    return Err(unclear_size(finding));
                }
                notes
                    .pass_over(&self.text.quote(finding.span), "is not taken for the board's size");
            }
            if squares.is_none() {
                self.check_usual_size(findings)?;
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

    /// Fails if the text never speaks of square 100, and does of a last square just below or above.
    fn check_usual_size(&self, findings: &[Finding]) -> Result<(), Fault> {
        let is_in = |range: RangeInclusive<u64>| {
            move |finding: &&Finding| {
                self.last_square(finding).is_some_and(|last| range.contains(&last))
            }
        };
        let claim = |range| findings.iter().find(is_in(range));
        if claim(USUAL_SQUARES..=*PADDED_LENGTHS.end()).is_some() {
            return Ok(());
        }
        if let Some(short) = claim(USUAL_SQUARES - 1..=USUAL_SQUARES - 1) {
            return Err(draft::may_count_from_zero(short.span, "the game seems to end on 99"));
        }
        claim(USUAL_SQUARES..=2 * USUAL_SQUARES).map_or(Ok(()), |rival| Err(unclear_size(rival)))
    }

    /// The last square that a size, or a number that is tested for, may stand for.
    fn last_square(&self, finding: &Finding) -> Option<u64> {
        let number = match &finding.what {
            What::Size(size) => return Some(size.value),
            What::Stray(number) => number,
            _ => return None,
        };
        let (value, start) = (number.value()?, number.span.start);
        let before = self.text.bytes(Span { start: start.saturating_sub(3), end: start });
        match before.trim_ascii_end() {
            _ if number.key.as_ref().is_some_and(|key| key.role == Role::Board) => {
                Some(area(value))
            }
            [.., b'>'] | [.., b'<', b'='] if value < USUAL_SQUARES => Some(value + 1),
            _ => (number.is_case() || number.is_computed).then_some(value),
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

/// The number of squares that a size stands for, if a small one is a side.
fn area(size: u64) -> u64 {
    if size <= LONGEST_USUAL_SIDE { size.pow(2) } else { size }
}

fn unclear_size(claim: &Finding) -> Fault {
    Fault::at(claim.span, "it is not clear that this is the board's number of squares")
        .help(message!["give that number with ", Hint::set("squares")])
}

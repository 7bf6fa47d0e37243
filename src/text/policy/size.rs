//! The size of a board that is given as a list. A flag beats the text.

use std::ops::RangeInclusive;

use super::Policy;
use crate::Hint;
use crate::message::message;
use crate::text::draft::{self, Pair, Placed};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Size, What};
use crate::text::name::Role;
use crate::text::number::Number;
use crate::text::options::{Shape, USUAL_SQUARES, USUAL_TOP_ROW};

/// A number up to this is as likely to be a board's side as its number of squares.
const LONGEST_USUAL_SIDE: u64 = 20;
/// The lengths that programs give to an array for the usual board, with room to spare.
const PADDED_LENGTHS: RangeInclusive<u64> = 101..=110;

impl Policy<'_> {
    /// The shape that the findings give. Those that it accounts for are taken out.
    pub(super) fn take_shape(
        &self,
        findings: &mut Vec<Finding>,
        pairs: &[Pair],
    ) -> Result<Shape, Fault> {
        let highest = draft::highest(pairs);
        let mut squares = take_lone_numbers(findings, pairs);
        let sizes = |role: Role| {
            let named = findings.iter().filter(move |finding| finding.name.role == role);
            named.filter_map(|finding| Some((finding, finding.size().filter(|it| it.is_trusted)?)))
        };
        let side = |role| sizes(role).find(|(_, side)| (2..=USUAL_SQUARES).contains(&side.value));
        let (rows, columns) = (side(Role::Rows), side(Role::Columns));
        let area = rows.zip(columns).map(|((finding, rows), (_, Size { value, .. }))| {
            (finding, Size { value: rows.value * value, columns: Some(value), ..rows })
        });
        let claims = || sizes(Role::Size).chain(area);
        let suited = claims().filter(|&(_, size)| self.suits(size, highest));
        for (finding, Size { value, .. }) in sizes(Role::Squares).chain(suited) {
            let first = squares.get_or_insert(Placed { value, span: finding.span });
            if first.value != value && self.options.squares.is_none() {
                let fault = Fault::at(finding.span, "this is a second size for the board");
                return Err(fault.help(message!["give the right one with ", Hint::set("squares")]));
            }
        }
        let last = self.options.squares.or(squares.map(|it| it.value)).unwrap_or(USUAL_SQUARES);
        let of_shape = claims().find(|(_, size)| size.value == last && size.columns.is_some());
        let of_key = columns.filter(|_| rows.is_none() && self.clues.call.is_none());
        let columns = of_shape.or(of_key).map(|(finding, size)| Placed {
            value: size.columns.unwrap_or(size.value),
            span: finding.span,
        });
        let width = columns.map_or(last.isqrt(), |columns| columns.value);
        let is_taken = |role, size: Size| match role {
            _ if self.options.squares.is_some() => size.is_trusted,
            Role::Columns if columns.is_some() => size.value == width,
            _ => size.value == last || size.value.checked_mul(width) == Some(last),
        };
        findings.retain(|it| !it.size().is_some_and(|size| is_taken(it.name.role, size)));
        Ok(Shape { squares, columns })
    }

    /// `size = 600` may be a window's and `n = 10` a side, so such a number must suit the jumps.
    fn suits(&self, Size { value, columns, .. }: Size, highest: u64) -> bool {
        let is_usual = USUAL_TOP_ROW.contains(&highest);
        let is_near = match (self.clues.call.is_some(), columns) {
            (true, _) if is_usual => value == USUAL_SQUARES,
            (true, _) => value - value / 4 <= highest,
            (false, Some(_)) if value <= LONGEST_USUAL_SIDE.pow(2) => true,
            (false, _) => value <= USUAL_SQUARES || value / 2 <= highest,
        };
        let is_side = value <= LONGEST_USUAL_SIDE && columns.is_none();
        let is_array = is_usual && PADDED_LENGTHS.contains(&value) && columns.is_none();
        value >= highest && is_near && !is_side && !is_array
    }
}

/// Takes out each number alone on a line that counts the jumps after it. One before all the jumps
/// may be the size instead, which is then given.
fn take_lone_numbers(findings: &mut Vec<Finding>, pairs: &[Pair]) -> Option<Placed> {
    let lones = findings.iter().filter(|finding| matches!(finding.what, What::Lone(_)));
    let place = |lone: &Finding| pairs.partition_point(|pair| pair.span.start < lone.span.start);
    let places: Vec<usize> = lones.map(place).chain([pairs.len()]).collect();
    let (mut stretches, mut size) = (places.windows(2), None);
    findings.retain(|finding| {
        let What::Lone(number) = finding.what else { return true };
        let (Some(&[start, end]), Number::Whole(value @ 0..)) = (stretches.next(), number) else {
            return true;
        };
        let value = value as u64;
        let counts = value == (end - start) as u64;
        let is_size = !counts && start == 0 && size.is_none() && value >= draft::highest(pairs);
        size = size.or(is_size.then_some(Placed { value, span: finding.span }));
        !counts && !is_size
    });
    size
}

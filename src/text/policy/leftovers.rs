//! What a text holds beside the lists that make its board. Nothing is dropped in silence.

use super::{Notes, Policy, computed, lists};
use crate::Rules;
use crate::message::message;
use crate::text::draft::{self, Label, WRITE_ARROWS};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, List, Spelling, What};
use crate::text::find::mention::{Break, Mention};

/// Of two dice.
const HIGHEST_ROLL: u64 = 12;

/// What the leftovers are held against.
pub(super) struct Taken<'a> {
    pub lists: &'a [List],
    pub last: u64,
    pub rules: &'a Rules,
}

impl Policy<'_> {
    /// Notes or refuses a list that was not chosen.
    pub(super) fn account_for_list(
        &self,
        list: &List,
        taken: &Taken,
        notes: &mut Notes,
    ) -> Result<(), Fault> {
        let is_possible = lists::could_be_jumps(list, taken.last);
        let is_said =
            list.label().is_some() || list.spelling == Spelling::Explicit && !list.first.is_field;
        let is_prose = |list: &List| !list.first.owner.is_code && list.first.depth == 0;
        // Without names to tell them apart, what is written like a jump may be one.
        let is_written_like = |other: &List| match is_prose(list) && is_prose(other) {
            true => is_said || other.run == list.run,
            false if subject(list).zip(subject(other)).is_some_and(|(one, two)| one != two) => {
                false
            }
            false => other.doubt.is_some() && other.run == list.run,
        };
        // `if at == 99: at = 2` moves a token, where `if roll == 6: roll = 1` does not.
        let is_move = list.first.is_case()
            && list.doubt.as_ref().is_some_and(|[tested, set]| tested == set)
            && list.first.value() > Some(HIGHEST_ROLL);
        let is_meant = is_possible || is_said && list.pairs.is_err();
        if is_possible && is_move
            || taken.lists.iter().any(|other| {
                is_meant && is_written_like(other) || is_out_of_step(&list.first, other, taken.last)
            })
        {
            return Err(self.unclear(list));
        }
        if is_possible && (!self.clues.is_program || is_said || list.pairs().len() > 1) {
            notes.pass_over(&self.line_at(list.first.span), "is not taken for jumps");
        }
        Ok(())
    }

    /// Notes or refuses a finding that is neither a list nor a size.
    pub(super) fn account_for(
        &self,
        finding: &Finding,
        taken: &Taken,
        notes: &mut Notes,
    ) -> Result<(), Fault> {
        let &Taken { lists: chosen, last, rules } = taken;
        let line = || self.line_at(finding.span);
        let is_of_chosen = |list: &List| {
            list.first.owner.other_key().is_some_and(|key| finding.name.key.starts_with(key))
        };
        match &finding.what {
            What::Edit { removes: true }
                if finding.name.label.is_some() || chosen.iter().any(is_of_chosen) =>
            {
                return Err(computed(finding.span));
            }
            What::Stray(stray) if chosen.iter().any(|list| is_out_of_step(stray, list, last)) => {
                return Err(self.stray(stray));
            }
            What::Stray(stray)
                if !stray.owner.is_code && !self.clues.is_program && !stray.is_field =>
            {
                if stray.owner.is_sure() || stray.gap.strongest == Break::Arrow {
                    return Err(self.stray(stray));
                }
                notes.pass_over(&line(), "is taken for a title or a remark");
            }
            What::Remark | What::Half(_) => notes.pass_over(&line(), "is not taken for jumps"),
            What::Rule(rule) => match self.unheeded_rule(finding, rule.as_ref(), rules) {
                Some(fault) if self.is_stated(finding) => return Err(fault),
                Some(fault) => notes
                    .messages
                    .push(message![format!("`{}` is passed over; ", line()), fault.help]),
                None => {}
            },
            What::Grid(grid) if grid.board.is_ok() => {
                notes.pass_over(&line(), "is a table beside a list of jumps")
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn unclear(&self, list: &List) -> Fault {
        let span = list.pairs().first().map_or(list.first.span, |pair| pair.span);
        lists::check(list).err().unwrap_or_else(|| {
            if list.first.is_index && self.clues.has_minus_one {
                return draft::may_count_from_zero(span, "this sets a cell of an array");
            }
            Fault::at(span, "it is not clear whether these numbers are jumps").help(WRITE_ARROWS)
        })
    }

    pub(super) fn stray(&self, stray: &Mention) -> Fault {
        stray
            .square(self.text)
            .err()
            .unwrap_or_else(|| draft::unpaired(stray.span, &self.text.quote(stray.span)))
    }
}

/// The variable that a list's branches test.
fn subject(list: &List) -> Option<&str> {
    list.first.owner.other_key().filter(|_| list.first.is_case())
}

/// Whether a number that was not taken is written as one of the list's would be.
fn is_out_of_step(number: &Mention, list: &List, last: u64) -> bool {
    let (own, first) = (&number.owner, &list.first);
    let is_beside = own.list == first.owner.list;
    if is_beside && own.is_literal && first.owner.is_literal && number.depth + 1 >= first.depth {
        // A record may have more fields.
        return !number.is_field || number.depth == first.depth && !first.is_field;
    }
    // Code tests for the last square, and counts from 0 or 1, for reasons of its own.
    let is_square = number.value().is_some_and(|value| value > 1 && value < last);
    if own.is_entry && own.label != Some(Label::Either) && !number.is_field {
        return is_square || number.is_computed;
    }
    let is_alike = own.other_key() == first.owner.other_key()
        && own.label.is_some() == first.owner.label.is_some()
        && number.is_case() == first.is_case()
        && number.is_computed == first.is_computed
        && number.is_index == first.is_index
        && (!number.is_field || number.end().is_some());
    is_square && is_beside && is_alike
}

pub(super) fn half(finding: &Finding) -> Fault {
    Fault::at(finding.span, "these are one end of some jumps, and the other end was not found")
        .help("name two lists `starts` and `ends`, or write each jump as 4 -> 14")
}

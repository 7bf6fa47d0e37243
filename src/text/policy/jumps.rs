//! A text that lists one board's jumps, perhaps in the midst of a program.
//!
//! The lists are chosen, and then the size. If that accounts for every number the board is read,
//! and otherwise it is proposed. Nothing asks what the code around a list does.

use super::lists::{self, Choice};
use super::{Policy, is_meant_as_board};
use crate::board::Jump;
use crate::message::message;
use crate::text::draft::{self, JumpLabel, Pair, WRITE_ARROWS};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Grid, List, Spelling, What};
use crate::text::name::Role;
use crate::text::options::USUAL_SQUARES;
use crate::text::{Format, Setup};
use crate::{Hint, Message, Rule, Rules};

impl Policy<'_> {
    pub(super) fn jump_list(&self, findings: Vec<Finding>) -> Result<Setup, Fault> {
        let (lists, mut others) = lists::gather(findings)?;
        let sizes = others.iter().filter_map(|finding| Some(finding.size()?.value));
        let most = self.options.squares.unwrap_or(sizes.fold(USUAL_SQUARES, u64::max));
        let choice = Choice::of(lists, most, self.clues.call.is_some());
        let pairs = choice.jumps()?;
        if pairs.is_empty() {
            self.check_empty(&choice, &others)?;
        }
        choice.taken.iter().try_for_each(|list| self.check_list(list, &pairs, &others))?;

        let mut notes = Vec::new();
        let rules = self.rules(&pairs, &mut notes);
        let shape = self.take_shape(&mut others, &pairs)?;
        let mut leftovers = self.leftovers(&choice, &others, &pairs, &rules, &mut notes)?;
        let board = self.options.board(&pairs, shape, &rules, &mut notes)?;
        leftovers.extend(choice.aims(board.last()));
        if self.options.format == Some(Format::Program) {
            notes.insert(0, self.sources(&pairs).into());
        } else if !leftovers.is_empty() {
            return Err(self.proposal(&board, &pairs, leftovers, notes));
        } else if choice.taken.iter().any(|list| list.doubt.is_some()) {
            notes.insert(0, self.sources(&pairs).into());
        }
        Ok(Setup { name: None, board, rules, notes })
    }

    /// A board with no jumps is one only if the text gives a size, and nothing like a jump.
    fn check_empty(&self, choice: &Choice, others: &[Finding]) -> Result<(), Fault> {
        let mut is_declared = !choice.taken.is_empty() && self.options.squares.is_some();
        for finding in others {
            match &finding.what {
                What::Grid(Grid { board: Err(fault), .. })
                    if is_meant_as_board(finding) || choice.passed.is_empty() =>
                {
                    return Err(fault.clone());
                }
                What::Stray(stray)
                    if (stray.owner.label.is_some() || stray.owner.is_sure())
                        && !stray.is_field =>
                {
                    return Err(stray.unpaired(self.text));
                }
                What::Size(size) => {
                    is_declared |= finding.name.role == Role::Squares || size.columns.is_some()
                }
                What::Half(_) => {
                    let fault = "these are one end of some jumps, and the other end was not found";
                    let help = "name two lists `starts` and `ends`, or write each jump as 4 -> 14";
                    return Err(Fault::at(finding.span, fault).help(help));
                }
                _ => {}
            }
        }
        let promise = |list: &&List| (list.label().is_some(), list.pairs().len());
        if let Some(list) = choice.passed.iter().max_by_key(promise) {
            list.check()?;
            let fault = Fault::at(list.span(), "it is not clear whether these numbers are jumps");
            return Err(fault.help(WRITE_ARROWS));
        }
        if is_declared && self.clues.call.is_none() { Ok(()) } else { Err(self.no_board()) }
    }

    /// Fails if a list is not plain squares in itself, so that even a proposal would mislead.
    fn check_list(&self, list: &List, pairs: &[Pair], others: &[Finding]) -> Result<(), Fault> {
        if let Some(stray) = others.iter().filter_map(Finding::stray).find(|it| list.holds(it)) {
            return Err(stray.unpaired(self.text));
        }
        let (Spelling::Plain | Spelling::Linked, [first, ..]) = (list.spelling, list.pairs())
        else {
            return Ok(());
        };
        let is_bare = list.label().is_none() && list.doubt.is_none() && list.first.depth == 0;
        let (span, fault) = match self.clues.backwards {
            Some(names) if first.label == JumpLabel::Either => {
                (names, "this puts each jump's end before its start")
            }
            _ if list.spelling == Spelling::Linked => return Ok(()),
            _ if is_bare && first.span == pairs[0].span && self.may_begin_with_header(pairs) => {
                (first.span, "this may be a jump, or a size or a count")
            }
            _ if lists::is_table_of_squares(list, 3) => {
                (first.span, "these starts count up by one, and may only number the entries")
            }
            _ => return Ok(()),
        };
        Err(Fault::at(span, fault).help(WRITE_ARROWS))
    }

    /// Whether the first pair could be the board's size with a count or a side, or two counts.
    fn may_begin_with_header(&self, pairs: &[Pair]) -> bool {
        let (Jump { from, to }, rest) = (pairs[0].jump(), &pairs[1..]);
        let count = rest.len() as u64;
        let is_size = self.options.squares.is_none() && from == USUAL_SQUARES
            || to <= count + 1
            || to.checked_mul(to) == Some(from);
        count > 0
            && (is_size && draft::highest(rest) <= from
                || from.saturating_add(to).abs_diff(count) <= 1)
    }

    /// A ladder on square 1 is there to be taken, so the token starts off the board.
    fn rules(&self, pairs: &[Pair], notes: &mut Vec<Message>) -> Rules {
        let is_settled = self.options.no_jump.contains(&1)
            || self.options.rules.iter().any(|rule| matches!(rule, Rule::Start(_)));
        if is_settled || !pairs.iter().any(|pair| pair.jump().from == 1 && pair.jump().is_ladder())
        {
            return Rules::default();
        }
        notes.push(message![
            "square 1 has a ladder, so the token starts off the board; ",
            Hint::set_to("start", 1),
            " starts it on that square"
        ]);
        Rules::default().with_start(0)
    }
}

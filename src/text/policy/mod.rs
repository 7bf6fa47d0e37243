//! What a text means, given all that was found in it.
//!
//! Start at `decide`. A text is either grids, for `grids.rs`, or one board's jumps, for `jumps.rs`.
//! That chooses the lists and the size, and `proposal.rs` says whether a person must look first.

mod grids;
mod jumps;
mod lists;
mod proposal;
mod size;

use super::error::Fault;
use super::find::finding::{Clues, Finding};
use super::grid::is_numbering;
use super::name::Role;
use super::options::USUAL_SQUARES;
use super::source::{Span, Text};
use super::{Format, Options, Setup};
use crate::message::message;
use crate::{Board, Hint, Rule, Rules};

pub(super) struct Policy<'a> {
    pub options: &'a Options,
    pub clues: &'a Clues,
    pub text: &'a Text<'a>,
    pub saw_comment: bool,
}

/// The boards, in order, and the fault that follows them.
#[derive(Default)]
pub(super) struct Verdict {
    pub setups: Vec<Setup>,
    pub fault: Option<Fault>,
}

/// Where some findings stand in a batch of grids.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbors<'a> {
    pub follows_board: bool,
    pub next: Option<&'a Board>,
}

impl Policy<'_> {
    pub(super) fn decide(&self, mut findings: Vec<Finding>, neighbors: Neighbors) -> Verdict {
        let is_batch = neighbors.follows_board || neighbors.next.is_some();
        let is_grid =
            |finding: &Finding| finding.grid().is_some() && finding.name.role != Role::Helper;
        if !is_batch && !findings.iter().any(is_grid) {
            // A name such as `path` only tells one grid from another.
            for finding in findings.iter_mut().filter(|finding| finding.board().is_some()) {
                finding.name.role = Role::Other;
            }
        }
        if is_batch || self.holds_grids(&findings) {
            return self.grids(findings, neighbors);
        }
        match self.jump_list(findings) {
            Ok(setup) => Verdict { setups: vec![setup], fault: None },
            Err(fault) => Verdict { setups: Vec::new(), fault: Some(fault) },
        }
    }

    /// Whether the text is one or more grids, and not a list of jumps.
    fn holds_grids(&self, findings: &[Finding]) -> bool {
        if let Some(format @ (Format::Grid | Format::Jumps)) = self.options.format {
            return format == Format::Grid;
        }
        let mut lists =
            findings.iter().filter_map(Finding::list).filter(|list| !list.pairs().is_empty());
        let has_calls = self.clues.call.is_some();
        let has_list = lists
            .any(|list| list.doubt.is_none() || lists::is_likely(list, USUAL_SQUARES, has_calls));
        findings.iter().filter(|finding| finding.name.role != Role::Helper).any(|finding| {
            let Some(grid) = finding.grid() else { return false };
            let Ok(board) = &grid.board else { return grid.is_marked };
            let is_meant = grid.is_marked || is_meant_as_board(finding);
            match board.jumps().next() {
                _ if is_numbering(board) || board.last() == 1 && !is_meant => false,
                // Beside a list, a grid with no jump is what a program is about to fill in or draw.
                None => !has_list && (is_meant || !has_calls),
                Some(_) => {
                    is_meant && (board.columns() > 2 || grid.is_marked)
                        || !has_list && (is_meant || !has_calls || board.ladders().next().is_some())
                }
            }
        })
    }

    /// The line on which the span begins, or the part of it around there, fit for a message.
    fn line_at(&self, span: Span) -> String {
        const MOST_BEFORE: u64 = 32;
        let is_end = |byte: &u8| b"\r\n".contains(byte);
        let near = Span { start: span.start.saturating_sub(MOST_BEFORE), end: span.start };
        let before = self.text.bytes(near).rsplit(is_end).next().unwrap_or_default();
        let is_cut = before.len() as u64 == MOST_BEFORE && !before.starts_with(b"  ");
        let start = span.start - before.len() as u64;
        let line =
            self.text.bytes(Span { start, end: start + 4 * MOST_BEFORE }).split(is_end).next();
        let quote =
            self.text.quote(Span { start, end: start + line.map_or(0, <[u8]>::len) as u64 });
        if is_cut { format!("...{quote}") } else { quote }
    }

    /// Whether a rule has its own name, in a text that is no program.
    fn is_stated(&self, rule: &Finding) -> bool {
        self.clues.call.is_none()
            && matches!(rule.name.role, Role::Rule(name) if name == rule.name.key)
    }

    /// The refusal that a rule in the text calls for, unless the game has that rule anyway.
    fn unheeded_rule(
        &self,
        finding: &Finding,
        rule: Option<&Rule>,
        rules: &Rules,
    ) -> Option<Fault> {
        let Role::Rule(name) = finding.name.role else { return None };
        if rules.each().any(|own| Some(&own) == rule)
            || self.options.rules.iter().any(|given| given.name() == name)
        {
            return None;
        }
        let hint = match rule {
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

    pub(super) fn no_board(&self) -> Fault {
        let place = if self.saw_comment { " outside comments" } else { "" };
        Fault::of_text(format!("no board was found{place}")).help(if self.clues.call.is_some() {
            "paste the board alone: a grid such as [[-1,-1],[-1,3]], or jumps such as 4 -> 14"
        } else {
            "give a grid such as [[-1,-1],[-1,3]], jumps such as `4 -> 14`, a board file, \
             or a name such as `classic`"
        })
    }
}

/// Whether it stands alone, or is called a board.
fn is_meant_as_board(finding: &Finding) -> bool {
    matches!(finding.name.role, Role::Nameless | Role::Board)
}

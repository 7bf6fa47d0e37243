//! What a text means, given all that was found in it.
//!
//! Nothing is invented: a board is made only of findings that are surely its parts. Nothing is
//! dropped in silence: any other finding that looks like a part gets a note or a refusal.

mod candidate;
mod grids;
mod jumps;
mod settings;

use super::error::Fault;
use super::find::finding::{Clues, Finding, Form, What};
use super::grid::is_numbering;
use super::name::Role;
use super::source::{Span, Text};
use super::{Format, Options, Setup};
use crate::message::message;
use crate::{Board, Hint, Message};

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
    pub(super) fn decide(&self, findings: Vec<Finding>, neighbors: Neighbors) -> Verdict {
        let is_batch = neighbors.follows_board || neighbors.next.is_some();
        if is_batch || self.holds_grids(&findings) {
            return self.grids(findings, neighbors);
        }
        if findings.iter().any(|finding| finding.name.is_gfg_list()) {
            return self.gfg_cases(findings);
        }
        match self.jump_list(findings) {
            Ok(setup) => Verdict { setups: vec![setup], fault: None },
            Err(fault) => Verdict { setups: Vec::new(), fault: Some(fault) },
        }
    }

    /// Whether the text is one or more grids, and not a list of jumps.
    fn holds_grids(&self, findings: &[Finding]) -> bool {
        if let Some(format) = self.options.format {
            return format == Format::Grid;
        }
        let findings = || findings.iter().filter(|finding| finding.name.role != Role::Helper);
        let has_list = |wanted: &dyn Fn(&Finding, Form) -> bool| {
            findings().any(|finding| match &finding.what {
                What::List(list) => {
                    list.pairs.as_ref().is_ok_and(|pairs| !pairs.is_empty())
                        && wanted(finding, list.form)
                }
                What::Squares(_) => wanted(finding, Form::Literal),
                _ => false,
            })
        };
        // Beside a list, a grid with no jump is what a program is about to fill in or draw.
        let is_blank = |board: &Board| board.jumps().next().is_none() || is_numbering(board);
        let has_literal =
            has_list(&|finding, form| form == Form::Literal || finding.name.role == Role::List);
        let marked = findings().filter(|finding| finding.grid().is_some_and(|grid| grid.is_marked));
        match marked.collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return !(only.board().is_some_and(is_blank) && has_literal),
            _ => return true,
        }
        let has_lines =
            has_list(&|finding, form| form != Form::Literal && finding.name.role == Role::Nameless);
        let is_labelled =
            has_list(&|finding, _| finding.name.is_telling() && finding.name.role != Role::Board);
        findings().any(|finding| match finding.grid().map(|grid| (&grid.board, &grid.as_list)) {
            Some((Ok(board), _)) if board.last() == 1 && finding.name.role == Role::Other => false,
            Some((Ok(board), None)) => !(is_blank(board) && has_literal),
            Some((Ok(board), Some(_))) => {
                !(is_labelled || has_lines || is_blank(board) && has_literal)
            }
            Some((Err(_), _)) => is_meant_as_board(finding) && !has_list(&|_, _| true),
            None => false,
        })
    }

    fn quote(&self, finding: &Finding) -> String {
        const LONGEST_SIGN: u64 = 8;
        let Finding { name, span, .. } = finding;
        let is_just_before = name.span.end > 0
            && span.start.checked_sub(name.span.end).is_some_and(|gap| gap < LONGEST_SIGN);
        self.text.quote(if is_just_before { name.span.through(*span) } else { *span })
    }

    pub(super) fn no_board(&self) -> Fault {
        let place = if self.saw_comment { " outside comments" } else { "" };
        Fault::of_text(format!("no board was found{place}")).help(if self.clues.is_program {
            "paste the board alone: a grid such as [[-1,-1],[-1,3]], \
             or lists such as `ladders = {4: 14}` and `snakes = {17: 7}`"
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

fn computed(edit: Span) -> Fault {
    Fault::at(edit, "this changes the board, which is then computed and not written out")
        .help("print the board from your program, and paste that")
}

/// Notes on what was passed over. Only the first few are spelled out.
#[derive(Default)]
struct Notes {
    messages: Vec<Message>,
    passed_over: usize,
}

impl Notes {
    fn pass_over(&mut self, quote: &str, reason: &str) {
        const MOST_SPELLED_OUT: usize = 3;
        self.passed_over += 1;
        if self.passed_over <= MOST_SPELLED_OUT {
            self.messages.push(format!("`{quote}` {reason}, so it is passed over").into());
        } else if self.passed_over == MOST_SPELLED_OUT + 1 {
            self.messages.push(message![
                "more is passed over; ",
                Hint::WriteFile,
                " shows what was read"
            ]);
        }
    }
}

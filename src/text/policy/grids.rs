//! A text of grids. Answer k must belong to board k, so between two boards a doubt is a refusal.

use super::lists::could_be_jumps;
use super::{Neighbors, Policy, Verdict, is_meant_as_board};
use crate::message::message;
use crate::text::Setup;
use crate::text::draft::Pair;
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Grid, List, Spelling, What};
use crate::text::grid::is_numbering;
use crate::text::name::Role;
use crate::text::source::Span;
use crate::{Board, Hint, Message, Rules};

/// What becomes of one finding.
enum Fate {
    Board,
    Silence,
    Note,
    /// A note beside a board, and a refusal between two.
    Doubt,
    Refusal(Fault),
    /// A refusal of the board before it too.
    Recall(Fault),
}

impl Policy<'_> {
    pub(super) fn grids(&self, findings: Vec<Finding>, neighbors: Neighbors) -> Verdict {
        let fates = self.fates(&findings, neighbors);
        let last_board = fates.iter().rposition(|fate| matches!(fate, Fate::Board));
        let mut verdict = Verdict::default();
        let (mut notes, mut passed_over) = (Vec::new(), 0);
        for (index, (finding, fate)) in findings.into_iter().zip(fates).enumerate() {
            let is_between = (neighbors.follows_board || !verdict.setups.is_empty())
                && (neighbors.next.is_some() || last_board > Some(index));
            let outcome = match fate {
                Fate::Board => self.grid_setup(finding).map(|setup| verdict.setups.push(setup)),
                Fate::Silence => Ok(()),
                Fate::Doubt if is_between => Err(among_grids(&finding)),
                Fate::Note | Fate::Doubt => {
                    notes.extend(self.note(finding.span, passed_over));
                    passed_over += 1;
                    Ok(())
                }
                Fate::Refusal(fault) => Err(fault),
                Fate::Recall(fault) => {
                    verdict.setups.pop();
                    Err(fault)
                }
            };
            if let Some(setup) = verdict.setups.last_mut() {
                setup.notes.append(&mut notes);
            }
            if let Err(fault) = outcome {
                verdict.fault = Some(fault);
                break;
            }
        }
        verdict
    }

    /// The note on what is passed over, after so many others. Only the first few are spelled out.
    fn note(&self, span: Span, earlier: usize) -> Option<Message> {
        const MOST_SPELLED_OUT: usize = 3;
        match earlier {
            0..MOST_SPELLED_OUT => Some(
                format!("`{}` is no part of a grid, so it is passed over", self.line_at(span))
                    .into(),
            ),
            MOST_SPELLED_OUT => {
                Some(message!["more is passed over; ", Hint::WriteFile, " shows what was read"])
            }
            _ => None,
        }
    }

    fn grid_setup(&self, finding: Finding) -> Result<Setup, Fault> {
        let What::Grid(Grid { board, .. }) = finding.what else { return Err(self.no_board()) };
        let board = board?;
        self.options.check_grid(&board)?;
        Ok(Setup { name: None, board, rules: Rules::default(), notes: Vec::new() })
    }

    fn fates(&self, findings: &[Finding], neighbors: Neighbors) -> Vec<Fate> {
        let is_marked = |finding: &Finding| {
            finding.name.role != Role::Helper && finding.grid().is_some_and(|grid| grid.is_marked)
        };
        let is_sure = |finding: &&Finding| {
            finding.name.role != Role::Helper
                && finding.board().is_some_and(|board| !is_numbering(board))
                && (is_meant_as_board(finding) || is_marked(finding))
        };
        let mut sure = findings.iter().filter(is_sure).peekable();
        let has_sure = sure.peek().is_some()
            || findings.iter().any(is_marked)
            || neighbors.follows_board
            || neighbors.next.is_some();
        let mut previous: Option<&Finding> = None;
        let fate = |finding: &'_ Finding| {
            while let Some(board) = sure.next_if(|board| board.span.start < finding.span.start) {
                previous = Some(board);
            }
            let next = sure.peek().and_then(|next| next.board()).or(neighbors.next);
            let around = [previous.and_then(Finding::board), next];
            let is_of_previous = previous.is_some_and(|grid| {
                grid.name.key.is_empty() || finding.name.key.starts_with(&grid.name.key)
            }) && finding.name.role != Role::Helper;
            let shares_name = [previous, sure.peek().copied()]
                .into_iter()
                .flatten()
                .any(|grid| grid.name.key == finding.name.key);
            match &finding.what {
                What::Grid(grid) => grid_fate(finding, grid, has_sure, shares_name),
                What::Edit if is_of_previous => Fate::Recall(computed(finding.span)),
                What::List(list) => list_fate(finding, list, around),
                What::Rule(rule) => {
                    match self.unheeded_rule(finding, rule.as_ref(), &Rules::default()) {
                        None => Fate::Silence,
                        Some(_) if !self.is_stated(finding) => Fate::Note,
                        // It is a rule of the grid before, unless it begins a line above another.
                        Some(fault) if next.is_some() && self.begins_line(finding) => {
                            Fate::Refusal(fault)
                        }
                        Some(fault) => Fate::Recall(fault),
                    }
                }
                What::Size(size) if finding.name.role == Role::Squares => {
                    let fits = around.into_iter().flatten().any(|board| board.last() == size.value);
                    if fits { Fate::Silence } else { Fate::Doubt }
                }
                What::Half(_) => Fate::Doubt,
                What::Unbalanced(fault)
                    if self.text.bytes(finding.span).starts_with(b"[")
                        || self.text.bytes(finding.span).ends_with(b"]") =>
                {
                    Fate::Refusal(fault.clone())
                }
                What::Unbalanced(_) => Fate::Doubt,
                What::Fatal(fault) => Fate::Refusal(fault.clone()),
                What::Edit | What::Size(_) | What::Lone(_) | What::Stray(_) => Fate::Silence,
            }
        };
        findings.iter().map(fate).collect()
    }

    fn begins_line(&self, finding: &Finding) -> bool {
        let start = finding.span.start;
        matches!(
            self.text.bytes(Span { start: start.saturating_sub(1), end: start }),
            b"\n" | b"\r"
        )
    }
}

/// `has_sure` if the text has a grid that is surely a board, and `shares_name` if the nearest such
/// has this one's name.
fn grid_fate(finding: &Finding, grid: &Grid, has_sure: bool, shares_name: bool) -> Fate {
    let is_meant = is_meant_as_board(finding) || shares_name;
    match &grid.board {
        Ok(board) if finding.name.role == Role::Helper => {
            let is_like_a_board = grid.is_marked && board.jumps().next().is_some();
            if is_like_a_board { Fate::Doubt } else { Fate::Silence }
        }
        Err(_) if finding.name.role == Role::Helper => Fate::Silence,
        Err(fault) if grid.is_marked || is_meant => Fate::Refusal(fault.clone()),
        Err(_) => Fate::Doubt,
        Ok(board) if is_numbering(board) => Fate::Note,
        Ok(_) if grid.is_marked || !has_sure => Fate::Board,
        Ok(_) if is_meant => Fate::Board,
        Ok(board) if board.last() == 1 => Fate::Note,
        Ok(_) => Fate::Doubt,
    }
}

/// `around` are the boards before and after the list.
fn list_fate(finding: &Finding, list: &List, around: [Option<&Board>; 2]) -> Fate {
    let pairs = list.pairs();
    let restates = |board: &Board| {
        let is_on = |pair: &Pair| {
            let jump = pair.jump();
            // A line such as `3 3` gives the rows and columns.
            board.jump(jump.from) == Some(jump.to) || [jump.from, jump.to] == [board.columns(); 2]
        };
        !pairs.is_empty() && pairs.iter().all(is_on)
    };
    let (is_possible, is_bracketed) = (could_be_jumps(list, u64::MAX), list.first.depth > 0);
    let is_bare = list.label().is_none();
    match list.doubt {
        None if is_bracketed && is_bare => Fate::Refusal(among_grids(finding)),
        _ if around.into_iter().flatten().any(restates) => Fate::Silence,
        None if pairs.is_empty() && list.pairs.is_ok() => Fate::Silence,
        None if is_possible && list.first.owner.is_literal => Fate::Refusal(among_grids(finding)),
        None => Fate::Doubt,
        Some(_) if is_possible && (list.first.owner.is_literal || pairs.is_empty()) => Fate::Doubt,
        Some(_) if is_possible && (list.spelling == Spelling::Explicit || pairs.len() > 1) => {
            Fate::Note
        }
        Some(_) => Fate::Silence,
    }
}

fn computed(edit: Span) -> Fault {
    Fault::at(edit, "this changes the board, which is then computed and not written out")
        .help("print the board from your program, and paste that")
}

fn among_grids(finding: &Finding) -> Fault {
    match &finding.what {
        What::Grid(Grid { board: Err(fault), .. }) | What::Unbalanced(fault) => fault.clone(),
        _ => Fault::at(finding.span, "this stands among grids, and may be a board of another form")
            .help("give grids alone; put a list of jumps or a board file in a file of its own"),
    }
}

//! The tolerant reader: any text, a bounded chunk at a time.
//!
//! Most texts are one chunk. A batch of grids is cut just before a grid, which waits for the next
//! chunk, since the statements after it may still change it.

use std::collections::VecDeque;

use super::error::Fault;
use super::find::Finder;
use super::find::finding::{Finding, Spelling, What};
use super::grid::blocks::BLOCK;
use super::grid::bulk::Batch;
use super::grid::gap::{self, Gap};
use super::grid::tidy::Style;
use super::name::Role;
use super::parse::token::{Lexer, TokenKind};
use super::policy::{Neighbors, Policy, Verdict};
use super::source::Span;
use super::{Options, Setup};
use crate::board::Dense;

/// A batch is weighed about this many bytes at a time.
const CHUNK: u64 = 1 << 14;

pub(super) struct Paste {
    finder: Finder,
    ready: VecDeque<Setup>,
    /// The fault that follows the boards that are ready.
    fault: Option<Fault>,
    has_ended: bool,
    follows_board: bool,
    /// What came before the grid that waits, if nothing was found in it.
    gap: Option<Gap>,
    /// Text before this offset is read one board at a time.
    batch_from: u64,
}

impl Paste {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            finder: Finder::new(options.format),
            ready: VecDeque::new(),
            fault: None,
            has_ended: false,
            follows_board: false,
            gap: None,
            batch_from: 0,
        }
    }

    pub(super) fn next(
        &mut self,
        lexer: &mut Lexer,
        options: &Options,
    ) -> Result<Option<Setup>, Fault> {
        while self.ready.is_empty() && !self.has_ended {
            self.read_chunk(lexer, options);
        }
        match self.ready.pop_front() {
            None => self.fault.take().map_or(Ok(None), Err),
            setup => Ok(setup),
        }
    }

    fn read_chunk(&mut self, lexer: &mut Lexer, options: &Options) {
        let last_grid = self.find_until_cut(lexer);
        self.finder.find_runs(&lexer.text);
        let cut = last_grid
            .map(|start| self.finder.findings.partition_point(|found| found.span.start < start));
        self.gap = cut.and_then(|cut| gap_before(&self.finder.findings, cut, lexer));
        let findings = &mut self.finder.findings;
        let waiting = findings.split_off(cut.unwrap_or(findings.len()));
        let weighed = std::mem::replace(findings, waiting);
        let next = findings.first().and_then(Finding::board);
        let policy = Policy {
            options,
            clues: &self.finder.clues,
            text: &lexer.text,
            saw_comment: lexer.saw_comment,
        };
        let Verdict { setups, mut fault } =
            policy.decide(weighed, Neighbors { follows_board: self.follows_board, next });
        self.follows_board |= !setups.is_empty();
        if cut.is_none() && !self.follows_board {
            fault.get_or_insert_with(|| policy.no_board());
        }
        self.finder.clues.unread.clear();
        self.has_ended = cut.is_none() || fault.is_some();
        self.ready.extend(setups);
        self.fault = fault;
        if let Some(waiting) = findings.first().filter(|_| !self.has_ended) {
            lexer.text.release(waiting.span.start.saturating_sub(gap::LONGEST));
        }
    }

    /// Finds more, and gives the offset of the grid that must wait. `None` at the end of the text.
    fn find_until_cut(&mut self, lexer: &mut Lexer) -> Option<u64> {
        let end = lexer.text.offset() + CHUNK;
        let (mut looked_at, mut grids, mut last_grid) = (0, 0, 0);
        while self.finder.step(lexer) {
            for finding in self.finder.findings.iter().skip(looked_at) {
                if is_sure_board(finding) {
                    grids += 1;
                    last_grid = finding.span.start;
                    lexer.text.begin_board();
                }
            }
            looked_at = self.finder.findings.len();
            if grids > 1 && lexer.text.offset() >= end {
                return Some(last_grid);
            }
        }
        None
    }

    /// If the grid that waits begins a long batch of tidy ones, answers them on all the workers,
    /// and counts them.
    pub(super) fn answer_batch<A: FnMut(&Dense, &mut Vec<u8>) -> bool>(
        &mut self,
        lexer: &mut Lexer,
        answerer: impl Fn() -> A + Sync,
        take: impl FnMut(&[u8]) -> bool + Send,
    ) -> u64 {
        let offset = lexer.text.offset();
        let is_due = self.ready.is_empty()
            && !self.has_ended
            && self.finder.is_settled()
            && offset >= self.batch_from;
        let (true, Some(gap), [grid, after @ ..]) = (is_due, &self.gap, &self.finder.findings[..])
        else {
            return 0;
        };
        if !lexer.text.holds(grid.span.start) || !after.iter().all(is_harmless) {
            return 0;
        }
        let rest_of_line = lexer.text.bytes(Span { start: grid.span.end, end: offset });
        let count_of = |bracket| memchr::memchr_iter(bracket, rest_of_line).count();
        let closed = count_of(b']').saturating_sub(count_of(b'['));
        lexer.text.rewind(grid.span.start);
        let style = Style::of(lexer.text.ahead(1));
        let count = Batch { gap, style, answerer }.answer(&mut lexer.text, take);
        if count == 0 {
            lexer.text.rewind(offset);
        } else {
            self.finder.clear();
            self.finder.parser.unclosed += closed;
            lexer.passed(TokenKind::Separator(b','));
            lexer.text.release(lexer.text.offset());
            lexer.text.begin_board();
        }
        // Starting threads costs about as much as reading a block, so failures must be spaced out.
        self.batch_from = lexer.text.offset() + BLOCK as u64;
        count
    }
}

fn is_sure_board(finding: &Finding) -> bool {
    let is_marked = finding.grid().is_some_and(|grid| grid.is_marked);
    let is_sure = |board: &crate::Board| {
        is_marked || board.columns() > 2 && !super::grid::is_numbering(board)
    };
    finding.board().is_some_and(is_sure) && finding.name.role != Role::Helper
}

/// Whether it has no bearing on a grid, whatever its numbers.
fn is_harmless(finding: &Finding) -> bool {
    match &finding.what {
        What::Lone(_) | What::Stray(_) => true,
        What::List(list) => {
            list.doubt.is_some()
                && !list.first.owner.is_literal
                && list.pairs().len() == 1
                && list.spelling != Spelling::Explicit
        }
        What::Size(_) => finding.name.role != Role::Squares,
        _ => false,
    }
}

fn gap_before(findings: &[Finding], grid: usize, lexer: &Lexer) -> Option<Gap> {
    let previous = findings[..grid].iter().rfind(|finding| !is_harmless(finding))?;
    let span = Span { start: previous.span.end, end: findings[grid].span.start };
    let is_whole =
        lexer.text.holds(span.start) && span.end.checked_sub(span.start)? <= gap::LONGEST;
    let gap = lexer.text.bytes(span);
    // Bare rows need a line between two grids.
    let is_bracketed = !lexer.text.bytes(Span::at(span.start - 1)).iter().all(u8::is_ascii_digit);
    let parts = is_bracketed || memchr::memchr_iter(b'\n', gap).count() > 1;
    (previous.board().is_some() && is_whole && parts).then(|| Gap::like(gap))
}

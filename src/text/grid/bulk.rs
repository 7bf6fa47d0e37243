//! The two jobs that are worth several cores: a batch of tidy grids, and the rows of a large one.

use super::blocks::{self, BLOCK, Scan};
use super::gap::Gap;
use super::table::Table;
use super::tidy::{self, Boards, Style};
use crate::board::{Board, Dense};
use crate::text::source::Text;

/// Narrower grids are read before a second thread could help.
pub(crate) const WIDE: usize = 400;

/// Grids with the same gap after each. A grid is answered only when the start of the next is in
/// sight, since anything else after it might change it.
pub(crate) struct Batch<'a, F> {
    pub gap: &'a Gap,
    /// That of the first grid.
    pub style: Style,
    /// Makes, for each block, a function that appends a board's answer. If that says false it
    /// must append nothing, and the board is left to the caller.
    pub answerer: F,
}

#[derive(Default)]
pub(crate) struct Answers {
    count: u64,
    text: Vec<u8>,
}

impl<F, A> Scan for Batch<'_, F>
where
    F: Fn() -> A + Sync,
    A: FnMut(&Dense, &mut Vec<u8>) -> bool,
{
    type Product = Answers;

    fn cut(&self, bytes: &[u8]) -> usize {
        let mut boards = Boards::new(self.style);
        let ends_row = |&at: &usize| matches!(bytes[at], b']' | b'}' | b'0'..=b'9');
        let mut starts =
            (0..bytes.len()).rev().filter(ends_row).filter_map(|end| self.gap.skip(bytes, end + 1));
        starts.find(|&start| boards.begins(bytes, start)).unwrap_or(0)
    }

    fn scan(&self, bytes: &[u8], answers: &mut Answers) -> usize {
        let length = bytes.len() - tidy::OVERHANG;
        let mut boards = Boards::new(self.style);
        let mut answer = (self.answerer)();
        let mut used = 0;
        answers.count = 0;
        answers.text.clear();
        while let Some(end) = boards.next(bytes, used)
            && let Some(next) = self.gap.skip(bytes, end)
            && (next == length || boards.begins(bytes, next))
            && !is_full_numbering(&boards.board)
            && answer(&boards.board, &mut answers.text)
        {
            used = next;
            answers.count += 1;
        }
        used
    }
}

fn is_full_numbering(grid: &Dense) -> bool {
    grid.jump_count() == grid.last() && super::is_numbering(&Board::from_dense(grid.clone()))
}

impl<F, A> Batch<'_, F>
where
    F: Fn() -> A + Sync,
    A: FnMut(&Dense, &mut Vec<u8>) -> bool,
{
    /// Answers tidy boards for as long as they last, and counts them.
    pub(crate) fn answer(
        &self,
        text: &mut Text,
        mut take: impl FnMut(&[u8]) -> bool + Send,
    ) -> u64 {
        let ahead = text.ahead(BLOCK);
        let mut total = 0;
        // Less than a block is not worth a thread.
        if ahead.len() >= BLOCK && Boards::new(self.style).next(ahead, 0).is_some() {
            blocks::scan_in_order(text, self, |answers| {
                total += answers.count;
                take(&answers.text)
            });
        }
        total
    }
}

struct Rows {
    style: Style,
    side: usize,
}

#[derive(Default)]
struct RowJumps {
    jumps: Vec<(u32, u32)>,
    ends: Vec<usize>,
}

impl Scan for Rows {
    type Product = RowJumps;

    fn cut(&self, bytes: &[u8]) -> usize {
        memchr::memrchr2(b']', b'}', bytes).map_or(0, |at| at + 1)
    }

    fn scan(&self, bytes: &[u8], RowJumps { jumps, ends }: &mut RowJumps) -> usize {
        jumps.clear();
        ends.clear();
        let mut used = 0;
        while let Some(row) = self.style.next_row(bytes, used, jumps) {
            if row.width != self.side || row.largest as usize > self.side * self.side {
                break;
            }
            ends.push(jumps.len());
            used = row.end;
        }
        used
    }
}

/// Adds the tidy rows that follow the one just read.
pub(crate) fn read_rows(text: &mut Text, style: Style, table: &mut Table) {
    blocks::scan_in_order(text, &Rows { style, side: table.width() }, |rows| {
        let mut start = 0;
        for &end in &rows.ends {
            table.push_checked(&rows.jumps[start..end]);
            start = end;
        }
        table.rows() <= table.width()
    });
}

//! The two jobs that are worth several cores: a batch of tidy grids, and the rows of a large one.

use super::blocks::{self, BLOCK, Scan};
use super::clean::{Boards, Style};
use super::table::Table;
use crate::board::Dense;
use crate::text::source::Text;

/// Narrower grids are read before a second thread could help.
pub const WIDE: usize = 400;

/// Makes, for each block, a function that appends a board's answer. If that says false it must
/// append nothing, and the board is left to the caller.
struct Batch<F>(F);

impl<F, A> Scan for Batch<F>
where
    F: Fn() -> A + Sync,
    A: FnMut(&Dense, &mut Vec<u8>) -> bool,
{
    type Product = (u64, Vec<u8>);

    fn cut(&self, bytes: &[u8]) -> usize {
        memchr::memmem::rfind(bytes, b"]]").map_or(0, |at| at + 2)
    }

    fn scan(&self, bytes: &[u8], (count, answers): &mut Self::Product) -> usize {
        let (mut boards, mut answer) = (Boards::new(), self.0());
        let mut used = 0;
        *count = 0;
        answers.clear();
        while let Some(end) = boards.next(bytes, used).filter(|_| answer(&boards.board, answers)) {
            (used, *count) = (end, *count + 1);
        }
        used
    }
}

/// Whether a tidy board is next, with enough text after it to be worth a thread.
pub fn batch_is_next(text: &mut Text) -> bool {
    Boards::new().next(text.ahead(1 << 16), 0).is_some() && text.ahead(BLOCK).len() >= BLOCK
}

/// Answers tidy boards for as long as they last, and counts them.
pub fn answer_batch<A: FnMut(&Dense, &mut Vec<u8>) -> bool>(
    text: &mut Text,
    answerer: impl Fn() -> A + Sync,
    mut take: impl FnMut(&[u8]) -> bool + Send,
) -> u64 {
    let mut total = 0;
    blocks::scan_in_order(text, &Batch(answerer), |(count, answers)| {
        total += count;
        take(answers)
    });
    total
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
pub fn read_rows(text: &mut Text, style: Style, table: &mut Table) {
    blocks::scan_in_order(text, &Rows { style, side: table.width() }, |rows| {
        let mut start = 0;
        for &end in &rows.ends {
            table.push_checked(&rows.jumps[start..end]);
            start = end;
        }
        table.rows() <= table.width()
    });
}

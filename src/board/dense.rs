//! A grid's jumps as one bit per square, plus four bytes per jump.
//!
//! Destinations are kept from the highest square down, the order in which a grid is written,
//! so rows are appended as they are read and nothing is sorted or copied afterwards.

use super::{Zigzag, bits, grid};
use crate::Error;

#[derive(Debug, Clone, Default)]
pub(crate) struct Dense {
    shape: Zigzag,
    rows_filled: u64,
    starts: Vec<u32>,
    /// For each word of `starts`, the number of jumps in it and in all higher words.
    from_here_up: Vec<u32>,
    ends: Vec<u32>,
}

impl Dense {
    /// Empties the grid but keeps its memory. Every row must follow, through `push_row`.
    pub(crate) fn reset(&mut self, shape: Zigzag) {
        self.shape = shape;
        self.rows_filled = 0;
        self.starts.clear();
        self.starts.resize(bits::words_for(self.last()), 0);
        self.ends.clear();
    }

    /// Adds the next row from the top: its jumps as `(column, destination)`, left to right.
    #[inline]
    pub(crate) fn push_row(&mut self, jumps: &[(u32, u32)]) {
        let leftmost = self.shape.square(self.rows_filled, 0) as usize;
        if self.shape.runs_right(self.rows_filled) {
            self.ends.extend(jumps.iter().rev().map(|&(column, to)| {
                bits::set(&mut self.starts, leftmost + column as usize);
                to
            }));
        } else {
            self.ends.extend(jumps.iter().map(|&(column, to)| {
                bits::set(&mut self.starts, leftmost - column as usize);
                to
            }));
        }
        self.rows_filled += 1;
        if self.rows_filled == self.shape.rows {
            self.count_jumps();
        }
    }

    pub(crate) fn from_grid(rows: &[impl AsRef<[i32]>]) -> Result<Self, Error> {
        let mut dense = Self::default();
        dense.reset(Zigzag::square_grid(grid::side(rows)?));
        let Self { shape, starts, ends, .. } = &mut dense;
        let mut packed = vec![0; rows.len()];
        for (index, row) in rows.iter().enumerate() {
            let mut count = 0;
            grid::mark_row(starts, *shape, index, row.as_ref(), |cells, jumps| {
                for column in bits::ones(jumps.into()) {
                    packed[count] = cells[column] as u32;
                    count += 1;
                }
            })?;
            if shape.runs_right(index as u64) {
                packed[..count].reverse();
            }
            ends.extend_from_slice(&packed[..count]);
        }
        dense.count_jumps();
        Ok(dense)
    }

    /// A grid one row high, from jumps in ascending order.
    pub(crate) fn from_sorted(last: u64, jumps: &[(u64, u64)]) -> Self {
        let mut dense = Self::default();
        dense.reset(Zigzag { rows: 1, columns: last });
        for &(from, to) in jumps.iter().rev() {
            bits::set(&mut dense.starts, from as usize);
            dense.ends.push(to as u32);
        }
        dense.count_jumps();
        dense
    }

    fn count_jumps(&mut self) {
        self.from_here_up.resize(self.starts.len(), 0);
        let mut total = 0;
        for (count, word) in self.from_here_up.iter_mut().zip(&self.starts).rev() {
            total += word.count_ones();
            *count = total;
        }
    }

    pub(crate) fn shape(&self) -> Zigzag {
        self.shape
    }

    pub(crate) fn last(&self) -> usize {
        (self.shape.rows * self.shape.columns) as usize
    }

    /// A bit for each square that has a jump, if only to itself.
    pub(crate) fn starts(&self) -> &[u32] {
        &self.starts
    }

    pub(crate) fn jump_count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn has_end(&self, square: u32) -> bool {
        self.ends.contains(&square)
    }

    #[inline]
    fn index(&self, start: usize) -> usize {
        let below = self.starts[start / 32] & ((1 << (start % 32)) - 1);
        (self.from_here_up[start / 32] - below.count_ones() - 1) as usize
    }

    /// Where the jump on `start` ends. The square must have one.
    #[inline]
    pub(crate) fn end(&self, start: usize) -> u32 {
        self.ends[self.index(start)]
    }

    /// Redirects the jump on `start`. The square must have one.
    pub(crate) fn set_end(&mut self, start: usize, end: u32) {
        let index = self.index(start);
        self.ends[index] = end;
    }

    /// Adds, replaces or drops a jump, in time that grows with the board.
    pub(crate) fn set_jump(&mut self, start: usize, end: Option<u32>) {
        let old = usize::from(bits::get(&self.starts, start));
        let higher = (self.starts[start / 32] >> (start % 32) >> 1).count_ones();
        let index = (self.from_here_up[start / 32 + 1] + higher) as usize;
        self.ends.splice(index..index + old, end);
        self.starts[start / 32] ^= u32::from((old == 1) != end.is_some()) << (start % 32);
        self.count_jumps();
    }

    pub(crate) fn jump(&self, square: u64) -> Option<u64> {
        let has_jump = square <= self.last() as u64 && bits::get(&self.starts, square as usize);
        has_jump.then(|| self.end(square as usize).into())
    }

    /// Every jump, ascending.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = (u64, u64)> {
        let words = self.starts.iter().enumerate();
        words
            .flat_map(|(index, &word)| bits::ones(word.into()).map(move |bit| index * 32 + bit))
            .zip(self.ends.iter().rev())
            .map(|(from, &to)| (from as u64, to.into()))
    }
}

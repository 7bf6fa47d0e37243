//! The tuned search: a die with faces 1 to m, an exact finish, and a bit per square.
//!
//! A square needs landing on once, so one word operation finds what is new in a roll's reach. Of
//! the new plain squares only the farthest is queued, since it reaches all that the others do.
//! Time is O(squares / m + jumps).

use crate::board::{Dense, bits};

/// The largest roll that fits in a window.
pub const WIDEST: u64 = 32;

/// Memory that one search after another can share.
#[derive(Default)]
pub struct Scratch {
    landed: Vec<u32>,
    level: Vec<u32>,
    next: Vec<u32>,
}

impl Scratch {
    pub fn search_dense(&mut self, board: &Dense, start: u64, sides: u64) -> Option<u64> {
        self.search(board.last(), board.starts(), |square| board.end(square), start, sides)
    }

    /// `starts` has a bit for each square with a jump, and `end` says where that jump leads.
    #[inline]
    pub fn search(
        &mut self,
        last: usize,
        starts: &[u32],
        end: impl Fn(usize) -> u32,
        start: u64,
        sides: u64,
    ) -> Option<u64> {
        if start == last as u64 {
            return Some(0);
        }
        let Self { landed, level, next } = self;
        landed.clear();
        landed.resize(starts.len(), 0);
        // An overshoot goes nowhere, just like a square that was landed on before.
        bits::set_pair(landed, (last + 1) / 32, u64::MAX << ((last + 1) % 32));
        let reach = (1u64 << sides) - 1;
        level.clear();
        level.push(start as u32);
        let mut moves = 0;
        while !level.is_empty() {
            moves += 1;
            next.clear();
            for &square in level.iter() {
                let first = square as usize + 1;
                let (word, base) = (first / 32, first / 32 * 32);
                let fresh = reach << (first % 32) & !bits::pair(landed, word);
                if fresh == 0 {
                    continue;
                }
                bits::set_pair(landed, word, fresh);
                let jumps = fresh & bits::pair(starts, word);
                if let Some(farthest) = (fresh ^ jumps).checked_ilog2() {
                    let to = base as u32 + farthest;
                    if to as usize == last {
                        return Some(moves);
                    }
                    next.push(to);
                }
                for bit in bits::ones(jumps) {
                    let to = end(base + bit);
                    if to as usize == last {
                        return Some(moves);
                    }
                    next.push(to);
                }
            }
            std::mem::swap(level, next);
        }
        None
    }
}

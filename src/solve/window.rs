//! The tuned search: a die with faces 1 to m, an exact finish, and a bit per square.
//!
//! A square needs landing on once, so one word operation finds what is new in a roll's reach. Of
//! the new plain squares only the farthest is queued, since it reaches all that the others do.
//! Time is O(squares / m + jumps).
//!
//! What remains is mostly mispredicted branches, so there are two loops. A crowd of tokens moves
//! with no branch on the data. A lone token, as on a board of snakes, stays in registers.

use super::TOKEN_WORK;
use crate::Watch;
use crate::board::{Dense, bits};

/// The largest roll that fits in a window.
pub(crate) const WIDEST: u64 = 32;
/// Tokens moved before their jumps are taken. It keeps `Scratch::met` in the nearest cache.
const CROWD: usize = 256;

/// Memory that one search after another can share. The lists' lengths are their capacities.
#[derive(Default)]
pub(crate) struct Scratch {
    landed: Vec<u32>,
    level: Vec<u32>,
    next: Vec<u32>,
    /// Jumps landed on and not yet taken: a square, and a bit for it and each one after.
    met: Vec<(u32, u32)>,
}

struct Track<'a, F> {
    last: u32,
    sides: u32,
    starts: &'a [u32],
    landed: &'a mut [u32],
    end: F,
}

impl Scratch {
    pub(crate) fn search_dense(&mut self, board: &Dense, start: u64, sides: u64) -> Option<u64> {
        let end = |square| board.end(square as usize);
        self.search(board.last(), board.starts(), end, start, sides, || false)
    }

    pub(crate) fn search_watched(
        &mut self,
        board: &Dense,
        start: u64,
        sides: u64,
        watch: &Watch,
    ) -> Option<u64> {
        let end = |square| board.end(square as usize);
        let is_stopped = || watch.spend(CROWD as u64 * TOKEN_WORK).is_err();
        self.search(board.last(), board.starts(), end, start, sides, is_stopped)
    }

    /// `starts` has a bit for each square with a jump, and `end` says where that jump leads.
    /// `is_stopped` is asked before each crowd is moved.
    #[inline]
    pub(crate) fn search(
        &mut self,
        last: usize,
        starts: &[u32],
        end: impl Fn(u32) -> u32,
        start: u64,
        sides: u64,
        is_stopped: impl Fn() -> bool,
    ) -> Option<u64> {
        if start == last as u64 {
            return Some(0);
        }
        let Self { landed, level, next, met } = self;
        landed.clear();
        landed.resize(starts.len(), 0);
        // An overshoot goes nowhere, just like a square that was landed on before.
        bits::set_pair(landed, (last + 1) / 32, u64::MAX << ((last + 1) % 32));
        let mut track = Track { last: last as u32, sides: sides as u32, starts, landed, end };
        let room = sides as usize + 1;
        make_room(level, room);
        level[0] = start as u32;
        let (mut tokens, mut moves) = (1, 0);
        loop {
            let mut finished = false;
            if tokens == 1 {
                (tokens, finished) = track.run_alone(level, &mut moves);
            } else {
                let mut count = 0;
                for crowd in level[..tokens].chunks(CROWD) {
                    if is_stopped() {
                        return None;
                    }
                    make_room(next, count + crowd.len() * room);
                    make_room(met, crowd.len() * room);
                    let (added, arrived) = track.move_crowd(crowd, &mut next[count..], met);
                    (count, finished) = (count + added, finished | arrived);
                }
                std::mem::swap(level, next);
                (tokens, moves) = (count, moves + 1);
            }
            if finished || tokens == 0 {
                return finished.then_some(moves);
            }
        }
    }
}

#[inline]
fn make_room<T: Copy + Default>(list: &mut Vec<T>, length: usize) {
    if list.len() < length {
        list.resize(length, T::default());
    }
}

impl<F: Fn(u32) -> u32> Track<'_, F> {
    /// A copy that the compiler can keep in registers, and whose slices it knows are equally long.
    #[inline]
    fn borrowed(&mut self) -> Track<'_, &F> {
        let landed = &mut self.landed[..self.starts.len()];
        Track { last: self.last, sides: self.sides, starts: self.starts, landed, end: &self.end }
    }

    #[inline]
    fn reach(&self) -> u32 {
        u32::MAX >> (32 - self.sides)
    }

    /// The squares in reach that were never landed on. Bit 0 is the square after `from`.
    #[inline]
    fn fresh(&self, from: u32) -> u32 {
        let first = from as usize + 1;
        !(bits::pair(self.landed, first / 32) >> (first % 32)) as u32 & self.reach()
    }

    /// Lands on all that is fresh, and gives the plain squares and the jumps among it.
    #[inline]
    fn land(&mut self, from: u32) -> (u32, u32) {
        let (fresh, first) = (self.fresh(from), from as usize + 1);
        let reach = u64::from(self.reach()) << (first % 32);
        bits::set_pair(self.landed, first / 32, reach);
        let jumps = (bits::pair(self.starts, first / 32) >> (first % 32)) as u32 & fresh;
        (fresh ^ jumps, jumps)
    }

    /// Moves `level[0]` until it is no longer alone. Gives how many tokens there are then, and
    /// whether one has finished.
    #[inline]
    fn run_alone(&mut self, level: &mut [u32], moves: &mut u64) -> (usize, bool) {
        let mut square = level[0];
        loop {
            let (plain, jumps) = self.land(square);
            *moves += 1;
            if plain == self.reach() && square + self.sides < self.last {
                square += self.sides;
                continue;
            }
            let farthest = farthest(square, plain);
            level[0] = farthest;
            let (mut tokens, mut finished) = (usize::from(plain != 0), farthest == self.last);
            for bit in bits::ones(jumps.into()) {
                let to = (self.end)(square + 1 + bit as u32);
                finished |= to == self.last;
                level[tokens] = to;
                tokens += usize::from(self.fresh(to) != 0);
            }
            if finished || tokens != 1 || plain == 0 {
                return (tokens, finished);
            }
            square = farthest;
        }
    }

    /// Makes one move from each square. Gives how many tokens went into `next`, and whether one
    /// has finished. Each write is made whatever happens, and kept by moving past it.
    #[inline(never)]
    fn move_crowd(
        &mut self,
        crowd: &[u32],
        next: &mut [u32],
        met: &mut [(u32, u32)],
    ) -> (usize, bool) {
        let (mut tokens, mut waiting) = (0, 0);
        let mut track = self.borrowed();
        for &square in crowd {
            let (plain, jumps) = track.land(square);
            next[tokens] = farthest(square, plain);
            tokens += usize::from(plain != 0);
            met[waiting] = (square + 1, jumps);
            waiting += usize::from(jumps != 0);
        }
        let mut taken = 0;
        while taken < waiting {
            let (first, jumps) = met[taken];
            next[tokens] = (self.end)(first + jumps.trailing_zeros());
            let others = jumps & (jumps - 1);
            met[waiting] = (first, others);
            (tokens, taken, waiting) = (tokens + 1, taken + 1, waiting + usize::from(others != 0));
        }
        (tokens, next[..tokens].iter().fold(false, |found, &square| found | (square == self.last)))
    }
}

/// The highest of the squares in `window`, or `from` if it has none.
#[inline]
fn farthest(from: u32, window: u32) -> u32 {
    // The exponent of a float, because `ilog2` is slow on AMD without a CPU-specific build.
    let exponent = ((i64::from(window) * 2 + 1) as f64).to_bits() >> 52;
    from + exponent as u32 - 1023
}

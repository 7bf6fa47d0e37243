//! Where a jump is allowed to go.

use std::ops::Range;

use crate::design::random::Random;
use crate::{Game, LabelList};

/// An added jump, with squares that index the search's tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::design) struct Placement {
    pub from: usize,
    pub to: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::design) enum JumpKind {
    Ladder,
    Snake,
    Either,
}

/// The squares that the jumps so far have left free.
#[derive(Clone)]
pub(in crate::design) struct Space {
    last: usize,
    columns: usize,
    loose: bool,
    /// By square.
    can_start: Vec<bool>,
    can_end: Vec<bool>,
}

impl Space {
    pub(in crate::design) fn new(game: &Game, loose: bool) -> Self {
        let last = game.last() as usize;
        let is_open = |square| square > 0 && (loose || square != 1 && square != last);
        let open: Vec<bool> = (0..=last).map(is_open).collect();
        let columns = game.board().columns() as usize;
        let mut space = Self { last, columns, loose, can_start: open.clone(), can_end: open };
        for (from, to) in game.board().jumps() {
            space.take(Placement { from: from as usize, to: to as usize });
        }
        for (square, _) in game.rules().actions() {
            space.can_start[square as usize] = false;
            space.can_end[square as usize] = loose;
        }
        space
    }

    /// The same, where a list is to be laid round the game's own labels.
    pub(in crate::design) fn sparing(mut self, game: &Game, list: Option<&LabelList>) -> Self {
        for (square, _) in game.board().labels().filter(|_| list.is_some_and(LabelList::spares_own))
        {
            self.can_start[square as usize] = false;
            self.can_end[square as usize] &= self.loose;
        }
        self
    }

    pub(in crate::design) fn take(&mut self, jump: Placement) {
        self.mark(jump, false);
    }

    pub(in crate::design) fn release(&mut self, jump: Placement) {
        self.mark(jump, true);
    }

    fn mark(&mut self, jump: Placement, is_free: bool) {
        self.can_start[jump.from] = is_free;
        if !self.loose {
            self.can_start[jump.to] = is_free;
            self.can_end[jump.from] = is_free;
            self.can_end[jump.to] = is_free;
        }
    }

    pub(in crate::design) fn can_start(&self, square: usize) -> bool {
        self.can_start[square]
    }

    pub(in crate::design) fn can_end(&self, square: usize) -> bool {
        self.can_end[square]
    }

    /// The squares below `from`, and those above it, on which such a jump may end if they are free.
    pub(in crate::design) fn ends(&self, from: usize, kind: JumpKind) -> [Range<usize>; 2] {
        let barred = if self.loose { from..from + 1 } else { self.row_of(from) };
        let below = if kind == JumpKind::Ladder { 0..0 } else { 1..barred.start };
        let above = if kind == JumpKind::Snake { 0..0 } else { barred.end..self.last + 1 };
        [below, above]
    }

    fn row_of(&self, square: usize) -> Range<usize> {
        let first = square - (square - 1) % self.columns;
        first..(first + self.columns).min(self.last + 1)
    }

    pub(in crate::design) fn allows(
        &self,
        Placement { from, to }: Placement,
        kind: JumpKind,
    ) -> bool {
        self.can_start(from)
            && self.can_end(to)
            && self.ends(from, kind).iter().any(|ends| ends.contains(&to))
    }

    pub(in crate::design) fn each_allowed(
        &self,
        kind: JumpKind,
    ) -> impl Iterator<Item = Placement> {
        self.free_starts(1..self.last + 1).flat_map(move |from| {
            let ends = self.ends(from, kind).into_iter().flatten();
            ends.filter(|&to| self.can_end(to)).map(move |to| Placement { from, to })
        })
    }

    pub(in crate::design) fn free_starts(
        &self,
        among: Range<usize>,
    ) -> impl Iterator<Item = usize> {
        among.filter(|&square| self.can_start(square))
    }

    /// For each square, and one past the last, how many squares below it a jump can end on.
    pub(in crate::design) fn free_ends_below(&self) -> Vec<u64> {
        let mut counts = vec![0; self.last + 2];
        for square in 0..=self.last {
            counts[square + 1] = counts[square] + u64::from(self.can_end(square));
        }
        counts
    }

    fn free_by_row(&self) -> Vec<Vec<usize>> {
        let firsts = (1..=self.last).step_by(self.columns);
        firsts.map(|first| self.free_starts(self.row_of(first)).collect()).collect()
    }

    /// How many more jumps of this kind fit.
    pub(in crate::design) fn room(&self, kind: JumpKind) -> usize {
        if self.loose {
            let has_ends =
                |&from: &usize| self.ends(from, kind).iter().any(|ends| !ends.is_empty());
            return self.free_starts(1..self.last + 1).filter(has_ends).count();
        }
        let counts: Vec<usize> = self.free_by_row().iter().map(Vec::len).collect();
        let free: usize = counts.iter().sum();
        (free / 2).min(free - counts.iter().max().unwrap_or(&0))
    }

    /// A random jump that leaves as much room as any would.
    pub(in crate::design) fn draw(&self, kind: JumpKind, random: &mut Random) -> Option<Placement> {
        if self.loose {
            self.draw_loose(kind, 1..self.last + 1, random)
        } else {
            self.pair(kind, random)
        }
    }

    /// A random loose jump with both ends in `zone`. It starts on the last square only if it must.
    pub(in crate::design) fn draw_loose(
        &self,
        kind: JumpKind,
        zone: Range<usize>,
        random: &mut Random,
    ) -> Option<Placement> {
        let ends =
            |from| self.ends(from, kind).into_iter().flatten().filter(|to| zone.contains(to));
        let starts = self.free_starts(zone.clone());
        let mut starts: Vec<usize> = starts.filter(|&from| ends(from).next().is_some()).collect();
        if starts.len() > 1 {
            starts.retain(|&from| from != self.last);
        }
        let from = random.pick(&starts)?;
        Some(Placement { from, to: random.pick(&ends(from).collect::<Vec<_>>())? })
    }

    /// One end is in the emptiest row, so that the free squares never end up all in one row.
    fn pair(&self, kind: JumpKind, random: &mut Random) -> Option<Placement> {
        let mut rows = self.free_by_row();
        random.shuffle(&mut rows);
        rows.sort_by_key(Vec::len);
        let one = random.pick(&rows.pop()?)?;
        let other = random.pick(&rows.concat())?;
        let (low, high) = (one.min(other), one.max(other));
        Some(match kind {
            JumpKind::Ladder => Placement { from: low, to: high },
            JumpKind::Snake => Placement { from: high, to: low },
            JumpKind::Either => Placement { from: one, to: other },
        })
    }
}

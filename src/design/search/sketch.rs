//! The board that the search starts from: it looks well and has no trap, whatever its mean.

use crate::Error;
use crate::design::appraiser::{Appraisal, Appraiser};
use crate::design::layout::looks::Looks;
use crate::design::layout::space::{Placement, Space};
use crate::design::random::Random;
use crate::design::rolls::Rolls;
use crate::design::spec::Spec;

/// The operations after which the search for a board with no trap ends.
const MOST_WORK: u64 = 1_000_000_000;

/// Jumps that are moved with no thought of the mean, and so without the cost of prices.
pub(super) struct Sketch<'a> {
    spec: &'a Spec<'a>,
    pub random: &'a mut Random,
    pub looks: &'a mut Looks,
    pub space: Space,
    pub jumps: Vec<Placement>,
}

/// A new board, if one is found on which every game can finish.
pub(super) fn sketch(
    spec: &Spec,
    rolls: &Rolls,
    looks: &mut Looks,
    random: &mut Random,
    appraiser: &mut Appraiser,
) -> Result<Option<Appraisal>, Error> {
    let end = appraiser.work + MOST_WORK;
    while appraiser.work < end {
        let mut sketch = Sketch::of(spec, random, looks, &[]);
        if !sketch.scatter(appraiser)? {
            continue;
        }
        if !spec.loose {
            sketch.arrange(appraiser)?;
        }
        if sketch.open_traps(rolls, appraiser, end)? {
            let mean = appraiser.mean(&sketch.jumps)?;
            if mean.is_finite() {
                return Ok(Some(Appraisal { jumps: sketch.jumps, mean }));
            }
        }
    }
    Ok(None)
}

impl<'a> Sketch<'a> {
    pub(super) fn of(
        spec: &'a Spec,
        random: &'a mut Random,
        looks: &'a mut Looks,
        jumps: &[Placement],
    ) -> Self {
        let mut sketch = Self { spec, random, looks, space: spec.space(), jumps: jumps.to_vec() };
        for (slot, &jump) in jumps.iter().enumerate() {
            sketch.place(slot, jump);
        }
        sketch
    }

    /// Places the jumps at random. False if a loose board is so full that one finds no place.
    fn scatter(&mut self, appraiser: &mut Appraiser) -> Result<bool, Error> {
        const WORK_PER_SQUARE: u64 = 20;
        for (slot, &kind) in self.spec.kinds.iter().enumerate() {
            appraiser.spend(WORK_PER_SQUARE * self.spec.last() as u64)?;
            let Some(jump) = self.space.draw(kind, self.random) else { return Ok(false) };
            self.jumps.push(jump);
            self.place(slot, jump);
        }
        Ok(true)
    }

    /// Some place for a lifted jump, often with one of its ends kept. It need not be allowed.
    pub(super) fn propose(&mut self, slot: usize, longest: usize) -> Placement {
        let (last, old) = (self.spec.last(), self.jumps[slot]);
        let random = &mut self.random;
        let one = match random.below(4) {
            0 => old.from,
            1 => old.to,
            _ => 1 + random.below(last),
        };
        let lowest = one.saturating_sub(longest).max(1);
        let other = lowest + random.below(last.min(one + longest) + 1 - lowest);
        match random.below(2) {
            0 => Placement { from: one, to: other },
            _ => Placement { from: other, to: one },
        }
    }

    /// Moves each jump in turn to the best of some places, with less left to chance in each pass.
    fn arrange(&mut self, appraiser: &mut Appraiser) -> Result<(), Error> {
        const PASSES: usize = 16;
        const FIRST_NOISE: f64 = 3.;
        let (last, columns) = (self.spec.last(), self.spec.game.board().columns() as usize);
        let tries = 30 * last.isqrt();
        for pass in 0..PASSES {
            let noise = FIRST_NOISE * (PASSES - 1 - pass) as f64 / PASSES as f64;
            for slot in 0..self.jumps.len() {
                let longest = (self.looks.ideal_length(slot) as usize + 2) * columns;
                let mut best = self.jumps[slot];
                let mut least_cost = self.looks.cost(slot, best, f64::INFINITY) + noise;
                self.space.release(best);
                for _ in 0..tries {
                    let jump = self.propose(slot, longest);
                    if !self.space.allows(jump, self.spec.kinds[slot]) {
                        continue;
                    }
                    let luck = noise * self.random.fraction();
                    let cost = luck + self.looks.cost(slot, jump, least_cost - luck);
                    if cost < least_cost {
                        (best, least_cost) = (jump, cost);
                    }
                }
                self.place(slot, best);
                appraiser.spend((tries * (20 + self.jumps.len() / 4)) as u64)?;
            }
        }
        Ok(())
    }

    /// Moves jumps until every game can finish. Two dice, for one, need a snake on the last square
    /// but one, since no roll leaves it. False if the work reaches `end` first.
    fn open_traps(
        &mut self,
        rolls: &Rolls,
        appraiser: &mut Appraiser,
        end: u64,
    ) -> Result<bool, Error> {
        /// A move that neither helps nor harms is made this seldom, so that the looks last.
        const IDLE_ONE_IN: usize = 200;
        let last = self.spec.last();
        let mut trap_size = rolls.trap_size(&self.jumps);
        for _ in 0..200 * last {
            if trap_size == 0 || appraiser.work > end {
                break;
            }
            let slot = self.random.below(self.jumps.len());
            let (old, new) = (self.jumps[slot], self.propose(slot, last));
            self.space.release(old);
            let mut chosen = old;
            if self.space.allows(new, self.spec.kinds[slot]) {
                self.jumps[slot] = new;
                let size = rolls.trap_size(&self.jumps);
                if size < trap_size || size == trap_size && self.random.below(IDLE_ONE_IN) == 0 {
                    (chosen, trap_size) = (new, size);
                }
                appraiser.spend(10 * rolls.count())?;
            }
            self.place(slot, chosen);
        }
        Ok(trap_size == 0)
    }

    pub(super) fn place(&mut self, slot: usize, jump: Placement) {
        self.jumps[slot] = jump;
        self.space.take(jump);
        self.looks.place(slot, jump);
    }
}

//! The board that the search starts from: it looks well and has no trap, whatever its mean.

use super::draft::Draft;
use crate::Error;
use crate::design::judge::{Judge, Verdict};
use crate::design::looks::Looks;
use crate::design::order::Order;
use crate::design::prices::Prices;
use crate::design::random::Random;
use crate::design::rolls::Rolls;
use crate::design::space::{Placement, Space};

/// The operations after which the search for a board with no trap ends.
const MOST_WORK: u64 = 1_000_000_000;

/// Jumps that are moved with no thought of the mean, and so without the cost of prices.
struct Sketch<'a> {
    order: &'a Order<'a>,
    random: Random,
    space: Space,
    looks: Looks,
    jumps: Vec<Placement>,
}

impl<'d, 'a, 'w> Draft<'d, 'a, 'w> {
    pub fn first(
        order: &'d Order,
        rolls: &'d Rolls,
        judge: &'d mut Judge<'a, 'w>,
    ) -> Result<Option<Self>, Error> {
        let mut random = Random::new(order.seed);
        while judge.work < MOST_WORK {
            let mut sketch = Sketch::new(order, random);
            judge.spend((order.last() * order.kinds.len()) as u64 * 20)?;
            if sketch.jumps.len() == order.kinds.len() {
                if !order.loose {
                    sketch.arrange(judge)?;
                }
                sketch.open_traps(rolls, judge)?;
                let mean = judge.mean(&sketch.jumps)?;
                let prices = Prices::new(rolls, &sketch.jumps);
                if mean.is_finite() && prices.mean().is_finite() {
                    let Sketch { random, space, looks, jumps, .. } = sketch;
                    return Ok(Some(Self {
                        zones: vec![1..order.last() + 1; jumps.len()],
                        waiting: Vec::new(),
                        sound: Verdict { jumps: jumps.clone(), mean },
                        order,
                        rolls,
                        judge,
                        random,
                        space,
                        looks,
                        prices,
                        jumps,
                        mean,
                    }));
                }
            }
            random = sketch.random;
        }
        Ok(None)
    }
}

impl<'a> Sketch<'a> {
    /// Jumps at random. On a loose board that is all but full, some may find no place.
    fn new(order: &'a Order, mut random: Random) -> Self {
        let mut looks = Looks::new(order, &mut random);
        let mut space = Space::new(order.game, order.loose);
        let mut jumps = Vec::new();
        for (slot, &kind) in order.kinds.iter().enumerate() {
            let Some(jump) = space.draw(kind, &mut random) else { break };
            space.take(jump);
            looks.place(slot, jump);
            jumps.push(jump);
        }
        Self { order, random, space, looks, jumps }
    }

    /// Some place for a lifted jump, often with one of its ends kept. It need not be allowed.
    fn propose(&mut self, slot: usize, longest: usize) -> Placement {
        let (last, old) = (self.order.last(), self.jumps[slot]);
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
    fn arrange(&mut self, judge: &mut Judge) -> Result<(), Error> {
        const PASSES: usize = 16;
        const FIRST_NOISE: f64 = 3.;
        let (last, columns) = (self.order.last(), self.order.game.board().columns() as usize);
        let tries = 30 * last.isqrt();
        for pass in 0..PASSES {
            let noise = FIRST_NOISE * (PASSES - 1 - pass) as f64 / PASSES as f64;
            for slot in 0..self.jumps.len() {
                let longest = (self.looks.wished_length(slot) as usize + 2) * columns;
                let mut best = self.jumps[slot];
                let mut least_cost = self.looks.cost(slot, best, f64::INFINITY) + noise;
                self.space.release(best);
                for _ in 0..tries {
                    let jump = self.propose(slot, longest);
                    if !self.space.allows(jump, self.order.kinds[slot]) {
                        continue;
                    }
                    let luck = noise * self.random.fraction();
                    let cost = luck + self.looks.cost(slot, jump, least_cost - luck);
                    if cost < least_cost {
                        (best, least_cost) = (jump, cost);
                    }
                }
                self.place(slot, best);
                judge.spend((tries * (20 + self.jumps.len() / 4)) as u64)?;
            }
        }
        Ok(())
    }

    /// Moves jumps until every game can finish. Two dice, for one, need a snake on the last square
    /// but one, since no roll leaves it.
    fn open_traps(&mut self, rolls: &Rolls, judge: &mut Judge) -> Result<(), Error> {
        /// A move that neither helps nor harms is made this seldom, so that the looks last.
        const IDLE_ONE_IN: usize = 200;
        let last = self.order.last();
        let mut trap_size = rolls.trap_size(&self.jumps);
        for _ in 0..200 * last {
            if trap_size == 0 || judge.work > MOST_WORK {
                break;
            }
            let slot = self.random.below(self.jumps.len());
            let (old, new) = (self.jumps[slot], self.propose(slot, last));
            self.space.release(old);
            let mut chosen = old;
            if self.space.allows(new, self.order.kinds[slot]) {
                self.jumps[slot] = new;
                let size = rolls.trap_size(&self.jumps);
                if size < trap_size || size == trap_size && self.random.below(IDLE_ONE_IN) == 0 {
                    (chosen, trap_size) = (new, size);
                }
                judge.spend(10 * rolls.count())?;
            }
            self.place(slot, chosen);
        }
        Ok(())
    }

    fn place(&mut self, slot: usize, jump: Placement) {
        self.jumps[slot] = jump;
        self.space.take(jump);
        self.looks.place(slot, jump);
    }
}

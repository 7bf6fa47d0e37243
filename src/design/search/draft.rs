//! The board under the search's hands, with the tables that must follow each move.

use std::ops::Range;

use super::sketch::sketch;
use crate::Error;
use crate::design::appraiser::{Appraisal, Appraiser};
use crate::design::layout::looks::Looks;
use crate::design::layout::space::{Placement, Space};
use crate::design::prices::Prices;
use crate::design::random::Random;
use crate::design::rolls::Rolls;
use crate::design::spec::Spec;

pub(super) struct Draft<'d, 'a, 'w> {
    pub spec: &'d Spec<'d>,
    pub rolls: &'d Rolls,
    pub appraiser: &'d mut Appraiser<'a, 'w>,
    pub random: Random,
    pub space: Space,
    pub looks: Looks,
    pub prices: Prices,
    /// One in each slot, as `Spec::kinds` lists them.
    pub jumps: Vec<Placement>,
    /// By slot, the squares that its jump keeps to.
    pub zones: Vec<Range<usize>>,
    /// The figure that the target speaks of.
    pub mean: f64,
    /// The slots that are still to move in this pass.
    waiting: Vec<usize>,
    /// The last board that was solved afresh, and so is known to have no trap.
    sound: Appraisal,
}

/// A jump that has been taken off the board.
#[derive(Clone, Copy)]
pub(super) struct Lifted {
    pub slot: usize,
    pub was: Placement,
    /// Without a jump on its square there would be a trap, so only its end may move.
    pub is_pinned: bool,
}

impl<'d, 'a, 'w> Draft<'d, 'a, 'w> {
    /// Starts from a sketch, if there is one on which every game can finish.
    pub(super) fn new(
        spec: &'d Spec,
        rolls: &'d Rolls,
        appraiser: &'d mut Appraiser<'a, 'w>,
    ) -> Result<Option<Self>, Error> {
        let mut random = Random::new(spec.seed);
        let mut looks = Looks::new(spec, &mut random);
        let Some(first) = sketch(spec, rolls, &mut looks, &mut random, appraiser)? else {
            return Ok(None);
        };
        let mut space = spec.space();
        for &jump in &first.jumps {
            space.take(jump);
        }
        let prices = appraiser.prices(rolls, &first.jumps)?;
        Ok(Some(Self {
            spec,
            rolls,
            appraiser,
            random,
            space,
            looks,
            prices,
            jumps: first.jumps.clone(),
            zones: vec![1..spec.last() + 1; first.jumps.len()],
            mean: first.mean,
            waiting: Vec::new(),
            sound: first,
        }))
    }

    /// Goes to a new sketch.
    pub(super) fn start_again(&mut self) -> Result<(), Error> {
        let new = sketch(self.spec, self.rolls, &mut self.looks, &mut self.random, self.appraiser)?;
        self.restore(&new.unwrap_or_else(|| self.snapshot()))
    }

    /// Each slot comes once in a pass, in a new order each time.
    pub(super) fn next_slot(&mut self) -> usize {
        if self.waiting.is_empty() {
            self.waiting.extend(0..self.jumps.len());
            self.random.shuffle(&mut self.waiting);
        }
        self.waiting.pop().expect("there is a jump to add")
    }

    pub(super) fn is_accepted(&mut self) -> Result<bool, Error> {
        Ok(self.spec.may_hit(self.mean) && self.appraiser.accepts(&self.jumps)?)
    }

    pub(super) fn snapshot(&self) -> Appraisal {
        Appraisal { jumps: self.jumps.clone(), mean: self.mean }
    }

    /// Goes to another board, and solves it afresh. If it has a trap, goes to the last that had none.
    pub(super) fn restore(&mut self, board: &Appraisal) -> Result<(), Error> {
        self.prices = self.appraiser.prices(self.rolls, &board.jumps)?;
        if self.prices.mean().is_finite() {
            self.sound = board.clone();
        } else {
            self.prices = self.appraiser.prices(self.rolls, &self.sound.jumps)?;
        }
        self.space = self.spec.space();
        self.jumps.clone_from(&self.sound.jumps);
        for (slot, &jump) in self.jumps.iter().enumerate() {
            self.space.take(jump);
            self.looks.place(slot, jump);
        }
        self.mean = if self.spec.has_exact_prices() { self.prices.mean() } else { self.sound.mean };
        Ok(())
    }

    pub(super) fn lift(&mut self, slot: usize) -> Lifted {
        let was = self.jumps[slot];
        self.space.release(was);
        let is_pinned = !self.prices.redirect(Placement { from: was.from, to: was.from });
        Lifted { slot, was, is_pinned }
    }

    /// The squares on which the lifted jump may start, if they are free. A snake on the last square
    /// would puzzle players, so none is moved there.
    pub(super) fn starts(&self, lifted: Lifted) -> Range<usize> {
        let from = lifted.was.from;
        let zone = &self.zones[lifted.slot];
        if lifted.is_pinned { from..from + 1 } else { zone.start..zone.end.min(self.spec.last()) }
    }

    /// The squares on which the jump in a slot may end, if they are free.
    pub(super) fn ends(&self, slot: usize, from: usize) -> [Range<usize>; 2] {
        let zone = &self.zones[slot];
        let in_zone = |square: usize| square.clamp(zone.start, zone.end);
        let ends = self.space.ends(from, self.spec.kinds[slot]);
        ends.map(|ends| in_zone(ends.start)..in_zone(ends.end))
    }

    /// Puts the lifted jump down where it gives this mean.
    pub(super) fn place(
        &mut self,
        lifted: Lifted,
        jump: Placement,
        mean: f64,
    ) -> Result<(), Error> {
        self.jumps[lifted.slot] = jump;
        self.mean = mean;
        self.space.take(jump);
        self.looks.place(lifted.slot, jump);
        if !self.prices.redirect(jump) || self.prices.is_worn() {
            self.restore(&self.snapshot())?;
        }
        // Lifting and placing each pass once over the table, several entries at a time.
        self.appraiser.spend(self.spec.last().pow(2) as u64 / 2)
    }

    /// The jumps, with this one in the place of the lifted one.
    pub(super) fn jumps_with(&self, lifted: Lifted, jump: Placement) -> Vec<Placement> {
        let mut jumps = self.jumps.clone();
        jumps[lifted.slot] = jump;
        jumps
    }
}

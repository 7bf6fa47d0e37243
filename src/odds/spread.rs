//! Probability, spread over the board one turn at a time.

use std::ops::Range;

use super::markov::{Face, Markov};
use super::model::Model;
use super::turns::WholeTurns;
use super::vectors::add;
use crate::board::Jump;
use crate::{Error, Watch};

/// A chance below this is taken as 0, since subnormal numbers are very slow on some processors.
const UNDERFLOW: f64 = 1e-300;
/// The share of a turn's tokens that may be left rolling again when the turn is taken as over.
const STILL_ROLLING: f64 = 1e-20;
/// What a roll costs, in multiplications, where it is looked up singly and not as part of a vector:
/// near the end, and for a face that earns another roll.
const EDGE_ROLL_WORK: f64 = 30.;
const AGAIN_ROLL_WORK: f64 = 10.;
/// The same for a whole turn, whose end is listed.
const WHOLE_TURN_WORK: f64 = 3.;
/// The passes over the board that a turn makes besides one for each face.
const OTHER_PASSES: f64 = 3.;

pub(super) struct Spread<'a> {
    markov: &'a Markov<'a>,
    jumps: Vec<Jump>,
    /// Reachable squares from which there is no way.
    doomed: Vec<usize>,
    /// The rolls that end a turn, from the squares where a roll is not just added: square 0 and
    /// those near the end.
    edge_moves: Vec<Move>,
    /// The chance of being on each square.
    pub now: Vec<f64>,
    next: Vec<f64>,
    /// The multiplications that may still be made.
    pub budget: f64,
}

struct Move {
    from: usize,
    to: usize,
    weight: f64,
}

/// Where the tokens are that were still open when a turn began.
#[derive(Clone, Copy)]
pub(super) struct Shares {
    pub finished: f64,
    /// On a square from which there is no way.
    pub doomed: f64,
    pub open: f64,
}

/// The multiplications in one turn.
pub(super) fn turn_work(markov: &Markov) -> f64 {
    let squares = markov.last as f64;
    if markov.whole_turns.is_some() {
        return squares * (WHOLE_TURN_WORK * markov.faces.len() as f64 + OTHER_PASSES);
    }
    let near_the_end = (markov.reach.min(markov.last) + 1) as f64;
    let passes = markov.faces.len() as f64 + OTHER_PASSES;
    (squares + EDGE_ROLL_WORK * near_the_end) * passes + again_work(markov)
}

/// The multiplications in one pass of the rolls that earn another.
fn again_work(markov: &Markov) -> f64 {
    let faces = markov.faces.iter().filter(|face| face.again).count();
    markov.last as f64 * faces as f64 * AGAIN_ROLL_WORK
}

/// The squares from which every roll lands that many squares on.
fn ordinary_squares(markov: &Markov) -> Range<usize> {
    1..(markov.last + 1).saturating_sub(markov.reach).max(1)
}

fn edge_moves(markov: &Markov) -> Vec<Move> {
    let mut moves = Vec::new();
    if markov.whole_turns.is_none() {
        for from in (ordinary_squares(markov).end..markov.last).chain([0]) {
            let ending = markov.rolls(from).filter(|roll| !roll.face.again);
            moves.extend(ending.map(|roll| Move { from, to: roll.to, weight: roll.face.weight }));
        }
    }
    moves
}

impl<'a> Spread<'a> {
    pub(super) fn new(model: &Model<'a, '_>, budget: f64) -> Self {
        let markov = model.markov;
        let is_doomed =
            |&square: &usize| model.fates[square].reachable && !model.fates[square].can_finish;
        let mut now = vec![0.; markov.last + 1];
        now[markov.start] = 1.;
        Self {
            markov,
            jumps: markov.game.resolved().each_jump().collect(),
            doomed: (0..=markov.last).filter(is_doomed).collect(),
            edge_moves: edge_moves(markov),
            now,
            next: vec![0.; markov.last + 1],
            budget,
        }
    }

    /// Takes off the board the tokens whose fate is sealed.
    pub(super) fn collect(&mut self) -> Shares {
        let finished = std::mem::take(&mut self.now[self.markov.last]);
        let mut doomed = 0.;
        for &square in &self.doomed {
            doomed += std::mem::take(&mut self.now[square]);
        }
        Shares { finished, doomed, open: ndarray::aview1(&self.now).sum() }
    }

    /// Plays one turn. False if that would pass the budget.
    pub(super) fn turn(&mut self, watch: &Watch) -> Result<bool, Error> {
        let markov = self.markov;
        self.spend(turn_work(markov), watch)?;
        let finished = if markov.has_again() { self.roll_again(watch)? } else { 0. };
        if self.budget < 0. {
            return Ok(false);
        }
        self.next.fill(0.);
        match &markov.whole_turns {
            Some(turns) => self.play_whole_turns(turns),
            None => self.play_last_rolls(),
        }
        self.next[markov.last] += finished;
        for (now, &next) in self.now.iter_mut().zip(&self.next) {
            *now = if next < UNDERFLOW { 0. } else { next };
        }
        Ok(true)
    }

    fn play_whole_turns(&mut self, turns: &WholeTurns) {
        let Self { markov, now, next, .. } = self;
        for (square, &chance) in now.iter().enumerate().filter(|&(_, &chance)| chance > 0.) {
            let each = chance / markov.total;
            for (face, &to) in markov.faces.iter().zip(turns.ends_from(square)) {
                next[to as usize] += each * face.weight;
            }
        }
    }

    /// Plays the faces that end a turn.
    fn play_last_rolls(&mut self) {
        let Self { markov, now, next, .. } = self;
        let ordinary = ordinary_squares(markov);
        for face in markov.faces.iter().filter(|face| !face.again && !ordinary.is_empty()) {
            add(&mut next[1 + face.roll..], face.weight / markov.total, &now[ordinary.clone()]);
        }
        // All leave before any arrives, since a token that arrives by a jump takes no other.
        let jumping: Vec<f64> =
            self.jumps.iter().map(|jump| std::mem::take(&mut next[jump.from as usize])).collect();
        for (jump, chance) in self.jumps.iter().zip(jumping) {
            next[jump.to as usize] += chance;
        }
        for &Move { from, to, weight } in &self.edge_moves {
            next[to] += now[from] * weight / markov.total;
        }
    }

    fn spend(&mut self, work: f64, watch: &Watch) -> Result<(), Error> {
        self.budget -= work;
        watch.spend(work as u64)
    }

    /// Adds to `now` every square from which a further roll of this turn is made. Gives the chance
    /// that such a roll ends the game.
    fn roll_again(&mut self, watch: &Watch) -> Result<f64, Error> {
        let markov = self.markov;
        let faces: Vec<Face> = markov.faces.iter().copied().filter(|face| face.again).collect();
        self.next.copy_from_slice(&self.now);
        self.now.fill(0.);
        let enough = self.next.iter().sum::<f64>() * STILL_ROLLING;
        while self.next[..markov.last].iter().sum::<f64>() > enough && self.budget >= 0. {
            self.spend(again_work(markov), watch)?;
            let rolling = &mut self.next;
            for square in 0..markov.last {
                let chance = std::mem::take(&mut rolling[square]);
                if chance > 0. {
                    self.now[square] += chance;
                    for &face in &faces {
                        rolling[markov.roll(square, face).to] +=
                            chance * face.weight / markov.total;
                    }
                }
            }
        }
        Ok(self.next[markov.last])
    }
}

//! The distribution of a game's length, found by spreading probability one turn at a time.

use super::markov::{Face, Markov};
use super::model::Model;
use super::vectors::add;
use super::{Figure, Missing, limits};
use crate::board::Jump;
use crate::{Error, Watch};

/// A share of the games that finish, below which the tail is taken as over.
const NEGLIGIBLE: f64 = 1e-16;
/// Probabilities closer than this, relatively, are taken as a tie.
const TIE: f64 = 1e-12;
/// A chance below this is taken as 0, since subnormal numbers are very slow on some processors.
const UNDERFLOW: f64 = 1e-300;
/// The share of a turn's tokens that may be left rolling again when the turn is taken as over.
const STILL_ROLLING: f64 = 1e-20;
/// What a roll costs, in multiplications, where it is looked up singly and not as part of a vector:
/// near the end, and for a face that earns another roll.
const EDGE_ROLL_WORK: f64 = 30.;
const AGAIN_ROLL_WORK: f64 = 10.;
/// The passes over the board that a turn makes besides one for each face.
const OTHER_PASSES: f64 = 3.;

#[derive(Debug, Clone)]
pub struct Lengths {
    /// The chance of finishing in exactly each number of turns, from 0.
    pub exactly: Vec<f64>,
    /// The chance of not having finished after each.
    unfinished: Vec<f64>,
    /// The chance of being, after the last, where the game can still be finished.
    open: f64,
    finish_probability: f64,
}

struct Spread<'a> {
    markov: &'a Markov<'a>,
    jumps: Vec<Jump>,
    /// Reachable squares from which there is no way.
    doomed: Vec<usize>,
    now: Vec<f64>,
    next: Vec<f64>,
    work: f64,
}

/// The multiplications in one turn.
pub fn turn_work(markov: &Markov) -> f64 {
    let squares = markov.last as f64;
    let near_the_end = (markov.reach.min(markov.last) + 1) as f64;
    let passes = markov.faces.len() as f64 + OTHER_PASSES;
    (squares + EDGE_ROLL_WORK * near_the_end) * passes + again_work(markov)
}

/// The multiplications in one pass of the rolls that earn another.
fn again_work(markov: &Markov) -> f64 {
    let faces = markov.faces.iter().filter(|face| face.again).count();
    markov.last as f64 * faces as f64 * AGAIN_ROLL_WORK
}

impl Lengths {
    /// Goes on for `turns` turns, or until the tail is negligible or the limit is met.
    pub fn new(model: &Model, finish_probability: f64, turns: u64) -> Result<Self, Error> {
        let markov = model.markov;
        let is_doomed =
            |&square: &usize| model.fates[square].reachable && !model.fates[square].can_finish;
        let mut spread = Spread {
            markov,
            jumps: markov.game.resolved().each_jump().collect(),
            doomed: (0..=markov.last).filter(is_doomed).collect(),
            now: vec![0.; markov.last + 1],
            next: vec![0.; markov.last + 1],
            work: 0.,
        };
        spread.now[markov.start] = 1.;
        let mut lengths =
            Self { exactly: Vec::new(), unfinished: Vec::new(), open: 1., finish_probability };
        let mut trapped = 0.;
        loop {
            lengths.exactly.push(std::mem::take(&mut spread.now[markov.last]));
            for &square in &spread.doomed {
                trapped += std::mem::take(&mut spread.now[square]);
            }
            lengths.open = ndarray::aview1(&spread.now).sum();
            lengths.unfinished.push(lengths.open + trapped);
            if lengths.is_whole()
                || lengths.exactly.len() as u64 > turns.min(limits::TURNS)
                || !spread.turn(model.site.watch)?
            {
                return Ok(lengths);
            }
        }
    }

    pub fn is_whole(&self) -> bool {
        self.open <= NEGLIGIBLE * self.finish_probability
    }

    pub fn cumulative(&self) -> impl Iterator<Item = f64> {
        self.exactly.iter().scan(0., |sum, chance| {
            *sum += chance;
            Some(f64::min(*sum, 1.))
        })
    }

    pub fn within(&self, turns: u64) -> Figure {
        let known = self.exactly.len() - 1;
        let is_known = turns <= known as u64 || self.is_whole();
        self.cumulative()
            .nth(turns.min(known as u64) as usize)
            .filter(|_| is_known)
            .ok_or(Missing::Limit)
    }

    /// The fewest turns within which half of all games finish.
    pub fn median(&self) -> Figure<u64> {
        // If just half finish, the sum may near one half for ever and not reach it.
        if self.finish_probability < 0.5 + if self.open == 0. { -TIE } else { TIE } {
            return Err(Missing::Infinite);
        }
        self.cumulative()
            .position(|sum| sum >= 0.5 - TIE)
            .map(|turns| turns as u64)
            .ok_or(Missing::Limit)
    }

    /// The likeliest length; of several, the shortest.
    pub fn mode(&self) -> Figure<u64> {
        let highest = self.exactly.iter().copied().fold(0., f64::max);
        let first = self.exactly.iter().position(|&chance| chance >= highest * (1. - TIE));
        match first.filter(|_| highest > self.open) {
            Some(turns) => Ok(turns as u64),
            None => Err(if self.open == 0. { Missing::Infinite } else { Missing::Limit }),
        }
    }

    /// Each seat's chance to finish first. Players do not affect each other.
    pub fn win_by_seat(&self, players: usize) -> Figure<Vec<f64>> {
        let mut wins = vec![0.; players];
        let mut before = 1f64;
        for (&chance, &after) in self.exactly.iter().zip(&self.unfinished) {
            // Earlier seats must have failed this turn, and later ones the turn before.
            let mut share = chance * before.powi(players as i32 - 1);
            for win in wins.iter_mut().take(if share > 0. { players } else { 0 }) {
                *win += share;
                share *= after / before;
            }
            before = after;
        }
        let undecided = self.open * before.powi(players as i32 - 1);
        let is_known = self.is_whole() || undecided <= NEGLIGIBLE * self.finish_probability;
        is_known.then(|| wins.into_iter().map(|win| win.min(1.)).collect()).ok_or(Missing::Limit)
    }
}

impl Spread<'_> {
    /// Plays one turn. False if that would pass the limit.
    fn turn(&mut self, watch: &Watch) -> Result<bool, Error> {
        let markov = self.markov;
        self.spend(turn_work(markov), watch)?;
        let finished =
            if markov.game.rules().again.is_empty() { 0. } else { self.roll_again(watch)? };
        if self.work > limits::DISTRIBUTION_WORK {
            return Ok(false);
        }
        let Self { now, next, .. } = self;
        next.fill(0.);
        let ordinary = 1..(markov.last + 1).saturating_sub(markov.reach).max(1);
        let ending = || markov.faces.iter().filter(|face| !face.again);
        for face in ending().filter(|_| !ordinary.is_empty()) {
            add(&mut next[1 + face.roll..], face.weight / markov.total, &now[ordinary.clone()]);
        }
        // All leave before any arrives, since a token that arrives by a jump takes no other.
        let jumping: Vec<f64> =
            self.jumps.iter().map(|jump| std::mem::take(&mut next[jump.from as usize])).collect();
        for (jump, chance) in self.jumps.iter().zip(jumping) {
            next[jump.to as usize] += chance;
        }
        for square in (ordinary.end..markov.last).chain([0]).filter(|&square| now[square] > 0.) {
            for &face in ending() {
                next[markov.roll(square, face).to] += now[square] * face.weight / markov.total;
            }
        }
        next[markov.last] += finished;
        for (now, &next) in now.iter_mut().zip(&*next) {
            *now = if next < UNDERFLOW { 0. } else { next };
        }
        Ok(true)
    }

    fn spend(&mut self, work: f64, watch: &Watch) -> Result<(), Error> {
        self.work += work;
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
        while self.next[..markov.last].iter().sum::<f64>() > enough
            && self.work <= limits::DISTRIBUTION_WORK
        {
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

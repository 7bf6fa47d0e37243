//! The distribution of a game's length, found by spreading probability one turn at a time.

use super::chain::{Chain, Face};
use super::fates::Fate;
use super::sweep::add;
use super::{Figure, Missing, limits};

/// A share of the games that finish, below which the tail is taken as over.
const NEGLIGIBLE: f64 = 1e-16;
/// Probabilities closer than this, relatively, are taken as a tie.
const TIE: f64 = 1e-12;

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
    chain: &'a Chain<'a>,
    jumps: Vec<(usize, usize)>,
    /// Reachable squares from which there is no way.
    doomed: Vec<usize>,
    now: Vec<f64>,
    next: Vec<f64>,
    work: f64,
}

/// The multiplications in one turn.
pub fn turn_work(chain: &Chain) -> f64 {
    // A roll near the end is looked up singly, which takes far longer than one in a vector.
    let singly = 30 * (chain.reach.min(chain.last) + 1);
    let again = chain.faces.iter().filter(|face| face.again).count();
    ((chain.last + singly) * (chain.faces.len() + 3) + chain.last * again * 10) as f64
}

impl Lengths {
    /// Goes on for `turns` turns, or until the tail is negligible or the limit is met.
    pub fn new(chain: &Chain, fates: &[Fate], finish_probability: f64, turns: u64) -> Self {
        let jumps =
            chain.game.resolved().jumps().map(|(from, to)| (from as usize, to as usize)).collect();
        let doomed = (0..=chain.last)
            .filter(|&square| fates[square].reachable && !fates[square].can_finish)
            .collect();
        let (now, next) = (vec![0.; chain.last + 1], vec![0.; chain.last + 1]);
        let mut spread = Spread { chain, jumps, doomed, now, next, work: 0. };
        spread.now[chain.start] = 1.;
        let mut lengths =
            Self { exactly: Vec::new(), unfinished: Vec::new(), open: 1., finish_probability };
        let mut trapped = 0.;
        loop {
            lengths.exactly.push(std::mem::take(&mut spread.now[chain.last]));
            trapped += spread
                .doomed
                .iter()
                .map(|&square| std::mem::take(&mut spread.now[square]))
                .sum::<f64>();
            lengths.open = ndarray::aview1(&spread.now).sum();
            lengths.unfinished.push(lengths.open + trapped);
            if lengths.is_whole()
                || lengths.exactly.len() as u64 > turns.min(limits::TURNS)
                || !spread.turn()
            {
                return lengths;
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
    fn turn(&mut self) -> bool {
        let chain = self.chain;
        self.work += turn_work(chain);
        let finished = if chain.game.rules().again.is_empty() { 0. } else { self.roll_again() };
        if self.work > limits::DISTRIBUTION_WORK {
            return false;
        }
        let Self { now, next, .. } = self;
        next.fill(0.);
        let ordinary = 1..(chain.last + 1).saturating_sub(chain.reach).max(1);
        let ending = || chain.faces.iter().filter(|face| !face.again);
        for face in ending().filter(|_| !ordinary.is_empty()) {
            add(&mut next[1 + face.roll..], face.weight / chain.total, &now[ordinary.clone()]);
        }
        // All leave before any arrives, since a token that arrives by a jump takes no other.
        let jumping: Vec<f64> =
            self.jumps.iter().map(|jump| std::mem::take(&mut next[jump.0])).collect();
        self.jumps.iter().zip(jumping).for_each(|(jump, chance)| next[jump.1] += chance);
        for square in (ordinary.end..chain.last).chain([0]).filter(|&square| now[square] > 0.) {
            for &face in ending() {
                next[chain.roll(square, face).to] += now[square] * face.weight / chain.total;
            }
        }
        next[chain.last] += finished;
        // Subnormal numbers are very slow on some processors.
        now.iter_mut()
            .zip(next)
            .for_each(|(now, next)| *now = if *next < 1e-300 { 0. } else { *next });
        true
    }

    /// Adds to `now` every square from which a further roll of this turn is made. Gives the chance
    /// that such a roll ends the game.
    fn roll_again(&mut self) -> f64 {
        let chain = self.chain;
        let faces: Vec<Face> = chain.faces.iter().copied().filter(|face| face.again).collect();
        let (rolling, made) = (&mut self.next, &mut self.now);
        rolling.copy_from_slice(made);
        made.fill(0.);
        let enough = rolling.iter().sum::<f64>() * 1e-20;
        while rolling[..chain.last].iter().sum::<f64>() > enough
            && self.work <= limits::DISTRIBUTION_WORK
        {
            self.work += (chain.last * faces.len() * 10) as f64;
            for square in 0..chain.last {
                let chance = std::mem::take(&mut rolling[square]);
                made[square] += chance;
                for &face in faces.iter().filter(|_| chance > 0.) {
                    rolling[chain.roll(square, face).to] += chance * face.weight / chain.total;
                }
            }
        }
        rolling[chain.last]
    }
}

//! A game as a Markov chain: for each square, where each roll leads and with what weight.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::rules::die::Kind;
use crate::{Die, Game};

pub struct Chain<'a> {
    pub game: &'a Game,
    pub start: usize,
    pub last: usize,
    /// The largest roll.
    pub reach: usize,
    pub faces: Vec<Face>,
    /// The sum of the faces' weights. They are not scaled to a sum of 1, which would round them.
    pub total: f64,
    /// For each square, where a token that lands there comes to rest.
    pub ends: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct Face {
    pub roll: usize,
    pub weight: f64,
    pub again: bool,
}

#[derive(Clone, Copy)]
pub struct Roll {
    pub face: Face,
    /// The square whose jump is taken.
    pub jump: Option<usize>,
    pub to: usize,
}

impl<'a> Chain<'a> {
    pub fn new(game: &'a Game) -> Self {
        let (rules, last) = (game.rules(), game.last() as usize);
        let weights = weights(&rules.die);
        let scale =
            0.5f64.powi(weights.iter().map(|face| &face.1).sum::<UBig>().bit_len() as i32 - 1);
        let face = |(roll, weight): &(u64, UBig)| Face {
            roll: *roll as usize,
            weight: weight.to_f64().value() * scale,
            again: rules.again.contains(roll),
        };
        let faces: Vec<Face> = weights.iter().map(face).collect();
        let mut ends: Vec<u32> = (0..=last as u32).collect();
        for (from, to) in game.resolved().jumps() {
            ends[from as usize] = to as u32;
        }
        let (start, reach) = (rules.start as usize, rules.die.largest() as usize);
        Self {
            game,
            start,
            last,
            reach,
            total: faces.iter().map(|face| face.weight).sum(),
            faces,
            ends,
        }
    }

    #[inline]
    pub fn is_ordinary(&self, from: usize) -> bool {
        from != 0 && from + self.reach <= self.last
    }

    #[inline]
    pub fn roll(&self, from: usize, face: Face) -> Roll {
        if !self.is_ordinary(from) {
            return self.edge_roll(from, face);
        }
        let (landed, to) = (from + face.roll, self.ends[from + face.roll] as usize);
        Roll { face, jump: (to != landed).then_some(landed), to }
    }

    #[cold]
    fn edge_roll(&self, from: usize, face: Face) -> Roll {
        let step = self.game.step(from as u64, face.roll as u64);
        let jumps = self.game.takes_jump(&step);
        Roll { face, jump: jumps.then_some(step.landed as usize), to: step.to as usize }
    }

    #[inline]
    pub fn rolls(&self, from: usize) -> impl Iterator<Item = Roll> {
        self.faces.iter().map(move |&face| self.roll(from, face))
    }

    /// 1 if the roll ends a turn, else 0.
    #[inline]
    pub fn turns(&self, roll: Roll) -> f64 {
        f64::from(!roll.face.again || roll.to == self.last)
    }

    /// Where one roll from a square may end, ascending, and with what probability.
    pub fn row(&self, from: usize) -> Vec<(usize, f64)> {
        if from == self.last {
            return vec![(from, 1.)];
        }
        let mut rolls: Vec<Roll> = self.rolls(from).collect();
        rolls.sort_by_key(|roll| roll.to);
        let merge = |same: &[Roll]| {
            (same[0].to, same.iter().map(|roll| roll.face.weight).sum::<f64>() / self.total)
        };
        rolls.chunk_by(|a, b| a.to == b.to).map(merge).collect()
    }
}

/// Each roll with its exact weight.
pub fn weights(die: &Die) -> Vec<(u64, UBig)> {
    match &die.0 {
        Kind::Weighted(faces) => {
            faces.iter().map(|&(roll, weight)| (roll, weight.into())).collect()
        }
        &Kind::Sum { dice, sides } => {
            let (mut ways, sides) = (vec![UBig::ONE], sides as usize);
            for _ in 0..dice {
                let sum = |pips: usize| {
                    ways[pips.saturating_sub(sides - 1)..ways.len().min(pips + 1)].iter().sum()
                };
                ways = (0..ways.len() + sides - 1).map(sum).collect();
            }
            (dice..).zip(ways).collect()
        }
    }
}

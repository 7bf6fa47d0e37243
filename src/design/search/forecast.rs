//! How long a table's game lasts, quickly enough to ask of thousands of boards.
//!
//! Prices give only a mean. To see the long games too, one token's chances are pushed along the
//! board a round at a time. If it is still playing after r rounds with chance S(r), then a table of
//! N is still playing after r rounds and j more turns with chance
//!
//! ```text
//! S(r + 1)^j S(r)^(N - j)
//! ```
//!
//! Every roll counts as a turn here, so under other rules a forecast is out by some factor. The
//! search measures that factor with the odds.

use crate::design::layout::space::Placement;
use crate::design::minutes::kindness::LATEST;
use crate::design::rolls::Rolls;
use crate::rules::Landing;

/// Once games are past their deadline and this few are left, the rest are taken to end steadily.
const FEW_LEFT: f64 = 0.15;
const NONE_LEFT: f64 = 1e-4;
/// No forecast looks past this many times the turns wanted, or this many rounds.
const HORIZON: f64 = 4.;
const MOST_ROUNDS: usize = 5_000;

#[derive(Clone, Copy)]
pub(in crate::design) struct Length {
    /// The turns of all players together.
    pub mean: f64,
    /// The share of games that last past `LATEST` times the turns wanted.
    pub late: f64,
}

pub(in crate::design) struct Forecast<'a> {
    rolls: &'a Rolls,
    players: usize,
    /// The squares from which every face simply moves on. A face then shifts them all at once.
    regular: std::ops::Range<usize>,
    faces: Vec<(usize, f64)>,
    /// About how many operations the forecasts have taken.
    pub work: u64,
}

impl<'a> Forecast<'a> {
    pub(in crate::design) fn new(rolls: &'a Rolls, players: usize) -> Self {
        let moves = |square: usize| -> Option<Vec<(usize, f64)>> {
            let each = rolls.by_square.get(square)?.iter().map(|roll| match roll.landing {
                Landing::On(to) => Some(((to as usize).checked_sub(square)?, roll.chance)),
                _ => None,
            });
            each.collect()
        };
        let faces = moves(1);
        let end = (1..).find(|&square| faces.is_none() || moves(square) != faces).unwrap_or(1);
        Self { rolls, players, regular: 1..end, faces: faces.unwrap_or_default(), work: 0 }
    }

    /// With these jumps added.
    pub(in crate::design) fn length(&mut self, jumps: &[Placement], wanted: f64) -> Length {
        let (ends, last) = (self.rolls.ends(jumps), self.rolls.last);
        let jumps: Vec<_> =
            ends.iter().copied().enumerate().filter(|(from, to)| from != to).collect();
        // Rounding must not move the deadline by a turn.
        let deadline = (LATEST * wanted * (1. + 1e-9)).floor();
        let (mut resting, mut next) = (vec![0.; last + 1], vec![0.; last + 1]);
        resting[self.rolls.start] = 1.;
        let mut carried = Vec::new();
        let (mut token_left, mut table_left, mut survival) = (1., 1., 1.);
        let (mut turns, mut mean, mut late) = (0., 0., None);
        for _ in 0..MOST_ROUNDS {
            next.fill(0.);
            self.roll(&resting, &mut next, &jumps, &mut carried);
            survival = (1. - next[last] / token_left).max(0.);
            token_left *= survival;
            std::mem::swap(&mut resting, &mut next);
            for _ in 0..self.players {
                if turns == deadline {
                    late = Some(table_left);
                }
                mean += table_left;
                table_left *= survival;
                turns += 1.;
            }
            self.work += (last * (self.faces.len() + 2) + 8 * self.players) as u64;
            let is_settled = late.is_some() && table_left < FEW_LEFT;
            if is_settled || table_left < NONE_LEFT || turns > HORIZON * wanted {
                break;
            }
        }
        let turns_left = (1. / (1. - survival)).min(HORIZON * wanted);
        Length { mean: mean + table_left * turns_left, late: late.unwrap_or(table_left) }
    }

    /// One roll from every square. `carried` is scratch space.
    fn roll(
        &self,
        resting: &[f64],
        next: &mut [f64],
        jumps: &[(usize, usize)],
        carried: &mut Vec<(usize, f64)>,
    ) {
        let (regular, last) = (self.regular.clone(), self.rolls.last);
        for &(face, chance) in &self.faces {
            for (to, from) in next[regular.start + face..].iter_mut().zip(&resting[regular.clone()])
            {
                *to += chance * from;
            }
        }
        carried.clear();
        for square in (0..regular.start).chain(regular.end..last).filter(|&it| resting[it] > 0.) {
            for roll in &self.rolls.by_square[square] {
                let share = roll.chance * resting[square];
                match roll.landing {
                    Landing::On(to) => next[to as usize] += share,
                    Landing::Passes => carried.push((last, share)),
                    Landing::Waits | Landing::Overshoots => carried.push((square, share)),
                }
            }
        }
        carried.extend(jumps.iter().map(|&(from, to)| (to, std::mem::take(&mut next[from]))));
        for &(to, share) in &*carried {
            next[to] += share;
        }
    }
}

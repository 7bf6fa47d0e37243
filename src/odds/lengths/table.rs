//! Several players at one board. Tokens do not affect each other, so every figure is a sum, over
//! the rounds, of products of the players' own chances.

use super::{Chances, NEGLIGIBLE, TIE, fewest_turns};
use crate::odds::figures::unless_infinite;
use crate::odds::{Figure, Lengths, Missing, Percentiles, Table};
use crate::{Error, Watch};

/// Far into a geometric tail, rounds are summed in blocks of this part of the way into it. The
/// relative error is then about 1e-10.
const BLOCK_PART: f64 = 256.;
/// About the operations that one player's chances in one round take.
const SEAT_WORK: u64 = 10;

pub(crate) struct Players<'a> {
    /// One for each square that a token is on.
    tokens: Vec<&'a Lengths>,
    /// An index into those for each player, in the order in which they roll.
    seats: Vec<usize>,
    /// How many players each of those stands for.
    counts: Vec<i32>,
}

pub(crate) struct Contest {
    pub win_by_seat: Figure<Vec<f64>>,
    pub table: Table,
}

impl Contest {
    pub(crate) fn past_limit() -> Self {
        let mean = Err(Missing::Limit);
        let percentiles = Percentiles::from_fn(|_| Err(Missing::Limit));
        let table = Table {
            mean_rounds: mean,
            mean_turns: mean,
            percentiles,
            mean_rounds_until_all: mean,
            mean_minutes: mean,
            minutes_90: mean,
        };
        Self { win_by_seat: Err(Missing::Limit), table }
    }
}

/// A round that stands for `weight` rounds in a sum.
struct Sample {
    round: f64,
    weight: f64,
}

#[derive(Default)]
struct Sums {
    wins: Vec<f64>,
    rounds: f64,
    turns: f64,
    rounds_until_all: f64,
}

impl<'a> Players<'a> {
    pub(crate) fn new(tokens: Vec<&'a Lengths>, seats: Vec<usize>) -> Self {
        let mut counts = vec![0; tokens.len()];
        for &token in &seats {
            counts[token] += 1;
        }
        Self { tokens, seats, counts }
    }

    pub(crate) fn alone(lengths: &'a Lengths) -> Self {
        Self::new(vec![lengths], vec![0])
    }

    /// The product over the players.
    fn product(&self, factor: impl Fn(&Lengths) -> f64) -> f64 {
        self.tokens
            .iter()
            .zip(&self.counts)
            .map(|(token, &count)| factor(token).powi(count))
            .product()
    }

    fn nobody_finished(&self, rounds: f64) -> f64 {
        self.product(|token| token.at(rounds).unfinished)
    }

    /// The last round of which everything is known, unless all are.
    fn horizon(&self) -> Option<u64> {
        self.tokens.iter().filter(|token| !token.is_whole()).map(|token| token.played()).min()
    }

    pub(crate) fn percentiles(&self) -> Percentiles {
        Percentiles::from_fn(|percent| self.percentile(percent))
    }

    /// The fewest rounds within which this share of games has a winner.
    pub(crate) fn percentile(&self, percent: u8) -> Figure<u64> {
        let left = 1. - f64::from(percent) / 100.;
        let never = self.product(|token| 1. - token.finish_probability);
        // If just that share finish, the sum may near it for ever and not reach it.
        let is_bounded = self.tokens.iter().all(|token| token.is_bounded());
        if never > left + if is_bounded { TIE } else { -TIE } {
            return Err(Missing::Infinite);
        }
        let is_enough = |rounds| self.nobody_finished(rounds) <= left + TIE;
        match self.horizon() {
            Some(horizon) => fewest_turns(horizon, is_enough).ok_or(Missing::Limit),
            None => fewest_turns(u64::MAX, is_enough).ok_or(Missing::Range),
        }
    }

    /// The same in all players' turns, since the last round stops at the winner.
    fn percentile_of_turns(&self, percent: u8) -> Figure {
        let rounds = self.percentile(percent)? as f64;
        if rounds == 0. {
            return Ok(0.);
        }
        let left = 1. - f64::from(percent) / 100.;
        let is_enough = |rolled: f64| {
            let seats = self.seats.iter().enumerate();
            let unfinished = seats.map(|(seat, &token)| {
                self.tokens[token].at(rounds - f64::from(seat as f64 >= rolled)).unfinished
            });
            unfinished.product::<f64>() <= left + TIE
        };
        let players = self.seats.len() as u64;
        let in_last_round = fewest_turns(players, is_enough).unwrap_or(players);
        Ok((rounds - 1.) * players as f64 + in_last_round as f64)
    }

    /// `pace` is the seconds that a turn takes.
    pub(crate) fn contest(&self, pace: f64, watch: &Watch) -> Result<Contest, Error> {
        let minutes = |turns: Figure| unless_infinite(false, turns? * pace / 60.);
        let table = |mean_rounds, mean_turns, mean_rounds_until_all| Table {
            mean_rounds,
            mean_turns,
            percentiles: self.percentiles(),
            mean_rounds_until_all,
            mean_minutes: minutes(mean_turns),
            minutes_90: minutes(self.percentile_of_turns(90)),
        };
        if let [only] = self.seats[..] {
            let &Lengths { mean, finish_probability, .. } = self.tokens[only];
            let table = table(mean, mean, mean);
            return Ok(Contest { win_by_seat: Ok(vec![finish_probability]), table });
        }
        let is_decided =
            self.horizon().is_none_or(|horizon| self.nobody_finished(horizon as f64) <= NEGLIGIBLE);
        let sums = if is_decided { self.sums(watch)? } else { Sums::default() };
        let traps = self.tokens.iter().filter(|token| token.mean == Err(Missing::Infinite)).count();
        let mean = |is_infinite: bool, sum: f64| {
            if is_infinite {
                Err(Missing::Infinite)
            } else if !sum.is_finite()
                || self.tokens.iter().any(|token| token.mean == Err(Missing::Range))
            {
                Err(Missing::Range)
            } else if self.tokens.iter().all(|token| token.is_complete()) {
                Ok(sum)
            } else {
                Err(Missing::Limit)
            }
        };
        let table = table(
            mean(traps == self.tokens.len(), sums.rounds),
            mean(traps == self.tokens.len(), sums.turns),
            mean(traps > 0, sums.rounds_until_all),
        );
        let wins = sums.wins.into_iter().map(|win| win.min(1.)).collect();
        Ok(Contest { win_by_seat: is_decided.then_some(wins).ok_or(Missing::Limit), table })
    }

    fn sums(&self, watch: &Watch) -> Result<Sums, Error> {
        let mut sums = Sums { wins: vec![0.; self.seats.len()], ..Sums::default() };
        let mut before = vec![Chances::BEFORE_THE_GAME; self.tokens.len()];
        let mut after = before.clone();
        let mut later_seats = vec![1.; self.seats.len() + 1];
        for Sample { round, weight } in self.samples() {
            watch.spend(SEAT_WORK * self.seats.len() as u64)?;
            // A logarithm keeps the digits of a tiny chance that someone has not finished.
            let mut log_all_finished = 0.;
            let mut nobody_before = 1.;
            for (index, (token, &count)) in self.tokens.iter().zip(&self.counts).enumerate() {
                if round > 0. {
                    before[index] = token.at(round - 1.);
                }
                after[index] = token.at(round);
                log_all_finished += (-after[index].unfinished.min(1.)).ln_1p() * f64::from(count);
                nobody_before *= before[index].unfinished.powi(count);
            }
            sums.rounds_until_all -= weight * f64::exp_m1(log_all_finished);
            if nobody_before < f64::MIN_POSITIVE {
                continue;
            }
            // A seat rolls if earlier ones have failed in this round, and the rest in the last.
            for (seat, &token) in self.seats.iter().enumerate().rev() {
                later_seats[seat] = later_seats[seat + 1] * before[token].unfinished;
            }
            let mut earlier_seats = weight;
            for (seat, &token) in self.seats.iter().enumerate() {
                if round > 0. {
                    sums.turns += earlier_seats * later_seats[seat];
                }
                sums.wins[seat] += earlier_seats * after[token].exactly * later_seats[seat + 1];
                earlier_seats *= after[token].unfinished;
            }
            sums.rounds += earlier_seats;
        }
        Ok(sums)
    }

    /// Every round that was played out, and then two for each block of the tails. Those are the
    /// points of Gauss's rule for a sum, which is exact for a cubic, and for one or two rounds.
    fn samples(&self) -> impl Iterator<Item = Sample> {
        let played = self.tokens.iter().map(|token| token.played()).max().unwrap_or(0);
        let end = self.tokens.iter().map(|token| token.end()).fold(0., f64::max).min(f64::MAX);
        let width = |into_tail: f64| (into_tail / BLOCK_PART).floor().max(1.);
        let blocks = std::iter::successors(Some(1.), move |&first| Some(first + width(first)));
        let blocks = blocks.take_while(move |first| played as f64 + first <= end);
        let in_tails = blocks.flat_map(move |first| {
            let width = width(first);
            let middle = played as f64 + first + (width - 1.) / 2.;
            let offset = ((width - 1.) / 12.).sqrt() * (width + 1.).sqrt();
            [middle - offset, middle + offset].map(|round| Sample { round, weight: width / 2. })
        });
        (0..=played).map(|round| Sample { round: round as f64, weight: 1. }).chain(in_tails)
    }
}

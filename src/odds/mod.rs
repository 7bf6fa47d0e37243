//! A game's odds under random rolls, computed from its Markov chain.

mod chain;
mod dense;
mod exact;
mod fates;
mod jumps;
mod lengths;
mod model;
mod notes;
mod sweep;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::Game;
pub use chain::Chain;
use fates::Scope;
pub use jumps::JumpOdds;
pub use lengths::Lengths;
use model::Model;
pub use notes::distribution_limit;

/// Work is counted in multiplications and not in seconds, so every machine gives the same figures.
pub mod limits {
    pub const SQUARES: u64 = 1_000_000;
    pub const JUMPS: usize = 10_000;
    /// Only a wide die on a large board with many snakes comes near it.
    pub const SWEEP_WORK: f64 = 3e11;
    pub const DISTRIBUTION_WORK: f64 = 1e10;
    pub const TURNS: u64 = 2_000_000;
    /// The most jumps for which the mean without each is found, and the work that this may take.
    pub const JUMPS_WEIGHED: usize = 2_000;
    pub const REWORK: f64 = 1e10;
    pub const EXACT_SQUARES: u64 = 10_000;
    pub const EXACT_WORK: f64 = 5e9;
}

/// Why a figure is not given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Missing {
    Infinite,
    /// It, or a step towards it, is too large or too small for a double.
    Range,
    Limit,
}

pub type Figure<T = f64> = Result<T, Missing>;

fn unless_infinite(is_infinite: bool, value: f64) -> Figure {
    match value {
        _ if is_infinite => Err(Missing::Infinite),
        _ if value.is_finite() => Ok(value),
        _ => Err(Missing::Range),
    }
}

/// Why a game is not analysed at all.
#[derive(Debug)]
pub enum Refusal {
    Squares,
    Jumps,
    Work,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Squares => write!(f, "the odds have a limit of {} squares", limits::SQUARES),
            Self::Jumps => write!(f, "the odds have a limit of {} jumps", limits::JUMPS),
            Self::Work => write!(
                f,
                "this die on this many squares and snakes is past the limit of {:e} operations; use fewer of one of them",
                limits::SWEEP_WORK
            ),
        }
    }
}

pub fn check_size(game: &Game) -> Result<(), Refusal> {
    if game.last() > limits::SQUARES {
        return Err(Refusal::Squares);
    }
    game.board().jumps().nth(limits::JUMPS).map_or(Ok(()), |_| Err(Refusal::Jumps))
}

pub struct Request {
    pub players: usize,
    pub within: Option<u64>,
    pub exact: bool,
}

pub struct Odds {
    pub fewest_rolls: Figure<u64>,
    pub finish_probability: Figure,
    pub mean: Figure,
    pub std_dev: Figure,
    pub median: Figure<u64>,
    pub mode: Figure<u64>,
    pub mean_rolls: Figure,
    pub win_by_seat: Figure<Vec<f64>>,
    pub jumps: Vec<JumpOdds>,
    pub within: Option<(u64, Figure)>,
    pub exact_mean: Option<Figure<String>>,
    /// The squares that can be reached and never left, ascending.
    pub trap: Vec<u64>,
    pub lengths: Lengths,
    pub visits: Vec<f64>,
}

/// Factors the chain, and gives the expected turns from each square.
fn factor<'a>(chain: &'a Chain) -> Result<(Model<'a>, Vec<f64>), Refusal> {
    let mut model = Model::new(chain, Scope::Everywhere)?;
    let mut turns = model.turns();
    // A hub that no game reaches must not spoil the figures by overflowing.
    let has_idle_hub = model.hubs.squares.iter().any(|&hub| !model.fates[hub].reachable);
    if has_idle_hub && !turns.iter().all(|turns| turns.is_finite()) {
        drop(model);
        model = Model::new(chain, Scope::Reachable)?;
        turns = model.turns();
    }
    Ok((model, turns))
}

/// For each square, its expected visits and the expected turns that remain from it.
pub fn per_square(game: &Game) -> Result<Vec<(Figure, Figure)>, Refusal> {
    check_size(game)?;
    let chain = Chain::new(game);
    let (model, turns) = factor(&chain)?;
    let figures = |((visits, turns), fate): ((f64, f64), &fates::Fate)| {
        let visits = unless_infinite(fate.reachable && fate.is_final && !fate.can_finish, visits);
        (
            visits,
            if fate.in_scope {
                unless_infinite(fate.can_be_trapped, turns)
            } else {
                Err(Missing::Range)
            },
        )
    };
    Ok(model.visits().into_iter().zip(turns).zip(&model.fates).map(figures).collect())
}

impl Odds {
    /// `stage` hears what is being worked on.
    pub fn of(game: &Game, request: &Request, stage: impl Fn(&str)) -> Result<Self, Refusal> {
        check_size(game)?;
        stage("solving the chain");
        let chain = Chain::new(game);
        let (model, turns) = factor(&chain)?;
        let (fate, start) = (model.start_fate(), chain.start);
        let rolls = if game.rules().again.is_empty() {
            turns[start]
        } else {
            model.expect(|_, _| 1.)[start]
        };
        let (deviation, visits) = (model.deviation(&turns, rolls), model.visits());
        let finish_probability = match (fate.can_finish, fate.can_be_trapped) {
            (true, true) => {
                let chance = model.expect(|_, roll| f64::from(roll.to == chain.last))[start];
                if chance >= f64::MIN_POSITIVE { Ok(chance.min(1.)) } else { Err(Missing::Range) }
            }
            (can_finish, _) => Ok(f64::from(can_finish)),
        };
        let mean = unless_infinite(fate.can_be_trapped, turns[start]);

        stage("finding the distribution");
        // Few boards have a tail that ends sooner than this, so one that needs more is not begun.
        let affordable =
            (limits::DISTRIBUTION_WORK / lengths::turn_work(&chain)).min(limits::TURNS as f64);
        let horizon = match request.within {
            _ if turns[start] + 15. * deviation <= affordable => u64::MAX,
            Some(turns) if turns as f64 <= affordable => turns,
            _ => 0,
        };
        let lengths = Lengths::new(&chain, &model.fates, finish_probability.unwrap_or(0.), horizon);

        stage("weighing each jump");
        let jumps = jumps::figures(&model, &turns, &visits, mean);
        let exact_mean = request.exact.then(|| {
            stage("finding the exact mean");
            exact::mean(&model)
        });
        let is_trap = |&square: &usize| {
            model.fates[square].reachable
                && visits[square] == f64::INFINITY
                && model.fates[square].is_final
        };
        Ok(Self {
            fewest_rolls: game.min_moves().ok_or(Missing::Infinite),
            finish_probability,
            mean,
            std_dev: unless_infinite(fate.can_be_trapped, deviation),
            median: finish_probability.and(lengths.median()),
            mode: finish_probability.and(lengths.mode()),
            mean_rolls: unless_infinite(fate.can_be_trapped, rolls),
            win_by_seat: finish_probability.and_then(|chance| {
                if request.players == 1 {
                    Ok(vec![chance])
                } else {
                    lengths.win_by_seat(request.players)
                }
            }),
            jumps,
            within: request.within.map(|turns| (turns, lengths.within(turns))),
            exact_mean,
            trap: (0..chain.last).filter(is_trap).map(|square| square as u64).collect(),
            lengths,
            visits,
        })
    }
}

//! What each jump does: how often a game takes it, and how long a game is without it.

use std::collections::HashMap;

use ndarray::{Array2, ArrayView1, s};

use super::chain::{Chain, Roll};
use super::fates::Scope;
use super::model::Model;
use super::sweep::Quantity;
use super::{Figure, Missing, limits};
use crate::Game;

pub struct JumpOdds {
    pub from: u64,
    pub to: u64,
    pub uses: Figure,
    pub mean_without: Figure,
}

pub fn figures(model: &Model, turns: &[f64], visits: &[f64], mean: Figure) -> Vec<JumpOdds> {
    let jumps: Vec<(u64, u64)> = model.chain.game.board().jumps().collect();
    let landings = Landings(jumps.iter().map(|jump| jump.0 as usize).collect());
    let (uses, is_met) = uses(model, &landings, &jumps, visits);
    let is_allowed = jumps.len() <= limits::JUMPS_WEIGHED;
    let is_cheap = model.work * jumps.len() as f64 <= limits::REWORK / 100.;
    let updates =
        (is_allowed && !is_cheap).then(|| updated_means(model, &landings, &jumps, turns)).flatten();
    let mut budget = if is_allowed { limits::REWORK } else { 0. };
    let figure = |(index, &(from, to)): (usize, &(u64, u64))| {
        let mean_without = match updates.as_ref().and_then(|updates| updates[index]) {
            _ if !is_met[index] => mean,
            Some(mean) => Ok(mean),
            None if budget < model.work => Err(Missing::Limit),
            None => {
                budget -= model.work;
                mean_without(model.chain.game, from)
            }
        };
        JumpOdds { from, to, uses: uses[index], mean_without }
    };
    jumps.iter().enumerate().map(figure).collect()
}

/// As a quantity: how often a roll lands on each of these squares, before it goes back to a hub.
struct Landings(Vec<usize>);

impl Landings {
    fn index(&self, square: usize) -> Option<usize> {
        self.0.binary_search(&square).ok()
    }
}

impl Quantity for Landings {
    fn width(&self) -> usize {
        self.0.len()
    }

    fn final_entry(&self) -> Option<usize> {
        None
    }

    fn entry(&self, _: usize, roll: Roll) -> Option<usize> {
        self.index(roll.jump?)
    }
}

/// How often each jump is taken, and whether it ever can be.
fn uses(
    model: &Model,
    landings: &Landings,
    jumps: &[(u64, u64)],
    visits: &[f64],
) -> (Vec<Figure>, Vec<bool>) {
    let chain = model.chain;
    // The expected count, whether it can be above 0, and whether it is endless.
    let mut tallies = vec![(0., false, false); jumps.len()];
    for square in (0..chain.last).filter(|&square| model.fates[square].reachable) {
        for roll in chain.rolls(square) {
            if let Some(index) = landings.entry(square, roll) {
                let (count, _, endless) = tallies[index];
                tallies[index] = (
                    count + visits[square] * roll.face.weight / chain.total,
                    true,
                    endless | model.fates[square].is_final,
                );
            }
        }
    }
    if chain.game.rules().chain {
        let next = |index: usize| landings.index(jumps[index].1 as usize);
        let mut feeders = vec![0; jumps.len()];
        (0..jumps.len()).filter_map(next).for_each(|index| feeders[index] += 1);
        let mut ready: Vec<usize> = (0..jumps.len()).filter(|&index| feeders[index] == 0).collect();
        while let Some(index) = ready.pop() {
            let Some(fed) = next(index) else { continue };
            let (feed, own) = (tallies[index], tallies[fed]);
            tallies[fed] = (own.0 + feed.0, own.1 | feed.1, own.2 | feed.2);
            feeders[fed] -= 1;
            ready.extend(Some(fed).filter(|_| feeders[fed] == 0));
        }
    }
    tallies
        .into_iter()
        .map(|(count, is_met, endless)| (super::unless_infinite(endless, count), is_met))
        .unzip()
}

fn mean_without(game: &Game, from: u64) -> Figure {
    let game = Game::new(game.board().clone().without_jump(from), game.rules().clone())
        .expect("dropping a jump makes no cycle");
    let chain = Chain::new(&game);
    let model = Model::new(&chain, Scope::Reachable).map_err(|_| Missing::Limit)?;
    super::unless_infinite(model.start_fate().can_be_trapped, model.turns()[chain.start])
}

/// The mean without each jump, from the one factorisation, where rounding allows.
///
/// Dropping the jump s -> d changes the chain by rank one. With x the means and L the expected
/// landings on s, the new mean is x(start) + L(start) (x(s) - x(d)) / (1 - L(s) + L(d)).
fn updated_means(
    model: &Model,
    landings: &Landings,
    jumps: &[(u64, u64)],
    turns: &[f64],
) -> Option<Vec<Option<f64>>> {
    /// The relative error assumed of what goes in, and that allowed in what comes out.
    const ROUNDING: f64 = 1e-14;
    const TOLERANCE: f64 = 1e-9;
    let (chain, hubs) = (model.chain, &model.hubs.squares);
    let sweep = &model.sweep;
    if model.start_fate().can_be_trapped || sweep.work(jumps.len()) > limits::REWORK {
        return None;
    }
    let places =
        |index: usize| [chain.start, landings.0[index], chain.ends[landings.0[index]] as usize];
    let mut askers: HashMap<usize, Vec<(usize, usize)>> =
        hubs.iter().map(|&hub| (hub, Vec::new())).collect();
    for index in 0..jumps.len() {
        for (role, square) in places(index).into_iter().enumerate() {
            askers.entry(square).or_default().push((index, role));
        }
    }
    let mut wanted: Vec<usize> = askers.keys().copied().collect();
    wanted.sort_unstable();

    // Landings before the first return to a hub, then those after it.
    let mut counts = vec![[0.; 3]; jumps.len()];
    let mut from_hubs = Array2::zeros((hubs.len(), jumps.len()));
    sweep.run(&model.fates, landings, &wanted, |square, vector| {
        askers[&square].iter().for_each(|&(index, role)| counts[index][role] = vector[index]);
        if let Ok(hub) = hubs.binary_search(&square) {
            from_hubs.row_mut(hub).assign(&ArrayView1::from(vector));
        }
    });
    model.factors.solve(from_hubs.view_mut());
    let by_jump = from_hubs.t().as_standard_layout().into_owned();
    sweep.run(&model.fates, &model.hubs, &wanted, |square, vector| {
        for &(index, role) in &askers[&square] {
            counts[index][role] +=
                by_jump.row(index).dot(&ArrayView1::from(vector).slice(s![..-1]));
        }
    });

    let rules = chain.game.rules();
    let update = |index: usize| {
        let (places, [from_start, from_foot, from_end]) = (places(index), counts[index]);
        let [mean, foot, end] = places.map(|square| turns[square]);
        let divisor = 1. + from_end - from_foot;
        let change = from_start * (foot - end) / divisor;
        let error = ROUNDING
            * (from_start * (foot + end) + change.abs() * (1. + from_end + from_foot))
            / divisor;
        let is_rank_one = !(rules.chain && jumps.iter().any(|jump| jump.1 as usize == places[1]))
            && (rules.again.is_empty() || !places.contains(&chain.last))
            && places
                .iter()
                .all(|&square| model.fates[square].in_scope && !model.fates[square].can_be_trapped);
        (is_rank_one && divisor > 0. && error < TOLERANCE * (mean + change))
            .then_some(mean + change)
    };
    Some((0..jumps.len()).map(update).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{games, seeded};

    /// Checks each update that is offered, and gives how many are not.
    fn declined(game: &Game) -> usize {
        let chain = Chain::new(game);
        let model = Model::new(&chain, Scope::Everywhere).unwrap();
        let jumps: Vec<_> = game.board().jumps().collect();
        let landings = Landings(jumps.iter().map(|jump| jump.0 as usize).collect());
        let updates = updated_means(&model, &landings, &jumps, &model.turns()).unwrap_or_default();
        let offered =
            updates.into_iter().zip(&jumps).filter_map(|(update, jump)| Some((update?, jump.0)));
        let check = |&(update, from): &(f64, u64)| {
            let afresh = mean_without(game, from).unwrap();
            assert!((update - afresh).abs() <= 1e-9 * afresh, "{from}: {update} is not {afresh}");
        };
        jumps.len() - offered.inspect(check).count()
    }

    #[test]
    fn an_ordinary_board_needs_one_factorisation() {
        let board = crate::Board::new(5_000, (1..80).map(|k| (k * 61, k * k * 37 % 4_999 + 1)));
        assert_eq!(declined(&Game::new(board.unwrap(), crate::Rules::default()).unwrap()), 0);
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn an_update_agrees_with_starting_afresh(game in games(300)) {
            declined(&game);
        }
    }
}

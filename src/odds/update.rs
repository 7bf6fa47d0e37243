//! The mean without each jump, from the one factorisation, where rounding allows.
//!
//! Dropping the jump s -> d changes the chain by rank one. With x the means and L the expected
//! landings on s, the new mean is x(start) + L(start) (x(s) - x(d)) / (1 - L(s) + L(d)).

use std::collections::HashMap;

use ndarray::{Array2, s};

use super::jumps::Jumps;
use super::limits;
use super::linear::model::Model;
use crate::Error;
use crate::board::Jump;

/// The relative error assumed of what goes in, and that allowed in what comes out.
const ROUNDING: f64 = 1e-14;
const TOLERANCE: f64 = 1e-9;

/// For each jump, `None` if the board has to be solved afresh.
pub(super) fn means_without(
    model: &Model,
    jumps: &Jumps,
    turns: &[f64],
) -> Result<Vec<Option<f64>>, Error> {
    if model.start_fate().can_be_trapped || model.sweep.work(jumps.0.len()) > limits::REWORK {
        return Ok(vec![None; jumps.0.len()]);
    }
    let update = |(&jump, [from_start, from_foot, from_end]): (&Jump, [f64; 3])| {
        let [mean, foot, end] = places(model, jump).map(|square| turns[square]);
        let divisor = 1. + from_end - from_foot;
        let change = from_start * (foot - end) / divisor;
        let magnitude = from_start * (foot + end) + change.abs() * (1. + from_end + from_foot);
        let is_accurate =
            divisor > 0. && ROUNDING * magnitude / divisor < TOLERANCE * (mean + change);
        (is_accurate && is_rank_one(model, jumps, jump)).then_some(mean + change)
    };
    Ok(jumps.0.iter().zip(landings(model, jumps)?).map(update).collect())
}

/// The squares that a jump's update asks about: the start, the jump's own, and where it ends.
fn places(model: &Model, jump: Jump) -> [usize; 3] {
    let markov = model.markov;
    [markov.start, jump.from as usize, markov.ends[jump.from as usize] as usize]
}

fn is_rank_one(model: &Model, jumps: &Jumps, jump: Jump) -> bool {
    let rules = model.markov.game.rules();
    let places = places(model, jump);
    let is_fed = rules.chain && jumps.0.iter().any(|other| other.to == jump.from);
    let [_, _, end] = places;
    let changes_turns = rules.action_on(end as u64).is_some()
        || !rules.again.is_empty() && places.contains(&model.markov.last);
    let is_known =
        |&square: &usize| model.fates[square].in_scope && !model.fates[square].can_be_trapped;
    !is_fed && !changes_turns && places.iter().all(is_known)
}

/// One of a jump's three places.
struct Asker {
    jump: usize,
    place: usize,
}

/// For each jump, the expected landings on it from each of its places.
fn landings(model: &Model, jumps: &Jumps) -> Result<Vec<[f64; 3]>, Error> {
    let hubs = &model.hubs.squares;
    let mut askers: HashMap<usize, Vec<Asker>> =
        hubs.iter().map(|&hub| (hub, Vec::new())).collect();
    for (index, &jump) in jumps.0.iter().enumerate() {
        for (place, square) in places(model, jump).into_iter().enumerate() {
            askers.entry(square).or_default().push(Asker { jump: index, place });
        }
    }
    let mut wanted: Vec<usize> = askers.keys().copied().collect();
    wanted.sort_unstable();

    // The landings before the token first goes back to a hub.
    let mut counts = vec![[0.; 3]; jumps.0.len()];
    let mut from_hubs = Array2::zeros((hubs.len(), jumps.0.len()));
    model.sweep.run(&model.fates, jumps, &wanted, model.context.watch, |square, vector| {
        for &Asker { jump, place } in &askers[&square] {
            counts[jump][place] = vector[jump];
        }
        if let Ok(hub) = hubs.binary_search(&square) {
            from_hubs.row_mut(hub).assign(&vector);
        }
    })?;

    // Those after it.
    model.factors.solve(from_hubs.view_mut(), model.context)?;
    let by_jump = from_hubs.t().as_standard_layout().into_owned();
    model.sweep.run(
        &model.fates,
        &model.hubs,
        &wanted,
        model.context.watch,
        |square, vector| {
            for &Asker { jump, place } in &askers[&square] {
                counts[jump][place] += by_jump.row(jump).dot(&vector.slice(s![..-1]));
            }
        },
    )?;
    Ok(counts)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::odds::chain::fates::Scope;
    use crate::odds::chain::markov::Markov;
    use crate::odds::jumps::mean_without;
    use crate::odds::linear::model::Context;
    use crate::testing::{THREE_THREADS, action_games, compared, games};
    use crate::{Board, Game, Rules, Watch};

    /// Checks each update that is offered, and gives how many are not.
    fn declined(game: &Game) -> usize {
        let markov = Markov::new(game);
        let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
        let model = Model::new(&markov, Scope::Everywhere, context).unwrap();
        let jumps = Jumps(game.board().each_jump().collect());
        let updates = means_without(&model, &jumps, &model.turns().unwrap()).unwrap();
        for (jump, update) in jumps.0.iter().zip(&updates) {
            let Some(update) = update else { continue };
            let afresh = mean_without(&markov, jump.from, context).unwrap().unwrap();
            assert!((update - afresh).abs() <= 1e-9 * afresh, "{jump:?}: {update} is not {afresh}");
        }
        updates.iter().filter(|update| update.is_none()).count()
    }

    #[test]
    fn an_ordinary_board_needs_one_factorisation() {
        let board = Board::new(5_000, (1..80).map(|k| (k * 61, k * k * 37 % 4_999 + 1)));
        assert_eq!(declined(&Game::new(board.unwrap(), Rules::default()).unwrap()), 0);
    }

    #[test]
    fn an_update_agrees_with_starting_afresh() {
        let games = prop_oneof![games(300), action_games(300)];
        let updated = compared(300, games, |game| declined(game) < game.board().jumps().count());
        assert!(updated >= 100, "{updated}");
    }
}

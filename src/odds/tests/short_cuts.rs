//! The short cuts over large boards, against the same board taken roll by roll.

use proptest::prelude::*;

use super::{assert_close, scattered};
use crate::Watch;
use crate::odds::Markov;
use crate::odds::fates::Scope;
use crate::odds::model::{Model, Site};
use crate::testing::{THREE_THREADS, game, games, rules, seeded};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn plain_squares_agree_with_their_rolls(game in games(1_000)) {
        let site = Site { watch: &Watch::default(), workers: THREE_THREADS };
        let chains = [Markov::new(&game), Markov::new(&game).without_plain_squares()];
        let [fast, slow] = chains.each_ref().map(|markov| Model::new(markov, Scope::Everywhere, site).unwrap());
        prop_assert_eq!(&fast.fates, &slow.fates);
        let figures = |model: &Model| {
            let turns = model.turns().unwrap();
            let deviation = model.deviation(&turns, 0.).unwrap();
            let visits = model.visits().unwrap().into_iter().filter(|visits| visits.is_finite());
            visits.chain(turns).chain([1. + deviation]).collect::<Vec<_>>()
        };
        for (fast, slow) in figures(&fast).into_iter().zip(figures(&slow)) {
            assert_close(Ok(fast), slow, 1e-9);
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// There are enough jumps for a sweep to work out its mixtures many times.
    #[test]
    fn each_mean_follows_from_those_a_roll_away(rules in rules(), last in 400..3_000u64) {
        let game = game(scattered(last, 200).board().clone(), rules);
        let site = Site { watch: &Watch::default(), workers: THREE_THREADS };
        let markov = Markov::new(&game);
        let model = Model::new(&markov, Scope::Everywhere, site).unwrap();
        let turns = model.turns().unwrap();
        for square in (1..markov.last).filter(|&square| model.fates[square].is_transient()) {
            let onward = markov.rolls(square).map(|roll| roll.face.weight * (markov.turns(roll) + turns[roll.to]));
            assert_close(Ok(turns[square]), onward.sum::<f64>() / markov.total, 1e-11);
        }
    }
}

impl Markov<'_> {
    fn without_plain_squares(mut self) -> Self {
        self.plain_run.fill(0);
        self
    }
}

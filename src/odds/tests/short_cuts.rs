//! The short cuts over large boards, against the same board taken roll by roll.

use proptest::prelude::*;

use super::textbook::float;
use super::{assert_close, scattered};
use crate::odds::Markov;
use crate::odds::chain::fates::Scope;
use crate::odds::chain::markov::Roll;
use crate::odds::linear::model::{Context, Model};
use crate::testing::{THREE_THREADS, action_games, check_paths, game, games, rules};
use crate::{Board, Game, Rules, Watch};

#[test]
fn plain_squares_agree_with_their_rolls() {
    let games = prop_oneof![games(1_000), action_games(1_000)];
    check_paths(&["plain run", "stretch"], 150, games, |game| {
        let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
        let chains = [Markov::new(game), Markov::new(game).without_plain_squares()];
        let solve = |markov| Model::new(markov, Scope::Everywhere, context).unwrap();
        let [fast, slow] = chains.each_ref().map(solve);
        assert_eq!(&fast.fates, &slow.fates);
        let figures = |model: &Model| {
            let turns = model.turns().unwrap();
            let deviation = model.deviation(&turns, 0.).unwrap();
            let visits = model.visits().unwrap().into_iter().filter(|visits| visits.is_finite());
            visits.chain(turns).chain([1. + deviation]).collect::<Vec<_>>()
        };
        for (fast, slow) in figures(&fast).into_iter().zip(figures(&slow)) {
            assert_close(Ok(fast), slow, 1e-9);
        }
    });
}

/// There are enough jumps for a sweep to work out its mixtures many times.
#[test]
fn each_mean_follows_from_those_a_roll_away() {
    check_paths(&["mixture worked out"], 20, (rules(), 400..3_000u64), |(rules, last)| {
        let game = game(scattered(*last, 200).board().clone(), rules.clone());
        let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
        let markov = Markov::new(&game);
        let model = Model::new(&markov, Scope::Everywhere, context).unwrap();
        let turns = model.turns().unwrap();
        for square in (1..markov.last).filter(|&square| model.fates[square].is_transient()) {
            let weighted = |roll: Roll| roll.face.weight * (markov.turns(roll) + turns[roll.to]);
            let onward = markov.rolls(square).map(weighted);
            assert_close(Ok(turns[square]), onward.sum::<f64>() / markov.total, 1e-11);
        }
    });
}

#[test]
fn rounding_does_not_swamp_a_rare_face() {
    // Even rolls keep to the odd squares. One rare roll leads to the even ones, and only another back.
    let die = format!("2:{},4:{},7:1", 10u128.pow(30), 2 * 10u128.pow(30)).parse().unwrap();
    let board = Board::new(101, [(98, 60), (100, 60)]).unwrap();
    let game = Game::new(board, Rules::default().with_die(die)).unwrap();
    let odds = game.analysis().with_exact(true).odds().unwrap();
    assert_close(odds.mean, float(&odds.exact_mean.unwrap().unwrap().parse().unwrap()), 1e-12);
}

impl Markov<'_> {
    fn without_plain_squares(mut self) -> Self {
        self.plain_run.fill(0);
        self
    }
}

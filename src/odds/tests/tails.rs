//! Long games: the geometric tail against playing out every turn, and against closed forms.

use proptest::prelude::*;

use super::{assert_close, gates};
use crate::odds::lengths::spread::Spread;
use crate::odds::linear::model::Context;
use crate::odds::token::Solved;
use crate::odds::{Markov, Missing};
use crate::testing::{THREE_THREADS, compared, table_games};
use crate::{Board, Game, Rules, Watch};

/// The chance of not having finished after each turn, until next to nothing is open.
fn played_out(game: &Game) -> Vec<f64> {
    let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
    let markov = Markov::of_token(game, game.rules().start(), context.watch).unwrap();
    let mut spread = Spread::new(&Solved::new(&markov, context).unwrap().model, f64::INFINITY);
    let mut unfinished = Vec::new();
    let mut doomed = 0.;
    loop {
        let outcome = spread.collect();
        doomed += outcome.doomed;
        unfinished.push(outcome.open + doomed);
        if outcome.open < 1e-13 {
            return unfinished;
        }
        spread.turn(context.watch).unwrap();
    }
}

/// Compares the figures of three players, if the game has a tail. Says whether it has.
fn assert_tail(game: &Game) -> bool {
    let odds = game.analysis().with_players(3).odds().unwrap();
    let lengths = &odds.lengths;
    if lengths.end() == lengths.played() as f64 || lengths.end() > 3e5 {
        return false;
    }
    let unfinished = played_out(game);
    for (turn, &left) in unfinished.iter().enumerate().step_by(97) {
        assert_close(Ok(lengths.at(turn as f64).unfinished), left, 1e-8);
        assert!((lengths.within(turn as u64).unwrap() - (1. - left)).abs() < 1e-9);
    }
    let first_wins = unfinished.windows(2).map(|two| (two[0] - two[1]) * two[0].powi(2));
    assert_close(odds.win_by_seat.map(|wins| wins[0]), first_wins.sum(), 1e-8);
    for (percent, found) in odds.table.percentiles.iter() {
        let expected =
            unfinished.iter().position(|left| 1. - left.powi(3) >= f64::from(percent) / 100.);
        assert_eq!(found.ok(), expected.map(|rounds| rounds as u64));
    }
    if odds.mean.is_ok() {
        let sum = |term: fn(f64) -> f64| unfinished.iter().copied().map(term).sum();
        assert_close(odds.table.mean_rounds, sum(|left| left.powi(3)), 1e-9);
        assert_close(odds.table.mean_rounds_until_all, sum(|left| 1. - (1. - left).powi(3)), 1e-9);
    }
    true
}

#[test]
fn a_tail_agrees_with_playing_out_every_turn() {
    let narrow =
        table_games(60).prop_filter("wide dice are slow", |game| game.rules().die.largest() <= 12);
    let tails = compared(400, narrow, assert_tail);
    assert!(tails >= 20, "{tails}");
}

#[test]
fn a_tail_counts_the_tokens_that_sit_out_a_turn() {
    let game = gates(19);
    let rules = game.rules().clone().with_miss_squares([13]).with_again_squares([7]);
    assert!(assert_tail(&Game::new(game.board().clone(), rules).unwrap()));
}

#[test]
fn a_tail_may_end_in_a_trap() {
    // Past the gates, a token may land on 20 and go to the pit on 23.
    let gates = gates(19).board().jumps().collect::<Vec<_>>();
    let pit = [20, 24, 25, 26, 27, 28, 29].map(|square| (square, 23));
    let board = Board::new(30, gates.into_iter().chain(pit).chain([(21, 30)])).unwrap();
    let game = Game::new(board, Rules::default()).unwrap();
    assert!(assert_tail(&game));
    assert_eq!(game.odds().unwrap().trap, [23]);
}

#[test]
fn the_first_and_last_of_many_very_long_games() {
    let odds = gates(133).analysis().with_players(1_000).odds().unwrap();
    let mean = odds.mean.unwrap();
    let harmonic: f64 = (1..=1_000).map(|players| 1. / f64::from(players)).sum();
    assert_close(odds.table.mean_rounds, mean / 1_000., 1e-9);
    assert_close(odds.table.mean_turns, mean, 1e-9);
    assert_close(odds.table.mean_rounds_until_all, mean * harmonic, 1e-9);
    assert_close(odds.win_by_seat.map(|wins| wins[999]), 1e-3, 1e-9);
}

#[test]
fn a_count_past_64_bits_is_out_of_range() {
    let odds = gates(6 * 40 + 1).odds().unwrap();
    assert_eq!(odds.median, Err(Missing::Range));
    assert_close(odds.table.mean_rounds, odds.mean.unwrap() / 2., 1e-9);
}

/// Gates from `first` on, that each send a token back to it.
fn falls(first: u64, gates: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..6 * gates).filter(|ahead| ahead % 6 != 0).map(move |ahead| (first + ahead, first))
}

#[test]
fn a_share_that_only_seems_steady_is_not_taken_for_a_tail() {
    // The first roll picks one of two ways, each so slow that it seems never to empty.
    let (short, long) = (7, 7 + 6 * 20 + 1);
    let last = long + 6 * 21;
    let forks = (1..=6).map(|square| (square, if square < 4 { short } else { long }));
    let jumps = forks.chain(falls(short, 20)).chain([(long - 1, last)]).chain(falls(long, 21));
    let game = Game::new(Board::new(last, jumps).unwrap(), Rules::default().with_start(0)).unwrap();
    let markov = Markov::new(&game);
    let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
    let solved = Solved::new(&markov, context).unwrap();
    let lengths = solved.lengths(&solved.moments().unwrap(), None, &mut 3e7).unwrap();
    let [early, late] = [1_000., 2_000.].map(|turns| lengths.at(turns).exactly);
    assert!(lengths.played() > 5_000 && !lengths.is_whole());
    assert_close(Ok(early), late, 1e-11);
}

#[test]
fn a_rare_long_game_counts_in_the_table() {
    // One game in 10^17 is put behind 70 gates, and such games make most of the mean.
    let last = 3 + 6 * 70;
    let rules = Rules::default().with_start(0).with_enter([1, 2]);
    let jumps = [(1, last), (2, 3)].into_iter().chain(falls(3, 70));
    let die = "1:100000000000000000,2:1,6:100000000000000000".parse().unwrap();
    let game = Game::new(Board::new(last, jumps).unwrap(), rules.with_die(die)).unwrap();
    let odds = game.odds().unwrap();
    assert!(odds.mean.unwrap() > 1_000.);
    assert_close(
        odds.table.mean_rounds_until_all,
        2. * odds.mean.unwrap() - odds.table.mean_rounds.unwrap(),
        1e-9,
    );
    assert_close(odds.table.mean_rounds, 4. / 3., 1e-9);
}

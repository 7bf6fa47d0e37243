//! Published figures, and seeded boards against exact fractions and a simulation.

mod choices;
mod meets;
mod short_cuts;
mod table;
mod tails;
mod textbook;

use std::cell::Cell;
use std::ops::ControlFlow;

use dashu_ratio::RBig;
use proptest::prelude::*;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::figures::unless_infinite;
use super::{Figure, Markov, Missing, Odds, SquareOdds};
use crate::odds::chain::markov;
use crate::testing::{THREE_THREADS, check_paths, compared, games, seeded};
use crate::{Board, ErrorKind, Game, Rules, Watch};
use textbook::{Textbook, dot, float, fundamental, one_roll, times};

fn odds(game: &Game) -> Odds {
    game.analysis().with_within(9).with_exact(game.last() <= 400).odds().unwrap()
}

#[cfg(feature = "text")]
fn classic(name: &str, change: impl Fn(Board, Rules) -> (Board, Rules)) -> Odds {
    let game = crate::text::read(name, &Default::default()).unwrap().game;
    let (board, rules) = change(game.board().clone(), game.rules().clone());
    odds(&Game::new(board, rules).unwrap())
}

/// Every square that is not 1 more than a multiple of 6 falls to square 1.
fn gates(last: u64) -> Game {
    let jumps = (2..last).filter(|square| square % 6 != 1).map(|square| (square, 1));
    Game::new(Board::new(last, jumps).unwrap(), Rules::default().with_start(0)).unwrap()
}

#[track_caller]
fn assert_close(found: Figure, expected: f64, tolerance: f64) {
    assert!(
        (found.unwrap() - expected).abs() <= tolerance * expected.abs() + 1e-300,
        "{found:?} is not {expected}"
    );
}

#[test]
#[cfg(feature = "text")]
fn althoen_king_and_schilling() {
    let odds = classic("classic", |board, rules| (board, rules));
    assert_close(odds.mean, 39.22512230823496, 1e-14);
    assert_close(odds.std_dev, 25.224957112845, 1e-13);
    assert_eq!((odds.fewest_rolls, odds.median, odds.mode), (Ok(7), Ok(32), Ok(22)));
    let fraction = "225837582538403273407117496273279920181931269186581786048583/\
                    5757472998140039232950575874628786131130999406013041613400";
    assert_eq!(odds.exact_mean, Some(Ok(fraction.into())));
    assert_close(
        classic("classic", |board, rules| (board.with_jump(79, 81).unwrap(), rules)).mean,
        41.9487422,
        1e-9,
    );
}

#[test]
#[cfg(feature = "text")]
fn cheteyan_hengeveld_and_jones() {
    let mean = |faces: u64| {
        classic("classic", |board, rules| {
            (board, rules.with_die(faces.to_string().parse().unwrap()))
        })
        .mean
    };
    let (faces, quickest) = (2..=100)
        .map(|faces| (faces, mean(faces).unwrap()))
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .unwrap();
    assert_eq!(faces, 15);
    assert_close(Ok(quickest), 25.805895077075, 1e-13);
}

#[test]
#[cfg(feature = "text")]
fn the_edition_with_a_chute_on_48() {
    let odds = classic("classic-48", |board, rules| (board, rules));
    assert_close(odds.mean, 39.598365640208, 1e-13);
    assert_close(odds.win_by_seat.map(|wins| wins[0]), 0.507802773460914, 1e-13);
}

#[test]
fn a_board_on_which_subtraction_loses_every_digit() {
    let odds = odds(&gates(133));
    assert_close(odds.mean, 157946044610720563., 1e-13);
    assert_close(odds.std_dev, 157946044610720563., 1e-12);
    assert_eq!(odds.exact_mean, Some(Ok("157946044610720563".into())));
    assert_close(odds.median.map(|turns| turns as f64), 157946044610720563. * 2f64.ln(), 1e-9);
}

#[test]
fn a_very_long_game_keeps_its_digits_under_actions() {
    let plain = gates(133);
    let rules = plain.rules().clone().with_miss_squares([7]).with_again_squares([13]);
    let odds = odds(&Game::new(plain.board().clone(), rules).unwrap());
    let mean = float(&odds.exact_mean.unwrap().unwrap().parse().unwrap());
    assert_close(odds.mean, mean, 1e-13);
    assert_close(odds.std_dev, mean, 1e-12);
}

#[test]
fn figures_at_and_past_the_range_of_a_double() {
    let near = odds(&gates(6 * 300 + 1));
    assert_close(near.mean, 6f64.powi(300) * 1.2, 1e-11);
    assert_close(near.std_dev, 6f64.powi(300) * 1.2, 1e-11);
    let past = odds(&gates(6 * 450 + 1));
    assert_eq!(
        (past.finish_probability, past.mean, past.std_dev),
        (Ok(1.), Err(Missing::Range), Err(Missing::Range))
    );
    assert!(past.notes.iter().any(|note| (note.key, note.code) == ("mean", Missing::Range)));
}

#[test]
fn an_overflow_out_of_reach_changes_nothing() {
    let last = 3_001;
    let falls = (20..last).filter(|square| square % 6 != 1).map(|square| (square, 19));
    let board = Board::new(last, (2..=7).map(|square| (square, last)).chain(falls)).unwrap();
    assert_eq!(odds(&Game::new(board, Rules::default()).unwrap()).mean, Ok(1.));
}

#[track_caller]
fn assert_same(found: Figure, expected: Figure) {
    match expected {
        Ok(expected) => assert_close(found, expected, 1e-10),
        Err(_) => assert_eq!(found, expected),
    }
}

fn assert_expectations(game: &Game, odds: &Odds) {
    let (book, start, last) =
        (Textbook::of(game), game.rules().start as usize, game.last() as usize);
    let [again, ending] = one_roll(game);
    assert_same(odds.mean, book.mean(start));
    let finishing: Vec<RBig> = (0..=last)
        .map(|from| ending[from][last].clone() + RBig::from(u8::from(from == last)))
        .collect();
    assert_close(odds.finish_probability, float(&dot(&book.visits[start], &finishing)), 1e-10);
    if odds.mean.is_ok() {
        assert_eq!(odds.exact_mean, Some(Ok(book.turns[start].to_string())));
        assert_close(odds.mean_rolls, book.visits[start][..last].iter().map(float).sum(), 1e-10);
        let gains: Vec<RBig> =
            book.turns.iter().map(|turns| turns * RBig::from(2) + RBig::ONE).collect();
        let moment = dot(
            &book.visits[start],
            &ending.iter().map(|row| dot(row, &gains)).collect::<Vec<_>>(),
        );
        let deviation = float(&(moment - &book.turns[start] * &book.turns[start])).sqrt();
        assert!((odds.std_dev.unwrap() - deviation).abs() <= 1e-10 * (deviation + 1.));
    }
    let markov = Markov::new(game);
    let squares = game.analysis().per_square().unwrap();
    for (square, &SquareOdds { visits, mean_remaining, .. }) in (start..last).zip(&squares) {
        let is_trap = book.leads[start][square] && !book.transient[square];
        assert_same(
            visits,
            if is_trap { Err(Missing::Infinite) } else { Ok(float(&book.visits[start][square])) },
        );
        assert_same(mean_remaining, book.mean(square));
        assert_eq!(odds.trap.contains(&(square as u64)), is_trap);
        for (to, chance) in markov.row(square) {
            assert_close(Ok(chance), float(&(&again[square][to] + &ending[square][to])), 1e-14);
        }
    }
    for jump in odds.jumps.iter().step_by(3) {
        let without =
            Game::new(game.board().clone().without_jump(jump.from), game.rules().clone()).unwrap();
        assert_same(jump.mean_without, Textbook::of(&without).mean(start));
        let mut uses = 0.;
        for (square, roll) in
            (start..last).flat_map(|square| markov.rolls(square).map(move |roll| (square, roll)))
        {
            let onward = |&at: &u64| game.board().jump(at).filter(|_| game.rules().chain);
            if std::iter::successors(roll.jump.map(|at| at as u64), onward)
                .any(|at| at == jump.from)
            {
                let visits = if odds.trap.contains(&(square as u64)) {
                    f64::INFINITY
                } else {
                    float(&book.visits[start][square])
                };
                uses += visits * roll.face.weight / markov.total;
            }
        }
        assert_same(jump.uses, unless_infinite(uses.is_infinite(), uses));
    }
}

fn assert_distribution(game: &Game, odds: &Odds) {
    let ([again, ending], last) = (one_roll(game), game.last() as usize);
    let rerolls = fundamental(&[&again], &vec![true; last + 1]);
    let turn: Vec<Vec<f64>> =
        rerolls.iter().map(|row| times(row, &ending).iter().map(float).collect()).collect();
    let mut at: Vec<f64> =
        (0..=last).map(|square| f64::from(square as u64 == game.rules().start)).collect();
    let (mut unfinished, mut wins, mut median, mut mode) =
        (1., [0.; 2], Err(Missing::Infinite), (0., Err(Missing::Infinite)));
    for turns in 0..odds.lengths.listed().unwrap().count().max(10) + 20 {
        let chance = at[last];
        assert!((odds.lengths.at(turns as f64).exactly - chance).abs() < 1e-13);
        wins = [wins[0] + chance * unfinished, wins[1] + chance * (unfinished - chance)];
        unfinished -= chance;
        median = median.or(if unfinished <= 0.5 + 1e-12 { Ok(turns as u64) } else { median });
        mode = if chance > mode.0 * (1. + 1e-12) { (chance, Ok(turns as u64)) } else { mode };
        assert!(turns != 9 || (odds.within.unwrap().unwrap() - (1. - unfinished)).abs() < 1e-12);
        at = (0..=last).map(|to| (0..last).map(|from| at[from] * turn[from][to]).sum()).collect();
    }
    assert_eq!(odds.mode, mode.1);
    assert!(odds.median == median || (odds.finish_probability.unwrap() - 0.5).abs() < 1e-9);
    assert!(
        odds.win_by_seat
            .as_ref()
            .unwrap()
            .iter()
            .zip(wins)
            .all(|(found, expected)| (found - expected).abs() < 1e-10)
    );
}

#[test]
fn every_figure_agrees_with_fractions() {
    let distributions = compared(150, games(24), |game| {
        let odds = odds(game);
        assert_expectations(game, &odds);
        let is_listed = odds.lengths.listed().is_ok();
        if is_listed {
            assert_distribution(game, &odds);
        }
        is_listed
    });
    assert!(distributions >= 140, "{distributions}");
}

#[test]
fn long_plain_stretches_agree_with_the_exact_mean() {
    let means = compared(40, games(400), |game| {
        let odds = odds(game);
        let Some(Ok(fraction)) = &odds.exact_mean else { return false };
        assert_close(odds.mean, float(&fraction.parse().unwrap()), 1e-12);
        true
    });
    assert!(means >= 20, "{means}");
}

/// Jumps between squares that look random.
fn scattered(last: u64, jumps: u64) -> Game {
    let jumps = (1..jumps).map(|k| (k * (last / jumps), k * k * 7_919 % (last - 1) + 1));
    Game::new(Board::new(last, jumps).unwrap(), Rules::default()).unwrap()
}

#[test]
fn several_threads_give_the_same_digits_as_one() {
    let game = scattered(20_000, 1_200);
    let [alone, shared] = [game.analysis(), game.analysis().with_workers(THREE_THREADS)]
        .map(|analysis| analysis.odds().unwrap());
    assert_eq!(format!("{alone:?}"), format!("{shared:?}"));
}

#[test]
fn the_work_stops_at_whichever_report_says_so() {
    let game = scattered(1_000, 60);
    let run = |stop_at: u32| {
        let reports = Cell::new(0);
        let watch = Watch::new(|_| {
            reports.set(reports.get() + 1);
            if reports.get() == stop_at {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let outcome = game.analysis().with_exact(true).with_watch(watch).odds();
        (reports.get(), outcome.err().map(|error| error.kind()))
    };
    let (reports, outcome) = run(0);
    assert!(reports > 20 && outcome.is_none(), "{reports}");
    for stop_at in (1..reports).step_by(reports as usize / 10) {
        assert_eq!(run(stop_at), (stop_at, Some(ErrorKind::Stopped)));
    }
}

#[test]
fn the_short_answers_agree_with_the_full_one() {
    check_paths(&["quick race"], 300, games(200), |game| {
        let full = game.odds().unwrap();
        let brief = game.analysis().brief().unwrap();
        assert_same(brief.finish_probability, full.finish_probability);
        assert_same(brief.mean, full.mean);
        assert_same(brief.std_dev, full.std_dev);
        match full.table.mean_rounds {
            Ok(rounds) => assert_close(Ok(game.analysis().mean_rounds().unwrap()), rounds, 1e-9),
            Err(Missing::Infinite) => assert_eq!(game.analysis().mean_rounds(), Ok(f64::INFINITY)),
            Err(_) => assert!(game.analysis().mean_rounds().is_err()),
        }
        let mean = game.mean().unwrap();
        assert_same(unless_infinite(mean == f64::INFINITY, mean), full.mean);
    });
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_simulation_agrees_with_the_mean(game in games(100)) {
        const GAMES: u32 = 3_000;
        let odds = odds(&game);
        prop_assume!(odds.mean_rolls.is_ok_and(|rolls| rolls < 500.));
        let weights = markov::weights(&game.rules().die);
        let bag: Vec<u64> = weights
            .iter()
            .flat_map(|(roll, weight)| vec![*roll; weight.try_into().unwrap()])
            .collect();
        let (mut random, mut turns) = (Pcg64::seed_from_u64(1), 0);
        for _ in 0..GAMES {
            let mut square = game.rules().start;
            while square != game.last() {
                let roll = bag[random.next_u64() as usize % bag.len()];
                square = game.step(square, roll).to;
                turns += u32::from(square == game.last() || !game.rules().again.contains(&roll));
            }
        }
        let error = f64::from(turns) / f64::from(GAMES) - odds.mean.unwrap();
        prop_assert!(error.abs() <= 5. * odds.std_dev.unwrap() / f64::from(GAMES).sqrt() + 1e-9);
    }
}

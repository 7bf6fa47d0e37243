//! Several players, tokens anywhere, actions and the third roll, against a plain twin and a simulation.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::textbook::float;
use super::{assert_close, assert_same};
use crate::odds::{Markov, Missing, Odds, Percentiles};
use crate::testing::{action_games, compared, square_of, table_games};
use crate::{Board, ErrorKind, Finish, Game, Play, Rules, Third, Watch};

/// The twin follows this many turns, and is compared where less than `LEFT_OVER` is then open.
const TURNS: usize = 1_500;
const LEFT_OVER: f64 = 1e-14;
/// The turns after which the token's positions are compared.
const LOOK: usize = 4;

/// A token in the middle of a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rolling {
    square: u64,
    rolls: u8,
    loses_turn: bool,
}

impl Rolling {
    fn on(square: u64) -> Self {
        Self { square, rolls: 0, loses_turn: false }
    }
}

/// The rules, written a second time. It gives where the token is, and whether it rolls again.
fn roll(game: &Game, began: u64, token: Rolling, roll: u64) -> (Rolling, bool) {
    let rules = game.rules();
    let earns = rules.again().contains(&roll);
    let square = match rules.third().filter(|_| earns && token.rolls == 2) {
        Some(Third::Skip) => token.square,
        Some(Third::Undo) => began,
        Some(Third::Restart) => rules.start(),
        None => {
            let square = game.step(token.square, roll).to;
            let rolls = token.rolls + u8::from(rules.third().is_some());
            let waits =
                token.square == 0 && !rules.enter().is_empty() && !rules.enter().contains(&roll);
            let overshoots = token.square + roll > game.last() && rules.finish() == Finish::Exact;
            let meets = |squares: &[u64]| !waits && !overshoots && squares.contains(&square);
            let loses_turn = meets(rules.miss_squares());
            let goes_on = (earns || meets(rules.again_squares())) && !loses_turn;
            return (Rolling { square, rolls, loses_turn }, goes_on && square != game.last());
        }
    };
    (Rolling::on(square), false)
}

/// What one turn from a square does, on average.
struct Turn {
    ends: Vec<f64>,
    /// The same where the next turn is lost.
    waits: Vec<f64>,
    /// The rolls that end on each square.
    rests: Vec<f64>,
    /// The rolls that are played and land on each square.
    landings: Vec<f64>,
}

impl Turn {
    fn from(game: &Game, began: u64) -> Self {
        let zeros = vec![0.; game.last() as usize + 1];
        let mut turn = Self {
            ends: zeros.clone(),
            waits: zeros.clone(),
            rests: zeros.clone(),
            landings: zeros,
        };
        let die = Markov::new(game);
        let mut rolling = BTreeMap::from([(Rolling::on(began), 1.)]);
        while rolling.values().sum::<f64>() > 1e-18 {
            for (token, chance) in std::mem::take(&mut rolling) {
                for face in &die.faces {
                    let chance = chance * face.weight / die.total;
                    let (after, goes_on) = roll(game, began, token, face.roll as u64);
                    turn.rests[after.square as usize] += chance;
                    let step = game.step(token.square, face.roll as u64);
                    if game.takes_jump(&step) && !(face.again && token.rolls == 2) {
                        turn.landings[step.landed as usize] += chance;
                    }
                    if goes_on {
                        *rolling.entry(after).or_default() += chance;
                    } else if after.loses_turn {
                        turn.waits[after.square as usize] += chance;
                    } else {
                        turn.ends[after.square as usize] += chance;
                    }
                }
            }
        }
        turn
    }
}

/// One token's game, by multiplying out the turns.
struct Twin {
    /// The chance of not having finished after each turn.
    unfinished: Vec<f64>,
    /// The turns begun on each square.
    begun: Vec<f64>,
    /// The chance of being on each square but the last, after `LOOK` turns.
    positions: Vec<f64>,
}

impl Twin {
    /// `None` if too much is left over.
    fn of(turns: &[Turn], first: u64) -> Option<Self> {
        let mut twin =
            Self { unfinished: Vec::new(), begun: vec![0.; turns.len()], positions: Vec::new() };
        let mut at: Vec<f64> =
            (0..turns.len() as u64).map(|square| f64::from(square == first)).collect();
        let mut waiting = vec![0.; at.len()];
        for turn in 0..TURNS {
            if turn == LOOK {
                twin.positions =
                    at.iter().zip(&waiting).map(|(ready, waits)| ready + waits).collect();
            }
            twin.unfinished.push(at.iter().chain(&waiting).sum());
            let mut next = std::mem::replace(&mut waiting, vec![0.; at.len()]);
            for (from, &chance) in at.iter().enumerate().filter(|&(_, &chance)| chance > 1e-30) {
                twin.begun[from] += chance;
                for (next, share) in next.iter_mut().zip(&turns[from].ends) {
                    *next += chance * share;
                }
                for (waiting, share) in waiting.iter_mut().zip(&turns[from].waits) {
                    *waiting += chance * share;
                }
            }
            at = next;
        }
        (twin.unfinished[TURNS - 1] < LEFT_OVER).then_some(twin)
    }
}

fn assert_percentiles(found: &Percentiles, unfinished: &[f64]) {
    for (percent, found) in found.iter() {
        let is_enough = |left: &f64| 1. - left >= f64::from(percent) / 100. - 1e-12;
        assert_eq!(found, Ok(unfinished.iter().position(is_enough).unwrap() as u64), "{percent}");
    }
}

fn assert_chain(game: &Game, turns: &[Turn], twin: &Twin, first: u64) {
    let assert_begins_with = |found: &[f64], expected: &[f64]| {
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12), "{found:?}");
        assert!((found.iter().sum::<f64>() - 1.).abs() < 1e-12, "{found:?}");
    };
    let analysis = game.analysis().with_at([first]);
    assert_begins_with(&analysis.positions(LOOK as u64).unwrap(), &twin.positions);
    let matrix = analysis.turn_matrix();
    assert_eq!(matrix.is_ok(), game.rules().miss_squares().is_empty());
    for (row, turn) in matrix.iter().flatten().zip(turns) {
        assert_begins_with(row, &turn.ends);
    }
}

fn assert_one_player(game: &Game, odds: &Odds, turns: &[Turn], twin: &Twin, first: u64) {
    let mean: f64 = twin.unfinished.iter().sum();
    assert_same(odds.mean, Ok(mean));
    assert_close(
        Ok(float(&odds.exact_mean.clone().unwrap().unwrap().parse().unwrap())),
        mean,
        1e-10,
    );
    let moment: f64 =
        (0..).zip(&twin.unfinished).map(|(turn, left)| f64::from(2 * turn + 1) * left).sum();
    assert_close(odds.std_dev.map(|deviation| deviation.powi(2) + mean * mean), moment, 1e-10);
    assert_percentiles(&odds.percentiles, &twin.unfinished);
    assert_chain(game, turns, twin, first);

    let total = |count: &dyn Fn(&Turn) -> f64| {
        turns.iter().zip(&twin.begun).map(|(turn, begun)| begun * count(turn)).sum::<f64>()
    };
    let assert_near = |found: f64, expected: f64| {
        assert!((found - expected).abs() < 1e-10 * (1. + expected), "{found} is not {expected}");
    };
    assert_near(odds.mean_rolls.unwrap(), total(&|turn| turn.rests.iter().sum()));
    for (square, &visits) in odds.visits.iter().enumerate() {
        assert_near(visits, total(&|turn| turn.rests[square]) + f64::from(square as u64 == first));
    }
    for jump in odds.jumps.iter().filter(|_| !game.rules().chain()) {
        assert_near(jump.uses.unwrap(), total(&|turn| turn.landings[jump.from as usize]));
    }
    if let Some(jump) = odds.jumps.first() {
        let without = Game::new(game.board().clone().without_jump(jump.from), game.rules().clone());
        // Without the jump a turn may be endless, and then there is no such game.
        if let Ok(without) = without {
            assert_same(
                jump.mean_without,
                without.analysis().with_at([first]).brief().unwrap().mean,
            );
        }
    }
}

/// Passes the die round, one player's turn at a time.
fn assert_table(odds: &Odds, twins: &[Twin]) {
    let mut left: Vec<f64> = vec![1.; twins.len()];
    let mut wins = vec![0.; twins.len()];
    let (mut turns, mut until_all, mut no_winner) = (0., 0., Vec::new());
    let mut turns_90 = 0.;
    for round in 0..TURNS {
        for (seat, twin) in twins.iter().enumerate() {
            let going_on: f64 = left.iter().product();
            turns += if round > 0 { going_on } else { 0. };
            turns_90 += f64::from(round > 0 && going_on > 0.1 + 1e-12);
            left[seat] = twin.unfinished[round];
            wins[seat] += going_on - left.iter().product::<f64>();
        }
        no_winner.push(left.iter().product());
        until_all += 1. - left.iter().map(|left| 1. - left).product::<f64>();
    }
    assert_same(odds.table.mean_rounds, Ok(no_winner.iter().sum()));
    assert_same(odds.table.mean_turns, Ok(turns));
    assert_same(odds.table.mean_rounds_until_all, Ok(until_all));
    assert_same(odds.table.mean_minutes, Ok(turns / 6.));
    assert_same(odds.table.minutes_90, Ok(turns_90 / 6.));
    assert_percentiles(&odds.table.percentiles, &no_winner);
    for (found, expected) in odds.win_by_seat.as_ref().unwrap().iter().zip(wins) {
        assert!((found - expected).abs() < 1e-10, "{found} is not {expected}");
    }
}

/// A game, and the squares of one to four tokens, of which some are on the start.
fn tables(most_squares: u64) -> impl Strategy<Value = (Game, Vec<u64>)> {
    let choices = prop::collection::vec(prop_oneof![Just(0), any::<u64>()], 1..=4);
    (prop_oneof![table_games(most_squares), action_games(most_squares)], choices).prop_map(
        |(game, choices)| {
            let squares = choices.into_iter().map(|choice| square_of(&game, choice)).collect();
            (game, squares)
        },
    )
}

#[test]
fn every_figure_agrees_with_multiplying_out_the_turns() {
    let tables = compared(300, tables(30), |(game, squares)| {
        let turns: Vec<Turn> = (0..game.last()).map(|from| Turn::from(game, from)).collect();
        let twins = squares.iter().map(|&square| Twin::of(&turns, square));
        let Some(twins) = twins.collect::<Option<Vec<_>>>() else { return false };
        let analysis = game.analysis().with_at(squares.clone()).with_exact(true);
        let odds = analysis.odds().unwrap();
        assert_one_player(game, &odds, &turns, &twins[0], squares[0]);
        assert_table(&odds, &twins);
        assert_same(odds.table.mean_rounds, Ok(analysis.mean_rounds().unwrap()));
        assert_same(odds.table.mean_turns, Ok(analysis.race(1e-13).unwrap().turns));
        true
    });
    assert!(tables >= 120, "{tables}");
}

/// Plays a turn with real dice.
fn play_turn(game: &Game, began: u64, die: &Markov, random: &mut Pcg64) -> Rolling {
    let mut token = Rolling::on(began);
    loop {
        let mut pick = (random.next_u64() >> 11) as f64 / (1u64 << 53) as f64 * die.total;
        let face = die.faces.iter().find(|face| {
            pick -= face.weight;
            pick < 0.
        });
        let (after, goes_on) = roll(game, began, token, face.unwrap().roll as u64);
        if !goes_on {
            return after;
        }
        token = after;
    }
}

/// The sample's mean must be within five standard errors.
fn assert_likely(sample: impl Iterator<Item = f64>, expected: f64) {
    let sample: Vec<f64> = sample.collect();
    let size = sample.len() as f64;
    let mean = sample.iter().sum::<f64>() / size;
    let variance = sample.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / size;
    // The last term allows for an event so rare that the sample has few or none.
    let allowed = 5. * (variance / size).sqrt() + 10. / size;
    assert!((mean - expected).abs() <= allowed, "{mean} is not near {expected}");
}

#[test]
fn a_simulation_agrees_with_the_table() {
    const GAMES: usize = 2_000;
    let tables = compared(90, tables(60), |(game, squares)| {
        let odds = game.analysis().with_at(squares.clone()).odds().unwrap();
        if !odds.table.mean_rounds_until_all.is_ok_and(|rounds| rounds < 150.) {
            return false;
        }
        let (die, mut random) = (Markov::new(game), Pcg64::seed_from_u64(1));
        let mut length = |&(mut square): &u64| {
            let mut turns = 0;
            while square != game.last() {
                let after = play_turn(game, square, &die, &mut random);
                square = after.square;
                turns += 1 + u32::from(after.loses_turn);
            }
            turns
        };
        let games: Vec<Vec<u32>> =
            (0..GAMES).map(|_| squares.iter().map(&mut length).collect()).collect();
        let rounds = |lengths: &Vec<u32>| *lengths.iter().min().unwrap();
        let winner = |lengths: &Vec<u32>| {
            lengths.iter().position(|&turns| turns == rounds(lengths)).unwrap()
        };
        let turns = |lengths: &Vec<u32>| match rounds(lengths) {
            0 => 0,
            rounds => (rounds - 1) * squares.len() as u32 + winner(lengths) as u32 + 1,
        };
        let table = &odds.table;
        assert_likely(games.iter().map(|lengths| lengths[0].into()), odds.mean.unwrap());
        assert_likely(
            games.iter().map(|lengths| rounds(lengths).into()),
            table.mean_rounds.unwrap(),
        );
        assert_likely(games.iter().map(|lengths| turns(lengths).into()), table.mean_turns.unwrap());
        let longest = games.iter().map(|lengths| f64::from(*lengths.iter().max().unwrap()));
        assert_likely(longest, table.mean_rounds_until_all.unwrap());
        for (seat, &chance) in odds.win_by_seat.as_ref().unwrap().iter().enumerate() {
            assert_likely(games.iter().map(|lengths| f64::from(winner(lengths) == seat)), chance);
        }
        let firsts = games.iter().map(|lengths| lengths[0]).collect();
        assert_sample_percentiles(&odds.percentiles, firsts);
        assert_sample_percentiles(&table.percentiles, games.iter().map(rounds).collect());
        true
    });
    assert!(tables >= 35, "{tables}");
}

fn assert_sample_percentiles(percentiles: &Percentiles, mut sample: Vec<u32>) {
    sample.sort_unstable();
    let size = sample.len() as f64;
    for (percent, found) in percentiles.iter() {
        let share = f64::from(percent) / 100.;
        let error = 4. * (size * share * (1. - share)).sqrt();
        let [low, high] =
            [-error, error].map(|error| u64::from(sample[(size * share + error) as usize]));
        assert!((low..=high).contains(&found.unwrap()), "{percent}: {found:?}, {low} to {high}");
    }
}

/// With the chances at the start and at a win, that holds both the chances and the play to the odds.
#[test]
fn each_chance_of_winning_is_the_mean_of_those_a_roll_later() {
    let games = prop_oneof![table_games(24), action_games(24)];
    let tables = compared(60, (games, 1..=3usize, any::<u64>()), |(game, players, seed)| {
        let odds = game.analysis().with_players(*players).odds().unwrap();
        let (die, mut random) = (Markov::new(game), Pcg64::seed_from_u64(*seed));
        if die.faces.len() > 12 || !odds.mean.is_ok_and(|mean| mean < 40.) {
            return false;
        }
        let mut play = Play::new(game, *players).unwrap();
        let assert_chances = |play: &Play, expected: Vec<f64>| {
            let found = play.chances(Watch::default()).unwrap();
            assert!(found.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 1e-9), "{found:?}");
        };
        assert_chances(&play, odds.win_by_seat.unwrap());
        for _ in 0..12 {
            if play.winner().is_some() {
                break;
            }
            let mut expected = vec![0.; *players];
            for face in &die.faces {
                let mut after = play.clone();
                after.roll(face.roll as u64).unwrap();
                for (sum, chance) in
                    expected.iter_mut().zip(after.chances(Watch::default()).unwrap())
                {
                    *sum += chance * face.weight / die.total;
                }
            }
            assert_chances(&play, expected);
            play.roll(play.face_at(f64::from(random.next_u32()) / 2f64.powi(32))).unwrap();
        }
        true
    });
    assert!(tables >= 20, "{tables}");
}

#[test]
fn each_face_takes_its_share_of_the_random_numbers() {
    let rules = Rules::default().with_die("1:1,6:3".parse().unwrap());
    let game = Game::new(Board::new(8, []).unwrap(), rules).unwrap();
    let play = Play::new(&game, 1).unwrap();
    assert_eq!([0., 0.24, 0.26, 1.].map(|fraction| play.face_at(fraction)), [1, 1, 6, 6]);
}

#[test]
fn one_token_that_cannot_be_trapped_makes_the_game_end() {
    // From 4 a token falls into the pit on 1, or goes to 6. From 7, half of all rolls finish.
    let board = Board::new(8, [(2, 1), (3, 1), (5, 1)]).unwrap();
    let game = Game::new(board, Rules::default().with_die("2".parse().unwrap())).unwrap();
    let odds = game.analysis().with_at([4, 7]).odds().unwrap();
    assert_eq!(odds.finish_probability, Ok(0.5));
    // After t > 0 turns the first is unfinished with chance 1/2 + 2^-t, and the second with 2^-t.
    let rounds = 1. + 1. / 2. + 1. / 3.;
    assert_close(odds.table.mean_rounds, rounds, 1e-12);
    assert_eq!(odds.table.mean_rounds_until_all, Err(Missing::Infinite));
    assert_eq!(odds.percentiles.get(75), Some(Err(Missing::Infinite)));
    assert!(odds.notes.iter().any(|note| note.key == "table.mean_rounds_until_all"));
    assert_eq!(game.analysis().with_at([4, 4]).mean_rounds(), Ok(f64::INFINITY));
}

#[test]
fn tokens_must_be_on_the_board_and_match_the_players() {
    let game = Game::new(Board::new(8, []).unwrap(), Rules::default()).unwrap();
    let fault = |squares: &[u64], players| {
        let analysis = game.analysis().with_at(squares.to_vec()).with_players(players);
        [analysis.odds().err(), analysis.mean().err()].map(|error| error.map(|error| error.kind()))
    };
    assert_eq!(fault(&[1, 8], 2), [None; 2]);
    assert_eq!(fault(&[1, 9], 2), [Some(ErrorKind::OffBoard); 2]);
    assert_eq!(fault(&[0], 1), [Some(ErrorKind::OffBoard); 2]);
    assert_eq!(fault(&[1, 2], 3), [Some(ErrorKind::InvalidRequest); 2]);
    assert_eq!(fault(&[], 0), [Some(ErrorKind::InvalidRequest); 2]);
}

//! Best play against every policy in turn, against value iteration, and in exact fractions.

use dashu_ratio::RBig;
use proptest::prelude::*;

use super::textbook::{Matrix, chances, dot, float, fundamental, leading_to};
use super::{assert_close, gates};
use crate::odds::{BestPlay, Missing};
use crate::testing::{action_games, check_paths, compared, games};
use crate::{Action, Board, Die, ErrorKind, Game, Rules, Third};

/// A game and its choices. The game's own die is the first.
#[derive(Debug, Clone)]
struct Puzzle {
    game: Game,
    dice: Vec<Die>,
    optional_ladders: bool,
}

fn puzzles(most_squares: u64, most_dice: usize) -> impl Strategy<Value = Puzzle> {
    let others = prop::sample::select(vec!["1", "2", "3", "4", "8", "2d2", "2,5", "1:3,4:1"]);
    let games = prop_oneof![games(most_squares), action_games(most_squares)];
    let narrow = games.prop_filter("wide dice are slow", |game| game.rules().die.largest() <= 12);
    (narrow, prop::collection::vec(others, 0..most_dice), prop::bool::weighted(0.7))
        .prop_map(|(game, others, optional_ladders)| Puzzle::new(game, &others, optional_ladders))
        .prop_filter("it is refused", |puzzle| {
            puzzle.solve().err().is_none_or(|error| error.kind() != ErrorKind::InvalidRequest)
        })
}

impl Puzzle {
    fn new(game: Game, others: &[&str], optional_ladders: bool) -> Self {
        let others = others.iter().map(|die| die.parse().unwrap());
        let dice = [game.rules().die.clone()].into_iter().chain(others).collect();
        Self { game, dice, optional_ladders }
    }

    fn solve(&self) -> Result<BestPlay, crate::Error> {
        let analysis = self.game.analysis().with_optional_ladders(self.optional_ladders);
        self.dice[1..].iter().cloned().fold(analysis, |it, die| it.with_or_die(die)).best_play()
    }

    fn feet(&self) -> Vec<u64> {
        let ladders = self.game.board().ladders().filter(|_| self.optional_ladders);
        ladders.map(|ladder| ladder.from).collect()
    }

    /// To leave a ladder is to play without it.
    fn without(&self, declined: &[u64]) -> Game {
        declined.iter().fold(self.game.clone(), |game, &foot| game.without_jump(foot).unwrap())
    }

    fn start(&self) -> usize {
        self.game.rules().start as usize
    }

    /// The exact means of a play, as it was reported.
    fn means_of(&self, play: &BestPlay) -> Vec<Option<RBig>> {
        let die = |square: usize| play.dice[square].as_ref().unwrap_or(&self.dice[0]);
        exact_means(&self.without(&play.declined), die)
    }
}

/// Where a roll ends, and the turns that it adds.
fn outcome(game: &Game, from: usize, roll: u64) -> (usize, u8) {
    let step = game.step(from as u64, roll);
    let lost = u8::from(game.action(&step) == Some(Action::Miss));
    (step.to as usize, u8::from(!game.rolls_on(&step)) + lost)
}

/// `None` from a square where the token may never finish.
fn exact_means<'a>(game: &Game, die: impl Fn(usize) -> &'a Die) -> Vec<Option<RBig>> {
    let last = game.last() as usize;
    let mut moves: Matrix = vec![vec![RBig::ZERO; last + 1]; last + 1];
    let mut turns = vec![RBig::ZERO; last + 1];
    for from in game.rules().start as usize..last {
        for (roll, chance) in chances(die(from)) {
            let (to, added) = outcome(game, from, roll);
            turns[from] += &chance * RBig::from(added);
            moves[from][to] += chance;
        }
    }
    let can_finish = leading_to(&moves, (0..=last).map(|square| square == last).collect());
    let is_at_risk = leading_to(&moves, can_finish.iter().map(|can| !can).collect());
    let kept: Vec<bool> = (0..=last).map(|square| !is_at_risk[square] && square < last).collect();
    let visits = fundamental(&[&moves], &kept);
    (0..=last).map(|square| (!is_at_risk[square]).then(|| dot(&visits[square], &turns))).collect()
}

/// The mean if this die is rolled once, and `means` hold from then on.
fn after_one_roll(game: &Game, from: usize, die: &Die, means: &[Option<RBig>]) -> Option<RBig> {
    chances(die).into_iter().try_fold(RBig::ZERO, |sum, (roll, chance)| {
        let (to, turns) = outcome(game, from, roll);
        Some(sum + chance * (means[to].clone()? + RBig::from(turns)))
    })
}

/// Checks in fractions that the play has its mean, that no choice improves it, and how ties went.
fn assert_best(puzzle: &Puzzle) -> BestPlay {
    let play = puzzle.solve().unwrap();
    let means = puzzle.means_of(&play);
    match &means[puzzle.start()] {
        Some(mean) => assert_close(play.mean, float(mean), 1e-12),
        None => assert_eq!(play.mean, Err(Missing::Infinite)),
    }
    let feet = puzzle.feet();
    assert!(play.declined.iter().all(|foot| feet.contains(foot)));
    let toggled = |foot: &u64| -> Vec<u64> {
        feet.iter()
            .copied()
            .filter(|other| play.declined.contains(other) != (other == foot))
            .collect()
    };
    let own = puzzle.without(&play.declined);
    let others: Vec<Game> = feet.iter().map(|foot| puzzle.without(&toggled(foot))).collect();
    // Where a turn can go round for ever, a tie cannot always go to the earlier choice.
    let keeps_ties = own.rules().again_squares.is_empty();
    for from in puzzle.start()..own.last() as usize {
        assert_eq!(play.dice[from].is_some(), means[from].is_some(), "on {from}");
        let (Some(best), Some(mean)) = (&play.dice[from], &means[from]) else { continue };
        let gain = |game, die| after_one_roll(game, from, die, &means).map(|other| mean - other);
        for (game, die) in [&own]
            .into_iter()
            .chain(&others)
            .flat_map(|game| puzzle.dice.iter().map(move |die| (game, die)))
        {
            assert!(gain(game, die).is_none_or(|gain| float(&gain) < 1e-10), "{die} on {from}");
        }
        for earlier in puzzle.dice.iter().take_while(|&die| die != best && keeps_ties) {
            assert_ne!(gain(&own, earlier), Some(RBig::ZERO), "{earlier} ties on {from}");
        }
    }
    play
}

fn subsets(feet: &[u64]) -> Vec<Vec<u64>> {
    let chosen = |bits: usize| (0..feet.len()).filter(move |foot| bits >> foot & 1 == 1);
    (0..1 << feet.len()).map(|bits| chosen(bits).map(|foot| feet[foot]).collect()).collect()
}

#[test]
fn no_policy_on_a_tiny_board_does_better() {
    let improved = compared(250, puzzles(6, 2), |puzzle| {
        let (last, dice) = (puzzle.game.last() as usize, &puzzle.dice);
        let mut least: Vec<Option<RBig>> = vec![None; last + 1];
        for declined in subsets(&puzzle.feet()) {
            let game = puzzle.without(&declined);
            for code in 0..dice.len().pow((last - puzzle.start()) as u32) {
                let digit = |square: usize| code / dice.len().pow((square - puzzle.start()) as u32);
                let means = exact_means(&game, |square| &dice[digit(square) % dice.len()]);
                for (least, mean) in least.iter_mut().zip(means) {
                    *least = least.take().into_iter().chain(mean).min();
                }
            }
        }
        assert_eq!(puzzle.means_of(&assert_best(puzzle)), least);
        least != exact_means(&puzzle.game, |_| &dice[0])
    });
    assert!(improved >= 50, "{improved}");
}

#[test]
fn no_choice_improves_the_play_in_exact_fractions() {
    let declining =
        compared(150, puzzles(24, 4), |puzzle| !assert_best(puzzle).declined.is_empty());
    assert!(declining >= 5, "{declining}");
}

/// The plain twin, which stops when the changes get small, and so suits only short games.
fn value_iteration(puzzle: &Puzzle) -> f64 {
    let (game, last) = (&puzzle.game, puzzle.game.last() as usize);
    let dice: Vec<Vec<(u64, f64)>> = (puzzle.dice.iter())
        .map(|die| chances(die).iter().map(|(roll, chance)| (*roll, float(chance))).collect())
        .collect();
    let mut boards = vec![game.clone()];
    boards.extend(puzzle.feet().iter().map(|&foot| puzzle.without(&[foot])));
    let ways = |from: usize, roll: u64| {
        let mut ways: Vec<_> = boards.iter().map(|game| outcome(game, from, roll)).collect();
        ways.dedup();
        ways
    };
    let faces = |from, die: &Vec<(u64, f64)>| -> Vec<_> {
        die.iter().map(|&(roll, chance)| (chance, ways(from, roll))).collect()
    };
    let table: Vec<Vec<_>> =
        (0..last).map(|from| dice.iter().map(|die| faces(from, die)).collect()).collect();
    let mut means = vec![0.; last + 1];
    loop {
        let before = means[puzzle.start()];
        for from in (puzzle.start()..last).rev() {
            let cost = |&(to, turns): &(usize, u8)| f64::from(turns) + means[to];
            let least = |ways: &[_]| ways.iter().map(cost).fold(f64::INFINITY, f64::min);
            let mean = |die: &Vec<(f64, Vec<_>)>| {
                die.iter().map(|(chance, ways)| chance * least(ways)).sum()
            };
            means[from] = table[from].iter().map(mean).fold(f64::INFINITY, f64::min);
        }
        if means[puzzle.start()] - before < 1e-13 {
            return means[puzzle.start()];
        }
    }
}

#[test]
fn value_iteration_agrees_on_short_games() {
    let short = compared(60, puzzles(200, 4), |puzzle| {
        let mean = puzzle.solve().unwrap().mean;
        let is_short =
            mean.is_ok_and(|mean| mean < 60.) && puzzle.game.rules().again_squares.is_empty();
        if is_short {
            assert_close(mean, value_iteration(puzzle), 1e-9);
        }
        is_short
    });
    assert!(short >= 20, "{short}");
}

#[test]
fn with_no_choice_the_mean_is_the_plain_one() {
    let finite = compared(100, prop_oneof![games(400), action_games(400)], |game| {
        let (best, plain) =
            (game.analysis().best_play().unwrap().mean, game.analysis().brief().unwrap().mean);
        match plain {
            Ok(mean) => assert_close(best, mean, 1e-12),
            Err(_) => assert_eq!(best, plain),
        }
        plain.is_ok()
    });
    assert!(finite >= 50, "{finite}");
}

#[test]
fn a_choice_that_doubles_cannot_see_is_still_made() {
    // On each gate, a die passes once in so many rolls, and else falls to the start.
    let dice = prop::sample::select(vec!["1:9999,6:1", "2:9998,6:1", "3:10000,6:1", "1:10002,6:1"]);
    check_paths(&["fixed point"], 6, (dice.clone(), dice, 4..7u64), |&(own, other, count)| {
        let board = gates(6 * count + 1).board().clone();
        let game = Game::new(board, Rules::default().with_die(own.parse().unwrap())).unwrap();
        let play = assert_best(&Puzzle::new(game, &[other, "4:9997,6:1"], false));
        assert!(play.mean.unwrap() > 1e15);
    });
}

#[test]
fn a_mean_past_a_double_is_out_of_range_unless_a_die_cures_it() {
    let game = gates(6 * 420 + 1);
    assert_eq!(game.analysis().brief().unwrap().mean, Err(Missing::Range));
    let best = |die: &str| Puzzle::new(game.clone(), &[die], false).solve().unwrap().mean;
    assert_close(best("1,6"), 2f64.powi(421), 1e-12);
    assert_eq!(best("1:9,6:1"), Err(Missing::Range));
}

#[test]
fn a_ladder_is_left_only_if_that_is_better() {
    let declined = |jumps: &[(u64, u64)]| {
        let game =
            Game::new(Board::new(30, jumps.iter().copied()).unwrap(), Rules::default()).unwrap();
        assert_best(&Puzzle::new(game, &[], true)).declined
    };
    // From each of the last six squares a game takes six turns.
    assert!(declined(&[(25, 28)]).is_empty());
    assert_eq!(declined(&[(3, 9), (4, 29), (5, 29), (6, 29)]), [3]);
    // Its top is a trap.
    let wall = (11..=16).map(|square| (square, 10));
    assert_eq!(
        declined(
            &wall
                .chain([(2, 10), (4, 20), (5, 20), (6, 20), (7, 20), (8, 20), (9, 20), (10, 20)])
                .collect::<Vec<_>>()
        ),
        [2]
    );
}

#[test]
fn what_cannot_be_answered_is_refused() {
    let kind = |squares, rules: Rules, others: &[&str]| {
        let game = Game::new(Board::new(squares, [(3, 9)]).unwrap(), rules).unwrap();
        Puzzle::new(game, others, true).solve().err().map(|error| error.kind())
    };
    let (plain, again) = (Rules::default, || Rules::default().with_again([1]));
    let many: Vec<String> = (7..=38).map(|sides| sides.to_string()).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    assert_eq!(kind(10_000, plain(), &["4"]), None);
    assert_eq!(kind(20, plain(), &many[1..]), None);
    for too_large in
        [kind(10_001, plain(), &[]), kind(20, plain(), &["101"]), kind(20, plain(), &many)]
    {
        assert_eq!(too_large, Some(ErrorKind::TooLarge));
    }
    let third = plain().with_third(Some(Third::Undo));
    for invalid in [
        kind(20, third, &[]),
        kind(20, again(), &["1"]),
        kind(20, again().with_miss_squares([9]), &[]),
    ] {
        assert_eq!(invalid, Some(ErrorKind::InvalidRequest));
    }
}

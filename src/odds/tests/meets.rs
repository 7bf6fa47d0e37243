//! The chance of meeting a square, against whole turns played out in exact fractions.

use dashu_ratio::RBig;
use proptest::prelude::*;

use super::textbook::{Matrix, chances, dot, float, fundamental, leading_to};
use super::{assert_close, gates};
use crate::odds::{Figure, Meets, Missing};
use crate::rules::{Landing, Token};
use crate::testing::{action_games, compared, square_of, table_games};
use crate::{Board, ErrorKind, Game, Rules, Step, Third};

fn meets(game: &Game, at: u64, meets: Meets) -> Figure {
    game.analysis().with_at([at]).with_meets(meets).brief().unwrap().meet_probability.unwrap()
}

/// The squares that a step lands on or is carried to.
fn met(game: &Game, step: &Step) -> Vec<u64> {
    match game.landing(step.from, step.roll) {
        Landing::On(square) if !step.forfeited => {
            [square].into_iter().chain(game.jumps_taken(step).map(|(_, to)| to)).collect()
        }
        _ => Vec::from_iter((step.to != step.from).then_some(step.to)),
    }
}

fn by_the_book(game: &Game, at: u64, squares: &[u64]) -> RBig {
    let (size, die) = (game.last() as usize + 1, chances(&game.rules().die));
    let mut moves: Matrix = vec![vec![RBig::ZERO; size]; size];
    let mut meeting = vec![RBig::ZERO; size];
    for from in game.rules().start as usize..size - 1 {
        let mut pending = vec![(Token::on(from as u64), RBig::ONE)];
        while let Some((before, so_far)) = pending.pop() {
            for (roll, chance) in &die {
                let (mut token, chance) = (before, chance * &so_far);
                let step = game.advance(&mut token, *roll);
                if met(game, &step).iter().any(|square| squares.contains(square)) {
                    meeting[from] += chance;
                } else if token.earned > 0 && step.to != game.last() {
                    pending.push((token, chance));
                } else {
                    moves[from][step.to as usize] += chance;
                }
            }
        }
    }
    let kept = leading_to(&moves, meeting.iter().map(|chance| *chance != RBig::ZERO).collect());
    dot(&fundamental(&[&moves], &kept)[at as usize], &meeting)
}

#[test]
fn the_chance_agrees_with_exact_fractions_under_every_rule() {
    let games = prop_oneof![3 => table_games(20), 1 => action_games(20)];
    let narrow = games.prop_filter("wide dice are slow", |game| game.rules().die.largest() <= 12);
    let inputs =
        (narrow, prop::collection::vec(any::<u64>(), 1..3), prop::option::of(any::<u64>()));
    let uncertain = compared(300, inputs, |(game, picks, at)| {
        let squares: Vec<u64> = picks.iter().map(|&pick| square_of(game, pick)).collect();
        let at = square_of(game, at.unwrap_or(0));
        let expected = by_the_book(game, at, &squares);
        let is_certain = [RBig::ZERO, RBig::ONE].contains(&expected);
        let found = meets(game, at, Meets::Squares(squares));
        assert_close(found, float(&expected), if is_certain { 0. } else { 1e-12 });
        !is_certain
    });
    assert!(uncertain >= 75, "{uncertain}");
}

#[test]
fn starting_on_a_square_is_no_meeting_but_being_sent_back_is() {
    let game = |rules| Game::new(Board::new(30, []).unwrap(), rules).unwrap();
    let (plain, restart) =
        (game(Rules::default()), game(Rules::default().with_third(Some(Third::Restart))));
    assert_eq!(meets(&plain, 1, Meets::Squares(vec![1])), Ok(0.));
    assert_eq!(meets(&plain, 28, Meets::Squares(vec![28])), Ok(0.));
    assert_eq!(meets(&plain, 1, Meets::Snakes), Ok(0.));
    assert_close(
        meets(&restart, 1, Meets::Squares(vec![1])),
        float(&by_the_book(&restart, 1, &[1])),
        1e-12,
    );
    assert_ne!(by_the_book(&restart, 1, &[1]), RBig::ZERO);
    let off_the_board = plain.analysis().with_meets(Meets::Squares(vec![31])).brief();
    assert_eq!(off_the_board.unwrap_err().kind(), ErrorKind::OffBoard);
}

#[test]
fn a_tiny_chance_keeps_its_digits_or_is_out_of_range() {
    // Each gate that is missed ends the game.
    let chance = |count: u64| {
        let last = 6 * count + 2;
        let exits: Vec<_> = gates(last - 1).board().jumps().map(|(from, _)| (from, last)).collect();
        let game = Game::new(Board::new(last, exits).unwrap(), Rules::default()).unwrap();
        meets(&game, 1, Meets::Squares(vec![last - 1]))
    };
    assert_close(chance(100), 6f64.powi(-100), 1e-12);
    assert_eq!(chance(500), Err(Missing::Range));
}

//! Seeded inputs that the tests of several modules share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::board::Jump;
use crate::rules::Token;
use crate::workers::Workers;
use crate::{Board, Die, Finish, Game, Route, Rules, Third};

pub(crate) const THREE_THREADS: Workers = Workers(|job| {
    std::thread::scope(|scope| {
        scope.spawn(job);
        scope.spawn(job);
        job();
    });
});

/// The same `cases` inputs on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Square grids of every density, with jumps that go anywhere, down, or nearby.
pub(crate) fn grids(largest_side: usize) -> impl Strategy<Value = Vec<Vec<i32>>> {
    (1..=largest_side, 0..=100u32, 0..3).prop_flat_map(|(side, density, kind)| {
        let last = (side * side) as i32;
        let cells = prop::collection::vec((0..10_000u32, 1..=last), side * side);
        cells.prop_map(move |cells| {
            let shape = crate::board::Zigzag::square_grid(side);
            let cell = |row: usize, column: usize| {
                let square = shape.square(row as u64, column as u64) as i32;
                match (cells[row * side + column], kind) {
                    ((chance, _), _) if chance >= density * density => -1,
                    ((_, to), 0) => to,
                    ((_, to), 1) => to % square + 1,
                    ((_, to), _) => (square + to % 17 - 8).clamp(1, last),
                }
            };
            (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
        })
    })
}

/// Listed boards whose jumps come in clusters, so that walls and near-walls are common.
pub(crate) fn boards(most_squares: u64) -> impl Strategy<Value = Board> {
    (1..=most_squares).prop_flat_map(|last| {
        let cluster = (1..=last + 3, prop::collection::vec(1..=last, 1..7));
        prop::collection::vec(cluster, 0..8).prop_map(move |clusters| {
            let runs =
                clusters.into_iter().flat_map(|(first, ends)| (first.min(last)..=last).zip(ends));
            Board::new(last, runs.collect::<std::collections::BTreeMap<_, _>>()).unwrap()
        })
    })
}

pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    let dice = [
        "6",
        "6",
        "6",
        "1",
        "2",
        "3",
        "4",
        "12",
        "32",
        "33",
        "70",
        "2d6",
        "3d2",
        "1,2,5",
        "2,4",
        "3:1",
        "1:0.32,2:0.68",
        "1:1,6:3",
        "1,31,32,33,64,65",
    ];
    let finishes = [Finish::Exact, Finish::Any, Finish::Bounce];
    let choices = (prop::sample::select(dice.to_vec()), prop::sample::select(finishes.to_vec()));
    (choices, 0..2u64, any::<bool>(), any::<[u8; 2]>()).prop_map(
        |((die, finish), start, chain, [enter, again])| {
            let die: Die = die.parse().unwrap();
            let faces: Vec<u64> = die.faces().collect();
            let pick = |choice: u8| (choice < 90).then(|| faces[usize::from(choice) % faces.len()]);
            let rules = Rules::default().with_die(die).with_start(start).with_finish(finish);
            let again = pick(again).filter(|_| faces.len() > 1);
            rules.with_chain(chain).with_enter(pick(enter)).with_again(again)
        },
    )
}

/// A game on this board; without chaining if the board has a cycle.
pub(crate) fn game(board: Board, rules: Rules) -> Game {
    Game::new(board.clone(), rules.clone())
        .or_else(|_| Game::new(board, rules.with_chain(false)))
        .unwrap()
}

pub(crate) fn games(most_squares: u64) -> impl Strategy<Value = Game> {
    (boards(most_squares), rules()).prop_map(|(board, rules)| game(board, rules))
}

/// Games with the rarer rules too: one about the third roll, two faces that earn another, and a
/// snake to square 0.
pub(crate) fn table_games(most_squares: u64) -> impl Strategy<Value = Game> {
    let third = prop::option::weighted(0.7, prop::sample::select(Third::ALL.to_vec()));
    (games(most_squares), third, any::<[usize; 3]>()).prop_map(
        |(plain, third, [one, other, head])| {
            let (mut board, mut rules) = (plain.board().clone(), plain.rules().clone());
            let faces: Vec<u64> = rules.die.faces().collect();
            if third.is_some() && faces.len() > 1 {
                let again = [one, other].map(|pick| faces[pick % faces.len()]);
                rules = rules.with_again(again.into_iter().take(faces.len() - 1)).with_third(third);
            }
            if rules.start == 0 && head % 3 == 0 {
                let from = head as u64 % board.last() + 1;
                board = board.with_jump_for(0, Jump { from, to: 0 }).unwrap();
            }
            game(board, rules)
        },
    )
}

/// Games with squares that cost a turn or give a roll, many of them at the ends of jumps.
pub(crate) fn action_games(most_squares: u64) -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<(u64, bool, bool)>(), 1..9);
    (games(most_squares), picks).prop_map(|(mut game, picks)| {
        let ends: Vec<u64> = game.board().jumps().map(|(_, to)| to).collect();
        for (choice, is_miss, is_on_an_end) in picks {
            let end = ends.get(choice as usize % ends.len().max(1)).filter(|_| is_on_an_end);
            let square = end.copied().unwrap_or(square_of(&game, choice));
            let rules = game.rules().clone();
            let more = |squares: &[u64]| [squares, &[square]].concat();
            let rules = match is_miss {
                true => rules.with_miss_squares(more(game.rules().miss_squares())),
                false => rules.with_again_squares(more(game.rules().again_squares())),
            };
            game = Game::new(game.board().clone(), rules).unwrap_or(game);
        }
        game
    })
}

/// A square that a token may be put on, chosen by any number.
pub(crate) fn square_of(game: &Game, choice: u64) -> u64 {
    let start = game.rules().start;
    start + choice % (game.last() + 1 - start)
}

/// Runs `check` on seeded inputs, and gives on how many of them it said that it had compared.
pub(crate) fn compared<S: Strategy>(
    cases: u32,
    inputs: S,
    check: impl Fn(&S::Value) -> bool,
) -> u32 {
    let count = Cell::new(0);
    let outcome = TestRunner::new(seeded(cases)).run(&inputs, |input| {
        count.set(count.get() + u32::from(check(&input)));
        Ok(())
    });
    outcome.unwrap();
    count.get()
}

thread_local!(static PATHS_RUN: RefCell<BTreeSet<&'static str>> = RefCell::default());

/// A fast path calls this in tests, so that one which is meant for it cannot pass without it.
pub(crate) fn ran(path: &'static str) {
    PATHS_RUN.with_borrow_mut(|paths| paths.insert(path));
}

/// The fast paths that `work` runs on this thread.
pub(crate) fn paths_of(work: impl FnOnce()) -> BTreeSet<&'static str> {
    PATHS_RUN.take();
    work();
    PATHS_RUN.take()
}

/// Runs `check` on seeded inputs. Each of the fast `paths` must run on one in twenty at least.
#[track_caller]
pub(crate) fn check_paths<S: Strategy>(
    paths: &[&str],
    cases: u32,
    inputs: S,
    check: impl Fn(&S::Value),
) {
    let runs = RefCell::new(Vec::new());
    compared(cases, inputs, |input| {
        let paths = paths_of(|| check(input));
        runs.borrow_mut().extend(paths);
        true
    });
    for path in paths {
        let count = runs.borrow().iter().filter(|&run| run == path).count() as u32;
        assert!(20 * count >= cases, "{path} ran on {count} of {cases} inputs");
    }
}

/// Plays a route, checks each step, and returns the number of moves.
pub(crate) fn replay(game: &Game, route: &Route) -> u64 {
    let (mut square, mut moves) = (game.origin(), 0);
    let mut token = Token::on(square);
    for step in route.steps() {
        assert_eq!(step.from, square);
        assert!(game.rules().die.has(step.roll));
        assert!(step.times == 1 || route.moves() > 10_000);
        let end = square + step.roll * step.times;
        let met = |(from, _)| square < from && from <= end && (from - square) % step.roll == 0;
        assert!(step.times == 1 || !game.board().jumps().any(met));
        token.square = end - step.roll;
        let played = game.advance(&mut token, step.roll);
        assert_eq!((played.landed, played.to), (step.landed, step.to));
        assert_eq!(played.forfeited, step.forfeited);
        (square, moves) = (step.to, moves + step.times);
    }
    assert_eq!((square, moves), (game.last(), route.moves()));
    moves
}

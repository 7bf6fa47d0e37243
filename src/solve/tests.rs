//! Every fast search against the plain one, and the plain one against the rules as written.

use proptest::prelude::*;

use super::{masked, plain, sparse, window};
use crate::testing::{self, check_paths, replay, seeded};
use crate::{Board, Finish, Game, Rules, Third, Watch, min_moves};

/// The searches that `Game::min_moves` chooses among, where the third roll is like any other.
const SEARCHES: [&str; 3] = ["window", "sparse", "masked"];

fn plain_moves(game: &Game) -> Option<u64> {
    plain::PlainSearch::run(game).route(game).map(|route| replay(game, &route))
}

fn assert_searches_agree(game: &Game) {
    let expected = plain_moves(game);
    let rules = game.rules();
    assert_eq!(game.min_moves(), expected);
    assert_eq!(game.route().map(|route| replay(game, &route)), expected);
    assert_eq!(masked::min_moves(game, &crate::Watch::default()), expected);
    {
        let furthest = plain::PlainSearch::run(game).visits.iter().map(|visit| visit.square).max();
        assert_eq!((Some(game.furthest()), Some(masked::furthest(game))), (furthest, furthest));
    }
    assert_eq!(
        masked::route(game, &crate::Watch::default()).map(|route| replay(game, &route)),
        expected
    );
    if rules.die.is_gapless() {
        assert_eq!(sparse::min_moves(game, &crate::Watch::default()), expected);
        assert_eq!(
            sparse::route(game, &crate::Watch::default()).map(|route| replay(game, &route)),
            expected
        );
    }
    if rules.suit_window() {
        testing::ran("window, called directly");
        let (board, sides) = (game.resolved().dense(), rules.die.largest());
        assert_eq!(window::Scratch::default().search_dense(&board, game.origin(), sides), expected);
    }
}

fn assert_grid_agrees(grid: &[impl AsRef<[i32]>]) {
    let game = Game::new(Board::from_grid(grid).unwrap(), Rules::default()).unwrap();
    let expected = plain_moves(&game);
    assert_eq!(min_moves(grid), Ok(expected));
    assert_eq!(game.min_moves(), expected);
}

/// The rules written a second time, on sets of squares and with no help from `Game`.
fn by_the_book(board: &Board, rules: &Rules, first: u64) -> Option<u64> {
    let last = board.last() as i64;
    let rest = |from: i64, roll: u64| {
        if from == 0 && !rules.enter.is_empty() && !rules.enter.contains(&roll) {
            return 0;
        }
        let mut square = from + roll as i64;
        match rules.finish {
            Finish::Exact if square > last => return from,
            Finish::Any if square > last => return last,
            _ => square = square.min(2 * last - square).max(1),
        }
        while let Some(to) = board.jump(square as u64) {
            square = to as i64;
            if !rules.chain {
                break;
            }
        }
        square
    };
    // A state is a square, the rolls earned in this turn, and the square on which the turn began.
    let after = |(from, earned, began): (i64, u8, i64), roll: u64| {
        let end = match rules.third.filter(|_| rules.again.contains(&roll)) {
            Some(_) if earned < 2 => return (rest(from, roll), earned + 1, began),
            Some(Third::Skip) => from,
            Some(Third::Undo) => began,
            Some(Third::Restart) => rules.start as i64,
            None => rest(from, roll),
        };
        (end, 0, end)
    };
    let mut seen = std::collections::BTreeSet::new();
    let mut level = vec![(first as i64, 0, first as i64)];
    for moves in 0.. {
        level.retain(|&state| seen.insert(state));
        if level.is_empty() {
            break;
        }
        if level.iter().any(|state| state.0 == last) {
            return Some(moves);
        }
        let rolls = |&state| rules.die.faces().map(move |roll| after(state, roll));
        level = level.iter().flat_map(rolls).collect();
    }
    None
}

#[test]
fn a_route_may_have_to_spend_a_roll_on_ending_its_turn() {
    let rules = Rules::default().with_die("1,6".parse().unwrap()).with_third(Some(Third::Skip));
    let board = Board::new(19, [(2, 1), (8, 1), (14, 1)]).unwrap();
    let route = Game::new(board.clone(), rules.clone()).unwrap().route().unwrap();
    let forfeits: Vec<bool> = route.steps().iter().map(|step| step.forfeited).collect();
    assert_eq!(forfeits, [false, false, true, false]);
    assert_eq!(Game::new(board, rules.with_third(Some(Third::Undo))).unwrap().route(), None);
}

#[test]
fn every_two_by_two_board() {
    let cells = [-1, 1, 2, 3, 4];
    for code in 0..625 {
        let [a, b, c, d] = [1, 5, 25, 125].map(|place| cells[code / place % 5]);
        assert_grid_agrees(&[[a, b], [c, d]]);
    }
}

#[test]
fn every_three_by_three_board_with_up_to_three_jumps() {
    fn fill(grid: &mut [[i32; 3]; 3], first: usize, jumps: usize) -> usize {
        assert_grid_agrees(grid);
        let mut count = 1;
        for cell in (first..9).filter(|_| jumps > 0) {
            for to in 1..=9 {
                grid[cell / 3][cell % 3] = to;
                count += fill(grid, cell + 1, jumps - 1);
            }
            grid[cell / 3][cell % 3] = -1;
        }
        count
    }
    assert_eq!(fill(&mut [[-1; 3]; 3], 0, 3), 1 + 9 * 9 + 36 * 81 + 84 * 729);
}

#[test]
fn a_huge_board_needs_only_its_jumps() {
    let last = 10u64.pow(18);
    let board = Board::new(last, [(7, last / 2), (last - 3, 5)]).unwrap();
    let game = Game::new(board, Rules::default()).unwrap();
    let route = game.route().unwrap();
    assert_eq!(replay(&game, &route), 1 + (last / 2).div_ceil(6));
    assert_eq!(game.min_moves(), Some(route.moves()));
    assert!(route.steps().len() < 6);
}

#[test]
fn grids_that_cross_word_boundaries() {
    check_paths(&["grid in place", "packed grid"], 300, testing::grids(70), |grid| {
        assert_grid_agrees(grid);
    });
}

#[test]
fn grids_under_house_rules() {
    check_paths(&SEARCHES, 300, (testing::grids(20), testing::rules()), |(grid, rules)| {
        assert_searches_agree(&testing::game(Board::from_grid(grid).unwrap(), rules.clone()));
    });
}

#[test]
fn long_routes() {
    check_paths(
        &["sparse", "masked", "window, called directly"],
        300,
        testing::games(60_000),
        |game| {
            assert_searches_agree(game);
        },
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_bad_cell_is_found_anywhere(
        mut grid in testing::grids(40),
        at in any::<(usize, usize)>(),
        bad in 0..5usize,
    ) {
        let side = grid.len();
        let (row, column) = (at.0 % side, at.1 % side);
        grid[row][column] = [0, -2, (side * side + 1) as i32, i32::MIN, i32::MAX][bad];
        prop_assert_eq!(min_moves(&grid).unwrap_err().cell(), Some((row, column)));
        prop_assert_eq!(Board::from_grid(&grid).unwrap_err(), min_moves(&grid).unwrap_err());
    }

    #[test]
    fn edits_agree_between_grids_and_lists(grid in testing::grids(12), at in any::<[u64; 3]>()) {
        let dense = Board::from_grid(&grid).unwrap();
        let [from, to, dropped] = at.map(|square| square % dense.last() + 1);
        let mut jumps: std::collections::BTreeMap<_, _> = dense.jumps().collect();
        let listed = Board::new(dense.last(), jumps.clone()).unwrap();
        jumps.insert(from, to);
        jumps.remove(&dropped);
        let expected = Board::new(dense.last(), jumps).unwrap();
        for board in [dense, listed] {
            let edited = board.with_jump(from, to).unwrap().without_jump(dropped);
            prop_assert!((0..=edited.last() + 1).all(|at| edited.jump(at) == expected.jump(at)));
            prop_assert_eq!(&edited, &expected);
        }
    }
}

#[test]
fn lists_under_house_rules() {
    check_paths(&SEARCHES, 5_000, testing::games(150), |game| {
        assert_searches_agree(game);
    });
}

#[test]
fn any_square_under_every_rule() {
    let inputs = (testing::table_games(90), any::<u64>());
    check_paths(&["turns", "sparse", "masked"], 5_000, inputs, |(game, choice)| {
        let (first, watch) = (testing::square_of(game, *choice), Watch::default());
        let expected = by_the_book(game.board(), game.rules(), first);
        assert_eq!(game.min_moves_from(first, &watch), Ok(expected));
        let resumed = game.resumed_on(first).unwrap();
        if game.rules().third.is_none() {
            assert_searches_agree(&resumed);
        }
        let route = game.route_from(first, &watch).unwrap();
        assert_eq!(route.map(|route| replay(&resumed, &route)), expected);
    });
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn the_plain_search_plays_by_the_rules(game in testing::games(40)) {
        prop_assert_eq!(plain_moves(&game), by_the_book(game.board(), game.rules(), game.rules().start));
    }
}

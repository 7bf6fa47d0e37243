use std::ops::ControlFlow;

use dashu_ratio::RBig;
use proptest::prelude::*;

use super::appraiser::Appraiser;
use super::layout::space::{JumpKind, Placement, Space};
use super::prices::Prices;
use super::random::Random;
use super::rolls::Rolls;
use super::spec::Spec;
use super::{Design, DesignError, Request, Target};
use crate::testing::{action_games, games, rules, seeded};
use crate::{Board, ErrorKind, Game, Rules, Watch};

pub(super) fn empty(squares: u64, rules: Rules) -> Game {
    Game::new(Board::new(squares, []).unwrap(), rules).unwrap()
}

fn with_jumps(game: &Game, jumps: impl IntoIterator<Item = (u64, u64)>) -> Option<Game> {
    let add = |board: Board, (from, to)| board.with_jump(from, to).unwrap();
    Game::new(jumps.into_iter().fold(game.board().clone(), add), game.rules().clone()).ok()
}

fn prices_of(game: &Game) -> Prices {
    Prices::new(&Rolls::new(game), &[], |_| Ok(())).unwrap()
}

/// The figure that a target speaks of, solved afresh.
fn length(game: &Game, players: usize) -> f64 {
    game.analysis().with_players(players).mean_rounds().unwrap()
}

/// The rules for an added jump, written again. `others` are all the other jumps.
fn is_playable(board: &Board, others: &[(u64, u64)], (from, to): (u64, u64)) -> bool {
    let is_taken = |square| others.iter().any(|&(start, end)| start == square || end == square);
    let row = |square: u64| (square - 1) / board.columns();
    row(from) != row(to)
        && [from, to].iter().all(|&end| end != 1 && end != board.last() && !is_taken(end))
}

#[track_caller]
pub(super) fn assert_sound(given: &Game, design: &Design, loose: bool) {
    assert_eq!(with_jumps(given, design.added.iter().copied()).as_ref(), Some(&design.game));
    let all: Vec<(u64, u64)> = design.game.board().jumps().collect();
    assert_eq!(all.len(), given.board().jumps().count() + design.added.len());
    assert!(design.game.mean().unwrap().is_finite());
    for &jump in design.added.iter().filter(|_| !loose) {
        let others: Vec<_> = all.iter().copied().filter(|&other| other != jump).collect();
        assert!(is_playable(given.board(), &others, jump), "{jump:?} among {others:?}");
    }
}

#[track_caller]
pub(super) fn assert_no_head_is_covered(board: &Board) {
    let snakes: Vec<_> = board.jumps().filter(|(from, to)| to < from).collect();
    let centre = |square| {
        let (row, column) = board.shape().cell(square);
        [row as f64, column as f64]
    };
    for (&(head, _), (from, to)) in
        snakes.iter().flat_map(|it| board.jumps().map(move |jump| (it, jump)))
    {
        let gap = |share: f64, axis: usize| {
            centre(from)[axis] * (1. - share) + centre(to)[axis] * share - centre(head)[axis]
        };
        let mut along = (0..=100).map(|step| f64::from(step) / 100.);
        assert!(from == head || along.all(|share| gap(share, 0).hypot(gap(share, 1)) > 0.69));
    }
}

fn nearest(outcome: Result<Design, DesignError>) -> Option<f64> {
    match outcome {
        Err(DesignError::Unreached(unreached)) => unreached.nearest,
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn prices_agree_with_solving_afresh_as_jumps_come_and_go(
        game in prop_oneof![games(60), action_games(60)],
        seed: u64,
    ) {
        prop_assume!(game.rules().third().is_none());
        let mut random = Random::new(seed);
        let mut space = Space::new(&game, false);
        let mut prices = prices_of(&game);
        prop_assert_eq!(prices.mean().is_finite(), game.mean().unwrap().is_finite());
        let mut added: Vec<Placement> = Vec::new();
        for step in 0..9 {
            if step % 3 == 2 && !added.is_empty() {
                let from = added[0].from;
                if prices.redirect(Placement { from, to: from }) {
                    space.release(added.remove(0));
                }
            } else if let Some(jump) = space.draw(JumpKind::Either, &mut random)
                && let Some(price) = prices.price(jump)
            {
                prop_assert!(prices.redirect(jump));
                prop_assert!((prices.mean() - price).abs() <= 1e-9 * price);
                space.take(jump);
                added.push(jump);
            }
            let pairs = added.iter().map(|jump| (jump.from as u64, jump.to as u64));
            // A jump to a square that gives a roll may make a turn endless.
            let Some(changed) = with_jumps(&game, pairs) else { break };
            let afresh = changed.mean().unwrap();
            if afresh.is_finite() && !prices.is_worn() {
                prop_assert!((prices.mean() - afresh).abs() <= 1e-9 * afresh);
            }
        }
    }

    #[test]
    fn sifting_keeps_the_jumps_whose_price_is_in_range(game in games(60), width in 0.01..0.5) {
        let prices = prices_of(&game);
        let means = prices.mean() * (1. - width)..=prices.mean() * (1. + width / 2.);
        let squares = 1..game.last() as usize + 1;
        for from in squares.clone() {
            let mut sifted = Vec::new();
            prices.sift(from, squares.clone(), &means, &mut sifted);
            sifted.retain(|&jump| prices.price(jump).is_some());
            let plain = squares.clone().map(|to| Placement { from, to });
            let is_in_range = |&jump: &_| prices.price(jump).is_some_and(|it| means.contains(&it));
            prop_assert_eq!(sifted, plain.filter(is_in_range).collect::<Vec<_>>());
        }
    }

    #[test]
    fn as_many_jumps_fit_as_there_is_room_for(game in games(40), columns in 1..40u64, seed: u64) {
        let board = game.board().clone().with_columns(columns.min(game.last())).unwrap();
        let mut space = Space::new(&Game::new(board, game.rules().clone()).unwrap(), false);
        let mut random = Random::new(seed);
        for _ in 0..space.room(JumpKind::Snake) {
            let jump = space.draw(JumpKind::Snake, &mut random).unwrap();
            prop_assert!(space.allows(jump, JumpKind::Snake));
            space.take(jump);
        }
        prop_assert_eq!(space.each_allowed(JumpKind::Either).next(), None);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_jump_is_the_best_of_all_that_are_allowed(
        game in prop_oneof![games(18), action_games(18)],
        players in 1..3usize,
        loose: bool,
    ) {
        let (board, squares) = (game.board(), 1..=game.last());
        let given: Vec<_> = board.jumps().collect();
        let is_allowed = |&(from, to): &(u64, u64)| match loose {
            true => from != to && board.jump(from).is_none(),
            false => is_playable(board, &given, (from, to)) && game.rules().action_on(to).is_none(),
        };
        let pairs = squares.clone().flat_map(|from| squares.clone().map(move |to| (from, to)));
        let boards = pairs.filter(is_allowed).filter_map(|jump| with_jumps(&game, [jump]));
        let boards = boards.filter(|game| game.mean().unwrap().is_finite());
        let mut means: Vec<f64> = boards.map(|game| length(&game, players)).collect();
        means.sort_by(f64::total_cmp);
        for (target, best) in [(Target::Least, means.first()), (Target::Most, means.last())] {
            let request = Request::adding_to(&game, target).with_players(players).with_loose(loose);
            match (request.design(), best) {
                (Ok(design), Some(best)) => {
                    assert_sound(&game, &design, loose);
                    prop_assert!((design.mean - best).abs() <= 1e-9 * best, "{design:?} {best}");
                }
                (outcome, best) => prop_assert!(outcome.is_err() && best.is_none(), "{outcome:?}"),
            }
        }
    }

}

proptest! {
    #![proptest_config(seeded(16))]

    /// The target is the mean of a board with random jumps, so it is within reach.
    #[test]
    fn a_target_is_met_under_any_rules(rules in rules(), players in 1..4usize, loose: bool, seed: u64) {
        let game = empty(48, rules);
        let mut space = Space::new(&game, false);
        let mut random = Random::new(seed);
        let jumps = (0..8).map(|_| {
            let jump = space.draw(JumpKind::Either, &mut random).unwrap();
            space.take(jump);
            (jump.from as u64, jump.to as u64)
        });
        let model = with_jumps(&game, jumps).unwrap();
        prop_assume!(model.mean().unwrap().is_finite());
        let wanted = length(&model, players);
        let request = Request::new_board(&game, Target::Mean(wanted)).with_jumps(8);
        let design = request.with_players(players).with_loose(loose).with_seed(seed).design();
        let design = design.unwrap();
        assert_sound(&game, &design, loose);
        prop_assert!((length(&design.game, players) - wanted).abs() <= 0.01);
    }
}

#[test]
fn a_seed_gives_one_board_on_every_machine() {
    let game = empty(30, Rules::default());
    let design = |seed| Request::new_board(&game, Target::Mean(12.)).with_seed(seed).design();
    assert_eq!(design(1).unwrap().added, [(3, 21), (11, 27), (12, 2), (19, 29), (20, 6), (26, 13)]);
    assert_ne!(design(2).unwrap().added, design(1).unwrap().added);
}

#[test]
fn a_new_board_is_spread_out_and_varied_and_crosses_little() {
    let game = empty(100, Rules::default());
    let mut crossings = Vec::new();
    for (seed, mean) in [(1, 20.), (2, 30.), (3, 45.)] {
        let design =
            Request::new_board(&game, Target::Mean(mean)).with_seed(seed).design().unwrap();
        let cell = |square| {
            let (row, column) = game.board().shape().cell(square);
            [column as i64, row as i64]
        };
        let lines: Vec<_> = design.added.iter().map(|&(from, to)| [cell(from), cell(to)]).collect();
        let parts = |[a, b]: [[i64; 2]; 2], other: [[i64; 2]; 2]| {
            let side = |c: [i64; 2]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
            side(other[0]) * side(other[1]) < 0
        };
        let crossed = |&a: &_| lines.iter().filter(|&&b| parts(a, b) && parts(b, a)).count();
        crossings.push(lines.iter().map(crossed).sum::<usize>() / 2);
        assert_no_head_is_covered(design.game.board());

        let rises = || lines.iter().map(|[from, to]| from[1].abs_diff(to[1]));
        assert!(rises().min() == Some(1) && rises().max() >= Some(5), "{design:?}");
        for quarter in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let ends = lines.iter().flatten().filter(|end| end.map(|along| along / 5) == quarter);
            assert!(ends.count() >= 5, "{design:?}");
        }
    }
    // A board has under two on average, but about one in ten has four or more.
    let (most, all) = (crossings.iter().max(), crossings.iter().sum::<usize>());
    assert!(most <= Some(&4) && all <= 8, "{crossings:?}");
}

#[test]
fn traps_of_the_dice_and_of_the_given_board_are_opened() {
    // No roll of three dice leaves the last two squares but one.
    let game = empty(100, Rules::default().with_die("3d6".parse().unwrap()));
    let design = Request::new_board(&game, Target::Mean(30.)).design().unwrap();
    assert_sound(&game, &design, false);
    let no_snakes = Request::new_board(&game, Target::Least).with_snakes(0).design();
    assert_eq!(nearest(no_snakes), None);

    let walled = with_jumps(&empty(36, Rules::default()), (20..26).map(|head| (head, 2))).unwrap();
    let design = Request::adding_to(&walled, Target::Most).with_jumps(2).design().unwrap();
    assert_sound(&walled, &design, false);
}

#[test]
fn a_mean_out_of_reach_gives_the_nearest() {
    let game = empty(24, Rules::default());
    let request = |target| Request::new_board(&game, target).with_jumps(2).design();
    for (extreme, beyond) in [(Target::Least, 1.5), (Target::Most, 1e300)] {
        let (best, found) =
            (request(extreme).unwrap().mean, nearest(request(Target::Mean(beyond))));
        assert!((found.unwrap() - best).abs() < 0.01, "{found:?} is not {best}");
    }
}

#[test]
fn a_game_that_never_settles_is_counted_in_full_and_named_as_the_cause() {
    // Nine steps, each of which takes a million turns.
    let slow = empty(10, Rules::default().with_die("1:1,20:1000000".parse().unwrap()));
    let usual = empty(100, Rules::default());
    let watch = Watch::default();
    for (game, is_slow) in [(&slow, true), (&usual, false)] {
        let request = Request::new_board(game, Target::Most).with_players(2);
        let spec = Spec::new(&request).unwrap();
        let mut appraiser = Appraiser::new(&spec, &watch);
        assert_eq!(appraiser.mean(&[]).unwrap().is_infinite(), is_slow);
        assert_eq!(appraiser.work > 20_000_000, is_slow, "{}", appraiser.work);
        if is_slow {
            assert!(DesignError::unreached(&spec, &appraiser).to_string().contains("too long"));
        }
    }
}

#[test]
fn a_watch_stops_the_search() {
    let game = empty(100, Rules::default());
    for players in [1, 3] {
        let mut reports = 0;
        let watch = Watch::new(|_| {
            reports += 1;
            if reports < 5 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        let request = Request::new_board(&game, Target::Mean(30.)).with_tolerance(1e-13);
        let outcome = request.with_players(players).with_watch(watch).design();
        assert!(
            matches!(outcome, Err(DesignError::Refused(it)) if it.kind() == ErrorKind::Stopped)
        );
    }
}

/// The target of IBM's Ponder This for February 2020, held to in exact fractions.
fn assert_ponder_this_to(decimals: usize) {
    let wanted = RBig::from(66_978_705_007_555_420_778u128) / RBig::from(10u128.pow(18));
    let tolerance = RBig::from(5) / RBig::from(10u128.pow(decimals as u32 + 1));
    let game = empty(100, Rules::default().with_start(0));
    let request = Request::new_board(&game, Target::Mean(wanted.to_f64().value()));
    let request = request.with_jumps(10).with_loose(true);
    let design = request.with_tolerance(tolerance.to_f64().value()).design().unwrap();
    let exact = design.game.analysis().with_exact(true).odds().unwrap().exact_mean;
    let exact: RBig = exact.unwrap().unwrap().parse().unwrap();
    assert!(&wanted - &tolerance < exact && exact < wanted + tolerance);
    assert!(design.summary().contains("checked in exact fractions"));
}

#[test]
fn six_and_nine_decimals_are_met() {
    assert_ponder_this_to(6);
    assert_ponder_this_to(9);
}

#[test]
#[ignore = "takes many seconds without optimisation"]
fn twelve_decimals_are_met() {
    assert_ponder_this_to(12);
}

use proptest::prelude::*;

use crate::design::rolls::Rolls;
use crate::design::search::forecast::Forecast;
use crate::design::tests::{assert_no_head_is_covered, assert_sound, empty};
use crate::design::{Design, Request, Target};
use crate::testing::{games, seeded};
use crate::{Game, Hint, LabelList, Rules};

fn minutes(game: &Game, players: usize) -> f64 {
    game.analysis().with_players(players).odds().unwrap().table.mean_minutes.unwrap()
}

#[test]
fn ordinary_minutes_are_met_with_jumps_of_both_kinds() {
    let requests =
        [(24, 2, 15.), (24, 6, 5.), (30, 4, 15.), (48, 3, 30.), (100, 2, 15.), (100, 6, 5.)];
    for (squares, players, wanted) in requests {
        let given =
            empty(squares, Rules::default().with_miss_squares([7]).with_again_squares([11]));
        let request = Request::new_board(&given, Target::Minutes(wanted)).with_players(players);
        let design = request.design().unwrap();
        assert_sound(&given, &design, false);
        assert!((minutes(&design.game, players) / wanted - 1.).abs() <= 0.05);
        let board = design.game.board();
        assert!(board.ladders().count().min(board.snakes().count()) >= 2);
    }
}

#[test]
fn what_is_offered_in_place_of_minutes_out_of_reach_works() {
    let design = |squares, wanted| {
        let given = empty(squares, Rules::default());
        Request::new_board(&given, Target::Minutes(wanted)).with_players(4).design()
    };
    for (squares, wanted) in [(12, 40.), (100, 2.)] {
        let error = design(squares, wanted).unwrap_err();
        let offers: Vec<_> = error.message().hints().collect();
        let [
            Hint::Set { name: "squares", value: Some(size) },
            Hint::Set { name: "minutes", value: Some(other) },
        ] = offers[..]
        else {
            panic!("{error}");
        };
        assert!(design(size.parse().unwrap(), wanted).is_ok());
        assert!(design(squares, other.parse().unwrap()).is_ok());
    }
}

#[test]
fn minutes_keep_given_counts_and_labels_and_leave_room_for_a_list() {
    let given = empty(30, Rules::default());
    let request = || Request::new_board(&given, Target::Minutes(4.)).with_players(4);
    assert_eq!(request().with_snakes(1).design().unwrap().game.board().snakes().count(), 1);
    let list: String = (0..24).map(|number| format!("word {number}\n")).collect();
    let labelled = request().with_labels(&list).design().unwrap().game;
    assert_eq!(labelled.board().labels().count(), 24);
    let longer =
        Request::adding_to(&labelled, Target::Minutes(7.)).with_players(4).design().unwrap();
    let (old, new) = (labelled.board(), longer.game.board());
    assert_eq!(new.labels().count(), 24);
    assert!(old.labels().all(|(at, text)| new.jump(at).is_some() || new.label(at) == Some(text)));
    assert!((minutes(&longer.game, 4) / 7. - 1.).abs() <= 0.05);
    let error = request().with_labels(&"word\n".repeat(27)).design().unwrap_err();
    assert!(error.to_string().contains("lists 27, but the board has 26 plain squares"), "{error}");
}

/// The definition, written again, with the odds worked out afresh.
#[track_caller]
fn assert_kind(design: &Design, players: usize, wanted: f64) {
    let board = design.game.board();
    let table = design.game.analysis().with_players(players).odds().unwrap().table;
    assert!((table.mean_minutes.unwrap() / wanted - 1.).abs() <= 0.05);
    assert!(table.minutes_90.unwrap() <= 1.5 * wanted);
    let (snakes, ladders): (Vec<_>, Vec<_>) = board.jumps().partition(|(from, to)| to < from);
    assert!(snakes.len() <= ladders.len() + 1 && ladders.len().min(snakes.len()) >= 2);
    for first in 1..board.last() {
        assert!(snakes.iter().filter(|snake| (first..first + 6).contains(&snake.0)).count() <= 2);
    }
    assert_no_head_is_covered(board);
    assert_eq!(design.note, None);
}

#[test]
fn a_board_is_kind_where_its_size_allows() {
    let house = Rules::default().with_again([6]).with_start(0).with_miss_squares([7]);
    for (squares, rules, wanted) in [(36, Rules::default(), 10.), (64, house, 13.)] {
        let given = empty(squares, rules);
        let request = Request::new_board(&given, Target::Minutes(wanted)).with_players(4);
        assert_kind(&request.design().unwrap(), 4, wanted);
    }
}

#[test]
fn a_size_that_is_only_just_kind_still_gets_a_long_ladder() {
    let given = empty(36, Rules::default());
    let request = Request::new_board(&given, Target::Minutes(10.)).with_players(4);
    let design = request.with_seed(1).design().unwrap();
    assert_kind(&design, 4, 10.);
    assert!(design.added.iter().any(|&(from, to)| to >= from + 9), "{:?}", design.added);
}

#[test]
fn an_open_size_is_the_smallest_that_is_kind_and_the_one_that_a_note_names() {
    let design = |squares, any_size| {
        let given = empty(squares, Rules::default());
        let request = Request::new_board(&given, Target::Minutes(7.)).with_players(4);
        request.with_any_size(any_size).design().unwrap()
    };
    let chosen = design(100, true);
    assert_kind(&chosen, 4, 7.);
    let (size, cramped) = (chosen.game.last(), design(20, false));
    assert!((24..=36).contains(&size), "{size}");
    assert!(cramped.note.unwrap().hints().eq([&Hint::set_to("squares", size)]));
    assert_eq!(design(size, false).game, chosen.game);
}

#[test]
fn an_open_size_holds_the_list_and_spares_what_was_placed_by_hand() {
    let board = crate::Board::new(100, []).unwrap();
    let board = (5..12).fold(board, |board, square| board.with_label(square, "mine").unwrap());
    let given = Game::new(board, Rules::default()).unwrap();
    let list = LabelList::times(&[3, 8]).unwrap().with_fill(true).around_own();
    let request = Request::new_board(&given, Target::Minutes(7.)).with_players(4);
    let design = request.with_any_size(true).with_labels(list).design().unwrap();
    assert_kind(&design, 4, 7.);
    let board = design.game.board();
    assert_eq!(board.last(), 48);
    assert!((5..12).all(|square| board.label(square) == Some("mine")));
    assert_eq!(board.answers().count(), 46 - 7 - board.jumps().count());
}

#[test]
fn an_open_size_fills_the_rows_that_were_chosen() {
    let board = crate::Board::new(100, []).unwrap().with_columns(7).unwrap();
    let given = Game::new(board, Rules::default()).unwrap();
    let request = Request::new_board(&given, Target::Minutes(4.)).with_players(4);
    let game = request.with_any_size(true).design().unwrap().game;
    assert_eq!((game.board().columns(), game.last() % 7), (7, 0));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_forecast_of_late_games_is_that_of_the_odds(game in games(40), players in 1..5usize) {
        let rules = game.rules().clone().with_again([]).with_third(None);
        let game = Game::new(game.board().clone(), rules).unwrap();
        let Ok(by_turn) = game.analysis().distribution() else { return Ok(()) };
        // The deadline of 15 turns comes in the middle of a round, for most tables.
        let turns_of = |seat: usize| (15 + players - 1 - seat) / players;
        let still_playing = |seat| 1. - by_turn.iter().take(turns_of(seat) + 1).sum::<f64>();
        let late: f64 = (0..players).map(still_playing).product();
        let forecast = Forecast::new(&Rolls::new(&game), players).length(&[], 10.);
        prop_assert!((forecast.late - late).abs() < 1e-4, "{} for {late}", forecast.late);
    }
}

//! The public surface, used as another crate uses it. What compiles here is promised for good.

use std::ops::ControlFlow;

use ladders::{
    Board, Die, Error, ErrorKind, Finish, Game, Route, Rule, Rules, Step, Watch, min_moves,
};

fn fault<T: std::fmt::Debug>(result: Result<T, Error>) -> (ErrorKind, Option<(usize, usize)>) {
    let error = result.unwrap_err();
    (error.kind(), error.cell())
}

#[test]
fn the_odd_grids() {
    assert_eq!(min_moves(&[[-1]]), Ok(Some(0)));
    assert_eq!(min_moves(&[[-1, -1, -1], [-1, -1, -1], [9, -1, -1]]), Ok(Some(2)));
    assert_eq!(min_moves(&[[1, -1], [-1, -1]]), Ok(None));
    assert_eq!(min_moves(&[vec![4, 3], vec![1, 2]]), Ok(Some(1)));
}

#[test]
fn errors_have_a_kind_and_a_place() {
    assert_eq!(fault(min_moves(&[[0; 0]; 0])), (ErrorKind::Empty, None));
    assert_eq!(fault(min_moves(&[vec![-1, -1], vec![-1]])), (ErrorKind::NotSquare, Some((1, 1))));
    assert_eq!(fault(min_moves(&[[-1, 0], [-1, -1]])), (ErrorKind::OffBoard, Some((0, 1))));
    assert_eq!(fault(Board::new(u64::MAX, [])).0, ErrorKind::TooLarge);
    assert_eq!(fault("1,x".parse::<Die>()).0, ErrorKind::InvalidDie);
    let conflict = Board::new(9, [(2, 3), (2, 4)]).unwrap_err();
    assert_eq!((conflict.kind(), conflict.square()), (ErrorKind::ConflictingJumps, Some(2)));
    let looped = Board::new(9, [(1, 5), (5, 3), (3, 5)]).unwrap();
    assert_eq!(
        fault(Game::new(looped.clone(), Rules::default().with_start(2))).0,
        ErrorKind::InvalidRules
    );
    let cycle: Box<dyn std::error::Error + Send + Sync> =
        Game::new(looped, Rules::default().with_chain(true)).unwrap_err().into();
    assert!(cycle.to_string().contains("3 -> 5 -> 3"));
}

#[test]
fn house_rules_and_routes() {
    let board = Board::new(10, [(6, 7), (4, 1)]).unwrap().with_jump(7, 8).unwrap().without_jump(4);
    let rules =
        Rules::default().with_die("6:1,5:1".parse().unwrap()).with_enter([6]).with_again([6]);
    let game = Game::new(board, rules.with_chain(true).with_finish(Finish::Any)).unwrap();
    let route: Route = game.route().unwrap();
    let steps: Vec<_> = route
        .steps()
        .iter()
        .map(|&Step { from, roll, landed, to, times, .. }| [from, roll, landed, to, times])
        .collect();
    assert_eq!(steps, [[0, 6, 6, 8, 1], [8, 5, 13, 10, 1]]);
    assert_eq!((game.min_moves(), route.moves(), game.board().last()), (Some(2), 2, 10));
    assert!(game.board().jumps().eq([(6, 7), (7, 8)]) && *game.rules() != Rules::default());
}

#[test]
fn a_die_reads_back_from_its_text() {
    for (text, shown) in [
        ("6", "d6"),
        ("2D6", "2d6"),
        ("5,1,2", "1,2,5"),
        ("1:0.32,2:0.68", "1:8,2:17"),
        ("1:1/3,2:0", "d1"),
        ("6:1", "6:1"),
        ("2,3,3", "2:1,3:2"),
    ] {
        let die: Die = text.parse().unwrap();
        assert_eq!((die.to_string(), shown.parse()), (shown.to_owned(), Ok(die)));
    }
}

#[test]
fn a_game_says_what_it_is_and_plays_one_roll() {
    let given = [("die", "1,2,6"), ("enter", "6"), ("finish", "Bounce")];
    let given = given.map(|(name, value)| Rule::parse(name, value).unwrap());
    let board = Board::new(12, [(6, 9)]).unwrap().with_columns(3).unwrap();
    let game = Game::new(board, Rules::default().with_all(&given)).unwrap();
    let rules = game.rules();
    assert_eq!((rules.start(), rules.finish(), rules.chain()), (0, Finish::Bounce, false));
    assert_eq!((rules.enter(), rules.again()), (&[6][..], &[][..]));
    assert_eq!((rules.die().to_string(), game.board().columns()), ("1,2,6".into(), 3));
    let rests = [(0, 1), (0, 6), (9, 6)].map(|(from, roll)| game.play(from, roll).unwrap().to);
    assert_eq!(rests, [0, 9, 9]);
    assert_eq!(fault(game.play(1, 3)).0, ErrorKind::InvalidRoll);
    assert_eq!(fault(game.play(12, 1)).0, ErrorKind::InvalidRoll);
    assert_eq!(fault(game.play(u64::MAX, 1)).0, ErrorKind::OffBoard);
    assert_eq!(fault(Rule::parse("start", "2")).0, ErrorKind::InvalidRules);
}

#[test]
fn every_search_stops_at_a_later_report_too() {
    const LAST: u64 = 4_000_000;
    // No jump ends near the last square, so the search has to cover most of the board.
    let end = |k: u64| k * k * 7_919 % (LAST - 10_000) + 1;
    let jumps = |apart: u64| (2..LAST / apart).map(move |k| (k * apart, end(k)));
    let die = |text: &str| Rules::default().with_die(text.parse().unwrap());
    for (apart, rules) in [(5, die("6")), (21, die("40")), (1_000, die("1,3"))] {
        let game = Game::new(Board::new(LAST, jumps(apart)).unwrap(), rules).unwrap();
        let watch = || {
            let mut reports = 0;
            Watch::new(move |_| {
                reports += 1;
                if reports == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        };
        assert_eq!(fault(game.min_moves_watched(&watch())).0, ErrorKind::Stopped, "{apart}");
        assert_eq!(fault(game.route_watched(&watch())).0, ErrorKind::Stopped, "{apart}");
        assert_eq!(game.min_moves_watched(&Watch::default()), Ok(game.min_moves()));
    }
}

#[test]
#[cfg(feature = "text")]
fn advice_is_data() {
    use ladders::Hint;

    let error = ladders::text::read("4 -> 140", &Default::default()).unwrap_err();
    let message = error.message();
    assert!(matches!(message.hints().next(), Some(Hint::Set { name: "squares", value: None })));
    assert!(message.worded(|_| "the size field".into()).ends_with("with the size field"));
}

#[test]
#[cfg(all(feature = "draw", feature = "odds"))]
fn a_picture_refuses_what_it_cannot_draw() {
    use ladders::draw::Picture;

    let [small, larger, huge] = [9, 100, 1_000_000_000]
        .map(|last| Game::new(Board::new(last, []).unwrap(), Rules::default()).unwrap());
    let picture = Picture::of(&small).unwrap();
    assert_eq!(fault(picture.with_route(&larger.route().unwrap())).0, ErrorKind::InvalidRequest);
    assert_eq!(fault(picture.with_heat(&larger.odds().unwrap())).0, ErrorKind::InvalidRequest);
    assert_eq!(fault(huge.svg()).0, ErrorKind::TooLarge);
    assert_eq!(fault(huge.mean()).0, ErrorKind::TooLarge);
    assert_eq!(fault(small.analysis().with_players(0).odds()).0, ErrorKind::InvalidRequest);
}

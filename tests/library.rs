//! The public surface, used as another crate uses it. What compiles here is promised for good.

use ladders::{Board, Die, Error, ErrorKind, Finish, Game, Route, Rules, Step, min_moves};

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

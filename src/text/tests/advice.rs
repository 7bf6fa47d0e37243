//! Advice that is followed must give the right board, so each piece is tested by following it.

use super::assert_each;
use crate::text::{Options, read};
use crate::{Board, Game, Hint, Rule, Rules};

const JUMPS: [(u64, u64); 3] = [(4, 14), (9, 21), (17, 7)];

fn game(squares: u64, rules: Rules) -> Game {
    Game::new(Board::new(squares, JUMPS).unwrap(), rules).unwrap()
}

/// Takes the first hint of each error, as a user who knows the board's size would.
fn follow(text: &str, squares: u64) -> Result<Game, String> {
    const MOST_STEPS: usize = 3;
    let mut options = Options::default();
    for step in 0..=MOST_STEPS {
        let error = match read(text, &options) {
            Ok(_) if step == 0 => return Err("it needs no advice".into()),
            Ok(entry) => return Ok(entry.game),
            Err(error) => error.message(),
        };
        match error.hints().next() {
            Some(Hint::Set { name: "squares", .. }) => options.squares = Some(squares),
            Some(Hint::Set { name: "format", value: Some(value) }) => {
                options.format = value.parse().ok()
            }
            Some(Hint::Set { name, value: Some(value) }) => {
                options.rules.push(Rule::parse(name, value).unwrap())
            }
            _ => return Err(error.to_string()),
        }
    }
    Err("the advice goes round in a circle".into())
}

#[test]
fn a_setting_that_is_advised_gives_the_right_game() {
    let plain = |squares| game(squares, Rules::default());
    let with_die = game(30, Rules::default().with_die("8".parse().unwrap()));
    let off_board = Board::starting_on(0, 30, [(17, 0)]).unwrap();
    let cases = [
        ("4 -> 14\n9 -> 21\n17 -> 7", &plain(30)),
        ("squares: 20\n4 -> 14\n9 -> 21\n17 -> 7", &plain(30)),
        ("squares: 30\nsize: 25\n4 -> 14\n9 -> 21\n17 -> 7", &plain(30)),
        ("jumps = {4: 14, 9: 21, 17: 7}\nfor at in range(1, 31): draw(at)", &plain(30)),
        ("squares = 30\nladders = [(4, 14), (9, 21), (17, 7)]", &plain(30)),
        ("squares = 30\nsnakes = [(4, 14), (9, 21), (17, 7)]\nroll(1, 6)", &plain(30)),
        ("size = 30\ndie = 8\njumps = {4: 14, 9: 21, 17: 7}", &with_die),
        ("squares: 30\n17 -> 0", &Game::new(off_board, Rules::default().with_start(0)).unwrap()),
        ("2 1\n4 14\n9 21\n17 7", &plain(100)),
        ("1\n2\n4 14\n9 21\n1\n17 7", &plain(100)),
        ("4 14 9 21 17 7", &plain(30)),
        (
            "[[-1,-1,-1,-1,-1,-1],[-1,-1,-1,-1,7,-1],[-1,-1,-1,21,-1,-1],[-1,-1,-1,14,-1,-1]]",
            &Game::new(Board::new(24, JUMPS).unwrap().with_columns(6).unwrap(), Rules::default())
                .unwrap(),
        ),
    ];
    assert_each(&cases, |(text, game)| {
        let outcome = follow(text, game.board().last());
        (outcome.as_ref() != Ok(game)).then(|| format!("{text}\n=> {outcome:?}"))
    });
}

#[test]
fn a_rewriting_that_is_advised_gives_the_right_game() {
    const ARROWS: &str = "4 -> 14\n9 -> 21\n17 -> 7";
    let cases = [
        ("ladders = {4: 14, 9: 21, 80: LAST}", "4 -> 14", ARROWS),
        ("4: +10\n9: +12\n17: -10", "4 -> 14", ARROWS),
        ("starts = [4, 9, 17]", "`ends`", "starts = [4, 9, 17]\nends = [14, 21, 7]"),
        (
            "starts = [4, 9, 17]\nends = [14, 21]",
            "each start an end",
            "starts = [4, 9, 17]\nends = [14, 21, 7]",
        ),
        ("A 4 14\nA 9 21\nB 7 17", "4 -> 14", ARROWS),
        ("L 4 14\nL 9 21\nC 7 17", "as 17 -> 7", "L 4 14\nL 9 21\nC 17 7"),
        ("14 <- 4\n21 <- 9\n7 <- 17", "4 -> 14", ARROWS),
        ("start,length\n4,10", "`from` and `to`", "from,to\n4,14\n9,21\n17,7"),
        ("Ladders: 4-14, 9-21\nSnakes: 7-17", "as 17 -> 7", "Ladders: 4-14, 9-21\nSnakes: 17 -> 7"),
        (
            "Ladders: 4-14\nSnakes: 9-21, 17-7",
            "with the ladders",
            "Ladders: 4-14, 9-21\nSnakes: 17-7",
        ),
        ("top,bottom\n14,4", "label", "ladders\ntop,bottom\n14,4\n21,9\nsnakes\ntop,bottom\n17,7"),
        ("{4: 14, 9: 21, 17: 7, 20: 0}", "leave this square out", "{4: 14, 9: 21, 17: 7}"),
        ("{4: 14, 5: 0, 6: 0, 9: 21, 17: 7}", "leave those squares out", "{4: 14, 9: 21, 17: 7}"),
    ];
    let options = Options { squares: Some(30), ..Options::default() };
    assert_each(&cases, |(text, advice, rewritten)| {
        let error = read(text, &options).unwrap_err().to_string();
        let after = read(rewritten, &options).map(|entry| entry.game);
        let is_right = after.as_ref().is_ok_and(|after| *after == game(30, Rules::default()));
        (!error.contains(advice) || !is_right).then(|| format!("{error}\n=> {after:?}"))
    });
}

#[test]
fn squares_that_count_from_0_are_right_with_1_added() {
    let options = Options { squares: Some(30), ..Options::default() };
    for jumps in [[(1, 14), (17, 7)], [(4, 14), (17, 1)]] {
        let spelled = |less: u64| format!("{:?}", jumps.map(|(from, to)| (from - less, to - less)));
        let error = read(&spelled(1), &options).unwrap_err().to_string();
        assert!(error.contains("add 1 to each"), "{error}");
        let game = read(&spelled(0), &options).unwrap().game;
        assert_eq!(game.board(), &Board::new(30, jumps).unwrap());
    }
}

#[test]
fn a_table_of_each_squares_end_is_advised_no_format() {
    let end = |square| JUMPS.iter().find(|jump| jump.0 == square).map_or(square, |jump| jump.1);
    let ends: Vec<u64> = (0..=30).map(end).collect();
    let marked: Vec<i64> =
        (1..=30).map(|at| if end(at) == at { -1 } else { end(at) as i64 - 1 }).collect();
    let zeros: Vec<u64> = (1..=30).map(|at| if end(at) == at { 0 } else { end(at) }).collect();
    let texts = [
        format!("board = {zeros:?}"),
        crate::printable::joined(&zeros, " "),
        format!("var board = {ends:?};"),
        format!("{ends:?}"),
        format!("{:?}", &ends[1..]),
        crate::printable::joined(&ends[1..], " "),
        format!("board = {:?}", ends[1..].chunks(6).collect::<Vec<_>>()),
        format!("board = {marked:?}"),
    ];
    assert_each(&texts.each_ref(), |text| {
        let error = read(text, &Options::default()).unwrap_err().message();
        error.hints().next().map(|_| format!("{text}\n=> {error}"))
    });
}

use super::{assert_each, read_with, unless_read_as, unless_refused};
use crate::text::Format::{
    self, Baekjoon, Gfg, Hackerrank, HackerrankMarkov, Json, Jumps, Lightoj, Spoj, Toml,
};
use crate::{Board, Rules};

fn board(squares: u64) -> Board {
    Board::new(squares, [(4, 14), (9, 21), (17, 7)]).unwrap()
}

/// It needs no size.
fn usual() -> Board {
    Board::new(100, [(4, 14), (9, 21), (97, 7)]).unwrap()
}

#[test]
fn jump_lists() {
    let lists = [
        "{4: 14, 9: 21, 97: 7}",
        r#"{"4": 14, "9": "21", "97": 7}"#,
        "{4 => 14, 9 => 21, 97 => 7,}",
        "{{4, 14}, {9, 21}, {97, 7}}",
        "[[4,14],[9,21],[97,7]]",
        "[\n [\n  4,\n  14\n ],\n [9, 21], [97, 7]]",
        "(4, 14), (9, 21), (97, 7)",
        "SNAKES = {97: 7}\nLADDERS = {\n  4: 14,  # 1 of 2\n  9: 21,\n}",
        "ladders: Dict[int, int] = {4: 14, 9: 21}\nchutes: Dict[int, int] = {97: 7}",
        "const snakesAndLadders = new Map([[4, 14], [9, 21], [97, 7]]);",
        "int ladders[2][2] = {{4, 14}, {9, 21}};\nint snakes[1][2] = {{97, 7}};",
        "ladders.put(4, 14);\nladders.put(9, 21);\nsnakes.put(97, 7);",
        "ladders[4] = 14\nladders[9] = 21\nsnakes[97] = 7",
        "ladders = { 4 = 14, 9 = 21 }\nsnakes = [[97, 7]]",
        r#"{"Ladders": [[4, 14], [9, 21]], "chutes": {"97": 7}}"#,
        r#"[{"from": 4, "to": 14, "type": "ladder"}, {"to": 21, "from": 9}, {"start": 97, "end": 7}]"#,
        r#"{"ladders": [{"top": 14, "bottom": 4}, {"bottom": 9, "top": 21}], "snakes": [{"head": 97, "tail": 7}]}"#,
        "ladders:\n  4: 14\n  9: 21\nsnakes:\n  97: 7",
        "ladders:\n  - [4, 14]\n  - [9, 21]\nsnakes:\n  - [97, 7]",
        "4 -> 14\n9->21\n97 → 7\n4 -> 14",
        "4-14, 9-21, 97-7",
        "4 to 14; 9 to 21; 97 to 7",
        "Ladders: 4→14 9→21\nChutes: 97→7",
        "Ladders: 4,14 9,21. Snakes: 97,7",
        "Snakes and Ladders, board 3\n\nLadders\n* 4 -> 14\n* 9 -> 21\n\nSnakes\n- 97 -> 7",
        "## Ladders\n4 -> 14\n9 -> 21\n## Snakes\n97 -> 7",
        "Ladders (2):\n4 -> 14\n9 -> 21\nSnakes (1):\n97 -> 7",
        "1. 4 -> 14\n2) 9 -> 21\nSnake 1: 97 -> 7",
        "A ladder from 4 to 14\nladder 9 21\nThe snake on square 97 goes down to 7.",
        "4 14\n9 21\n\n97 7",
        "1) 4 14\n2) 9 21\n3) 97 7",
        "## Ladders\n4 14\n9 21\n## Snakes\n| tail | head |\n|--|--|\n| 7 | 97 |",
        "moves.put(4, 14);\nmoves.put(9, 21);\nmoves.put(97, 7);",
        "4\t14\r\n9\t21\r\n97\t7",
        "Exported 2024-01-05,\n,\nFrom,To\n4,14,\n9,21,\n\"97\",\"7.0\",",
        "To;From\n14;4\n21;9\n7;97",
        "id,Start square,note,End square\n1,4,row 1,14\n2,9,,21\n3,97,long one,7",
        "from to\n4 14\n9 21\n97 7",
        "4,14,short\n9,21,long\n97,7,red",
        "type,from,to\nladder,4,14\nSNAKE,97,7\nladder,9,21",
        "start,end,kind\n4,14,ladder\n97,7,snake\n9,21,ladder",
        "| From | To |\n|---|---|\n| 4 | 14 |\n| 9 | 21 |\n| 97 | 7 |",
        "#,from,to\n1,4,14\n2,9,21\n3,97,7",
        "link,from,to\nhttps://a.test/b,4,14\n\"x, y\",9,21\n\"two\n30,40\",97,7",
        "Ladder foot;Ladder top;Snake head;Snake tail\n4;14;97;7\n9;21;;",
        "start: 4, end: 14\nstart: 9, end: 21\nstart: 97, end: 7",
        "Year 4, week 12\n# drawn in 2024\n4 -> 14\n9 -> 21\n97 -> 7",
        "Snakes and Ladders: 4-14, 9-21, 97-7",
        "It has 2 ladders: 4 to 14, 9 to 21.\nSnake 97 to 7",
        "const LADDERS: [(u8, u8); 2] = [(4, 14), (9, 21)];\nconst SNAKES: [[u8; 2]; 1] = [[97, 7]];",
        "std::array<Jump, 3> jumps = {{{4, 14}, {9, 21}, {97, 7}}};",
        "Dim jumps As New Dictionary From {{4, 14}, {9, 21}, {97, 7}}",
        "const ladders: Jump[] = [{bottom: 4, top: 14}, {bottom: 9, top: 21}];\nconst snakes: Jump[] = [{bottom: 7, top: 97}];",
        "ladders:\n  - {from: 4, to: 14}\n  - {from: 9, to: 21}\nsnakes:\n  - {from: 97, to: 7}",
        r##"{"name": "Set 2", "jumps": [{"id": "a1", "from": 4, "to": 14, "ink": "#0f0"}, {"from": 9, "to": 21}, {"from": 97, "to": 7}]}"##,
        "<?xml version=\"1.0\"?>\n<jump from=\"4\" to=\"14\"/>\n<jump from=\"9\" to=\"21\"/>\n<jump from=\"97\" to=\"7\"/>",
        r#"[{"from": 4, "to": 14, "says": "ladder 4 to 14"}, {"from": 9, "to": 21}, {"from": 97, "to": 7}]"#,
        "BOARD_SIZE = 10\nstart = 1\ndie = 6\njumps = {4: 14, 9: 21, 97: 7}",
        "Ladders: square 4 to square 14, square 9 to square 21. Snakes: square 97 to square 7",
        "type,from,to\nladder,4,14\nladder,9,21\nsnake,97,7\nTotal,30,42",
        "Here is my board:\n(4, 14)\n(9, 21)\n(97, 7)",
        "ladderPositions: (4, 14), (9, 21); snakePositions: (97, 7)",
        "square,destination\n4,14\n9,21\n97,7",
        "from,4,9,97\nto,14,21,7",
        "int ladderStarts[] = {4, 9}, ladderEnds[] = {14, 21};\nint heads[] = {97}, tails[] = {7};",
        "jumps <- data.frame(from = c(4, 9, 97), to = c(14, 21, 7))",
        "T = [4 9 97; 14 21 7];",
        "dict(zip([4, 9, 97], [14, 21, 7]))",
        "Map<Integer, Integer> jumps = Map.of(4, 14, 9, 21, 97, 7);",
        "{4: {'end': 14}, 9: {'to': 21, 'color': 3}, 97: {'end': 7}}",
        "[{id: 1, from: 4, to: 14, x: 5, y: 60}, {id: 2, from: 9, to: 21}, {from: 97, to: 7}]",
        "ladders:\n  - from: 4\n    to: 14\n  - to: 21\n    from: 9\nsnakes:\n  97:\n    end: 7",
        "<ladder from=\"4\" to=\"14\"/><ladder from=\"9\" to=\"21\"/>\n<snake from=\"97\" to=\"7\"/>",
        "There is a ladder from 4 to 14 and one from 9 to 21. The snake runs from 97 to 7!",
        "{\"squ\\u0061res\": 100, // all\n\"jumps\": [[4, 14], {\"id\": 2, \"start\": 9, \"end\": 21}, [97, 7],],}",
    ];
    assert_each(&lists, |text| unless_read_as(text, None, &[&usual()]));
    assert_each(&["4 14 9 21 97 7", "3\n4 14\n9 21\n97 7"], |text| {
        unless_read_as(text, Some(Jumps), &[&usual()])
    });
    let sized = [
        "5x6 board\n4 -> 14\n9 -> 21\n17 -> 7",
        "MAX_VAL = 30\njumps = {4: 14, 9: 21, 17: 7}",
        "```toml\nsquares = 30\njumps = [[4, 14], [9, 21], [17, 7]]\n```\n",
        "```json\n{\"squares\": 30, \"jumps\": [[4, 14], [9, 21], [17, 7]]}\n```",
        "squares = 30\njumps = {4: 14, 9: 21, 17: 7}",
        "30\n4 14\n9 21\n17 7",
        "END = 30\njumps = {4: 14, 9: 21, 17: 7}",
        "export const BOARD_SIZE = 30;\nexport const JUMPS = {4: 14, 9: 21, 17: 7};",
        "Size: 30\n4 -> 14\n9 -> 21\n17 -> 7",
    ];
    assert_each(&sized, |text| unless_read_as(text, None, &[&board(30)]));
    let two = Board::new(4, [(2, 4), (1, 3)]).unwrap();
    assert_eq!(unless_read_as("squares: 4\nladders = [[2, 4], [1, 3]]", None, &[&two]), None);
}

#[test]
fn a_call_that_is_named_for_the_end_takes_the_start() {
    assert_each(&["destination", "to", "target", "end"], |name| {
        let text = format!("{name}(4) = 14\n{name}(9) = 21\n{name}(97) = 7");
        let bare = text.replace('(', " ").replace(')', "");
        unless_read_as(&text, None, &[&usual()]).or(unless_refused(&bare, None, "both ends"))
    });
}

#[test]
fn a_side_agrees_with_its_square() {
    let text = "export const BOARD_SIZE = 8;\nexport const TOTAL_SQUARES = 64;\nsnakes = {61: 33};";
    assert_eq!(unless_read_as(text, None, &[&Board::new(64, [(61, 33)]).unwrap()]), None);
}

#[test]
fn a_size_that_is_given_settles_a_first_line() {
    let options = crate::text::Options { squares: Some(100), ..Default::default() };
    let read = |text| crate::text::read(text, &options).map(|entry| entry.game.board().jump(100));
    assert_eq!(read("100 80\n4 14\n9 31").unwrap(), Some(80));
    // These may still be a size with a count, or with a side.
    assert!(read("100 2\n4 14\n9 31").is_err() && read("100 10\n4 14\n9 31").is_err());
}

#[test]
fn assumptions_are_noted() {
    let notes = |text| {
        let entry = crate::text::read(text, &crate::text::Options::default()).unwrap();
        entry.notes.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    assert!(notes("Room 12\n4 -> 94")[0].contains("`Room 12` is taken for a title"));
    assert_eq!(
        notes("lad = {4: 14, 9: 31}\nsnk = {97: 7}")[0],
        "2 ladders from line 1, 1 snake from line 2"
    );
    assert!(notes("4 -> 94")[0].contains("100 squares"));
}

#[test]
fn a_pasted_ladder_on_square_1_starts_off_the_board() {
    let start = |text, rules: &[crate::Rule]| {
        let options = crate::text::Options { rules: rules.to_vec(), ..Default::default() };
        let entry = crate::text::read(text, &options).unwrap();
        (
            entry.game.rules().start(),
            entry.notes.iter().any(|note| note.to_string().contains("start")),
        )
    };
    assert_eq!(start("{1: 38, 97: 7}", &[]), (0, true));
    assert_eq!(start("{1: 38, 97: 7}", &[crate::Rule::Start(1)]), (1, false));
    assert_eq!(start("squares = 100\njumps = [[1, 38]]", &[]), (1, false));
    assert_eq!(start("[[-1,-1],[3,-1]]", &[]), (1, false));
}

#[test]
fn faults_in_lists() {
    let faults = [
        ("4 -> 14\n9 -> 21\n4 -> 20", "square 4 jumps to both 14 and 20; keep one\n --> in:3:1"),
        ("4 -> 140", "`squares`"),
        ("{0: 14}", "add 1"),
        ("snakes = {7: 17}", "the snake 7 -> 17 goes up"),
        ("Ladders\n14 4", "the ladder 14 -> 4 goes down"),
        ("from,to\nNaN,14\n9,21", "`14` is not part of a jump"),
        ("4 -> 14 -> 20", "not part of a jump"),
        ("{4: 14, 9: , 17: 7}", "`9` is not part of a jump"),
        ("{4: 14, 9: 2", "cut off"),
        ("4 -> 14.5", "`14.5` is not a square"),
        ("4 -> -14", "distance"),
        ("4 -> 99999999999999999999", "too large"),
        ("ladders = [4, 9, 14, 21]", "not part of a jump"),
        ("ladder_starts = [4, 9]\nladder_ends = [14]", "one list has 2 squares"),
        ("starts = [4, 9, 17]", "the other end was not found"),
        ("start,length\n4,10", "`start,length` does not name both ends"),
        ("ladder start,ladder end,snake head\n4,14,17", "does not name both ends"),
        ("ladder from,ladder to,snake at,snake drop\n4,14,17,7", "does not name both ends"),
        ("ladder1;ladder2;head;tail\n4;14;17;7", "does not name both ends"),
        ("ladders = [{start: 4, length: 10}]", "distance"),
        ("21 -> 0", "`start = 0`"),
        ("{\"ladders\": [[2, 99]]}\n{\"snakes\": [[22, 3]]}", "no `squares`"),
        ("Ladders: 4-14\nSnakes: 17-7\nLadders: 5-15\nSnakes: 18-8", "second board"),
        ("top,bottom\n14,4", "which way"),
        ("n = 10\njumps = {4: 14}", "`squares`"),
        ("## Snakes\n- 7 -> 17", "goes up"),
        ("[('S', 7, 17), ('L', 4, 14), ('S', 20, 98)]", "goes up"),
        ("type,start,end\nS,7,17\nL,4,14\nS,20,98", "goes up"),
        ("4: +10", "distance"),
        ("Ladder at 4 moves you forward 10\nSnake at 97 moves you back 20", "distance"),
        ("14 <- 4\n7 <- 97", "end before its start"),
        ("source(14) = 4\nsource(7) = 97", "not clear whether"),
        ("L 20 45\nL 20 46\nC 9 30\nC 12 98\nC 40 77", "the snake 9 -> 30 goes up"),
        ("squares: 100\nsize: 120\n4 -> 94", "second size"),
        ("Ladder at 4 goes up 10", "distance"),
        ("sqares = 30\nladders = { 4 = 14 }", "`squares`"),
        ("2 1\n4 14\n9 31", "a size or a count"),
        ("100 2\n4 94\n17 7", "a size or a count"),
        ("{3: 11, 8: 19, 17: 4, 26: 9}", "no jump goes past square 26"),
        ("ladders[4] = 28 // 2\nsnakes[97] = 7", "calculation"),
        (
            "snakes = {97: -13}\nladders = {3: 8}",
            "write the squares on which each jump starts and ends",
        ),
        ("{4: 94, 7: 0, 12: 0}", "leave those squares out"),
        ("snakes = {(9, 3): (5, 1), (98, 2): (4, 1)}", "not part of a jump"),
        ("snakes = {97: (4, 3), 54: (9, 2)}", "not part of a jump"),
        ("ladders[1] = 4\nladders[2] = 9\nladders[3] = 91", "only number the entries"),
        ("jumps = [4 94; 9 21]", "two rows"),
        (r#"{"board": [[-1,-1],[-1,3]], "die": 1}"#, "cannot carry rules"),
        ("jumps = {4: 14}\nchain = true", "cannot carry rules"),
    ];
    assert_each(&faults, |(text, fragment)| unless_refused(text, None, fragment));
}

const JUDGED: [(Format, &str, u64); 9] = [
    (HackerrankMarkov, "1\n0.5,0.1,0.1,0.1,0.2,0\n2,1\n4,14 9,21\n17,7\n", 100),
    (Hackerrank, "1\n2\n4 14\n9 21\n1\n17 7\n", 100),
    (Hackerrank, "1\r\n2,1\r\n4,14 9,21\r\n17,7\r\n", 100),
    (Hackerrank, "Sample Input 0\n\n1\n2\n4 14\n9 21\n1\n17 7\n\nSample Output 0\n\n3", 100),
    (Baekjoon, "2 1\n4 14\n9 21\n17 7", 100),
    (Lightoj, "1\n\n3\n17 7\n4 14\n9 21", 100),
    (Gfg, "3\n4 14 9 21 17 7", 30),
    (Gfg, "4 14 9 21 17 7", 30),
    (Spoj, "5 6 1 2\n17 7\n4 14\n9 21", 30),
];

#[test]
fn judges_when_named() {
    assert_each(&JUDGED, |(judge, text, squares)| {
        unless_read_as(text, Some(judge), &[&board(squares)])
    });
    let loose = [
        (Gfg, "1\n3\n4 14 9 21 17 7", 30),
        (Gfg, "N = 3\narr[] = {4, 14, 9, 21,\n 17, 7}\nOutput: 3", 30),
        (Baekjoon, "2 1 4 14 9 21 17 7", 100),
        (Baekjoon, "예제 입력 1\n2 1\n4 14\n9 21\n17 7\n예제 출력 1\n3", 100),
    ];
    assert_each(&loose, |(judge, text, squares)| {
        unless_read_as(text, Some(judge), &[&board(squares)])
    });
    let (setups, _) = read_with(b"5 6 0 0\n2 2 0 1\n2 3", Some(Spoj));
    assert_eq!(
        (setups.len(), &setups[1].rules),
        (2, &Rules::default().with_start(0).with_chain(true))
    );
}

#[test]
fn judges_when_not_named() {
    assert_each(&JUDGED, |(judge, text, _)| {
        unless_refused(text, None, &format!("`format = {judge}`"))
    });
    assert_eq!(unless_refused("1 1\n2 3\n4 1", None, "`format = baekjoon`"), None);
}

#[test]
fn advice_names_the_judges_that_can_read_the_text() {
    let advice = |text: &str| read_with(text.as_bytes(), None).1.unwrap();
    let two_cases = advice("2\n2\n3 22 26 9\n1\n5 29");
    assert!(two_cases.contains("`format = gfg`") && !two_cases.contains("`format = jumps`"));
    assert!(!advice("1\n2\n3 82\n96 9").contains("gfg"));
    assert!(!advice("xs = [3, 8, 15]").contains("comments"));
    assert!(advice("// 4 -> 14").contains("outside comments"));
}

#[test]
fn each_markov_case_has_its_die() {
    let text = b"2\n0.5,0.5,0,0,0,0\n1,1\n4,14\n17,7\n0,0,0,0,0.25,0.75\n1,0\n9,21\n";
    let (setups, error) = read_with(text, Some(HackerrankMarkov));
    let dice: Vec<_> = setups.iter().map(|setup| setup.rules.die.to_string()).collect();
    let expected = ["2", "5:1,6:3"].map(|die| die.parse::<crate::Die>().unwrap().to_string());
    assert_eq!((dice, error), (expected.to_vec(), None));
    assert!(setups[0].notes[0].to_string().contains("1,000 rolls"));
}

#[test]
fn the_newer_gfg_form_gives_the_side() {
    let text = "Input: n = 3, lad[] = [2, 8], sn[] = [7, 3]\nOutput: 2\n\
                Input: n = 4, lad[] = [2, 8, 5, 9], sn[] = []";
    let boards =
        [Board::new(9, [(2, 8), (7, 3)]), Board::new(16, [(2, 8), (5, 9)])].map(Result::unwrap);
    for format in [None, Some(Gfg)] {
        assert_eq!(unless_read_as(text, format, &[&boards[0], &boards[1]]), None);
    }
}

#[test]
fn long_lists_are_read_whole() {
    let jumps = || (1..9_000).map(|index| (2 * index, 2 * index + 1));
    let board = Board::new(20_000, jumps()).unwrap();
    let spelled = |pair: fn((u64, u64)) -> String| jumps().map(pair).collect::<String>();
    let pairs = spelled(|(from, to)| format!("[{from}, {to}],\n"));
    let texts = [
        format!("squares = 20000\nladders = [\n{pairs}]"),
        format!("squares = 20000;\nladders = [\n{pairs}];"),
        format!("squares: 20000\n{{{}}}", spelled(|(from, to)| format!("{from}: {to}, "))),
        format!(
            "squares = 20000\n{}",
            spelled(|(from, to)| format!("a ladder from {from} to {to}, "))
        ),
        format!("squares: 20000\n{}", spelled(|(from, to)| format!("{from} {to}\n"))),
    ];
    for text in texts {
        let fault = unless_read_as(&text, None, &[&board]);
        assert!(
            fault.is_none(),
            "{:.40} {:.400}",
            text,
            fault.unwrap().split("=> ").last().unwrap()
        );
    }
    let padded = format!("squares = 20000\nladders = [\n[00002, 3],\n{pairs}]");
    assert_eq!(unless_refused(&padded, Some(Toml), "not valid TOML"), None);
    let spoiled = format!("squares = 20000\nladders = [\n{pairs}[19999, 3]]");
    assert_eq!(unless_refused(&spoiled, Some(Toml), "goes down\n    --> in:9002:2"), None);
}

#[test]
fn counts_must_agree() {
    let faults = [
        (Baekjoon, "2 2\n4 14\n9 21\n17 7", "this count is 2, but its list has 1 jump"),
        (Baekjoon, "1 1\n4 14\n17 7\n30 3", "more numbers"),
        (Baekjoon, "1 2\n4 14\n9 21\n17 7", "goes up"),
        (Hackerrank, "1\n1\n4 14\n9 21\n1\n17 7", "the number of snakes"),
        (Hackerrank, "1\n3\n4 14\n9 21\n1\n17 7", "this count is 3"),
        (Lightoj, "2\n1\n4 14\n9 21\n1\n17 7", "more numbers"),
        (Lightoj, "1\n4000000000000\n4 14", "this count is 4000000000000"),
        (Gfg, "3\n4 14 9 21 17", "this count is 3"),
        (Spoj, "9999999999 9999999999 0 0", "limit"),
        (Spoj, "0 5 0 0", "at least 1"),
    ];
    assert_each(&faults, |(judge, text, fragment)| unless_refused(text, Some(judge), fragment));
}

#[test]
fn faults_in_board_files() {
    let faults = [
        (Toml, "squares = 30\nladers = { 2 = 9 }", "did you mean `ladders`"),
        (Toml, "squares = 30\n[rules]\nfinnish = 'any'", "did you mean `finish`"),
        (Toml, "squares = 30\ndie = 4", "belongs under `rules`"),
        (Toml, "version = 2\nsquares = 30\nportals = 1", "version 2"),
        (Toml, "squares = 30\n[rules]\ndie = '0,1'", "in:3:7"),
        (Toml, "squares = 30\nsnakes = [[2, 9]]", "goes up"),
        (Toml, "squares = 30\njumps = [[2, 9, 4]]", "a pair"),
        (Toml, "squares = 30\ncolumns = 0", "1 to 30 columns"),
        (Toml, "squares = 30\n[rules]\ndie = d4", "not valid TOML"),
        (Toml, "version = 1\njumps = []", "no `squares`"),
        (Json, r#"{"squares": 30, "jumps": {"2": 9, "2": 8}}"#, "both 8 and 9"),
        (Json, r#"{"squares": 30, "squares": 40}"#, "repeated"),
        (Json, r#"{"squares": 1000000000000000001}"#, "limit"),
        (Json, r#"{"squares": 30.5}"#, "whole number"),
        (Json, "{\"squares\": 30,\n \"jumps\": [[2, 9]],,}", "in:2:"),
        (Json, r#"{"squares": 30, "jumps": [[2, 9]"#, "cut off"),
        (Json, r#"{"squares": 30, "rules": {"start": 2}}"#, "off the board"),
    ];
    assert_each(&faults, |(form, text, fragment)| {
        unless_refused(text, Some(form), fragment).or(unless_refused(text, None, fragment))
    });
}

//! Boards in the midst of programs and prose: nothing is invented, and nothing is dropped.

use proptest::prelude::*;

use super::{assert_each, read_with, unless_read_as, unless_refused};
use crate::Board;
use crate::testing::{self, seeded};
use crate::text::{Options, read};

/// Lines that say nothing of any board.
const UNRELATED: &str = r#"print("Snakes and Ladders: roll 1-6")
"""A game for 2-4 players, with a ladder from 1 to 9."""
ladder_img = scale(img, (30, 90))
ladder_pixels = [(41, 61), (71, 91)]
snake_pos = (70, 50)
slider = Scale(60, 10)
drawSnake(80, 20);
SIZE = 600
WIDTH, HEIGHT = 80, 60
config = {"start": 1, "end": 100}
colors = [(255, 0, 0), (0, 255, 0)]
dirs = [(0, 1), (0, -1), (1, 0)]
deque<int> todo{{1}};
num_snakes = (5, 3)
max_jump = (1, 6)
Snakes and Ladders 1-100
assert snakes[17] == 7
createLadders(5, 100);
theme = {"font": {"size": 24}}
Number of snakes: 2
return snakes, 3
There is no longer a ladder from 28 to 84.
if player == 1: player = 2
<!-- 3 -> 33 -->
(* 3 -> 33 *)
vector<int> ladders_taken(50, 60);
for i in range(5, -1, -1):
if (row % 2 == 0) { x = (s - 1) / n; }
roll = random.randint(1, 6)
say(`Slide from ${at} to 5`);
// 3 -> 33
It's a game for 2 to 4 players, aged 5-99.
Each ladder is 5 to 20 squares long.
Move from 1 to 100 to win.
Players: 2-4
See https://example.org/3-33 (updated 2024-05-01).
"#;

const LISTS: [&str; 5] = [
    "ladders = {4: 14, 9: 21}\nsnakes = {17: 7}",
    "int ladders[2][2] = {{4, 14}, {9, 21}};\nsnakes.put(17, 7);",
    "Ladders:\n4 -> 14\n9 -> 21\nSnakes:\n17 -> 7",
    "from,to\n4,14\n9,21\n17,7",
    "[(4, 14), (9, 21), (17, 7)]",
];
const GRIDS: [&str; 3] = [
    "[[-1,4,-1],[-1,-1,-1],[-1,8,-1]]",
    "int board[3][3] = {\n {-1, 4, -1},\n {-1, -1, -1},\n {-1, 8, -1}\n};",
    "-1 4 -1\n-1 -1 -1\n-1 8 -1",
];

fn listed() -> Board {
    Board::new(100, [(4, 14), (9, 21), (17, 7)]).unwrap()
}

fn grid() -> Board {
    Board::new(9, [(2, 8), (8, 4)]).unwrap()
}

#[test]
fn unrelated_lines_do_not_stand_in_the_way() {
    let lines: Vec<&str> = UNRELATED.lines().filter(|line| *line != "SIZE = 600").collect();
    assert_each(&lines, |line| {
        unless_read_as(&format!("{line}\n{}\n{line}", LISTS[0]), None, &[&listed()])
            .or(unless_read_as(&format!("{line}\n{}\n{line}", GRIDS[0]), None, &[&grid()]))
    });
}

#[test]
fn what_a_program_leaves_unwritten_is_refused() {
    let faults = [
        ("SIZE = 600\nladders = {4: 14}", "`squares`"),
        ("snakes = {17: 7}\ndef climb_ladder(at):\n  if at == 4: return 14", "speaks of ladders"),
        ("snakes = {17: 7}\nladders = generate(5, 100)", "not written as a list"),
        ("ladders = {4: 14, 80: LAST}", "`80: LAST` is not part of a jump"),
        ("ladders = {4: 14, 9: 21}\ndel ladders[4]", "computed"),
        ("ladders = {4: 14, 9: 21}\nladders[4] += 1", "computed"),
        ("ladders = {4: 14, 9: 21}\nladders.clear()", "computed"),
        ("INSERT INTO jumps (dst, src) VALUES (14, 4), (7, 17);", "end before its start"),
        ("jumps = DataFrame([[14, 4], [7, 17]], columns=['to', 'from'])", "end before its start"),
        ("snakes = {17: 7}\nsnake_positions = [(90, 40), (80, 20)]", "not clear whether"),
        ("snakes[17] = 7\nsnakes[98] = snakes[97] = 2", "computed"),
        ("ladders.add(new Ladder(4, 14));\nladders.add(new Ladder(80, LAST));", "is a name"),
        ("snakes.put(17, 7);\nsnakes.put(size - 1, 7);", "is a name"),
        ("ladders[4] = 14\nladders[80] = LAST", "is a name"),
        ("switch (at) {\ncase 17: say(); return 7;\ncase 4: return 14;\n}", "this case"),
        ("switch (at) {\ncase 4: at = 14; break;\ncase 17: at -= 10;\n}", "this case"),
        ("switch (roll) {\ncase 2: x = 20; break;\ncase 3: x = 30;\n}", "no board"),
        ("ladders = np.array([[4, 14], [9, 21]]) - 1", "computed"),
        ("const int N = 101;\nint main() { snakes[99] = 7; }", "`squares`"),
        ("snakes = {17: 7}\nsize = 40\ndraw(size)", "`squares`"),
        ("snakes = {17 => 7}\nladders = Hash[4, 14]", "speaks of ladders"),
        ("Ladders\n4 14\nSnakes\n17 7\n\nScores\n30 20", "not clear whether"),
        ("snakes = {17: 7}\nups = {4: 14}", "not clear whether"),
        ("moves = [-1] * N\nmoves[2] = 21", "count from 0"),
        ("polygon(screen, [(10, 20), (40, 30)])", "not clear whether"),
        ("board = [[-1,-1],[-1,-1]]\n# a ladder\nboard[1][1] = 3", "computed"),
        ("board = np.array([[-1,-1],[-1,3]])[::-1]", "computed"),
        ("board = [[-1,-1],[-1,3]]\nboard.reverse()", "computed"),
        ("die = 2\nboard = [[-1,-1],[-1,3]]", "`die = d2`"),
    ];
    assert_each(&faults, |(text, fragment)| unless_refused(text, None, fragment));
}

#[test]
fn lists_in_several_parts_add_up() {
    let texts = [
        "ladders = [(4, 14)] + [(9, 21)]\nsnakes = [(17, 7)]",
        "ladders = {4: 14}\nsnakes = {17: 7}\nportals = {9: 21}",
        "switch (at) {\ncase 4: at = 14; break;\ncase 9: at = 21; break;\ncase 17: at = 7;\n}",
        "match at:\n  case 4: return 14\n  case 9: return 21\n  case 17: return 7",
        "ladders <- rbind(c(4, 14), c(9, 21))\nsnakes <- rbind(c(17, 7))",
        "ladders <- matrix(c(4,14,9,21), ncol=2, byrow=TRUE)\nsnakes <- matrix(c(17,7), ncol=2)",
        "jumps <- matrix(c(4, 9, 17, 14, 21, 7), ncol = 2)",
        "jumps <- matrix(c(4, 9, 17, 14, 21, 7), nrow = 2, byrow = T)",
        "jumps = containers.Map([4 17], [14 7]);\njumps.put(9, 21);",
        "board([4 9 17]) = [14 21 7];",
        "jumps =\n%{\n  4 => 14, 9 => 21, 17 => 7\n}",
        "final Map<int,int> snakes = const {17: 7};\nfinal ladders = <int, int>{4: 14, 9: 21};",
        r#"<board><ladder from="4" to="14"/><ladder from="9" to="21"/><snake from="17" to="7"/></board>"#,
        "board[c(4, 9)] <- c(14, 21)\nboard[17] <- 7",
        "1\n17 7\n2\n4 14\n9 21\n2\nAnn\nBo",
        "Board 1\n4 -> 14\n9 -> 21\n17 -> 7\nBoard 2",
        "board,from,to\nA,4,14\n,9,21\nA,17,7",
    ];
    assert_each(&texts, |text| unless_read_as(text, None, &[&listed()]));
}

#[test]
fn two_boards_are_not_merged() {
    let texts = [
        "Board 1\n4 -> 14\n\nBoard 2\n9 -> 21",
        "Level A\n4 -> 14\nLevel B\n9 -> 21",
        "board,from,to\nA,4,14\nB,9,21",
        r#"[{"board": 1, "from": 4, "to": 14}, {"board": 2, "from": 9, "to": 21}]"#,
    ];
    assert_each(&texts, |text| unless_refused(text, None, "second board"));
}

#[test]
fn a_program_may_spell_its_size_in_many_ways() {
    let board = Board::new(64, [(54, 7)]).unwrap();
    let sizes = [
        "ROWS, COLS = 8, 8",
        "rows = cols = 8",
        "BOARD_SIZE = 8 ** 2",
        "squares <- 8^2",
        "board_size = (8, 8)",
        r#"<board size="64">"#,
        "<size>64</size>",
    ];
    assert_each(&sizes, |size| {
        unless_read_as(&format!("{size}\nsnakes = {{54: 7}}"), None, &[&board])
    });
}

#[test]
fn a_size_counts_where_it_stands_beside_the_lists() {
    let board = Board::new(64, [(54, 7)]).unwrap();
    let texts =
        ["easy:\n  size: 64\n  snakes: {54: 7}", r#"{"easy": {"size": 64, "snakes": [[54, 7]]}}"#];
    assert_each(&texts, |text| unless_read_as(text, None, &[&board]));
}

#[test]
fn a_size_that_is_unsure_gets_a_note() {
    let sizes = [
        ("#define SIZE 64", true),
        ("Board(8, 8)", true),
        ("Game(players, size=64)", true),
        ("Board(10)", false),
        ("Game(2)", false),
    ];
    assert_each(&sizes, |(size, is_noted)| {
        let entry = read(&format!("{size}\nsnakes = {{54: 7}}"), &Options::default()).unwrap();
        let has_note = entry.notes.iter().any(|note| note.to_string().contains(size));
        (has_note != is_noted || entry.game.board().last() != 100).then(|| size.to_owned())
    });
}

#[test]
fn what_is_passed_over_gets_a_note() {
    let texts = [
        ("[window]\nsize = 64", "`size = 64`"),
        ("cell:\n  size: 64", "`size: 64`"),
        ("bounce_back = True", "`finish = bounce`"),
        ("if at == 28: at = 84", "`if at == 28: at = 84`"),
        ("if (at == 28) at = 84;", "`if (at == 28) at = 84`"),
    ];
    assert_each(&texts, |(more, words)| {
        let entry = read(&format!("{}\n{more}", LISTS[0]), &Options::default()).unwrap();
        let has_note = entry.notes.iter().any(|note| note.to_string().contains(words));
        (!has_note || entry.game.board() != &listed()).then(|| format!("{more}: {:?}", entry.notes))
    });
}

#[test]
fn no_jump_comes_from_a_block_comment() {
    let blocks =
        ["#if 0|#endif", "=begin|=end", "--[[|]]", "%{|%}", "{-|-}", "(*|*)", "<style>|</style>"];
    assert_each(&blocks, |block| {
        let comment = block.replace('|', "\nladders[28] = 84;\n");
        unless_read_as(&format!("{comment}\n{}\n{comment}", LISTS[0]), None, &[&listed()])
    });
}

#[test]
fn a_notebook_is_read_by_its_code() {
    let notebook = r#"{"cells": [
        {"cell_type": "markdown", "source": ["A ladder from 28 to 84."]},
        {"cell_type": "code", "outputs": [], "source": ["ladders = {4: 14,\n", " 9: 21}"]},
        {"cell_type": "code", "source": "snakes = {17: 7}"}], "nbformat": 4}"#;
    assert_eq!(unless_read_as(notebook, None, &[&listed()]), None);
    assert_eq!(unless_refused(&notebook[..100], None, "this notebook cannot be read"), None);
}

#[test]
fn a_setting_beats_the_text() {
    let options = Options {
        squares: Some(36),
        rules: vec![crate::Rule::parse("die", "2").unwrap(), crate::Rule::Start(0)],
        ..Options::default()
    };
    let entry = read("BOARD_SIZE = 6\ndie = 2\njumps = {4: 14, 21: 0}", &options).unwrap();
    let board = entry.game.board();
    assert_eq!((board.last(), board.jump(21), entry.notes), (36, Some(0), Vec::new()));
}

#[test]
fn other_tables_beside_a_grid() {
    let text = format!("q = {}\n\n7 8 9\n6 5 4\n1 2 3\n\nr = {0}", GRIDS[0]);
    assert_eq!(unless_read_as(&text, None, &[&grid(), &grid()]), None);
    assert_eq!(unless_read_as(",4,-1\n-1,-1,-1\n-1,8,-1", None, &[&grid()]), None);
}

#[test]
fn a_batch_stops_at_a_board_of_another_form() {
    let others = [
        r#"{"squares": 36, "ladders": [[2, 15]]}"#,
        r#"{"board": [[-1,-1],[-1,3]], "die": 2}"#,
        "2 -> 15",
        "other = {2: 15, 17: 13}",
    ];
    assert_each(&others, |other| {
        let (setups, error) = read_with(format!("{}\n{other}\n{0}", GRIDS[0]).as_bytes(), None);
        (setups.len() != 1 || error.is_none()).then(|| format!("{other}: {error:?}"))
    });
}

fn unrelated_lines() -> impl Strategy<Value = String> {
    let line = prop::sample::select(UNRELATED.lines().collect::<Vec<_>>());
    prop::collection::vec(line, 0..4).prop_map(|lines| lines.join("\n"))
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn unrelated_lines_never_change_a_board(
        before in unrelated_lines(),
        after in unrelated_lines(),
        paste in prop::sample::select([&LISTS[..], &GRIDS[..]].concat()),
    ) {
        let text = format!("{before}\n{paste}\n{after}");
        let expected = if LISTS.contains(&paste) { listed() } else { grid() };
        let (setups, error) = read_with(text.as_bytes(), None);
        prop_assert!(setups.len() == 1 || error.is_some(), "{}", text);
        prop_assert!(setups.iter().all(|setup| setup.board == expected), "{}", text);
    }

    #[test]
    fn a_damaged_batch_gives_no_answer_to_the_wrong_board(
        grids in prop::collection::vec(testing::grids(4), 3),
        label in prop::sample::select(vec!["", "Input: board = "]),
        [kept_start, kept_end] in [0.0..1.0, 0.0..1.0],
        keeps in prop::sample::select(vec![[true, false], [false, true], [true, true]]),
    ) {
        let lines: Vec<String> = grids.iter().map(|grid| format!("{grid:?}")).collect();
        let middle = &lines[1];
        let index = |share: f64| 1 + (share * (middle.len() - 1) as f64) as usize;
        let start = if keeps[0] { &middle[..index(kept_start)] } else { "" };
        let end = if keeps[1] { &middle[index(kept_end)..] } else { "" };
        let damaged = format!("{start}{end}");
        let text = format!("{label}{}\n{label}{damaged}\n{label}{}\n", lines[0], lines[2]);
        let (setups, error) = read_with(text.as_bytes(), None);
        // A splice may happen to be a board.
        prop_assert!(setups.len() == 3 || error.is_some(), "{}", text);
        for index in [0, 2].into_iter().filter(|&index| index < setups.len()) {
            prop_assert_eq!(&setups[index].board, &Board::from_grid(&grids[index]).unwrap(), "{}", text);
        }
        if setups.len() > 1 {
            let (alone, _) = read_with(damaged.as_bytes(), None);
            prop_assert_eq!(alone.first().map(|setup| &setup.board), Some(&setups[1].board), "{}", text);
        }
    }
}

//! Boards in the midst of programs and prose: what leaves a number over is proposed.

use proptest::prelude::*;

use super::{assert_each, read_with, unless_proposed, unless_read_as, unless_refused};
use crate::Board;
use crate::testing::{self, seeded};
use crate::text::{Format, Options, read};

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
assert snakes[97] == 7
createLadders(5, 100);
show("Winner", "Player %d wins" % turn)
# a snake leads from 'start' to 'end'
def ladder(x): pass
bool falls() { return to < from; }
uniform_int_distribution<int> die_{1, 6};
#define SNAKES 8
if at > 99: stop()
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
    "ladders = {4: 14, 9: 21}\nsnakes = {97: 7}",
    "int ladders[2][2] = {{4, 14}, {9, 21}};\nsnakes.put(97, 7);",
    "Ladders:\n4 -> 14\n9 -> 21\nSnakes:\n97 -> 7",
    "from,to\n4,14\n9,21\n97,7",
    "[(4, 14), (9, 21), (97, 7)]",
];
const GRIDS: [&str; 3] = [
    "[[-1,4,-1],[-1,-1,-1],[-1,8,-1]]",
    "int board[3][3] = {\n {-1, 4, -1},\n {-1, -1, -1},\n {-1, 8, -1}\n};",
    "-1 4 -1\n-1 -1 -1\n-1 8 -1",
];

fn listed() -> Board {
    Board::new(100, [(4, 14), (9, 21), (97, 7)]).unwrap()
}

fn grid() -> Board {
    Board::new(9, [(2, 8), (8, 4)]).unwrap()
}

/// Lines that may change the game, each with a number that no list accounts for.
pub(super) const WITH_A_NUMBER: &str = r#"for square in range(1, 121): draw(square)
cells = [0] * 145
int cells[145];
std::array<int, 121> cells;
game = new Board(12);
BOARD_SIZE = 12
SIZE = 600
GOAL = 0x78
while at < 99: play()
roll = randint(1, 8)
roll = rand() % 8
int snake = 0, ladder = 0;
row = at // 12
roll = "1d8"
dice = 2
faces: 8
x = 120 + col * 50
cell.className = 'border-red-200'
if (n % 9 === 0) at = n - 3;
step = far(at); at += step
at = at-fall
goal 120
2nd -> 99th
2to99
f2 -> f99
Players: 2-4
theme = {"font": {"size": 120}}
"#;

#[test]
fn a_number_that_is_left_over_makes_a_proposal() {
    let lines: Vec<&str> = WITH_A_NUMBER.lines().collect();
    for list in LISTS {
        assert_each(&lines, |line| {
            unless_proposed(&format!("{list}\n\n{line}"), &listed())
                .or(unless_proposed(&format!("{line}\n\n{list}"), &listed()))
        });
    }
}

#[test]
fn what_is_nearly_a_part_of_the_list_makes_a_proposal() {
    const ARROWS: &str = "4 -> 14\n9 -> 21\n97 -> 7\n";
    const CHAIN: &str = "if (p == 4) p = 14;\nif (p == 9) p = 21;\nif (p == 97) p = 7;\n";
    let cases = [
        (ARROWS, "50 ->"),
        (ARROWS, "' 50 -> 60"),
        (ARROWS, ";50=60"),
        (ARROWS, "Board 2"),
        (ARROWS, "There are 3 ladders."),
        (ARROWS, "Stdout\n50 -> 60"),
        ("Bonus 50 60\n", ARROWS),
        ("NaN,60\n", "4,14\n9,21\n97,7"),
        ("Shortcut from 50 to 60\n", ARROWS),
        (CHAIN, "if (26 == p) p = 32;"),
        (CHAIN, "REM if (p == 99) p = 2;"),
        (CHAIN, "if (p > 100) p = 100;"),
        (CHAIN, "if (p == 100) p = 1;"),
        (CHAIN, "if (p == 50) p -= 10;"),
        (CHAIN, "if (die == 6) turn = 1;"),
        (
            "if (s == 4) return 14;\nif (s == 9) return 21;\n",
            "if (s == 97) return 7;\nif (roll == 6) return 1;",
        ),
        ("Use a die with 8 faces\n", ARROWS),
        ("if (p == 0) p = 1;\n", CHAIN),
        (LISTS[0], "\nladders[80] = LAST"),
        (LISTS[1], "\nsnakes.put(size - 1, 7);"),
        (LISTS[0], "\nladders.add(new Ladder(80, LAST));"),
        (LISTS[0], "\ndef go(at, step):\n  return at + step"),
        (LISTS[0], "\ndel ladders[4]"),
        (LISTS[0], "\nladders.clear()"),
        (LISTS[0], "\nif p == 99: p = 2"),
        (LISTS[0], "\ndef draw():\n  ladder = Ladder(300, 200)"),
        ("snakes = {97: 7}\n", "ups = {4: 14, 9: 21}"),
        ("ladders = [(4, 14), (9, 21), (97, 7)]", ""),
        ("ladders = {4: 14, 97: 7}\n", "ladders[9] = 21"),
        (
            "[{from: 4, to: 14, cost: 30}, {from: 9, to: 21, cost: 12}, ",
            "{from: 97, to: 7, cost: 5}]",
        ),
    ];
    assert_each(&cases, |(start, end)| unless_proposed(&format!("{start}{end}"), &listed()));
    let snake = Board::new(100, [(97, 7)]).unwrap();
    assert_eq!(unless_proposed("snakes = {97: 7}\nladders = make_ladders()", &snake), None);
}

#[test]
fn a_range_in_a_title_is_no_jump() {
    for range in ["1-120", "1 to 30", "5-7", "(1-50)", "2023-24"] {
        assert_each(&LISTS, |list| {
            let text = format!("Snakes and Ladders {range}\n{list}");
            unless_read_as(&text, None, &[&listed()]).and(unless_proposed(&text, &listed()))
        });
    }
    let lists = [
        "Snakes and Ladders 4-14, 9-21, 97-7",
        "The jump 4 to 14\nThe jump 9 to 21\nThe jump 97 to 7",
    ];
    assert_each(&lists, |text| unless_read_as(text, None, &[&listed()]));
    assert_eq!(
        unless_proposed(&format!("Snakes and Ladders 1-120\n{}", LISTS[0]), &listed()),
        None
    );
    let aim = "squares: 50\nMove from 1 to 50.\n4 to 14\n47 to 7";
    assert!(read(aim, &Options::default()).unwrap_err().is_proposal());
}

#[test]
fn a_proposal_shows_the_size_the_lists_and_what_is_left_over() {
    let text = format!("{}\nsquares = 120\n{}", LISTS[0], "roll(1, 8)\n".repeat(6));
    let error = read(&text, &Options::default()).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(4), Some(6)));
    let shown = error.to_string();
    let parts =
        ["120 squares", "line 1: 4 -> 14, 9 -> 21", "line 2: 97 -> 7", "line 8: `roll(1, 8)`"];
    assert!(parts.iter().all(|part| shown.contains(part)) && !shown.contains("line 9"), "{shown}");
}

#[test]
fn a_proposal_outlasts_an_old_encoding_and_quotes_no_control_character() {
    let text = [LISTS[0].as_bytes(), b"\nroll('d\xe9\x1b[2J', 8)"].concat();
    let shown = read_with(&text, None).1.unwrap();
    assert!(shown.contains("97 -> 7") && !shown.contains('\x1b'), "{shown}");
}

#[test]
fn taking_a_program_changes_nothing_else() {
    let texts = [GRIDS[0], GRIDS[2], "squares = 9\njumps = [[2, 8], [8, 4]]\n[rules]"];
    assert_each(&texts, |text| unless_read_as(text, Some(Format::Program), &[&grid()]));
    assert_eq!(unless_refused("2 1\n4 14\n9 21\n17 7", Some(Format::Program), "baekjoon"), None);
}

#[test]
fn a_shape_may_be_nested_and_a_jump_may_be_added_later() {
    let board = crate::Board::new(144, [(4, 14), (80, 100), (98, 79)]).unwrap();
    let texts = [
        "board:\n  rows: 12\n  columns: 12\nladders:\n  4: 14\n  80: 100\nsnakes:\n  98: 79",
        r#"{"width": 12, "height": 12, "ladders": {"4": 14, "80": 100}, "snakes": {"98": 79}}"#,
        "snakes = {98: 79}\nladders = {4: 14}\nladders[80] = 100\nsquares = 144",
        "snakes = {98: 79}\nladders = {4: 14}\nladders.update({80: 100})\nsquares = 144",
    ];
    assert_each(&texts, |text| unless_read_as(text, None, &[&board]));
}

#[test]
fn unrelated_lines_do_not_stand_in_the_way() {
    let lines: Vec<&str> = UNRELATED.lines().collect();
    assert_each(&lines, |line| {
        unless_read_as(
            &format!("{line}\n{}\n{line}", LISTS[0]),
            Some(Format::Program),
            &[&listed()],
        )
        .or(unless_read_as(&format!("{line}\n{}\n{line}", GRIDS[0]), None, &[&grid()]))
    });
}

#[test]
fn a_list_that_is_not_plain_squares_is_refused_even_in_a_program() {
    let faults = [
        ("SIZE = 600\nladders = {4: 14}", "`squares`"),
        ("ladders = {4: 94, 80: LAST}", "`80` is not part of a jump"),
        ("snakes = {94: 4, LAST: 1}", "`1` is not part of a jump"),
        ("ladders = {4: 94, 9: 21}\nladders[4] += 1", "calculation"),
        ("snakes[97-1] = 7-1", "calculation"),
        ("ladders = np.array([[4, 94], [9, 21]]) - 1", "calculation"),
        ("moves = {4: 10, 9: 12, 97: -90}", "distance"),
        ("INSERT INTO jumps (dst, src) VALUES (14, 4), (7, 97);", "end before its start"),
        ("jumps = DataFrame([[14, 4], [7, 97]], columns=['to', 'from'])", "end before its start"),
        ("snakes = {97: 7}\nsnake_positions = [(90, 40), (80, 20)]", "second board"),
        ("#ifdef EASY\nsnakes[97] = 7;\n#else\nsnakes[98] = 2;\n#endif", "second board"),
        ("if easy:\n  snakes[97] = 7\nelse:\n  snakes[98] = 2", "second board"),
        ("board = [[-1,-1],[-1,-1]]\n# a ladder\nboard[1][1] = 3", "computed"),
        ("board = np.array([[-1,-1],[-1,3]])[::-1]", "computed"),
        ("board = [[-1,-1],[-1,3]]\nboard.reverse()", "computed"),
        ("die = 2\nboard = [[-1,-1],[-1,3]]", "`die = d2`"),
    ];
    assert_each(&faults, |(text, fragment)| {
        unless_refused(text, None, fragment).or(unless_refused(
            text,
            Some(Format::Program),
            fragment,
        ))
    });
}

#[test]
fn lists_in_several_parts_add_up() {
    let texts = [
        "ladders = [(4, 14)] + [(9, 21)]\nsnakes = [(97, 7)]",
        "switch (at) {\ncase 4: at = 14; break;\ncase 9: at = 21; break;\ncase 97: at = 7;\n}",
        "match at:\n  case 4: return 14\n  case 9: return 21\n  case 97: return 7",
        "ladders <- rbind(c(4, 14), c(9, 21))\nsnakes <- rbind(c(97, 7))",
        "board([4 9 97]) = [14 21 7];",
        "board([4 9]) = [14 21];\nboard([97 97]) = [7 7];",
        "jumps =\n%{\n  4 => 14, 9 => 21, 97 => 7\n}",
        "final Map<int,int> snakes = const {97: 7};\nfinal ladders = <int, int>{4: 14, 9: 21};",
        r#"<board><ladder from="4" to="14"/><ladder from="9" to="21"/><snake from="97" to="7"/></board>"#,
        "jumps[c(4, 9, 97)] <- c(14, 21, 7)",
        "lad = {4: 14, 9: 21}\nsnk = {97: 7}",
        "numberOfSnakes: 1\nladders:\n  4: 14\n  9: 21\nsnakes:\n  97: 7\nplayers: 2-4",
        "$ladders = [4 => [14, 'up'], 9 => [21, 'up']];\n$snakes = [97 => [7, 'snake']];",
        "#if 0\n#ifdef A\n#endif\nladders[5] = 50;\n#endif\nladders[4] = 14; ladders[9] = 21; snakes[97] = 7;",
        "class A {\n Die die{1, 6};\n Map snakes{{97, 7}};\n Map ladders{{4, 14}, {9, 21}};\n};",
        "game = Game(100, asList(Jump(4, 14), Jump(9, 21), Jump(97, 7)));",
        "<td>100</td><td>99</td>\n<script>\nladders = {4: 14, 9: 21}\nsnakes = {97: 7}\nplay()",
        "go();\nif (die == 6) turn = 1;\nif (p == 4) p = 14;\nif (p == 9) p = 21;\nif (p == 97) p = 7;\nif (p == 100) p = 0;",
        "if (p == 4) { x = 55; y = 80; p = 14; }\nif (p == 9) { x = 5; y = 45; p = 21; }\nif (p == 97) { x = 95; y = 60; p = 7; }",
        "1\n97 7\n2\n4 14\n9 21\n2\nAnn\nBo",
        "Board 1\n4 -> 14\n9 -> 21\n97 -> 7\nBoard 2",
        "board,from,to\nA,4,14\n,9,21\nA,97,7",
    ];
    assert_each(&texts, |text| unless_read_as(text, Some(Format::Program), &[&listed()]));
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
        "rows = 8\ncols = 8",
        "8 x 8",
        "#define BOARD_SIZE 64",
        "It has 64 squares.",
        r#"<board size="64">"#,
        "<size>64</size>",
    ];
    assert_each(&sizes, |size| {
        unless_read_as(&format!("{size}\nsnakes = {{54: 7}}"), None, &[&board])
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
        {"cell_type": "code", "source": "snakes = {97: 7}"}], "nbformat": 4}"#;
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
        "other = {2: 15, 97: 13}",
    ];
    assert_each(&others, |other| {
        let (setups, error) = read_with(format!("{}\n{other}\n{0}", GRIDS[0]).as_bytes(), None);
        (setups.len() != 1 || error.is_none()).then(|| format!("{other}: {error:?}"))
    });
}

pub(super) fn unrelated_lines() -> impl Strategy<Value = String> {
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
        let (setups, error) = read_with(text.as_bytes(), Some(Format::Program));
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

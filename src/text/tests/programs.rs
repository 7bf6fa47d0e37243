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

#[test]
fn what_the_rest_of_the_text_puts_in_doubt_is_refused() {
    const BOTH: &str = "ladders = {4: 14, 9: 31}\nsnakes = {98: 19, 17: 7}\n";
    const CHAIN: &str = "If p = 4 Then p = 14\nIf p = 98 Then p = 79\n";
    const CALLS: &str = "setLadder(4, 10); setLadder(9, 22); setSnake(98, 19); setSnake(17, 10);\n";
    let cases = [
        (BOTH, "if p in snakes: p -= snakes[p]", "a distance"),
        (BOTH, "p = p + self.ladders.get(p, 0)", "a distance"),
        (CALLS, "void setLadder(int start, int length) {}", "a distance"),
        ("Square 4: climb 10 squares\n", "Square 98: go back 19 squares", "a distance"),
        (BOTH, "if p == 99: p = 2", "whether these numbers are jumps"),
        (
            "if (p == 4) p = 14;\nif (p == 17) p = 7;\n",
            "if (p == 93 || p == 95) p = 75;",
            "both ends",
        ),
        (
            "if p == 4: p = 14\nif 9 == p: p = 31\n",
            "if p == 98: p = 7\nif p == 17: p = 5",
            "not clear",
        ),
        (
            BOTH,
            "tiles = new Tile[100]\nif at + roll <= 99: go()\nif at == 99: win(player + 1)",
            "add 1 to each",
        ),
        ("4 -> 14\n97 -> 7\n", "' 9 -> 31", "a comment"),
        ("100 8\n", "4 14\n97 7", "a size or a count"),
        (CHAIN, "' If p = 99 Then p = 2", "a comment"),
        (CHAIN, "REM If p = 99 Then p = 2", "a comment"),
        ("[ladders]\n4=14\n[snakes]\n98=79\n", ";99=2", "a comment"),
        (BOTH, "while at < 120: play()", "number of squares"),
        (BOTH, "#define SIZE 144\nplay();", "number of squares"),
        (BOTH, "game = new Board(12);", "number of squares"),
        (BOTH, "while at < 99: play()", "add 1 to each"),
        (BOTH, "def make(size=144): play()", "number of squares"),
        (BOTH, "static final int ROWS = 12, COLS = 12; play();", "number of squares"),
    ];
    assert_each(&cases, |(list, rest, fault)| {
        unless_refused(&format!("{list}{rest}"), None, fault)
    });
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
        ("size: 200\nladders = {4: 94}", "`squares`"),
        ("snakes = {97: 7}\ndef climb_ladder(at):\n  return far(at)", "speaks of ladders"),
        ("snakes = {97 => 7}\nladders = Hash[4, 14]", "speaks of ladders"),
        ("snakes = {97: 7}\nladders = generate(5, 100)", "not clear whether"),
        ("snakes = {97: 7}\nups = {4: 14}", "not clear whether"),
        ("ladders = {4: 94, 80: LAST}", "`80` is not part of a jump"),
        ("snakes = {94: 4, LAST: 1}", "`1` is not part of a jump"),
        ("ladders.add(new Ladder(4, 94));\nladders.add(new Ladder(80, LAST));", "`80`"),
        ("ladders = {4: 94}\nladders[80] = LAST", "`80`"),
        ("snakes[97] = 7\nsnakes[98] = snakes[96] = 2", "`98`"),
        ("ladders = {4: 94, 9: 21}\ndel ladders[4]", "computed"),
        ("ladders = {4: 94, 9: 21}\nladders.clear()", "computed"),
        ("ladders = {4: 94, 9: 21}\nladders[4] += 1", "calculation"),
        ("snakes.put(97, 7);\nsnakes.put(size - 1, 7);", "calculation"),
        ("snakes[97-1] = 7-1", "calculation"),
        ("ladders = np.array([[4, 94], [9, 21]]) - 1", "calculation"),
        ("switch (at) {\ncase 4: at = 14; break;\ncase 97: at -= 10;\n}", "calculation"),
        ("switch (at) {\ncase 4: return 94;\ncase 9: return FAR;\ncase 17: return 7;\n}", "`9`"),
        ("INSERT INTO jumps (dst, src) VALUES (14, 4), (7, 97);", "end before its start"),
        ("jumps = DataFrame([[14, 4], [7, 97]], columns=['to', 'from'])", "end before its start"),
        ("snakes = {97: 7}\nsnake_positions = [(90, 40), (80, 20)]", "second board"),
        ("#ifdef EASY\nsnakes[97] = 7;\n#else\nsnakes[98] = 2;\n#endif", "second board"),
        ("if easy:\n  snakes[97] = 7\nelse:\n  snakes[98] = 2", "second board"),
        ("moves = [-1] * N\nmoves[2] = 91", "count from 0"),
        ("polygon(screen, [(10, 20), (40, 30), (95, 60)])", "not clear whether"),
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
fn what_is_passed_over_gets_a_note() {
    let texts = [
        ("size = 1200", "`size = 1200`"),
        ("if at == 28: return 84", "`if at == 28: return 84`"),
        ("if (at == 28) score = 84;", "`if (at == 28) score = 84;`"),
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

use proptest::prelude::*;

use super::read_with;
use crate::Board;
use crate::printable::joined;
use crate::testing::{self, THREE_THREADS, check_paths, paths_of, seeded};
use crate::text::write::{BoardFile, Syntax};
use crate::text::{Options, Reader};

/// Spellings for the tuned scanner, and ones that only the tokens can read.
const SPELLINGS: [[&str; 4]; 11] = [
    ["[[", ",", "],[", "]]\n"],
    ["[[", ", ", "], [", "]]\r\n"],
    ["b = {{", ",", "},\n {", "}};\n"],
    ["{ // top\n { ", ", ", " }, // [1 2\n { ", " } // 3 4\n}\n"],
    ["[\r\n[  ", ", ", " ], # row\r\n# -1, 2\r\n[ ", "],\r\n]\r\n"],
    ["[[", ",", "], // [7,7],[8,8]]\n[", "]]\n"],
    ["[[ ", " , ", " ],[ ", " ]]"],
    ["vec![vec![", ", ", "], // 1 2\n vec![", "]]\n"],
    ["", ",", "\n", "\n\n"],
    ["", "\t", "\r\n", "\r\n\r\n"],
    ["Title\n", " | ", "\n", "\n"],
];
/// How many of those, from the first, the scanner reads whole, and how many have brackets.
const SCANNED: usize = 5;
const BRACKETED: usize = 8;

fn spell(grid: &[Vec<i32>], [open, comma, between, close]: [&str; 4]) -> String {
    format!("{open}{}{close}", joined(grid.iter().map(|row| joined(row, comma)), between))
}

/// The boards of a text as `solve` gets them, the batch path included, and the first error.
fn read_in_bulk(text: &str) -> (String, Option<String>) {
    read_counting(text, &mut 0)
}

/// `scanned` counts the boards that the batch path answers.
fn read_counting(text: &str, scanned: &mut usize) -> (String, Option<String>) {
    let mut out = Vec::new();
    let mut reader = Reader::new("in", text.as_bytes(), &Options::default())
        .unwrap()
        .with_workers(THREE_THREADS);
    let describe = |board: &Board, out: &mut Vec<u8>| out.extend(description(board).bytes());
    loop {
        let answerer = || {
            |dense: &crate::board::Dense, out: &mut Vec<u8>| {
                describe(&Board::from_dense(dense.clone()), out);
                true
            }
        };
        reader.answer_batch(answerer, |answers| {
            out.extend(answers);
            *scanned += answers.iter().filter(|&&byte| byte == b'\n').count();
            true
        });
        match reader.next_setup() {
            Ok(Some(setup)) => describe(&setup.board, &mut out),
            end => {
                return (String::from_utf8(out).unwrap(), end.err().map(|error| error.to_string()));
            }
        }
    }
}

/// Checks the boards of a batch, and that the batch path read most of them.
#[track_caller]
fn assert_scanned(batch: &str, expected: &str) {
    let mut scanned = 0;
    let (boards, error) = read_counting(batch, &mut scanned);
    assert!(boards == expected && error.is_none(), "{error:?} in {}", &batch[..200]);
    assert!(scanned * 10 > expected.lines().count() * 8, "only {scanned} of {}", &batch[..200]);
}

fn description(board: &Board) -> String {
    format!("{} {:?}\n", board.last(), board.jumps().collect::<Vec<_>>())
}

fn large_grid(side: usize) -> Vec<Vec<i32>> {
    let cell = |index: usize| {
        if index * index % 11 < 3 { (index * 7919 % (side * side)) as i32 + 1 } else { -1 }
    };
    (0..side).map(|row| (0..side).map(|column| cell(row * side + column)).collect()).collect()
}

#[test]
fn large_grids_in_every_spelling() {
    let grid = large_grid(601);
    let expected = description(&Board::from_grid(&grid).unwrap());
    for (index, spelling) in SPELLINGS.into_iter().enumerate() {
        let text = spell(&grid, spelling).repeat(2);
        let paths =
            paths_of(|| assert!(read_in_bulk(&text) == (expected.repeat(2), None), "{spelling:?}"));
        assert!(index >= SCANNED || paths.contains("rows in bulk"), "{spelling:?}");
    }
}

#[test]
fn labels_between_grids_do_not_change_the_batch_path() {
    const COUNT: usize = 3_000;
    let grid = large_grid(8);
    let board = description(&Board::from_grid(&grid).unwrap());
    let cells = spell(&grid, SPELLINGS[1]);
    let cells = cells.trim_end();
    let labelled =
        |index| format!("# case {index}\nInput: board = {cells}\nOutput: {}\n", index % 9 - 1);
    let batch: String = (0..COUNT as i64).map(labelled).collect();
    assert_scanned(&batch, &board.repeat(COUNT));
    let records = joined((0..COUNT).map(|id| format!(r#"{{"id":{id},"board":{cells}}}"#)), ",");
    assert_scanned(&format!("[{records}]"), &board.repeat(COUNT));
    for late in [format!("board = {cells}[::-1]\n"), format!("board = {cells}\nboard[0][1] = 2\n")]
    {
        let (boards, error) = read_in_bulk(&format!("{batch}{late}{batch}"));
        assert!(boards == board.repeat(COUNT) && error.unwrap().contains("computed"), "{late}");
    }
}

#[test]
fn the_batch_path_takes_padded_and_commented_rows() {
    const COUNT: usize = 3_000;
    let grid = large_grid(8);
    let board = description(&Board::from_grid(&grid).unwrap());
    for spelling in &SPELLINGS[..SCANNED] {
        assert_scanned(&spell(&grid, *spelling).repeat(COUNT), &board.repeat(COUNT));
    }
}

#[test]
fn a_fault_deep_in_a_large_grid_is_placed() {
    let mut grid = large_grid(601);
    grid[500][300] = 999_999;
    for spelling in SPELLINGS {
        let text = spell(&grid, spelling);
        let before = &text[..text.find("999999").unwrap()];
        let column = before.len() - before.rfind('\n').map_or(0, |at| at + 1);
        let place = format!("in:{}:{}\n", before.matches('\n').count() + 1, column + 1);
        let error = read_in_bulk(&text).1.unwrap();
        assert!(error.contains(&place) && error.contains("^^^^^^") && error.len() < 400, "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn bare_rows_are_scanned_as_they_are_read(
        grids in prop::collection::vec(testing::grids(25), 30),
        [cell_gap, row_end] in prop::sample::select(vec![[" ", "\n"], [" ", " \n"], [",", "\r\n"], ["\t", "\n"]]),
        has_sides: bool,
    ) {
        let spelled = |grid: &Vec<Vec<i32>>| {
            let side = if has_sides { grid.len().to_string() } else { String::new() };
            let rows = spell(grid, ["", cell_gap, row_end, row_end]);
            (format!("{side}{row_end}{rows}"), description(&Board::from_grid(grid).unwrap()))
        };
        let marked = grids.iter().filter(|grid| grid.len() > 1 && grid[0].contains(&-1));
        let (text, expected): (String, String) = marked.cycle().take(2_000).map(spelled).unzip();
        assert_scanned(&text, &expected);
        let (boards, error) = read_in_bulk(&format!("{text}{row_end}3\n-1 -1\n-1 3\n{text}"));
        prop_assert!(boards == expected && error.unwrap().contains("gives the size 3"));
    }

    #[test]
    fn long_batches_keep_their_order(
        grids in prop::collection::vec((testing::grids(25), 0..40usize), 30),
        bad_at in 1_000..6_000usize,
    ) {
        let spelled = |(index, (grid, odd)): (usize, &(Vec<Vec<i32>>, usize))| {
            let spelling = SPELLINGS[if index / 1_000 == 2 && *odd < BRACKETED { *odd } else { index / 1_000 % 2 }];
            (spell(grid, spelling), description(&Board::from_grid(grid).unwrap()))
        };
        // `b = {{1}};` is no grid.
        let grids = grids.iter().filter(|(grid, _)| *grid != [[1]]);
        let (text, expected): (String, String) = grids.cycle().take(bad_at).enumerate().map(spelled).unzip();
        let mut scanned = 0;
        let (boards, error) = read_counting(&format!("[[-1,-1],[-1,3]]\n{text}\n[[-1,-1],[-1,5]]\n{text}"), &mut scanned);
        prop_assert!(scanned > 0);
        prop_assert!(boards == "4 [(2, 3)]\n".to_owned() + &expected);
        let place = format!("in:{}:14", text.matches('\n').count() + 3);
        prop_assert!(error.unwrap().contains(&place));
    }
}

#[test]
fn every_spelling_gives_the_same_board() {
    let grids = testing::grids(30).prop_filter("one cell is no grid", |grid| grid.len() > 1);
    check_paths(&["scanned row"], 400, grids, |grid| {
        let expected = (description(&Board::from_grid(grid).unwrap()), None);
        for spelling in SPELLINGS {
            assert_eq!(read_in_bulk(&spell(grid, spelling)), expected, "{spelling:?}");
        }
    });
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_cut_off_grid_is_never_a_board(grid in testing::grids(8), kept in 0.0..1.0) {
        let text = spell(&grid, SPELLINGS[0]);
        let (setups, error) = read_with(&text.as_bytes()[..(kept * (text.len() - 1) as f64) as usize], None);
        prop_assert!(setups.is_empty() && error.is_some());
    }

    #[test]
    fn what_is_written_reads_back(game in testing::games(200), name in prop::option::of("\\PC{0,9}|(?s).{0,9}|\\[\\[-1, 0, 0\\]\\] ladders: 4 -> 9")) {
        for syntax in [Syntax::Toml, Syntax::Json] {
            let text = BoardFile::new(&game, name.as_deref(), syntax).unwrap().to_string();
            let (setups, error) = read_with(text.as_bytes(), None);
            prop_assert_eq!(error, None);
            prop_assert_eq!((&setups[0].name, &setups[0].board, &setups[0].rules), (&name, game.board(), game.rules()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn any_text_gives_a_board_or_a_printable_error(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('~').collect::<Vec<_>>()), 0..24),
    ) {
        crate::text::fuzz::fuzz_readers(pieces.concat().as_bytes());
    }
}

const PIECES: &str = "[~[[~]~]]~],[~{~}~(~)~-1~-1,~-1,-1~0~1~2~3~4 ~14~99999999999999999999~2.5~1e~,~,~;~|~\t~ ~\n~\n~\r~\
    -~->~:~=~\"~#~//~/*~*/~*~\\~é~−~\u{1b}~\0~squares~\"squares\":~ladders~snakes~rules~from~to~top~n~Output~\
    '~- from: ~from,to\n~lad[]=~.put(~6x6~<-~%~ladder ~0.5,";

use proptest::prelude::*;

use super::read_with;
use crate::Board;
use crate::printable::joined;
use crate::testing::{self, THREE_THREADS, seeded};
use crate::text::grid::tidy::{Boards, OVERHANG};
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
    for spelling in SPELLINGS {
        assert!(
            read_in_bulk(&spell(&grid, spelling).repeat(2)) == (expected.repeat(2), None),
            "{spelling:?}"
        );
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
    assert!(read_in_bulk(&batch) == (board.repeat(COUNT), None));
    let records = joined((0..COUNT).map(|id| format!(r#"{{"id":{id},"board":{cells}}}"#)), ",");
    assert!(read_in_bulk(&format!("[{records}]")) == (board.repeat(COUNT), None));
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
        let batch = spell(&grid, *spelling).repeat(COUNT);
        let mut text = batch.clone().into_bytes();
        text.resize(text.len() + OVERHANG, 0);
        let start = batch.find(['[', '{']).unwrap();
        assert!(Boards::new().next(&text, start).is_some(), "{spelling:?}");
        assert!(read_in_bulk(&batch) == (board.repeat(COUNT), None), "{spelling:?}");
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
    fn long_batches_keep_their_order(
        grids in prop::collection::vec((testing::grids(25), 0..40usize), 30),
        bad_at in 0..6_000usize,
    ) {
        let spelled = |(index, (grid, odd)): (usize, &(Vec<Vec<i32>>, usize))| {
            let spelling = SPELLINGS[if index / 1_000 == 2 && *odd < BRACKETED { *odd } else { odd % 2 }];
            (spell(grid, spelling), description(&Board::from_grid(grid).unwrap()))
        };
        let (text, expected): (String, String) = grids.iter().cycle().take(bad_at).enumerate().map(spelled).unzip();
        let (boards, error) = read_in_bulk(&format!("[[-1,-1],[-1,3]]\n{text}\n[[-1,-1],[-1,5]]\n{text}"));
        prop_assert!(boards == "4 [(2, 3)]\n".to_owned() + &expected);
        let place = format!("in:{}:14", text.matches('\n').count() + 3);
        prop_assert!(error.unwrap().contains(&place));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_spelling_gives_the_same_board(grid in testing::grids(30)) {
        prop_assume!(grid.len() > 1);
        let expected = (description(&Board::from_grid(&grid).unwrap()), None);
        for spelling in SPELLINGS {
            prop_assert_eq!(&read_in_bulk(&spell(&grid, spelling)), &expected, "{:?}", spelling);
        }
    }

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

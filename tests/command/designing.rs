//! `design`, and printing what it makes.

use crate::{Folder, run};

fn figure(board: &str, flags: &str, pointer: &str) -> f64 {
    let odds = run(&format!("analyze --json{flags}"), board).json();
    odds.pointer(pointer).and_then(|figure| figure.as_f64()).unwrap()
}

#[test]
fn the_note_gives_the_figures_that_analyze_finds() {
    for (flags, table, mean) in
        [("", "", "/mean"), (" --players 3", "/table", "/table/mean_rounds")]
    {
        let done = run(&format!("design --mean 11 --squares 40 --third undo --seed 5{flags}"), "");
        assert!(done.out.contains("third = \"undo\""), "{done:?}");
        let mean = figure(&done.out, flags, mean);
        assert!((mean - 11.).abs() <= 0.01 && done.err.contains(&format!("mean {mean:.4} ")));
        let [median, ninetieth] =
            [50, 90].map(|share| figure(&done.out, flags, &format!("{table}/percentiles/{share}")));
        assert!(done.err.ends_with(&format!("median {median}, 90th percentile {ninetieth}\n")));
    }
}

#[test]
fn the_noted_seed_gives_the_board_again() {
    let first = run("design --mean 12 --squares 30 --json", "");
    let seed = first.err.split_once("--seed ").unwrap().1.split(' ').next().unwrap();
    assert_eq!(
        run(&format!("design --mean 12 --squares 30 --json --seed {seed}"), "").out,
        first.out
    );
}

#[test]
fn counts_default_by_whether_a_board_is_given() {
    let counts = |line: &str| {
        let board = run(&format!("design --json --seed 1 {line}"), "").json();
        ["ladders", "snakes"].map(|kind| board[kind].as_array().unwrap().len())
    };
    assert_eq!(counts("--mean 14 --squares 36"), [4, 3]);
    assert_eq!(counts("--mean 14 --squares 36 --ladders 2"), [2, 3]);
    assert_eq!(counts("classic --mean least"), [10, 10]);
    assert_eq!(counts("classic --mean 45 --snakes 2"), [9, 12]);
}

#[test]
fn a_given_snake_may_end_off_the_board() {
    let done = run("design - --squares 30 --start 0 --mean 15 --jumps 3", "2->17, 21->0");
    assert!(done.out.contains("[21, 0]"), "{done:?}");
    assert_eq!(run("show --squares 30 --start 0 -o board.svg", "2->17, 21->0").status, 0);
}

#[test]
fn a_faulty_request_names_its_fault() {
    for (flags, words) in [
        ("--mean nan", "--mean is a number above 0"),
        ("--mean -3", "--mean is a number above 0"),
        ("--mean soon", "least or most"),
        ("--mean 30 --tolerance 0", "--tolerance is at least 1e-13"),
        ("--mean 30 --players 0", "--players is from 1 to 1000"),
        ("--mean 30 --jumps 50", "room on this board for 49 more jumps, not 50"),
        ("--mean 30 --ladders 100 --snakes 0 --loose", "room on this board for 99 more jumps"),
        ("--mean 30 --ladders 18446744073709551615", "room on this board"),
        ("--mean 30 --columns 100", "different rows"),
        ("--mean 30 --jumps 0", "no jumps to add"),
        ("--mean 30 --jumps 4 --snakes 2", "give either --jumps, or"),
        ("--mean 30 --squares 2501", "limit of 2500"),
        ("--mean least --squares 2000 --jumps 1 --players 2", "--jumps 2 searches instead"),
    ] {
        run(&format!("design {flags}"), "").assert_fails(2, words);
    }
}

#[test]
fn a_target_that_is_missed_gives_the_nearest_and_advice_that_works() {
    run("design classic --mean 2", "").assert_fails(3, "Try a higher --mean");
    run("design classic --mean 0.5", "").assert_fails(3, "Try a --mean above 1");
    let missed = run("design classic --mean 38 --tolerance 1e-9", "");
    missed.assert_fails(3, "the nearest has 3");
    let advice = missed.err.split_once("Try ").unwrap().1.split(',').next().unwrap();
    assert_eq!(run(&format!("design classic --mean 38 {advice}"), "").status, 0);
}

#[test]
fn a_picture_takes_the_size_of_its_paper_and_marks_both_ends() {
    for (flags, size) in [
        ("--squares 30 --paper a4", r#"width="210mm" height="297mm""#),
        ("--squares 30 --columns 10 --paper A4", r#"width="297mm" height="210mm""#),
        ("--squares 100 --start 0 --paper letter", r#"width="215.9mm" height="279.4mm""#),
    ] {
        let folder = Folder::new();
        folder.run(&format!("show -o board.svg {flags}"), "2 -> 17");
        let svg = folder.read("board.svg");
        assert!([size, ">START<", ">FINISH<"].iter().all(|part| svg.contains(part)), "{flags}");
    }
    run("show classic --paper a4", "").assert_fails(2, "--output");
}

#[test]
fn a_sheet_is_headed_by_its_boards_name_or_else_its_files_stem() {
    let folder = Folder::new();
    for (keys, heading) in [("", ">bedtime<"), ("name = \"No. 5\"", ">No. 5<")] {
        folder.write("bedtime.toml", &format!("squares = 30\nladders = [[2, 17]]\n{keys}\n"));
        assert_eq!(folder.run("show bedtime.toml --paper a4 -o sheet.svg", "").status, 0);
        assert!(folder.read("sheet.svg").contains(heading), "{heading}");
    }
}

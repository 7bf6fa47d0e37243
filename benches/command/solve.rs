//! `ladders solve`, beside C++ and at scale.

use std::fmt::Display;
use std::path::Path;

use crate::common::{Ends, Grid, Random, below_the_top, geometric_mean, race, workloads};
use crate::{LADDERS, Part, list, output, save, with_memory};

pub(crate) const PARTS: &[Part] = &[("solve", solve), ("paste", paste), ("scale", scale)];

fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| serde_json::to_string(grid).expect("a grid is JSON") + "\n").collect()
}

fn answers(grids: &[Grid]) -> String {
    let answer = |grid: &Grid| {
        ladders::min_moves(grid).expect("the grid is valid").map_or(-1, |moves| moves as i64)
    };
    grids.iter().map(|grid| format!("{}\n", answer(grid))).collect()
}

fn solve(folder: &Path) {
    beside_cpp(folder, workloads().into_iter().map(|(name, grids)| (name, lines(&grids))));
}

/// Boards as people lay them out.
fn paste(folder: &Path) {
    let mut random = Random::seeded();
    let small = lines(&random.small_grids(50_000));
    let large = lines(&[random.grid(2_000, 100, Ends::Anywhere)]);
    let in_rows = |text: &str| text.replace(',', ", ").replace("], [", "],\n  [");
    let pastes = [
        ("labelled, one a line", small.replace("[[", "Input: board = [[")),
        ("a row a line, with comments", in_rows(&small).replace("[[", "\n# a board\nboard = [[")),
        ("side 2,000, a row a line", in_rows(&large).replace("[[", "board = [[")),
    ];
    beside_cpp(folder, pastes);
}

fn beside_cpp(folder: &Path, texts: impl IntoIterator<Item = (impl Display, String)>) {
    let peer = folder.join("peer");
    output("g++", &["-O2", "benches/peers/solve.cpp", "-o"], &peer);
    let mut ratios = Vec::new();
    for (name, text) in texts {
        let file = save(folder, "grids", &text);
        let [ours, theirs] =
            race(9, [&|| output(LADDERS, &["solve"], &file), &|| output(&peer, &[], &file)]);
        assert!(ours.1 == theirs.1, "{name}: the answers differ");
        ratios.push(theirs.0 / ours.0);
        println!("{name:32} {:6.1} ms {:5.1}x the C++", ours.0 * 1e3, theirs.0 / ours.0);
    }
    println!("geometric mean {:.1}x", geometric_mean(&ratios));
}

fn scale(folder: &Path) {
    let mut random = Random::seeded();
    let grids = random.small_grids(100_000);
    let (tidy, expected) = (lines(&grids), answers(&grids));
    let untidy = tidy.replace("[[", "Input: board = [[ ").replace("],[", "], // row\n[");
    // The tuned scanner takes no batch without brackets, so this one times the tolerant reader.
    let bare = tidy.replace("],[", "\n").replace("[[", "").replace("]]", "\n");
    for (name, text) in [("tidy", tidy), ("untidy", untidy), ("bare", bare)] {
        let files =
            [1, 10].map(|copies| save(folder, &format!("batch{copies}"), &text.repeat(copies)));
        let [once, tenfold] = files.each_ref().map(|file| move || with_memory(&["solve"], file));
        let [once, tenfold] = race(2, [&once, &tenfold]);
        assert!(once.1.0 == expected && tenfold.1.0 == expected.repeat(10));
        println!(
            "a million {name} boards: {:.2} s, {:.1}x a tenth of them, {:.0} MB",
            tenfold.0,
            tenfold.0 / once.0,
            tenfold.1.1
        );
    }
    for per_thousand in [100, 1000] {
        let grids = [random.grid(10_000, per_thousand, Ends::Anywhere)];
        let file = save(folder, "grid", &lines(&grids));
        let [(seconds, (answer, megabytes))] = race(1, [&|| with_memory(&["solve"], &file)]);
        assert_eq!(answer, answers(&grids));
        println!("side 10,000, {}% jumps: {seconds:.2} s, {megabytes:.0} MB", per_thousand / 10);
    }
    let files = [(7, 100_000), (18, 100_000), (18, 1_000_000)].map(|(power, count)| {
        let last = 10u64.pow(power);
        list(folder, last, &random.jumps(last, count, below_the_top(last)))
    });
    let [small, huge, crowded] =
        files.each_ref().map(|file| move || output(LADDERS, &["solve", "--route"], file));
    let [small, huge, crowded] = race(3, [&small, &huge, &crowded]);
    assert!([&small, &huge, &crowded].iter().all(|result| result.1.contains("roll")));
    println!(
        "10^18 squares over 10^7: {:.1}x; ten times the jumps: {:.1}x",
        huge.0 / small.0,
        crowded.0 / huge.0
    );
}

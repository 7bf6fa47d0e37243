//! The whole process, beside its peers. Name the parts to run: solve, scale, analyze, check.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{Ends, Grid, Random, below_the_top, geometric_mean, race, workloads};
use serde_json::{Value, json};

const LADDERS: &str = env!("CARGO_BIN_EXE_ladders");

fn output(program: impl AsRef<Path>, arguments: &[&str], file: &Path) -> String {
    let output = Command::new(program.as_ref())
        .args(arguments)
        .arg(file)
        .output()
        .expect("the program runs");
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into()
}

/// The command's output and its peak megabytes, by GNU time.
fn with_memory(arguments: &[&str], file: &Path) -> (String, f64) {
    let log = file.with_extension("peak");
    let timed = [&["-f", "%M", "-o", log.to_str().expect("the path is UTF-8"), LADDERS], arguments]
        .concat();
    let printed = output("time", &timed, file);
    let kilobytes: f64 = fs::read_to_string(log)
        .expect("time wrote its log")
        .trim()
        .parse()
        .expect("it is a number");
    (printed, kilobytes / 1024.)
}

fn save(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::write(folder.join(name), text).expect("the file is written");
    folder.join(name)
}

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
    let peer = folder.join("peer");
    output("g++", &["-O2", "benches/peers/solve.cpp", "-o"], &peer);
    let mut ratios = Vec::new();
    for (name, grids) in workloads() {
        let file = save(folder, "grids", &lines(&grids));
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
    for (name, text) in [("tidy", tidy), ("untidy", untidy)] {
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

fn list(folder: &Path, last: u64, jumps: &[(u64, u64)]) -> PathBuf {
    let board = json!({ "squares": last, "jumps": jumps });
    save(folder, &format!("list-{last}-{}", jumps.len()), &board.to_string())
}

fn analyze(folder: &Path) {
    let mut random = Random::seeded();
    let mean = |printed: &str| {
        serde_json::from_str::<Value>(printed).expect("it is JSON")["mean"]
            .as_f64()
            .expect("the mean is finite")
    };
    for (last, count) in
        [(100_000, 1_000), (1_000_000, 1_000), (100_000, 10_000), (1_000_000, 10_000)]
    {
        let file = list(folder, last, &random.jumps(last, count, last - 1));
        let [(seconds, (printed, megabytes))] =
            race(3, [&|| with_memory(&["analyze", "--json"], &file)]);
        print!("{last} squares, {count} jumps: {seconds:.2} s, {megabytes:.0} MB");
        // The peer takes many minutes on the largest.
        if last * count as u64 <= 1_000_000_000 {
            let peer = output("python3", &["benches/peers/mean.py"], &file);
            let figures: Vec<f64> = peer
                .split_whitespace()
                .map(|figure| figure.parse().expect("it is a number"))
                .collect();
            assert!((figures[0] / mean(&printed) - 1.).abs() < 1e-6, "the means differ");
            print!(", {:.1}x scipy", figures[1] / seconds);
        }
        println!();
    }
}

fn check(_: &Path) {
    for name in ["right.py", "wrong.py", "right.js", "right.java", "right.rs", "right.cpp"] {
        let [(seconds, printed)] =
            race(3, [&|| output(LADDERS, &["check"], &Path::new("tests/solutions").join(name))]);
        assert_eq!(printed.starts_with("Accepted"), name.starts_with("right"));
        println!("{name}: {seconds:.1} s");
    }
}

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder is made");
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts =
        [("solve", solve as fn(&Path)), ("scale", scale), ("analyze", analyze), ("check", check)];
    for (name, part) in
        parts.into_iter().filter(|part| named.is_empty() || named.iter().any(|name| name == part.0))
    {
        println!("== {name}");
        part(folder.path());
    }
}

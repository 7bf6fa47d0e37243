//! A solution's own run, and the roll at which it leaves the rules.

use serde_json::{Value, json};

use super::SOLUTIONS;
use crate::{Folder, finish};

const LEAVING: &str = include_str!("../../solutions/searches/jumps_on_leaving.py");
const BAEKJOON: &str =
    "ends = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
moves, queue = {1: 0}, [1]
for square in queue:
    for landed in range(square + 1, min(square + 6, 100) + 1):
        rest = ends.get(landed, landed)
        if rest not in moves:
            moves[rest] = moves[square] + 1
            queue.append(rest)
print(moves[100])
";

fn right(extension: &str) -> &'static str {
    SOLUTIONS.iter().find(|(own, _)| *own == extension).unwrap().1
}

/// The report on `source` with one change, and the line of that change.
fn changed(source: &str, extension: &str, [old, new]: [&str; 2], flags: &[&str]) -> (Value, usize) {
    let line = source[..source.find(old).unwrap()].matches('\n').count() + 1;
    let (folder, name) = (Folder::new(), format!("a.{extension}"));
    folder.write(&name, &source.replacen(old, new, 1));
    (finish(folder.command(&["check", &name, "--json"]).args(flags), "").json(), line)
}

#[track_caller]
fn assert_shows((report, line): &(Value, usize), fault: Value) {
    let run = &report["run"];
    assert_eq!(run["fault"], fault, "{report}");
    let shown = run["shown"].as_array().unwrap();
    assert!(shown.len() <= 16 && shown.iter().any(|event| event["line"] == *line), "{run}");
}

#[test]
#[ignore = "needs Python, g++, Java, Node.js and tsc"]
fn a_snake_that_is_not_taken_is_an_illegal_move_in_every_language() {
    for (extension, change) in [
        ("py", ["cells[landed] == -1", "cells[landed] < landed"]),
        ("cpp", ["cell == -1", "cell < landed"]),
        ("java", ["cell == -1", "cell < landed"]),
        ("js", ["cells[landed] === -1", "cells[landed] < landed"]),
        ("ts", ["cells[landed] === -1", "cells[landed] < landed"]),
    ] {
        let outcome = changed(right(extension), extension, change, &[]);
        assert_shows(&outcome, json!("illegal"));
        let rows: Vec<Vec<i32>> = serde_json::from_value(outcome.0["board"].clone()).unwrap();
        let square = outcome.0["run"]["square"].as_u64().unwrap();
        let board = ladders::Board::from_grid(&rows).unwrap();
        assert!(board.jump(square).is_some_and(|end| end < square), "{}", outcome.0);
    }
}

#[test]
#[ignore = "needs python3"]
fn each_kind_of_fault_shows_its_line() {
    for (change, fault) in [
        (["square + 6", "square + 5"], json!("missing")),
        (["square + 6", "square + 1"], json!("missing")),
        (["square + 6", "square + 7"], json!("illegal")),
        (["return moves", "return moves + 1"], json!("answer")),
        (["return -1", "return 0"], json!("answer")),
        (["last) + 1)", "last + 1) + 1)"], Value::Null),
    ] {
        assert_shows(&changed(right("py"), "py", change, &[]), fault);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_search_that_rolls_on_from_the_end_of_a_jump_is_recognised() {
    let walking = right("py").replace("for landed in range(square + 1, min(square + 6, last) + 1):", "for _ in range(6):\n                landed = square + 1\n                if landed > last: break");
    assert_shows(
        &changed(&walking, "py", ["rest = landed", "rest = square = landed"], &[]),
        json!("illegal"),
    );
}

#[test]
#[ignore = "needs python3"]
fn a_table_that_is_built_first_is_followed_back() {
    let change = ["if index % 2 else row", "if index % 2 == 0 else row"];
    let (report, line) = changed(right("py"), "py", change, &[]);
    let shown = report["run"]["shown"].as_array().unwrap();
    assert!(shown.iter().any(|event| event["line"] == line && event["is_earlier"] == true));
}

#[test]
#[ignore = "needs python3"]
fn to_jump_on_leaving_the_queue_is_no_fault() {
    assert_shows(&changed(LEAVING, "py", ["return -1", "return 0"], &[]), json!("answer"));
}

#[test]
#[ignore = "needs python3"]
fn a_whole_program_is_recorded() {
    let change = ["ends.get(landed, landed)", "max(landed, ends.get(landed, 0))"];
    assert_shows(&changed(BAEKJOON, "py", change, &["--format", "baekjoon"]), json!("illegal"));
}

#[test]
#[ignore = "needs python3"]
fn a_run_that_ends_otherwise_when_it_is_recorded_is_not_shown() {
    let change = ["return moves", "return moves + len(globals())"];
    let (report, _) = changed(right("py"), "py", change, &[]);
    assert_eq!(report["verdict"], "wrong_answer");
    assert_eq!(report["run"], Value::Null);
}

#[test]
#[ignore = "needs python3"]
fn the_trace_is_the_whole_run() {
    let (report, line) = changed(right("py"), "py", ["return -1", "return 0"], &["--trace"]);
    let trace = report["run"]["trace"].as_array().unwrap();
    assert!(trace.len() > 16);
    assert_eq!(trace.last().unwrap()["line"], line);
}

//! Mistakes in real code, each with the name that it must get, and reports that a beginner can use.

use super::{PYTHON, assert_verdicts};
use crate::{Done, Folder};

const REST: &str = "rest = landed if cells[landed] == -1 else cells[landed]";
const ROLLS: &str = "            for landed in range(square + 1, min(square + 6, last) + 1):\n";
const MARK: &str = "                    seen.add(rest)\n";

fn check(name: &str, source: &str, flags: &str) -> Done {
    let folder = Folder::new();
    folder.write(name, source);
    folder.run(format!("check {name} {flags}").trim_end(), "")
}

#[test]
#[ignore = "needs python3"]
fn wrong_answers_are_named() {
    let greedy = "            for landed in sorted(range(square + 1, min(square + 6, last) + 1), \
                  key=lambda s: s if cells[s] == -1 else cells[s])[-1:]:\n";
    let second_jump = format!(
        "            if cells[square] != -1 and cells[square] not in seen:\n                \
         seen.add(cells[square]); queue.append((cells[square], moves + 1))\n{ROLLS}"
    );
    let by_landing = format!(
        "if landed == last: return moves + 1\n                {REST}\n                if rest == last: continue"
    );
    let counted = "taken = -1\n        while queue:\n            square, _ = queue.popleft()\n            moves = taken = taken + 1";
    let changes = [
        ("popleft", "pop", "stack-not-queue"),
        (
            "while queue:\n            square, moves = queue.popleft()",
            counted,
            "counts-squares-taken",
        ),
        ("min(square + 6, last) + 1", "min(square + 7, last)", "stops-short"),
        ("if index % 2 else", "if index % 2 == 0 else", "mirrored"),
        ("cells[landed] == -1", "cells[landed] < landed", "ignores-snakes"),
        (ROLLS, greedy, "greedy"),
        (ROLLS, &second_jump, "second-jump-next-move"),
        (REST, &by_landing, "goal-tested-before-jump"),
        ("seen = {1}", "seen = {1}\n        if board[0][0] != -1: return -1", "wrong-last-cell"),
        ("seen.add(rest)", "seen.add(landed)", "mixed-visited"),
        ("        return -1\n", "", "never-unreachable"),
    ];
    let verdicts = changes.map(|(_, _, name)| format!("wrong_answer {name}"));
    let cases =
        changes.iter().zip(&verdicts).map(|(&(old, new, _), verdict)| (old, new, &**verdict, ""));
    assert_verdicts(PYTHON, "py", &cases.collect::<Vec<_>>());
}

#[test]
#[ignore = "needs python3"]
fn time_limits_are_named() {
    let unmarked = PYTHON.replace(MARK, "");
    let marked_late = unmarked.replace(ROLLS, &format!("            seen.add(square)\n{ROLLS}"));
    for (source, name) in [(unmarked, "no-visited"), (marked_late, "marked-on-dequeue")] {
        let report = check("a.py", &source, "--time-limit 0.5 --json").json();
        assert!(report["mistake"] == name && report["score"] == 6, "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_near_fit_is_only_probable_and_no_fit_still_gets_its_step() {
    let near = PYTHON
        .replace("+ 6", "+ 5")
        .replace("seen = {1}", "seen = {1}\n        if len(board) == 17: return 0");
    let report = check("a.py", &near, "--json").json();
    assert!(report["mistake"].is_null() && report["likely"] == "wrong-die", "{report}");
    let odd = check("a.py", &PYTHON.replace("return moves", "return moves * 2"), "--json").json();
    assert!(odd["step"] == "rolls" && odd["mistake"].is_null() && odd["likely"].is_null(), "{odd}");
}

#[test]
#[ignore = "needs python3"]
fn each_given_board_is_reported() {
    let empty = "--board [[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]";
    let flags = format!("{empty} --board [[-1,-1],[-1,-1]] {empty}");
    let source = PYTHON.replace("return moves", "return 1");
    let given = &check("a.py", &source, &format!("{flags} --json")).json()["given"];
    let failed = serde_json::json!({"expected": 2, "got": 1, "passed": false});
    assert_eq!(
        *given,
        serde_json::json!([failed, {"expected": 1, "got": 1, "passed": true}, failed])
    );
}

/// The message holds the cause, and the line holds `site`.
fn assert_crash(name: &str, source: &str, cause: &str, site: &str) {
    let report = check(name, source, "--json").json();
    let line = source.lines().position(|line| line.contains(site)).unwrap() + 1;
    assert!(
        report["message"].as_str().unwrap().contains(cause) && report["line"] == line,
        "{report}"
    );
}

#[test]
#[ignore = "needs every language but Kotlin"]
fn what_is_printed_is_never_taken_for_the_error() {
    const NOISE: &str = r#""MemoryError: Queue empty? index 7 out of bounds for length 7, at a.py:1 a.js:1 a.rs:1""#;
    for (name, source) in [
        ("a.py", "def snakesAndLadders(board):\n print(@, end='')\n return 1 // (len(board) - 2)"),
        ("a.rb", "def snakes_and_ladders(board)\n print @\n 1 / (board.size - 2)\nend"),
        (
            "a.java",
            "class Solution { int snakesAndLadders(int[][] b) {\n System.err.print(@);\n return 1 / (b.length - 2); } }",
        ),
        (
            "a.cs",
            "class Solution { int SnakesAndLadders(int[][] b) {\n Console.Write(@);\n return 1 / (b.Length - 2); } }",
        ),
        (
            "a.c",
            "int snakesAndLadders(int** b, int n, int* w) {\n puts(@);\n return 7 / (n - 2); }",
        ),
        (
            "a.go",
            "func snakesAndLadders(b [][]int) int {\n fmt.Print(@)\n return 1 / (len(b) - 2) }",
        ),
        (
            "a.rs",
            "fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 {\n eprintln!(@);\n 1 / (b.len() as i32 - 2) }",
        ),
    ] {
        assert_crash(name, &source.replace('@', NOISE), "it divided by zero", "- 2)");
    }
    let script =
        format!("function snakesAndLadders(board) {{\n console.log({NOISE});\n return lost; }}");
    assert_crash("a.js", &script, "a name that is not defined", "lost");
}

#[test]
#[ignore = "needs python3"]
fn a_crash_in_python_has_its_cause_and_line() {
    assert_crash(
        "a.py",
        &PYTHON.replace("min(square + 6, last)", "square + 6"),
        "index 5 of 5",
        REST,
    );
    let fraction = "def snakesAndLadders(board):\n    return board[len(board) / 2][0]\n";
    assert_crash("a.py", fraction, "a float where an integer is needed", "/ 2");
    let endless = "def snakesAndLadders(board):\n    return snakesAndLadders(board) + 1\n";
    assert_crash("a.py", endless, "the recursion never ends", "+ 1");
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn a_crash_in_compiled_code_has_its_cause_and_line() {
    let cpp =
        |body: &str| format!("int snakesAndLadders(vector<vector<int>>& board) {{\n  {body}\n}}\n");
    assert_crash("a.cpp", &cpp("return board[2][0];"), "index 2 of 2", "board[2]");
    let endless = cpp("return snakesAndLadders(board) % 7 + board[0][0];");
    assert_crash("a.cpp", &endless, "the recursion never ends", "% 7");
    let silent = include_str!("../../solutions/right.cpp").replace("return -1;", "");
    assert_eq!(check("a.cpp", &silent, "--json").json()["mistake"], "never-unreachable");
    let java = "class Solution {\n  int snakesAndLadders(int[][] board) {\n    return board[2][0];\n  }\n}\n";
    assert_crash("a.java", java, "index 2 of 2", "board[2]");
}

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
fn time_limits_are_named_and_show_no_route() {
    let unmarked = PYTHON.replace(MARK, "");
    let marked_late = unmarked.replace(ROLLS, &format!("            seen.add(square)\n{ROLLS}"));
    for (source, name) in [(unmarked, "no-visited"), (marked_late, "marked-on-dequeue")] {
        let report = check("a.py", &source, "--time-limit 0.5").out;
        assert!(report.contains(&format!("It behaves like `{name}`")), "{report}");
        assert!(!report.contains("A shortest route"), "{report}");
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
    assert!(check("a.py", &near, "").out.contains("probably `wrong-die`"));
    let odd = check("a.py", &PYTHON.replace("return moves", "return moves * 2"), "").out;
    assert!(odd.contains("already goes wrong") && odd.contains("--fix"), "{odd}");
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
    assert!(check("a.py", &source, &flags).out.contains("Your board 2 passed: expected 1, got 1."));
}

/// The report leads with these words and the line that holds `site`, and shows no stack trace.
fn assert_crash(name: &str, source: &str, cause: &str, site: &str) {
    let report = check(name, source, "").out;
    let opening =
        report.split("\n\n").next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let line = source.lines().position(|line| line.contains(site)).unwrap() + 1;
    assert!(opening.contains(cause) && opening.contains(&format!("line {line}: ")), "{report}");
    assert!(!report.contains("Its output") && !report.contains("std::"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_crash_in_python_leads_with_its_cause_and_line() {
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
fn a_crash_in_compiled_code_leads_with_its_cause_and_line() {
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

//! The lesson, and the step at which real code first goes wrong.

use serde_json::{Value, json};

use super::{PYTHON, SOLUTIONS};
use crate::run;

fn report_on(python: &str) -> Value {
    run("check - --language python --json", python).json()
}

#[test]
#[ignore = "needs every language"]
fn each_model_solution_is_accepted() {
    for (language, _) in SOLUTIONS {
        let code = run(&format!("learn --code --language {language}"), "").out;
        let done = run(&format!("check - --language {language}"), &code);
        assert_eq!(done.status, 0, "{done:?}");
    }
}

#[test]
fn the_lesson_is_worked_on_the_board_that_is_given() {
    let lesson = run("learn [[-1,-1,-1],[-1,-1,-1],[-1,8,-1]] --language java", "").out;
    for words in ["8 (by the ladder on 2)", "`board[1][2]`", "public int snakesAndLadders"] {
        assert!(lesson.replace('\n', " ").contains(words), "{words}: {lesson}");
    }
    assert!(run("learn [[1,1,-1],[1,1,1],[-1,1,1]]", "").out.contains("There is no way"));
    run("learn classic", "").assert_fails(2, "standard rules");
    run("learn {2:9} --squares 30", "").assert_fails(2, "square board");
}

#[test]
#[ignore = "needs python3"]
fn the_first_of_two_mistakes_is_named() {
    let late_goal = ("rest not in seen:", "rest not in seen and (rest != last or landed == last):");
    let no_way = ("return -1", "return 0");
    for (first, second, step, mistake) in [
        (("+ 6", "+ 5"), no_way, "rolls", "wrong-die"),
        (("row[::-1] if index % 2 else row", "row"), late_goal, "cells", "no-zigzag"),
        (("popleft", "pop"), no_way, "ladders", "stack-not-queue"),
        (("cells[landed] == -1", "cells[landed] < landed"), no_way, "snakes", "ignores-snakes"),
    ] {
        let source = PYTHON.replace(first.0, first.1).replace(second.0, second.1);
        let report = report_on(&source);
        assert_eq!([&report["step"], &report["mistake"]], [step, mistake], "{source}");
    }
    let two = PYTHON.replace("return moves", "return moves + 1").replace("popleft", "pop");
    let report = report_on(&two);
    assert_eq!((&report["mistake"], &report["score"]), (&json!("answer-off-by-one"), &json!(0)));
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_numbering_is_traced() {
    let cells = &report_on(&PYTHON.replace("row[::-1] if index % 2 else row", "row"))["cells"];
    assert_eq!(cells["side"], 5);
    assert_eq!(cells["misplaced"][0], json!({"square": 6, "row": 3, "column": 4, "taken_for": 10}));
}

#[test]
#[ignore = "needs python3, node, tsc, g++ and a JDK"]
fn a_time_limit_gives_the_line_of_its_loop() {
    for language in ["python", "javascript", "typescript", "cpp", "java"] {
        let right = run(&format!("learn --code --language {language}"), "").out;
        let jump = right.lines().position(|line| line.contains("jump = cell")).unwrap();
        let mut lines: Vec<&str> = right.lines().collect();
        let endless = match language {
            "python" => "                while jump != -1: jump = cell(landed)",
            _ => "while (jump != -1) { for (; jump == -2;) {} }",
        };
        lines.insert(jump + 1, endless);
        let line = format!("check - --language {language} --json --time-limit 0.5");
        let report = run(&line, &lines.join("\n")).json();
        assert_eq!(
            (&report["line"], &report["step"]),
            (&(jump + 2).into(), &"ladders".into()),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs python3 and g++"]
fn so_does_that_of_a_whole_program_whose_other_loops_are_long() {
    let python = "input()\nfor _ in range(100_001): pass\nwhile True:\n    for _ in range(6): pass";
    let cpp = "#include <cstdio>\nint main() { int n = 0; do n++; while (n < 3); scanf(\"%d\", &n);
        for (volatile int i = 0;; i = 0) {}\n}";
    for (language, program) in [("python", python), ("cpp", cpp)] {
        let flags = "--format baekjoon --json --time-limit 0.5";
        let report = run(&format!("check - --language {language} {flags}"), program).json();
        assert_eq!(report["line"], 3, "{report}");
    }
}

#[test]
#[ignore = "needs python3, node, g++ and a JDK"]
fn a_level_that_grows_is_blamed_on_the_loop_that_makes_it_grow() {
    let python = "def grow(level):\n    return_ = []\n    for each in level: return_ += [1, 1]\n    return return_
def snakesAndLadders(board):\n    level = [1]\n    while True: level = grow(level)";
    let body = "int grow(int level) { int ahead = 0;\nwhile (level-- > 0) ahead += 2;\nreturn ahead % 999983; }\n\n\n\
        int snakesAndLadders(int[][] board) { int level = 1;\nwhile (level != 0) level = grow(level);\nreturn 0; }";
    let script =
        body.replace("int grow(int", "function grow(").replace("int snakes", "function snakes");
    for (language, source) in [
        ("python", python.into()),
        ("java", body.into()),
        ("cpp", body.replace("int[][]", "vector<vector<int>>&")),
        ("javascript", script.replace("int[][]", "").replace("int ", "let ")),
    ] {
        let report =
            run(&format!("check - --language {language} --json --time-limit 0.3"), &source).json();
        assert_eq!(report["line"], 7, "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn one_edit_that_mends_it_is_one_slip() {
    let source = PYTHON.replace("return moves", "return moves * 2");
    assert_eq!(report_on(&source)["score"], 0);
    assert_eq!(run("check - --language python --json --fix", &source).json()["score"], 6);
}

#[test]
#[ignore = "needs python3"]
fn a_second_mistake_does_not_hide_the_numbering() {
    let unturned = PYTHON.replace("row[::-1] if index % 2 else row", "row");
    let rest = "rest = landed if cells[landed] == -1 else cells[landed]";
    for (old, new) in [
        (rest, "rest = landed\n                while cells[rest] != -1: rest = cells[rest]"),
        ("seen.add(rest)", "seen.update([landed, rest])"),
    ] {
        assert!(unturned.contains(old));
        let report = report_on(&unturned.replace(old, new));
        assert!(report["step"] == "cells" && report["cells"].is_object(), "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fix_disarms_no_test_and_mends_no_wrong_method() {
    let fix = |source: &str| run("check - --language python --fix --json", source).json();
    let two = PYTHON.replace("return moves", "return moves + 1").replace(
        "for landed in range(square + 1, min(square + 6, last) + 1):",
        "for roll in range(1, 7):\n                landed = min(square + 1, last)",
    );
    let report = fix(&two);
    assert!(report["step"] == "rolls" && report["fix"]["purpose"].is_string(), "{report}");
    assert_eq!(report["score"], 0, "two edits are not one slip");
    let flipped = PYTHON
        .replace("cells = [-1]", "cells = [-1]\n        flip = len(board) % 2 == 1")
        .replace("if index % 2 else", "if (index % 2 == 1) != flip else");
    assert_eq!(fix(&flipped)["fix"]["source"], flipped.replace("len(board) % 2 == 1", "False"));
    let greedy = PYTHON.replace(
        "range(square + 1, min(square + 6, last) + 1):",
        "[max(range(square + 1, min(square + 6, last) + 1), key=lambda s: s if cells[s] < 0 else cells[s])]:",
    );
    let report = fix(&greedy);
    assert_eq!(
        [&report["mistake"], &report["fix"], &report["score"]],
        [&json!("greedy"), &Value::Null, &json!(2)]
    );
}

//! The lesson, and the step at which real code first goes wrong.

use super::{PYTHON, SOLUTIONS};
use crate::run;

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
        let report = run("check - --language python --json", &source).json();
        assert_eq!([&report["step"], &report["mistake"]], [step, mistake], "{source}");
    }
    let two = PYTHON.replace("return moves", "return moves + 1").replace("popleft", "pop");
    let words = run("check - --language python", &two).out.replace('\n', " ");
    assert!(words.contains("On boards like this one it behaves like `answer-off"), "{words}");
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_numbering_is_drawn() {
    let source = PYTHON.replace("row[::-1] if index % 2 else row", "row");
    let report = run("check - --language python", &source).out;
    assert!(
        report.replace('\n', " ").contains("takes `board[3][4]` for square 10; that is square 6")
    );
    assert!(report.contains(" 20 19 18 17 16        16*  17*  18   19*  20*\n"), "{report}");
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
#[ignore = "needs python3"]
fn a_second_mistake_does_not_hide_the_numbering() {
    let unturned = PYTHON.replace("row[::-1] if index % 2 else row", "row");
    let rest = "rest = landed if cells[landed] == -1 else cells[landed]";
    for (old, new) in [
        (rest, "rest = landed\n                while cells[rest] != -1: rest = cells[rest]"),
        ("seen.add(rest)", "seen.update([landed, rest])"),
    ] {
        assert!(unturned.contains(old));
        let report = run("check - --language python --json", &unturned.replace(old, new)).json();
        assert!(report["step"] == "cells" && report["cells"].is_object(), "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_fix_says_what_it_puts_right_and_disarms_no_test() {
    let fix = |source: &str| run("check - --language python --fix", source).out;
    let two = PYTHON.replace("return moves", "return moves + 1").replace(
        "for landed in range(square + 1, min(square + 6, last) + 1):",
        "for roll in range(1, 7):\n                landed = min(square + 1, last)",
    );
    assert!(fix(&two).contains("With this change it rolls, counts and stops rightly"));
    let flipped = PYTHON
        .replace("cells = [-1]", "cells = [-1]\n        flip = len(board) % 2 == 1")
        .replace("if index % 2 else", "if (index % 2 == 1) != flip else");
    assert!(fix(&flipped).contains("+         flip = False\n"), "{}", fix(&flipped));
    let greedy = PYTHON.replace(
        "range(square + 1, min(square + 6, last) + 1):",
        "[max(range(square + 1, min(square + 6, last) + 1), key=lambda s: s if cells[s] < 0 else cells[s])]:",
    );
    assert!(fix(&greedy).contains("this method cannot work"), "{}", fix(&greedy));
}

//! `check --fix` on real code.

use std::io::{BufRead, BufReader, Read};
use std::process::Command;

use super::PYTHON;
use crate::{Folder, run};

/// Plants each bug in turn, and expects the author's own text back, and no file left or changed.
fn assert_restored(right: &str, name: &str, bugs: &[[&str; 2]]) {
    for [old, new] in bugs {
        assert!(right.contains(old), "{old}");
        let folder = Folder::new();
        let wrong = right.replacen(old, new, 1);
        folder.write(name, &wrong);
        let done = folder.run(&format!("check {name} --fix --json --time-limit 1"), "");
        assert_eq!((done.status, &done.json()["fix"]["source"]), (1, &right.into()), "{new}");
        assert_eq!((folder.read(name), folder.file_count()), (wrong, 1));
    }
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let mark = "                    seen.add(rest)\n";
    let bugs = [
        ["popleft", "pop"],
        [mark, ""],
        ["append((rest", "append((landed"],
        ["        return -1\n", ""],
    ];
    assert_restored(PYTHON, "a.py", &bugs);
}

#[test]
#[ignore = "needs python3"]
fn no_name_hides_the_code_from_the_search() {
    assert_restored(&PYTHON.replace("seen", "process"), "a.py", &[["+ 6", "+ 5"]]);
    let lower = PYTHON.replace("snakesAndLadders", "snakesandladders") + "def main(): print(1)\n";
    assert_restored(&lower, "a.py", &[["+ 6", "+ 5"]]);
}

#[test]
#[ignore = "needs python3"]
fn a_method_that_is_slow_on_a_few_boards_is_fixed() {
    let revisiting = "\
class Solution:
    def snakesAndLadders(self, board):
        cells = [-1]
        for index, row in enumerate(reversed(board)):
            cells += row[::-1] if index % 2 else row
        last = len(cells) - 1
        best = {}
        def explore(square, used):
            if used >= best.get(square, 999):
                return
            best[square] = used
            for landed in range(min(square + 6, last), square, -1):
                explore(landed if cells[landed] == -1 else cells[landed], used + 1)
        explore(1, 0)
        return best.get(last, -1)
";
    assert_restored(revisiting, "a.py", &[["used + 1", "used + 2"]]);
}

#[test]
#[ignore = "needs node and tsc"]
fn javascript_and_typescript() {
    assert_restored(include_str!("../../solutions/right.js"), "a.js", &[["+ 6", "+ 5"]]);
    assert_restored(include_str!("../../solutions/right.ts"), "a.ts", &[["+ 6", "+ 5"]]);
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn cpp_and_java() {
    assert_restored(
        include_str!("../../solutions/right.cpp"),
        "a.cpp",
        &[["return -1", "return 0"]],
    );
    assert_restored(
        include_str!("../../solutions/right.java"),
        "a.java",
        &[["return -1", "return 0"]],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn an_edit_stands_though_no_plainer_one_compiles() {
    // With the test removed, the code after `return` is unreachable, which Java refuses.
    let wrong = include_str!("../../solutions/right.java")
        .replace(", last =", "; Integer last =")
        .replace("int square = queue.peek().getKey(),", "var square = queue.peek().getKey(); int");
    let done = run("check - --language java --fix", &wrong);
    assert!(done.out.contains("+             if (square >= last)"), "{done:?}");
}

#[test]
#[ignore = "needs node"]
fn a_file_that_awaits_as_it_loads_is_fixed() {
    let waiting = format!("await null;\n{}", include_str!("../../solutions/right.js"));
    assert_restored(&waiting, "a.js", &[["+ 6", "+ 5"]]);
}

#[test]
#[ignore = "needs rustc"]
fn a_language_with_no_batches_builds_each_candidate() {
    assert_restored(include_str!("../../solutions/right.rs"), "a.rs", &[["+ 6", "+ 5"]]);
}

#[test]
#[ignore = "needs python3"]
fn the_report_shows_a_numbered_diff_or_the_count_of_edits() {
    let fixed =
        run("check - --language python --fix", &PYTHON.replace("return -1", "return 0")).out;
    let diff = "  18 -         return 0\n  18 +         return -1\n\nWith this change it gives -1";
    assert!(fixed.contains(diff), "{fixed}");
    let hopeless = run(
        "check - --language python --fix",
        "def snakesAndLadders(board): return len(board) - 1",
    );
    assert!(
        hopeless.out.contains("No small edit fixes it: ") && hopeless.status == 1,
        "{hopeless:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn the_verdict_is_printed_before_the_search_ends() {
    let folder = Folder::new();
    folder.write("a.py", &PYTHON.replace("return moves", "return moves * moves * moves"));
    let mut check = folder.command(&["check", "a.py", "--fix"]).spawn().unwrap();
    let mut printed = BufReader::new(check.stdout.take().unwrap());
    let mut text = String::new();
    printed.read_line(&mut text).unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    printed.read_to_string(&mut text).unwrap();
    assert_eq!(check.wait().unwrap().code(), None);
    assert!(text.starts_with("Wrong answer") && !text.contains("edit"), "{text}");
}

#[test]
fn it_needs_the_source() {
    run("check --fix -- true", "").assert_fails(2, "--fix");
}

//! `check --fix` on real code.

use super::PYTHON;
use crate::{Desk, run};

/// Plants each bug in turn, and expects the author's own text back, and no file left or changed.
fn assert_restored(right: &str, name: &str, bugs: &[[&str; 2]]) {
    for [old, new] in bugs {
        assert!(right.contains(old), "{old}");
        let desk = Desk::new();
        let wrong = right.replacen(old, new, 1);
        desk.write(name, &wrong);
        let done = desk.run(&format!("check {name} --fix --json --time-limit 1"), "");
        assert_eq!((done.status, &done.json()["fix"]["source"]), (1, &right.into()), "{new}");
        assert_eq!((desk.read(name), desk.file_count()), (wrong, 1));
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
#[ignore = "needs node"]
fn a_file_that_a_batch_cannot_load_is_run_a_candidate_at_a_time() {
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
    let mended =
        run("check - --language python --fix", &PYTHON.replace("return -1", "return 0")).out;
    let diff =
        "  18 -         return 0\n  18 +         return -1\n\nWith this change it is right on all";
    assert!(mended.contains(diff), "{mended}");
    let hopeless = run(
        "check - --language python --fix",
        "def snakesAndLadders(board): return len(board) - 1",
    );
    assert!(
        hopeless.out.contains("No small edit mends it: ") && hopeless.status == 1,
        "{hopeless:?}"
    );
}

#[test]
fn it_takes_one_file() {
    run("check a.py b.py --fix", "").assert_fails(2, "--fix takes one file");
    run("check --fix -- true", "").assert_fails(2, "--fix");
}

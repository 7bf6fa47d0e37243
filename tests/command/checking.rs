//! `check` on right and wrong solutions in five languages, each with the verdict it must get.

use crate::{Desk, finish};

/// A change to a right solution, the verdict and mistake that it must get, and words that the
/// report must hold. A change from nothing appends.
type Case = (&'static str, &'static str, &'static str, &'static str);

fn assert_verdicts(right: &str, extension: &str, cases: &[Case]) {
    let mut faults = Vec::new();
    for &(old, new, expected, words) in [("", "", "accepted", "")].iter().chain(cases) {
        assert!(right.contains(old), "{old}");
        let (desk, name) = (Desk::new(), format!("my \"best\" $try.{extension}"));
        desk.write(
            &name,
            &if old.is_empty() { format!("{right}{new}") } else { right.replacen(old, new, 1) },
        );
        let limits = if expected == "memory_limit" { ["20", "64"] } else { ["1", "512"] };
        let done = finish(
            &mut desk.command(&[
                "check",
                &name,
                "--json",
                "--time-limit",
                limits[0],
                "--memory-limit",
                limits[1],
            ]),
            "",
        );
        let report = done.json();
        let found = [&report["verdict"], &report["mistake"]]
            .map(|word| word.as_str().unwrap_or_default())
            .join(" ");
        if found.trim() != expected
            || !done.out.contains(words)
            || done.status != i32::from(expected != "accepted")
            || desk.file_count() != 1
        {
            faults.push(format!(
                "{new:?} should be {expected} with {words:?}, but: {:.900}",
                done.out
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs python3"]
fn python() {
    let rest = "rest = landed if cells[landed] == -1 else cells[landed]";
    let cases = [
        (
            "",
            "assert Solution().snakesAndLadders([[-1]]) == 7\nprint(input())\nexit(3)",
            "accepted",
            "",
        ),
        ("last = len", "print(7, end=''); last = len", "accepted", ""),
        (
            "if rest not in seen:\n                    seen.add(rest)",
            "if landed not in seen:\n                    seen.add(landed)",
            "accepted",
            "",
        ),
        ("while queue:", "while queue and queue[0][1] < 400:", "accepted", ""),
        (
            "while queue:",
            "while queue and queue[0][1] <= len(board):",
            "wrong_answer depth-cap",
            "",
        ),
        (
            rest,
            "rest = landed\n                while cells[rest] != -1: rest = cells[rest]",
            "wrong_answer chained-jumps",
            "",
        ),
        (rest, "rest = max(landed, cells[landed])", "wrong_answer optional-jumps", ""),
        (
            rest,
            "rest = landed if cells[landed] in seen | {-1} else cells[landed]",
            "wrong_answer jump-skipped-when-visited",
            "",
        ),
        (
            rest,
            "rest = cells[square] if cells[square] != -1 else landed",
            "wrong_answer jump-costs-a-move",
            "",
        ),
        (
            "if rest not in seen:",
            "if rest not in seen and landed not in seen:",
            "wrong_answer mixed-visited",
            "",
        ),
        (
            "if rest not in seen:",
            "if rest not in seen and rest >= landed:",
            "wrong_answer avoids-snakes",
            "",
        ),
        (
            "if rest not in seen:",
            "if rest not in seen and rest > square:",
            "wrong_answer one-pass-dp",
            "",
        ),
        ("enumerate(board[::-1])", "enumerate(board)", "wrong_answer upside-down", ""),
        (
            "square == last",
            "square == last - (len(board) - 1) * (last % 2)",
            "wrong_answer wrong-last-cell",
            "",
        ),
        (
            "return -1",
            "print('lost', moves); return moves",
            "wrong_answer never-unreachable",
            "\"printed\":\"lost ",
        ),
        ("return -1", "return None", "wrong_answer", "None, which is not an integer"),
        (
            "seen = {1}",
            "seen = globals().setdefault('kept', {1})",
            "wrong_answer",
            "\"keeps_state\":true",
        ),
        ("if rest not in seen:", "if landed not in seen:", "wrong_answer mixed-visited", ""),
        ("seen.add(rest)", "seen.add(landed)", "wrong_answer mixed-visited", ""),
        ("moves + 1))", "moves + 1 + (rest != landed)))", "wrong_answer jump-costs-a-move", ""),
        ("seen.add(rest)", "seen.add(square)", "time_limit", "\"keeps_state\":false"),
        ("if rest not in seen:", "if True:", "memory_limit", ""),
        ("return -1", "while True: print('again')", "time_limit", "again"),
        ("return -1", "return self.snakesAndLadders(board)", "runtime_error", "RecursionError"),
        ("return -1", "return int(input())", "runtime_error", "try.py\\\", line 18"),
        ("return -1", "sys.exit(0)", "runtime_error", ""),
        ("return -1", "return = 1", "compile_error", "try.py\\\", line 18"),
        ("snakesAndLadders", "solve", "compile_error", "snakesAndLadders"),
    ];
    assert_verdicts(include_str!("../solutions/right.py"), "py", &cases);
    for (source, mistake) in [
        (include_str!("../solutions/recursive.py"), "memoised-dfs"),
        (include_str!("../solutions/wrong.py"), "mixed-visited"),
    ] {
        let desk = Desk::new();
        desk.write("a.py", source);
        assert_eq!(desk.run("check a.py --json", "").json()["mistake"], mistake);
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp() {
    let cases = [
        (
            "",
            "int main() { int n; cin >> n; cout << n; }\nauto fast = ios::sync_with_stdio(false);",
            "accepted",
            "",
        ),
        ("row % 2 ?", "(side - 1 - row) % 2 ?", "wrong_answer zigzag-from-top", ""),
        ("min(square + 6, last)", "square + 6", "runtime_error", "try.cpp:14"),
        ("return -1;", "for (volatile int i = 0;; i = 0) {}", "time_limit", ""),
        ("return -1;", "for (;;) waiting.push(1);", "memory_limit", ""),
        ("return -1;", "exit(0);", "runtime_error", "exited without"),
        ("return -1;", "return nothing;", "compile_error", "try.cpp:21"),
    ];
    assert_verdicts(include_str!("../solutions/right.cpp"), "cpp", &cases);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let cases = [
        (
            "class Solution {",
            "package a.b;\npublic class Main { public static void main(String[] a) {} }\nclass Solution {",
            "accepted",
            "",
        ),
        ("square + 6", "square + side", "wrong_answer wrong-die", ""),
        ("new Pair<>(1, 0)", "new Pair<>(0, 0)", "wrong_answer starts-off-board", ""),
        ("return -1;", "return snakesAndLadders(board);", "runtime_error", "try.java:16"),
        ("return -1;", "for (;;) queue.add(new Pair<>(1, 1));", "memory_limit", ""),
        ("return -1;", "return nothing;", "compile_error", "try.java:16"),
    ];
    assert_verdicts(include_str!("../solutions/right.java"), "java", &cases);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let cases = [
        (
            "",
            "console.log(require('fs').readFileSync(0, 'utf8')); module.exports = snakesAndLadders;",
            "accepted",
            "",
        ),
        (
            "return moves;",
            "{ console.log('found'); return moves + 1; }",
            "wrong_answer answer-off-by-one",
            "\"printed\":\"found\"",
        ),
        (
            "landed : cells[landed]",
            "landed : Math.min(cells[landed] + 1, last)",
            "wrong_answer destination-off-by-one",
            "",
        ),
        ("return -1;", "", "wrong_answer", "undefined"),
        ("return -1;", "return nothing;", "runtime_error", "try.js:16"),
        ("return -1;", "for (;;);", "time_limit", ""),
        ("return -1;", "return );", "compile_error", "try.js:16"),
    ];
    assert_verdicts(include_str!("../solutions/right.js"), "js", &cases);
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn rust() {
    let cases = [
        (
            "",
            "struct Solution;\nuse std::collections::VecDeque;\nfn main() {}\n#[test] fn t() {}",
            "accepted",
            "",
        ),
        ("row % 2 == 1", "false", "wrong_answer no-zigzag", ""),
        ("last.min(square + 6)", "square + 6", "runtime_error", "try.rs:13"),
        ("        -1\n", "        nothing\n", "compile_error", "try.rs:19"),
    ];
    assert_verdicts(include_str!("../solutions/right.rs"), "rs", &cases);
}

#[test]
fn a_missing_tool_says_what_to_install() {
    let desk = Desk::new();
    for (name, package) in [
        ("a.py", "Python 3"),
        ("a.cpp", "C++"),
        ("a.java", "Java"),
        ("a.js", "Node.js"),
        ("a.rs", "Rust"),
    ] {
        desk.write(name, "");
        finish(desk.command(&["check", name]).env("PATH", desk.0.path()), "")
            .assert_fails(3, package);
    }
}

#[test]
fn any_program() {
    let check = |flags: &[&str]| {
        finish(
            Desk::new().command(&["check", "--json", "--", crate::LADDERS, "solve"]).args(flags),
            "",
        )
        .json()
    };
    assert_eq!(check(&[])["verdict"], "accepted");
    assert_eq!(check(&["--die", "5"])["mistake"], "wrong-die");
    assert_eq!(check(&["--die", "0"])["verdict"], "runtime_error");
}

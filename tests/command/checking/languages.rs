//! `check` on right and wrong solutions in each language, each with the verdict it must get.

use super::assert_verdicts;
use crate::Folder;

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
        (rest, "rest = max(landed, cells[landed])", "wrong_answer ignores-snakes", ""),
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
        (
            "return -1",
            "return None",
            "wrong_answer never-unreachable",
            "None, which is not an integer",
        ),
        (
            "seen = {1}",
            "seen = globals().setdefault('kept', {1})",
            "wrong_answer",
            "\"keeps_state\":true",
        ),
        ("if rest not in seen:", "if landed not in seen:", "time_limit mixed-visited", ""),
        ("seen.add(rest)", "seen.add(landed)", "wrong_answer mixed-visited", ""),
        ("moves + 1))", "moves + 1 + (rest != landed)))", "wrong_answer jump-costs-a-move", ""),
        (
            "seen.add(rest)",
            "seen.add(square)",
            "time_limit marked-on-dequeue",
            "\"keeps_state\":false",
        ),
        ("if rest not in seen:", "if True:", "memory_limit no-visited", ""),
        ("return -1", "while True: print('again')", "time_limit", "again"),
        (
            "return -1",
            "return self.snakesAndLadders(board)",
            "runtime_error never-unreachable",
            "RecursionError",
        ),
        (
            "return -1",
            "return int(input())",
            "runtime_error never-unreachable",
            "try.py\\\", line 18",
        ),
        ("return -1", "sys.exit(0)", "runtime_error never-unreachable", ""),
        ("return -1", "return = 1", "compile_error", "try.py\\\", line 18"),
    ];
    assert_verdicts(include_str!("../../solutions/right.py"), "py", &cases);
    for (source, mistake) in [
        (include_str!("../../solutions/recursive.py"), "memoised-dfs"),
        (include_str!("../../solutions/wrong.py"), "mixed-visited"),
    ] {
        let folder = Folder::new();
        folder.write("a.py", source);
        assert_eq!(folder.run("check a.py --json", "").json()["mistake"], mistake);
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
        ("return -1;", "exit(0);", "runtime_error never-unreachable", "exited without"),
        (
            "return -1;",
            "int far = INT_MAX; far += side; return far;",
            "runtime_error never-unreachable",
            "largest",
        ),
        (
            "return -1;",
            "int a[20][20] = {}; return a[0][last + 11] - 1;",
            "runtime_error never-unreachable",
            "of 20",
        ),
        (
            "class",
            "using ll = long long; // to catch overflow\nll far;\n\
             class Solution { int twoSum() { return 1; } };\nclass",
            "accepted",
            "",
        ),
        ("return -1;", "return nothing;", "compile_error", "try.cpp:21"),
        ("\n};", "", "compile_error", "try.cpp:1: a { is never closed"),
        ("public:", "", "refused", "as the judge's template"),
        ("queue<int> waiting;", "\n#include \"mine.h\"\nMine waiting;", "refused", "`mine.h`"),
        (
            "class",
            "#include \"stdafx.h\"\n#include <conio.h>\nint main() { getch(); }\nclass",
            "accepted",
            "",
        ),
        (
            "class Solution {\npublic:",
            "#include <gtest/gtest.h>\nTEST(a, b) { EXPECT_EQ(1, 1); }\nnamespace n { auto c = string().contains('c'); }\ninline namespace {",
            "accepted",
            "",
        ),
    ];
    assert_verdicts(include_str!("../../solutions/right.cpp"), "cpp", &cases);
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
        (
            "class Solution {",
            "import com.google.common.collect.Lists;\nclass Solution { static { Lists.fill(); }",
            "refused",
            "`com.google.common.collect.Lists`",
        ),
        (
            "class Solution {",
            "import my.Util;\nclass Solution { void main() { Util.show(); }",
            "accepted",
            "",
        ),
        (
            "class",
            "class Solution { int snakesAndLadders(int[][] b) { return 0; } }\nclass",
            "refused",
            "2 attempts",
        ),
        ("int[][] board)", "int[][] board, int more)", "refused", "parameters"),
        ("square + 6", "square + side", "wrong_answer wrong-die", ""),
        ("new Pair<>(1, 0)", "new Pair<>(0, 0)", "wrong_answer starts-off-board", ""),
        (
            "return -1;",
            "return snakesAndLadders(board);",
            "runtime_error never-unreachable",
            "try.java:16",
        ),
        ("return -1;", "for (;;) queue.add(new Pair<>(1, 1));", "memory_limit", ""),
        ("return -1;", "return nothing;", "compile_error", "try.java:16"),
    ];
    assert_verdicts(include_str!("../../solutions/right.java"), "java", &cases);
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
        ("return -1;", "", "wrong_answer never-unreachable", "undefined"),
        ("return -1;", "return nothing;", "runtime_error never-unreachable", "try.js:16"),
        ("return -1;", "for (;;);", "time_limit", ""),
        ("return -1;", "return );", "compile_error", "try.js:16"),
    ];
    assert_verdicts(include_str!("../../solutions/right.js"), "js", &cases);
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
        ("impl", "use crate::solutions::Solution;\nconst gen: u8 = 0;\nimpl", "accepted", ""),
        (
            "impl Solution {",
            "use super::Solution;\nfn f() { if let Some(a) = Some(1) && a > 0 {} }\npub mod free { use std::collections::*;",
            "accepted",
            "",
        ),
        (
            "",
            "impl super::Solution for Solution { fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 { 0 } }",
            "accepted",
            "",
        ),
        (
            "let (side",
            "use itertools::Itertools; (0..1).sorted(); let (side",
            "refused",
            "`itertools",
        ),
        ("-> i32", "-> Option<i32>", "compile_error", "try.rs:8"),
        ("row % 2 == 1", "false", "wrong_answer no-zigzag", ""),
        ("last.min(square + 6)", "square + 6", "runtime_error", "try.rs:13"),
        ("        -1\n", "        nothing\n", "compile_error", "try.rs:19"),
    ];
    assert_verdicts(include_str!("../../solutions/right.rs"), "rs", &cases);
}

#[test]
#[ignore = "needs tsc and node"]
fn typescript() {
    let cases = [
        (
            "function snakes",
            "import { expect } from 'chai';\nexport default function snakes",
            "accepted",
            "",
        ),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
        (
            "return -1;",
            "return cells[last + 1].valueOf();",
            "runtime_error never-unreachable",
            "try.ts:22",
        ),
        ("return -1;", "for (;;);", "time_limit", ""),
        ("return -1;", "return );", "compile_error", "try.ts(22"),
    ];
    assert_verdicts(include_str!("../../solutions/right.ts"), "ts", &cases);
}

#[test]
#[ignore = "needs go"]
fn go() {
    let own_tests = "import (\n\"testing\"\n\"github.com/stretchr/testify/assert\"\n)\n\
                     func TestIt(t *testing.T) { assert.Equal(t, 1, 1) }\nfunc main() { fmt.Println(sort.IsSorted) }";
    let cases = [
        ("package leetcode\n\nimport \"container/list\"", own_tests, "accepted", ""),
        ("package", "//go:build ignore\n\npackage", "accepted", ""),
        ("square+6", "square+5", "wrong_answer wrong-die", ""),
        ("return -1", "return board[side][0]", "runtime_error never-unreachable", "try.go:29"),
        ("return -1", "for {\n}", "time_limit", ""),
        ("return -1", "return nothing", "compile_error", "try.go:29"),
        (
            "func snakesAndLadders(board [][]int) int {",
            "import \"my/util\"\nfunc snakesAndLadders(board [][]int) int { util.Table()",
            "refused",
            "`my/util`",
        ),
        (
            "func",
            "import \"fmt\"\nimport . \"my/util\"\nfunc main() { fmt.Println(Table()) }\nfunc",
            "accepted",
            "",
        ),
    ];
    assert_verdicts(include_str!("../../solutions/right.go"), "go", &cases);
}

#[test]
#[ignore = "needs gcc"]
fn c() {
    let cases = [
        ("", "int main(void) { return getchar(); }", "accepted", ""),
        (
            "int snakes",
            "typedef enum { false, true } bool;\nbool done = true;\nint snakes",
            "accepted",
            "",
        ),
        (
            "int snakes",
            "int index, y1, div;\nstatic int abs(int a) { return a; }\nint snakes",
            "accepted",
            "",
        ),
        ("int snakes", "int mine; double mine;\nint snakes", "compile_error", "try.c:1"),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
        (" && landed <= last", "", "runtime_error", "try.c:11"),
        ("return -1;", "for (;;);", "time_limit", ""),
        ("return -1;", "return nothing;", "compile_error", "try.c:18"),
        ("int snakes", "int other", "refused", "no function snakesAndLadders"),
    ];
    assert_verdicts(include_str!("../../solutions/right.c"), "c", &cases);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn csharp() {
    let around = "using System;\nusing Xunit;\nnamespace A.B;\n\
                  class T { [Fact] public void It() { Assert.True(true); } }\n\
                  class P { static void Main() { Console.ReadLine(); } }\ninternal class";
    let cases = [
        ("public class", around, "accepted", ""),
        ("public class", "Console.WriteLine(7);\npublic class", "accepted", ""),
        ("Square + 6", "Square + 5", "wrong_answer wrong-die", ""),
        ("return -1;", "return cells[-1];", "runtime_error never-unreachable", "try.cs:line 18"),
        ("return -1;", "for (;;) {}", "time_limit", ""),
        ("return -1;", "return nothing;", "compile_error", "try.cs(18"),
    ];
    assert_verdicts(include_str!("../../solutions/right.cs"), "cs", &cases);
}

#[test]
#[ignore = "needs kotlinc and javac"]
fn kotlin() {
    let around = "@file:Suppress(\"unused\")\npackage a.b\nimport kotlin.test.Test\nclass T { @Test fun t() {} }\n\
                  fun main() { LinkedList<Int>() }\nobject Solution";
    let cases = [
        ("class Solution", around, "accepted", ""),
        (
            "class Solution {\n    fun",
            "import my.show\nfun main() { show() }\nclass Solution { internal fun",
            "accepted",
            "",
        ),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
        ("return -1", "return cells[-1]", "runtime_error never-unreachable", "try.kt:15"),
        ("return -1", "while (true) {}", "time_limit", ""),
    ];
    assert_verdicts(include_str!("../../solutions/right.kt"), "kt", &cases);
}

#[test]
#[ignore = "needs ruby"]
fn ruby() {
    let cases = [
        ("", "require 'rspec'\np snakes_and_ladders(nil)\nexit 3", "accepted", ""),
        ("def snakes", "module A; class Solution\ndef snakes", "compile_error", "try.rb"),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
        ("return -1", "nil", "wrong_answer never-unreachable", "nil"),
        ("return -1", "cells[last + 1] + 1", "runtime_error never-unreachable", "try.rb:15"),
        ("return -1", "loop {}", "time_limit", ""),
        (
            "def snakes",
            "require 'absent_gem'\nrequire_relative '../absent'\ndef snakes",
            "accepted",
            "",
        ),
        ("return -1\nend", "Lost.answer\nend\nrequire 'absent_gem'", "refused", "`absent_gem`"),
        (
            "return -1\nend",
            "nil + 1\nend\nrequire 'absent_gem'",
            "runtime_error never-unreachable",
            "try.rb:15",
        ),
        ("(board)", "(board, more)", "refused", "2 arguments"),
    ];
    assert_verdicts(include_str!("../../solutions/right.rb"), "rb", &cases);
}

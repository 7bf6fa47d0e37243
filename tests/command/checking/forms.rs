//! The forms in which right code is saved, and the code that cannot be called.

use super::{PYTHON, assert_verdicts, assert_verdicts_with};
use crate::run;

const JAVASCRIPT: &str = include_str!("../../solutions/right.js");
const FEW: [&str; 2] = ["--count", "300"];

#[test]
#[ignore = "needs python3"]
fn python() {
    let class = "class Solution:";
    let before = |text: &str| format!("{text}\n{class}");
    let dataclass =
        before("from dataclasses import dataclass\n@dataclass\nclass Token:\n    at: 'int'");
    let tests = "import pytest, tabulate_absent\n@pytest.fixture\ndef one(): tabulate_absent.show()\n\
                 def go():\n    while True: Solution().snakesAndLadders([[1]])\ngo()";
    let many_functions: String = (0..5_000).map(|at| format!("def f{at}(): pass\n")).collect();
    let cases = [
        (class, &*dataclass, "accepted", ""),
        (class, &before("from leetcode_absent import *"), "accepted", ""),
        (class, &before("import absent.plot as plot, os\nplot.use(os.sep)"), "accepted", ""),
        (class, &before("from absent import *\ndel deque"), "refused", "`absent`"),
        ("", "import absent\nboard = absent.parse('[[1]]')", "accepted", ""),
        (class, &before("from absent import deque"), "refused", "`absent`"),
        (class, &before("import absent\ncells = []\nabsent.fill(cells)"), "refused", "`absent`"),
        (class, &before("1 / 0"), "refused", "ZeroDivisionError"),
        (class, &before("while True: pass"), "time_limit", "still loading"),
        (class, "class Attempt2:", "accepted", ""),
        (class, "class Solution:\n    def __init__(self, size): pass", "refused", "'size'"),
        ("", tests, "accepted", ""),
        ("snakesAndLadders", "snakes_and_ladders", "accepted", ""),
        ("snakesAndLadders", "solve", "refused", "no function snakesAndLadders"),
        ("snakesAndLadders", "minThrow", "refused", "--format gfg"),
        ("[int]])", "[int]], side)", "refused", "'side'"),
        (
            "return -1",
            "return NO_WAY\ndef from_domain(): return -1\nNO_WAY = from_domain()",
            "accepted",
            "",
        ),
        ("return -1", "import absent_module", "refused", "`absent_module`"),
        ("last = len", "cur=begin=0; last = len", "accepted", ""),
        (class, &before("from ast import List"), "accepted", ""),
        (class, &before(&many_functions), "accepted", ""),
        (class, &before("def snakesAndLadders(board): return 0"), "accepted", "2 attempts"),
        ("", "class Solution:\n    def twoSum(self): pass", "accepted", ""),
        (class, &before("import os\nfor name in os.listdir(): os.remove(name)"), "accepted", ""),
    ];
    assert_verdicts_with(PYTHON, "py", &cases, &FEW);
    let indented: String = PYTHON.lines().map(|line| format!("\t{line}\r\n")).collect();
    assert_verdicts_with(&format!("```python\n# A note\n{indented}```\n"), "py", &[], &FEW);
}

#[test]
#[ignore = "needs python3"]
fn python_2() {
    let template = PYTHON
        .replace("Solution:", "Solution(object):")
        .replace(": List[List[int]]) -> int", ")")
        .replace("index % 2", "index - index / 2 * 2");
    let cases = [
        ("in range", "in xrange", "accepted", ""),
        ("return -1", "print 'none', last\n        return -1", "accepted", ""),
        ("seen = {1}", "seen = set(map(int, '1')[:sys.maxint]); last /= 1", "accepted", ""),
        ("queue.popleft()", "(lambda(at, n): (at, n / 1))(queue.popleft())", "accepted", ""),
        (
            "return -1",
            "def less((a, b), c, (d, e)=(4, 5)): return a - b * c + d - e\n        return less((6, 2), 3)",
            "accepted",
            "",
        ),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
    ];
    assert_verdicts_with(&template, "py", &cases, &["--count", "300", "--language", "python2"]);
    // With no flag, whatever its looks, `/` gives a float.
    let as_python_3 = run("check - --language python --json", &template).json();
    assert_eq!(as_python_3["verdict"], "wrong_answer");
    assert!(as_python_3["notes"][0].as_str().unwrap().contains("--language python2"));
    let only_in_2 = [
        ("return -1", "print 'none'", "refused", "--language python2"),
        ("in range", "in xrange", "refused", "--language python2"),
    ];
    assert_verdicts_with(&PYTHON.replace(" -> int", ""), "py", &only_in_2, &FEW);
    let slip =
        [("last = len(cells) - 1", "last = (len(cells) - 1) / 1", "runtime_error", "TypeError")];
    assert_verdicts_with(PYTHON, "py", &slip, &FEW);
}

#[test]
#[ignore = "needs node"]
fn javascript() {
    let head = "var snakesAndLadders = function";
    let before = |text: &str| format!("{text}\n{head}");
    let cases = [
        (head, "module.exports = function", "accepted", ""),
        (head, "export default function", "accepted", ""),
        (head, "exports.snakesAndLadders = function", "accepted", ""),
        (head, &before("import { Queue } from '@datastructures-js/queue';"), "accepted", ""),
        (head, &before("const { expect } = require('chai');"), "accepted", ""),
        (
            head,
            &before(
                "class Queue extends Deque { enqueue = this.pushBack; dequeue = this.popFront; }",
            ),
            "accepted",
            "",
        ),
        (head, &before("const helper = require('./absent');"), "accepted", ""),
        (
            "",
            "const { same } = require('./absent');\nsame(snakesAndLadders([[1]]), 0);",
            "accepted",
            "",
        ),
        (
            "",
            "import { same } from 'https:absent';\nDeno.test('it', () => same(1, 1));",
            "accepted",
            "",
        ),
        (
            "return -1;\n};",
            "return lost();\n};\nconst { lost } = require('./absent');",
            "refused",
            "`./absent`",
        ),
        (
            "return -1;\n};",
            "return LOST;\n};\nconst { LOST } = require('./absent');",
            "refused",
            "`./absent`",
        ),
        (
            "return -1;\n};",
            "return LOST;\n};\nconst { sep } = await import('node:path');\nconst LOST = -sep.length;",
            "accepted",
            "",
        ),
        (
            "return -1;\n};",
            "return lost;\n};\nawait 1;",
            "runtime_error never-unreachable",
            "try.js:16",
        ),
        ("return -1;\n};", "return );\n};\nawait 1;", "compile_error", "try.js:16"),
        (
            head,
            "const snakesAndLadders = (board) => 0;\nconst snakesAndLadders = function",
            "accepted",
            "lines 1 and 2",
        ),
        (head, &before("for (;;);"), "time_limit", "still loading"),
        ("", "await 1; export default snakesAndLadders", "accepted", ""),
        ("", "if (import.meta.main || import.meta.vitest) for (;;);", "accepted", ""),
        ("", "for (;;) snakesAndLadders([[1]]);", "accepted", ""),
        ("new Set([1])", "new Set(new Array(NaN))", "runtime_error", "length"),
        ("cells.length - 1", "_.size(cells) - 1", "refused", "`lodash`"),
    ];
    assert_verdicts_with(JAVASCRIPT, "js", &cases, &FEW);
    let die = [("square + 6", "square + 5", "wrong_answer wrong-die", "")];
    assert_verdicts_with(&format!("(function () {{\n{JAVASCRIPT}}})();"), "js", &die, &FEW);
}

#[test]
#[ignore = "needs tsc and node"]
fn typescript() {
    let inside = format!("namespace Page {{\n{}}}", include_str!("../../solutions/right.ts"));
    let head = "function snakesAndLadders(board: number[][]): number";
    let arrow = "export const snakesAndLadders = (board: number[][]): number =>";
    assert_verdicts_with(&inside, "ts", &[(head, arrow, "accepted", "")], &FEW);
}

#[test]
#[ignore = "needs node"]
fn the_judges_priority_queues_in_both_versions() {
    let queue = "const queue = new Queue([[1, 0]]);";
    let with = |made: &str| format!("const queue = new {made}; queue.enqueue([1, 0]);");
    let cases = [
        (queue, &*with("PriorityQueue((a, b) => a[1] - b[1])"), "accepted", ""),
        (queue, &with("MinPriorityQueue((each) => each[1])"), "accepted", ""),
        (queue, &with("PriorityQueue({ compare: (a, b) => a[1] - b[1] })"), "accepted", ""),
    ];
    assert_verdicts_with(JAVASCRIPT, "js", &cases, &FEW);
    let older = JAVASCRIPT
        .replace(queue, &with("MinPriorityQueue({ priority: (each) => each[1] })"))
        .replace("dequeue()", "dequeue().element");
    assert_verdicts_with(&older, "js", &[], &FEW);
}

#[test]
#[ignore = "needs tsc and node"]
fn typescript_is_strict_whatever_project_lies_around_it() {
    let folder = crate::Folder::new();
    let right = include_str!("../../solutions/right.ts");
    folder.write("tsconfig.json", r#"{"compilerOptions":{"noEmit":true,"target":"es3"}}"#);
    folder.write("a.ts", right);
    assert_eq!(folder.run("check a.ts --count 50", "").status, 0);
    folder.write("a.ts", &right.replace("return -1;", "return (undeclared = -1);"));
    assert_eq!(folder.run("check a.ts --json", "").json()["verdict"], "runtime_error");
}

#[test]
#[ignore = "needs gcc"]
fn a_comment_whose_last_byte_is_a_backslash_ends_with_its_line() {
    let right = include_str!("../../solutions/right.c");
    let (before, after) = right.split_once("return -1;").unwrap();
    // The characters for "table" in Shift-JIS, and for "merit" in Big5.
    for character in [b"\x95\x5c", b"\xa5\x5c"] {
        let folder = crate::Folder::new();
        let bytes = [before.as_bytes(), b"// ", character, b"\r\nreturn -1;", after.as_bytes()];
        std::fs::write(folder.0.path().join("a.c"), bytes.concat()).unwrap();
        assert_eq!(folder.run("check a.c --count 300", "").status, 0);
    }
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn rust() {
    let private = include_str!("../../solutions/right.rs").replace("pub fn", "fn");
    let inside =
        format!("mod a {{ mod b {{ use std::collections::*; struct Solution;\n{private}}} }}");
    let absent = "use crate::util::*;\nfn main() { show(); }\nmod a";
    assert_verdicts_with(&inside, "rs", &[("mod a", absent, "accepted", "")], &FEW);
}

#[test]
#[ignore = "needs javac"]
fn java() {
    let right = include_str!("../../solutions/right.java");
    let inner = format!(
        "/* A page */ package a.b;\nimport org.junit.Test;\nimport static org.junit.Assert.*;\n\
         public class Page {{\n@Test public void one() {{ assertEquals(1, 1); }}\n{right}}}"
    );
    assert_verdicts(&inner, "java", &[]);
    let method = right.replacen("class Solution {", "", 1);
    assert_verdicts(method.trim_end().trim_end_matches('}'), "java", &[]);
}

#[test]
#[ignore = "needs python3"]
fn a_paste_is_checked() {
    for line in ["check - --json --count 50", "check - --json --count 50 --language Python"] {
        let report = run(line, PYTHON).json();
        assert_eq!([&report["verdict"], &report["file"]], ["accepted", "<stdin>"]);
    }
}

#[test]
fn a_pastes_language_is_told_where_that_is_sure() {
    for (source, language) in [
        (PYTHON, "Python"),
        (JAVASCRIPT, "JavaScript"),
        (include_str!("../../solutions/recursive.py"), "Python"),
        (include_str!("../../solutions/right.cpp"), "C++"),
        (include_str!("../../solutions/right.java"), "Java"),
        (include_str!("../../solutions/right.rs"), "Rust"),
        (include_str!("../../solutions/right.ts"), "TypeScript"),
        (include_str!("../../solutions/right.go"), "Go"),
        (include_str!("../../solutions/right.c"), "C"),
        (include_str!("../../solutions/right.cs"), "C#"),
        (include_str!("../../solutions/right.kt"), "Kotlin"),
        (include_str!("../../solutions/right.rb"), "Ruby"),
    ] {
        let folder = crate::Folder::new();
        let mut command = folder.command(&["check", "-"]);
        command.env("PATH", folder.0.path()).env_remove("DOTNET_ROOT");
        crate::finish(&mut command, source).assert_fails(3, &format!("read as {language};"));
    }
    run("check -", "x = 1").assert_fails(2, "--language");
    run("check -", "").assert_fails(2, "no code");
    run("check - --board -", "").assert_fails(2, "twice");
    run("check - --language cobol", "").assert_fails(2, "kotlin");
}

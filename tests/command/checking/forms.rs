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
    let cases = [
        (class, &*dataclass, "accepted", ""),
        (class, &before("from leetcode_absent import *"), "refused", "`leetcode_absent`"),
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
        ("return -1", "print 'none'", "compile_error", "line 18"),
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
        // This one is right only as Python 3.
        ("index - index / 2 * 2", "index / 2 != index // 2", "accepted", ""),
        ("square + 6", "square + 5", "wrong_answer wrong-die", ""),
    ];
    assert_verdicts_with(&template, "py", &cases, &FEW);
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
        (head, &before("const helper = require('./absent');"), "refused", "`./absent`"),
        (head, &before("for (;;);"), "time_limit", "still loading"),
        ("", "if (import.meta.main || import.meta.vitest) for (;;);", "accepted", ""),
        ("", "for (;;) snakesAndLadders([[1]]);", "accepted", ""),
        ("cells.length - 1", "_.size(cells) - 1", "refused", "`lodash`"),
    ];
    assert_verdicts_with(JAVASCRIPT, "js", &cases, &FEW);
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
        let desk = crate::Desk::new();
        let mut command = desk.command(&["check", "-"]);
        command.env("PATH", desk.0.path()).env_remove("DOTNET_ROOT");
        crate::finish(&mut command, source).assert_fails(3, &format!("read as {language};"));
    }
    run("check -", "x = 1").assert_fails(2, "--language");
    run("check -", "").assert_fails(2, "no code");
    run("check - --board -", "").assert_fails(2, "twice");
    run("check - --language cobol", "").assert_fails(2, "kotlin");
}

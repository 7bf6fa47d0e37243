//! The edits that are offered, and the search, with a function in the place of an interpreter.

use proptest::prelude::*;

use super::{Attempt, Language, Next, Outcome, Search, edits, screening};
use crate::check::code::{Code, spliced};
use crate::check::{self, Plan, Response, Trial};

const LANGUAGES: [Language; 6] = [
    Language::Python,
    Language::JavaScript,
    Language::Cpp,
    Language::Java,
    Language::Rust,
    Language::Ruby,
];
const PYTHON: &str = include_str!("../../../tests/solutions/right.py");
const CPP: &str = include_str!("../../../tests/solutions/right.cpp");

/// Each edited source, the likeliest first.
fn edited(source: &str, language: Language) -> Vec<String> {
    let edits = edits::ranked(&Code::read(source, language), &edits::Focus::default());
    edits.iter().map(|edit| spliced(source, &edit.splices)).collect()
}

fn in_python(body: &str) -> String {
    let lines = body.lines().map(|line| format!("    {line}\n"));
    format!("def snakesAndLadders(board):\n    n = len(board)\n{}", lines.collect::<String>())
}

fn in_cpp(body: &str) -> String {
    format!(
        "int snakesAndLadders(vector<vector<int>>& board) {{\n  int n = board.size();\n  {body}\n}}\n"
    )
}

#[test]
fn each_kind_of_slip_has_its_edit_in_python() {
    for (wrong, right) in [
        ("s = 1\nif s >= n: go()", "s = 1\nif s > n: go()"),
        ("q = []\nq.pop()", "q = []\nq.popleft()"),
        ("s = 1\nwhile s: go()", "s = 1\nif s: go()"),
        ("s = 1\nif s and n < 9: go()", "s = 1\nif s: go()"),
        ("go()\nif n:\n    stop()\ngo()", "go()\ngo()"),
        ("v = {1}\nv.update([n, 2])", "v = {1}\nv.add(n)"),
        ("go()  # done", "go()  # done\nreturn -1"),
        ("r = 1\ngo((n - 1 - r) % 2 == 0)", "r = 1\ngo(r % 2 == 1)"),
        ("r = 1\ngo(board[r])", "r = 1\ngo(board[n - 1 - r])"),
        ("s = 1\ngo(s // n, s % n)", "s = 1\ngo((s - 1) // n, (s - 1) % n)"),
        (
            "m = 0\nfor s in board:\n    go(m)\n    m += 1",
            "m = 0\nfor s in board:\n    go(m)\nm += 1",
        ),
        ("v = {1}\nif n not in v:\n    go()", "v = {1}\nif n not in v:\n    v.add(n)\n    go()"),
    ] {
        assert!(edited(&in_python(wrong), Language::Python).contains(&in_python(right)), "{wrong}");
    }
}

#[test]
fn each_kind_of_slip_has_its_edit_in_cpp() {
    for (wrong, right) in [
        ("stack<int> q; go(q.top());", "queue<int> q; go(q.front());"),
        ("int r = 0, c = 1; go(board[c][r]);", "int r = 0, c = 1; go(board[r][c]);"),
        ("if (board[0][1] > n) go();", "if (board[0][1] != -1) go();"),
        (
            "vector<bool> v(9); if (!v[n]) go();",
            "vector<bool> v(9); if (!v[n]) { v[n] = true; go(); }",
        ),
        ("if (n) { go(); } else { stop(); }", "if (n) { go(); }"),
    ] {
        assert!(edited(&in_cpp(wrong), Language::Cpp).contains(&in_cpp(right)), "{wrong}");
    }
}

fn in_javascript(body: &str) -> String {
    format!("function snakesAndLadders(board) {{\n  const n = board.length;\n  {body}\n}}\n")
}

fn assert_offered(language: Language, pairs: &[[&str; 2]]) {
    let whole = match language {
        Language::Python => in_python,
        Language::JavaScript => in_javascript,
        _ => in_cpp,
    };
    for [wrong, right] in pairs {
        assert!(edited(&whole(wrong), language).contains(&whole(right)), "{wrong}");
    }
}

#[test]
fn code_that_does_not_do_as_it_reads_is_fixed() {
    assert_offered(
        Language::Python,
        &[
            ["go(n ^ 2)", "go(n * n)"],
            ["reversed(board)", "board.reverse()"],
            ["board[::-1]", "board.reverse()"],
            ["board.reverse", "board.reverse()"],
            ["snakesAndLadders(board)", "return snakesAndLadders(board)"],
            ["q = deque(1)", "q = deque([1])"],
            ["q = deque((1, 0))", "q = deque([(1, 0)])"],
            ["c = 0\ngo(board[0][-c])", "c = 0\ngo(board[0][-1 - c])"],
            ["m = 0\nm + 1", "m = 0\nm += 1"],
            ["m = 0\nm == n", "m = 0\nm = n"],
        ],
    );
    assert_offered(
        Language::JavaScript,
        &[
            ["let q = [1]; while (q) go();", "let q = [1]; while (q.length > 0) go();"],
            ["for (const d in [1, 2]) go(d);", "for (const d of [1, 2]) go(d);"],
            ["let v = new Set(); if (!v[n]) go();", "let v = new Set(); if (!v.has(n)) go();"],
            ["let v = new Set(); if (n in v) go();", "let v = new Set(); if (v.has(n)) go();"],
            ["let s = 1; if (s = n) go();", "let s = 1; if (s === n) go();"],
            [
                "let q = []; let size = q.length; for (let i = 0; i < q.length; i++) q.shift();",
                "let q = []; let size = q.length; for (let i = 0; i < size; i++) q.shift();",
            ],
        ],
    );
    assert_offered(
        Language::Cpp,
        &[
            ["int m = 0; go({n, m++});", "int m = 0; go({n, m + 1});"],
            ["bool odd = false; odd != odd;", "bool odd = false; odd = !odd;"],
            [
                "queue<int> q; for (int i = 0; i < q.size(); i++) q.pop();",
                "queue<int> q; int levelSize = q.size(); for (int i = 0; i < levelSize; i++) q.pop();",
            ],
        ],
    );
    assert_offered(
        Language::Java,
        &[[
            "Integer a = n; Integer b = n; if (a == b) go();",
            "Integer a = n; Integer b = n; if (a.equals(b)) go();",
        ]],
    );
    let hidden = format!("int n;\n{}", in_cpp("return go();"));
    assert_eq!(edited(&hidden, Language::Cpp)[0], hidden.replace("int n =", "n ="));
}

#[test]
fn a_missing_turn_count_flag_or_test_is_added() {
    assert_offered(
        Language::Python,
        &[
            ["for d in range(6): go(d)", "for d in range(1, 7): go(d)"],
            [
                "q = [1]\nwhile q:\n    later = []\n    go(later)",
                "q = [1]\nwhile q:\n    later = []\n    go(later)\n    q = later",
            ],
            ["odd = True\nodd = False", "odd = True\nodd = not odd"],
            [
                "q, m = [1], 0\nwhile q:\n    go(m)",
                "q, m = [1], 0\nwhile q:\n    go(m)\n    m += 1",
            ],
            [
                "for i, row in enumerate(board):\n    go(row[0])",
                "for i, row in enumerate(board):\n    if i % 2 == 1: row.reverse()\n    go(row[0])",
            ],
            [
                "v = {1}\nfor s in q:\n    v.add(s)",
                "v = {1}\nfor s in q:\n    if s in v: continue\n    v.add(s)",
            ],
            [
                "more = True\nwhile more:\n    if n:\n        go()",
                "more = True\nwhile more:\n    if n:\n        go()\n        more = True",
            ],
        ],
    );
    assert_offered(
        Language::Cpp,
        &[
            [
                "int r = 0, c = 0; go(board[n - 1 - r][c]);",
                "int r = 0, c = 0; go(board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c]);",
            ],
            [
                "vector<int> b(9); int m = 1; if (m >= b[n]) return 0; go();",
                "vector<int> b(9); int m = 1; if (m >= b[n]) return 0; b[n] = m; go();",
            ],
        ],
    );
    let turned = "{\n  reverse(board.begin(), board.end());\n  int n";
    assert!(edited(&in_cpp("go();"), Language::Cpp).iter().any(|source| source.contains(turned)));
}

#[test]
fn the_plainer_of_two_edits_that_would_pass_comes_first() {
    for (wrong, plain, odd) in
        [("go([0] * (n**2))", "(n**2 + 1)", "n**3"), ("go(n % 2 == 1)", "% 2 == 0", "% 2 != 1")]
    {
        let sources = edited(&in_python(wrong), Language::Python);
        let first = sources.iter().find(|source| source.contains(plain) || source.contains(odd));
        assert!(first.unwrap().contains(plain), "{wrong}");
    }
}

#[test]
fn comments_strings_types_and_other_functions_are_left_alone() {
    let kept = ["/* 1 < 2 */", "// n - 1", "\"a < 1\"", "vector<vector<int>>& board"];
    let body = format!(
        "int a = {} n - 1; {}\n  char* s = {}; return go(s, a);",
        kept[0], kept[1], kept[2]
    );
    let other = "int unused() { return 1 < 2; }\n";
    let sources = edited(&(in_cpp(&body) + other), Language::Cpp);
    assert!(sources.len() > 5);
    for source in sources {
        assert!(
            kept.iter().all(|text| source.contains(text)) && source.ends_with(other),
            "{source}"
        );
    }
}

#[test]
fn calls_that_touch_files_or_processes_are_neither_edited_nor_screened() {
    let calls =
        ["if n > 20:\n        os.remove(names[1])", "log = open(names[0])", "log.write(n + 1)"];
    let source = in_python(
        "if n > 20:\n    os.remove(names[1])\nlog = open(names[0])\nlog.write(n + 1)\nreturn n - 1",
    );
    let sources = edited(&source, Language::Python);
    assert!(sources.len() > 5);
    for source in sources {
        assert!(calls.iter().all(|call| source.contains(call)), "{source}");
        let screened = screening::for_screening(&source, Language::Python);
        assert!(["os.", "open", "log"].iter().all(|word| !screened.contains(word)), "{screened}");
    }
}

#[test]
fn an_added_line_keeps_the_file_s_tabs_and_line_ends() {
    let source = "def snakesAndLadders(board):\r\n\tgo()\r\n";
    assert!(edited(source, Language::Python).contains(&format!("{source}\treturn -1\r\n")));
}

#[test]
fn every_loop_and_recursion_counts_its_steps() {
    let source = in_cpp("while (n) for (;;) go(); while (n); return snakesAndLadders(board);");
    assert_eq!(
        screening::for_screening(&source, Language::Cpp).matches("ladders_step();").count(),
        4
    );
}

fn truth(board: &[Vec<i32>]) -> i64 {
    crate::min_moves(board).unwrap().map_or(-1, |moves| moves as i64)
}

/// `answer` is given the source, the board, and whether this is the final check.
fn search(source: &str, answer: impl Fn(&str, &[Vec<i32>], bool) -> i64) -> Outcome {
    let plan = Plan::default();
    let report = check::closure(|board| answer(source, board, true), &plan).unwrap();
    let mut search = Search::new(source, Language::Python, &plan, &report).unwrap();
    loop {
        let attempt: Attempt = match search.next() {
            Next::Run(attempt) => attempt,
            Next::Done(outcome) => return *outcome,
        };
        assert_eq!(attempt.steps.is_none(), attempt.is_final);
        let answer = answer(attempt.source(), &attempt.task.board, attempt.is_final);
        search.tell(Trial::new(Response::Answer(answer)));
    }
}

#[test]
fn two_faults_far_apart_get_two_edits() {
    let source =
        in_python(&format!("go(5)\n{}return 0", "wait_for_a_good_long_while()\n".repeat(6)));
    let outcome = search(&source, |source, board, _| match truth(board) {
        -1 if !source.ends_with("return -1\n") => 0,
        1 if !source.contains("go(6)") => 2,
        truth => truth,
    });
    assert_eq!(outcome.fix.as_ref().unwrap().lines, [3, 10]);
    let words = outcome.to_string();
    assert!(words.starts_with("An edit at lines 3 and 10") && words.contains("...\n"), "{words}");
}

#[test]
fn an_edit_that_fails_the_final_check_is_not_shown() {
    let outcome = search(&in_python("return n + 1"), |source, board, is_final| {
        let passes = source.ends_with("n + 2\n") || source.ends_with("return n\n") && !is_final;
        if passes { truth(board) } else { 99 }
    });
    let fix = outcome.fix.unwrap();
    assert!(fix.source.ends_with("n + 2\n") && fix.boards_tried > 6_000);
}

#[test]
fn a_harmful_line_is_removed_and_not_made_harmless() {
    let source = in_python("moves = 0\nlanded = moves\nseen = {1}\nseen.add(landed)\nreturn moves");
    let outcome = search(&source, |source, board, _| {
        truth(board) + i64::from(source.contains("add(landed)"))
    });
    assert_eq!(outcome.fix.unwrap().source, source.replace("    seen.add(landed)\n", ""));
}

#[test]
fn a_search_that_finds_nothing_says_how_many_edits_it_tried() {
    let outcome = search(&in_python("return n - 1"), |_, _, _| 7);
    assert!(outcome.fix.is_none() && outcome.edits_tried > 5);
    assert!(outcome.to_string().contains(&format!("{} edits tried", outcome.edits_tried)));
}

#[test]
fn there_is_no_search_of_a_right_solution() {
    let report = check::closure(truth, &Plan::default()).unwrap();
    assert!(Search::new(PYTHON, Language::Python, &Plan::default(), &report).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_it_panic(
        whole in prop::sample::select(&[PYTHON, CPP, ""][..]),
        damage in prop::collection::vec((0..600usize, 0..60usize, "[\\[\\](){}<>=;:,.'\"/#\\\\\n é1-]{0,3}|if|else|def|in|for"), 0..8),
    ) {
        let mut letters: Vec<char> = whole.chars().collect();
        for (start, length, text) in damage {
            letters.splice(start.min(letters.len())..(start + length).min(letters.len()), text.chars());
        }
        let source: String = letters.into_iter().collect();
        for language in LANGUAGES {
            edited(&source, language);
            screening::for_screening(&source, language);
        }
    }
}

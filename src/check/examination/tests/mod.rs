//! The course of an examination, with a fake host.

mod host;

use std::time::Duration;

use super::fixing::{GRACE, PATIENCE};
use super::*;
use crate::check::Language::{Cpp, Python};
use crate::check::mailbox::poll;
use host::{FakeHost, answer, printing};

const FUNCTION: &str = "def snakesAndLadders(board):\n    return search(board)\n";
const IN_CPP: &str = "int snakesAndLadders(vector<vector<int>>& board) {\n    int moves = 2;\n    return moves + 1;\n}\n";
const PROGRAM: &str = "print(search(input(), 100))\n";

fn examiner(judge: Judge, host: FakeHost) -> Examiner<FakeHost> {
    let plan = Plan { count: Some(60), ..Plan::default() };
    let word = |hint: &Hint| format!("{hint:?}");
    Examiner { host, plan, callee: judge.into(), is_one_of_many: true, word }
}

impl Examiner<FakeHost> {
    fn examine(&mut self, text: &str, language: Language) -> Result<Examined, Stop> {
        let name = format!("a.{}", language.extension());
        poll(std::pin::pin!(self.file(&Solution { name, text: text.into(), language }))).unwrap()
    }

    fn report(&mut self, text: &str, language: Language) -> Report {
        self.examine(text, language).unwrap().report
    }

    fn why_refused(&mut self, text: &str, language: Language) -> String {
        match self.examine(text, language).map(|examined| examined.report) {
            Err(Stop::Refused(why)) => why,
            other => panic!("{other:?}"),
        }
    }

    fn last_built(&self) -> &Job {
        &self.host.builds.last().unwrap().0
    }
}

fn compile_error(words: &str) -> Stop {
    Stop::CompileError(words.into())
}

#[test]
fn a_right_solution_is_built_once() {
    let mut examiner = examiner(Judge::LeetCode, FakeHost::default());
    let report = examiner.report(FUNCTION, Python);
    assert_eq!((report.verdict, report.boards_tried), (Verdict::Accepted, 60));
    assert_eq!(examiner.host.builds.len(), 1);
}

#[test]
fn a_wrong_answer_is_shrunk_and_named() {
    let host = FakeHost { reply: |_, right| answer(right.max(0)), ..FakeHost::default() };
    let mut examiner = examiner(Judge::LeetCode, host);
    examiner.plan.count = Some(400);
    let report = examiner.report(FUNCTION, Python);
    let found = report.counterexample.unwrap();
    assert_eq!((report.step, found.board.len()), (Some(Idea::NoWay), 3));
    assert_eq!(found.mistake.unwrap().name, "never-unreachable");
}

#[test]
fn a_file_with_no_solution_is_never_built() {
    for judge in Judge::ALL {
        for text in ["", "import os\nos.remove('marks')", "name = input()\nos.remove(name)"] {
            let mut examiner = examiner(judge, FakeHost::default());
            examiner.why_refused(text, Python);
            assert!(examiner.host.builds.is_empty(), "{text}");
        }
    }
}

#[test]
fn code_for_another_judge_is_sent_there() {
    let function = "def quickestWayUp(ladders, snakes):\n    return 1\n";
    assert!(
        examiner(Judge::LeetCode, FakeHost::default())
            .why_refused(function, Python)
            .contains("hackerrank")
    );
    assert!(
        examiner(Judge::HackerRank, FakeHost::default())
            .why_refused(PROGRAM, Python)
            .contains("baekjoon")
    );
    let report = examiner(Judge::Baekjoon, FakeHost::default()).report(PROGRAM, Python);
    assert_eq!(report.verdict, Verdict::Accepted);
}

#[test]
fn a_function_that_fails_is_tried_as_a_program_too() {
    let text = format!("def quickestWayUp(ladders, snakes):\n    return 1\n{PROGRAM}");
    let host = FakeHost { reply: |_, right| answer(right + 1), ..FakeHost::default() };
    let mut examiner = examiner(Judge::HackerRank, host);
    assert_eq!(examiner.report(&text, Python).verdict, Verdict::WrongAnswer);
    assert!(examiner.host.builds.iter().any(|(job, _)| job.entry.is_none()));
}

#[test]
fn an_absent_import_is_left_out_unless_the_solution_needs_it() {
    let load = |job: &Job| match job.text.contains("import plots") {
        true => {
            printing("ladders-error ImportError\nFile \"submission.py\", line 1", "missing plots")
        }
        false => Ran::reply("ready"),
    };
    let mut examiner = examiner(Judge::LeetCode, FakeHost { load, ..FakeHost::default() });
    let text = format!("import plots\n{FUNCTION}");
    let report = examiner.report(&text, Python);
    assert_eq!((report.verdict, report.as_written), (Verdict::Accepted, false));
    assert_eq!(examiner.last_built().text.lines().count(), text.lines().count());
    assert!(
        examiner.why_refused(&text.replace("search", "plots.search"), Python).contains("`plots`")
    );
}

#[test]
fn a_name_that_clashes_with_the_library_is_built_in_the_older_dialect() {
    for (words, dialects) in
        [("ambiguous", &[false, true][..]), ("redeclared", &[false, true]), ("typo", &[false])]
    {
        let compile =
            |job: &Job| Some(compile_error(&job.text)).filter(|_| !job.is_in_older_dialect);
        let mut examiner = examiner(Judge::LeetCode, FakeHost { compile, ..FakeHost::default() });
        let outcome = examiner.examine(&format!("{IN_CPP}// {words}"), Cpp);
        assert_eq!(outcome.is_ok(), dialects.len() == 2);
        assert!(examiner.host.builds.iter().map(|(job, _)| &job.is_in_older_dialect).eq(dialects));
    }
}

#[test]
fn the_first_compile_error_is_told_and_not_that_of_a_retry() {
    let compile = |job: &Job| {
        Some(compile_error(if job.is_in_older_dialect { "later" } else { "ambiguous" }))
    };
    let mut examiner = examiner(Judge::LeetCode, FakeHost { compile, ..FakeHost::default() });
    assert!(
        matches!(examiner.examine(IN_CPP, Cpp), Err(Stop::CompileError(words)) if words == "ambiguous")
    );
}

#[test]
fn a_tool_that_fails_is_no_verdict_and_is_not_tried_again() {
    let compile = |_: &Job| Some(Stop::Tool("no compiler".into()));
    let mut examiner = examiner(Judge::HackerRank, FakeHost { compile, ..FakeHost::default() });
    let text = format!("def quickestWayUp(ladders, snakes):\n    return 1\n{PROGRAM}");
    assert!(matches!(examiner.examine(&text, Python), Err(Stop::Tool(_))));
    assert_eq!(examiner.host.builds.len(), 1);
}

#[test]
fn a_fault_while_loading_blames_no_board() {
    let host = FakeHost { load: |_| Ran::reply("time"), ..FakeHost::default() };
    let outcome = examiner(Judge::LeetCode, host).examine(FUNCTION, Python);
    assert!(matches!(outcome, Err(Stop::Loading(Response::TimeLimit))));
    let host = FakeHost { load: |_| Ran::reply("broken"), ..FakeHost::default() };
    let refusal =
        examiner(Judge::LeetCode, host).why_refused(&format!("{FUNCTION}print 1"), Python);
    assert!(refusal.contains("python2"), "{refusal}");
}

#[test]
fn a_crash_is_placed_in_the_user_s_file() {
    let reply = |_: &Job, _| {
        printing("ladders-error KeyError: 3\n  File \"submission.py\", line 2, in f", "error")
    };
    let report = examiner(Judge::LeetCode, FakeHost { reply, ..FakeHost::default() })
        .report(FUNCTION, Python);
    let found = report.counterexample.unwrap();
    assert_eq!((report.verdict, found.line), (Verdict::RuntimeError, Some(2)));
    assert!(found.printed.contains("a.py") && !found.printed.contains("submission"));
}

#[test]
fn of_two_attempts_one_is_checked_and_the_report_says_so() {
    let mut examiner = examiner(Judge::LeetCode, FakeHost::default());
    let report = examiner.report(&FUNCTION.repeat(2), Python);
    assert!(report.notes.len() == 1 && report.notes[0].contains("line 3"), "{:?}", report.notes);
}

#[test]
fn copies_that_do_not_compile_are_left_out_of_their_batch() {
    let host = FakeHost {
        compile: |job| job.text.contains("moves + 2").then(|| compile_error("error")),
        reply: |job, right| answer(right + i64::from(!job.text.contains("return moves;"))),
        ..FakeHost::default()
    };
    let mut examiner = examiner(Judge::LeetCode, host);
    let examined = examiner.examine(IN_CPP, Cpp).unwrap();
    let outcome = poll(std::pin::pin!(examiner.fix(&examined))).unwrap().unwrap();
    assert_eq!(outcome.fix.unwrap().lines, [3]);
    let sizes: Vec<usize> = examiner.host.batches.iter().map(|&(size, _)| size).collect();
    assert_eq!(sizes, [sizes[0], sizes[0] - 1]);
}

#[test]
fn the_search_for_an_edit_builds_nothing_late_and_ends_in_time() {
    let time_a_run = Duration::from_millis(250);
    let host = FakeHost { reply: |_, _| answer(0), time_a_run, ..FakeHost::default() };
    let mut examiner = examiner(Judge::LeetCode, host);
    let examined = examiner.examine(Python.facts().solution, Python).unwrap();
    let began = examiner.host.clock;
    let outcome = poll(std::pin::pin!(examiner.fix(&examined))).unwrap().unwrap();
    assert!(outcome.to_string().contains("in the time allowed"), "{outcome}");
    let FakeHost { builds, batches, clock, .. } = examiner.host;
    let spent = clock - began;
    assert!(PATIENCE < spent && spent < PATIENCE + GRACE + Duration::from_secs(1));
    let mut times = builds.iter().map(|build| build.1).chain(batches.iter().map(|batch| batch.1));
    assert!(times.all(|time| time <= began + PATIENCE));
}

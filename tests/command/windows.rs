//! The command for Windows, under Wine. `.ci/systems` makes it, and a Python whose folder's name is not ASCII.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::{Done, Folder, finish, manual};

const RIGHT: &str = include_str!("../solutions/right.py");
const WRONG: &str = include_str!("../solutions/wrong.py");

/// A script that starts it.
fn program() -> String {
    std::env::var("LADDERS_FOR_WINDOWS").expect("LADDERS_FOR_WINDOWS names the command")
}

fn run(folder: &Folder, line: &str) -> Done {
    let mut command = folder.command_of(&program(), &line.split(' ').collect::<Vec<_>>());
    // Wine finds its server by this.
    finish(command.env_remove("TMPDIR"), "")
}

fn check(source: &str, flags: &str) -> (Value, Folder) {
    let folder = Folder::new();
    let path = folder.0.path().display().to_string();
    folder.write("풀이.py", &source.replace('@', &path).replace('\n', "\r\n"));
    (run(&folder, &format!("check 풀이.py --json {flags}")).json(), folder)
}

#[test]
#[ignore = "needs Wine"]
fn the_examples_of_the_manual_hold() {
    manual::examples().register_bin("ladders", PathBuf::from(program())).run();
}

#[test]
#[ignore = "needs Wine"]
fn a_wrong_solution_gets_the_report_that_it_gets_here() {
    let (report, folder) = check(WRONG, "--count 300 --fix");
    assert!(report["run"].is_object() && report["fix"].is_object(), "{report}");
    assert_eq!(report, folder.run("check 풀이.py --json --count 300 --fix", "").json());
}

#[test]
#[ignore = "needs Wine"]
fn a_crash_and_a_loop_get_their_lines() {
    for (body, verdict) in
        [("print('사다리'); b[99]", "runtime_error"), ("while b: pass", "time_limit")]
    {
        let source = format!("def snakesAndLadders(b):\n    {body}\n");
        let (report, _) = check(&source, "--count 5 --time-limit 0.5");
        assert_eq!((&report["verdict"], &report["line"]), (&verdict.into(), &2.into()), "{report}");
        assert_eq!(report["printed"].to_string().contains("사다리"), body.contains("사다리"));
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_whole_program_is_accepted() {
    let (report, _) =
        check(include_str!("../solutions/programs/baekjoon.py"), "--format baekjoon --count 6");
    assert_eq!(
        (&report["verdict"], &report["as_written"]),
        (&"accepted".into(), &true.into()),
        "{report}"
    );
}

#[test]
#[ignore = "needs Wine"]
fn wildcards_are_expanded() {
    let folder = Folder::new();
    for (name, text) in [("[1]/a.py", RIGHT), ("[1]/B.PY", RIGHT), ("1.txt", "[[-1,-1],[-1,3]]")] {
        folder.write(name, text);
    }
    let rows = run(&folder, r"check [1]\*.py --json --no-sandbox --count 5");
    assert_eq!((rows.status, rows.out.lines().count()), (0, 2), "{rows:?}");
    assert_eq!(run(&folder, "solve ?.txt example").out, "1\n4\n");
    run(&folder, "check *.java").assert_fails(2, "no file matches *.java");
}

#[test]
#[ignore = "needs Wine"]
fn memory_is_watched_in_all_that_a_solution_starts() {
    let fills = "block = b'x' * 200_000_000; __import__('time').sleep(5)";
    let starts =
        format!("import subprocess, sys; subprocess.run([sys.executable, '-c', {fills:?}])");
    for statement in [fills, &starts] {
        let (report, _) =
            check(&format!("{statement}\n{RIGHT}"), "--memory-limit 64 --time-limit 20");
        assert_eq!(report["verdict"], "memory_limit", "{report}");
    }
}

#[test]
#[ignore = "needs Wine"]
fn what_a_solution_starts_is_ended() {
    let starts = "import subprocess, sys\n\
        sleeper = [sys.executable, '-c', 'print(flush=True); __import__(\"time\").sleep(60)', '@']\n\
        subprocess.Popen(sleeper, stdout=subprocess.PIPE).stdout.readline()";
    let (report, folder) = check(&format!("{starts}\n{RIGHT}"), "--count 5 --time-limit 20");
    assert_eq!(report["verdict"], "accepted", "{report}");
    let sign = folder.0.path().to_str().unwrap();
    let commands = fs::read_dir("/proc").unwrap().flatten().map(|it| it.path().join("cmdline"));
    assert!(!commands.flat_map(fs::read_to_string).any(|command| command.contains(sign)));
}

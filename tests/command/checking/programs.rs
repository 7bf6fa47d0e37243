//! A whole program's runs are made early, and in Python are forked. Neither may show.

use std::process::Command;

use serde_json::Value;

use crate::{Folder, finish};

const PROGRAM: &str = include_str!("../../solutions/programs/baekjoon.py");

fn check(source: &str) -> Value {
    let folder = Folder::new();
    folder.write("a.py", source);
    folder.run("check a.py --format baekjoon --json --count 40", "").json()
}

#[test]
#[ignore = "needs python3"]
fn a_run_finds_nothing_of_an_earlier_one() {
    let sleepers = "[it for it in glob.glob('/proc/*/comm') if os.path.exists(it) and 'sleep' in open(it).read() \
        and os.getpgid(int(it.split('/')[2])) == os.getpgid(0)]";
    for (finds, leaves) in [
        ("hasattr(os, 'mark')", "os.mark = 1"),
        ("'MARK' in os.environ", "os.environ['MARK'] = ''"),
        ("os.path.exists('mark')", "os.mkdir('mark')"),
        (sleepers, "os.posix_spawnp('sleep', ['sleep', '60'], {})"),
    ] {
        let probe = format!(
            "import glob, os\ndef finds():\n    try: return {finds}\n    except OSError: return finds()\n\
             assert not finds()\n{leaves}\nwhile not finds(): pass\n"
        );
        let report = check(&(probe + PROGRAM));
        assert_eq!(report["verdict"], "accepted", "{report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_forked_run_ends_as_a_program_does() {
    let on_a_thread = "import threading, time; \
        threading.Thread(target=lambda: time.sleep(0.01) or print(moves[100])).start()";
    for (ending, verdict, words) in [
        (on_a_thread, "accepted", ""),
        ("import atexit; atexit.register(print, moves[100])", "accepted", ""),
        ("sys.stdin.seek(0); sys.stdout.write(str(moves[100])); exit()", "accepted", ""),
        ("print(moves[100]); import os; os._exit(3)", "runtime_error", "status 3"),
        ("print(moves[100]); import os; os.abort()", "runtime_error", "SIGABRT"),
        ("print('hm', file=sys.stderr); print(0)", "wrong_answer", "hm"),
    ] {
        let report = check(&PROGRAM.replace("print(moves[100])", ending));
        assert!(report["verdict"] == verdict && report.to_string().contains(words), "{report}");
    }
}

/// The user's own command is the plain twin: it is started for each board, in its turn.
#[test]
#[ignore = "needs python3"]
fn the_report_is_that_of_runs_in_turn() {
    let real =
        Command::new("python3").args(["-c", "import sys; print(end=sys.executable)"]).output();
    let python = String::from_utf8(real.unwrap().stdout).unwrap();
    let late = PROGRAM.replace("moves[100]", "moves[100] + (len(jumps) > 8)");
    for (seed, source) in [("1", PROGRAM), ("2", &late), ("3", &PROGRAM.replace("+ 6", "+ 5"))] {
        let folder = Folder::new();
        folder.write("a.py", source);
        let flags = ["check", "--format", "baekjoon", "--json", "--count", "60", "--seed", seed];
        let [early, in_turn] = [&["a.py"][..], &["--", &python, "-S", "a.py"]]
            .map(|words| finish(folder.command(&flags).args(words), "").json());
        assert_eq!(early["verdict"] == "accepted", source == PROGRAM);
        for key in ["verdict", "boards_tried", "input", "got", "mistake", "steps"] {
            assert_eq!(early[key], in_turn[key], "{key}");
        }
    }
}

//! No process of a solution outlives `check`, and no other is ended.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::Folder;

/// Leaves a child in a session of its own, says who both are, and hangs.
const ESCAPES: &str = "
import os, subprocess
class Solution:
    def snakesAndLadders(self, board):
        child = subprocess.Popen(['sleep', '600'], start_new_session=True)
        with open(os.path.join(os.environ['LADDERS_HOME'], 'trail'), 'a') as trail:
            print(os.getpid(), child.pid, file=trail)
        while True:
            pass
";

#[test]
#[ignore = "needs python3"]
fn nothing_is_left_after_a_time_limit_or_an_interrupt() {
    for (limit, interrupts) in [("0.2", false), ("600", true)] {
        let folder = Folder::new();
        folder.write("a.py", ESCAPES);
        folder.write("trail", "");
        let mut check = folder
            .command(&["check", "a.py", "--no-sandbox", "--time-limit", limit])
            .spawn()
            .unwrap();
        while folder.read("trail").is_empty() {
            assert!(check.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        if interrupts {
            Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
        }
        assert_eq!(check.wait().unwrap().code(), (!interrupts).then_some(1));
        assert!(
            folder.read("trail").split_whitespace().all(|id| !Path::new("/proc").join(id).exists())
        );
        assert_eq!(folder.file_count(), 2);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_solution_does_not_outlive_a_kill() {
    let folder = Folder::new();
    folder.write("a.py", &ESCAPES.replace(", start_new_session=True", ""));
    folder.write("trail", "");
    let mut command = folder.command(&["check", "a.py", "--no-sandbox", "--time-limit", "600"]);
    let mut check = command.spawn().unwrap();
    wait_until(|| folder.read("trail").ends_with('\n'));
    check.kill().unwrap();
    check.wait().unwrap();
    wait_until(|| !folder.read("trail").split_whitespace().any(is_running));
}

/// A shell's jobs become the children of the program that it turns into.
#[test]
fn processes_that_are_not_the_solutions_are_left_alone() {
    let folder = Folder::new();
    let script = "cat <&3 >/dev/null & echo $! >trail; exec \"$0\" check --count 5 -- \"$0\" solve";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("exec 3<&0; {script}"), crate::LADDERS])
        .current_dir(folder.0.path());
    let mut check = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    // The job ends when this is dropped.
    let _input = check.stdin.take();
    assert!(check.wait().unwrap().success());
    assert!(is_running(folder.read("trail").trim()));
}

fn is_running(id: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let mut pauses = 0..3_000;
    while !holds() {
        assert!(pauses.next().is_some(), "it never came about");
        std::thread::sleep(Duration::from_millis(10));
    }
}

//! No child outlives `check`.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::Desk;

/// Leaves a child in a session of its own, says who both are, and hangs.
const ESCAPES: &str = "
import os, subprocess
class Solution:
    def snakesAndLadders(self, board):
        child = subprocess.Popen(['sleep', '600'], start_new_session=True)
        with open(os.environ['TRAIL'], 'a') as trail:
            print(os.getpid(), child.pid, file=trail)
        while True:
            pass
";

#[test]
#[ignore = "needs python3"]
fn nothing_is_left_after_a_time_limit_or_an_interrupt() {
    for (limit, interrupts) in [("0.2", false), ("600", true)] {
        let desk = Desk::new();
        desk.write("a.py", ESCAPES);
        desk.write("trail", "");
        let mut check = desk
            .command(&["check", "a.py", "--time-limit", limit])
            .env("TRAIL", desk.0.path().join("trail"))
            .spawn()
            .unwrap();
        while desk.read("trail").is_empty() {
            assert!(check.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(10));
        }
        if interrupts {
            Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
        }
        assert_eq!(check.wait().unwrap().code(), (!interrupts).then_some(1));
        assert!(
            desk.read("trail").split_whitespace().all(|id| !Path::new("/proc").join(id).exists())
        );
        assert_eq!(desk.file_count(), 2);
    }
}

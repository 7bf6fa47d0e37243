//! The processes that a solution starts: their memory, and their end.

pub use platform::*;

#[cfg(unix)]
mod platform {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// Puts the child in a group of its own, so that all it starts can be ended with it.
    pub fn prepare(command: &mut Command) {
        command.process_group(0);
        // Orphans then become our children, so that none is lost from view by leaving the group.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    pub fn end(child: &mut Child) {
        let _ = process::kill_process_group(Pid::from_child(child), Signal::KILL);
        let _ = child.kill();
        let _ = child.wait();
        // Ending a stray hands its own children to us, so this takes a round for each generation.
        for _ in 0..100 {
            let strays = children(std::process::id());
            if strays.is_empty() {
                return;
            }
            for stray in strays.into_iter().filter_map(|id| Pid::from_raw(id as i32)) {
                let _ = process::kill_process(stray, Signal::KILL);
                let _ = process::waitpid(Some(stray), WaitOptions::empty());
            }
        }
    }

    /// Empty on a system without Linux's `/proc`.
    fn children(parent: u32) -> Vec<u32> {
        let child = |entry: std::io::Result<std::fs::DirEntry>| {
            let id: u32 = entry.ok()?.file_name().to_str()?.parse().ok()?;
            let stat = std::fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
            (stat.rsplit_once(')')?.1.split(' ').nth(2)?.parse() == Ok(parent)).then_some(id)
        };
        std::fs::read_dir("/proc").into_iter().flatten().filter_map(child).collect()
    }

    /// The bytes in use: at their peak and with all descendants on Linux, and elsewhere just now.
    pub fn memory(child: &Child) -> u64 {
        fn below(parent: u32) -> u64 {
            let peak = |id: u32| {
                let status = std::fs::read_to_string(format!("/proc/{id}/status")).ok()?;
                status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
            };
            children(parent).into_iter().map(|id| peak(id).unwrap_or(0) + below(id)).sum()
        }
        let by_ps = || {
            let output = Command::new("ps")
                .args(["-o", "rss=", "-p", &child.id().to_string()])
                .output()
                .ok()?;
            String::from_utf8_lossy(&output.stdout).trim().parse().ok()
        };
        1024 * if cfg!(target_os = "linux") {
            below(std::process::id())
        } else {
            by_ps().unwrap_or(0)
        }
    }
}

/// Elsewhere only the child itself is ended, and its memory is not watched.
#[cfg(not(unix))]
mod platform {
    use std::process::{Child, Command};

    pub fn prepare(_: &mut Command) {}

    pub fn end(child: &mut Child) {
        let _ = child.kill();
        let _ = child.wait();
    }

    pub fn memory(_: &Child) -> u64 {
        0
    }
}

//! On Unix a family is a process group and, on Linux, also whatever has left that group.

use std::collections::HashSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::os::unix::fs::DirEntryExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use rustix::process::{self, Pid, Signal, WaitOptions};

/// The variable by which an orphan that has left the group is known.
const NAME: &str = "LADDERS_FAMILY";
/// Its input ends when we die, however we die. It then ends the head and the whole group.
const GUARD: &str = "read head; read end; kill -s KILL $head 0";
/// Ending a process hands its children to us, so a round is needed for each generation.
const MOST_ROUNDS: usize = 100;

/// The processes that were there before the first family. Reading about them all would take longer
/// than many a run.
static ELDERS: LazyLock<HashSet<Listed>> = LazyLock::new(|| listed().collect());

/// A process's id, and its inode in `/proc`, which tells it from a later one with that id.
type Listed = (u32, u64);

pub(crate) struct Family {
    pub head: Child,
    /// It leads the family's process group. A system with no shell has none.
    guard: Option<Child>,
    name: String,
}

struct Process {
    id: u32,
    parent: u32,
    group: u32,
}

impl Family {
    pub(crate) fn found(
        mut command: Command,
        spawn: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<Self> {
        LazyLock::force(&ELDERS);
        // Orphans then become our children, so that none is lost from view.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD]).env_clear().process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut guard = shell.spawn().ok();
        let name = format!("{:016x}", RandomState::new().hash_one(0));
        let group = guard.as_ref().map_or(0, |guard| guard.id() as i32);
        let spawned = spawn(command.env(NAME, &name).process_group(group));
        if let Some(guard) = &mut guard {
            match (&spawned, &mut guard.stdin) {
                (Ok(head), Some(input)) => drop(writeln!(input, "{}", head.id())),
                _ => drop(guard.wait()),
            }
        }
        Ok(Self { head: spawned?, guard, name })
    }

    fn group(&self) -> u32 {
        self.guard.as_ref().unwrap_or(&self.head).id()
    }

    /// It is empty on a system without Linux's `/proc`.
    pub(crate) fn members(&self) -> Vec<u32> {
        let all = processes();
        let guard = self.guard.as_ref().map(Child::id);
        let is_ours = |each: &&Process| {
            each.parent == std::process::id()
                && Some(each.id) != guard
                && (each.group == self.group() || self.bears_name(each.id))
        };
        let mut members: Vec<u32> = all.iter().filter(is_ours).map(|each| each.id).collect();
        let mut visited = 0;
        while let Some(&parent) = members.get(visited).filter(|_| visited < all.len()) {
            members.extend(all.iter().filter(|each| each.parent == parent).map(|each| each.id));
            visited += 1;
        }
        members
    }

    fn bears_name(&self, child: u32) -> bool {
        let variable = format!("{NAME}={}", self.name);
        let variables = fs::read(format!("/proc/{child}/environ")).unwrap_or_default();
        variables.split(|&byte| byte == 0).any(|each| each == variable.as_bytes())
    }

    /// The bytes in use: by all members at their peak on Linux, and elsewhere by the head now.
    pub(crate) fn memory(&self, members: &[u32]) -> u64 {
        let peak = |id: &u32| {
            let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        let by_ps = || {
            let mut ps = Command::new("ps");
            let output = ps.args(["-o", "rss=", "-p", &self.head.id().to_string()]).output();
            String::from_utf8_lossy(&output.ok()?.stdout).trim().parse().ok()
        };
        let kilobytes = match cfg!(target_os = "linux") {
            true => members.iter().filter_map(peak).sum(),
            false => by_ps().unwrap_or(0),
        };
        1024 * kilobytes
    }

    pub(crate) fn end(&mut self) {
        // They are listed first, since the dead have no variables and lose their children.
        let mut members = self.members();
        if let Some(group) = Pid::from_raw(self.group() as i32) {
            let _ = process::kill_process_group(group, Signal::KILL);
        }
        let _ = self.head.kill();
        let _ = self.head.wait();
        members.retain(|&id| id != self.head.id());
        for _ in 0..MOST_ROUNDS {
            // A parent comes before its children, so each is our child when its turn comes.
            for member in members.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
                let _ = process::kill_process(member, Signal::KILL);
                let _ = process::waitpid(Some(member), WaitOptions::empty());
            }
            if !members.is_empty() {
                members = self.members();
            }
            if members.is_empty() {
                break;
            }
        }
        // It goes last: until it is waited for, no other group can have its number.
        if let Some(guard) = &mut self.guard {
            let _ = guard.wait();
        }
    }
}

fn listed() -> impl Iterator<Item = Listed> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Some((entry.file_name().to_str()?.parse().ok()?, entry.ino())))
}

/// Those that may belong to a family.
fn processes() -> Vec<Process> {
    let read = |(id, _): Listed| {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let mut fields = stat.rsplit_once(')')?.1.split(' ').skip(2).flat_map(str::parse);
        Some(Process { id, parent: fields.next()?, group: fields.next()? })
    };
    listed().filter(|each| !ELDERS.contains(each)).filter_map(read).collect()
}

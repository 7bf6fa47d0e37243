//! The time that counts against a limit: what has passed, less the wait for a free core.
//!
//! So a busy machine causes no time limit, and a solution that sleeps or waits for input still
//! meets one. Only Linux tells of that wait; elsewhere all the time counts.

use std::collections::HashMap;
use std::fs;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Default)]
struct Spent {
    running: Duration,
    waiting: Duration,
}

/// What a thread had spent when it was first counted, and when it was last seen.
struct Thread {
    before: Spent,
    latest: Spent,
}

pub(super) struct Clock {
    began: Instant,
    threads: HashMap<u32, Thread>,
    /// Whether the threads that are seen next may have worked before this clock began.
    has_past: bool,
}

impl Clock {
    /// `is_new` says whether the processes begin now too.
    pub(super) fn start(is_new: bool) -> Self {
        Self { began: Instant::now(), threads: HashMap::new(), has_past: !is_new }
    }

    pub(super) fn passed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Most runs are over before the first look, and so cost none.
    pub(super) fn look_at(&mut self, processes: &[u32]) {
        if !cfg!(target_os = "linux") {
            return;
        }
        for (id, latest) in processes.iter().flat_map(|&process| threads(process)) {
            let before = if self.has_past { latest } else { Spent::default() };
            self.threads.entry(id).or_insert(Thread { before, latest }).latest = latest;
        }
        self.has_past = false;
    }

    pub(super) fn counted(&self) -> Duration {
        let mut waiting = Duration::ZERO;
        let mut busiest = Duration::ZERO;
        for Thread { before, latest } in self.threads.values() {
            waiting += latest.waiting.saturating_sub(before.waiting);
            busiest = busiest.max(latest.running.saturating_sub(before.running));
        }
        // Threads that wait for each other's cores would otherwise stop the clock.
        self.passed().saturating_sub(waiting).max(busiest)
    }
}

fn threads(process: u32) -> impl Iterator<Item = (u32, Spent)> {
    let read = |entry: fs::DirEntry| {
        let figures = fs::read_to_string(entry.path().join("schedstat")).ok()?;
        let mut times = figures.split(' ').flat_map(str::parse).map(Duration::from_nanos);
        let spent = Spent { running: times.next()?, waiting: times.next()? };
        Some((entry.file_name().to_str()?.parse().ok()?, spent))
    };
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().filter_map(read)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_for_a_core_is_not_counted_but_running_always_is() {
        let seconds = Duration::from_secs;
        let counted = |spent: &[[u64; 2]]| {
            let mut clock = Clock::start(true);
            clock.began -= seconds(10);
            for (id, &[running, waiting]) in (0..).zip(spent) {
                let latest = Spent { running: seconds(running), waiting: seconds(waiting) };
                clock.threads.insert(id, Thread { before: Spent::default(), latest });
            }
            clock.counted().as_secs()
        };
        assert_eq!(counted(&[[1, 9]]), 1);
        assert_eq!(counted(&[[0, 0]]), 10);
        assert_eq!(counted(&[[4, 6], [3, 7], [3, 7]]), 4);
    }
}

//! The threads that the command lends to the engine.

use std::thread;

use crate::workers::Workers;

/// With more, reading the input is what every thread waits for.
const MOST_THREADS: usize = 8;

pub(super) const EVERY_CORE: Workers = Workers(|job| run_on(count(), job));

pub(super) fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS)
}

/// Runs the job on so many threads at once, of which this is one.
pub(super) fn run_on(threads: usize, job: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 1..threads {
            // If no thread can be had, this one does all the work.
            let _ = thread::Builder::new().spawn_scoped(scope, job);
        }
        job();
    });
}

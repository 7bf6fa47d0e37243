//! Many tasks at once, on every core, reported in their order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::cli::failure::{Failure, Fallible};

/// Calls `work` for each task on other threads, and `report` with each result in order.
/// No more work is begun once `report` has failed.
pub(super) fn in_order<Task: Send, Done: Send>(
    tasks: Vec<Task>,
    work: impl Fn(Task) -> Done + Sync,
    mut report: impl FnMut(Done) -> Fallible,
) -> Fallible {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let workers = cores.min(tasks.len());
    let tasks = Mutex::new(tasks.into_iter().enumerate());
    let next = || tasks.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for worker in 0..workers {
            let (sender, next, work) = (sender.clone(), &next, &work);
            let spawned = thread::Builder::new().spawn_scoped(scope, move || {
                while let Some((place, task)) = next() {
                    if sender.send((place, work(task))).is_err() {
                        return;
                    }
                }
            });
            // One worker is enough.
            if let (0, Err(error)) = (worker, spawned) {
                return Err(Failure::Tool(format!("cannot start a thread: {error}")));
            }
        }
        drop(sender);
        let mut waiting = BTreeMap::new();
        let mut reported = 0;
        for (place, result) in results {
            waiting.insert(place, result);
            while let Some(result) = waiting.remove(&reported) {
                report(result)?;
                reported += 1;
            }
        }
        Ok(())
    })
}

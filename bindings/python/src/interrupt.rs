//! Long work that lets other threads run, and that ends on Ctrl-C.
//!
//! Python's own handler only notes a signal. So the work takes the GIL now and then, to let Python
//! act on it.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use ladders::Watch;
use pyo3::prelude::*;

/// Taking the GIL from a busy thread costs milliseconds, so it is not done more often than this.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

pub(crate) struct Interrupt {
    last_look: Mutex<Instant>,
    /// What a signal's handler raised.
    raised: OnceLock<PyErr>,
}

/// Runs `work` without the GIL. If a signal's handler raises, that is the outcome.
pub(crate) fn detached<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Interrupt) -> PyResult<T> + Send,
) -> PyResult<T> {
    let interrupt = Interrupt { last_look: Mutex::new(Instant::now()), raised: OnceLock::new() };
    let outcome = py.detach(|| work(&interrupt));
    interrupt.raised.into_inner().map_or(outcome, Err)
}

impl Interrupt {
    pub(crate) fn has_come(&self) -> bool {
        if let Ok(mut last_look) = self.last_look.try_lock()
            && last_look.elapsed() >= BETWEEN_LOOKS
        {
            if let Err(raised) = Python::attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| raised);
            }
            *last_look = Instant::now();
        }
        self.raised.get().is_some()
    }

    pub(crate) fn watch(&self) -> Watch<'_> {
        Watch::new(
            |_| if self.has_come() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) },
        )
    }

    /// The bytes as a stream that fails once an interrupt has come.
    pub(crate) fn stream<'a>(&'a self, bytes: &'a [u8]) -> impl Read + Send + 'a {
        Stream { bytes, interrupt: self }
    }
}

struct Stream<'a> {
    bytes: &'a [u8],
    interrupt: &'a Interrupt,
}

impl Read for Stream<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.interrupt.has_come() {
            return Err(io::Error::other("interrupted"));
        }
        self.bytes.read(into)
    }
}

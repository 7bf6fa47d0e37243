//! A child process that is watched while it is waited for, and that never outlives its handle.

use std::io::{self, Write};
use std::process::{self, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use super::transcript::{self, Passage};
use super::{Stop, family};
use crate::check::Response;

const GLANCE: Duration = Duration::from_millis(20);

/// The signal that asked us to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// A child in its own group does not hear Ctrl-C, so we do, and end it before we end.
pub struct Interrupts;

impl Interrupts {
    pub fn catch() -> io::Result<Self> {
        #[cfg(unix)]
        signal_hook::flag::register_usize(
            signal_hook::consts::SIGHUP,
            SIGNAL.clone(),
            signal_hook::consts::SIGHUP as usize,
        )?;
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
        }
        Ok(Self)
    }

    /// Dies of the signal that was caught, if one was.
    pub fn honor(self) {
        if let signal @ 1.. = SIGNAL.load(Ordering::Relaxed) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

pub struct Child {
    process: process::Child,
    input: Option<ChildStdin>,
    output: Receiver<Passage>,
    /// Standard error, if it is kept apart.
    errors: Option<Receiver<Passage>>,
    memory_limit: u64,
    has_ended: bool,
}

/// What came of waiting.
pub enum Event {
    Reply(String),
    Exit(ExitStatus),
    Limit(Response),
}

impl Child {
    /// With `separate_errors` false, standard error goes into the output in order.
    pub fn spawn(
        mut command: Command,
        marker: Option<String>,
        separate_errors: bool,
        memory_limit: u64,
    ) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let errors = if separate_errors { Stdio::piped() } else { writer.try_clone()?.into() };
        let output = transcript::listen(reader, marker)?;
        family::prepare(&mut command);
        let mut process = command.stdin(Stdio::piped()).stdout(writer).stderr(errors).spawn()?;
        let (input, errors) = (process.stdin.take(), process.stderr.take());
        let mut child =
            Self { process, input, output, errors: None, memory_limit, has_ended: false };
        child.errors = errors.map(|errors| transcript::listen(errors, None)).transpose()?;
        Ok(child)
    }

    /// A board is smaller than a pipe's buffer, so this never blocks. If the child has gone, the
    /// next wait says so.
    pub fn send(&mut self, text: &str) {
        let _ = self.input.as_mut().map(|input| input.write_all(text.as_bytes()));
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for a reply, an exit or a limit, and gives what was printed until then. After
    /// anything but a reply the child is gone.
    pub fn wait(&mut self, time_limit: Duration) -> Result<(Event, String), Stop> {
        let began = Instant::now();
        let (mut last_words, mut pause) = (None, Duration::from_micros(50));
        let event = loop {
            if SIGNAL.load(Ordering::Relaxed) != 0 {
                return Err(Stop::Interrupted);
            }
            match self.output.recv_timeout(GLANCE) {
                Ok(Passage { printed, reply: Some(reply) }) => {
                    if began.elapsed() < GLANCE / 4 || !self.is_over_memory() {
                        return Ok((Event::Reply(reply), printed));
                    }
                    last_words = Some(printed);
                    break Event::Limit(Response::MemoryLimit);
                }
                Ok(passage) => last_words = Some(passage.printed),
                Err(RecvTimeoutError::Timeout) => {}
                // The output has ended, so the exit is usually a moment away.
                Err(RecvTimeoutError::Disconnected) => {
                    std::thread::sleep(pause);
                    pause = GLANCE.min(pause * 2);
                }
            }
            if let Some(status) = self.process.try_wait()? {
                break Event::Exit(status);
            }
            if began.elapsed() >= GLANCE && self.is_over_memory() {
                break Event::Limit(Response::MemoryLimit);
            }
            if began.elapsed() >= time_limit {
                break Event::Limit(Response::TimeLimit);
            }
        };
        self.end();
        match (
            last_words.map_or_else(
                || last_passage(&self.output),
                |printed| Passage { printed, reply: None },
            ),
            event,
        ) {
            // It replied just before it exited.
            (Passage { printed, reply: Some(reply) }, Event::Exit(_)) => {
                Ok((Event::Reply(reply), printed))
            }
            (passage, event) => Ok((event, passage.printed)),
        }
    }

    /// What went to standard error, once the child is gone.
    pub fn errors(&self) -> String {
        self.errors.as_ref().map(last_passage).unwrap_or_default().printed
    }

    fn is_over_memory(&self) -> bool {
        self.memory_limit != u64::MAX && family::memory(&self.process) > self.memory_limit
    }

    fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            family::end(&mut self.process);
        }
    }
}

fn last_passage(passages: &Receiver<Passage>) -> Passage {
    passages.recv_timeout(Duration::from_secs(1)).unwrap_or_default()
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

//! A child process that is watched while it is waited for, and that never outlives its handle.

use std::fs::File;
use std::io::{self, Write};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::Sandbox;
use super::clock::Clock;
use super::family::Family;
use super::transcript::{self, Passage};
use crate::check::Response;
use crate::check::examination::Stop;

/// How often a run is looked at.
const GLANCE: Duration = Duration::from_millis(20);

/// The signal that asked us to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// A child in its own group does not hear Ctrl-C, so we do, and end it before we end.
pub(crate) struct Interrupts;

impl Interrupts {
    pub(crate) fn catch() -> io::Result<Self> {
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
    pub(crate) fn honor(self) {
        if let signal @ 1.. = SIGNAL.load(Ordering::Relaxed) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

pub(crate) struct Child {
    family: Family,
    input: Option<ChildStdin>,
    output: Receiver<Passage>,
    /// Standard error, if it is kept apart.
    errors: Option<Receiver<Passage>>,
    memory_limit: Option<u64>,
    is_new: bool,
    has_ended: bool,
}

/// How a child is started.
#[derive(Default)]
pub(crate) struct Launch {
    /// What its replies begin with.
    pub marker: Option<String>,
    /// Without one, its input is what is sent.
    pub input: Option<File>,
    /// Whether its standard error is kept apart from its output, as a whole program's is.
    pub keeps_errors_apart: bool,
    pub memory_limit: Option<u64>,
    pub sandbox: Option<Sandbox>,
    /// How many bytes of its output must be kept, if more than a screenful.
    pub kept_whole: usize,
}

/// What came of waiting.
pub(crate) struct Waited {
    pub event: Event,
    pub printed: String,
    /// The time that counts against a limit.
    pub took: Duration,
}

pub(crate) enum Event {
    Reply(String),
    Exit(ExitStatus),
    Limit(Response),
}

impl Child {
    pub(crate) fn spawn(mut command: Command, launch: Launch) -> io::Result<Self> {
        let Launch { marker, input, keeps_errors_apart, memory_limit, sandbox, kept_whole } =
            launch;
        let (reader, writer) = io::pipe()?;
        let errors = if keeps_errors_apart { Stdio::piped() } else { writer.try_clone()?.into() };
        let output = transcript::listen(reader, marker.clone(), kept_whole)?;
        command.stdin(input.map_or_else(Stdio::piped, Stdio::from)).stdout(writer).stderr(errors);
        let mut family = Family::found(command, |command| match &sandbox {
            Some(sandbox) => sandbox.spawn(command),
            None => command.spawn(),
        })?;
        let (input, errors) = (family.head.stdin.take(), family.head.stderr.take());
        let mut child = Self {
            family,
            input,
            output,
            errors: None,
            memory_limit,
            is_new: true,
            has_ended: false,
        };
        child.errors =
            errors.map(|errors| transcript::listen(errors, marker, kept_whole)).transpose()?;
        Ok(child)
    }

    /// A board is smaller than a pipe's buffer, so this never blocks. If the child has gone, the
    /// next wait says so.
    pub(crate) fn send(&mut self, text: &str) {
        let _ = self.input.as_mut().map(|input| input.write_all(text.as_bytes()));
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for a reply, an exit or a limit. After anything but a reply the child is gone.
    pub(crate) fn wait(&mut self, time_limit: Duration) -> Result<Waited, Stop> {
        let mut clock = Clock::start(std::mem::take(&mut self.is_new));
        let mut last_words = None;
        let mut pause = Duration::from_micros(50);
        let mut next_look = GLANCE.min(time_limit);
        let event = loop {
            if SIGNAL.load(Ordering::Relaxed) != 0 {
                return Err(Stop::Interrupted);
            }
            match self.output.recv_timeout(next_look.saturating_sub(clock.passed())) {
                Ok(Passage { printed, reply: Some(reply) }) => {
                    if clock.passed() < GLANCE / 4 || !self.look(&mut clock) {
                        let event = Event::Reply(reply);
                        return Ok(Waited { event, printed, took: clock.counted() });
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
            if let Some(status) = self.family.head.try_wait()? {
                break Event::Exit(status);
            }
            if clock.passed() >= next_look {
                if self.look(&mut clock) {
                    break Event::Limit(Response::MemoryLimit);
                }
                if clock.counted() >= time_limit {
                    break Event::Limit(Response::TimeLimit);
                }
                // A compiler has no limit on memory, and a long one on time.
                let pace = if self.memory_limit.is_none() { 10 } else { 1 };
                next_look = clock.passed() + pace * GLANCE;
            }
        };
        let took = clock.counted();
        self.end();
        let Passage { printed, reply } = match last_words {
            Some(printed) => Passage { printed, reply: None },
            None => last_passage(&self.output),
        };
        let event = match (reply, event) {
            // It replied just before it exited.
            (Some(reply), Event::Exit(_)) => Event::Reply(reply),
            (_, event) => event,
        };
        Ok(Waited { event, printed, took })
    }

    /// Whether it is still there, and no process that it has started is.
    pub(crate) fn is_alone(&self) -> bool {
        !self.has_ended && self.family.members().len() == 1
    }

    /// What went to standard error, once the child is gone or has replied there too.
    pub(crate) fn errors(&self) -> String {
        self.errors.as_ref().map(last_passage).unwrap_or_default().printed
    }

    /// Brings the clock up to date, and says whether the limit on memory is passed.
    fn look(&self, clock: &mut Clock) -> bool {
        let members = self.family.members();
        clock.look_at(&members);
        self.memory_limit.is_some_and(|limit| self.family.memory(&members) > limit)
    }

    pub(crate) fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            self.family.end();
        }
    }
}

fn last_passage(passages: &Receiver<Passage>) -> Passage {
    passages.recv_timeout(Duration::from_secs(5)).unwrap_or_default()
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

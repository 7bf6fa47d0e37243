//! Standard error: notes, errors, and the progress of a long run.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, Once};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Watch;

/// A run that is over sooner shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

/// The progress line, if one is under way.
static PROGRESS: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn current() -> Option<ProgressBar> {
    PROGRESS.lock().ok()?.clone()
}

/// Runs `print` with the progress line out of the way.
pub(super) fn aside<T>(print: impl FnOnce() -> T) -> T {
    match current() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

fn say(label: &str, color: AnsiColor, message: &str) {
    let style = Style::new().bold().fg_color(Some(color.into()));
    // With standard error gone there is nobody left to tell.
    let _ = aside(|| writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}"));
}

pub(super) fn note(message: &str) {
    say("note", AnsiColor::Cyan, message);
}

pub(super) fn error(message: &str) {
    say("error", AnsiColor::Red, message);
}

/// Says what is being done, on a terminal, once the run has proved long.
pub(super) fn progress(message: impl FnOnce() -> String) {
    static START: Once = Once::new();
    START.call_once(|| {
        if io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {wide_msg} {elapsed}")
                .expect("the template is valid");
            let bar = ProgressBar::hidden().with_style(style);
            PROGRESS.lock().map(|mut slot| *slot = Some(bar)).ok();
            std::thread::spawn(|| {
                std::thread::sleep(PATIENCE);
                if let Ok(Some(bar)) = PROGRESS.lock().as_deref() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    bar.enable_steady_tick(Duration::from_millis(120));
                }
            });
        }
    });
    if let Some(bar) = current() {
        bar.set_message(message());
    }
}

/// Shows the stages of the engine's work, as `label` words them.
pub(super) fn watch<'a>(label: impl Fn(&str) -> String + 'a) -> Watch<'a> {
    Watch::new(move |report| {
        progress(|| label(report.stage));
        ControlFlow::Continue(())
    })
}

/// Runs `print` with the progress line out of its way.
pub(super) fn above_progress<T>(print: impl FnOnce() -> T) -> T {
    match current() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

pub(super) fn end_progress() {
    if let Some(bar) = PROGRESS.lock().ok().and_then(|mut slot| slot.take()) {
        bar.finish_and_clear();
    }
}

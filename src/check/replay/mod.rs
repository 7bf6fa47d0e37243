//! A solution's own run: recorded line by line, and held against the rules.
//!
//! Start with `recording`, which goes through these in turn:
//!
//! | File | Job |
//! |---|---|
//! | `probes`, `targets`, `recorder` | Where to log and what, and the copy of the solution that does so |
//! | `record`, `value`, `change` | What was logged, as events |
//! | `reading`, `rolls` | Which variables are the search, and which events one roll |
//! | `referee` | The first move that breaks the rules |
//! | `account`, `excerpt`, `frames` | What the learner is shown |

mod account;
mod change;
mod excerpt;
mod frames;
mod probes;
mod reading;
mod record;
mod recorder;
mod recording;
mod referee;
mod rolls;
mod targets;
mod value;

use serde::Serialize;

use crate::printable::joined;
use frames::Frame;
pub(crate) use frames::Frames;
use probes::Probes;
use record::Event;
pub(crate) use recorder::{LONGEST_RECORD, with_recorder};
pub(crate) use recording::Recording;

/// What the run on the board that fails shows. In JSON it is `run`.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Replay {
    pub(crate) fault: Option<Fault>,
    from: Option<i64>,
    pub(crate) square: Option<i64>,
    /// It leads into the events.
    pub(crate) sentence: String,
    pub(crate) shown: Vec<Shown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<Shown>>,
    #[serde(skip)]
    pub(crate) frames: Frames,
    /// The solution whose lines these are.
    #[serde(skip)]
    pub(crate) code: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    /// It queues `square` from `from`, and no move from there ends on it.
    Illegal,
    /// A shortest route needs the move from `from` to `square`, and it is not queued.
    Missing,
    /// The search is right, and what is returned is not.
    Answer,
}

impl Replay {
    /// Whether it points at one roll that is wrong.
    pub(crate) fn shows_a_roll(&self) -> bool {
        matches!(self.fault, Some(Fault::Illegal | Fault::Missing))
    }

    /// The events that are shown, a line each.
    pub(crate) fn events(&self) -> String {
        let line = |Shown { line, text, is_earlier }: &Shown| {
            format!("  line {line}{}: {text}", if *is_earlier { ", earlier" } else { "" })
        };
        joined(self.shown.iter().map(line), "\n")
    }

    /// Puts the whole record into its JSON.
    pub(crate) fn include_trace(&mut self) {
        let shown =
            |frame: &Frame| Shown { line: frame.line, text: frame.text.clone(), is_earlier: false };
        self.trace = Some(self.frames.frames.iter().map(shown).collect());
    }
}

/// An event, in the solution's own names.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Shown {
    pub(crate) line: usize,
    pub(crate) text: String,
    /// Whether it is shown because a value came from it, and is not of the moment itself.
    pub(crate) is_earlier: bool,
}

impl Shown {
    fn of(probes: &Probes, event: &Event) -> Self {
        let probe = &probes.all[event.probe];
        Self { line: probe.line, text: event.text(probe), is_earlier: false }
    }
}

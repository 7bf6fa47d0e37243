//! A run as frames to step through: the line, the variables, and the queue.

use std::ops::Range;

use serde::Serialize;

use super::Shown;
use super::account::Refereed;
use super::probes::{Moment, Probes};
use super::record::Record;
use super::value::{Value, shortened};

/// The most events that are traced or stepped through.
pub(crate) const MOST_FRAMES: usize = 2_000;
/// Of a longer run, this many come after the place where it goes wrong.
const FRAMES_AFTER: usize = 200;
const LONGEST_VALUE: usize = 100;

#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Frames {
    pub(crate) frames: Vec<Frame>,
    /// The frame that the report is about.
    pub(crate) opens_at: usize,
    /// How many events come before the first frame.
    pub(crate) skipped: usize,
    /// Whether the run goes on after the last.
    pub(crate) goes_on: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RunFrame"))]
pub(crate) struct Frame {
    pub(crate) line: usize,
    pub(crate) text: String,
    /// Those that this line can see.
    variables: Vec<VariableValue>,
    /// The square that was last taken, if the search is recognised.
    taken: Option<i64>,
    /// The squares that are queued and not yet taken.
    queue: Vec<i64>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct VariableValue {
    name: String,
    value: String,
    /// Whether this event wrote it.
    is_written: bool,
}

impl Frames {
    pub(super) fn of(
        probes: &Probes,
        record: &Record,
        refereed: Option<&Refereed>,
        moment: &Range<usize>,
        cut: Option<usize>,
    ) -> Self {
        let end =
            cut.unwrap_or(record.events.len()).min(MOST_FRAMES.max(moment.end + FRAMES_AFTER));
        let skipped = end.saturating_sub(MOST_FRAMES);
        let mut values: Vec<Option<String>> = vec![None; probes.variables.len()];
        let mut queue = Queue::of(refereed);
        let mut frames = Vec::new();
        for (at, event) in record.events[..end].iter().enumerate() {
            let probe = &probes.all[event.probe];
            if probe.moment == Moment::Call {
                // What an earlier call left is gone.
                let owners = probes.variables.iter().map(|variable| variable.owner);
                values
                    .iter_mut()
                    .zip(owners)
                    .filter(|(_, owner)| *owner == Some(probe.statement))
                    .for_each(|(value, _)| *value = None);
            }
            for (watched, value) in probe.watched.iter().zip(&event.values) {
                values[watched.variable] = (**value != Value::Unknown)
                    .then(|| shortened(&value.to_string(), LONGEST_VALUE));
            }
            queue.advance_to(at);
            if at < skipped {
                continue;
            }
            let visible = probes.variables.iter().zip(&values).enumerate().filter_map(
                |(number, (variable, value))| {
                    let is_in_scope =
                        variable.owner.is_none_or(|owner| probe.functions.contains(&owner));
                    let is_written = event.changes.iter().any(|(written, _)| *written == number);
                    // In a recursion, a variable may last have been set by a deeper call.
                    let is_sure = is_written
                        || !probe.is_in_recursion
                        || variable.owner.as_ref() != probe.functions.first();
                    let value = value.clone().filter(|_| is_in_scope && is_sure)?;
                    Some(VariableValue { name: variable.name.clone(), value, is_written })
                },
            );
            let Shown { line, text, .. } = Shown::of(probes, event);
            frames.push(Frame {
                line,
                text,
                variables: visible.collect(),
                taken: queue.taken,
                queue: queue.waiting.clone(),
            });
        }
        let opens_at = moment.end.min(end).saturating_sub(1).saturating_sub(skipped);
        Self { frames, opens_at, skipped, goes_on: end < record.events.len() || cut.is_some() }
    }
}

/// The solution's queue, as the run goes on.
#[derive(Default)]
struct Queue {
    /// Each square that is taken or queued, with its event and whether it is taken. The last is the earliest.
    coming: Vec<(usize, bool, i64)>,
    waiting: Vec<i64>,
    taken: Option<i64>,
}

impl Queue {
    fn of(refereed: Option<&Refereed>) -> Self {
        let mut coming = Vec::new();
        if let Some(Refereed { run, convention, .. }) = refereed {
            for expansion in &run.search.expansions {
                coming.push((
                    expansion.taken.event,
                    true,
                    convention.square(expansion.taken.number),
                ));
                coming.extend(
                    expansion
                        .queued
                        .iter()
                        .map(|put| (put.event, false, convention.square(put.number))),
                );
            }
        }
        coming.reverse();
        Self { coming, ..Self::default() }
    }

    fn advance_to(&mut self, now: usize) {
        while let Some((_, is_taken, square)) = self.coming.pop_if(|(event, ..)| *event <= now) {
            if !is_taken {
                self.waiting.push(square);
                continue;
            }
            self.taken = Some(square);
            if let Some(place) = self.waiting.iter().position(|&other| other == square) {
                self.waiting.remove(place);
            }
        }
    }
}

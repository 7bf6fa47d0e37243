//! Choosing the few events to show.
//!
//! First come those of the moment itself. But a value may have gone wrong long before, as in a table
//! that is built ahead of the search. So each value is followed back to the event that wrote it.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::change::Change;
use super::probes::{Moment, Probes};
use super::record::Record;

const MOST_SHOWN: usize = 16;
/// The moment itself gets this many before anything earlier gets any.
const OF_THE_MOMENT: usize = 11;
/// A roll begins by working out where it lands, which is shown however long the roll is.
const OPENING: usize = 2;
const MOST_EARLIER: usize = 8;

/// A stretch of a record that is to be shown.
pub(super) struct Excerpt {
    /// It ends with the event that matters most.
    pub moment: Range<usize>,
    /// If the moment is a roll, the event that took the square from which it is made.
    pub taking: Option<usize>,
}

impl Excerpt {
    /// The events to show, in order.
    pub(super) fn events(&self, probes: &Probes, record: &Record) -> Vec<usize> {
        let probe_of = |at: usize| record.events[at].probe;
        // That a function begins says nothing that the call does not.
        let is_worth_showing = |&at: &usize| {
            let probe = &probes.all[probe_of(at)];
            probe.moment != Moment::Call || probe.is_callback
        };
        let mut own: Vec<usize> = self.moment.clone().filter(is_worth_showing).collect();
        let opening = OPENING.min(own.len());
        own[opening..].reverse();
        if own.len() > MOST_SHOWN {
            let mut seen = BTreeSet::new();
            own.retain(|&at| seen.insert(probe_of(at)));
        }
        let rest = own.split_off(own.len().min(OF_THE_MOMENT));

        // One earlier event for each statement is enough to point at it.
        let mut seen: BTreeSet<usize> =
            own.iter().chain(&rest).chain(&self.taking).map(|&at| probe_of(at)).collect();
        let causes = self.causes(probes, record).into_iter().filter(is_worth_showing);
        let earlier = causes.filter(|&at| seen.insert(probe_of(at))).take(MOST_EARLIER);
        let chosen = own.into_iter().chain(self.taking).chain(earlier).chain(rest);
        chosen.take(MOST_SHOWN).collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub(super) fn is_earlier(&self, event: usize) -> bool {
        !self.moment.contains(&event) && self.taking != Some(event)
    }

    /// The events that the moment depends on, the most direct first. Those that led to the square
    /// that is taken are left out, since it was rightly reached.
    fn causes(&self, probes: &Probes, record: &Record) -> Vec<usize> {
        let mut seen: BTreeSet<usize> = self.moment.clone().chain(self.taking).collect();
        let mut queue: VecDeque<usize> = self.moment.clone().rev().collect();
        let mut causes = Vec::new();
        while let Some(at) = queue.pop_front() {
            let event = &record.events[at];
            let guard = event.guard.filter(|_| self.taking.is_none() || self.is_earlier(at));
            for &cause in event.sources.iter().chain(&guard) {
                if seen.insert(cause) && !self.is_routine(probes, record, cause) {
                    causes.push(cause);
                    queue.push_back(cause);
                }
            }
        }
        causes
    }

    /// Whether it only lets a loop go on, or only makes a container that the roll adds to.
    fn is_routine(&self, probes: &Probes, record: &Record, at: usize) -> bool {
        let (event, probe) = (&record.events[at], &probes.all[record.events[at].probe]);
        let is_added_to = |variable: usize| {
            let mut changes =
                record.events[self.moment.clone()].iter().flat_map(|event| &event.changes);
            changes.any(|(other, change)| *other == variable && !change.is_whole)
        };
        let makes_container =
            |(variable, change): &(usize, Change)| change.is_whole && is_added_to(*variable);
        match probe.moment {
            Moment::Test(_) => probe.loops.first() == Some(&probe.statement),
            _ => {
                self.taking.is_some()
                    && !event.changes.is_empty()
                    && event.changes.iter().all(makes_container)
            }
        }
    }
}

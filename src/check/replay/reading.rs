//! Finding the search in a record, with no look at its names.
//!
//! A search *takes* a square into some variable, and *queues* others in some container. So each
//! variable is tried with each container, and with each place in their items. The pair is the search
//! if what is taken was queued before, and what is queued lies a roll beyond what was taken.

use std::collections::{BTreeMap, BTreeSet};

use super::probes::{Moment, Probes};
use super::record::Record;
use super::recorder::MOST_ITEMS;
use super::targets::Write;

/// Of the squares queued, this many in 100 must be a roll on. The rest are the ends of jumps,
/// or the fault itself.
const NEAR_IN_100: usize = 40;
/// Of the squares taken after the first, this many in 100 must have been queued.
const QUEUED_IN_100: usize = 90;
/// A row, a column or a count of moves seldom gets this high, and a square on a sample board does.
const HIGHER_THAN_A_ROW: i64 = 12;
const UNRELATED: usize = 2;
const LEAST_QUEUED: usize = 5;
/// Past this many, a queue may be longer than a recorder logs.
const MOST_QUEUED: usize = MOST_ITEMS - 20;

/// A series of numbers in a run: those in one place of what a probe gives a variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Assigned {
    pub probe: usize,
    variable: usize,
    place: usize,
}

/// Another: those in one place of the items that enter a container.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entered {
    variable: usize,
    place: usize,
}

/// A number as the solution has it, and the event that gave it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sighting {
    pub event: usize,
    pub number: i64,
}

/// Every series of one record.
#[derive(Default)]
pub(super) struct Series {
    pub assigned: BTreeMap<Assigned, Vec<Sighting>>,
    entered: BTreeMap<Entered, Vec<Sighting>>,
    cuts: Vec<usize>,
}

/// One square that is taken, and those that are queued before the next is.
pub(super) struct Expansion {
    pub taken: Sighting,
    pub queued: Vec<Sighting>,
}

/// The search in one record.
pub(super) struct Search {
    pub expansions: Vec<Expansion>,
    /// The event from which the record has gaps, if it has any.
    pub cut: Option<usize>,
}

/// Which series are the search.
#[derive(Debug, Clone, Copy)]
pub(super) struct SearchSeries {
    pub taken: Assigned,
    queued: Entered,
}

impl Series {
    pub(super) fn of(record: &Record, probes: &Probes) -> Self {
        let mut series = Self { cuts: record.cuts.clone(), ..Self::default() };
        for (at, event) in record.events.iter().enumerate() {
            let probe = &probes.all[event.probe];
            let is_round = probe.moment == Moment::Round;
            for (watched, value) in probe.watched.iter().zip(&event.values) {
                if is_round || matches!(watched.write, Write::Declared | Write::Assigned) {
                    for (place, number) in value.numbers() {
                        let key =
                            Assigned { probe: event.probe, variable: watched.variable, place };
                        series
                            .assigned
                            .entry(key)
                            .or_default()
                            .push(Sighting { event: at, number });
                    }
                }
            }
            for (variable, change) in &event.changes {
                for (place, number) in change.entered.iter().flat_map(|item| item.numbers()) {
                    let key = Entered { variable: *variable, place };
                    series.entered.entry(key).or_default().push(Sighting { event: at, number });
                }
            }
        }
        series
    }
}

impl SearchSeries {
    /// `all` are the series of the runs on the sample boards and on the board that fails.
    pub(super) fn find(probes: &Probes, all: &[Series]) -> Option<Self> {
        // In a recursion, the square that was last taken need not be the one that is being expanded.
        let may_take = |taken: &&Assigned| {
            let probe = &probes.all[taken.probe];
            !probe.loops.is_empty() && !probe.is_in_recursion
        };
        let takers: BTreeSet<_> =
            all.iter().flat_map(|series| series.assigned.keys()).filter(may_take).collect();
        let queues: BTreeSet<_> = all.iter().flat_map(|series| series.entered.keys()).collect();
        let readings = takers
            .iter()
            .flat_map(|&&taken| queues.iter().map(move |&&queued| Self { taken, queued }));
        // A set of visited squares fits too, so the container that the code takes from comes first.
        let ranked = readings.filter_map(|reading| {
            let rank = (reading.remoteness(probes), reading.misfit(all)?);
            (rank.0 < UNRELATED || !reading.is_a_sweep(all)).then_some((rank, reading))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, reading)| reading)
    }

    /// Whether it takes every square in turn, as the loop does that builds a graph.
    fn is_a_sweep(&self, all: &[Series]) -> bool {
        let mut runs = all.iter().filter_map(|series| series.assigned.get(&self.taken));
        runs.all(|taken| {
            taken.windows(2).all(|pair| pair[0].number.saturating_add(1) == pair[1].number)
        })
    }

    /// 0 if the statement that takes a square names the queue, 1 if it names something that is
    /// filled from the queue, as a level is from the next, and else [`UNRELATED`].
    fn remoteness(&self, probes: &Probes) -> usize {
        let named: Vec<usize> =
            probes.all[self.taken.probe].reads.iter().map(|read| read.variable).collect();
        let is_handed_on = probes.all.iter().any(|probe| {
            probe.watched.iter().any(|watched| named.contains(&watched.variable))
                && probe.reads.iter().any(|read| read.variable == self.queued.variable)
        });
        if named.contains(&self.queued.variable) {
            0
        } else {
            UNRELATED - usize::from(is_handed_on)
        }
    }

    /// `None` if it is no search. Otherwise less is better: the squares that are taken and were
    /// never queued, then how far the highest falls short, then how many are queued.
    fn misfit(&self, all: &[Series]) -> Option<(usize, i64, usize)> {
        let (mut taken, mut unqueued, mut queued, mut near, mut highest) = (0, 0, 0, 0, 0);
        for Search { expansions, .. } in all.iter().map(|series| self.search(series)) {
            let Some(first) = expansions.first() else { continue };
            if !(0..=1).contains(&first.taken.number) {
                return None;
            }
            // The counts of moves of the first six squares are all the same.
            if let [one, rest @ ..] = &first.queued[..]
                && rest.len() > 1
                && rest.iter().all(|other| other.number == one.number)
                && one.number <= 2
            {
                return None;
            }
            let mut known = BTreeSet::from([first.taken.number]);
            for expansion in &expansions {
                let from = expansion.taken.number;
                taken += 1;
                unqueued += usize::from(!known.contains(&from));
                // A queue that explodes is mostly repeats, which would drown the rest.
                for put in expansion.queued.iter().filter(|put| known.insert(put.number)) {
                    queued += 1;
                    near += usize::from((1..=7).contains(&put.number.saturating_sub(from)));
                    highest = highest.max(put.number);
                }
            }
        }
        let is_search = queued >= LEAST_QUEUED
            && highest >= HIGHER_THAN_A_ROW
            && 100 * near >= NEAR_IN_100 * queued
            && 100 * (taken - unqueued) >= QUEUED_IN_100 * taken;
        is_search.then_some((unqueued, -highest, queued))
    }

    pub(super) fn search(&self, series: &Series) -> Search {
        let taken = series.assigned.get(&self.taken).map_or(&[][..], Vec::as_slice);
        let queued = series.entered.get(&self.queued).map_or(&[][..], Vec::as_slice);
        let start = taken.first().map_or(0, |first| first.event);
        // A probe that falls silent earlier was only filling a large table.
        let silence = series.cuts.iter().copied().find(|&cut| cut > start);
        let cut = silence.into_iter().chain(queued.get(MOST_QUEUED).map(|put| put.event)).min();
        let is_kept = |sighting: &&Sighting| cut.is_none_or(|cut| sighting.event < cut);
        let mut queued =
            queued.iter().filter(is_kept).skip_while(|put| put.event <= start).peekable();
        let expansion = |(index, &sighting): (usize, &Sighting)| {
            let next = taken.get(index + 1).map_or(usize::MAX, |next| next.event);
            let queued =
                std::iter::from_fn(|| queued.next_if(|put| put.event <= next)).copied().collect();
            Expansion { taken: sighting, queued }
        };
        Search {
            expansions: taken.iter().filter(is_kept).enumerate().map(expansion).collect(),
            cut,
        }
    }
}

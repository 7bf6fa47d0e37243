//! Which events belong to one roll of the die, and where that roll lands.

use std::ops::Range;

use super::probes::{Moment, Probes};
use super::reading::{Assigned, Search, SearchSeries, Series};
use super::record::Record;
use super::referee::Convention;

/// A variable holds the landing square, or the face, if it tells what is queued this often in 100.
const TELLS_IN_100: usize = 55;

/// How the solution goes through its rolls.
#[derive(Clone, Copy)]
pub(super) struct Rolls {
    /// The probe that begins each round of the loop over the die. There may be no such loop.
    opening: Option<usize>,
    landing: Option<Landing>,
}

#[derive(Clone, Copy)]
struct Landing {
    series: Assigned,
    is_face: bool,
}

/// One run, and what has been found in it.
#[derive(Clone, Copy)]
pub(super) struct Run<'a> {
    pub record: &'a Record,
    pub series: &'a Series,
    pub search: &'a Search,
}

impl Run<'_> {
    /// The events of an expansion, after the one that takes its square.
    pub(super) fn events_of(&self, expansion: usize) -> Range<usize> {
        let expansions = &self.search.expansions;
        let end = self.search.cut.unwrap_or(self.record.events.len());
        expansions[expansion].taken.event + 1
            ..expansions.get(expansion + 1).map_or(end, |next| next.taken.event)
    }
}

impl Rolls {
    pub(super) fn find(
        probes: &Probes,
        reading: &SearchSeries,
        convention: Convention,
        runs: &[Run],
    ) -> Self {
        let first_put = |run: &Run| {
            let put =
                run.search.expansions.iter().flat_map(|expansion| &expansion.queued).next()?;
            Some(&probes.all[run.record.events[put.event].probe])
        };
        let around_take = &probes.all[reading.taken.probe].loops;
        let inner = runs
            .iter()
            .find_map(first_put)
            .and_then(|put| put.loops.iter().rfind(|id| !around_take.contains(id)));
        let of_loop = |number: &usize| Some(&probes.all[*number].statement) == inner;
        // A `for` has a test and then a round, and a `while` only its test.
        let opening = (0..probes.all.len()).rfind(of_loop);
        let is_inside = |series: &&Assigned| {
            let probe = &probes.all[series.probe];
            inner.is_some_and(|inner| probe.loops.contains(inner)) && probe.moment != Moment::Call
        };
        let mut candidates: Vec<Assigned> = runs
            .iter()
            .flat_map(|run| run.series.assigned.keys())
            .filter(is_inside)
            .copied()
            .collect();
        candidates.sort();
        let mut landings = candidates
            .into_iter()
            .flat_map(|series| [false, true].map(|is_face| Landing { series, is_face }));
        Self { opening, landing: landings.find(|landing| landing.tells(convention, runs)) }
    }

    /// The events of each roll in an expansion. With no roll, it is all that was done.
    pub(super) fn of(&self, probes: &Probes, run: &Run, expansion: usize) -> Vec<Range<usize>> {
        let mut all = run.events_of(expansion);
        if let Some(opening) = self.opening.map(|opening| &probes.all[opening]) {
            let is_in_the_loop = |&at: &usize| {
                probes.all[run.record.events[at].probe].loops.contains(&opening.statement)
            };
            all.end = all.clone().rfind(is_in_the_loop).map_or(all.end, |last| last + 1);
        }
        let is_opening = |&at: &usize| Some(run.record.events[at].probe) == self.opening;
        let mut starts: Vec<usize> = all.clone().filter(is_opening).collect();
        if starts.is_empty() {
            starts.push(all.start);
        }
        let ends = starts[1..].iter().copied().chain([all.end]);
        starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
    }

    /// The square on which the solution takes a roll to land.
    pub(super) fn landing(
        &self,
        run: &Run,
        convention: Convention,
        from: i64,
        roll: &Range<usize>,
    ) -> Option<i64> {
        let landing = self.landing?;
        let seen = run
            .series
            .assigned
            .get(&landing.series)?
            .iter()
            .find(|seen| roll.contains(&seen.event))?;
        Some(landing.square(convention, from, seen.number))
    }
}

impl Landing {
    fn square(self, convention: Convention, from: i64, number: i64) -> i64 {
        if self.is_face { from.saturating_add(number) } else { convention.square(number) }
    }

    fn tells(self, convention: Convention, runs: &[Run]) -> bool {
        let (mut told, mut queued) = (0, 0);
        for run in runs {
            let series = run.series.assigned.get(&self.series).map_or(&[][..], Vec::as_slice);
            for expansion in &run.search.expansions {
                let from = convention.rest(&run.record.board, expansion.taken.number);
                for put in &expansion.queued {
                    let latest =
                        series[..series.partition_point(|seen| seen.event <= put.event)].last();
                    let landing = latest.map(|seen| self.square(convention, from, seen.number));
                    told += usize::from(landing == Some(convention.square(put.number)));
                    queued += 1;
                }
            }
        }
        100 * told >= TELLS_IN_100 * queued
    }
}

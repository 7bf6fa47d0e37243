//! A solution's own run: recorded line by line, and held against the rules.
//!
//! Start with [`Recording`], which goes through these in turn:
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
mod referee;
mod rolls;
mod targets;
mod value;

use serde::Serialize;

use super::Response;
use super::boards::grid::Grid;
use super::boards::judge::Judge;
use super::code::Code;
use account::{Account, Refereed};
use frames::Frame;
pub(crate) use frames::Frames;
use probes::Probes;
use reading::{Reading, Series};
use record::Event;
pub(crate) use record::Record;
pub(crate) use recorder::{LONGEST_RECORD, with_recorder};
use referee::{Convention, Played, Ruling};
use rolls::{Rolls, Run};

/// The jumps of the sample boards. They are few, long and apart, so that a search shows its ways on them.
const SAMPLES: [&[[usize; 2]]; 2] = [&[[3, 17], [26, 9]], &[[9, 22], [13, 4], [28, 2]]];
/// The sizes that a sample may have. Each judge allows one.
const SAMPLE_SQUARES: [usize; 3] = [36, 30, 100];

/// What the run on the board that fails shows. In JSON it is `run`.
#[derive(Debug, Clone, Default, Serialize)]
pub(crate) struct Replay {
    pub(crate) fault: Option<Fault>,
    from: Option<i64>,
    square: Option<i64>,
    /// It leads into the events.
    pub(crate) sentence: String,
    pub(crate) shown: Vec<Shown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<Shown>>,
    #[serde(skip)]
    pub(crate) frames: Frames,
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

    /// Puts the whole record into its JSON.
    pub(crate) fn include_trace(&mut self) {
        let shown =
            |frame: &Frame| Shown { line: frame.line, text: frame.text.clone(), is_earlier: false };
        self.trace = Some(self.frames.frames.iter().map(shown).collect());
    }
}

/// An event, in the solution's own names.
#[derive(Debug, Clone, Serialize)]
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

/// A copy of a solution that logs its run.
pub(crate) struct Recording {
    pub(crate) text: String,
    probes: Probes,
    judge: Judge,
}

impl Recording {
    /// `None` if the language has no recorder.
    pub(crate) fn of(code: &Code, judge: Judge) -> Option<Self> {
        let probes = Probes::of(code);
        Some(Self { text: recorder::recording_copy(code, &probes)?, probes, judge })
    }

    /// The boards whose runs tell how the solution's search is to be read.
    pub(crate) fn samples(&self) -> impl Iterator<Item = Grid> {
        let board = |jumps: &[[usize; 2]], squares| {
            let mut board = Grid::of_squares(squares);
            jumps.iter().for_each(|&[from, to]| board.cells[from] = to as i32);
            Some(board).filter(|board| self.judge.allows(board))
        };
        SAMPLES.into_iter().filter_map(move |jumps| {
            SAMPLE_SQUARES.into_iter().find_map(|squares| board(jumps, squares))
        })
    }

    /// `crash_line` is the line on which the run ended, if it crashed.
    pub(crate) fn record(
        &self,
        board: &Grid,
        response: Response,
        printed: &str,
        crash_line: Option<usize>,
    ) -> Record {
        Record::read(&self.probes, board, response, printed, crash_line)
    }

    /// The first record is that of the board that fails, and the others are the samples'.
    pub(crate) fn replay(&self, records: &[Record]) -> Option<Replay> {
        let record = records.first().filter(|record| !record.events.is_empty())?;
        let replay = self.refereeing(records, |refereed| {
            let refereed = refereed.first();
            let cut = refereed.map_or(record.final_cut(), |refereed| refereed.run.search.cut);
            let account =
                refereed.map_or_else(|| Account::of_the_end(record, cut), Refereed::account);
            let frames = Frames::of(&self.probes, record, refereed, &account.excerpt.moment, cut);
            Replay { frames, ..account.into_replay(&self.probes, record) }
        });
        Some(replay).filter(|replay| !replay.shown.is_empty())
    }

    /// Whether the search is recognised, and breaks the rules in one of these runs.
    pub(crate) fn breaks_the_rules(&self, records: &[Record]) -> bool {
        let is_fault = |run: &Refereed| {
            let ruling = run.convention.referee(&run.played());
            matches!(ruling, Ruling::Illegal { .. } | Ruling::Missing { .. })
        };
        self.refereeing(records, |refereed| refereed.iter().any(is_fault))
    }

    /// `look` is given every run, or none if no search is recognised.
    fn refereeing<T>(&self, records: &[Record], look: impl FnOnce(&[Refereed]) -> T) -> T {
        let Self { probes, judge, .. } = self;
        let series: Vec<Series> = records.iter().map(|record| Series::of(record, probes)).collect();
        let Some(reading) = Reading::find(probes, &series) else { return look(&[]) };
        let searches: Vec<_> = series.iter().map(|series| reading.search(series)).collect();
        let runs: Vec<Run> = (0..records.len())
            .map(|at| Run { record: &records[at], series: &series[at], search: &searches[at] })
            .collect();
        let played: Vec<Played> = runs
            .iter()
            .map(|run| Played { board: &run.record.board, search: run.search })
            .collect();
        // A reading under which a run that ends well is mostly illegal is the wrong reading.
        let holds = |convention: &Convention| {
            records
                .iter()
                .zip(&played)
                .skip(1)
                .all(|(record, run)| !record.is_right() || convention.holds_on(run))
        };
        let Some(convention) = Convention::find(&played).filter(holds) else { return look(&[]) };
        let rolls = Rolls::find(probes, &reading, convention, &runs);
        let refereed = |&run| Refereed { probes, judge: *judge, run, reading, convention, rolls };
        look(&runs.iter().map(refereed).collect::<Vec<_>>())
    }
}

//! Which boards the copy that logs is run on, and what is made of their records.

use std::pin::pin;
use std::time::Duration;

use super::Replay;
use super::account::{Account, Refereed};
use super::frames::Frames;
use super::probes::Probes;
use super::record::Record;
use super::recorder::{self, PYTHON_RECORDER};
use super::referee::Ruling;
use crate::check::boards::grid::Grid;
use crate::check::boards::judge::Judge;
use crate::check::code::Code;
use crate::check::mailbox::poll;
use crate::check::{Counterexample, Language, Report, Response, Task, Trial};

/// The jumps of the sample boards. They are few, long and apart, so that a search shows its ways on them.
const SAMPLES: [&[[usize; 2]]; 2] = [&[[3, 17], [26, 9]], &[[9, 22], [13, 4], [28, 2]]];
/// The sizes that a sample may have. Each judge allows one.
const SAMPLE_SQUARES: [usize; 3] = [36, 30, 100];
/// Logging makes a run slower, so it gets this much more than the limit.
const TIME_TO_LOG: Duration = Duration::from_secs(3);
/// A run that hangs has filled its record by then.
const TIME_TO_HANG: Duration = Duration::from_millis(500);

/// A copy of a solution that logs its run.
pub(crate) struct Recording {
    pub(crate) text: String,
    /// The solution as it was written.
    code: String,
    probes: Probes,
    judge: Judge,
}

impl Recording {
    /// `None` if the language has no recorder.
    pub(crate) fn of(code: &Code, judge: Judge) -> Option<Self> {
        let probes = Probes::of(code);
        let text = recorder::recording_copy(code, &probes)?;
        Some(Self { text, code: code.source.into(), probes, judge })
    }

    /// There is none if the copy does not end as the solution did, since its record would then tell
    /// of another run. `run` runs the copy.
    pub(crate) async fn replay<E>(
        &self,
        found: &Counterexample,
        mut run: impl AsyncFnMut(&Task) -> Result<Trial, E>,
    ) -> Result<Option<Replay>, E> {
        let (board, plain) = (&found.finding.board, &found.finding.trial.response);
        let hangs = plain.hit_limit();
        let limit = if hangs { TIME_TO_HANG } else { found.time_limit + TIME_TO_LOG };
        let trial = run(&Task::alone(board, limit)).await?;
        if !ends_alike(&trial.response, plain) {
            return Ok(None);
        }
        let record = Record::read(&self.probes, board, trial, found.line.filter(|_| !hangs));
        let samples = self.samples(limit, &mut run).await?;
        Ok(Some(self.told(&record, &samples)).filter(|replay| !replay.shown.is_empty()))
    }

    /// For a solution that is right on these boards. `None` if no search is recognised.
    pub(crate) async fn keeps_the_rules<E>(
        &self,
        boards: &[Grid],
        time_limit: Duration,
        mut run: impl AsyncFnMut(&Task) -> Result<Trial, E>,
    ) -> Result<Option<bool>, E> {
        let limit = time_limit + TIME_TO_LOG;
        let samples = self.samples(limit, &mut run).await?;
        let is_lawful = |run: &Refereed| {
            let ruling = run.convention.referee(&run.played());
            !matches!(ruling, Ruling::Illegal { .. } | Ruling::Missing { .. })
        };
        let mut rulings = Vec::new();
        for board in boards {
            let trial = run(&Task::alone(board, limit)).await?;
            let record = Record::read(&self.probes, board, trial, None);
            if !record.is_right() {
                return Ok(None);
            }
            let look = |all: &[Refereed]| all.iter().map(is_lawful).min();
            rulings.extend(Refereed::all(&self.probes, self.judge, &record, &samples, look));
        }
        Ok(rulings.into_iter().min())
    }

    /// The runs that tell how the solution's search is to be read.
    async fn samples<E>(
        &self,
        limit: Duration,
        run: &mut impl AsyncFnMut(&Task) -> Result<Trial, E>,
    ) -> Result<Vec<Record>, E> {
        let mut records = Vec::new();
        for jumps in SAMPLES {
            let mut boards = SAMPLE_SQUARES.into_iter().map(|squares| {
                let mut board = Grid::of_squares(squares);
                jumps.iter().for_each(|&[from, to]| board.cells[from] = to as i32);
                board
            });
            if let Some(board) = boards.find(|board| self.judge.allows(board)) {
                let trial = run(&Task::alone(&board, limit.min(TIME_TO_LOG))).await?;
                records.push(Record::read(&self.probes, &board, trial, None));
            }
        }
        Ok(records)
    }

    fn told(&self, record: &Record, samples: &[Record]) -> Replay {
        Refereed::all(&self.probes, self.judge, record, samples, |all| {
            let refereed = all.first();
            let cut = refereed.map_or(record.final_cut(), |refereed| refereed.run.search.cut);
            let account =
                refereed.map_or_else(|| Account::of_the_end(record, cut), Refereed::account);
            let frames = Frames::of(&self.probes, record, refereed, &account.excerpt.moment, cut);
            Replay { frames, code: self.code.clone(), ..account.into_replay(&self.probes, record) }
        })
    }
}

fn ends_alike(recorded: &Response, plain: &Response) -> bool {
    match (recorded, plain) {
        (Response::Crash(_), Response::Crash(_)) => true,
        _ => recorded == plain || recorded.hit_limit() && plain.hit_limit(),
    }
}

impl Counterexample {
    /// Whether a new process fails on its board too, so that there is a run to record.
    pub(crate) fn fails_alone(&self) -> bool {
        self.repeats && !self.keeps_state
    }
}

impl Report {
    /// Adds the run of a Python function that was checked in its own process. `run` is given the copy
    /// of `source` that logs, the recorder that it calls, and a board.
    #[doc(hidden)]
    pub fn record<E>(
        &mut self,
        source: &str,
        includes_trace: bool,
        mut run: impl FnMut(&str, &str, &Task) -> Result<Trial, E>,
    ) -> Result<(), E> {
        let found = self.counterexample.as_ref().filter(|found| found.fails_alone());
        let recording = Recording::of(&Code::read(source, Language::Python), Judge::LeetCode);
        if let Some((found, recording)) = found.zip(recording) {
            let run = async |task: &_| run(&recording.text, PYTHON_RECORDER, task);
            let replay = poll(pin!(recording.replay(found, run))).expect("nothing is waited for");
            self.run = replay?;
            self.run.iter_mut().filter(|_| includes_trace).for_each(Replay::include_trace);
        }
        Ok(())
    }
}

//! Running a solution once more, with its every step logged.

use std::time::Duration;

use super::{Build, Examined, Examiner, Host, Job, Stop};
use crate::check::boards::grid::Grid;
use crate::check::code::Code;
use crate::check::replay::{Record, Recording, Replay};
use crate::check::{Response, Task};

/// Logging makes a run slower, so it gets this much more than the limit.
const TIME_TO_LOG: Duration = Duration::from_secs(3);
/// A run that is known to hang has filled its record by then.
const TIME_TO_HANG: Duration = Duration::from_millis(300);

impl<H: Host> Examiner<H> {
    /// The run on the board that fails. There is none if the recorded copy does not end as the
    /// solution did, since the record would then tell of another run.
    pub(super) async fn replay(&mut self, examined: &Examined) -> Result<Option<Replay>, Stop> {
        let found = examined.report.counterexample.as_ref();
        let Some(found) = found.filter(|found| found.repeats && !found.keeps_state) else {
            return Ok(None);
        };
        self.host.progress("recording its run");
        let job = Job { judge: found.judge, ..examined.recipe.job(&examined.recipe.solution.text) };
        let (board, plain) = (&found.finding.board, &found.finding.trial.response);
        let crash_line = found.line.filter(|_| !plain.hit_limit());
        let Some((recording, records)) = self.record(job, board, plain, crash_line).await? else {
            return Ok(None);
        };
        Ok(recording.replay(&records))
    }

    /// Whether a solution that gives the right answer for this board is seen to get there by breaking the rules.
    pub(super) async fn breaks_the_rules(&mut self, job: Job, board: &Grid) -> Result<bool, Stop> {
        let recorded = self.record(job, board, &Response::Answer(board.answer()), None).await?;
        Ok(recorded.is_some_and(|(recording, records)| recording.breaks_the_rules(&records)))
    }

    /// The records of the board, on which the solution ends with `plain`, and then of the samples.
    async fn record(
        &mut self,
        job: Job,
        board: &Grid,
        plain: &Response,
        crash_line: Option<usize>,
    ) -> Result<Option<(Recording, Vec<Record>)>, Stop> {
        let Some(recording) = Recording::of(&Code::read(&job.text, job.language), job.judge) else {
            return Ok(None);
        };
        let text = recording.text.clone();
        let entry = job
            .entry
            .and_then(|first| Code::read(&text, job.language).entry(self.callee).or(Some(first)));
        let job = Job { text, entry, is_recorded: true, ..job };
        let hangs = plain.hit_limit();
        let time_limit = if hangs { TIME_TO_HANG } else { self.plan.time_limit + TIME_TO_LOG };
        // What a run that hangs has printed is kept only if it is asked for in detail.
        let task =
            |board: &Grid, time_limit| Task { in_detail: hangs, ..Task::alone(board, time_limit) };
        let records = async {
            let mut runner = self.loaded(Build::Again(&job), &job).await?;
            let trial = runner.run(&mut self.host, &task(board, time_limit)).await?;
            if !ends_alike(&trial.response, plain) {
                return Ok(None);
            }
            let mut records =
                vec![recording.record(board, trial.response, &trial.printed, crash_line)];
            // A sample that hangs too has shown its ways long before.
            let time_limit = TIME_TO_HANG.max(2 * trial.took).min(time_limit);
            for sample in recording.samples() {
                let trial = runner.run(&mut self.host, &task(&sample, time_limit)).await?;
                records.push(recording.record(&sample, trial.response, &trial.printed, None));
            }
            Ok(Some(records))
        };
        match records.await {
            Err(Stop::Interrupted) => Err(Stop::Interrupted),
            // The verdict stands, whatever keeps the copy from running.
            outcome => Ok(outcome.ok().flatten().map(|records| (recording, records))),
        }
    }
}

fn ends_alike(recorded: &Response, plain: &Response) -> bool {
    match (recorded, plain) {
        (Response::Crash(_), Response::Crash(_)) => true,
        _ => recorded == plain || recorded.hit_limit() && plain.hit_limit(),
    }
}

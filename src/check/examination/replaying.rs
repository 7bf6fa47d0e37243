//! Building a copy of a solution that logs its every step, and running that.

use super::runner::Runner;
use super::{Build, Examined, Examiner, Host, Job, Stop};
use crate::check::boards::grid::Grid;
use crate::check::code::Code;
use crate::check::replay::{Recording, Replay};

impl<H: Host> Examiner<H> {
    /// The run on the board that fails.
    pub(super) async fn replay(&mut self, examined: &Examined) -> Result<Option<Replay>, Stop> {
        let found = examined.report.counterexample.as_ref();
        let Some(found) = found.filter(|found| found.fails_alone()) else { return Ok(None) };
        self.host.progress("recording its run");
        let job = Job { judge: found.judge, ..examined.recipe.job(&examined.recipe.solution.text) };
        let replay = async {
            let Some((recording, mut runner)) = self.recorder(job).await? else { return Ok(None) };
            recording.replay(found, async |task| runner.run(&mut self.host, task).await).await
        };
        unless_unrecorded(replay.await)
    }

    /// Whether a solution that gives the right answers for these boards keeps the rules on its way to
    /// them. `None` if no search is recognised in it.
    pub(crate) async fn keeps_the_rules(
        &mut self,
        job: Job,
        boards: &[Grid],
    ) -> Result<Option<bool>, Stop> {
        let limit = self.plan.time_limit;
        let ruling = async {
            let Some((recording, mut runner)) = self.recorder(job).await? else { return Ok(None) };
            let run = async |task: &_| runner.run(&mut self.host, task).await;
            recording.keeps_the_rules(boards, limit, run).await
        };
        unless_unrecorded(ruling.await)
    }

    async fn recorder(&mut self, job: Job) -> Result<Option<(Recording, Runner<H>)>, Stop> {
        let Some(recording) = Recording::of(&Code::read(&job.text, job.language), job.judge) else {
            return Ok(None);
        };
        let text = recording.text.clone();
        let entry = job
            .entry
            .and_then(|first| Code::read(&text, job.language).entry(self.callee).or(Some(first)));
        let job = Job { text, entry, is_recorded: true, ..job };
        Ok(Some((recording, self.loaded(Build::Again(&job), &job).await?)))
    }
}

/// The verdict stands, whatever keeps the copy from running.
fn unless_unrecorded<T>(outcome: Result<Option<T>, Stop>) -> Result<Option<T>, Stop> {
    match outcome {
        Err(Stop::Interrupted) => Err(Stop::Interrupted),
        outcome => Ok(outcome.ok().flatten()),
    }
}

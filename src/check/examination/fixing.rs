//! Running the candidates that the search for an edit asks for.

use std::rc::Rc;
use std::time::Duration;

use super::building::batch::Batch;
use super::runner::Runner;
use super::{Build, Candidate, Examined, Examiner, Host, Job, Stop};
use crate::check::fix::{Attempt, Next, Outcome, Search};
use crate::check::report::crash::Crash;
use crate::check::{Response, Trial, Verdict};

/// After this long no further build is begun.
pub(super) const PATIENCE: Duration = Duration::from_secs(90);
/// Copies that are already built cost little to screen, so they get this much longer.
pub(super) const GRACE: Duration = Duration::from_secs(30);
/// A compiler may hold some errors back until others are gone, so a batch gets several tries.
const MOST_BUILDS: usize = 5;
/// How a candidate fails is never shown.
const CRASH: Response = Response::Crash(String::new());

struct Fixer<'a, H: Host> {
    examiner: &'a mut Examiner<H>,
    examined: &'a Examined,
    /// The sources that were last built together.
    sources: Rc<[String]>,
    /// Those of them that compile, and what runs them.
    batch: Option<(Batch, Runner<H>)>,
    /// The candidate that has a build of its own, unless that has failed.
    alone: Option<Runner<H>>,
    began: Duration,
}

impl<H: Host> Examiner<H> {
    /// As `fix`, for work that gets a mark. A search that fails leaves a note, and the mark stands.
    pub(crate) async fn fix_or_note(
        &mut self,
        examined: &mut Examined,
    ) -> Result<Option<Outcome>, Stop> {
        match self.fix(examined).await {
            Err(Stop::Refused(why) | Stop::Tool(why)) => {
                examined.report.notes.push(format!("No edit was sought: {why}."));
                Ok(None)
            }
            search => search.map(Some),
        }
    }

    /// Looks for an edit of a solution that has failed on a board.
    pub(crate) async fn fix(&mut self, examined: &Examined) -> Result<Outcome, Stop> {
        let Examined { report, plan, recipe } = examined;
        let (text, language) = (&recipe.solution.text, recipe.solution.language);
        let began = self.host.clock();
        let mut fixer = Fixer {
            examiner: self,
            examined,
            sources: Rc::default(),
            batch: None,
            alone: None,
            began,
        };
        let mut counts_steps = language.counts_steps();
        loop {
            let search = Search::with_screening(text, language, plan, report, counts_steps);
            let search = search.map_err(|error| fixer.examiner.refusal(&error))?;
            match fixer.drive(search).await? {
                Some(outcome) => return Ok(outcome),
                // Its copies cannot share a build, so each gets its own.
                None => counts_steps = false,
            }
        }
    }
}

impl<H: Host> Fixer<'_, H> {
    /// `None` if a batch cannot be built, or cannot run the original, with which the search begins.
    async fn drive(&mut self, mut search: Search) -> Result<Option<Outcome>, Stop> {
        let has_crashed = self.examined.report.verdict == Verdict::RuntimeError;
        loop {
            let attempt = match search.next() {
                Next::Run(attempt) => attempt,
                Next::Done(outcome) => return Ok(Some(*outcome)),
            };
            if self.is_too_late_for(&attempt) {
                return Ok(Some(search.give_up()));
            }
            self.examiner.host.progress(&attempt.task.stage);
            let Some(steps) = attempt.steps else {
                search.tell(Trial::new(self.run_alone(&attempt).await?.unwrap_or(CRASH)));
                continue;
            };
            let is_first = self.sources.is_empty();
            if !Rc::ptr_eq(&self.sources, &attempt.batch) {
                self.build_batch(&attempt.batch).await?;
            }
            let Some((batch, runner)) = &mut self.batch else { return Ok(None) };
            let candidate =
                Candidate { index: attempt.index, steps, is_fresh: attempt.task.is_fresh };
            let trial = match batch.copies.contains_key(&attempt.index) {
                true => runner.screen(&mut self.examiner.host, &attempt.task, candidate).await,
                false => Err(Stop::CompileError(String::new())),
            };
            match unless_unsound(trial)?.map(|trial| trial.response) {
                None if is_first => return Ok(None),
                Some(Response::Crash(_)) if is_first && !has_crashed => return Ok(None),
                Some(Response::Crash(_)) | None => search.tell(Trial::new(CRASH)),
                Some(response) => search.tell(Trial::new(response)),
            }
        }
    }

    fn is_too_late_for(&self, attempt: &Attempt) -> bool {
        let is_built = attempt.steps.is_some() && Rc::ptr_eq(&self.sources, &attempt.batch);
        let allowed = if is_built { PATIENCE + GRACE } else { PATIENCE };
        let passed = self.examiner.host.clock() - self.began;
        attempt.task.is_fresh && !attempt.is_final && passed > allowed
    }

    fn job(&self, source: &str) -> Job {
        Job { judge: self.examined.plan.judge, ..self.examined.recipe.job(source) }
    }

    /// Builds and runs a source just as the original was.
    async fn run_alone(&mut self, attempt: &Attempt) -> Result<Option<Response>, Stop> {
        if attempt.task.is_fresh {
            self.alone = None;
            let job = self.job(attempt.source());
            // An edit can give every right answer for a wrong reason, and would then mislead.
            let boards = std::slice::from_ref(&attempt.task.grid);
            if attempt.is_final
                && self.examiner.keeps_the_rules(job.clone(), boards).await? == Some(false)
            {
                return Ok(None);
            }
            self.alone = unless_unsound(self.examiner.loaded(Build::Again(&job), &job).await)?;
        }
        let Some(runner) = &mut self.alone else { return Ok(None) };
        let trial = unless_unsound(runner.run(&mut self.examiner.host, &attempt.task).await)?;
        Ok(trial.map(|trial| trial.response))
    }

    /// Copies that do not compile are left out.
    async fn build_batch(&mut self, sources: &Rc<[String]>) -> Result<(), Stop> {
        (self.batch, self.alone, self.sources) = (None, None, sources.clone());
        let mut batch = Batch::of(sources.iter().map(|source| self.job(source)).collect());
        // A sanitizer doubles the time of a build, so it is kept only if nothing else saw the fault.
        let found = self.examined.report.counterexample.as_ref();
        let crash = found.and_then(|found| found.finding.trial.crash.as_ref());
        let keeps_sanitizer = crash.is_some_and(Crash::needs_sanitizer);
        self.examiner.host.progress(&format!("building {} edited copies", sources.len()));
        for _ in 0..MOST_BUILDS {
            let build = Build::Batch { batch: &batch, keeps_sanitizer };
            match self.examiner.loaded(build, &batch.first).await {
                Err(Stop::CompileError(stderr)) if batch.leave_out_blamed(&stderr) => {}
                outcome => {
                    self.batch = unless_unsound(outcome)?.map(|runner| (batch, runner));
                    break;
                }
            }
        }
        Ok(())
    }
}

/// A candidate that does not compile or load has failed, and the search goes on.
fn unless_unsound<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::CompileError(_) | Stop::Loading(_) | Stop::Uncallable(_)) => Ok(None),
        other => other.map(Some),
    }
}

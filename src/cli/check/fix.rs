//! `--fix`: running the candidates that the search for an edit asks for.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::examine::{Examined, Examiner};
use super::language::{Batch, Built, CRASHED, OUT_OF_STEPS};
use super::process::{Child, Event};
use super::runner::{self, Runner, Target};
use super::stop::Stop;
use super::submission::Submission;
use crate::check::fix::{Attempt, Next, Outcome, Search};
use crate::check::{Response, Trial, Verdict};
use crate::cli::flags::worded;

/// After this long no further build is begun.
const PATIENCE: Duration = Duration::from_secs(90);
/// Copies that are already built cost little to screen, so they get this much longer.
const GRACE: Duration = Duration::from_secs(30);
/// Faults that go unnoticed without a sanitizer.
const SANITIZER_FINDINGS: [&str; 4] =
    ["buffer-overflow", "buffer-underflow", "container-overflow", "use-after-"];

/// `None` if the solution was accepted. Else `announce` is called before the search begins.
pub fn search(
    examiner: &Examiner,
    submission: &Submission,
    examined: &Examined,
    announce: impl FnOnce(),
) -> Result<Option<Outcome>, Stop> {
    let Examined { report, plan, runner } = examined;
    let (Some(original), Some(_)) = (runner.built(), &report.counterexample) else {
        return Ok(None);
    };
    announce();
    let language = submission.language.edited_as;
    let mut fixer = Fixer {
        examiner,
        examined,
        original,
        sources: Rc::default(),
        screen: None,
        began: Instant::now(),
    };
    let start = |counts_steps| {
        Search::with_screening(&submission.text, language, plan, report, counts_steps)
            .map_err(|error| Stop::Input(worded(error.message())))
    };
    match fixer.drive(start(language.counts_steps())?)? {
        Some(outcome) => Ok(Some(outcome)),
        // Its copies cannot share a build, so each gets its own.
        None => fixer.drive(start(false)?),
    }
}

struct Fixer<'a> {
    examiner: &'a Examiner<'a>,
    examined: &'a Examined<'a>,
    original: &'a Built<'a>,
    /// The sources that were last built together.
    sources: Rc<[String]>,
    screen: Option<Screen<'a>>,
    began: Instant,
}

/// A batch, and the process that runs it.
struct Screen<'a> {
    /// First, so that it ends before its folder is removed.
    child: Option<Child>,
    batch: Batch<'a>,
}

impl<'a> Fixer<'a> {
    /// `None` if a batch cannot be built, or cannot load the solution.
    fn drive(&mut self, mut search: Search) -> Result<Option<Outcome>, Stop> {
        let mut alone = None;
        // The search begins by running the original, which should crash only if it did before.
        let mut may_crash = self.examined.report.verdict == Verdict::RuntimeError;
        loop {
            let attempt = match search.next() {
                Next::Run(attempt) => attempt,
                Next::Done(outcome) => return Ok(Some(*outcome)),
            };
            if self.is_too_late_for(&attempt) {
                return Ok(Some(search.give_up()));
            }
            (self.examiner.progress)(&attempt.task.stage);
            let response = match attempt.steps {
                Some(steps) => self.run_in_batch(&attempt, steps)?,
                None => Some(self.run_alone(&attempt, &mut alone)?),
            };
            let Some(response) = response else { return Ok(None) };
            if attempt.steps.is_some() && response == crash() && !may_crash {
                return Ok(None);
            }
            may_crash = true;
            search.tell(Trial::new(response));
        }
    }

    fn is_too_late_for(&self, attempt: &Attempt) -> bool {
        let is_built = attempt.steps.is_some() && Rc::ptr_eq(&self.sources, &attempt.batch);
        let allowed = if is_built { PATIENCE + GRACE } else { PATIENCE };
        attempt.task.is_fresh && !attempt.is_final && self.began.elapsed() > allowed
    }

    /// Builds and runs a source just as the original was.
    fn run_alone(
        &self,
        attempt: &Attempt,
        runner: &mut Option<Runner<'a>>,
    ) -> Result<Response, Stop> {
        let plan = &self.examined.plan;
        let mut task = attempt.task.clone();
        if std::mem::take(&mut task.is_fresh) {
            *runner = None;
            let built = unless_unsound(self.original.rebuilt(attempt.source(), ""))?;
            *runner = built.map(|built| {
                Runner::new(Target::File(Box::new(built)), plan.judge, plan.time_limit)
            });
        }
        let trial = runner.as_mut().map(|runner| unless_unsound(runner.run(&task))).transpose()?;
        Ok(trial.flatten().map_or_else(crash, |trial| trial.response))
    }

    /// A sanitizer doubles the time of a build, so it is kept only if nothing else saw the fault.
    fn needs_sanitizer(&self) -> bool {
        let found = self.examined.report.counterexample.as_ref();
        let printed = found.map_or("", |found| &found.finding.trial.printed);
        SANITIZER_FINDINGS.iter().any(|words| printed.contains(words))
    }

    fn run_in_batch(&mut self, attempt: &Attempt, steps: u64) -> Result<Option<Response>, Stop> {
        if !Rc::ptr_eq(&self.sources, &attempt.batch) {
            // The first holds the original, so only there must something compile.
            let is_first = self.sources.is_empty();
            self.screen = None;
            self.sources = attempt.batch.clone();
            (self.examiner.progress)(&format!("building {} edited copies", self.sources.len()));
            let is_guarded = self.needs_sanitizer();
            let batch = Batch::new(self.original, &self.sources, is_guarded)?;
            self.screen = batch
                .filter(|batch| !(is_first && batch.sound.is_empty()))
                .map(|batch| Screen { child: None, batch });
        }
        let judge = self.examined.plan.judge;
        let Some(Screen { child, batch }) = &mut self.screen else { return Ok(None) };
        if !batch.sound.contains(&attempt.index) {
            return Ok(Some(crash()));
        }
        let is_fresh = attempt.task.is_fresh || child.is_none();
        let mut process = match child.take() {
            Some(process) => process,
            None => match unless_unsound(runner::load(&mut batch.built, false, PATIENCE))? {
                Some(process) => process,
                None => return Ok(None),
            },
        };
        let steps = steps.min(i32::MAX as u64);
        let order = format!("1 1 3 {} {steps} {}", attempt.index, u8::from(is_fresh));
        process
            .send(&runner::call([vec![order], runner::arguments(judge, &attempt.task)].concat()));
        Ok(Some(match process.wait(attempt.task.time_limit)?.event {
            Event::Limit(response) => response,
            Event::Exit(_) => crash(),
            Event::Reply(reply) => {
                let answer = reply.strip_prefix("answer ");
                *child = answer.is_some().then_some(process);
                match answer.map(str::parse) {
                    Some(Ok(OUT_OF_STEPS)) => Response::TimeLimit,
                    Some(Ok(CRASHED)) | None => crash(),
                    Some(Ok(answer)) => Response::Answer(answer),
                    Some(Err(_)) => Response::NotInteger(String::new()),
                }
            }
        }))
    }
}

/// How a candidate fails is never shown.
fn crash() -> Response {
    Response::Crash(String::new())
}

/// A candidate that does not compile or load has failed, and the search goes on.
fn unless_unsound<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Broken(_) | Stop::Stuck(_) | Stop::Uncallable(_)) => Ok(None),
        other => other.map(Some),
    }
}

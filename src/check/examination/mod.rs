//! The whole course of checking one file: find the function, build, hunt, confirm, name and fix.
//!
//! An examination asks a [`Host`] for builds and runs, and decides everything else. The command and
//! the page are the two hosts. Start with [`Examiner::file`].
//!
//! | File | Job |
//! |---|---|
//! | `host`, `stop` | What a host is asked, and what ends an examination with no report |
//! | `building` | From the user's file to the text that is built |
//! | `runner`, `reply`, `inputs` | Running that on a board, reading its answer, and feeding a whole program |
//! | `loops`, `replaying`, `fixing` | Further builds: to find an endless loop, to record a run, and to try edits |
//! | `python2` | Whether code that fails was written for Python 2 |

pub(crate) mod building;
mod fixing;
mod host;
mod inputs;
mod loops;
mod python2;
mod replaying;
mod reply;
mod runner;
mod stop;
#[cfg(test)]
mod tests;

use building::{compiler, recipe::Recipe};
pub(crate) use host::{Build, Candidate, Ending, Host, Job, Ran, Request};
pub(crate) use inputs::plays_the_game;
use python2::Likeness;
use runner::Runner;
pub(crate) use runner::loading_limit;
pub(crate) use stop::{Stop, Uncallable};

use super::code::callee::Callee;
use super::code::{Code, EntryPoint};
use super::report::crash::Cause;
use super::{Hunt, Idea, Language, Next, Plan, Report, Response, Task, Verdict};
use crate::check::boards::judge::Judge;
use crate::{Hint, printable};

/// The boards for a whole program whose runtime takes a tenth of a second to start.
const COUNT_IF_SLOW_TO_START: usize = 150;
/// A compiler may stop at the first import that it cannot find, so each takes a build.
const MOST_BUILDS: usize = 12;

#[derive(Clone)]
pub(crate) struct Solution {
    /// The user's name for it, safe to print.
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) language: Language,
}

pub(crate) struct Examiner<H> {
    pub(crate) host: H,
    pub(crate) plan: Plan,
    pub(crate) callee: Callee,
    /// Whether the file is one of many, so that it may be no solution at all.
    pub(crate) is_one_of_many: bool,
    /// How the host words a setting, such as a flag or a field.
    pub(crate) word: fn(&Hint) -> String,
}

/// A report, and how the solution was run for it.
#[derive(Clone)]
pub(crate) struct Examined {
    pub(crate) report: Report,
    plan: Plan,
    recipe: Recipe,
}

impl<H: Host> Examiner<H> {
    /// A program that the host has ready.
    pub(crate) async fn program(&mut self, program: H::Program) -> Result<Report, Stop> {
        let mut runner =
            Runner::new(program, None, self.callee.judge.forms()[0], self.plan.time_limit);
        self.settle_input(&mut runner).await?;
        Ok(self.hunt(&mut runner).await?.0)
    }

    pub(crate) async fn file(&mut self, solution: &Solution) -> Result<Examined, Stop> {
        let Solution { name, text, language } = solution;
        let code = Code::read(text, *language);
        let entry = code.entry(self.callee);
        let attempts = entry.as_ref().map(|entry| code.attempts(entry, self.callee));
        let attempts = attempts.filter(|all| all.len() > 1).unwrap_or_default();
        let outcome = self.in_any_form(solution, &code, entry.clone()).await;

        let likeness = match language {
            Language::Python => python2::likeness(&code),
            _ => Likeness::None,
        };
        let python2 = (self.word)(&Hint::set_to("language", Language::Python2.name()));
        let cannot_run = match &outcome {
            Ok(examined) => examined.report.verdict == Verdict::RuntimeError,
            Err(Stop::Uncallable(reason)) => !matches!(reason, Uncallable::NoFunction),
            Err(stop) => matches!(stop, Stop::CompileError(_)),
        };
        if cannot_run && likeness == Likeness::Sure {
            let why = "fails as Python 3, and looks like Python 2; check it with";
            return Err(Stop::Refused(format!("{name} {why} {python2}")));
        }

        let mut examined = outcome.map_err(|stop| match stop {
            Stop::Uncallable(reason) => self.explain(&reason, name, &code),
            Stop::CompileError(stderr) if clash(&attempts, &stderr) => Stop::Refused(format!(
                "{name} holds {}, and cannot be compiled so; keep one, or put each in a file of its own",
                listed(&attempts)
            )),
            stop => stop,
        })?;
        let report = &mut examined.report;
        report.locate(name, text);
        if let Some(entry) = entry.filter(|_| !attempts.is_empty() && examined.plan.is_resident) {
            let (all, line) = (listed(&attempts), entry.line);
            report
                .notes
                .push(format!("The file holds {all}. Only the one on line {line} was checked."));
        }
        let may_differ =
            cannot_run || report.counterexample.is_some() && code.tokens.has_any("/ /=");
        if may_differ && likeness != Likeness::None {
            let why =
                "It was run as Python 3. If it is Python 2, where `/` rounds down, check it with";
            report.notes.push(format!("{why} {python2}."));
        }
        examined.report.run = self.replay(&examined).await?;
        Ok(examined)
    }

    /// A file that holds no solution is never run. One that has the judge's function and also reads
    /// its input is wrong only if it is wrong in both forms.
    async fn in_any_form(
        &mut self,
        solution: &Solution,
        code: &Code<'_>,
        entry: Option<EntryPoint>,
    ) -> Result<Examined, Stop> {
        let is_program = if self.is_one_of_many { plays_the_game } else { inputs::reads_input };
        let may_be_program = self.callee.judge != Judge::LeetCode && is_program(&code.tokens);
        let mut outcome = Err(Uncallable::NoFunction.into());
        if entry.is_some() {
            outcome = self.in_form(Recipe::new(solution, self.callee, entry), None).await;
        }
        let as_program = Recipe::new(solution, self.callee, None);
        match &outcome {
            _ if !may_be_program => outcome,
            Err(Stop::Tool(_) | Stop::Interrupted) => outcome,
            Err(_) => self.in_form(as_program, None).await,
            Ok(first)
                if [Verdict::Accepted, Verdict::TimeLimit].contains(&first.report.verdict) =>
            {
                outcome
            }
            Ok(first) => match self.in_form(as_program, Some(&first.report)).await {
                second @ (Ok(_) | Err(Stop::Interrupted)) => second,
                Err(_) => outcome,
            },
        }
    }

    /// A retry in another form is given up unless it passes where the `first` report failed.
    async fn in_form(
        &mut self,
        mut recipe: Recipe,
        first: Option<&Report>,
    ) -> Result<Examined, Stop> {
        let mut runner = self.build(&mut recipe).await?;
        self.settle_input(&mut runner).await?;
        let failures = first.iter().flat_map(|report| &report.counterexample);
        let boards =
            failures.flat_map(|found| found.finding.after.iter().chain([&found.finding.board]));
        for (place, board) in boards.enumerate() {
            let task = Task { is_fresh: place == 0, ..Task::alone(board, self.plan.time_limit) };
            let right = Response::Answer(board.answer());
            if !runner.judge.allows(board)
                || runner.run(&mut self.host, &task).await?.response != right
            {
                return Err(Uncallable::Misfit("it fails as a program too".into()).into());
            }
        }
        let (mut report, plan) = self.hunt(&mut runner).await?;
        let cause = report.counterexample.as_ref().and_then(|found| found.finding.trial.cause());
        if let Some(name) =
            recipe.unlisted_library.clone().filter(|_| cause == Some(Cause::UnknownName))
        {
            return Err(Uncallable::Library { name, lines: Vec::new() }.into());
        }
        recipe.allowances().into_iter().for_each(|allowance| report.allow(allowance));
        if report.verdict == Verdict::Accepted
            && let Some(allowance) = self.file_needed(&mut runner).await?
        {
            report.allow(allowance);
        }
        self.look_closer(&mut report, runner).await?;
        if let Some(found) = &mut report.counterexample
            && found.finding.trial.response.hit_limit()
            && report.step < Some(Idea::Large)
        {
            match self.endless_loop(&recipe, found).await {
                Ok(line) => found.point_at(line, &recipe.solution.text, found.printed.clone()),
                Err(Stop::Interrupted) => return Err(Stop::Interrupted),
                Err(_) => {}
            }
        }
        Ok(Examined { report, plan, recipe })
    }

    /// Builds and loads, for as long as the recipe can get round what goes wrong. If it cannot, a
    /// compiler's first fault is told, since its later ones may come of what was left out.
    async fn build(&mut self, recipe: &mut Recipe) -> Result<Runner<H>, Stop> {
        self.host.progress(&format!("building {}", recipe.solution.name));
        let mut faults = Vec::new();
        loop {
            let job = recipe.job(&recipe.solution.text);
            let stop = match self.loaded(Build::First(&job), &job).await {
                Ok(runner) => return Ok(runner),
                Err(stop @ (Stop::Tool(_) | Stop::Interrupted)) => return Err(stop),
                Err(stop) => stop,
            };
            if faults.len() < MOST_BUILDS && recipe.relax(&job, &stop) {
                faults.push(stop);
            } else if job.language.is_script() {
                return Err(stop);
            } else {
                return Err(faults.into_iter().next().unwrap_or(stop));
            }
        }
    }

    async fn loaded(&mut self, build: Build<'_>, job: &Job) -> Result<Runner<H>, Stop> {
        let program = self.host.build(build).await?;
        let mut runner = Runner::new(program, Some(job.clone()), job.judge, self.plan.time_limit);
        if runner.is_persistent() {
            runner.load(&mut self.host, false).await?;
        }
        Ok(runner)
    }

    /// Runs the solution on each board that the hunt asks for.
    async fn hunt(&mut self, runner: &mut Runner<H>) -> Result<(Report, Plan), Stop> {
        let is_persistent = runner.is_persistent();
        let starts_slowly =
            runner.job.as_ref().is_some_and(|job| job.language.is_on_a_virtual_machine());
        let count =
            self.plan.count.or((starts_slowly && !is_persistent).then_some(COUNT_IF_SLOW_TO_START));
        let plan =
            Plan { is_resident: is_persistent, count, judge: runner.judge, ..self.plan.clone() };
        let mut hunt = Hunt::new(&plan).map_err(|error| self.refusal(&error))?;
        loop {
            match hunt.next() {
                Next::Run(task) => {
                    self.host.progress(&task.stage);
                    hunt.tell(runner.run(&mut self.host, &task).await?);
                }
                Next::Done(mut report) => {
                    runner
                        .surplus_output()
                        .into_iter()
                        .for_each(|allowance| report.allow(allowance));
                    return Ok((*report, plan));
                }
            }
        }
    }

    /// The usual build of C++ says that an index strayed, but not which. So a board that crashes is
    /// run once more, and that account is kept if it is a crash too.
    async fn look_closer(&mut self, report: &mut Report, runner: Runner<H>) -> Result<(), Stop> {
        let has_crashed = report.verdict == Verdict::RuntimeError;
        let found =
            report.counterexample.as_mut().filter(|found| has_crashed && !found.keeps_state);
        let job = runner.job.map(|job| Job { judge: runner.judge, ..job });
        let (Some(found), Some(job @ Job { language: Language::Cpp, .. })) = (found, job) else {
            return Ok(());
        };
        let task =
            Task { in_detail: true, ..Task::alone(&found.finding.board, self.plan.time_limit) };
        let again = async {
            self.loaded(Build::InDetail(&job), &job).await?.run(&mut self.host, &task).await
        };
        match again.await {
            Ok(trial) => found.explain_crash(&trial),
            Err(Stop::Interrupted) => return Err(Stop::Interrupted),
            Err(_) => {}
        }
        Ok(())
    }

    /// One sentence on why the code cannot be called, and what to do.
    fn explain(&self, reason: &Uncallable, name: &str, code: &Code) -> Stop {
        if code.entry(self.callee).is_some() {
            return Stop::Refused(reason.sentence(name, Some(self.callee)));
        }
        let is_program = inputs::reads_input(&code.tokens);
        match self.callee.judge.others().find(|&other| code.entry(other).is_some()) {
            Some(other) if !matches!(reason, Uncallable::Library { .. }) => {
                self.for_another(name, other)
            }
            _ if is_program && self.callee.judge == Judge::LeetCode => Stop::Refused(format!(
                "{name} has no function {}, and seems to read its own input; check it \
                 with {}, baekjoon or gfg, or with `ladders check -- PROGRAM` if it reads n and n rows",
                self.callee.own_name.unwrap_or("snakesAndLadders"),
                (self.word)(&Hint::set_to("format", Judge::HackerRank.name()))
            )),
            _ => Stop::Refused(reason.sentence(name, Some(self.callee).filter(|_| !is_program))),
        }
    }

    fn for_another(&self, name: &str, judge: Judge) -> Stop {
        let format = (self.word)(&Hint::set_to("format", judge.name()));
        Stop::Refused(format!("{name} is written for another judge; check it with {format}"))
    }

    fn refusal(&self, error: &crate::Error) -> Stop {
        Stop::Refused(error.message().worded(self.word))
    }
}

/// As in `2 attempts at minThrow, on lines 3 and 20`.
fn listed(attempts: &[EntryPoint]) -> String {
    let lines = printable::listed(attempts.iter().map(|attempt| attempt.line), "and");
    format!("{} attempts at {}, on lines {lines}", attempts.len(), attempts[0].name)
}

/// Whether a compile error comes of two attempts with one name in one place.
fn clash(attempts: &[EntryPoint], stderr: &str) -> bool {
    let are_twins =
        |pair: &[EntryPoint]| pair[0].name == pair[1].name && pair[0].owners == pair[1].owners;
    attempts.windows(2).any(are_twins) && compiler::is_redefinition(stderr)
}

//! Checking one solution: choosing how to run it, and driving the hunt.

use std::ffi::OsString;

use super::crash;
use super::format::{Fit, Format};
use super::language::{self, Allowances, Form, Job};
use super::runner::{Runner, Target};
use super::stop::Stop;
use super::submission::Submission;
use crate::check::grid::Grid;
use crate::check::reply::Uncallable;
use crate::check::source::Source;
use crate::check::{Hunt, Next, Plan, Report, Response, Task, Verdict};
use crate::cli::flags::worded;
use crate::printable::joined;

/// The boards for a whole program whose runtime takes a tenth of a second to start.
const COUNT_IF_SLOW_TO_START: usize = 150;
/// What compilers say of a name that is defined twice.
const DEFINED_TWICE: [&str; 7] = [
    "already",
    "duplicate",
    "redefinition",
    "edeclar",
    "cannot be overloaded",
    "multiple times",
    "onflicting overloads",
];

/// What is the same for every solution.
pub struct Examiner<'a> {
    pub plan: Plan,
    pub format: Format,
    pub megabytes: u64,
    /// It is told what is being done.
    pub progress: &'a (dyn Fn(&str) + Sync),
}

/// A report, and how the solution was run for it.
pub struct Examined<'a> {
    pub report: Report,
    pub plan: Plan,
    pub runner: Runner<'a>,
}

impl Examiner<'_> {
    /// `words` are a program and its arguments.
    pub fn command(&self, words: &[OsString]) -> Result<Report, Stop> {
        let folder = tempfile::Builder::new().prefix("ladders-").tempdir()?;
        let target = Target::Command { words, megabytes: self.megabytes, folder };
        let mut runner = Runner::new(target, self.format.judges()[0], self.plan.time_limit);
        self.settle_input(&mut runner, "the program")?;
        Ok(self.hunt(runner, None)?.report)
    }

    pub fn file<'a>(&self, submission: &'a Submission) -> Result<Examined<'a>, Stop> {
        let source = Source::new(&submission.text, submission.language.lexicon.syntax);
        match self.in_any_form(submission, &source) {
            Err(Stop::Uncallable(reason)) => Err(self.explain(reason, submission, &source)),
            Err(Stop::Broken(words)) => {
                let refusal = self.several_attempts(&words, &submission.name, &source);
                Err(refusal.unwrap_or(Stop::Broken(words)))
            }
            Err(stop) => Err(stop),
            Ok(mut examined) => {
                crash::look_closer(&mut examined, submission)?;
                examined.report.locate(&submission.name, &submission.text);
                Ok(examined)
            }
        }
    }

    /// A file may be meant in two ways, and it is wrong only if it is wrong in both.
    fn in_any_form<'a>(
        &self,
        submission: &'a Submission,
        source: &Source,
    ) -> Result<Examined<'a>, Stop> {
        let entry = self.format.entry(source);
        let is_for_another = self.format.others().any(|other| other.entry(source).is_some());
        let may_be_program = self.format != Format::Leetcode && source.reads_input();
        if entry.is_none() && may_be_program {
            return self.in_form(submission, Form::Program);
        }
        if entry.is_none() && (is_for_another || self.format == Format::Baekjoon) {
            return Err(Uncallable::NoFunction.into());
        }
        let function =
            |is_second_reading| Form::Function { entry: entry.clone(), is_second_reading };
        let outcome = self.in_form(submission, function(false));
        if !may_be_program && !(submission.language.lexicon.has_second_reading)(source) {
            return outcome;
        }
        let second = if may_be_program { Form::Program } else { function(true) };
        match outcome {
            Ok(first)
                if [Verdict::Accepted, Verdict::TimeLimit].contains(&first.report.verdict) =>
            {
                Ok(first)
            }
            Ok(first) => match self.second_opinion(submission, second, &first.report) {
                Ok(Some(other)) => Ok(other),
                Err(Stop::Interrupted) => Err(Stop::Interrupted),
                _ => Ok(first),
            },
            Err(Stop::Tool(_) | Stop::Interrupted) => outcome,
            Err(_) if may_be_program => self.in_form(submission, second),
            Err(_) => outcome,
        }
    }

    fn in_form<'a>(&self, submission: &'a Submission, form: Form) -> Result<Examined<'a>, Stop> {
        let mut runner = self.runner(submission, form)?;
        self.settle_input(&mut runner, &submission.name)?;
        self.hunt(runner, Some(submission))
    }

    /// The report in another form, if that is right where the first was wrong.
    fn second_opinion<'a>(
        &self,
        submission: &'a Submission,
        form: Form,
        first: &Report,
    ) -> Result<Option<Examined<'a>>, Stop> {
        let Some(found) = &first.counterexample else { return Ok(None) };
        let mut runner = self.runner(submission, form)?;
        self.settle_input(&mut runner, &submission.name)?;
        let boards: Vec<&Grid> = found.finding.after.iter().chain([&found.finding.board]).collect();
        for (place, board) in boards.into_iter().enumerate() {
            let task = Task { is_fresh: place == 0, ..Task::alone(board, self.plan.time_limit) };
            if !runner.judge.allows(board)
                || runner.run(&task)?.response != Response::Answer(board.answer())
            {
                return Ok(None);
            }
        }
        self.hunt(runner, Some(submission)).map(Some)
    }

    fn runner<'a>(&self, submission: &'a Submission, form: Form) -> Result<Runner<'a>, Stop> {
        let Submission { name, text, language, home } = submission;
        (self.progress)(&format!("building {name}"));
        let judge = match &form {
            Form::Function { entry, .. } => self.format.judge_of(entry.as_ref()),
            Form::Program => self.format.judges()[0],
        };
        let allowances = Allowances::default();
        let job = Job { language, name, home, judge, form, megabytes: self.megabytes, allowances };
        let built = language::build(text, &job)?;
        Ok(Runner::new(Target::File(Box::new(built)), judge, self.plan.time_limit))
    }

    /// Finds which of the judge's inputs a program reads, and refuses one that reads another's.
    fn settle_input(&self, runner: &mut Runner, name: &str) -> Result<(), Stop> {
        let time_limit = self.plan.time_limit;
        if runner.is_resident()
            || self.format == Format::Leetcode
            || self.format.choose_input(runner, time_limit)? != Fit::None
        {
            return Ok(());
        }
        self.format
            .better(runner, time_limit)?
            .map_or(Ok(()), |other| Err(for_another(name, other)))
    }

    /// Runs the solution on each board that the hunt asks for.
    fn hunt<'a>(
        &self,
        mut runner: Runner<'a>,
        submission: Option<&Submission>,
    ) -> Result<Examined<'a>, Stop> {
        let is_resident = runner.is_resident();
        let is_slow = !is_resident && submission.is_some_and(|file| file.language.starts_slowly);
        let count = self.plan.count.or(is_slow.then_some(COUNT_IF_SLOW_TO_START));
        let plan = Plan { is_resident, count, judge: runner.judge, ..self.plan.clone() };
        let mut hunt = Hunt::new(&plan).map_err(|error| Stop::Input(worded(error.message())))?;
        loop {
            match hunt.next() {
                Next::Run(task) => {
                    (self.progress)(&task.stage);
                    hunt.tell(runner.run(&task)?);
                }
                Next::Done(report) => return Ok(Examined { report: *report, plan, runner }),
            }
        }
    }

    /// One sentence on why the code cannot be called, and what to do.
    fn explain(&self, reason: Uncallable, submission: &Submission, source: &Source) -> Stop {
        let name = &submission.name;
        if !matches!(reason, Uncallable::Library(_)) {
            match self.its_judge(submission, source) {
                Ok(Some(other)) => return for_another(name, other),
                Err(Stop::Interrupted) => return Stop::Interrupted,
                _ => {}
            }
        }
        let is_program = source.reads_input() && self.format.entry(source).is_none();
        if is_program
            && self.format == Format::Leetcode
            && !matches!(reason, Uncallable::Library(_))
        {
            return Stop::Input(format!(
                "{name} has no function snakesAndLadders and seems to read its own input; give \
                 --format hackerrank, baekjoon or gfg, or run it after `--` if it reads n and n rows"
            ));
        }
        Stop::Input(reason.sentence(name, self.format.function().filter(|_| !is_program)))
    }

    /// The refusal of a file that does not compile because it holds the solution more than once.
    fn several_attempts(&self, words: &str, name: &str, source: &Source) -> Option<Stop> {
        let entry = self.format.entry(source)?;
        let attempts = entry.attempts(source, self.format.judges()[0]);
        if attempts.len() < 2 || !DEFINED_TWICE.iter().any(|phrase| words.contains(phrase)) {
            return None;
        }
        let lines = attempts.iter().map(|each| source.line_at(source.tokens[each.token].start));
        Some(Stop::Input(format!(
            "{name} holds {} attempts at {}, on lines {}, and cannot be compiled so; \
             keep one, or put each in a file of its own",
            attempts.len(),
            entry.name,
            joined(lines, " and "),
        )))
    }

    /// Another judge whose function the file has, or whose input it reads.
    fn its_judge(&self, submission: &Submission, source: &Source) -> Result<Option<Format>, Stop> {
        let by_function = self.format.others().find(|other| other.entry(source).is_some());
        if by_function.is_some() || self.format != Format::Leetcode || !source.reads_input() {
            return Ok(by_function);
        }
        let mut runner = self.runner(submission, Form::Program)?;
        self.format.better(&mut runner, self.plan.time_limit)
    }
}

fn for_another(name: &str, format: Format) -> Stop {
    let format = format.name();
    Stop::Input(format!("{name} is written for another judge; check it with --format {format}"))
}

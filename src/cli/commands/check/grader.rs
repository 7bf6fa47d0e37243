//! From one file, student or program to its grade.

use std::path::{Path, PathBuf};

use super::options::Check;
use super::{disk, submission};
use crate::check::examination::{Examiner, Stop};
use crate::check::report::crash::Cause;
use crate::check::{Plan, Report, mailbox};
use crate::class::marks::feedback;
use crate::class::marks::grade::Findings;
use crate::class::neighbours::Beside;
use crate::class::{Grade, Student, Submission};
use crate::cli::flags::as_flag;
use crate::cli::run::{Machine, Program, Settings};
use crate::cli::threads;

const DENIED: &str = "It is confined to its own folder. Remove that line, or give --no-sandbox if you trust the code.";

/// What gets a grade.
pub(super) enum Entry {
    File(PathBuf, Result<Submission, Stop>),
    Student(Student),
    /// The one after `--`.
    Program,
}

impl Entry {
    pub(super) fn read(path: &Path, check: &Check) -> Self {
        let rivals = check.is_class().then(|| check.wanted());
        let submission = submission::solution(path, check.language).and_then(|solution| {
            let beside = disk::beside(&std::path::absolute(path)?, rivals);
            Ok(Submission { solution, beside, notes: Vec::new() })
        });
        Self::File(path.into(), submission)
    }

    /// What its row is headed with.
    pub(super) fn heading(&self) -> String {
        match self {
            Self::File(path, _) => submission::name(path),
            Self::Student(student) => student.identity.to_string(),
            Self::Program => "program".into(),
        }
    }

    pub(super) fn feedback_stem(&self) -> String {
        match self {
            Self::Student(student) => feedback::stem(&student.identity),
            _ => self.heading(),
        }
    }
}

pub(super) struct Grader<'a> {
    pub(super) check: &'a Check,
    pub(super) plan: &'a Plan,
    pub(super) progress: &'a (dyn Fn(&str) + Sync),
}

impl Grader<'_> {
    /// `None` if it was interrupted. `before_search` is shown a report for which an edit is sought.
    pub(super) fn grade(&self, entry: Entry, before_search: impl FnOnce(&Report)) -> Option<Grade> {
        let (student, file, outcome) = match entry {
            Entry::Program => {
                let mut examiner = self.examiner(Path::new("."), Beside::default());
                let report = finish(examiner.program(Program::Command(self.check.program.clone())));
                (None, None, report.map(|report| (report, None)))
            }
            Entry::File(path, submission) => {
                let outcome = submission.and_then(|it| self.examine(&path, it, before_search));
                (None, Some(submission::name(&path)), outcome)
            }
            Entry::Student(student) => {
                let submission = student.submission(self.check.wanted());
                let file = submission.as_ref().map_or(student.place, |it| it.solution.name.clone());
                let outcome =
                    submission.and_then(|it| self.examine(file.as_ref(), it, before_search));
                (Some(student.identity), Some(file), outcome)
            }
        };
        if matches!(outcome, Err(Stop::Interrupted)) {
            return None;
        }
        let grade = Grade::new(file, outcome, self.plan.time_limit, Some(self.check.memory_limit));
        Some(Grade { student, ..grade })
    }

    fn examine(
        &self,
        path: &Path,
        Submission { solution, beside, notes }: Submission,
        before_search: impl FnOnce(&Report),
    ) -> Findings {
        let mut examiner = self.examiner(path, beside);
        let mut examined = finish(examiner.file(&solution))?;
        let denial = self.was_denied(&examined.report).then(|| DENIED.into());
        examined.report.notes.extend(notes.into_iter().chain(denial));
        if let Some(run) = examined.report.run.as_mut().filter(|_| self.check.trace) {
            run.include_trace();
        }
        if !self.check.fix || examined.report.counterexample.is_none() {
            return Ok((examined.report, None));
        }
        before_search(&examined.report);
        let search = match self.check.is_class() || self.check.gradescope.is_some() {
            true => finish(examiner.fix_or_note(&mut examined))?,
            false => Some(finish(examiner.fix(&examined))?),
        };
        Ok((examined.report, search))
    }

    /// Whether it was the confinement that made the code fail.
    fn was_denied(&self, report: &Report) -> bool {
        let cause = report.counterexample.as_ref().and_then(|found| found.finding.trial.cause());
        self.check.is_confined() && cause == Some(Cause::Denied)
    }

    /// `path` is the solution's, and may lead into a zip.
    fn examiner(&self, path: &Path, beside: Beside) -> Examiner<Machine<'_>> {
        let check = self.check;
        let path = std::path::absolute(path).unwrap_or_default();
        let home = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
        let is_apart = check.is_class() || check.is_one_student();
        let settings = Settings {
            megabytes: check.memory_limit,
            is_confined: check.is_confined(),
            // A class keeps every core busy already.
            workers: if check.is_class() { 1 } else { threads::count() },
            home: home.into(),
            copies: (is_apart || check.is_confined()).then(|| Settings::copy_of(&beside)),
            beside,
            companions: Vec::new(),
        };
        Examiner {
            host: Machine::new(settings, self.progress),
            plan: self.plan.clone(),
            callee: check.wanted().callee,
            is_one_of_many: is_apart,
            word: as_flag,
        }
    }
}

/// The machine does what it is asked before it answers, so an examination never has to wait.
fn finish<Done>(examination: impl Future<Output = Done>) -> Done {
    mailbox::poll(std::pin::pin!(examination)).expect("nothing is waited for")
}

//! Grading many files, or many students, with a row for each.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};

use unicode_width::UnicodeWidthStr;

use super::grade::{self, Grade};
use super::students::{Roster, Student, Wanted};
use super::submission::Submission;
use super::{Check, finish, parallel};
use crate::check::examination::Stop;
use crate::check::{Plan, Report};
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::Out;
use crate::cli::run::temporary_folder;

pub(super) enum Entry {
    File(String, Result<Submission, Stop>),
    Student(Student),
}

impl Entry {
    fn label(&self) -> &str {
        let (Self::File(name, _) | Self::Student(Student { name, .. })) = self;
        name
    }
}

impl Check {
    /// What a row stands for.
    pub(super) fn row(&self) -> &'static str {
        if self.has_students() { "student" } else { "file" }
    }

    fn wanted(&self) -> Wanted {
        Wanted { callee: self.callee(), language: self.language }
    }

    pub(super) fn grade_students(&self, plan: &Plan, out: &mut Out) -> Fallible<Vec<Grade>> {
        let outputs = [self.output.as_deref(), self.feedback.as_deref()];
        let outputs: Vec<_> = outputs.into_iter().flatten().collect();
        let Roster { students, unpacked: _kept } =
            Roster::of(&self.solutions[0], &outputs, self.wanted()).map_err(Failure::Input)?;
        self.grade_all(plan, students.into_iter().map(Entry::Student).collect(), out)
    }

    /// Each is printed as soon as all before it are.
    pub(super) fn grade_all(
        &self,
        plan: &Plan,
        entries: Vec<Entry>,
        out: &mut Out,
    ) -> Fallible<Vec<Grade>> {
        self.check_feedback(entries.iter().map(Entry::label))?;
        let (done, count, row) = (AtomicUsize::new(0), entries.len(), self.row());
        let progress = |_: &str| {
            console::progress(|| {
                format!("{} of {count} {row}s checked", done.load(Ordering::Relaxed))
            });
        };
        let width = entries.iter().map(|entry| entry.label().width()).fold(row.len(), usize::max);
        if !self.json {
            writeln!(out, "{}", grade::heading(row, width))?;
        }
        let examine = |Submission { solution, home }| {
            let examined = finish(self.examiner(plan, home, &progress).file(&solution))?;
            Ok(self.noting_denial(examined.report))
        };
        let work = |entry| {
            let grade = self.grade_entry(entry, examine);
            done.fetch_add(1, Ordering::Relaxed);
            grade
        };
        let mut grades = Vec::new();
        parallel::in_order(entries, work, |grade| {
            let grade = grade.ok_or_else(|| Failure::Tool("interrupted".into()))?;
            let printed = match self.json {
                true => grade.json(out),
                false => writeln!(out, "{}", grade.line(width)),
            };
            grades.push(grade);
            match printed.and_then(|()| out.flush()).map_err(Failure::from) {
                // The files are wanted even if nobody reads the table.
                Err(Failure::PipeClosed) if self.output.is_some() || self.feedback.is_some() => {
                    Ok(())
                }
                outcome => outcome,
            }
        })?;
        Ok(grades)
    }

    /// `None` if it was interrupted.
    fn grade_entry(
        &self,
        entry: Entry,
        examine: impl Fn(Submission) -> Result<Report, Stop>,
    ) -> Option<Grade> {
        let (student, file, result) = match entry {
            Entry::File(name, submission) => (None, name, submission.and_then(examine)),
            Entry::Student(student) => {
                let mut file = student.work[0].name.clone();
                let result = temporary_folder().map_err(Stop::from).and_then(|scratch| {
                    let submission = student.solution(self.wanted(), &scratch)?;
                    file.clone_from(&submission.solution.name);
                    examine(submission)
                });
                (Some(student.name), file, result)
            }
        };
        let is_whole = !matches!(result, Err(Stop::Interrupted));
        is_whole.then(|| Grade { student, ..self.grade(Some(file), result) })
    }
}

//! `ladders check`: the smallest board that breaks a solution, for one or for a class.
//!
//! Start here. Each file uses only those that follow it: `single` and `class` print what the `grader`
//! finds, and `autograder`, `outputs` and `feedback` write it; `options` has the flags; `disk`, `folder`
//! and `submission` read the code.

pub(crate) mod autograder;
mod class;
mod disk;
mod feedback;
mod folder;
mod grader;
mod options;
mod outputs;
mod parallel;
mod single;
mod submission;

use std::path::Path;

use crate::class::download::folder::Folder;
use crate::class::{Grade, Roster, Student};
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::flags::worded;
use crate::cli::output::Out;
use crate::cli::run::Interrupts;
use crate::printable::joined;
use grader::Entry;
pub(crate) use options::{CONFINEMENT, Check, language};
use outputs::Outputs;

impl Check {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let grades = match &self.gradescope {
            Some(path) => autograder::grade(self, path, out)?,
            None => self.grade(out)?,
        };
        match &grades[..] {
            [grade] if !self.is_class() => single::conclude(self, grade, out)?,
            _ => class::conclude(self, &grades, out)?,
        }
        if grades.iter().all(Grade::is_accepted) { Ok(()) } else { Err(Failure::Wrong) }
    }

    fn grade(&self, out: &mut Out) -> Fallible<Vec<Grade>> {
        self.refuse_what_cannot_work()?;
        let plan = self.plan()?;
        // First, since what is in that folder is left out of the class.
        self.feedback.as_deref().map_or(Ok(()), feedback::prepare)?;
        // They are read before Ctrl-C is caught, so that it still ends a paste.
        let mut entries = self.entries()?;
        let outputs = Outputs::prepare(self, &entries)?;
        let interrupts = Interrupts::catch()
            .map_err(|error| Failure::Tool(format!("cannot catch Ctrl-C: {error}")))?;
        let grades = match self.is_class() {
            true => class::grade(self, &plan, entries, out),
            false => single::grade(self, &plan, entries.remove(0), out).map(|grade| vec![grade]),
        };
        console::end_progress();
        interrupts.honor();
        let grades = grades?;
        outputs.write(&grades)?;
        Ok(grades)
    }

    /// There is at least one.
    fn entries(&self) -> Fallible<Vec<Entry>> {
        if self.has_students() {
            let roster = Roster::of(self.download(&self.solutions[0])?, self.wanted());
            let Roster { students, notes } = roster.map_err(|why| Failure::Input(worded(&why)))?;
            notes.iter().for_each(|note| console::note(note));
            return Ok(students.into_iter().map(Entry::Student).collect());
        }
        if self.is_one_student() {
            return Ok(vec![Entry::Student(self.one_student()?)]);
        }
        let files = folder::expand(&self.solutions).map_err(Failure::Input)?;
        let program = files.is_empty().then_some(Entry::Program);
        Ok(files.iter().map(|path| Entry::read(path, self)).chain(program).collect())
    }

    fn one_student(&self) -> Fallible<Student> {
        let mut files = Vec::new();
        for path in &self.solutions {
            files.extend(match path.is_dir() {
                true => self.download(path)?.files,
                false => disk::files_at(path, &submission::name(path), &[]),
            });
        }
        let place = joined(self.solutions.iter().map(|path| submission::name(path)), " ");
        Ok(Student::called(&place, &place, files))
    }

    /// What this check reads or writes besides may lie among the students.
    fn download(&self, path: &Path) -> Fallible<Folder> {
        let ours = [&self.output, &self.feedback, &self.gradebook, &self.gradescope];
        let ours: Vec<_> = ours.into_iter().filter_map(Option::as_deref).collect();
        disk::download(path, &ours).map_err(|error| {
            Failure::Input(format!("cannot read {}: {error}", submission::name(path)))
        })
    }
}

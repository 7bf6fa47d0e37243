//! A class in which each entry is a student, and the one solution among what each handed in.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::archive::{self, Allowance};
use super::folder::{self, Contents};
use super::submission::{self, Submission};
use crate::check::Language;
use crate::check::code::callee::Callee;
use crate::check::examination::Stop;
use crate::cli::console;
use crate::cli::run::temporary_folder;
use crate::printable::{joined, listed};

/// How many zips, one inside another, are opened for a student.
const DEEPEST_ZIP: usize = 3;
/// How many of a student's files a message names.
const MOST_NAMED: usize = 8;

/// A file or a folder. What came out of a zip is called by its path within that.
#[derive(Clone)]
pub(super) struct Place {
    path: PathBuf,
    pub(super) name: String,
}

impl Place {
    fn within(&self, path: PathBuf) -> Self {
        let name = match path.strip_prefix(&self.path) {
            Ok(rest) if rest != Path::new("") => {
                submission::name(&Path::new(&self.name).join(rest))
            }
            _ => self.name.clone(),
        };
        Self { path, name }
    }
}

pub(super) struct Student {
    pub(super) name: String,
    /// At least one. Moodle gives files and typed text a folder each.
    pub(super) work: Vec<Place>,
}

/// What a solution is known by.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) callee: Callee,
    pub(super) language: Option<Language>,
}

/// The students of one folder or zip, in order of name.
pub(super) struct Roster {
    pub(super) students: Vec<Student>,
    /// It holds their work, if that came in a zip.
    pub(super) unpacked: TempDir,
}

impl Roster {
    /// `outputs` are what this check writes, which may lie among the students.
    pub(super) fn of(class: &Path, outputs: &[&Path], wanted: Wanted) -> Result<Self, String> {
        let name = submission::name(class);
        let unreadable = |error| format!("cannot read {name}: {error}");
        let unpacked = temporary_folder().map_err(unreadable)?;
        let mut top = Place { path: class.into(), name: name.clone() };
        if archive::is_zip(class) {
            top.path = unpacked.path().into();
            archive::unpack(class, &top.path, &mut { Allowance::DOWNLOAD }).map_err(unreadable)?;
        }
        let mut students = entries(&top, outputs).map_err(unreadable)?;
        // To zip a class's folder puts that folder at the top.
        if let [only] = &students[..]
            && let [work] = &only.work[..]
            && archive::is_zip(class)
            && work.path.is_dir()
            && temporary_folder().is_ok_and(|to| Search::of(only, wanted, &to).solutions.len() > 1)
        {
            students = entries(work, outputs).map_err(unreadable)?;
        }
        if students.is_empty() {
            return Err(format!("{name} is empty; each file or folder in it is to be a student"));
        }
        Ok(Self { students, unpacked })
    }
}

fn entries(class: &Place, outputs: &[&Path]) -> std::io::Result<Vec<Student>> {
    let paths = fs::read_dir(&class.path)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<std::io::Result<Vec<_>>>()?;
    paths.sort();
    paths.retain(|path| {
        !outputs.iter().any(|own| same_file::is_same_file(own, path).unwrap_or(false))
    });
    let (litter, paths): (Vec<_>, Vec<_>) =
        paths.into_iter().partition(|path| folder::is_litter(path));
    if !litter.is_empty() {
        let names = litter.into_iter().map(|path| class.within(path).name);
        console::note(&format!("not taken for students: {}", joined(names, ", ")));
    }
    let mut students: Vec<Student> = Vec::new();
    for path in paths {
        let name = submission::name(path.file_name().unwrap_or_default().as_ref());
        let work = class.within(path);
        match students.last_mut() {
            Some(last) if moodle_id(&name).is_some_and(|id| moodle_id(&last.name) == Some(id)) => {
                last.work.push(work);
            }
            _ => students.push(Student { name, work: vec![work] }),
        }
    }
    Ok(students)
}

/// `Ann Lee_100`, of `Ann Lee_100_assignsubmission_file`.
fn moodle_id(name: &str) -> Option<&str> {
    Some(name.split_once("_assignsubmission_")?.0)
}

impl Student {
    /// Their zips are unpacked into `scratch`.
    pub(super) fn solution(&self, wanted: Wanted, scratch: &TempDir) -> Result<Submission, Stop> {
        let Search { mut solutions, mut other_code, others, .. } =
            Search::of(self, wanted, scratch);
        if solutions.is_empty() && other_code.len() == 1 && others.is_empty() {
            // The examination says best what is wrong with it.
            solutions.append(&mut other_code);
        }
        let names = |all: Vec<Submission>| all.into_iter().map(|each| each.solution.name);
        let kind = match wanted.callee.signature() {
            function if function.is_empty() => "is a program that reads a board".into(),
            function => format!("has the function {function}"),
        };
        Err(Stop::Refused(match solutions.len() {
            1 => return Ok(solutions.remove(0)),
            0 => format!(
                "no file {kind}; hand in a source file that does. Found: {}",
                self.some_of(names(other_code).chain(others).collect())
            ),
            _ => format!(
                "more than one file {kind}; hand in only one of {}",
                self.some_of(names(solutions).collect())
            ),
        }))
    }

    fn some_of(&self, mut names: Vec<String>) -> String {
        if names.is_empty() {
            return "nothing".into();
        }
        if let more @ 2.. = names.len().saturating_sub(MOST_NAMED) {
            names.truncate(MOST_NAMED);
            names.push(format!("{more} more"));
        }
        let own = format!("{}{}", self.work[0].name, std::path::MAIN_SEPARATOR);
        listed(names.iter().map(|name| name.strip_prefix(&own).unwrap_or(name)), "and")
    }
}

struct Search<'a> {
    wanted: Wanted,
    scratch: &'a TempDir,
    allowance: Allowance,
    zips: usize,
    /// Of files with the same text, the first.
    solutions: Vec<Submission>,
    other_code: Vec<Submission>,
    /// What else is there, each with the reason if it cannot be read.
    others: Vec<String>,
}

impl<'a> Search<'a> {
    fn of(student: &Student, wanted: Wanted, scratch: &'a TempDir) -> Self {
        let mut search = Self {
            wanted,
            scratch,
            allowance: Allowance::STUDENT,
            zips: 0,
            solutions: Vec::new(),
            other_code: Vec::new(),
            others: Vec::new(),
        };
        for place in &student.work {
            search.look_in(place, 0);
        }
        let mut texts = HashSet::new();
        search.solutions.retain(|each| texts.insert(each.solution.text.clone()));
        search
    }

    fn look_in(&mut self, place: &Place, depth: usize) {
        let Contents { files, skipped } = Contents::of(&place.path);
        let skipped = skipped.into_iter().filter(|path| !folder::is_litter(path));
        self.others.extend(skipped.map(|path| place.within(path).name + " (not looked into)"));
        for file in files.into_iter().map(|path| place.within(path)) {
            if archive::is_zip(&file.path) {
                self.open(file, depth + 1);
            } else if !submission::may_hold_code(&file.path) {
                self.others.push(file.name);
            } else {
                self.read(file);
            }
        }
    }

    fn read(&mut self, file: Place) {
        // The language that is given is for files that do not tell theirs, and for Python 2.
        let own = submission::language_of(&file.path);
        let language = self.wanted.language.filter(|given| {
            own.is_none_or(|own| own == Language::Python && *given == Language::Python2)
        });
        match Submission::read_as(&file.path, file.name.clone(), language) {
            Ok(code) if code.is_solution_for(self.wanted.callee) => self.solutions.push(code),
            Ok(code) => self.other_code.push(code),
            Err(Stop::Refused(why)) if own.is_some() => self.others.push(format!("({why})")),
            Err(_) => self.others.push(file.name),
        }
    }

    fn open(&mut self, zip: Place, depth: usize) {
        self.zips += 1;
        let folder = self.scratch.path().join(self.zips.to_string());
        let outcome = match depth {
            ..=DEEPEST_ZIP => archive::unpack(&zip.path, &folder, &mut self.allowance),
            _ => Err(std::io::Error::other(format!(
                "it is past the limit of {DEEPEST_ZIP} zips deep"
            ))),
        };
        match outcome {
            Ok(()) => self.look_in(&Place { path: folder, ..zip }, depth),
            Err(error) => self.others.push(format!("{} (cannot be unpacked: {error})", zip.name)),
        }
    }
}

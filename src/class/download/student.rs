//! A student is a set of files, under the names that they gave them. One of those is the solution.

use std::collections::HashSet;
use std::sync::Arc;

use super::archive::Quota;
use super::folder::{Entry, File};
use super::identity::Identity;
use super::{document, names};
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::Callee;
use crate::check::code::{Code, Shape};
use crate::check::examination::{Solution, Stop, plays_the_game};
use crate::class::neighbours::{self, Beside};
use crate::printable::{listed, printable};

/// How many zips, one inside another, are opened.
pub(super) const DEEPEST_ZIP: usize = 3;
/// How many files a message names.
const MOST_NAMED: usize = 8;
/// What a function that is yet to be written may call, besides an error's constructor.
const IDLE_CALLS: [&str; 7] = ["len", "size", "print", "panic", "TODO", "log", "println"];
const STARTER_NAMES: [&str; 4] = ["starter", "template", "skeleton", "stub"];
const GAPS: [&str; 4] = ["todo", "your code", "notimplemented", "pass\n"];

#[derive(Clone)]
pub(crate) struct Student {
    pub(crate) identity: Identity,
    /// Where their work is, for a row that has no solution to name.
    pub(crate) place: String,
    pub(super) files: Vec<File>,
    pub(super) notes: Vec<String>,
}

/// What a solution is known by.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub(crate) callee: Callee,
    /// For files that do not tell theirs, and for Python 2.
    pub(crate) language: Option<Language>,
}

/// A solution, with all that it may be built with.
#[derive(Clone)]
pub(crate) struct Submission {
    pub(crate) solution: Solution,
    pub(crate) beside: Beside,
    /// What its report should say of how it was chosen.
    pub(crate) notes: Vec<String>,
}

/// How much like a student's own answer a file is, the least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    NoSolution,
    /// It has the function, with nothing in it.
    Stub,
    /// It is named as the course's starter, and has a gap to fill.
    Starter,
    /// It is text about a solution, or perhaps the solution itself.
    Readme,
    /// It is plain text, or a header.
    Text,
    Source,
}

struct Candidate {
    path: String,
    solution: Solution,
    likeness: Likeness,
}

/// All that a student handed in, with their zips opened.
#[derive(Default)]
struct Inventory {
    files: Vec<File>,
    code: Vec<Candidate>,
    /// The paths of what might have held code, each with the reason.
    unread: Vec<(String, String)>,
    others: Vec<String>,
    notes: Vec<String>,
}

impl Wanted {
    /// Whether the code has the function, or is a program that the judge would take.
    pub(crate) fn is_met_by(self, solution: &Solution) -> bool {
        self.likeness("", solution) > Likeness::NoSolution
    }

    fn likeness(self, path: &str, solution: &Solution) -> Likeness {
        let code = Code::read(&solution.text, solution.language);
        let is_program = self.callee.judge != Judge::LeetCode && plays_the_game(&code.tokens);
        let name = names::last_part(path).to_lowercase();
        let has_gap = || GAPS.iter().any(|gap| solution.text.to_lowercase().contains(gap));
        match code.entry(self.callee) {
            None if !is_program => Likeness::NoSolution,
            // A judge's template has a program around the function that is to be written.
            Some(entry) if is_stub(&code, entry.token) => Likeness::Stub,
            _ if STARTER_NAMES.iter().any(|word| name.contains(word)) && has_gap() => {
                Likeness::Starter
            }
            _ if names::language_of(path).is_some() => Likeness::Source,
            _ if name.starts_with("readme") => Likeness::Readme,
            _ => Likeness::Text,
        }
    }
}

/// Whether the function of this name neither loops, indexes nor calls on anything that might.
fn is_stub(code: &Code, name: usize) -> bool {
    let Some(function) = code.holder(name).map(|id| &code.statements[id]) else { return false };
    let does_work = |at: usize| {
        let word = code.text(at);
        let is_idle =
            IDLE_CALLS.contains(&word) || word.ends_with("Error") || word.ends_with("Exception");
        word == "[" && code.is_name(at - 1)
            || code.is_name(at) && code.text(at + 1) == "(" && !is_idle
            || code.holder(at).is_some_and(|id| code.statements[id].shape == Shape::Loop)
    };
    function.shape == Shape::Function && !(function.head.end..function.all.end).any(does_work)
}

impl Student {
    pub(super) fn new(identity: Identity, place: &str, files: Vec<File>) -> Self {
        Self { identity, place: place.into(), files, notes: Vec::new() }
    }

    /// One whom no site has named.
    pub(crate) fn called(label: &str, place: &str, files: Vec<File>) -> Self {
        let label = printable(label);
        Self::new(Identity { name: label.clone(), label, id: None, site: None }, place, files)
    }

    pub(super) fn of(entry: &Entry) -> Self {
        let mut student = Self::called(&entry.label, &entry.name, entry.files.clone());
        if !entry.is_folder {
            let label = &student.identity.label;
            let plain = label.strip_suffix(".txt").filter(|_| names::language_of(label).is_some());
            student.identity.name = names::split_extension(plain.unwrap_or(label)).0.into();
        }
        student
    }

    /// The texts of their solutions that are more than a starter.
    pub(super) fn attempts(&self, wanted: Wanted) -> Vec<String> {
        let code = self.inventory(wanted).code.into_iter();
        code.filter(|each| each.likeness > Likeness::Readme)
            .map(|each| each.solution.text)
            .collect()
    }

    pub(crate) fn submission(&self, wanted: Wanted) -> Result<Submission, Stop> {
        let inventory = self.inventory(wanted);
        let chosen = inventory.choose(wanted).map_err(Stop::Refused)?;
        let rivals = inventory.code.iter().filter(|each| {
            each.likeness > Likeness::Stub && each.solution.text != chosen.solution.text
        });
        let rivals: Vec<_> = rivals.map(|each| printable(&each.path)).collect();
        let choice = (!rivals.is_empty()).then(|| {
            format!("{} was checked, and not {}.", printable(&chosen.path), some_of(rivals))
        });
        let unread = inventory.unread.iter().map(|(_, why)| format!("Passed over: {why}."));
        let notes = [&self.notes, &inventory.notes].into_iter().flatten().cloned();
        Ok(Submission {
            solution: chosen.solution.clone(),
            notes: notes.chain(choice).chain(unread).collect(),
            beside: Beside::among(Arc::new(inventory.files.clone()), &chosen.path),
        })
    }

    fn inventory(&self, wanted: Wanted) -> Inventory {
        let mut inventory = Inventory::default();
        inventory.add(self.files.clone(), 0, wanted, &mut { Quota::STUDENT });
        inventory
    }
}

impl Inventory {
    fn add(&mut self, mut files: Vec<File>, depth: usize, wanted: Wanted, left: &mut Quota) {
        files.retain(|file| !file.path.split('/').any(names::is_litter));
        files.sort_by(|a, b| a.path.cmp(&b.path));
        for file in files {
            if let Some(tools) = file.path.split('/').find(|part| names::is_of_tools(part)) {
                self.others.push(format!("{tools} (not looked into)"));
                self.others.dedup();
            } else if names::is_zip(&file.path) {
                self.open(&file, depth + 1, wanted, left);
            } else if !file.path.ends_with('/') {
                self.read(file, wanted);
            }
        }
    }

    fn open(&mut self, zip: &File, depth: usize, wanted: Wanted, left: &mut Quota) {
        let opened = match depth {
            ..=DEEPEST_ZIP => zip.unzipped(left).map_err(|error| error.to_string()),
            _ => Err(format!("it is past the limit of {DEEPEST_ZIP} zips deep")),
        };
        match opened {
            Ok(folder) => {
                let inside = |file: &File| file.at(format!("{}/{}", zip.path, file.path));
                self.add(folder.files.iter().map(inside).collect(), depth, wanted, left);
                self.notes.extend(folder.notes.iter().map(|note| format!("{note}.")));
            }
            Err(why) => self.fail(zip, "unpacked", &why),
        }
    }

    fn read(&mut self, file: File, wanted: Wanted) {
        let path = &file.path;
        let code = names::may_hold_code(path).then(|| document::code(path, file.text()?));
        match code {
            Some(Ok((text, own))) => {
                let given = wanted.language.filter(|given| {
                    own.is_none_or(|own| own == Language::Python && *given == Language::Python2)
                });
                match given.or(own).or_else(|| Language::of_text(&text)) {
                    Some(language) => {
                        let solution = Solution { name: file.name.clone(), text, language };
                        let likeness = wanted.likeness(path, &solution);
                        self.code.push(Candidate { path: path.clone(), solution, likeness });
                    }
                    None => self.others.push(printable(path)),
                }
            }
            Some(Err(error)) => self.fail(&file, "read", &error.to_string()),
            None => self.others.push(printable(path)),
        }
        // A site that takes only text gets `dice.py.txt`.
        let plain = path.strip_suffix(".txt").filter(|_| names::language_of(path).is_some());
        self.files.push(file.at(plain.unwrap_or(path)));
    }

    fn fail(&mut self, file: &File, action: &str, why: &str) {
        let words = printable(&format!("{} (cannot be {action}: {why})", file.path));
        self.unread.push((file.path.clone(), words));
    }

    /// The file that is most like a solution, or why none can be told. Copies of a text count once.
    fn choose(&self, wanted: Wanted) -> Result<&Candidate, String> {
        let most = self.code.iter().map(|each| each.likeness).max();
        let mut texts = HashSet::new();
        let mut best: Vec<_> =
            self.code.iter().filter(|each| Some(each.likeness) == most).collect();
        best.retain(|each| texts.insert(&each.solution.text));
        let kind = match wanted.callee.signature() {
            function if function.is_empty() => "is a program that reads a board".into(),
            function => format!("has the function {function}"),
        };
        let paths = best.iter().map(|each| printable(&each.path));
        let is_all = best.len() == 1 && self.others.is_empty() && self.unread.is_empty();
        // Of a file that is all there is, the examination says best what is wrong.
        if most <= Some(Likeness::NoSolution) && !is_all {
            let unread = self.unread.iter().map(|(_, why)| why.clone());
            let found = some_of(unread.chain(paths).chain(self.others.clone()).collect());
            return Err(format!("no source file {kind}; hand in one that does. Found: {found}"));
        }
        let [chosen] = best[..] else {
            let all = some_of(paths.collect());
            return Err(format!("more than one file {kind}; hand in only one of {all}"));
        };
        match self.unread.iter().find(|(path, _)| chosen.may_depend_on(path)) {
            Some((_, why)) => Err(format!("the mark may depend on {why}; hand it in again")),
            None => Ok(chosen),
        }
    }
}

impl Candidate {
    /// Whether a file that cannot be read may be the true solution, or a helper of this one.
    fn may_depend_on(&self, path: &str) -> bool {
        self.likeness < Likeness::Text || neighbours::may_use(&self.solution, path)
    }
}

pub(super) fn some_of(mut names: Vec<String>) -> String {
    if names.is_empty() {
        return "nothing".into();
    }
    if let more @ 2.. = names.len().saturating_sub(MOST_NAMED) {
        names.truncate(MOST_NAMED);
        names.push(format!("{more} more"));
    }
    listed(names, "and")
}

//! The students of a download.

use std::collections::HashSet;

use super::folder::Folder;
use super::sites::{self, Sorted};
use super::student::{Student, Wanted};
use super::{level, names};
use crate::Message;

pub(crate) struct Roster {
    /// In order of name. There is at least one.
    pub(crate) students: Vec<Student>,
    /// What was passed over, or may have been misread.
    pub(crate) notes: Vec<String>,
}

impl Roster {
    pub(crate) fn of(download: Folder, wanted: Wanted) -> Result<Self, Message> {
        let class = level::find(download, wanted)?;
        let (mut nobodys, entries): (Vec<_>, Vec<_>) =
            class.entries().into_iter().partition(|entry| names::is_litter(&entry.label));
        let Sorted { mut students, others } =
            sites::sort(&entries).unwrap_or(Sorted { students: Vec::new(), others: entries });
        let is_from_a_site = !students.is_empty();
        for entry in others {
            let student = Student::of(&entry);
            // A site may add a file of its own, such as `index.html`.
            let is_the_site_s =
                is_from_a_site && !entry.is_container() && names::is_impersonal(&entry.label);
            let needs_solution = is_the_site_s || entry.is_paperwork();
            if needs_solution && student.attempts(wanted).is_empty() {
                nobodys.push(entry);
            } else {
                students.push(student);
            }
        }
        if students.is_empty() {
            let name = if class.name.is_empty() { "the download" } else { &class.name };
            let cure = "each file or folder in it is to be a student";
            return Err(format!("{name} holds nobody's work; {cure}").into());
        }
        students.sort_by(|a, b| a.identity.label.cmp(&b.identity.label));
        let mut labels = HashSet::new();
        for student in &mut students {
            while !labels.insert(student.identity.label.clone()) {
                student.identity.label.push('_');
            }
        }
        let nobodys: Vec<_> = nobodys.into_iter().map(|entry| entry.name).collect();
        let notes = class.notes.into_iter().chain(level::passed_over(&nobodys)).collect();
        Ok(Self { students, notes })
    }
}

//! The site's own CSV, with one column filled. It is kept as bytes, so that every other cell stays
//! as it is, whatever its encoding.
//!
//! This file reads it and finds where the marks go. `filling` writes them, and says what it changed.

mod filling;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::io::Read;

use csv::{ByteRecord, ReaderBuilder, Terminator};

use crate::class::download::identity::{Identity, Site};
use crate::message::message;
use crate::printable::{brief, joined};
use crate::{Hint, Message};
pub(crate) use filling::Filled;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
/// What the sites call their columns of ids.
const ID_COLUMNS: [(Site, &str); 4] = [
    (Site::Moodle, "Identifier"),
    (Site::Canvas, "ID"),
    (Site::Blackboard, "Username"),
    (Site::Gradescope, "Submission ID"),
];

pub(crate) struct Gradebook {
    header: ByteRecord,
    rows: Vec<ByteRecord>,
    delimiter: u8,
    terminator: Terminator,
    has_mark: bool,
}

/// Where the marks go.
pub(crate) struct Places {
    column: usize,
    ids: usize,
    /// For each row, the places in the class of those whom it fits, such as `ann.py` and `ann.pdf`.
    students: Vec<Vec<usize>>,
}

fn cell(row: &ByteRecord, column: usize) -> String {
    String::from_utf8_lossy(row.get(column).unwrap_or_default()).trim().into()
}

impl Gradebook {
    pub(crate) fn read(file: &[u8]) -> Result<Self, Message> {
        let not_csv = || "it is no CSV with a row of headings; download or save it as CSV".into();
        let mut bytes = Vec::new();
        let mut decoded = encoding_rs_io::DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(file);
        if decoded.read_to_end(&mut bytes).is_err() || bytes.contains(&0) {
            return Err(not_csv());
        }
        let records = |delimiter: u8| {
            let mut reader = ReaderBuilder::new();
            reader.delimiter(delimiter).has_headers(false).flexible(true);
            reader.from_reader(&bytes[..]).into_byte_records().map_while(Result::ok)
        };
        let columns = |&delimiter: &u8| records(delimiter).next().map(|header| header.len());
        let delimiter = DELIMITERS.into_iter().max_by_key(columns).unwrap_or(b',');
        let mut records = records(delimiter);
        let is_crlf =
            bytes.split(|&byte| byte == b'\n').next().is_some_and(|it| it.ends_with(b"\r"));
        Ok(Self {
            header: records.next().ok_or_else(not_csv)?,
            rows: records.collect(),
            delimiter,
            terminator: if is_crlf { Terminator::CRLF } else { Terminator::Any(b'\n') },
            has_mark: bytes != file,
        })
    }

    pub(crate) fn headings(&self) -> Vec<String> {
        (0..self.header.len()).map(|column| cell(&self.header, column)).collect()
    }

    /// It needs no grades, so a sheet that does not fit is refused before any work is done.
    pub(crate) fn places(&self, column: &str, class: &[&Identity]) -> Result<Places, Message> {
        let column = self.column(column)?;
        let keys = class.iter().map(|it| it.id.as_ref().unwrap_or(&it.name).to_lowercase());
        let mut students = HashMap::<_, Vec<_>>::new();
        keys.enumerate().for_each(|(place, key)| students.entry(key).or_default().push(place));
        let site = class.first().and_then(|student| student.site);
        let matches = |ids: usize| {
            let student = |row| {
                let text = cell(row, ids).to_lowercase();
                // Moodle puts a word of the site's own language first, as in `Participant 17`.
                let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
                let is_worded = site == Some(Site::Moodle) || text.starts_with("participant ");
                let found = students.get(&text).or(students.get(number).filter(|_| is_worded));
                found.cloned().unwrap_or_default()
            };
            Places { column, ids, students: self.rows.iter().map(student).collect() }
        };
        let mut found: Vec<_> =
            (0..self.header.len()).filter(|&ids| ids != column).map(matches).collect();
        found.retain(|places| places.count() > 0);
        let is_usual = |places: &Places| {
            site.is_some_and(|site| ID_COLUMNS.contains(&(site, &cell(&self.header, places.ids))))
        };
        if is_usual(&matches(column)) {
            let why = "that column holds the ids; give ";
            return Err(message!(why, Hint::set("column"), " the one for these marks"));
        }
        if let Some(usual) = found.iter().position(is_usual) {
            return Ok(found.swap_remove(usual));
        }
        found.retain(|places| self.has_no_repeats(places.ids));
        let most = found.iter().map(Places::count).max();
        found.retain(|places| Some(places.count()) == most);
        found.dedup_by(|a, b| a.students == b.students);
        let headings = joined(found.iter().map(|it| brief(&cell(&self.header, it.ids))), " and ");
        let example = class.first().map_or("", |it| it.id.as_ref().unwrap_or(&it.name));
        match found.pop() {
            Some(places) if found.is_empty() => Ok(places),
            Some(_) => {
                Err(format!("both {headings} may hold the ids; take one of them out").into())
            }
            None => Err(format!(
                "no column holds the students' ids, such as {example}; download the sheet of the \
                 same assignment, from the same site"
            )
            .into()),
        }
    }

    /// Sites add to a name, as in `HW 3 (1207)` and `HW 3 [Total Pts: 7]`, which may be left out.
    fn column(&self, name: &str) -> Result<usize, Message> {
        let headings = self.headings();
        let wanted = name.trim().to_lowercase();
        let named = |fits: fn(&str) -> bool| -> Vec<usize> {
            let is_named =
                |&at: &usize| headings[at].to_lowercase().strip_prefix(&wanted).is_some_and(fits);
            (0..headings.len()).filter(is_named).collect()
        };
        let mut found = named(str::is_empty);
        if found.is_empty() {
            found = named(|rest| rest.trim_start().starts_with(['(', '[']));
        }
        if let [column] = found[..] {
            return Ok(column);
        }
        let how_many = if found.is_empty() { "no column" } else { "more than one column" };
        Err(message!(
            format!(
                "its first row has {how_many} called {}; take out any rows above the headings, or give ",
                brief(name)
            ),
            Hint::set("column"),
            format!(" one of: {}", joined(headings.iter().map(|it| brief(it)), ", "))
        ))
    }

    /// A column of marks may hold a small id by chance.
    fn has_no_repeats(&self, column: usize) -> bool {
        let mut seen = HashSet::new();
        self.rows.iter().map(|row| cell(row, column)).all(|it| it.is_empty() || seen.insert(it))
    }
}

impl Places {
    fn count(&self) -> usize {
        self.students.iter().filter(|students| !students.is_empty()).count()
    }
}

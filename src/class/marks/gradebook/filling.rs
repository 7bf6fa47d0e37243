//! Writing the marks. The column then holds this check's marks alone, so that no old one passes for
//! new, and a note gives whatever it held before.

use csv::{ByteRecord, WriterBuilder};

use super::{Gradebook, Places, cell};
use crate::check::Report;
use crate::class::marks::grade::{Grade, Points};
use crate::message::message;
use crate::printable::{brief, joined};
use crate::{Hint, Message};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// What the sites put in a cell that has no mark yet.
const PLACEHOLDERS: [&str; 4] = ["", "-", "Needs Grading", "In Progress"];
/// Where each site says what a column is out of: in a column, in a row, and in the heading.
const MOODLE_MAXIMUM: &str = "Maximum Grade";
const CANVAS_MAXIMUM: &str = "Points Possible";
const BLACKBOARD_MAXIMUM: &str = "[Total Pts:";

pub(crate) struct Filled {
    pub(crate) bytes: Vec<u8>,
    /// Who got no mark and why, whose mark was changed, and whether the points fit the sheet.
    pub(crate) notes: Vec<Message>,
}

/// What goes into one person's cell.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Mark(f64),
    NotRun,
    NoWork,
    SeveralWorks,
}

const BLANKS: [(Entry, &str); 3] = [
    (Entry::NotRun, "their work was not run"),
    (Entry::NoWork, "the download has no work of theirs"),
    (Entry::SeveralWorks, "more than one solution has their name"),
];

fn number(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

fn holds_maximums(row: &ByteRecord) -> bool {
    (0..row.len()).any(|column| cell(row, column) == CANVAS_MAXIMUM)
}

impl Gradebook {
    /// `grades` are those of the class that `places` was made for.
    pub(crate) fn filled(&self, places: &Places, grades: &[Grade], points: Points) -> Filled {
        let entry = |(row, students): (&ByteRecord, &Vec<usize>)| {
            let scores: Vec<_> =
                students.iter().filter_map(|&at| grades.get(at)?.score()).collect();
            let is_a_person = !cell(row, places.ids).is_empty() && !holds_maximums(row);
            is_a_person.then(|| match scores[..] {
                [score] => Entry::Mark(points.of(score)),
                [] if students.is_empty() => Entry::NoWork,
                [] => Entry::NotRun,
                _ => Entry::SeveralWorks,
            })
        };
        let entries: Vec<_> = self.rows.iter().zip(&places.students).map(entry).collect();
        let mut notes = self.changes(places, grades, &entries);
        notes.extend(self.other_maximum(places.column, points));
        Filled { bytes: self.written(places.column, &entries), notes }
    }

    /// A row that has no entry is nobody's, and stays as it is.
    fn written(&self, column: usize, entries: &[Option<Entry>]) -> Vec<u8> {
        let start = if self.has_mark { BYTE_ORDER_MARK.into() } else { Vec::new() };
        let mut writer = WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(self.terminator)
            .flexible(true)
            .from_writer(start);
        writer.write_byte_record(&self.header).expect("memory can be written");
        // Where semicolons part the cells, a comma is the decimal mark.
        let point = if self.delimiter == b';' { "," } else { "." };
        for (row, entry) in self.rows.iter().zip(entries) {
            let text = entry.map(|entry| match entry {
                Entry::Mark(mark) => mark.to_string().replace('.', point),
                _ => String::new(),
            });
            let mut cells: Vec<&[u8]> = row.iter().collect();
            if let Some(text) = &text {
                cells.resize(cells.len().max(column + 1), b"");
                cells[column] = text.as_bytes();
            }
            writer.write_record(cells).expect("memory can be written");
        }
        writer.into_inner().expect("memory can be written")
    }

    fn changes(
        &self,
        places: &Places,
        grades: &[Grade],
        entries: &[Option<Entry>],
    ) -> Vec<Message> {
        let old = |at: usize| {
            Some(cell(&self.rows[at], places.column)).filter(|old| !PLACEHOLDERS.contains(&&**old))
        };
        let names = (0..self.header.len()).find(|&at| at != places.ids && at != places.column);
        let person = |at: usize| {
            let text = |column| brief(&cell(&self.rows[at], column));
            let grade = places.students[at].first().and_then(|&place| grades.get(place));
            let name = match (grade, names) {
                (Some(grade), _) => grade.person(),
                (None, Some(names)) => format!("{} ({})", text(names), text(places.ids)),
                (None, None) => text(places.ids),
            };
            old(at).map_or(name.clone(), |old| format!("{name}, who had {}", brief(&old)))
        };
        let is_changed = |&at: &usize| match (entries[at], old(at)) {
            (Some(Entry::Mark(mark)), Some(old)) => number(&old) != Some(mark),
            _ => false,
        };
        let has_no_row = |place: &usize| !places.students.iter().any(|row| row.contains(place));
        let rowless = (0..grades.len()).filter(has_no_row).map(|place| grades[place].person());
        let mut groups = vec![(
            "no mark, since the gradebook has no row for them".into(),
            joined(rowless, "; "),
        )];
        for (blank, why) in BLANKS {
            let rows = (0..entries.len()).filter(|&at| entries[at] == Some(blank));
            groups.push((format!("left blank, since {why}"), joined(rows.map(person), "; ")));
        }
        let changed = (0..entries.len()).filter(is_changed).map(person);
        groups.push(("given a new mark".into(), joined(changed, "; ")));
        groups.retain(|(_, people)| !people.is_empty());
        groups.into_iter().map(|(what, people)| format!("{what}: {people}").into()).collect()
    }

    fn other_maximum(&self, column: usize, points: Points) -> Option<Message> {
        let in_column = || {
            let at = self.headings().iter().position(|heading| heading == MOODLE_MAXIMUM)?;
            number(&cell(self.rows.first()?, at))
        };
        let in_row = || {
            let row = self.rows.iter().find(|row| holds_maximums(row))?;
            number(&cell(row, column))
        };
        let in_heading = || {
            let heading = cell(&self.header, column);
            number(heading.split_once(BLACKBOARD_MAXIMUM)?.1.trim().split([' ', ']']).next()?)
        };
        let (maximum, full) =
            (in_column().or_else(in_row).or_else(in_heading)?, points.of(Report::FULL_SCORE));
        (maximum > 0.0 && maximum != full).then(|| {
            let why = format!(
                "these marks are out of {full}, but the gradebook's column is out of {maximum}"
            );
            message!(why, "; to match it, give ", Hint::set_to("points", maximum.to_string()))
        })
    }
}

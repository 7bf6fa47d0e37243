//! The site's own CSV, with one column filled. It is kept as bytes, so that every other cell stays
//! as it is, whatever its encoding.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::io::Read;

use csv::{ByteRecord, ReaderBuilder, Terminator, WriterBuilder};

use super::grade::{Grade, Points};
use crate::class::download::identity::{Identity, Site};
use crate::message::message;
use crate::printable::{brief, joined};
use crate::{Hint, Message};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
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
    /// For each row, its student's place in the class.
    students: Vec<Option<usize>>,
}

pub(crate) struct Filled {
    pub(crate) bytes: Vec<u8>,
    /// Who got no mark, and why.
    pub(crate) notes: Vec<String>,
}

fn cell(row: &ByteRecord, column: usize) -> Cow<'_, str> {
    String::from_utf8_lossy(row.get(column).unwrap_or_default().trim_ascii())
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
        (0..self.header.len()).map(|column| cell(&self.header, column).into()).collect()
    }

    /// It needs no grades, so a sheet that does not fit is refused before any work is done.
    pub(crate) fn places(&self, column: &str, class: &[&Identity]) -> Result<Places, Message> {
        let column = self.column(column)?;
        let keys = class.iter().map(|it| it.id.as_ref().unwrap_or(&it.name).to_lowercase());
        let mut students = HashMap::new();
        for (place, key) in keys.enumerate() {
            // Of `ann.py` and `ann.java`, neither is known to be the one.
            students.entry(key).and_modify(|it| *it = None).or_insert(Some(place));
        }
        let site = class.first().and_then(|student| student.site);
        let matches = |ids: usize| {
            let student = |row| {
                let text = cell(row, ids).to_lowercase();
                // Moodle puts a word of the site's own language first, as in `Participant 17`.
                let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
                let is_worded = site == Some(Site::Moodle) || text.starts_with("participant ");
                *students.get(&text).or(students.get(number).filter(|_| is_worded))?
            };
            Places { column, ids, students: self.rows.iter().map(student).collect() }
        };
        let mut found: Vec<_> =
            (0..self.header.len()).filter(|&ids| ids != column).map(matches).collect();
        found.retain(|places| places.count() > 0);
        let is_usual = |places: &Places| {
            site.is_some_and(|site| ID_COLUMNS.contains(&(site, &cell(&self.header, places.ids))))
        };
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

    /// `grades` are those of the class that `places` was made for. A cell that gets no mark is left
    /// as it was.
    pub(crate) fn filled(&self, places: &Places, grades: &[Grade], points: Points) -> Filled {
        let start = if self.has_mark { BYTE_ORDER_MARK.into() } else { Vec::new() };
        let mut writer = WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(self.terminator)
            .flexible(true)
            .from_writer(start);
        let mut write =
            |cells: Vec<&[u8]>| writer.write_record(cells).expect("memory can be written");
        write(self.header.iter().collect());
        for (row, student) in self.rows.iter().zip(&places.students) {
            let score = student.and_then(|student| grades.get(student)?.score());
            let mark = score.map(|score| self.number(points.of(score)));
            let mut cells: Vec<&[u8]> = row.iter().collect();
            if let Some(mark) = &mark {
                cells.resize(cells.len().max(places.column + 1), b"");
                cells[places.column] = mark.as_bytes();
            }
            write(cells);
        }
        let bytes = writer.into_inner().expect("memory can be written");
        Filled { bytes, notes: self.unmarked(places, grades) }
    }

    /// Where semicolons part the cells, a comma is the decimal mark.
    fn number(&self, mark: f64) -> String {
        mark.to_string().replace('.', if self.delimiter == b';' { "," } else { "." })
    }

    fn unmarked(&self, places: &Places, grades: &[Grade]) -> Vec<String> {
        let (mut unmatched, mut not_run) = (Vec::new(), Vec::new());
        for (place, grade) in grades.iter().enumerate() {
            if !places.students.contains(&Some(place)) {
                unmatched.push(grade.person());
            } else if grade.score().is_none() {
                not_run.push(grade.person());
            }
        }
        let rows = self.rows.iter().zip(&places.students);
        let absent = rows.filter(|(row, it)| it.is_none() && !cell(row, places.ids).is_empty());
        let person = |row| {
            let name = cell(row, usize::from(places.ids == 0));
            format!("{} ({})", brief(&name), brief(&cell(row, places.ids)))
        };
        let groups = [
            ("the gradebook has no row for them", unmatched),
            ("their work was not run", not_run),
            ("the download has no work of theirs", absent.map(|(row, _)| person(row)).collect()),
        ];
        let groups = groups.into_iter().filter(|(_, people)| !people.is_empty());
        groups.map(|(why, people)| format!("no mark, since {why}: {}", people.join(", "))).collect()
    }
}

impl Places {
    fn count(&self) -> usize {
        self.students.iter().flatten().count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::examination::Stop;
    use crate::check::{self, Plan};

    /// Student 17 is accepted, 5 does not compile, 29 is not run, and 40 is in no sheet.
    fn filled(site: Site, sheet: &[u8], column: &str) -> Result<Filled, Message> {
        let right =
            |board: &[Vec<i32>]| crate::min_moves(board).unwrap().map_or(-1, |it| it as i64);
        let plan = Plan { count: Some(1), ..Plan::default() };
        let results = [
            ("17", Ok(check::closure(right, &plan).unwrap())),
            ("5", Err(Stop::CompileError(String::new()))),
            ("29", Err(Stop::Refused(String::new()))),
            ("40", Err(Stop::CompileError(String::new()))),
        ];
        let grades = results.map(|(id, result)| {
            let (label, name) = (id.into(), format!("S{id}"));
            let student = Some(Identity { label, name, id: Some(id.into()), site: Some(site) });
            Grade { student, ..Grade::new(None, result, plan.time_limit, None) }
        });
        let gradebook = Gradebook::read(sheet)?;
        let class: Vec<_> = grades.iter().flat_map(|grade| &grade.student).collect();
        Ok(gradebook.filled(&gradebook.places(column, &class)?, &grades, "2.5".parse().unwrap()))
    }

    #[test]
    fn one_column_is_filled_and_every_other_cell_is_kept() {
        let utf16 =
            "\u{feff}Username\tHW [Pts: 7] |9\n17\t\n".encode_utf16().flat_map(u16::to_le_bytes);
        for (site, sheet, expected) in [
            (
                Site::Canvas,
                &b"Student,ID,Quiz,HW (12)\r\n Points,,17,2.5\r\n\"Lee, A\",17,5,\r\nB,29,5,1\r\nC,5\r\n"[..],
                &b"Student,ID,Quiz,HW (12)\r\n Points,,17,2.5\r\n\"Lee, A\",17,5,2.5\r\nB,29,5,1\r\nC,5,,0\r\n"[..],
            ),
            (Site::Moodle, b"ID;Name;hw\nTeilnehmer/in17;\xd6;\n", b"ID;Name;hw\nTeilnehmer/in17;\xd6;2,5\n"),
            (Site::Moodle, b"\xef\xbb\xbfWho,HW\n17,\n170,\n", b"\xef\xbb\xbfWho,HW\n17,2.5\n170,\n"),
            (Site::Blackboard, &utf16.collect::<Vec<_>>(), b"\xef\xbb\xbfUsername\tHW [Pts: 7] |9\n17\t2.5\n"),
        ] {
            let bytes = filled(site, sheet, "HW").unwrap().bytes;
            assert_eq!(bytes.escape_ascii().to_string(), expected.escape_ascii().to_string());
        }
    }

    #[test]
    fn whoever_gets_no_mark_is_named() {
        let sheet = b"Name,ID,HW\nA,17,\nB,5,\nC,29,\nDi,8,\n";
        let notes = filled(Site::Canvas, sheet, "HW").unwrap().notes;
        let people: Vec<_> = notes.iter().filter_map(|note| note.split(": ").nth(1)).collect();
        assert_eq!(people, ["S40 (40)", "S29 (29)", "Di (8)"]);
    }

    #[test]
    fn a_sheet_that_leaves_a_doubt_is_refused() {
        for sheet in [
            &b""[..],
            b"PK\x03\x04\0\0",
            b"ID,Quiz\n17,\n",
            b"ID,HW (1),HW (2)\n17,,\n",
            b"ID,Quiz,HW\n1,5,\n2,5,\n",
            b"Own,Partner,HW\n17,5,\n5,17,\n",
        ] {
            assert!(filled(Site::Canvas, sheet, "HW").is_err(), "{}", sheet.escape_ascii());
        }
    }
}

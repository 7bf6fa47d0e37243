//! A list of words or questions, as a teacher saves or pastes it.
//!
//! `rows.rs` cuts the text into rows of cells. `trimming.rs` then takes off what is not a label: a
//! header, and bullets or numbers. What is left is a column of labels, and perhaps one of answers.
//! `doubts.rs` points out what may still not be a label.

mod doubts;
mod rows;
#[cfg(test)]
mod tests;
mod trimming;

use std::path::Path;

use crate::board::Label;
use crate::message::message;
use crate::printable::brief;
use crate::{Error, ErrorKind, Hint, LabelList, Message};
use rows::Row;

/// What divides a label from its answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ListFormat {
    /// A tab, as in text that is typed, or pasted from a spreadsheet. A comma is part of a label.
    Lines,
    /// A comma, a semicolon or a tab, as a spreadsheet saves them.
    Csv,
}

impl ListFormat {
    /// `Csv` if the name ends with `.csv`, and otherwise `Lines`.
    pub fn of_file(name: impl AsRef<Path>) -> Self {
        let is_csv = name.as_ref().extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
        if is_csv { Self::Csv } else { Self::Lines }
    }
}

/// A list that has been read.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ListRead {
    /// The labels and their answers.
    pub list: LabelList,
    /// What was passed over, such as a header, and what was kept but may be one.
    pub notes: Vec<Message>,
}

/// A list of labels in UTF-8, or in UTF-16 with a byte-order mark. A second column holds answers.
/// A header, and bullets or numbers that every line has, are not labels.
///
/// ```
/// use ladders::text::{ListFormat, read_labels};
///
/// let read = read_labels("Question,Answer\n\"1,000 ÷ 8\",125\n", ListFormat::Csv)?;
/// assert!(read.list.iter().eq([("1,000 ÷ 8", Some("125"))]));
/// # Ok::<(), ladders::Error>(())
/// ```
///
/// # Errors
/// It is not plain text, is past 1 MiB, has a third column or too long a label, or can be read in
/// two ways. The message names the line.
pub fn read_labels(bytes: impl AsRef<[u8]>, format: ListFormat) -> Result<ListRead, Error> {
    let text = plain_text(bytes.as_ref())?;
    let mut notes = Vec::new();
    let mut rows = rows::of(&text, format)?;
    let has_header = trimming::trim(&mut rows, &mut notes)?;
    if format == ListFormat::Lines {
        rows = rows::of_one_line(rows)?;
    }
    let labels = rows.iter().map(label).collect::<Result<Vec<_>, _>>()?;
    if !has_header {
        doubts::check_top(&rows, &mut notes)?;
    }
    doubts::check_body(&rows, &mut notes);
    let list = LabelList::of_lines(labels.into_iter());
    list.check()?;
    Ok(ListRead { list, notes })
}

/// With `\n` at the end of each line.
fn plain_text(bytes: &[u8]) -> Result<String, Error> {
    if bytes.len() > LabelList::MOST_BYTES {
        let fault = message![Hint::set("labels"), " is past the limit of 1 MiB for a list"];
        return Err(Error::new(ErrorKind::TooLarge, fault));
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{2028}', '\u{2029}'], "\n");
    let opening: String = text.trim_start().chars().take(16).collect();
    let documents = [
        ("{\\rtf", "rich text"),
        ("pk\u{3}\u{4}", "a word processor's or a spreadsheet's own file"),
        ("%pdf-", "a PDF"),
        ("<!doctype html", "a web page"),
        ("<html", "a web page"),
    ];
    if let Some((_, kind)) = documents.iter().find(|it| opening.to_lowercase().starts_with(it.0)) {
        return Err(fault(1, format!("this is {kind}; save it as plain text, or as CSV UTF-8")));
    }
    match text.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
        Some(index) => Err(fault(
            index + 1,
            "this is not UTF-8; save it as plain text in UTF-8, or as CSV UTF-8",
        )),
        None => Ok(text),
    }
}

fn label(row: &Row) -> Result<(usize, Label), Error> {
    if let Some(third) = row.filled().find(|&(column, _)| column > 1) {
        let cure = "keep one column of labels, and one of answers if you wish";
        return Err(fault(row.line, format!("`{}` is in a third column; {cure}", brief(third.1))));
    }
    if row.cell(0).is_empty() {
        let answer = brief(row.cell(1));
        return Err(fault(row.line, format!("the answer `{answer}` has no label before it")));
    }
    Ok((row.line, Label::new(row.cell(0), row.cell(1))))
}

fn about(line: usize, remark: impl AsRef<str>) -> Message {
    message![Hint::set("labels"), format!(", line {line}: {}", remark.as_ref())]
}

fn fault(line: usize, fault: impl AsRef<str>) -> Error {
    Error::new(ErrorKind::InvalidRequest, about(line, fault))
}

//! Lines that may not be the labels that they seem.
//!
//! No list of words holds every heading, but a heading is seldom written like what is under it. A
//! line in doubt stays a label, with a note. Where it is more likely not one, the list is refused.

use super::rows::{Row, words_with_commas};
use super::trimming::is_any_heading;
use super::{about, fault};
use crate::printable::brief;
use crate::{Error, Message};

const HEAD_IT: &str = "head the columns Question and Answer";

/// The ways in which a cell can be written unlike those under it.
const TRAITS: [fn(&str) -> bool; 4] = [
    has_capital,
    |cell| cell.contains(char::is_alphabetic),
    |cell| cell.contains(char::is_numeric),
    |cell| cell.contains(' '),
];

fn has_capital(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
}

/// For a list in which no header was recognised.
pub(super) fn check_top(rows: &[Row], notes: &mut Vec<Message>) -> Result<(), Error> {
    let [first, below @ ..] = rows else { return Ok(()) };
    let has_answer = |row: &Row| !row.cell(1).is_empty();
    if below.len() > 1 && !has_answer(first) && below.iter().all(has_answer) {
        notes.push(may_be_heading(first));
        return check_top(below, notes);
    }
    let stands_out = |(column, cell): (usize, &str)| {
        let cells = below.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
        let alone = |has: &fn(&str) -> bool| cells.clone().all(|other| has(other) != has(cell));
        cell.contains(char::is_alphabetic) && cells.clone().count() > 1 && TRAITS.iter().any(alone)
    };
    if has_answer(first) && first.filled().all(|cell| has_capital(cell.1) && stands_out(cell)) {
        let cure = format!("delete it if it is, or else {HEAD_IT}");
        return Err(fault(first.line, format!("{} looks like a header; {cure}", first.quoted())));
    }
    let is_parted = |two: &[Row]| two[1].line > two[0].line + 1;
    let is_set_apart = below.len() > 1 && is_parted(rows) && !below.windows(2).any(is_parted);
    let is_named = !below.is_empty() && first.filled().any(|(_, cell)| is_any_heading(cell));
    if is_set_apart || is_named || first.filled().any(stands_out) {
        notes.push(may_be_heading(first));
    }
    Ok(())
}

fn may_be_heading(row: &Row) -> Message {
    about(row.line, format!("{} is taken for a label; delete it if it is a heading", row.quoted()))
}

/// Headings in the midst of a list, such as `Verbs:`, and lines that may each hold several labels.
pub(super) fn check_body(rows: &[Row], notes: &mut Vec<Message>) {
    let has_colon = |row: &&Row| row.cell(0).ends_with(':') && row.filled().count() == 1;
    if rows.iter().filter(has_colon).count() * 2 < rows.len() {
        for note in rows.iter().filter(has_colon).map(may_be_heading) {
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
    }
    let is_run = |row: &&Row| {
        row.filled().count() == 1 && words_with_commas(row.cell(0)).is_some_and(|it| it.len() > 2)
    };
    if let Some(run) = rows.iter().find(is_run)
        && rows.iter().filter(is_run).count() * 2 >= rows.len()
    {
        let cure = "for a label of each word, put each on a line of its own";
        notes.push(about(run.line, format!("{} is taken for one label; {cure}", run.quoted())));
    }
}

/// Where decimals have a comma, a spreadsheet saves one column of them with no quotes.
pub(super) fn check_decimals(rows: &[Row]) -> Result<(), Error> {
    let is_cut_number = |row: &Row| {
        row.cell(0).parse::<i64>().is_ok() && row.cell(1).starts_with(|c: char| c.is_ascii_digit())
    };
    let is_whole = |row: &Row| row.filled().count() == 1;
    match rows.iter().find(|row| is_cut_number(row)) {
        Some(row) if rows.iter().all(|row| is_cut_number(row) || is_whole(row)) => {
            let written = brief(&format!("{},{}", row.cell(0), row.cell(1)));
            let doubt = format!("`{written}` may be one label, or a label and its answer");
            Err(fault(row.line, format!("{doubt}; put each label in quotes, or else {HEAD_IT}")))
        }
        _ => Ok(()),
    }
}

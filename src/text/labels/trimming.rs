//! What a list has besides its labels: a header, and bullets or numbers.

use super::rows::{Row, drop_empty};
use super::{about, fault};
use crate::{Error, Message};

/// What people call each column. A heading may have words before it, and may be plural.
const LABEL_HEADINGS: [&str; 12] = [
    "question",
    "word",
    "label",
    "term",
    "prompt",
    "clue",
    "sum",
    "problem",
    "spelling",
    "vocabulary",
    "front",
    "q",
];
const ANSWER_HEADINGS: [&str; 7] =
    ["answer", "solution", "definition", "meaning", "translation", "back", "a"];
/// Either column of a vocabulary list.
const LANGUAGES: [&str; 14] = [
    "english",
    "spanish",
    "french",
    "german",
    "italian",
    "portuguese",
    "welsh",
    "irish",
    "latin",
    "chinese",
    "japanese",
    "español",
    "français",
    "deutsch",
];
/// These are never part of a label, even with no space after them. Word writes the last two.
const BULLETS: [char; 9] = ['•', '◦', '▪', '‣', '·', '●', '⁃', '\u{f0b7}', '\u{f0a7}'];
/// These are bullets only before a space: `-ing` and `-3 + 5` are labels.
const DASHES: [char; 4] = ['-', '*', '–', '—'];

pub(super) fn trim(rows: &mut Vec<Row>, notes: &mut Vec<Message>) -> Result<(), Error> {
    let header = header(rows);
    let taken = header.map_or(usize::from(has_title(rows)), |index| index + 1);
    let above: Vec<Row> = rows.drain(..taken).collect();
    for row in &above {
        notes.push(about(row.line, format!("{} is a heading, not a label", row.quoted())));
    }
    let headings = header.map(|index| &above[index]);
    let is_label_first = headings.is_some_and(|row| is_heading(row.cell(0), &LABEL_HEADINGS));
    if !is_label_first && is_numbered_column(rows) {
        if headings.is_none() && rows.iter().all(|row| row.filled().count() == 2) {
            let remark = "the first column only counts the lines, and is left out; \
                          if it holds the questions, head the columns Question and Answer";
            notes.push(about(rows[0].line, remark));
        }
        rows.iter_mut().for_each(|row| row.cells[0].clear());
    } else {
        strip_markers(rows)?;
    }
    drop_empty(rows);
    if headings.is_some_and(is_answer_first) {
        for row in rows {
            row.cells.resize(row.cells.len().max(2), String::new());
            row.cells.swap(0, 1);
        }
    }
    Ok(())
}

/// The index of the row that names the columns. Rows of one cell above it are a title.
fn header(rows: &[Row]) -> Option<usize> {
    let Some(index) = rows.iter().position(|row| row.filled().count() > 1) else {
        return names_one_column(rows).then_some(0);
    };
    let row = &rows[index];
    let cells: Vec<&str> = row.filled().map(|(_, cell)| cell).collect();
    let is_header = match cells[..] {
        [first, second] | [_, first, second] => {
            is_heading(second, &["answer"])
                || is_heading(first, &LABEL_HEADINGS) && is_heading(second, &ANSWER_HEADINGS)
                || is_heading(first, &LANGUAGES) && is_heading(second, &LANGUAGES)
                || is_heading(first, &["#", "no", "number"]) && is_heading(second, &LABEL_HEADINGS)
                || is_answer_first(row)
        }
        _ => false,
    };
    (is_header && index + 1 < rows.len()).then_some(index)
}

fn is_answer_first(row: &Row) -> bool {
    is_heading(row.cell(0), &["answer"]) && is_heading(row.cell(1), &LABEL_HEADINGS)
}

/// `question` is also a word to spell. So it heads a column only if it is written unlike a label:
/// in the plural, or with a capital above something other than a word with one.
fn names_one_column(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let (heading, next) = (first.cell(0), second.cell(0));
    let is_alike = next.starts_with(char::is_uppercase) && !next.contains(' ');
    is_heading(heading, &LABEL_HEADINGS[..10])
        && (heading.ends_with(['s', 'S']) || heading.starts_with(char::is_uppercase) && !is_alike)
        && (heading.split(' ').count() == 1 || !next.contains(' '))
}

fn is_heading(cell: &str, headings: &[&str]) -> bool {
    const MOST_WORDS: usize = 2;
    let cell = cell.trim_end_matches([':', '.']).to_lowercase();
    let words: Vec<&str> = cell.split_whitespace().collect();
    let is_known = |word: &&str| {
        headings.contains(word) || word.len() > 3 && headings.contains(&word.trim_end_matches('s'))
    };
    words.len() <= MOST_WORDS && words.last().is_some_and(is_known)
}

/// Whether the first line alone ends with a colon, or alone has no bullet or number.
fn has_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let has_colon = |row: &Row| row.cell(0).ends_with(':');
    let is_marked = |row: &Row| without_marker(row).is_some();
    rest.len() > 1
        && first.filled().count() == 1
        && (has_colon(first) && !rest.iter().any(has_colon)
            || !is_marked(first) && rest.iter().all(is_marked))
}

/// Whether the first column is 1, 2, 3, ... beside labels. Beside numbers, it holds the questions.
fn is_numbered_column(rows: &[Row]) -> bool {
    let counts = (1..).zip(rows).all(|(count, row)| row.cell(0).parse() == Ok(count));
    let is_number = |row: &Row| row.cell(1).parse::<f64>().is_ok();
    rows.len() > 1
        && counts
        && rows.iter().all(|row| row.filled().count() > 1)
        && !rows.iter().all(is_number)
}

fn strip_markers(rows: &mut [Row]) -> Result<(), Error> {
    let Some(unmarked) = rows.iter().find(|row| without_marker(row).is_none()) else {
        for row in rows {
            row.cells[0] = without_marker(row).unwrap_or_default().to_owned();
            if row.cells[0].is_empty() {
                row.cells.remove(0);
            }
        }
        return Ok(());
    };
    let has_bullet = |row: &Row| row.cell(0).starts_with(BULLETS) && without_marker(row).is_some();
    if rows.iter().filter(|row| has_bullet(row)).count() * 2 < rows.len() {
        return Ok(());
    }
    let doubt = format!("{} has no bullet, and other lines have", unmarked.quoted());
    Err(fault(unmarked.line, format!("{doubt}; give it one if it is a label, or delete it")))
}

/// The first cell without its bullet or number, if it has one.
fn without_marker(row: &Row) -> Option<&str> {
    let cell = row.cell(0);
    if let Some(rest) = cell.strip_prefix(BULLETS) {
        // Several are dots to count.
        return Some(rest.trim_start()).filter(|rest| !rest.starts_with(BULLETS));
    }
    let counter = cell.strip_prefix('(').unwrap_or(cell);
    let after_digits = counter.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < counter.len() {
        let rest = after_digits.strip_prefix(['.', ')'])?;
        if rest.starts_with(char::is_alphabetic) {
            return Some(rest);
        }
        rest
    } else if let Some(rest) = counter.strip_prefix(|c: char| c.is_ascii_lowercase()) {
        rest.strip_prefix(['.', ')'])?
    } else {
        cell.strip_prefix(DASHES)?
    };
    // A sign alone, as in a list of `-` and `*`, is a label unless one follows it.
    let is_parted = rest.starts_with(char::is_whitespace) || rest.is_empty() && row.cells.len() > 1;
    is_parted.then(|| rest.trim_start())
}

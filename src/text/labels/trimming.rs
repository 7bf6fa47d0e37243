//! What a list has besides its labels: a header, and bullets or numbers.

use super::rows::{Row, drop_empty};
use super::{about, fault};
use crate::printable::brief;
use crate::{Error, Message};

/// What people call a column of labels, and one of answers. A heading may be plural.
const LABELS: [&str; 10] = [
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
];
const ANSWERS: [&str; 6] = ["answer", "solution", "definition", "meaning", "translation", "result"];
/// What they call either. These are headings only beside another.
const TOPICS: [&str; 25] = [
    "#",
    "no",
    "number",
    "picture",
    "emoji",
    "letter",
    "sound",
    "country",
    "capital",
    "singular",
    "plural",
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

/// True if there was a header.
pub(super) fn trim(rows: &mut Vec<Row>, notes: &mut Vec<Message>) -> Result<bool, Error> {
    let header = header(rows);
    let taken = header.map_or(usize::from(has_title(rows)), |index| index + 1);
    let above: Vec<Row> = rows.drain(..taken).collect();
    for row in &above {
        notes.push(about(row.line, format!("{} is a heading, not a label", row.quoted())));
    }
    let headings = header.map(|index| &above[index]);
    if let Some((headings, named)) = headings.and_then(|row| Some((row, named_columns(row)?))) {
        for (_, heading) in headings.filled().filter(|(column, _)| !named.contains(column)) {
            notes
                .push(about(headings.line, format!("the column `{}` is left out", brief(heading))));
        }
        for row in rows.iter_mut() {
            // What has no heading is kept, to be refused: it may be half of a cell.
            let unnamed = row.filled().filter(|&(column, _)| headings.cell(column).is_empty());
            let cells =
                named.map(|column| row.cell(column)).into_iter().chain(unnamed.map(|cell| cell.1));
            row.cells = cells.map(str::to_owned).collect();
        }
        rows.retain(|row| row.filled().next().is_some());
        return strip_markers(rows).map(|()| true);
    }
    // Under `Number, French` the numbers are the questions, and under `Number, Word` they count.
    let may_count =
        headings.is_none_or(|row| row.filled().count() > 2 || is_heading(row.cell(1), &LABELS));
    if may_count && is_numbered_column(rows) {
        if rows.iter().all(|row| row.filled().count() == 2) {
            let remark = "the first column only counts the lines, and is left out; \
                          if it holds the questions, head the columns Question and Answer";
            notes.push(about(rows[0].line, remark));
        }
        rows.iter_mut().for_each(|row| row.cells[0].clear());
    } else {
        strip_markers(rows)?;
    }
    drop_empty(rows);
    Ok(header.is_some())
}

/// The index of the row that names the columns. Rows of one cell above it are a title.
fn header(rows: &[Row]) -> Option<usize> {
    let Some(index) = rows.iter().position(|row| row.filled().count() > 1) else {
        return names_one_column(rows).then_some(0);
    };
    let cells: Vec<&str> = rows[index].filled().map(|(_, cell)| cell).collect();
    let is_header = matches!(cells[..], ["Q", "A"] | ["Front", "Back"])
        || cells.iter().all(|cell| is_any_heading(cell))
        || cells[1..].iter().any(|cell| is_heading(cell, &["answer"]))
        || named_columns(&rows[index]).is_some();
    is_header.then_some(index)
}

/// The columns of the labels and of the answers, if the row has a heading for each.
fn named_columns(row: &Row) -> Option<[usize; 2]> {
    let column = |headings| row.cells.iter().position(|cell| is_heading(cell, headings));
    Some([column(&LABELS[..])?, column(&ANSWERS)?])
}

/// `question` is also a word to spell. So it heads a column only if it is written unlike a label:
/// in the plural, or with a capital above something other than a word with one.
fn names_one_column(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let (heading, next) = (first.cell(0), second.cell(0));
    let is_alike = next.starts_with(char::is_uppercase) && !next.contains(' ');
    is_heading(heading, &LABELS)
        && (heading.ends_with(['s', 'S']) || heading.starts_with(char::is_uppercase) && !is_alike)
        && (heading.split(' ').count() == 1 || !next.contains(' '))
}

pub(super) fn is_any_heading(cell: &str) -> bool {
    [&LABELS[..], &ANSWERS, &TOPICS].iter().any(|headings| is_heading(cell, headings))
}

/// It may have a word before it, and a remark in brackets after it.
fn is_heading(cell: &str, headings: &[&str]) -> bool {
    const MOST_WORDS: usize = 2;
    let before_brackets = cell.split('(').next().unwrap_or(cell);
    let cell = before_brackets.trim_end_matches([':', '.']).to_lowercase();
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
    !rest.is_empty()
        && first.filled().count() == 1
        && (has_colon(first) && !rest.iter().any(has_colon)
            || rest.len() > 1 && !is_marked(first) && rest.iter().all(is_marked))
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

//! From a list's text to rows of cells.

use super::{ListFormat, doubts, fault};
use crate::Error;
use crate::printable::{brief, joined};

pub(super) struct Row {
    pub line: usize,
    /// Trimmed, and each on one line.
    pub cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells that are not empty, each with its column.
    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub(super) fn quoted(&self) -> String {
        format!("`{}`", brief(&joined(self.filled().map(|(_, cell)| cell), ", ")))
    }
}

/// The rows that hold anything, without the columns that hold nothing.
pub(super) fn of(text: &str, format: ListFormat) -> Result<Vec<Row>, Error> {
    let mut rows = match format {
        ListFormat::Lines => typed(text),
        ListFormat::Csv => saved(text)?,
    };
    // A list that is copied from a chat may come in a code fence.
    rows.retain(|row| !row.cell(0).starts_with("```"));
    drop_empty(&mut rows);
    if format == ListFormat::Lines {
        close_gaps(&mut rows);
    }
    Ok(rows)
}

pub(super) fn drop_empty(rows: &mut Vec<Row>) {
    rows.retain(|row| row.filled().next().is_some());
    let mut is_used = vec![false; rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)];
    for (column, _) in rows.iter().flat_map(Row::filled) {
        is_used[column] = true;
    }
    for row in rows {
        let mut columns = is_used.iter();
        row.cells.retain(|_| columns.next() == Some(&true));
    }
}

/// People indent with tabs, and press Tab until their answers line up.
fn close_gaps(rows: &mut [Row]) {
    let has_answers = rows.iter().any(|row| row.filled().count() > 1);
    for row in rows {
        let lacks_label = has_answers && row.filled().count() == 1 && row.cell(0).is_empty();
        if !lacks_label {
            row.cells.retain(|cell| !cell.is_empty());
        }
    }
}

/// Quotes in typed text are the teacher's own, unless they are just as a spreadsheet writes them
/// and some cell needs them.
fn typed(text: &str) -> Vec<Row> {
    let as_sheet = Split::of(text, b'\t', true);
    let is_sheet = as_sheet.stray_quote.is_none() && as_sheet.needs_quotes;
    if is_sheet { as_sheet.rows } else { Split::of(text, b'\t', false).rows }
}

/// A spreadsheet puts as many delimiters in every row, so that is how its delimiter is known.
fn saved(text: &str) -> Result<Vec<Row>, Error> {
    let mut delimiters = &b"\t;,"[..];
    let mut text = text;
    if let Some(rest) = text.strip_prefix("sep=")
        && let [delimiter, b'\n', ..] = rest.as_bytes()
    {
        // The line's end stays, so that the others keep their numbers.
        (delimiters, text) = (std::slice::from_ref(delimiter), &rest[1..]);
    }
    let splits = delimiters.iter().map(|&delimiter| Split::of(text, delimiter, true));
    let merit = |split: &Split| (split.stray_quote.is_none(), split.divided_rows());
    // Of equals the first is taken: a comma is the likeliest to be part of a label.
    let split = splits.rev().max_by_key(merit).expect("there is a delimiter");
    if let Some(line) = split.stray_quote {
        let cure = r#"put the whole cell in quotes and double those inside it, as in "say ""hi""""#;
        return Err(fault(line, format!("a quote opens a cell and does not close it; {cure}")));
    }
    if split.delimiter == b',' && delimiters.len() > 1 && !text.contains('"') {
        doubts::check_decimals(&split.rows)?;
    }
    match split.doubtful_row {
        Some(line) if split.divided_rows() < split.rows.len() => {
            let mark = char::from(split.delimiter);
            let doubt = format!("`{mark}` may begin an answer, but not every line has one");
            let cure =
                format!("put a label that holds it in quotes, or end the others with `{mark}`");
            Err(fault(line, format!("{doubt}; {cure}")))
        }
        _ => Ok(split.rows),
    }
}

/// The text as one delimiter cuts it.
struct Split {
    delimiter: u8,
    rows: Vec<Row>,
    /// The first line with a cell that opens with a quote and does not end with it.
    stray_quote: Option<usize>,
    /// Whether a cell in quotes holds something that a spreadsheet would quote it for.
    needs_quotes: bool,
    /// The first line whose delimiter reads as punctuation: before a space, or inside a number.
    doubtful_row: Option<usize>,
}

impl Split {
    fn of(text: &str, delimiter: u8, quoting: bool) -> Self {
        let mut split = Self {
            delimiter,
            rows: Vec::new(),
            stray_quote: None,
            needs_quotes: false,
            doubtful_row: None,
        };
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
        for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
            // A record's position is before any blank lines that it follows.
            let position = record.position().expect("a reader gives positions");
            let rest = text.get(position.byte() as usize..).unwrap_or_default();
            let written = rest.trim_start_matches('\n');
            let line = position.line() as usize + rest.len() - written.len();
            let cells: Vec<&str> = record.iter().collect();
            split.inspect(line, &cells, written);
            if cells.len() > 1 || !cells.concat().trim().is_empty() {
                split.rows.push(Row { line, cells: cells.into_iter().map(tidied).collect() });
            }
        }
        split
    }

    /// The csv crate forgives any quote, so its cells are compared with what was written.
    fn inspect(&mut self, line: usize, cells: &[&str], mut written: &str) {
        for cell in cells {
            let is_quoted = written.starts_with('"');
            let spelling = if is_quoted {
                format!("\"{}\"", cell.replace('"', "\"\""))
            } else {
                (*cell).into()
            };
            let Some(rest) = written.strip_prefix(&spelling) else {
                self.stray_quote.get_or_insert(line);
                return;
            };
            self.needs_quotes |= is_quoted && cell.contains([',', '"', '\n', '\t']);
            written = rest.get(1..).unwrap_or_default();
        }
        let is_digit = |c: char| c.is_ascii_digit();
        let is_punctuation = |two: &[&str]| {
            two[1].starts_with(' ') || two[0].ends_with(is_digit) && two[1].starts_with(is_digit)
        };
        if self.delimiter != b'\t' && cells.windows(2).any(is_punctuation) {
            self.doubtful_row.get_or_insert(line);
        }
    }

    fn divided_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() > 1).count()
    }
}

fn tidied(cell: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}');
    cell.trim_matches(is_blank).replace(['\n', '\t'], " ")
}

/// A list of one line may be a row of cells, or words with commas between.
pub(super) fn of_one_line(rows: Vec<Row>) -> Result<Vec<Row>, Error> {
    let [row] = &rows[..] else { return Ok(rows) };
    let each = |text: &str| Row { line: row.line, cells: vec![text.trim().to_owned()] };
    let text = match &row.cells[..] {
        [text] => text,
        [_, _] => return Ok(rows),
        cells => return Ok(cells.iter().map(|cell| each(cell)).collect()),
    };
    if let Some(words) = words_with_commas(text) {
        return Ok(words.into_iter().map(each).collect());
    }
    match between_commas(text).len() {
        ..3 => Ok(rows),
        count => {
            let doubt = format!("{} may be one label or {count}", row.quoted());
            Err(fault(row.line, format!("{doubt}; put each label on a line of its own")))
        }
    }
}

fn between_commas(text: &str) -> Vec<&str> {
    let parts = text.split([',', ';', '、', '，', '،']).map(str::trim);
    parts.filter(|part| !part.is_empty()).collect()
}

/// The words of a text that is nothing but several of them, with commas between.
pub(super) fn words_with_commas(text: &str) -> Option<Vec<&str>> {
    let is_word = |part: &&str| {
        !part.contains(|c: char| c.is_whitespace() || c.is_numeric() || "!?.".contains(c))
    };
    Some(between_commas(text)).filter(|parts| parts.len() > 1 && parts.iter().all(is_word))
}

//! Tables of jumps under a header such as `from,to`, read by RFC 4180.

use csv::{ByteRecord, ReaderBuilder};

use super::finding::Pairs;
use crate::text::draft::{self, JumpLabel, Pair, Placed};
use crate::text::error::Fault;
use crate::text::name::{self, Name, Role};
use crate::text::number;
use crate::text::source::{Span, Text};

const LONGEST_HEADER: usize = 1 << 10;
/// In the order in which they are looked for.
const DELIMITERS: [u8; 5] = [b'\t', b'|', b';', b',', b' '];
/// The names of a column that says which board a jump belongs to.
const BOARD_KEYS: [&str; 3] = ["board", "board_id", "board_name"];

pub(super) struct Header {
    delimiter: u8,
    names: Vec<Name>,
    /// The two columns of each jump in a row. Empty if the header does not name both.
    jumps: Vec<[usize; 2]>,
    length: usize,
}

/// The header that `bytes` begin with, if numbers follow it.
pub(super) fn header(bytes: &[u8]) -> Option<Header> {
    let bytes = &bytes[..bytes.len().min(LONGEST_HEADER)];
    let length = memchr::memchr2(b'\n', b'\r', bytes)?;
    let line = &bytes[..length];
    let is_call = line.windows(2).any(|two| two[0] != b' ' && two[1] == b'(');
    let names_an_end = |word: &[u8]| Name::of(&String::from_utf8_lossy(word)).end().is_some();
    if is_code(line) || is_call || !line.split(|byte| !byte.is_ascii_alphabetic()).any(names_an_end)
    {
        return None;
    }
    let delimiter = DELIMITERS.into_iter().find(|sign| line.trim_ascii().contains(sign))?;
    let mut records = reader(bytes, delimiter).into_byte_records().flatten();
    let titles = records.next()?;
    // `from: 4, to: 14` is a jump, and no header.
    let has_square = |cell: &[u8]| {
        parse(cell).is_some() || cell.last().is_some_and(u8::is_ascii_digit) && cell.contains(&b':')
    };
    let name =
        |cell| Name::of(String::from_utf8_lossy(cell).split(" (").next().unwrap_or_default());
    let names: Vec<Name> = cells(&titles, delimiter).map(name).collect();
    let jumps = jump_columns(&names);
    let row = records.find(|row| row.as_slice().iter().any(u8::is_ascii_digit))?;
    let squares = cells(&row, delimiter).filter_map(parse).count();
    let is_table = match delimiter {
        b' ' => !jumps.is_empty() && cells(&row, delimiter).count() == names.len(),
        _ => names.iter().any(|name| name.end().is_some()),
    };
    let is_header =
        !cells(&titles, delimiter).any(has_square) && squares > usize::from(jumps.is_empty());
    (is_table && is_header).then_some(Header { delimiter, names, jumps, length })
}

fn is_code(line: &[u8]) -> bool {
    line.iter().any(|byte| b"[{=".contains(byte)) && !line.windows(3).any(|three| three == b"://")
}

fn jump_columns(names: &[Name]) -> Vec<[usize; 2]> {
    let ends: Vec<usize> =
        (0..names.len()).filter(|&column| names[column].end().is_some()).collect();
    // Ladders and snakes may stand side by side, but `from, to, top, bottom` is one jump.
    if let (pairs @ [first, second], []) = ends.as_chunks::<2>()
        && pairs.iter().all(|&[one, other]| names[one].end() != names[other].end())
        && (names[first[0]].key == names[second[0]].key
            || names[second[0]].kind() != JumpLabel::Either
            || names[first[0]].kind() != JumpLabel::Either)
    {
        return pairs.to_vec();
    }
    let pair = name::ends(&names.iter().collect::<Vec<_>>());
    pair.filter(|&pair| !leaves_out_a_kind(names, pair)).into_iter().collect()
}

/// Whether the pair holds one kind of jump, and another column speaks of the other kind.
fn leaves_out_a_kind(names: &[Name], pair: [usize; 2]) -> bool {
    let other_kind = match names[pair[0]].kind().or(names[pair[1]].kind()) {
        JumpLabel::Ladders => JumpLabel::Snakes,
        JumpLabel::Snakes => JumpLabel::Ladders,
        JumpLabel::Either => return false,
    };
    let mut others = (0..names.len()).filter(|column| !pair.contains(column));
    others.any(|column| names[column].kind() == other_kind)
}

fn reader(bytes: &[u8], delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(bytes)
}

fn cells(record: &ByteRecord, delimiter: u8) -> impl Iterator<Item = &[u8]> {
    record.iter().map(<[u8]>::trim_ascii).filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

fn parse(cell: &[u8]) -> Option<number::Number> {
    let cell = String::from_utf8_lossy(cell);
    let digits = cell.trim_matches(|c: char| c.is_whitespace() || "*`'\"".contains(c));
    let (number, length) = digits
        .starts_with(|c: char| c.is_ascii_digit())
        .then(|| number::parse(digits.as_bytes()))??;
    (length == digits.len()).then_some(number)
}

impl Header {
    /// Reads the table at the start of the unread text, and gives its span.
    pub(super) fn read(&self, heading: JumpLabel, text: &mut Text) -> Result<(Span, Pairs), Fault> {
        let start = text.offset();
        let length = text.rest()?.len() as u64;
        let header = Span { start, end: start + self.length as u64 };
        if self.jumps.is_empty() {
            return Err(draft::no_ends(header, text));
        }
        let body = Span { start: header.end, end: start + length };
        let mut end = header.end;
        let pairs = self.rows(body, heading, &mut end, text);
        text.advance((end - start) as usize);
        Ok((Span { start, end }, pairs))
    }

    /// Moves `end` past each row that is read.
    fn rows(&self, body: Span, mut heading: JumpLabel, end: &mut u64, text: &Text) -> Pairs {
        let mut pairs = Vec::new();
        let mut reader = reader(text.bytes(body), self.delimiter);
        let mut record = ByteRecord::new();
        let board_column = self.names.iter().position(|name| BOARD_KEYS.contains(&&*name.key));
        let mut first_board = None;
        while reader.read_byte_record(&mut record).unwrap_or(false) {
            let line = Span { start: *end, end: body.start + reader.position().byte() };
            let bytes = text.bytes(line);
            let start = line.end - bytes.trim_ascii_start().len() as u64;
            let span = Span { start, end: start + bytes.trim_ascii().len() as u64 };
            let cells: Vec<&[u8]> = cells(&record, self.delimiter).collect();
            let kind = cells
                .iter()
                .filter(|cell| cell.iter().any(u8::is_ascii_alphabetic))
                .find_map(|cell| {
                    let cell = String::from_utf8_lossy(cell);
                    let name = Name::of(&cell);
                    let named = (name.role == Role::Jumps && name.builds).then(|| name.kind());
                    named.or(name::initial(&cell))
                });
            let count = pairs.len();
            let is_total = cells.iter().any(|cell| is_total(cell));
            for &columns in self.jumps.iter().filter(|_| !is_total) {
                let pair = self.pair(&cells, columns, span, text)?;
                let implied = self.names[columns[0]].kind().or(self.names[columns[1]].kind());
                let given =
                    if self.jumps.len() == 1 { kind.unwrap_or(heading) } else { JumpLabel::Either };
                pairs.extend(pair.map(|pair| pair.labelled(given).labelled(implied)));
            }
            draft::check_length(&pairs)?;
            if let Some(board) = board_column.and_then(|column| cells.get(column))
                && pairs.len() > count
                && !board.is_empty()
                && first_board.get_or_insert_with(|| board.to_vec()) != board
            {
                return Err(draft::second_board(span));
            }
            if pairs.len() == count {
                let rest = text.bytes(Span { start, end: body.end });
                if bytes.iter().any(u8::is_ascii_digit) && !is_total && !self.is_blank(&cells)
                    || is_code(bytes)
                    || header(rest).is_some()
                {
                    break;
                }
                // A heading may belong to the next table as well as to the rest of this one.
                if kind.is_some()
                    && next_is_header(text.bytes(Span { start: span.end, end: body.end }))
                {
                    break;
                }
                heading = kind.unwrap_or(heading);
            }
            *end = line.end;
        }
        Ok(pairs)
    }

    /// Whether a row of the table has nothing where its jumps would be.
    fn is_blank(&self, cells: &[&[u8]]) -> bool {
        self.jumps
            .as_flattened()
            .iter()
            .all(|&column| cells.get(column).is_some_and(|cell| cell.is_empty()))
    }

    /// `None` if neither cell has a number.
    fn pair(
        &self,
        cells: &[&[u8]],
        columns: [usize; 2],
        row: Span,
        text: &Text,
    ) -> Result<Option<Pair>, Fault> {
        let cells = columns.map(|column| cells.get(column).copied().unwrap_or_default());
        match cells.map(parse) {
            [None, None] => Ok(None),
            [Some(first), Some(second)] => {
                let numbers = [Placed::of(first, row, text)?, Placed::of(second, row, text)?];
                Ok(Some(Pair::with_ends(numbers, columns.map(|column| self.names[column].end()))))
            }
            [first, _] => {
                let number = String::from_utf8_lossy(cells[usize::from(first.is_none())]);
                Err(draft::unpaired(row, &number))
            }
        }
    }
}

/// Whether a cell marks its row as one of sums.
fn is_total(cell: &[u8]) -> bool {
    let words = ["total", "totals", "grand total", "subtotal", "sum", "average", "mean"];
    let cell = cell.strip_suffix(b":").unwrap_or(cell);
    words.iter().any(|word| cell.eq_ignore_ascii_case(word.as_bytes()))
}

fn next_is_header(bytes: &[u8]) -> bool {
    header(bytes.trim_ascii_start()).is_some()
}

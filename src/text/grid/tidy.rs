//! The tuned scanner for tidy rows. It accepts a subset of what the tokens do, and says `None` to
//! the rest, which the tolerant reader then reads or refuses.
//!
//! Most of a grid is `-1,` over and over. Comparing 48 bytes at once with that pattern finds the
//! next jump, and the distance gives its column, so plain cells are never looked at singly.

use wide::u8x16;

use crate::board::{Dense, Zigzag};

const STRIDE: usize = 48;
/// The scanner needs this many bytes, of any kind, after the text that it is to accept.
pub(crate) const OVERHANG: usize = 64;
/// The widest grid that `Boards` takes, so that one fits in a block.
const WIDEST_IN_BATCH: usize = 128;

/// A run of cells with one separator between each two.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Run {
    pub width: usize,
    pub largest: u32,
    /// The index just past the last cell.
    pub end: usize,
}

/// What stands between the cells.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    separator: u8,
    spaced: bool,
    pattern: [u8x16; 3],
}

impl Style {
    /// The style of the row whose first cell begins `text`.
    pub(crate) fn of(text: &[u8]) -> Self {
        let text = text.trim_ascii_start();
        let mut after =
            text.iter().take(16).skip_while(|&&byte| byte == b'-' || byte.is_ascii_digit());
        let separator =
            after.next().copied().filter(|byte| b",; \t".contains(byte)).unwrap_or(b',');
        let spaced = separator == b',' && after.next() == Some(&b' ');
        let cell = [b'-', b'1', separator, b' '];
        let byte = |at: usize| cell[if spaced { at % 4 } else { at % 3 }];
        let lane = |lane: usize| u8x16::from_array(std::array::from_fn(|at| byte(lane * 16 + at)));
        Self { separator, spaced, pattern: [lane(0), lane(1), lane(2)] }
    }

    /// Scans cells from `text[at]`, and appends their jumps as `(column, destination)`.
    #[inline]
    pub(crate) fn cells(&self, text: &[u8], at: usize, jumps: &mut Vec<(u32, u32)>) -> Option<Run> {
        if self.spaced { self.scan::<4>(text, at, jumps) } else { self.scan::<3>(text, at, jumps) }
    }

    #[inline]
    fn scan<const PERIOD: usize>(
        &self,
        text: &[u8],
        mut at: usize,
        jumps: &mut Vec<(u32, u32)>,
    ) -> Option<Run> {
        let (mut column, mut largest) = (0, 0);
        loop {
            let window: &[u8; OVERHANG] = text.get(at..)?.first_chunk()?;
            let mut same = 0u64;
            for (lane, (&bytes, pattern)) in
                window.as_chunks().0.iter().zip(self.pattern).enumerate()
            {
                same |= u64::from(u8x16::from_array(bytes).simd_eq(pattern).to_bitmask())
                    << (lane * 16);
            }
            let same = same.trailing_ones() as usize;
            if same >= STRIDE {
                (at, column) = (at + STRIDE, column + STRIDE / PERIOD);
                continue;
            }
            column += same / PERIOD;
            let mut end = same;
            if same.is_multiple_of(PERIOD) {
                // Columns may be padded to line up.
                if PERIOD == 4 && window[same] == b' ' {
                    at += same + 1;
                    continue;
                }
                let Some((to, digits)) = digits(u64::from_le_bytes(*window[same..].first_chunk()?))
                else {
                    // A loop that prints a row leaves a space after its last cell.
                    let ends_line = self.separator == b' ' && b"\r\n".contains(&window[same]);
                    return ends_line.then_some(Run { width: column, largest, end: at + same });
                };
                jumps.push((column as u32, to));
                largest = largest.max(to);
                end += digits;
                if window[end] == self.separator && (PERIOD == 3 || window[end + 1] == b' ') {
                    (at, column) = (at + end + PERIOD - 2, column + 1);
                    continue;
                }
            } else if same % PERIOD != 2 {
                return None;
            }
            return Some(Run { width: column + 1, largest, end: at + end });
        }
    }

    /// Scans the next line, from `text[at]`, where the row before ended.
    #[inline]
    fn next_line(&self, text: &[u8], at: usize, jumps: &mut Vec<(u32, u32)>) -> Option<Run> {
        self.cells(text, after(text, after(text, at, b'\r').unwrap_or(at), b'\n')?, jumps)
    }

    /// Scans `, [cells]` from `text[at]`, where the row before ended. `end` is past the bracket.
    #[inline]
    pub(crate) fn next_row(
        &self,
        text: &[u8],
        at: usize,
        jumps: &mut Vec<(u32, u32)>,
    ) -> Option<Run> {
        let at = after_layout(text, after(text, at, b',')?);
        let closer = closer(*text.get(at)?)?;
        let cells = self.cells(text, after_padding(text, at + 1), jumps)?;
        Some(Run { end: after_closer(text, cells.end, closer)?, ..cells })
    }
}

/// The positive number that up to eight bytes begin with, and its length.
#[inline]
fn digits(bytes: u64) -> Option<(u32, usize)> {
    const EACH: u64 = u64::MAX / 255;
    let values = bytes ^ (EACH * 0x30);
    let others = (values.wrapping_add(EACH * 0x76) | values) & (EACH * 0x80);
    let length = others.trailing_zeros() / 8;
    // Right-aligned, the digits fold into pairs, fours and the whole in three multiplications.
    let mut value = values.checked_shl(64 - 8 * length)?;
    value = (value.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    value = (value.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    value = value.wrapping_mul(10_000 << 32 | 1) >> 32;
    (value != 0).then_some((value as u32, length as usize))
}

#[inline]
fn after(text: &[u8], at: usize, byte: u8) -> Option<usize> {
    (*text.get(at)? == byte).then_some(at + 1)
}

/// Passes the spaces inside a row's brackets, as in `{ -1, 4 }`.
#[inline]
fn after_padding(text: &[u8], mut at: usize) -> usize {
    while text.get(at) == Some(&b' ') {
        at += 1;
    }
    at
}

#[inline]
fn after_closer(text: &[u8], at: usize, closer: u8) -> Option<usize> {
    after(text, at, closer).or_else(|| after(text, after_padding(text, at), closer))
}

/// Passes the spaces, line breaks and comments between rows.
#[inline]
fn after_layout(text: &[u8], mut at: usize) -> usize {
    loop {
        at += match text.get(at) {
            Some(b' ' | b'\n' | b'\r' | b'\t') => 1,
            Some(b'/' | b'#') => match comment_length(&text[at..]) {
                Some(length) => length,
                None => return at,
            },
            _ => return at,
        };
    }
}

/// A line that closes a bracket is left to the tokens, since its `//` may be a division.
#[inline(never)]
fn comment_length(text: &[u8]) -> Option<usize> {
    if !text.starts_with(b"//") && !text.starts_with(b"# ") {
        return None;
    }
    let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r' | b')' | b']' | b'}'))?;
    text[end].is_ascii_whitespace().then_some(end)
}

/// Reads one whole grid after another, in brackets or as bare rows, in memory that it reuses.
pub(crate) struct Boards {
    style: Style,
    jumps: Vec<(u32, u32)>,
    pub board: Dense,
}

impl Boards {
    pub(crate) fn new(style: Style) -> Self {
        Self { style, jumps: Vec::new(), board: Dense::default() }
    }

    /// Scans a valid square grid into `board`, and gives the index past it.
    #[inline]
    pub(crate) fn next(&mut self, text: &[u8], at: usize) -> Option<usize> {
        let first = first_cell(text, at).unwrap_or(at);
        let closer = closer(*text.get(at)?);
        self.whole(text, first, closer).or_else(|| {
            self.style = Style::of(&text[first..]);
            self.whole(text, first, closer)
        })
    }

    /// With no `closer`, a line ends a row.
    #[inline]
    fn whole(&mut self, text: &[u8], first: usize, closer: Option<u8>) -> Option<usize> {
        self.jumps.clear();
        let Run { width: side, mut largest, end } =
            self.style.cells(text, first, &mut self.jumps)?;
        let mut at = closer
            .map_or(Some(end), |closer| after_closer(text, end, closer))
            .filter(|_| (2..=WIDEST_IN_BATCH).contains(&side))?;
        self.board.reset(Zigzag::square_grid(side));
        self.board.push_row(&self.jumps);
        for _ in 1..side {
            self.jumps.clear();
            let row = match closer {
                Some(_) => self.style.next_row(text, at, &mut self.jumps),
                None => self.style.next_line(text, at, &mut self.jumps),
            };
            let row = row.filter(|row| row.width == side)?;
            self.board.push_row(&self.jumps);
            at = row.end;
            largest = largest.max(row.largest);
        }
        let end = match closer {
            Some(closer) => {
                after(text, after_layout(text, after(text, at, b',').unwrap_or(at)), closer)
            }
            // The gap to the next grid begins at the last cell.
            None => Some(at - usize::from(text[at - 1] == b' ')),
        };
        end.filter(|_| largest as usize <= side * side)
    }

    /// Whether a grid begins at `text[at]`. Bare rows must be as wide as a line above them says.
    #[inline]
    pub(crate) fn begins(&mut self, text: &[u8], at: usize) -> bool {
        if first_cell(text, at).is_some() {
            return true;
        }
        let line_above = text[..at].trim_ascii_end().rsplit(|&byte| byte == b'\n').next();
        let side =
            line_above.and_then(|line| str::from_utf8(line).ok()?.trim().parse::<usize>().ok());
        let row = self.style.cells(text, at, &mut self.jumps);
        row.is_some_and(|row| row.width > 1 && side.is_none_or(|side| side == row.width))
    }
}

/// The index past the two brackets with which a grid begins at `text[at]`.
#[inline]
fn first_cell(text: &[u8], at: usize) -> Option<usize> {
    let opener = *text.get(at)?;
    closer(opener)?;
    let at = after(text, after_layout(text, at + 1), opener)?;
    Some(after_padding(text, at))
}

#[inline]
fn closer(opener: u8) -> Option<u8> {
    match opener {
        b'[' => Some(b']'),
        b'{' => Some(b'}'),
        _ => None,
    }
}

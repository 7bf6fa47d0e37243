//! Long lists of pairs in TOML. The TOML crates hold every token at once, in some twenty times the
//! text's size: 4 GB for the longest file that we write. So lists that are laid out as we write
//! them are read here, and the parser is given the file without them.

use std::collections::BTreeMap;

use crate::text::draft::{self, Pair, Placed};
use crate::text::error::Fault;
use crate::text::source::Span;

/// The most text, such lists aside, that the TOML parser is given.
const MOST_PARSED: usize = 32 << 20;
/// A shorter list is left to it.
const LONG_LIST: usize = 1 << 12;

pub(super) struct Lifted {
    /// The document, with spaces between the brackets of each list.
    pub rest: String,
    /// By the index of their opening bracket.
    pub lists: BTreeMap<usize, Vec<Pair>>,
}

/// `base` is the document's offset in the text.
pub(super) fn lift(document: &str, base: u64) -> Result<Lifted, Fault> {
    let mut lists = BTreeMap::new();
    let mut rest = String::new();
    let mut lifted = 0;
    for key in memchr::memmem::find_iter(document.as_bytes(), " = [") {
        let open = key + " = ".len();
        let mut scanner = Scanner { bytes: document.as_bytes(), at: open + 1, base };
        let pairs = scanner.pairs();
        draft::check_length(&pairs)?;
        if scanner.take(b']').is_some() && scanner.at - open > LONG_LIST {
            let inside = open + 1..scanner.at - 1;
            rest += &document[rest.len()..inside.start];
            rest.extend(std::iter::repeat_n(' ', inside.len()));
            lifted += inside.len();
            lists.insert(open, pairs);
        }
    }
    if document.len() - lifted > MOST_PARSED {
        let limit = MOST_PARSED >> 20;
        let message =
            format!("this is past the limit of {limit} MiB for TOML, plain lists of pairs aside");
        return Err(Fault::of_text(message)
            .help("write each long list as `jumps = [[4, 14], [9, 31]]`, or use JSON"));
    }
    rest += &document[rest.len()..];
    Ok(Lifted { rest, lists })
}

struct Scanner<'a> {
    bytes: &'a [u8],
    at: usize,
    base: u64,
}

impl Scanner<'_> {
    /// Reads as many pairs as there are, and stops before anything else.
    fn pairs(&mut self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        while draft::check_length(&pairs).is_ok() {
            let start = self.at;
            let Some(pair) = self.pair() else {
                self.at = start;
                break;
            };
            pairs.push(pair);
            if self.take(b',').is_none() {
                break;
            }
        }
        pairs
    }

    fn pair(&mut self) -> Option<Pair> {
        self.take(b'[')?;
        let from = self.number()?;
        self.take(b',')?;
        let to = self.number()?;
        self.take(b']')?;
        Some(Pair::new(from, to))
    }

    fn rest(&mut self) -> &[u8] {
        loop {
            match &self.bytes[self.at..] {
                [b' ' | b'\t' | b'\n', ..] | [b'\r', b'\n', ..] => self.at += 1,
                rest => return rest,
            }
        }
    }

    fn take(&mut self, byte: u8) -> Option<()> {
        self.rest().starts_with(&[byte]).then(|| self.at += 1)
    }

    fn number(&mut self) -> Option<Placed> {
        let rest = self.rest();
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = str::from_utf8(&rest[..length]).ok()?;
        // TOML forbids leading zeros, so such a list is left for its parser to refuse.
        let value = digits.parse().ok().filter(|_| length == 1 || !digits.starts_with('0'))?;
        let start = self.base + self.at as u64;
        self.at += length;
        Some(Placed { value, span: Span { start, end: start + length as u64 } })
    }
}

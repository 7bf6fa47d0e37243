//! UTF-16 as a stream of UTF-8. A crate for encodings would bring tables for all the others, which
//! are a quarter of what the web page may download.

use std::io::{self, Cursor, Read};

const BUFFER: u64 = 1 << 15;
const LEADING_SURROGATES: std::ops::Range<u16> = 0xd800..0xdc00;

pub(super) struct Utf16<R> {
    source: R,
    unit: fn([u8; 2]) -> u16,
    /// Bytes of a character that the last read cut in two.
    undecoded: Vec<u8>,
    decoded: Cursor<String>,
}

impl<R: Read> Utf16<R> {
    /// `unit` makes two bytes one unit, in the text's byte order.
    pub(super) fn new(source: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self { source, unit, undecoded: Vec::new(), decoded: Cursor::default() }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let count = self.source.by_ref().take(BUFFER).read_to_end(&mut self.undecoded)?;
        let has_ended = (count as u64) < BUFFER;
        let mut units: Vec<u16> =
            self.undecoded.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|unit| !has_ended && LEADING_SURROGATES.contains(unit));
        self.undecoded.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if has_ended && self.undecoded.pop().is_some() {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        self.decoded = Cursor::new(text);
        Ok(())
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            self.decode_more()?;
        }
        self.decoded.read(into)
    }
}

#[test]
fn a_character_may_straddle_two_reads() {
    let text = "4🐍".repeat(BUFFER as usize);
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).chain([0]).collect();
    let decoded = io::read_to_string(Utf16::new(&bytes[..], u16::from_be_bytes)).unwrap();
    assert!(decoded == text + "\u{fffd}");
}

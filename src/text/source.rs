//! A moving window on a stream of UTF-8, which can name the place of any byte in it.

use std::io::{self, Read};

use super::error::{Place, ReadError};
use super::position::Position;
use crate::workers::Workers;

/// The most text that one board may have.
pub const BOARD_TEXT: u64 = 1 << 30;
const REFILL: usize = 1 << 16;
/// The most text that is kept for the sake of an excerpt.
const HISTORY: u64 = 1 << 24;

pub type Source<'a> = Box<dyn Read + Send + 'a>;

/// A stretch of the text, by byte offset.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u64,
    pub end: u64,
}

impl Span {
    pub fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

pub struct Text<'a> {
    name: String,
    pub workers: Workers,
    source: Source<'a>,
    ended: bool,
    /// Why the text ended early, if it did.
    failure: Option<ReadError>,
    window: Vec<u8>,
    at: usize,
    /// The offset and position of the window's first byte.
    base: (u64, Position),
    /// The same for the last place asked for, so that many places cost one pass.
    located: (u64, Position),
    /// Text from this offset on may still be pointed at.
    keep: u64,
    board_start: u64,
}

impl<'a> Text<'a> {
    /// Drops a byte-order mark, and decodes UTF-16 if the mark says so.
    pub fn new(name: &str, source: Source<'a>) -> Self {
        let mut text = Self {
            name: name.to_owned(),
            workers: Workers::default(),
            source,
            ended: false,
            failure: None,
            window: Vec::new(),
            at: 0,
            base: Default::default(),
            located: Default::default(),
            keep: 0,
            board_start: 0,
        };
        if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = text.ahead(3) {
            let whole = io::Cursor::new(std::mem::take(&mut text.window)).chain(text.source);
            text.source = Box::new(encoding_rs_io::DecodeReaderBytes::new(whole));
            text.ended = false;
        }
        if text.ahead(3).starts_with("\u{feff}".as_bytes()) {
            text.window.drain(..3);
        }
        text
    }

    pub fn of(name: &str, bytes: &'a [u8]) -> Self {
        Self::new(name, Box::new(bytes))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn offset(&self) -> u64 {
        self.base.0 + self.at as u64
    }

    /// The unread part of the window: at least `wanted` bytes, unless the text ends first.
    #[inline]
    pub fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.window.len() - self.at < wanted && !self.ended {
            self.refill(wanted);
        }
        &self.window[self.at..]
    }

    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Goes back to an offset that is still in the window.
    pub fn rewind(&mut self, offset: u64) {
        self.at = self.index(offset);
    }

    /// Says that nothing before this point will be pointed at.
    pub fn release(&mut self) {
        self.keep = self.offset();
    }

    /// Like `release`, but keeps the text from `span` on if it is `needed`.
    pub fn release_unless(&mut self, needed: bool, span: Span) {
        self.keep = if needed { self.keep.max(span.start) } else { self.offset() };
    }

    pub fn begin_board(&mut self) {
        self.board_start = self.offset();
        self.release();
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        if self.offset() - self.board_start > BOARD_TEXT {
            self.failure = Some(self.too_long());
            self.ended = true;
            return;
        }
        let keep = self.keep.max(self.offset().saturating_sub(HISTORY));
        let spent = self.index(keep).min(self.at).saturating_sub(Place::CONTEXT);
        // Waiting until half the window is spent keeps the copying linear.
        if spent * 2 >= self.window.len() {
            self.forget(spent);
        }
        let mut window = std::mem::take(&mut self.window);
        let missing = (self.at + wanted - window.len()).max(REFILL);
        self.read_source(&mut window, missing);
        self.window = window;
    }

    fn forget(&mut self, bytes: usize) {
        self.base = (self.base.0 + bytes as u64, self.base.1.after(&self.window[..bytes]));
        self.window.drain(..bytes);
        self.at -= bytes;
    }

    fn read_source(&mut self, into: &mut Vec<u8>, wanted: usize) {
        let start = into.len();
        into.resize(start + wanted, 0);
        let count = self.fill_from_source(&mut into[start..]);
        into.truncate(start + count);
    }

    fn fill_from_source(&mut self, into: &mut [u8]) -> usize {
        let mut filled = 0;
        while filled < into.len() && !self.ended {
            match self.source.read(&mut into[filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    self.failure = Some(self.fault(format!("cannot be read: {error}")));
                    self.ended = true;
                }
            }
        }
        filled
    }

    /// Reads all that is left into the window.
    pub fn rest(&mut self) -> Result<&[u8], ReadError> {
        while !self.ended {
            self.grow()?;
        }
        self.check()?;
        Ok(&self.window[self.at..])
    }

    /// Lengthens the window by a good part, for a form that is parsed whole. False at the end.
    pub fn grow(&mut self) -> Result<bool, ReadError> {
        let unread = self.window.len() - self.at;
        if unread as u64 > BOARD_TEXT {
            return Err(self.too_long());
        }
        let wanted = (unread * 4).min(BOARD_TEXT as usize) + 1;
        Ok(self.ahead(wanted).len() > unread)
    }

    /// Hands out unread bytes, past the window if need be. `resume` must follow.
    pub fn lend(&mut self, into: &mut [u8]) -> usize {
        let held = (self.window.len() - self.at).min(into.len());
        into[..held].copy_from_slice(&self.window[self.at..self.at + held]);
        self.at += held;
        held + self.fill_from_source(&mut into[held..])
    }

    /// Takes back lent text. It begins at `base`, and its first `used` bytes are read.
    pub fn resume(&mut self, base: (u64, Position), mut text: Vec<u8>, used: usize) {
        text.extend_from_slice(&self.window[self.at..]);
        (self.window, self.at, self.base, self.located) = (text, used, base, base);
    }

    /// Fails if the text ended for any reason but its end.
    pub fn check(&mut self) -> Result<(), ReadError> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn too_long(&self) -> ReadError {
        self.fault("one board's text is past the limit of 1 GiB")
    }

    fn index(&self, offset: u64) -> usize {
        offset.saturating_sub(self.base.0).min(self.window.len() as u64) as usize
    }

    pub fn bytes(&self, span: Span) -> &[u8] {
        &self.window[self.index(span.start)..self.index(span.end)]
    }

    pub fn position(&mut self, offset: u64) -> Position {
        let offset = self.base.0 + self.index(offset) as u64;
        if !(self.base.0..=offset).contains(&self.located.0) {
            self.located = self.base;
        }
        let between = Span { start: self.located.0, end: offset };
        self.located = (offset, self.located.1.after(self.bytes(between)));
        self.located.1
    }

    pub fn place(&mut self, span: Span) -> Place {
        let (position, start) = (self.position(span.start), self.index(span.start));
        Place::new(position, &self.window, start, self.index(span.end) - start)
    }

    /// The text of a span, fit for a message.
    pub fn quote(&self, span: Span) -> String {
        let span = Span { end: span.end.min(span.start + 256), ..span };
        crate::printable::brief(&String::from_utf8_lossy(self.bytes(span)))
    }

    pub fn error(&mut self, span: Span, message: impl ToString) -> ReadError {
        let place = self.place(span);
        self.error_in(place, message)
    }

    pub fn error_in(&self, place: Place, message: impl ToString) -> ReadError {
        ReadError::new(&self.name, Some(place), message)
    }

    /// An error about the text as a whole.
    pub fn fault(&self, message: impl ToString) -> ReadError {
        ReadError::new(&self.name, None, message)
    }
}

//! A moving window on a stream of UTF-8, which can name the place of any byte in it.

pub(super) mod position;

use std::borrow::Cow;
use std::io::{self, Read};

use super::error::{Fault, Place, ReadError};
use crate::printable::{brief, printable};
use crate::workers::Workers;
use position::Position;

/// The most text that one board may have.
pub(crate) const BOARD_TEXT: u64 = 1 << 30;
const REFILL: usize = 1 << 16;

/// A stretch of the text, by byte offset.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub start: u64,
    pub end: u64,
}

/// A byte's offset in the text, and its line and column.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Landmark {
    pub offset: u64,
    pub position: Position,
}

impl Landmark {
    fn after(self, bytes: &[u8]) -> Self {
        Self { offset: self.offset + bytes.len() as u64, position: self.position.after(bytes) }
    }
}

impl Span {
    /// The one byte at an offset.
    pub(super) fn at(start: u64) -> Self {
        Self { start, end: start + 1 }
    }

    pub(super) fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// Both, in whichever order they stand.
    pub(super) fn cover(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

pub(super) struct Text<'a> {
    name: String,
    pub workers: Workers,
    source: Box<dyn Read + Send + 'a>,
    ended: bool,
    /// Why the text ended early, if it did.
    failure: Option<Fault>,
    window: Vec<u8>,
    at: usize,
    /// The window's first byte.
    base: Landmark,
    /// Text from this offset on may still be pointed at.
    keep: u64,
    board_start: u64,
}

impl<'a> Text<'a> {
    pub(super) fn new(name: &str, source: impl Read + Send + 'a) -> Self {
        Self {
            name: name.to_owned(),
            workers: Workers::default(),
            source: Box::new(source),
            ended: false,
            failure: None,
            window: Vec::new(),
            at: 0,
            base: Default::default(),
            keep: 0,
            board_start: 0,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn offset(&self) -> u64 {
        self.base.offset + self.at as u64
    }

    /// The unread part of the window: at least `wanted` bytes, unless the text ends first.
    #[inline]
    pub(super) fn ahead(&mut self, wanted: usize) -> &[u8] {
        if self.window.len() - self.at < wanted && !self.ended {
            self.refill(wanted);
        }
        &self.window[self.at..]
    }

    #[inline]
    pub(super) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// Goes back to an offset that is still in the window.
    pub(super) fn rewind(&mut self, offset: u64) {
        self.at = self.index(offset);
    }

    /// Says that nothing before this offset will be pointed at.
    pub(super) fn release(&mut self, offset: u64) {
        self.keep = offset;
    }

    pub(super) fn holds(&self, offset: u64) -> bool {
        offset >= self.base.offset
    }

    /// Starts the count towards the limit on one board's text.
    pub(super) fn begin_board(&mut self) {
        self.board_start = self.offset();
    }

    #[cold]
    fn refill(&mut self, wanted: usize) {
        if self.offset().saturating_sub(self.board_start) > BOARD_TEXT {
            self.failure = Some(too_long());
            self.ended = true;
            return;
        }
        let spent = self.index(self.keep).min(self.at).saturating_sub(Place::CONTEXT);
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
        self.base = self.base.after(&self.window[..bytes]);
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
                    self.failure = Some(Fault::of_text(format!("cannot be read: {error}")));
                    self.ended = true;
                }
            }
        }
        filled
    }

    /// Reads all that is left into the window.
    pub(super) fn rest(&mut self) -> Result<&[u8], Fault> {
        let mut wanted = REFILL;
        while self.ahead(wanted).len() >= wanted {
            wanted = longer(wanted)?;
        }
        self.check()?;
        Ok(&self.window[self.at..])
    }

    /// Hands out unread bytes, past the window if need be. `resume` must follow.
    pub(super) fn lend(&mut self, into: &mut [u8]) -> usize {
        let held = (self.window.len() - self.at).min(into.len());
        into[..held].copy_from_slice(&self.window[self.at..self.at + held]);
        self.at += held;
        held + self.fill_from_source(&mut into[held..])
    }

    /// Takes back lent text. It begins at `base`, and its first `used` bytes are read.
    pub(super) fn resume(&mut self, base: Landmark, mut text: Vec<u8>, used: usize) {
        text.extend_from_slice(&self.window[self.at..]);
        self.window = text;
        self.at = used;
        self.base = base;
    }

    /// Fails if the text ended for any reason but its end.
    pub(super) fn check(&mut self) -> Result<(), Fault> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn index(&self, offset: u64) -> usize {
        offset.saturating_sub(self.base.offset).min(self.window.len() as u64) as usize
    }

    pub(super) fn bytes(&self, span: Span) -> &[u8] {
        &self.window[self.index(span.start)..self.index(span.end)]
    }

    pub(super) fn string(&self, span: Span) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(span))
    }

    pub(super) fn landmark(&self, offset: u64) -> Landmark {
        self.base.after(&self.window[..self.index(offset)])
    }

    /// The text of a span on one line, fit for a message.
    pub(super) fn quote(&self, span: Span) -> String {
        const MORE_THAN_IS_SHOWN: u64 = 512;
        let text = self.string(Span { end: span.end.min(span.start + MORE_THAN_IS_SHOWN), ..span });
        brief(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// Bytes that are not UTF-8 do no harm in a title or a comment. Where they stand at a fault,
    /// they are its likely cause.
    pub(super) fn report(&self, mut fault: Fault) -> ReadError {
        let context = Place::CONTEXT as u64;
        let Span { start, end } = fault.span.unwrap_or(Span { start: 0, end: REFILL as u64 });
        let near = self.string(Span {
            start: start.saturating_sub(context),
            end: end.min(start + REFILL as u64) + context,
        });
        // A character that is cut at either edge does not count.
        let inner = near.trim_matches(char::REPLACEMENT_CHARACTER);
        if inner.contains(char::REPLACEMENT_CHARACTER) && !fault.is_proposal {
            fault.message += ", and the text is not UTF-8";
            fault.help =
                "it may be in Windows-1252 or another old encoding; save it as UTF-8".into();
        }
        let place = fault.span.map(|span| {
            let start = self.index(span.start);
            let length = self.index(span.end).saturating_sub(start);
            Place::new(self.landmark(span.start).position, &self.window, start, length)
        });
        ReadError::new(&self.name, place, printable(&fault.message).into(), fault.help)
            .with_proposal(fault.is_proposal)
    }
}

/// How much text to ask for next, for a form that is parsed whole.
pub(super) fn longer(tried: usize) -> Result<usize, Fault> {
    let limit = BOARD_TEXT as usize;
    if tried > limit { Err(too_long()) } else { Ok(tried.saturating_mul(4).min(limit + 1)) }
}

fn too_long() -> Fault {
    Fault::of_text("one board's text is past the limit of 1 GiB")
}

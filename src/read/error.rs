//! What is wrong with a text, where, and what would be right.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::position::Position;
use crate::printable::printable;

#[derive(Debug, Clone)]
pub struct ReadError(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: String,
    source: String,
    place: Option<Place>,
    help: String,
}

/// A line and column, with the text around them.
#[derive(Debug, Clone)]
pub struct Place {
    position: Position,
    before: String,
    marked: String,
    after: String,
}

impl Place {
    /// Bytes of context on each side of the mark.
    pub const CONTEXT: usize = 32;

    pub fn new(position: Position, text: &[u8], start: usize, length: usize) -> Self {
        let is_break = |&byte: &u8| byte == b'\n' || byte == b'\r';
        let inside_char = |at: usize| text.get(at).is_some_and(|byte| byte & 0xc0 == 0x80);
        let piece = |from: usize, to: usize| printable(&String::from_utf8_lossy(&text[from..to]));
        let boundary = |at: usize| (at..at + 4).find(|&at| !inside_char(at)).unwrap_or(at);

        let mut from = boundary(start.saturating_sub(Self::CONTEXT)).min(start);
        from += text[from..start].iter().rposition(is_break).map_or(0, |at| at + 1);
        let marked_end = boundary(start + length.min(Self::CONTEXT)).min(text.len());
        let mut to = boundary(marked_end + Self::CONTEXT).min(text.len());
        to = text[start..to].iter().position(is_break).map_or(to, |at| start + at);
        let cut_before = position.column > (start - from) as u64;
        let cut_after = text.get(to).is_some_and(|byte| !is_break(byte));
        Self {
            position,
            before: if cut_before { "..." } else { "" }.to_owned() + &piece(from, start),
            marked: piece(start, marked_end.min(to)),
            after: piece(marked_end.min(to), to) + if cut_after { "..." } else { "" },
        }
    }

    pub fn marked(&self) -> &str {
        &self.marked
    }
}

impl ReadError {
    #[cold]
    pub fn new(source: &str, place: Option<Place>, message: impl ToString) -> Self {
        let (source, message) = (printable(source), printable(&message.to_string()));
        Self(Box::new(Details { message, source, place, help: String::new() }))
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = help.into();
        self
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, source, place, help } = &*self.0;
        match place {
            None => write!(f, "{source}: {message}")?,
            Some(Place { position, before, marked, after }) => {
                let (line, column) = (position.line + 1, position.column + 1);
                let gutter = " ".repeat(line.to_string().len());
                let (indent, mark) =
                    (" ".repeat(before.width()), "^".repeat(marked.width().max(1)));
                writeln!(f, "{message}\n{gutter}--> {source}:{line}:{column}")?;
                write!(f, "{line} | {before}{marked}{after}\n{gutter} | {indent}{mark}")?;
            }
        }
        if help.is_empty() { Ok(()) } else { write!(f, "\nhelp: {help}") }
    }
}

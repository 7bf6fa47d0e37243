//! What is wrong with a text, where, and what would be right.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Format;
use super::source::Span;
use super::source::position::Position;
use crate::message::message;
use crate::printable::printable;
use crate::{Hint, Message};

/// What is wrong with a text. `Display` gives the fault, the line with a mark under the place,
/// and the cure.
#[derive(Debug, Clone)]
pub struct ReadError(Box<Details>);

#[derive(Debug, Clone)]
struct Details {
    message: Message,
    source: String,
    place: Option<Place>,
    help: Message,
    is_proposal: bool,
}

/// What is wrong with a stretch of text. It is cheap to make, since most are never reported;
/// `Text::report` finds the line and column of one that is.
#[derive(Debug, Clone)]
pub(super) struct Fault {
    /// `None` for the text as a whole.
    pub span: Option<Span>,
    pub message: String,
    pub help: Message,
    /// If so, `help` shows the board that is proposed, on lines of its own.
    pub is_proposal: bool,
}

impl Fault {
    #[cold]
    pub(super) fn at(span: Span, message: impl ToString) -> Self {
        Self { span: Some(span), ..Self::of_text(message) }
    }

    #[cold]
    pub(super) fn of_text(message: impl ToString) -> Self {
        Self {
            span: None,
            message: message.to_string(),
            help: Message::default(),
            is_proposal: false,
        }
    }

    pub(super) fn help(self, help: impl Into<Message>) -> Self {
        Self { help: help.into(), ..self }
    }
}

/// A line and column, with the text around them.
#[derive(Debug, Clone)]
pub(super) struct Place {
    position: Position,
    before: String,
    marked: String,
    after: String,
}

impl Place {
    /// Bytes of context on each side of the mark.
    pub(super) const CONTEXT: usize = 32;

    pub(super) fn new(position: Position, text: &[u8], start: usize, length: usize) -> Self {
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

    /// Three lines, each after a line break: the place, the text there, and a mark under it.
    fn excerpt(&self, source: &str) -> String {
        let Self { position, before, marked, after } = self;
        let (line, column) = (position.line + 1, position.column + 1);
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        let mark = "^".repeat(marked.width().max(1));
        format!(
            "\n{gutter}--> {source}:{line}:{column}\n\
             {line} | {before}{marked}{after}\n\
             {gutter} | {indent}{mark}"
        )
    }
}

impl ReadError {
    /// `message` and `help` must be safe to print.
    pub(super) fn new(source: &str, place: Option<Place>, message: Message, help: Message) -> Self {
        Self(Box::new(Details {
            message,
            source: printable(source),
            place,
            help,
            is_proposal: false,
        }))
    }

    pub(super) fn with_proposal(mut self, is_proposal: bool) -> Self {
        self.0.is_proposal = is_proposal;
        self
    }

    /// The line of the fault, from 1, unless it is about the text as a whole.
    pub fn line(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.position.line + 1)
    }

    /// The column of the fault in characters, from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.place.as_ref().map(|place| place.position.column + 1)
    }

    /// Whether the text is a program, whose board the message shows. [`Format::Program`] takes it.
    ///
    /// ```
    /// use ladders::text::{self, Format, Options};
    ///
    /// let program = "ladders = {4: 14}\nsnakes = {97: 7}\nroll = randint(1, 6)";
    /// let mut options = Options::default();
    /// assert!(text::read(program, &options).unwrap_err().is_proposal());
    /// options.format = Some(Format::Program);
    /// assert_eq!(text::read(program, &options)?.game.board().jump(97), Some(7));
    /// # Ok::<(), text::ReadError>(())
    /// ```
    pub fn is_proposal(&self) -> bool {
        self.0.is_proposal
    }

    /// The fault, and on a line of its own the cure, for a front end that marks the place itself.
    pub(crate) fn gist(&self) -> Message {
        let Details { message, help, .. } = &*self.0;
        if help.is_empty() { message.clone() } else { message.clone().and("\n").and(help.clone()) }
    }

    /// The lines that show a proposal's board and what is left over.
    pub(crate) fn proposal(&self) -> Option<&Message> {
        self.is_proposal().then_some(&self.0.help)
    }

    /// All that `Display` gives, with the advice as data.
    pub fn message(&self) -> Message {
        let Details { message, source, place, help, is_proposal } = &*self.0;
        let fault = match place {
            None => Message::from(format!("{source}: ")).and(message.clone()),
            Some(place) => message.clone().and(place.excerpt(source)),
        };
        if *is_proposal {
            let take = Hint::set_to("format", Format::Program);
            return message![
                fault,
                "\nhelp: if this is the right board, take it with ",
                take,
                help.clone()
            ];
        }
        if help.is_empty() { fault } else { fault.and("\nhelp: ").and(help.clone()) }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {}

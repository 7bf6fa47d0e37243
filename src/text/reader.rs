//! From bytes to games, by whichever reader suits the text.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Fault, ReadError};
use super::parse::token::Lexer;
use super::paste::Paste;
use super::source::Text;
use super::{Format, Options, builtin, detect, file, judges, notebook};
use crate::board::Dense;
use crate::workers::Workers;
use crate::{Board, Game, Message, Rules};

/// One board of a text.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Entry {
    /// The name that a board file gives itself. It may hold any characters.
    pub name: Option<String>,
    /// The board and its rules.
    pub game: Game,
    /// What was assumed or passed over. A note that an earlier board had is not repeated.
    pub notes: Vec<Message>,
}

/// All that a text says of one board, before the user's changes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Setup {
    pub name: Option<String>,
    pub board: Board,
    pub rules: Rules,
    pub notes: Vec<Message>,
}

enum Form {
    Paste(Box<Paste>),
    Toml,
    Json,
    Judge(judges::Cases),
}

/// The boards of one text, in order. A batch is streamed. A text with no board gives an error,
/// and nothing follows an error.
///
/// ```
/// use ladders::text::{Options, Reader};
///
/// let batch = "[[-1,-1],[-1,3]]\n[[1,-1],[-1,-1]]".as_bytes();
/// let mut answers = Vec::new();
/// for entry in Reader::new("batch.txt", batch, &Options::default())? {
///     answers.push(entry?.game.min_moves());
/// }
/// assert_eq!(answers, [Some(1), None]);
/// # Ok::<(), ladders::text::ReadError>(())
/// ```
pub struct Reader<'a> {
    lexer: Lexer<'a>,
    options: Options,
    form: Form,
    count: u64,
    notes_given: HashSet<Message>,
    has_ended: bool,
}

impl<'a> Reader<'a> {
    /// Reads UTF-8, or UTF-16 with a byte-order mark. Errors call the text by `name`, and a name
    /// that ends in `.toml` settles its form.
    ///
    /// # Errors
    /// The text is in a form that must be named.
    pub fn new(
        name: &str,
        source: impl Read + Send + 'a,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self::of_utf8(name, decoder.utf8_passthru(true).strip_bom(true).build(source), options)
    }

    /// It needs no tables of encodings, which the web page would have to download.
    pub(crate) fn of_utf8(
        name: &str,
        source: impl Read + Send + 'a,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let mut text = Text::new(name, source);
        skip_fence(&mut text);
        if let Some(code) = notebook::code(&mut text).map_err(|fault| text.report(fault))? {
            text = Text::new(&format!("the code of {name}"), Cursor::new(code));
        }
        let named = options.format.filter(|&format| format != Format::Program);
        let named = named.or(name.to_lowercase().ends_with(".toml").then_some(Format::Toml));
        let format = detect::format(&mut text, named).map_err(|fault| text.report(fault))?;
        let form = match format {
            None | Some(Format::Grid | Format::Jumps) => Form::Paste(Box::new(Paste::new(options))),
            Some(Format::Toml) => Form::Toml,
            Some(Format::Json) => Form::Json,
            Some(judge) => Form::Judge(judges::Cases::new(judge)),
        };
        Ok(Self {
            lexer: Lexer::new(text),
            options: options.clone(),
            form,
            count: 0,
            notes_given: HashSet::new(),
            has_ended: false,
        })
    }

    /// Reads a paste, or the built-in board of this name.
    ///
    /// # Errors
    /// The same as [`Reader::new`].
    pub fn of_text(text: &'a str, options: &Options) -> Result<Self, ReadError> {
        match builtin::file(text) {
            Some(file) => {
                let options = Options { format: Some(Format::Toml), ..options.clone() };
                Self::of_utf8(text, file.as_bytes(), &options)
            }
            None => {
                Self::of_utf8("<text>", text.trim_start_matches('\u{feff}').as_bytes(), options)
            }
        }
    }

    /// The text's one board.
    ///
    /// # Errors
    /// The text holds no board, more than one, or a faulty one.
    pub fn only(mut self) -> Result<Entry, ReadError> {
        match (self.next().transpose()?, self.next_setup()?) {
            (Some(entry), None) => Ok(entry),
            _ => {
                let fault = "this holds more than one board; give one at a time";
                Err(self.lexer.text.report(Fault::of_text(fault)))
            }
        }
    }

    /// Reads large grids and batches on these threads.
    pub(crate) fn with_workers(mut self, workers: Workers) -> Self {
        self.lexer.text.workers = workers;
        self
    }

    /// `name`, and after the first board the number of the one just read.
    pub(crate) fn numbered(&self, name: &str) -> String {
        if self.count > 1 { format!("{name}, board {}", self.count) } else { name.to_owned() }
    }

    /// Whether the text is one board, which is held in memory whole.
    pub(crate) fn is_whole_text(&self) -> bool {
        matches!(self.form, Form::Toml) || self.options.format == Some(Format::Jumps)
    }

    /// If a long batch of tidy grids is next, answers them on all the workers.
    ///
    /// `answerer` makes a function that appends one board's answer. Where that says false, the
    /// board is left for `next`. `take` is given the answers in order, until it says false.
    pub(crate) fn answer_batch<A: FnMut(&Dense, &mut Vec<u8>) -> bool>(
        &mut self,
        answerer: impl Fn() -> A + Sync,
        take: impl FnMut(&[u8]) -> bool + Send,
    ) {
        if let (Form::Paste(paste), None, None) =
            (&mut self.form, self.options.squares, self.options.columns)
        {
            self.count += paste.answer_batch(&mut self.lexer, answerer, take);
        }
    }

    pub(super) fn next_setup(&mut self) -> Result<Option<Setup>, ReadError> {
        let (lexer, options) = (&mut self.lexer, &self.options);
        lexer.text.begin_board();
        let setup = match &mut self.form {
            Form::Toml if self.count > 0 => Ok(None),
            Form::Toml => file::read_toml(&mut lexer.text, options).map(Some),
            Form::Json => file::read_json(&mut lexer.text, options),
            Form::Judge(judge) => judge.next(lexer, options),
            Form::Paste(paste) => paste.next(lexer, options),
        };
        let setup = match lexer.text.check().and(setup) {
            Ok(None) if self.count == 0 => Err(Fault::of_text("no board was found")),
            setup => setup,
        };
        self.count += u64::from(matches!(setup, Ok(Some(_))));
        setup.map_err(|fault| lexer.text.report(fault))
    }

    fn entry(&mut self, setup: Setup) -> Result<Entry, ReadError> {
        let Setup { name, board, rules, mut notes } = setup;
        let game = self.options.game(board, rules).map_err(|message| {
            ReadError::new(
                &self.numbered(self.lexer.text.name()),
                None,
                message,
                Message::default(),
            )
        })?;
        notes.retain(|note| self.notes_given.insert(note.clone()));
        Ok(Entry { name, game, notes })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let setup = self.next_setup().transpose();
        let entry = setup.map(|setup| self.entry(setup?));
        self.has_ended = !matches!(entry, Some(Ok(_)));
        entry
    }
}

/// Passes the line that opens a block of code in Markdown.
fn skip_fence(text: &mut Text) {
    let bytes = text.ahead(64);
    if let Some(rest) = bytes.trim_ascii_start().strip_prefix(b"```") {
        let language = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let length = bytes.len() - rest.len() + language;
        if let Some(b'\n' | b'\r') = bytes.get(length) {
            text.advance(length);
        }
    }
}

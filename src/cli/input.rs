//! From a `BOARD` argument to games: a file, a built-in name, the board's own text, or standard
//! input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::failure::{Failure, Fallible};
use super::flags::{GameFlags, worded};
use super::labels::LabelFlags;
use super::{console, threads};
use crate::Game;
use crate::printable::{brief, joined, printable};
use crate::text::{self, Options, Reader, builtin};

/// A game, with the name that its board gives itself and a title that is safe to print.
pub(super) struct TitledGame {
    pub name: Option<String>,
    pub title: Option<String>,
    pub file_name: Option<String>,
    pub game: Game,
}

/// The games that one argument holds.
pub(super) struct Games<'a> {
    pub reader: Reader<'a>,
    file_name: Option<String>,
    labels: Option<&'a LabelFlags>,
}

/// The arguments, or standard input if there are none.
pub(super) fn arguments(boards: &[OsString]) -> impl Iterator<Item = &OsStr> {
    boards.iter().map(OsString::as_os_str).chain(boards.is_empty().then_some(OsStr::new("-")))
}

/// The only game that an argument holds.
pub(super) fn one(board: Option<&OsStr>, flags: &GameFlags) -> Fallible<TitledGame> {
    Games::labelled(board.unwrap_or(OsStr::new("-")), flags)?.only()
}

impl TitledGame {
    /// Prints the notes, and lays the labels that are asked for.
    fn new(
        entry: text::Entry,
        file_name: Option<String>,
        labels: Option<&LabelFlags>,
    ) -> Fallible<Self> {
        let text::Entry { name, mut game, notes } = entry;
        for note in notes {
            console::note(&worded(&note));
        }
        if let Some(labels) = labels {
            game = labels.lay_on(game)?;
        }
        let title = name.as_deref().map(brief).or(file_name.clone());
        Ok(Self { name, title, file_name, game })
    }
}

impl<'a> Games<'a> {
    /// Each game gets the labels that the flags ask for.
    pub(super) fn labelled(argument: &'a OsStr, flags: &'a GameFlags) -> Fallible<Self> {
        Ok(Self { labels: Some(&flags.labels), ..Self::open(argument, &flags.options())? })
    }

    pub(super) fn open(argument: &'a OsStr, options: &Options) -> Fallible<Self> {
        let path = Path::new(argument);
        let label = printable(&argument.to_string_lossy());
        let mut file_name = None;
        let reader = if argument == "-" {
            standard_input(options)?
        } else if path.exists() && !path.is_dir() {
            file_name = path.file_name().map(|name| printable(&name.to_string_lossy()));
            file(path, &label, options)?
        } else if let Some(name) = argument.to_str().filter(|name| builtin::file(name).is_some()) {
            Reader::of_text(name, options)?
        } else if path.is_dir() {
            return Err(Failure::Input(format!("{label} is a folder; name the board files in it")));
        } else if is_board_text(&argument.to_string_lossy()) {
            Reader::new("<argument>", argument.as_encoded_bytes(), options)?
        } else {
            let names = joined(builtin::BOARDS.map(|(name, _)| name), ", ");
            let help = format!("help: give a file, a board's text in quotes, or one of {names}");
            return Err(Failure::Input(format!("there is no file named {label}\n{help}")));
        };
        Ok(Self { reader: reader.with_workers(threads::EVERY_CORE), file_name, labels: None })
    }

    pub(super) fn only(self) -> Fallible<TitledGame> {
        TitledGame::new(self.reader.only()?, self.file_name, self.labels)
    }

    pub(super) fn next(&mut self) -> Fallible<Option<TitledGame>> {
        let Some(entry) = self.reader.next().transpose()? else { return Ok(None) };
        let title = self.file_name.as_deref().map(|name| self.reader.numbered(name));
        TitledGame::new(entry, title, self.labels).map(Some)
    }
}

fn standard_input(options: &Options) -> Fallible<Reader<'static>> {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::note(&format!("paste a board, then press Enter and {key}"));
    }
    Ok(Reader::new("<stdin>", Metered { source: io::stdin(), bytes: 0 }, options)?)
}

fn file(path: &Path, label: &str, options: &Options) -> Fallible<Reader<'static>> {
    let file = File::open(path)
        .map_err(|error| Failure::Input(format!("cannot open {label}: {error}")))?;
    let size = file.metadata().map_or(0, |metadata| metadata.len());
    let reader = Reader::new(label, Metered { source: file, bytes: 0 }, options)?;
    if reader.is_whole_text() && size > text::BOARD_TEXT {
        return Err(Failure::Input(format!(
            "{label}: one board's text is past the limit of 1 GiB"
        )));
    }
    Ok(reader)
}

/// Whether an argument that names no file is a board rather than a mistyped name.
fn is_board_text(argument: &str) -> bool {
    let extension = argument.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_file_name =
        extension.starts_with(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric);
    !is_file_name
        && (argument.contains(['[', '{', '(', ',', '=', '>', '→', '\n', '\t', ';'])
            || argument.contains([' ', ':'])
                && argument.contains(|c: char| c.is_ascii_digit())
                && !argument.contains(['/', '\\']))
}

/// Reports how much has been read.
struct Metered<R> {
    source: R,
    bytes: u64,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(into)?;
        let before = self.bytes >> 22;
        self.bytes += count as u64;
        if self.bytes >> 22 > before {
            console::progress(|| format!("{} MB read", self.bytes / 1_000_000));
        }
        Ok(count)
    }
}

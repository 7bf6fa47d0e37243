//! From a `BOARD` argument to games: a file, a built-in name, the board's own text, or standard
//! input.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::console;
use super::failure::{Failure, Outcome};
use super::flags::GameFlags;
use crate::Game;
use crate::printable::{brief, joined, printable};
use crate::read::{self, Format, Reader, Source, Text, builtin};

/// A game, with the name that its board gives itself and a title that is safe to print.
pub struct Entry {
    pub name: Option<String>,
    pub title: Option<String>,
    pub game: Game,
}

/// The games that one argument holds.
pub struct Games<'a> {
    pub reader: Reader<'a>,
    label: String,
    file_name: Option<String>,
    flags: &'a GameFlags,
    notes_given: HashSet<String>,
}

/// The arguments, or standard input if there are none.
pub fn arguments(boards: &[OsString]) -> impl Iterator<Item = &OsStr> {
    boards.iter().map(OsString::as_os_str).chain(boards.is_empty().then_some(OsStr::new("-")))
}

/// The only game that an argument holds.
pub fn one(board: Option<&OsStr>, flags: &GameFlags) -> Outcome<Entry> {
    let mut games = Games::open(board.unwrap_or(OsStr::new("-")), flags)?;
    match (games.next()?, games.reader.next()?) {
        (Some(entry), None) => Ok(entry),
        _ => Err(Failure::Input(format!(
            "{} holds more than one board, and this command takes one; give it one at a time",
            games.label
        ))),
    }
}

impl<'a> Games<'a> {
    pub fn open(argument: &'a OsStr, flags: &'a GameFlags) -> Outcome<Self> {
        let (mut options, path) = (flags.options(), Path::new(argument));
        let (mut label, mut file_name, mut size) =
            (printable(&argument.to_string_lossy()), None, 0);
        let builtin = builtin::BOARDS.iter().find(|(name, _)| argument.eq_ignore_ascii_case(name));
        let source: Source = if argument == "-" {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                console::note(&format!("paste a board, then press Enter and {key}"));
            }
            label = "<stdin>".into();
            Box::new(Metered { source: io::stdin(), bytes: 0 })
        } else if path.exists() && !path.is_dir() {
            let file = File::open(path)
                .map_err(|error| Failure::Input(format!("cannot open {label}: {error}")))?;
            size = file.metadata().map_or(0, |metadata| metadata.len());
            file_name = path.file_name().map(|name| printable(&name.to_string_lossy()));
            if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
                options.format.get_or_insert(Format::Toml);
            }
            Box::new(Metered { source: file, bytes: 0 })
        } else if let Some((_, file)) = builtin {
            options.format = Some(Format::Toml);
            Box::new(file.as_bytes())
        } else if path.is_dir() {
            return Err(Failure::Input(format!("{label} is a folder; name the board files in it")));
        } else if is_board_text(&argument.to_string_lossy()) {
            label = "<argument>".into();
            Box::new(argument.as_encoded_bytes())
        } else {
            let names = joined(builtin::BOARDS.map(|board| board.0), ", ");
            let help = format!("help: give a file, a board's text in quotes, or one of {names}");
            return Err(Failure::Input(format!("there is no file named {label}\n{help}")));
        };
        let reader = Reader::new(Text::new(&label, source), options)?;
        if reader.is_whole_text() && size > read::BOARD_TEXT {
            return Err(Failure::Input(format!(
                "{label}: one board's text is past the limit of 1 GiB"
            )));
        }
        Ok(Self { reader, label, file_name, flags, notes_given: HashSet::new() })
    }

    pub fn next(&mut self) -> Outcome<Option<Entry>> {
        let Some(setup) = self.reader.next()? else { return Ok(None) };
        let number = self.reader.count();
        let which = |label: &str| {
            if number > 1 { format!("{label}, board {number}") } else { label.to_owned() }
        };
        let game = self.flags.game(setup.board, setup.rules);
        let game =
            game.map_err(|error| Failure::Input(format!("{}: {error}", which(&self.label))))?;
        for note in setup.notes {
            let is_moot = note == read::FIRST_SQUARE_NOTE && game.rules().start == 0;
            if !is_moot && self.notes_given.insert(note.clone()) {
                console::note(&note);
            }
        }
        let title =
            setup.name.as_deref().map(brief).or_else(|| self.file_name.as_deref().map(which));
        Ok(Some(Entry { name: setup.name, title, game }))
    }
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

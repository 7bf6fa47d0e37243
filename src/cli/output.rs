//! Standard output, and what the terminal behind it can show.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::console;
use super::flags::worded;
use crate::draw::{Picture, terminal};
use crate::{Error, Game};

/// Standard output. On a terminal it keeps clear of the progress line.
pub(super) struct Stdout {
    is_terminal: bool,
}

pub(super) type Out = BufWriter<Stdout>;

pub(super) fn stdout() -> Out {
    BufWriter::with_capacity(1 << 16, Stdout { is_terminal: io::stdout().is_terminal() })
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_terminal {
            console::aside(|| io::stdout().write(bytes))
        } else {
            io::stdout().write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// The board in characters, or else a note and its jumps in words.
pub(super) fn board(game: &Game, picture: Result<Picture, Error>, out: &mut Out) -> io::Result<()> {
    out.write_all(drawn(game, picture).as_bytes())
}

pub(super) fn drawn(game: &Game, picture: Result<Picture, Error>) -> String {
    let stdout = io::stdout();
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let room = stated.or(terminal_size::terminal_size_of(&stdout).map(|size| size.0.0.into()));
    let columns = room.unwrap_or(terminal::board::COLUMNS_OF_A_FILE);
    let colored = stdout.is_terminal()
        && anstream::AutoStream::choice(&stdout) != anstream::ColorChoice::Never;
    let too_wide = |needed| {
        format!(
            "the board is too wide: it needs {needed} columns; widen the terminal, \
             set COLUMNS={needed}, or draw it with `show -o board.svg`"
        )
    };
    let drawn = match picture {
        Ok(picture) => terminal::board::drawn(&picture, columns, colored).map_err(too_wide),
        Err(too_large) => Err(worded(too_large.message())),
    };
    drawn.unwrap_or_else(|note| {
        console::note(&note);
        terminal::board::jump_list(game.board())
    })
}

//! Where results go: standard output, or a file that is replaced only once it is whole.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::console;

/// Standard output. On a terminal it keeps clear of the progress line.
pub struct Stdout {
    is_terminal: bool,
}

pub type Out = BufWriter<Stdout>;

pub fn stdout() -> Out {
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

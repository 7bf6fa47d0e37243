//! From a paste or a file's bytes to games.

use ladders::text::{Entry, Options, ReadError, Reader};
use pyo3::prelude::*;

use crate::error::{board_error, read_error, worded};
use crate::game::{Game, RuleTexts, parse_rules};
use crate::interrupt::{Interrupt, detached};

/// A paste of up to this many bytes is read at once, and may be a built-in board's name.
const SHORT_PASTE: usize = 1 << 16;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Settings {
    format: Option<String>,
    squares: Option<u64>,
    columns: Option<u64>,
    jump: Vec<(u64, u64)>,
    no_jump: Vec<u64>,
    rules: RuleTexts,
}

impl Settings {
    fn options(self) -> PyResult<Options> {
        let mut options = Options::default();
        options.format = self.format.map(|name| name.parse()).transpose().map_err(board_error)?;
        options.squares = self.squares;
        options.columns = self.columns;
        options.jump = self.jump;
        options.no_jump = self.no_jump;
        options.rules = parse_rules(&self.rules)?;
        Ok(options)
    }
}

#[derive(IntoPyObject)]
pub(crate) struct Found {
    game: Game,
    name: Option<String>,
    notes: Vec<String>,
}

impl From<Entry> for Found {
    fn from(entry: Entry) -> Self {
        let notes = entry.notes.iter().map(worded).collect();
        Self { game: Game(entry.game), name: entry.name, notes }
    }
}

/// With `only`, a second board is an error.
#[pyfunction]
pub(crate) fn read(
    py: Python<'_>,
    text: &[u8],
    file_name: Option<&str>,
    settings: Settings,
    only: bool,
) -> PyResult<Vec<Found>> {
    let options = settings.options()?;
    detached(py, |interrupt| {
        let reader = open(text, file_name, &options, interrupt).map_err(read_error)?;
        let entries = if only { reader.only().map(|entry| vec![entry]) } else { reader.collect() };
        Ok(entries.map_err(read_error)?.into_iter().map(Found::from).collect())
    })
}

fn open<'a>(
    text: &'a [u8],
    file_name: Option<&str>,
    options: &Options,
    interrupt: &'a Interrupt,
) -> Result<Reader<'a>, ReadError> {
    if file_name.is_none()
        && text.len() <= SHORT_PASTE
        && let Ok(paste) = str::from_utf8(text)
    {
        return Reader::of_text(paste, options);
    }
    Reader::new(file_name.unwrap_or("<text>"), interrupt.stream(text), options)
}

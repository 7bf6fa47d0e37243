//! `--labels`, `--times` and `--fill`: what is written on the squares.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::console;
use super::failure::{Failure, Fallible};
use super::flags::worded;
use crate::printable::printable;
use crate::text::{self, ListFormat};
use crate::{Game, LabelList};

#[derive(clap::Args, Default)]
pub(super) struct LabelFlags {
    /// Words or sums for the plain squares, one a line; answers follow a tab, or are a .csv's second column
    #[arg(long, value_name = "FILE", help_heading = "Labels")]
    labels: Option<PathBuf>,
    /// These times tables instead, such as 3,8, with their answers
    #[arg(
        long,
        value_name = "TABLES",
        value_delimiter = ',',
        conflicts_with = "labels",
        help_heading = "Labels"
    )]
    times: Option<Vec<u64>>,
    /// Shuffle the labels, and repeat them over every plain square
    #[arg(long, help_heading = "Labels")]
    fill: bool,
    /// The file is read once for all boards, since it may be a pipe.
    #[arg(skip)]
    read: OnceLock<LabelList>,
}

impl LabelFlags {
    pub(super) fn path(&self) -> Option<&Path> {
        self.labels.as_deref()
    }

    pub(super) fn list(&self, game: &Game) -> Fallible<Option<LabelList>> {
        if let (None, Some(path)) = (self.read.get(), self.path()) {
            let list = read(path)?;
            self.read.get_or_init(|| list);
        }
        let labels = self.read.get().cloned();
        Ok(LabelList::asked_for(labels, self.times.as_deref(), self.fill, game.board())?)
    }

    pub(super) fn lay_on(&self, game: Game) -> Fallible<Game> {
        match self.list(&game)? {
            Some(list) => Ok(game.with_labels(list)?),
            None => Ok(game),
        }
    }
}

fn read(path: &Path) -> Fallible<LabelList> {
    let refuse = |fault: String| {
        let name = printable(&path.to_string_lossy());
        Failure::Input(format!("--labels {name}: {fault}; name a file with one label a line"))
    };
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LabelList::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(format!("cannot read it: {error}")))?;
    let read = text::read_labels(bytes, ListFormat::of_file(path))?;
    for note in &read.notes {
        console::note(&worded(note));
    }
    if read.list.iter().len() == 0 { Err(refuse("it is empty".into())) } else { Ok(read.list) }
}

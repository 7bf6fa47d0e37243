//! `ladders convert`: the same board in another form.

use std::ffi::{OsStr, OsString};
use std::io::Write;

use crate::board::{GridText, Zigzag};
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::flags::GameFlags;
use crate::cli::input::{self, Games, TitledGame};
use crate::cli::output::Out;
use crate::limits;
use crate::printable::joined;
use crate::text::write::{BoardFile, Syntax};

#[derive(clap::Args)]
pub(crate) struct Convert {
    /// A file, a built-in name, the board's own text, or - for standard input
    board: Option<OsString>,
    /// The form to write
    #[arg(long, value_enum, ignore_case = true)]
    to: Target,
    #[command(flatten)]
    flags: GameFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Target {
    Grid,
    Toml,
    Json,
}

impl Convert {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        if self.to == Target::Toml {
            let entry = input::one(self.board.as_deref(), &self.flags)?;
            return write_file(&entry, Syntax::Toml, out);
        }
        let mut games =
            Games::labelled(self.board.as_deref().unwrap_or(OsStr::new("-")), &self.flags)?;
        let mut last_note = String::new();
        while let Some(entry) = games.next()? {
            if self.to == Target::Json {
                write_file(&entry, Syntax::Json, out)?;
                continue;
            }
            let shape = grid_shape(&entry)?;
            if let Some(note) = left_out(&entry, shape).filter(|note| *note != last_note) {
                console::note(&note);
                last_note = note;
            }
            let jump = |square| entry.game.board().written_jump(square);
            writeln!(out, "{}", GridText { shape, jump })?;
        }
        Ok(())
    }
}

fn write_file(entry: &TitledGame, syntax: Syntax, out: &mut Out) -> Fallible {
    Ok(write!(out, "{}", BoardFile::new(&entry.game, entry.name.as_deref(), syntax)?)?)
}

fn grid_shape(entry: &TitledGame) -> Fallible<Zigzag> {
    let (last, limit) = (entry.game.last(), limits::SQUARES_WITH_ANY_DIE);
    let fault = if last > limit {
        format!("{last} squares are past a grid's limit of {limit}")
    } else if last.isqrt().pow(2) != last {
        format!("{last} squares do not make a square grid")
    } else if let Some(head) = entry.game.board().snake_to_zero() {
        format!("a grid cannot hold the snake from {head} to 0")
    } else {
        return Ok(Zigzag::square_grid(last.isqrt() as usize));
    };
    Err(Failure::Input(format!("{fault}; use --to toml or --to json")))
}

fn left_out(entry: &TitledGame, shape: Zigzag) -> Option<String> {
    let rules = entry.game.rules().unusual();
    let mut lost: Vec<String> =
        rules.map(|rule| format!("{} = {}", rule.name(), rule.literal())).collect();
    let columns = entry.game.board().columns();
    lost.extend((columns != shape.columns).then(|| format!("columns = {columns}")));
    lost.extend(entry.name.is_some().then(|| "the name".to_owned()));
    lost.extend(entry.game.board().labels().next().map(|_| "the labels".to_owned()));
    lost.extend(entry.game.board().own_rule().map(|_| "your own rule".to_owned()));
    (!lost.is_empty()).then(|| {
        format!(
            "a grid holds jumps alone, so this is left out: {}; --to toml keeps it",
            joined(lost, ", ")
        )
    })
}

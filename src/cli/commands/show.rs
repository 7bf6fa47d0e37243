//! `ladders show`: the board, drawn.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::{GameFlags, worded};
use crate::cli::output::{self, Out};
use crate::cli::{console, input, print};
use crate::draw::heat::Heat;
use crate::draw::{Paper, Picture, words};

#[derive(clap::Args)]
pub(crate) struct Show {
    /// A file, a built-in name, the board's own text, or - for standard input
    board: Option<OsString>,
    /// Mark a shortest route
    #[arg(long)]
    route: bool,
    /// Add how often a game rests on each square, on average
    #[arg(long)]
    heat: bool,
    /// Write a picture instead
    #[arg(short, long, value_name = "FILE.svg")]
    output: Option<PathBuf>,
    /// Make a sheet to play on, with its rules, that fills this paper
    #[arg(long, value_parser = papers(), ignore_case = true, requires = "output")]
    paper: Option<Paper>,
    /// Draw in black lines on white, for a photocopier or for colouring in
    #[arg(long, requires = "output", conflicts_with = "heat")]
    outline: bool,
    #[command(flatten)]
    flags: GameFlags,
}

fn papers() -> impl TypedValueParser<Value = Paper> {
    PossibleValuesParser::new(Paper::NAMES).try_map(|name| name.parse())
}

impl Show {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let file = OutputFile::given(
            self.output.as_deref(),
            &["svg"],
            &self.flags.inputs(self.board.as_slice()),
        )?;
        let entry = input::one(self.board.as_deref(), &self.flags)?;
        let (game, mut title) = (&entry.game, entry.title.as_deref());
        if self.paper.is_some() && entry.name.is_none() {
            // A sheet to play on is headed `bedtime`, and not `bedtime.toml`.
            title = title.and_then(|file_name| Path::new(file_name).file_stem()?.to_str());
        }
        let picture = Picture::of(game);
        if let (Some(_), Err(too_large)) = (&file, &picture) {
            let fault = worded(too_large.message());
            return Err(Failure::Input(format!("{fault}; without -o its jumps are listed")));
        }
        let route = self.route.then(|| game.route()).flatten();
        let heat = (self.heat && picture.is_ok()).then(|| game.analysis().visits()).transpose()?;
        let picture = picture.map(|picture| Picture {
            title,
            route: route.as_ref(),
            heat: heat.as_deref().map(Heat::of_visits),
            paper: self.paper,
            ..picture.with_outline(self.outline)
        });
        if let Some(file) = file {
            if self.route && route.is_none() {
                console::note(
                    "no route reaches the last square; `ladders explain` shows what blocks it",
                );
            }
            return file.write(&picture?.svg());
        }
        writeln!(out, "{}", words::wrap(&words::heading(title, game), 2))?;
        output::board(game, picture, out)?;
        if self.route {
            writeln!(out)?;
            print::search::route(game, route.as_ref(), out)?;
        }
        Ok(())
    }
}

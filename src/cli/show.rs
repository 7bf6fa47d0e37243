//! `ladders show`: the board, drawn.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use super::failure::{Failure, Outcome};
use super::file::OutputFile;
use super::flags::GameFlags;
use super::output::{self, Out};
use super::{console, input};
use crate::draw::{self, Scene, svg, words};
use crate::odds;

#[derive(clap::Args)]
pub struct Show {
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
    #[command(flatten)]
    flags: GameFlags,
}

impl Show {
    pub fn run(&self, out: &mut Out) -> Outcome {
        let inputs = input::arguments(self.board.as_slice());
        let file = self
            .output
            .as_deref()
            .map(|path| OutputFile::new(path, &["svg"], inputs))
            .transpose()?;
        let entry = input::one(self.board.as_deref(), &self.flags)?;
        let game = &entry.game;
        let drawable = draw::is_drawable(game);
        if file.is_some() && !drawable {
            return Err(Failure::Input(format!(
                "{}; without -o its jumps are listed",
                draw::too_large(game)
            )));
        }
        let route = self.route.then(|| game.route()).flatten();
        let squares = (self.heat && drawable)
            .then(|| odds::per_square(game))
            .transpose()
            .map_err(Failure::input)?;
        // A count past a double's range is drawn as an endless one is.
        let heat: Option<Vec<f64>> =
            squares.map(|all| all.iter().map(|square| square.0.unwrap_or(f64::INFINITY)).collect());
        let scene = Scene {
            route: route.as_ref(),
            heat: heat.as_deref(),
            ..Scene::of(game, entry.title.as_deref())
        };
        if let Some(file) = file {
            if self.route && route.is_none() {
                console::note(
                    "no route reaches the last square; `ladders explain` shows what blocks it",
                );
            }
            return file.write(&svg::picture(&scene));
        }
        writeln!(out, "{}", words::wrap(&words::heading(scene.title, game), 2))?;
        output::board(&scene, out)?;
        if self.route {
            writeln!(out)?;
            words::route(game, scene.route, out)?;
        }
        Ok(())
    }
}

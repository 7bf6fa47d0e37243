//! `ladders show`: the board, drawn.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::{GameFlags, worded};
use crate::cli::input::{Games, TitledGame};
use crate::cli::output::{self, Out};
use crate::cli::{console, input};
use crate::draw::heat::Heat;
use crate::draw::{self, Pack, Paper, Picture, terminal, words};
use crate::printable::printable;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("sheet").args(["paper", "pack"]).multiple(true)))]
pub(crate) struct Show {
    /// A file, a built-in name, the board's own text, or - for standard input; several with --pack
    #[arg(value_name = "BOARD")]
    pub(crate) boards: Vec<OsString>,
    /// Mark a shortest route
    #[arg(long)]
    route: bool,
    /// Add how often a game rests on each square, on average
    #[arg(long)]
    heat: bool,
    /// Write a picture instead, as FILE.svg, or a pack as FILE.html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Make a sheet to play on, with its rules, that fills this paper [default: a4, for a pack]
    #[arg(long, value_parser = papers(), ignore_case = true, requires = "output")]
    paper: Option<Paper>,
    /// Make pages to print: each board, the answer keys, and counters and a die to cut out
    #[arg(long, requires = "output", conflicts_with_all = ["route", "heat"])]
    pack: bool,
    /// The heading [default: the board's name, or its file's]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// A line to add to the printed rules, such as "Wrong answer? Go back." [default: the board's]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "sheet")]
    own_rule: Option<String>,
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
        let extension = if self.pack { "html" } else { "svg" };
        let inputs = self.flags.inputs(&self.boards);
        match OutputFile::given(self.output.as_deref(), &[extension], &inputs)? {
            Some(file) if self.pack => file.write(&self.pack()?),
            _ if self.boards.len() > 1 => Err(Failure::input(
                "show takes one board; to print several, give --pack -o FILE.html",
            )),
            file => self.show_one(file, out),
        }
    }

    fn pack(&self) -> Fallible<String> {
        let mut entries = Vec::new();
        for argument in input::arguments(&self.boards) {
            let mut games = Games::labelled(argument, &self.flags)?;
            while let Some(entry) = games.next()? {
                entries.push(entry);
                Pack::check_count(entries.len())?;
            }
        }
        let pictures = entries.iter().map(|entry| self.picture(entry));
        let pictures = pictures.collect::<Result<Vec<_>, _>>()?;
        Ok(Pack::new(pictures, self.paper.unwrap_or(Paper::A4))?.html())
    }

    fn title<'a>(&'a self, entry: &'a TitledGame) -> Option<&'a str> {
        let file_name = entry.file_name.as_deref();
        // A sheet to play on is headed `bedtime`, and not `bedtime.toml`.
        let stem = || Path::new(file_name?).file_stem()?.to_str();
        let of_file = if self.pack || self.paper.is_some() { stem() } else { file_name };
        self.title.as_deref().or(entry.name.as_deref()).or(of_file)
    }

    fn picture<'a>(&'a self, entry: &'a TitledGame) -> Result<Picture<'a>, crate::Error> {
        let picture =
            Picture { title: self.title(entry), paper: self.paper, ..Picture::of(&entry.game)? };
        let picture = picture.with_outline(self.outline);
        if !self.pack && self.paper.is_none() {
            return Ok(picture);
        }
        picture.with_own_rule(self.own_rule.as_deref().unwrap_or_default())
    }

    fn show_one(&self, file: Option<OutputFile>, out: &mut Out) -> Fallible {
        let entry = input::one(self.boards.first().map(OsString::as_os_str), &self.flags)?;
        let (game, picture) = (&entry.game, self.picture(&entry));
        if let (Some(_), Err(too_large)) = (&file, Picture::of(game)) {
            let fault = worded(too_large.message());
            return Err(Failure::Input(format!("{fault}; without -o its jumps are listed")));
        }
        let route = self.route.then(|| game.route()).flatten();
        let heat = (self.heat && picture.is_ok()).then(|| game.analysis().visits()).transpose()?;
        let picture = picture.map(|picture| Picture {
            route: route.as_ref(),
            heat: heat.as_deref().map(Heat::of_visits),
            ..picture
        });
        if let Some(file) = file {
            draw::check_line("title", self.title(&entry).unwrap_or_default())?;
            if self.route && route.is_none() {
                console::note(
                    "no route reaches the last square; `ladders explain` shows what blocks it",
                );
            }
            return file.write(&picture?.svg());
        }
        let title = self.title.as_deref().map(printable).or(entry.title.clone());
        writeln!(out, "{}", words::wrap(&words::heading(title.as_deref(), game), 2))?;
        output::board(game, picture, out)?;
        if self.route {
            writeln!(out)?;
            terminal::search::route(game, route.as_ref(), out)?;
        }
        Ok(())
    }
}

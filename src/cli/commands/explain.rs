//! `ladders explain`: why the answer is what it is.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::check::diagnose::claim::Claim;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::{self, GameFlags, Rolls, worded};
use crate::cli::input::{self, TitledGame};
use crate::cli::output::{self, Out};
use crate::cli::{console, json, print};
use crate::draw::terminal;
use crate::draw::{Picture, page, walkthrough, words};
use crate::explain::{self, Explanation, Request};

/// A board with more rows or columns is explained without being drawn.
const DRAWN_SIDE: u64 = 12;

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A file, a built-in name, the board's own text, or - for standard input
    board: Option<OsString>,
    /// Print the textbook search's queue, square by square
    #[arg(long)]
    trace: bool,
    /// Replay these rolls, such as 1,4,2
    #[arg(long, value_parser = flags::rolls)]
    rolls: Option<Rolls>,
    /// Pass those rolls round a table of this many [default: 1]
    #[arg(long, value_name = "N", requires = "rolls", value_parser = clap::value_parser!(u16).range(1..=1000))]
    players: Option<u16>,
    /// Say which mistakes give this answer, which may be -1
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(i64).range(-1..))]
    claim: Option<i64>,
    /// Write a page that steps through the search
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

impl Explain {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let file = OutputFile::given(
            self.output.as_deref(),
            &["html"],
            &self.flags.inputs(self.board.as_slice()),
        )?;
        let entry = input::one(self.board.as_deref(), &self.flags)?;
        let game = &entry.game;
        let picture = file.as_ref().map(|_| picture_for_page(&entry)).transpose()?;

        let mut explanation = Explanation::of(game, &self.request())?;
        let claim = self.claim.map(|claim| Claim::judge(game, claim, &mut explanation));
        for note in &explanation.notes {
            console::note(&worded(&note.message));
        }

        if let (Some(file), Some(picture)) = (file, picture) {
            file.write(&page::search::page(&picture, &explanation, &explain::distances(game)))?;
        }
        if self.json {
            json::line(&json::Both { first: &explanation, second: &claim }, out)?;
        } else {
            self.print(&entry, &explanation, claim.as_ref(), out)?;
        }
        if claim.is_none_or(|claim| claim.is_right) { Ok(()) } else { Err(Failure::Wrong) }
    }

    /// Whether nothing narrower than the whole story is asked for.
    fn tells_story(&self) -> bool {
        !self.trace && self.rolls.is_none() && self.output.is_none() && self.claim.is_none()
    }

    fn request(&self) -> Request<'_> {
        Request {
            levels: self.tells_story() || self.json || self.output.is_some(),
            trace: self.trace,
            rolls: self.rolls.as_ref().map(|Rolls(rolls)| &rolls[..]),
            players: self.players.map(usize::from),
        }
    }

    fn print(
        &self,
        entry: &TitledGame,
        explanation: &Explanation,
        claim: Option<&Claim>,
        out: &mut Out,
    ) -> io::Result<()> {
        let game = &entry.game;
        match &explanation.trace {
            Some(Some(trace)) => terminal::search::trace(game, trace, out)?,
            Some(None) => tell_story(entry, explanation, out)?,
            None if self.tells_story() => tell_story(entry, explanation, out)?,
            None => {}
        }
        if let Some(replay) = &explanation.replay {
            terminal::search::replay(game, replay, &explanation.answer, out)?;
        }
        if let Some(claim) = claim {
            print::claim::write(game, claim, &explanation.answer, out)?;
        }
        Ok(())
    }
}

fn picture_for_page(entry: &TitledGame) -> Fallible<Picture<'_>> {
    entry.game.rules().refuse_third("the page that -o writes")?;
    match Picture::of(&entry.game) {
        Ok(picture) => Ok(Picture { title: entry.title.as_deref(), ..picture }),
        Err(too_large) => {
            let fault = worded(too_large.message());
            Err(Failure::Input(format!("{fault}; without -o it is explained in words")))
        }
    }
}

fn tell_story(entry: &TitledGame, explanation: &Explanation, out: &mut Out) -> io::Result<()> {
    let game = &entry.game;
    writeln!(out, "{}", words::wrap(&words::heading(entry.title.as_deref(), game), 2))?;
    let shape = game.board().shape();
    if shape.rows.max(shape.columns) <= DRAWN_SIDE {
        output::board(game, Picture::of(game), out)?;
    }
    writeln!(out, "\n{}\n", words::wrap(&walkthrough::numbering(game), 0))?;
    if let Some(levels) = &explanation.levels {
        terminal::search::levels(levels, out)?;
        writeln!(out)?;
    }
    terminal::search::outcome(game, &explanation.answer, out)
}

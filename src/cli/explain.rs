//! `ladders explain`: why the answer is what it is.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::failure::{Failure, Outcome};
use super::file::OutputFile;
use super::flags::{self, GameFlags, Rolls};
use super::json::{self, Steps};
use super::output::{self, Out};
use super::{console, input};
use crate::draw::{self, Scene, page, walkthrough, words};
use crate::explain::{self, BadRoll, Blockage, Dequeued, Trace, Walkthrough};
use crate::mistakes::claim;
use crate::note::Note;
use crate::{Game, Step};

/// A board with more rows or columns is explained without being drawn.
const DRAWN_SIDE: u64 = 12;

#[derive(clap::Args)]
pub struct Explain {
    /// A file, a built-in name, the board's own text, or - for standard input
    board: Option<OsString>,
    /// Print the textbook search's queue, square by square
    #[arg(long)]
    trace: bool,
    /// Replay these rolls, such as 1,4,2
    #[arg(long, value_parser = flags::rolls)]
    rolls: Option<Rolls>,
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

#[derive(Serialize)]
struct Report<'a> {
    moves: Option<u64>,
    levels: Option<Vec<&'a [u64]>>,
    route: Option<Steps<'a>>,
    #[serde(flatten)]
    blockage: Option<&'a Blockage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Option<Vec<Dequeued<'a>>>>,
    #[serde(flatten)]
    replay: Option<Replay<'a>>,
    #[serde(flatten)]
    claim: Option<Claim>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [Note],
}

#[derive(Serialize)]
struct Replay<'a> {
    played: Steps<'a>,
    finished: bool,
}

#[derive(Serialize)]
struct Claim {
    claim: i64,
    mistakes: Option<Vec<&'static str>>,
}

impl Explain {
    pub fn run(&self, out: &mut Out) -> Outcome {
        let inputs = input::arguments(self.board.as_slice());
        let file = self
            .output
            .as_deref()
            .map(|path| OutputFile::new(path, &["html"], inputs))
            .transpose()?;
        let entry = input::one(self.board.as_deref(), &self.flags)?;
        let (game, scene) = (&entry.game, Scene::of(&entry.game, entry.title.as_deref()));
        if file.is_some() && !draw::is_drawable(game) {
            return Err(Failure::Input(format!(
                "{}; without -o it is explained in words",
                draw::too_large(game)
            )));
        }
        let played = self.rolls.as_ref().map(|rolls| replay(game, &rolls.0)).transpose()?;
        let trace = self.trace.then(|| Trace::of(game));
        let tells_story = !self.trace && played.is_none() && file.is_none() && self.claim.is_none();

        let mut notes = Vec::new();
        if let Some(None) = trace {
            notes.push(Note::past_limit(
                "trace",
                format!("the queue is printed for at most {} squares", explain::TRACED_SQUARES),
            ));
        }
        if (tells_story || self.json) && !Walkthrough::lists_levels(game) {
            let (squares, rolls) = (explain::LISTED_SQUARES, explain::LISTED_ROLLS);
            notes.push(Note::past_limit("levels", format!("the search is listed for at most {squares} squares, and for fewer if the die has over {} faces", rolls / squares)));
        }
        notes.iter().for_each(|note| console::note(&note.message));

        let story = Walkthrough::of(game);
        let wrong_claim = self.claim.filter(|&claim| claim != story.answer());
        let suspects = wrong_claim.map_or(Some(Vec::new()), |claim| claim::suspects(game, claim));
        if suspects.is_none() {
            let message = format!(
                "the known mistakes are modelled for the standard rules on at most {} squares",
                claim::MODELLED_SQUARES
            );
            console::note(&message);
            notes.push(Note::past_limit("mistakes", message));
        }
        if let Some(file) = file {
            file.write(&page::search::page(&scene, &story))?;
        }

        let verdict = wrong_claim.map_or(Ok(()), |_| Err(Failure::Wrong));
        if self.json {
            let route = story.outcome.as_ref().ok();
            let report = Report {
                moves: route.map(|route| route.moves()),
                levels: story
                    .levels
                    .as_ref()
                    .map(|levels| levels.iter().map(|level| &level.squares[..]).collect()),
                route: route.map(|route| Steps(route.steps())),
                blockage: story.outcome.as_ref().err(),
                trace: trace
                    .as_ref()
                    .map(|trace| trace.as_ref().map(|trace| trace.lines().collect())),
                replay: played.as_deref().map(|steps| Replay {
                    played: Steps(steps),
                    finished: explain::end_of(game, steps) == game.last(),
                }),
                claim: self.claim.map(|claim| Claim {
                    claim,
                    mistakes: suspects
                        .map(|all| all.iter().map(|suspect| suspect.mistake.name).collect()),
                }),
                notes: &notes,
            };
            json::line(&report, out)?;
            return verdict;
        }
        match &trace {
            Some(Some(trace)) => walkthrough::trace(game, trace, out)?,
            Some(None) => tell(&scene, &story, out)?,
            None if tells_story => tell(&scene, &story, out)?,
            None => {}
        }
        if let Some(played) = &played {
            walkthrough::replay(game, played, out)?;
        }
        if let Some(claim) = self.claim {
            draw::claim::write(game, claim, suspects.as_deref(), &story, out)?;
        }
        verdict
    }
}

fn tell(scene: &Scene, story: &Walkthrough, out: &mut Out) -> io::Result<()> {
    let game = scene.game;
    writeln!(out, "{}", words::wrap(&words::heading(scene.title, game), 2))?;
    let shape = game.board().shape();
    if shape.rows.max(shape.columns) <= DRAWN_SIDE {
        output::board(scene, out)?;
    }
    writeln!(out, "\n{}\n", words::wrap(&walkthrough::numbering(game), 0))?;
    if let Some(levels) = &story.levels {
        walkthrough::levels(levels, out)?;
        writeln!(out)?;
    }
    walkthrough::outcome(game, story, out)
}

fn replay(game: &Game, rolls: &[u64]) -> Outcome<Vec<Step>> {
    explain::replay(game, rolls).map_err(|fault| {
        Failure::Input(match fault {
            BadRoll::NotOnDie { index } => format!(
                "--rolls: roll {} is {}, which the die {} lacks; correct it, or set --die",
                index + 1,
                rolls[index],
                game.rules().die
            ),
            BadRoll::AfterTheEnd { index } => format!(
                "--rolls: roll {}, a {}, comes after the game has ended; keep the first {index}",
                index + 1,
                rolls[index]
            ),
        })
    })
}

//! A game on the screen. The page keeps only the rolls, and they are played anew for each request.

use serde::{Deserialize, Serialize};

use super::Reply;
use super::design::odds::warning;
use super::selection::Selection;
use crate::draw::page::arrows;
use crate::draw::{Picture, svg, walkthrough, words};
use crate::printable::joined;
use crate::text::{Entry, to_toml};
use crate::{Action, Game, Move, Play, Watch};

/// A die with more faces is no real one.
const MOST_FACES: usize = 24;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Seating {
    /// On this board and on others.
    games: Vec<Saved>,
    /// How many would play a new game.
    seats: usize,
    names: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Saved {
    /// The [`Table::board`] on which the rolls were made. On any other they do not count.
    board: String,
    seats: usize,
    rolls: Vec<u64>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(super) enum Roll {
    /// A random number from 0 to 1.
    Thrown(f64),
    Entered(u64),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Table {
    /// All that bears on the game, as text.
    board: String,
    title: Option<String>,
    svg: String,
    /// Why a game may never end.
    warning: Option<String>,
    has_answers: bool,
    /// None if the die is no real one.
    faces: Vec<u64>,
    rolls: Vec<u64>,
    tokens: Vec<u64>,
    waiting: Vec<usize>,
    turn: Option<usize>,
    winner: Option<usize>,
    last: Option<Played>,
    chances: Option<Reply<Vec<f64>>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Played {
    seat: usize,
    roll: u64,
    /// The squares that the token walks, and then the ends of its jumps.
    walk: Vec<u64>,
    jumps: Vec<u64>,
    word: Option<String>,
    /// It is in no sentence, so that the page can keep it back.
    answer: Option<String>,
    /// The move in short, and all that follows from it.
    sentence: String,
    announcement: String,
}

/// A `next` roll after the end of the game is passed over, as when the die is tapped twice.
pub(super) fn table(
    text: &[u8],
    source: &Selection,
    seating: Seating,
    next: Option<Roll>,
    chances: Option<Watch>,
) -> Reply<Table> {
    let Entry { game, name, .. } = source.entry(text)?;
    let svg = svg::embedded(&Picture::of(&game)?);
    let board = to_toml(&game.clone().with_labels("")?, None)?;
    let (seats, mut rolls) = match seating.games.into_iter().find(|saved| saved.board == board) {
        Some(saved) if saved.seats == seating.seats || saved.is_under_way(&game)? => {
            (saved.seats, saved.rolls)
        }
        _ => (seating.seats, Vec::new()),
    };
    let mut play = Play::new(&game, seats)?;
    let mut last = None;
    for &roll in &rolls {
        last = Some(play.roll(roll)?);
    }
    if let Some(next) = next.filter(|_| play.winner().is_none()) {
        let roll = match next {
            Roll::Thrown(fraction) => play.face_at(fraction),
            Roll::Entered(face) => face,
        };
        last = Some(play.roll(roll)?);
        rolls.push(roll);
    }
    let faces: Vec<u64> = game.rules().die().faces().take(MOST_FACES + 1).collect();
    Ok(Table {
        board,
        title: name,
        svg,
        warning: warning(&game),
        has_answers: game.board().answers().next().is_some(),
        faces: if faces.len() > MOST_FACES { Vec::new() } else { faces },
        rolls,
        tokens: play.tokens(),
        waiting: play.waiting(),
        turn: play.turn(),
        winner: play.winner(),
        last: last.map(|last| Played::of(&game, &last, &seating.names)),
        chances: chances.map(|watch| Ok(play.chances(watch)?)),
    })
}

impl Saved {
    /// Such a game keeps its seats, whatever the number of players has become.
    fn is_under_way(&self, game: &Game) -> Reply<bool> {
        let mut play = Play::new(game, self.seats)?;
        for &roll in &self.rolls {
            play.roll(roll)?;
        }
        Ok(!self.rolls.is_empty() && play.winner().is_none())
    }
}

impl Played {
    fn of(game: &Game, played: &Move, names: &[String]) -> Self {
        let (step, name) = (&played.step, |seat: usize| names[seat - 1].clone());
        let walk: Vec<u64> = game.walk(step).collect();
        let way = arrows(&words::step(game, step)).replacen("roll", "rolls", 1);
        let mut told = vec![format!("{} {way}.", name(played.seat))];
        if played.again && played.action != Some(Action::Again) {
            told.push(format!("A {} earns another roll.", step.roll));
        }
        let word = walkthrough::label_met(game, played).map(String::from);
        let sequel = walkthrough::sequel(game, played, name);
        Self {
            seat: played.seat,
            roll: step.roll,
            jumps: game.jumps_taken(step).map(|(_, to)| to).collect(),
            // The word has a place of its own on the screen.
            sentence: joined(told.iter().chain(&sequel[usize::from(word.is_some())..]), " "),
            announcement: joined(told.iter().chain(&sequel), " "),
            answer: word.as_ref().and(game.board().answer(step.to)).map(String::from),
            word,
            walk,
        }
    }
}

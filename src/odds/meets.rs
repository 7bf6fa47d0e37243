//! The chance that a token ever meets one of some squares.
//!
//! Every roll that meets one is made to end the game. A game then has at most one such roll, so
//! the chance is their expected number, which the solved chain gives like any other mean.

use std::str::FromStr;

use super::chain::fates::Scope;
use super::chain::markov::{Markov, Roll};
use super::linear::model::{Context, Model};
use super::{Figure, Missing};
use crate::message::message;
use crate::printable::brief;
use crate::rules::Landing;
use crate::{Board, Error, ErrorKind, Game, Hint, Step};

/// The squares that [`Analysis::with_meets`](super::Analysis::with_meets) asks about.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meets {
    /// These squares.
    Squares(Vec<u64>),
    /// The foot of any ladder.
    Ladders,
    /// The head of any snake.
    Snakes,
}

/// Reads `28,84`, `ladders` or `snakes`.
impl FromStr for Meets {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match &*text.trim().to_lowercase() {
            "ladders" => Ok(Self::Ladders),
            "snakes" => Ok(Self::Snakes),
            "none" => Ok(Self::Squares(Vec::new())),
            list => {
                let squares: Result<_, _> =
                    list.split(',').map(|square| square.trim().parse()).collect();
                squares.map(Self::Squares).map_err(|_| {
                    let fault = format!(
                        "`{}` is not ladders, snakes, or squares such as 28,84",
                        brief(text)
                    );
                    Error::new(ErrorKind::InvalidRequest, fault)
                })
            }
        }
    }
}

impl Meets {
    /// Whether each square from 0 is one of them.
    fn marks(&self, game: &Game) -> Result<Vec<bool>, Error> {
        let (board, last) = (game.board(), game.last());
        let squares = match self {
            Self::Squares(squares) => squares.clone(),
            Self::Ladders => board.ladders().map(|ladder| ladder.from).collect(),
            Self::Snakes => board.snakes().map(|snake| snake.from).collect(),
        };
        let mut marks = vec![false; last as usize + 1];
        for square in squares {
            if !(game.rules().start..=last).contains(&square) {
                let range =
                    format!(" takes squares from {} to {last}, not {square}", game.rules().start);
                return Err(Error::new(ErrorKind::OffBoard, message![Hint::set("meets"), range]));
            }
            marks[square as usize] = true;
        }
        Ok(marks)
    }

    /// For a token that begins a turn on `start`.
    pub(super) fn probability(
        &self,
        game: &Game,
        start: u64,
        context: Context,
    ) -> Result<Figure, Error> {
        let marks = self.marks(game)?;
        context.watch.begin("finding the chance to meet those squares")?;
        let meetings = Meetings { game, landings: landings(game, &marks), marks };
        let cut_short = meetings.game_that_ends_on_one()?;
        let mut markov = Markov::of_token(&cut_short, start, context.watch)?;
        if let Some(turns) = &mut markov.whole_turns {
            // The rule about the third roll moves a token with no jump.
            turns.end_game_after(&cut_short, |step| step.forfeited && meetings.includes(step));
        }
        let meets = |from: usize, roll: Roll| {
            roll.to == markov.last
                && match &markov.whole_turns {
                    Some(turns) => turns
                        .steps(&cut_short, from, roll.face.roll)
                        .any(|step| meetings.includes(&step)),
                    None => meetings.includes(&cut_short.step(from as u64, roll.face.roll as u64)),
                }
        };
        chance_of_ending_so(&Model::new(&markov, Scope::Reachable, context)?, meets)
    }
}

struct Meetings<'a> {
    game: &'a Game,
    marks: Vec<bool>,
    /// Whether a token that lands on each square meets a mark, there or through its jumps.
    landings: Vec<bool>,
}

impl Meetings<'_> {
    fn includes(&self, step: &Step) -> bool {
        if step.forfeited {
            return step.to != step.from && self.marks[step.to as usize];
        }
        match self.game.landing(step.from, step.roll) {
            Landing::On(square) => self.landings[square as usize],
            Landing::Passes => self.marks[self.game.last() as usize],
            Landing::Waits | Landing::Overshoots => false,
        }
    }

    /// Actions are left out, since they change only the count of turns.
    fn game_that_ends_on_one(&self) -> Result<Game, Error> {
        let (game, last) = (self.game, self.game.last());
        let others = game.resolved().jumps().filter(|&(from, _)| !self.landings[from as usize]);
        let endings = (1..last).filter(|&square| self.landings[square as usize]);
        let jumps = others.chain(endings.map(|square| (square, last)));
        let rules =
            game.rules().clone().with_chain(false).with_miss_squares([]).with_again_squares([]);
        Game::new(Board::starting_on(rules.start, last, jumps)?, rules)
    }
}

fn landings(game: &Game, marks: &[bool]) -> Vec<bool> {
    let mut landings = marks.to_vec();
    let next = |&square: &u64| game.board().jump(square).filter(|_| game.rules().chain);
    for (from, to) in game.board().jumps() {
        landings[from as usize] |=
            std::iter::successors(Some(to), next).any(|square| marks[square as usize]);
    }
    landings
}

/// The chance that the game ends with such a roll. The graph settles whether it is 0 or 1.
fn chance_of_ending_so(
    model: &Model,
    is_such: impl Fn(usize, Roll) -> bool,
) -> Result<Figure, Error> {
    let markov = model.markov;
    let (mut can_happen, mut can_fail) = (false, model.start_fate().can_be_trapped);
    for from in
        (0..markov.last).filter(|&from| model.fates[from].reachable && !markov.is_plain(from))
    {
        model.context.watch.spend(markov.square_work())?;
        for roll in markov.rolls(from).filter(|roll| roll.to == markov.last) {
            *(if is_such(from, roll) { &mut can_happen } else { &mut can_fail }) = true;
        }
    }
    if !(can_happen && can_fail) {
        return Ok(Ok(f64::from(can_happen)));
    }
    let chance = model.count(is_such)?[markov.start];
    Ok(if chance.is_normal() { Ok(chance.min(1.)) } else { Err(Missing::Range) })
}

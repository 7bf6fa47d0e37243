//! Whole turns as the faces of one die, for a rule about the third roll.
//!
//! Under such a rule a roll depends on the turn so far, but a turn depends on its first square
//! alone. It has at most three rolls, so the ways that it can go are few: 16 with a die of six
//! faces. With those as its faces the game is a chain on the squares again, and is solved as one.

use super::markov::Face;
use crate::message::message;
use crate::odds::limits;
use crate::rules::{LONGEST_TURN, Token};
use crate::{Error, ErrorKind, Game, Hint, Step, Watch};

/// About the operations in playing one turn.
const TURN_WORK: u64 = 100;

pub(crate) struct WholeTurns {
    /// The rolls of each face, from face 1. A game may end before the last of them.
    rolls: Vec<Vec<Face>>,
    /// For each square and then each face, where the turn ends.
    ends: Vec<u32>,
}

impl WholeTurns {
    /// `faces` are those of the die itself.
    pub(crate) fn new(game: &Game, faces: &[Face], watch: &Watch) -> Result<Self, Error> {
        check_size(game, faces)?;
        let mut rolls = Vec::new();
        let mut unfinished = vec![Vec::new()];
        while let Some(so_far) = unfinished.pop() {
            for &face in faces {
                let turn = [&so_far[..], &[face]].concat();
                let goes_on = face.again && turn.len() < LONGEST_TURN;
                if goes_on { unfinished.push(turn) } else { rolls.push(turn) }
            }
        }
        let mut turns = Self { rolls, ends: Vec::new() };
        let mut ends = Vec::with_capacity(game.last() as usize * turns.rolls.len());
        for from in 0..game.last() as usize {
            watch.spend(TURN_WORK * turns.rolls.len() as u64)?;
            let end =
                |face| turns.steps(game, from, face).last().map_or(from as u64, |step| step.to);
            ends.extend((1..=turns.rolls.len()).map(|face| end(face) as u32));
        }
        turns.ends = ends;
        Ok(turns)
    }

    /// A face for each turn, numbered from 1. `total` is that of the die's own weights.
    pub(crate) fn faces(&self, total: f64) -> Vec<Face> {
        let face = |(roll, rolls): (usize, &Vec<Face>)| {
            let weight: f64 = rolls.iter().map(|face| face.weight).product();
            Face {
                roll,
                weight: weight * total.powi((LONGEST_TURN - rolls.len()) as i32),
                again: false,
            }
        };
        (1..).zip(&self.rolls).map(face).collect()
    }

    /// Makes each turn whose last step is such end on the last square.
    pub(crate) fn end_game_after(&mut self, game: &Game, is_such: impl Fn(&Step) -> bool) {
        let ways = self.rolls.len();
        for face in (1..=ways).filter(|&face| self.rolls[face - 1].len() == LONGEST_TURN) {
            for from in 0..game.last() as usize {
                if self.steps(game, from, face).last().is_some_and(|step| is_such(&step)) {
                    self.ends[from * ways + face - 1] = game.last() as u32;
                }
            }
        }
    }

    pub(crate) fn rolls(&self, face: usize) -> &[Face] {
        &self.rolls[face - 1]
    }

    /// Where each face takes a token from a square below the last.
    #[inline]
    pub(crate) fn ends_from(&self, square: usize) -> &[u32] {
        &self.ends[square * self.rolls.len()..][..self.rolls.len()]
    }

    /// The rolls of a turn, played out.
    pub(crate) fn steps(
        &self,
        game: &Game,
        from: usize,
        face: usize,
    ) -> impl Iterator<Item = Step> {
        let mut token = Token::on(from as u64);
        self.rolls(face).iter().map_while(move |face| {
            (token.square != game.last()).then(|| game.advance(&mut token, face.roll as u64))
        })
    }
}

fn check_size(game: &Game, faces: &[Face]) -> Result<(), Error> {
    let again = faces.iter().filter(|face| face.again).count() as u64;
    let ending = faces.len() as u64 - again;
    let ways = ending * (1 + again + again.pow(2)) + again.pow(3);
    if ways <= limits::WAYS_OF_A_TURN && ways * game.last() <= limits::WHOLE_TURNS {
        return Ok(());
    }
    let message = message![
        "under ",
        Hint::set("third"),
        format!(" a turn can go {ways} ways from each of {} squares, ", game.last()),
        format!(
            "and the limits are {} ways and {} in all; ",
            limits::WAYS_OF_A_TURN,
            limits::WHOLE_TURNS
        ),
        "use fewer faces or squares",
    ];
    Err(Error::new(ErrorKind::TooLarge, message))
}

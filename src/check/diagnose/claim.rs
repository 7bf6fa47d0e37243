//! Which mistakes would give an answer that somebody claims.

use serde::Serialize;

use super::mistakes::{MISTAKES, Mistake, Run};
use crate::check::boards::grid::Grid;
use crate::explain::Explanation;
use crate::note::Note;
use crate::{Game, Rules};

/// The most squares on which the models are run.
const MODELLED_SQUARES: u64 = 2_500;

#[derive(Serialize)]
pub(crate) struct Claim {
    pub claim: i64,
    /// The mistakes that give it, if it is wrong. `None` if the models do not cover the game.
    pub mistakes: Option<Vec<Suspect>>,
    #[serde(skip)]
    pub is_right: bool,
}

#[derive(Serialize)]
#[serde(transparent)]
pub(crate) struct Suspect {
    pub mistake: &'static Mistake,
    #[serde(skip)]
    pub false_route: Option<FalseRoute>,
}

/// The route that a mistaken solution would take.
pub(crate) struct FalseRoute {
    pub squares: Vec<usize>,
    /// The number of the first move that no roll makes, which is past the end if it stops short.
    pub false_move: usize,
}

impl Claim {
    /// If the mistakes cannot be given, the explanation gets a note.
    pub(crate) fn judge(game: &Game, claim: i64, explanation: &mut Explanation) -> Self {
        let is_right = claim == explanation.answer.number();
        let mistakes = if is_right { Some(Vec::new()) } else { suspects(game, claim) };
        if mistakes.is_none() {
            let message = format!(
                "the known mistakes are modelled for the standard rules \
                 on at most {MODELLED_SQUARES} squares"
            );
            explanation.notes.push(Note::past_limit("mistakes", message));
        }
        Self { claim, mistakes, is_right }
    }
}

fn suspects(game: &Game, claim: i64) -> Option<Vec<Suspect>> {
    if game.last() > MODELLED_SQUARES || game.rules().clone().with_again([]) != Rules::default() {
        return None;
    }
    let board = Grid::of(game.board());
    let suspect = |mistake: &'static Mistake| {
        let mut runs = mistake.variants().map(|variant| variant.run(&board));
        let false_route = match runs.find(|run| run.allows(claim))? {
            Run::Route(squares) => false_route(game, squares),
            _ => None,
        };
        Some(Suspect { mistake, false_route })
    };
    Some(MISTAKES.iter().filter_map(suspect).collect())
}

/// `None` if the route is a true game.
fn false_route(game: &Game, squares: Vec<usize>) -> Option<FalseRoute> {
    let is_legal = |from: usize, to: usize| {
        from > 0 && game.steps_from(from as u64).any(|step| step.to == to as u64)
    };
    let false_move = match squares.windows(2).position(|two| !is_legal(two[0], two[1])) {
        Some(index) => index + 1,
        None if squares.last() != Some(&(game.last() as usize)) => squares.len(),
        None => return None,
    };
    Some(FalseRoute { squares, false_move })
}

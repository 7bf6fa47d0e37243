//! Which mistakes would give an answer that somebody claims.

use super::{MISTAKES, Mistake, Run};
use crate::cells::Cells;
use crate::{Game, Rules};

/// The most squares on which the models are run.
pub const MODELLED_SQUARES: u64 = 2_500;

pub struct Suspect {
    pub mistake: &'static Mistake,
    /// The route that it would take, and the number of the first move that no roll makes.
    pub false_route: Option<(Vec<usize>, usize)>,
}

/// `None` if the models do not cover this game: they know the standard rules alone.
pub fn suspects(game: &Game, claim: i64) -> Option<Vec<Suspect>> {
    if game.last() > MODELLED_SQUARES || game.rules().clone().with_again([]) != Rules::default() {
        return None;
    }
    let board = Cells::of(game.board());
    let suspect = |mistake: &'static Mistake| {
        let run =
            mistake.variants().map(|variant| variant.run(&board)).find(|run| run.allows(claim))?;
        let Run::Route(route) = run else { return Some(Suspect { mistake, false_route: None }) };
        let is_legal = |two: &[usize]| {
            two[0] > 0 && game.steps_from(two[0] as u64).any(|step| step.to == two[1] as u64)
        };
        let fault = route.windows(2).position(|two| !is_legal(two));
        let ends_short = (route.last() != Some(&board.last())).then_some(route.len());
        Some(Suspect {
            mistake,
            false_route: fault.map(|index| index + 1).or(ends_short).map(|number| (route, number)),
        })
    };
    Some(MISTAKES.iter().filter_map(suspect).collect())
}

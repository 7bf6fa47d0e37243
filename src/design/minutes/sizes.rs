//! The size of a board whose request leaves it open.

use std::collections::BTreeSet;

use super::{even, even_mixes, stretch, usual_count};
use crate::design::search::anneal::LongGames;
use crate::design::{Design, Request};
use crate::{Error, Game, LabelList};

/// The sizes that fill their rows. The last is too large to be chosen unasked, for a sheet of A4.
pub(super) const OFFERED: [u64; 12] = [12, 16, 20, 24, 30, 36, 48, 64, 80, 100, 144, 225];
const LARGEST: u64 = 144;

/// The request's game on another size. It fails if a jump, an action or a label that must stay is
/// off the board.
pub(super) fn resized(request: &Request, size: u64) -> Result<Game, Error> {
    let (given, rules) = (request.game.board(), request.game.rules());
    let columns = given.empty_of_size(size)?.columns();
    let mut board =
        crate::Board::starting_on(rules.start(), size, given.jumps())?.with_columns(columns)?;
    if request.labels.as_ref().is_none_or(LabelList::spares_own) {
        for (square, label) in given.whole_labels() {
            board = board.with_whole_label(square, label.clone())?;
        }
    }
    Game::new(board, rules.clone())
}

/// The usual sizes, ascending, that hold the labels and at least half the usual number of jumps.
fn roomy(request: &Request) -> impl Iterator<Item = Game> {
    let has_room = |game: &Game| {
        let request = request.varied(game, request.target);
        let fewest = (usual_count(&request) / 2).max(2);
        let is_enough =
            |given: Option<usize>, count| given.or(request.jumps).is_some() || count >= fewest;
        let mixes = even_mixes(&request, 1.).unwrap_or_default();
        game.board().jumps().next().is_some() && !mixes.is_empty()
            || mixes.iter().any(|mix| {
                is_enough(request.ladders, mix.ladders) && is_enough(request.snakes, mix.snakes)
            })
    };
    // Columns that were chosen must come out in full rows too.
    let whole_rows = |size: u64| {
        let board = request.game.board().empty_of_size(size).ok()?;
        Some(size.next_multiple_of(board.columns()))
    };
    let sizes: BTreeSet<u64> = OFFERED.into_iter().filter_map(whole_rows).collect();
    let sizes = sizes.into_iter().filter(|&size| size <= LARGEST);
    sizes.filter_map(|size| resized(request, size).ok()).filter(has_room)
}

pub(super) fn smallest_kind(request: &Request, minutes: f64) -> Result<Option<Design>, Error> {
    for game in roomy(request) {
        let sized = request.varied(&game, request.target);
        if let Some(design) = even(&sized, minutes, LongGames::Barred, &request.watch)? {
            return Ok(Some(design));
        }
    }
    Ok(None)
}

/// The size that needs the least change to last this long. If none has room it is the largest, so
/// that the refusal speaks of that.
pub(super) fn nearest(request: &Request, minutes: f64) -> Result<Game, Error> {
    let change = |game: &Game| {
        let stretch = stretch(&request.varied(game, request.target), minutes);
        stretch.max(1. / stretch)
    };
    let nearest = roomy(request).min_by(|one, other| change(one).total_cmp(&change(other)));
    nearest.map_or_else(|| resized(request, LARGEST), Ok)
}

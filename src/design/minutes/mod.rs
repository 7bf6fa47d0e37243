//! A game of so many minutes, with the size and the numbers of ladders and snakes chosen to suit.
//!
//! Hitting the mean is not enough for a class. The cheap way to a long game is a wall of snakes
//! before the finish, and then one table in ten takes twice as long. So a kind board is tried first,
//! as `kindness.rs` defines it. Failing that comes one that is kind but for its longest games, and
//! then `uneven.rs`.

pub(super) mod kindness;
mod sizes;
#[cfg(test)]
mod tests;
mod uneven;

use super::appraiser::Appraiser;
use super::rolls::Rolls;
use super::search::anneal::{self, LongGames};
use super::search::forecast::Forecast;
use super::spec::{Counts, SQUARES_PER_JUMP, Spec, check_ranges, invalid};
use super::{Design, DesignError, Request, Target};
use crate::message::message;
use crate::{Board, Error, Hint, Message, Watch};

/// The share of the target by which the search tries to miss at most.
const AIM: f64 = 0.02;
const MOST_MINUTES: f64 = 1_440.;

pub(super) fn design(request: &Request, minutes: f64) -> Result<Design, DesignError> {
    check_ranges(request)?;
    if !(minutes > 0. && minutes <= MOST_MINUTES) {
        let range = format!(" is above 0 and up to {MOST_MINUTES}, not {minutes}");
        return Err(invalid(message![Hint::set("minutes"), range]).into());
    }
    if request.tolerance.is_some() {
        let fault =
            message![Hint::set("minutes"), " is met within 5%; drop ", Hint::set("tolerance")];
        return Err(invalid(fault).into());
    }
    request.watch.begin("placing the jumps")?;
    let search = if request.any_size { on_any_size } else { on_given_size };
    let mut design = search(request, minutes)?;
    if let Some(fault) = kindness::fault(&design, minutes) {
        design.note = Some(message![fault, cure(request, minutes)?]);
    }
    Ok(design)
}

fn on_given_size(request: &Request, minutes: f64) -> Result<Design, DesignError> {
    match even(request, minutes, LongGames::Barred, &request.watch)? {
        Some(design) => Ok(design),
        None => unkind(request, minutes, &request.watch),
    }
}

fn on_any_size(request: &Request, minutes: f64) -> Result<Design, DesignError> {
    if let Some(design) = sizes::smallest_kind(request, minutes)? {
        return Ok(design);
    }
    let game = sizes::nearest(request, minutes)?;
    unkind(&request.varied(&game, request.target), minutes, &request.watch)
}

fn unkind(request: &Request, minutes: f64, watch: &Watch) -> Result<Design, DesignError> {
    match even(request, minutes, LongGames::Discouraged, watch)? {
        Some(design) => Ok(design),
        None => uneven::design(request, minutes, watch),
    }
}

/// What would make the board kind. A size that it offers has been tried, with the same seed.
fn cure(request: &Request, minutes: f64) -> Result<Message, Error> {
    if request.game.board().jumps().next().is_some() {
        return Ok(Message::default());
    }
    let other = if request.any_size { None } else { sizes::smallest_kind(request, minutes)? };
    if let Some(other) = other.filter(|other| kindness::fault(other, minutes).is_none()) {
        return Ok(message!["; ", Hint::set_to("squares", other.game.last()), " gives a kind one"]);
    }
    if request.ladders.or(request.snakes).or(request.jumps).is_some() {
        return Ok("; try leaving the numbers of jumps open".into());
    }
    let nearest = sizes::nearest(request, minutes)?;
    let way = if stretch(&request.varied(&nearest, request.target), minutes) > 1. {
        "fewer "
    } else {
        "more "
    };
    Ok(message!["; no usual size gave a kind one, so try ", way, Hint::set("minutes")])
}

fn spec<'a>(request: &'a Request, counts: Counts, minutes: f64) -> Result<Spec<'a>, Error> {
    let turns = minutes * 60. / request.pace;
    Ok(Spec {
        target: Target::Mean(turns),
        tolerance: AIM * turns,
        pace: Some(request.pace),
        ..Spec::with_counts(request, counts)?
    })
}

/// How many times longer the game is to be than it is before any jump is added.
fn stretch(request: &Request, minutes: f64) -> f64 {
    let (rolls, turns) = (Rolls::new(request.game), minutes * 60. / request.pace);
    turns / Forecast::new(&rolls, request.players()).length(&[], turns).mean
}

/// A board with about as many ladders as snakes, and no heads crowded together.
///
/// On a size that is only just large enough, the cheap way to the minutes is to shrink every ladder.
/// So a board with no long one is kept only if a second search, which insists on one, fails.
fn even(
    request: &Request,
    minutes: f64,
    long_games: LongGames,
    watch: &Watch,
) -> Result<Option<Design>, Error> {
    /// No such board has been found beyond these.
    const STRETCHES: std::ops::Range<f64> = 0.2..5.;
    let stretch = stretch(request, minutes);
    let mixes = even_mixes(request, stretch)?;
    for counts in mixes.into_iter().filter(|_| STRETCHES.contains(&stretch)) {
        let spec = spec(request, counts, minutes)?;
        let run = |gain| anneal::run(&spec, long_games, gain, &mut Appraiser::new(&spec, watch));
        let Some(design) = run(0)? else { continue };
        let long = long_ladder(request.game.board());
        let has_long = design.game.board().ladders().any(|it| it.to - it.from >= long);
        if has_long || !request.is_new_board || request.loose || counts.ladders == 0 {
            return Ok(Some(design));
        }
        return Ok(Some(run(long as usize)?.unwrap_or(design)));
    }
    Ok(None)
}

/// The squares that a ladder must gain to be long: two rows, or a quarter of a small board.
fn long_ladder(board: &Board) -> u64 {
    (2 * board.columns()).min(board.last().div_ceil(4))
}

/// The usual number of jumps of each kind on an empty board.
fn usual_count(request: &Request) -> usize {
    (request.game.last() as usize / SQUARES_PER_JUMP).div_ceil(2).max(2)
}

/// The numbers of jumps to try, in turn. None has two more snakes than ladders, unless the request has.
fn even_mixes(request: &Request, stretch: f64) -> Result<Vec<Counts>, Error> {
    let (board, usual) = (request.game.board(), usual_count(request));
    let (own_ladders, own_snakes) = (board.ladders().count(), board.snakes().count());
    let ladders_for =
        |snakes: usize| snakes.saturating_add(own_snakes).saturating_sub(own_ladders + 1);
    let fewer = (usual * 2 / 3).max(2);
    let pairs = match (request.jumps, own_ladders + own_snakes, stretch) {
        (Some(jumps), ..) => {
            // It refuses a number of each beside this one.
            Counts::of(request)?;
            let snakes = if stretch > 1. { jumps.div_ceil(2) } else { jumps / 2 };
            let counts = Counts { ladders: jumps - snakes, snakes, either: 0 };
            return Ok(counts.check_fit(request).map(|()| counts).into_iter().collect());
        }
        (_, 0, ..0.6) => vec![(usual + usual / 2, fewer)],
        (_, 0, ..1.2) => vec![(usual, usual), (usual, usual + 1)],
        (_, 0, _) => vec![(usual, usual + 1), (fewer, fewer + 1)],
        (.., ..1.) => vec![(1, 0), (2, 0), (4, 0)],
        _ => [1, 2, 4].map(|snakes| (ladders_for(snakes), snakes)).into(),
    };
    let mix = |(ladders, snakes): (usize, usize)| {
        let ladders = request.ladders.unwrap_or(
            ladders.max(request.snakes.map_or(0, ladders_for).min(request.game.last() as usize)),
        );
        let most_snakes = ladders.saturating_add(own_ladders + 1).saturating_sub(own_snakes);
        let snakes = request.snakes.unwrap_or(snakes.min(most_snakes.max(1)));
        fitted(request, Counts { ladders, snakes, either: 0 })
    };
    let mut mixes = pairs.into_iter().map(mix).collect::<Result<Vec<_>, _>>()?;
    mixes.dedup();
    Ok(mixes)
}

/// Thins the counts that the request leaves open, until there is room for them and for its labels.
fn fitted(request: &Request, mut counts: Counts) -> Result<Counts, Error> {
    while let Err(no_room) = counts.check_fit(request) {
        let open = [(request.ladders, &mut counts.ladders), (request.snakes, &mut counts.snakes)];
        let open = open.into_iter().filter(|(given, count)| given.is_none() && **count > 1);
        *open.map(|(_, count)| count).max().ok_or(no_room)? -= 1;
    }
    Ok(counts)
}

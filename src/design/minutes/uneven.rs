//! The last resort, for minutes that no even mix of jumps reaches on this size.
//!
//! Moving jumps about changes a game's length only so far before the board looks odd. So the mix of
//! jumps goes first: from an even one, towards more snakes or more ladders, until a board that is
//! laid out for its looks alone lasts about long enough. The search then does the rest.

use super::sizes::{self, OFFERED};
use super::{MOST_MINUTES, fitted, spec};
use crate::design::appraiser::{Appraiser, ROUGH};
use crate::design::spec::{Counts, SQUARES_PER_JUMP};
use crate::design::{Design, DesignError, Request, Target, search};
use crate::message::message;
use crate::printable::counted;
use crate::{Error, Game, Hint, Message, Watch};

/// The share of the target by which a board may miss.
const ALLOWED: f64 = 0.05 - 2. * ROUGH;
/// The factors by which moving jumps changes a game's length at little cost to the looks.
const EASY_STRETCH: f64 = 1.8;
const EASY_SHRINK: f64 = 1.3;
/// Past these no search is begun.
const MOST_STRETCH: f64 = 12.;
const MOST_SHRINK: f64 = 2.5;
/// The steps from the even mix to the most uneven.
const MIXES: usize = 5;
/// That one has a jump of the main kind for this many squares, and one of the other for this many.
const SQUARES_PER_MAIN_JUMP: usize = 4;
const SQUARES_PER_OTHER_JUMP: usize = 30;

enum Attempt {
    Met(Box<Design>),
    /// With the minutes of the nearest board, if every game on any can finish.
    Missed(Option<f64>),
}

pub(super) fn design(
    request: &Request,
    minutes: f64,
    watch: &Watch,
) -> Result<Design, DesignError> {
    match attempt(request, minutes, watch)? {
        Attempt::Met(design) => Ok(*design),
        Attempt::Missed(Some(nearest)) => Err(miss(request, minutes, nearest, watch)?),
        Attempt::Missed(None) => {
            let spec = spec(request, mixes(request, true)?[0], minutes)?;
            Err(DesignError::unreached(&spec, &Appraiser::new(&spec, watch)))
        }
    }
}

fn attempt(request: &Request, minutes: f64, watch: &Watch) -> Result<Attempt, Error> {
    let wanted = minutes * 60. / request.pace;
    // How many times longer than a board with this mix the game is to be.
    let stretch = |counts| -> Result<Option<f64>, Error> {
        let spec = spec(request, counts, minutes)?;
        let natural = search::natural_mean(&spec, &mut Appraiser::new(&spec, watch))?;
        Ok(natural.map(|turns| wanted / turns))
    };
    let Some(mut needed) = stretch(mixes(request, true)?[0])? else {
        return Ok(Attempt::Missed(None));
    };
    let is_longer = needed > 1.;
    let mixes = mixes(request, is_longer)?;
    let mut first = 0;
    let is_easy =
        |needed: f64| if is_longer { needed <= EASY_STRETCH } else { needed * EASY_SHRINK >= 1. };
    while !is_easy(needed) && first + 1 < mixes.len() {
        first += 1;
        needed = stretch(mixes[first])?.unwrap_or(needed);
    }
    let mut nearest = minutes / needed;
    let is_out_of_reach = if is_longer { needed > MOST_STRETCH } else { needed * MOST_SHRINK < 1. };
    if is_out_of_reach {
        return Ok(Attempt::Missed(Some(nearest)));
    }
    for &counts in &mixes[first..] {
        let spec = spec(request, counts, minutes)?;
        let mut appraiser = Appraiser::new(&spec, watch);
        let Some(found) = search::approach(&spec, wanted, &mut appraiser)? else { continue };
        let reached = appraiser.mean(&found.jumps)? / wanted * minutes;
        if (reached - minutes).abs() <= ALLOWED * minutes {
            return Ok(Attempt::Met(Box::new(Design::new(&spec, &found.jumps, &appraiser)?)));
        }
        if (reached - minutes).abs() < (nearest - minutes).abs() {
            nearest = reached;
        }
    }
    Ok(Attempt::Missed(Some(nearest)))
}

/// The numbers of jumps to try, from the mildest change to the strongest. There is at least one.
fn mixes(request: &Request, is_longer: bool) -> Result<Vec<Counts>, Error> {
    if request.jumps.is_some() {
        return Ok(vec![Counts::of(request)?]);
    }
    let last = request.game.last() as usize;
    let given = request.game.board().jumps().count();
    let most = (last / SQUARES_PER_MAIN_JUMP).saturating_sub(given / 2).max(1);
    let (even, fewest) = match given {
        0 => ((last / SQUARES_PER_JUMP).div_ceil(2).max(1), (last / SQUARES_PER_OTHER_JUMP).max(2)),
        _ => (1, 0),
    };
    let mix = |step: usize| {
        let main = even + ((most - even) * step).div_ceil(MIXES);
        let other = even - even.saturating_sub(fewest) * step / MIXES;
        let (ladders, snakes) = if is_longer { (other, main) } else { (main, other) };
        let ladders = request.ladders.unwrap_or(ladders);
        fitted(request, Counts { ladders, snakes: request.snakes.unwrap_or(snakes), either: 0 })
    };
    let mut mixes = (0..=MIXES).map(mix).collect::<Result<Vec<_>, _>>()?;
    mixes.dedup();
    Ok(mixes)
}

/// Says what would work instead. Each value that it offers has been tried, with the same seed.
fn miss(
    request: &Request,
    minutes: f64,
    nearest: f64,
    watch: &Watch,
) -> Result<DesignError, Error> {
    let is_too_long = minutes > nearest;
    let mut cures: Vec<Message> = Vec::new();
    if let Some(squares) = other_size(request, minutes, is_too_long, watch)? {
        cures.push(message![Hint::set_to("squares", squares), " for a game that does"]);
    }
    if let Some(other) = other_minutes(request, minutes, nearest, watch)? {
        cures.push(message![Hint::set_to("minutes", other), " on this size"]);
    }
    if cures.is_empty() {
        cures.push(message![if is_too_long { "fewer " } else { "more " }, Hint::set("minutes")]);
    }
    let fault = format!(
        "no sensible board of {} lasts as {} as {minutes} {} for {}",
        counted(request.game.last(), "square"),
        if is_too_long { "long" } else { "little" },
        if minutes == 1. { "minute" } else { "minutes" },
        counted(request.players() as u64, "player"),
    );
    Ok(DesignError::with_cures(fault, cures, Some(nearest)))
}

fn works(request: &Request, game: &Game, minutes: f64, watch: &Watch) -> Result<bool, Error> {
    let outcome = attempt(&request.varied(game, Target::Minutes(minutes)), minutes, watch);
    watch.check()?;
    Ok(matches!(outcome, Ok(Attempt::Met(_))))
}

/// The nearest usual size that lasts this long, if the board is empty.
fn other_size(
    request: &Request,
    minutes: f64,
    is_larger: bool,
    watch: &Watch,
) -> Result<Option<u64>, Error> {
    let given = request.game.board();
    if given.jumps().next().is_some() {
        return Ok(None);
    }
    let mut sizes = OFFERED.to_vec();
    sizes.retain(|&size| if is_larger { size > given.last() } else { size < given.last() });
    sizes.sort_by_key(|size| size.abs_diff(given.last()));
    for size in sizes {
        if let Ok(game) = sizes::resized(request, size)
            && works(request, &game, minutes, watch)?
        {
            return Ok(Some(size));
        }
    }
    Ok(None)
}

/// Whole minutes that this size can last, between those that are asked for and `nearest`.
fn other_minutes(
    request: &Request,
    minutes: f64,
    nearest: f64,
    watch: &Watch,
) -> Result<Option<f64>, Error> {
    const STEP: f64 = 1.25;
    const TRIES: usize = 16;
    let is_fewer = minutes > nearest;
    let next = |&other: &f64| {
        let stepped = match is_fewer {
            true => (other / STEP).min(nearest * MOST_STRETCH).floor(),
            false => (other * STEP).max(nearest / MOST_SHRINK).ceil(),
        };
        (1.0..=MOST_MINUTES).contains(&stepped).then_some(stepped)
    };
    for other in std::iter::successors(next(&minutes), next).take(TRIES) {
        if works(request, request.game, other, watch)? {
            return Ok(Some(other));
        }
    }
    Ok(None)
}

//! A designed board, or why there is none.

use std::fmt;

use dashu_int::IBig;
use dashu_ratio::RBig;

use super::Target;
use super::appraiser::Appraiser;
use super::layout::space::{JumpKind, Placement};
use super::spec::Spec;
use crate::message::message;
use crate::odds::{Figure, Missing};
use crate::printable::counted;
use crate::{Error, Finish, Game, Hint, Message};

/// A board that meets a request. With several players its figures count rounds until the first
/// finishes; with one, turns.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Design {
    /// The given game with the new jumps.
    pub game: Game,
    /// The new jumps as `(from, to)`, ascending by `from`.
    pub added: Vec<(u64, u64)>,
    /// The mean length of a game.
    pub mean: f64,
    /// The length within which half of all games finish.
    pub median: Figure<u64>,
    /// The length within which nine games in ten finish.
    pub percentile_90: Figure<u64>,
    /// The mean length in minutes.
    pub mean_minutes: Figure,
    /// The minutes within which nine games in ten finish.
    pub minutes_90: Figure,
    /// How many boards the search priced or solved, repeats included.
    pub candidates: u64,
    /// If a board for [`Target::Minutes`] is not kind: why, and what would make it so.
    pub note: Option<Message>,
    exact_mean: Option<RBig>,
    players: usize,
    /// If the target was in minutes, the seconds that a turn takes.
    pace: Option<f64>,
    decimals: usize,
}

/// Why no board was designed.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum DesignError {
    /// The request is faulty or past a limit, or the watch stopped the work.
    Refused(Error),
    /// The request is sound, but the search found no board that meets it.
    Unreached(Unreached),
}

/// How near a search came.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Unreached {
    /// The nearest mean, or `None` if no board was found on which every game can finish and whose
    /// mean the odds can give. For a target in minutes it is in minutes.
    pub nearest: Option<f64>,
    message: Message,
}

impl Design {
    pub(super) fn new(
        spec: &Spec,
        jumps: &[Placement],
        appraiser: &Appraiser,
    ) -> Result<Self, Error> {
        let game = spec.labelled_game_with(jumps)?;
        let mut added: Vec<_> = jumps.iter().map(|it| (it.from as u64, it.to as u64)).collect();
        added.sort_unstable();
        let mean = appraiser.analysis(&game).mean_rounds()?;
        let table = appraiser.analysis(&game).odds()?.table;
        let percentile = |percent| table.percentiles.get(percent).unwrap_or(Err(Missing::Limit));
        Ok(Self {
            added,
            note: None,
            mean,
            median: percentile(50),
            percentile_90: percentile(90),
            mean_minutes: table.mean_minutes,
            minutes_90: table.minutes_90,
            pace: spec.pace,
            candidates: appraiser.candidates,
            exact_mean: appraiser.exact_mean(&game)?,
            players: spec.players,
            decimals: decimals(spec),
            game,
        })
    }

    /// The figures as a sentence for a user.
    pub fn summary(&self) -> String {
        if let (Some(pace), Ok(mean), Ok(most)) = (self.pace, self.mean_minutes, self.minutes_90) {
            return format!(
                "about {} for {}, at {pace} seconds a turn; nine games in ten end within {}",
                counted(mean.round().max(1.) as u64, "minute"),
                counted(self.players as u64, "player"),
                counted(most.ceil() as u64, "minute"),
            );
        }
        let mean = match &self.exact_mean {
            Some(exact) => in_decimals(exact, self.decimals),
            None => number(self.mean, self.decimals),
        };
        let mut sentence = format!("mean {mean} {}", unit(self.players));
        if self.exact_mean.is_some() {
            sentence += " (checked in exact fractions)";
        }
        for (name, figure) in [("median", self.median), ("90th percentile", self.percentile_90)] {
            sentence += &match figure {
                Ok(length) => format!(", {name} {length}"),
                Err(_) => format!(", {name} past the limit of the odds"),
            };
        }
        sentence
    }
}

/// Enough decimals to show that a mean is within the tolerance, or is not.
fn decimals(spec: &Spec) -> usize {
    const FEWEST: usize = 4;
    const SPARE: usize = 2;
    let places = std::iter::successors(Some(spec.tolerance), |scaled| Some(scaled * 10.));
    (places.take_while(|&scaled| scaled < 0.999).count() + SPARE).max(FEWEST)
}

fn number(value: f64, decimals: usize) -> String {
    if value < 1e12 { format!("{value:.decimals$}") } else { format!("{value:.decimals$e}") }
}

/// As a user would type it.
fn shortest(value: f64) -> String {
    if (1e-4..1e12).contains(&value) { value.to_string() } else { format!("{value:e}") }
}

fn in_decimals(fraction: &RBig, decimals: usize) -> String {
    let scale = IBig::from(10).pow(decimals);
    let scaled = (fraction * RBig::from(scale.clone())).round();
    format!("{}.{:0>decimals$}", &scaled / &scale, (&scaled % &scale).to_string())
}

fn unit(players: usize) -> String {
    match players {
        1 => "turns".into(),
        _ => format!("rounds until the first of {players} players finishes"),
    }
}

impl DesignError {
    pub(super) fn unreached(spec: &Spec, appraiser: &Appraiser) -> Self {
        let nearest = appraiser.nearest.as_ref().map(|appraisal| appraisal.mean);
        let (fault, mut cures) = match (spec.target, nearest) {
            (Target::Mean(wanted), Some(nearest)) => {
                let fault = format!(
                    "no board was found with a mean within {} of {} {}; the nearest has {}",
                    shortest(spec.tolerance),
                    shortest(wanted),
                    unit(spec.players),
                    number(nearest, decimals(spec))
                );
                (fault, cures_for_a_miss(spec, wanted, nearest))
            }
            _ if appraiser.overrun > 0 => {
                let fault = "games here are too long for the odds of several players";
                (fault.to_owned(), vec![Hint::set_to("players", 1).into()])
            }
            _ => {
                let fault = "no board was found on which every game can finish";
                (fault.to_owned(), cures_for_a_trap(spec))
            }
        };
        if spec.aim().is_some_and(|wanted| wanted < 1.) {
            cures = vec![message!["a ", Hint::set("mean"), " above 1, since a game takes a turn"]];
        } else if !spec.loose {
            cures.push(Hint::set("loose").into());
        }
        Self::with_cures(fault, cures, nearest)
    }

    pub(super) fn with_cures(fault: String, cures: Vec<Message>, nearest: Option<f64>) -> Self {
        let mut message = message![fault, ". Try "];
        for (index, cure) in cures.into_iter().enumerate() {
            message = message![message, if index == 0 { "" } else { ", or " }, cure];
        }
        Self::Unreached(Unreached { nearest, message })
    }

    /// The error's text, with its advice as data.
    pub fn message(&self) -> &Message {
        match self {
            Self::Refused(error) => error.message(),
            Self::Unreached(unreached) => &unreached.message,
        }
    }
}

/// The setting that adds jumps of this kind, and can be given with those of the spec.
fn count_hint(spec: &Spec, kind: &'static str) -> Hint {
    Hint::set(if spec.kinds.contains(&JumpKind::Either) { "jumps" } else { kind })
}

fn cures_for_a_miss(spec: &Spec, wanted: f64, nearest: f64) -> Vec<Message> {
    /// A miss by less than this share of the target is for want of choice, and not of reach.
    const NARROW: f64 = 0.01;
    let (way, kind) = if nearest > wanted { ("higher", "ladders") } else { ("lower", "snakes") };
    let miss = (nearest - wanted).abs();
    let first = if miss < NARROW * wanted {
        // One digit, and never below the miss.
        let enough = format!("{:.0e}", miss * 1.5).parse().unwrap_or(miss);
        Hint::set_to("tolerance", shortest(enough)).into()
    } else {
        message![format!("a {way} "), Hint::set("mean")]
    };
    vec![first, message!["more ", count_hint(spec, kind)]]
}

fn cures_for_a_trap(spec: &Spec) -> Vec<Message> {
    let mut cures = vec![message!["another number of ", count_hint(spec, "snakes")]];
    if spec.game.rules().finish() != Finish::Any {
        cures.push(Hint::set_to("finish", Finish::Any.name()).into());
    }
    cures
}

impl From<Error> for DesignError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl fmt::Display for DesignError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for DesignError {}

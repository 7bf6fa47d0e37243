//! The odds as data. The fields' names are the JSON keys.

use serde::{Serialize, Serializer};

use super::{Lengths, Missing, Note};
use crate::Die;

/// A figure, or why there is none. In JSON a missing one is null.
pub type Figure<T = f64> = Result<T, Missing>;

/// The figures that need little more work than the mean.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Brief {
    /// The chance of ever finishing.
    #[serde(serialize_with = "or_null")]
    pub finish_probability: Figure,
    /// The mean number of turns.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
    /// The standard deviation of the number of turns.
    #[serde(serialize_with = "or_null")]
    pub std_dev: Figure,
    /// If they were given, the squares of the tokens. The figures are the first one's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<u64>>,
    /// If the player was given a choice, the best play. Every other figure is that of plain play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_play: Option<BestPlay>,
    /// If it was asked for, the chance of ever meeting one of those squares.
    #[serde(serialize_with = "asked_or_null", skip_serializing_if = "Option::is_none")]
    pub meet_probability: Option<Figure>,
    #[serde(skip)]
    pub(crate) meets: Option<super::Meets>,
    /// Why each missing figure is missing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
}

/// All the odds of a game.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// The rolls of a shortest game.
    #[serde(serialize_with = "or_null")]
    pub fewest_rolls: Figure<u64>,
    /// The chance of ever finishing.
    #[serde(serialize_with = "or_null")]
    pub finish_probability: Figure,
    /// The mean number of turns.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
    /// The standard deviation of the number of turns.
    #[serde(serialize_with = "or_null")]
    pub std_dev: Figure,
    /// The fewest turns within which half of all games finish.
    #[serde(serialize_with = "or_null")]
    pub median: Figure<u64>,
    /// The likeliest number of turns; of several, the lowest.
    #[serde(serialize_with = "or_null")]
    pub mode: Figure<u64>,
    /// The mean number of rolls.
    #[serde(serialize_with = "or_null")]
    pub mean_rolls: Figure,
    /// Each player's chance to finish first, in the order in which they roll.
    #[serde(serialize_with = "or_null")]
    pub win_by_seat: Figure<Vec<f64>>,
    /// Of one player's turns.
    pub percentiles: Percentiles,
    /// How long the game lasts for all its players together.
    pub table: Table,
    /// If they were given, the squares of the tokens. One player's figures are the first one's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Vec<u64>>,
    /// What each jump does, ascending by its start.
    pub jumps: Vec<JumpOdds>,
    /// The squares that a token can reach and then comes back to for ever, ascending.
    pub trap: Vec<u64>,
    /// Why each missing figure is missing.
    pub notes: Vec<Note>,
    /// If it was asked for, the chance of finishing within that many turns.
    #[serde(serialize_with = "asked_or_null", skip_serializing_if = "Option::is_none")]
    pub within: Option<Figure>,
    /// If it was asked for, the mean as a fraction in lowest terms, or as a whole number.
    #[serde(serialize_with = "asked_or_null", skip_serializing_if = "Option::is_none")]
    pub exact_mean: Option<Figure<String>>,
    /// If the player was given a choice, the best play. Every other figure is that of plain play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_play: Option<BestPlay>,
    /// If it was asked for, the chance of ever meeting one of those squares.
    #[serde(serialize_with = "asked_or_null", skip_serializing_if = "Option::is_none")]
    pub meet_probability: Option<Figure>,
    #[serde(skip)]
    pub(crate) meets: Option<super::Meets>,
    #[serde(skip)]
    pub(crate) players: usize,
    #[serde(skip)]
    pub(crate) pace: f64,
    #[serde(skip)]
    pub(crate) within_turns: Option<u64>,
    #[serde(skip)]
    pub(crate) lengths: Lengths,
    /// How often a game rests on each square, on average.
    #[serde(skip)]
    pub(crate) visits: Vec<f64>,
}

/// The choices with which one player can expect the fewest turns.
///
/// A tie goes to the game's own die, then to the die that was offered first, and to taking a ladder.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct BestPlay {
    /// The mean number of turns, which is infinite if no play is sure to finish.
    #[serde(serialize_with = "or_null")]
    pub mean: Figure,
    /// The die to roll on each square from 0. There is none before the start, on the last square,
    /// or where no play is sure to finish.
    #[serde(serialize_with = "die_names")]
    pub dice: Vec<Option<Die>>,
    /// The feet of the ladders that are better left, ascending.
    pub declined: Vec<u64>,
    /// The game's own die, and then the others.
    #[serde(skip)]
    pub(crate) offered: Vec<Die>,
    #[serde(skip)]
    pub(crate) has_optional_ladders: bool,
    /// False for a square from which a jump always carries the token on.
    #[serde(skip)]
    pub(crate) is_rested_on: Vec<bool>,
}

fn die_names<S: Serializer>(dice: &[Option<Die>], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(dice.iter().map(|die| die.as_ref().map(Die::to_string)))
}

/// How long a game of several players lasts. A *round* is one turn each.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// The mean number of rounds until the first player finishes, that round included.
    #[serde(serialize_with = "or_null")]
    pub mean_rounds: Figure,
    /// The mean number of all players' turns until then.
    #[serde(serialize_with = "or_null")]
    pub mean_turns: Figure,
    /// Of the rounds until then.
    pub percentiles: Percentiles,
    /// The mean number of rounds until the last player has finished.
    #[serde(serialize_with = "or_null")]
    pub mean_rounds_until_all: Figure,
    /// `mean_turns` in minutes, at the [pace](super::Analysis::with_pace) of one turn.
    #[serde(serialize_with = "or_null")]
    pub mean_minutes: Figure,
    /// The minutes within which nine games in ten have a winner.
    #[serde(serialize_with = "or_null")]
    pub minutes_90: Figure,
}

/// The fewest turns, or rounds, within which 10, 25, 50, 75, 90 and 99 per cent of games finish.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Percentiles([Figure<u64>; PERCENTS.len()]);

const PERCENTS: [u8; 6] = [10, 25, 50, 75, 90, 99];

impl Percentiles {
    pub(crate) fn from_fn(percentile: impl Fn(u8) -> Figure<u64>) -> Self {
        Self(PERCENTS.map(percentile))
    }

    /// The figure for this percentage, if it is one of those that are given.
    pub fn get(&self, percent: u8) -> Option<Figure<u64>> {
        self.iter().find(|&(given, _)| given == percent).map(|(_, figure)| figure)
    }

    /// Each percentage with its figure, ascending.
    pub fn iter(&self) -> impl Iterator<Item = (u8, Figure<u64>)> + use<> {
        PERCENTS.into_iter().zip(self.0)
    }
}

/// As a map whose keys are the percentages as text.
impl Serialize for Percentiles {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.iter().map(|(percent, figure)| (percent.to_string(), figure.ok())))
    }
}

/// What one ladder or snake does to a game.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct JumpOdds {
    /// The square on which it starts.
    pub from: u64,
    /// The square on which it ends.
    pub to: u64,
    /// How often a game takes it, on average.
    #[serde(serialize_with = "or_null")]
    pub uses: Figure,
    /// The mean number of turns on the board without it.
    #[serde(serialize_with = "or_null")]
    pub mean_without: Figure,
}

/// What one square is to a game.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct SquareOdds {
    /// Its number.
    pub square: u64,
    /// How often a game rests there, on average.
    pub visits: Figure,
    /// The mean number of turns that a token there still needs.
    pub mean_remaining: Figure,
}

pub(super) fn unless_infinite(is_infinite: bool, value: f64) -> Figure {
    if is_infinite {
        Err(Missing::Infinite)
    } else if value.is_finite() {
        Ok(value)
    } else {
        Err(Missing::Range)
    }
}

fn or_null<T: Serialize, S: Serializer>(figure: &Figure<T>, to: S) -> Result<S::Ok, S::Error> {
    figure.as_ref().ok().serialize(to)
}

fn asked_or_null<T: Serialize, S: Serializer>(
    figure: &Option<Figure<T>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    figure.iter().flatten().next().serialize(to)
}

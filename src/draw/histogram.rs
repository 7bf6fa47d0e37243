//! Game lengths in bars of equal width, up to where all but a sliver of games are over.

use crate::odds::{Lengths, fewest_turns};

/// The shares of the games that finish at which the bars begin and end.
const FIRST_SHARE: f64 = 1e-4;
const LAST_SHARE: f64 = 0.99;
/// From this many turns on, labels are rounded.
const MANY_TURNS: f64 = 1e6;

pub(crate) struct Histogram {
    pub first: u64,
    pub turns_per_bar: u64,
    pub bars: Vec<f64>,
    /// The chance of finishing later than the last bar.
    pub later: f64,
}

impl Histogram {
    pub(crate) fn of(lengths: &Lengths, most_bars: u64) -> Option<Self> {
        let within = |turns: f64| lengths.at(turns).within;
        let total =
            Some(within(lengths.end())).filter(|&total| total > 0. && lengths.is_whole())?;
        // Half the range leaves room for the last bar to run over.
        let reaching = |share| fewest_turns(u64::MAX / 2, |turns| within(turns) >= total * share);
        let first = reaching(FIRST_SHARE)?;
        let span = reaching(LAST_SHARE)? + 1 - first;
        let turns_per_bar = span.div_ceil(most_bars);
        let count = span.div_ceil(turns_per_bar);
        let before = |bar: u64| {
            (first + bar * turns_per_bar).checked_sub(1).map_or(0., |turns| within(turns as f64))
        };
        let bars = (0..count).map(|bar| before(bar + 1) - before(bar)).collect();
        Some(Self { first, turns_per_bar, bars, later: total - before(count) })
    }

    pub(crate) fn start_of(&self, bar: usize) -> u64 {
        self.first + bar as u64 * self.turns_per_bar
    }

    pub(crate) fn label(&self, bar: usize) -> String {
        let first = short(self.start_of(bar) as f64);
        match self.turns_per_bar {
            1 => first,
            _ => format!("{first}-{}", short((self.start_of(bar + 1) - 1) as f64)),
        }
    }

    pub(crate) fn tallest(&self) -> f64 {
        self.bars.iter().copied().fold(0., f64::max)
    }
}

/// A whole number of turns, in few enough characters for a label.
pub(crate) fn short(turns: f64) -> String {
    if turns < MANY_TURNS {
        return turns.to_string();
    }
    let rounded: f64 = format!("{turns:.2e}").parse().unwrap_or(turns);
    format!("{rounded:e}")
}

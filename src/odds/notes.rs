//! Why each missing figure is missing.

use super::{Missing, Odds, limits};
use crate::note::Note;
use crate::printable::counted;

pub fn distribution_limit() -> String {
    format!(
        "the distribution is past its limit of {} turns or {:e} operations (about turns x squares x faces)",
        limits::TURNS,
        limits::DISTRIBUTION_WORK
    )
}

impl Odds {
    pub fn notes(&self) -> Vec<Note> {
        let figures = [
            ("fewest_rolls", self.fewest_rolls.err()),
            ("finish_probability", self.finish_probability.err()),
            ("mean", self.mean.err()),
            ("std_dev", self.std_dev.err()),
            ("median", self.median.err()),
            ("mode", self.mode.err()),
            ("mean_rolls", self.mean_rolls.err()),
            ("win_by_seat", self.win_by_seat.as_ref().err().copied()),
            ("within", self.within.and_then(|within| within.1.err())),
            ("exact_mean", self.exact_mean.clone().and_then(Result::err)),
        ];
        let mut notes: Vec<Note> =
            figures.into_iter().filter_map(|(key, missing)| Some(note(key, missing?))).collect();
        for missing in [Missing::Infinite, Missing::Range, Missing::Limit] {
            let uses = self.jumps.iter().filter(|jump| jump.uses == Err(missing)).count();
            let without =
                self.jumps.iter().filter(|jump| jump.mean_without == Err(missing)).count();
            for (key, count) in
                [("uses", uses), ("mean_without", without)].into_iter().filter(|each| each.1 > 0)
            {
                let Note { code, message, .. } = note(key, missing);
                notes.push(Note {
                    key,
                    code,
                    message: format!("for {}: {message}", counted(count as u64, "jump")),
                });
            }
        }
        notes
    }
}

fn note(key: &'static str, missing: Missing) -> Note {
    let (code, message) = match (missing, key) {
        (Missing::Infinite, "fewest_rolls" | "mode") => {
            ("infinite", "no game can be finished".into())
        }
        (Missing::Infinite, "median") => {
            ("infinite", "no number of turns sees half of all games finished".into())
        }
        (Missing::Infinite, "uses") => {
            ("infinite", "a trapped token takes the jump for ever".into())
        }
        (Missing::Infinite, "mean_without") => {
            ("infinite", "without the jump a game can go on for ever".into())
        }
        (Missing::Infinite, _) => {
            ("infinite", "a trapped game goes on for ever, so the average is infinite".into())
        }
        (Missing::Range, _) => (
            "range",
            "the figure, or a step towards it, is outside a double's range of 1e-308 to 1e308"
                .into(),
        ),
        (Missing::Limit, "exact_mean") => (
            "limit",
            format!(
                "the fraction is past its limit of {} squares or {:e} operations",
                limits::EXACT_SQUARES,
                limits::EXACT_WORK
            ),
        ),
        (Missing::Limit, "mean_without") => (
            "limit",
            format!(
                "the mean without each jump is past its limit of {} jumps or {:e} operations; --no-jump gives one",
                limits::JUMPS_WEIGHED,
                limits::REWORK
            ),
        ),
        (Missing::Limit, _) => ("limit", distribution_limit()),
    };
    Note { key, code, message }
}

//! Why each missing figure is missing.

use super::{BestPlay, Brief, Figure, JumpOdds, Missing, Note, Odds, Percentiles, limits};
use crate::message::message;
use crate::printable::counted;
use crate::{Hint, Message};

const REASONS: [Missing; 3] = [Missing::Infinite, Missing::Range, Missing::Limit];
const ENDLESS: &str = "a trapped game goes on for ever, so the average is infinite";
const NO_WAY: &str = "no game can be finished";
const OUT_OF_RANGE: &str =
    "the figure, or a step towards it, is outside a double's range of 1e-308 to 1e308";
const TOO_MANY_TURNS: &str =
    "the count is past 1.8e19, or a step towards it is outside a double's range";

pub(crate) fn distribution_limit() -> String {
    format!(
        "the distribution is past its limit of {} turns or {:e} operations \
         (about turns x squares x faces)",
        limits::TURNS,
        limits::DISTRIBUTION_WORK
    )
}

/// A figure's key, and what to say if it is infinite or past a limit.
struct Subject {
    key: &'static str,
    if_infinite: &'static str,
    if_out_of_range: &'static str,
    if_past_limit: fn() -> Message,
}

impl Subject {
    fn new(key: &'static str, if_infinite: &'static str) -> Self {
        Self { key, if_infinite, if_out_of_range: OUT_OF_RANGE, if_past_limit: unsettled }
    }

    /// A whole number of turns or rounds.
    fn count(key: &'static str, if_infinite: &'static str) -> Self {
        Self { if_out_of_range: TOO_MANY_TURNS, ..Self::new(key, if_infinite) }
    }

    fn note(&self, code: Missing) -> Note {
        let message = match code {
            Missing::Infinite => self.if_infinite.into(),
            Missing::Range => self.if_out_of_range.into(),
            Missing::Limit => (self.if_past_limit)(),
        };
        Note { key: self.key, code, message }
    }

    fn about<T>(&self, figure: &Figure<T>) -> Option<Note> {
        figure.as_ref().err().map(|&code| self.note(code))
    }

    /// One note for each reason that a percentile is missing.
    fn about_percentiles(&self, percentiles: &Percentiles) -> impl Iterator<Item = Option<Note>> {
        let is_given = |code| percentiles.iter().any(|(_, figure)| figure == Err(code));
        REASONS.map(|code| is_given(code).then(|| self.note(code))).into_iter()
    }

    /// One note for all the jumps that lack this figure for this reason.
    fn about_jumps(
        &self,
        jumps: &[JumpOdds],
        figure: fn(&JumpOdds) -> Figure,
        code: Missing,
    ) -> Option<Note> {
        let count = jumps.iter().filter(|jump| figure(jump) == Err(code)).count();
        let note = (count > 0).then(|| self.note(code))?;
        let message = message![format!("for {}: ", counted(count as u64, "jump")), note.message];
        Some(Note { message, ..note })
    }
}

pub(super) fn of_brief(brief: &Brief) -> Vec<Note> {
    let notes = [
        Subject::new("finish_probability", ENDLESS).about(&brief.finish_probability),
        Subject::new("mean", ENDLESS).about(&brief.mean),
        Subject::new("std_dev", ENDLESS).about(&brief.std_dev),
    ];
    let asked = of_questions(brief.best_play.as_ref(), brief.meet_probability);
    notes.into_iter().chain(asked).flatten().collect()
}

fn of_questions(best_play: Option<&BestPlay>, meets: Option<Figure>) -> [Option<Note>; 2] {
    let best_mean = Subject::new("best_play.mean", "no play is sure to finish");
    [
        best_play.and_then(|play| best_mean.about(&play.mean)),
        meets.and_then(|chance| Subject::new("meet_probability", ENDLESS).about(&chance)),
    ]
}

pub(super) fn of_odds(odds: &Odds) -> Vec<Note> {
    let never_half = "no number of turns sees half of all games finished";
    let exact_mean = Subject { if_past_limit: exact_limit, ..Subject::new("exact_mean", ENDLESS) };
    let mut notes = vec![
        Subject::new("fewest_rolls", NO_WAY).about(&odds.fewest_rolls),
        Subject::new("finish_probability", ENDLESS).about(&odds.finish_probability),
        Subject::new("mean", ENDLESS).about(&odds.mean),
        Subject::new("std_dev", ENDLESS).about(&odds.std_dev),
        Subject::count("median", never_half).about(&odds.median),
        Subject::new("mode", NO_WAY).about(&odds.mode),
        Subject::new("mean_rolls", ENDLESS).about(&odds.mean_rolls),
        Subject::new("win_by_seat", ENDLESS).about(&odds.win_by_seat),
        odds.within.and_then(|chance| Subject::new("within", ENDLESS).about(&chance)),
        odds.exact_mean.as_ref().and_then(|fraction| exact_mean.about(fraction)),
    ];
    notes.extend(of_questions(odds.best_play.as_ref(), odds.meet_probability));
    let table = &odds.table;
    let never_so_many = "no number of turns sees so many games finished";
    notes.extend(Subject::count("percentiles", never_so_many).about_percentiles(&odds.percentiles));
    notes.extend([
        Subject::new("table.mean_rounds", ENDLESS).about(&table.mean_rounds),
        Subject::new("table.mean_turns", ENDLESS).about(&table.mean_turns),
        Subject::new("table.mean_rounds_until_all", ENDLESS).about(&table.mean_rounds_until_all),
        Subject::new("table.mean_minutes", ENDLESS).about(&table.mean_minutes),
        Subject::count("table.minutes_90", never_so_many).about(&table.minutes_90),
    ]);
    notes.extend(
        Subject::count("table.percentiles", never_so_many).about_percentiles(&table.percentiles),
    );
    let uses = Subject::new("uses", "a trapped token takes the jump for ever");
    let mean_without = Subject {
        if_past_limit: weighing_limit,
        ..Subject::new("mean_without", "without the jump a game can go on for ever")
    };
    for code in REASONS {
        notes.push(uses.about_jumps(&odds.jumps, |jump| jump.uses, code));
        notes.push(mean_without.about_jumps(&odds.jumps, |jump| jump.mean_without, code));
    }
    notes.into_iter().flatten().collect()
}

fn unsettled() -> Message {
    message![distribution_limit(), ", and its tail was not seen to settle"]
}

fn exact_limit() -> Message {
    let (squares, work) = (limits::EXACT_SQUARES, limits::EXACT_WORK);
    format!("the fraction is past its limit of {squares} squares or {work:e} operations").into()
}

fn weighing_limit() -> Message {
    let limit = format!("{} jumps or {:e} operations", limits::JUMPS_WEIGHED, limits::REWORK);
    message![
        format!("the mean without each jump is past its limit of {limit}; "),
        Hint::set("no_jump"),
        " gives one",
    ]
}

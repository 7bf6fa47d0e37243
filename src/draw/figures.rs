//! The odds as labelled text, which the terminal and the page both lay out.

use super::walkthrough;
use super::words::{self, jump_name};
use crate::explain::Answer;
use crate::message::message;
use crate::odds::{BestPlay, Brief, Figure, JumpOdds, Meets, Missing, Note, Odds, Percentiles};
use crate::printable::{counted, joined};
use crate::{Game, Message};

pub(crate) fn number(value: f64) -> String {
    match value.abs() {
        0. => "0".into(),
        ..0.001 | 1e9.. => format!("{value:.4e}"),
        ..1000. => format!("{value:.4}"),
        _ => format!("{value:.2}"),
    }
}

/// It never rounds to 0% or 100%, which would say that something cannot happen.
pub(crate) fn percent(chance: f64) -> String {
    match chance * 100. {
        0. => "0%".into(),
        100. => "100%".into(),
        share @ ..0.01 => format!("{share:.2e}%"),
        99.995.. => ">99.99%".into(),
        share => format!("{share:.2}%"),
    }
}

pub(crate) fn shown<T>(figure: Figure<T>, text: impl Fn(T) -> String) -> String {
    match figure {
        Ok(value) => text(value),
        Err(Missing::Infinite) => "infinite".into(),
        Err(Missing::Range) => "out of range".into(),
        Err(Missing::Limit) => "left out".into(),
    }
}

/// A number of turns, which is shortened if few of its digits would mean anything.
pub(crate) fn turns(count: u64) -> String {
    if count < 1_000_000_000 { count.to_string() } else { number(count as f64) }
}

fn count(figure: Figure<u64>) -> String {
    match figure {
        Err(Missing::Infinite) => "none".into(),
        _ => shown(figure, turns),
    }
}

pub(crate) struct Row {
    pub label: String,
    pub value: String,
}

fn row(label: impl Into<String>, value: String) -> Row {
    Row { label: label.into(), value }
}

fn moments(
    [finish_probability, mean, std_dev]: [Figure; 3],
    best_play: Option<&BestPlay>,
    meeting: Option<(&Meets, Figure)>,
) -> Vec<Row> {
    let mut rows = vec![
        row("Chance of finishing", shown(finish_probability, percent)),
        row("Mean turns", shown(mean, number)),
    ];
    rows.extend(best_play.map(|play| row("Mean turns with best play", shown(play.mean, number))));
    rows.push(row("Standard deviation", shown(std_dev, number)));
    rows.extend(meeting.map(|(meets, chance)| row(meeting_label(meets), shown(chance, percent))));
    rows
}

fn meeting_label(meets: &Meets) -> String {
    const MOST_NAMED: usize = 4;
    match meets {
        Meets::Ladders => "Meets a ladder".into(),
        Meets::Snakes => "Meets a snake".into(),
        Meets::Squares(squares) if (1..=MOST_NAMED).contains(&squares.len()) => {
            format!("Meets {}", crate::printable::listed(squares, "or"))
        }
        Meets::Squares(squares) => format!("Meets one of {} squares", squares.len()),
    }
}

pub(crate) fn brief_summary(brief: &Brief) -> Vec<Row> {
    let figures = [brief.finish_probability, brief.mean, brief.std_dev];
    moments(figures, brief.best_play.as_ref(), brief.meets.as_ref().zip(brief.meet_probability))
}

/// The main figures. Every game has the same labels under one request.
pub(crate) fn summary(odds: &Odds) -> Vec<Row> {
    let mut rows = of_each_player(odds);
    if odds.players > 1 {
        let table = &odds.table;
        rows.push(row("Mean rounds to a win", shown(table.mean_rounds, number)));
        rows.push(row("Mean turns of everyone", shown(table.mean_turns, number)));
        rows.push(row("Mean rounds until all finish", shown(table.mean_rounds_until_all, number)));
    }
    rows
}

fn of_each_player(odds: &Odds) -> Vec<Row> {
    let mut rows = vec![row("Fewest rolls", count(odds.fewest_rolls))];
    let figures = [odds.finish_probability, odds.mean, odds.std_dev];
    rows.extend(moments(
        figures,
        odds.best_play.as_ref(),
        odds.meets.as_ref().zip(odds.meet_probability),
    ));
    rows.push(row("Median turns", count(odds.median)));
    rows.push(row("Likeliest turns (mode)", count(odds.mode)));
    rows.push(row("Mean rolls", shown(odds.mean_rolls, number)));
    if let (Some(turns), Some(chance)) = (odds.within_turns, odds.within) {
        rows.push(row(format!("Within {}", counted(turns, "turn")), shown(chance, percent)));
    }
    for seat in 0..odds.players {
        let chance = match &odds.win_by_seat {
            Ok(wins) => wins.get(seat).copied().ok_or(Missing::Limit),
            Err(missing) => Err(*missing),
        };
        let label = match odds.at.as_ref().and_then(|squares| squares.get(seat)) {
            Some(square) => format!("Player {}, on {square}, wins", seat + 1),
            None => format!("Player {} of {} wins", seat + 1, odds.players),
        };
        rows.push(row(label, shown(chance, percent)));
    }
    rows
}

/// The summary and one percentile, for boards that are set side by side.
pub(crate) fn comparison(odds: &Odds) -> Vec<Row> {
    const PERCENT: u8 = 90;
    let mut rows = summary(odds);
    let mut add = |unit: &str, percentiles: &Percentiles| {
        let label = format!("{unit} for {PERCENT}% of games");
        rows.extend(percentiles.get(PERCENT).map(|figure| row(label, count(figure))));
    };
    add("Turns", &odds.percentiles);
    if odds.players > 1 {
        add("Rounds", &odds.table.percentiles);
    }
    rows
}

/// The percentiles as a table, with its headings first.
pub(crate) fn percentile_table(odds: &Odds) -> Vec<Vec<String>> {
    let rounds = format!("Rounds, {} players", odds.players);
    let mut rows = vec![vec!["Games over".into(), "Turns, 1 player".into(), rounds]];
    for ((percent, turns), (_, rounds)) in
        odds.percentiles.iter().zip(odds.table.percentiles.iter())
    {
        rows.push(vec![format!("{percent}%"), count(turns), count(rounds)]);
    }
    if odds.players == 1 {
        rows.iter_mut().for_each(|row| row.truncate(2));
    }
    rows
}

pub(crate) const JUMP_COLUMNS: [&str; 4] = ["Jump", "Uses a game", "Mean without", "Change"];

pub(crate) fn jump_row(jump: &JumpOdds, mean: Figure) -> [String; 4] {
    let &JumpOdds { from, to, uses, mean_without } = jump;
    let change = mean_without.ok().zip(mean.ok()).map(|(without, with)| match without - with {
        change @ -1e9..1e9 => format!("{change:+.2}"),
        change => format!("{change:+.2e}"),
    });
    [
        format!("{} {from} -> {to}", jump_name(from, to)),
        shown(uses, number),
        shown(mean_without, number),
        change.unwrap_or_default(),
    ]
}

/// The `most` jumps that change the mean most, or are used most, in the board's order.
pub(crate) fn notable_jumps(odds: &Odds, most: usize) -> Vec<&JumpOdds> {
    let weight = |jump: &JumpOdds| match (jump.mean_without, odds.mean) {
        (Ok(without), Ok(with)) => (without - with).abs(),
        (Err(Missing::Infinite), Ok(_)) | (Ok(_), Err(Missing::Infinite)) => f64::INFINITY,
        _ => jump.uses.unwrap_or(f64::MAX),
    };
    let mut jumps: Vec<&JumpOdds> = odds.jumps.iter().collect();
    jumps.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    jumps.truncate(most);
    jumps.sort_by_key(|jump| jump.from);
    jumps
}

/// Where the tokens stand, if that was given.
pub(crate) fn tokens(game: &Game, at: Option<&[u64]>) -> Option<String> {
    const MOST_NAMED: usize = 12;
    let squares = at?;
    let mut text = match squares {
        [only] => format!("The token is on {only}, and the figures count from there."),
        _ => format!(
            "The tokens are on {}, and the figures count from there. \
             The first rolls next, and those for one player are its own.",
            words::some_of(squares.iter(), MOST_NAMED, ", ")
        ),
    };
    if let Some(caveat) = squares.iter().find_map(|&square| words::jump_not_taken(game, square)) {
        text += &format!(" Note that {caveat}.");
    }
    Some(text)
}

/// What to know before reading the figures.
pub(crate) fn remarks(game: &Game, odds: &Odds) -> Vec<String> {
    let danger = dead_end(game, odds).or_else(|| trap(game, odds));
    let scope = if odds.best_play.is_some() { "In plain play: " } else { "" };
    let danger = danger.map(|danger| format!("{scope}{danger}"));
    tokens(game, odds.at.as_deref()).into_iter().chain(danger).collect()
}

/// Where no game can end, most of the trap's squares are harmless, so the cause is named instead.
fn dead_end(game: &Game, odds: &Odds) -> Option<String> {
    if odds.at.is_some() || odds.finish_probability != Ok(0.) {
        return None;
    }
    let obstacle = walkthrough::obstacle(game, &Answer::of(game).blockage?);
    Some(format!("No game ever finishes, so the mean length is infinite. {obstacle}"))
}

/// Names the squares of a trap, if there are any.
pub(crate) fn trapping(game: &Game, trap: &[u64]) -> Option<String> {
    let squares = match trap {
        [] => return None,
        [0] => "off the board".into(),
        [square] => format!("on square {square}"),
        _ => format!("on squares {}", words::ranges(trap)),
    };
    Some(format!("This board can trap a player {squares}, with no way on to {}.", game.last()))
}

fn trap(game: &Game, odds: &Odds) -> Option<String> {
    let trapping = trapping(game, &odds.trap)?;
    let has_rivals = odds.at.as_ref().is_some_and(|squares| squares.len() > 1);
    // With a trap in reach, no chance of finishing is quite 1.
    let short_of_all = |chance: f64| percent(chance.min(1. - f64::EPSILON));
    let share = match odds.finish_probability {
        Ok(0.) if has_rivals => "The first token never finishes".into(),
        _ if has_rivals => "The first token may never finish".into(),
        Ok(0.) => "No game ever finishes".into(),
        Ok(chance) if odds.players == 1 => {
            format!("Only {} of games ever finish", short_of_all(chance))
        }
        Ok(chance) => format!(
            "One token finishes {} of the time, and with {} players {} of games have a winner. \
             The rest never end",
            short_of_all(chance),
            odds.players,
            // A game has none only if every token is trapped.
            short_of_all(-f64::exp_m1((-chance).ln_1p() * odds.players as f64))
        ),
        Err(_) => "Some games never finish".into(),
    };
    Some(format!("{trapping} {share}, so the mean length is infinite."))
}

/// What the notes say of figures that are left out or out of range, each cause once.
/// `name` words a figure's key.
pub(crate) fn caveats(notes: &[Note], name: fn(&str) -> String) -> Vec<Message> {
    let notes: Vec<&Note> = notes.iter().filter(|note| note.code != Missing::Infinite).collect();
    let caveat = |same: &[&Note]| {
        message![
            joined(same.iter().map(|note| name(note.key)), ", "),
            ": ",
            same[0].message.clone()
        ]
    };
    notes.chunk_by(|a, b| a.message == b.message).map(caveat).collect()
}

/// How long the table plays, in whole minutes.
pub(crate) fn minutes(odds: &Odds) -> Option<String> {
    let whole = |minutes: f64| match minutes {
        ..1e9 => counted(minutes as u64, "minute"),
        _ => format!("{} minutes", number(minutes)),
    };
    let (mean, most) = (odds.table.mean_minutes.ok()?, odds.table.minutes_90.ok()?);
    let mean =
        if mean < 1. { "under a minute".into() } else { format!("about {}", whole(mean.round())) };
    Some(format!(
        "At {} seconds a turn, a game for {} takes {mean}. Nine games in ten end within {}.",
        odds.pace,
        counted(odds.players as u64, "player"),
        whole(most.ceil())
    ))
}

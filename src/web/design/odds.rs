//! A board's picture and odds, as they follow each edit.

use serde::Serialize;

use super::drawing::{Drawn, draw};
use crate::draw::figures::{self, JUMP_COLUMNS};
use crate::draw::page::{self, arrows};
use crate::draw::{walkthrough, words};
use crate::explain::Answer;
use crate::odds::{Missing, Odds};
use crate::web::Reply;
use crate::web::notice::as_field;
use crate::web::selection::{Selection, field, whole_number};
use crate::{Game, Watch};

/// The most jumps that are listed for editing.
const MOST_LISTED: usize = 300;
/// The most digits of a mean that are shown without an exponent.
const LONGEST_FIGURE: usize = 7;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Analysed {
    #[serde(flatten)]
    drawn: Drawn,
    odds: Reply<OddsView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OddsView {
    /// What follows "A game lasts", in large and in small letters.
    duration: [String; 2],
    /// How long nine games in ten take, too.
    timing: Option<String>,
    length: String,
    unit: String,
    rows: Vec<[String; 2]>,
    /// With its headings first.
    percentiles: Vec<Vec<String>>,
    chart: String,
    remarks: Vec<String>,
    jump_columns: [&'static str; 4],
    jump_rows: Vec<JumpRow>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct JumpRow {
    from: String,
    cells: [String; 4],
}

pub(crate) fn analyse(
    text: &[u8],
    source: &Selection,
    players: &str,
    pace: &str,
    wants_heat: bool,
    watch: Watch,
) -> Reply<Analysed> {
    let entry = match source.entry(text) {
        Ok(entry) => entry,
        Err(fault) => {
            let Some(entry) = source.entry_despite_fault(text) else { return Err(fault) };
            return Ok(Analysed { drawn: draw(&entry, None), odds: Err(fault) });
        }
    };
    let game = &entry.game;
    let odds = whole_number("players", players).and_then(|players| {
        let pace = field("pace", pace, "a number of seconds")?;
        Ok(game.analysis().with_players(players).with_pace(pace).with_watch(watch).odds()?)
    });
    Ok(Analysed {
        drawn: draw(&entry, odds.as_ref().ok().filter(|_| wants_heat)),
        odds: odds.map(|odds| odds_view(game, &odds)),
    })
}

fn odds_view(game: &Game, odds: &Odds) -> OddsView {
    let players = odds.players;
    let caveats = figures::caveats(&odds.notes, in_words);
    let caveats = caveats.into_iter().map(|caveat| caveat.worded(as_field));
    let remarks = figures::remarks(game, odds).into_iter().map(|remark| arrows(&remark));
    let jump_rows = figures::notable_jumps(odds, MOST_LISTED).into_iter().map(|jump| JumpRow {
        from: jump.from.to_string(),
        cells: figures::jump_row(jump, odds.mean).map(|cell| arrows(&cell)),
    });
    let mut rows = figures::summary(odds);
    if players == 1 {
        // The last row is the one seat's chance of winning.
        rows.pop();
    }
    OddsView {
        duration: duration(odds),
        timing: figures::minutes(odds),
        length: figures::shown(odds.table.mean_rounds, |mean| words::compact(mean, LONGEST_FIGURE)),
        unit: match players {
            1 => "turns, on average".into(),
            _ => format!("rounds, with {players} players"),
        },
        rows: rows.into_iter().map(|row| [row.label, row.value]).collect(),
        percentiles: figures::percentile_table(odds),
        chart: page::odds::lengths(odds),
        remarks: remarks.chain(caveats).collect(),
        jump_columns: JUMP_COLUMNS,
        jump_rows: jump_rows.collect(),
    }
}

fn duration(odds: &Odds) -> [String; 2] {
    let whole = |minutes: f64| match minutes {
        ..1e7 => format!("{minutes:.0}"),
        _ => words::compact(minutes, LONGEST_FIGURE),
    };
    let (large, small) = match (odds.table.mean_minutes, odds.table.minutes_90) {
        (Ok(..1.5), _) => ("1".into(), "minute or so"),
        (Ok(minutes), _) => (whole(minutes), "minutes"),
        (Err(Missing::Infinite), _) if odds.finish_probability == Ok(0.) => ("for ever".into(), ""),
        (Err(Missing::Infinite), Ok(most)) => {
            (whole(most.ceil().max(2.)), "minutes or less, nine times in ten")
        }
        (Err(Missing::Infinite), _) => ("for ever".into(), "at times"),
        (Err(_), _) => ("too long".into(), "to work out"),
    };
    [large, small.into()]
}

/// For whoever is about to play or print a board on which a game may never end.
pub(crate) fn warning(game: &Game) -> Option<String> {
    if let Some(blockage) = Answer::of(game).blockage {
        let obstacle = arrows(&walkthrough::obstacle(game, &blockage));
        return Some(format!("Nobody can win on this board. {obstacle}"));
    }
    let trap = game.analysis().trap().ok()?;
    Some(format!("{} A game may never end.", figures::trapping(game, &trap)?))
}

/// A figure's JSON key, for a visitor who never sees the JSON.
fn in_words(key: &str) -> String {
    match key {
        "std_dev" => "standard deviation".into(),
        _ => key.replace("table.", "all players' ").replace('_', " "),
    }
}

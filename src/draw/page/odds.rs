//! The page of a board's odds: a heat map, a chart and two tables. It needs no script.

use crate::draw::figures::{self, JUMP_COLUMNS};
use crate::draw::histogram::Histogram;
use crate::draw::markup::{escape, fill};
use crate::draw::{Picture, best_play, chart, svg, words};
use crate::odds::{BestPlay, Odds, distribution_limit};
use crate::{Game, Hint};

/// The most bars that can be told apart in the chart.
const MOST_BARS: u64 = 130;

/// `word` puts a hint in the terms of the front end that writes the page.
pub(crate) fn page(
    game: &Game,
    title: Option<&str>,
    odds: &Odds,
    word: fn(&Hint) -> String,
) -> String {
    let board = match Picture::of(game).and_then(|picture| picture.with_heat(odds)) {
        Ok(picture) => heat_map(&picture),
        Err(error) => paragraph("remark", &format!("Not drawn: {}.", error.message().worded(word))),
    };
    let values = [
        ("board", &*board),
        ("chart", &lengths(odds)),
        ("remarks", &remarks(game, odds, word)),
        ("figures", &summary_rows(odds)),
        ("percentiles", &headed_table("percentiles", &figures::percentile_table(odds))),
        ("jumps", &jump_table(odds)),
        ("play", &odds.best_play.as_ref().map(|play| play_section(game, play)).unwrap_or_default()),
    ];
    let body = fill(include_str!("odds.html"), &values);
    super::page(game, title, "the odds", include_str!("odds.css"), &body)
}

/// A game's main odds and the chart of its lengths, as HTML to put into another page, such as a
/// notebook. It has no script and no style sheet, and takes the colour of the text around it.
/// `word` is as in [`Message::worded`](crate::Message::worded).
pub fn odds_html(game: &Game, odds: &Odds, word: fn(&Hint) -> String) -> String {
    let values = [
        ("summary", &*escape(&words::summary(game))),
        ("figures", &summary_rows(odds)),
        ("chart", &lengths(odds)),
        (
            "remarks",
            &(remarks(game, odds, word) + &odds.best_play.iter().map(advice).collect::<String>()),
        ),
    ];
    fill(include_str!("fragment.html"), &values)
}

fn advice(play: &BestPlay) -> String {
    best_play::advice(play).iter().map(|sentence| paragraph("advice", sentence)).collect()
}

/// On a board of its own, since the heat map is of plain play.
fn play_section(game: &Game, play: &BestPlay) -> String {
    let has_marks = play.offered.len() > 1 || !play.declined.is_empty();
    let picture = Picture::of(game).and_then(|picture| picture.with_best_play(play));
    let board = picture.ok().filter(|_| has_marks);
    let board =
        board.map(|picture| format!(r#"<div class="scroll">{}</div>"#, svg::embedded(&picture)));
    let caveat = paragraph("quiet", "Every other figure and picture is that of plain play.");
    format!("<h2>Best play</h2>{}{}{caveat}\n", advice(play), board.unwrap_or_default())
}

fn paragraph(class: &str, text: &str) -> String {
    format!(r#"<p class="{class}">{}</p>"#, escape(text))
}

pub(crate) fn heat_key(picture: &Picture) -> String {
    format!(
        "The figure at a square's lower right is how often a game rests there, on average. \
         The colour runs from cream at 0 to red at {}.",
        words::compact(picture.heat.map_or(0., |heat| heat.hottest), 5)
    )
}

fn heat_map(picture: &Picture) -> String {
    let key = heat_key(picture);
    format!(r#"<div class="scroll">{}</div>{}"#, svg::embedded(picture), paragraph("quiet", &key))
}

pub(crate) fn lengths(odds: &Odds) -> String {
    match Histogram::of(&odds.lengths, MOST_BARS) {
        Some(histogram) => {
            let key = format!(
                "Each bar is {} wide. {} of games finish after the last one.",
                match histogram.turns_per_bar {
                    1 => "1 turn".into(),
                    turns => format!("{} turns", figures::turns(turns)),
                },
                figures::percent(histogram.later)
            );
            chart::svg(&histogram, odds.mean.ok()) + &paragraph("quiet", &key)
        }
        None if odds.lengths.is_whole() && odds.finish_probability != Ok(0.) => {
            paragraph("remark", "Games are too long to chart.")
        }
        None if odds.lengths.is_whole() => {
            paragraph("remark", "No game finishes, so there is no chart.")
        }
        None => paragraph("remark", &format!("Not drawn: {}.", distribution_limit())),
    }
}

fn remarks(game: &Game, odds: &Odds, word: fn(&Hint) -> String) -> String {
    let exact = odds.exact_mean.iter().flatten().map(|fraction| format!("Exact mean: {fraction}"));
    let caveats = figures::caveats(&odds.notes, str::to_owned);
    let caveats = caveats.into_iter().map(|caveat| caveat.worded(word));
    let remarks = figures::remarks(game, odds)
        .into_iter()
        .chain(figures::minutes(odds))
        .chain(exact)
        .chain(caveats);
    remarks.map(|remark| paragraph("remark", &remark)).collect()
}

fn summary_rows(odds: &Odds) -> String {
    figures::summary(odds).into_iter().map(|each| row(&[each.label, each.value])).collect()
}

fn row(cells: &[String]) -> String {
    let values: String =
        cells[1..].iter().map(|cell| format!("<td>{}</td>", escape(cell))).collect();
    format!("<tr><th scope=\"row\">{}</th>{values}</tr>\n", escape(&super::arrows(&cells[0])))
}

fn jump_table(odds: &Odds) -> String {
    if odds.jumps.is_empty() {
        return String::new();
    }
    let jumps = odds.jumps.iter().map(|jump| figures::jump_row(jump, odds.mean));
    let rows: Vec<_> =
        [JUMP_COLUMNS.map(String::from)].into_iter().chain(jumps).map(Vec::from).collect();
    format!("<h2>What each jump does</h2>{}", headed_table("jumps", &rows))
}

/// The first row holds the headings.
fn headed_table(id: &str, rows: &[Vec<String>]) -> String {
    let heading = |name: &String| format!(r#"<th scope="col">{}</th>"#, escape(name));
    let head: String = rows[0].iter().map(heading).collect();
    let body: String = rows[1..].iter().map(|cells| row(cells)).collect();
    let parts = format!("<thead><tr>{head}</tr></thead><tbody>{body}</tbody>");
    format!(r#"<div class="scroll"><table id="{id}">{parts}</table></div>"#)
}

//! The page of a board's odds: a heat map, a chart and two tables. It needs no script.

use crate::draw::figures::{self, Histogram, JUMP_COLUMNS};
use crate::draw::markup::{escape, fill, put};
use crate::draw::{self, Scene, svg, words};
use crate::odds::Odds;

pub fn page(scene: &Scene, odds: &Odds, players: usize) -> String {
    let paragraph = |class: &str, text: &str| format!(r#"<p class="{class}">{}</p>"#, escape(text));
    let scene = Scene { heat: Some(&odds.visits), ..*scene };
    let board = if draw::is_drawable(scene.game) {
        let key = format!(
            "The figure at a square's lower right is how often a game rests there, on average. The colour runs from cream at 0 to red at {}.",
            words::compact(scene.hottest(), 5)
        );
        format!(
            r#"<div class="scroll">{}</div>{}"#,
            svg::embedded(&scene),
            paragraph("quiet", &key)
        )
    } else {
        paragraph("remark", &format!("Not drawn: {}.", draw::too_large(scene.game)))
    };
    let chart = match Histogram::of(&odds.lengths, 130) {
        Some(histogram) => {
            let width = crate::printable::counted(histogram.turns_per_bar as u64, "turn");
            let key = format!(
                "Each bar is {width} wide. {} of games finish after the last one.",
                figures::percent(histogram.later)
            );
            chart(&histogram, odds.mean.ok()) + &paragraph("quiet", &key)
        }
        None if odds.lengths.is_whole() => {
            paragraph("remark", "No game finishes, so there is no chart.")
        }
        None => paragraph("remark", &format!("Not drawn: {}.", crate::odds::distribution_limit())),
    };
    let exact = odds.exact_mean.iter().flatten().map(|fraction| format!("Exact mean: {fraction}"));
    let remarks =
        figures::trap(scene.game, odds).into_iter().chain(exact).chain(figures::caveats(odds));
    let summary =
        figures::summary(odds, players).into_iter().map(|(label, value)| row(&[label, value]));
    let values = [
        ("board", &*board),
        ("chart", &chart),
        ("remarks", &remarks.map(|remark| paragraph("remark", &remark)).collect::<String>()),
        ("figures", &summary.collect::<String>()),
        ("jumps", &jump_table(odds)),
    ];
    super::page(
        &scene,
        "the odds",
        include_str!("odds.css"),
        &fill(include_str!("odds.html"), &values),
    )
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
    let head = JUMP_COLUMNS.map(|name| format!(r#"<th scope="col">{name}</th>"#)).concat();
    let body: String =
        odds.jumps.iter().map(|jump| row(&figures::jump_row(jump, odds.mean))).collect();
    format!(
        r#"<h2>What each jump does</h2><div class="scroll"><table id="jumps"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"#
    )
}

/// The least of 1, 2 and 5 times a power of ten that cuts `range` into at most `parts`.
fn tick(range: f64, parts: f64) -> f64 {
    let power = 10f64.powf((range / parts).log10().floor());
    [1., 2., 5.]
        .into_iter()
        .map(|step| step * power)
        .find(|step| range / step <= parts)
        .unwrap_or(10. * power)
}

fn chart(histogram: &Histogram, mean: Option<f64>) -> String {
    let (left, right, top, bottom) = (72., 505., 24., 250.);
    let (first, end) =
        (histogram.first as f64 - 0.5, histogram.start_of(histogram.bars.len()) as f64 - 0.5);
    let rise = tick(histogram.tallest(), 5.);
    let levels = (histogram.tallest() / rise).ceil();
    let x = |turns: f64| left + (turns - first) / (end - first) * (right - left);
    let y = |chance: f64| bottom - chance / (levels * rise) * (bottom - top);
    let mut svg = String::from(
        r#"<svg class="chart" viewBox="0 0 530 300" role="img" aria-label="The chance of each game length">"#,
    );
    for chance in (0..=levels as u32).map(|level| f64::from(level) * rise) {
        let (y, decimals) = (y(chance), (-(rise * 100.).log10() - 1e-9).ceil().max(0.) as usize);
        let label = if decimals > 3 {
            format!("{:.0e}%", chance * 100.)
        } else {
            format!("{:.decimals$}%", chance * 100.)
        };
        put!(
            svg,
            r#"<line x1="{left}" x2="{right}" y1="{y:.1}" y2="{y:.1}"/><text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#,
            left - 6.,
            y + 5.
        );
    }
    let stride = tick(end - first, 7.).max(1.);
    for turns in
        ((first / stride).ceil() as u64..=(end / stride) as u64).map(|index| index as f64 * stride)
    {
        put!(
            svg,
            r#"<line x1="{0:.1}" x2="{0:.1}" y1="{bottom}" y2="{1}"/><text x="{0:.1}" y="{2}" text-anchor="middle">{turns}</text>"#,
            x(turns),
            bottom + 5.,
            bottom + 20.
        );
    }
    let width = (right - left) / histogram.bars.len() as f64;
    for (bar, &chance) in histogram.bars.iter().enumerate() {
        let tip = escape(&format!("{}: {}", histogram.label(bar), figures::percent(chance)));
        put!(
            svg,
            r#"<rect class="bar" x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}"><title>{tip}</title></rect>"#,
            left + (bar as f64 + 0.07) * width,
            y(chance),
            width * 0.86,
            bottom - y(chance)
        );
    }
    if let Some(mean) = mean.filter(|mean| (first..end).contains(mean)) {
        put!(
            svg,
            r#"<line class="mean" x1="{0:.1}" x2="{0:.1}" y1="{1}" y2="{bottom}"/><text x="{0:.1}" y="{2}" text-anchor="middle">mean {mean:.1}</text>"#,
            x(mean),
            top - 4.,
            top - 9.
        );
    }
    put!(
        svg,
        r#"<text x="{}" y="294" text-anchor="middle">Turns to finish</text>"#,
        (left + right) / 2.
    );
    put!(
        svg,
        r#"<text transform="translate(13,{}) rotate(-90)" text-anchor="middle">Share of games</text>"#,
        (top + bottom) / 2.
    );
    svg + "</svg>"
}

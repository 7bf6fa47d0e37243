//! The chart of a game's lengths. Its attributes suit any page, and a style sheet overrides them.

use super::figures;
use super::histogram::{Histogram, short};
use super::markup::{escape, put};

/// The edges of the plot within the picture.
const LEFT: f64 = 72.;
const RIGHT: f64 = 505.;
const TOP: f64 = 24.;
const BOTTOM: f64 = 250.;
/// The most steps between the labels of each axis.
const STEPS_UP: f64 = 5.;
const STEPS_ACROSS: f64 = 7.;
/// The share of a bar's room that is left empty on each side of it.
const GAP: f64 = 0.07;
const RULE: &str = r##"stroke="#9aa1ab""##;

struct Axes {
    /// The turns at the left and right edges.
    first: f64,
    end: f64,
    /// The chance between two lines, and the number of such steps.
    rise: f64,
    steps: f64,
}

impl Axes {
    fn x(&self, turns: f64) -> f64 {
        LEFT + (turns - self.first) / (self.end - self.first) * (RIGHT - LEFT)
    }

    fn y(&self, chance: f64) -> f64 {
        BOTTOM - chance / (self.steps * self.rise) * (BOTTOM - TOP)
    }
}

pub(crate) fn svg(histogram: &Histogram, mean: Option<f64>) -> String {
    let rise = tick(histogram.tallest(), STEPS_UP);
    let axes = Axes {
        first: histogram.first as f64 - 0.5,
        end: histogram.start_of(histogram.bars.len()) as f64 - 0.5,
        rise,
        steps: (histogram.tallest() / rise).ceil(),
    };
    let mut svg = String::from(concat!(
        r#"<svg class="chart" viewBox="0 0 530 300" font-size="14" fill="currentColor" "#,
        r#"role="img" aria-label="The chance of each game length">"#
    ));
    share_axis(&mut svg, &axes);
    turn_axis(&mut svg, &axes);
    bars(&mut svg, &axes, histogram);
    if let Some(mean) = mean.filter(|mean| (axes.first..axes.end).contains(mean)) {
        let x = axes.x(mean);
        let ends = format!(r#"x1="{x:.1}" x2="{x:.1}" y1="{}" y2="{BOTTOM}""#, TOP - 4.);
        put!(svg, r#"<line class="mean" {ends} stroke="currentColor"/>"#);
        centred(&mut svg, x, TOP - 9., &format!("mean {}", short((mean * 10.).round() / 10.)));
    }
    svg + "</svg>"
}

fn share_axis(svg: &mut String, axes: &Axes) {
    let decimals = (-(axes.rise * 100.).log10() - 1e-9).ceil().max(0.) as usize;
    for step in 0..=axes.steps as u32 {
        let chance = f64::from(step) * axes.rise;
        let y = axes.y(chance);
        let label = if decimals > 3 {
            format!("{:.0e}%", chance * 100.)
        } else {
            format!("{:.decimals$}%", chance * 100.)
        };
        put!(svg, r#"<line x1="{LEFT}" x2="{RIGHT}" y1="{y:.1}" y2="{y:.1}" {RULE}/>"#);
        put!(svg, r#"<text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#, LEFT - 6., y + 5.);
    }
    let upright = format!("translate(13,{}) rotate(-90)", (TOP + BOTTOM) / 2.);
    put!(svg, r#"<text transform="{upright}" text-anchor="middle">Share of games</text>"#);
}

fn turn_axis(svg: &mut String, axes: &Axes) {
    let stride = tick(axes.end - axes.first, STEPS_ACROSS).max(1.);
    for step in (axes.first / stride).ceil() as u64..=(axes.end / stride) as u64 {
        let turns = step as f64 * stride;
        let x = axes.x(turns);
        put!(svg, r#"<line x1="{x:.1}" x2="{x:.1}" y1="{BOTTOM}" y2="{}" {RULE}/>"#, BOTTOM + 5.);
        centred(svg, x, BOTTOM + 20., &short(turns));
    }
    centred(svg, (LEFT + RIGHT) / 2., BOTTOM + 44., "Turns to finish");
}

fn bars(svg: &mut String, axes: &Axes, histogram: &Histogram) {
    let room = (RIGHT - LEFT) / histogram.bars.len() as f64;
    for (bar, &chance) in histogram.bars.iter().enumerate() {
        let place = format!(
            r#"x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}""#,
            LEFT + (bar as f64 + GAP) * room,
            axes.y(chance),
            room * (1. - 2. * GAP),
            BOTTOM - axes.y(chance)
        );
        let tip = escape(&format!("{}: {}", histogram.label(bar), figures::percent(chance)));
        put!(svg, r##"<rect class="bar" {place} fill="#3f7be0"><title>{tip}</title></rect>"##);
    }
}

fn centred(svg: &mut String, x: f64, y: f64, text: &str) {
    put!(svg, r#"<text x="{x:.1}" y="{y}" text-anchor="middle">{text}</text>"#);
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

//! A snake: a winding body with a pattern, and a head.

use std::f64::consts::PI;

use super::Pen;
use super::clutter::Clutter;
use super::point::Point;
use crate::draw::markup::put;
use crate::printable::joined;

#[derive(Clone, Copy)]
pub(super) struct Skin {
    body: &'static str,
    outline: &'static str,
    pattern: &'static str,
}

pub(super) const SKINS: [Skin; 6] = [
    Skin { body: "#3fa552", outline: "#17512a", pattern: "#e4f7a8" },
    Skin { body: "#e2503c", outline: "#7a1d11", pattern: "#ffe3a3" },
    Skin { body: "#8a68d4", outline: "#3d2780", pattern: "#eadfff" },
    Skin { body: "#2b9fc9", outline: "#0f4a66", pattern: "#d9f6ff" },
    Skin { body: "#e066a3", outline: "#7d1f4f", pattern: "#ffe6f2" },
    Skin { body: "#f29324", outline: "#7d4205", pattern: "#6b3503" },
];

/// The length of body from one bend to the next.
const BEND: f64 = 64.;
const SAMPLES_PER_BEND: u32 = 10;

/// A wave from the head, at 0, to the tail, at 1.
#[derive(Clone, Copy)]
pub(super) struct Spine {
    head: Point,
    tail: Point,
    bends: u32,
    /// How far it swings, to the left first or, below 0, to the right.
    sway: f64,
}

impl Spine {
    /// Of a few ways to wind, the one that meets the least clutter.
    pub(super) fn clearest(head: Point, tail: Point, clutter: &Clutter) -> Self {
        let length = (tail - head).length();
        let bends = ((length / BEND).round() as u32).max(2);
        let wave = |bends: u32, share: f64| {
            let sway = (length / f64::from(bends) / 4.).min(17.) * share;
            Self { head, tail, bends, sway }
        };
        let mut ways = vec![wave(bends, 1.), wave(bends, -1.)];
        ways.extend([wave(bends + 1, 1.), wave(bends + 1, -1.)]);
        if bends > 2 {
            ways.extend([wave(bends - 1, 1.), wave(bends - 1, -1.)]);
        }
        let samples = bends * SAMPLES_PER_BEND;
        let met = |way: &Self| steps(samples).map(|t| clutter.at(way.at(t))).sum::<u32>();
        ways.into_iter().min_by_key(met).expect("there are ways to wind")
    }

    fn at(self, t: f64) -> Point {
        let straight = self.tail - self.head;
        let swing = self.sway * (t * f64::from(self.bends) * PI).sin();
        self.head + straight * t + straight.unit().across() * swing
    }

    /// A longer snake is stouter.
    fn stoutness(self) -> f64 {
        (0.85 + (self.tail - self.head).length() / 1_200.).min(1.2)
    }

    fn heading(self, t: f64) -> Point {
        (self.at(t + 1e-3) - self.at(t - 1e-3)).unit()
    }

    fn steps(self) -> impl DoubleEndedIterator<Item = f64> {
        steps(self.bends * SAMPLES_PER_BEND)
    }

    pub(super) fn points(self) -> impl Iterator<Item = Point> {
        self.steps().map(move |t| self.at(t))
    }
}

fn steps(count: u32) -> impl DoubleEndedIterator<Item = f64> {
    (0..=count).map(move |step| f64::from(step) / f64::from(count))
}

/// `size` is 1 on a roomy board, and less on a crowded one.
pub(super) fn body(svg: &mut String, spine: Spine, skin: Skin, size: f64, pen: Pen) {
    let (body, outline) = (pen.fill(skin.body), pen.line(skin.outline));
    let stoutness = size * spine.stoutness();
    // Thin at the neck, and pointed at the tail.
    let girth = |t: f64| 7.6 * stoutness * (0.7 + 1.5 * t).min(1.) * (1. - t.powi(4)) + 0.3;
    let edge = |t: f64, side: f64| spine.at(t) + spine.heading(t).across() * (girth(t) * side);
    let left = spine.steps().map(|t| edge(t, 1.));
    let right = spine.steps().rev().map(|t| edge(t, -1.));
    put!(
        svg,
        r#"<polygon points="{}" fill="{body}" stroke="{outline}" stroke-width="1.3" stroke-linejoin="round"/>"#,
        joined(left.chain(right), " ")
    );

    let diamond = |t: f64| {
        let (middle, along) = (spine.at(t), spine.heading(t) * (girth(t) * 0.75));
        let across = along.across() * 0.75;
        format!("M{} {} {} {}z", middle + along, middle + across, middle - along, middle - across)
    };
    let count = ((spine.tail - spine.head).length() / (13. * stoutness)) as u32;
    let diamonds: String = steps(count.max(1)).filter(|&t| t < 0.92).skip(1).map(diamond).collect();
    let (pattern, edge) = (pen.fill(skin.pattern), pen.line("none"));
    put!(svg, r#"<path d="{diamonds}" fill="{pattern}" stroke="{edge}" stroke-width="0.7"/>"#);
}

pub(super) fn head(svg: &mut String, spine: Spine, skin: Skin, size: f64, pen: Pen) {
    let (body, outline) = (pen.fill(skin.body), pen.line(skin.outline));
    let (tongue, rim) = (pen.line("#c2182b"), pen.line("none"));
    let scale = (1.2 * size * spine.stoutness()).max(0.8);
    let facing = spine.heading(0.) * -1.;
    let (centre, angle) = (spine.head, facing.y.atan2(facing.x).to_degrees());
    put!(svg, r#"<g transform="translate({centre}) rotate({angle:.0}) scale({scale:.2})">"#);
    put!(
        svg,
        r#"<path d="M9,0H14M17.5,-2.5L14,0L17.5,2.5" fill="none" stroke="{tongue}" stroke-width="1.3"/>"#
    );
    put!(
        svg,
        r#"<path d="M-8,-4.4C-5,-10.5 6,-8.5 10,-2.5Q11.5,0 10,2.5C6,8.5 -5,10.5 -8,4.4" fill="{body}" stroke="{outline}" stroke-width="1.1"/>"#
    );
    for y in [-3.8, 3.8] {
        put!(
            svg,
            r##"<circle cx="1.5" cy="{y}" r="2.7" fill="#fff" stroke="{rim}" stroke-width="0.6"/><circle cx="2.3" cy="{y}" r="1.4" fill="#000"/>"##
        );
    }
    put!(svg, "</g>");
}

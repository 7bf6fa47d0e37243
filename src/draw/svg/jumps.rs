//! Ladders with rails and rungs, and snakes with a head and a tail.

use std::f64::consts::PI;

use super::point::Point;
use crate::draw::markup::put;
use crate::printable::joined;

/// Each snake's body and its outline. Neighbours differ, so that crossing snakes can be followed.
const SKINS: [(&str, &str); 5] = [
    ("#58b368", "#1f5c32"),
    ("#e5735f", "#86291b"),
    ("#9f86d9", "#4a3487"),
    ("#45b5b0", "#14605d"),
    ("#e08bb4", "#852b59"),
];

/// `size` is 1 on a roomy board, and less on a crowded one.
pub fn ladder(svg: &mut String, foot: Point, top: Point, size: f64) {
    let (along, length) = ((top - foot).unit(), (top - foot).length());
    let half = along.across() * (8. * size);
    let count = (length / (15. * size)).round().max(3.);
    let rung = |index: u32| {
        let middle = foot + along * (length * (f64::from(index) + 0.5) / count);
        format!("M{}L{}", middle - half, middle + half)
    };
    let rungs: String = (0..count as u32).map(rung).collect();
    let rails = format!("M{}L{}M{}L{}", foot - half, top - half, foot + half, top + half);
    for (path, width) in [(&rungs, 2.2), (&rails, 3.2)] {
        for (color, outline) in [("#6b4414", 1.8), ("#dba755", 0.)] {
            let width = (width + outline) * size;
            put!(
                svg,
                r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:.1}" stroke-linecap="round"/>"#
            );
        }
    }
}

pub fn snake(svg: &mut String, head: Point, tail: Point, size: f64, index: usize) {
    let (skin, outline) = SKINS[index % SKINS.len()];
    let (along, length) = ((tail - head).unit(), (tail - head).length());
    let bends = (length / 75.).round().max(2.);
    let sway = (length / 9.).min(15.) * if index.is_multiple_of(2) { 1. } else { -1. };
    let spine =
        |t: f64| head + along * (length * t) + along.across() * (sway * (t * bends * PI).sin());
    let heading = |t: f64| (spine(t + 1e-3) - spine(t - 1e-3)).unit();
    // Thin at the neck, thickest in the first half, and pointed at the tail.
    let girth = |t: f64| 6.2 * size * (0.72 + 1.4 * t).min(1.) * (1. - t.powi(4)) + 0.3;
    let samples = bends as u32 * 12;
    let steps = || (0..=samples).map(|step| f64::from(step) / f64::from(samples));
    let edge = |t: f64, side: f64| spine(t) + heading(t).across() * (girth(t) * side);
    let body = joined(steps().map(|t| edge(t, 1.)).chain(steps().rev().map(|t| edge(t, -1.))), " ");
    let back = joined(steps().take_while(|&t| t < 0.88).map(spine), " ");
    let (spot, gap) = (3.2 * size, 10. * size);
    put!(
        svg,
        r#"<polygon points="{body}" fill="{skin}" stroke="{outline}" stroke-width="1.2" stroke-linejoin="round"/>"#
    );
    put!(
        svg,
        r##"<polyline points="{back}" fill="none" stroke="#fff6d6" stroke-width="{spot:.1}" stroke-linecap="round" stroke-dasharray="1 {gap:.1}"/>"##
    );

    let facing = heading(0.) * -1.;
    let (angle, scale) = (facing.y.atan2(facing.x).to_degrees(), size.max(0.8));
    put!(svg, r#"<g transform="translate({head}) rotate({angle:.0}) scale({scale:.2})">"#);
    put!(
        svg,
        r##"<path d="M9,0H15M19,-2.5L15,0L19,2.5" fill="none" stroke="#c2182b" stroke-width="1.4"/>"##
    );
    put!(
        svg,
        r#"<path d="M-8,-4C-5,-10 7,-8 11,-2V2C7,8 -5,10 -8,4" fill="{skin}" stroke="{outline}" stroke-width="1.2"/>"#
    );
    for y in [-3.8, 3.8] {
        put!(
            svg,
            r##"<circle cx="2" cy="{y}" r="2.5" fill="#fff"/><circle cx="2.7" cy="{y}" r="1.3" fill="#111"/>"##
        );
    }
    put!(svg, "</g>");
}

//! A route: an arrow for each roll, a dotted line for each jump, and the move's number at its end.

use super::layout::Layout;
use super::point::Point;
use crate::draw::markup::put;
use crate::draw::words;
use crate::printable::joined;
use crate::{Game, Route};

pub const BLUE: &str = "#1250c4";
const BADGE: f64 = 11.;

pub fn draw(svg: &mut String, layout: Layout, game: &Game, route: &Route) {
    let spot = |square: u64| layout.anchor(square);
    for (number, step) in words::numbered(route.steps()) {
        let (last, jumps) = (game.last(), game.takes_jump(step));
        let forth = step.from..=last.min(step.from + step.roll);
        let back = (step.landed..last).rev().filter(|_| step.from + step.roll > last);
        let walked: Vec<Point> = forth.chain(back).map(spot).collect();
        put!(svg, r#"<g class="move" data-move="{number}">"#);
        line(svg, &walked, if number > 1 { BADGE } else { 0. }, if jumps { 2. } else { BADGE }, "");
        if jumps {
            line(svg, &[spot(step.landed), spot(step.to)], 6., BADGE, r#" stroke-dasharray="1 8""#);
        }
        badge(svg, spot(step.to), number);
        put!(svg, "</g>");
    }
}

/// An arrow through the points, which leaves the given room at each end.
pub fn line(svg: &mut String, points: &[Point], before: f64, after: f64, dashes: &str) {
    let mut points = points.to_vec();
    let [.., previous, end] = points[..] else { return };
    let (count, heading) = (points.len(), (end - previous).unit());
    let tip = end - heading * after;
    points[0] = points[0] + (points[1] - points[0]).unit() * (before + 3.);
    points[count - 1] = tip - heading * 11.;
    let (base, wing, points) = (tip - heading * 12., heading.across() * 7., joined(&points, " "));
    for (color, width, dashes) in [("#fff", 7, ""), (BLUE, 4, dashes)] {
        put!(
            svg,
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>"#
        );
    }
    put!(
        svg,
        r##"<polygon points="{tip} {} {}" fill="{BLUE}" stroke="#fff"/>"##,
        base + wing,
        base - wing
    );
}

pub fn badge(svg: &mut String, Point { x, y }: Point, number: u64) {
    let size = if number < 100 { 13. } else { 9. };
    put!(
        svg,
        r##"<circle cx="{x}" cy="{y}" r="{BADGE}" fill="{BLUE}" stroke="#fff" stroke-width="2"/>"##
    );
    put!(
        svg,
        r##"<text x="{x}" y="{:.1}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="#fff">{number}</text>"##,
        y + size * 0.36
    );
}

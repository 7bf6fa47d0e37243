//! A route: an arrow for each roll, a dotted line for each jump, and the move's number at its end.

use super::layout::Layout;
use super::point::{Point, point};
use super::{Pen, group};
use crate::Route;
use crate::draw::markup::put;
use crate::draw::words;
use crate::printable::joined;

pub(super) const BLUE: &str = "#1250c4";
const BADGE: f64 = 11.;
/// Where the badge of a move that goes nowhere stands, from that of the move before.
const BESIDE: Point = point(15., -17.);

pub(super) fn draw(svg: &mut String, layout: Layout, route: &Route, pen: Pen) {
    let (game, ink) = (layout.game, pen.line(BLUE));
    // The badges come last, so that no later move's line hides one.
    let mut badges = String::new();
    for (number, step) in words::numbered(route.steps()) {
        let attributes = format!(r#"class="move" data-move="{number}""#);
        let jumps = game.takes_jump(step);
        let stays = step.to == step.from && !jumps;
        let end = layout.anchor(step.to);
        group(svg, &attributes, |svg| {
            if !stays && !step.forfeited {
                let walked: Vec<Point> = [step.from]
                    .into_iter()
                    .chain(game.walk(step))
                    .map(|square| layout.anchor(square))
                    .collect();
                let (before, after) =
                    (if number > 1 { BADGE } else { 0. }, if jumps { 2. } else { BADGE });
                line(svg, &walked, before, after, "", ink);
            }
            if jumps || step.forfeited && !stays {
                line(
                    svg,
                    &[layout.anchor(step.landed), end],
                    6.,
                    BADGE,
                    r#" stroke-dasharray="1 8""#,
                    ink,
                );
            }
        });
        let spot = if stays { end + BESIDE } else { end };
        group(&mut badges, &attributes, |svg| badge(svg, spot, number, ink));
    }
    svg.push_str(&badges);
}

/// An arrow through the points, which leaves the given room at each end.
pub(super) fn line(
    svg: &mut String,
    points: &[Point],
    before: f64,
    after: f64,
    dashes: &str,
    ink: &str,
) {
    let mut points = points.to_vec();
    let [.., previous, end] = points[..] else { return };
    let (count, heading) = (points.len(), (end - previous).unit());
    let tip = end - heading * after;
    points[0] = points[0] + (points[1] - points[0]).unit() * (before + 3.);
    points[count - 1] = tip - heading * 11.;
    let (base, wing, points) = (tip - heading * 12., heading.across() * 7., joined(&points, " "));
    for (color, width, dashes) in [("#fff", 7, ""), (ink, 4, dashes)] {
        put!(
            svg,
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"{dashes}/>"#
        );
    }
    put!(
        svg,
        r##"<polygon points="{tip} {} {}" fill="{ink}" stroke="#fff"/>"##,
        base + wing,
        base - wing
    );
}

pub(super) fn badge(svg: &mut String, Point { x, y }: Point, number: u64, ink: &str) {
    let size = if number < 100 { 13. } else { 9. };
    put!(
        svg,
        r##"<circle cx="{x}" cy="{y}" r="{BADGE}" fill="{ink}" stroke="#fff" stroke-width="2"/>"##
    );
    put!(
        svg,
        r##"<text x="{x}" y="{:.1}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="#fff">{number}</text>"##,
        y + size * 0.36
    );
}

//! The best play: a tag on each square for its die, and on each ladder that is better left.

use super::document::Block;
use super::layout::Layout;
use super::point::{Point, Tenths, point};
use super::{INK, Pen, group};
use crate::draw::best_play;
use crate::draw::markup::{escape, put};
use crate::odds::BestPlay;
use crate::printable::brief;

/// The game's own die is white, so that the others stand out.
const DIE_FILLS: [&str; 6] = ["#fff", "#8fc7ff", "#9be3a4", "#e3b8ff", "#ffd54f", "#7fe0dc"];
const STAY: &str = "stay";
const STAY_FILL: &str = "#ffb4a8";
const HEIGHT: f64 = 16.;

fn die_tag(play: &BestPlay, place: usize) -> (String, &'static str) {
    (best_play::tag(play, place), DIE_FILLS[place % DIE_FILLS.len()])
}

fn width(text: &str) -> f64 {
    text.len() as f64 * 7. + 8.
}

fn tag(svg: &mut String, centre: Point, text: &str, fill: &str, pen: Pen) {
    let corner = centre - point(width(text), HEIGHT) * 0.5;
    let [left, top, middle, baseline] = [corner.x, corner.y, centre.x, centre.y + 4.2].map(Tenths);
    let (width, fill, ink) = (width(text), pen.fill(fill), pen.line(INK));
    put!(
        svg,
        r#"<rect x="{left}" y="{top}" width="{width}" height="{HEIGHT}" rx="4" fill="{fill}" stroke="{ink}"/>"#
    );
    put!(
        svg,
        r#"<text x="{middle}" y="{baseline}" font-size="12" font-weight="bold" text-anchor="middle" fill="{ink}">{text}</text>"#
    );
}

pub(super) fn draw(svg: &mut String, layout: Layout, play: &BestPlay, pen: Pen) {
    let mut put_tag = |square: u64, text: &str, fill: &str, offset: Point| {
        let attributes = format!(r#"class="choice" data-on="{square}" pointer-events="none""#);
        group(svg, &attributes, |svg| tag(svg, layout.corner(square) + offset, text, fill, pen));
    };
    let cell = layout.cell;
    for (square, die) in best_play::choices(play).filter(|_| play.offered.len() > 1) {
        let (text, fill) = die_tag(play, best_play::place(play, die));
        let offset = match square as u64 {
            0 => point(cell.x / 2., HEIGHT - 2.),
            // Between the number and the corner for a sign, to leave the label its room.
            square if layout.game.board().label(square).is_some() => {
                point(cell.x * 0.55, HEIGHT - 4.)
            }
            _ => cell * 0.5,
        };
        put_tag(square as u64, &text, fill, offset);
    }
    for &foot in &play.declined {
        put_tag(foot, STAY, STAY_FILL, point(cell.x - width(STAY) / 2. - 1., HEIGHT - 4.));
    }
}

/// Adds what each tag means.
pub(super) fn key(Block { mut svg, mut height }: Block, play: &BestPlay, pen: Pen) -> Block {
    let mut line = |text: &str, fill: &str, meaning: &str| {
        height += 24.;
        tag(&mut svg, point(22., height - 9.), text, fill, pen);
        put!(svg, r#"<text x="52" y="{}">{}</text>"#, height - 5., escape(meaning));
    };
    for (place, die) in play.offered.iter().enumerate().filter(|_| play.offered.len() > 1) {
        let (text, fill) = die_tag(play, place);
        if best_play::choices(play).any(|(_, chosen)| chosen == die) {
            line(
                &text,
                fill,
                &format!("Best play rolls the {} here", brief(&best_play::name(play, die))),
            );
        }
    }
    if !play.declined.is_empty() {
        line(STAY, STAY_FILL, "Best play stays at the foot of this ladder");
    }
    Block { svg, height }
}

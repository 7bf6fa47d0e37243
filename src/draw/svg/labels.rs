//! The users' own text on the squares. Each stands on a plate, so that no snake can spoil it.

use super::layout::Layout;
use super::lettering::{EMOJI, LEADING, Lettering, is_lone_emoji};
use super::point::{Point, Tenths, point};
use super::{INK, Pen, group};
use crate::draw::markup::{escape, put};
use crate::printable::printable;

const LARGEST: f64 = 22.;
/// The font size of an emoji that fills a disc of diameter 1.
const EMOJI_SHARE: f64 = 0.9 / EMOJI;
/// From the text to the edge of its plate, on both sides together.
const BORDER: Point = point(8., 4.);

pub(super) fn draw(svg: &mut String, layout: Layout, pen: Pen) {
    let labels = || layout.game.board().labels();
    let fit = |square, text, largest| {
        Lettering::fitted(&printable(text), layout.label_room(square) - point(4., 0.), largest)
    };
    // One size for most of them looks tidier than the largest for each.
    let words = labels().filter(|(_, text)| !is_lone_emoji(text));
    let mut sizes: Vec<f64> = words.map(|(square, text)| fit(square, text, LARGEST).size).collect();
    sizes.sort_by(f64::total_cmp);
    let usual = sizes.get(sizes.len() / 2).map_or(LARGEST, |size| size.max(LARGEST * 0.65));
    for (square, text) in labels() {
        let (centre, room) = (layout.label_centre(square), layout.label_room(square));
        let lettering = (!is_lone_emoji(text)).then(|| fit(square, text, usual));
        // Any wider, and a row of discs would hide the jumps that pass through it.
        let diameter = (0.8 * room.x).min(room.y + BORDER.y);
        let attributes = format!(
            r#"class="word" data-word="{square}" role="img" aria-label="{}" font-size="{}" font-weight="bold" text-anchor="middle" fill="{}" pointer-events="none""#,
            escape(text),
            Tenths(lettering.as_ref().map_or(diameter * EMOJI_SHARE, |lettering| lettering.size)),
            pen.line(INK)
        );
        group(svg, &attributes, |svg| match &lettering {
            Some(lettering) => plate(svg, centre, lettering, pen),
            None => disc(svg, centre, diameter, text, pen),
        });
    }
}

/// For a lone emoji.
fn disc(svg: &mut String, centre: Point, diameter: f64, emoji: &str, pen: Pen) {
    let [x, y, radius] = [centre.x, centre.y, diameter / 2.].map(Tenths);
    let (edge, baseline) = (pen.line("#c9c0a8"), Tenths(centre.y + diameter * EMOJI_SHARE * 0.35));
    put!(
        svg,
        r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#fff" stroke="{edge}" stroke-width="0.7"/>"##
    );
    put!(svg, r#"<text x="{x}" y="{baseline}" font-weight="normal">{}</text>"#, escape(emoji));
}

fn plate(svg: &mut String, centre: Point, lettering: &Lettering, pen: Pen) {
    let (extent, size) = (lettering.extent(), lettering.size);
    let (outer, corner) = (extent + BORDER, centre - (extent + BORDER) * 0.5);
    let [x, y, width, height] = [corner.x, corner.y, outer.x, outer.y].map(Tenths);
    let edge = pen.line("#c9c0a8");
    put!(
        svg,
        r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="7" fill="#fff" stroke="{edge}" stroke-width="0.7"/>"##
    );
    for (index, line) in lettering.lines.iter().enumerate() {
        let baseline = centre.y - extent.y / 2. + size * (0.9 + LEADING * index as f64);
        let (x, y) = (Tenths(centre.x), Tenths(baseline));
        put!(svg, r#"<text x="{x}" y="{y}" unicode-bidi="plaintext">{}</text>"#, escape(line));
    }
}

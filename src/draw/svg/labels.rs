//! The users' own text on the squares. Each stands on a plate, so that no snake can spoil it.

use super::layout::Layout;
use super::lettering::{LEADING, Lettering};
use super::point::{Point, Tenths, point};
use super::{INK, Pen, group};
use crate::draw::markup::{escape, put};
use crate::printable::printable;

const LARGEST: f64 = 22.;
/// From the text to the edge of its plate, on both sides together.
const BORDER: Point = point(8., 4.);

pub(super) fn draw(svg: &mut String, layout: Layout, pen: Pen) {
    let labels = || layout.game.board().labels();
    let fit = |text, largest| {
        Lettering::fitted(&printable(text), layout.label_room() - point(4., 0.), largest)
    };
    // One size for most of them looks tidier than the largest for each.
    let mut sizes: Vec<f64> = labels().map(|(_, text)| fit(text, LARGEST).size).collect();
    sizes.sort_by(f64::total_cmp);
    let Some(&usual) = sizes.get(sizes.len() / 2) else { return };
    for (square, text) in labels() {
        let lettering = fit(text, usual.max(LARGEST * 0.65));
        let attributes = format!(
            r#"class="word" data-word="{square}" role="img" aria-label="{}" font-size="{}" font-weight="bold" text-anchor="middle" fill="{}" pointer-events="none""#,
            escape(text),
            Tenths(lettering.size),
            pen.line(INK)
        );
        group(svg, &attributes, |svg| plate(svg, layout.label_centre(square), &lettering, pen));
    }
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

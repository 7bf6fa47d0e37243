//! The squares: their colours, the walls between rows, their labels, and the start and finish.

use super::layout::{CELL, Layout, PAD};
use super::point::{Point, Tenths, point};
use super::{INK, Medium, hex};
use crate::draw::markup::{escape, put};
use crate::draw::{Picture, heat_color, words};

/// Light enough for a snake or a number to stand out, and for a printer's ink to last.
const TINTS: [&str; 4] = ["#ffe9a8", "#cfe8f7", "#ffd6cf", "#d5efc8"];
const CREAM: &str = "#fffdf6";
const SAND: &str = "#f1ead8";
const START: Mark =
    Mark { word: "START", fill: "#a5dfae", ink: "#17692f", sign: "M-5,-7L7,0L-5,7z" };
const FINISH: Mark = Mark {
    word: "FINISH",
    fill: "#ffd54f",
    ink: "#b3261e",
    sign: "M0,-9L2.6,-3.1L9,-2.5L4.2,1.8L5.6,8L0,4.7L-5.6,8L-4.2,1.8L-9,-2.5L-2.6,-3.1z",
};

struct Mark {
    word: &'static str,
    fill: &'static str,
    ink: &'static str,
    /// A path about the origin.
    sign: &'static str,
}

fn mark_of(picture: &Picture, square: u64) -> Option<Mark> {
    if square == picture.game.last() {
        Some(FINISH)
    } else {
        (square == picture.game.rules().start()).then_some(START)
    }
}

pub(super) fn backgrounds(svg: &mut String, picture: &Picture, layout: Layout, medium: Medium) {
    let hottest = picture.hottest();
    for square in 1..=picture.game.last() {
        let (Point { x, y }, (row, column)) = (layout.corner(square), layout.shape.cell(square));
        let fill = match (picture.heat, mark_of(picture, square)) {
            (Some(heat), _) => hex(heat_color(heat[square as usize] / hottest)),
            (None, Some(mark)) => mark.fill.into(),
            (None, None) if !square.is_multiple_of(2) => CREAM.into(),
            // A page colours the squares itself, to show the search.
            (None, None) if medium == Medium::Page => SAND.into(),
            (None, None) => TINTS[(row % 2 * 2 + (column + row) / 2 % 2) as usize].into(),
        };
        put!(
            svg,
            r##"<rect class="square" data-square="{square}" data-row="{row}" data-column="{column}" x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#c9c0a8"/>"##
        );
    }
    if picture.game.rules().start() == 0 {
        let (top, side) = (layout.corner(0).y, PAD - 10.);
        put!(
            svg,
            r##"<path d="M0,{top}v{side}q0,10 10,10h{}q10,0 10,-10v-{side}" fill="{}" stroke="#7d735c" stroke-width="2"/>"##,
            CELL - 20.,
            START.fill
        );
    }
}

/// A line between each two rows, open where the path turns, so that the zigzag can be seen.
pub(super) fn walls(svg: &mut String, layout: Layout, last: u64) {
    let (shape, size) = (layout.shape, layout.grid());
    let mut path = String::new();
    for row in 1..shape.rows {
        let start = if shape.runs_right(row) { 0. } else { CELL };
        path += &format!("M{start},{}h{}", row as f64 * CELL, size.x - CELL);
    }
    if last == shape.rows * shape.columns {
        path += &format!("M0,0h{}v{}H0z", size.x, size.y);
    }
    put!(
        svg,
        r##"<path class="walls" d="{path}" fill="none" stroke="#7d735c" stroke-width="2"/>"##
    );
}

/// Each square's number, its jump's end and its heat, and the marks, above all else.
pub(super) fn labels(svg: &mut String, picture: &Picture, layout: Layout, medium: Medium) {
    if picture.game.rules().start() == 0 {
        banner(svg, layout.corner(0) + point(0., PAD), &START);
    }
    for square in 1..=picture.game.last() {
        let corner = layout.corner(square);
        let number = Label { text: square.to_string(), size: 15., color: INK, place: Place::Top };
        number.draw(svg, corner, medium);
        let below = lower_label(picture, square);
        if let Some(label) = &below {
            label.draw(svg, corner, medium);
        }
        if let Some(mark) = mark_of(picture, square) {
            let (centre, Mark { sign, ink, .. }) = (corner + point(CELL - 12., 12.), &mark);
            put!(
                svg,
                r##"<path transform="translate({centre})" d="{sign}" fill="{ink}" stroke="#fff"/>"##
            );
            // A page writes its own figures along the bottom.
            if below.is_none() && medium == Medium::Document {
                banner(svg, corner + point(0., CELL), &mark);
            }
        }
    }
}

fn banner(svg: &mut String, bottom_left: Point, Mark { word, ink, .. }: &Mark) {
    let Point { x, y } = bottom_left + point(5., -18.);
    put!(svg, r#"<rect x="{x}" y="{y}" width="54" height="14" rx="7" fill="{ink}"/>"#);
    put!(
        svg,
        r##"<text x="{}" y="{}" font-size="11" font-weight="bold" text-anchor="middle" fill="#fff">{word}</text>"##,
        x + 27.,
        y + 11.
    );
}

fn lower_label(picture: &Picture, square: u64) -> Option<Label> {
    let jump = |text, color| Label { text, size: 11., color, place: Place::BottomLeft };
    match (picture.game.board().jump(square), picture.heat.map(|heat| heat[square as usize])) {
        (Some(to), None | Some(0.)) if to > square => Some(jump(format!("↑{to}"), "#6b4414")),
        (Some(to), None | Some(0.)) => Some(jump(format!("↓{to}"), "#9b1c1c")),
        (_, Some(visits)) => {
            let text = words::compact(visits, 5);
            Some(Label { text, size: 12., color: "#4a4f57", place: Place::BottomRight })
        }
        (None, None) => None,
    }
}

struct Label {
    text: String,
    size: f64,
    color: &'static str,
    place: Place,
}

#[derive(PartialEq)]
enum Place {
    Top,
    BottomLeft,
    BottomRight,
}

impl Label {
    /// On a page, whose squares may be dark, it stands on a plate. Elsewhere it has a white edge,
    /// which hides less of a jump.
    fn draw(&self, svg: &mut String, corner: Point, medium: Medium) {
        let Self { text, size, color, place } = self;
        let (width, height) = (text.chars().count() as f64 * size * 0.58 + 5., size + 2.);
        let left = corner.x + if *place == Place::BottomRight { CELL - 2. - width } else { 2. };
        let top = corner.y + if *place == Place::Top { 2.5 } else { CELL - 2.5 - height };
        let at = format!(r#"x="{}" y="{}""#, Tenths(left + width / 2.), Tenths(top + size * 0.93));
        let text = escape(text);
        let [left, top, width, height] = [left, top, width, height].map(Tenths);
        let backing = match medium {
            Medium::Page => format!(
                r##"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" fill="#fff" fill-opacity="0.85"/>"##
            ),
            Medium::Document => format!(
                r##"<text {at} stroke="#fff" stroke-width="3.5" stroke-linejoin="round">{text}</text>"##
            ),
        };
        put!(
            svg,
            r#"<g class="label" font-size="{size}" font-weight="bold" text-anchor="middle">{backing}<text {at} fill="{color}">{text}</text></g>"#
        );
    }
}

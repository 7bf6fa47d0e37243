//! The squares: their colours, the walls between rows, and their figures and marks.

use super::layout::{CELL, Layout, PAD};
use super::marks::{Mark, START};
use super::point::{Point, Tenths, point};
use super::{INK, Medium, Pen, group, hex};
use crate::draw::Picture;
use crate::draw::markup::{escape, put};

/// Light enough for a snake or a number to stand out, and for a printer's ink to last.
const TINTS: [&str; 4] = ["#ffe9a8", "#cfe8f7", "#ffd6cf", "#d5efc8"];
const CREAM: &str = "#fffdf6";
const SAND: &str = "#f1ead8";
const WALL: &str = "#7d735c";

pub(super) fn backgrounds(svg: &mut String, picture: &Picture, layout: Layout, medium: Medium) {
    let pen = picture.pen;
    let (Point { x: width, y: height }, edge) = (layout.cell, pen.line("#c9c0a8"));
    for square in 1..=picture.game.last() {
        let (Point { x, y }, (row, column)) = (layout.corner(square), layout.shape.cell(square));
        let fill = match (picture.heat, Mark::on(picture.game, square)) {
            (Some(heat), _) => hex(heat.color(square)),
            (None, Some(mark)) => mark.fill.into(),
            (None, None) if !square.is_multiple_of(2) => CREAM.into(),
            // A page colours the squares itself, to show the search.
            (None, None) if medium == Medium::Page => SAND.into(),
            (None, None) => TINTS[(row % 2 * 2 + (column + row) / 2 % 2) as usize].into(),
        };
        put!(
            svg,
            r#"<rect class="square" data-square="{square}" data-row="{row}" data-column="{column}" x="{x}" y="{y}" width="{width}" height="{height}" fill="{}" stroke="{edge}"/>"#,
            pen.fill(&fill)
        );
    }
    if picture.game.rules().start() == 0 {
        let (top, side) = (layout.corner(0).y, PAD - 10.);
        put!(
            svg,
            r#"<path d="M0,{top}v{side}q0,10 10,10h{}q10,0 10,-10v-{side}" fill="{}" stroke="{}" stroke-width="2"/>"#,
            width - 20.,
            pen.fill(START.fill),
            pen.line(WALL)
        );
    }
}

/// A line between each two rows, open where the path turns, so that the zigzag can be seen.
pub(super) fn walls(svg: &mut String, layout: Layout, pen: Pen) {
    let (shape, size, cell) = (layout.shape, layout.grid(), layout.cell);
    let mut path = String::new();
    for row in 1..shape.rows {
        let start = if shape.runs_right(row) { 0. } else { cell.x };
        path += &format!("M{start},{}h{}", row as f64 * cell.y, size.x - cell.x);
    }
    if layout.game.last() == shape.rows * shape.columns {
        path += &format!("M0,0h{}v{}H0z", size.x, size.y);
    }
    // Where every line is black, a wall stands out by its weight alone.
    let (color, width) = (pen.line(WALL), if pen == Pen::Outline { 3 } else { 2 });
    put!(
        svg,
        r#"<path class="walls" d="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>"#
    );
}

/// Each square's number, its jump's end and its heat, and the marks, above all else.
pub(super) fn figures(svg: &mut String, picture: &Picture, layout: Layout, medium: Medium) {
    let (pen, cell) = (picture.pen, layout.cell);
    if picture.game.rules().start() == 0 {
        START.banner(svg, layout.corner(0) + point(cell.x / 2., PAD), cell.x, pen);
    }
    for square in 1..=picture.game.last() {
        let corner = layout.corner(square);
        let below = lower_figure(picture, square);
        if let Some(mark) = Mark::on(picture.game, square) {
            let has_label = picture.game.board().label(square).is_some();
            let is_free = below.is_none() && !has_label;
            // A page writes its own figures along the bottom of a small square.
            let is_bold = is_free && (layout.is_taken(square) || cell != point(CELL, CELL));
            group(svg, r#"class="mark" pointer-events="none""#, |svg| {
                if picture.game.rules().action_on(square).is_some() {
                    mark.frame(svg, corner, cell, pen);
                }
                if is_bold {
                    let radius = cell.x.min(cell.y) * 0.26;
                    mark.badge(svg, corner + cell * 0.5 - point(0., 1.), radius, pen);
                } else {
                    mark.sign(svg, corner + point(cell.x - 12., 12.), 1., pen);
                }
                if is_bold || below.is_none() && (has_label || medium == Medium::Document) {
                    mark.banner(svg, corner + point(cell.x / 2., cell.y), cell.x, pen);
                }
            });
        }
        let number = Caption { text: square.to_string(), size: 15., color: INK, place: Place::Top };
        for caption in [Some(number), below].into_iter().flatten() {
            Caption { color: pen.line(caption.color), ..caption }.draw(svg, corner, cell, medium);
        }
    }
}

fn lower_figure(picture: &Picture, square: u64) -> Option<Caption> {
    let jump = |text, color| Caption { text, size: 11., color, place: Place::BottomLeft };
    match (picture.game.board().jump(square), picture.heat.and_then(|heat| heat.on(square))) {
        (Some(to), None | Some(0.)) if to > square => Some(jump(format!("↑{to}"), "#6b4414")),
        (Some(to), None | Some(0.)) => Some(jump(format!("↓{to}"), "#9b1c1c")),
        (_, Some(value)) => {
            let text = picture.heat?.figure(value);
            Some(Caption { text, size: 12., color: "#4a4f57", place: Place::BottomRight })
        }
        (None, None) => None,
    }
}

struct Caption {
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

impl Caption {
    /// On a page, whose squares may be dark, it stands on a plate. Elsewhere it has a white edge,
    /// which hides less of a jump.
    fn draw(&self, svg: &mut String, corner: Point, cell: Point, medium: Medium) {
        let Self { text, size, color, place } = self;
        let (width, height) = (text.chars().count() as f64 * size * 0.58 + 5., size + 2.);
        let left = corner.x + if *place == Place::BottomRight { cell.x - 2. - width } else { 2. };
        let top = corner.y + if *place == Place::Top { 2.5 } else { cell.y - 2.5 - height };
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

//! A board as SVG. It is styled by attributes, which slide and print programs all understand;
//! the classes are for the pages that embed it.

mod jumps;
mod point;
mod route;

use super::markup::{escape, put};
use super::{Picture, heat_color, words};
use crate::board::{Jump, Zigzag};
use crate::printable::counted;
use point::{Point, point};

const CELL: f64 = 64.;
const MARGIN: f64 = 16.;
const INK: &str = "#22262b";
const FONT: &str = "Helvetica, Arial, sans-serif";

#[derive(Clone, Copy)]
struct Layout(Zigzag);

impl Layout {
    fn size(self) -> Point {
        point(self.0.columns as f64, self.0.rows as f64) * CELL
    }

    fn corner(self, square: u64) -> Point {
        let (row, column) = self.0.cell(square);
        point(column as f64, row as f64) * CELL
    }

    /// Where jumps and routes meet a square: clear of its number at the top left.
    fn anchor(self, square: u64) -> Point {
        self.corner(square) + point(CELL / 2. + 3., CELL / 2. + 4.)
    }
}

/// A picture that stands alone, with a title and a key.
pub fn document(picture: &Picture) -> String {
    let size = Layout(picture.game.board().shape()).size();
    // The lettering grows with a large board, which will be shown smaller.
    let scale = (size.x / 640.).max(1.);
    let (margin, width) = (MARGIN * scale, size.x.max(440.));
    let summary = words::wrap_at(&words::summary(picture.game), (width / scale / 7.2) as usize, 0);
    let mut heading = String::new();
    let mut y = 0.;
    if let Some(title) = picture.title {
        y += 26.;
        let fitting =
            (width / scale * 1.5 / unicode_width::UnicodeWidthStr::width(title) as f64).min(22.);
        put!(
            heading,
            r#"<text y="{}" font-size="{fitting:.0}" font-weight="bold">{}</text>"#,
            y - 6.,
            escape(title)
        );
    }
    for line in summary.lines() {
        y += 19.;
        put!(
            heading,
            r##"<text y="{}" font-size="14" fill="#555c66">{}</text>"##,
            y - 4.,
            escape(line)
        );
    }
    let top = margin + (y + 8.) * scale;
    let (key, key_height) = key(picture);
    let (full_width, height) = (width + 2. * margin, top + size.y + key_height * scale + margin);
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{full_width:.0}" height="{height:.0}" viewBox="0 0 {full_width:.0} {height:.0}" role="img" font-family="{FONT}" fill="{INK}">"#
    );
    put!(svg, "<title>{}</title>", escape(&words::heading(picture.title, picture.game)));
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    put!(
        svg,
        r#"<g transform="translate({margin:.1},{margin:.1}) scale({scale:.2})">{heading}</g>"#
    );
    put!(svg, r#"<g transform="translate({margin:.1},{top:.1})">{}</g>"#, layers(picture));
    put!(
        svg,
        r#"<g transform="translate({margin:.1},{:.1}) scale({scale:.2})" font-size="13">{key}</g>"#,
        top + size.y
    );
    svg + "</svg>\n"
}

/// The board alone, for a page. It shrinks with the page until its numbers would be too small.
pub fn embedded(picture: &Picture) -> String {
    let size = Layout(picture.game.board().shape()).size();
    let (width, height) = (size.x + MARGIN, size.y + 4.);
    format!(
        r#"<svg class="board" viewBox="-14 -2 {width} {height}" style="--natural:{width}px;--aspect:{:.3}" role="group" aria-label="The board" font-family="{FONT}" fill="{INK}">{}</svg>"#,
        width / height,
        layers(picture)
    )
}

fn layers(picture: &Picture) -> String {
    let (board, layout) = (picture.game.board(), Layout(picture.game.board().shape()));
    let mut svg = String::new();
    let hottest = picture.hottest();
    for square in 1..=board.last() {
        let (Point { x, y }, (row, column)) = (layout.corner(square), layout.0.cell(square));
        let fill = match picture.heat {
            Some(heat) => hex(heat_color(heat[square as usize] / hottest)),
            None => if square.is_multiple_of(2) { "#f1ead8" } else { "#fffdf6" }.into(),
        };
        put!(
            svg,
            r##"<rect class="square" data-square="{square}" data-row="{row}" data-column="{column}" x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}" stroke="#c9c0a8"/>"##
        );
    }
    walls(&mut svg, layout, board.last());

    // The more of the board that jumps would cover, the slimmer and fainter they are.
    let ink: f64 =
        board.jumps().map(|(from, to)| (layout.anchor(to) - layout.anchor(from)).length()).sum();
    let crowding = ink / CELL / board.last() as f64;
    let size = (1.25 - 0.4 * crowding).clamp(0.55, 1.);
    let opacity =
        (1.2 - 0.25 * crowding).clamp(0.45, 1.) * if picture.heat.is_some() { 0.5 } else { 1. };
    for (index, Jump { from, to }) in board.ladders().chain(board.snakes()).enumerate() {
        put!(svg, r#"<g class="jump" data-from="{from}" opacity="{opacity:.2}">"#);
        if to > from {
            jumps::ladder(&mut svg, layout.anchor(from), layout.anchor(to), size);
        } else {
            jumps::snake(&mut svg, layout.anchor(from), layout.anchor(to), size, index);
        }
        put!(svg, "</g>");
    }
    if let Some(route) = picture.route {
        route::draw(&mut svg, layout, picture.game, route);
    }
    for square in 1..=board.last() {
        labels(&mut svg, picture, layout, square);
    }
    svg
}

/// A line between each two rows, open where the path turns, so that the zigzag can be seen.
fn walls(svg: &mut String, layout: Layout, last: u64) {
    let (shape, size) = (layout.0, layout.size());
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

/// A square's number, its jump's end and its heat, each on a plate above all else.
fn labels(svg: &mut String, picture: &Picture, layout: Layout, square: u64) {
    let Point { x, y } = layout.corner(square);
    let mut label = |text: &str, size: f64, at_right: bool, top: f64, color: &str| {
        let width = text.chars().count() as f64 * size * 0.58 + 5.;
        let left = if at_right { x + CELL - 2. - width } else { x + 2. };
        put!(
            svg,
            r##"<g class="label"><rect x="{left:.1}" y="{}" width="{width:.1}" height="{}" rx="4" fill="#fff" fill-opacity="0.85"/>"##,
            y + top,
            size + 2.
        );
        put!(
            svg,
            r#"<text x="{:.1}" y="{:.1}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{color}">{}</text></g>"#,
            left + width / 2.,
            y + top + size * 0.93,
            escape(text)
        );
    };
    label(&square.to_string(), 15., false, 2.5, INK);
    match (picture.game.board().jump(square), picture.heat.map(|heat| heat[square as usize])) {
        (Some(to), None | Some(0.)) if to > square => {
            label(&format!("↑{to}"), 11., false, CELL - 15.5, "#6b4414")
        }
        (Some(to), None | Some(0.)) => label(&format!("↓{to}"), 11., false, CELL - 15.5, "#9b1c1c"),
        (_, Some(visits)) => label(&words::compact(visits, 5), 12., true, CELL - 16.5, "#4a4f57"),
        (None, None) => {}
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// What the route's marks and the colours mean, and the height that this takes.
fn key(picture: &Picture) -> (String, f64) {
    let (mut svg, mut y) = (String::new(), 0.);
    if let Some(route) = picture.route {
        y += 32.;
        route::line(&mut svg, &[point(0., y - 10.), point(52., y - 10.)], 0., 11., "");
        route::badge(&mut svg, point(52., y - 10.), 1);
        put!(
            svg,
            r#"<text x="72" y="{}">A shortest route, {}. Dots follow a jump.</text>"#,
            y - 5.,
            counted(route.moves(), "move")
        );
    }
    if picture.heat.is_some() {
        y += 30.;
        for step in 0..10 {
            put!(
                svg,
                r#"<rect x="{}" y="{}" width="12" height="14" fill="{}"/>"#,
                step * 12,
                y - 17.,
                hex(heat_color(f64::from(step) / 9.))
            );
        }
        put!(
            svg,
            r#"<text x="130" y="{}">Expected visits in a game, from 0 to {}</text>"#,
            y - 5.,
            escape(&words::compact(picture.hottest(), 5))
        );
    }
    (svg, y)
}

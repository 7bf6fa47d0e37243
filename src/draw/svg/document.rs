//! A picture that stands alone: a heading, the board and a key, for a screen or a sheet of paper.

use unicode_width::UnicodeWidthStr;

use super::layout::Layout;
use super::point::{Point, point};
use super::{FONT, INK, Medium, hex, layers, route};
use crate::draw::markup::{escape, put};
use crate::draw::{Paper, Picture, heat_color, words};
use crate::printable::counted;

const MARGIN: f64 = 16.;
/// The room that a heading or a key needs, however narrow the board.
const LEAST_TEXT_WIDTH: f64 = 440.;
/// On paper this makes the heading's lines 11 points high.
const UNITS_PER_MM: f64 = 3.6;
/// Home printers leave up to about 6 mm blank.
const PAPER_MARGIN_MM: f64 = 10.;
/// The sheet is turned on its side only if the squares grow by this factor.
const WORTH_TURNING: f64 = 1.1;

/// Lines of text from the origin down.
struct Block {
    svg: String,
    height: f64,
}

/// Where the parts go.
struct Plan {
    size: Point,
    heading: Block,
    /// The heading's top left corner, or on paper the middle of its top.
    heading_anchor: Point,
    key_left: f64,
    text_scale: f64,
    board_corner: Point,
    board_scale: f64,
}

pub(crate) fn document(picture: &Picture) -> String {
    let board = Layout::of(picture.game).size();
    let key = key(picture);
    let plan = match picture.paper {
        Some(paper) => Plan::on_paper(picture, paper, key.height),
        None => Plan::on_screen(picture, key.height),
    };
    let Point { x: width, y: height } = plan.size;
    let [outer_width, outer_height] = [width, height].map(|length| match picture.paper {
        Some(_) => format!("{}mm", (length / UNITS_PER_MM * 10.).round() / 10.),
        None => format!("{length:.0}"),
    });
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{outer_width}" height="{outer_height}" viewBox="0 0 {width:.1} {height:.1}" role="img" font-family="{FONT}" fill="{INK}">"#
    );
    put!(svg, "<title>{}</title>", escape(&words::heading(picture.title, picture.game)));
    if picture.paper.is_some() {
        // Without it a browser adds margins of its own, and the picture spills onto a second page.
        put!(svg, "<style>@page{{size:{outer_width} {outer_height};margin:0}}</style>");
    }
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    let key_corner = point(plan.key_left, plan.board_corner.y + board.y * plan.board_scale);
    for (corner, scale, part) in [
        (plan.heading_anchor, plan.text_scale, plan.heading.svg),
        (plan.board_corner, plan.board_scale, layers(picture, Medium::Document)),
        (key_corner, plan.text_scale, key.svg),
    ] {
        put!(
            svg,
            r#"<g transform="translate({corner}) scale({scale:.4})" font-size="13">{part}</g>"#
        );
    }
    svg + "</svg>\n"
}

impl Plan {
    /// The board at its own size. The lettering grows with a large one, which will be shown smaller.
    fn on_screen(picture: &Picture, key_height: f64) -> Self {
        let board = Layout::of(picture.game).size();
        let text_scale = (board.x / 640.).max(1.);
        let (margin, width) = (MARGIN * text_scale, board.x.max(LEAST_TEXT_WIDTH));
        let heading = heading(picture, picture.title, width / text_scale);
        let top = margin + heading.height * text_scale;
        let height = top + board.y + key_height * text_scale + margin;
        Self {
            size: point((width + 2. * margin).round(), height.round()),
            heading,
            heading_anchor: point(margin, margin),
            key_left: margin,
            text_scale,
            board_corner: point(margin, top),
            board_scale: 1.,
        }
    }

    fn on_paper(picture: &Picture, paper: Paper, key_height: f64) -> Self {
        let [short, long] = paper.millimetres().map(|side| side * UNITS_PER_MM);
        let upright = Self::filling(picture, point(short, long), key_height);
        let turned = Self::filling(picture, point(long, short), key_height);
        if turned.board_scale > upright.board_scale * WORTH_TURNING { turned } else { upright }
    }

    /// The board as large as this sheet allows, in the middle of it.
    fn filling(picture: &Picture, size: Point, key_height: f64) -> Self {
        let board = Layout::of(picture.game).size();
        let room = size - point(2., 2.) * (PAPER_MARGIN_MM * UNITS_PER_MM);
        let heading = heading(picture, picture.title.or(Some("Snakes and Ladders")), room.x);
        // A die of very many faces makes a heading that would leave the board no room.
        let height = (room.y - heading.height - key_height).max(room.y / 4.);
        let board_scale = (room.x / board.x).min(height / board.y);
        let top = ((size.y - heading.height - board.y * board_scale - key_height) / 2.).max(0.);
        let left = (size.x - board.x * board_scale) / 2.;
        Self {
            size,
            heading_anchor: point(size.x / 2., top),
            key_left: left.min((size.x - LEAST_TEXT_WIDTH) / 2.),
            text_scale: 1.,
            board_corner: point(left, top + heading.height),
            board_scale,
            heading,
        }
    }
}

/// The title, and under it the board's size and rules.
fn heading(picture: &Picture, title: Option<&str>, width: f64) -> Block {
    const LETTER_WIDTH: f64 = 7.2;
    let (mut svg, mut y) = (String::new(), 0.);
    if let Some(title) = title {
        let largest = if picture.paper.is_some() { 32. } else { 22. };
        let fitting = (width * 1.5 / title.width() as f64).min(largest);
        y += largest + 4.;
        put!(
            svg,
            r#"<text y="{}" font-size="{fitting:.0}" font-weight="bold">{}</text>"#,
            y - 6.,
            escape(title)
        );
    }
    let summary = words::summary(picture.game);
    for line in words::wrap_at(&summary, (width / LETTER_WIDTH) as usize, 0).lines() {
        y += 19.;
        put!(
            svg,
            r##"<text y="{}" font-size="14" fill="#555c66">{}</text>"##,
            y - 4.,
            escape(line)
        );
    }
    if picture.paper.is_some() {
        return Block { svg: format!(r#"<g text-anchor="middle">{svg}</g>"#), height: y + 16. };
    }
    Block { svg, height: y + 8. }
}

/// What the route's marks and the colours mean.
fn key(picture: &Picture) -> Block {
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
    Block { svg, height: y }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, Rules};

    #[test]
    fn a_board_of_any_shape_reaches_two_margins_of_the_paper_and_passes_none() {
        let margin = PAPER_MARGIN_MM * UNITS_PER_MM;
        for (squares, columns) in [(1, 1), (30, 6), (100, 10), (100, 100), (100, 1), (2_500, 50)] {
            let board = Board::new(squares, []).unwrap().with_columns(columns).unwrap();
            let game = Game::new(board, Rules::default()).unwrap();
            for paper in [Paper::A4, Paper::Letter] {
                let plan = Plan::on_paper(&Picture::of(&game).unwrap(), paper, 0.);
                let far = plan.board_corner + Layout::of(&game).size() * plan.board_scale;
                let sideways = [plan.board_corner.x, plan.size.x - far.x];
                let upright = [plan.heading_anchor.y, plan.size.y - far.y];
                let gaps = [sideways, upright].concat();
                assert!(gaps.iter().all(|&gap| gap > margin - 1e-6), "{gaps:?}");
                assert!(gaps.iter().filter(|&&gap| gap < margin + 1e-6).count() >= 2, "{gaps:?}");
            }
        }
    }
}

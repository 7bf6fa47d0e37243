//! A picture that stands alone: a heading, the board and a key, for a screen or a sheet of paper.

use super::layout::Layout;
use super::marks::Mark;
use super::point::{Point, point};
use super::{FONT, INK, Medium, hex, layers, lettering, route, rules};
use crate::draw::heat::heat_color;
use crate::draw::markup::{escape, put};
use crate::draw::{Paper, Picture, words};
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
#[derive(Default)]
struct Block {
    svg: String,
    height: f64,
}

/// Where the parts go.
struct Plan<'a> {
    layout: Layout<'a>,
    size: Point,
    heading: Block,
    /// The heading's top left corner, or on paper the middle of its top.
    heading_anchor: Point,
    /// What stands below the board.
    key: Block,
    key_left: f64,
    text_scale: f64,
    board_corner: Point,
    board_scale: f64,
}

pub(crate) fn document(picture: &Picture) -> String {
    let plan = match picture.paper {
        Some(paper) => Plan::on_paper(picture, paper),
        None => Plan::on_screen(picture),
    };
    let (board, ink) = (plan.layout.size(), picture.pen.line(INK));
    let Point { x: width, y: height } = plan.size;
    let [outer_width, outer_height] = [width, height].map(|length| match picture.paper {
        Some(_) => format!("{}mm", (length / UNITS_PER_MM * 10.).round() / 10.),
        None => format!("{length:.0}"),
    });
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{outer_width}" height="{outer_height}" viewBox="0 0 {width:.1} {height:.1}" role="img" font-family="{FONT}" fill="{ink}">"#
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
        (plan.board_corner, plan.board_scale, layers(picture, plan.layout, Medium::Document)),
        (key_corner, plan.text_scale, plan.key.svg),
    ] {
        put!(
            svg,
            r#"<g transform="translate({corner}) scale({scale:.4})" font-size="13">{part}</g>"#
        );
    }
    svg + "</svg>\n"
}

impl<'a> Plan<'a> {
    /// The board at its own size. The lettering grows with a large one, which will be shown smaller.
    fn on_screen(picture: &Picture<'a>) -> Self {
        let (layout, key) = (Layout::of(picture.game), key(picture));
        let board = layout.size();
        let text_scale = (board.x / 640.).max(1.);
        let (margin, width) = (MARGIN * text_scale, board.x.max(LEAST_TEXT_WIDTH));
        let heading = heading(picture, width / text_scale);
        let top = margin + heading.height * text_scale;
        let height = top + board.y + key.height * text_scale + margin;
        Self {
            layout,
            size: point((width + 2. * margin).round(), height.round()),
            heading,
            heading_anchor: point(margin, margin),
            key,
            key_left: margin,
            text_scale,
            board_corner: point(margin, top),
            board_scale: 1.,
        }
    }

    fn on_paper(picture: &Picture<'a>, paper: Paper) -> Self {
        let [short, long] = paper.millimetres().map(|side| side * UNITS_PER_MM);
        let upright = Self::filling(picture, point(short, long));
        let turned = Self::filling(picture, point(long, short));
        if turned.roominess() > upright.roominess() * WORTH_TURNING { turned } else { upright }
    }

    /// How large a square of the usual shape fits into one of these. Labels want a wide one.
    fn roominess(&self) -> f64 {
        let (cell, usual) = (self.layout.cell, Layout::of(self.layout.game).cell);
        (cell.x / usual.x).min(cell.y / usual.y) * self.board_scale
    }

    /// The board as large as this sheet allows, between its title and its rules.
    fn filling(picture: &Picture<'a>, size: Point) -> Self {
        let margin = PAPER_MARGIN_MM * UNITS_PER_MM;
        let room = size - point(2., 2.) * margin;
        let title = title(picture.title.unwrap_or("Snakes and Ladders"), 38., room.x);
        let svg = format!(r#"<g text-anchor="middle">{}</g>"#, title.svg);
        let heading = Block { svg, height: title.height + 8. };
        let key = with_rules(key(picture), picture, room.x);
        // A die of very many faces makes rules that would leave the board no room.
        let height = (room.y - heading.height - key.height).max(room.y / 4.);
        let layout = Layout::of(picture.game).stretched_to(point(room.x, height));
        let board = layout.size();
        let board_scale = (room.x / board.x).min(height / board.y);
        let top = ((size.y - heading.height - board.y * board_scale - key.height) / 2.).max(0.);
        Self {
            layout,
            size,
            heading_anchor: point(size.x / 2., top),
            key,
            key_left: margin,
            text_scale: 1.,
            board_corner: point((size.x - board.x * board_scale) / 2., top + heading.height),
            board_scale,
            heading,
        }
    }
}

fn title(text: &str, largest: f64, width: f64) -> Block {
    let size = (width / lettering::width(text)).min(largest).floor();
    let style = format!(r#"font-size="{size}" font-weight="bold""#);
    let svg = format!(r#"<text y="{}" {style}>{}</text>"#, largest * 0.85, escape(text));
    Block { svg, height: largest + 4. }
}

/// The title, and under it the board's size and rules.
fn heading(picture: &Picture, width: f64) -> Block {
    const LETTER_WIDTH: f64 = 7.2;
    let titled = picture.title.map(|text| title(text, 22., width));
    let Block { mut svg, height: mut y } = titled.unwrap_or_default();
    let (summary, grey) = (words::summary(picture.game), picture.pen.line("#555c66"));
    for line in words::wrap_at(&summary, (width / LETTER_WIDTH) as usize, 0).lines() {
        y += 19.;
        put!(svg, r#"<text y="{}" font-size="14" fill="{grey}">{}</text>"#, y - 4., escape(line));
    }
    Block { svg, height: y + 8. }
}

/// Adds how to play, in a frame of this width.
fn with_rules(Block { mut svg, height }: Block, picture: &Picture, width: f64) -> Block {
    const LETTER_WIDTH: f64 = 6.3;
    const LINE: f64 = 17.;
    const INSET: f64 = 12.;
    const INDENT: f64 = 32.;
    let (pen, top) = (picture.pen, height + 12.);
    let mut y = top + 20.;
    let mut lines = format!(
        r#"<text x="{INSET}" y="{y}" font-size="15" font-weight="bold">How to play</text>"#
    );
    for (action, text) in rules::instructions(picture.game) {
        let bullet = point(INSET + 7., y + LINE - 4.5);
        match action {
            Some(action) => Mark::of(action).sign(&mut lines, bullet, 0.8, pen),
            None => put!(lines, r#"<circle transform="translate({bullet})" r="2"/>"#),
        }
        for line in
            words::wrap_at(&text, ((width - INDENT - INSET) / LETTER_WIDTH) as usize, 0).lines()
        {
            y += LINE;
            put!(lines, r#"<text x="{INDENT}" y="{y}">{}</text>"#, escape(line));
        }
    }
    let bottom = y + 11.;
    put!(
        svg,
        r#"<rect y="{top}" width="{width:.1}" height="{}" rx="10" fill="{}" stroke="{}"/>"#,
        bottom - top,
        pen.fill("#fff8e3"),
        pen.line("#c9c0a8")
    );
    Block { svg: svg + &lines, height: bottom }
}

/// What the route's marks and the colours mean.
fn key(picture: &Picture) -> Block {
    let (mut svg, mut y) = (String::new(), 0.);
    if let Some(route) = picture.route {
        y += 32.;
        let ink = picture.pen.line(route::BLUE);
        route::line(&mut svg, &[point(0., y - 10.), point(52., y - 10.)], 0., 11., "", ink);
        route::badge(&mut svg, point(52., y - 10.), 1, ink);
        put!(
            svg,
            r#"<text x="72" y="{}">A shortest route, {}. Dots follow a jump.</text>"#,
            y - 5.,
            counted(route.moves(), "move")
        );
    }
    if let Some(heat) = picture.heat {
        y += 30.;
        for step in 0..10 {
            put!(
                svg,
                r#"<rect x="{}" y="{}" width="12" height="14" fill="{}"/>"#,
                step * 12,
                y - 17.,
                picture.pen.fill(&hex(heat_color(f64::from(step) / 9.)))
            );
        }
        put!(
            svg,
            r#"<text x="130" y="{}">{} {} to {}</text>"#,
            y - 5.,
            if heat.are_visits { "Expected visits in a game, from" } else { "From" },
            heat.figure(heat.coldest),
            escape(&heat.figure(heat.hottest))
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
                let plan = Plan::on_paper(&Picture::of(&game).unwrap(), paper);
                let far = plan.board_corner + plan.layout.size() * plan.board_scale;
                let sideways = [plan.board_corner.x, plan.size.x - far.x];
                let upright = [plan.heading_anchor.y, plan.size.y - far.y - plan.key.height];
                let gaps = [sideways, upright].concat();
                assert!(gaps.iter().all(|&gap| gap > margin - 1e-6), "{gaps:?}");
                assert!(gaps.iter().filter(|&&gap| gap < margin + 1e-6).count() >= 2, "{gaps:?}");
                let is_usual = columns.pow(2).abs_diff(squares) < 10 && squares > 1;
                assert!(!is_usual || gaps.iter().all(|&gap| gap < margin * 1.3), "{gaps:?}");
            }
        }
    }
}

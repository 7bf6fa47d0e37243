//! A picture that stands alone: a heading, the board and a key, for a screen or a sheet of paper.

use super::layout::Layout;
use super::lettering::{LEADING, Lettering};
use super::point::{Point, Tenths, point};
use super::sheets::{self, MARGIN as PAPER_MARGIN, rules};
use super::{FONT, INK, Medium, Pen, hex, layers, route};
use crate::draw::heat::heat_color;
use crate::draw::markup::{escape, put};
use crate::draw::{Paper, Picture, words};
use crate::printable::{counted, printable};

const MARGIN: f64 = 16.;
/// The room that a heading or a key needs, however narrow the board.
const LEAST_TEXT_WIDTH: f64 = 440.;
/// The sheet is turned on its side only if the squares grow by this factor.
const WORTH_TURNING: f64 = 1.1;

/// Lines of text from the origin down.
#[derive(Default)]
pub(super) struct Block {
    pub svg: String,
    pub height: f64,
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
    let Some(paper) = picture.paper else {
        let plan = Plan::on_screen(picture);
        let outer = [plan.size.x, plan.size.y].map(|length| format!("{length:.0}"));
        let title = words::heading(picture.title, picture.game);
        return framed(plan.size, &outer, &title, picture.pen, &plan.drawn(picture));
    };
    let (size, content) = on_paper(picture, paper);
    let [width, height] = sheets::millimetres(size);
    // Without it a browser adds margins of its own, and the picture spills onto a second page.
    let style = format!("<style>@page{{size:{width} {height};margin:0}}</style>\n");
    let title = words::heading(picture.title, picture.game);
    framed(size, &[width, height], &title, picture.pen, &(style + &content))
}

/// The size of the sheet, which may be on its side, and what is drawn on it.
pub(super) fn on_paper(picture: &Picture, paper: Paper) -> (Point, String) {
    let plan = Plan::on_paper(picture, paper);
    (plan.size, plan.drawn(picture))
}

/// An SVG document on white. `outer` is its width and height as they are written.
pub(super) fn framed(
    size: Point,
    outer: &[String; 2],
    title: &str,
    pen: Pen,
    content: &str,
) -> String {
    let (Point { x, y }, [width, height], ink) = (size, outer, pen.line(INK));
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {x:.1} {y:.1}" role="img" font-family="{FONT}" fill="{ink}">"#
    );
    put!(svg, "<title>{}</title>", escape(title));
    put!(svg, r##"<rect width="100%" height="100%" fill="#fff"/>"##);
    svg + content + "</svg>\n"
}

impl<'a> Plan<'a> {
    fn drawn(self, picture: &Picture) -> String {
        let foot = self.board_corner.y + self.layout.size().y * self.board_scale;
        let mut svg = String::new();
        for (corner, scale, part) in [
            (self.heading_anchor, self.text_scale, self.heading.svg),
            (self.board_corner, self.board_scale, layers(picture, self.layout, Medium::Document)),
            (point(self.key_left, foot), self.text_scale, self.key.svg),
        ] {
            put!(
                svg,
                r#"<g transform="translate({corner}) scale({scale:.4})" font-size="13">{part}</g>"#
            );
        }
        svg
    }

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
        let Point { x: short, y: long } = sheets::upright(paper);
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
        let margin = PAPER_MARGIN;
        let room = size - point(2., 2.) * margin;
        let title = title(picture.title.unwrap_or(sheets::USUAL_TITLE), 38., room.x);
        let svg = format!(r#"<g text-anchor="middle">{}</g>"#, title.svg);
        let heading = Block { svg, height: title.height + 8. };
        let key = rules::below(key(picture), picture, room.x);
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

/// A long one shrinks and takes further lines.
pub(super) fn title(text: &str, largest: f64, width: f64) -> Block {
    const TALLEST: f64 = 60.;
    let lettering = Lettering::fitted(&printable(text), point(width, TALLEST), largest);
    let height = (lettering.extent().y - lettering.size * (LEADING - 1.)).max(largest) + 4.;
    let style = format!(r#"font-size="{}" font-weight="bold""#, Tenths(lettering.size));
    let mut svg = String::new();
    for (below, line) in lettering.lines.iter().rev().enumerate().rev() {
        let baseline = height - 4. - lettering.size * (0.15 + LEADING * below as f64);
        put!(svg, r#"<text y="{}" {style}>{}</text>"#, Tenths(baseline), escape(line));
    }
    Block { svg, height }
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
    #[cfg(feature = "odds")]
    if let Some(play) = picture.best_play {
        return super::choices::key(Block { svg, height: y }, play, picture.pen);
    }
    Block { svg, height: y }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, Rules};

    #[test]
    fn a_board_of_any_shape_reaches_two_margins_of_the_paper_and_passes_none() {
        let margin = PAPER_MARGIN;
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

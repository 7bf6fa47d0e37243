//! A board as SVG. It is styled by attributes, which slide and print programs all understand;
//! the classes are for the pages that embed it.

#[cfg(feature = "odds")]
mod choices;
mod clutter;
mod document;
mod jumps;
mod labels;
mod layout;
mod lettering;
mod marks;
mod point;
mod route;
pub(crate) mod sheets;
mod snake;
mod squares;

pub(crate) use document::document;
use layout::Layout;

use super::Picture;
use super::markup::put;

const INK: &str = "#22262b";
const FONT: &str = "Helvetica, Arial, sans-serif";

/// Where a board will be seen.
#[derive(Clone, Copy, PartialEq)]
enum Medium {
    /// On its own.
    Document,
    /// In an HTML page, which may restyle it.
    Page,
}

/// What a board is drawn with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Pen {
    Colors,
    /// Black lines on white.
    Outline,
}

impl Pen {
    fn fill(self, color: &str) -> &str {
        if self == Self::Outline { "#fff" } else { color }
    }

    /// For a line or a letter.
    fn line(self, color: &str) -> &str {
        if self == Self::Outline { "#000" } else { color }
    }
}

/// The board alone, for a page. It shrinks with the page until its numbers would be too small.
/// Each child is on a line of its own, so that the web page can redraw only those that change.
pub(crate) fn embedded(picture: &Picture) -> String {
    let layout = Layout::of(picture.game);
    let size = layout.size();
    let (width, height) = (size.x + 4., size.y + 4.);
    let mut svg = String::new();
    put!(
        svg,
        r#"<svg class="board" viewBox="-2 -2 {width} {height}" style="--natural:{width}px;--aspect:{:.3}" role="group" aria-label="The board" font-family="{FONT}" fill="{INK}">"#,
        width / height
    );
    svg + &layers(picture, layout, Medium::Page) + "</svg>"
}

fn layers(picture: &Picture, layout: Layout, medium: Medium) -> String {
    let pen = picture.pen;
    let mut svg = String::new();
    squares::backgrounds(&mut svg, picture, layout, medium);
    squares::walls(&mut svg, layout, pen);
    jumps::draw(&mut svg, layout, if picture.heat.is_some() { 0.5 } else { 1. }, pen, medium);
    if let Some(route) = picture.route {
        route::draw(&mut svg, layout, route, pen);
    }
    labels::draw(&mut svg, layout, pen);
    squares::figures(&mut svg, picture, layout, medium);
    #[cfg(feature = "odds")]
    if let Some(play) = picture.best_play {
        choices::draw(&mut svg, layout, play, pen);
    }
    svg
}

/// Puts what `draw` makes into a group, all on one line.
fn group(svg: &mut String, attributes: &str, draw: impl FnOnce(&mut String)) {
    let mut members = String::new();
    draw(&mut members);
    put!(svg, "<g {attributes}>{}</g>", members.lines().collect::<String>());
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, Rules};

    #[test]
    fn each_child_of_an_embedded_board_is_on_a_line_of_its_own() {
        let board = Board::new(30, [(3, 22), (27, 5)]).unwrap();
        let game = Game::new(board, Rules::default().with_start(0)).unwrap();
        let route = game.route().unwrap();
        let svg = embedded(&Picture::of(&game).unwrap().with_route(&route).unwrap());
        let lines: Vec<&str> = svg.lines().collect();
        let whole = roxmltree::Document::parse(&svg).unwrap();
        let children = whole.root_element().children().filter(roxmltree::Node::is_element);
        let children: Vec<&str> = children.map(|child| &svg[child.range()]).collect();
        assert_eq!(children, lines[1..lines.len() - 1]);
    }
}

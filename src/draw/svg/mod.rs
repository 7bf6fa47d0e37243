//! A board as SVG. It is styled by attributes, which slide and print programs all understand;
//! the classes are for the pages that embed it.

mod clutter;
mod document;
mod jumps;
mod layout;
mod point;
mod route;
mod snake;
mod squares;

pub use document::document;
use layout::Layout;

use super::Picture;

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

/// The board alone, for a page. It shrinks with the page until its numbers would be too small.
pub fn embedded(picture: &Picture) -> String {
    let size = Layout::of(picture.game).size();
    let (width, height) = (size.x + 4., size.y + 4.);
    format!(
        r#"<svg class="board" viewBox="-2 -2 {width} {height}" style="--natural:{width}px;--aspect:{:.3}" role="group" aria-label="The board" font-family="{FONT}" fill="{INK}">{}</svg>"#,
        width / height,
        layers(picture, Medium::Page)
    )
}

fn layers(picture: &Picture, medium: Medium) -> String {
    let (board, layout) = (picture.game.board(), Layout::of(picture.game));
    let mut svg = String::new();
    squares::backgrounds(&mut svg, picture, layout, medium);
    squares::walls(&mut svg, layout, board.last());
    jumps::draw(&mut svg, layout, board, if picture.heat.is_some() { 0.5 } else { 1. }, medium);
    if let Some(route) = picture.route {
        route::draw(&mut svg, layout, picture.game, route);
    }
    squares::labels(&mut svg, picture, layout, medium);
    svg
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

//! What only paper has: the rules under a board, and the other pages of a pack.

pub(crate) mod answers;
pub(crate) mod cutouts;
pub(super) mod rules;

use super::Pen;
use super::document::{self, framed};
use super::point::{Point, point};
use crate::draw::{Paper, Picture, words};

pub(crate) const USUAL_TITLE: &str = "Snakes and Ladders";
/// This makes the lines of the rules 10 points high.
const UNITS_PER_MM: f64 = 3.6;
/// Home printers leave up to about 6 mm blank.
pub(super) const MARGIN: f64 = 10. * UNITS_PER_MM;

/// One page of a pack.
pub(crate) struct Sheet {
    pub svg: String,
    /// Whether it is wider than it is high.
    pub is_turned: bool,
}

impl Sheet {
    fn new(size: Point, title: &str, pen: Pen, content: &str) -> Self {
        let svg = framed(size, &millimetres(size), title, pen, content);
        Self { svg, is_turned: size.x > size.y }
    }

    pub(crate) fn of_board(picture: &Picture, paper: Paper) -> Self {
        let (size, content) = document::on_paper(picture, paper);
        Self::new(size, &words::heading(picture.title, picture.game), picture.pen, &content)
    }
}

pub(super) fn upright(paper: Paper) -> Point {
    let [short, long] = paper.millimetres();
    point(short, long) * UNITS_PER_MM
}

/// A width and a height, as SVG and CSS write them.
pub(super) fn millimetres(size: Point) -> [String; 2] {
    [size.x, size.y].map(|length| format!("{}mm", (length / UNITS_PER_MM * 10.).round() / 10.))
}

//! The start, the finish and the actions. Each has its own shape and words, and not only a colour.

use super::point::{Point, Tenths};
use super::{Pen, lettering};
use crate::draw::markup::put;
use crate::{Action, Game};

pub(super) struct Mark {
    word: &'static str,
    pub fill: &'static str,
    ink: &'static str,
    /// A path about the origin, within 10 of it.
    sign: &'static str,
}

pub(super) const START: Mark =
    Mark { word: "START", fill: "#a5dfae", ink: "#17692f", sign: "M-5,-7L7,0L-5,7z" };
const FINISH: Mark = Mark {
    word: "FINISH",
    fill: "#ffd54f",
    ink: "#b3261e",
    sign: "M0,-9L2.6,-3.1L9,-2.5L4.2,1.8L5.6,8L0,4.7L-5.6,8L-4.2,1.8L-9,-2.5L-2.6,-3.1z",
};
/// A stop sign with two bars cut out of it.
const MISS: Mark = Mark {
    word: "MISS A TURN",
    fill: "#ffb4a8",
    ink: "#a3170f",
    sign: "M-4,-9.5H4L9.5,-4V4L4,9.5H-4L-9.5,4V-4zM-4.2,-4.8v9.6h3v-9.6zM1.2,-4.8v9.6h3v-9.6z",
};
/// An arrow that comes round.
const AGAIN: Mark = Mark {
    word: "ROLL AGAIN",
    fill: "#a9d3ff",
    ink: "#134a9e",
    sign: "M8.5,3A9,9 0 1 1 6.2,-6.5L8.8,-9.1V-0.6H0.3L3.2,-3.5A4.8,4.8 0 1 0 4.5,1.6z",
};

impl Mark {
    pub(super) fn of(action: Action) -> Self {
        match action {
            Action::Miss => MISS,
            Action::Again => AGAIN,
        }
    }

    pub(super) fn on(game: &Game, square: u64) -> Option<Self> {
        if square == game.last() {
            return Some(FINISH);
        }
        let action = game.rules().action_on(square).map(Self::of);
        action.or((square == game.rules().start()).then_some(START))
    }

    pub(super) fn sign(&self, svg: &mut String, centre: Point, scale: f64, pen: Pen) {
        let (fill, edge) = (pen.fill(self.ink), pen.line("#fff"));
        put!(
            svg,
            r#"<path transform="translate({centre}) scale({})" d="{}" fill="{fill}" stroke="{edge}" stroke-width="{:.2}" stroke-linejoin="round"/>"#,
            Tenths(scale),
            self.sign,
            1.4 / scale
        );
    }

    /// The sign on a disc, through which no jump shows.
    pub(super) fn badge(&self, svg: &mut String, centre: Point, radius: f64, pen: Pen) {
        let (edge, scale) = (pen.line(self.ink), radius / 14.);
        put!(
            svg,
            r##"<circle transform="translate({centre})" r="{}" fill="#fff" stroke="{edge}"/>"##,
            Tenths(radius)
        );
        self.sign(svg, centre, scale, pen);
    }

    /// A heavy line round its square, to be seen from across a table.
    pub(super) fn frame(&self, svg: &mut String, corner: Point, cell: Point, pen: Pen) {
        let [x, y, width, height] =
            [corner.x + 1.5, corner.y + 1.5, cell.x - 3., cell.y - 3.].map(Tenths);
        put!(
            svg,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="none" stroke="{}" stroke-width="3"/>"#,
            pen.line(self.ink)
        );
    }

    /// Its words, just above the middle of a square's foot.
    pub(super) fn banner(&self, svg: &mut String, foot: Point, square_width: f64, pen: Pen) {
        let Self { word, ink, .. } = self;
        let size = ((square_width - 10.) / lettering::width(word)).min(11.);
        let width = (lettering::width(word) * size + 10.).min(square_width - 4.);
        let [left, top, width, middle, baseline, size] =
            [foot.x - width / 2., foot.y - 18., width, foot.x, foot.y - 11. + size * 0.36, size]
                .map(Tenths);
        put!(
            svg,
            r#"<rect x="{left}" y="{top}" width="{width}" height="14" rx="7" fill="{}" stroke="{}"/>"#,
            pen.fill(ink),
            pen.line(ink)
        );
        put!(
            svg,
            r#"<text x="{middle}" y="{baseline}" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{}">{word}</text>"#,
            pen.line("#fff")
        );
    }
}

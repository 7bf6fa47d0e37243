//! Views of the library's data: words, terminal boards, SVG and HTML.

pub mod claim;
pub mod figures;
mod markup;
pub mod page;
pub mod report;
pub mod svg;
pub mod terminal;
pub mod verdict;
pub mod walkthrough;
pub mod words;

use crate::{Game, Route};

/// A board, and what to show on it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub title: Option<&'a str>,
    pub route: Option<&'a Route>,
    /// The expected visits to each square, by its number.
    pub heat: Option<&'a [f64]>,
}

/// The most rows or columns, and the most squares, that stay legible in any picture.
pub const MOST_ALONG: u64 = 100;
pub const MOST_SQUARES: u64 = 2_500;

pub fn is_drawable(game: &Game) -> bool {
    let shape = game.board().shape();
    game.last() <= MOST_SQUARES && shape.rows.max(shape.columns) <= MOST_ALONG
}

/// Why a board is not drawable.
pub fn too_large(game: &Game) -> String {
    let (last, shape) = (game.last(), game.board().shape());
    if last > MOST_SQUARES {
        format!("{last} squares are past the limit of {MOST_SQUARES} for a picture")
    } else {
        format!(
            "a {}x{} board is past the limit of {MOST_ALONG} rows or columns for a picture; --columns reshapes it",
            shape.rows, shape.columns
        )
    }
}

impl<'a> Scene<'a> {
    pub fn of(game: &'a Game, title: Option<&'a str>) -> Self {
        Self { game, title, route: None, heat: None }
    }

    /// The visits that get the strongest colour. Squares with more, as in a trap, get it too.
    fn hottest(&self) -> f64 {
        let visits = self.heat.unwrap_or_default().iter().skip(1);
        visits.copied().filter(|visits| visits.is_finite()).fold(f64::MIN_POSITIVE, f64::max)
    }
}

/// A colour from cream through amber to red, light enough for dark text at every `share` of 1.
fn heat_color(share: f64) -> [u8; 3] {
    const STOPS: [[f64; 3]; 3] = [[255., 251., 235.], [253., 200., 100.], [236., 106., 82.]];
    let along = share.min(1.) * 2.;
    let stop = usize::from(along > 1.);
    let mix = |part: usize| {
        STOPS[stop][part] + (STOPS[stop + 1][part] - STOPS[stop][part]) * (along - stop as f64)
    };
    [0, 1, 2].map(|part| mix(part) as u8)
}

//! Pictures of a game.
//!
//! ```
//! use ladders::draw::Picture;
//! use ladders::{Board, Game, Rules};
//!
//! let game = Game::new(Board::new(36, [(2, 15), (17, 13)])?, Rules::default())?;
//! assert!(game.svg()?.starts_with("<svg"));
//!
//! let route = game.route().expect("this board can be finished");
//! let svg = Picture::of(&game)?.with_title("Rainy day").with_route(&route)?.svg();
//! assert!(svg.contains("Rainy day") && svg.contains("A shortest route, 5 moves"));
//! # Ok::<(), ladders::Error>(())
//! ```

#[cfg(feature = "odds")]
pub(crate) mod best_play;
#[cfg(feature = "odds")]
pub(crate) mod chart;
#[cfg(feature = "check")]
pub(crate) mod claim;
#[cfg(feature = "odds")]
pub(crate) mod figures;
pub(crate) mod heat;
#[cfg(feature = "odds")]
pub(crate) mod histogram;
pub(crate) mod markup;
pub(crate) mod page;
mod paper;
pub(crate) mod svg;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod terminal;
pub(crate) mod walkthrough;
pub(crate) mod words;

#[cfg(feature = "odds")]
pub use best_play::advice;
use heat::Heat;
// For the Python module.
#[cfg(feature = "odds")]
#[doc(hidden)]
pub use page::odds::odds_html;
pub use page::pack::Pack;
pub use paper::Paper;
use svg::Pen;

use crate::message::message;
use crate::{Error, ErrorKind, Game, Hint, Route, Step};

/// The most rows or columns, and the most squares, that stay legible in any picture.
const MOST_ALONG: u64 = 100;
const MOST_SQUARES: u64 = 2_500;
/// The most characters in a title, or in a rule of one's own.
const LONGEST_LINE: usize = 200;

/// A board that is small enough to draw, and what to show on it.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) game: &'a Game,
    pub(crate) title: Option<&'a str>,
    pub(crate) own_rule: &'a str,
    pub(crate) route: Option<&'a Route>,
    pub(crate) heat: Option<Heat<'a>>,
    #[cfg(feature = "odds")]
    pub(crate) best_play: Option<&'a crate::odds::BestPlay>,
    pub(crate) paper: Option<Paper>,
    pub(crate) pen: Pen,
}

impl Game {
    /// The board as an SVG document. [`Picture`] adds a title, a route or a heat map.
    ///
    /// # Errors
    /// The same as [`Picture::of`].
    pub fn svg(&self) -> Result<String, Error> {
        Ok(Picture::of(self)?.svg())
    }
}

impl<'a> Picture<'a> {
    /// # Errors
    /// The board has more than 2,500 squares, or more than 100 rows or columns.
    pub fn of(game: &'a Game) -> Result<Self, Error> {
        let last = game.last();
        let shape = game.board().shape();
        let fault = if last > MOST_SQUARES {
            message![format!("{last} squares are past the limit of {MOST_SQUARES} for a picture")]
        } else if shape.rows.max(shape.columns) > MOST_ALONG {
            message![
                format!("a {}x{} board is past the limit of ", shape.rows, shape.columns),
                format!("{MOST_ALONG} rows or columns for a picture; "),
                Hint::set("columns"),
                " reshapes it",
            ]
        } else {
            return Ok(Self {
                game,
                title: None,
                own_rule: game.board().own_rule().unwrap_or_default(),
                route: None,
                heat: None,
                #[cfg(feature = "odds")]
                best_play: None,
                paper: None,
                pen: Pen::Colors,
            });
        };
        Err(Error::new(ErrorKind::TooLarge, fault))
    }

    /// Writes a title above the board. A long one is wrapped and made smaller. Markup in it stays text.
    pub fn with_title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Sets whether it is drawn in black lines on white, for a photocopier or for colouring in.
    pub fn with_outline(self, outline: bool) -> Self {
        Self { pen: if outline { Pen::Outline } else { Pen::Colors }, ..self }
    }

    /// Makes the picture a sheet to play on, with its rules. It fills this paper, which is turned on
    /// its side for a wide board.
    pub fn with_paper(self, paper: Paper) -> Self {
        Self { paper: Some(paper), ..self }
    }

    /// Adds a line to the rules on [paper](Self::with_paper), such as "Wrong answer? Go back."
    /// Unless it is blank, it takes the place of [the board's own](crate::Board::own_rule).
    ///
    /// # Errors
    /// It has more than 200 characters.
    pub fn with_own_rule(self, own_rule: &'a str) -> Result<Self, Error> {
        let own_rule = if own_rule.trim().is_empty() { self.own_rule } else { own_rule };
        check_line("own_rule", own_rule)?;
        Ok(Self { own_rule, ..self })
    }

    /// Marks a shortest route.
    ///
    /// # Errors
    /// The route cannot be played in this game, from its start to its last square.
    pub fn with_route(self, route: &'a Route) -> Result<Self, Error> {
        let (steps, start) = (route.steps(), self.game.rules().start());
        let is_whole = steps.first().map_or(start, |step| step.from) == start
            && steps.last().map_or(start, |step| step.to) == self.game.last();
        let has_third = self.game.rules().third().is_some();
        let can_play = |step: &Step| match self.game.play(step.from, step.roll) {
            Ok(played) => played == *step || step.forfeited && has_third,
            Err(_) => false,
        };
        if !(is_whole && steps.iter().all(can_play)) {
            return Err(Error::new(ErrorKind::InvalidRequest, "the route is of another game"));
        }
        Ok(Self { route: Some(route), ..self })
    }

    /// Colours each square by how often a game rests there, on average.
    ///
    /// # Errors
    /// The odds are of a board of another size.
    #[cfg(feature = "odds")]
    pub fn with_heat(self, odds: &'a crate::odds::Odds) -> Result<Self, Error> {
        if odds.visits.len() as u64 != self.game.last() + 1 {
            return Err(Error::new(ErrorKind::InvalidRequest, "the odds are of another game"));
        }
        Ok(Self { heat: Some(Heat::of_visits(&odds.visits)), ..self })
    }

    /// Marks the best die on each square, and the ladders that are better left.
    ///
    /// # Errors
    /// The play is of a board of another size.
    #[cfg(feature = "odds")]
    pub fn with_best_play(self, play: &'a crate::odds::BestPlay) -> Result<Self, Error> {
        if play.dice.len() as u64 != self.game.last() + 1 {
            return Err(Error::new(ErrorKind::InvalidRequest, "the play is of another game"));
        }
        Ok(Self { best_play: Some(play), ..self })
    }

    /// Colours each square by any number. There is one for each square from 0, and NaN leaves a
    /// square blank.
    ///
    /// # Errors
    /// There are too many or too few.
    pub fn with_values(self, values: &'a [f64]) -> Result<Self, Error> {
        let (count, last) = (values.len(), self.game.last());
        if count as u64 != last + 1 {
            let fault = format!(
                "a heat map takes a number for each square, 0 to {last}, not {count} numbers"
            );
            return Err(Error::new(ErrorKind::InvalidRequest, fault));
        }
        Ok(Self { heat: Some(Heat::of_values(values)), ..self })
    }

    /// An SVG document, with a heading and a key.
    pub fn svg(&self) -> String {
        svg::document(self)
    }
}

/// Fails if the text of this setting would be too small to read, or would crowd out the board.
pub(crate) fn check_line(setting: &'static str, text: &str) -> Result<(), Error> {
    let length = text.chars().count();
    if length <= LONGEST_LINE {
        return Ok(());
    }
    let fault = format!(
        " takes up to {LONGEST_LINE} characters, and this has {length}; give a shorter one"
    );
    Err(Error::new(ErrorKind::TooLarge, message![Hint::set(setting), fault]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Rules};

    #[test]
    fn a_route_must_run_from_this_start_to_this_finish() {
        let game = |squares, start| {
            Game::new(Board::new(squares, []).unwrap(), Rules::default().with_start(start)).unwrap()
        };
        let own = game(19, 0);
        for (other, fits) in
            [(game(19, 0), true), (game(12, 0), false), (game(19, 1), false), (game(1, 1), false)]
        {
            let route = other.route().unwrap();
            assert_eq!(Picture::of(&own).unwrap().with_route(&route).is_ok(), fits);
        }
    }
}

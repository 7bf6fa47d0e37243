//! Where each square lies in a picture.

use super::lettering::is_lone_emoji;
use super::marks::Mark;
use super::point::{Point, point};
use crate::Game;
use crate::board::Zigzag;

/// The side of a square that holds only its number. Jumps are drawn to suit it.
pub(super) const CELL: f64 = 64.;
/// A square on a board that has labels.
const LABELLED_CELL: Point = point(112., 80.);
/// The same where they are all emoji, which need no width.
const PICTURE_CELL: Point = point(84., 84.);
/// The height of square 0, which hangs below square 1 in a game that starts off the board.
pub(super) const PAD: f64 = 44.;
/// The top of a square is for its number and the ends of jumps, and the rest for its label.
const ABOVE_LABEL: f64 = 30.;
/// The foot of a square that has a mark is for its banner.
const BANNER: f64 = 16.;

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub game: &'a Game,
    pub shape: Zigzag,
    /// The width and height of a square.
    pub cell: Point,
}

impl<'a> Layout<'a> {
    pub(super) fn of(game: &'a Game) -> Self {
        let mut labels = game.board().labels().peekable();
        let cell = match labels.peek().is_some() {
            false => point(CELL, CELL),
            true if labels.all(|(_, text)| is_lone_emoji(text)) => PICTURE_CELL,
            true => LABELLED_CELL,
        };
        Self { game, shape: game.board().shape(), cell }
    }

    /// The same with wider or taller squares, so that it has the proportions of `room` if it can.
    pub(super) fn stretched_to(self, room: Point) -> Self {
        const WIDEST: f64 = 2.;
        const TALLEST: f64 = 1.6;
        let (columns, rows, side) =
            (self.shape.columns as f64, self.shape.rows as f64, self.cell.y);
        let width = (side * rows + self.pad()) * room.x / room.y / columns;
        let height = (side * columns * room.y / room.x - self.pad()) / rows;
        let cell = point(width.clamp(side, side * WIDEST), height.clamp(side, side * TALLEST));
        Self { cell: point(cell.x.floor(), cell.y.floor()), ..self }
    }

    fn pad(self) -> f64 {
        if self.game.rules().start() == 0 { PAD } else { 0. }
    }

    /// The size of the rows and columns.
    pub(super) fn grid(self) -> Point {
        point(self.shape.columns as f64 * self.cell.x, self.shape.rows as f64 * self.cell.y)
    }

    /// The same with square 0.
    pub(super) fn size(self) -> Point {
        self.grid() + point(0., self.pad())
    }

    /// The top left corner.
    pub(super) fn corner(self, square: u64) -> Point {
        if square == 0 {
            return point(0., self.grid().y);
        }
        let (row, column) = self.shape.cell(square);
        point(column as f64 * self.cell.x, row as f64 * self.cell.y)
    }

    /// Whether the middle of a square is taken, by a label or an action's sign.
    pub(super) fn is_taken(self, square: u64) -> bool {
        self.game.board().label(square).is_some() || self.game.rules().action_on(square).is_some()
    }

    /// Where jumps and routes meet a square: clear of its number at the top left, and of its label.
    pub(super) fn anchor(self, square: u64) -> Point {
        let within = match square {
            0 => point(self.cell.x / 2. + 3., 13.),
            _ if self.is_taken(square) => point(self.cell.x * 0.68, self.cell.y * 0.17),
            _ => self.cell * 0.5 + point(3., 4.),
        };
        self.corner(square) + within
    }

    /// The most room that the label on a square may take.
    pub(super) fn label_room(self, square: u64) -> Point {
        self.cell - point(12., ABOVE_LABEL + 4. + self.below_label(square))
    }

    pub(super) fn label_centre(self, square: u64) -> Point {
        let height = self.cell.y + ABOVE_LABEL - 6. - self.below_label(square);
        self.corner(square) + point(self.cell.x, height) * 0.5
    }

    fn below_label(self, square: u64) -> f64 {
        if Mark::on(self.game, square).is_some() { BANNER } else { 0. }
    }
}

//! The text on a board's squares. It changes nothing in a game.

use super::Board;
use crate::printable::brief;
use crate::{Error, ErrorKind, limits};

impl Board {
    /// The text on a square.
    pub fn label(&self, square: u64) -> Option<&str> {
        self.labels.get(&square).map(String::as_str)
    }

    /// Every square that has a label, ascending, with its text.
    pub fn labels(&self) -> impl Iterator<Item = (u64, &str)> {
        self.labels.iter().map(|(&square, text)| (square, text.as_str()))
    }

    /// The board with this text on a square, in place of any that is there. Blank text clears it.
    ///
    /// # Errors
    /// The square is off the board, or the text has more than 60 characters.
    pub fn with_label(mut self, square: u64, text: &str) -> Result<Self, Error> {
        let (text, last) = (text.trim(), self.last);
        if !(1..=last).contains(&square) {
            let fault = format!("a label goes on a square from 1 to {last}, not {square}");
            return Err(Error::new(ErrorKind::OffBoard, fault));
        }
        check_label(text)?;
        if text.is_empty() {
            self.labels.remove(&square);
        } else {
            self.labels.insert(square, text.to_owned());
        }
        Ok(self)
    }

    pub(crate) fn without_labels(mut self) -> Self {
        self.labels.clear();
        self
    }
}

pub(crate) fn check_label(text: &str) -> Result<(), Error> {
    let (length, limit) = (text.chars().count(), limits::LABEL);
    if length <= limit {
        return Ok(());
    }
    let text = brief(text);
    let fault = format!("`{text}` has {length} characters, past the limit of {limit}; shorten it");
    Err(Error::new(ErrorKind::TooLarge, fault))
}

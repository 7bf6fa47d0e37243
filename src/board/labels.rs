//! The text on a board's squares, the answers to it, and a teacher's own rule. They change nothing
//! in a game.

use std::collections::BTreeMap;

use super::Board;
use crate::printable::brief;
use crate::{Error, ErrorKind, limits};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Texts {
    labels: BTreeMap<u64, Label>,
    by_hand: Option<Vec<u64>>,
    own_rule: String,
}

/// What stands on a square.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Label {
    pub text: String,
    pub answer: Option<String>,
}

impl Label {
    /// A blank answer is none.
    pub(crate) fn new(text: &str, answer: &str) -> Self {
        let answer = Some(answer.trim()).filter(|answer| !answer.is_empty());
        Self { text: text.trim().to_owned(), answer: answer.map(str::to_owned) }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        check_length(&self.text, limits::LABEL)?;
        check_length(self.answer.as_deref().unwrap_or_default(), limits::ANSWER)
    }
}

impl Board {
    /// The text on a square.
    pub fn label(&self, square: u64) -> Option<&str> {
        self.texts.labels.get(&square).map(|label| &*label.text)
    }

    /// Every square that has a label, ascending, with its text.
    pub fn labels(&self) -> impl Iterator<Item = (u64, &str)> {
        self.texts.labels.iter().map(|(&square, label)| (square, &*label.text))
    }

    /// The answer to the label on a square.
    pub fn answer(&self, square: u64) -> Option<&str> {
        self.texts.labels.get(&square)?.answer.as_deref()
    }

    /// Every square that has an answer, ascending, with that answer.
    pub fn answers(&self) -> impl Iterator<Item = (u64, &str)> {
        self.texts
            .labels
            .iter()
            .filter_map(|(&square, label)| Some((square, label.answer.as_deref()?)))
    }

    /// The board with this text on a square. Any other text that is there goes, with its answer.
    /// Blank text clears the square.
    ///
    /// # Errors
    /// The square is off the board, or the text has more than 60 characters.
    pub fn with_label(self, square: u64, text: &str) -> Result<Self, Error> {
        let kept = self.answer(square).filter(|_| self.label(square) == Some(text.trim()));
        let label = Label::new(text, kept.unwrap_or_default());
        self.with_whole_label(square, label)
    }

    /// The board with this answer to the label on a square. Blank text clears it.
    ///
    /// # Errors
    /// The square has no label, or the answer has more than 200 characters.
    pub fn with_answer(self, square: u64, answer: &str) -> Result<Self, Error> {
        let label = Label::new(self.label(square).unwrap_or_default(), answer);
        if label.text.is_empty() && label.answer.is_some() {
            let fault = format!("square {square} has an answer but no label; add one, or drop it");
            return Err(Error::new(ErrorKind::InvalidRequest, fault));
        }
        self.with_whole_label(square, label)
    }

    pub(crate) fn whole_labels(&self) -> impl Iterator<Item = (u64, &Label)> {
        self.texts.labels.iter().map(|(&square, label)| (square, label))
    }

    pub(crate) fn with_whole_label(mut self, square: u64, label: Label) -> Result<Self, Error> {
        if !(1..=self.last).contains(&square) {
            let fault = format!("a label goes on a square from 1 to {}, not {square}", self.last);
            return Err(Error::new(ErrorKind::OffBoard, fault));
        }
        label.check()?;
        if label.text.is_empty() {
            self.texts.labels.remove(&square);
        } else {
            self.texts.labels.insert(square, label);
        }
        Ok(self)
    }

    pub(crate) fn without_labels(mut self) -> Self {
        self.texts.labels.clear();
        self.texts.by_hand = None;
        self
    }

    /// The squares whose labels were put there one by one, and not dealt from a list, if it is known.
    #[cfg(feature = "text")]
    pub(crate) fn by_hand(&self) -> Option<&[u64]> {
        self.texts.by_hand.as_deref()
    }

    #[cfg(feature = "text")]
    pub(crate) fn with_by_hand(mut self, squares: Option<Vec<u64>>) -> Self {
        self.texts.by_hand = squares;
        self
    }

    /// A line of the teacher's own, for the printed rules.
    pub fn own_rule(&self) -> Option<&str> {
        Some(&*self.texts.own_rule).filter(|rule| !rule.is_empty())
    }

    /// The board with this line for its printed rules, such as "Wrong answer? Go back." Blank text
    /// clears it.
    #[must_use]
    pub fn with_own_rule(mut self, rule: &str) -> Self {
        self.texts.own_rule = rule.trim().to_owned();
        self
    }
}

fn check_length(text: &str, limit: usize) -> Result<(), Error> {
    let length = text.chars().count();
    if length <= limit {
        return Ok(());
    }
    let text = brief(text);
    let fault = format!("`{text}` has {length} characters, past the limit of {limit}; shorten it");
    Err(Error::new(ErrorKind::TooLarge, fault))
}

//! Grids, one after another, in brackets or as bare rows.

mod bare;
mod blocks;
mod brackets;
mod bulk;
mod clean;
mod context;
mod leaf;
mod line;
mod sheet;
mod table;

use super::error::ReadError;
use super::token::{Kind, Lexer};
use crate::board::{Board, Dense};
pub use brackets::DEEPEST;
pub use context::is_placeholder;

/// What one step of reading came to.
enum Found {
    Board(Board),
    /// A line with brackets in it has begun.
    Brackets,
    Nothing,
    End,
}

pub struct Grids {
    bare: bare::Bare,
    brackets: brackets::Brackets,
    /// Text before this offset is read one board at a time.
    batch_from: u64,
}

impl Grids {
    pub fn new(any_shape: bool) -> Self {
        Self {
            bare: bare::Bare::new(any_shape),
            brackets: brackets::Brackets::new(any_shape),
            batch_from: 0,
        }
    }

    pub fn next(&mut self, lexer: &mut Lexer) -> Result<Option<Board>, ReadError> {
        let mut in_line = false;
        loop {
            let by_line = !in_line && self.brackets.is_idle() && lexer.at_line_start();
            let found = if by_line || self.bare.has_pending() {
                self.bare.step(lexer)
            } else {
                self.brackets.step(lexer)
            };
            in_line = false;
            match found? {
                Found::Board(board) => return Ok(Some(board)),
                Found::Brackets => in_line = true,
                Found::Nothing => {}
                Found::End => return Ok(None),
            }
        }
    }

    /// If a long batch of tidy grids is next, answers them on several cores and counts them.
    pub fn answer_batch<A: FnMut(&Dense, &mut Vec<u8>) -> bool>(
        &mut self,
        lexer: &mut Lexer,
        answerer: impl Fn() -> A + Sync,
        take: impl FnMut(&[u8]) -> bool + Send,
    ) -> u64 {
        let text = &mut lexer.text;
        if text.offset() < self.batch_from || !self.brackets.is_idle() || self.bare.has_pending() {
            return 0;
        }
        let count =
            if bulk::batch_is_next(text) { bulk::answer_batch(text, answerer, take) } else { 0 };
        // Starting threads costs about as much as reading a block, so failures must be spaced out.
        self.batch_from = text.offset() + blocks::BLOCK as u64;
        if count > 0 {
            lexer.passed(Kind::Close(b'['));
        }
        count
    }
}

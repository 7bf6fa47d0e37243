//! A board's size, where a list of jumps states it.

use super::words::Meaning;
use crate::text::draft::Placed;
use crate::text::error::ReadError;
use crate::text::source::{Span, Text};

#[derive(Default)]
pub struct Size {
    pub squares: Option<Placed>,
    pub columns: Option<Placed>,
}

impl Size {
    /// Takes `squares = 36` or `columns = 6`.
    pub fn set(
        &mut self,
        meaning: Meaning,
        key: &str,
        size: Placed,
        text: &mut Text,
    ) -> Result<(), ReadError> {
        let slot = if meaning == Meaning::Columns { &mut self.columns } else { &mut self.squares };
        // A small `n` is as likely to be the side.
        let is_vague =
            meaning == Meaning::Squares && (key == "n" || key.contains("size")) && size.value <= 20;
        if slot.replace(size).is_some() || is_vague {
            let error = text.error(size.span, "it is not clear that this is the board's size");
            return Err(error.help("give one board at a time, and its size as `squares = 100`"));
        }
        Ok(())
    }

    /// Takes `6x6`.
    pub fn set_shape(&mut self, rows: u64, columns: u64, span: Span) {
        self.squares.get_or_insert(Placed { value: rows * columns, span });
        self.columns.get_or_insert(Placed { value: columns, span });
    }
}

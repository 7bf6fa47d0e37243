//! Signs in the code or prose around brackets of whether they hold the board.

use crate::text::error::ReadError;
use crate::text::source::Span;
use crate::text::token::{Kind, Lexer, Token};

/// Names that a solution gives to arrays of its own.
const HELPERS: &str = "seen vis visit visited dist distance distances dp memo cache dir dirs \
                       directions deltas offsets q queue stack frontier parent prev path";

/// What the words of a statement have shown so far.
#[derive(Default, Clone, Copy)]
pub struct Statement {
    /// It has a word, so its brackets may be code or prose.
    pub wordy: bool,
    names_helper: bool,
    /// Its brackets hold something other than the board.
    pub is_aside: bool,
}

impl Statement {
    pub fn note(&mut self, token: Token, lexer: &Lexer) {
        match token.kind {
            Kind::Word => {
                let word = lexer.word(token);
                self.wordy = true;
                self.names_helper = HELPERS.split(' ').any(|helper| helper == word)
                    || self.names_helper && !word.contains("board");
                // The problem's page says "suppose the board is [[...]]" before its examples.
                self.is_aside |= word == "suppose";
            }
            Kind::Equals => self.is_aside = std::mem::take(&mut self.names_helper),
            Kind::Newline | Kind::Separator(b';' | b',') => {
                (self.names_helper, self.is_aside) = (false, false)
            }
            _ => {}
        }
    }
}

/// Passes the brackets that have just been opened, and all in them.
pub fn skip_brackets(lexer: &mut Lexer) -> Result<(), ReadError> {
    let mut depth = 1;
    while depth > 0 {
        match lexer.next()?.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            Kind::End => break,
            _ => {}
        }
    }
    Ok(())
}

/// The statement after this one, if it is like `board[2][1] = 9`.
pub fn assignment_ahead(lexer: &mut Lexer) -> Option<Span> {
    let offset = lexer.text.offset();
    let bytes = lexer.text.ahead(200);
    let bytes = &bytes[..bytes.len().min(200)];
    let start = bytes.iter().position(|byte| !b"); \t\r\n".contains(byte))?;
    let name = bytes[start..]
        .iter()
        .take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_')
        .count();
    let rest = &bytes[start + name..];
    let equals = rest.iter().position(|byte| !b"[], 0123456789".contains(byte))?;
    let sets_cell = name > 0
        && rest.starts_with(b"[")
        && rest[equals] == b'='
        && rest[equals + 1..].trim_ascii_start().first()?.is_ascii_digit();
    sets_cell.then_some(Span {
        start: offset + start as u64,
        end: offset + (start + name + equals + 1) as u64,
    })
}

/// Whether a word is one that languages print for a missing value.
pub fn is_placeholder(word: &str) -> bool {
    ["null", "none", "nil", "nan", "undefined"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

//! Quotes. What a program prints is no part of a board, but `"4"` and `"[[-1,-1],[-1,3]]"` are.

use super::token::TokenKind;
use crate::text::source::{Span, Text};

/// A quote that is not closed within this many bytes opens no string.
const LONGEST: usize = 1 << 14;

pub(super) struct Quoted {
    /// With the quotes.
    pub length: usize,
    pub is_data: bool,
}

/// The string that the quote at hand opens, unless it is an apostrophe or a mark of Markdown.
pub(super) fn at(text: &mut Text, previous: TokenKind, glued: bool) -> Option<Quoted> {
    let start = text.offset();
    let before = text.bytes(Span { start: start.saturating_sub(2), end: start });
    let has_prefix = matches!(before, [b' ' | b'(' | b'=', b'f' | b'r' | b'b' | b'u']);
    let follows_value =
        glued && matches!(previous, TokenKind::Word | TokenKind::Number(_) | TokenKind::Close(_));
    let is_argument = matches!(
        previous,
        TokenKind::Open(b'(')
            | TokenKind::Equals
            | TokenKind::Other(b'+')
            | TokenKind::Separator(_)
    );
    let ahead = text.ahead(LONGEST);
    let bytes = &ahead[..ahead.len().min(LONGEST)];
    let (quote, may_span_lines) = match bytes {
        [b'`', b'`', ..] => return None,
        [b'`', ..] if !is_argument => return None,
        [b'\'', ..] if follows_value && !has_prefix => return None,
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (&bytes[..3], true),
        [b'`', ..] => (&bytes[..1], true),
        // A cell of CSV may hold line breaks.
        [b'"', ..] => (&bytes[..1], glued && matches!(previous, TokenKind::Separator(_))),
        _ => (&bytes[..1], false),
    };
    let content = content(&bytes[quote.len()..], quote, may_span_lines)?;
    let length = content.len() + 2 * quote.len();
    if bytes.get(length).is_some_and(u8::is_ascii_alphabetic) {
        return None;
    }
    // Windows' `echo` keeps the quotes round all that it is given.
    let is_whole_text = start == 0 && quote.len() == 1 && bytes[length..].trim_ascii().is_empty();
    Some(Quoted { length, is_data: is_whole_text || is_data(content) })
}

fn content<'a>(bytes: &'a [u8], quote: &[u8], may_span_lines: bool) -> Option<&'a [u8]> {
    let mut at = 0;
    while !bytes.get(at..)?.starts_with(quote) {
        match bytes.get(at)? {
            b'\n' | b'\r' if !may_span_lines => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some(&bytes[..at])
}

/// Whether it is blank, has numbers and no words, or has a row of a grid.
fn is_data(content: &[u8]) -> bool {
    const ROW_STARTS: [&str; 4] = ["-1,-1", "-1, -1", "-1 -1", "[[-1"];
    let text = String::from_utf8_lossy(content);
    let is_wordless = !text.replace("\\n", "").contains(|c: char| c.is_alphabetic() || c == '#')
        && bracket_depth(content) == Some(0);
    text.trim().is_empty()
        || text.trim().parse::<f64>().is_ok()
        || is_wordless && content.iter().any(u8::is_ascii_digit) && !text.contains(['%', '/'])
        || ROW_STARTS.iter().any(|start| text.contains(start))
}

/// How many brackets the bytes leave open. `None` if they close one that they did not open.
pub(super) fn bracket_depth<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> Option<usize> {
    bytes.into_iter().try_fold(0, |depth: usize, byte| match byte {
        b'(' | b'[' | b'{' => Some(depth + 1),
        b')' | b']' | b'}' => depth.checked_sub(1),
        _ => Some(depth),
    })
}

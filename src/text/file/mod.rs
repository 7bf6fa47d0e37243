//! Board files, in TOML or JSON.

mod comments;
pub(super) mod keys;
mod long_lists;
mod node;

use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::Fault;
use super::source::{Span, Text};
use super::{Options, Setup};
use crate::Hint;
use crate::message::message;
use keys::Contents;

/// Enough to see the end of a comment between two boards.
const LOOKAHEAD: usize = 1 << 16;

/// The document without the line that closes a block of code in Markdown.
pub(super) fn without_fence(document: &str) -> &str {
    document.trim_end().strip_suffix("\n```").map_or(document, str::trim_end)
}

pub(super) fn read_toml(text: &mut Text, options: &Options) -> Result<Setup, Fault> {
    let base = text.offset();
    let document = str::from_utf8(text.rest()?).map_err(|error| {
        Fault::at(Span::at(base + error.valid_up_to() as u64), "this byte is not UTF-8")
            .help("save the file as UTF-8")
    })?;
    let lifted = long_lists::lift(without_fence(document), base)?;
    let mut contents = Contents::new(base, lifted.lists);
    let table = DeTable::parse(&lifted.rest).map_err(|error| {
        let span = contents.span(error.span().unwrap_or(0..0));
        Fault::at(span, format!("this is not valid TOML: {}", error.message())).help(
            "in TOML a list looks like `ladders = { 4 = 14, 9 = 31 }` \
             or `ladders = [[4, 14], [9, 31]]`",
        )
    })?;
    contents.read(&Spanned::new(table.span(), DeValue::Table(table.into_inner())))?;
    setup(contents, options)
}

/// Reads the next of any number of JSON objects, which may be the items of one array.
pub(super) fn read_json(text: &mut Text, options: &Options) -> Result<Option<Setup>, Fault> {
    loop {
        let bytes = text.ahead(LOOKAHEAD);
        let length = match bytes.first() {
            None => return Ok(None),
            Some(b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' | b'`') => Some(1),
            Some(_) => comments::comment_length(bytes),
        };
        let Some(length) = length else { break };
        text.advance(length);
    }
    let base = text.offset();
    text.release(base);
    let mut contents = Contents::new(base, Default::default());
    let length = loop {
        let bytes = text.ahead(1);
        let strict;
        let mut parsed = first_value(bytes);
        if parsed.as_ref().is_err_and(|error| !error.is_eof()) {
            strict = comments::strict_json(bytes);
            parsed = first_value(&strict);
        }
        match parsed {
            Ok(raw) => {
                contents.read(node::Json { raw, document: raw.get() })?;
                break raw.get().len();
            }
            Err(error) => {
                let fault = syntax_fault(&error, bytes, base);
                if !(error.is_eof() && text.grow()?) {
                    return Err(fault);
                }
            }
        }
    };
    text.advance(length);
    setup(contents, options).map(Some)
}

fn first_value(bytes: &[u8]) -> serde_json::Result<&RawValue> {
    serde::Deserialize::deserialize(&mut serde_json::Deserializer::from_slice(bytes))
}

fn syntax_fault(error: &serde_json::Error, bytes: &[u8], base: u64) -> Fault {
    let line_start =
        error.line().checked_sub(2).and_then(|line| memchr::memchr_iter(b'\n', bytes).nth(line));
    let at = (line_start.map_or(0, |at| at + 1) + error.column()).saturating_sub(1);
    let message = error.to_string();
    let cause = message.split(" at line ").next().unwrap_or(&message);
    let help = if error.is_eof() {
        "the text looks cut off; copy it up to its last bracket"
    } else {
        r#"a board file looks like {"squares": 100, "ladders": [[4, 14]], "snakes": [[17, 7]]}"#
    };
    Fault::at(Span::at(base + at as u64), format!("this is not valid JSON: {cause}")).help(help)
}

fn setup(contents: Contents, options: &Options) -> Result<Setup, Fault> {
    let start = contents.span(0..1);
    let Contents { name, shape, pairs, labels, rules, .. } = contents;
    if shape.squares.is_none() && options.squares.is_none() {
        let help =
            message!["add the number of squares under that key, or pass ", Hint::set("squares")];
        return Err(Fault::at(start, "this board file has no `squares`").help(help));
    }
    let mut notes = Vec::new();
    let mut board = options.board(&pairs, shape, &rules, &mut notes)?;
    for (square, text) in labels {
        board =
            board.with_label(square.value, &text).map_err(|error| Fault::at(square.span, error))?;
    }
    Ok(Setup { name, board, rules, notes })
}

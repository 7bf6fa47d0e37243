//! Board files, in TOML or JSON.

pub(super) mod keys;
mod long_lists;
mod node;

use serde::Deserialize;
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::error::Fault;
use super::source::{self, Span, Text};
use super::{Options, Setup};
use crate::Hint;
use crate::message::message;
use keys::Contents;

/// Enough for most boards in JSON. A longer one is tried again with more.
const FIRST_TRY: usize = 1 << 11;

/// The document without the line that closes a block of code in Markdown.
pub(super) fn without_fence(document: &str) -> &str {
    document.trim_end().strip_suffix("\n```").map_or(document, str::trim_end)
}

pub(super) fn read_toml(text: &mut Text, options: &Options) -> Result<Setup, Fault> {
    let base = text.offset();
    let document = str::from_utf8(text.rest()?).map_err(|error| {
        Fault::at(Span::at(base + error.valid_up_to() as u64), "this is not valid TOML")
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
    let start = text.offset();
    text.release(start);
    let mut wanted = FIRST_TRY;
    loop {
        let bytes = text.ahead(wanted);
        let is_all = bytes.len() < wanted;
        let mut json = bytes[..bytes.len().min(wanted)].to_vec();
        // It keeps every offset. A stray `/` that stops it is left for the parser to place.
        let _ = json_strip_comments::strip_slice(&mut json);
        let between = json.iter().take_while(|byte| b" \t\r\n,[]`".contains(byte)).count();
        let (json, base) = (&json[between..], start + between as u64);
        match <&RawValue>::deserialize(&mut serde_json::Deserializer::from_slice(json)) {
            Ok(raw) => {
                let mut contents = Contents::new(base, Default::default());
                contents.read(node::Json { raw, document: raw.get() })?;
                text.advance(between + raw.get().len());
                return setup(contents, options).map(Some);
            }
            Err(_) if is_all && json.is_empty() => return Ok(None),
            Err(error) if is_all || !error.is_eof() => {
                return Err(syntax_fault(&error, json, base));
            }
            Err(_) => wanted = source::longer(wanted)?,
        }
    }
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
    let Contents { name, shape, pairs, labels, answers, by_hand, own_rule, rules, .. } = contents;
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
    for (square, text) in answers {
        board = board
            .with_answer(square.value, &text)
            .map_err(|error| Fault::at(square.span, error))?;
    }
    let board = board.with_by_hand(by_hand).with_own_rule(&own_rule);
    Ok(Setup { name, board, rules, notes })
}

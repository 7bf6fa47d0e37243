//! Board files, in TOML or JSON.

pub mod keys;
mod node;

use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::draft::Draft;
use super::error::ReadError;
use super::source::{Span, Text};
use super::{Options, Setup};
use crate::Hint;
use crate::message::message;
use keys::{Contents, Fault};

pub fn read_toml(text: &mut Text, options: &Options) -> Result<Setup, ReadError> {
    let base = text.offset();
    let contents = utf8(text.rest()?).and_then(|document| {
        let document = document.trim_end().strip_suffix("\n```").map_or(document, str::trim_end);
        let table = DeTable::parse(document).map_err(|error| {
            let help = "in TOML a list looks like `ladders = { 4 = 14, 9 = 31 }` \
                        or `ladders = [[4, 14], [9, 31]]`";
            let message = format!("this is not valid TOML: {}", error.message());
            Fault(error.span().unwrap_or(0..0), message, help.into())
        })?;
        Contents::read(&Spanned::new(table.span(), DeValue::Table(table.into_inner())), base)
    });
    setup(contents, base, text, options)
}

/// Reads the next of any number of JSON objects, which may be the items of one array.
pub fn read_json(text: &mut Text, options: &Options) -> Result<Option<Setup>, ReadError> {
    loop {
        match text.ahead(1).first() {
            None => return Ok(None),
            Some(b' ' | b'\t' | b'\r' | b'\n' | b',' | b'[' | b']' | b'`') => text.advance(1),
            Some(_) => break,
        }
    }
    let base = text.offset();
    let (contents, length) = loop {
        let bytes = text.ahead(1);
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<&RawValue>();
        match values.next().expect("a byte that is no space is next") {
            Ok(raw) => {
                break (
                    Contents::read(node::Json { raw, document: raw.get() }, base),
                    raw.get().len(),
                );
            }
            Err(error) => {
                let fault = syntax_fault(&error, bytes);
                if !(error.is_eof() && text.grow()?) {
                    break (Err(fault), 0);
                }
            }
        }
    };
    let setup = setup(contents, base, text, options)?;
    text.advance(length);
    Ok(Some(setup))
}

fn syntax_fault(error: &serde_json::Error, bytes: &[u8]) -> Fault {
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
    Fault(at..at + 1, format!("this is not valid JSON: {cause}"), help.into())
}

fn utf8(bytes: &[u8]) -> Result<&str, Fault> {
    str::from_utf8(bytes).map_err(|error| {
        let at = error.valid_up_to();
        Fault(at..at + 1, "this byte is not UTF-8".into(), "save the file as UTF-8".into())
    })
}

fn setup(
    contents: Result<Contents, Fault>,
    base: u64,
    text: &mut Text,
    options: &Options,
) -> Result<Setup, ReadError> {
    let Contents { name, squares, columns, jumps, rules, .. } =
        contents.map_err(|Fault(range, message, help)| {
            let span = Span { start: base + range.start as u64, end: base + range.end as u64 };
            text.error(span, message).help(help)
        })?;
    if squares.is_none() && options.squares.is_none() {
        let error =
            text.error(Span { start: base, end: base + 1 }, "this board file has no `squares`");
        return Err(error.help(message![
            "add the number of squares under that key, or pass ",
            Hint::set("squares")
        ]));
    }
    let (mut draft, mut notes) = (Draft::default(), Vec::new());
    for (from, to, label) in jumps {
        draft.push(from, to, label, text)?;
    }
    let board = options.shape(draft, squares, columns, &mut notes, text)?;
    Ok(Setup { name, board, rules, notes })
}

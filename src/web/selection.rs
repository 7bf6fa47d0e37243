//! Which board of the text a request is about, and what the fields say of it.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Notice, Reply};
use crate::draw::words;
use crate::message::message;
use crate::printable::brief;
use crate::text::{Entry, Options, Reader};
use crate::{Hint, Rule};

#[derive(Deserialize)]
pub(super) struct Selection {
    /// The fields that are filled in, by their settings' names.
    settings: BTreeMap<String, String>,
    /// From 0.
    pub index: usize,
}

/// What a field holds, or a notice that leads to it.
pub(super) fn field<T: FromStr>(name: &'static str, text: &str, expected: &str) -> Reply<T> {
    text.trim().parse().map_err(|_| {
        let fault = format!(" takes {expected}, not `{}`", brief(text));
        Box::new(Notice::of(&message![Hint::set(name), fault]))
    })
}

pub(super) fn whole_number<T: FromStr>(name: &'static str, text: &str) -> Reply<T> {
    field(name, text, "a whole number")
}

impl Selection {
    fn options(&self) -> Reply<Options> {
        let mut options = Options::default();
        for (name, value) in &self.settings {
            match name.as_str() {
                "format" => options.format = Some(value.parse()?),
                "squares" => options.squares = Some(whole_number("squares", value)?),
                "columns" => options.columns = Some(whole_number("columns", value)?),
                _ => options.rules.push(Rule::parse(name, value)?),
            }
        }
        Ok(options)
    }

    pub(super) fn reader<'a>(&self, text: &'a [u8]) -> Reply<Reader<'a>> {
        let options = self.options()?;
        Ok(match str::from_utf8(text) {
            Ok(paste) if crate::text::builtin::file(paste.trim()).is_some() => {
                Reader::of_text(paste.trim(), &options)?
            }
            _ => Reader::of_utf8("the text", text, &options)?,
        })
    }

    /// The chosen board, or the last if there are fewer.
    pub(super) fn entry(&self, text: &[u8]) -> Reply<Entry> {
        let last = self.reader(text)?.take(self.index.saturating_add(1)).last();
        Ok(last.ok_or_else(|| Notice::plain("there is no board"))??)
    }
}

/// What every view says of its board.
#[derive(Serialize)]
pub(super) struct Heading {
    name: Option<String>,
    summary: String,
    /// The value in force for each setting. Numbers are text, since they may be past 2^53.
    settings: BTreeMap<&'static str, String>,
    notes: Vec<Notice>,
}

impl Heading {
    pub(super) fn of(entry: &Entry) -> Self {
        let board = entry.game.board();
        let size = [("squares", board.last()), ("columns", board.columns())];
        let size = size.map(|(name, count)| (name, count.to_string()));
        let rules = entry.game.rules().each().map(|rule| (rule.name(), rule.to_string()));
        Self {
            name: entry.name.as_deref().map(brief),
            summary: words::summary(&entry.game),
            settings: size.into_iter().chain(rules).collect(),
            notes: entry.notes.iter().map(Notice::of).collect(),
        }
    }
}

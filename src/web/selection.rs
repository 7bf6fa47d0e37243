//! Which board of the text a request is about, and what the fields say of it.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Notice, Reply};
use crate::draw::words;
use crate::message::message;
use crate::printable::brief;
use crate::text::{Entry, Format, Options, Reader, to_toml};
use crate::{Game, Hint, Rule, Rules};

const ACTION_FIELDS: [&str; 2] = ["miss_squares", "again_squares"];

#[derive(Deserialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Selection {
    /// The fields that are filled in, by their settings' names.
    settings: BTreeMap<String, String>,
    /// From 0.
    pub index: usize,
}

/// What a field holds, or a notice that leads to it.
pub(super) fn field<T: FromStr>(name: &'static str, text: &str, expected: &str) -> Reply<T> {
    text.trim().parse().map_err(|_| unexpected(name, text, expected))
}

fn unexpected(name: &'static str, text: &str, expected: &str) -> Box<Notice> {
    let fault = format!(" takes {expected}, not `{}`", brief(text));
    Box::new(Notice::of(&message![Hint::set(name), fault]))
}

/// A fault names the rule's field, and not its key in a board file. The die has faults of its own.
fn rule(name: &str, text: &str) -> Reply<Rule> {
    let usual = Rules::default().each().find(|usual| usual.name() == name);
    Rule::parse(name, text).map_err(|error| match usual {
        None | Some(Rule::Die(_)) => error.into(),
        Some(usual) => unexpected(usual.name(), text, usual.expects()),
    })
}

pub(super) fn whole_number<T: FromStr>(name: &'static str, text: &str) -> Reply<T> {
    field(name, text, "a whole number")
}

fn jump(text: &str) -> Reply<(u64, u64)> {
    let (from, to) = text.split_once("->").or(text.split_once([':', '='])).unwrap_or((text, ""));
    Ok((whole_number("jump", from)?, whole_number("jump", to)?))
}

/// A board as the engine writes it, and the fields that still apply to that text.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rewritten {
    text: String,
    settings: BTreeMap<String, String>,
}

impl Rewritten {
    /// With every rule in the text.
    pub(super) fn whole(game: &Game, name: Option<&str>) -> Reply<Self> {
        Ok(Self { text: to_toml(game, name)?, settings: BTreeMap::new() })
    }
}

impl Selection {
    fn options(&self) -> Reply<Options> {
        let mut options = Options::default();
        for (name, value) in &self.settings {
            match name.as_str() {
                "format" => options.format = Some(value.parse()?),
                "squares" => options.squares = Some(whole_number("squares", value)?),
                "columns" => options.columns = Some(whole_number("columns", value)?),
                "jump" => options.jump = value.split(',').map(jump).collect::<Reply<_>>()?,
                "no-jump" => {
                    let squares = value.split(',').map(|square| whole_number("no_jump", square));
                    options.no_jump = squares.collect::<Reply<_>>()?;
                }
                _ => options.rules.push(rule(name, value)?),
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

    /// The board to change. Action squares in the fields are left out if they do not suit it, since
    /// the change may be what makes them suit.
    pub(super) fn entry_to_edit(&self, text: &[u8]) -> Reply<Entry> {
        self.entry(text).or_else(|fault| {
            self.with_only(|name| !ACTION_FIELDS.contains(&name)).entry(text).map_err(|_| fault)
        })
    }

    /// The action squares in the fields.
    pub(super) fn actions(&self) -> Reply<Vec<Rule>> {
        Ok(self.with_only(|name| ACTION_FIELDS.contains(&name)).options()?.rules)
    }

    /// The board as it is without a faulty field, or else without any.
    pub(super) fn entry_despite_fault(&self, text: &[u8]) -> Option<Entry> {
        let but_one = self.settings.keys().map(|faulty| self.with_only(|name| name != faulty));
        but_one.chain([self.with_only(|_| false)]).find_map(|fewer| fewer.entry(text).ok())
    }

    /// A board file in place of `text`. Rules that the fields give stay in the fields, so that one
    /// which is taken back takes with it what it implied.
    pub(super) fn rewrite(&self, text: &[u8], game: &Game, name: Option<&str>) -> Reply<Rewritten> {
        let is_rule = |name: &str| Rule::names().any(|rule| rule == name);
        let own = self.with_only(|name| !is_rule(name)).entry(text).ok();
        let own = own.map(|own| Game::new(game.board().clone(), own.game.rules().clone()));
        Ok(match own {
            Some(Ok(own)) => {
                Rewritten { text: to_toml(&own, name)?, settings: self.with_only(is_rule).settings }
            }
            _ => Rewritten::whole(game, name)?,
        })
    }

    /// The same, with a program's board taken.
    pub(super) fn as_program(&self) -> Self {
        let mut settings = self.settings.clone();
        settings.insert("format".into(), Format::Program.to_string());
        Self { settings, index: self.index }
    }

    fn with_only(&self, keeps: impl Fn(&str) -> bool) -> Self {
        let mut settings = self.settings.clone();
        settings.retain(|name, _| keeps(name));
        Self { settings, index: self.index }
    }
}

/// What every view says of its board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

//! A board and its rules as text that reads back the same.

use std::fmt;

use super::file::keys::VERSION;
use crate::board::Jump;
use crate::printable::joined;
use crate::{Error, ErrorKind, Game, limits};

/// A game as a board file in TOML, which [`read`](super::read) gives back whole.
///
/// # Errors
/// The board has more jumps than a file may hold.
pub fn to_toml(game: &Game, name: Option<&str>) -> Result<String, Error> {
    Ok(BoardFile::new(game, name, Syntax::Toml)?.to_string())
}

#[derive(Clone, Copy)]
pub(crate) enum Syntax {
    Toml,
    /// One line.
    Json,
}

/// `Display` writes it piece by piece, so a long list is never held as text.
pub(crate) struct BoardFile<'a> {
    game: &'a Game,
    name: Option<&'a str>,
    syntax: Syntax,
}

impl<'a> BoardFile<'a> {
    pub(crate) fn new(
        game: &'a Game,
        name: Option<&'a str>,
        syntax: Syntax,
    ) -> Result<Self, Error> {
        let limit = limits::LISTED_JUMPS;
        if game.board().jumps().nth(limit).is_some() {
            let message = format!(
                "this board is past a board file's limit of {limit} jumps; keep it as a grid"
            );
            return Err(Error::new(ErrorKind::TooLarge, message));
        }
        Ok(Self { game, name, syntax })
    }

    /// With values that TOML and JSON read alike.
    fn teachers_keys(&self) -> impl Iterator<Item = (&'static str, String)> {
        let board = self.game.board();
        let by_hand = board.by_hand().map(|all| ("by_hand", format!("[{}]", joined(all, ", "))));
        by_hand
            .into_iter()
            .chain(board.own_rule().map(|rule| ("own_rule", quoted(rule).to_string())))
    }

    fn toml(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        writeln!(f, "version = {VERSION}")?;
        if let Some(name) = self.name {
            writeln!(f, "name = {}", quoted(name))?;
        }
        writeln!(f, "squares = {}\ncolumns = {}", board.last(), board.columns())?;
        toml_list("ladders", board.ladders(), f)?;
        toml_list("snakes", board.snakes(), f)?;
        for (key, value) in self.teachers_keys() {
            writeln!(f, "{key} = {value}")?;
        }
        for (index, rule) in self.game.rules().unusual().enumerate() {
            if index == 0 {
                writeln!(f, "\n[rules]")?;
            }
            writeln!(f, "{} = {}", rule.name(), rule.literal())?;
        }
        toml_texts("labels", board.labels(), f)?;
        toml_texts("answers", board.answers(), f)
    }

    fn json(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.game.board();
        write!(f, r#"{{"version":{VERSION}"#)?;
        if let Some(name) = self.name {
            write!(f, r#","name":{}"#, quoted(name))?;
        }
        write!(f, r#","squares":{},"columns":{}"#, board.last(), board.columns())?;
        json_list("ladders", board.ladders(), f)?;
        json_list("snakes", board.snakes(), f)?;
        for (key, value) in self.teachers_keys() {
            write!(f, r#","{key}":{value}"#)?;
        }
        let rules = self.game.rules().unusual();
        let rules =
            joined(rules.map(|rule| format!("\"{}\":{}", rule.name(), rule.literal())), ",");
        if !rules.is_empty() {
            write!(f, r#","rules":{{{rules}}}"#)?;
        }
        json_texts("labels", board.labels(), f)?;
        json_texts("answers", board.answers(), f)?;
        writeln!(f, "}}")
    }
}

impl fmt::Display for BoardFile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.syntax {
            Syntax::Toml => self.toml(f),
            Syntax::Json => self.json(f),
        }
    }
}

fn toml_list(key: &str, jumps: impl Iterator<Item = Jump>, f: &mut fmt::Formatter) -> fmt::Result {
    const PAIRS_IN_A_LINE: usize = 6;
    let mut pairs = jumps.map(|Jump { from, to }| format!("[{from}, {to}]")).peekable();
    let mut line = joined(pairs.by_ref().take(PAIRS_IN_A_LINE), ", ");
    if pairs.peek().is_none() {
        return writeln!(f, "{key} = [{line}]");
    }
    writeln!(f, "{key} = [")?;
    while !line.is_empty() {
        writeln!(f, "  {line},")?;
        line = joined(pairs.by_ref().take(PAIRS_IN_A_LINE), ", ");
    }
    writeln!(f, "]")
}

fn json_list(key: &str, jumps: impl Iterator<Item = Jump>, f: &mut fmt::Formatter) -> fmt::Result {
    write!(f, r#","{key}":["#)?;
    for (index, Jump { from, to }) in jumps.enumerate() {
        write!(f, "{}[{from},{to}]", if index == 0 { "" } else { "," })?;
    }
    write!(f, "]")
}

fn toml_texts<'a>(
    key: &str,
    texts: impl Iterator<Item = (u64, &'a str)>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    for (index, (square, text)) in texts.enumerate() {
        if index == 0 {
            writeln!(f, "\n[{key}]")?;
        }
        writeln!(f, "{square} = {}", quoted(text))?;
    }
    Ok(())
}

fn json_texts<'a>(
    key: &str,
    texts: impl Iterator<Item = (u64, &'a str)>,
    f: &mut fmt::Formatter,
) -> fmt::Result {
    let texts = joined(texts.map(|(square, text)| format!("\"{square}\":{}", quoted(text))), ",");
    if texts.is_empty() { Ok(()) } else { write!(f, r#","{key}":{{{texts}}}"#) }
}

/// A string that TOML and JSON read alike, and that a terminal shows as text.
fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if crate::printable::is_hidden(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

//! A board and its rules as text that reads back the same.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::board::Zigzag;
use crate::printable::joined;
use crate::{Board, Game, Rules, read};

/// The cells of a board as a grid on one line, with no line end.
pub fn grid(
    shape: Zigzag,
    cell: impl Fn(u64) -> Option<u64>,
    out: &mut impl Write,
) -> io::Result<()> {
    for row in 0..shape.rows {
        out.write_all(if row == 0 { b"[[" } else { b",[" })?;
        for column in 0..shape.columns {
            if column > 0 {
                out.write_all(b",")?;
            }
            match cell(shape.square(row, column)) {
                Some(to) => write!(out, "{to}")?,
                None => out.write_all(b"-1")?,
            }
        }
        out.write_all(b"]")?;
    }
    out.write_all(b"]")
}

/// The rules that differ from the default, by their keys in a board file.
pub fn house_rules(rules: &Rules) -> Vec<(&'static str, Value)> {
    let entries = |rules: &Rules| {
        [
            ("start", json!(rules.start)),
            ("die", json!(rules.die.to_string())),
            ("finish", json!(rules.finish.name())),
            ("chain", json!(rules.chain)),
            ("enter", json!(rules.enter)),
            ("again", json!(rules.again)),
        ]
    };
    let usual = entries(&Rules::default());
    entries(rules).into_iter().filter(|entry| !usual.contains(entry)).collect()
}

fn lists(board: &Board) -> [(&'static str, impl Iterator<Item = (u64, u64)>); 2] {
    [("ladders", true), ("snakes", false)]
        .map(|(key, up)| (key, board.jumps().filter(move |(from, to)| (to > from) == up)))
}

pub fn toml(name: Option<&str>, game: &Game, out: &mut impl Write) -> io::Result<()> {
    const PAIRS_IN_A_LINE: usize = 6;
    let board = game.board();
    writeln!(out, "version = {}", read::VERSION)?;
    if let Some(name) = name {
        writeln!(out, "name = {}", quoted(name))?;
    }
    writeln!(out, "squares = {}\ncolumns = {}", board.last(), board.shape().columns)?;
    for (key, jumps) in lists(board) {
        let mut pairs = jumps.map(|(from, to)| format!("[{from}, {to}]")).peekable();
        let mut line = joined(pairs.by_ref().take(PAIRS_IN_A_LINE), ", ");
        if pairs.peek().is_none() {
            writeln!(out, "{key} = [{line}]")?;
            continue;
        }
        writeln!(out, "{key} = [")?;
        while !line.is_empty() {
            writeln!(out, "  {line},")?;
            line = joined(pairs.by_ref().take(PAIRS_IN_A_LINE), ", ");
        }
        writeln!(out, "]")?;
    }
    for (index, (key, value)) in house_rules(game.rules()).into_iter().enumerate() {
        writeln!(out, "{}{key} = {value}", if index == 0 { "\n[rules]\n" } else { "" })?;
    }
    Ok(())
}

/// One line.
pub fn json(name: Option<&str>, game: &Game, out: &mut impl Write) -> io::Result<()> {
    let board = game.board();
    write!(out, r#"{{"version":{}"#, read::VERSION)?;
    if let Some(name) = name {
        write!(out, r#","name":{}"#, quoted(name))?;
    }
    write!(out, r#","squares":{},"columns":{}"#, board.last(), board.shape().columns)?;
    for (key, jumps) in lists(board) {
        write!(out, r#","{key}":["#)?;
        for (index, (from, to)) in jumps.enumerate() {
            write!(out, "{}[{from},{to}]", if index == 0 { "" } else { "," })?;
        }
        write!(out, "]")?;
    }
    let rules = house_rules(game.rules());
    if !rules.is_empty() {
        write!(out, r#","rules":{}"#, rules.into_iter().collect::<Value>())?;
    }
    writeln!(out, "}}")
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

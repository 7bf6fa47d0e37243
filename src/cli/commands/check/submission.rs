//! The code to check: a file, or a paste.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::check::Language;
use crate::check::code::cleaned;
use crate::check::code::language::LANGUAGES;
use crate::check::examination::{Solution, Stop};
use crate::class::download::{document, names};
use crate::cli::console;
use crate::printable::{joined, printable};

pub(super) fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// `-` is standard input.
pub(super) fn solution(path: &Path, given: Option<Language>) -> Result<Solution, Stop> {
    let name = name(path);
    let unreadable = |error| Stop::Refused(format!("cannot read {name}: {error}"));
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            console::note(&format!("paste the code, then press Enter and {key}"));
        }
        let text = cleaned(&document::decode(io::stdin()).map_err(unreadable)?);
        let language = given.map_or_else(|| detect(&text), Ok)?;
        return Ok(Solution { name, text, language });
    }
    if given.is_none() && !names::may_hold_code(&file_name(path)) && path.is_file() {
        return Err(unknown_extension(&name));
    }
    let text = fs::File::open(path).and_then(document::decode).map_err(unreadable)?;
    let (text, own) = document::code(&file_name(path), text).map_err(unreadable)?;
    let language = given.or(own).or_else(|| Language::of_text(&text));
    let language = language.ok_or_else(|| unknown_extension(&name))?;
    Ok(Solution { name, text, language })
}

pub(super) fn language_names() -> String {
    joined(LANGUAGES.iter().map(|facts| facts.language.name()), ", ")
}

fn detect(text: &str) -> Result<Language, Stop> {
    if text.trim().is_empty() {
        return Err(Stop::Refused("there is no code on standard input".into()));
    }
    let language = Language::of_text(text).ok_or_else(|| {
        let names = language_names();
        Stop::Refused(format!("the code's language is not clear; give --language, one of {names}"))
    })?;
    console::note(&format!("read as {}; --language names another", language.facts().title));
    Ok(language)
}

fn unknown_extension(name: &str) -> Stop {
    Stop::Refused(format!(
        "the extension of {name} names no language that is known; give --language, one of {}\n\
         help: for any other, write a program that reads n and then n rows from standard\n\
         input and prints the answer, and run: ladders check -- PROGRAM ARG...",
        language_names()
    ))
}

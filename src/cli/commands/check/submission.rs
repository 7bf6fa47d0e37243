//! The code to check: a file, or a paste.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::document;
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::Callee;
use crate::check::code::language::LANGUAGES;
use crate::check::code::{Code, cleaned};
use crate::check::examination::{Solution, Stop, plays_the_game};
use crate::cli::console;
use crate::printable::{joined, printable};

const LARGEST_FILE: u64 = 1 << 24;
const NOTEBOOK: &str = "ipynb";

pub(super) struct Submission {
    pub solution: Solution,
    /// The folder that it came from, where its own imports may be.
    pub home: PathBuf,
}

pub(super) fn name(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}

impl Submission {
    /// `-` is standard input.
    pub(super) fn read(path: &Path, language: Option<Language>) -> Result<Self, Stop> {
        let name = name(path);
        let unreadable = |error| Stop::Refused(format!("cannot read {name}: {error}"));
        if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                console::note(&format!("paste the code, then press Enter and {key}"));
            }
            let text = cleaned(&decode(io::stdin()).map_err(unreadable)?);
            let language = language.map_or_else(|| detect(&text), Ok)?;
            return Ok(Self {
                solution: Solution { name, text, language },
                home: env::current_dir()?,
            });
        }
        if language.is_none() && !may_hold_code(path) && path.is_file() {
            return Err(unknown_extension(&name));
        }
        Self::read_as(path, name, language)
    }

    /// `name` is what the user knows the file by.
    pub(super) fn read_as(
        path: &Path,
        name: String,
        given: Option<Language>,
    ) -> Result<Self, Stop> {
        let unreadable = |error: io::Error| Stop::Refused(format!("cannot read {name}: {error}"));
        let text = fs::File::open(path).and_then(decode).map_err(unreadable)?;
        let (text, own) = match &*extension(path) {
            NOTEBOOK => document::notebook(&text).map_err(|error| unreadable(error.into()))?,
            "html" | "htm" => (document::page(&text), None),
            _ => (text, language_of(path)),
        };
        let text = cleaned(&text);
        let language = given.or(own).or_else(|| Language::of_text(&text));
        let language = language.ok_or_else(|| unknown_extension(&name))?;
        let home = std::path::absolute(path)?.with_file_name("");
        Ok(Self { solution: Solution { name, text, language }, home })
    }

    /// Whether it has the function, or is a program that the judge would take.
    pub(super) fn is_solution_for(&self, callee: Callee) -> bool {
        let code = Code::read(&self.solution.text, self.solution.language);
        code.entry(callee).is_some()
            || callee.judge != Judge::LeetCode && plays_the_game(&code.tokens)
    }
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// What the file's name says. A notebook is Python unless it says otherwise inside.
pub(super) fn language_of(path: &Path) -> Option<Language> {
    match &*extension(path) {
        NOTEBOOK => Some(Language::Python),
        "txt" => Language::named(&extension(&path.with_extension(""))),
        other => Language::named(other),
    }
}

pub(super) fn may_hold_code(path: &Path) -> bool {
    language_of(path).is_some() || ["txt", "html", "htm"].contains(&&*extension(path))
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

fn decode(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    let input = encoding_rs_io::DecodeReaderBytes::new(input);
    if input.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err(io::Error::other("it is past the limit of 16 MB"));
    }
    Ok(String::from_utf8_lossy(&bytes).into())
}

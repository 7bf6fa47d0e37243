//! The code to check: files, the files in folders, or a paste.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

use crate::check::Language;
use crate::check::code::{Code, cleaned};
use crate::check::examination::{Solution, Stop, plays_the_game};
use crate::check::format::Format;
use crate::check::language::LANGUAGES;
use crate::cli::console;
use crate::printable::{counted, joined, printable};

const LARGEST_FILE: u64 = 1 << 24;
/// Folders that hold tools and what they build, not solutions.
const SKIPPED: [&str; 6] = ["node_modules", "target", "__pycache__", "__MACOSX", "venv", "obj"];
/// The names of files that belong to a project. `*` stands for any text.
const SCAFFOLDING: &str = "__init__.py conftest.py setup.py test_* *_test.py *_test.go *_test.rb \
    *_spec.rb *_helper.rb *.test.js *.test.ts *.spec.js *.spec.ts *.config.js *.config.cjs \
    *.config.mjs *.config.ts *Test.java *Test.kt *Tests.cs *-info.java *AssemblyInfo.cs \
    GlobalUsings.cs stdafx.cpp pch.cpp doc.go build.rs lib.rs mod.rs";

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
            let text = decode(io::stdin()).map_err(unreadable)?;
            let language = language.map_or_else(|| detect(&text), Ok)?;
            return Ok(Self {
                solution: Solution { name, text, language },
                home: env::current_dir()?,
            });
        }
        let file = fs::File::open(path);
        let Some(language) = language.or(language_of(path)) else {
            return Err(file.map_or_else(unreadable, |_| unknown_extension(&name)));
        };
        let text = file.and_then(decode).map_err(unreadable)?;
        let home = std::path::absolute(path)?.with_file_name("");
        Ok(Self { solution: Solution { name, text, language }, home })
    }
}

fn language_of(path: &Path) -> Option<Language> {
    Language::named(path.extension()?.to_str()?)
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
    Ok(cleaned(&String::from_utf8_lossy(&bytes)))
}

/// The arguments in their order, with each folder replaced by its solutions in order of name.
pub(super) fn expand(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut files = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            files.push(argument.clone());
            continue;
        }
        fs::read_dir(argument)
            .map_err(|error| format!("cannot read {}: {error}", name(argument)))?;
        let (solutions, others): (Vec<_>, Vec<_>) =
            walk(argument).partition(|path| language_of(path).is_some() || path.is_dir());
        if solutions.is_empty() {
            let (folder, names) = (name(argument), language_names());
            return Err(format!("{folder} holds no file in a known language: {names}"));
        }
        let (scaffolding, solutions): (Vec<_>, Vec<_>) =
            solutions.into_iter().partition(|path| is_scaffolding(path));
        if solutions.is_empty() {
            let (folder, example) = (name(argument), name(&scaffolding[0]));
            return Err(format!("{folder} holds no solution, only files such as {example}"));
        }
        note_skipped(&others, "in no known language");
        note_skipped(&scaffolding, "with no solution");
        files.extend(solutions);
    }
    Ok(files)
}

fn note_skipped(files: &[PathBuf], why: &str) {
    if let Some(first) = files.first() {
        let count = counted(files.len() as u64, "file");
        console::note(&format!("skipped {count} {why}, such as {}", name(first)));
    }
}

/// Whether a file is named like a part of a project, and holds no solution for any judge.
/// An empty file of another name may be what somebody handed in, so it gets its row.
fn is_scaffolding(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let fits = |pattern: &str| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    };
    let holds_no_solution = |Submission { solution, .. }| {
        let code = Code::read(&solution.text, solution.language);
        !plays_the_game(&code.tokens)
            && Format::ALL.iter().all(|&format| code.entry(format).is_none())
    };
    fits("*.d.ts")
        || SCAFFOLDING.split_whitespace().any(fits)
            && Submission::read(path, None).is_ok_and(holds_no_solution)
}

/// Links to folders are not followed. A folder inside that cannot be read is listed itself, so
/// that it gets a row which says so.
fn walk(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries =
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(|entry| {
            let name = entry.file_name().to_string_lossy();
            !name.starts_with('.') && !SKIPPED.contains(&&*name)
        });
    entries.filter_map(|entry| match entry {
        // A pipe would never end, but a broken link is worth a row.
        Ok(entry) => Some(entry.into_path()).filter(|path| path.is_file() || !path.exists()),
        Err(error) => error.path().map(PathBuf::from),
    })
}

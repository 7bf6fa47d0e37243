//! Whose fault a compiler's error is, and its words without our scaffolding.

use super::adapt::{JAVA_IMPORTS, KOTLIN_DEQUE, KOTLIN_IMPORTS};
use super::{Job, Language};
use crate::check::reply::Uncallable;
use crate::check::source::Source;
use crate::cli::check::stop::Stop;
use crate::printable::printable;

const IMPORTS: [&str; 8] =
    ["import", "use ", "using", "#include", "extern crate", "mod ", "pub use ", "pub mod "];
const STANDARD_LIBRARIES: [&str; 3] = [" std::", " java.", " System."];
/// What compilers say of an import that they cannot find.
const NOT_FOUND: [&str; 11] = [
    "No such file",
    "file not found",
    "does not exist",
    "unresolved import",
    "failed to resolve",
    "can't find crate",
    "no required module",
    "cannot find",
    "is not in",
    "could not be found",
    "nresolved reference",
];
/// Libraries that LeetCode supplies with no import, by a word that their use has.
const UNSUPPLIED: [(&str, &str); 3] =
    [("UT_hash_handle", "uthash"), ("itertools", "itertools"), ("linkedlistqueue", "gods")];

/// The fault in the user's file that these words tell of, if the toolchain is sound.
pub fn in_source(words: &str, source: &Source, job: &Job) -> Option<Stop> {
    let language = job.language;
    let numbers = error_lines(words, language.copy);
    let own = blamed_lines(words, source, job);
    let unsupplied = UNSUPPLIED.iter().find(|(word, _)| source.has(word) && words.contains(word));
    let library = own.iter().copied().find(|line| is_import(line) && is_not_found(words));
    if let Some(library) = library.map(imported).or(unsupplied.map(|(_, library)| *library)) {
        return Some(Uncallable::Library(library.into()).into());
    }
    // GCC places an error in the call where that is defined.
    let is_in_call =
        words.lines().any(|line| line.starts_with("<command-line>") && line.contains("error:"));
    let is_in_harness =
        is_in_call || language.files.iter().any(|(file, _)| !error_lines(words, file).is_empty());
    if own.is_empty() && (is_in_harness || !numbers.is_empty()) {
        // What follows the file is ours, and that is where a compiler notices a missing brace.
        return Some(match source.unclosed_brace() {
            Some(line) => Stop::Broken(format!("{}:{line}: a {{ is never closed", job.name)),
            None => Uncallable::Misfit("its access, parameters or result differ".into()).into(),
        });
    }
    if job.is_program() && !source.has("main") && !language.hosts_programs && own.is_empty() {
        return Some(Uncallable::Misfit("it has no main".into()).into());
    }
    let is_named = words.contains(language.copy) || words.contains("undefined reference");
    is_named.then(|| Stop::Broken(tidy(&about_the_copy(words, language), language, job.name)))
}

/// The lines of the imports that cannot be found, or that Go refuses since nothing uses them.
pub fn absent_imports<'a>(words: &str, source: &Source<'a>, job: &Job) -> Vec<&'a str> {
    let is_about_imports = is_not_found(words) || words.contains("imported and not used");
    let mut lines = blamed_lines(words, source, job);
    lines.retain(|line| is_about_imports && is_import(line));
    lines
}

fn is_not_found(words: &str) -> bool {
    NOT_FOUND.iter().any(|phrase| words.contains(phrase))
}

/// Whether a line imports something from outside the standard library, or any package of Go's.
fn is_import(line: &str) -> bool {
    // Go lists its imports in a block, each with or without a name before it.
    let is_listed = line.starts_with('"')
        || line.ends_with('"')
            && line.split_whitespace().count() == 2
            && !line.starts_with("return");
    (is_listed || IMPORTS.iter().any(|start| line.starts_with(start)))
        && !STANDARD_LIBRARIES.iter().any(|name| line.contains(name))
        && !line.contains('(')
}

/// The text of each line of the user's at which an error is placed.
fn blamed_lines<'a>(words: &str, source: &Source<'a>, job: &Job) -> Vec<&'a str> {
    let lines: Vec<&str> = source.text.lines().map(str::trim).collect();
    let numbers = error_lines(words, job.language.copy);
    numbers.iter().filter_map(|number| lines.get(number.checked_sub(1)?)).copied().collect()
}

/// `itertools::Itertools`, of `use itertools::Itertools;`.
fn imported(line: &str) -> &str {
    let statement = line.split([';', '{']).next().unwrap_or(line);
    let last = statement.split(" //").next().and_then(|code| code.split_whitespace().last());
    last.unwrap_or(line).trim_matches(['"', '<', '>', ':', '.', '*'])
}

/// The lines of a file at which errors, not notes, are placed.
fn error_lines(words: &str, file: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    let mut previous = "";
    for line in words.lines() {
        // Rust gives the place on the next line, and Go does not say "error".
        let is_error = line.contains("error")
            || previous.starts_with("error") && line.trim_start().starts_with("-->")
            || file.ends_with(".go");
        let place =
            line.split_once(file).filter(|(before, _)| is_error && !before.contains("error"));
        if let Some(rest) = place.and_then(|(_, rest)| rest.strip_prefix([':', '('])) {
            let digits = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
            numbers.extend(digits.parse::<usize>());
        }
        previous = line;
    }
    numbers
}

/// Without each message about the harness, and the excerpt under it.
fn about_the_copy(words: &str, language: &Language) -> String {
    let is_ours = |text: &str| {
        language.files.iter().any(|(file, _)| text.contains(file))
            || ["LADDERS_", "laddersEntry", "<command", "# command-line"]
                .iter()
                .any(|name| text.contains(name))
    };
    let mut messages: Vec<String> = Vec::new();
    for line in words.split_inclusive('\n') {
        let is_excerpt = line.starts_with(|c: char| c.is_whitespace() || c.is_ascii_digit());
        match messages.last_mut() {
            Some(message) if is_excerpt => *message += line,
            _ => messages.push(line.into()),
        }
    }
    messages.retain(|message| !is_ours(message));
    messages.concat()
}

/// A compiler's or a runtime's words, about the user's file by its own name.
pub fn tidy(words: &str, language: &Language, name: &str) -> String {
    let is_ours = |line: &&str| {
        let is_frame = ["at ", "#"].iter().any(|start| line.trim_start().starts_with(start))
            && line.starts_with([' ', '\t']);
        is_frame && !line.contains(language.copy) || line.starts_with("note: run with `RUST_BACK")
    };
    let report = words.split("Shadow bytes around").next().unwrap_or(words);
    let mut kept = report.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n");
    for supplied in [JAVA_IMPORTS, KOTLIN_IMPORTS, KOTLIN_DEQUE] {
        kept = kept.replace(supplied, "");
    }
    kept.replace(&format!("./{}", language.copy), language.copy).replace(language.copy, name)
}

/// The line of a tool's words that best says why it failed.
pub fn gist(words: &str) -> String {
    let mut lines = words.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_error = |line: &&str| line.to_lowercase().contains("error");
    let line = lines.clone().find(is_error).or(lines.next()).unwrap_or("it gave no reason");
    printable(&line.chars().take(200).collect::<String>())
}

//! Whose fault a compiler's error is, and what tools print without our scaffolding.

use std::cmp::Ordering;

use super::adapt::{JAVA_IMPORTS, KOTLIN_DEQUE, KOTLIN_IMPORTS};
use crate::check::Language;
use crate::check::code::{Code, Import};
use crate::check::examination::{Job, Stop, Uncallable};
use crate::check::report::crash;
use crate::printable::printable;

/// Libraries that LeetCode supplies with no import, by a word that their use has.
const UNSUPPLIED: [(&str, &str); 3] =
    [("UT_hash_handle", "uthash"), ("itertools", "itertools"), ("linkedlistqueue", "gods")];
/// What compilers say of a name that is defined twice.
const REDEFINITIONS: [&str; 7] = [
    "already",
    "duplicate",
    "redefinition",
    "redeclar",
    "cannot be overloaded",
    "multiple times",
    "conflicting overloads",
];

/// The fault in the user's file that a compiler tells of, if the toolchain is sound.
pub(crate) fn fault(stderr: &str, job: &Job) -> Option<Stop> {
    let (code, file) = (Code::read(&job.text, job.language), job.language.facts().file);
    let mut lines = error_lines(stderr, file);
    let is_placed = !lines.is_empty() || stderr.to_lowercase().contains("harness.");
    // What follows the file's last line is ours.
    lines.retain(|&line| line <= job.text.lines().count());
    let is_blamed = |import: &&Import| lines.iter().any(|line| import.lines.contains(line));
    let imports = code.imports();
    let unsupplied =
        UNSUPPLIED.iter().find(|(word, _)| code.tokens.has(word) && stderr.contains(word));
    // Go refuses an import that is only idle, which is beside the point if more is wrong.
    let is_idle = stderr.contains("imported and not used")
        && lines.len() > imports.iter().filter(is_blamed).count();
    let library = imports.iter().find(is_blamed).filter(|_| !is_idle).map(Import::library);
    if let Some(name) = library.or(unsupplied.map(|(_, library)| *library)) {
        return Some(Uncallable::Library { name: name.into(), lines }.into());
    }
    if lines.is_empty() && is_placed {
        // That is where a compiler notices a missing brace.
        let misfit = || Uncallable::Misfit("its access, parameters or result differ".into()).into();
        return Some(never_closed(&code, job).unwrap_or_else(misfit));
    }
    if lines.is_empty() && job.entry.is_none() && !code.tokens.has_any("main Main") {
        return Some(Uncallable::Misfit("it has no main".into()).into());
    }
    let is_named = stderr.contains(file) || stderr.contains("undefined reference");
    is_named.then(|| Stop::CompileError(tidy(&about_the_copy(stderr), job)))
}

/// JavaScript is run inside a function of the harness's, whose brackets a parser blames when the
/// file's own do not match. Any earlier error keeps the parser's words.
pub(crate) fn syntax_error(printed: String, job: &Job) -> Stop {
    if job.language != Language::JavaScript {
        return Stop::CompileError(printed);
    }
    let code = Code::read(&job.text, job.language);
    let line = crash::lines_named(&printed, &job.name).first().copied().unwrap_or(usize::MAX);
    let braces = code.places("{").count().cmp(&code.places("}").count());
    let stray = code.places("}").find(|&at| code.partner(at) == at).map(|at| code.line_of(at));
    let fault = match (braces, stray) {
        (Ordering::Less, Some(stray)) if stray <= line => {
            Some(Stop::CompileError(format!("{}:{stray}: a }} closes nothing", job.name)))
        }
        (Ordering::Greater, _) if line >= job.text.trim_end().lines().count() => {
            never_closed(&code, job)
        }
        _ => None,
    };
    fault.unwrap_or(Stop::CompileError(printed))
}

fn never_closed(code: &Code, job: &Job) -> Option<Stop> {
    let at = code.places("{").filter(|&at| code.partner(at) == at).last()?;
    Some(Stop::CompileError(format!("{}:{}: a {{ is never closed", job.name, code.line_of(at))))
}

pub(crate) fn is_redefinition(stderr: &str) -> bool {
    let stderr = stderr.to_lowercase();
    REDEFINITIONS.iter().any(|phrase| stderr.contains(phrase))
}

/// The lines of a file at which errors, not notes, are placed.
fn error_lines(stderr: &str, file: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    let mut previous = "";
    for line in stderr.lines() {
        // Rust gives the place on the next line, and Go does not say "error". An error in one of C++'s
        // templates is placed in the library, and then traced to the line that uses it.
        let is_error = ["error", "required from here", "requested here"]
            .iter()
            .any(|word| line.contains(word))
            || previous.starts_with("error") && line.trim_start().starts_with("-->")
            || file == Language::Go.facts().file;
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
fn about_the_copy(stderr: &str) -> String {
    const OURS: [&str; 6] = [
        "harness.",
        "ladders_library",
        "ladders_call",
        "laddersentry",
        "<command",
        "# command-line",
    ];
    let mut messages: Vec<String> = Vec::new();
    for line in stderr.split_inclusive('\n') {
        let is_excerpt = line.starts_with(|c: char| c.is_whitespace() || c.is_ascii_digit());
        match messages.last_mut() {
            Some(message) if is_excerpt => *message += line,
            _ => messages.push(line.into()),
        }
    }
    messages.retain(|message| !OURS.iter().any(|name| message.to_lowercase().contains(name)));
    messages.concat()
}

/// What a compiler or a runtime printed, about the user's file by its own name.
pub(crate) fn tidy(printed: &str, job: &Job) -> String {
    let file = job.language.facts().file;
    let is_ours = |line: &&str| {
        let is_frame = ["at ", "#"].iter().any(|start| line.trim_start().starts_with(start))
            && line.starts_with([' ', '\t']);
        is_frame && (!line.contains(file) || line.contains("ladders_call"))
            || line.starts_with("note: run with `RUST_BACK")
    };
    let report = printed.split("Shadow bytes around").next().unwrap_or(printed);
    let mut kept = report.lines().filter(|line| !is_ours(line)).collect::<Vec<_>>().join("\n");
    for supplied in [JAVA_IMPORTS, KOTLIN_IMPORTS, KOTLIN_DEQUE] {
        kept = kept.replace(supplied, "");
    }
    kept.replace(&format!("./{file}"), file).replace(file, &job.name)
}

/// The line of what a tool printed that best says why it failed.
pub(crate) fn gist(printed: &str) -> String {
    let mut lines = printed.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_error = |line: &&str| line.to_lowercase().contains("error");
    let line = lines.clone().find(is_error).or(lines.next()).unwrap_or("it gave no reason");
    printable(&line.chars().take(200).collect::<String>())
}

//! What a name alone tells of a file or a folder. The parts of a path have `/` between them.

use crate::check::Language;

pub(super) const NOTEBOOK: &str = "ipynb";
pub(super) const GRADESCOPE_LIST: &str = "submission_metadata.yml";
/// Folders that hold tools and what they build, not solutions.
const OF_TOOLS: [&str; 5] = ["node_modules", "target", "__pycache__", "venv", "obj"];
/// What a system leaves in folders, besides hidden files.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
const SHEETS: [&str; 6] = ["csv", "tsv", "xls", "xlsx", "ods", "numbers"];
/// The first words of names that tell what a thing is, and not whose.
const IMPERSONAL: &str = "app assets assignment bin build cmake cmakelists code data dist doc docs \
    go gradle headers images include index init instructions lib license main makefile notes out \
    package pom readme report requirements resources rubric source src starter template test tests \
    util utils";

pub(crate) fn last_part(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The path without its extension, and that extension. Only the last part can have one.
pub(crate) fn split_extension(path: &str) -> (&str, &str) {
    let has_one = last_part(path).rfind('.').is_some_and(|dot| dot > 0);
    path.rsplit_once('.').filter(|_| has_one).unwrap_or((path, ""))
}

pub(super) fn extension(path: &str) -> String {
    split_extension(path).1.to_lowercase()
}

/// A notebook is Python unless it says otherwise inside.
pub(crate) fn language_of(path: &str) -> Option<Language> {
    match &*extension(path) {
        NOTEBOOK => Some(Language::Python),
        "txt" => Language::named(&extension(split_extension(path).0)),
        other => Language::named(other),
    }
}

pub(crate) fn may_hold_code(path: &str) -> bool {
    language_of(path).is_some()
        || is_header(path)
        || ["txt", "html", "htm"].contains(&&*extension(path))
}

pub(crate) fn is_header(path: &str) -> bool {
    ["h", "hh", "hpp"].contains(&split_extension(path).1)
}

/// Whether grading may need more of a file than its name.
pub(crate) fn may_be_read(path: &str) -> bool {
    let is_passed_over = path.split('/').any(is_litter) || path.split('/').skip(1).any(is_of_tools);
    let is_list = last_part(path) == GRADESCOPE_LIST;
    !is_passed_over && (may_hold_code(path) || is_zip(path) || is_list)
}

pub(crate) fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

pub(crate) fn is_of_tools(name: &str) -> bool {
    OF_TOOLS.contains(&name)
}

/// Whether it is a file that lies among a class's work, and is nobody's.
pub(super) fn is_paperwork(name: &str) -> bool {
    SHEETS.contains(&&*extension(name)) || split_extension(name).0.eq_ignore_ascii_case("readme")
}

/// Whether it is named like a part of a project or of a course, such as `src` or `report.pdf`.
pub(super) fn is_impersonal(name: &str) -> bool {
    let first = name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    let is_first = |word: &str| first.is_some_and(|first| first.eq_ignore_ascii_case(word));
    is_of_tools(name) || IMPERSONAL.split_whitespace().any(is_first)
}

//! The source files beside a solution that it may need. A link is never followed, since it could
//! lead to any file at all.

use std::fs;
use std::path::{Path, PathBuf};

use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::Code;
use crate::check::examination::Job;

/// The files that stand for their folder in an import.
const FOLDER_MODULES: [&str; 2] = ["__init__", "index"];

pub(super) struct Neighbour {
    /// From the solution's folder.
    pub(super) path: PathBuf,
    pub(super) bytes: Vec<u8>,
}

/// The files of the solution's language that it names, and those that they name. A folder is
/// looked into if it is named too.
pub(super) fn named(job: &Job, home: &Path) -> Vec<Neighbour> {
    let mut unnamed = entries(home, Path::new(""), job.language);
    let mut texts = vec![job.text.clone()];
    let mut found = Vec::new();
    while let Some(place) = unnamed.iter().position(|path| is_named(path, &texts)) {
        let path = unnamed.swap_remove(place);
        if home.join(&path).is_dir() {
            unnamed.extend(entries(home, &path, job.language));
        } else if let Ok(bytes) = fs::read(home.join(&path)) {
            texts.push(String::from_utf8_lossy(&bytes).into());
            found.push(Neighbour { path, bytes });
        }
    }
    found
}

/// What a compiler must be given beside the solution, as names and texts: the files that are named,
/// and in a language that needs no import for them, all in the folder. Other solutions and
/// programs are left out.
pub(super) fn companions(job: &Job, home: &Path) -> Vec<(String, String)> {
    let language = job.language;
    if language.is_script() {
        return Vec::new();
    }
    let mut paths: Vec<_> = named(job, home).into_iter().map(|each| each.path).collect();
    if matches!(language, Language::Go | Language::Kotlin | Language::CSharp) {
        paths.extend(entries(home, Path::new(""), language));
    }
    paths.sort();
    paths.dedup();
    let companion = |path: PathBuf| {
        let name = path.file_name()?.to_str()?;
        let text = fs::read_to_string(home.join(&path)).ok()?;
        let code = Code::read(&text, language);
        let stands_alone = text == job.text
            || code.tokens.has_any("main Main")
            || Judge::ALL.into_iter().any(|judge| code.entry(judge).is_some());
        let is_compiled = Language::named(path.extension()?.to_str()?) == Some(language);
        (is_compiled && !stands_alone && !name.ends_with("_test.go"))
            .then(|| (name.to_owned(), Job { text, entry: None, ..job.clone() }.source()))
    };
    paths.into_iter().filter_map(companion).collect()
}

/// A folder's own folders, and its files that code in this language could use.
fn entries(home: &Path, folder: &Path, language: Language) -> Vec<PathBuf> {
    let is_source = |path: &Path| {
        let extension = path.extension().and_then(|text| text.to_str()).unwrap_or_default();
        match (language, Language::named(extension)) {
            (Language::C | Language::Cpp, None) => ["h", "hh", "hpp"].contains(&extension),
            (Language::Python2, other) => other == Some(Language::Python),
            (Language::TypeScript, other) => other.is_some_and(Language::is_javascript),
            (own, other) => other == Some(own),
        }
    };
    let is_wanted = |entry: &fs::DirEntry| {
        entry
            .file_type()
            .is_ok_and(|kind| kind.is_dir() || kind.is_file() && is_source(&entry.path()))
    };
    let all = fs::read_dir(home.join(folder)).into_iter().flatten().flatten();
    all.filter(is_wanted).map(|entry| folder.join(entry.file_name())).collect()
}

fn is_named(path: &Path, texts: &[String]) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_in = |text: &String| {
        text.match_indices(&*stem).any(|(at, _)| {
            !text[..at].ends_with(is_in_word) && !text[at + stem.len()..].starts_with(is_in_word)
        })
    };
    path.iter().count() > 1 && FOLDER_MODULES.contains(&&*stem) || texts.iter().any(is_in)
}

//! The source files beside a solution that it may need.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::download::document;
use super::download::folder::File;
use super::download::names::{is_header, last_part, split_extension};
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::Callee;
use crate::check::code::{Code, cleaned, spliced};
use crate::check::examination::{Job, Solution};

/// Files by their paths from one folder, out of which no path leads.
pub(crate) trait Tree: Send + Sync {
    /// The paths of what is in a folder. Those of folders end with a slash, and the top's is empty.
    fn list(&self, folder: &str) -> Vec<String>;
    fn read(&self, path: &str) -> Option<Vec<u8>>;
}

/// A student's files.
impl Tree for Vec<File> {
    fn list(&self, folder: &str) -> Vec<String> {
        let inside = self.iter().filter_map(|file| file.path.strip_prefix(folder));
        let names: BTreeSet<_> =
            inside.filter_map(|rest| rest.split_inclusive('/').next()).collect();
        names.into_iter().map(|name| format!("{folder}{name}")).collect()
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.iter().find(|file| file.path == path)?.bytes().ok()
    }
}

/// Where a solution lies, among all the files that are within its reach.
#[derive(Clone)]
pub(crate) struct Beside {
    tree: Arc<dyn Tree>,
    /// The solution's own folder in the tree.
    pub(crate) folder: String,
}

pub(crate) struct Neighbour {
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
}

impl Neighbour {
    pub(crate) fn text(&self) -> String {
        cleaned(&document::decode(&self.bytes[..]).unwrap_or_default())
    }
}

impl Default for Beside {
    fn default() -> Self {
        Self::among(Arc::new(Vec::<File>::new()), "")
    }
}

impl Beside {
    pub(crate) fn among(tree: Arc<dyn Tree>, solution: &str) -> Self {
        Self { tree, folder: solution[..solution.len() - last_part(solution).len()].into() }
    }

    /// How many folders around its own are within its reach.
    pub(crate) fn depth(&self) -> usize {
        self.folder.matches('/').count()
    }

    /// The solution's folder, and each around it.
    fn folders(&self) -> impl Iterator<Item = &str> {
        self.folder.rmatch_indices('/').map(|(at, _)| &self.folder[..=at]).chain([""])
    }

    /// The files of the solution's language that it names, and those that they name. A folder is
    /// looked into if it is named too, or holds the solution.
    pub(crate) fn named(&self, job: &Job) -> Vec<Neighbour> {
        let open: Vec<_> = self.folders().collect();
        let mut unnamed: Vec<_> =
            open.iter().flat_map(|it| self.entries(it, job.language)).collect();
        unnamed.retain(|path| !open.contains(&path.as_str()));
        let mut texts = vec![job.text.clone()];
        let mut found = Vec::new();
        let is_wanted = |path: &str, texts: &[String]| {
            let (folder, name) = path.split_at(path.len() - last_part(path).len());
            let stands_for_folder = match split_extension(name).0 {
                // `from . import` names no folder.
                "__init__" => true,
                "index" => !open.contains(&folder) || is_named(folder, texts),
                _ => false,
            };
            stands_for_folder || is_named(path, texts)
        };
        while let Some(place) = unnamed.iter().position(|path| is_wanted(path, &texts)) {
            let path = unnamed.remove(place);
            if path.ends_with('/') {
                unnamed.extend(self.entries(&path, job.language));
            } else if let Some(bytes) = self.tree.read(&path) {
                let neighbour = Neighbour { path, bytes };
                texts.push(neighbour.text());
                found.push(neighbour);
            }
        }
        found
    }

    /// What a compiler must be given beside the solution, as names and texts: the files that are
    /// named, and in a language that needs no import for them, all in the folder. Other solutions
    /// and programs are left out.
    pub(crate) fn companions(&self, job: &Job) -> Vec<(String, String)> {
        let language = job.language;
        if language.is_script() {
            return Vec::new();
        }
        let mut files = self.named(job);
        let named: HashSet<_> = files.iter().map(|file| file.path.clone()).collect();
        if needs_no_import(language) {
            let unnamed = self.entries(&self.folder, language).into_iter();
            let read = |path: String| Some(Neighbour { bytes: self.tree.read(&path)?, path });
            files.extend(unnamed.filter(|path| !named.contains(path)).filter_map(read));
        }
        let own = Code::read(&job.text, language);
        let mut taken = HashSet::new();
        let companion = |file: Neighbour| {
            let (name, text) = (last_part(&file.path), file.text());
            let code = Code::read(&text, language);
            let is_helper = Language::named(split_extension(name).1) == Some(language)
                && !name.ends_with("_test.go")
                && text != job.text
                && !is_a_solution(&code, job);
            let text = match code.places("main (").chain(code.places("Main (")).next() {
                _ if !is_helper => return None,
                None => text.clone(),
                // A helper may have a `main` of its own, with which its author tried it.
                Some(main) if named.contains(&file.path) || supplies(&code, &own) => {
                    spliced(&text, &[code.replace_token(main, format!("main{}_", taken.len()))])
                }
                Some(_) => return None,
            };
            let source = Job { text, entry: None, ..job.clone() }.source();
            taken.insert(name.to_owned()).then(|| (name.to_owned(), source))
        };
        files.into_iter().filter_map(companion).collect()
    }

    /// A folder's own folders, and its files that code in this language could use.
    fn entries(&self, folder: &str, language: Language) -> Vec<String> {
        let mut paths = self.tree.list(folder);
        paths.retain(|path| path.ends_with('/') || is_source(path, language));
        paths
    }
}

/// Whether a solution could need the file at this path, as far as its name tells.
pub(super) fn may_use(solution: &Solution, path: &str) -> bool {
    is_source(path, solution.language)
        && (needs_no_import(solution.language) || is_named(path, &[&solution.text]))
}

fn needs_no_import(language: Language) -> bool {
    matches!(language, Language::Go | Language::Kotlin | Language::CSharp)
}

fn is_source(path: &str, language: Language) -> bool {
    let extension = split_extension(path).1;
    match (language, Language::named(extension)) {
        (Language::C | Language::Cpp, None) => is_header(path),
        (Language::Python2, other) => other == Some(Language::Python),
        (Language::TypeScript, other) => other.is_some_and(Language::is_javascript),
        (own, other) => other == Some(own),
    }
}

/// Whether it has any judge's function, or one of the same name as the job's.
fn is_a_solution(code: &Code, job: &Job) -> bool {
    let is_namesake = |id: usize| {
        let name = code.defined_name(id).map(|at| code.text(at));
        name.zip(job.entry.as_ref()).is_some_and(|(name, entry)| name == entry.name)
    };
    Judge::ALL.into_iter().any(|judge| code.entry(Callee::from(judge)).is_some())
        || (0..code.statements.len()).any(is_namesake)
}

/// Whether a file declares, at its top, a name that the solution uses and does not declare there.
fn supplies(file: &Code, solution: &Code) -> bool {
    fn declared<'a>(code: &Code<'a>) -> HashSet<&'a str> {
        let names = |id: usize| match code.defined_name(id) {
            Some(name) => vec![name],
            None if ["package", "import", "using"].contains(&code.keyword(id)) => Vec::new(),
            None => code.statements[id].all.clone().filter(|&at| code.is_name(at)).collect(),
        };
        let top = (0..code.statements.len()).filter(|&id| code.statements[id].parent.is_none());
        top.flat_map(names).map(|at| code.text(at)).collect()
    }
    let own = declared(solution);
    declared(file).difference(&own).any(|name| solution.tokens.has(name))
}

/// Whether the name of a file or a folder, less its extension, is a word of one of the texts.
pub(super) fn is_named(path: &str, texts: &[impl AsRef<str>]) -> bool {
    let stem = split_extension(last_part(path.trim_end_matches('/'))).0;
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_in = |text: &str| {
        text.match_indices(stem).any(|(at, _)| {
            !text[..at].ends_with(is_in_word) && !text[at + stem.len()..].starts_with(is_in_word)
        })
    };
    !stem.is_empty() && texts.iter().any(|text| is_in(text.as_ref()))
}

//! The files in a folder that are to be checked. Whatever is passed over is named.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::submission::{self, file_name, language_names, name};
use crate::check::boards::judge::Judge;
use crate::class::Wanted;
use crate::class::download::names;
use crate::cli::console;
use crate::printable::joined;

/// The names of files that belong to a project. `*` stands for any text.
const SCAFFOLDING: &str = "__init__.py conftest.py setup.py test_* *_test.py *_test.go *_test.rb \
    *_spec.rb *_helper.rb *.test.js *.test.ts *.spec.js *.spec.ts *.config.js *.config.cjs \
    *.config.mjs *.config.ts *Test.java *Test.kt *Tests.cs *-info.java *AssemblyInfo.cs \
    GlobalUsings.cs stdafx.cpp pch.cpp doc.go build.rs lib.rs mod.rs";

struct Contents {
    /// In order of name. A folder that cannot be read is among them, so that it gets a row.
    files: Vec<PathBuf>,
    /// Litter, folders of tools, pipes and links to folders.
    skipped: Vec<PathBuf>,
}

impl Contents {
    fn of(folder: &Path) -> Self {
        let (mut files, mut skipped) = (Vec::new(), Vec::new());
        let mut entries = WalkDir::new(folder).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    files.extend(error.path().map(PathBuf::from));
                    continue;
                }
            };
            let (path, is_folder) = (entry.path(), entry.file_type().is_dir());
            let name = file_name(path);
            if entry.depth() > 0 && (names::is_of_tools(&name) || names::is_litter(&name)) {
                skipped.push(path.into());
                if is_folder {
                    entries.skip_current_dir();
                }
            } else if path.is_file() || !path.exists() {
                files.push(path.into());
            } else if !is_folder && entry.depth() > 0 {
                skipped.push(path.into());
            }
        }
        Self { files, skipped }
    }
}

/// The arguments in their order, with each folder replaced by its solutions in order of name.
pub(super) fn expand(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, String> {
    let mut all = Vec::new();
    for argument in arguments {
        if !argument.is_dir() {
            all.push(argument.clone());
            continue;
        }
        let folder = name(argument);
        fs::read_dir(argument).map_err(|error| format!("cannot read {folder}: {error}"))?;
        let Contents { files, skipped } = Contents::of(argument);
        let (code, others): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|path| names::language_of(&file_name(path)).is_some() || path.is_dir());
        let (scaffolding, solutions): (Vec<_>, Vec<_>) =
            code.into_iter().partition(|path| is_scaffolding(path));
        note_skipped(&skipped, "as hidden, or of a tool");
        note_skipped(&others, "as in no known language");
        if others
            .iter()
            .map(|it| file_name(it))
            .any(|it| names::is_zip(&it) || names::may_hold_code(&it))
        {
            console::note(
                "with --students each entry gets one row, and zips and text are looked into",
            );
        }
        if solutions.is_empty() {
            return Err(match scaffolding.first() {
                Some(path) => {
                    format!("{folder} holds no solution, only files such as {}", name(path))
                }
                None => format!("{folder} holds no file in a known language: {}", language_names()),
            });
        }
        note_skipped(&scaffolding, "as they hold no solution");
        all.extend(solutions);
    }
    Ok(all)
}

fn note_skipped(paths: &[PathBuf], why: &str) {
    if !paths.is_empty() {
        console::note(&format!(
            "skipped, {why}: {}",
            joined(paths.iter().map(|path| name(path)), ", ")
        ));
    }
}

/// Whether a file is named like a part of a project, and holds no solution for any judge.
/// An empty file of another name may be what somebody handed in, so it gets its row.
fn is_scaffolding(path: &Path) -> bool {
    let name = file_name(path);
    let fits = |pattern: &str| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    };
    let holds_no_solution = |solution| {
        let wanted = Judge::ALL.map(|judge| Wanted { callee: judge.into(), language: None });
        !wanted.iter().any(|wanted| wanted.is_met_by(&solution))
    };
    fits("*.d.ts")
        || SCAFFOLDING.split_whitespace().any(fits)
            && submission::solution(path, None).is_ok_and(holds_no_solution)
}

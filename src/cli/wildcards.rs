//! Names such as `*.py`. On Windows no shell expands them, and no file can be called so.

use std::ffi::OsStr;
use std::path::PathBuf;

/// Puts the files that each pattern matches in its place. One that matches none stays, as in a shell.
pub(super) fn expand<Name: AsRef<OsStr> + From<PathBuf>>(names: &mut Vec<Name>) {
    for name in std::mem::take(names) {
        match name.as_ref().to_str().and_then(matching) {
            Some(files) => names.extend(files.into_iter().map(Name::from)),
            None => names.push(name),
        }
    }
}

fn matching(pattern: &str) -> Option<Vec<PathBuf>> {
    if !pattern.contains(['*', '?']) {
        return None;
    }
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    // A bracket is no wildcard on Windows.
    let files = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
    Some(files.flatten().collect()).filter(|files: &Vec<_>| !files.is_empty())
}

//! Names such as `*.py`. On Windows no shell expands them, and no file can be called so.

use std::ffi::OsStr;
use std::path::PathBuf;

use super::failure::{Failure, Fallible};
use crate::printable::printable;

/// Puts the files that each pattern matches in its place.
pub(super) fn expand<Name: AsRef<OsStr> + From<PathBuf>>(names: &mut Vec<Name>) -> Fallible {
    for name in std::mem::take(names) {
        let Some(pattern) = name.as_ref().to_str().filter(|name| name.contains(['*', '?'])) else {
            names.push(name);
            continue;
        };
        match matching(pattern) {
            Some(files) => names.extend(files.into_iter().map(Name::from)),
            // A board's own text may have those marks too.
            None if pattern.contains([',', '\n', '>', '{', '=']) => names.push(name),
            None => return Err(Failure::Input(format!("no file matches {}", printable(pattern)))),
        }
    }
    Ok(())
}

fn matching(pattern: &str) -> Option<Vec<PathBuf>> {
    let options = glob::MatchOptions {
        case_sensitive: false,
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    // A bracket is no wildcard on Windows.
    let files = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
    Some(files.flatten().collect()).filter(|files: &Vec<_>| !files.is_empty())
}

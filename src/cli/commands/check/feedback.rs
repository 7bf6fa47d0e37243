//! `--feedback`: its folder, in which no file is replaced unless we wrote it and nobody has changed it.

use std::path::Path;
use std::{fs, io};

use super::submission;
use crate::class::Grade;
use crate::class::download::names;
use crate::class::marks::feedback;
use crate::cli::failure::{Failure, Fallible};

/// Makes the folder, or refuses one that cannot be written or that holds other things.
pub(super) fn prepare(folder: &Path) -> Fallible {
    let attempt = || {
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = submission::file_name(&path);
            let is_ours = name.ends_with(".txt") && names::language_of(&name).is_none();
            if !is_ours && !names::is_litter(&name) {
                return Err(io::Error::other(format!("it holds {}", submission::name(&path))));
            }
        }
        tempfile::tempfile_in(folder)
    };
    let name = submission::name(folder);
    let refusal =
        |error| format!("--feedback {name}: {error}; name a new folder that can be written");
    attempt().map(drop).map_err(|error| Failure::Input(refusal(error)))
}

/// Refuses if the feedback for one of these rows would replace somebody's work.
pub(super) fn check_names(folder: &Path, stems: impl Iterator<Item = String>) -> Fallible {
    feedback::file_names(stems).iter().try_for_each(|name| check_replaceable(&folder.join(name)))
}

/// A file that was edited during the grading is kept, and the others are written all the same.
pub(super) fn write(folder: &Path, grades: &[Grade]) -> Fallible {
    let write_one = |(name, bytes): (String, Vec<u8>)| {
        let path = folder.join(name);
        check_replaceable(&path)?;
        fs::write(&path, bytes).map_err(|error| {
            Failure::Tool(format!("cannot write {}: {error}", submission::name(&path)))
        })
    };
    feedback::files(grades).map(write_one).fold(Ok(()), Result::and)
}

fn check_replaceable(path: &Path) -> Fallible {
    let Ok(entry) = fs::symlink_metadata(path) else { return Ok(()) };
    if entry.is_file() && fs::read(path).is_ok_and(|bytes| feedback::is_sealed(&bytes)) {
        return Ok(());
    }
    Err(Failure::Input(format!(
        "--feedback would replace {}, which is your own or has been edited; move it, or name a new folder",
        submission::name(path)
    )))
}

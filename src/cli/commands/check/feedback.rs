//! `--feedback`: a file for each row, with the whole report.
//!
//! A file's last line is a checksum of the rest. That tells a file which we wrote, and nobody has
//! changed, from an instructor's own words, which are never replaced.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::grade::{Grade, Untried};
use super::{print, submission};
use crate::check::Idea;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::Screen;
use crate::draw::words::wrap;

const SEAL: &str = "ladders check ";

/// Makes the folder, or refuses one that cannot be written or that holds other things.
pub(super) fn prepare(folder: &Path) -> Fallible {
    let attempt = || {
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let is_ours = path.extension().is_some_and(|extension| extension == "txt")
                && submission::language_of(&path).is_none();
            if !is_ours && !super::folder::is_litter(&path) {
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
pub(super) fn check_names<'a>(folder: &Path, labels: impl Iterator<Item = &'a str>) -> Fallible {
    paths(folder, labels).iter().try_for_each(|path| check_replaceable(path))
}

/// A file that was edited during the grading is kept, and the others are written all the same.
pub(super) fn write(folder: &Path, grades: &[Grade], megabytes: u64) -> Fallible {
    let write_one = |(grade, path): (&Grade, PathBuf)| {
        check_replaceable(&path)?;
        text(grade, megabytes).and_then(|text| fs::write(&path, sealed(&text))).map_err(|error| {
            Failure::Tool(format!("cannot write {}: {error}", submission::name(&path)))
        })
    };
    let paths = paths(folder, grades.iter().map(Grade::label));
    grades.iter().zip(paths).map(write_one).fold(Ok(()), Result::and)
}

fn paths<'a>(folder: &Path, labels: impl Iterator<Item = &'a str>) -> Vec<PathBuf> {
    let mut taken = HashSet::new();
    let path = |label: &str| {
        // `ann.py.txt` would pass for a solution.
        let mut stem = label.replace(['/', '\\', ':', '<', '>'], "_");
        if submission::may_hold_code(Path::new(&stem)) || stem.starts_with('.') {
            stem = stem.replace('.', "_");
        }
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        folder.join(stem + ".txt")
    };
    labels.map(path).collect()
}

fn check_replaceable(path: &Path) -> Fallible {
    let Ok(entry) = fs::symlink_metadata(path) else { return Ok(()) };
    if entry.is_file() && fs::read(path).is_ok_and(|bytes| is_sealed(&bytes)) {
        return Ok(());
    }
    Err(Failure::Input(format!(
        "--feedback would replace {}, which is your own or has been edited; move it, or name a new folder",
        submission::name(path)
    )))
}

fn sealed(text: &[u8]) -> Vec<u8> {
    [text, format!("\n({SEAL}{:08x})\n", crc32fast::hash(text)).as_bytes()].concat()
}

fn is_sealed(bytes: &[u8]) -> bool {
    let text_length = bytes.len().checked_sub(sealed(b"").len());
    text_length.is_some_and(|length| sealed(&bytes[..length]) == bytes)
}

fn text(grade: &Grade, megabytes: u64) -> io::Result<Vec<u8>> {
    let mut out = Vec::new();
    let file = grade.file.as_deref().unwrap_or_default();
    match grade.score() {
        Some(score) => writeln!(out, "{file}: {score} of {} steps passed\n", Idea::ALL.len())?,
        None => writeln!(out, "{file}: not run\n")?,
    }
    match &grade.result {
        Ok(report) => print::report(report, megabytes, Screen::FILE, &mut out)?,
        Err(Untried { sections: Some(sections), .. }) => print::untried(sections, &mut out)?,
        Err(untried) => writeln!(out, "{}", wrap(&untried.message, 0))?,
    }
    Ok(out)
}

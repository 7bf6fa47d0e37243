//! `--feedback`: a file for each row, with the whole report.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::grade::{Grade, Untried};
use super::{print, submission};
use crate::check::Idea;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::Screen;
use crate::draw::words::wrap;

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

pub(super) fn write(folder: &Path, grades: &[Grade], megabytes: u64) -> Fallible {
    let mut taken = HashSet::new();
    for grade in grades {
        // `ann.py.txt` would pass for a solution.
        let mut stem = grade.label().replace(['/', '\\', ':', '<', '>'], "_");
        if submission::may_hold_code(Path::new(&stem)) || stem.starts_with('.') {
            stem = stem.replace('.', "_");
        }
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        let path = folder.join(stem + ".txt");
        text(grade, megabytes).and_then(|text| fs::write(&path, text)).map_err(|error| {
            Failure::Tool(format!("cannot write {}: {error}", submission::name(&path)))
        })?;
    }
    Ok(())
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

//! A file for each row, with the whole report.
//!
//! A file's last line is a checksum of the rest. That tells a file which we wrote, and nobody has
//! changed, from an instructor's own words, which are never to be replaced.

use std::collections::HashSet;
use std::io::{self, Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::grade::{Grade, Untried};
use crate::check::Report;
use crate::class::download::identity::{Identity, Site};
use crate::class::download::names;
use crate::draw::terminal::{board, report};
use crate::draw::words::wrap;

const SEAL: &str = "ladders check ";
/// Most systems take 255 bytes.
const LONGEST_STEM: usize = 230;

/// The stem of a student's file. Moodle's upload looks for its own prefix, and then a file's name.
pub(crate) fn stem(student: &Identity) -> String {
    match student.label.split_once("_assignsubmission_") {
        Some((owner, _)) if student.site == Some(Site::Moodle) => {
            format!("{owner}_assignsubmission_file_feedback")
        }
        _ => student.label.clone(),
    }
}

/// Names that any system takes, and no two of which are alike.
pub(crate) fn file_names(stems: impl Iterator<Item = String>) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |stem: String| {
        let mut stem = stem.replace(['/', '\\', ':', '<', '>', '"', '|', '?', '*'], "_");
        while stem.len() > LONGEST_STEM {
            stem.pop();
        }
        // `ann.py.txt` would pass for a solution.
        if names::may_hold_code(&stem) || stem.starts_with('.') {
            stem = stem.replace('.', "_");
        }
        while !taken.insert(stem.to_lowercase()) {
            stem.push('_');
        }
        stem + ".txt"
    };
    stems.map(name).collect()
}

/// Each row's file, by its name.
pub(crate) fn files(grades: &[Grade]) -> impl Iterator<Item = (String, Vec<u8>)> {
    let stems = grades.iter().map(|it| it.student.as_ref().map_or(it.label().into(), stem));
    file_names(stems).into_iter().zip(grades.iter().map(|grade| sealed(text(grade).as_bytes())))
}

pub(crate) fn zipped(grades: &[Grade]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files(grades) {
        zip.start_file(name, SimpleFileOptions::DEFAULT)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn sealed(text: &[u8]) -> Vec<u8> {
    [text, format!("\n({SEAL}{:08x})\n", crc32fast::hash(text)).as_bytes()].concat()
}

pub(crate) fn is_sealed(bytes: &[u8]) -> bool {
    let text_length = bytes.len().checked_sub(sealed(b"").len());
    text_length.is_some_and(|length| sealed(&bytes[..length]) == bytes)
}

pub(super) fn text(grade: &Grade) -> String {
    let mut out = Vec::new();
    write(grade, &mut out).expect("memory can be written");
    String::from_utf8_lossy(&out).into()
}

fn write(grade: &Grade, out: &mut Vec<u8>) -> io::Result<()> {
    let file = grade.file.as_deref().unwrap_or("The program");
    match grade.score() {
        Some(score) => writeln!(out, "{file}: {score} of {}\n", Report::FULL_SCORE)?,
        None => writeln!(out, "{file}: not run\n")?,
    }
    match &grade.result {
        Ok(found) => report::whole(found, grade.megabytes, board::for_a_file, out)?,
        Err(Untried { sections: Some(sections), .. }) => report::untried(sections, out)?,
        Err(untried) => writeln!(out, "{}", wrap(&untried.message, 0))?,
    }
    grade.search.iter().try_for_each(|outcome| report::search(outcome, out))
}

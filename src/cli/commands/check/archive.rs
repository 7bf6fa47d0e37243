//! Unpacking a zip within limits, and never outside the folder that it is given.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use zip::ZipArchive;

use crate::printable::printable;

/// What may still be unpacked.
pub(super) struct Allowance {
    bytes: u64,
    entries: usize,
    limits: &'static str,
}

impl Allowance {
    pub(super) const DOWNLOAD: Self =
        Self { bytes: 1_000_000_000, entries: 100_000, limits: "1 GB and 100,000 files" };
    /// For all the zips of one student together.
    pub(super) const STUDENT: Self =
        Self { bytes: 200_000_000, entries: 20_000, limits: "200 MB and 20,000 files" };
}

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
        && !path.is_dir()
}

/// Nothing is written until the whole list of entries has passed. A link becomes a plain file.
pub(super) fn unpack(zip: &Path, folder: &Path, allowance: &mut Allowance) -> io::Result<()> {
    let damaged = |_| io::Error::other("it is damaged, or is no zip; make it anew");
    let mut archive = ZipArchive::new(io::BufReader::new(File::open(zip)?)).map_err(damaged)?;
    let limits = allowance.limits;
    let too_much = || io::Error::other(format!("it is past the limits of {limits}, unpacked"));
    allowance.entries = allowance.entries.checked_sub(archive.len()).ok_or_else(too_much)?;
    let mut paths = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        allowance.bytes = allowance.bytes.checked_sub(entry.size()).ok_or_else(too_much)?;
        let name = printable(&entry.name()?);
        let outside = || io::Error::other(format!("its entry {name} lies outside it"));
        paths.push(folder.join(entry.enclosed_name().ok_or_else(outside)?));
    }
    fs::create_dir_all(folder)?;
    for (index, path) in paths.iter().enumerate() {
        let entry = archive.by_index(index)?;
        if entry.is_dir() {
            fs::create_dir_all(path)?;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        let stated = entry.size();
        if io::copy(&mut entry.take(stated + 1), &mut File::create(path)?)? > stated {
            return Err(io::Error::other("an entry is larger than it says"));
        }
    }
    Ok(())
}

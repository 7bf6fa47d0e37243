//! The files in a zip, within limits. An entry is unpacked when it is read, into memory, so one that
//! is damaged harms no other.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::sync::Arc;

use zip::read::{Config, OwnedZipFileEntry, ZipFileEntry, ZipReadOptions};
// `ZipArchive` keeps only the last of two entries with one name.
use zip::unstable::read::ZipIterable;

use super::folder::{Entry, File, Folder, within};
use super::names;
use crate::printable::printable;

/// What may still be unpacked.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    bytes: u64,
    entries: usize,
    limits: &'static str,
}

impl Quota {
    pub(crate) const DOWNLOAD: Self =
        Self { bytes: 1_000_000_000, entries: 100_000, limits: "1 GB and 100,000 files" };
    /// For all the zips of one student together.
    pub(super) const STUDENT: Self =
        Self { bytes: 200_000_000, entries: 20_000, limits: "200 MB and 20,000 files" };

    /// Refuses a zip that is too large as it stands, before it is read.
    fn admit(mut self, bytes: u64) -> io::Result<()> {
        self.spend(bytes, 0)
    }

    pub(crate) fn spend(&mut self, bytes: u64, entries: usize) -> io::Result<()> {
        let left = self.bytes.checked_sub(bytes).zip(self.entries.checked_sub(entries));
        let too_much = || format!("it is past the limits of {}, unpacked", self.limits);
        (self.bytes, self.entries) = left.ok_or_else(|| io::Error::other(too_much()))?;
        Ok(())
    }
}

impl File {
    pub(crate) fn unzipped(&self, quota: &mut Quota) -> io::Result<Folder> {
        quota.admit(self.size)?;
        open((self.read)()?, &self.name, quota)
    }
}

impl Entry {
    pub(super) fn opened(&self, quota: &mut Quota) -> io::Result<Folder> {
        match self.is_folder {
            true => {
                Ok(Folder { name: self.name.clone(), files: self.files.clone(), notes: vec![] })
            }
            false => self.files[0].unzipped(quota),
        }
    }
}

/// Every entry passes before any is read. A link becomes a plain file.
pub(super) fn open(zip: Vec<u8>, name: &str, quota: &mut Quota) -> io::Result<Folder> {
    let zip = Arc::new(zip);
    let damaged = |_| io::Error::other("it is damaged, or is no zip; make it anew");
    let mut list =
        ZipIterable::try_new(Cursor::new(&zip[..]), Config::default()).map_err(damaged)?;
    quota.spend(0, list.len())?;
    let mut folder = Folder { name: name.into(), ..Folder::default() };
    let mut checksums: HashMap<String, Vec<u32>> = HashMap::new();
    let mut misread = None;
    for entry in list.files().map_err(damaged)? {
        let entry = entry.map_err(damaged)?;
        quota.spend(entry.size(), 0)?;
        let mut path = path_of(&entry)?;
        if str::from_utf8(entry.name_raw()).is_err() {
            misread.get_or_insert_with(|| printable(&path));
        }
        let namesakes = checksums.entry(path.clone()).or_default();
        if path.is_empty() || namesakes.contains(&entry.crc32()) {
            continue;
        }
        namesakes.push(entry.crc32());
        if namesakes.len() > 1 {
            let (stem, _) = names::split_extension(&path);
            let other = format!("{stem} ({}){}", namesakes.len(), &path[stem.len()..]);
            let note = format!("{name} has more than one {path}; the later is called {other}");
            folder.notes.push(printable(&note));
            path = other;
        }
        let (shown, size) = (within(name, &path), entry.size());
        let (zip, entry) = (zip.clone(), OwnedZipFileEntry::from(entry));
        folder.files.push(File::new(path, &shown, size, move || unpack(&zip, entry.as_ref())));
    }
    folder.notes.extend(misread.map(|path| {
        format!(
            "{name} does not tell the encoding of its names, so some may be shown wrongly, such as \
             {path}; unpack it on the system that made it, and give the folder"
        )
    }));
    Ok(folder)
}

/// A folder's ends with a slash.
fn path_of(entry: &ZipFileEntry) -> io::Result<String> {
    let name = entry.name()?;
    let outside = || io::Error::other(format!("its entry {} lies outside it", printable(&name)));
    entry.enclosed_name().ok_or_else(outside)?;
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            _ => parts.push(part),
        }
    }
    parts.extend(entry.is_dir().then_some(""));
    Ok(parts.join("/"))
}

fn unpack(zip: &[u8], entry: ZipFileEntry) -> io::Result<Vec<u8>> {
    if entry.encrypted() {
        return Err(io::Error::other("it needs a password"));
    }
    let (stated, mut zip, mut bytes) = (entry.size(), Cursor::new(zip), Vec::new());
    match entry
        .with_reader(&mut zip, ZipReadOptions::new())?
        .take(stated + 1)
        .read_to_end(&mut bytes)
    {
        Ok(size) if size as u64 <= stated => Ok(bytes),
        _ => Err(io::Error::other("it is damaged in the zip")),
    }
}

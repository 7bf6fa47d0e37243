//! Files on disk, as the engine takes them. Below what the user named, a link is never followed,
//! since it could lead to any file at all.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use walkdir::WalkDir;

use super::submission::{self, file_name};
use crate::class::Wanted;
use crate::class::download::archive::Quota;
use crate::class::download::folder::{File, Folder, within};
use crate::class::download::names;
use crate::class::neighbours::{Beside, Tree};
use crate::printable::joined;

/// A folder or a zip, less any of `left_out` that lies in it.
pub(super) fn download(path: &Path, left_out: &[&Path]) -> io::Result<Folder> {
    let name = submission::name(path);
    if !path.is_dir() {
        return file(path, String::new(), &name).unzipped(&mut { Quota::DOWNLOAD });
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let top = entry?.path();
        files.extend(files_at(&top, &within(&name, &file_name(&top)), left_out));
    }
    Ok(Folder { name, files, notes: Vec::new() })
}

/// A file, or all the files in a folder. Their paths begin with its own name.
pub(super) fn files_at(top: &Path, name: &str, left_out: &[&Path]) -> Vec<File> {
    let mut files = Vec::new();
    let mut entries = WalkDir::new(top).into_iter();
    while let Some(entry) = entries.next() {
        let place = entry.as_ref().map_or_else(|error| error.path().unwrap_or(top), |it| it.path());
        let parts = place.strip_prefix(top).unwrap_or(place).iter();
        let rest = joined(parts.map(|part| format!("/{}", part.to_string_lossy())), "");
        let (path, name) = (file_name(top) + &rest, format!("{name}{rest}"));
        let unreadable = |why: String| {
            File::new(path.clone(), &name, 0, move || Err(io::Error::other(why.clone())))
        };
        let Ok(entry) = &entry else {
            files.push(unreadable("it cannot be opened".into()));
            continue;
        };
        let is_top = entry.depth() == 0;
        let is_folder = entry.file_type().is_dir() || is_top && place.is_dir();
        let is_left_out = left_out.iter().any(|own| {
            own.file_name() == place.file_name()
                && same_file::is_same_file(own, place).unwrap_or(false)
        });
        let own = file_name(place);
        if is_folder
            && (is_left_out || names::is_litter(&own) || !is_top && names::is_of_tools(&own))
        {
            entries.skip_current_dir();
        }
        files.extend(match is_folder {
            _ if is_left_out => None,
            true => Some(File::holding(path.clone() + "/", &name, Vec::new())),
            false if entry.file_type().is_file() || is_top && place.is_file() => {
                Some(file(place, path.clone(), &name))
            }
            false => Some(unreadable("it is a link, or no plain file".into())),
        });
    }
    files
}

fn file(place: &Path, path: String, name: &str) -> File {
    let (size, place) = (fs::metadata(place).map_or(0, |file| file.len()), place.to_owned());
    File::new(path, name, size, move || fs::read(&place))
}

/// What lies around a file that was given by itself.
struct Surroundings {
    /// Its folder, or the one that holds its whole Python package.
    top: PathBuf,
    own: PathBuf,
    /// Where it is one of many, what the other solutions are known by. They are out of its reach.
    rivals: Option<Wanted>,
}

/// `own` is absolute.
pub(super) fn beside(own: &Path, rivals: Option<Wanted>) -> Beside {
    let mut folders = own.ancestors().skip(1);
    let top = folders.find(|folder| !folder.join("__init__.py").is_file()).unwrap_or(own);
    let parts = own.strip_prefix(top).unwrap_or(own).iter().map(|part| part.to_string_lossy());
    let path = joined(parts, "/");
    Beside::among(Arc::new(Surroundings { top: top.into(), own: own.into(), rivals }), &path)
}

impl Tree for Surroundings {
    fn list(&self, folder: &str) -> Vec<String> {
        let path = |entry: fs::DirEntry| {
            let kind = entry.file_type().ok().filter(|kind| kind.is_dir() || kind.is_file())?;
            let ending = if kind.is_dir() { "/" } else { "" };
            Some(format!("{folder}{}{ending}", entry.file_name().to_str()?))
        };
        let entries = fs::read_dir(self.top.join(folder)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.filter_map(path).collect();
        paths.sort();
        paths
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let place = self.top.join(path);
        let is_rival = |wanted: Wanted| {
            submission::solution(&place, None).is_ok_and(|solution| wanted.is_met_by(&solution))
        };
        let is_hidden = place != self.own && self.rivals.is_some_and(is_rival);
        if is_hidden { None } else { fs::read(place).ok() }
    }
}

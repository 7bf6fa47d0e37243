//! `-o`: a file that is replaced only once the new content is whole, and is never the input.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::failure::{Failure, Outcome};
use super::input;
use crate::printable::{joined, printable};

pub struct OutputFile {
    /// With links followed, so that a link stays one.
    path: PathBuf,
    label: String,
    /// Which of the allowed extensions it has.
    pub extension: &'static str,
}

impl OutputFile {
    /// The file that `-o` names, if it is given.
    pub fn given(
        path: Option<&Path>,
        extensions: &[&'static str],
        boards: &[OsString],
    ) -> Outcome<Option<Self>> {
        path.map(|path| Self::new(path, extensions, input::arguments(boards))).transpose()
    }

    /// Checks the name before any work is done. A name with no extension has the first one.
    fn new<'a>(
        path: &Path,
        extensions: &[&'static str],
        mut inputs: impl Iterator<Item = &'a OsStr>,
    ) -> Outcome<Self> {
        let label = printable(&path.to_string_lossy());
        let refuse = |fault: String| Err(Failure::Input(format!("-o {label}: {fault}")));
        let target = path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let is_target = |input: &OsStr| match input.to_str() {
            Some("-") => Handle::stdin().ok() == target,
            _ => Path::new(input).is_file() && Handle::from_path(input).ok() == target,
        };
        if target.is_some() && inputs.any(is_target) {
            return refuse(
                "that is the input, which is never overwritten; choose another name".into(),
            );
        }
        let given = path.extension().map(|given| given.to_string_lossy().to_lowercase());
        let fits = |known: &&&str| {
            given
                .as_deref()
                .is_none_or(|given| given == **known || given == "htm" && **known == "html")
        };
        let Some(&extension) = extensions.iter().find(fits) else {
            return refuse(format!(
                "this command writes .{}; end the name with that",
                joined(extensions, " or .")
            ));
        };
        if path == Path::new("-") {
            return refuse(format!("-o needs a file's name, such as out.{extension}"));
        }
        if path.is_dir() {
            return refuse("that is a folder; name a file in it".into());
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| Path::new(".").join(path));
        if !path.parent().is_some_and(Path::is_dir) {
            return refuse("its folder does not exist; create it first".into());
        }
        Ok(Self { path, label, extension })
    }

    pub fn write(&self, content: &str) -> Outcome {
        self.replace(content.as_bytes()).map_err(|error| {
            Failure::Tool(format!("cannot write {}: {error}; it is as it was", self.label))
        })
    }

    fn replace(&self, content: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(&self.path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            // A device or a pipe cannot be swapped for another.
            return fs::write(&self.path, content);
        }
        // Not `tempfile_in`, which would keep the file from everybody but its owner.
        let mut draft = tempfile::Builder::new()
            .make_in(self.path.parent().unwrap_or(Path::new(".")), |path| {
                fs::File::create_new(path)
            })?;
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        draft.as_file_mut().write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

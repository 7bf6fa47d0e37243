//! `-o` and its kin: a file that is replaced only once the new content is whole, and is never the input.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use same_file::Handle;
use signal_hook::{consts, flag, low_level};

use super::failure::{Failure, Fallible};
use super::input;
use crate::printable::{joined, printable};

const BYTES_BETWEEN_SIGNAL_CHECKS: usize = 1 << 20;

pub(super) struct OutputFile {
    /// With links followed, so that a link stays one.
    path: PathBuf,
    label: String,
    /// Which of the allowed extensions it has.
    pub extension: &'static str,
}

impl OutputFile {
    /// The file that `-o` names, if it is given.
    pub(super) fn given(
        path: Option<&Path>,
        extensions: &[&'static str],
        boards: &[OsString],
    ) -> Fallible<Option<Self>> {
        path.map(|path| Self::new("-o", path, extensions, input::arguments(boards))).transpose()
    }

    /// Checks the name before any work is done. A name with no extension has the first one.
    pub(super) fn new<'a>(
        flag: &str,
        path: &Path,
        extensions: &[&'static str],
        mut inputs: impl Iterator<Item = &'a OsStr>,
    ) -> Fallible<Self> {
        let label = printable(&path.to_string_lossy());
        let refuse = |fault: String| Err(Failure::Input(format!("{flag} {label}: {fault}")));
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
            return refuse(format!("{flag} needs a file's name, such as out.{extension}"));
        }
        if path.is_dir() {
            return refuse("that is a folder; name a file in it".into());
        }
        let Some(path) = follow_links(path) else {
            return refuse("its links lead round in a circle; choose another name".into());
        };
        if !path.parent().is_some_and(Path::is_dir) {
            return refuse("its folder does not exist; create it first".into());
        }
        Ok(Self { path, label, extension })
    }

    /// For work that is long: fails now if it would fail at the end.
    pub(super) fn try_out(&self) -> Fallible {
        let opened = match fs::metadata(&self.path) {
            Ok(metadata) if !metadata.is_file() || is_descriptor(&self.path) => return Ok(()),
            // A spreadsheet that has it open may have locked it.
            Ok(_) => fs::File::options().append(true).open(&self.path).map(drop),
            Err(_) => Ok(()),
        };
        let draft = opened.and_then(|()| tempfile::tempfile_in(self.path.with_file_name("")));
        draft.map(drop).map_err(|error| {
            Failure::Input(format!("-o {}: it cannot be written: {error}", self.label))
        })
    }

    pub(super) fn write(&self, content: &impl AsRef<[u8]>) -> Fallible {
        self.replace(content.as_ref()).map_err(|error| {
            Failure::Tool(format!("cannot write {}: {error}; it is as it was", self.label))
        })
    }

    fn replace(&self, content: &[u8]) -> io::Result<()> {
        let existing = fs::metadata(&self.path).ok();
        let is_special = existing.as_ref().is_some_and(|metadata| !metadata.is_file());
        if is_special || is_descriptor(&self.path) {
            // A device, a pipe or a file that the shell has opened cannot be swapped for another.
            return fs::File::options().append(true).open(&self.path)?.write_all(content);
        }
        // It is declared before the draft, so that the draft is gone when it lets a signal act.
        let signals = HeldSignals::hold()?;
        // Not `tempfile_in`, which would keep the file from everybody but its owner.
        let mut draft = tempfile::Builder::new()
            .make_in(self.path.parent().unwrap_or(Path::new(".")), |path| {
                fs::File::create_new(path)
            })?;
        if let Some(metadata) = existing {
            draft.as_file().set_permissions(metadata.permissions())?;
        }
        for piece in content.chunks(BYTES_BETWEEN_SIGNAL_CHECKS) {
            draft.as_file_mut().write_all(piece)?;
            signals.check()?;
        }
        draft.as_file().sync_all()?;
        signals.check()?;
        draft.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

/// Where a chain of links ends, whether or not a file is there yet. `None` if it never does.
fn follow_links(path: &Path) -> Option<PathBuf> {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let mut path = Path::new(".").join(path);
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(target) if !is_descriptor(&path) => path = path.parent()?.join(target),
            _ => return Some(path),
        }
    }
    None
}

/// Whether the path names a file that this process has open, as `/dev/fd/1` does.
fn is_descriptor(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.is_some() && folder == fs::canonicalize("/dev/fd").ok()
}

/// While this lives, Ctrl-C and its kin wait. When it is dropped, one that came ends the process.
struct HeldSignals {
    caught: Arc<AtomicUsize>,
    is_released: Arc<AtomicBool>,
}

impl HeldSignals {
    fn hold() -> io::Result<Self> {
        let held = Self { caught: Arc::default(), is_released: Arc::default() };
        for &signal in consts::TERM_SIGNALS {
            flag::register_conditional_default(signal, held.is_released.clone())?;
            flag::register_usize(signal, held.caught.clone(), signal as usize)?;
        }
        Ok(held)
    }

    fn check(&self) -> io::Result<()> {
        match self.caught.load(Ordering::SeqCst) {
            0 => Ok(()),
            _ => Err(io::ErrorKind::Interrupted.into()),
        }
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        self.is_released.store(true, Ordering::SeqCst);
        if let signal @ 1.. = self.caught.load(Ordering::SeqCst) {
            // If this fails, the write's own outcome is reported.
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}

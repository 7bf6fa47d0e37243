//! Files by their paths. Each is read only when it is needed, so a download is never unpacked whole.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::{document, names};
use crate::printable::printable;

type Reader = dyn Fn() -> io::Result<Vec<u8>> + Send + Sync;

#[derive(Clone)]
pub(crate) struct File {
    /// From the folder that holds it, with `/` between its parts.
    pub(crate) path: String,
    /// What the user knows it by, safe to print. What is in a zip is called by its path through that.
    pub(crate) name: String,
    pub(super) size: u64,
    pub(super) read: Arc<Reader>,
}

impl File {
    pub(crate) fn new(
        path: String,
        name: &str,
        size: u64,
        read: impl Fn() -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { path, name: printable(name), size, read: Arc::new(read) }
    }

    pub(crate) fn holding(path: String, name: &str, bytes: Vec<u8>) -> Self {
        Self::new(path, name, bytes.len() as u64, move || Ok(bytes.clone()))
    }

    pub(super) fn at(&self, path: impl Into<String>) -> Self {
        Self { path: path.into(), ..self.clone() }
    }

    /// The bytes of a file that may hold code.
    pub(crate) fn bytes(&self) -> io::Result<Vec<u8>> {
        document::check_size(self.size)?;
        (self.read)()
    }

    pub(super) fn text(&self) -> io::Result<String> {
        document::decode(&self.bytes()?[..])
    }
}

/// A folder or a zip, with its files at every depth.
#[derive(Clone, Default)]
pub(crate) struct Folder {
    pub(crate) name: String,
    pub(crate) files: Vec<File>,
    /// What the user should know of how it was read.
    pub(crate) notes: Vec<String>,
}

/// A file or a folder at the top of another.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) label: String,
    pub(super) name: String,
    pub(super) is_folder: bool,
    /// What is in it, or else itself.
    pub(super) files: Vec<File>,
}

impl Folder {
    /// In order of name.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut entries: BTreeMap<_, Vec<File>> = BTreeMap::new();
        for file in &self.files {
            let (label, rest) = file.path.split_once('/').unwrap_or((&file.path, &file.path));
            let inside = entries.entry((label, file.path.contains('/'))).or_default();
            // A path that ends with a slash stands for a folder that may be empty.
            inside.extend((!rest.is_empty()).then(|| file.at(rest)));
        }
        let entry = |((label, is_folder), files): ((&str, bool), _)| {
            let name = printable(&within(&self.name, label));
            Entry { label: label.into(), name, is_folder, files }
        };
        entries.into_iter().map(entry).collect()
    }
}

/// The files that are dropped on the page lie in a folder with no name.
pub(crate) fn within(folder: &str, path: &str) -> String {
    if folder.is_empty() { path.into() } else { format!("{}/{path}", folder.trim_end_matches('/')) }
}

impl Entry {
    /// Whether it is a folder or a zip.
    pub(super) fn is_container(&self) -> bool {
        self.is_folder || names::is_zip(&self.label)
    }

    pub(super) fn is_paperwork(&self) -> bool {
        !self.is_folder && names::is_paperwork(&self.label)
    }
}

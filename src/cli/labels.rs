//! `--labels`: a file with a label on each line.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytes;

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub(super) struct LabelFile {
    pub path: PathBuf,
    pub list: String,
}

impl LabelFile {
    /// Reads UTF-8, or UTF-16 with a byte-order mark.
    pub(super) fn read(path: PathBuf) -> Result<Self, String> {
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| {
                DecodeReaderBytes::new(file).take(MOST_BYTES + 1).read_to_end(&mut bytes)
            })
            .map_err(|error| {
                format!("cannot read it: {error}; name a file with one label a line")
            })?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err("a list of labels has a limit of 1 MiB".into());
        }
        let list = String::from_utf8_lossy(&bytes).into_owned();
        match list.lines().position(|line| line.contains(['\0', char::REPLACEMENT_CHARACTER])) {
            None if list.trim().is_empty() => Err("it is empty; write one label a line".into()),
            None => Ok(Self { path, list }),
            Some(index) => {
                Err(format!("line {} is not UTF-8 text; save it as plain text in UTF-8", index + 1))
            }
        }
    }
}

//! What must hold for any bytes at all. The fuzzer and a seeded property test both call this.

use super::write::{BoardFile, Syntax};
use super::{Entry, Format, Options, ReadError, Reader};
use crate::printable::is_hidden;

/// Reads the bytes in every form. Each must give boards that survive being written and read
/// again, or an error that is safe to print.
#[cfg_attr(not(fuzzing), allow(unreachable_pub))]
pub fn fuzz_readers(bytes: &[u8]) {
    let formats = Format::NAMES.map(|(_, format)| Some(format));
    for format in formats.into_iter().chain([None]) {
        let reader = Reader::new("in", bytes, &Options { format, ..Options::default() });
        match reader.and_then(Iterator::collect::<Result<Vec<_>, ReadError>>) {
            Ok(entries) => {
                assert!(!entries.is_empty());
                entries.iter().for_each(assert_reads_back);
            }
            Err(error) => assert!(!error.to_string().replace('\n', "").contains(is_hidden)),
        }
    }
}

fn assert_reads_back(entry: &Entry) {
    let file = BoardFile::new(&entry.game, entry.name.as_deref(), Syntax::Json).unwrap();
    let again = super::read(&file.to_string(), &Options::default()).unwrap();
    assert_eq!((&again.name, &again.game), (&entry.name, &entry.game));
}

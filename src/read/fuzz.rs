//! What must hold for any bytes at all. The fuzzer and a seeded property test both call this.

use clap::ValueEnum;

use super::{Format, Options, Reader, Text};
use crate::printable::is_hidden;
use crate::{Game, write};

/// Reads the bytes in every form. Each must give boards that survive being written and read
/// again, or an error that is safe to print.
pub fn fuzz_readers(bytes: &[u8]) {
    let read = |bytes, format| {
        Reader::new(Text::of("in", bytes), Options { format, ..Options::default() })
    };
    for format in Format::value_variants().iter().copied().map(Some).chain([None]) {
        let outcome = read(bytes, format).and_then(|mut reader| {
            while let Some(setup) = reader.next()? {
                let Ok(game) = Game::new(setup.board, setup.rules) else { continue };
                let mut file = Vec::new();
                write::json(setup.name.as_deref(), &game, &mut file).unwrap();
                let again = Reader::new(Text::of("out", &file), Options::default())
                    .unwrap()
                    .next()
                    .unwrap()
                    .unwrap();
                assert_eq!(
                    (again.name, &again.board, &again.rules),
                    (setup.name, game.board(), game.rules())
                );
            }
            assert!(reader.count() > 0);
            Ok(())
        });
        if let Err(error) = outcome {
            assert!(!error.to_string().replace('\n', "").contains(is_hidden));
        }
    }
}

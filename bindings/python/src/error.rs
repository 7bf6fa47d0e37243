//! The engine's errors and hints, in Python's terms.

use ladders::text::ReadError;
use ladders::{Hint, Message};
use pyo3::PyErr;

pyo3::import_exception!(ladders, BoardError);

pub(crate) fn as_keyword(hint: &Hint) -> String {
    match hint {
        Hint::Set { name: "loose", .. } => "loose=True".into(),
        Hint::Set { name, value: None } => format!("{name}="),
        Hint::Set { name, value: Some(value) } if value.parse::<f64>().is_ok() => {
            format!("{name}={value}")
        }
        Hint::Set { name, value: Some(value) } => format!("{name}={value:?}"),
        Hint::WriteFile => "game.toml()".into(),
        other => other.to_string(),
    }
}

/// The message, with keywords for its hints.
pub(crate) fn worded(message: &Message) -> String {
    message.worded(as_keyword)
}

pub(crate) fn board_error(error: ladders::Error) -> PyErr {
    BoardError::new_err(worded(error.message()))
}

pub(crate) fn read_error(error: ReadError) -> PyErr {
    BoardError::new_err((worded(&error.message()), error.line(), error.column()))
}

//! The native half of the Python package. The half in Python checks types and shapes results.

mod design;
mod error;
mod game;
mod grid;
mod hunt;
mod interrupt;
mod labels;
mod reading;

use pyo3::prelude::*;

#[pymodule(name = "_engine")]
mod engine {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        design::design,
        game::{Game, Odds},
        grid::min_moves,
        hunt::hunt,
        labels::{pack, read_labels},
        reading::read,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const MOST_LIST_BYTES: usize = ladders::LabelList::MOST_BYTES;

    #[pymodule_export]
    const OPEN_SIZE: u64 = ladders::design::Request::OPEN_SIZE;

    #[pyfunction]
    fn rule_names() -> Vec<&'static str> {
        ladders::Rule::names().collect()
    }

    /// The only way to the code that starts processes and catches signals.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| ladders::run_command(arguments))
    }
}

//! Building, confining and running solutions with this machine's tools.
//!
//! Start with `machine`, the host of an examination. Each file uses only those that follow it:
//! `program` runs a whole program and reads its `answer`. `batch` and `build` compile and start a
//! solution, C++ with a kept `header`. They work in a `workspace`, by the user's `settings`, with the
//! commands in `toolchain`, whose programs `tool` finds, each as a `process`.

mod answer;
mod batch;
mod build;
mod error;
mod header;
mod machine;
mod process;
mod program;
mod settings;
#[cfg(test)]
mod tests;
mod tool;
mod toolchain;
mod workspace;

pub(super) use machine::{Machine, Program};
pub(super) use process::{Interrupts, can_confine};
pub(super) use settings::Settings;

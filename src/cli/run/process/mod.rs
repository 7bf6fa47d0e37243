//! Starting, confining, timing and ending the processes of compilers and solutions.

mod child;
mod clock;
mod family;
mod sandbox;
mod transcript;

pub(crate) use child::{Child, Event, Interrupts, Launch, Waited};
pub(crate) use sandbox::{Sandbox, is_available as can_confine};

pub(crate) fn temporary_folder() -> std::io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix("ladders-").tempdir()
}

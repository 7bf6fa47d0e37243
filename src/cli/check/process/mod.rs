//! Starting, confining, timing and ending the processes of compilers and solutions.

mod child;
mod clock;
mod family;
mod sandbox;
mod transcript;

pub(super) use child::{Child, Event, Interrupts, Launch, Waited};
pub(super) use sandbox::{Sandbox, is_available as can_confine};

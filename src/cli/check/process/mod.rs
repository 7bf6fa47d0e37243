//! Starting, timing and ending the processes of compilers and solutions.

mod child;
mod clock;
mod family;
mod transcript;

pub use child::{Child, Event, Interrupts, Waited};

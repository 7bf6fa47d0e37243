//! A process and all that descend from it: their memory, and their end. No other is touched.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

pub(super) use platform::Family;

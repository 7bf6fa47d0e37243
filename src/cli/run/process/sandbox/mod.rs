//! Confining a process, and all that it starts, to a few folders and no network.
//!
//! Landlock guards the files, in `linux.rs`, and seccomp refuses the system calls that Landlock does
//! not see, in `system_calls.rs`.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod platform;

use std::path::PathBuf;

pub(crate) use platform::is_available;

pub(crate) struct Sandbox {
    /// Besides the system.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
    /// A compiler runs none of the solution's code, and must make its output executable.
    pub(crate) is_for_compiler: bool,
}

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod platform {
    use std::io;
    use std::process::{Child, Command};

    pub(crate) fn is_available() -> bool {
        false
    }

    impl super::Sandbox {
        pub(crate) fn spawn(&self, _: &mut Command) -> io::Result<Child> {
            Err(io::ErrorKind::Unsupported.into())
        }
    }
}

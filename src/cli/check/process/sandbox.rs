//! Confining a process, and all that it starts, to a few folders and no network.
//!
//! Landlock and seccomp bind the calling thread and its children. So a thread is bound, starts the
//! process and ends, and the rest of this program stays free.

use std::path::PathBuf;

pub(crate) use platform::is_available;

pub(crate) struct Sandbox {
    /// Besides the system.
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
    /// A compiler runs none of the solution's code, and must make its output executable.
    pub(crate) is_for_compiler: bool,
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod platform {
    use std::error::Error;
    use std::path::Path;
    use std::process::{Child, Command};
    use std::{env, io, thread};

    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
        path_beneath_rules,
    };
    use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    use super::Sandbox;

    /// The rights of a later version are not asked for, and those that the kernel lacks are passed over.
    const VERSION: ABI = ABI::V6;
    /// Not the whole of `/usr` or `/opt`, where people keep their own work too.
    const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
    const IN_A_PREFIX: &str = "bin sbin lib lib32 lib64 libexec include share etc";
    const ELSEWHERE: &str = "/proc /sys /dev/zero /dev/random /dev/urandom /nix/store /gnu/store \
        /snap /home/linuxbrew/.linuxbrew";

    /// Landlock does not see UDP, nor on older kernels any socket or `truncate`.
    const NEVER: [i64; 3] = [libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_truncate];
    /// Nor does it see a change of a file's mode, owner, times or attributes.
    const METADATA: &[i64] = &[
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        FCHMODAT2,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_utimensat,
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
    ];
    /// Its number on every architecture.
    const FCHMODAT2: i64 = 452;
    #[cfg(target_arch = "x86_64")]
    const OLDER_METADATA: &[i64] =
        &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes];
    #[cfg(not(target_arch = "x86_64"))]
    const OLDER_METADATA: &[i64] = &[];

    pub(crate) fn is_available() -> bool {
        let empty = Sandbox { readable: Vec::new(), writable: Vec::new(), is_for_compiler: false };
        empty.on_a_bound_thread(|| Ok(())).is_ok()
    }

    impl Sandbox {
        pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
            self.on_a_bound_thread(|| command.spawn())
        }

        fn on_a_bound_thread<T: Send>(
            &self,
            work: impl FnOnce() -> io::Result<T> + Send,
        ) -> io::Result<T> {
            let bound = || {
                self.bind()
                    .map_err(|error| io::Error::other(format!("it cannot be confined: {error}")))?;
                work()
            };
            thread::scope(|scope| {
                let thread = thread::Builder::new().spawn_scoped(scope, bound)?;
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        }

        fn bind(&self) -> Result<(), Box<dyn Error>> {
            let in_prefix =
                |prefix| IN_A_PREFIX.split(' ').map(move |part| Path::new(prefix).join(part));
            let system = PREFIXES
                .into_iter()
                .flat_map(in_prefix)
                .chain(ELSEWHERE.split(' ').map(Into::into));
            let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
            let status = Ruleset::default()
                .handle_access(AccessFs::from_all(VERSION))?
                .scope(Scope::from_all(VERSION))?
                .create()?
                .add_rules(path_beneath_rules(
                    system.chain(self.readable.clone()),
                    AccessFs::from_read(VERSION),
                ))?
                .add_rules(path_beneath_rules(
                    &self.writable,
                    AccessFs::from_all(VERSION) & !devices,
                ))?
                .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(VERSION)))?
                .restrict_self()?;
            if status.ruleset == RulesetStatus::NotEnforced {
                return Err("this kernel has no Landlock".into());
            }

            // Root's other powers would reach round the rules, as into our own environment.
            let mut powers = capabilities(None)?;
            powers.permitted &= CapabilitySet::DAC_OVERRIDE;
            powers.effective &= CapabilitySet::DAC_OVERRIDE;
            set_capabilities(None, powers)?;

            let metadata = METADATA.iter().chain(OLDER_METADATA).filter(|_| !self.is_for_compiler);
            let denied = NEVER.iter().chain(metadata).map(|&call| (call, Vec::new())).collect();
            let refusal = SeccompAction::Errno(libc::EACCES as u32);
            let filter = SeccompFilter::new(
                denied,
                SeccompAction::Allow,
                refusal,
                env::consts::ARCH.try_into()?,
            )?;
            Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
        }
    }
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

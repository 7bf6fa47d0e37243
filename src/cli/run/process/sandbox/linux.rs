//! Landlock and seccomp bind the calling thread and its children. So a thread is bound, starts the
//! process and ends, and the rest of this program stays free.

mod system_calls;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::Sandbox;

/// The rights of a later version are not asked for, and those that the kernel lacks are passed over.
const VERSION: ABI = ABI::V6;
/// Not the whole of `/usr` or `/opt`, where people keep their own work too.
const PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const IN_A_PREFIX: &str = "bin sbin lib lib32 lib64 libexec include share etc";
const ELSEWHERE: &str = "/proc /sys /dev/zero /dev/random /dev/urandom /nix/store /gnu/store \
    /snap /home/linuxbrew/.linuxbrew";

pub(crate) fn is_available() -> bool {
    let empty = Sandbox { readable: Vec::new(), writable: Vec::new(), is_for_compiler: false };
    empty.on_a_bound_thread(VERSION, || Ok(())).is_ok()
}

impl Sandbox {
    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        self.on_a_bound_thread(VERSION, || command.spawn())
    }

    fn on_a_bound_thread<T: Send>(
        &self,
        version: ABI,
        work: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let bound = || {
            self.bind(version)
                .map_err(|error| io::Error::other(format!("it cannot be confined: {error}")))?;
            work()
        };
        thread::scope(|scope| {
            let thread = thread::Builder::new().spawn_scoped(scope, bound)?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn bind(&self, version: ABI) -> Result<(), Box<dyn Error>> {
        let in_prefix =
            |prefix| IN_A_PREFIX.split(' ').map(move |part| Path::new(prefix).join(part));
        let system =
            PREFIXES.into_iter().flat_map(in_prefix).chain(ELSEWHERE.split(' ').map(Into::into));
        let devices = AccessFs::MakeChar | AccessFs::MakeBlock;
        let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(version))?;
        if !Scope::from_all(version).is_empty() {
            ruleset = ruleset.scope(Scope::from_all(version))?;
        }
        let status = ruleset
            .create()?
            .add_rules(path_beneath_rules(
                system.chain(self.readable.clone()),
                AccessFs::from_read(version),
            ))?
            .add_rules(path_beneath_rules(&self.writable, AccessFs::from_all(version) & !devices))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(version)))?
            .restrict_self()?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err("this kernel has no Landlock".into());
        }

        // Root's other powers would reach round the rules, as into our own environment.
        let mut powers = capabilities(None)?;
        powers.permitted &= CapabilitySet::DAC_OVERRIDE;
        powers.effective &= CapabilitySet::DAC_OVERRIDE;
        set_capabilities(None, powers)?;

        system_calls::restrict(self.is_for_compiler)
    }
}

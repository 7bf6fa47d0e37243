//! How the engine uses several cores without owning a thread: the front end lends them.

/// Runs a job on some threads at once, the caller's among them, and waits for them all. The job
/// takes pieces of work from a shared pile, so it is complete on any number of threads.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Workers(pub fn(&(dyn Fn() + Sync)));

impl Workers {
    pub(crate) fn run(self, job: impl Fn() + Sync) {
        self.0(&job);
    }
}

/// The caller's thread alone.
impl Default for Workers {
    fn default() -> Self {
        Self(|job| job())
    }
}

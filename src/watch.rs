//! Progress reports from long work, and the way to stop it.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ops::ControlFlow;

use crate::{Error, ErrorKind};

/// The operations between two reports, which take a few milliseconds.
const WORK_PER_REPORT: u64 = 5_000_000;

/// What long work is doing.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress {
    /// Words for a user, such as `solving the chain`. They may change between releases.
    pub stage: &'static str,
}

/// It is `Fn`, with the caller's state inside, so that a watch can serve for a shorter lifetime.
type Callback<'a> = Box<dyn Fn(Progress) -> ControlFlow<()> + 'a>;

/// A callback that long work calls many times a second, on the caller's thread. If it breaks, the
/// work ends with [`ErrorKind::Stopped`], as does all later work under the same watch.
///
/// The default watches nothing.
///
/// ```
/// use std::ops::ControlFlow;
/// use ladders::{Board, ErrorKind, Game, Rules, Watch};
///
/// let game = Game::new(Board::new(1_000_000, [(2, 15)])?, Rules::default())?;
/// let impatient = Watch::new(|_progress| ControlFlow::Break(()));
/// assert_eq!(game.min_moves_watched(&impatient).unwrap_err().kind(), ErrorKind::Stopped);
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Default)]
pub struct Watch<'a> {
    callback: Option<Callback<'a>>,
    stage: Cell<&'static str>,
    unreported: Cell<u64>,
    is_stopped: Cell<bool>,
}

impl<'a> Watch<'a> {
    /// A watch that reports to `callback`.
    pub fn new(callback: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        let callback = RefCell::new(callback);
        // It is busy only if it has begun other work under this same watch.
        let shared = move |progress| match callback.try_borrow_mut() {
            Ok(mut callback) => callback(progress),
            Err(_) => ControlFlow::Continue(()),
        };
        Self { callback: Some(Box::new(shared)), ..Self::default() }
    }

    /// Reports that a stage begins.
    pub(crate) fn begin(&self, stage: &'static str) -> Result<(), Error> {
        self.stage.set(stage);
        self.report()
    }

    /// Counts about this many operations, and reports once enough have been made.
    #[inline]
    pub(crate) fn spend(&self, work: u64) -> Result<(), Error> {
        self.unreported.set(self.unreported.get().saturating_add(work));
        if self.unreported.get() < WORK_PER_REPORT { Ok(()) } else { self.report() }
    }

    /// Fails if the callback has asked to stop.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.is_stopped.get() {
            return Err(Error::new(ErrorKind::Stopped, "the work was stopped"));
        }
        Ok(())
    }

    #[cold]
    fn report(&self) -> Result<(), Error> {
        self.check()?;
        self.unreported.set(0);
        if let Some(callback) = &self.callback {
            self.is_stopped.set(callback(Progress { stage: self.stage.get() }).is_break());
        }
        self.check()
    }
}

impl fmt::Debug for Watch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Watch").field("is_stopped", &self.is_stopped.get()).finish_non_exhaustive()
    }
}

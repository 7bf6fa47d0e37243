//! Finding a smallest board that a solution gets wrong, and naming its mistake.
//!
//! [`closure`] checks a function. To run the solution in some other way, such as in a process or
//! under a clock, drive a [`Hunt`].
//!
//! ```
//! use ladders::check::{self, Idea, Plan, Verdict};
//!
//! // This solution counts the start as a move.
//! let solution = |board: &[Vec<i32>]| match ladders::min_moves(board) {
//!     Ok(Some(moves)) => moves as i64 + 1,
//!     _ => -1,
//! };
//! let report = check::closure(solution, &Plan::default())?;
//! assert_eq!(report.verdict, Verdict::WrongAnswer);
//! assert_eq!(report.step, Some(Idea::Rolls));
//! let found = report.counterexample.expect("it is wrong");
//! assert_eq!(found.board, [[-1, -1], [-1, -1]]);
//! assert_eq!(found.mistake.map(|mistake| mistake.name), Some("answer-off-by-one"));
//! # Ok::<(), ladders::Error>(())
//! ```
//!
//! # Where a verdict comes from
//!
//! To read the source, start with `examination`, which is how the command and the page check a file.
//!
//! | Folder | Job |
//! |---|---|
//! | `examination` | Takes a file through all that follows, with a host that builds and runs it |
//! | `code` | Reads the source: its language, its function, its statements |
//! | `boards` | What is tried |
//! | `hunt` | Finds a board that fails, which decides the verdict, and shrinks it |
//! | `diagnose` | Finds the step that fails, and names the mistake |
//! | `replay` | Records the run on that board, and finds the roll that breaks the rules |
//! | `report` | The verdict, as data and in words |
//! | `fix` | Looks for a small edit |
//!
//! `mailbox.rs` lets each of these ask for a run and wait for it, with no process or thread of its own.

pub(crate) mod boards;
pub(crate) mod code;
pub(crate) mod diagnose;
pub(crate) mod examination;
pub mod fix;
mod hunt;
pub(crate) mod mailbox;
pub(crate) mod replay;
pub(crate) mod report;

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use code::language::Language;
pub use diagnose::mistakes::Mistake;
pub use diagnose::steps::{Cells, Idea, Misplaced, StepResult};
pub use hunt::trial::{Response, Task, Trial};
pub use hunt::{Hunt, Next, Plan};
pub(crate) use report::NoBoard;
pub use report::{Counterexample, Given, Report, Verdict};

use crate::Error;
use crate::printable::brief;

/// Checks a function that takes a grid and gives the fewest moves, or -1.
///
/// A panic is a runtime error, and the panic hook prints it as usual. The function is never cut
/// short, so if it hangs, so does this.
///
/// # Errors
/// The same as [`Hunt::new`].
pub fn closure<A: Into<i64>>(
    mut solution: impl FnMut(&[Vec<i32>]) -> A,
    plan: &Plan,
) -> Result<Report, Error> {
    let mut hunt = Hunt::new(plan)?;
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => return Ok(*report),
        };
        let response = match catch_unwind(AssertUnwindSafe(|| solution(&task.board))) {
            Ok(answer) => Response::Answer(answer.into()),
            Err(payload) => Response::Crash(panic_words(&*payload)),
        };
        hunt.tell(Trial::new(response));
    }
}

fn panic_words(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    match formatted.or(payload.downcast_ref::<&str>().copied()) {
        Some(words) => format!("it panicked: {}", brief(words)),
        None => "it panicked".into(),
    }
}

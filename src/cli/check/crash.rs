//! A closer look at a crash in C++, whose usual build says that an index strayed but not which.

use super::examine::Examined;
use super::runner::{Runner, Target};
use super::stop::Stop;
use super::submission::Submission;
use crate::check::fix::Language;
use crate::check::{Response, Task, Verdict};

/// The library's debug mode is too slow for a whole suite, so it is kept for the one board.
const IN_DETAIL: &str = "-O0 -D_GLIBCXX_DEBUG";

/// Runs the board that crashed again, and keeps that account if it is a crash too.
pub fn look_closer(examined: &mut Examined, submission: &Submission) -> Result<(), Stop> {
    let Examined { report, plan, runner } = examined;
    let is_worth_it =
        report.verdict == Verdict::RuntimeError && submission.language.edited_as == Language::Cpp;
    let found = report.counterexample.as_mut().filter(|found| is_worth_it && !found.keeps_state);
    let (Some(found), Some(built)) = (found, runner.built()) else { return Ok(()) };
    let task = Task { in_detail: true, ..Task::alone(&found.finding.board, plan.time_limit) };
    let trial = built.rebuilt(&submission.text, IN_DETAIL).and_then(|built| {
        Runner::new(Target::File(Box::new(built)), plan.judge, plan.time_limit).run(&task)
    });
    match trial {
        Ok(trial) => {
            if let Response::Crash(how) = &trial.response {
                found.explain_crash(how, &trial.printed);
            }
            Ok(())
        }
        Err(Stop::Interrupted) => Err(Stop::Interrupted),
        Err(_) => Ok(()),
    }
}

//! Which loop never ends.
//!
//! Every loop counts its rounds, from 0 each time that it is entered, and the first to pass its limit
//! stops the run. If that is its only long run, it is stuck. If it has had another, it does end, and
//! has more to do each time, as over a level that grows. Then the blame goes to the outermost loop that
//! has gone round since that other run and has not been left. `harness/loops/` keeps that account.

use std::time::Duration;

use super::building::recipe::Recipe;
use super::{Build, Examiner, Host, Job, Stop};
use crate::check::code::{Code, Instrumenter};
use crate::check::{Counterexample, Language, Task};

/// No loop that ends has this many rounds, on a board so small that a hang counts against it.
const ROUNDS: usize = 20_000;
/// Unless it fills a table of a size that would do for any problem.
const ROUNDS_OF_A_FOR: usize = 120_000;
/// The size of the counters' tables.
const MOST_LOOPS: usize = 256;
/// Enough for those rounds in any language.
const LEAST_TIME: Duration = Duration::from_secs(2);
/// What is printed before the loop's number.
const MARK: &str = "ladders-endless-loop ";

impl<H: Host> Examiner<H> {
    /// The line of the loop on which the solution hangs, if that can be told.
    pub(super) async fn endless_loop(
        &mut self,
        recipe: &Recipe,
        found: &Counterexample,
    ) -> Result<Option<usize>, Stop> {
        let plain = recipe.job(&recipe.solution.text);
        let code = Code::read(&plain.text, plain.language);
        let loops: Vec<usize> =
            code.own().filter(|&id| code.is_loop(id)).take(MOST_LOOPS).collect();
        let Some(text) = counting_rounds(&code, &loops) else { return Ok(None) };
        self.host.progress("looking for the loop that does not end");
        let entry =
            plain.entry.as_ref().and_then(|_| Code::read(&text, plain.language).entry(self.callee));
        let job = Job { judge: found.judge, text, entry, ..plain.clone() };
        let mut runner = self.loaded(Build::Again(&job), &job).await?;
        let task = Task::alone(&found.finding.board, self.plan.time_limit.max(LEAST_TIME));
        let printed = runner.run(&mut self.host, &task).await?.printed;
        let blamed =
            |(_, rest): (&str, &str)| loops.get(rest.split('.').next()?.parse::<usize>().ok()?);
        Ok(printed
            .rsplit_once(MARK)
            .and_then(blamed)
            .map(|&id| code.line_of(code.statements[id].all.start)))
    }
}

/// `None` if there is no loop, or the language has no counter.
fn counting_rounds(code: &Code, loops: &[usize]) -> Option<String> {
    loops.first()?;
    let mut copy = Instrumenter::new(code);
    let (mut above, mut below, mut function) = ("", "", "ladders_round");
    let declaration = match code.language {
        Language::Python => {
            let source = include_str!("../../../harness/loops/loops.py");
            let load = format!(
                "ladders_loops = {{}}; exec({source:?}, ladders_loops); {function} = ladders_loops['{function}']"
            );
            copy.before(code.after_future_imports()?, &load);
            ""
        }
        Language::JavaScript | Language::TypeScript => {
            below = include_str!("../../../harness/loops/loops.js");
            "var "
        }
        Language::Java => {
            (below, function) =
                (include_str!("../../../harness/loops/LaddersLoops.java"), "LaddersLoops.round");
            "int "
        }
        Language::C | Language::Cpp => {
            above = include_str!("../../../harness/loops/loops.h");
            "int "
        }
        _ => return None,
    };
    for (number, &id) in loops.iter().enumerate() {
        let most = if code.keyword(id) == "for" { ROUNDS_OF_A_FOR } else { ROUNDS };
        let rounds = format!("ladders_rounds_{number}");
        copy.before(id, &format!("{declaration}{rounds} = 0"));
        copy.at_start_of_body(
            id,
            &format!("{rounds} += 1; {function}({number}, {rounds}, {most})"),
        );
    }
    Some(format!("{above}{}\n{below}", copy.finish()))
}

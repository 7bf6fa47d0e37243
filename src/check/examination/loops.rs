//! Which loop never ends.
//!
//! Each loop in turn counts its rounds, alone. If its count runs out, it is the endless loop or lies
//! within it. If the clock runs out first, the solution is stuck elsewhere. So the outermost goes first.

use std::time::Duration;

use super::recipe::Recipe;
use super::{Build, Candidate, Examiner, Host, Job, Stop};
use crate::check::code::{Code, Shape, spliced};
use crate::check::fix::steps::counter;
use crate::check::{Counterexample, Response, Task};

/// No loop that ends has this many rounds, on a board so small that a hang counts against it.
const ROUNDS: u64 = 4_000;
const ROUNDS_A_SQUARE: u64 = 100;
const LIMIT: Duration = Duration::from_millis(500);
const MOST_LOOPS: usize = 10;

impl<H: Host> Examiner<H> {
    /// The line of the loop on which the solution hangs, if that can be told.
    pub(super) async fn endless_loop(
        &mut self,
        recipe: &Recipe,
        found: &Counterexample,
    ) -> Result<Option<usize>, Stop> {
        let text = &recipe.solution.text;
        let code = Code::read(text, recipe.solution.language);
        let loops = outermost_first(&code);
        let counted = |&id: &usize| Job {
            judge: found.judge,
            ..recipe.job(&spliced(text, &counter(&code, id)))
        };
        let jobs: Vec<Job> = loops.iter().map(counted).collect();
        let Some(first) = jobs.first() else { return Ok(None) };
        self.host.progress("looking for the loop that does not end");
        let mut runner =
            self.loaded(Build::Batch { jobs: &jobs, keeps_sanitizer: false }, first).await?;
        let board = &found.finding.board;
        let steps = ROUNDS + ROUNDS_A_SQUARE * board.last() as u64;
        for (index, id) in loops.into_iter().enumerate() {
            let candidate = Candidate { index, steps, is_fresh: true };
            let trial =
                runner.screen(&mut self.host, &Task::alone(board, LIMIT), candidate).await?;
            if trial.response == Response::TimeLimit && trial.took < LIMIT.mul_f64(0.9) {
                return Ok(Some(code.line_of(code.statements[id].all.start)));
            }
        }
        Ok(None)
    }
}

/// The solution's loops. Those of a function that a loop calls come last. Those of one that calls
/// itself are left out, since it may be the calls that never end.
fn outermost_first(code: &Code) -> Vec<usize> {
    let is_called_within = |id: usize, caller: usize| {
        let name =
            code.enclosing(id, Shape::Function).and_then(|function| code.defined_name(function));
        let caller = &code.statements[caller];
        name.is_some_and(|name| code.mentions(caller.head.end..caller.all.end, &[code.text(name)]))
    };
    let recurses =
        |id| code.enclosing(id, Shape::Function).is_some_and(|own| is_called_within(id, own));
    let is_loop = |&id: &usize| code.statements[id].shape == Shape::Loop && !recurses(id);
    let all: Vec<usize> = code.own().filter(is_loop).take(MOST_LOOPS).collect();
    let mut loops = all.clone();
    loops.sort_by_key(|&id| all.iter().any(|&other| is_called_within(id, other)));
    loops
}

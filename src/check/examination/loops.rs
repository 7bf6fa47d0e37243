//! Which loop never ends.
//!
//! Every loop counts its rounds, from 0 each time that it is entered. So a loop that ends never
//! counts far, however often an endless one runs it, and the first to pass its limit names itself.

use super::building::recipe::Recipe;
use super::{Build, Examiner, Host, Job, Stop};
use crate::check::code::{Code, Instrumenter};
use crate::check::{Counterexample, Language, Task};

/// No loop that ends has this many rounds, on a board so small that a hang counts against it.
const ROUNDS: usize = 20_000;
/// Unless it fills a table of a size that would do for any problem.
const ROUNDS_OF_A_FOR: usize = 120_000;
/// What the loop prints before the number of its line.
const MARK: &str = "ladders-endless-loop ";
/// Goes above C and C++, where no name of the solution's hides `exit`. An abort would lose the output.
const WAY_OUT: &str = "#include <stdlib.h>\nstatic void ladders_exit(void) { exit(1); }\n";

impl<H: Host> Examiner<H> {
    /// The line of the loop on which the solution hangs, if that can be told.
    pub(super) async fn endless_loop(
        &mut self,
        recipe: &Recipe,
        found: &Counterexample,
    ) -> Result<Option<usize>, Stop> {
        let text = &recipe.solution.text;
        let code = Code::read(text, recipe.solution.language);
        let Some(counting) = counting_rounds(&code) else { return Ok(None) };
        self.host.progress("looking for the loop that does not end");
        let job = Job { judge: found.judge, ..recipe.job(&counting) };
        let mut runner = self.loaded(Build::Again(&job), &job).await?;
        let task = Task::alone(&found.finding.board, self.plan.time_limit);
        let printed = runner.run(&mut self.host, &task).await?.printed;
        let number = |(_, rest): (&str, &str)| rest.split('.').next()?.parse().ok();
        Ok(printed.rsplit_once(MARK).and_then(number))
    }
}

/// `None` if there is no loop, or the language has no counter.
fn counting_rounds(code: &Code) -> Option<String> {
    let mut copy = Instrumenter::new(code);
    let mut loops = code.own().filter(|&id| code.is_loop(id)).peekable();
    loops.peek()?;
    for id in loops {
        let [declaration, count] = counter(code, id)?;
        copy.before(id, &declaration);
        copy.at_start_of_body(id, &count);
    }
    let head = if matches!(code.language, Language::C | Language::Cpp) { WAY_OUT } else { "" };
    Some(head.to_owned() + &copy.finish())
}

/// What goes before a loop, and what begins each round.
fn counter(code: &Code, id: usize) -> Option<[String; 2]> {
    let most = if code.keyword(id) == "for" { ROUNDS_OF_A_FOR } else { ROUNDS };
    let (rounds, line) =
        (format!("ladders_rounds_{id}"), code.line_of(code.statements[id].all.start));
    let words = format!("\"{MARK}{line}.\\n\"");
    let throwing = format!("if (++{rounds} > {most}) throw new Error({words})");
    Some(match code.language {
        Language::Python => {
            [format!("{rounds} = 0"), format!("{rounds} += 1; assert {rounds} < {most}, {words}")]
        }
        Language::JavaScript | Language::TypeScript => [format!("var {rounds} = 0"), throwing],
        Language::Java => [format!("int {rounds} = 0"), throwing],
        Language::C | Language::Cpp => {
            let exit = format!("__builtin_printf({words}), ladders_exit()");
            [format!("int {rounds} = 0"), format!("if (++{rounds} > {most}) {exit}")]
        }
        _ => return None,
    })
}

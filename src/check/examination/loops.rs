//! Which loop never ends.
//!
//! Every loop counts its rounds, from 0 each time that it is entered. So a loop that ends never
//! counts far, however often an endless one runs it, and the first to pass its limit names itself.

use super::building::recipe::Recipe;
use super::{Build, Examiner, Host, Job, Stop};
use crate::check::code::{Code, Shape, Splice, spliced};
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
        let counters: Vec<_> = code.own().filter_map(|id| counter(&code, id)).flatten().collect();
        if counters.is_empty() {
            return Ok(None);
        }
        self.host.progress("looking for the loop that does not end");
        let head = if matches!(code.language, Language::C | Language::Cpp) { WAY_OUT } else { "" };
        let counting = format!("{head}{}", spliced(text, &counters));
        let job = Job { judge: found.judge, ..recipe.job(&counting) };
        let mut runner = self.loaded(Build::Again(&job), &job).await?;
        let task = Task::alone(&found.finding.board, self.plan.time_limit);
        let printed = runner.run(&mut self.host, &task).await?.printed;
        let number = |(_, rest): (&str, &str)| rest.split('.').next()?.parse().ok();
        Ok(printed.rsplit_once(MARK).and_then(number))
    }
}

/// `None` if the statement is no loop, or its language has no such counter.
fn counter(code: &Code, id: usize) -> Option<Vec<Splice>> {
    let statement = &code.statements[id];
    let previous = code.siblings(id).iter().rfind(|&&other| other < id);
    let ends_a_do = previous.is_some_and(|&previous| code.keyword(previous) == "do");
    if statement.shape != Shape::Loop || ends_a_do {
        return None;
    }
    let most = if code.keyword(id) == "for" { ROUNDS_OF_A_FOR } else { ROUNDS };
    let (rounds, line) = (format!("ladders_rounds_{id}"), code.line_of(statement.all.start));
    let words = format!("\"{MARK}{line}.\\n\"");
    let throwing = format!("if (++{rounds} > {most}) throw new Error({words});");
    let (declaration, count) = match code.language {
        Language::Python => {
            (format!("{rounds} = 0"), format!("{rounds} += 1; assert {rounds} < {most}, {words}"))
        }
        Language::JavaScript | Language::TypeScript => (format!("var {rounds} = 0;"), throwing),
        Language::Java => (format!("int {rounds} = 0;"), throwing),
        Language::C | Language::Cpp => {
            let exit = format!("__builtin_printf({words}), ladders_exit();");
            (format!("int {rounds} = 0;"), format!("if (++{rounds} > {most}) {exit}"))
        }
        _ => return None,
    };
    let count = match statement.body.first() {
        Some(&first) => code.insert_before(first, &count),
        None => vec![code.prefix(statement.all.end - 1, count)],
    };
    Some([code.insert_before(id, &declaration), count].concat())
}

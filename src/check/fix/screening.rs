//! Making a candidate fit for screening.
//!
//! About one edit in ten makes a loop endless. To wait for a clock and start a new process for each
//! would cost more than all the rest of the search, and would be unfair on a busy machine. So
//! every loop and recursive function calls a counter, which throws when its steps are used up.

use super::Language;
use crate::check::code::{Code, Shape, Splice, spliced};

/// The source with its steps counted, and without the statements that touch files or processes.
pub(super) fn for_screening(source: &str, language: Language) -> String {
    let code = Code::read(source, language);
    let nothing = if language == Language::Python { "pass" } else { "{}" };
    let mut splices = Vec::new();
    for id in code.own_outside_calls() {
        splices.push(code.replace(code.statements[id].all.clone(), nothing));
    }
    for id in code.own().filter(|&id| code.is_editable(id) && may_repeat(&code, id)) {
        splices.extend(counter(&code, id));
    }
    spliced(source, &splices)
}

/// What makes a loop or a function count a step each time that its body runs.
fn counter(code: &Code, id: usize) -> Vec<Splice> {
    let Some(&first) = code.statements[id].body.first() else { return Vec::new() };
    let step = code.as_statement("ladders_step()");
    // With no semicolon, JavaScript would read a next line such as `[a, b] = ..` as an index.
    let is_open = code.language.is_javascript() && !step.ends_with(';') && code.starts_line(first);
    code.insert_before(first, &format!("{step}{}", if is_open { ";" } else { "" }))
}

fn may_repeat(code: &Code, id: usize) -> bool {
    let statement = &code.statements[id];
    let body = statement.head.end..statement.all.end;
    let calls_itself = |name| code.mentions(body.clone(), &[code.text(name)]);
    match statement.shape {
        Shape::Loop => true,
        Shape::Function => code.defined_name(id).is_some_and(calls_itself),
        _ => false,
    }
}

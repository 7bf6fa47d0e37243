//! Making a candidate fit for screening.
//!
//! About one edit in ten makes a loop endless. To wait for a clock and start a new process for each
//! would cost more than all the rest of the search, and would be unfair on a busy machine. So
//! every loop and recursive function calls a counter, which throws when its steps are used up.

use super::Language;
use crate::check::code::{Code, Instrumenter};

/// The source with its steps counted, and without the statements that touch files or processes.
pub(super) fn for_screening(source: &str, language: Language) -> String {
    let code = Code::read(source, language);
    let mut copy = Instrumenter::new(&code);
    code.own_outside_calls().for_each(|id| copy.leave_out(id));
    let may_repeat = |&id: &usize| code.is_loop(id) || code.is_recursive(id);
    for id in code.own().filter(|&id| code.is_editable(id)).filter(may_repeat) {
        copy.at_start_of_body(id, "ladders_step()");
    }
    copy.finish()
}

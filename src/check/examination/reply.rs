//! What the harness around a solution replies, and what that means.
//!
//! | Reply | Meaning |
//! |---|---|
//! | `started` | The toolchain works. None of the user's code has run yet. |
//! | `ready` | The solution is loaded. |
//! | `answer TEXT` | It returned this. |
//! | `error` | It threw the error that was just printed, after [a line that names it](crate::check::report::crash). |
//! | `time` | It has used up its steps, or its time. |
//! | `memory` | It has filled a list. |
//! | `broken` | It has the syntax error that was just printed. |
//! | `missing NAME` | It needs this library. |
//! | `uncallable REASON` | It cannot be called. With no reason, there is no such function. |

use super::host::Ending;
use super::{Stop, Uncallable};
use crate::check::report::crash::{self, Cause, Crash};
use crate::check::{Response, Trial};
use crate::printable::brief;

/// The meaning of any ending but `started` and `ready`. `printed` is what came before it, in which
/// the solution is called `file`.
pub(super) fn read(ending: Ending, printed: &str, file: &str) -> Result<Trial, Stop> {
    let ended = |response| Trial { printed: crash::without_mark(printed), ..Trial::new(response) };
    // `how` says how the run ended.
    let crashed = |how: &str| match Crash::in_output(printed) {
        None => ended(Response::Crash(how.into())),
        Some(crash) if crash.cause == Some(Cause::OutOfMemory) => ended(Response::MemoryLimit),
        Some(crash) => {
            let trial = ended(Response::Crash(format!("{how}: {}", crash.quote())));
            Trial { crash: Some(crash), ..trial }
        }
    };
    let reply = match ending {
        Ending::Limit(response) => return Ok(ended(response)),
        Ending::Exit(how) => return Ok(crashed(&how)),
        Ending::Reply(reply) => reply,
    };
    match reply.split_once(' ').unwrap_or((&reply, "")) {
        ("answer", text) => Ok(ended(
            text.parse().map_or_else(|_| Response::NotInteger(brief(text)), Response::Answer),
        )),
        ("time", _) => Ok(ended(Response::TimeLimit)),
        ("memory", _) => Ok(ended(Response::MemoryLimit)),
        ("broken", _) => Err(Stop::CompileError(crash::without_mark(printed))),
        ("missing", name) => {
            let lines =
                Crash::in_output(printed).and_then(|crash| crash.line(file)).into_iter().collect();
            Err(Uncallable::Library { name: name.into(), lines }.into())
        }
        ("uncallable", "") => Err(Uncallable::NoFunction.into()),
        ("uncallable", reason) => Err(Uncallable::Misfit(reason.into()).into()),
        _ => Ok(crashed("it threw an error")),
    }
}

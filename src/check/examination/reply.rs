//! What the harness around a solution replies, and what that means.
//!
//! | Reply | Meaning |
//! |---|---|
//! | `started` | The toolchain works. None of the user's code has run yet. |
//! | `ready` | The solution is loaded. |
//! | `answer TEXT` | It returned this. |
//! | `error` | It threw what was just printed. |
//! | `time` | It has used up its steps, or its time. |
//! | `memory` | It has filled a list. |
//! | `broken` | It has the syntax error that was just printed. |
//! | `missing NAME` | It needs this library. |
//! | `uncallable REASON` | It cannot be called. With no reason, there is no such function. |

use super::host::Ending;
use super::{Stop, Uncallable};
use crate::check::Response;
use crate::check::report::crash;
use crate::printable::{brief, printable};

/// What runtimes say when they run out of memory. A length that is absurd is a crash.
const OUT_OF_MEMORY: [&str; 8] = [
    "MemoryError",
    "bad_alloc",
    "heap out of memory",
    "invalid size error",
    "memory allocation of",
    "out-of-memory",
    "OutOfMemory",
    "runtime: out of memory",
];

/// Words of the line that says why a runtime gave up.
const ERROR_WORDS: [&str; 9] = [
    "Error",
    "Exception",
    "panicked at",
    "panic:",
    "fatal error:",
    "SUMMARY:",
    "runtime error:",
    "overflowed",
    "Stack overflow",
];

/// The meaning of any ending but `started` and `ready`. `printed` is what came before it, in which
/// the solution is called `file`.
pub(super) fn read(ending: Ending, printed: &str, file: &str) -> Result<Response, Stop> {
    let reply = match ending {
        Ending::Limit(response) => return Ok(response),
        Ending::Exit(how) => return Ok(crashed(&how, printed)),
        Ending::Reply(reply) => reply,
    };
    match reply.split_once(' ').unwrap_or((&reply, "")) {
        ("answer", text) => {
            Ok(text.parse().map_or_else(|_| Response::NotInteger(brief(text)), Response::Answer))
        }
        ("time", _) => Ok(Response::TimeLimit),
        ("memory", _) => Ok(Response::MemoryLimit),
        ("broken", _) => Err(Stop::CompileError(printed.into())),
        ("missing", name) => {
            let lines = crash::own_line(printed, file).into_iter().collect();
            Err(Uncallable::Library { name: name.into(), lines }.into())
        }
        ("uncallable", "") => Err(Uncallable::NoFunction.into()),
        ("uncallable", reason) => Err(Uncallable::Misfit(reason.into()).into()),
        _ => Ok(crashed("it threw an error", printed)),
    }
}

/// `how` says how the run ended, and the line of `printed` that names the error is added.
fn crashed(how: &str, printed: &str) -> Response {
    if OUT_OF_MEMORY.iter().any(|words| printed.contains(words)) {
        return Response::MemoryLimit;
    }
    match printed.lines().rfind(|line| ERROR_WORDS.iter().any(|word| line.contains(word))) {
        Some(line) => {
            let start: String = line.trim().chars().take(160).collect();
            Response::Crash(format!("{how}: {}", printable(&start)))
        }
        None => Response::Crash(how.into()),
    }
}

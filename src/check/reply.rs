//! What the harness around a solution replies, and what that means.
//!
//! | Reply | Meaning |
//! |---|---|
//! | `started` | The toolchain works. None of the user's code has run yet. |
//! | `ready` | The solution is loaded. |
//! | `answer TEXT` | It returned this. |
//! | `error` | It threw what was just printed. |
//! | `broken` | It has the syntax error that was just printed. |
//! | `missing NAME` | It needs this library. |
//! | `uncallable REASON` | It cannot be called. With no reason, there is no such function. |

use super::Response;
use crate::printable::{brief, printable};

/// What runtimes say when they run out of memory.
const OUT_OF_MEMORY: [&str; 10] = [
    "MemoryError",
    "bad_alloc",
    "heap out of memory",
    "Invalid array length",
    "invalid size error",
    "memory allocation of",
    "allocation-size-too-big",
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

/// A reply that no board is to blame for.
#[derive(Debug)]
pub enum Refusal {
    /// The solution does not compile. Holds the compiler's words.
    Broken(String),
    Uncallable(Uncallable),
}

/// Why code that compiles cannot be called.
#[derive(Debug)]
pub enum Uncallable {
    NoFunction,
    /// The function is there, but not as the judge declares it.
    Misfit(String),
    /// It needs this library.
    Library(String),
    /// What stands outside the function fails, in this way.
    Load(String),
}

impl Uncallable {
    /// Why, and what to do. `function` is the call that the judge makes, unless it runs a program.
    pub fn sentence(&self, file: &str, function: Option<&str>) -> String {
        const TEMPLATE: &str = "as the judge's template does";
        const WHOLE: &str = "give the whole program, as the judge takes it";
        printable(&match (self, function) {
            (Self::Library(library), _) => format!(
                "{file} needs `{library}`, which is neither supplied nor installed here; \
                 install it or do without it"
            ),
            (Self::Load(how), _) => format!(
                "{file} fails while it is loaded, before any board ({how}); \
                 mend or remove the code outside the solution"
            ),
            (Self::Misfit(why), Some(function)) => {
                format!("{file} cannot be called as {function} ({why}); declare it {TEMPLATE}")
            }
            (Self::Misfit(why), None) => format!("{file} cannot be run ({why}); {WHOLE}"),
            (Self::NoFunction, Some(function)) => {
                format!("{file} has no function {function}; name the solution {TEMPLATE}")
            }
            (Self::NoFunction, None) => format!("{file} reads no input; {WHOLE}"),
        })
    }
}

/// The meaning of any reply but `started` and `ready`. `printed` is what came before it.
pub fn read(reply: &str, printed: &str) -> Result<Response, Refusal> {
    let reason = match reply.split_once(' ').unwrap_or((reply, "")) {
        ("answer", text) => {
            let not_integer = |_| Response::NotInteger(brief(text));
            return Ok(text.parse().map_or_else(not_integer, Response::Answer));
        }
        ("broken", _) => return Err(Refusal::Broken(printed.into())),
        ("missing", library) => Uncallable::Library(library.into()),
        ("uncallable", "") => Uncallable::NoFunction,
        ("uncallable", reason) => Uncallable::Misfit(reason.into()),
        _ => return Ok(crash("it threw an error".into(), printed)),
    };
    Err(Refusal::Uncallable(reason))
}

/// `how` says how the run ended, and the line of `printed` that names the error is added.
pub fn crash(how: String, printed: &str) -> Response {
    if OUT_OF_MEMORY.iter().any(|words| printed.contains(words)) {
        return Response::MemoryLimit;
    }
    match printed.lines().rfind(|line| ERROR_WORDS.iter().any(|word| line.contains(word))) {
        Some(line) => {
            let start: String = line.trim().chars().take(160).collect();
            Response::Crash(format!("{how}: {}", printable(&start)))
        }
        None => Response::Crash(how),
    }
}

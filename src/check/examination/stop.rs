//! Why a solution gets no verdict on any board.

use crate::check::Response;
use crate::check::code::callee::Callee;
use crate::printable::printable;

#[derive(Debug, Clone)]
pub(crate) enum Stop {
    /// Holds what the compiler printed.
    CompileError(String),
    /// It passed this limit while it was loaded.
    Loading(Response),
    /// An examination puts this into words, and ends with `Refused`.
    Uncallable(Uncallable),
    /// The user's input is at fault.
    Refused(String),
    /// A tool is missing, or failed.
    Tool(String),
    Interrupted,
}

/// Why code that is well formed cannot be called.
#[derive(Debug, Clone)]
pub(crate) enum Uncallable {
    NoFunction,
    /// The function is there, but not as the judge declares it.
    Misfit(String),
    /// It needs this library. The lines are those of the imports that failed.
    Library {
        name: String,
        lines: Vec<usize>,
    },
    /// What stands outside the function fails, in this way.
    Load(String),
}

impl From<Uncallable> for Stop {
    fn from(reason: Uncallable) -> Self {
        Self::Uncallable(reason)
    }
}

impl Uncallable {
    /// Why, and what to do. A program has no `callee`.
    pub(super) fn sentence(&self, file: &str, callee: Option<Callee>) -> String {
        const TEMPLATE: &str = "as the judge's template does";
        const WHOLE: &str = "give the whole program, as the judge takes it";
        let function = callee.map(Callee::signature).filter(|function| !function.is_empty());
        printable(&match (self, function) {
            (Self::Library { name, .. }, _) => format!(
                "{file} needs `{name}`, which is not available here; do without it, or install it \
                 or put it beside the file for `ladders check`"
            ),
            (Self::Load(how), _) => format!(
                "{file} fails while it is loaded, before any board ({how}); \
                 fix or remove the line that fails"
            ),
            (Self::Misfit(why), Some(function)) => {
                format!("{file} cannot be called as {function} ({why}); declare it {TEMPLATE}")
            }
            (Self::Misfit(why), None) => format!("{file} cannot be run ({why}); {WHOLE}"),
            (Self::NoFunction, Some(function)) => {
                format!("{file} has no function {function}; give your function that name")
            }
            (Self::NoFunction, None) => format!("{file} does not read a board; {WHOLE}"),
        })
    }
}

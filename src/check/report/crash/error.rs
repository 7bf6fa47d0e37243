//! Where the solution's own output ends, and the error begins.
//!
//! A harness that catches an error prints a marked line with its type and message, and then the stack
//! trace. Nothing can catch a sanitizer's finding or an abort, so those are known by the exact form of
//! their first line. The process ends with them, so the last one counts.

/// It is followed by `TYPE: MESSAGE`, and after a tab by anything more that the harness found out.
const MARK: &str = "ladders-error ";
/// A runtime may print up to this many lines before the one that names the error.
const LONGEST_PREAMBLE: usize = 24;

#[derive(Debug, Clone)]
pub(super) struct Error {
    /// The name of its type, or else what reported it: `sanitizer`, `assertion`, `panic` or `fatal`.
    pub(super) kind: String,
    pub(super) message: String,
    /// As the runtime put it.
    pub(super) words: String,
    /// Whether it is an exception, whose words are short and about the solution.
    pub(super) is_thrown: bool,
}

impl Error {
    pub(super) fn thrown(line: &str) -> Self {
        let (name, message) = line.split_once([':', '\t']).unwrap_or((line, ""));
        Self {
            kind: name.rsplit('.').next().unwrap_or(name).into(),
            message: message.into(),
            words: line.split('\t').next().unwrap_or(line).trim().into(),
            is_thrown: true,
        }
    }

    /// Some runtimes wrap their lines.
    fn native(kind: &str, lines: &[&str], count: usize) -> Self {
        let words: Vec<&str> =
            lines.iter().take(count).flat_map(|line| line.split_whitespace()).collect();
        let words = words.join(" ");
        Self { kind: kind.into(), message: words.clone(), words, is_thrown: false }
    }
}

pub(crate) fn without_mark(printed: &str) -> String {
    // A harness begins a new line for it, in case the solution left one unfinished.
    let Some((before, marked)) = printed.rsplit_once(MARK) else { return printed.into() };
    let trace = marked.split_once('\n').map_or("", |(_, trace)| trace);
    format!("{}\n{trace}", before.trim_end()).trim_start_matches('\n').into()
}

/// The error, and the index of the first line that is about it.
pub(super) fn find(lines: &[&str]) -> Option<(usize, Error)> {
    if let Some(at) = lines.iter().rposition(|line| line.starts_with(MARK)) {
        return Some((at, Error::thrown(&lines[at][MARK.len()..])));
    }
    let errors = (0..lines.len()).filter_map(|at| Some((at, opening(&lines[at..])?)));
    // The sanitizer adds a stack trace to an abort, whose reason stands above it.
    let tells_why = |error: &Error| {
        !["Sanitizer: ABRT", "Sanitizer: ILL"].iter().any(|signal| error.message.contains(signal))
    };
    let (at, error) = errors.max_by_key(|(at, error)| (tells_why(error), *at))?;
    let is_rule = |earlier: usize| earlier + 1 == at && lines[earlier].starts_with("======");
    let start = (at.saturating_sub(LONGEST_PREAMBLE)..at)
        .find(|&earlier| is_preamble(lines[earlier]) || is_rule(earlier));
    Some((start.unwrap_or(at), error))
}

/// The error whose account begins with the first of these lines, if one does.
fn opening(lines: &[&str]) -> Option<Error> {
    let line = lines[0];
    let starts = |openings: &[&str]| openings.iter().any(|opening| line.starts_with(opening));
    let after_a_place = |words: &str| {
        line.split_once(words)
            .is_some_and(|(place, _)| place.ends_with(|c: char| c.is_ascii_digit()))
    };
    let native = |kind, count| Some(Error::native(kind, lines, count));
    if starts(&["=="]) && line.contains("ERROR: ") && line.contains("Sanitizer: ")
        || after_a_place(": runtime error: ")
    {
        native("sanitizer", 1)
    } else if line.contains("ssertion ") && line.contains(" failed") && after_a_place(": ")
        || line.contains(": Assertion `")
    {
        native("assertion", 1)
    } else if starts(&["Error: attempt to "]) {
        native("assertion", 3)
    } else if starts(&["panic: "]) {
        native("panic", 1)
    } else if starts(&["thread '"]) && line.contains(" panicked at ") {
        native("panic", 2)
    } else if starts(&["terminate called "]) {
        native("fatal", 2)
    } else if starts(&[
        "fatal error: ",
        "fatal runtime error: ",
        "FATAL ERROR: ",
        "# Fatal ",
        "libc++abi: ",
        "memory allocation of ",
    ]) || ["Stack overflow.", "Out of memory."].contains(&line)
        || line.contains(" was thrown in -fno-exceptions mode")
    {
        native("fatal", 1)
    } else if starts(&["RuntimeError: ", "RangeError: ", "InternalError: "]) {
        // A browser's words for a trap in WebAssembly.
        Some(Error::thrown(line))
    } else if line == "Traceback (most recent call last):" {
        lines[1..].iter().find(|line| !line.starts_with(' ')).map(|line| Error::thrown(line))
    } else {
        let uncaught =
            line.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
        uncaught
            .map(|(_, error)| error)
            .or(line.strip_prefix("Unhandled exception. "))
            .map(Error::thrown)
    }
}

fn is_preamble(line: &str) -> bool {
    line.ends_with("Sanitizer:DEADLYSIGNAL")
        || line.contains("/include/c++/") && line.ends_with(':')
        || line.starts_with("runtime: ")
        || line.starts_with("thread '") && line.ends_with("has overflowed its stack")
}

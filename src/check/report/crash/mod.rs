//! Why a solution crashed, and where. It is told from the error alone, and never from what the code printed.
//!
//! `error` finds the error in the output, and `cause` says what it means to a learner.

mod cause;
mod error;

pub(crate) use cause::Cause;
use error::Error;
pub(crate) use error::without_mark;

use crate::printable::printable;

const LONGEST_QUOTE: usize = 160;

#[derive(Debug, Clone)]
pub(crate) struct Crash {
    pub(crate) cause: Option<Cause>,
    error: Error,
    /// What the solution itself printed.
    pub(crate) printed_before: String,
    /// What the runtime printed.
    trace: String,
}

impl Crash {
    /// `None` if the output tells of no error.
    pub(crate) fn in_output(printed: &str) -> Option<Self> {
        let lines: Vec<&str> = printed.lines().collect();
        let (start, error) = error::find(&lines)?;
        Some(Self::new(error, &lines[..start].join("\n"), &lines[start..].join("\n")))
    }

    /// `error` is as in `KeyError: 3`.
    pub(crate) fn thrown(error: &str, printed_before: &str, trace: &str) -> Self {
        Self::new(Error::thrown(error), printed_before, trace)
    }

    fn new(error: Error, printed_before: &str, trace: &str) -> Self {
        let printed_before = printed_before.trim_end().into();
        Self { cause: Cause::of(&error), error, printed_before, trace: without_mark(trace) }
    }

    /// The error in the runtime's own words.
    pub(crate) fn quote(&self) -> String {
        printable(&self.error.words.chars().take(LONGEST_QUOTE).collect::<String>())
    }

    /// The cause, if it is known, and then the runtime's words if they are of use to a learner.
    pub(crate) fn explained(&self) -> Option<String> {
        let cause = self.cause?;
        Some(if self.error.is_thrown {
            format!("{cause} ({})", self.quote())
        } else {
            cause.to_string()
        })
    }

    /// Whether the run would have gone on without one.
    pub(crate) fn needs_sanitizer(&self) -> bool {
        self.error.kind == "sanitizer"
            && !matches!(self.cause, Some(Cause::EndlessRecursion | Cause::StrayPointer))
    }

    /// The innermost line of `file`. A stack can overflow on any line, so of an endless recursion it
    /// is the line that is named most often, which makes the call.
    pub(crate) fn line(&self, file: &str) -> Option<usize> {
        let lines = lines_named(&self.trace, file);
        let count = |line: &usize| lines.iter().filter(|&other| other == line).count();
        match self.cause {
            Some(Cause::EndlessRecursion) => lines.iter().copied().rev().max_by_key(count),
            _ => lines.first().copied(),
        }
    }
}

/// The lines of `file` that a stack trace or a compiler names, the innermost first.
pub(crate) fn lines_named(trace: &str, file: &str) -> Vec<usize> {
    let number_at = |(at, words): (usize, &str)| {
        let rest = trace[at + words.len()..].trim_start_matches("line ");
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    // Python lists the innermost call last, and all others list it first.
    let mut lines: Vec<usize> =
        trace.rmatch_indices(&format!("{file}\", ")).filter_map(number_at).collect();
    if lines.is_empty() {
        lines = trace.match_indices(&format!("{file}:")).filter_map(number_at).collect();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a solution may well print, none of which is its error.
    const NOISE: &str = "Queue empty? no\nIndexError: pop from empty list\nMemoryError\n\
        index 7 out of bounds for length 7\nstack overflow? runtime error: no\n[a.x:99:5] n = 2";

    #[test]
    fn each_runtime_s_error_is_read_whatever_was_printed_before_it() {
        let stray = Cause::StrayIndex { index: 9, length: 9 };
        for (account, cause) in [
            (
                "ladders-error java.lang.ArrayIndexOutOfBoundsException: Index 9 out of bounds for length 9",
                stray,
            ),
            (
                "ladders-error IndexError: list index out of range\tindex 9 out of bounds for length 9",
                stray,
            ),
            (
                "/usr/include/c++/12/debug/vector:442:\nIn function:\n  f\n\nError: attempt to subscript \
              container with out-of-bounds index 9, but \ncontainer only holds 9 elements.",
                stray,
            ),
            (
                "terminate called after throwing an instance of 'std::out_of_range'\n  what():  \
              vector::_M_range_check: __n (which is 9) >= this->size() (which is 9)",
                stray,
            ),
            ("panic: runtime error: index out of range [9] with length 9", stray),
            ("b.c:3:9: runtime error: index 9 out of bounds for type 'int [9][20]'", stray),
            (
                "thread 'main' panicked at b.rs:2:5:\nindex out of bounds: the len is 3 but the index is \
              18446744073709551615",
                Cause::StrayIndex { index: -1, length: 3 },
            ),
            (
                "stl_queue.h:235: T& front(): Assertion '!this->empty()' failed.\nAddressSanitizer:DEADLYSIGNAL\n\
              ======\n==1==ERROR: AddressSanitizer: ABRT on unknown address",
                Cause::Empty,
            ),
            (
                "======\n==1==ERROR: AddressSanitizer: heap-use-after-free on address",
                Cause::UseAfterFree,
            ),
            (
                "runtime: goroutine stack exceeds 1000-byte limit\nfatal error: stack overflow",
                Cause::EndlessRecursion,
            ),
            ("ladders-error InternalError: too much recursion", Cause::EndlessRecursion),
            ("RangeError: Maximum call stack size exceeded.", Cause::EndlessRecursion),
            ("ladders-error ReferenceError: Can't find variable: seen", Cause::UnknownName),
            (
                "ladders-error TypeError: can't access property 0, board[2] is undefined",
                Cause::NoItem,
            ),
            (
                "ladders-error KeyError: 'Queue empty'\n    seen[state]  # NoneType",
                Cause::UnknownKey,
            ),
            (
                "Traceback (most recent call last):\n  File \"b.py\", line 1\nKeyError: 3",
                Cause::UnknownKey,
            ),
            ("memory allocation of 64 bytes failed", Cause::OutOfMemory),
            ("ladders-error PermissionError: [Errno 13] Permission denied: '/a'", Cause::Denied),
            ("ladders-error Error: EACCES: permission denied, open '/a'", Cause::Denied),
            ("ladders-error Errno::EACCES: Permission denied @ rb_sysopen - /a", Cause::Denied),
            ("ladders-error java.net.SocketException: Operation not permitted", Cause::Denied),
            ("panic: open /a: permission denied", Cause::Denied),
        ] {
            let crash = Crash::in_output(&format!("{NOISE}\n{account}")).expect(account);
            assert_eq!(crash.cause, Some(cause), "{account}");
            assert_eq!(
                (crash.printed_before.as_str(), crash.line("a.x")),
                (NOISE, None),
                "{account}"
            );
        }
        assert!(Crash::in_output(NOISE).is_none());
    }

    #[test]
    fn an_error_s_message_counts_only_with_its_type() {
        let crash =
            Crash::thrown("ValueError: index 3 out of bounds for length 3, or Queue empty", "", "");
        assert_eq!(crash.cause, None);
    }

    #[test]
    fn the_innermost_line_is_found_in_either_order() {
        let line = |trace, file| Crash::thrown("KeyError: 1", "", trace).line(file);
        assert_eq!(
            line("  File \"a.py\", line 3, in f\n  File \"a.py\", line 8, in g", "a.py"),
            Some(8)
        );
        assert_eq!(line("\tat S.g(a.java:8)\n\tat S.f(a.java:3)", "a.java"), Some(8));
        assert_eq!(line("nothing of a.py", "a.py"), None);
    }

    #[test]
    fn an_endless_recursion_is_shown_at_its_call() {
        let trace = "==1==ERROR: AddressSanitizer: stack-overflow\n#0 f a.cpp:1\n#1 f a.cpp:4\n#2 f a.cpp:4\n#3 g a.cpp:9";
        assert_eq!(Crash::in_output(trace).unwrap().line("a.cpp"), Some(4));
    }
}

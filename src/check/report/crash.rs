//! A runtime's account of a crash, put in a learner's words.

/// What runtimes say of a stray index: the words before the index, and those before the length.
const STRAY_INDEXES: [[&str; 2]; 6] = [
    ["ndex ", " out of bounds for length "],
    ["Index: ", ", Size: "],
    ["out-of-bounds index ", "container only holds "],
    ["__n (which is ", "size() (which is "],
    ["index out of range [", "with length "],
    ["the index is ", "the len is "],
];

/// How a sanitizer says that a C++ function has run past its last line.
pub(crate) const NO_RETURN: &str = "without returning a value";

const ENDLESS: &str = "the recursion never ends";
const OUT_OF_RANGE: &str = "an index is out of range";
const FRACTION: &str = "it used a float where an integer is needed; `/` gives a float in Python 3, \
    so write `//`";
const UNKNOWN_NAME: &str = "it used a name that is not defined";
const STRAY_POINTER: &str = "it used memory that is not its own, as a stray index does";
const NO_ITEM: &str = "it used a row or an item that does not exist";
const ABSURD_LENGTH: &str = "it made a list with a length that cannot be";
const EMPTY: &str = "it took from a queue or a list that is empty";

/// Words of a runtime, and what they mean. The first that is found counts.
const CAUSES: [(&str, &str); 24] = [
    (NO_RETURN, "this function ended without returning a value"),
    ("RecursionError|Maximum call stack size|StackOverflowError|stack-overflow", ENDLESS),
    ("stack overflow|Stack overflow|overflowed its stack|stack level too deep", ENDLESS),
    ("too much recursion", ENDLESS),
    ("from an empty|from empty|NoSuchElementException|EmptyStackException", EMPTY),
    ("!this->empty()|!empty()|empty container|Queue empty|called on an empty", EMPTY),
    ("index out of range|IndexOutOf|__n < this->size()|out_of_range", OUT_OF_RANGE),
    ("] index out of bounds", OUT_OF_RANGE),
    ("buffer-overflow|buffer-underflow|container-overflow", "an index is outside its array"),
    ("heap-use-after-free", "it used an item after that was removed or moved"),
    ("undefined is not iterable|Symbol.iterator, ", "it unpacked an item that does not exist"),
    ("properties of undefined|can't access property|undefined is not an object", NO_ITEM),
    ("integers or slices, not float|'float' object cannot be interpreted", FRACTION),
    ("NoneType", "it used a value that is None"),
    ("UnboundLocalError", "it read a variable before that was set"),
    ("NameError|is not defined|Can't find variable|' for main", UNKNOWN_NAME),
    ("signed integer overflow", "a number has grown past the largest that its type can hold"),
    ("Invalid array length|invalid array length|allocation-size-too-big", ABSURD_LENGTH),
    ("not a small enough positive integer|length_error was thrown", ABSURD_LENGTH),
    ("KeyError", "it looked up a key that was never stored"),
    ("NullPointerException|NullReferenceException", "it used a value that is null"),
    ("ZeroDivisionError|by zero|Sanitizer: FPE", "it divided by zero"),
    ("Sanitizer: SEGV|RuntimeError: memory access out of bounds", STRAY_POINTER),
    ("RuntimeError: index out of bounds|Out of bounds memory access", STRAY_POINTER),
];

/// What a sanitizer's or a C++ library's report begins with. It is of no use to a learner.
const NATIVE_REPORTS: [&str; 6] =
    ["AddressSanitizer", "==========", ": Assertion '", "/include/c++/", "In function:", NO_RETURN];

/// The cause, then the runtime's own words if they are short. `how` is the plain account.
pub(crate) fn explained(how: &str, printed: &str) -> String {
    let known = || known_cause(how, printed).map(String::from);
    let Some(cause) = stray_index(printed).or_else(known) else { return how.into() };
    match how.split_once(": ").filter(|_| !printed.contains(": runtime error: ")) {
        Some((_, words)) if !is_native(printed) => format!("{cause} ({words})"),
        _ => cause,
    }
}

/// Whether an account that [`explained`] gave is of a recursion that never ends.
pub(crate) fn is_endless(account: &str) -> bool {
    account.starts_with(ENDLESS)
}

/// Whether an account that [`explained`] gave is of a name that is not defined.
pub(crate) fn is_unknown_name(account: &str) -> bool {
    account.starts_with(UNKNOWN_NAME)
}

fn known_cause(how: &str, printed: &str) -> Option<&'static str> {
    let is_said =
        |signs: &str| signs.split('|').any(|sign| printed.contains(sign) || how.contains(sign));
    CAUSES.iter().find(|(signs, _)| is_said(signs)).map(|&(_, cause)| cause)
}

fn is_native(text: &str) -> bool {
    NATIVE_REPORTS.iter().any(|start| text.contains(start))
}

fn stray_index(printed: &str) -> Option<String> {
    // Some runtimes wrap their lines.
    let text = printed.split_whitespace().collect::<Vec<_>>().join(" ");
    let of_array = || {
        let (_, rest) = text.split_once(" out of bounds for type '")?;
        let length = rest.split(['[', ']']).nth(1)?.parse().ok()?;
        Some([number_after(&text, "runtime error: index ")?, length])
    };
    let of_list = |[index, length]: &[&str; 2]| {
        Some([number_after(&text, index)?, number_after(&text, length)?])
    };
    let [index, length] = of_array().or_else(|| STRAY_INDEXES.iter().find_map(of_list))?;
    Some(match length {
        ..=0 => format!("it used index {index} of a list that is empty"),
        _ if index < 0 => format!("it used index {index} of {length}, where the first is 0"),
        _ => format!("it used index {index} of {length}, where the last is {}", length - 1),
    })
}

/// The last number that follows these words. A negative index may be written as a huge one.
fn number_after(text: &str, words: &str) -> Option<i64> {
    text.rmatch_indices(words).find_map(|(at, _)| {
        let mut rest = text[at + words.len()..].split(|c: char| !c.is_ascii_digit() && c != '-');
        Some(rest.next()?.parse::<i128>().ok()? as i64)
    })
}

/// The innermost line of `file` that a stack trace names. A stack can overflow on any line, so of
/// an endless recursion it is the line that is named most often, which makes the call.
pub(crate) fn own_line(printed: &str, file: &str) -> Option<usize> {
    let number_at = |(at, words): (usize, &str)| {
        let rest = printed[at + words.len()..].trim_start_matches("line ");
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    // Python lists the innermost call last, and all others list it first.
    let mut lines: Vec<usize> =
        printed.rmatch_indices(&format!("{file}\", ")).filter_map(number_at).collect();
    if lines.is_empty() {
        lines = printed.match_indices(&format!("{file}:")).filter_map(number_at).collect();
    }
    if known_cause("", printed) == Some(ENDLESS) {
        let count = |line: &usize| lines.iter().filter(|&other| other == line).count();
        return lines.iter().copied().rev().max_by_key(count);
    }
    lines.first().copied()
}

/// What was printed before the runtime's account of a crash in `file` began.
pub(crate) fn before_the_trace(printed: &str, file: &str) -> String {
    const OPENINGS: [&str; 6] =
        ["Error", "Exception", "panic", "fatal error", "runtime: ", "terminate called"];
    let is_trace = |line: &&str| {
        is_native(line) || line.contains(file) || OPENINGS.iter().any(|word| line.contains(word))
    };
    let lines: Vec<&str> = printed.lines().take_while(|line| !is_trace(line)).collect();
    lines.join("\n").trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_s_stray_index_reads_alike() {
        for printed in [
            "java.lang.ArrayIndexOutOfBoundsException: Index 9 out of bounds for length 9",
            "with out-of-bounds index 9, but \ncontainer only holds 9 elements.",
            "what():  vector::_M_range_check: __n (which is 9) >= this->size() (which is 9)",
            "panic: runtime error: index out of range [9] with length 9",
            "a.cpp:3:9: runtime error: index 9 out of bounds for type 'int [9][20]'",
            "index out of bounds: the len is 9 but the index is 9",
        ] {
            assert_eq!(
                explained("it crashed", printed),
                "it used index 9 of 9, where the last is 8"
            );
        }
        let wrapped = "the len is 3 but the index is 18446744073709551615";
        assert!(explained("", wrapped).starts_with("it used index -1 of 3"));
    }

    #[test]
    fn each_browser_s_words_read_alike() {
        for (printed, cause) in [
            ("InternalError: too much recursion", ENDLESS),
            ("RangeError: Maximum call stack size exceeded.", ENDLESS),
            ("ReferenceError: Can't find variable: seen", UNKNOWN_NAME),
            ("TypeError: can't access property 0, board[2] is undefined", NO_ITEM),
            ("TypeError: undefined is not an object (evaluating 'board[2][0]')", NO_ITEM),
        ] {
            assert_eq!(explained("it threw an error", printed), cause);
        }
    }

    #[test]
    fn an_unknown_crash_keeps_its_own_words() {
        let how = "it threw an error: ValueError: no";
        assert_eq!(explained(how, "ValueError: no"), how);
    }

    #[test]
    fn the_innermost_line_is_found_in_either_order() {
        let python = "  File \"a.py\", line 3, in f\n  File \"a.py\", line 8, in g\nKeyError: 1";
        assert_eq!(own_line(python, "a.py"), Some(8));
        assert_eq!(own_line("\tat S.g(a.java:8)\n\tat S.f(a.java:3)", "a.java"), Some(8));
        assert_eq!(own_line("nothing of a.py", "a.py"), None);
    }

    #[test]
    fn an_endless_recursion_is_shown_at_its_call() {
        let trace = "stack-overflow\n#0 f a.cpp:1\n#1 f a.cpp:4\n#2 f a.cpp:4\n#3 g a.cpp:9";
        assert_eq!(own_line(trace, "a.cpp"), Some(4));
    }
}

//! What an error means, in a learner's words.

use std::fmt;

use super::error::Error;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    OutOfMemory,
    NoReturn,
    EndlessRecursion,
    Empty,
    StrayIndex { index: i64, length: i64 },
    OutOfRange,
    OutsideArray,
    UseAfterFree,
    StrayPointer,
    NothingToUnpack,
    NoItem,
    Fraction,
    NoneValue,
    NullValue,
    Unset,
    UnknownName,
    UnknownKey,
    Overflow,
    AbsurdLength,
    DivisionByZero,
    UnreadableInput,
    Denied,
}

use Cause::*;

/// Kinds of error, phrases of which the message must hold one, and what that means. The first that fits counts.
const CAUSES: &[(&str, &[&str], Cause)] = &[
    ("MemoryError OutOfMemoryError OutOfMemoryException NoMemoryError", &[], OutOfMemory),
    (
        "fatal",
        &[
            "bad_alloc",
            "out of memory",
            "Out of memory",
            "invalid size error",
            "memory allocation of",
        ],
        OutOfMemory,
    ),
    ("sanitizer", &["out-of-memory", "out of memory"], OutOfMemory),
    ("sanitizer", &["without returning a value"], NoReturn),
    ("RecursionError StackOverflowError SystemStackError", &[], EndlessRecursion),
    (
        "RangeError InternalError",
        &["Maximum call stack size", "too much recursion"],
        EndlessRecursion,
    ),
    ("sanitizer fatal", &["stack-overflow", "stack overflow", "Stack overflow"], EndlessRecursion),
    (
        "NoSuchElementException",
        &["java.util.Scanner", "java.util.StringTokenizer"],
        UnreadableInput,
    ),
    ("NoSuchElementException EmptyStackException Empty", &[], Empty),
    ("IndexError KeyError", &["pop from an empty", "pop from empty"], Empty),
    ("InvalidOperationException", &["Queue empty", "Stack empty"], Empty),
    ("assertion", &["!this->empty()", "!empty()", "empty container", "called on an empty"], Empty),
    ("IndexOutOfBoundsException ArrayIndexOutOfBoundsException", &[], OutOfRange),
    ("IndexOutOfRangeException ArgumentOutOfRangeException", &[], OutOfRange),
    (
        "IndexError panic sanitizer",
        &["index out of range", "index out of bounds", "out of bounds for type"],
        OutOfRange,
    ),
    (
        "assertion",
        &["__n < this->size()", "] index out of bounds", "out-of-bounds index"],
        OutOfRange,
    ),
    ("fatal", &["out_of_range"], OutOfRange),
    ("sanitizer", &["buffer-overflow", "buffer-underflow", "container-overflow"], OutsideArray),
    ("sanitizer", &["heap-use-after-free"], UseAfterFree),
    ("sanitizer", &["Sanitizer: SEGV"], StrayPointer),
    (
        "RuntimeError",
        &["access out of bounds", "index out of bounds", "Out of bounds memory"],
        StrayPointer,
    ),
    ("TypeError", &["undefined is not iterable", "Symbol.iterator, "], NothingToUnpack),
    (
        "TypeError",
        &["properties of undefined", "can't access property", "undefined is not an object"],
        NoItem,
    ),
    ("TypeError", &["or slices, not float", "'float' object cannot be interpreted"], Fraction),
    ("TypeError AttributeError", &["NoneType"], NoneValue),
    ("NullPointerException NullReferenceException", &[], NullValue),
    ("UnboundLocalError", &[], Unset),
    ("NameError", &[], UnknownName),
    ("ReferenceError", &["is not defined", "Can't find variable"], UnknownName),
    ("NoMethodError", &["' for main"], UnknownName),
    ("KeyError KeyNotFoundException", &[], UnknownKey),
    ("sanitizer", &["signed integer overflow"], Overflow),
    ("RangeError", &["nvalid array length", "not a small enough positive integer"], AbsurdLength),
    ("sanitizer fatal", &["requested allocation size", "length_error"], AbsurdLength),
    ("ZeroDivisionError DivideByZeroException", &[], DivisionByZero),
    (
        "ArithmeticException RuntimeError panic sanitizer",
        &["by zero", "Sanitizer: FPE"],
        DivisionByZero,
    ),
    ("EOFError", &["EOF when reading a line", "end of file reached"], UnreadableInput),
    ("NumberFormatException InputMismatchException FormatException", &[], UnreadableInput),
    ("ValueError", &["invalid literal for int()"], UnreadableInput),
    ("panic", &["ParseIntError"], UnreadableInput),
    ("PermissionError AccessDeniedException UnauthorizedAccessException", &[], Denied),
    (
        "Error Errno URLError FileNotFoundException IOException SocketException panic fatal",
        &["ermission denied", "not permitted"],
        Denied,
    ),
];

/// What runtimes say of a stray index: the words before the index, and those before the length.
const STRAY_INDEXES: [[&str; 2]; 6] = [
    ["ndex ", " out of bounds for length "],
    ["Index: ", ", Size: "],
    ["out-of-bounds index ", "container only holds "],
    ["__n (which is ", "size() (which is "],
    ["index out of range [", "with length "],
    ["the index is ", "the len is "],
];

impl Cause {
    pub(super) fn of(error: &Error) -> Option<Self> {
        let fits = |&&(kinds, phrases, _): &&(&str, &[&str], Self)| {
            kinds.split(' ').any(|kind| kind == error.kind)
                && (phrases.is_empty()
                    || phrases.iter().any(|phrase| error.message.contains(phrase)))
        };
        Some(match CAUSES.iter().find(fits)?.2 {
            OutOfRange => stray_index(&error.message).unwrap_or(OutOfRange),
            cause => cause,
        })
    }
}

fn stray_index(message: &str) -> Option<Cause> {
    let of_array = || {
        let (_, rest) = message.split_once(" out of bounds for type '")?;
        let length = rest.split(['[', ']']).nth(1)?.parse().ok()?;
        Some([number_after(message, "runtime error: index ")?, length])
    };
    let of_list = |[index, length]: &[&str; 2]| {
        Some([number_after(message, index)?, number_after(message, length)?])
    };
    let [index, length] = of_array().or_else(|| STRAY_INDEXES.iter().find_map(of_list))?;
    Some(StrayIndex { index, length })
}

/// The last number that follows these words. A negative index may be written as a huge one.
fn number_after(text: &str, words: &str) -> Option<i64> {
    text.rmatch_indices(words).find_map(|(at, _)| {
        let mut rest = text[at + words.len()..].split(|c: char| !c.is_ascii_digit() && c != '-');
        Some(rest.next()?.parse::<i128>().ok()? as i64)
    })
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            StrayIndex { index, length } => {
                return match length {
                    ..=0 => write!(f, "it used index {index} of a list that is empty"),
                    _ if index < 0 => write!(f, "it used index {index} of {length}, where the first is 0"),
                    _ => write!(f, "it used index {index} of {length}, where the last is {}", length - 1),
                };
            }
            OutOfMemory => "it ran out of memory",
            NoReturn => "this function ended without returning a value",
            EndlessRecursion => "the recursion never ends",
            Empty => "it took from a queue or a list that is empty",
            OutOfRange => "an index is out of range",
            OutsideArray => "an index is outside its array",
            UseAfterFree => "it used an item after that was removed or moved",
            StrayPointer => "it used memory that is not its own, as a stray index does",
            NothingToUnpack => "it unpacked an item that does not exist",
            NoItem => "it used a row or an item that does not exist",
            Fraction => "it used a float where an integer is needed; `/` gives a float in Python 3, so write `//`",
            NoneValue => "it used a value that is None",
            NullValue => "it used a value that is null",
            Unset => "it read a variable before that was set",
            UnknownName => "it used a name that is not defined",
            UnknownKey => "it looked up a key that was never stored",
            Overflow => "a number has grown past the largest that its type can hold",
            AbsurdLength => "it made a list with a length that cannot be",
            Denied => "it was denied a file or the network",
            DivisionByZero => "it divided by zero",
            UnreadableInput => "it did not find a number where it expected one",
        })
    }
}

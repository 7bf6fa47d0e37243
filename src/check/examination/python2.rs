//! Signs that code which has failed as Python 3 was written for Python 2. They change no run: the
//! user is only told how to ask for it.

use crate::check::code::{Class, Code};

/// What Python 3 does not have, separated by commas.
const ONLY_IN_2: &str = "xrange (, raw_input (, sys . maxint, . iteritems (, . itervalues (, \
    . iterkeys (, . has_key (, import Queue, from Queue, lambda (, < >";
const ONLY_IN_3: [&str; 3] = ["->", ":=", "nonlocal"];

#[derive(PartialEq)]
pub(super) enum Likeness {
    /// It cannot run as Python 3.
    Sure,
    /// It has LeetCode's template for Python 2, which is valid in both.
    Possible,
    None,
}

pub(super) fn likeness(code: &Code) -> Likeness {
    let has = |phrase: &str| code.tokens.has(phrase);
    let is_statement = |at: usize| {
        let is_value = [Class::Quoted, Class::Number].iter().any(|&class| code.is(at + 1, class));
        (is_value || code.is_name(at + 1)) && code.holder(at + 1) == code.holder(at)
    };
    let is_declared = code
        .source
        .lines()
        .next()
        .is_some_and(|line| line.starts_with("#!") && line.contains("python2"));
    if ONLY_IN_3.into_iter().any(has) || has("xrange =") {
        Likeness::None
    } else if is_declared
        || ONLY_IN_2.split(", ").any(has)
        || code.places("print").any(is_statement)
    {
        Likeness::Sure
    } else if has("Solution ( object )") {
        Likeness::Possible
    } else {
        Likeness::None
    }
}

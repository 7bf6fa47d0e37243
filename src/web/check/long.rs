//! C++'s `long` has 64 bits on the judge, and 32 in WebAssembly. No option of the compiler changes
//! that, so the page compiles a text that has `long long` in its place.

use crate::check::Language;
use crate::check::code::{Class, Splice, Token, Tokens, spliced};

/// The words that may stand beside `long` in the name of one type.
const SPECIFIERS: [&str; 7] = ["long", "int", "double", "signed", "unsigned", "const", "volatile"];
/// The library's names for `long`, each with that for `long long`.
const RENAMED: [(&str, &str); 14] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__LONG_MAX__", "__LONG_LONG_MAX__"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("atol", "atoll"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// Lines keep their numbers.
pub(crate) fn widened(source: &str) -> String {
    let tokens = Tokens::read(source, Language::Cpp);
    let mut splices = Vec::new();
    for row in [&tokens[..], &tokens.directives] {
        for (at, token) in row.iter().enumerate() {
            let bytes = token.start..token.end();
            splices.extend(wider(row, at).map(|text| Splice { bytes, text }));
        }
    }
    spliced(source, &splices)
}

/// Whether widening may hide an error, such as `max(1L, 1LL)`, that the text as written would show.
/// `int64_t` is the judge's `long`, so with it that text would show errors that are none.
pub(crate) fn merges_types(source: &str) -> bool {
    let tokens = Tokens::read(source, Language::Cpp);
    let has_suffix =
        |token: &Token| token.class == Class::Number && token.text.to_lowercase().contains("ll");
    let has_long_long =
        tokens.has("long long") || tokens.has_any("LLONG_MAX") || tokens.iter().any(has_suffix);
    has_long_long && !tokens.has_any("int64_t uint64_t sizeof")
}

fn wider(tokens: &[Token], at: usize) -> Option<String> {
    let Token { text, class, .. } = tokens[at];
    if text == "long" {
        is_plain_long(tokens, at).then(|| "long long".into())
    } else if text.starts_with(|first: char| first.is_ascii_digit()) {
        let suffix =
            text.find(['l', 'L']).filter(|&first| Some(first) == text.rfind(['l', 'L']))?;
        let doubled = format!("{}{}", &text[..=suffix], &text[suffix..]);
        (!is_floating(tokens, at)).then_some(doubled)
    } else if class == Class::Quoted {
        text.contains("%ld").then(|| text.replace("%ld", "%lld"))
    } else {
        RENAMED.iter().find(|(name, _)| *name == text).map(|&(_, wide)| wide.into())
    }
}

/// Whether it is neither part of `long long` nor of `long double`.
fn is_plain_long(tokens: &[Token], at: usize) -> bool {
    let is_specifier = |token: &&Token| SPECIFIERS.contains(&token.text);
    let before = tokens[..at].iter().rev().take_while(is_specifier);
    let after = tokens[at + 1..].iter().take_while(is_specifier);
    !before.chain(after).any(|token| ["long", "double"].contains(&token.text))
}

/// The lexer splits `0.5L` at its point, and `1e-9L` at its sign.
fn is_floating(tokens: &[Token], at: usize) -> bool {
    let has_exponent = |token: &Token| {
        let text = token.text.to_lowercase();
        token.class == Class::Number && text.contains('e') && !text.starts_with("0x")
    };
    match &tokens[..=at] {
        [.., point, _] if point.text == "." => true,
        [.., digits, _sign, _] if has_exponent(digits) && digits.text.ends_with(['e', 'E']) => true,
        _ => has_exponent(&tokens[at]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_long_is_widened() {
        for (written, wide) in [
            ("vector<long> d(n, LONG_MAX);", "vector<long long> d(n, LLONG_MAX);"),
            ("unsigned long int a = 1UL << 40;", "unsigned long long int a = 1ULL << 40;"),
            ("#define int long\nint a = 0xFEl;", "#define int long long\nint a = 0xFEll;"),
            (
                "f(long a, long b, 1'000'000L, 2LU)",
                "f(long long a, long long b, 1'000'000LL, 2LLU)",
            ),
            ("printf(\"%ld\", (long)a);", "printf(\"%lld\", (long long)a);"),
        ] {
            assert_eq!(widened(written), wide);
        }
    }

    #[test]
    fn what_is_no_plain_long_stays() {
        for kept in [
            "long long a = 1LL; long unsigned long b = 2ull;",
            "long double a = 0.5L + 1e9L + 1e-9L + 1.5e+3L;",
            "int longest; // long\nputs(\"long 1L\");",
        ] {
            assert_eq!(widened(kept), kept);
        }
    }
}

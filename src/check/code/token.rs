//! One lexer for every language. Comments are dropped and a string is one token, so no edit
//! reaches into either.

use std::ops::Deref;

use crate::check::Language;

/// Longer ones come before those that they begin with.
const LONG_MARKS: [&str; 28] = [
    "===", "!==", "//=", "**=", "..=", "...", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=",
    "-=", "*=", "/=", "%=", "^=", "=>", "->", "::", ":=", "<<", ">>", "**", "..",
];
/// The most tokens between the angle brackets of a type.
const LONGEST_TYPE: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Class {
    Word,
    Number,
    /// A string, a character or a regular expression.
    Quoted,
    /// An operator or punctuation.
    Mark,
    /// A part of a type's arguments, such as `<int>`.
    Type,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    /// Its first byte in the source.
    pub start: usize,
    /// The bytes before it on its line.
    pub column: usize,
    pub starts_line: bool,
}

impl Token<'_> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// A source's tokens. Those of the preprocessor's lines are kept apart.
pub(crate) struct Tokens<'a> {
    code: Vec<Token<'a>>,
    pub directives: Vec<Token<'a>>,
}

impl<'a> Deref for Tokens<'a> {
    type Target = [Token<'a>];

    fn deref(&self) -> &Self::Target {
        &self.code
    }
}

impl<'a> Tokens<'a> {
    pub(crate) fn read(source: &'a str, language: Language) -> Self {
        let has_directives = matches!(language, Language::C | Language::Cpp | Language::CSharp);
        let mut is_directive = false;
        let (directives, mut code): (Vec<_>, Vec<_>) =
            all_tokens(source, language).into_iter().partition(|token| {
                if token.starts_line {
                    is_directive = has_directives && token.text == "#";
                }
                is_directive
            });
        if !language.is_indented() && language != Language::JavaScript {
            mark_type_arguments(&mut code);
        }
        Self { code, directives }
    }

    /// Whether the tokens of a phrase stand in a row, in the code or in a directive.
    pub(crate) fn has(&self, phrase: &str) -> bool {
        places(self, phrase).chain(places(&self.directives, phrase)).next().is_some()
    }

    pub(crate) fn has_any(&self, words: &str) -> bool {
        words.split_whitespace().any(|word| self.has(word))
    }
}

pub(super) fn places(tokens: &[Token], phrase: &str) -> impl Iterator<Item = usize> {
    let texts: Vec<&str> = phrase.split(' ').collect();
    let rows = tokens.windows(texts.len()).enumerate();
    rows.filter(move |(_, row)| row.iter().map(|token| &token.text).eq(&texts)).map(|(at, _)| at)
}

/// The text, less what comes with code that is copied from a web page or a chat.
pub(crate) fn cleaned(text: &str) -> String {
    let text = without_trail_bytes(text).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    let is_fenced = text.trim_start().starts_with("```");
    let is_fence = |line: &str| is_fenced && line.trim_start().starts_with("```");
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// In Shift-JIS and Big5 a character may end in the byte of `\`. Read as UTF-8, that would join
/// the next line to a comment, or keep a string open.
fn without_trail_bytes(text: &str) -> String {
    let is_misread = text.contains(char::REPLACEMENT_CHARACTER);
    let is_trail = |at: usize| {
        text[..at].ends_with(|before: char| !before.is_ascii())
            && !text[at + 1..].starts_with(|after: char| after.is_ascii_alphanumeric())
    };
    let kept = text.char_indices().filter(|&(at, c)| !(is_misread && c == '\\' && is_trail(at)));
    kept.map(|(_, c)| c).collect()
}

fn all_tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut found: Vec<Token> = Vec::new();
    let mut start = 0;
    let mut line_start = source.len() - source.trim_start_matches('\u{feff}').len();
    let mut starts_line = true;
    while start < source.len() {
        let rest = &source[start..];
        if let Some(length) = blank(rest, start == line_start, language) {
            if let Some(line_end) = rest[..length].rfind('\n') {
                line_start = start + line_end + 1;
                starts_line |= !rest.starts_with('\\');
            }
            start += length;
            continue;
        }
        let previous = found.last().map_or("", |token| token.text);
        let (class, length) = first_token(rest, previous, language);
        let column = start - line_start;
        found.push(Token { class, text: &rest[..length], start, column, starts_line });
        starts_line = false;
        start += length;
    }
    found
}

/// The length of the space or comment that `rest` begins with.
fn blank(rest: &str, is_at_line_start: bool, language: Language) -> Option<usize> {
    let first = rest.chars().next()?;
    let has_slashes = !language.is_indented();
    let line = || rest.find('\n').unwrap_or(rest.len());
    let is_hash_comment = first == '#' && !has_slashes || rest.starts_with("#!/");
    if language == Language::Ruby && rest.starts_with("=begin") && is_at_line_start {
        Some(rest.find("\n=end").map_or(rest.len(), |end| end + "\n=end".len()))
    } else if first.is_whitespace() || first == '\u{feff}' {
        Some(first.len_utf8())
    } else if rest.starts_with("\\\n") || rest.starts_with("\\\r\n") {
        Some(line() + 1)
    } else if is_hash_comment || has_slashes && rest.starts_with("//") {
        Some(line())
    } else if has_slashes && rest.starts_with("/*") {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        None
    }
}

fn first_token(rest: &str, previous: &str, language: Language) -> (Class, usize) {
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$');
    let word = rest.find(|letter| !is_in_word(letter)).unwrap_or(rest.len());
    let is_prefix = word <= 2 && rest[..word].chars().all(|letter| "rRbfFuL".contains(letter));
    if is_prefix && let Some(length) = quoted(&rest[word..], &rest[..word], previous, language) {
        return (Class::Quoted, word + length);
    }
    if word > 0 {
        let is_number = rest.starts_with(|letter: char| letter.is_ascii_digit());
        return (if is_number { Class::Number } else { Class::Word }, word);
    }
    let single = rest.chars().next().map_or(1, char::len_utf8);
    let long = LONG_MARKS.iter().chain(&["//"]).find(|mark| rest.starts_with(**mark));
    (Class::Mark, long.map_or(single, |mark| mark.len()))
}

/// The length of the quoted text that `rest` begins with. A quote that its line does not close, as
/// in `1'000`, begins none.
fn quoted(rest: &str, prefix: &str, previous: &str, language: Language) -> Option<usize> {
    if prefix == "R" && language == Language::Cpp && rest.starts_with('"') {
        return rest.find(")\"").map(|end| end + 2);
    }
    let quote = ["\"\"\"", "'''", "\"", "'", "`", "/"].into_iter().find(|q| rest.starts_with(q))?;
    let may_be_pattern = language.is_javascript() && matches!(previous, "(" | "=" | ",");
    let is_lifetime =
        language == Language::Rust && !rest.chars().skip(2).take(2).any(|c| c == '\'');
    if quote == "/" && !(may_be_pattern && prefix.is_empty()) || quote == "'" && is_lifetime {
        return None;
    }
    let spans_lines = quote.len() > 1 || quote == "`";
    let mut letters = rest.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if rest[at..].starts_with(quote) {
            return Some(at + quote.len());
        } else if letter == '\n' && !spans_lines {
            return None;
        }
    }
    Some(rest.len())
}

/// Tells `vector<int>` from a comparison, by what stands between the angle brackets.
fn mark_type_arguments(tokens: &mut [Token]) {
    for open in 1..tokens.len() {
        let may_open = tokens[open].text == "<" && tokens[open].class == Class::Mark;
        if may_open && let Some(length) = type_length(&tokens[open..]) {
            for token in &mut tokens[open..open + length] {
                token.class = Class::Type;
            }
        }
    }
}

fn type_length(tokens: &[Token]) -> Option<usize> {
    let mut angles = 0;
    let mut brackets = 0;
    for (index, token) in tokens.iter().take(LONGEST_TYPE).enumerate() {
        match token.text {
            "<" => angles += 1,
            ">" => angles -= 1,
            ">>" => angles -= 2,
            "(" | "[" => brackets += 1,
            ")" | "]" if brackets > 0 => brackets -= 1,
            "," | "::" | "." | "*" | "&" => {}
            "and" | "or" => return None,
            _ if token.class == Class::Mark => return None,
            _ => {}
        }
        if angles <= 0 {
            return (brackets == 0).then_some(index + 1);
        }
    }
    None
}

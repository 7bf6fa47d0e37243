//! A solution's text as tokens, which is enough to find its function and to blank parts of it.

mod absent;
mod entry;
pub mod lexicon;
mod own_tests;

use std::ops::Range;

pub use entry::Entry;

/// How a language writes comments and strings.
#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    /// `//` and `/* */`, with one character between single quotes.
    C,
    /// The same comments, with strings between single quotes.
    JavaScript,
    /// `#`, with strings between single quotes.
    Script,
}

/// A word, a number or one other character. Comments and strings yield none.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_word_character)
    }
}

pub struct Source<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
}

/// Words that a program which reads standard input has, in one language or another.
const READERS: &str = "input raw_input stdin Stdin STDIN cin scanf scanf_s getchar getchar_unlocked \
    gets fgets fread read readline readlines readLine readLines ReadLine readln readFileSync Scanner \
    BufferedReader StreamTokenizer OpenStandardInput ReadToEnd Scan Scanf Scanln fileinput ARGF";

impl<'a> Source<'a> {
    pub fn new(text: &'a str, syntax: Syntax) -> Self {
        let mut tokens = Vec::new();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            if let Some(length) = comment(rest, syntax).or_else(|| string(rest, syntax)) {
                start += length;
                continue;
            }
            let word = rest.find(|c| !is_word_character(c)).unwrap_or(rest.len());
            let length = word.max(first.len_utf8());
            if !first.is_whitespace() {
                tokens.push(Token { text: &rest[..length], start });
            }
            start += length;
        }
        Self { text, tokens }
    }

    /// The text of a token, which is empty past either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    /// Where these tokens, which are written with spaces between them, stand in a row.
    pub fn places(&self, phrase: &str) -> impl Iterator<Item = usize> {
        let stands_at = move |index: &usize| {
            (*index..).zip(phrase.split(' ')).all(|(index, text)| self.at(index) == text)
        };
        (0..self.tokens.len()).filter(stands_at)
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.places(phrase).next().is_some()
    }

    pub fn has_any(&self, words: &str) -> bool {
        words.split_whitespace().any(|word| self.has(word))
    }

    pub fn reads_input(&self) -> bool {
        self.has_any(READERS) || self.has("open ( 0") || self.has("System . in") || self.has("$ <")
    }

    /// The token that closes the bracket at `open`.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        (open..self.tokens.len()).find(|&index| {
            depth += nesting(self.at(index));
            depth == 0
        })
    }

    /// The line of a brace that is never closed.
    pub fn unclosed_brace(&self) -> Option<usize> {
        let mut open = Vec::new();
        for token in &self.tokens {
            match token.text {
                "{" => open.push(token.start),
                "}" => drop(open.pop()),
                _ => {}
            }
        }
        open.last().map(|&start| self.line_at(start))
    }

    /// The line of a byte, counted from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    /// The bytes from the start of one token to the end of another.
    pub fn span(&self, first: usize, last: usize) -> Range<usize> {
        self.tokens[first].start..self.tokens.get(last).map_or(self.text.len(), |last| last.end())
    }

    /// The bytes from a token to the next semicolon or to the end of its line.
    pub fn statement(&self, first: usize) -> Range<usize> {
        let start = self.tokens[first].start;
        let length = self.text[start..].find([';', '\n']).map(|end| end + 1);
        start..length.map_or(self.text.len(), |length| start + length)
    }

    /// The text with each span replaced. Lines keep their numbers.
    pub fn edited<'b>(&self, edits: impl IntoIterator<Item = (Range<usize>, &'b str)>) -> String {
        let mut edits: Vec<_> = edits.into_iter().collect();
        edits.sort_by_key(|(span, _)| (span.start, span.end));
        let mut text = String::new();
        let mut done = 0;
        for (span, replacement) in edits {
            let start = span.start.max(done);
            let end = span.end.max(start);
            text += &self.text[done..start];
            text += replacement;
            text.extend(self.text[start..end].matches('\n'));
            done = end;
        }
        text + &self.text[done..]
    }
}

/// The text, less what comes with code that is copied from a web page or a chat.
pub fn cleaned(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    let is_fenced = text.trim_start().starts_with("```");
    let is_fence = |line: &str| is_fenced && line.trim_start().starts_with("```");
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

pub fn nesting(token: &str) -> i64 {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The length of what begins with `open` and goes through `close`, or to the end.
fn enclosed(text: &str, open: &str, close: &str) -> Option<usize> {
    let inside = text.strip_prefix(open)?;
    Some(inside.find(close).map_or(text.len(), |length| open.len() + length + close.len()))
}

fn comment(text: &str, syntax: Syntax) -> Option<usize> {
    match syntax {
        Syntax::Script => enclosed(text, "#", "\n").or_else(|| enclosed(text, "=begin", "\n=end")),
        _ => enclosed(text, "//", "\n").or_else(|| enclosed(text, "/*", "*/")),
    }
}

/// A quote that its line does not close, such as a lifetime's, begins no string.
fn string(text: &str, syntax: Syntax) -> Option<usize> {
    let quote = text.chars().next().filter(|quote| "\"'`".contains(*quote))?;
    if let Some(length) = ["\"\"\"", "'''", "`"].iter().find_map(|end| enclosed(text, end, end)) {
        return Some(length);
    }
    let is_character = quote == '\'' && syntax == Syntax::C && !text[1..].starts_with('\\');
    let mut characters =
        text.char_indices().skip(1).take(if is_character { 2 } else { usize::MAX });
    loop {
        match characters.next()? {
            (_, '\n') => return None,
            (_, '\\') => drop(characters.next()),
            (index, c) if c == quote => return Some(index + 1),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::check::judge::Judge;

    #[test]
    fn comments_and_strings_yield_no_tokens() {
        for (syntax, text, tokens) in [
            (Syntax::C, "a /* { */ '{' \"\\\"{\" b // {\n&'x c", "a b & ' x c"),
            (Syntax::JavaScript, "a 'b c' `\n{` d", "a d"),
            (Syntax::Script, "a // b # c\n'''\nd''' e", "a / / b e"),
        ] {
            let found: Vec<_> = Source::new(text, syntax).tokens.iter().map(|t| t.text).collect();
            assert_eq!(found.join(" "), tokens);
        }
    }

    proptest! {
        #[test]
        fn no_text_causes_a_panic_or_moves_a_line(
            parts in prop::collection::vec(prop::sample::select(vec![
                "{", "}", "(", ")", ";", "\n", " ", "'", "\"", "\\", "/*", "//", "é", "::", "@", "[",
                "class ", "Solution", " snakesAndLadders", "import org.junit.Test", " Test ", "=",
            ]), 0..30)
        ) {
            let text = parts.concat();
            let source = Source::new(&text, Syntax::C);
            let entry = Entry::find(&source, Judge::LeetCode);
            let kept = source.without_own_tests(entry.as_ref());
            prop_assert_eq!(kept.matches('\n').count(), text.matches('\n').count());
            let kept = source.without_imports(&["import org.junit.Test".into()], true);
            prop_assert_eq!(kept.matches('\n').count(), text.matches('\n').count());
        }
    }
}

//! Text to tokens. Comments and spaces go, and typographic signs become their ASCII equivalents.

use super::comment::{BlockComment, C_COMMENT, Directive};
use super::quote::{self, Quoted};
use crate::text::error::Fault;
use crate::text::number::{self, Number};
use crate::text::source::{Span, Text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Number(Number),
    Word,
    /// A string with words in it. The quotes round mere data, such as `"4"`, count as spaces.
    String,
    /// `[`, `{` or `(`.
    Open(u8),
    /// Holds the bracket that it closes.
    Close(u8),
    /// A comma, semicolon, bar or tab.
    Separator(u8),
    Colon,
    Equals,
    Arrow,
    Dash,
    Other(u8),
    /// A line such as `#else`. What follows it may not be compiled with what came before.
    Branch,
    /// `#define`
    Define,
    Newline,
    End,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// The kind of the token before, and whether nothing stands between the two.
    previous: TokenKind,
    pub glued: bool,
    quoted_until: u64,
}

pub(crate) struct Lexer<'a> {
    pub text: Text<'a>,
    previous: TokenKind,
    previous_end: u64,
    /// The end of the quoted data that is being read.
    quoted_until: u64,
    pub saw_comment: bool,
}

/// Enough to see a whole number, or whether the rest of a line is a comment.
const LOOKAHEAD: usize = 2 * number::LONGEST;

const SHEET_ERRORS: [&str; 7] = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!"];

/// What the bytes at hand begin.
enum Start {
    Token(TokenKind, usize),
    Word,
    Quote,
    Space(usize),
    LineComment,
    BlockComment(&'static BlockComment),
    Directive(Directive),
    Binary,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: Text<'a>) -> Self {
        Self {
            text,
            previous: TokenKind::Newline,
            previous_end: 0,
            quoted_until: 0,
            saw_comment: false,
        }
    }

    /// Makes the last token read, or one that is still in the window, the next.
    pub(crate) fn unread(&mut self, token: Token) {
        self.text.rewind(token.span.start);
        self.previous = token.previous;
        self.quoted_until = token.quoted_until;
        self.previous_end = if token.glued { token.span.start } else { u64::MAX };
    }

    /// Notes that another scanner has read on, through a token of this kind.
    pub(crate) fn passed(&mut self, kind: TokenKind) {
        (self.previous, self.previous_end) = (kind, self.text.offset());
    }

    pub(crate) fn at_line_start(&self) -> bool {
        self.previous == TokenKind::Newline
    }

    pub(crate) fn peek(&mut self) -> Result<Token, Fault> {
        let token = self.next()?;
        self.unread(token);
        Ok(token)
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Result<Token, Fault> {
        loop {
            let start = self.text.offset();
            let (previous, glued) = (self.previous, start == self.previous_end);
            let first = Span::at(start);
            let kind = match classify(self.text.ahead(LOOKAHEAD), previous, glued) {
                Start::Token(kind, length) => {
                    self.text.advance(length);
                    Some(kind)
                }
                Start::Word => {
                    self.skip_word();
                    Some(TokenKind::Word)
                }
                Start::Quote => self.pass_quote(glued),
                Start::Space(length) => {
                    self.text.advance(length);
                    None
                }
                Start::LineComment => {
                    self.saw_comment = true;
                    self.skip_line();
                    None
                }
                Start::Directive(Directive::Never) => {
                    self.skip_dead_branch(first)?;
                    None
                }
                Start::Directive(_) => {
                    self.skip_line();
                    Some(TokenKind::Branch)
                }
                Start::BlockComment(comment) => {
                    self.saw_comment = true;
                    self.skip_block_comment(comment, first)?;
                    None
                }
                Start::Binary => {
                    let help = "save the board as plain text or CSV, \
                                in UTF-8 or in UTF-16 with a byte-order mark";
                    return Err(Fault::at(first, "this is binary data, not text").help(help));
                }
            };
            if let Some(kind) = kind {
                self.passed(kind);
                return Ok(Token {
                    kind,
                    span: Span { start, end: self.previous_end },
                    previous,
                    glued,
                    quoted_until: self.quoted_until,
                });
            }
        }
    }

    /// A word in lower case.
    pub(crate) fn word(&self, token: Token) -> String {
        self.text.quote(token.span).to_lowercase()
    }

    /// Passes a whole string, or only its quote if data is inside.
    fn pass_quote(&mut self, glued: bool) -> Option<TokenKind> {
        let start = self.text.offset();
        if start >= self.quoted_until {
            match quote::at(&mut self.text, self.previous, glued) {
                Some(Quoted { length, is_data: true }) => self.quoted_until = start + length as u64,
                Some(Quoted { length, is_data: false }) => {
                    self.text.advance(length);
                    return Some(TokenKind::String);
                }
                None => {}
            }
        }
        self.text.advance(1);
        None
    }

    fn skip_word(&mut self) {
        loop {
            let bytes = self.text.ahead(4);
            let length = match bytes.first() {
                Some(byte) if byte.is_ascii() => bytes
                    .iter()
                    .take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_')
                    .count(),
                Some(_) => {
                    let Equivalent { byte, length } = ascii_equivalent(bytes);
                    if byte == b'a' { length } else { 0 }
                }
                None => 0,
            };
            if length == 0 {
                return;
            }
            self.text.advance(length);
        }
    }

    /// Moves to what `find` finds, which is at most `longest` bytes. False if the text ends first.
    fn skip_until(&mut self, longest: usize, find: impl Fn(&[u8]) -> Option<usize>) -> bool {
        loop {
            let bytes = self.text.ahead(longest);
            let (found, length) = (find(bytes), bytes.len());
            let is_last = length < longest;
            self.text.advance(found.unwrap_or(if is_last { length } else { length + 1 - longest }));
            if found.is_some() || is_last {
                return found.is_some();
            }
        }
    }

    /// False if the text ends on this line.
    fn skip_line(&mut self) -> bool {
        self.skip_until(1, |bytes| memchr::memchr2(b'\n', b'\r', bytes))
    }

    /// Passes `#if 0`, through its own `#else` or `#endif`.
    fn skip_dead_branch(&mut self, opening: Span) -> Result<(), Fault> {
        let mut depth = 1;
        while self.skip_line() && depth > 0 {
            self.text.advance(1);
            let line = self.text.ahead(LOOKAHEAD);
            match Directive::of(line[..line.len().min(LOOKAHEAD)].trim_ascii_start())
                .filter(|_| !b"\r\n".contains(&line[0]))
            {
                Some(Directive::Never | Directive::If) => depth += 1,
                Some(Directive::End) => depth -= 1,
                Some(Directive::Else) if depth == 1 => depth = 0,
                _ => {}
            }
        }
        let fault =
            || Fault::at(opening, "this `#if 0` is never closed").help("end it with #endif");
        if depth == 0 { Ok(()) } else { Err(fault()) }
    }

    fn skip_block_comment(&mut self, comment: &BlockComment, opening: Span) -> Result<(), Fault> {
        let BlockComment { opener, closer } = comment;
        self.text.advance(opener.len());
        if !self.skip_until(closer.len(), |bytes| memchr::memmem::find(bytes, closer.as_bytes())) {
            let fault = Fault::at(opening, "this comment is never closed");
            return Err(fault.help(format!("end it with {closer}")));
        }
        self.text.advance(closer.len());
        Ok(())
    }
}

#[inline]
fn classify(bytes: &[u8], previous: TokenKind, glued: bool) -> Start {
    let Some(&first) = bytes.first() else { return Start::Token(TokenKind::End, 0) };
    let Equivalent { byte, length } = if first.is_ascii() {
        Equivalent { byte: first, length: 1 }
    } else {
        ascii_equivalent(bytes)
    };
    if previous == TokenKind::Newline
        && let Some(comment) = BlockComment::opened_by(bytes)
    {
        return Start::BlockComment(comment);
    }
    if matches!(previous, TokenKind::Newline | TokenKind::Separator(b'\t'))
        && let Some(directive) = Directive::of(bytes)
    {
        return Start::Directive(directive);
    }
    let rest = &bytes[length..];
    let follows_value = glued && matches!(previous, TokenKind::Word | TokenKind::Number(_));
    let token = |kind| Start::Token(kind, length);
    match (byte, rest) {
        (b',' | b';' | b'|' | b'\t', _) => token(TokenKind::Separator(byte)),
        (b'-' | b'+', [b'0'..=b'9', ..]) if !follows_value => match number::parse(rest) {
            Some((Number::Whole(value), digits)) if byte == b'-' => {
                Start::Token(TokenKind::Number(Number::Whole(-value)), length + digits)
            }
            Some((number, digits)) => Start::Token(TokenKind::Number(number), length + digits),
            None => token(TokenKind::Other(byte)),
        },
        (b'0'..=b'9', _) => match number::parse(bytes) {
            Some((number, digits)) => Start::Token(TokenKind::Number(number), digits),
            None => Start::Word,
        },
        (b'a'..=b'z' | b'A'..=b'Z' | b'_', _) => Start::Word,
        (b'*', [b'*', ..]) | (b'/', [b'/', ..]) if computes(&rest[1..], previous) => {
            Start::Token(TokenKind::Other(byte), length + 1)
        }
        (b'%', _) if computes(rest, previous) || takes_remainder(rest, previous) => {
            token(TokenKind::Other(byte))
        }
        (b'\\', [b'n' | b'r' | b't', ..]) | (b'*', [b'*', ..]) => Start::Space(length + 1),
        (b'"' | b'\'' | b'`', _) => Start::Quote,
        (b' ' | b'\\' | 0x0b | 0x0c | 0x1a, _) | (b'#', [b'(', ..]) => Start::Space(length),
        (b'\r', [b'\r', b'\n', ..]) => Start::Space(1),
        (b'\r', [b'\n', ..]) => Start::Token(TokenKind::Newline, 2),
        (b'\n' | b'\r', _) => token(TokenKind::Newline),
        // Haskell and its kin bracket a negative number.
        (b'(', [b'-', b'1', b')', ..]) if !follows_value => {
            Start::Token(TokenKind::Number(Number::Whole(-1)), length + 3)
        }
        (b'[' | b'{' | b'(', _) => token(TokenKind::Open(byte)),
        (b']', _) => token(TokenKind::Close(b'[')),
        (b'}', _) => token(TokenKind::Close(b'{')),
        (b')', _) => token(TokenKind::Close(b'(')),
        (b'-' | b'=', [b'>', ..]) => Start::Token(TokenKind::Arrow, length + 1),
        (b'-', [b'-', b'>', ..]) => Start::Token(TokenKind::Arrow, length + 2),
        (b'>', _) if matches!(previous, TokenKind::Number(_)) => token(TokenKind::Arrow),
        // The mark of a quotation in Markdown, or a prompt.
        (b'>', _) if previous == TokenKind::Newline => Start::Space(length),
        (b'-', [b'-', b' ', ..]) if previous != TokenKind::Dash && !follows_value => {
            Start::LineComment
        }
        (b'<', [b'-', next, ..])
            if !next.is_ascii_digit() && !matches!(previous, TokenKind::Number(_)) =>
        {
            Start::Token(TokenKind::Equals, 2)
        }
        (b':', [b':', ..]) if previous == TokenKind::Word => {
            Start::Token(TokenKind::Other(b'.'), length + 1)
        }
        (b'-', _) => token(TokenKind::Dash),
        (b':', _) => token(TokenKind::Colon),
        (b'=', _) => token(TokenKind::Equals),
        (b'#', _) if rest.starts_with(b"define ") => {
            Start::Token(TokenKind::Define, "#define".len())
        }
        // `Example #2` and a spreadsheet's `#REF!` are no comments.
        (b'#', [b'0'..=b'9', ..]) if previous == TokenKind::Word => token(TokenKind::Other(byte)),
        (b'#', _) if SHEET_ERRORS.iter().any(|error| rest.starts_with(error.as_bytes())) => {
            token(TokenKind::Other(byte))
        }
        // Nor is the rest of a web address.
        (b'/', [b'/', ..]) if glued && previous == TokenKind::Colon => {
            Start::Token(TokenKind::Other(byte), 2)
        }
        // Perl and Elixir mark a dictionary with `%`.
        (b'%', [next, ..])
            if follows_value
                || *next != b' ' && matches!(previous, TokenKind::Word | TokenKind::Equals) =>
        {
            token(TokenKind::Other(byte))
        }
        (b'#' | b'%', _) | (b'/', [b'/', ..]) if !is_operator(bytes, previous) => {
            Start::LineComment
        }
        (b'/', [b'*', ..]) if !(glued && previous == TokenKind::Word) => {
            Start::BlockComment(&C_COMMENT)
        }
        (0..=8 | 0x0e..=0x19 | 0x1c..=0x1f, _) => Start::Binary,
        (b'~', _) if length > 1 => token(TokenKind::Arrow),
        _ => token(TokenKind::Other(byte)),
    }
}

/// Whether a sign with these bytes after it stands before a number that ends its statement, as in
/// `28 // 2`. Elsewhere `//` and `%` begin a comment, and `**` is Markdown's.
fn computes(after: &[u8], previous: TokenKind) -> bool {
    let ends = |byte: &u8| b"\r\n,;#)]}".contains(byte);
    let operand =
        after[..after.len().min(LOOKAHEAD)].split(ends).next().unwrap_or_default().trim_ascii();
    matches!(previous, TokenKind::Number(Number::Whole(0..)) | TokenKind::Word)
        && !operand.is_empty()
        && operand.iter().all(u8::is_ascii_digit)
}

/// Whether a `%` with these bytes after it is as in `rand() % 8 + 1`, and not as in `f() % 8 rows`.
fn takes_remainder(after: &[u8], previous: TokenKind) -> bool {
    let mut rest = after.iter().take(LOOKAHEAD).filter(|&&byte| byte != b' ');
    matches!(previous, TokenKind::Word | TokenKind::Close(b'('))
        && rest.next().is_some_and(u8::is_ascii_digit)
        && !rest.find(|byte| !byte.is_ascii_digit()).is_some_and(u8::is_ascii_alphabetic)
}

/// Whether the sign that begins `bytes` is arithmetic, as in `f(a // n)` or `if r % 2 == 0 {`.
/// To take it for a comment would lose a bracket.
fn is_operator(bytes: &[u8], previous: TokenKind) -> bool {
    if !matches!(
        previous,
        TokenKind::Word
            | TokenKind::String
            | TokenKind::Number(_)
            | TokenKind::Close(_)
            | TokenKind::Other(_)
    ) {
        return false;
    }
    let line = bytes.iter().take(LOOKAHEAD).take_while(|byte| !b"\r\n".contains(byte));
    quote::bracket_depth(line).is_none_or(|depth| depth > 0 && bytes[0] == b'%')
}

/// The ASCII byte that plays the part of a character, and that character's length.
struct Equivalent {
    byte: u8,
    length: usize,
}

/// Letters of every script, and bytes that are not UTF-8, are `a`; arrows are `~`.
fn ascii_equivalent(bytes: &[u8]) -> Equivalent {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next();
    let Some(char) = chunk.and_then(|chunk| chunk.valid().chars().next()) else {
        return Equivalent { byte: b'a', length: 1 };
    };
    let byte = match char {
        '\u{2212}' | '\u{2010}'..='\u{2014}' | '\u{2500}' | '－' => b'-',
        '，' | '、' => b',',
        '；' => b';',
        '：' => b':',
        '［' => b'[',
        '］' => b']',
        '│' => b'|',
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' | '↦' => b'~',
        '•' | '·' => b'*',
        '\u{200b}'..='\u{200f}'
        | '\u{2018}'..='\u{201f}'
        | '\u{2060}'
        | '\u{fe0f}'
        | '\u{feff}' => b' ',
        _ if char.is_whitespace() => b' ',
        _ => b'a',
    };
    Equivalent { byte, length: char.len_utf8() }
}

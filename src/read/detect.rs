//! Which form a text has, judged by its start.

use super::error::ReadError;
use super::file::keys::{KEYS, RULE_KEYS};
use super::grid::Grids;
use super::jumps::words::{self, Meaning};
use super::number::Number;
use super::text::{Span, Text};
use super::token::{Kind, Lexer, Token};
use super::{Format, judges};

const HEAD: usize = 1 << 16;

/// What the tokens at the start of a text show.
#[derive(Default)]
struct Signs {
    /// A -1 beside another number or in brackets of its own, or two 0s side by side.
    plain_cell: bool,
    numbers: usize,
    /// The most cells, blank or not, between two brackets or line ends, and in how many such runs.
    widest: usize,
    wide_runs: usize,
    /// An arrow or a colon between two numbers.
    joined_pair: bool,
    /// A key such as `ladders` or `snakes`.
    list_key: bool,
    /// A key that only a board file has.
    file_key: bool,
    board_key: bool,
    /// A key and its number or bracket, joined by `=` and by `:`.
    equals_key: bool,
    colon_pair: bool,
    not_bare: bool,
}

pub fn form(text: &mut Text) -> Result<Format, ReadError> {
    let ahead = text.ahead(HEAD + 1);
    if ahead.starts_with(b"[[-1,") {
        return Ok(Format::Grid);
    }
    let whole = ahead.len() <= HEAD;
    let head = &ahead[..ahead.len().min(HEAD)].to_vec();
    let start = head.trim_ascii_start();
    let signs = Signs::of(head);
    let object = start.strip_prefix(b"[").unwrap_or(start).trim_ascii_start();
    let is_json =
        object.strip_prefix(b"{").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"\""));
    if is_json
        && (signs.file_key && (signs.list_key || !signs.board_key && !signs.plain_cell)
            || signs.list_key && !whole)
    {
        return Ok(Format::Json);
    }
    let is_grid = signs.plain_cell && !(signs.list_key && signs.widest < 3);
    if signs.file_key
        && signs.equals_key
        && !signs.colon_pair
        && !is_grid
        && !is_json
        && is_toml(head, whole)
    {
        return Ok(Format::Toml);
    }
    if is_grid {
        return Ok(Format::Grid);
    }
    let (mut lexer, mut grids) = (Lexer::new(Text::of("", head)), Grids::new(false));
    let starts_with_grid = match grids.next(&mut lexer) {
        Ok(Some(board)) => board.last() > 4 || !signs.list_key && !signs.joined_pair,
        _ => false,
    };
    let all_grids =
        || std::iter::from_fn(|| grids.next(&mut lexer).transpose()).all(|board| board.is_ok());
    if starts_with_grid && (signs.not_bare || !whole || { all_grids }()) {
        return Ok(Format::Grid);
    }
    if let Some(judge) =
        judges::guess(head, whole).filter(|_| !signs.joined_pair && !signs.list_key)
    {
        let line = Span {
            start: 0,
            end: memchr::memchr2(b'\n', b'\r', head).unwrap_or(head.len()) as u64,
        };
        return Err(text
            .error(
                line,
                format!(
                    "this looks like input in the {judge} layout, which has its own size and rules"
                ),
            )
            .help(format!(
                "pass --format {judge}; or --format jumps if it is a plain list of jumps"
            )));
    }
    let is_table = signs.wide_runs >= 2 && !signs.joined_pair && !signs.list_key;
    Ok(
        if starts_with_grid
            || is_table
            || signs.numbers < 2 && !signs.list_key && !signs.file_key && !head.contains(&b'{')
            || signs.widest > 1000 && !signs.joined_pair
        {
            Format::Grid
        } else {
            Format::Jumps
        },
    )
}

/// Whether the text is more like TOML than like code that also writes `squares = 36`.
fn is_toml(head: &[u8], whole: bool) -> bool {
    let text = String::from_utf8_lossy(head);
    !whole
        || text.contains("[rules]")
        || toml::de::DeTable::parse(&text).is_ok()
        || !text.contains(['(', '>', ';', '→'])
}

impl Signs {
    fn of(head: &[u8]) -> Self {
        let mut lexer = Lexer::new(Text::of("", head));
        let mut signs = Self::default();
        let mut before: [Option<Token>; 2] = [None; 2];
        let (mut numbers, mut separators, mut wordy) = (0, 0, false);
        while let Ok(token) = lexer.next() {
            match token.kind {
                Kind::Number(_) => {
                    signs.numbers += 1;
                    numbers += 1;
                }
                Kind::Separator(b',' | b';') => separators += 1,
                Kind::Separator(_) => {
                    separators += usize::from(token.glued && token.previous == token.kind)
                }
                Kind::Open(_) | Kind::Close(_) | Kind::Newline | Kind::End => {
                    let cells = if numbers == 2 && separators <= 2 || wordy {
                        0
                    } else {
                        numbers.max(separators)
                    };
                    signs.widest = signs.widest.max(cells);
                    signs.wide_runs += usize::from(cells > 2 && (numbers != 2 || separators > 3));
                    (numbers, separators, wordy) = (0, 0, false);
                }
                _ => wordy = true,
            }
            signs.not_bare |= matches!(token.kind, Kind::Open(_));
            if token.kind == Kind::End {
                break;
            }
            if !matches!(token.kind, Kind::Separator(_))
                && (token.kind != Kind::Newline || !signs.not_bare)
            {
                signs.note(before, token, &lexer);
                before = [before[1], Some(token)];
            }
        }
        signs
    }

    /// Looks at three tokens in a row, separators aside.
    fn note(&mut self, before: [Option<Token>; 2], token: Token, lexer: &Lexer) {
        const PLAIN: Kind = Kind::Number(Number::Whole(-1));
        const ZERO: Kind = Kind::Number(Number::Whole(0));
        let [first, middle] = before.map(|token| token.map_or(Kind::Newline, |token| token.kind));
        match (first, middle, token.kind) {
            (_, PLAIN, Kind::Number(_)) | (_, Kind::Number(_), PLAIN) | (_, ZERO, ZERO) => {
                self.plain_cell = true
            }
            (Kind::Open(_), PLAIN, _) => self.plain_cell = true,
            (Kind::Number(_), Kind::Arrow, Kind::Number(_)) => self.joined_pair = true,
            (Kind::Number(_), Kind::Colon, Kind::Number(_)) if self.not_bare => {
                (self.joined_pair, self.colon_pair) = (true, true);
            }
            (_, Kind::Word, Kind::Colon | Kind::Equals)
            | (Kind::Open(b'['), Kind::Word, Kind::Close(_)) => {
                let key = before[1].map(|word| lexer.word(word)).unwrap_or_default();
                let is_list = matches!(words::meaning(&key), Meaning::List(_));
                self.list_key |= is_list && !(key.contains("ladder") && key.contains("snake"));
                self.board_key |= key == "board";
                self.file_key |= !is_list
                    && (KEYS.contains(&&*key) || RULE_KEYS.contains(&&*key))
                    && key != "name"
                    && key != "start";
                self.equals_key |= token.kind == Kind::Equals;
            }
            _ => {}
        }
    }
}

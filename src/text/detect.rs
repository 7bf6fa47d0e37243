//! Which form a text has, judged by its start.
//!
//! In order: a board file, by its keys; a grid, by its -1s or by being valid; a judge's input,
//! which is refused because only its name settles its size and rules; and else a list of jumps.

use super::error::ReadError;
use super::grid::{self, Grids};
use super::jumps::words::{self, Meaning};
use super::number::Number;
use super::source::{Span, Text};
use super::token::{Kind, Lexer, Token};
use super::{Format, judges};
use crate::message::message;
use crate::{Hint, Rule};

const HEAD: usize = 1 << 16;
/// Keys that a board file has, and a bare list of jumps does not.
const FILE_KEYS: [&str; 4] = ["squares", "version", "columns", "rules"];

pub fn form(text: &mut Text) -> Result<Format, ReadError> {
    let ahead = text.ahead(HEAD + 1);
    if ahead.starts_with(b"[[-1,") {
        return Ok(Format::Grid);
    }
    let whole = ahead.len() <= HEAD;
    let head = &ahead[..ahead.len().min(HEAD)].to_vec();
    let signs = Signs::of(head);
    if let Some(format) = board_file(&String::from_utf8_lossy(head), whole, &signs) {
        return Ok(format);
    }
    let listed = signs.list_key || signs.joined_pair;
    if signs.plain_cell && (!signs.list_key || signs.plain_row) {
        return Ok(Format::Grid);
    }
    if signs.placeholders > 1 && !listed && !signs.names_end {
        return Ok(Format::Grid);
    }
    let (mut lexer, mut grids) = (Lexer::new(Text::of("", head)), Grids::new(false));
    let first = grids.next(&mut lexer).ok().flatten();
    let starts_with_grid =
        first.is_some_and(|board| !signs.names_end && (board.last() > 4 || !listed));
    let mut others = std::iter::from_fn(|| grids.next(&mut lexer).transpose());
    if starts_with_grid && (signs.bracketed || !whole || others.all(|board| board.is_ok())) {
        return Ok(Format::Grid);
    }
    let may_be_judged = !listed && !signs.names_end && (!signs.bracketed || signs.wide_runs > 0);
    if let Some(judge) = may_be_judged.then(|| judges::guess(head, whole)).flatten() {
        let start = text.offset();
        let end = memchr::memchr2(b'\n', b'\r', head).unwrap_or(head.len()) as u64;
        let message = format!(
            "this looks like input in the {judge} layout, which has its own size and rules"
        );
        let help = message![
            "pass ",
            Hint::set_to("format", judge),
            "; or ",
            Hint::set_to("format", Format::Jumps),
            " if it is a plain list of jumps",
        ];
        return Err(text.error(Span { start, end: start + end }, message).help(help));
    }
    // The grid reader has the better words for a faulty table, and for no board at all.
    let is_table =
        !listed && !signs.names_end && signs.wide_runs > signs.pair_runs.max(usize::from(whole));
    let is_empty = signs.numbers < 2 && !signs.list_key && !head.contains(&b'{');
    Ok(if starts_with_grid || is_table || is_empty { Format::Grid } else { Format::Jumps })
}

fn board_file(head: &str, whole: bool, signs: &Signs) -> Option<Format> {
    let object = head.trim_start().trim_start_matches('[').trim_start().strip_prefix('{');
    if object.is_some_and(|rest| rest.trim_start().starts_with('"')) {
        let has = |key: &&str| {
            head.split(&format!("\"{key}\"")).skip(1).any(|rest| rest.trim_start().starts_with(':'))
        };
        let holds_grid = has(&"board") || signs.plain_cell && !has(&"squares");
        // In a long file `squares` may come after the jumps.
        let is_file = has(&"rules")
            || Rule::names().any(|name| name != "start" && has(&name))
            || holds_grid && has(&"start")
            || FILE_KEYS.iter().any(has) && !holds_grid
            || signs.list_key && !whole;
        return is_file.then_some(Format::Json);
    }
    let has = |key: &&str| {
        let after_key = |line: &str| {
            Some(
                line.trim_start_matches([' ', '\t', '"', '\'', '['])
                    .strip_prefix(key)?
                    .trim_start_matches([' ', '\t', '"', '\''])
                    .starts_with(['=', ']', '.']),
            )
        };
        head.split(['\n', '\r']).any(|line| after_key(line) == Some(true))
    };
    let holds_grid = has(&"board") || signs.plain_cell && !has(&"squares");
    // Code may say `squares = 36` too, above a list that is not TOML.
    let is_code = || {
        !has(&"rules")
            && (signs.joined_pair || head.contains(['(', ';']))
            && whole
            && toml::de::DeTable::parse(head).is_err()
    };
    ((FILE_KEYS.iter().any(has) || signs.list_key && has(&"name")) && !holds_grid && !is_code())
        .then_some(Format::Toml)
}

/// What the tokens at the start of a text show.
#[derive(Default)]
struct Signs {
    /// A -1 beside another number or after a bracket, or two 0s side by side.
    plain_cell: bool,
    /// Two -1s and another number, in a row.
    plain_row: bool,
    numbers: usize,
    /// Runs between brackets or line ends that have more than two cells, blank or not.
    wide_runs: usize,
    pair_runs: usize,
    /// Cells such as `null` or `.`, and blank ones in brackets.
    placeholders: usize,
    /// A word that names an end of a jump, as in the header `from,to`.
    names_end: bool,
    /// An arrow between two numbers, or within brackets a colon.
    joined_pair: bool,
    /// A key such as `ladders` or `snakes`.
    list_key: bool,
    bracketed: bool,
}

impl Signs {
    fn of(head: &[u8]) -> Self {
        let mut lexer = Lexer::new(Text::of("", head));
        let mut signs = Self::default();
        let mut before: [Option<Token>; 2] = [None; 2];
        let (mut numbers, mut separators, mut wordy) = (0, 0, false);
        while let Ok(token) = lexer.next() {
            match token.kind {
                Kind::Number(_) => (signs.numbers, numbers) = (signs.numbers + 1, numbers + 1),
                Kind::Separator(b',' | b';') => separators += 1,
                Kind::Separator(_) => {
                    separators += usize::from(token.glued && token.previous == token.kind)
                }
                Kind::Open(_) | Kind::Close(_) | Kind::Newline | Kind::End => {
                    let is_wide = numbers > 2 || numbers < 2 && separators >= 2 && !signs.bracketed;
                    signs.wide_runs += usize::from(is_wide && !wordy);
                    signs.pair_runs += usize::from(numbers == 2 && separators < 4);
                    (numbers, separators, wordy) = (0, 0, false);
                }
                _ => wordy = true,
            }
            signs.bracketed |= matches!(token.kind, Kind::Open(_));
            signs.placeholders += usize::from(match token.kind {
                Kind::Word => grid::is_placeholder(&lexer.word(token)),
                Kind::Other(b'.') | Kind::Dash => token.previous == token.kind && !token.glued,
                Kind::Separator(b',') => {
                    signs.bracketed
                        && matches!(token.previous, Kind::Open(b'[') | Kind::Separator(b','))
                }
                _ => false,
            });
            if token.kind == Kind::End {
                break;
            }
            if !matches!(token.kind, Kind::Separator(_))
                && (token.kind != Kind::Newline || !signs.bracketed)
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
        self.plain_row |=
            (first, middle) == (PLAIN, PLAIN) && matches!(token.kind, Kind::Number(_));
        match (first, middle, token.kind) {
            (_, PLAIN, Kind::Number(_))
            | (_, Kind::Number(_), PLAIN)
            | (Kind::Open(_), PLAIN, _)
            | (_, ZERO, ZERO) => self.plain_cell = true,
            (ZERO, Kind::Close(_), Kind::Other(b'*')) => self.plain_cell = true,
            (Kind::Number(_), Kind::Arrow, Kind::Number(_)) => self.joined_pair = true,
            (Kind::Number(_), Kind::Colon, Kind::Number(_)) => self.joined_pair |= self.bracketed,
            (_, Kind::Word, Kind::Word) if token.previous != Kind::Word => {
                self.names_end |= matches!(words::meaning(&lexer.word(token)), Meaning::End(_));
            }
            (_, Kind::Word, Kind::Colon | Kind::Equals) => {
                let key = before[1].map(|word| lexer.word(word)).unwrap_or_default();
                // `snakes_and_ladders` is as likely to name a grid.
                let names_game = key.contains("ladder") && key.contains("snake");
                self.list_key |= matches!(words::meaning(&key), Meaning::List(_)) && !names_game;
            }
            _ => {}
        }
    }
}

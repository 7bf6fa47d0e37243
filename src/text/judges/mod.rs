//! The input of online judges: counts, then as many jumps as they promise.

mod numbers;

use super::draft::{Draft, Label, Placed};
use super::error::ReadError;
use super::source::{Span, Text};
use super::token::Lexer;
use super::{Format, Options, Setup};
use crate::Rules;
use crate::printable::counted;
use numbers::Numbers;

/// In the order in which they are suggested.
const ALL: [Format; 5] =
    [Format::Hackerrank, Format::Lightoj, Format::Baekjoon, Format::Spoj, Format::Gfg];

pub struct Judge {
    format: Format,
    numbers: Numbers,
    cases: Option<Placed>,
    cases_read: u64,
    /// Whether only the counts are checked.
    guessing: bool,
}

/// The judge whose layout fits a text of bare numbers, if one does. `whole` is false if only the
/// start of the text is given.
pub fn guess(head: &[u8], whole: bool) -> Option<Format> {
    ALL.into_iter()
        .find(|&format| {
            let mut lexer = Lexer::new(Text::of("", head));
            let mut judge = Judge { guessing: true, ..Judge::new(format) };
            loop {
                match judge.case(&mut lexer) {
                    Ok(Some(_)) => {}
                    Ok(None) => return judge.cases_read > 0 && judge.numbers.flat == Some(false),
                    Err(_) => return !whole && judge.cases_read > 1,
                }
            }
        })
        .or_else(|| is_nearly_baekjoon(head).then_some(Format::Baekjoon))
}

/// Whether it would be Baekjoon's but for one line too many or too few. Read as a list, its header
/// would pass for a jump.
fn is_nearly_baekjoon(head: &[u8]) -> bool {
    const LARGEST_COUNT: usize = 15;
    let pair = |line: &str| {
        line.trim()
            .split_once(' ')
            .and_then(|(from, to)| from.parse().ok().zip(to.trim().parse().ok()))
    };
    let text = String::from_utf8_lossy(head);
    let pairs: Option<Vec<(usize, usize)>> =
        text.lines().filter(|line| !line.trim().is_empty()).map(pair).collect();
    let Some([(ladders, snakes), jumps @ ..]) = pairs.as_deref() else { return false };
    let goes_up = |(from, to): &(usize, usize)| to > from;
    *ladders.max(snakes) <= LARGEST_COUNT
        && (ladders + snakes).abs_diff(jumps.len()) == 1
        && jumps.iter().take_while(|jump| goes_up(jump)).count().abs_diff(*ladders) <= 1
}

/// A case's jumps, and its rows and columns.
type Case = (Draft, Option<[Placed; 2]>);

impl Judge {
    pub fn new(format: Format) -> Self {
        Self { format, numbers: Numbers::default(), cases: None, cases_read: 0, guessing: false }
    }

    pub fn next(
        &mut self,
        lexer: &mut Lexer,
        options: &Options,
    ) -> Result<Option<Setup>, ReadError> {
        let Some((draft, shape)) = self.case(lexer)? else { return Ok(None) };
        let (mut rules, mut notes) = (Rules::default(), Vec::new());
        let fixed = |value| Placed { value, span: Span::default() };
        let (squares, columns) = match shape {
            Some([rows, columns]) => {
                rules = rules.with_start(0).with_chain(true);
                let value = rows.value.saturating_mul(columns.value);
                (Placed { value, span: rows.span.through(columns.span) }, Some(columns))
            }
            None => (fixed(if self.format == Format::Gfg { 30 } else { 100 }), None),
        };
        let board = options.shape(draft, Some(squares), columns, &mut notes, &mut lexer.text)?;
        Ok(Some(Setup { name: None, board, rules, notes }))
    }

    fn case(&mut self, lexer: &mut Lexer) -> Result<Option<Case>, ReadError> {
        // GeeksforGeeks once gave the number of cases too, on a line before the first count.
        let counts_cases = matches!(self.format, Format::Hackerrank | Format::Lightoj)
            || self.format == Format::Gfg
                && self.cases_read == 0
                && self.numbers.has_two_lone_lines(lexer)?;
        if let Some(span) = self.numbers.last {
            lexer.text.release_unless(true, span);
        }
        if counts_cases && self.cases.is_none() && self.numbers.peek(0, lexer)?.is_some() {
            let [cases] = self.counts("the number of cases", lexer)?;
            self.cases = Some(cases);
        }
        let promised = self.cases.map(|cases| cases.value);
        if self.numbers.peek(0, lexer)?.is_none()
            && promised.is_none_or(|cases| cases == self.cases_read)
        {
            return Ok(None);
        }
        let (mut draft, mut shape) = (Draft::default(), None);
        let mut header_width = 1;
        match self.format {
            Format::Hackerrank
                if self.numbers.line_width(lexer)? != 2 && !self.numbers.has_comma(lexer)? =>
            {
                for (label, what) in [
                    (Label::Ladders, "the number of ladders"),
                    (Label::Snakes, "the number of snakes"),
                ] {
                    let [count] = self.counts(what, lexer)?;
                    self.jumps(count, label, &mut draft, lexer)?;
                }
            }
            Format::Hackerrank | Format::Baekjoon => {
                let [ladders, snakes] =
                    self.counts("the numbers of ladders and of snakes", lexer)?;
                self.jumps(ladders, Label::Ladders, &mut draft, lexer)?;
                self.jumps(snakes, Label::Snakes, &mut draft, lexer)?;
                header_width = 2;
            }
            Format::Spoj => {
                let [rows, columns, snakes, ladders] =
                    self.counts("rows, columns, snakes and ladders", lexer)?;
                self.jumps(snakes, Label::Snakes, &mut draft, lexer)?;
                self.jumps(ladders, Label::Ladders, &mut draft, lexer)?;
                (shape, header_width) = (Some([rows, columns]), 4);
            }
            Format::Gfg if self.cases.is_none() => self.flat_list(&mut draft, lexer)?,
            _ => {
                let [count] = self.counts("the number of jumps", lexer)?;
                self.jumps(count, Label::Either, &mut draft, lexer)?;
            }
        }
        self.cases_read += 1;
        // A count that is too low shows in what follows, and must not yield an answer first.
        if let Some((next, _)) = self.numbers.peek(0, lexer)? {
            let is_last = self.format == Format::Baekjoon
                || promised.is_some_and(|cases| cases <= self.cases_read);
            if is_last
                || self.numbers.flat == Some(false)
                    && self.numbers.line_width(lexer)? != header_width
            {
                let error = lexer
                    .text
                    .error(next.span, "there are more numbers than the counts before them promise");
                return Err(error.help(self.layout()));
            }
        }
        Ok(Some((draft, shape)))
    }

    fn layout(&self) -> &'static str {
        match self.format {
            Format::Hackerrank => {
                "HackerRank's layout is T; then for each case n, n ladders, m, m snakes"
            }
            Format::Baekjoon => "Baekjoon's layout is a line `N M`, N ladders, M snakes",
            Format::Spoj => {
                "SPOJ's layout is, for each case, a line `rows columns S L`, S snakes, L ladders"
            }
            Format::Gfg => {
                "GeeksforGeeks' layout is the number of jumps, which is optional, then from, to, from, to"
            }
            _ => "LightOJ's layout is T; then for each case n, n jumps",
        }
    }

    fn counts<const N: usize>(
        &mut self,
        what: &str,
        lexer: &mut Lexer,
    ) -> Result<[Placed; N], ReadError> {
        let width = self.numbers.line_width(lexer)?;
        let flat = *self.numbers.flat.get_or_insert(width > 4);
        let first = self.numbers.peek(0, lexer)?;
        let mut counts = [Placed { value: 0, span: Span::default() }; N];
        for count in &mut counts {
            let fits = flat || width == N && first.is_some_and(|first| first.1);
            match self.numbers.take(lexer)? {
                Some((number, _)) if fits => *count = number,
                found => {
                    let fault = if found.is_some() {
                        "here, on a line of its own; is a count before it wrong?"
                    } else {
                        "after this, but the text ends"
                    };
                    let span = self.numbers.last.unwrap_or_default();
                    return Err(lexer
                        .text
                        .error(span, format!("expected {what} {fault}"))
                        .help(self.layout()));
                }
            }
        }
        Ok(counts)
    }

    fn jumps(
        &mut self,
        count: Placed,
        label: Label,
        draft: &mut Draft,
        lexer: &mut Lexer,
    ) -> Result<(), ReadError> {
        let lined = self.numbers.flat == Some(false);
        for listed in 0..count.value {
            match (self.numbers.take(lexer)?, self.numbers.take(lexer)?) {
                (Some((from, _)), Some((to, begins_line))) if !(lined && begins_line) => {
                    draft.push(
                        from,
                        to,
                        if self.guessing { Label::Either } else { label },
                        &mut lexer.text,
                    )?;
                }
                _ => {
                    let message = format!(
                        "this count is {}, but its list has {}",
                        count.value,
                        counted(listed, "jump")
                    );
                    return Err(lexer.text.error(count.span, message).help(self.layout()));
                }
            }
        }
        Ok(())
    }

    fn flat_list(&mut self, draft: &mut Draft, lexer: &mut Lexer) -> Result<(), ReadError> {
        let stands_alone = self.numbers.line_width(lexer)? == 1;
        let (mut all, mut lines) = (Vec::new(), 0);
        // Past the limit, the draft refuses the list.
        while let Some((number, begins_line)) =
            self.numbers.take(lexer)?.filter(|_| all.len() < 2 * crate::limits::LISTED_JUMPS + 4)
        {
            lines += usize::from(begins_line);
            all.push(number);
        }
        let counted_list = all.len() % 2 == 1
            || stands_alone
                && all.first().is_some_and(|count| count.value.abs_diff(all.len() as u64 / 2) < 2);
        let list = &all[usize::from(counted_list)..];
        // With no count, several lines are more likely two columns than this judge's list.
        self.numbers.flat = Some(!(counted_list || lines == 1 && all.len() > 4));
        if counted_list && all[0].value.checked_mul(2) != Some(list.len() as u64) {
            let message = format!(
                "this count is {}, but {} follow it",
                all[0].value,
                counted(list.len() as u64, "number")
            );
            return Err(lexer.text.error(all[0].span, message).help(self.layout()));
        }

        list.chunks(2)
            .try_for_each(|pair| draft.push(pair[0], pair[1], Label::Either, &mut lexer.text))
    }
}

//! The input of online judges: counts, then as many jumps as they promise.

mod gfg;
mod numbers;

use super::draft::{self, JumpLabel, Pair, Placed};
use super::error::Fault;
use super::options::Shape;
use super::parse::token::Lexer;
use super::source::{Span, Text};
use super::{Format, Options, Setup};
use crate::printable::{counted, joined};
use crate::{Die, Rules};
use numbers::{Item, Numbers};

/// In the order in which they are suggested.
const ALL: [Format; 6] = [
    Format::Hackerrank,
    Format::HackerrankMarkov,
    Format::Lightoj,
    Format::Baekjoon,
    Format::Spoj,
    Format::Gfg,
];
const GFG_SQUARES: u64 = 30;
const OTHER_JUDGES_SQUARES: u64 = 100;

pub(super) struct Cases {
    format: Format,
    numbers: Numbers,
    cases: Option<Placed>,
    cases_read: u64,
    /// Whether only the counts are checked.
    guessing: bool,
    has_named_lists: bool,
}

/// The judges whose layout fits a text of bare numbers. Where some can read it, the others are left
/// out. `is_whole` is false if only the start of the text is given.
pub(super) fn guess(head: &[u8], is_whole: bool) -> Vec<Format> {
    let fits = |format: Format, guessing: bool| {
        let mut lexer = Lexer::new(Text::new("", head));
        let mut judge = Cases { guessing, ..Cases::new(format) };
        loop {
            let case = judge.case(&mut lexer);
            // A judge's input may have a slip, but two zeros are an array's plain squares.
            let is_valid = |case: Case| match guessing {
                true => !case.pairs.iter().any(|pair| (pair.jump().from, pair.jump().to) == (0, 0)),
                false => judge.setup(case, &Options::default()).is_ok(),
            };
            match case.map(|case| case.map(is_valid)) {
                Ok(Some(true)) => {}
                Ok(Some(false)) => return false,
                Ok(None) => return judge.cases_read > 0 && judge.numbers.flat == Some(false),
                Err(_) => return !is_whole && judge.cases_read > 1,
            }
        }
    };
    let mut judges: Vec<Format> = ALL.into_iter().filter(|&format| fits(format, true)).collect();
    if !is_whole || judges.iter().any(|&format| fits(format, false)) {
        judges.retain(|&format| fits(format, false));
    }
    judges
}

#[derive(Default)]
struct Case {
    pairs: Vec<Pair>,
    /// Rows and columns, where the judge gives them.
    sides: Option<[Placed; 2]>,
    rules: Rules,
}

impl Cases {
    pub(super) fn new(format: Format) -> Self {
        let mut numbers = Numbers::default();
        numbers.allows_fractions = format == Format::HackerrankMarkov;
        Self {
            format,
            numbers,
            cases: None,
            cases_read: 0,
            guessing: false,
            has_named_lists: false,
        }
    }

    pub(super) fn next(
        &mut self,
        lexer: &mut Lexer,
        options: &Options,
    ) -> Result<Option<Setup>, Fault> {
        if self.format == Format::Gfg && self.cases_read == 0 {
            self.has_named_lists |= gfg::has_named_lists(&mut lexer.text);
        }
        let case = if self.has_named_lists { gfg::named_lists(lexer)? } else { self.case(lexer)? };
        case.map(|case| self.setup(case, options)).transpose()
    }

    fn setup(&self, Case { pairs, sides, rules }: Case, options: &Options) -> Result<Setup, Fault> {
        let squares = match sides {
            Some([rows, columns]) => {
                let value = rows.value.saturating_mul(columns.value);
                Placed { value, span: rows.span.through(columns.span) }
            }
            None if self.format == Format::Gfg => {
                Placed { value: GFG_SQUARES, span: Span::default() }
            }
            None => Placed { value: OTHER_JUDGES_SQUARES, span: Span::default() },
        };
        let shape = Shape { squares: Some(squares), columns: sides.map(|[_, columns]| columns) };
        let mut notes = Vec::new();
        if self.format == Format::HackerrankMarkov {
            notes.push(
                "HackerRank leaves out games of over 1,000 rolls; these figures count them all"
                    .into(),
            );
        }
        let board = options.board(&pairs, shape, &rules, &mut notes)?;
        Ok(Setup { name: None, board, rules, notes })
    }

    /// A line with the chances of the faces 1 to 6.
    fn die(&mut self, lexer: &mut Lexer) -> Result<Die, Fault> {
        const FACES: usize = 6;
        const ROUNDING: f64 = 0.011;
        let span = self.numbers.take_line(lexer)?;
        let line = lexer.text.string(span);
        let chances: Vec<&str> =
            line.split([',', ' ', '\t']).filter(|chance| !chance.is_empty()).collect();
        let total: Option<f64> = chances.iter().map(|chance| chance.parse::<f64>().ok()).sum();
        if chances.len() != FACES || !total.is_some_and(|total| (total - 1.0).abs() < ROUNDING) {
            return Err(
                Fault::at(span, "expected six chances that add up to 1").help(self.layout())
            );
        }
        let weights = (1..).zip(chances).map(|(face, chance)| format!("{face}:{chance}"));
        joined(weights, ",").parse().map_err(|error| Fault::at(span, error))
    }

    fn case(&mut self, lexer: &mut Lexer) -> Result<Option<Case>, Fault> {
        // GeeksforGeeks once gave the number of cases too, on a line before the first count.
        let counts_cases =
            matches!(self.format, Format::Hackerrank | Format::HackerrankMarkov | Format::Lightoj)
                || self.format == Format::Gfg
                    && self.cases_read == 0
                    && self.numbers.has_two_lone_lines(lexer)?;
        if let Some(span) = self.numbers.last {
            lexer.text.release(span.start);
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
        let mut case = Case::default();
        let mut header_width = 1;
        match self.format {
            Format::Hackerrank
                if self.numbers.line_width(lexer)? != 2 && !self.numbers.has_comma(lexer)? =>
            {
                for (label, what) in [
                    (JumpLabel::Ladders, "the number of ladders"),
                    (JumpLabel::Snakes, "the number of snakes"),
                ] {
                    let [count] = self.counts(what, lexer)?;
                    self.jumps(count, label, &mut case.pairs, lexer)?;
                }
            }
            Format::Hackerrank | Format::HackerrankMarkov | Format::Baekjoon => {
                let has_die = self.format == Format::HackerrankMarkov;
                if has_die {
                    case.rules = case.rules.with_die(self.die(lexer)?);
                }
                let [ladders, snakes] =
                    self.counts("the numbers of ladders and of snakes", lexer)?;
                self.jumps(ladders, JumpLabel::Ladders, &mut case.pairs, lexer)?;
                self.jumps(snakes, JumpLabel::Snakes, &mut case.pairs, lexer)?;
                header_width = if has_die { numbers::WIDEST_LINE } else { 2 };
            }
            Format::Spoj => {
                let [rows, columns, snakes, ladders] =
                    self.counts("rows, columns, snakes and ladders", lexer)?;
                self.jumps(snakes, JumpLabel::Snakes, &mut case.pairs, lexer)?;
                self.jumps(ladders, JumpLabel::Ladders, &mut case.pairs, lexer)?;
                case.sides = Some([rows, columns]);
                case.rules = case.rules.with_start(0).with_chain(true);
                header_width = 4;
            }
            Format::Gfg if self.cases.is_none() => self.flat_list(&mut case.pairs, lexer)?,
            _ => {
                let [count] = self.counts("the number of jumps", lexer)?;
                self.jumps(count, JumpLabel::Either, &mut case.pairs, lexer)?;
            }
        }
        self.cases_read += 1;
        // A count that is too low shows in what follows, and must not yield an answer first.
        if let Some(Item { number: next, .. }) = self.numbers.peek(0, lexer)? {
            let is_last = self.format == Format::Baekjoon
                || promised.is_some_and(|cases| cases <= self.cases_read);
            if is_last
                || self.numbers.flat == Some(false)
                    && self.numbers.line_width(lexer)? != header_width
            {
                let error = Fault::at(
                    next.span,
                    "there are more numbers than the counts before them promise",
                );
                return Err(error.help(self.layout()));
            }
        }
        Ok(Some(case))
    }

    fn layout(&self) -> &'static str {
        match self.format {
            Format::Hackerrank => {
                "HackerRank's layout is T; then for each case n, n ladders, m, m snakes"
            }
            Format::HackerrankMarkov => {
                "this layout is T; then for each case six chances, `L,S`, L ladders, S snakes"
            }
            Format::Baekjoon => "Baekjoon's layout is a line `N M`, N ladders, M snakes",
            Format::Spoj => {
                "SPOJ's layout is, for each case, a line `rows columns S L`, S snakes, L ladders"
            }
            Format::Gfg => {
                "GeeksforGeeks' layout is the number of jumps, which is optional, \
                 then from, to, from, to"
            }
            _ => "LightOJ's layout is T; then for each case n, n jumps",
        }
    }

    fn counts<const N: usize>(
        &mut self,
        what: &str,
        lexer: &mut Lexer,
    ) -> Result<[Placed; N], Fault> {
        let width = self.numbers.line_width(lexer)?;
        let flat = *self.numbers.flat.get_or_insert(width == numbers::WIDEST_LINE);
        let first = self.numbers.peek(0, lexer)?;
        let mut counts = [Placed { value: 0, span: Span::default() }; N];
        for count in &mut counts {
            let fits = flat || width == N && first.is_some_and(|first| first.begins_line);
            match self.numbers.take(lexer)? {
                Some(Item { number, .. }) if fits => *count = number,
                found => {
                    let fault = if found.is_some() {
                        "here, on a line of its own; is a count before it wrong?"
                    } else {
                        "after this, but the text ends"
                    };
                    let span = self.numbers.last.unwrap_or_default();
                    return Err(
                        Fault::at(span, format!("expected {what} {fault}")).help(self.layout())
                    );
                }
            }
        }
        Ok(counts)
    }

    fn jumps(
        &mut self,
        count: Placed,
        label: JumpLabel,
        pairs: &mut Vec<Pair>,
        lexer: &mut Lexer,
    ) -> Result<(), Fault> {
        let lined = self.numbers.flat == Some(false);
        for listed in 0..count.value {
            match (self.numbers.take(lexer)?, self.numbers.take(lexer)?) {
                (Some(from), Some(to)) if !(lined && to.begins_line) => {
                    let pair = Pair::new(from.number, to.number).labelled(label);
                    if !self.guessing {
                        pair.check()?;
                    }
                    pairs.push(pair);
                    draft::check_length(pairs)?;
                }
                _ => {
                    let message = format!(
                        "this count is {}, but its list has {}",
                        count.value,
                        counted(listed, "jump")
                    );
                    return Err(Fault::at(count.span, message).help(self.layout()));
                }
            }
        }
        Ok(())
    }

    fn flat_list(&mut self, pairs: &mut Vec<Pair>, lexer: &mut Lexer) -> Result<(), Fault> {
        let stands_alone = self.numbers.line_width(lexer)? == 1;
        let (mut all, mut lines) = (Vec::new(), 0);
        // Past the limit, the list is refused.
        while let Some(Item { number, begins_line }) =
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
        let is_laid_out = counted_list || lines == 1 && all.len() > 4;
        // Numbers that mostly count up by one give the end of each square.
        let steps = all.windows(2).filter(|two| two[0].value + 1 == two[1].value).count();
        self.numbers.flat = Some(!is_laid_out || 2 * steps > all.len());
        if counted_list && all[0].value.checked_mul(2) != Some(list.len() as u64) {
            let message = format!(
                "this count is {}, but {} follow it",
                all[0].value,
                counted(list.len() as u64, "number")
            );
            return Err(Fault::at(all[0].span, message).help(self.layout()));
        }
        pairs.extend(list.chunks(2).map(|pair| Pair::new(pair[0], pair[1])));
        Ok(())
    }
}

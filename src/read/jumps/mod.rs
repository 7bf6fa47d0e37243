//! Jump lists: dictionaries, pairs, arrows or two columns, perhaps under labels.
//!
//! Numbers are paired in order. A bracket, a label or a line end between two numbers leaves one
//! without a partner, which is an error: a number is never dropped without a word.

mod survey;
pub mod words;

use super::draft::{Draft, Label, Placed};
use super::error::ReadError;
use super::grid::DEEPEST;
use super::text::Span;
use super::token::{Kind, Lexer, Token};
use super::{Options, Setup};
use crate::Rules;
use survey::Field;
use words::{End, Meaning};

const PAIR_HELP: &str = "write each jump as two squares, such as 4 -> 14; give the board's size with \
                         --squares, and name a judge's layout with --format";

struct List<'l, 'a> {
    lexer: &'l mut Lexer<'a>,
    /// Whether the form was named, so that a flat run of numbers is taken as pairs.
    named: bool,
    draft: Draft,
    notes: Vec<String>,
    label: Label,
    /// The label of the words read since the last number.
    heading: Option<Label>,
    /// What the first column holds, if a header says so, and what the next number is.
    first_column: Option<End>,
    next_is: Option<End>,
    /// The two columns that a header names, and how many it has.
    header: Option<[usize; 3]>,
    pending: Option<(Placed, Option<End>)>,
    /// The sign since the pending number, and whether the last pair had a clear one.
    joint: Option<Kind>,
    last_pair: Option<(Option<Kind>, Span)>,
    depth: usize,
    squares: Option<Placed>,
    columns: Option<Placed>,
    count: Option<Placed>,
}

pub fn read(lexer: &mut Lexer, options: &Options) -> Result<Setup, ReadError> {
    lexer.text.rest()?;
    let mut list = List {
        lexer,
        named: options.format.is_some(),
        draft: Draft::default(),
        notes: Vec::new(),
        label: Label::Either,
        heading: None,
        first_column: None,
        next_is: None,
        header: None,
        pending: None,
        joint: None,
        last_pair: None,
        depth: 0,
        squares: None,
        columns: None,
        count: None,
    };
    let mut bracketed = false;
    while list.lexer.peek()?.kind != Kind::End {
        bracketed |= list.line()?;
    }
    let List { lexer, draft, mut notes, squares, columns, count, named, .. } = list;
    let text = &mut lexer.text;
    if draft.len() == 0 && squares.is_none() && !(bracketed && (named || options.squares.is_some()))
    {
        return Err(super::no_board(text));
    }
    if let Some(count) = count.filter(|count| count.value != draft.len() as u64) {
        let message = format!("this count is {}, but the list has {}", count.value, draft.len());
        return Err(text.error(count.span, message).help(PAIR_HELP));
    }
    let board = options.shape(draft, squares, columns, &mut notes, text)?;
    notes.extend(super::first_square_note(&board));
    Ok(Setup { name: None, board, rules: Rules::default(), notes })
}

impl List<'_, '_> {
    /// Reads a line, and on until its brackets close. True if it had any.
    fn line(&mut self) -> Result<bool, ReadError> {
        let survey = survey::line(self.lexer)?;
        let first = self.lexer.peek()?;
        (self.heading, self.next_is, self.last_pair) = (None, None, None);
        if !survey.has_bracket && !survey.has_setting {
            if survey.numbers == 0 {
                self.label = survey.label.unwrap_or(self.label);
                let ends: Vec<_> = survey.ends().collect();
                if let [(first, end), (second, _)] = ends[..] {
                    (self.first_column, self.header) =
                        (Some(end), Some([first, second, survey.fields.len()]));
                }
                return self.skip_line().map(|_| false);
            }
            if let Some([first, second, _]) =
                self.header.filter(|header| header[2] == survey.fields.len())
                && let (Field::Number(first), Field::Number(second)) =
                    (survey.fields[first], survey.fields[second])
                && survey.cells() < 4
            {
                let label = self.label;
                self.label = survey.label.unwrap_or(label);
                self.number(first).and_then(|()| self.number(second))?;
                self.label = label;
                return self.skip_line().map(|_| false);
            }
            if survey.has_unknown
                && survey.arrows == 0
                && !survey.assigns
                && survey.cells() == 0
                && (!survey.has_sign || self.draft.len() == 0 && survey.numbers != 2)
            {
                return self.title(&survey).map(|()| false);
            }
            if self.named
                && survey.numbers == 1
                && survey.label.is_none()
                && self.draft.len() == 0
                && self.count.is_none()
            {
                self.count = Some(Placed::of(first, &mut self.lexer.text)?);
                return self.skip_line().map(|_| false);
            }
        }
        let outer_label = self.label;
        let row_label = survey
            .label
            .filter(|_| survey.label_trails && survey.numbers <= 3 && !survey.has_bracket);
        self.label = row_label.unwrap_or(self.label);
        if survey.has_bracket && survey.has_sign && survey.label.is_none() && survey.has_unknown {
            self.label = Label::Either;
        }
        // `3. 4 -> 14` and `Ladder 3: 4 -> 14` begin with a serial number.
        let mut serial = survey.numbers == 3 && survey.arrows == 1 && !survey.has_bracket;
        loop {
            let token = self.lexer.next()?;
            match token.kind {
                Kind::Number(_) if serial => {
                    serial = false;
                    let next = self.lexer.peek()?.kind;
                    if matches!(next, Kind::Colon | Kind::Close(_)) {
                        self.lexer.next()?;
                    } else if !self.lexer.text.bytes(token.span).ends_with(b".") {
                        self.number(token)?;
                    }
                }
                Kind::End if self.depth > 0 => {
                    let error = self
                        .lexer
                        .text
                        .error(first.span, "the text ends inside the list that begins here");
                    return Err(
                        error.help("the paste looks cut off; copy the list up to its last bracket")
                    );
                }
                Kind::Newline | Kind::End if self.depth == 0 => break,
                _ => self.token(token)?,
            }
        }
        self.boundary()?;
        if row_label.is_some() {
            self.label = outer_label;
        }
        Ok(survey.has_bracket)
    }

    fn skip_line(&mut self) -> Result<Span, ReadError> {
        let mut span = self.lexer.peek()?.span;
        loop {
            match self.lexer.next()? {
                Token { kind: Kind::Newline | Kind::End, .. } => return Ok(span),
                token => span = span.through(token.span),
            }
        }
    }

    /// Passes over a line of words and numbers, unless it may well be a jump.
    fn title(&mut self, survey: &survey::Survey) -> Result<(), ReadError> {
        let span = self.skip_line()?;
        let text = &mut self.lexer.text;
        let is_list = survey.label.is_some_and(|label| label != Label::Either);
        let has_begun = self.draft.len() > 0 || self.header.is_some();
        if if is_list { survey.numbers >= 2 } else { has_begun } {
            return Err(text
                .error(span, "this line is neither a jump nor a title")
                .help(PAIR_HELP));
        }
        self.label = survey.label.unwrap_or(self.label);
        if self.notes.len() < 3 {
            self.notes.push(format!(
                "`{}` is taken for a title, not for a jump or a size",
                text.quote(span)
            ));
        }
        Ok(())
    }

    fn token(&mut self, token: Token) -> Result<(), ReadError> {
        match token.kind {
            Kind::Number(_) => return self.number(token),
            Kind::Word => return self.word(token),
            Kind::Open(_)
                if self.depth == 0
                    && token.previous == Kind::Word
                    && self.skip_bounds(token)? => {}
            Kind::Open(_) => {
                self.boundary()?;
                self.depth += 1;
                if self.depth > DEEPEST {
                    let message = format!("brackets are nested past the limit of {DEEPEST} deep");
                    return Err(self.lexer.text.error(token.span, message));
                }
                if self.next_is.take().is_some() {
                    let error = self
                        .lexer
                        .text
                        .error(token.span, "starts and ends in separate lists cannot be read");
                    return Err(error.help(PAIR_HELP));
                }
            }
            Kind::Close(_) => {
                self.depth = self.depth.saturating_sub(1);
                // `ladders[4] = 14` is a pair.
                if self.lexer.peek()?.kind != Kind::Equals {
                    self.boundary()?;
                }
            }
            Kind::Arrow | Kind::Colon | Kind::Equals | Kind::Dash if self.pending.is_some() => {
                self.joint = Some(Kind::Arrow);
            }
            Kind::Arrow | Kind::Colon if matches!(token.previous, Kind::Number(_)) => {
                let error =
                    self.lexer.text.error(token.span, "this follows a jump that is already whole");
                return Err(error.help(PAIR_HELP));
            }
            Kind::Separator(_) if self.pending.is_some() => {
                if self.joint == Some(Kind::Arrow)
                    && matches!(token.previous, Kind::Arrow | Kind::Colon)
                    && token.kind != Kind::Separator(b'\t')
                {
                    return self.boundary();
                }
                self.joint.get_or_insert(token.kind);
            }
            Kind::Other(b'*' | b'+' | b'/' | b'<') if self.pending.is_some() => {
                return self.boundary();
            }
            Kind::Newline => self.last_pair = None,
            Kind::Separator(_) => {
                // Pairs that are split by one sign and joined by another are no flat run.
                self.last_pair = self.last_pair.filter(|pair| pair.0 == Some(token.kind));
            }
            _ => {}
        }
        Ok(())
    }

    /// Passes over the bounds in `ladders[9][2] = {`, or the tally in `Ladders (9):`.
    fn skip_bounds(&mut self, opener: Token) -> Result<bool, ReadError> {
        let mut token = opener;
        while matches!(token.kind, Kind::Open(_)) {
            let (Kind::Number(_), Kind::Close(_)) =
                (self.lexer.next()?.kind, self.lexer.next()?.kind)
            else {
                break;
            };
            token = self.lexer.next()?;
        }
        let next = self.lexer.peek()?.kind;
        let skipped = match token.kind {
            Kind::Equals => matches!(next, Kind::Open(_)),
            kind => opener.kind == Kind::Open(b'(') && matches!(kind, Kind::Colon | Kind::Newline),
        };
        self.lexer.unread(if skipped { token } else { opener });
        if !skipped {
            self.lexer.next()?;
        }
        Ok(skipped)
    }

    fn word(&mut self, token: Token) -> Result<(), ReadError> {
        let meaning = words::meaning(&self.lexer.word(token));
        let next = self.lexer.peek()?.kind;
        let is_key = matches!(next, Kind::Colon | Kind::Equals);
        match meaning {
            Meaning::List(label) => {
                // In `{"from": 4, "to": 14, "type": "ladder"}` the word labels no list.
                if self.depth == 0 || is_key || matches!(next, Kind::Open(_)) {
                    self.boundary()?;
                    self.heading = words::merge(self.heading, label);
                    self.label = self.heading.unwrap_or(label);
                }
            }
            Meaning::End(End::To) if self.pending.is_some() && !is_key => {
                self.joint = Some(Kind::Arrow)
            }
            Meaning::End(end) => {
                self.next_is = Some(end);
                self.last_pair = None;
            }
            Meaning::Squares | Meaning::Columns if is_key => {
                self.lexer.next()?;
                let size = Placed::of(self.lexer.next()?, &mut self.lexer.text)?;
                let slot =
                    if meaning == Meaning::Squares { &mut self.squares } else { &mut self.columns };
                let is_vague = matches!(&*self.lexer.word(token), "n" | "size") && size.value <= 20;
                if slot.replace(size).is_some() || is_vague {
                    let error = self
                        .lexer
                        .text
                        .error(size.span, "it is not clear that this is the number of squares");
                    return Err(
                        error.help("give one board at a time, and its size as `squares = 100`")
                    );
                }
            }
            Meaning::Rule if is_key => {
                let error = self.lexer.text.error(token.span, "a list of jumps cannot set rules");
                return Err(error.help("use a flag such as --die, or a board file; `ladders convert classic --to toml` shows one"));
            }
            _ => {}
        }
        Ok(())
    }

    fn number(&mut self, token: Token) -> Result<(), ReadError> {
        let number = Placed::of(token, &mut self.lexer.text)?;
        let role = self.next_is.take();
        self.heading = None;
        let Some((first, first_role)) = self.pending.take() else {
            (self.pending, self.joint) = (Some((number, role)), None);
            return Ok(());
        };
        let clear = self.joint == Some(Kind::Arrow) || role.is_some();
        if let Some((_, before)) = self.last_pair.filter(|pair| {
            !clear
                && !self.named
                && (pair.0.is_none() || pair.0 == self.joint)
                && !self.is_spaced_pair(first)
        }) {
            let error = self
                .lexer
                .text
                .error(before.through(number.span), "it is not clear how these numbers pair up");
            return Err(error.help("if they run from, to, from, to, pass --format jumps, or --format gfg for that judge's 30 squares"));
        }
        self.last_pair = (!clear).then_some((self.joint, first.span));
        let reversed = match (first_role.or(self.first_column), self.label) {
            (Some(End::To), _)
            | (Some(End::High), Label::Ladders)
            | (Some(End::Low), Label::Snakes) => true,
            (Some(End::High | End::Low), Label::Either) => {
                let error = self
                    .lexer
                    .text
                    .error(first.span, "a top and a bottom do not say which way a jump goes");
                return Err(error.help(
                    "label the list `ladders` or `snakes`, or name the ends `from` and `to`",
                ));
            }
            _ => false,
        };
        let (from, to) = if reversed { (number, first) } else { (first, number) };
        self.draft.push(from, to, self.label, &mut self.lexer.text)
    }

    /// Whether this is the second pair of `4,14 9,31`: joined by a sign, and split by a space.
    fn is_spaced_pair(&self, first: Placed) -> bool {
        let before = self
            .lexer
            .text
            .bytes(Span { start: first.span.start.saturating_sub(2), end: first.span.start });
        self.joint.is_some() && matches!(before, [b'0'..=b'9' | b' ', b' '])
    }

    /// Ends a run of numbers, which must have paired up.
    fn boundary(&mut self) -> Result<(), ReadError> {
        self.last_pair = None;
        let Some((stray, _)) = self.pending else { return Ok(()) };
        Err(self
            .lexer
            .text
            .error(stray.span, format!("{} is not part of a jump", stray.value))
            .help(PAIR_HELP))
    }
}

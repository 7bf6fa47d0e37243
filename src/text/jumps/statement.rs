//! One statement of a jump list: a line, and on until its brackets close.
//!
//! A whole program may be pasted, so a number counts only where the last name before it allows.

use super::List;
use super::pairing::{not_a_distance, pair_help};
use super::survey::Survey;
use super::words::{self, End, Meaning};
use crate::Hint;
use crate::message::message;
use crate::text::draft::{Label, Placed};
use crate::text::error::ReadError;
use crate::text::grid::DEEPEST;
use crate::text::source::Span;
use crate::text::token::{Kind, Token};

/// Whose numbers these are.
#[derive(Clone, Copy, PartialEq, Default)]
enum Owner {
    #[default]
    Nobody,
    List,
    /// Another name, which stands here.
    Other(Span),
}

#[derive(Default)]
struct Statement {
    owner: Owner,
    /// For each open bracket, the owner before it.
    outer: Vec<Owner>,
    /// The label of the words read since the last number.
    heading: Option<Label>,
    /// The last name whose numbers were passed over.
    noted: Option<Span>,
}

impl Statement {
    fn inherited(&self) -> Owner {
        self.outer.last().copied().unwrap_or_default()
    }
}

impl List<'_, '_> {
    pub(super) fn statement(&mut self, survey: &Survey) -> Result<(), ReadError> {
        let (first, outer_label) = (self.lexer.peek()?, self.pairs.label);
        let row_label = survey
            .label
            .filter(|_| survey.label_trails && survey.numbers <= 3 && !survey.has_bracket);
        self.pairs.label = row_label.unwrap_or(outer_label);
        self.pairs.next_is = None;
        let is_jump = !survey.has_bracket
            && (survey.has_arrow || survey.label.is_some() || survey.cells() > 0);
        let mut state = Statement {
            owner: if is_jump { Owner::List } else { Owner::Nobody },
            ..Statement::default()
        };
        let mut serial = survey.numbers == 3 && !survey.has_bracket;
        loop {
            let token = self.lexer.next()?;
            match token.kind {
                // `3. 4 14` and `Ladder 3: 4 -> 14` begin with a serial number.
                Kind::Number(_) if std::mem::take(&mut serial) => match self.lexer.peek()?.kind {
                    Kind::Close(_) | Kind::Colon => drop(self.lexer.next()?),
                    _ if self.lexer.text.bytes(token.span).ends_with(b".") => {}
                    _ => self.token(token, &mut state)?,
                },
                Kind::End if !state.outer.is_empty() => {
                    let error = self
                        .lexer
                        .text
                        .error(first.span, "the text ends inside the list that begins here");
                    return Err(
                        error.help("the paste looks cut off; copy the list up to its last bracket")
                    );
                }
                Kind::Newline | Kind::End if state.outer.is_empty() => break,
                _ => self.token(token, &mut state)?,
            }
        }
        if row_label.is_some() {
            self.pairs.label = outer_label;
        }
        self.pairs.boundary(&mut self.lexer.text)
    }

    fn token(&mut self, token: Token, state: &mut Statement) -> Result<(), ReadError> {
        match token.kind {
            Kind::Number(_) => return self.number(token, state),
            Kind::Word => return self.word(token, state),
            Kind::Open(_) => return self.open(token, state),
            Kind::Close(_) => {
                state.owner = state.outer.pop().unwrap_or(state.owner);
                // `ladders[4] = 14` is a pair.
                if self.lexer.peek()?.kind != Kind::Equals {
                    return self.pairs.boundary(&mut self.lexer.text);
                }
            }
            Kind::Arrow | Kind::Colon | Kind::Equals | Kind::Dash if self.pairs.is_pending() => {
                self.pairs.join()
            }
            Kind::Arrow | Kind::Colon
                if matches!(token.previous, Kind::Number(_))
                    && !matches!(state.owner, Owner::Other(_)) =>
            {
                let error =
                    self.lexer.text.error(token.span, "this follows a jump that is already whole");
                return Err(error.help(pair_help()));
            }
            Kind::Separator(_) => return self.pairs.separator(token, &mut self.lexer.text),
            Kind::Other(b'*' | b'+' | b'/' | b'<') => {
                return self.pairs.boundary(&mut self.lexer.text);
            }
            Kind::Newline => {
                self.pairs.line_break();
                if !matches!(token.previous, Kind::Equals | Kind::Colon) {
                    (state.owner, state.heading) = (state.inherited(), None);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn number(&mut self, token: Token, state: &mut Statement) -> Result<(), ReadError> {
        state.heading = None;
        let name = match state.owner {
            Owner::Other(span) if self.is_labelled => {
                self.pairs.next_is = None;
                if state.noted.replace(span) != Some(span) {
                    self.note(
                        span.through(token.span),
                        "is under no label of ladders or snakes, so it is passed over",
                    );
                }
                return Ok(());
            }
            Owner::Other(span) => self.lexer.text.bytes(span),
            _ => b"",
        };
        let own_name = self.own_name.get_or_insert_with(|| String::from_utf8_lossy(name).into());
        if !name.is_empty() && own_name.as_bytes() != name {
            let error = self
                .lexer
                .text
                .error(token.span, "it is not clear whether this belongs to the list of jumps");
            return Err(
                error.help("paste the jumps alone, or name their lists `ladders` and `snakes`")
            );
        }
        self.pairs.number(token, &mut self.lexer.text)
    }

    fn open(&mut self, opener: Token, state: &mut Statement) -> Result<(), ReadError> {
        if opener.previous == Kind::Word && self.skip_bounds(opener)? {
            return Ok(());
        }
        let text = &mut self.lexer.text;
        self.pairs.boundary(text)?;
        state.outer.push(state.owner);
        if state.outer.len() > DEEPEST {
            return Err(text.error(
                opener.span,
                format!("brackets are nested past the limit of {DEEPEST} deep"),
            ));
        }
        if self.pairs.next_is.take().is_some()
            && opener.previous != Kind::Word
            && !matches!(state.owner, Owner::Other(_))
        {
            return Err(text
                .error(opener.span, "starts and ends in separate lists cannot be read")
                .help(pair_help()));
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
        let skipped = match token.kind {
            Kind::Equals => matches!(self.lexer.peek()?.kind, Kind::Open(_)),
            kind => opener.kind == Kind::Open(b'(') && matches!(kind, Kind::Colon | Kind::Newline),
        };
        self.lexer.unread(if skipped { token } else { opener });
        if !skipped {
            self.lexer.next()?;
        }
        Ok(skipped)
    }

    fn word(&mut self, token: Token, state: &mut Statement) -> Result<(), ReadError> {
        let word = self.lexer.word(token);
        let meaning = words::meaning_at(&word, token);
        let next = self.lexer.next()?;
        let value = self.lexer.peek()?;
        self.lexer.unread(next);
        let is_key = matches!(next.kind, Kind::Colon | Kind::Equals);
        let sets_number = is_key && matches!(value.kind, Kind::Number(_));
        let text = &mut self.lexer.text;
        match meaning {
            // In `{"from": 4, "to": 14, "type": "ladder"}` the word labels no list.
            Meaning::List(label)
                if state.outer.is_empty()
                    || is_key
                    || matches!(next.kind, Kind::Open(_) | Kind::Other(b'.') | Kind::Word) =>
            {
                self.pairs.boundary(text)?;
                state.heading = words::merge(state.heading, label);
                (self.pairs.label, state.owner) = (state.heading.unwrap_or(label), Owner::List);
            }
            Meaning::End(End::To) if self.pairs.is_pending() && !is_key => self.pairs.join(),
            Meaning::End(end) => {
                self.pairs.next_is = Some(end);
                self.pairs.line_break();
            }
            Meaning::Filler
                if matches!(&*word, "up" | "down")
                    && matches!(next.kind, Kind::Number(_))
                    && self.pairs.is_pending() =>
            {
                return Err(not_a_distance(next.span, text));
            }
            Meaning::Squares | Meaning::Columns if sets_number => {
                self.size.set(meaning, &word, Placed::of(value, text)?, text)?;
                self.lexer.next().and(self.lexer.next())?;
            }
            Meaning::Misspelt if sets_number => {
                return Err(text
                    .error(token.span, format!("unknown key `{word}`"))
                    .help("did you mean `squares`?"));
            }
            Meaning::Rule
                if is_key && words::is_setting(&text.quote(value.span).to_lowercase()) =>
            {
                let error = text.error(token.span, "a list of jumps cannot set rules");
                return Err(error.help(message![
                    "give it as a setting, such as ",
                    Hint::set("die"),
                    ", or in a board file; ",
                    Hint::WriteFile,
                    " writes one"
                ]));
            }
            Meaning::List(_) | Meaning::Filler | Meaning::Shape(..) => {}
            // A title such as `Snakes and Ladders (squares 1-36)` lists no jump.
            Meaning::Squares => state.owner = Owner::Other(token.span),
            _ if state.owner == Owner::Nobody && (!sets_number || state.outer.is_empty()) => {
                (state.owner, self.pairs.label) = (
                    Owner::Other(token.span),
                    if self.is_labelled { self.pairs.label } else { Label::Either },
                );
            }
            _ => {}
        }
        Ok(())
    }
}

//! A text that lists one board's jumps, perhaps in the midst of a program.

use std::mem::take;

use super::candidate::{Candidate, LISTS_ALONE, Ways, check_one_board};
use super::{Notes, Policy, Verdict, computed};
use crate::Rules;
use crate::text::Setup;
use crate::text::draft::{self, Label, Placed};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Form, Grid, List, What};
use crate::text::find::list;
use crate::text::grid::is_numbering;
use crate::text::name::{Name, Role};
use crate::text::number::Number;
use crate::text::source::Span;

/// Starts or ends that wait for their other half.
struct Half {
    name: Name,
    span: Span,
    squares: Vec<Placed>,
}

/// Ladders' and snakes' starts and ends may come in any order, so a few halves wait at once.
const MOST_WAITING_HALVES: usize = 4;

impl Policy<'_> {
    pub(super) fn jump_list(&self, findings: Vec<Finding>) -> Result<Setup, Fault> {
        let mut notes = Notes::default();
        let (candidates, others) = self.candidates(findings)?;
        let chosen = self.choose(candidates, &mut notes)?;
        check_one_board(&chosen)?;
        self.check_one_title(&chosen)?;
        let ways = chosen.iter().map(Candidate::ways).fold(Ways::default(), Ways::and);
        let lone_size = self.lone_size(&others, &chosen, &mut notes)?;
        for finding in &others {
            self.account_for(finding, &chosen, &mut notes)?;
        }
        let is_declared = !chosen.is_empty();
        let unlisted = self.unlisted_kind(&chosen, ways);
        let mut pairs = Vec::new();
        for candidate in chosen {
            draft::append(&mut pairs, candidate.list.pairs?)?;
        }
        let shape = self.shape(&others, lone_size, &pairs, &mut notes)?;
        let is_sized = shape.squares.is_some() && lone_size.is_none()
            || is_declared && (self.options.squares.is_some() || self.options.format.is_some());
        if pairs.is_empty() && (!is_sized || self.clues.is_program || notes.passed_over > 0) {
            return Err(self.no_board());
        }
        let mut notes = notes.messages;
        notes.extend(self.clues.assumptions.iter().map(|assumption| assumption.clone().into()));
        unlisted?;
        let board = self.options.board(&pairs, shape, &Rules::default(), &mut notes)?;
        Ok(Setup { name: None, board, rules: Rules::default(), notes })
    }

    /// Fails if there are jumps under both `Board 1` and `Board 2`.
    fn check_one_title(&self, chosen: &[Candidate]) -> Result<(), Fault> {
        let Some((first, last)) = self.clues.first_title.zip(self.clues.last_title) else {
            return Ok(());
        };
        let is_split = chosen.iter().any(|list| (first.end..last.start).contains(&list.span.start))
            && chosen.iter().any(|list| list.span.end > last.end);
        if is_split { Err(list::second_board(last)) } else { Ok(()) }
    }

    /// Fails if the code speaks of a kind of jump, and none was found. Data may list none.
    fn unlisted_kind(&self, chosen: &[Candidate], ways: Ways) -> Result<(), Fault> {
        for (kind, name, plural) in [
            (Label::Ladders, self.clues.ladder_name, "ladders"),
            (Label::Snakes, self.clues.snake_name, "snakes"),
        ] {
            let is_listed_as_empty =
                !self.clues.is_program && chosen.iter().any(|list| list.name.kind() == kind);
            if let Some(name) = name.filter(|_| ways.lacks(kind) && !is_listed_as_empty) {
                let message = format!(
                    "the code speaks of {plural}, but has no list of them that can be read"
                );
                return Err(Fault::at(name, message).help(LISTS_ALONE));
            }
        }
        Ok(())
    }

    /// The lists, with starts and ends put together, and all other findings.
    fn candidates(&self, findings: Vec<Finding>) -> Result<(Vec<Candidate>, Vec<Finding>), Fault> {
        let (mut candidates, mut others) = (Vec::new(), Vec::new());
        let mut unmatched: Vec<Half> = Vec::new();
        for finding in findings {
            let quote = self.quote(&finding);
            let Finding { span, mut name, what } = finding;
            let mut list = match what {
                What::Fatal(fault) | What::Unbalanced(fault) => return Err(fault),
                What::List(list) | What::Grid(Grid { as_list: Some(list), .. }) => list,
                What::Squares(squares) => {
                    let squares = squares?;
                    let matches =
                        |other: &Name| other.label == name.label && other.end() != name.end();
                    let Some(index) = unmatched.iter().position(|other| matches(&other.name))
                    else {
                        unmatched.push(Half { name, span, squares });
                        if unmatched.len() > MOST_WAITING_HALVES {
                            break;
                        }
                        continue;
                    };
                    let Half { name: other, squares: first, .. } = unmatched.remove(index);
                    let pairs = list::zip(&first, &squares, [other.end(), name.end()])?;
                    let label = Some(name.implied_kind().or(other.implied_kind()));
                    name = Name { role: Role::List, label, ..Name::default() };
                    let form = if pairs.len() == 1 { Form::Arrows } else { Form::Literal };
                    List::new(Ok(pairs), form)
                }
                what => {
                    others.push(Finding { span, name, what });
                    continue;
                }
            };
            for pair in list.pairs.iter_mut().flatten().filter(|_| name.role == Role::List) {
                *pair = pair.labelled(name.kind());
            }
            candidates.push(Candidate { span, quote, name, list });
        }
        match unmatched.first() {
            None => Ok((candidates, others)),
            Some(Half { name, span, .. }) if name.end().is_none() => Err(list::unclear_run(*span)),
            Some(Half { span, .. }) => Err(Fault::at(
                *span,
                "these are one end of some jumps, and the other end is not given",
            )
            .help("name two lists `starts` and `ends`, or write each jump as a pair")),
        }
    }

    /// The lists that make the board. Labelled ones beat all others.
    fn choose(
        &self,
        candidates: Vec<Candidate>,
        notes: &mut Notes,
    ) -> Result<Vec<Candidate>, Fault> {
        let is_labelled =
            candidates.iter().any(|list| list.is_labelled() && !list.pairs().is_empty());
        let is_code = candidates.iter().any(|list| list.is_labelled() && list.is_code());
        let is_chosen = |list: &Candidate| match (list.name.role, list.list.form) {
            _ if list.is_labelled() => true,
            (_, Form::Opaque) => false,
            (Role::Nameless, form) => !is_code || !is_labelled || form == Form::Arrows,
            _ => !is_labelled && list.could_be_jumps(),
        };
        let (chosen, passed): (Vec<_>, Vec<_>) = candidates.into_iter().partition(is_chosen);
        if let Some(faulty) = chosen.iter().find(|list| list.list.pairs.is_err()) {
            return Err(faulty.unclear());
        }
        let ways = chosen.iter().map(Candidate::ways).fold(Ways::default(), Ways::and);
        for list in passed {
            let supplies_a_lack = list.name.label.is_some_and(|kind| ways.lacks(kind))
                || list.could_be_jumps() && !list.ways().overlaps(ways)
                || list.name.role != Role::Helper
                    && (chosen.is_empty() || !is_labelled && list.list.pairs.is_err());
            let is_untitled = list.name.role == Role::Nameless
                || !is_code && !list.is_code() && list.name.key.is_empty() && list.could_be_jumps();
            if supplies_a_lack || is_untitled {
                return Err(list.unclear());
            }
            if list.could_be_jumps() || list.name.role == Role::List {
                notes.pass_over(&list.quote, "is under no label of ladders or snakes");
            }
        }
        for list in
            chosen.iter().filter(|list| !list.is_labelled() && list.name.role != Role::Nameless)
        {
            // Arguments are jumps only where they have a board's look, with ladders and snakes.
            let is_argument = self.clues.is_program
                && list.name.key.is_empty()
                && list.list.form == Form::Literal;
            let may_be_points = is_argument && chosen.len() == 1 && !list.quote.starts_with('{');
            if (list.name.label.is_some() || is_argument) && !(ways.up && ways.down)
                || may_be_points
            {
                return Err(list.unclear());
            }
            if list.list.form == Form::Entries && self.clues.fills_array {
                let fault = Fault::at(
                    list.span,
                    "this sets a cell of an array, whose squares may count from 0",
                );
                return Err(fault.help("list the jumps by their squares from 1, such as 4 -> 14"));
            }
            if self.clues.is_program {
                notes
                    .messages
                    .push(format!("`{}` is taken for a list of jumps", list.quote).into());
            }
        }
        Ok(chosen)
    }

    /// A number alone on a line counts the jumps after it. Before all jumps, it may be the size.
    fn lone_size(
        &self,
        others: &[Finding],
        chosen: &[Candidate],
        notes: &mut Notes,
    ) -> Result<Option<Placed>, Fault> {
        let mut lones = others
            .iter()
            .filter_map(|finding| match finding.what {
                What::Lone(number) => Some((number, finding.span)),
                _ => None,
            })
            .peekable();
        let mut size = None;
        let mut rest = chosen;
        while let Some((number, span)) = lones.next().filter(|_| !chosen.is_empty()) {
            rest = &rest[rest.iter().take_while(|list| list.span.start < span.start).count()..];
            let until = lones.peek().map_or(u64::MAX, |next| next.1.start);
            let following = rest.iter().take_while(|list| list.span.start < until);
            let count: usize = following.map(|list| list.pairs().len()).sum();
            let is_first = rest.len() == chosen.len() && size.is_none();
            let highest = chosen
                .iter()
                .flat_map(Candidate::pairs)
                .map(|pair| pair.jump().from.max(pair.jump().to));
            // A common layout lists snakes, ladders and players, each after their count.
            let counts_players = || {
                let after = self.text.bytes(Span { start: span.end, end: until });
                rest.is_empty()
                    && after.trim_ascii_start().first().is_some_and(u8::is_ascii_alphabetic)
            };
            match number {
                Number::Whole(value) if value == count as i64 => {}
                _ if chosen.iter().all(Candidate::is_code) && !is_first || counts_players() => {
                    notes.pass_over(&self.text.quote(span), "is not part of a jump");
                }
                Number::Whole(value)
                    if is_first
                        && highest.max() > Some(value as u64)
                        && self.options.squares.is_none() =>
                {
                    let message = format!(
                        "this count is {value}, but the list has {count}; nor can it be the size"
                    );
                    return Err(Fault::at(span, message).help(list::pair_help()));
                }
                _ if is_first => size = Some(Placed::of(number, span, self.text)?),
                _ => return Err(list::unpaired(span, &self.text.quote(span))),
            }
        }
        Ok(size)
    }

    /// Notes or refuses a finding that is neither a list nor a size.
    fn account_for(
        &self,
        finding: &Finding,
        chosen: &[Candidate],
        notes: &mut Notes,
    ) -> Result<(), Fault> {
        let quote = || self.quote(finding);
        let has_lines = || chosen.is_empty() || !chosen.iter().all(Candidate::is_code);
        let is_of_chosen = || {
            let is_named = |list: &Candidate| {
                !list.name.key.is_empty() && finding.name.key.starts_with(&list.name.key)
            };
            chosen.iter().any(is_named) && !finding.name.key.ends_with("reverse")
        };
        match &finding.what {
            _ if finding.name.role == Role::Helper => {}
            What::Edit if finding.name.role == Role::List || is_of_chosen() => {
                return Err(computed(finding.span));
            }
            What::Remark { is_near_miss: true } if has_lines() => {
                let fault = Fault::at(finding.span, "this line is neither a jump nor a title");
                return Err(fault.help(list::pair_help()));
            }
            What::Remark { .. } => notes.pass_over(&quote(), "is taken for a title or a remark"),
            What::Rule(setting) => match self.unheeded_rule(finding, setting) {
                Some(fault) if setting.is_stated && !self.clues.is_program => return Err(fault),
                Some(fault) => notes.messages.push(
                    crate::Message::from(format!("`{}` is passed over; ", quote())).and(fault.help),
                ),
                None => {}
            },
            What::Grid(Grid { board: Err(fault), .. })
                if finding.name.role == Role::Nameless || chosen.is_empty() =>
            {
                return Err(fault.clone());
            }
            What::Grid(Grid { board: Ok(board), .. }) if !is_numbering(board) => {
                notes.pass_over(&quote(), "is a grid beside a list of jumps");
            }
            _ => {}
        }
        Ok(())
    }

    /// GeeksforGeeks' newer form: `n`, then `lad[]` and `sn[]`, for each board of n by n squares.
    pub(super) fn gfg_cases(&self, findings: Vec<Finding>) -> Verdict {
        let mut cases: Vec<Vec<Finding>> = Vec::new();
        let mut case: Vec<Finding> = Vec::new();
        for finding in findings {
            let is_part = finding.name.is_gfg_list() || finding.name.key == "n";
            if is_part && case.iter().any(|other| other.name.key == finding.name.key) {
                cases.push(take(&mut case));
            }
            if is_part
                || matches!(finding.what, What::Fatal(_) | What::Unbalanced(_) | What::Rule(_))
            {
                case.push(finding);
            }
        }
        cases.push(case);
        let mut verdict = Verdict::default();
        for mut case in cases {
            for finding in &mut case {
                if let What::Size(size) = &mut finding.what {
                    size.value = size.value.saturating_mul(size.value);
                    finding.name.role = Role::Squares;
                }
            }
            match self.jump_list(case) {
                Ok(setup) => verdict.setups.push(setup),
                Err(fault) => return Verdict { fault: Some(fault), ..verdict },
            }
        }
        verdict
    }
}

//! The one rule for lists: a board is read at once only if every number in the text is accounted
//! for. If some are left over, it is proposed, so that a person looks at it first.

use std::collections::HashSet;

use super::Policy;
use super::lists::Choice;
use crate::message::message;
use crate::printable::{counted, joined};
use crate::text::draft::{JumpLabel, Pair};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Grid, List, Spelling, What};
use crate::text::find::numeral::Numeral;
use crate::text::source::Span;
use crate::{Board, Message, Rules};

const MOST_JUMPS_SHOWN: usize = 50;
const MOST_LINES_SHOWN: usize = 5;

impl Policy<'_> {
    /// The places of the numbers that are no jump, size, rule, count or title.
    pub(super) fn leftovers(
        &self,
        choice: &Choice,
        others: &[Finding],
        pairs: &[Pair],
        rules: &Rules,
        notes: &mut Vec<Message>,
    ) -> Result<Vec<Span>, Fault> {
        let count = |kind| pairs.iter().filter(|pair| pair.kind() == kind).count() as u64;
        let (ladders, snakes) = (count(JumpLabel::Ladders), count(JumpLabel::Snakes));
        // As in `number_of_snakes: 4`.
        let is_named =
            |it: &Numeral| it.is_field && it.key.as_ref().is_none_or(|key| key.label.is_some());
        let is_count = |number: &Numeral| match number.owner.label.filter(|_| is_named(number)) {
            Some(JumpLabel::Ladders) => number.value() == Some(ladders),
            Some(JumpLabel::Snakes) => number.value() == Some(snakes),
            Some(JumpLabel::Either) => number.value() == Some(ladders + snakes),
            None => false,
        };
        let before = |offset| pairs.partition_point(|pair| pair.span.start < offset);
        let has_jumps = |span: Span| before(span.start) < before(span.end);
        let mut leftovers = [&self.clues.unread[..], &choice.guesses].concat();
        for list in &choice.passed {
            leftovers
                .extend(list.pairs().iter().skip(1).map(|pair| pair.span).chain([list.span()]));
        }
        // Beside only one kind of jump, a call may make the other.
        leftovers.extend(self.clues.call.filter(|_| ladders == 0 || snakes == 0));
        let mut unheeded = None;
        for finding in others {
            match &finding.what {
                What::Stray(number) if is_count(number) => {}
                // Rows that make no grid were read as jumps.
                What::Grid(Grid { board: Err(_), .. }) if has_jumps(finding.span) => {}
                What::Rule(rule) => {
                    let Some(fault) = self.unheeded_rule(finding, rule.as_ref(), rules) else {
                        continue;
                    };
                    let rule = format!("`{}` is passed over; ", self.text.quote(finding.span));
                    notes.push(message![rule, fault.help.clone()]);
                    unheeded = unheeded.or(self.is_stated(finding).then_some(fault));
                    leftovers.push(finding.span);
                }
                _ => leftovers.push(finding.span),
            }
        }
        // A first line is no title if it is written as a jump.
        let is_like_jumps = |list: &List| {
            list.spelling == Spelling::Explicit || choice.taken.iter().any(|it| it.run == list.run)
        };
        let title = self.clues.title;
        let is_title = |span: &Span| span.end <= title.end;
        if leftovers.iter().any(is_title)
            && !choice.passed.iter().any(|list| is_title(&list.span()) && is_like_jumps(list))
        {
            notes.push(format!("`{}` is taken for a title", self.text.quote(title)).into());
            leftovers.retain(|span| !is_title(span));
        }
        unheeded.map_or(Ok(leftovers), Err)
    }

    /// A refusal that shows the board.
    pub(super) fn proposal(
        &self,
        board: &Board,
        pairs: &[Pair],
        mut leftovers: Vec<Span>,
        notes: Vec<Message>,
    ) -> Fault {
        let mut lines = vec![counted(board.last(), "square")];
        lines.extend(self.kinds(pairs).map(|(source, jumps)| {
            let shown = jumps.iter().take(MOST_JUMPS_SHOWN).map(|(a, b)| format!("{a} -> {b}"));
            let more = (jumps.len() > MOST_JUMPS_SHOWN).then(|| "...".to_owned());
            let sign = if jumps.is_empty() { "" } else { ": " };
            source + sign + &joined(shown.chain(more), ", ")
        }));
        leftovers.sort_by_key(|span| span.start);
        let mut rest = &leftovers[..];
        for _ in 0..MOST_LINES_SHOWN {
            let Some(&span) = rest.first() else { break };
            lines.push(format!(
                "left over on line {}: `{}`",
                self.line_number(span),
                self.line_at(span)
            ));
            let ahead = self.text.bytes(Span { end: u64::MAX, ..span });
            let length = memchr::memchr2(b'\n', b'\r', ahead).unwrap_or(ahead.len()) as u64;
            rest = &rest[rest.partition_point(|next| next.start <= span.start + length)..];
        }
        lines.extend(rest.first().map(|_| "and more on later lines".to_owned()));
        let lines = lines.into_iter().map(Message::from).chain(notes);
        let help = lines.fold(Message::default(), |help, line| help.and("\n  ").and(line));
        let fault = "this is not accounted for, so the board is only proposed";
        Fault { help, is_proposal: true, ..Fault::at(leftovers[0], fault) }
    }

    /// `4 ladders from line 2, 4 snakes from line 3`
    pub(super) fn sources(&self, pairs: &[Pair]) -> String {
        joined(self.kinds(pairs).map(|(source, _)| source), ", ")
    }

    /// For ladders and for snakes: how many come from where, and their squares.
    fn kinds(&self, pairs: &[Pair]) -> impl Iterator<Item = (String, Vec<(u64, u64)>)> {
        [(JumpLabel::Ladders, "ladder"), (JumpLabel::Snakes, "snake")].into_iter().map(
            |(kind, noun)| {
                let mut own = pairs.iter().filter(|pair| pair.kind() == kind).peekable();
                let Some(line) = own.peek().map(|first| self.line_number(first.span)) else {
                    return (format!("no {noun}s"), Vec::new());
                };
                let mut seen = HashSet::new();
                let jumps = own.map(|pair| (pair.jump().from, pair.jump().to));
                let jumps: Vec<_> = jumps.filter(|&jump| seen.insert(jump)).collect();
                (format!("{} from line {line}", counted(jumps.len() as u64, noun)), jumps)
            },
        )
    }

    fn line_number(&self, span: Span) -> u64 {
        self.text.landmark(span.start).position.line + 1
    }
}

//! A text that lists one board's jumps, perhaps in the midst of a program.
//!
//! Names only choose among the lists. It is the result that is judged.

use std::collections::HashSet;

use super::leftovers::{Taken, half};
use super::lists::{self, KINDS, has_kind};
use super::{Notes, Policy, is_meant_as_board};
use crate::board::Jump;
use crate::message::message;
use crate::printable::{counted, joined};
use crate::text::Setup;
use crate::text::draft::{self, Label, Pair, WRITE_ARROWS};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, Grid, List, Spelling, What};
use crate::text::name::{Name, Role};
use crate::text::options::USUAL_SQUARES;
use crate::{Hint, Rule, Rules};

impl Policy<'_> {
    pub(super) fn jump_list(&self, findings: Vec<Finding>) -> Result<Setup, Fault> {
        let (mut lists, others) = lists::gather(findings)?;
        let size =
            |finding: &Finding| if let What::Size(size) = finding.what { size.value } else { 0 };
        let most =
            self.options.squares.unwrap_or(others.iter().map(size).fold(USUAL_SQUARES, u64::max));
        lists.iter_mut().for_each(|list| lists::drop_the_finish(list, most));
        let (chosen, passed) = self.choose(lists, most);
        self.check_distances(&chosen)?;
        let pairs = lists::join(&chosen)?;
        if pairs.is_empty() {
            self.check_empty(&chosen, &passed, &others)?;
        }
        self.check_reading(&chosen, &pairs)?;
        self.check_kinds(&chosen, &passed, &others)?;
        let mut notes = Notes::default();
        let rules = self.rules(&pairs, &mut notes);
        let shape = self.shape(&others, &pairs, &chosen, &mut notes)?;
        let last =
            self.options.squares.or(shape.squares.map(|size| size.value)).unwrap_or(USUAL_SQUARES);
        let taken = Taken { lists: &chosen, last, rules: &rules };
        for list in &passed {
            self.account_for_list(list, &taken, &mut notes)?;
        }
        for finding in &others {
            self.account_for(finding, &taken, &mut notes)?;
        }
        self.check_finish(&passed, &others, last)?;
        let mut notes = notes.messages;
        if self.clues.is_program || chosen.iter().any(|list| list.doubt.is_some()) {
            notes.insert(0, self.sources(&chosen).into());
        }
        let board = self.options.board(&pairs, shape, &rules, &mut notes)?;
        Ok(Setup { name: None, board, rules, notes })
    }

    /// The lists that make the board, and the rest. Those that are surely jumps beat all others,
    /// and only one that speaks of a kind that they lack may join them.
    fn choose(&self, lists: Vec<List>, last: u64) -> (Vec<List>, Vec<List>) {
        let is_sure =
            |kind| lists.iter().any(|list| list.doubt.is_none() && has_kind(list.pairs(), kind));
        let lacking: Vec<Label> = KINDS.into_iter().filter(|&kind| !is_sure(kind)).collect();
        let has_long =
            lists.iter().any(|list| list.pairs().len() > 2 && self.is_likely(list, last));
        let is_named =
            |kind| lists.iter().any(|list| list.label().is_some() && has_kind(list.pairs(), kind));
        let names_decide = self.clues.is_program && KINDS.into_iter().all(is_named);
        lists.into_iter().partition(|list| {
            if list.doubt.is_some() && has_long && list.pairs().len() == 1
                || names_decide && list.label().is_none()
            {
                return false;
            }
            let supplies =
                list.label().is_some() && lacking.iter().any(|&kind| has_kind(list.pairs(), kind));
            list.doubt.is_none() || (supplies || lacking == KINDS) && self.is_likely(list, last)
        })
    }

    /// Whether a list that is not surely one of jumps is long enough, and could be one.
    pub(super) fn is_likely(&self, list: &List, last: u64) -> bool {
        let stands_out = (list.spelling == Spelling::Explicit || list.first.depth > 0)
            && (!list.first.is_field || list.first.end().is_some());
        let least = match (self.clues.is_program, list.label()) {
            (true, None) => 3,
            (false, None) if stands_out => 1,
            _ => 2,
        };
        let is_round =
            |pair: &Pair| pair.jump().from.is_multiple_of(5) && pair.jump().to.is_multiple_of(5);
        let may_be_pixels = self.clues.is_program && list.pairs().iter().all(is_round);
        list.pairs().len() >= least && lists::could_be_jumps(list, last) && !may_be_pixels
    }

    /// A board with no jumps is one only if the text says so.
    fn check_empty(
        &self,
        chosen: &[List],
        passed: &[List],
        others: &[Finding],
    ) -> Result<(), Fault> {
        let promise =
            |list: &&List| (list.label().is_some(), list.first.is_case(), list.pairs().len());
        let mut has_size = false;
        for finding in others {
            match &finding.what {
                What::Grid(Grid { board: Err(fault), .. })
                    if is_meant_as_board(finding) || passed.is_empty() =>
                {
                    return Err(fault.clone());
                }
                What::Stray(stray)
                    if stray.owner.label.is_some() && !stray.is_field
                        || stray.owner.is_sure() && !self.clues.is_program =>
                {
                    return Err(self.stray(stray));
                }
                What::Size(size) => {
                    has_size |= finding.name.role == Role::Squares || size.columns.is_some()
                }
                What::Half(_) => return Err(half(finding)),
                _ => {}
            }
        }
        if let Some(list) = passed.iter().max_by_key(promise) {
            return Err(self.unclear(list));
        }
        let is_declared = has_size || !chosen.is_empty() && self.options.squares.is_some();
        if is_declared && !self.clues.is_program { Ok(()) } else { Err(self.no_board()) }
    }

    /// Fails if the board has no ladders, or no snakes, while something else could supply them.
    fn check_kinds(
        &self,
        chosen: &[List],
        passed: &[List],
        others: &[Finding],
    ) -> Result<(), Fault> {
        let words = [(self.clues.ladder_word, "ladders"), (self.clues.snake_word, "snakes")];
        for (kind, (word, plural)) in KINDS.into_iter().zip(words) {
            if chosen.iter().any(|list| has_kind(list.pairs(), kind)) {
                continue;
            }
            let could_supply = |list: &&List| {
                let is_list =
                    list.pairs().len() > 1 || list.first.owner.is_literal || list.first.is_case();
                list.label() == Some(kind)
                    || is_list && (list.pairs.is_err() || has_kind(list.pairs(), kind))
            };
            if let Some(list) = passed.iter().find(could_supply) {
                return Err(self.unclear(list));
            }
            let is_unlisted =
                self.clues.is_program || !chosen.iter().any(|list| list.label() == Some(kind));
            if let Some(word) = word.filter(|_| is_unlisted) {
                let message = format!(
                    "the code speaks of {plural}, but has no list of them that can be read"
                );
                return Err(Fault::at(word, message).help(WRITE_ARROWS));
            }
            for finding in others {
                match &finding.what {
                    What::Stray(stray)
                        if !stray.is_field
                            && (stray.owner.label == Some(kind) || stray.owner.is_literal) =>
                    {
                        return Err(self.stray(stray));
                    }
                    What::Half(_) => return Err(half(finding)),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn check_distances(&self, chosen: &[List]) -> Result<(), Fault> {
        let is_chosen = |name: &&Name| {
            let is_its = |list: &List| {
                list.first.owner.other_key().is_some_and(|key| name.key.starts_with(key))
            };
            name.label.is_some() && !chosen.is_empty() || chosen.iter().any(is_its)
        };
        let fault = "this takes a jump's second number for a distance, and not for a square";
        self.clues
            .distances
            .iter()
            .find(is_chosen)
            .map_or(Ok(()), |name| Err(draft::not_a_distance(name.span, fault)))
    }

    /// Fails if the chosen numbers may well mean something else than they are taken for.
    fn check_reading(&self, chosen: &[List], pairs: &[Pair]) -> Result<(), Fault> {
        if let Some([first, last]) = self.clues.titles
            && pairs.iter().any(|pair| (first.end..last.start).contains(&pair.span.start))
            && pairs.iter().any(|pair| pair.span.start > last.end)
        {
            return Err(draft::second_board(last));
        }
        for line in &self.clues.possible_comments {
            let first = pairs.partition_point(|pair| pair.span.start < line.start);
            if let Some(pair) = pairs.get(first).filter(|pair| pair.span.start < line.end) {
                let help = "delete the line, or the mark at its start";
                return Err(Fault::at(pair.span, "this jump may be in a comment").help(help));
            }
        }
        let has_both = KINDS.into_iter().all(|kind| has_kind(pairs, kind));
        for list in chosen {
            let (first, Some(pair)) = (&list.first, list.pairs().first()) else { continue };
            let is_plain = list.spelling == Spelling::Plain;
            let is_bare = is_plain && first.owner.label.is_none();
            let (span, fault) = match self.clues.backwards {
                Some(names) if is_plain && pair.label == Label::Either => {
                    (names, "this names each jump's end before its start")
                }
                _ if is_bare && first.depth == 0 && is_header(pair, pairs) => {
                    (pair.span, "this may be a jump, or a size or a count")
                }
                _ if is_bare && first.is_index && self.clues.has_minus_one => {
                    return Err(self.unclear(list));
                }
                _ if is_plain && lists::is_table_of_squares(list, 3) => {
                    (pair.span, "these starts count up by one, and may only number the entries")
                }
                _ if list.doubt.is_some() && self.clues.is_program && !has_both => {
                    return Err(self.unclear(list));
                }
                _ => continue,
            };
            return Err(Fault::at(span, fault).help(WRITE_ARROWS));
        }
        Ok(())
    }

    /// A ladder on square 1 is there to be taken, so the token starts off the board.
    fn rules(&self, pairs: &[Pair], notes: &mut Notes) -> Rules {
        let is_settled = self.options.no_jump.contains(&1)
            || self.options.rules.iter().any(|rule| matches!(rule, Rule::Start(_)));
        if is_settled || !pairs.iter().any(|pair| pair.jump().from == 1 && pair.jump().is_ladder())
        {
            return Rules::default();
        }
        notes.messages.push(message![
            "square 1 has a ladder, so the token starts off the board; ",
            Hint::set_to("start", 1),
            " starts it on that square"
        ]);
        Rules::default().with_start(0)
    }

    /// `4 ladders from line 2, 4 snakes from line 3`
    fn sources(&self, chosen: &[List]) -> String {
        let source = |(kind, noun)| {
            let pairs = lists::of_kind(chosen, kind).ok()?;
            let starts: HashSet<u64> = pairs.iter().map(|pair| pair.jump().from).collect();
            let line = self.text.landmark(pairs.first()?.span.start).position.line + 1;
            Some(format!("{} from line {line}", counted(starts.len() as u64, noun)))
        };
        joined(KINDS.into_iter().zip(["ladder", "snake"]).filter_map(source), ", ")
    }
}

/// Whether the pair is the first, and could give the board's size and a count, or two counts.
fn is_header(pair: &Pair, pairs: &[Pair]) -> bool {
    let [first, rest @ ..] = pairs else { return false };
    let (Jump { from, to }, count) = (first.jump(), rest.len() as u64);
    let is_size = rest.iter().all(|other| other.highest() <= from)
        && (to <= count + 1 || from == USUAL_SQUARES);
    pair.span == first.span
        && count > 0
        && (is_size || from.saturating_add(to).abs_diff(count) <= 1)
}

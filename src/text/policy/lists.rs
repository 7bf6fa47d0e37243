//! Which of a text's lists make its board.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::board::Jump;
use crate::text::draft::{self, JumpLabel, Pair};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, List, Spelling, What};
use crate::text::find::numeral::Break;
use crate::text::name::Role;
use crate::text::source::Span;

const KINDS: [JumpLabel; 2] = [JumpLabel::Ladders, JumpLabel::Snakes];

pub(super) struct Choice {
    /// In the order of the text.
    pub taken: Vec<List>,
    pub passed: Vec<List>,
    /// Where the choice was a guess, which a person must see.
    pub guesses: Vec<Span>,
}

/// The lists, with the parts of each put together, and all other findings.
pub(super) fn gather(findings: Vec<Finding>) -> Result<(Vec<List>, Vec<Finding>), Fault> {
    let (mut lists, mut others) = (Vec::<List>::new(), Vec::new());
    let mut latest = HashMap::new();
    for finding in findings {
        match finding.what {
            What::Fatal(fault) | What::Unbalanced(fault) => return Err(fault),
            What::List(list) => {
                let sort = [list.label().is_some(), list.is_aside()];
                let key = (list.first.owner.list, list.doubt.clone(), sort);
                match latest.get(&key).map(|&index: &usize| &mut lists[index]) {
                    Some(whole) if whole.goes_with(&list) => whole.append(*list),
                    _ => {
                        latest.insert(key, lists.len());
                        lists.push(*list);
                    }
                }
            }
            _ => others.push(finding),
        }
    }
    Ok((lists, others))
}

impl Choice {
    /// Takes the lists that are surely jumps. A kind that they lack comes from the likeliest other.
    pub(super) fn of(mut lists: Vec<List>, last: u64, has_calls: bool) -> Self {
        let guesses = lists.iter_mut().flat_map(|list| drop_start_and_finish(list, last)).collect();
        // A program that writes out both kinds by name has its board there.
        let is_named = |list: &List| list.doubt.is_none() && list.label().is_some();
        let is_written_out = |list: &List| {
            let owner = &list.first.owner;
            is_named(list) && owner.is_literal && !(owner.is_entry && list.pairs().len() == 1)
        };
        let has_both = |among: &dyn Fn(&List) -> bool| {
            let has = |kind| lists.iter().any(|list| among(list) && list.has(kind));
            has_calls && KINDS.into_iter().all(has)
        };
        let (literals_decide, names_decide) = (has_both(&is_written_out), has_both(&is_named));
        let (taken, mut others): (Vec<_>, _) = lists.into_iter().partition(|list| {
            if literals_decide {
                is_written_out(list) || is_named(list) && list.is_addition()
            } else {
                is_named(list) || list.doubt.is_none() && !names_decide
            }
        });
        let mut choice = Self { taken, passed: Vec::new(), guesses };
        others.sort_by_key(|list| Reverse(list.pairs().len()));
        for list in others {
            choice.weigh(list, last, has_calls);
        }
        choice.taken.sort_by_key(|list| list.first.span.start);
        choice.drop_a_label_of_both_kinds();
        choice
    }

    fn has(&self, kind: JumpLabel) -> bool {
        self.taken.iter().any(|list| list.has(kind))
    }

    /// Takes or passes a list that is not surely one of jumps.
    fn weigh(&mut self, list: List, last: u64, has_calls: bool) {
        let supplies = is_likely(&list, last, has_calls)
            && !KINDS.into_iter().any(|kind| list.has(kind) && self.has(kind));
        // Lines such as `L 20 45` and `C 9 30` stand or fall together.
        let is_sibling = |other: &List| other.doubt.is_some() && other.run == list.run;
        let is_line = !list.first.owner.is_code && list.first.depth == 0 && !list.first.is_case();
        if !(supplies || is_line && self.taken.iter().any(is_sibling)) {
            return self.passed.push(list);
        }
        // `lad = {4: 14}` vouches for `snk = {97: 7}`, but not for `window = (80, 60)`.
        let form = |list: &List| (list.label().is_some(), list.first.depth, list.joint);
        if self.taken.iter().any(|other| form(other) != form(&list) && !other.pairs().is_empty()) {
            self.guesses.push(list.span());
        }
        self.taken.push(list);
    }

    /// A game may call all its jumps `ladders`, but a slip looks the same.
    fn drop_a_label_of_both_kinds(&mut self) {
        let pairs = || self.taken.iter().flat_map(List::pairs);
        if let Some(odd) = pairs().find(|pair| pair.check().is_err())
            && pairs().any(|pair| pair.check().is_ok())
            && pairs().all(|pair| pair.label == odd.label && !pair.is_upright)
        {
            self.guesses.push(odd.span);
            let pairs = self.taken.iter_mut().flat_map(|list| list.pairs.iter_mut().flatten());
            pairs.for_each(|pair| pair.label = JumpLabel::Either);
        }
    }

    /// Where words such as `from 1 to 50` give the game's aim and cast doubt on the board: as its
    /// ladder to the last square, or beside it with a later one.
    pub(super) fn aims(&self, last: u64) -> impl Iterator<Item = Span> {
        fn worded(lists: &[List]) -> impl Iterator<Item = &Pair> {
            let is_worded = |list: &&List| list.joint == Break::Link && !list.first.owner.is_code;
            lists
                .iter()
                .filter(is_worded)
                .flat_map(List::pairs)
                .filter(|pair| pair.jump().from == 1)
        }
        let taken = worded(&self.taken).filter(move |pair| pair.jump().to == last);
        let passed = worded(&self.passed).filter(move |pair| pair.jump().to > last);
        taken.chain(passed).map(|pair| pair.span)
    }

    /// The jumps of the one board that the lists make, in the order of the text.
    pub(super) fn jumps(&self) -> Result<Vec<Pair>, Fault> {
        self.taken.iter().try_for_each(List::check)?;
        let mut pairs = self.jumps_of(JumpLabel::Ladders)?;
        draft::append(&mut pairs, self.jumps_of(JumpLabel::Snakes)?)?;
        pairs.sort_by_key(|pair| pair.span.start);
        Ok(pairs)
    }

    /// The jumps of one kind. They come from one list, unless another only repeats them.
    fn jumps_of(&self, kind: JumpLabel) -> Result<Vec<Pair>, Fault> {
        let jumps = |pairs: &[Pair]| -> HashSet<_> {
            pairs.iter().map(|pair| (pair.jump().from, pair.jump().to)).collect()
        };
        let mut lists = self.taken.iter().filter(|list| list.has(kind)).peekable();
        let (Some(&first), mut pairs) = (lists.peek(), Vec::new()) else { return Ok(Vec::new()) };
        for list in lists {
            let own: Vec<_> = list.pairs().iter().filter(|it| it.kind() == kind).copied().collect();
            if first.goes_with(list) || first.label().is_some() && list.is_addition() {
                draft::append(&mut pairs, own)?;
            } else if jumps(&pairs) != jumps(&own) {
                return Err(draft::second_board(own[0].span));
            }
        }
        Ok(pairs)
    }
}

/// Among branches or loose lines, one for 0, for the last square or for the whole way speaks of the
/// game and is no jump. Gives the places of those.
fn drop_start_and_finish(list: &mut List, last: u64) -> Vec<Span> {
    let is_loose = list.first.is_case() || list.doubt.is_some() && !list.first.owner.is_literal;
    let (true, Ok(pairs)) = (is_loose, &mut list.pairs) else { return Vec::new() };
    let is_chain = pairs.len() > 1 && draft::highest(pairs) <= last;
    let is_of_game = |Jump { from, to }| from == 0 || from == last || (from, to) == (1, last);
    pairs.extract_if(.., |pair| is_chain && is_of_game(pair.jump())).map(|pair| pair.span).collect()
}

/// Whether a list that is not surely one of jumps is long enough, and could be one.
pub(super) fn is_likely(list: &List, last: u64, has_calls: bool) -> bool {
    let stands_out = (list.spelling == Spelling::Explicit || list.first.depth > 0)
        && (!list.first.is_field || list.first.end().is_some());
    let least = match (has_calls, list.label()) {
        (true, None) => 3,
        (false, None) if stands_out => 1,
        _ => 2,
    };
    list.pairs().len() >= least && could_be_jumps(list, last)
}

/// Whether nothing in its numbers or its name speaks against it.
pub(super) fn could_be_jumps(list: &List, last: u64) -> bool {
    let mut ends = HashMap::new();
    let is_jump = |pair: &Pair| {
        let jump = pair.jump();
        (1..last).contains(&jump.from)
            && (1..=last).contains(&jump.to)
            && jump.from != jump.to
            && (jump.from, jump.to) != (1, last)
            && *ends.entry(jump.from).or_insert(jump.to) == jump.to
    };
    let is_other = list.first.owner.other_word.as_ref().is_some_and(|word| match word.role {
        Role::Helper => true,
        // `source(14) = 4` runs backwards.
        Role::End(draft::End::From) => !list.first.owner.is_literal,
        role => role == Role::Measure && word.label.is_some(),
    });
    // Keys that are not known may be in either order, unless all the jumps go one way.
    let is_unkeyed = list.spelling == Spelling::Record && KINDS.iter().all(|&kind| list.has(kind));
    list.check().is_ok()
        && list.pairs().iter().all(is_jump)
        && !(is_other || is_unkeyed || is_table_of_squares(list, 2))
}

/// Whether at least this many starts count up from 0 or 1, as the indexes of an array do.
pub(super) fn is_table_of_squares(list: &List, least: usize) -> bool {
    let starts = || list.pairs().iter().map(|pair| pair.jump().from);
    let count = list.pairs().len();
    count >= least && (starts().eq(0..count as u64) || starts().eq(1..=count as u64))
}

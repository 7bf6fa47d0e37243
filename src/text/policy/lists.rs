//! Lists that may be part of a board, and whether they can all be parts of one.

use std::collections::{HashMap, HashSet};

use crate::text::draft::{self, Label, Pair};
use crate::text::error::Fault;
use crate::text::find::finding::{Finding, List, Spelling, What};
use crate::text::name::Role;

pub(super) const KINDS: [Label; 2] = [Label::Ladders, Label::Snakes];

fn is_of_kind(pair: &Pair, kind: Label) -> bool {
    pair.jump().is_ladder() == (kind == Label::Ladders)
}

pub(super) fn has_kind(pairs: &[Pair], kind: Label) -> bool {
    pairs.iter().any(|pair| is_of_kind(pair, kind))
}

/// The lists, with the parts of each put together, and all other findings.
pub(super) fn gather(findings: Vec<Finding>) -> Result<(Vec<List>, Vec<Finding>), Fault> {
    let (mut lists, mut others) = (Vec::<List>::new(), Vec::new());
    let mut latest = HashMap::new();
    for finding in findings {
        match finding.what {
            What::Fatal(fault) | What::Unbalanced(fault) => return Err(fault),
            What::List(list) => {
                let key = (list.first.owner.list, list.doubt.clone(), list.label().is_some());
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

/// A last branch that tests for the last square ends the game, and is no jump.
pub(super) fn drop_the_finish(list: &mut List, last: u64) {
    if let (true, Ok(pairs)) = (list.first.is_case(), &mut list.pairs)
        && pairs.len() > 1
        && pairs.iter().all(|pair| pair.highest() <= last)
    {
        pairs.pop_if(|pair| pair.jump().from == last);
    }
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
            && pair.check().is_ok()
            && *ends.entry(jump.from).or_insert(jump.to) == jump.to
    };
    let is_other = list.first.owner.other_word.as_ref().is_some_and(|word| {
        word.role == Role::Helper || word.role == Role::Measure && word.label.is_some()
    });
    // Keys that are not known may be in either order, unless all the jumps go one way.
    let is_unkeyed = list.spelling == Spelling::Record
        && KINDS.into_iter().all(|kind| has_kind(list.pairs(), kind));
    list.pairs.is_ok()
        && list.pairs().iter().all(is_jump)
        && !is_other
        && !is_unkeyed
        && !is_table_of_squares(list, 2)
}

/// Whether at least this many starts count up from 0 or 1, as the indexes of an array do.
pub(super) fn is_table_of_squares(list: &List, least: usize) -> bool {
    let starts = || list.pairs().iter().map(|pair| pair.jump().from);
    let count = list.pairs().len();
    count >= least && (starts().eq(0..count as u64) || starts().eq(1..=count as u64))
}

/// The jumps of one kind. They come from one list, unless another only repeats them.
pub(super) fn of_kind(lists: &[List], kind: Label) -> Result<Vec<Pair>, Fault> {
    let mut first: Option<(&List, Vec<Pair>)> = None;
    let jumps = |pairs: &[Pair]| {
        pairs.iter().map(|pair| (pair.jump().from, pair.jump().to)).collect::<HashSet<_>>()
    };
    // Within a block, it might be made only for some games.
    let is_addition = |list: &List| list.first.owner.is_entry && list.first.owner.list == 0;
    for list in lists {
        let own: Vec<Pair> =
            list.pairs().iter().filter(|pair| is_of_kind(pair, kind)).copied().collect();
        match &mut first {
            _ if own.is_empty() => {}
            None => first = Some((list, own)),
            Some((whole, pairs))
                if whole.goes_with(list) || whole.label() == Some(kind) && is_addition(list) =>
            {
                draft::append(pairs, own)?
            }
            Some((_, pairs)) if jumps(pairs) == jumps(&own) => {}
            Some(_) => return Err(draft::second_board(own[0].span)),
        }
    }
    Ok(first.map(|(_, pairs)| pairs).unwrap_or_default())
}

/// Fails if the list has a fault, or a jump that does not go the way of its label.
pub(super) fn check(list: &List) -> Result<(), Fault> {
    list.pairs.as_ref().map_err(Fault::clone)?.iter().try_for_each(Pair::check)
}

/// The jumps of the one board that the lists make, in the order of the text.
pub(super) fn join(lists: &[List]) -> Result<Vec<Pair>, Fault> {
    lists.iter().try_for_each(check)?;
    let mut pairs = of_kind(lists, Label::Ladders)?;
    draft::append(&mut pairs, of_kind(lists, Label::Snakes)?)?;
    pairs.sort_by_key(|pair| pair.span.start);
    Ok(pairs)
}

//! The order of the search: every single edit, then pairs.
//!
//! There are too many pairs to try. So the single edits that bring the solution nearest to right
//! are kept, and each is given a second edit. Slips that lie close together are paired too, since
//! they may cancel, so that fixing either alone makes things worse.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::edits::{self, Edit, Kind};
use super::trials::{Screening, Trials};
use super::{Fix, Language};
use crate::check::Mistake;
use crate::check::code::{Code, Splice, spliced};

/// The first batch is small, since it usually holds the edit. Later ones spread a build's cost.
const FIRST_BATCH: usize = 48;
const LATER_BATCH: usize = 192;
const MOST_SINGLES: usize = 3_000;
const MOST_PAIRS: usize = 3_000;
/// How many single edits are scored, and how many of the best get a second edit.
const MOST_SCORED: usize = 190;
const MOST_BASES: usize = 6;
/// What each place down the order of those adds to the cost of a pair.
const COST_A_PLACE: u32 = 5;
/// Slips are paired if they lie within this many bytes, and such a pair costs this much more.
const NEAR: usize = 100;
const COST_OF_A_BLIND_PAIR: u32 = 4;
/// The final check is costly, so the search ends if this many survivors fail it.
const MOST_REFUTED: usize = 25;

/// Edits of one text.
struct Candidate<'a> {
    text: &'a str,
    splices: Vec<Splice>,
    cost: u32,
}

struct Rounds<'a> {
    trials: Trials,
    original: &'a str,
    original_score: Option<u32>,
    /// Digests of the sources that have been tried.
    tried: HashSet<u64>,
    /// Sources that fail, but not as the original does, in the order in which they were tried.
    changed: Vec<String>,
    refuted: usize,
}

pub(super) async fn run(
    trials: Trials,
    source: String,
    mistake: Option<&'static Mistake>,
) -> Option<Fix> {
    let language = trials.language;
    let mut rounds = Rounds {
        trials,
        original: &source,
        original_score: None,
        tried: HashSet::from([digest(&source)]),
        changed: Vec::new(),
        refuted: 0,
    };
    let singles = edits::ranked(&Code::read(&source, language), mistake);
    let candidates = singles.iter().map(|edit| Candidate::of(&source, edit, 0));
    let single = rounds.first_that_passes(candidates.collect(), MOST_SINGLES).await;
    let fix = match single {
        Some(fix)
            if singles.iter().any(|edit| {
                edit.kind.is_slip() && spliced(&source, &edit.splices) == fix.source
            }) =>
        {
            return Some(fix);
        }
        Some(fix) => fix,
        None => {
            let bases = rounds.nearest_to_right().await;
            let mut pairs = second_edits(&bases, language);
            pairs.extend(neighbouring_slips(&source, &singles));
            pairs.sort_by_key(|pair| pair.cost);
            rounds.first_that_passes(pairs, MOST_PAIRS).await?
        }
    };
    let plainer =
        rounds.first_that_passes(removals(&source, &fix.source, language), FIRST_BATCH).await;
    plainer.or(Some(fix))
}

/// An edit may pass only because it makes some code idle, as a test that is always true. Then
/// that code should go. These are the removals of what holds the first change, or the last.
fn removals<'a>(original: &str, fixed: &'a str, language: Language) -> Vec<Candidate<'a>> {
    let is_same = |(old, new): &(u8, u8)| old == new;
    let first = original.bytes().zip(fixed.bytes()).take_while(is_same).count();
    let tail = original.bytes().rev().zip(fixed.bytes().rev()).take_while(is_same).count();
    let last = fixed.len().saturating_sub(tail + 1).max(first);
    let holds_change = |edit: &Edit| {
        let mut bytes = edit.splices[0].bytes.clone();
        if edit.kind == Kind::Unwrap {
            bytes.end = bytes.start + fixed[bytes.clone()].find('\n').unwrap_or(bytes.len());
        }
        bytes.contains(&first) || bytes.contains(&last)
    };
    let edits = edits::ranked(&Code::read(fixed, language), None);
    let wanted = edits.iter().filter(|edit| edit.kind.removes() && holds_change(edit));
    wanted.map(|edit| Candidate::of(fixed, edit, 0)).collect()
}

impl<'a> Candidate<'a> {
    fn of(text: &'a str, edit: &Edit, more: u32) -> Self {
        Self { text, splices: edit.splices.clone(), cost: edit.cost + more }
    }
}

fn second_edits(bases: &[String], language: Language) -> Vec<Candidate<'_>> {
    let mut pairs = Vec::new();
    for (place, base) in (0..).zip(bases) {
        let edits = edits::ranked(&Code::read(base, language), None);
        pairs.extend(edits.iter().map(|edit| Candidate::of(base, edit, place * COST_A_PLACE)));
    }
    pairs
}

fn neighbouring_slips<'a>(text: &'a str, singles: &[Edit]) -> Vec<Candidate<'a>> {
    let is_slip = |edit: &&Edit| edit.kind.is_slip() && edit.splices.len() == 1;
    let slips: Vec<&Edit> = singles.iter().take(MOST_SINGLES).filter(is_slip).collect();
    let mut pairs = Vec::new();
    for one in &slips {
        let end = one.splices[0].bytes.end;
        let near = end + 1..end + NEAR;
        for other in slips.iter().filter(|other| near.contains(&other.splices[0].bytes.start)) {
            let splices = [one.splices.clone(), other.splices.clone()].concat();
            pairs.push(Candidate {
                text,
                splices,
                cost: one.cost + other.cost + COST_OF_A_BLIND_PAIR,
            });
        }
    }
    pairs
}

impl Rounds<'_> {
    async fn first_that_passes(
        &mut self,
        candidates: Vec<Candidate<'_>>,
        most: usize,
    ) -> Option<Fix> {
        let mut sources =
            candidates.iter().map(|candidate| spliced(candidate.text, &candidate.splices));
        let mut left = most;
        while self.refuted < MOST_REFUTED {
            let size = if self.original_score.is_none() { FIRST_BATCH } else { LATER_BATCH };
            let untried = sources.by_ref().filter(|source| self.tried.insert(digest(source)));
            let batch: Vec<String> = untried.take(size.min(left)).collect();
            if batch.is_empty() {
                break;
            }
            left -= batch.len();
            if let Some(fix) = self.first_of_batch(batch).await {
                return Some(fix);
            }
        }
        None
    }

    async fn first_of_batch(&mut self, sources: Vec<String>) -> Option<Fix> {
        // The original rides along with the first batch, which saves it a build of its own.
        let original = Some(self.original).filter(|_| self.original_score.is_none());
        let batch = self.trials.load(sources.iter().map(String::as_str).chain(original));
        if original.is_some() {
            self.trials.select(&batch, sources.len());
            self.original_score = Some(self.trials.calibrate().await);
        }
        for (index, source) in sources.into_iter().enumerate() {
            self.trials.select(&batch, index);
            match self.trials.screen().await {
                Screening::Died => continue,
                Screening::Changed => {}
                Screening::Survived => match self.trials.verify(self.original, &source).await {
                    Some(fix) => return Some(fix),
                    None => self.refuted += 1,
                },
            }
            if self.refuted == MOST_REFUTED {
                break;
            }
            if self.changed.len() < MOST_SCORED {
                self.changed.push(source);
            }
        }
        None
    }

    /// The edited sources that score best, if they beat the original.
    async fn nearest_to_right(&mut self) -> Vec<String> {
        let sources = std::mem::take(&mut self.changed);
        let batch = self.trials.load(sources.iter().map(String::as_str));
        let mut scored = Vec::new();
        for (index, source) in sources.into_iter().enumerate() {
            self.trials.select(&batch, index);
            scored.push((self.trials.score().await, source));
        }
        scored.retain(|(score, _)| Some(*score) > self.original_score);
        scored.sort_by_key(|(score, _)| Reverse(*score));
        scored.into_iter().take(MOST_BASES).map(|(_, source)| source).collect()
    }
}

fn digest(source: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    hasher.finish()
}

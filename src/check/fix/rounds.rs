//! The order of the search: every single edit, then pairs.
//!
//! There are too many pairs to try. So the single edits that get the solution through the most
//! steps, or nearest to the right answers, are each given a second edit. Slips that lie close together are paired too, since
//! they may cancel, so that fixing either alone makes things worse.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::edits::{self, Edit, EditKind, Focus};
use super::trials::{Score, Screening, Trials};
use super::{Fault, Fix, Language};
use crate::check::code::{COMPARISONS, Code, Splice, spliced};

/// The first batch is small, since it usually holds the edit. Later ones spread a build's cost.
const FIRST_BATCH: usize = 48;
const LATER_BATCH: usize = 192;
const MOST_SINGLES: usize = 3_000;
const MOST_PAIRS: usize = 3_000;
/// How many of the best single edits get a second.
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
    original_score: Option<Score>,
    /// Digests of the sources that have been tried.
    tried: HashSet<u64>,
    /// Single edits that do better than the original. It is `None` once they have been taken.
    improved: Option<Vec<(Score, String)>>,
    refuted: usize,
}

pub(super) async fn run(trials: Trials, source: String, fault: Fault) -> Option<Fix> {
    let language = trials.language;
    let mut rounds = Rounds {
        trials,
        original: &source,
        original_score: None,
        tried: HashSet::from([digest(&source)]),
        improved: Some(Vec::new()),
        refuted: 0,
    };
    let singles =
        edits::ranked(&Code::read(&source, language), &Focus::of(fault.idea, fault.mistake));
    let candidates = singles.iter().map(|edit| Candidate::of(&source, edit, 0));
    // A right method with one slip can answer as a wrong one does, so that gets a short look.
    let most = if fault.is_of_method { FIRST_BATCH } else { MOST_SINGLES };
    let single = rounds.first_that_passes(candidates.collect(), most).await;
    let mut bases = rounds.improved.take()?;
    let fix = match single {
        Some(fix) => Fix { is_one_edit: true, ..fix },
        None if fault.is_of_method => return None,
        None => {
            bases.sort_by_key(|(score, _)| Reverse(*score));
            bases.truncate(MOST_BASES);
            let mut pairs = second_edits(&bases, language);
            pairs.extend(neighbouring_slips(&source, &singles));
            pairs.sort_by_key(|pair| pair.cost);
            rounds.first_that_passes(pairs, MOST_PAIRS).await?
        }
    };
    let is_removal =
        |edit: &Edit| edit.kind.removes() && spliced(&source, &edit.splices) == fix.source;
    if singles.iter().any(is_removal) {
        return Some(fix);
    }
    let plainer = plainer_forms(&source, &fix.source, language);
    let plainer = rounds.first_that_passes(plainer, FIRST_BATCH).await;
    Some(Fix { is_one_edit: fix.is_one_edit, ..plainer.unwrap_or(fix) })
}

/// An edit may pass only because it makes some code idle, as a test that is always true. Then
/// that code should go. These remove what holds the first change or the last, or make it a constant.
fn plainer_forms<'a>(original: &str, fixed: &'a str, language: Language) -> Vec<Candidate<'a>> {
    let is_same = |(old, new): &(u8, u8)| old == new;
    let first = original.bytes().zip(fixed.bytes()).take_while(is_same).count();
    let tail = original.bytes().rev().zip(fixed.bytes().rev()).take_while(is_same).count();
    let last = fixed.len().saturating_sub(tail + 1).max(first);
    let (code, idioms) = (Code::read(fixed, language), language.idioms());
    let holds_change = |edit: &Edit| {
        let mut bytes = edit.splices[0].bytes.clone();
        if edit.kind == EditKind::Unwrap {
            bytes.end = bytes.start + fixed[bytes.clone()].find('\n').unwrap_or(bytes.len());
        }
        bytes.contains(&first) || bytes.contains(&last)
    };
    let edits = edits::ranked(&code, &Focus::default());
    let wanted = edits.iter().filter(|edit| edit.kind.removes() && holds_change(edit));
    let mut candidates: Vec<_> = wanted.map(|edit| Candidate::of(fixed, edit, 0)).collect();
    for sign in (0..code.tokens.len()).filter(|&at| COMPARISONS.contains(&code.text(at))) {
        let test = code.clause_before(sign).start..code.clause_after(sign).end;
        if [first, last].iter().any(|change| code.bytes(test.clone()).contains(change)) {
            let constant = |word| Candidate {
                text: fixed,
                splices: vec![code.replace(test.clone(), word)],
                cost: 0,
            };
            candidates.extend([idioms.falsehood, idioms.truth].map(constant));
        }
    }
    candidates
}

impl<'a> Candidate<'a> {
    fn of(text: &'a str, edit: &Edit, more: u32) -> Self {
        Self { text, splices: edit.splices.clone(), cost: edit.cost + more }
    }
}

fn second_edits(bases: &[(Score, String)], language: Language) -> Vec<Candidate<'_>> {
    let mut pairs = Vec::new();
    for (place, (score, base)) in (0..).zip(bases) {
        let edits = edits::ranked(&Code::read(base, language), &Focus::of(score.failing, None));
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
            if let Some(improved) = &mut self.improved {
                self.trials.select(&batch, index);
                let score = self.trials.score().await;
                improved.extend((Some(score) > self.original_score).then_some((score, source)));
            }
        }
        None
    }
}

fn digest(source: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    source.hash(&mut hasher);
    hasher.finish()
}

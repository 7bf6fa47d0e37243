//! What the class got wrong.

use std::cmp::Reverse;

use serde::Serialize;

use super::grade::{Grade, as_in_json};
use crate::printable::counted;

/// How many rows share each fault of one kind, the commonest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Tally {
    pub(crate) heading: &'static str,
    pub(crate) counts: Vec<(String, usize)>,
}

/// `row` is what a row stands for: a file, or a student.
pub(crate) fn summary(grades: &[Grade], row: &str) -> String {
    let accepted = grades.iter().filter(|grade| grade.is_accepted()).count();
    format!("{accepted} of {} accepted.", counted(grades.len() as u64, row))
}

/// None is empty.
pub(crate) fn tallies(grades: &[Grade]) -> Vec<Tally> {
    let untried = grades.iter().filter(|grade| grade.result.is_err()).map(Grade::verdict);
    let steps = grades.iter().filter_map(Grade::step).map(as_in_json);
    let mistakes = grades.iter().filter_map(Grade::mistake).map(|mistake| mistake.name.into());
    let mut tallies = vec![
        Tally::of("Tried on no board", untried),
        Tally::of("First step that fails", steps),
        Tally::of("Mistakes", mistakes),
    ];
    tallies.retain(|tally| !tally.counts.is_empty());
    tallies
}

impl Tally {
    fn of(heading: &'static str, names: impl Iterator<Item = String>) -> Self {
        let mut names: Vec<_> = names.collect();
        names.sort();
        let count = |same: &[String]| (same[0].clone(), same.len());
        let mut counts: Vec<_> = names.chunk_by(String::eq).map(count).collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        Self { heading, counts }
    }
}

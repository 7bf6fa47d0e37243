//! A solution's mark, out of 7.

use crate::check::fix::Fix;
use crate::check::{Idea, Report};

const ONE_SLIP: usize = Report::FULL_SCORE - 1;

impl Report {
    pub(crate) const FULL_SCORE: usize = Idea::ALL.len();

    /// `fix` is what a search for an edit has found, if there was one.
    pub(crate) fn score(&self, fix: Option<&Fix>) -> usize {
        let (Some(failed), Some(found)) = (self.step, &self.counterexample) else {
            return Self::FULL_SCORE;
        };
        let is_one_slip = found.finding.diagnosis.as_ref().is_some_and(|named| {
            named.is_whole && named.mistakes().all(|mistake| !mistake.id.is_of_method())
        });
        if is_one_slip || fix.is_some_and(|fix| fix.is_one_edit) {
            return ONE_SLIP;
        }
        // A step for which the judge has no boards counts, so that no judge marks a mistake lower.
        let earlier = self.steps.iter().take_while(|step| step.name < failed);
        let passed = earlier.filter(|step| step.name != Idea::Cells || step.passed == Some(true));
        passed.count().min(ONE_SLIP - 1)
    }
}

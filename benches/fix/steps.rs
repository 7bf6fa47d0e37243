//! Whether each planted bug gets the step that is expected. Of a pair, that is the earlier.

use crate::{Bug, Outcome, check, with};

/// For single bugs and for pairs: how many fail, how many get a step, how many the expected one,
/// and how many are expected at `rolls` but are right on all of its boards.
#[derive(Default)]
pub(crate) struct Tally([[usize; 4]; 2]);

impl Tally {
    pub(crate) fn measure(&mut self, name: &str, annotated: &str, bugs: &[Bug]) -> Outcome<()> {
        let singles = bugs.iter().map(|bug| vec![bug]);
        let pairs = bugs.iter().zip(&bugs[bugs.len().div_ceil(2)..]);
        let pairs = pairs.filter(|(one, other)| one.line != other.line);
        for planted in singles.chain(pairs.map(|(one, other)| vec![one, other])) {
            let report = check(name, &with(annotated, &planted), &[])?;
            // Two bugs may cancel.
            if report["verdict"] == "accepted" {
                continue;
            }
            let mut steps =
                report["steps"].as_array().into_iter().flatten().map(|step| &step["name"]);
            let expected = steps.find(|&step| planted.iter().any(|bug| *step == bug.step));
            let is_expected = expected == Some(&report["step"]);
            let [failed, with_step, as_expected, needs_jumps] = &mut self.0[planted.len() - 1];
            *failed += 1;
            *with_step += usize::from(report["step"].is_string());
            *as_expected += usize::from(is_expected);
            *needs_jumps +=
                usize::from(!is_expected && expected.is_some_and(|step| step == "rolls"));
            if let (false, Some(expected)) = (is_expected, expected) {
                let labels: Vec<_> = planted.iter().map(|bug| &*bug.label).collect();
                println!("{}: {}, not {expected}", labels.join(" and "), report["step"]);
            }
        }
        Ok(())
    }

    pub(crate) fn print(&self) {
        println!("\n| Bugs | Tried | With a step | The expected step | Shows only with jumps |");
        println!("|---|--:|--:|--:|--:|");
        for (name, counts) in ["Single", "Pairs"].iter().zip(self.0) {
            println!("| {name} | {} |", counts.map(|count| count.to_string()).join(" | "));
        }
    }
}

//! Whether the lines that a report shows of a run hold the planted bug, and whether its fault is true.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Bug, Outcome, check, with};

/// By language: the bugs, those with a run, those with a fault, those whose line is shown, and the lines shown.
#[derive(Default)]
pub(crate) struct Tally(BTreeMap<String, [usize; 5]>);

impl Tally {
    pub(crate) fn measure(&mut self, name: &str, annotated: &str, bugs: &[Bug]) -> Outcome<()> {
        let language = name.rsplit('.').next().unwrap_or_default();
        for bug in bugs {
            let report = check(name, &with(annotated, &[bug]), &[])?;
            let run = &report["run"];
            assert_true(&report, &bug.label);
            let lines: Vec<&Value> =
                run["shown"].as_array().into_iter().flatten().map(|event| &event["line"]).collect();
            // A line that is dropped cannot be shown, so it counts as a miss.
            let is_shown = bug.planted.is_some() && lines.iter().any(|&line| *line == bug.line);
            let counts = [
                1,
                run.is_object().into(),
                run["fault"].is_string().into(),
                is_shown.into(),
                lines.len(),
            ];
            let tally = self.0.entry(language.into()).or_default();
            tally.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            println!(
                "{}: {}, {}",
                bug.label,
                run["fault"],
                if is_shown { "shown" } else { "NOT SHOWN" }
            );
        }
        Ok(())
    }

    pub(crate) fn print(&self) {
        println!(
            "\n| Files | Bugs | With a run | With a fault | The planted line is shown | Mean events |"
        );
        println!("|---|--:|--:|--:|--:|--:|");
        for (language, &[bugs, runs, faults, shown, lines]) in &self.0 {
            let mean = lines as f64 / runs as f64;
            println!(
                "| .{language} | {bugs} | {runs} | {faults} | {shown} ({}%) | {mean:.0} |",
                100 * shown / bugs
            );
        }
    }
}

/// Holds a fault to the rules, which are written again here.
fn assert_true(report: &Value, label: &str) {
    let run = &report["run"];
    let (Some(from), Some(square)) = (run["from"].as_i64(), run["square"].as_i64()) else { return };
    let mut rows: Vec<Vec<i64>> = serde_json::from_value(report["board"].clone()).expect("a grid");
    rows.reverse();
    rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
    let ends =
        (1..).zip(rows.concat()).map(|(landing, cell)| if cell == -1 { landing } else { cell });
    let is_a_move = ends.skip(from as usize).take(6).any(|end| end == square);
    assert_eq!(is_a_move, run["fault"] == "missing", "{label}: {run}");
}

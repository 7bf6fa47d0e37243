//! The `results.json` of an autograder on Gradescope.

use serde_json::{Value, json};

use super::feedback;
use super::grade::{Grade, Points, as_in_json};
use crate::check::StepResult;

/// The score, the whole report, and a test for each step that was reached.
pub(crate) fn of(grade: &Grade, points: Points) -> String {
    let steps = grade.result.iter().flat_map(|report| &report.steps);
    let step = |step: &StepResult| Some(test(&as_in_json(step.name), step.passed?));
    let tests = [test("runs", grade.result.is_ok())].into_iter().chain(steps.filter_map(step));
    result(points.of(grade.score().unwrap_or(0)), &feedback::text(grade), tests.collect())
}

/// For a check that came to no grade.
pub(crate) fn of_failure(why: &str) -> String {
    result(0.0, why, vec![test("runs", false)])
}

fn test(name: &str, has_passed: bool) -> Value {
    json!({"name": name, "status": if has_passed { "passed" } else { "failed" }})
}

fn result(score: f64, output: &str, tests: Vec<Value>) -> String {
    let result = json!({"score": score, "output": output, "output_format": "text", "tests": tests});
    format!("{result:#}\n")
}

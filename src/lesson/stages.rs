//! Which lines of a model solution run when.
//!
//! Every model solution has the same eight numbered comments, and indents what an `if` guards. That
//! is enough to sort its lines into stages, each of which runs whole or not at all.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Start,
    /// The test of whether the queue is empty.
    Loop,
    Take,
    /// The square that was taken is the last.
    Answer,
    Roll,
    /// The roll lands in a row that runs backwards.
    OddRow,
    /// The roll lands on a jump.
    Jump,
    /// The move ends on a new square.
    Queue,
    NoWay,
}

/// The lines of each stage, from 1. A language that needs no line for a stage lacks it.
pub(crate) fn lines(solution: &str) -> BTreeMap<Stage, Vec<usize>> {
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    let (mut comment, mut has_started) = (None, false);
    // The indent of the `if` that the line at hand may be under.
    let mut guard = None;
    for (number, line) in (1..).zip(solution.lines()) {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        if let Some(own) = comment_number(code) {
            comment = Some(own);
            // A function that is defined within the solution is defined at the start.
            if own == 1 && has_started {
                lines.entry(Stage::Start).or_default().push(number + 1);
            }
            continue;
        }
        if code.to_lowercase().contains("ladders") {
            (comment, has_started) = (Some(2), true);
        }
        let is_punctuation =
            !code.contains(char::is_alphanumeric) || ["end", "public:"].contains(&code);
        let Some(comment) = comment.filter(|_| !is_punctuation) else { continue };
        let keyword = code.split(' ').next().unwrap_or_default();
        guard = guard.filter(|&guard| indent > guard);
        let stage = match (comment, guard.is_some()) {
            (2 | 3, _) if ["while", "until", "for"].contains(&keyword) => Stage::Loop,
            (2, _) => Stage::Start,
            (3 | 4, false) => Stage::Take,
            (4, true) => Stage::Answer,
            (1, true) => Stage::OddRow,
            (6, true) => Stage::Jump,
            (7, true) => Stage::Queue,
            (8, _) => Stage::NoWay,
            _ => Stage::Roll,
        };
        lines.entry(stage).or_default().push(number);
        guard = guard.or(["if", "unless"].contains(&keyword).then_some(indent));
    }
    lines
}

fn comment_number(code: &str) -> Option<u8> {
    let comment = code.strip_prefix("# ").or(code.strip_prefix("// "))?;
    comment.split_once(". ")?.0.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::code::language::LANGUAGES;

    #[test]
    fn in_every_language_a_stage_has_the_lines_that_do_its_work() {
        for solution in LANGUAGES.iter().filter_map(|facts| facts.language.model_solution().ok()) {
            let (stages, code) = (lines(solution), Vec::from_iter(solution.lines()));
            let with = |part: &str| -> Vec<Stage> {
                let has =
                    |lines: &Vec<usize>| lines.iter().any(|line| code[line - 1].contains(part));
                stages.iter().filter(|(_, lines)| has(lines)).map(|(&stage, _)| stage).collect()
            };
            assert_eq!(with("adders"), [Stage::Start], "{solution}");
            assert_eq!(with("moves + 1"), [Stage::Queue], "{solution}");
            assert_eq!(with("[column]"), [Stage::Roll], "{solution}");
            assert_eq!(with("== last"), [Stage::Take], "{solution}");
            assert_eq!(with("visited"), [Stage::Start, Stage::Roll, Stage::Queue], "{solution}");
            assert_eq!(
                [Stage::Loop, Stage::NoWay].map(|stage| stages[&stage].len()),
                [1, 1],
                "{solution}"
            );
        }
    }
}

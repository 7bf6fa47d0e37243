//! What came of a search, as data, as a diff and in words.

use std::fmt;

use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::Fault;
use crate::check::Idea;
use crate::lesson::Part;
use crate::printable::{counted, listed, printable};

/// The unchanged lines that are shown on each side of a change.
const CONTEXT: usize = 2;

/// What came of a search. `Display` puts it in words, with the diff.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The best edit that passed.
    pub fix: Option<Fix>,
    /// How many edits were tried.
    pub edits_tried: u64,
    #[serde(skip)]
    is_complete: bool,
    #[serde(skip)]
    is_of_method: bool,
}

/// An edit that makes a solution right on every board tried.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// The original's lines that change or go, counted from 1. For a line that is only added, it
    /// is the line that follows it, or the last.
    pub lines: Vec<usize>,
    /// The whole of the fixed text.
    pub source: String,
    /// The lines that differ, and a few around them.
    pub diff: Vec<Change>,
    /// What it puts right, in a sentence.
    pub purpose: String,
    /// How many boards the fixed text was run on.
    pub boards_tried: usize,
    /// Whether it is one edit, and not a pair.
    #[serde(skip)]
    pub(crate) is_one_edit: bool,
}

/// A line of a diff.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// Its number in the original. An added line has none.
    pub old: Option<usize>,
    /// Its number in the fixed text. A removed line has none.
    pub new: Option<usize>,
    /// The line, without its end.
    pub text: String,
}

impl Outcome {
    pub(super) fn new(fix: Option<Fix>, edits_tried: u64, fault: Fault, is_complete: bool) -> Self {
        let fix = fix.map(|fix| Fix { purpose: purpose(fault), ..fix });
        Self { fix, edits_tried, is_complete, is_of_method: fault.is_of_method }
    }
}

fn purpose(fault: Fault) -> String {
    let outcome = match fault.idea {
        _ if fault.keeps_state => "one call leaves nothing behind for the next",
        Idea::Rolls => "it rolls, counts and stops rightly where no jump matters",
        Idea::Cells => "it finds each square in the right cell",
        Idea::Ladders => "it finds the fewest moves where there are ladders",
        Idea::Snakes => "it finds the fewest moves where there are snakes",
        Idea::NoWay => "it gives -1 where there is no way to the end",
        Idea::MeetingJumps => "it is right where one jump ends on the start of another",
        Idea::Large => "it gets through large boards and long games",
    };
    let mistake =
        fault.mistake.map_or(String::new(), |mistake| format!(" That ends `{}`.", mistake.name));
    format!("With this change {outcome}.{mistake}")
}

impl Fix {
    pub(super) fn new(original: &str, source: String, boards_tried: usize) -> Self {
        let old: Vec<&str> = original.lines().collect();
        let new: Vec<&str> = source.lines().collect();
        let operations = capture_diff_slices(Algorithm::Myers, &old, &new);
        let mut lines = Vec::new();
        let mut diff = Vec::new();
        for operation in group_diff_ops(operations, CONTEXT).iter().flatten() {
            let (tag, olds, news) = operation.as_tag_tuple();
            if tag == DiffTag::Equal {
                let kept =
                    |(from, to): (usize, usize)| Change::new(Some(from), Some(to), old[from]);
                diff.extend(olds.zip(news).map(kept));
                continue;
            }
            lines.push(old.len().min(olds.start + 1));
            lines.extend(olds.clone().map(|index| index + 1));
            diff.extend(olds.map(|index| Change::new(Some(index), None, old[index])));
            diff.extend(news.map(|index| Change::new(None, Some(index), new[index])));
        }
        lines.dedup();
        Self { lines, source, diff, purpose: String::new(), boards_tried, is_one_edit: false }
    }
}

impl Change {
    /// The indexes count from 0.
    fn new(old: Option<usize>, new: Option<usize>, text: &str) -> Self {
        Self { old: old.map(|index| index + 1), new: new.map(|index| index + 1), text: text.into() }
    }
}

/// Its number, a sign and its text, as in `15 -     return 0`. A width pads the number.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, sign) = match (self.old, self.new) {
            (Some(old), Some(_)) => (old, ' '),
            (Some(old), None) => (old, '-'),
            (None, new) => (new.unwrap_or(0), '+'),
        };
        let text = printable(&self.text.replace('\t', "    "));
        let width = f.width().unwrap_or(0);
        f.write_str(format!("{number:>width$} {sign} {text}").trim_end())
    }
}

/// A line of a diff as it is shown.
#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct DiffLine {
    text: String,
    is_added: bool,
    is_removed: bool,
}

/// An outcome in words, a section at a time.
#[derive(Serialize, Clone)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FixSections {
    pub(crate) headline: String,
    pub(crate) diff: Vec<DiffLine>,
    pub(crate) remark: String,
}

impl Fix {
    /// It has `...` where lines are left out.
    fn diff_lines(&self) -> Vec<DiffLine> {
        let highest = self.diff.iter().filter_map(|change| change.old.max(change.new)).max();
        let width = highest.unwrap_or(0).to_string().len() + 2;
        let mut lines = Vec::new();
        let mut previous = None;
        for change in &self.diff {
            if previous.zip(change.old).is_some_and(|(previous, old)| old > previous + 1) {
                let text = format!("{:>width$}", "...");
                lines.push(DiffLine { text, is_added: false, is_removed: false });
            }
            previous = change.old.or(previous);
            let (is_added, is_removed) = (change.old.is_none(), change.new.is_none());
            lines.push(DiffLine { text: format!("{change:width$}"), is_added, is_removed });
        }
        lines
    }
}

/// The diff, with `...` where lines are left out.
impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diff_lines().iter().try_for_each(|line| writeln!(f, "{}", line.text))
    }
}

impl Outcome {
    pub(crate) fn sections(&self) -> FixSections {
        let edits = counted(self.edits_tried, "edit");
        let Some(fix) = &self.fix else {
            if self.is_of_method {
                let headline =
                    format!("As it stands, this method cannot work: {edits} tried, in vain.");
                return FixSections {
                    headline,
                    diff: Vec::new(),
                    remark: Part::Failures.pointer(),
                };
            }
            let headline = match self.is_complete {
                true => format!("No small edit fixes it: {edits} tried, alone and in pairs."),
                false => format!("No small edit was found in the time allowed: {edits} tried."),
            };
            let remark = "The fault may still be small, but of a kind that is not tried. Follow \
                          your code by hand on the board that fails.";
            return FixSections { headline, diff: Vec::new(), remark: remark.into() };
        };
        let lines = if fix.lines.len() > 1 { "lines" } else { "line" };
        let boards = counted(fix.boards_tried as u64, "board");
        FixSections {
            headline: format!("An edit at {lines} {} fixes it:", listed(&fix.lines, "and")),
            diff: fix.diff_lines(),
            remark: format!("{}\nIt is then right on all {boards} tried.", fix.purpose),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let FixSections { headline, remark, .. } = self.sections();
        match &self.fix {
            Some(fix) => write!(f, "{headline}\n\n{fix}\n{remark}"),
            None => write!(f, "{headline} {remark}"),
        }
    }
}

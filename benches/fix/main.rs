//! How many planted bugs `check --fix` fixes, and how long that takes. With the argument `steps`,
//! how many get the step that is expected, singly and in pairs. With `runs`, for how many the run
//! that is shown holds the planted line.
//!
//! Each file in `solutions/` is right. A comment such as `bug: < => <= @rolls | drop @large` plants
//! bugs in its line, one at a time: it replaces the first `<`, or drops the line. After `@` stands
//! the step that should fail first, model-labelled from the code alone. The comments are removed
//! first. Other arguments choose the bugs whose labels hold one of them, such as `.py` or `heap.py:12`.

mod runs;
mod steps;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Bug {
    /// Counted from 1.
    line: usize,
    /// As in `heap.py:12 (drop)`.
    label: String,
    /// What stands in place of the line.
    planted: Option<String>,
    step: String,
}

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    named: usize,
    fixed: usize,
    /// Fixed within the language's time.
    in_time: usize,
    /// Fixed on the line that holds the bug.
    in_place: usize,
    /// Fixed back to the very text that the author wrote.
    restored: usize,
}

fn main() -> Outcome<()> {
    let mut filters: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut steps =
        filters.extract_if(.., |word| word == "steps").last().map(|_| steps::Tally::default());
    let mut runs =
        filters.extract_if(.., |word| word == "runs").last().map(|_| runs::Tally::default());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/fix/solutions");
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.sort();
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let annotated = fs::read_to_string(&path)?;
        let mut chosen = bugs(&name, &annotated);
        chosen.retain(|bug| {
            filters.is_empty() || filters.iter().any(|part| bug.label.contains(part))
        });
        if let Some(steps) = &mut steps {
            steps.measure(&name, &annotated, &chosen)?;
        } else if let Some(runs) = &mut runs {
            runs.measure(&name, &annotated, &chosen)?;
        } else if !chosen.is_empty() {
            let language = path.extension().unwrap_or_default().to_string_lossy();
            measure(&name, &annotated, chosen, tallies.entry(language.into()).or_default())?;
        }
    }
    if let Some(steps) = steps {
        steps.print();
        return Ok(());
    }
    if let Some(runs) = runs {
        runs.print();
        return Ok(());
    }
    if tallies.is_empty() {
        return Err(format!("no bug's label holds {}", filters.join(" or ")).into());
    }
    println!(
        "\n| Files | Bugs | Named | Fixed | In time | On its line | Word for word | Median | Slowest |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (language, Tally { mut times, named, fixed, in_time, in_place, restored }) in tallies {
        times.sort();
        let bugs = times.len();
        let [median, slowest] = [bugs / 2, bugs - 1].map(|place| times[place].as_secs_f64());
        println!(
            "| .{language} | {bugs} | {named} | {fixed} | {in_time} | {in_place} | {restored} \
             | {median:.1} s | {slowest:.1} s |"
        );
    }
    Ok(())
}

fn measure(name: &str, annotated: &str, bugs: Vec<Bug>, tally: &mut Tally) -> Outcome<()> {
    let is_compiled = name.ends_with(".cpp") || name.ends_with(".java");
    let allowed = Duration::from_secs(if is_compiled { 60 } else { 10 });
    let right: String = with(annotated, &[]);
    assert_eq!(check(name, &right, &[])?["verdict"], "accepted", "{name} is wrong as it stands");
    for bug in bugs {
        let began = Instant::now();
        let report = check(name, &with(annotated, &[&bug]), &["--fix"])?;
        let took = began.elapsed();
        let label = &bug.label;
        assert_ne!(report["verdict"], "accepted", "{label} is no bug");
        assert_ne!(report["verdict"], "compile_error", "{label} does not compile");
        tally.times.push(took);
        tally.named += usize::from(report["mistake"].is_string());
        let result = match report["fix"]["source"].as_str() {
            Some(source) => {
                if source != right {
                    let again = check(name, source, &["--seed", "909"])?;
                    assert_eq!(again["verdict"], "accepted", "the edit of {label} is wrong");
                }
                tally.fixed += 1;
                tally.in_time += usize::from(took <= allowed);
                tally.in_place +=
                    usize::from(report["fix"]["lines"] == serde_json::json!([bug.line]));
                tally.restored += usize::from(source == right);
                if source == right { "restored".into() } else { changes(&report["fix"]) }
            }
            None => "NOT FIXED".into(),
        };
        let [mistake, edits] = [&report["mistake"], &report["edits_tried"]];
        println!("{label}: {mistake}, {edits} edits, {:.1} s: {result}", took.as_secs_f64());
    }
    Ok(())
}

/// A line's code, and the bugs in its comment.
fn split(line: &str) -> (&str, Vec<&str>) {
    match line.split_once("bug: ") {
        Some((code, bugs)) => (code.trim_end_matches([' ', '#', '/']), bugs.split(" | ").collect()),
        None => (line, Vec::new()),
    }
}

fn bugs(name: &str, annotated: &str) -> Vec<Bug> {
    let mut bugs = Vec::new();
    for (index, (code, changes)) in annotated.lines().map(split).enumerate() {
        for change in changes {
            let (change, step) = change.split_once(" @").expect("every bug has its step");
            let planted = change.split_once(" => ").map(|(old, new)| code.replacen(old, new, 1));
            bugs.push(Bug {
                line: index + 1,
                label: format!("{name}:{} ({change})", index + 1),
                planted,
                step: step.into(),
            });
        }
    }
    bugs
}

/// The source with these bugs, which are on different lines.
fn with(annotated: &str, bugs: &[&Bug]) -> String {
    let lines = (1..).zip(annotated.lines()).filter_map(|(number, line)| {
        let bug = bugs.iter().find(|bug| bug.line == number);
        bug.map_or(Some(split(line).0), |bug| bug.planted.as_deref())
    });
    lines.flat_map(|line| [line, "\n"]).collect()
}

fn check(name: &str, source: &str, flags: &[&str]) -> Outcome<Value> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    fs::write(&path, source)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_ladders"));
    let output = command.arg("check").arg(path).arg("--json").args(flags).output()?;
    serde_json::from_slice(&output.stdout)
        .map_err(|_| String::from_utf8_lossy(&output.stderr).into())
}

/// The lines that an edit removes and adds, on one line.
fn changes(fix: &Value) -> String {
    let lines = fix["diff"].as_array().into_iter().flatten().filter_map(|line| {
        let sign = if line["new"].is_null() {
            '-'
        } else if line["old"].is_null() {
            '+'
        } else {
            return None;
        };
        Some(format!("{sign} {}", line["text"].as_str()?.trim()))
    });
    lines.collect::<Vec<_>>().join("  ")
}

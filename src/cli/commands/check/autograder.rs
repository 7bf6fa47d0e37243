//! `--gradescope`. The site shows a student nothing without a result, so one is written whatever happens.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::options::Check;
use crate::class::Grade;
use crate::class::marks::gradescope;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::output::Out;

const FLAG: &str = "--gradescope";
const UNFINISHED: &str = "The check did not finish.";

/// A result is there from the start, so that there is one even if we are killed.
pub(super) fn grade(check: &Check, path: &Path, out: &mut Out) -> Fallible<Vec<Grade>> {
    let inputs = check.solutions.iter().map(OsString::from).chain(check.other_inputs());
    let file = result_file(path, &inputs.collect::<Vec<_>>())?;
    file.write(&gradescope::of_failure(UNFINISHED))?;
    let grades = check.grade(out);
    file.write(&match &grades {
        Ok(grades) => gradescope::of(&grades[0], check.points.unwrap_or_default()),
        Err(Failure::Input(why) | Failure::Tool(why)) => gradescope::of_failure(why),
        Err(_) => gradescope::of_failure(UNFINISHED),
    })?;
    grades
}

/// For a command line that cannot be parsed. Any other word of it may be an input.
pub(crate) fn report_bad_usage(arguments: &[OsString], why: &str) -> Option<()> {
    let mut words = arguments.to_vec();
    let own = words.iter().take_while(|&word| word != "--");
    let at =
        own.map(|word| word.to_string_lossy()).position(|it| it.split('=').next() == Some(FLAG))?;
    let path = match words[at].to_str()?.split_once('=') {
        Some((_, path)) => path.into(),
        None => (at + 1 < words.len()).then(|| words.remove(at + 1))?,
    };
    // A flag whose value was left out is followed by another flag, or by a solution.
    let is_a_result = words.get(1)? == "check" && Path::new(&path).extension()? == "json";
    let file = is_a_result.then(|| result_file(path.as_ref(), &words))?.ok()?;
    file.write(&gradescope::of_failure(why)).ok()
}

fn result_file(path: &Path, inputs: &[OsString]) -> Fallible<OutputFile> {
    // If it cannot be made, the refusal below says that it is missing.
    let _ = path.parent().map(fs::create_dir_all);
    OutputFile::new(FLAG, path, &["json"], inputs.iter().map(|input| &**input))
}

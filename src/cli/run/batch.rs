//! Many edited copies of one solution in one build, with the toolchain that built the original.

use std::collections::BTreeSet;
use std::fs;

use super::build::Built;
use super::error::ToolchainError;
use super::settings::Settings;
use super::toolchain::{Line, Toolchain};
use crate::check::Language;
use crate::check::examination::Job;
use crate::check::examination::building::batch::{MOST_BUILDS, blamed, bundle, copy, file_name};
use crate::printable::joined;

/// Copies that do not compile are left out.
pub(super) fn build(
    jobs: &[Job],
    toolchain: &Toolchain,
    keeps_sanitizer: bool,
    settings: &Settings,
) -> Result<Built, ToolchainError> {
    let language = jobs[0].language;
    let mut built = Built::unfinished(&jobs[0], toolchain, settings)?;
    for (number, job) in jobs.iter().enumerate() {
        built.workspace.write(&file_name(language, number), &copy(job, number))?;
    }
    let mut copies: BTreeSet<usize> = (0..jobs.len()).collect();
    for tries in 1.. {
        let bundle =
            if language == Language::Cpp { bundle(&jobs[0], &copies) } else { String::new() };
        built.workspace.write(language.facts().file, &bundle)?;
        built.workspace.toolchain = extended(toolchain, language, &copies, keeps_sanitizer);
        let (tool, stderr) = match built.compile() {
            Ok(()) => break,
            Err(ToolchainError::Refused { tool, stderr }) => (tool, stderr),
            Err(error) => return Err(error),
        };
        let count = copies.len();
        for number in blamed(&stderr).filter(|number| copies.remove(number)) {
            fs::remove_file(built.workspace.folder("build").join(file_name(language, number)))?;
        }
        if copies.len() == count || tries == MOST_BUILDS {
            return Err(ToolchainError::Refused { tool, stderr });
        }
    }
    built.copies = Some(copies);
    Ok(built)
}

/// The original's commands, with more options. Of two that disagree, compilers heed the later.
fn extended(
    original: &Toolchain,
    language: Language,
    copies: &BTreeSet<usize>,
    keeps_sanitizer: bool,
) -> Toolchain {
    let extend = |line: Line| match language {
        Language::Cpp => {
            let all_errors = match line.tool {
                "g++" => "-fmax-errors=0 -fno-diagnostics-show-caret",
                _ => "-ferror-limit=0 -fno-caret-diagnostics",
            };
            let only_returns =
                "-fno-sanitize=all -fsanitize=return -fsanitize-undefined-trap-on-error";
            line.then(all_errors).then("-O0 -g0 -DLADDERS_BATCH").then(if keeps_sanitizer {
                ""
            } else {
                only_returns
            })
        }
        Language::Java => line
            .then("-Xmaxerrs 9999 -XDshould-stop.ifError=FLOW LaddersBatch.java ladders/Steps.java")
            .then(&joined(copies.iter().map(|&number| file_name(language, number)), " ")),
        _ => line,
    };
    let mut run = original.run.clone();
    if language == Language::Java {
        run.arguments.pop();
        run = run.then("LaddersBatch");
    }
    Toolchain {
        compile: original.compile.iter().cloned().map(extend).collect(),
        run,
        ..original.clone()
    }
}
